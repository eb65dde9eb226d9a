/** The scenario editor's page. */

import { call } from "../api.js";
import { sideColour } from "../art/token.js";
import { byId, el, fill } from "../dom.js";
import { attempt } from "../muster.js";
import { Board } from "./board.js";
import { idOf, textIn } from "./controls.js";
import { Draft, isIn, keyOf } from "./draft.js";
import { Forces } from "./forces.js";
import { Forms } from "./forms.js";
import { Hand } from "./hand.js";
import { annotate, whereabouts } from "./notes.js";
import { Panels, tabOf } from "./panels.js";

const STATES = {
  saved: "Saved",
  saving: "Saving…",
  unreachable: "The server cannot be reached. Your work is kept in this browser until it can.",
  stale: "Not saved",
  refused: "Not saved",
};

const given = JSON.parse(byId("given").textContent);
const draft = new Draft(given.draft);
const forms = new Forms(draft, given.forms, given.choices);
const board = new Board(draft, forms);
const forces = new Forces(forms, given.armies);
const panels = new Panels(board, forces, given.landscapes, goTo);
const tabs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[role=tab]")]);
const [editor, panel, name] = ["editor", "panel", idOf(["name"])].map(byId);
/** What the forms on show were drawn from, of the server's reading. */
let basis = "";
const basisNow = () => JSON.stringify([draft.reading.choices, draft.reading.starters, editor.dataset.tab === "board" && board.things.map(({ label }) => label)]);

function drawPanel() {
  const [inside, focus, { wanted }] = [panel.contains(document.activeElement), document.activeElement.id, forms];
  [forms.wanted, basis] = [null, basisNow()];
  fill(panel, panels[editor.dataset.tab]());
  showReading();
  const slot = wanted?.map((_, at) => byId(idOf(wanted.slice(0, wanted.length - at), "notes"))).find(Boolean);
  const target = wanted && (byId(idOf(wanted)) ?? slot?.parentElement.querySelector("input, select, textarea, summary") ?? slot?.parentElement.querySelector("button"));
  if (target) slot?.parentElement.scrollIntoView({ block: "nearest" });
  (target || (inside && (byId(focus || "panel") ?? panel)) || null)?.focus({ preventScroll: true });
}

function showReading() {
  annotate(draft.reading);
  forces.update();
}

function showPlay() {
  const { faults, sides } = draft.reading;
  const line = ({ at, text }) => el("li", {}, el("button", { type: "button", onclick: () => goTo(at) }, el("small", {}, whereabouts(at, forms)), text));
  fill(byId("faults"), faults.map(line));
  byId("unready").hidden = !(byId("ready").hidden = faults.length > 0);
  const chosen = Math.max(sides.findIndex(({ id }) => id === new FormData(byId("muster")).get("side")), 0);
  const option = ({ id, name, alignment, models, points }, at) =>
    el("label", { class: "option", style: `--side: ${sideColour(at, alignment)}` }, el("b", {}, el("input", { type: "radio", name: "side", value: id, checked: at === chosen }), el("span", { class: "side-name" }, name)), el("small", {}, `${models} models · ${points} points`));
  fill(byId("sides"), el("legend", {}, "Your side"), sides.map(option));
}

function showState() {
  fill(byId("state"), STATES[draft.state]).dataset.state = draft.state;
  editor.setAttribute("aria-busy", String(draft.state === "saving"));
  byId("trouble").hidden = !["stale", "refused"].includes(draft.state);
  fill(byId("why"), draft.refusal);
  byId("undo").disabled = !draft.past.length;
  byId("redo").disabled = !draft.future.length;
}

function open(tab) {
  editor.dataset.tab = tab;
  for (const each of tabs) {
    each.setAttribute("aria-selected", String(each.dataset.tab === tab));
    each.tabIndex = each.dataset.tab === tab ? 0 : -1;
  }
  byId("sheet").setAttribute("aria-labelledby", `tab-${tab}`);
  byId("play").hidden = tab !== "play";
  history.replaceState(null, "", `#${tab}`);
  drawPanel();
}

/** @param {import("./draft.js").Place} place */
function goTo(place) {
  if (keyOf(place) === "name") return name.focus();
  if (tabOf(place) === "board") board.select(board.things.find((thing) => isIn(place, thing.place))?.place ?? null, true);
  forms.reveal(place);
  open(tabOf(place));
}

draft.addEventListener("edit", ({ detail }) => {
  if (document.activeElement !== name || !detail.typed) name.value = draft.document.name ?? "";
  document.title = `${name.value} · The editor · Dagor`;
  if (!board.part) board.selected = null;
  board.draw();
  if (!detail.typed) drawPanel();
  showState();
});
draft.addEventListener("read", () => {
  board.draw();
  // Drawing the forms again would take the caret, or close a menu, under the player's hands.
  const busy = panel.querySelector("input:focus:not([type=checkbox]), textarea:focus, details[open]");
  if (basis !== basisNow() && !busy) drawPanel();
  else showReading();
  showPlay();
});
draft.addEventListener("state", showState);
board.addEventListener("select", () => open("board"));
forms.follow = (place) => editor.dataset.tab === "board" && board.keepAlike(place);
forms.point = (place) => {
  // On a phone the board is only on its own tab.
  board.select(place, board.stage.clientWidth > 0);
  board.stage.focus();
};

name.addEventListener("input", () => forms.set(["name"], textIn(name), { run: "name", typed: true }));
byId("undo").addEventListener("click", () => draft.undo());
byId("redo").addEventListener("click", () => draft.redo());
byId("closer").addEventListener("click", () => board.camera.zoomBy(1.4));
byId("further").addEventListener("click", () => board.camera.zoomBy(1 / 1.4));
addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  if (event.target.matches("[type=search], [list], #muster *")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) draft.redo();
  else draft.undo();
});

for (const [at, tab] of tabs.entries()) {
  tab.addEventListener("click", () => {
    open(tab.dataset.tab);
    byId("sheet").scrollTop = 0;
  });
  tab.addEventListener("keydown", ({ key }) => {
    const next = { ArrowLeft: tabs.at(at - 1), ArrowRight: tabs[(at + 1) % tabs.length] }[key];
    next?.focus();
    next?.click();
  });
}

// A game, a study and a file are made from what the server has, so each waits until it has all.
for (const link of editor.querySelectorAll("a[data-saved]")) {
  link.addEventListener("click", async (event) => {
    if (draft.state === "saved") return;
    event.preventDefault();
    if (await draft.save()) link.click();
  });
}
editor.addEventListener("submit", async (event) => {
  if (draft.state === "saved") return;
  event.preventDefault();
  event.stopPropagation();
  if (await draft.save()) event.target.requestSubmit(event.submitter);
}, true);
addEventListener("beforeunload", (event) => draft.state === "saved" || draft.state === "saving" || leaving || event.preventDefault());
addEventListener("visibilitychange", () => draft.state === "saved" || draft.save());

let leaving = false;
function leaveFor(address) {
  draft.forget();
  leaving = true;
  location.assign(address);
}
byId("keep-mine").addEventListener("click", () =>
  attempt(async () => {
    const copy = { ...draft.document, name: `${String(draft.document.name ?? "").slice(0, 73).toWellFormed()} (copy)` };
    leaveFor((await call("POST", "/drafts", { document: copy })).page);
  }),
);
byId("take-saved").addEventListener("click", () => leaveFor(`${location.pathname}?at=${Date.now()}`));

new Hand(board);
name.value = draft.document.name ?? "";
board.draw();
open(tabs.find((tab) => `#${tab.dataset.tab}` === location.hash)?.dataset.tab ?? "board");
showPlay();
showState();
draft.recover();
