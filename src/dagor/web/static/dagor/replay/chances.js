/** Fetches the plot of winning chances, which takes the server a few seconds, into the report. */

import { byId, el, fill } from "../dom.js";

const panel = byId("chances");

async function load() {
  panel.ariaBusy = "true";
  fill(panel, el("p", { class: "remark" }, "Bots are playing on from each turn…"));
  const response = await fetch(panel.dataset.from).catch(() => null);
  if (response?.ok) panel.innerHTML = await response.text();
  else fill(panel, el("p", {}, "The chances could not be worked out. ", el("button", { onclick: load }, "Try again")));
  panel.ariaBusy = "false";
}

load();
