/** The sides and their forces: finding profiles, counting them, arming them, and bringing an army. */

import { call } from "../api.js";
import { sideColour } from "../art/token.js";
import { el, fill } from "../dom.js";
import { attempt } from "../muster.js";
import { iconButton, idOf, menu, notes, select } from "./controls.js";
import { keyOf } from "./draft.js";

const MOST_FOUND = 40;
const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const counted = (count, one) => `${count.toLocaleString("en")} ${one}${count === 1 ? "" : "s"}`;

export class Forces {
  /** By side, what is being looked for. */
  #searches = [];

  /** @param {import("./forms.js").Forms} forms */
  constructor(forms, armies) {
    Object.assign(this, { forms, armies, draft: forms.draft });
  }

  panel() {
    const { draft, forms } = this;
    const [sides, { least, most }] = [draft.document.sides, forms.fieldOf("ScenarioSpec", "sides").shape];
    const [spare] = draft.reading.starters.sides;
    const add = () => draft.change(() => sides.some(({ id }) => id === spare.id) || forms.reveal(draft.append(["sides"], structuredClone(spare))));
    return [
      sides.map((side, at) => this.#side(side, at, sides.length > least)),
      notes(["sides"]),
      spare && sides.length < most && el("button", { type: "button", class: "add", onclick: add }, "+ Another side"),
    ];
  }

  /** Bring the points, characteristics and wargear that are shown up to date with the server's reading. */
  update() {
    const { sides, rows } = this.draft.reading;
    sides.forEach(({ name, models, points }, at) => {
      const heading = document.getElementById(idOf(["sides", at], "total"));
      if (heading) fill(heading, el("span", { class: "side-name" }, name), el("small", {}, `${counted(models, "model")} · `, el("b", {}, counted(points, "point"))));
    });
    for (const row of rows) {
      const [part, focus] = [(role) => document.getElementById(idOf(row.at, role)), document.activeElement.id];
      if (!part("points") || !this.draft.get(row.at)) continue;
      fill(part("points"), `${row.points} pts`);
      if (part("stats")) fill(part("stats"), row.stats);
      fill(part("gear"), row.options.map((option) => this.#option(row.at, option)));
      if (document.activeElement === document.body) document.getElementById(focus)?.focus();
    }
  }

  #side(side, at, removable) {
    const [{ forms }, place] = [this, ["sides", at]];
    // Only a file can bring a side whose id needs mending.
    const settled = !this.draft.reading.faults.some((fault) => ["", keyOf([...place, "id"])].includes(keyOf(fault.at)));
    const remove = removable && iconButton("×", `Delete the side ${side.name}`, () => forms.set(place, undefined));
    return el(
      "section",
      { class: "side", style: `--side: ${sideColour(at, side.alignment === "evil" ? "evil" : "good")}` },
      el("div", { class: "heading" }, el("h2", { id: idOf(place, "total") }, String(side.name || "A side")), remove),
      forms.form(place, "SideSpec", { omit: ["force", "deploy", ...(settled ? ["id"] : [])] }),
      notes(place),
      (side.force ?? []).map((row, number) => this.#row([...place, "force", number], row)),
      notes([...place, "force"]),
      this.#finder(at),
      this.#armies(place),
    );
  }

  #row(place, row) {
    const { draft, forms } = this;
    const [isOpen, count] = [forms.open.has(keyOf(place)), row.count ?? 1];
    const name = String(row.name || (forms.choices("profiles").find(({ value }) => value === row.profile)?.label ?? row.profile) || "A row");
    const fold = () => draft.change(() => forms.open[isOpen ? "delete" : "add"](keyOf(place)));
    const remove = () => {
      for (const key of forms.open) if (key.startsWith(keyOf(place.slice(0, -1)))) forms.open.delete(key);
      forms.set(place, undefined);
    };
    const typed = ({ target }) => forms.set([...place, "count"], Math.abs(target.valueAsNumber) < 1e9 ? target.valueAsNumber : null, { run: keyOf(place), typed: true });
    const now = (by) => () => forms.set([...place, "count"], Math.max(1, Number(draft.get([...place, "count"]) ?? 1) + by), { run: keyOf(place) });
    return el(
      "div",
      { class: "card row" },
      el(
        "div",
        { class: "heading" },
        iconButton("−", `One fewer ${name}`, now(-1), { id: idOf(place, "fewer") }),
        el("input", { type: "number", min: 1, value: count, id: idOf([...place, "count"]), "aria-label": `How many ${name}`, oninput: typed }),
        iconButton("+", `One more ${name}`, now(1), { id: idOf(place, "more") }),
        el("button", { type: "button", class: "fold", id: idOf(place, "fold"), "aria-expanded": String(isOpen), onclick: fold }, name),
        el("small", { id: idOf(place, "points"), class: "points" }),
        iconButton("×", `Delete ${name}`, remove),
      ),
      el("div", { class: "chips", id: idOf(place, "gear") }),
      notes(place),
      isOpen && [el("small", { id: idOf(place, "stats") }), forms.form(place, "Participants", { omit: ["count"], setting: { has: [], inCard: true } })],
    );
  }

  #option(place, { value, label, points }) {
    const gear = () => this.draft.get([...place, "gear"]) ?? [];
    const toggle = ({ target }) => this.forms.set([...place, "gear"], target.checked ? [...gear(), value] : gear().filter((each) => each !== value));
    const box = el("input", { type: "checkbox", id: idOf(place, `gear-${value}`), checked: gear().includes(value), onchange: toggle });
    return el("label", { class: "chip" }, box, label, points !== null && el("small", {}, ` +${points}`));
  }

  #finder(at) {
    const [{ draft, forms }, place] = [this, ["sides", at, "force"]];
    const search = (this.#searches[at] ??= { words: "", faction: "" });
    const [found, profiles] = [el("div", { class: "found" }), forms.choices("profiles")];
    const add = ({ value }) => {
      Object.assign(search, { words: "", faction: "" });
      forms.wanted = [...place, draft.get(place)?.length ?? 0, "count"];
      draft.change(() => draft.append(place, { profile: value }));
    };
    const look = () => {
      const words = plain(search.words).split(/\s+/).filter(Boolean);
      const fits = ({ label, factions }) => words.every((word) => plain(label).includes(word)) && (!search.faction || factions.includes(search.faction));
      const some = words.length || search.faction ? profiles.filter(fits) : [];
      if (words.length) some.sort((a, b) => a.label.length - b.label.length);
      const button = (each) => el("button", { type: "button", onclick: () => add(each) }, each.label, el("small", {}, ` ${each.points} pts`));
      fill(found, some.slice(0, search.faction ? undefined : MOST_FOUND).map(button), words.length > 0 && !some.length && el("small", {}, "No profile has that name."));
    };
    const note = (key, value) => {
      search[key] = value;
      look();
      found.scrollIntoView({ block: "nearest" });
    };
    const enter = ({ key }) => key === "Enter" && found.querySelector("button")?.click();
    const box = { type: "search", id: idOf(place, "find"), placeholder: "Add a profile by name…", "aria-label": "Add a profile by name", value: search.words };
    const factions = [{ value: "", label: "Any faction" }, ...forms.choices("factions")];
    look();
    return el(
      "div",
      { class: "finder" },
      el("input", { ...box, oninput: ({ target }) => note("words", target.value), onkeydown: enter }),
      select({ id: idOf(place, "faction"), "aria-label": "Add a profile of a faction" }, factions, search.faction, (value) => note("faction", value)),
      found,
    );
  }

  #armies(place) {
    const options = Object.entries(this.armies).flatMap(([heading, some]) => some.map(([value, label]) => ({ value, label, heading })));
    const bring = ({ value }) =>
      attempt(async () => {
        const { alignment, models } = await call("GET", `/editor/force?army=${encodeURIComponent(value)}`);
        this.forms.set(place, { ...this.draft.get(place), alignment, force: models });
      });
    return menu(idOf(place, "army"), "Use a whole army instead", options, bring);
  }
}
