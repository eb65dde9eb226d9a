/** The editor's tabs: which part of a scenario each holds, and how it is laid out. */

import { call } from "../api.js";
import { el } from "../dom.js";
import { attempt } from "../muster.js";
import { idOf, menu, notes, select } from "./controls.js";
import { keyOf } from "./draft.js";
import { canTurn, turn } from "./shapes.js";
import { applyStarter } from "./starters.js";

const WHOLE = "ScenarioSpec";
const BOARDS = 100_000;
const KEYS = {
  board: ["board", "objectives"],
  forces: ["sides"],
  setup: ["deployment", "arrivals", "choose_objectives", "markers", "parties"],
  rules: ["special_rules", "rules", "milestones"],
  victory: ["victory"],
};

/** @param {import("./draft.js").Place} place */
export function tabOf(place) {
  if (!place.length) return "play";
  if (place[0] === "sides" && place[2] === "deploy") return "setup";
  return Object.keys(KEYS).find((tab) => KEYS[tab].includes(place[0])) ?? "story";
}

export class Panels {
  /**
   * @param {import("./board.js").Board} board
   * @param {import("./forces.js").Forces} forces
   * @param {(place: import("./draft.js").Place) => void} goTo
   */
  constructor(board, forces, landscapes, goTo) {
    Object.assign(this, { view: board, roster: forces, landscapes, goTo, draft: board.draft, forms: board.forms });
  }

  /** A list that is shown even while it is empty. */
  #list(place, form, more = {}) {
    return this.forms.field(place, { ...this.forms.fieldOf(form, place.at(-1)), ...more });
  }

  #starters(shelf, label) {
    const { draft, forms } = this;
    const options = draft.reading.starters[shelf].map((each) => ({ ...each, label: each.name }));
    const add = (starter) => draft.change(() => forms.reveal(applyStarter(draft, starter)));
    return el("div", { class: "starters" }, menu(`add-${shelf}`, label, options, add));
  }

  board() {
    const { view, forms } = this;
    const { thing, things } = view;
    const options = [{ value: "", label: "Nothing" }, ...things.map(({ place, label, heading }) => ({ value: keyOf(place), label, heading }))];
    const pick = (key) => view.select(things.find(({ place }) => keyOf(place) === key)?.place ?? null);
    const landscapes = this.landscapes.map(([value, label]) => ({ value, label }));
    return [
      el(
        "section",
        {},
        el("div", { class: "field" }, el("label", { for: "selected" }, "Selected"), select({ id: "selected" }, options, thing ? keyOf(thing.place) : "", pick)),
        thing && this.#inspector(thing),
      ),
      el(
        "section",
        {},
        el("h2", {}, "The board"),
        forms.form(["board"], "BoardSpec", { omit: ["terrain"] }),
        notes(["board"]),
        notes(["objectives"]),
        menu("landscape", "Replace the terrain with a ready-made landscape", landscapes, ({ value }) => this.#generate(value)),
      ),
    ];
  }

  #inspector({ place, form, zone }) {
    const { view, draft } = this;
    const button = (label, onclick) => el("button", { type: "button", id: idOf(["selected"], label), onclick }, label);
    const isSides = place[0] === "sides";
    const deeds = [
      canTurn(draft.get(place)) && button("Turn", () => view.reshape((part) => turn(part, 15, view.size), "turn")),
      !zone && button("Duplicate", () => view.duplicate()),
      zone && !isSides && button("Open its rule", () => this.goTo(zone.owners[0])),
      button(zone && !isSides ? "Delete, with its rule" : "Delete", () => view.remove()),
    ];
    return el("div", { class: "card inspector" }, el("div", { class: "chips" }, deeds), notes(place), this.forms.form(place, form, { setting: { has: [], inCard: true } }));
  }

  #generate(kind) {
    const { width, depth } = this.view.size;
    const wish = new URLSearchParams({ kind, width, depth, seed: String(1 + Math.floor(Math.random() * BOARDS)) });
    return attempt(async () => {
      const board = await call("GET", `/editor/board?${wish}`);
      this.view.select(null, true);
      this.forms.set(["board"], board);
    });
  }

  forces() {
    return this.roster.panel();
  }

  setup() {
    const { draft, forms } = this;
    const deploy = forms.fieldOf("SideSpec", "deploy");
    const zone = (side, at) => {
      const [place, label] = [["sides", at, "deploy"], `${side.name || "A side"} deploys`];
      if (side.deploy) return forms.field(place, { ...deploy, label }, undefined, { removable: true });
      return el("div", {}, el("button", { type: "button", class: "add", onclick: () => forms.set(place, structuredClone(deploy.start)) }, `+ Where ${label}`), notes(place));
    };
    const [first, rest] = [KEYS.setup.slice(0, 2), KEYS.setup.slice(2)];
    return [draft.document.sides.map(zone), first.map((key) => this.#list([key], WHOLE)), forms.form([], WHOLE, { only: rest })];
  }

  rules() {
    const [first, ...rest] = KEYS.rules;
    return [this.#list([first], WHOLE, { addedElsewhere: true }), this.#starters("rules", "Add a special rule"), this.forms.form([], WHOLE, { only: rest })];
  }

  victory() {
    return [
      this.#list(["victory", "wins"], "VictorySpec", { addedElsewhere: true }),
      this.#starters("victory", "Add a way to win"),
      this.forms.form(["victory"], "VictorySpec", { omit: ["wins"] }),
      notes(["victory"]),
    ];
  }

  story() {
    return this.forms.form([], WHOLE, { omit: ["name", ...Object.values(KEYS).flat()], more: "More, such as profiles of its own" });
  }

  play() {
    return [];
  }
}
