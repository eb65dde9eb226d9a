/** Putting the server's faults and words beside the parts that they are about. */

import { el, fill } from "../dom.js";
import { idOf } from "./controls.js";
import { keyOf } from "./draft.js";
import { tabOf } from "./panels.js";

const GATHERED = /^(rules\/\d+|twist|area|by)$/;

/** A fault in a part that is not shown goes to the nearest that is. */
export function annotate({ faults, words }) {
  const slots = new Map([...document.querySelectorAll(".notes")].map((slot) => [slot.dataset.at, fill(slot)]));
  for (const control of document.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
  const nearest = (place) => place.map((_, at) => slots.get(keyOf(place.slice(0, place.length - at)))).find(Boolean);
  for (const { at, text } of words) {
    const slot = nearest(at);
    const below = slot && keyOf(at).slice(slot.dataset.at.length + 1);
    if (below === "" || (below && "gathers" in slot.dataset && GATHERED.test(below))) slot.append(el("p", { class: text.startsWith("That is") ? "count" : "words" }, text));
  }
  for (const { at, text } of faults) {
    nearest(at)?.append(el("p", { class: "fault" }, text));
    document.getElementById(idOf(at))?.setAttribute("aria-invalid", "true");
  }
  for (const tab of document.querySelectorAll("[data-tab][role=tab]")) {
    const count = tab.dataset.tab === "play" ? 0 : faults.filter(({ at }) => tabOf(at) === tab.dataset.tab).length;
    fill(tab.querySelector(".badge"), count > 0 && [count, el("span", { class: "unseen" }, count > 1 ? " faults" : " fault")]);
  }
}

/** Where a fault is, in the words of the forms: `Sides › Evil › Force`. */
export function whereabouts(place, forms) {
  let shape = { kind: "form", form: "ScenarioSpec" };
  const names = place.map((key, at) => {
    const field = shape?.kind === "form" && forms.fieldOf(shape.form, key);
    shape = field ? field.shape : shape?.of;
    return field ? field.label : typeof key === "number" && String(forms.draft.get(place.slice(0, at + 1))?.name || key + 1);
  });
  return names.filter(Boolean).join(" › ") || "The whole scenario";
}
