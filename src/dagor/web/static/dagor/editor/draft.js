/** The scenario in hand: changing it, undoing that, and seeing that every change reaches the server. */

import { call } from "../api.js";

/** @typedef {(string | number)[]} Place The keys and positions that lead to a part of the document. */

const MOST_UNDONE = 200;
const WHILE_TYPING = 350; // milliseconds
const RETRY = 3000;
const STALE = 409;
const TOO_OFTEN = 429;

/** @param {Place} place */
export const keyOf = (place) => place.join("/");
/** @param {Place} place @param {Place} whole */
export const isIn = (place, whole) => whole.every((key, at) => String(place[at]) === String(key));

/**
 * It sends `edit` when the document changes, `read` when the server has read it, and `state` when
 * saving goes well or badly. Until the server has a change, the browser's own storage holds it.
 */
export class Draft extends EventTarget {
  /** @type {"saved" | "saving" | "unreachable" | "stale" | "refused"} */
  state = "saved";
  refusal = "";
  past = [];
  future = [];
  #writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  /** The window that made the change which is next to be sent, if that was an earlier one. */
  #heir = null;
  #run = null;
  #timer = 0;
  #sending = null;
  #saved;

  constructor({ id, scenario, revision, document, reading }) {
    super();
    Object.assign(this, { id, scenario, revision, document, reading });
    this.#saved = this.text;
  }

  get text() {
    return JSON.stringify(this.document);
  }

  get #shelf() {
    return `dagor-draft-${this.id}/`;
  }

  /** Each window has its own, so that one which saves does not wipe what another could not. */
  get #stash() {
    return this.#shelf + this.#writer;
  }

  /** Take up whatever an earlier visit could not send. Of several visits' work, the rest wait for the next. */
  recover() {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(this.#shelf))) {
      const kept = JSON.parse(localStorage.getItem(key));
      localStorage.removeItem(key);
      if (!kept || kept.text === this.text) continue;
      [this.revision, this.#heir] = [kept.revision, kept.writer];
      return this.change(() => (this.document = JSON.parse(kept.text)));
    }
  }

  forget() {
    localStorage.removeItem(this.#stash);
  }

  /** @param {Place} place */
  get(place) {
    return place.reduce((part, key) => part?.[key], this.document);
  }

  /** For use inside `change`. Undefined takes the part away. @param {Place} place */
  put(place, value) {
    const last = place.at(-1);
    const parent = place.slice(0, -1).reduce((part, key) => (part[key] ??= {}), this.document);
    if (value !== undefined) parent[last] = value;
    else if (Array.isArray(parent)) parent.splice(Number(last), 1);
    else delete parent[last];
  }

  /** For use inside `change`. Gives the new entry's place. @param {Place} place */
  append(place, value) {
    const list = [...(this.get(place) ?? []), value];
    this.put(place, list);
    return [...place, list.length - 1];
  }

  /**
   * @param {() => void} work
   * @param {{run?: string, typed?: boolean}} [how] Changes of one `run` are undone together. One
   *   that is `typed` leaves the forms as they are.
   */
  change(work, { run, typed = false } = {}) {
    const before = this.text;
    work();
    if (this.text !== before) {
      if (!run || run !== this.#run) this.past = [...this.past.slice(1 - MOST_UNDONE), before];
      [this.future, this.#run] = [[], run];
    }
    this.#changed(typed, run ? WHILE_TYPING : 0);
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.text);
    [this.document, this.#run] = [JSON.parse(from.pop()), null];
    this.#changed(false, 0);
  }

  #changed(typed, delay) {
    if (this.state === "saved") this.#become("saving");
    this.#soon(delay);
    this.dispatchEvent(new CustomEvent("edit", { detail: { typed } }));
    this.#keep();
  }

  #keep() {
    localStorage.setItem(this.#stash, JSON.stringify({ text: this.text, revision: this.revision, writer: this.#heir ?? this.#writer }));
  }

  #soon(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), delay);
  }

  #become(state, refusal = "") {
    Object.assign(this, { state, refusal });
    this.dispatchEvent(new Event("state"));
  }

  /** Resolves to whether the server has it all. */
  save() {
    return (this.#sending ??= this.#send().finally(() => (this.#sending = null)));
  }

  async #send() {
    try {
      // After a failure the server may hold anything, so even an undone change is sent.
      for (let doubt = !["saved", "saving"].includes(this.state); doubt || this.#saved !== this.text; doubt = false) {
        const [text, writer] = [this.text, this.#heir ?? this.#writer];
        const answer = await call("PUT", `/drafts/${this.id}`, { document: JSON.parse(text), revision: this.revision, writer });
        [this.#saved, this.#heir, this.revision, this.reading] = [text, null, answer.revision, answer.reading];
        if (text !== this.text) this.#keep();
      }
    } catch (error) {
      const passing = !error.status || error.status >= 500 || error.status === TOO_OFTEN;
      this.#become(passing ? "unreachable" : error.status === STALE ? "stale" : "refused", error.message);
      if (passing) this.#soon(RETRY);
      return false;
    }
    this.forget();
    this.#become("saved");
    this.dispatchEvent(new Event("read"));
    return true;
  }
}
