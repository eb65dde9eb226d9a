/** The screen that ends a battle. */

import { byId, el, fill } from "../dom.js";
import { colourOf, sideName } from "../figures.js";

/** @param {import("../types.js").Scenario} scenario @param {import("../types.js").Result} result @param {HTMLElement} [sequel] A button that leads on. */
export function showResult(scenario, { winner, headline, reason, turns, tallies }, sequel) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("result"));
  dialog.style.cssText = colourOf(scenario, winner);
  const row = ({ name, values }) => el("tr", {}, el("th", { scope: "row" }, name), values.map((value) => el("td", {}, value)));
  const page = (name, words) => el("a", { class: "button", href: `${location.pathname}/${name}` }, words);
  const { aftermath } = dialog.dataset;
  const words = aftermath?.startsWith("/campaigns/") ? "Back to the campaign" : "On to the aftermath";
  const onward = sequel ?? el("a", { class: "button primary", href: aftermath || "/" }, aftermath ? words : "Another battle");
  const heads = scenario.sides.map(({ seated = true }, side) => seated && el("th", { scope: "col" }, sideName(scenario, side)));
  fill(
    dialog,
    el("small", {}, `${scenario.name}, after ${turns} ${turns === 1 ? "turn" : "turns"}`),
    el("h2", { id: "verdict" }, headline),
    el("p", {}, reason),
    el("table", {}, el("thead", {}, el("tr", {}, el("td"), heads)), el("tbody", {}, tallies.map(row))),
    el("footer", {}, el("button", { onclick: () => dialog.close() }, "Look at the field"), page("replay", "Replay"), page("report", "Battle report"), onward),
  );
  if (!dialog.open) dialog.showModal();
}
