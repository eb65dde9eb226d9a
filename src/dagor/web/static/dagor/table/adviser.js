/** A suggestion: its moves chalked on the table, and its reasons in place of the desk's question. */

import { call } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { button } from "./desk.js";
import { showFailure } from "./notice.js";

export class Adviser {
  #panel = el("div", { id: "advice", role: "status" });
  /** Counts the suggestions that were asked for, so that a late answer is dropped. */
  #era = 0;

  /** @param {string} game @param {import("./overlay.js").Overlay} overlay @param {(command: object) => void} send */
  constructor(game, overlay, send) {
    Object.assign(this, { game, overlay, send });
  }

  /** Ask for one, or put away the one on show. */
  async toggle() {
    if (this.#panel.isConnected) return this.forget();
    const era = ++this.#era;
    byId("prompt").querySelector(".matter").prepend(fill(this.#panel, el("p", {}, "Thinking…")));
    byId("suggest").ariaPressed = "true";
    const advice = await call("POST", `${this.game}/advice`).catch(showFailure);
    if (era !== this.#era) return;
    if (!advice) return this.forget();
    fill(
      this.#panel,
      el("h3", {}, advice.title),
      el(
        "div",
        { class: "deeds" },
        button({ id: "take-advice", class: "primary", onclick: () => this.send({ kind: "plan", actions: advice.actions }) }, "Y", "Do this"),
        button({ onclick: () => this.forget() }, null, "No, thanks"),
      ),
      advice.reasons.map((reason) => el("p", {}, reason)),
    );
    this.overlay.showAdvice(advice.legs);
  }

  forget() {
    this.#era += 1;
    this.#panel.remove();
    this.overlay.showAdvice([]);
    byId("suggest")?.setAttribute("aria-pressed", "false");
  }
}
