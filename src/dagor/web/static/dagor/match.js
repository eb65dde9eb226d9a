/** Setting up a points match. The address keeps what is chosen, for Back, reload and bookmarks. */

import { call } from "./api.js";
import { drawBoard } from "./art/board.js";
import { svg } from "./art/svg.js";
import { sideColour } from "./art/token.js";
import { byId, el, fill } from "./dom.js";
import { trace } from "./figures.js";
import { attempt, choice } from "./muster.js";

const BOARDS = 100_000;
const FIRST_CHOICES = ["minas-tirith", "mordor", "rohan", "isengard"];

const form = /** @type {HTMLFormElement} */ (byId("muster"));
const fields = /** @type {any} */ (form.elements);
const FEWEST_SIDES = Number(form.dataset.fewest);
const rows = /** @type {HTMLFieldSetElement[]} */ ([...form.querySelectorAll(".contender")]);
const menus = rows.map((row) => /** @type {HTMLSelectElement} */ (row.querySelector("select")));
const links = rows.map((row) => /** @type {HTMLInputElement} */ (row.querySelector(".link")));
const sides = () => rows.filter((row) => !row.disabled).length;
const anyBoard = () => 1 + Math.floor(Math.random() * BOARDS);
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

function setSides(count) {
  rows.forEach((row, at) => (row.hidden = row.disabled = at >= count));
  if (form.querySelector("[name=side]:checked:disabled")) fields.side[0].checked = true;
  byId("add").hidden = count >= rows.length;
  byId("drop").hidden = count <= FEWEST_SIDES;
}

/** The menu's last option stands for whatever army the link beside it shares. */
function followLinks() {
  menus.forEach((menu, at) => {
    const shared = menu.options[menu.length - 1];
    shared.value = links[at].value.trim().split(/[?#]/)[0].split("/").findLast(Boolean) ?? "";
    links[at].hidden = !shared.selected;
  });
}

function restore() {
  const given = new URLSearchParams(location.search);
  const armies = given.getAll("army").slice(0, rows.length);
  const own = menus[0].querySelectorAll("optgroup").length > 1 && menus[0].options[0].value;
  menus.forEach((menu, at) => {
    const key = armies[at] ?? ((at === 0 && own) || (at === 1 && form.dataset.foe) || FIRST_CHOICES[at]);
    menu.value = key;
    if (menu.selectedIndex >= 0) return;
    menu.selectedIndex = menu.length - 1;
    links[at].value = key;
  });
  setSides(Math.max(armies.length, FEWEST_SIDES));
  for (const kind of form.querySelectorAll("[name=kind]")) if (kind.value === given.get("kind")) kind.checked = true;
  if ([...fields.size].some((option) => option.value === given.get("size"))) fields.size.value = given.get("size");
  fields.seed.value = given.get("seed") ?? anyBoard();
}

function remember() {
  const kept = [...new FormData(form)].filter(([name]) => ["army", "kind", "size", "seed"].includes(name));
  kept.unshift(["scenario", form.dataset.scenario]);
  history.replaceState(null, "", `?${new URLSearchParams(/** @type {string[][]} */ (kept))}`);
}

function notes(heading, lines) {
  return lines.length > 0 && el("details", {}, el("summary", {}, heading), el("ul", {}, lines.map((line) => el("li", {}, line))));
}

function show({ board, sides }) {
  const colours = sides.map((side, at) => sideColour(at, side.alignment));
  const zones = sides.map((side, at) => svg("path", { class: "zone", d: trace(side.zone, board.depth, true), fill: colours[at], stroke: colours[at] }));
  byId("preview").setAttribute("viewBox", `0 0 ${board.width} ${board.depth}`);
  fill(byId("preview"), drawBoard(board), zones);
  sides.forEach((side, at) => {
    rows[at].style.setProperty("--side", colours[at]);
    const unenforced = side.not_enforced.map((rule) => [el("b", {}, `${rule.name}. `), rule.summary]);
    fill(
      rows[at].querySelector(".facts"),
      el("p", {}, el("b", {}, counted(side.points, "point")), ` · ${counted(side.models, "model")} · Broken at ${counted(side.broken_at, "casualty", "casualties")}`),
      notes("Not a legal army, but it may fight", side.problems),
      notes(`Not enforced: ${side.not_enforced.map((rule) => rule.name).join("; ")}`, unenforced),
    );
  });
}

let asked = 0;

async function preview() {
  followLinks();
  remember();
  const [number, wanted] = [++asked, choice()];
  const ready = !wanted.armies.includes("");
  byId("preview").setAttribute("aria-busy", "true");
  await attempt(async () => {
    try {
      const answer = ready && (await call("POST", "/matches/preview", wanted));
      if (number !== asked) return;
      if (answer) show(answer);
      else menus.forEach((menu, at) => menu.value || fill(rows[at].querySelector(".facts")));
    } catch (error) {
      if (number !== asked) return;
      for (const row of rows) fill(row.querySelector(".facts"));
      throw error;
    } finally {
      if (number === asked) byId("preview").setAttribute("aria-busy", "false");
    }
  });
}

function onClick(id, change) {
  byId(id).addEventListener("click", () => {
    change();
    preview();
  });
}

onClick("add", () => setSides(sides() + 1));
onClick("drop", () => setSides(sides() - 1));
onClick("reroll", () => (fields.seed.value = anyBoard()));
form.addEventListener("change", ({ target }) => /** @type {Element} */ (target).matches("select, .link, #field *") && preview());
// Enter in a box shows what was typed, and does not begin the battle.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(/** @type {Element} */ (event.target).matches(".link, [name=seed]"))) return;
  event.preventDefault();
  preview();
});
byId("scenario").addEventListener("change", ({ target }) => {
  const armies = new FormData(form).getAll("army").map((army) => ["army", String(army)]);
  location.assign(`?${new URLSearchParams([["scenario", /** @type {HTMLSelectElement} */ (target).value], ...armies])}`);
});
restore();
preview();
