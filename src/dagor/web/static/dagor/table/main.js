/** The table page: joins the parts, and plays out all that happens, whoever does it. */

import { Enquirer, Refusal } from "../api.js";
import { byId } from "../dom.js";
import { Coach } from "../guide/coach.js";
import { Adviser } from "./adviser.js";
import { Announcer } from "./announcer.js";
import { Camera } from "./camera.js";
import { showCard } from "./card.js";
import { Chat } from "./chat.js";
import { Cursor } from "./cursor.js";
import { focusOn, watchFocus } from "./focus.js";
import { Hand } from "./hand.js";
import { openTab, revealTab, showBriefing, showOrders, watchTabs } from "./journal.js";
import { watchKeys } from "./keys.js";
import { Link } from "./link.js";
import { Log } from "./log.js";
import { hideNotice, offerHint, retireHint, showNotice, showRefusal } from "./notice.js";
import { showOffers } from "./offers.js";
import { Overlay } from "./overlay.js";
import { Patrols } from "./patrols.js";
import { Pieces } from "./pieces.js";
import { watchPointer } from "./pointer.js";
import { Desk } from "./prompt.js";
import { Referee } from "./referee.js";
import { showReminders } from "./reminders.js";
import { showResult } from "./result.js";
import { Rulings } from "./rulings.js";
import { showClock, showScore } from "./scoreboard.js";
import { Seats } from "./seats.js";
import { Theatre } from "./theatre.js";

/** @typedef {import("../types.js").Update} Update */

const ASIDES = ["orders", "draw", "concede", "decline", "propose", "accept", "refuse"];
const TITLE = document.title;
const UNHURRIED_SCENES = 16; // more fights than this are shown faster
const PATIENCE = 500; // milliseconds of the computer's play that pass without remark
const ZOOM_STEP = 1.4;
const CLOSE_UP = 64; // pixels to the inch, for picking among spots

const link = new Link(document.body.dataset.game);
const [scenario, opening] = await Promise.all([link.scenario(), link.open()]).catch((refusal) => {
  showNotice("", refusal.message, true);
  throw refusal;
});
let { state, company } = opening;
/** The state whose question the desk is showing, if it is showing one. @type {import("../types.js").State | null} */
let asked = null;
/** The models to keep selected when the next question comes, if they can still act. @type {number[]} */
let held = [];
/** All that is still to be shown, one thing after another, and how many of those things bar the player from acting. */
let [programme, bars] = [Promise.resolve(), 0];
let impatience = 0;

const pieces = new Pieces(byId("world"), scenario);
const camera = new Camera(byId("stage"), byId("world"), scenario.board.width, scenario.board.depth);
const theatre = new Theatre(pieces, camera);
const hand = new Hand(link.path, new Overlay(pieces, camera), send);
const adviser = new Adviser(link.path, hand.overlay, send);
const desk = new Desk(scenario, hand, send, adviser);
const patrols = new Patrols(link.path, pieces, camera, send);
const point = (models) => pieces.mark("pointed", models);
const log = new Log(scenario, point);
const announcer = new Announcer(pieces);
const coach = byId("coach") && state.viewer === 0 ? new Coach(hand, log) : null;
const seats = new Seats(scenario, link.path, send);
const chat = new Chat(scenario, link.path);
const rulings = new Rulings(link.path, pieces, camera, send);
new Referee(rulings, hand);
const sheets = new Enquirer(`${link.path}/sheet`, (sheet) => showCard(scenario, sheet));
const look = () => hand.looking !== null && sheets.ask({ models: [hand.looking] });

/** Give a command. One that is part of the play is ignored while the table is busy. */
function send(command) {
  const aside = ASIDES.includes(command.kind);
  if (!aside && isBusy()) return;
  hideNotice();
  const answer = link.send(((!aside && asked) || state).revision, command).catch((error) => error);
  const deploying = state.turn === 0;
  schedule(true, async () => {
    const update = await answer;
    if (update instanceof Refusal) {
      coach?.noteRefusal();
      return showRefusal(update);
    }
    if (update instanceof Error) throw update;
    await playOut(update, command.kind === "gesture");
    // Models that have been placed can be placed again, but the player has finished with them.
    if (deploying && !aside) held = [];
    if (command.kind === "gesture" && !deploying) retireHint();
  });
}

/** Take in news from the server. @param {Update} update */
function hear(update) {
  if (update.state.revision > state.revision) schedule(!leavesInPeace(update), () => playOut(update, false));
}

/** What needs no animation is shown as soon as it is known. @param {Update} update */
function glance({ state: now, company: present, messages }) {
  seats.show(present, now);
  rulings.show(present, now);
  chat.show(present, messages);
  document.title = (now.prompt || now.throw?.yours || now.refereeing?.proposal?.yours_to_answer) && present.seats.some(({ player, yours }) => player && !yours) ? `Your turn · ${TITLE}` : TITLE;
}

/** Whether the question on the desk still stands, as it does while a friend moves another force. @param {Update} update */
function leavesInPeace({ state: now }) {
  return asked !== null && now.stirred <= asked.revision && (now.due || now.prompt !== null);
}

const isBusy = () => document.body.ariaBusy === "true";

/** @param {boolean} barring @param {() => Promise<void>} work */
function schedule(barring, work) {
  if (barring) document.body.ariaBusy = "true";
  bars += barring;
  programme = programme
    .then(work)
    .catch(reportError)
    .then(() => {
      bars -= barring;
      if (!bars) settle();
    });
}

/** Animate what an update adds to all that has been shown. @param {Update} update @param {boolean} byHand */
async function playOut(update, byHand) {
  if (update.state.revision <= state.revision) return;
  const inPeace = leavesInPeace(update);
  if (!inPeace) {
    if (asked) held = [...hand.selected];
    asked = null;
    coach?.pause(!byHand);
    hand.follow(null);
    adviser.forget();
    patrols.wipe();
  }
  const entries = update.entries.filter(({ sequence }) => sequence > state.revision);
  log.remove(update.taken_back);
  for (const entry of entries) {
    if (entry.cues.length && !byHand && !inPeace) desk.showPlaying(entry.side, entry.title, () => theatre.skip());
    showClock(scenario, entry);
    log.add([entry]);
    announcer.note(entry);
    await theatre.play(entry.cues, byHand || inPeace, Math.min(1, UNHURRIED_SCENES / entries.length));
  }
  await theatre.finish();
  const deployed = state.turn === 0 && update.state.turn > 0;
  ({ state, company } = update);
  pieces.show(state);
  showScore(scenario, state);
  if (deployed) showArmies();
  if (deployed && !byId("briefing").hidden) openTab("log");
}

/** Show the state at rest. While the computer plays, the table stays busy. */
function settle() {
  showOrders(scenario, state, send);
  document.body.ariaBusy = String(state.due && !asked);
  clearTimeout(impatience);
  if (state.due) {
    if (!asked && !byId("skip")) impatience = setTimeout(() => bars || showWaiting(), PATIENCE);
    return;
  }
  theatre.raiseCurtain();
  coach?.follow(state);
  if (asked) refresh();
  else if (document.body.dataset.revision !== String(state.revision)) present();
  coach?.teach();
  announcer.announce();
  document.body.dataset.revision = state.revision;
}

/** Bring a question that still stands up to date, disturbing the player as little as may be. */
function refresh() {
  const changed = ["prompt", "can_undo"].some((part) => JSON.stringify(state[part]) !== JSON.stringify(asked[part]));
  if (state.revision !== asked.revision) {
    const { selected, manner } = hand;
    if (changed) desk.showPrompt(state);
    if (changed) patrols.follow(state.prompt.order_book);
    hand.follow(state, selected);
    if (manner) hand.adopt(manner);
  }
  asked = state;
}

function showWaiting() {
  desk.showWaiting(state, company, () => revealTab("players"));
}

function present() {
  const { prompt, result } = state;
  asked = prompt && state;
  if (prompt || result) camera.comeBack();
  if (prompt) desk.showPrompt(state);
  else if (state.throw?.yours) desk.showThrow(state);
  else if (!result) showWaiting();
  hand.follow(state, held);
  patrols.follow(prompt?.order_book ?? null);
  cursor.follow(state);
  focusOn(prompt);
  const rollers = state.throw?.handfuls.map(({ model }) => model) ?? [];
  point(rollers);
  look();
  log.keepUp(() => showReminders(prompt?.reminders ?? [], point));
  if (prompt?.mode === "move" && offerHint()) showArmies();
  const spots = prompt?.choices.flatMap(({ spot }) => (spot ? [{ x: spot[0], y: spot[1], radius: 1 }] : [])) ?? [];
  if (spots.length && !prompt.focus.length) camera.reveal(spots);
  else if (spots.length) camera.visit(pieces.places(prompt.focus), CLOSE_UP);
  else if (prompt?.mode === "choose") camera.reveal([...pieces.places(prompt.focus), ...prompt.choices.flatMap(({ objective }) => scenario.objectives[objective] ?? [])]);
  else if (prompt?.mode === "place" && !state.models.some(({ id }) => prompt.actors.includes(id))) camera.reveal(placesInPlay());
  else if (prompt && !placesInPlay().some((place) => camera.sees(place))) camera.reveal(placesInPlay());
  else if (state.throw) camera.reveal(pieces.places(rollers));
  if (result) {
    const open = () => {
      showResult(scenario, result);
      coach?.conclude(byId("result"));
    };
    desk.showOver(result, open);
    open();
  }
}

/** The models that can act, and the ground on which they can be put. */
function placesInPlay() {
  const { mode, zone, actors } = state.prompt;
  return mode === "place" ? zone.flat().map(([x, y]) => ({ x, y })) : pieces.places(actors);
}

function showArmies() {
  const goals = state.turn === 0 ? state.grounds.flatMap(({ rings }) => rings.flat()).map(([x, y]) => ({ x, y })) : [];
  const places = [...pieces.shown.values(), ...scenario.objectives, ...goals, ...(state.prompt ? placesInPlay() : [])];
  if (!coach && (pieces.shown.size || state.prompt?.mode === "place")) camera.frame(places, 2);
  else camera.showWhole();
}

const pointing = {
  tap: (event) => (isBusy() ? theatre.skip() : rulings.aiming === null ? hand.tap(event) : rulings.aimAt(camera.toTable(event))),
  hover: (event) => hand.hover(rulings.aiming === null ? event : null),
  drag: (press) => (rulings.aiming === null ? hand.drag(press) : null),
  dismiss: () => hand.letGo(),
};
const cursor = new Cursor(hand, pointing, announcer);
const abandonDrag = watchPointer(byId("stage"), camera, pointing);
watchKeys(cursor, hand, abandonDrag);
watchFocus();
watchTabs(() => {
  log.showLatest();
  chat.catchUp();
});
hand.addEventListener("look", look);
hand.addEventListener("plan", ({ detail }) => hand.aiming === "keyboard" && announcer.plan(detail));
hand.addEventListener("change", () => showOffers(hand, send));
byId("zoom-in").onclick = () => camera.zoomBy(ZOOM_STEP);
byId("zoom-out").onclick = () => camera.zoomBy(1 / ZOOM_STEP);
byId("show-whole").onclick = () => camera.showWhole();
byId("show-armies").onclick = showArmies;
byId("box-select").onclick = ({ currentTarget: tool }) => (tool.ariaPressed = String(tool.ariaPressed !== "true"));
byId("card").onclick = () => byId("card").classList.toggle("open");
byId("hide-hint").onclick = retireHint;

showBriefing(scenario);
log.add(opening.entries);
pieces.show(state);
showScore(scenario, state);
if (state.turn === 0) openTab("briefing");
showArmies();
glance(opening);
settle();
link.watch(glance, hear);
