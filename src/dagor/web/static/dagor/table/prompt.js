/** The desk beside the measured table: what is asked of a side, and the buttons that answer. */

import { el, fill } from "../dom.js";
import { portrait } from "../figures.js";
import { BareDesk, button } from "./desk.js";
import { drawRoll } from "./log.js";

/** @typedef {import("../types.js").State} State */
/** @typedef {import("../types.js").Choice} Choice */

const CHIP_SLOP = 12; // pixels that a click on a group may wander before it is a drag

export class Desk extends BareDesk {
  #groups = el("div", { class: "groups", role: "group", "aria-label": "Select" });
  #choices = el("div", { class: "choices" });

  /**
   * @param {import("../types.js").Scenario} scenario
   * @param {import("./hand.js").Hand} hand
   * @param {(command: object) => void} send
   * @param {import("./adviser.js").Adviser} adviser
   */
  constructor(scenario, hand, send, adviser) {
    super(scenario, send);
    this.hand = hand;
    this.adviser = adviser;
    hand.addEventListener("change", () => this.state?.prompt && this.#showSelection());
  }

  /** @param {State} state */
  showPrompt(state) {
    this.state = state;
    const { side, mode, title, text, rolls, groups, choices, finish, delegate, suggests } = state.prompt;
    // The second half of a double click must not end the phase that follows as well.
    const once = (press) => (event) => (mode === "choose" || event.detail < 2) && press();
    const closing = choices.find((choice) => choice.closes);
    const offered = choices.filter(({ closes, spot }) => !closes && !spot);
    fill(this.#choices, offered.map((choice, place) => this.#choice(choice, groups.length ? null : numberKey(place)))).hidden = !offered.length;
    fill(this.#groups, groups.map((group, place) => this.#group(group, place))).hidden = !groups.length;
    this.#showSelection();
    this.lay(side, `${this.scenario.sides[side].name} to play`, title, [el("p", {}, text), rolls.map((roll) => drawRoll(this.scenario, roll)), el("div", { class: "answers" }, this.#choices, this.#groups)], [
      closing && button({ id: "close", class: mode === "choose" ? "wide" : "primary wide", onclick: once(() => this.#answer(closing)) }, "Enter", closing.label),
      this.undo(state),
      finish && button({ id: "finish", class: !closing && groups.length > 0 && "primary", onclick: once(() => this.send({ kind: "finish" })) }, "F", finish),
      delegate && button({ id: "delegate", class: "wide", onclick: once(() => this.send({ kind: "delegate" })) }, "A", delegate),
      suggests && button({ id: "suggest", "aria-pressed": "false", "aria-label": "Suggest a move", onclick: () => this.adviser.toggle() }, "S", el("span", {}, "Suggest", el("span", {}, " a move"))),
    ]);
    this.root.className = mode;
  }

  lay(...parts) {
    this.adviser.forget();
    super.lay(...parts);
  }

  /** Light the group that is selected. */
  #showSelection() {
    const { groups } = this.state.prompt;
    const { selected } = this.hand;
    groups.forEach(({ models }, place) => {
      const whole = models.length === selected.length && models.every((id) => selected.includes(id));
      this.#groups.children[place].ariaPressed = String(whole);
    });
  }

  /** @param {Choice} choice */
  #choice(choice, key) {
    const point = (on) => () => {
      this.hand.pieces.mark("pointed", on ? choice.models : []);
      this.hand.pieces.landmarks.mark("pointed", on ? [choice.objective] : []);
    };
    return button(
      { onclick: () => this.#answer(choice), onpointerenter: point(true), onfocus: point(true), onpointerleave: point(false), onblur: point(false) },
      key,
      choice.models.length > 0 && portrait(this.scenario, choice.models[0]),
      el("span", {}, choice.label, choice.note && el("small", {}, choice.note)),
    );
  }

  /** A click selects the group, and a drag carries it on to the table. */
  #group({ name, models }, place) {
    let drag = null;
    let press = null;
    const pick = (event) => {
      const lit = chip.ariaPressed === "true";
      if (!drag) this.hand.select(event.shiftKey ? [...this.hand.selected, ...models] : lit ? [] : models);
      drag = null;
    };
    const chip = button(
      {
        onclick: pick,
        onpointerdown: (event) => {
          [press, drag] = [event, null];
          chip.setPointerCapture(event.pointerId);
        },
        onpointermove: (event) => {
          if (!chip.hasPointerCapture(event.pointerId)) return;
          if (!drag && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CHIP_SLOP) {
            this.hand.select(models);
            drag = this.hand.carry();
          }
          drag?.move(event);
        },
        onpointerup: (event) => drag?.drop(event),
        onpointercancel: () => drag?.cancel(),
      },
      numberKey(place),
      portrait(this.scenario, models[models.length >> 1]),
      el("span", {}, name),
      el("b", {}, models.length),
    );
    return chip;
  }

  /** @param {Choice} choice */
  #answer({ action }) {
    this.send({ kind: "act", action });
  }
}

function numberKey(place) {
  return place < 9 ? String(place + 1) : null;
}
