/** The home page: saved games, and the filter on the list of battles. */

import { call } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { attempt } from "./muster.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const GAMES_AT_FIRST = 4;
const REFRESH = 20_000; // milliseconds
const TITLE = document.title;

/** The shelves that have been opened out. */
const opened = new Set();
let listed = "";

async function listGames() {
  const games = await call("GET", "/games");
  if (listed === JSON.stringify(games)) return;
  listed = JSON.stringify(games);
  const waiting = games.filter((game) => game.your_turn);
  shelve("waiting", waiting);
  shelve("saved", games.filter((game) => game.playing && !game.your_turn));
  shelve("others", games.filter((game) => !game.playing));
  document.title = waiting.length ? `(${waiting.length}) ${TITLE}` : TITLE;
}

function shelve(name, games) {
  const [, list, older] = byId(name).children;
  const shown = opened.has(name) ? games : games.slice(0, GAMES_AT_FIRST);
  fill(list, shown.map(savedGame));
  fill(older, `Show all ${games.length}`).hidden = shown.length === games.length;
  older.onclick = () => shelve(opened.add(name) && name, games);
  byId(name).hidden = !games.length;
}

function savedGame(game) {
  const discard = async () => {
    if (!confirm(`Delete this game of ${game.name}${game.over ? " and its result" : ""}? It cannot be brought back.`)) return;
    await call("DELETE", `/games/${game.id}`);
    location.reload();
  };
  const awaited = !game.your_turn && game.waiting_for.length > 0 && ` · waiting for ${game.waiting_for.join(", ")}`;
  return el(
    "li",
    { class: "panel" },
    el("div", {}, el("h3", {}, game.name), game.progress, awaited, el("small", {}, `${game.players} · ${WHEN.format(new Date(game.updated))}`)),
    el("a", { class: game.your_turn ? "button primary" : "button", href: `/games/${game.id}` }, game.over ? "Review" : game.playing ? "Resume" : "Watch"),
    game.over && el("a", { class: "button", href: `/games/${game.id}/report` }, "Report"),
    game.may_delete && el("button", { onclick: () => attempt(discard) }, "Delete"),
  );
}

const filter = /** @type {HTMLFormElement} */ (byId("filter"));

function sift() {
  const chosen = new FormData(filter);
  const plain = String(chosen.get("words")).normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  const cards = /** @type {HTMLElement[]} */ ([...byId("scenarios").children]);
  for (const card of cards) {
    const tags = card.dataset.tags.split(",");
    const named = words.every((word) => `-${card.dataset.words}`.includes(`-${word}`));
    card.hidden = !(named && chosen.getAll("tag").every((tag) => tags.includes(String(tag))));
  }
  byId("no-match").hidden = cards.some((card) => !card.hidden);
}

for (const shortcut of document.querySelectorAll("[data-tag]")) {
  shortcut.addEventListener("click", () => {
    filter.reset();
    for (const box of filter.elements.tag) box.checked = box.value === shortcut.dataset.tag;
    sift();
  });
}

filter.oninput = sift;
filter.onsubmit = (event) => event.preventDefault();
addEventListener("pageshow", sift);
attempt(listGames);
// The list stands as it was while the server is away.
setInterval(() => listGames().catch(() => {}), REFRESH);
