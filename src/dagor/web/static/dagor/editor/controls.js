/** The small controls that the editor's forms are made of. */

import { el, fill } from "../dom.js";
import { keyOf } from "./draft.js";

/** The id of the control for a place, by which it keeps the focus when its form is drawn again. */
export const idOf = (place, role = "") => `at/${keyOf(place).replaceAll(" ", "_")}${role && `:${role}`}`;

/** What is in a box, less the unseen characters that pasting can bring and no file may hold. */
export const textIn = (box) => box.value.toWellFormed().replace(/[^\P{Cc}\n\t]|[\ufffe\uffff]/gu, " ");

/** Where the faults and the words of a place are put. With `gathers`, the words of its rules too. */
export function notes(place, gathers = false) {
  return el("div", { class: "notes", "data-at": keyOf(place), "data-gathers": gathers, id: idOf(place, "notes") });
}

export function iconButton(sign, label, onclick, attributes = {}) {
  return el("button", { type: "button", class: "icon", "aria-label": label, title: label, onclick, ...attributes }, sign);
}

function underHeadings(options) {
  const groups = new Map();
  for (const each of options) groups.set(each.heading ?? "", [...(groups.get(each.heading ?? "") ?? []), each]);
  return [...groups];
}

/**
 * A list to choose one from. It also shows a value that is none of the options.
 * @param {{value: any, label: string, heading?: string}[]} options
 */
export function select(attributes, options, value, chosen) {
  const all = options.some((each) => each.value === value) ? options : [{ value, label: String(value || "Choose…") }, ...options];
  const item = (each) => el("option", { value: all.indexOf(each), selected: each.value === value }, each.label);
  const items = underHeadings(all).map(([heading, some]) => (heading ? el("optgroup", { label: heading }, some.map(item)) : some.map(item)));
  return el("select", { ...attributes, onchange: ({ target }) => chosen(all[target.value].value) }, items);
}

/** A button that unfolds into a button for each option. */
export function menu(id, label, options, chosen) {
  if (!options.length) return null;
  const list = el("div", { class: "options" });
  const button = (each) => el("button", { type: "button", onclick: () => chosen(each) }, each.label);
  const unfold = () => list.children.length || fill(list, underHeadings(options).map(([heading, some]) => [heading && el("small", {}, heading), some.map(button)]));
  return el("details", { class: "menu" }, el("summary", { id, onclick: unfold }, `+ ${label}`), list);
}

/** A box to type in, which suggests the options, and gives the value of the one that was typed. */
export function suggesting(attributes, options, value, chosen) {
  const list = el("datalist", { id: `${attributes.id}:list` });
  const suggest = () => list.children.length || fill(list, options.map((each) => el("option", { value: each.label })));
  const valueOf = (text) => options.find((each) => each.label.toLowerCase() === text.trim().toLowerCase())?.value ?? text.trim();
  const shown = options.find((each) => each.value === value)?.label ?? value;
  const box = { ...attributes, list: list.id, value: shown, maxlength: 80, autocomplete: "off", onfocus: suggest };
  return [el("input", { ...box, onchange: ({ target }) => chosen(valueOf(textIn(target))) }), list];
}
