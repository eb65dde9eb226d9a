/** The form that begins a battle, on the home page, on a scenario's own, a points match's and an imported game's. */

import { call } from "./api.js";
import { byId, fill } from "./dom.js";

const SIGN_IN = 401;

/** Run something that calls the server, and say so if it fails. */
export async function attempt(work) {
  try {
    await work();
    byId("notice").hidden = true;
  } catch (error) {
    if (error.status === SIGN_IN) return location.assign(`/sign-in?next=${encodeURIComponent(location.pathname)}`);
    fill(byId("notice"), error.status ? error.message : "The server cannot be reached. Is Dagor still running?").hidden = false;
    byId("notice").scrollIntoView({ block: "nearest" });
  }
}

const form = /** @type {HTMLFormElement | null} */ (byId("muster"));

/** A guest is asked for a name only when someone else will see it. */
function askName() {
  const label = byId("own-name");
  if (label) label.hidden = label.control.disabled = new FormData(form).get("opponent") !== "friend";
}

/** The scenario, with the armies and the board if the form asks for them. */
export function choice() {
  const chosen = new FormData(form);
  const size = String(chosen.get("size")).split("x").map(Number);
  const board = chosen.has("kind") ? { kind: chosen.get("kind"), seed: Number(chosen.get("seed")), size } : null;
  return { scenario: form.dataset.scenario, armies: chosen.getAll("army"), board, ...(chosen.has("recruit") && { recruit: true }) };
}

form?.addEventListener("change", askName);
addEventListener("pageshow", askName);

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const chosen = new FormData(form);
  form.inert = true;
  await attempt(async () => {
    const { imported } = form.dataset;
    const battle = { ...(!imported && choice()), side: chosen.get("side") };
    if (event.submitter?.name === "real-table") return location.assign(`/companion/${(await call("POST", "/companion", battle)).id}`);
    const wish = { ...battle, opponent: chosen.get("opponent") || null, name: chosen.get("name") ?? "", dice: chosen.get("dice") ?? "computer" };
    const game = await call("POST", imported ? `/imports/${imported}/games` : "/games", wish);
    location.assign(`/games/${game.id}${wish.opponent === "friend" ? "#invite" : ""}`);
  });
  form.inert = false;
});

// The Back button may restore the page as it was, but the battle just left has moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
