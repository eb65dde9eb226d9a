/** The line to one game on the server, which outlasts a dropped connection and the server's being stopped and started. */

import { Refusal, call } from "../api.js";
import { hideNotice, showNotice } from "./notice.js";

/** @typedef {import("../types.js").Update} Update */

const STALE = 409;
const NOT_ANSWERING = [429, 502, 503, 504]; // asked too often, or from a proxy whose server is away
const RETRY_AFTER = 1000; // milliseconds, as are the next two
const GIVE_UP_AFTER = 40_000; // well past the longest that the server holds a request
const GLANCE_EVERY = 15_000;
const RESENDS = 3;

export class Link {
  /** The latest revision and message that have been received. */
  #revision = 0;
  #said = 0;
  #lost = false;
  #troubled = false;
  /** The commands under way, whose answers bring the news. @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #watching = new AbortController();
  /** @type {(update: Update) => void} */
  #glance = () => {};

  /** @param {string} id */
  constructor(id) {
    this.path = `/games/${id}`;
  }

  /** @returns {Promise<import("../types.js").Scenario>} */
  scenario() {
    return this.#insist("GET", "/scenario");
  }

  /** The game with its whole log. @returns {Promise<Update>} */
  async open() {
    return this.#note(await this.#insist("GET", ""));
  }

  /**
   * Keep asking for news until the server refuses. A browser allows six connections to a host, so a
   * hidden tab holds none, and only looks in now and then.
   * @param {(update: Update) => void} glance Given every update that is no older than the last.
   * @param {(update: Update) => void} hear Given those that answer no command.
   */
  async watch(glance, hear) {
    this.#glance = glance;
    document.addEventListener("visibilitychange", () => this.#watching.abort());
    addEventListener("online", () => this.#watching.abort());
    for (;;) {
      const { signal } = (this.#watching = new AbortController());
      await this.#sending;
      try {
        if (document.hidden) await pause(GLANCE_EVERY, signal);
        const wait = !document.hidden && !this.#lost;
        const [revision, said] = [this.#revision, this.#said];
        const update = await this.#attempt("GET", `?after=${revision}&said=${said}&wait=${wait}`, undefined, signal);
        // Only a game that has been restored from a backup goes backwards.
        if (update.state.revision < revision || update.said < said) return location.reload();
        hear(this.#note(update));
      } catch (error) {
        if (error instanceof Refusal && error.status < 500 && ![STALE, ...NOT_ANSWERING].includes(error.status)) return showNotice("", error.message, true);
        if (!signal.aborted) await this.#bide(signal);
      }
    }
  }

  /**
   * Sending a command again is safe, because the server applies it once.
   * @param {number} revision @param {object} command @returns {Promise<Update>}
   */
  send(revision, command) {
    const answer = this.#deliver(revision, command).then((update) => this.#note(update));
    this.#sending = Promise.allSettled([this.#sending, answer]);
    this.#watching.abort();
    return answer;
  }

  /** An order that only had to wait for the computer, busy with a friend's force, is given again. */
  async #deliver(revision, command) {
    for (let resends = 0; ; resends++) {
      try {
        return await this.#insist("POST", `/commands?said=${this.#said}`, { revision, command });
      } catch (error) {
        if (error.status !== STALE || resends === RESENDS) throw error;
        let now = await this.#insist("GET", `?after=${this.#revision}`);
        while (now.state.due && now.state.stirred <= revision) now = await this.#insist("GET", `?after=${now.state.revision}&said=${now.said}&wait=true`);
        if (now.state.stirred > revision) throw error;
      }
    }
  }

  /** @param {Update} update */
  #note(update) {
    if (update.state.revision < this.#revision) return update;
    [this.#revision, this.#said] = [update.state.revision, Math.max(this.#said, update.said)];
    if (update.trouble) showNotice("", update.trouble, true);
    else if (this.#troubled) hideNotice();
    this.#troubled = Boolean(update.trouble);
    this.#glance(update);
    return update;
  }

  async #insist(method, path, body) {
    for (;;) {
      try {
        return await this.#attempt(method, path, body);
      } catch (error) {
        if (error instanceof Refusal && !NOT_ANSWERING.includes(error.status)) throw error;
        await this.#bide();
      }
    }
  }

  /** @param {AbortSignal} [signal] */
  async #attempt(method, path, body, signal) {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), GIVE_UP_AFTER);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => request.abort());
    const answer = await call(method, this.path + path, body, request.signal).finally(() => clearTimeout(timer));
    if (this.#lost) hideNotice();
    this.#lost = false;
    return answer;
  }

  /** @param {AbortSignal} [signal] */
  #bide(signal) {
    this.#lost = true;
    showNotice("No answer from the server", "the battle is saved, and carries on as soon as Dagor can be reached again.", true);
    return pause(RETRY_AFTER, signal);
  }
}

/** @param {number} milliseconds @param {AbortSignal} [signal] Cuts it short. */
function pause(milliseconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", resolve);
  });
}
