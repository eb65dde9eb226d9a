/** Any part of a scenario as a form. The server describes the forms, so no key or rule is named here. */

import { el } from "../dom.js";
import { iconButton, idOf, menu, notes, select, suggesting, textIn } from "./controls.js";
import { keyOf } from "./draft.js";
import { boundsOf, fitted } from "./shapes.js";

/** @typedef {import("./draft.js").Place} Place */
/** @typedef {{has: string[], inCard?: boolean}} Setting What the fields round a part give it. */

const TOP = { has: [] };
const LONGEST_MENU = 75;
const TYPED_FREELY = ["groups", "keywords"];
const capital = (words) => words[0].toUpperCase() + words.slice(1);
const isOffered = (thing, setting) => !thing.needs || setting.has.includes(thing.needs);

export class Forms {
  /** The places of the cards that are open. */
  open = new Set();
  /** The place that takes the focus when the forms are next drawn. @type {Place | null} */
  wanted = null;
  /** Shows an area on the board. @type {(place: Place) => void} */
  point = () => {};
  /** Runs within each change, once it is made. @type {(place: Place) => void} */
  follow = () => {};

  /** @param {import("./draft.js").Draft} draft */
  constructor(draft, descriptions, choices) {
    Object.assign(this, { draft, descriptions, shared: choices });
  }

  /** The draft's own, and then the packs'. */
  choices(name) {
    const own = this.draft.reading.choices[name] ?? [];
    return [...own, ...(this.shared[name] ?? []).filter((each) => !own.some(({ value }) => value === each.value))];
  }

  fieldOf(name, key) {
    return this.descriptions[name].fields.find((field) => field.key === key);
  }

  /** Open every card on the way to a place, and give it the focus. @param {Place} place */
  reveal(place) {
    place.forEach((_, at) => this.open.add(keyOf(place.slice(0, at + 1))));
    this.wanted = place;
  }

  #change(place, work, how) {
    this.draft.change(() => {
      work();
      this.follow(place);
    }, how);
  }

  set(place, value, how) {
    this.#change(place, () => this.draft.put(place, value), how);
  }

  #options(shape, setting) {
    return (shape.options ?? this.choices(shape.from)).filter((each) => isOffered(each, setting));
  }

  /** A value for a field that is added. A shape takes the place of any that it had before. */
  #start(field, setting, before) {
    const { width, depth } = this.draft.reading.board;
    const box = boundsOf(before) ?? [width / 2 - 3, depth / 2 - 3, width / 2 + 3, depth / 2 + 3];
    if (field.start !== undefined) return structuredClone(field.start);
    if (field.shape.kind === "flag") return !field.default;
    if (field.key === "name") return "A name";
    const placed = (field.shape.of ?? field.shape).kind === "tuple" && fitted(field.key, box);
    return placed || (field.default ?? this.#fresh(field.shape, setting));
  }

  #fresh(shape, setting) {
    const times = (count) => Array.from({ length: count }, () => this.#fresh(shape.of, setting));
    switch (shape.kind) {
      case "form": {
        const { fields, kinds } = this.descriptions[shape.form];
        const needed = fields.filter((field) => field.required || field.key === kinds[0] || (field.shown && "start" in field));
        return Object.fromEntries(needed.map((field) => [field.key, this.#start(field, setting)]));
      }
      case "list": return times(Math.max(shape.least, shape.of.kind === "form" ? 1 : 0));
      case "tuple": return shape.parts.map((part) => this.#fresh(part, setting));
      case "either": return this.#fresh(shape.shapes[0], setting);
      case "choice": return this.#isTyped(shape) ? "" : (this.#options(shape, setting)[0]?.value ?? "");
      case "number": return Math.min(Math.max(shape.least ?? 0, 1), shape.most ?? 1);
      case "map": return {};
      default: return "";
    }
  }

  #isTyped(shape) {
    return shape.from && (TYPED_FREELY.includes(shape.from) || this.choices(shape.from).length > LONGEST_MENU);
  }

  /**
   * The fields that are set, needed or usual, and a menu of the rest.
   * @param {Place} place
   * @param {string} name
   * @param {{only?: string[], omit?: string[], more?: string, setting?: Setting}} [options]
   */
  form(place, name, { only, omit = [], more = "More", setting = TOP } = {}) {
    const [{ fields, kinds }, value] = [this.descriptions[name], this.draft.get(place) ?? {}];
    const kind = kinds.find((key) => value[key] != null);
    const suits = (field) => isOffered(field, setting) && (!field.with || field.with.includes(kind));
    const mine = fields.filter(({ key }) => (!only || only.includes(key)) && !omit.includes(key));
    const isUsual = (field) => field.required || ((field.shown || field.with) && suits(field));
    const shown = mine.filter((field) => field.key === (kind ?? kinds[0]) || field.key in value || isUsual(field));
    const spare = mine.filter((field) => !shown.includes(field) && !kinds.includes(field.key) && suits(field));
    const add = (field) => {
      this.reveal([...place, field.key, ...(field.shape.of?.kind === "form" && field.shape.kind === "list" ? [0] : [])]);
      this.set([...place, field.key], this.#start(field, setting));
    };
    const drawn = shown.map((field) => {
      const chooser = field.key === (kind ?? kinds[0]) && this.#kinds(place, name, field.key, setting);
      return this.field([...place, field.key], field, setting, { chooser, removable: !chooser && !isUsual(field) });
    });
    const aboutModels = spare.some((field) => field.needs === "model") && name === "When";
    const headed = spare.map((field) => (aboutModels ? { ...field, heading: field.needs ? "About the model" : "About the battle" } : field));
    const show = name === "AreaSpec" && el("button", { type: "button", class: "pointing", onclick: () => this.point(place) }, "Show on the board");
    return el("div", { class: "form" }, drawn, el("div", { class: "adding" }, menu(idOf(place, `more-${mine[0].key}`), name === "When" ? "A condition" : more, headed, add), show));
  }

  /** The list from which a part's one kind is chosen. */
  #kinds(place, name, current, setting) {
    const options = this.descriptions[name].kinds.map((key) => ({ value: key, label: this.fieldOf(name, key).label }));
    return select({ id: idOf(place, "kind"), "aria-label": "Kind" }, options, current, (key) => {
      const before = this.draft.get(place) ?? {};
      const fits = ([other]) => other !== current && (this.fieldOf(name, other).with?.includes(key) ?? true);
      this.set(place, { ...Object.fromEntries(Object.entries(before).filter(fits)), [key]: this.#start(this.fieldOf(name, key), setting, before) });
    });
  }

  /** @param {Place} place @param {Setting} outer */
  field(place, field, outer = TOP, { chooser, removable } = {}) {
    const { label, hint, shape } = field;
    const setting = { ...outer, has: [...outer.has, ...(field.gives ?? [])] };
    const remove = removable && iconButton("×", `Remove: ${label}`, () => this.set(place, undefined));
    const plain = ["choice", "text", "number", "flag"].includes(shape.kind);
    const naming = { id: idOf(place), "aria-describedby": idOf(place, "notes"), "aria-label": chooser && label };
    const control = this.#control(place, { ...field, required: field.required || Boolean(chooser) }, setting, naming);
    const title = chooser || (plain ? el("label", { for: idOf(place) }, label) : el("b", {}, label));
    const note = hint && el("small", {}, hint);
    if (plain) return el("div", { class: `field ${shape.long ? "long" : shape.kind}${chooser ? " kind" : ""}` }, title, el("span", { class: "control" }, control, remove), note, notes(place));
    return el("div", { class: `group ${shape.kind}`, role: "group", "aria-label": label }, el("div", { class: "heading" }, title, remove), note, notes(place), control);
  }

  #control(place, field, setting, naming) {
    const [{ shape }, value] = [field, this.draft.get(place)];
    const typed = (given) => this.set(place, given, { run: keyOf(place), typed: true });
    switch (shape.kind) {
      case "form": return this.form(place, shape.form, { setting, more: shape.form === "Selector" ? "Narrow it" : "More" });
      case "list": return shape.of.kind === "choice" ? this.#chips(place, field, setting) : this.#list(place, field, setting);
      case "map": return this.#map(place, field, setting);
      case "either": return this.#either(place, field, setting, naming);
      case "tuple": {
        const part = (each, at) => this.#control([...place, at], { shape: each, required: true }, setting, { id: idOf([...place, at]) });
        return el("div", { class: "numbers" }, shape.parts.map((each, at) => el("label", {}, el("small", {}, shape.labels[at]), part(each, at))));
      }
      case "flag": return el("input", { ...naming, type: "checkbox", checked: Boolean(value ?? field.default), onchange: ({ target }) => this.set(place, target.checked) });
      case "number": {
        const blank = typeof place.at(-1) === "number" || field.required ? null : undefined;
        const limits = { min: shape.least, max: shape.most, step: shape.whole ? 1 : "any", placeholder: field.default };
        const number = ({ target }) => typed(Math.abs(target.valueAsNumber) < 1e9 ? target.valueAsNumber : blank);
        return el("input", { ...naming, ...limits, type: "number", value, oninput: number });
      }
      case "text": {
        const box = { ...naming, maxlength: shape.most, oninput: ({ target }) => typed(textIn(target)) };
        return shape.long ? el("textarea", { ...box, rows: 2 }, String(value ?? "")) : el("input", { ...box, value: value ?? field.default });
      }
      default: {
        const options = this.#options(shape, setting);
        if (this.#isTyped(shape)) return suggesting(naming, options, value, typed);
        const none = field.shown && field.default === undefined ? [{ value: undefined, label: "Any" }] : [];
        return select(naming, [...none, ...options], value ?? field.default, (given) => this.set(place, given));
      }
    }
  }

  #either(place, field, setting, naming) {
    const value = this.draft.get(place);
    const kind = { object: "form", number: "number", string: "choice" }[typeof value];
    const shape = field.shape.shapes.find((each) => each.kind === kind) ?? field.shape.shapes[0];
    const options = field.shape.shapes.map((each) => ({ value: each, label: { form: "Some others", number: "A number", choice: "One of a list" }[each.kind] }));
    const kinds = select({ id: idOf(place, "either"), "aria-label": "Kind" }, options, shape, (other) => this.set(place, this.#fresh(other, setting)));
    return [kinds, this.#control(place, { ...field, shape }, setting, { ...naming, "aria-label": field.label })];
  }

  /** A way to choose one more of a choice, other than those `taken`. */
  #picker(place, shape, label, setting, taken, chosen) {
    const [id, options] = [idOf(place, "add"), shape.kind === "choice" ? this.#options(shape, setting) : []];
    const rest = options.filter(({ value }) => !taken.includes(value));
    const pick = (value) => value === "" || taken.includes(value) || chosen(value);
    if (shape.kind !== "choice" || this.#isTyped(shape)) return suggesting({ id, placeholder: "Type to add…", "aria-label": `Add to: ${label}` }, rest, "", pick);
    return menu(id, "Add", rest, ({ value }) => pick(value)) ?? (!taken.length && el("small", {}, "There are none to choose from yet."));
  }

  #labelOf(shape, value) {
    return (shape.options ?? this.choices(shape.from)).find((each) => each.value === value)?.label ?? String(value);
  }

  #chips(place, { label, shape }, setting) {
    const values = this.draft.get(place) ?? [];
    const chip = (name, at) => el("button", { type: "button", class: "chip", "aria-label": `Remove ${name}`, onclick: () => this.set([...place, at], undefined) }, `${name} ×`);
    const picker = values.length < shape.most && this.#picker(place, shape.of, label, setting, values, (value) => this.set(place, [...values, value]));
    return el("div", { class: "chips" }, values.map((value, at) => chip(this.#labelOf(shape.of, value), at)), picker);
  }

  #map(place, { label, shape }, setting) {
    const keys = Object.keys(this.draft.get(place) ?? {});
    const entry = (key) => this.field([...place, key], { label: this.#labelOf(shape.keys, key), shape: shape.of, required: true }, setting, { removable: true });
    return [keys.map(entry), this.#picker(place, shape.keys, label, setting, keys, (key) => this.set([...place, key], this.#fresh(shape.of, setting)))];
  }

  #list(place, field, setting) {
    const [{ shape, one = "entry" }, values] = [field, this.draft.get(place) ?? []];
    const entry = (_, at) => {
      const label = `${capital(one)} ${at + 1}`;
      if (shape.of.kind === "form" && !setting.inCard) return this.card([...place, at], shape.of.form, label, setting);
      return this.field([...place, at], { label, shape: shape.of, required: true }, setting, { removable: values.length > shape.least });
    };
    const add = () => {
      this.reveal([...place, values.length]);
      const copied = shape.of.kind === "tuple" && values.length && values.at(-1).map((inches) => inches + 1);
      this.set(place, [...values, copied || this.#fresh(shape.of, setting)]);
    };
    const room = values.length < (shape.most ?? Infinity) && !field.addedElsewhere;
    return [values.map(entry), room && el("button", { type: "button", class: "add", id: idOf(place, "add"), onclick: add }, `+ ${values.length ? "Another" : "Add:"} ${one}`)];
  }

  /** An entry of a list, which folds away to its name, its words and its faults. */
  card(place, name, fallback, setting = TOP) {
    const [list, at, value] = [place.slice(0, -1), Number(place.at(-1)), this.draft.get(place)];
    const [isOpen, title] = [this.open.has(keyOf(place)), String(value.name || fallback)];
    const fold = () => this.draft.change(() => this.open[isOpen ? "delete" : "add"](keyOf(place)));
    const rearrange = (work) => () => {
      for (const key of this.open) if (key.startsWith(`${keyOf(list)}/`)) this.open.delete(key);
      this.#change(place, () => work(this.draft.get(list)));
    };
    const heading = el(
      "div",
      { class: "heading" },
      el("button", { type: "button", class: "fold", id: idOf(place, "fold"), "aria-expanded": String(isOpen), onclick: fold }, title),
      at > 0 && iconButton("↑", `Move up: ${title}`, rearrange((all) => all.splice(at - 1, 0, ...all.splice(at, 1)))),
      iconButton("×", `Delete: ${title}`, rearrange((all) => all.splice(at, 1))),
    );
    return el("div", { class: "card" }, heading, notes(place, !isOpen), isOpen && this.form(place, name, { setting: { ...setting, inCard: true } }));
  }
}
