/** The army builder. It sends each edit in turn, and shows the army that the server answers with. */

import { call, Refusal } from "../api.js";
import { byId } from "../dom.js";
import { patchChildren } from "./patch.js";

const RETRY = 2000;
const ADDING = ["begin", "add", "captain", "copy"];
const [builder, picker, search, saving] = ["builder", "picker", "search", "saving"].map(byId);
const { path } = builder.dataset;
const unsent = [];
let edits = 0;
let asked = null;

function fragment(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function warn(text) {
  saving.textContent = text;
  saving.hidden = !text;
}

function send(edit) {
  // Of the names typed while one is on its way, only the last matters.
  if (unsent.length > 1 && edit.verb === "rename" && unsent.at(-1).verb === "rename") unsent.pop();
  unsent.push({ ...edit, token: crypto.getRandomValues(new Uint32Array(3)).join("-") });
  edits += 1;
  if (unsent.length === 1) sendAll();
}

async function sendAll() {
  let army = null;
  let refusal = "";
  builder.ariaBusy = "true";
  while (unsent.length) {
    try {
      army = await call("POST", `${path}/edits`, unsent[0]);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status > 500 || error.status === 429) {
        warn("Not saved yet: the server cannot be reached. Keep this page open, and it will be.");
        await new Promise((done) => setTimeout(done, RETRY));
        continue;
      }
      [army, refusal] = [null, error.message];
    }
    const { verb } = unsent.shift();
    warn(refusal);
    if (army && !unsent.length) show(army, ADDING.includes(verb));
  }
  builder.ariaBusy = "false";
  if (!army) refresh();
}

function show(army, revealing) {
  patchChildren(builder, fragment(army.html));
  const added = revealing && byId(`key-${army.added}`);
  if (!added) return;
  for (const row of builder.querySelectorAll("details")) row.open = false;
  const details = added.querySelector("details");
  if (details) details.open = true;
  added.querySelector("summary")?.focus({ preventScroll: true });
  added.scrollIntoView({ block: "nearest" });
}

/** Catch up with what was done on another page, unless something is done on this one meanwhile. */
async function refresh() {
  const before = edits;
  const army = unsent.length ? null : await call("GET", path).catch(() => null);
  if (army && edits === before) show(army, false);
}

async function offer(question) {
  asked = question;
  try {
    const { html } = await call("GET", `${path}/choices?${new URLSearchParams(question)}`);
    if (asked === question) byId("choices").replaceChildren(fragment(html));
  } catch (error) {
    byId("choices").textContent = error instanceof Refusal ? error.message : "The server cannot be reached.";
  }
}

function choose(button) {
  byId("picker-title").textContent = button.textContent;
  byId("choices").replaceChildren();
  search.value = "";
  picker.showModal();
  // On a phone the keyboard would cover the choices.
  if (matchMedia("(pointer: coarse)").matches) picker.querySelector("form button").focus();
  offer({ verb: button.dataset.choose, at: button.dataset.at ?? "" });
}

function pressed({ target }) {
  const button = target.closest("button");
  if (button?.dataset.choose) choose(button);
  else if (button?.dataset.verb) send({ ...button.dataset });
  if (target === picker || button?.dataset.verb) picker.close();
}

builder.addEventListener("click", pressed);
picker.addEventListener("click", pressed);
builder.addEventListener("input", ({ target }) => {
  const verb = target.dataset.verb ?? (target.checked ? "take" : "drop");
  send({ ...target.dataset, verb, value: target.value });
});
search.addEventListener("input", () => offer({ ...asked, search: search.value }));
addEventListener("focus", refresh);
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
addEventListener("beforeunload", (event) => unsent.length && event.preventDefault());

// A name may have been typed before this script arrived.
const name = byId("army-name");
if (name && name.value !== name.defaultValue) send({ verb: "rename", value: name.value });
