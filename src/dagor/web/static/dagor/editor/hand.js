/** The drawing tools, and working the board with a mouse, a finger or the keys. */

import { byId, el, fill } from "../dom.js";
import { watchPointer } from "../table/pointer.js";
import { select } from "./controls.js";
import { keyOf } from "./draft.js";
import * as shapes from "./shapes.js";
import { applyStarter } from "./starters.js";

const STEP = 0.5; // inches
const TURN = 15; // degrees
const PAN = 60; // pixels
const SAME_SPOT = 14; // pixels
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const FORMS = {
  terrain: { rect: "A box", circle: "A circle", line: "A line", polygon: "An outline" },
  zone: { rect: "A box", centre: "A circle" },
};
const ROUND = ["tree", "column", "statue", "boulder", "bush", "barrels", "fountain", "pond", "hill", "green-hill"];
const LONG = ["ruin", "low-wall", "hedge", "fallen-column", "battlement"];
const HINTS = {
  rect: "Drag from corner to corner, or tap where it goes.",
  circle: "Drag outwards from its middle, or tap where it goes.",
  line: "Drag from end to end, or tap each corner and then Finish.",
  polygon: "Tap each corner, and then Finish.",
  at: "Tap where it goes.",
  select: "Tap something to select it, then drag it or its handles.",
};

export class Hand {
  tool = "select";
  #chosen = { kind: "building", terrain: "rect", zone: "rect", purpose: 0 };
  /** Those of a line or an outline that have been tapped so far. */
  #corners = [];

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    Object.assign(this, { board, draft: board.draft });
    this.abandon = watchPointer(board.stage, board.camera, {
      tap: (event) => this.#tap(event),
      drag: (press) => (this.tool === "select" ? this.#pickUp(press) : this.#dragOut(press)),
      hover: (event) => event && this.#corners.length && board.drawSelection({ [this.#form]: [...this.#corners, this.#spot(event)] }),
      dismiss: () => this.take("select"),
    });
    board.stage.addEventListener("keydown", (event) => this.#key(event));
    for (const button of byId("tools").querySelectorAll("[data-tool]")) {
      button.addEventListener("click", () => {
        this.take(button.dataset.tool);
        if (this.tool !== "select") board.select(null);
      });
    }
    this.take("select");
  }

  get #form() {
    return this.tool === "objective" ? "at" : this.#chosen[this.tool];
  }

  #spot(event) {
    return shapes.snapped(this.board.camera.toTable(event), this.board.size, event.altKey ? 0.05 : undefined);
  }

  take(tool) {
    [this.tool, this.#corners] = [tool, []];
    this.board.stage.dataset.tool = tool;
    for (const button of byId("tools").querySelectorAll("[data-tool]")) button.setAttribute("aria-pressed", String(button.dataset.tool === tool));
    this.board.drawSelection();
    this.#offer();
  }

  #offer() {
    const [{ tool }, chosen, focus] = [this, this.#chosen, document.activeElement.id];
    const choose = (key, label, options, also = () => {}) =>
      select({ id: `tool-${key}`, "aria-label": label }, options, chosen[key], (value) => {
        chosen[key] = value;
        also(value);
        this.take(tool);
      });
    const kinds = this.board.forms.choices("terrain");
    const suit = (kind) => (chosen.terrain = ROUND.includes(kind) ? "circle" : LONG.includes(kind) ? "line" : "rect");
    const purposes = this.draft.reading.starters.zones.map(({ name, heading }, value) => ({ value, label: name, heading }));
    if (chosen.purpose >= purposes.length) chosen.purpose = 0;
    fill(
      byId("tool-options"),
      tool === "terrain" && choose("kind", "Kind of terrain", kinds, suit),
      tool === "zone" && choose("purpose", "What the zone is for", purposes),
      FORMS[tool] && choose(tool, "Shape", Object.entries(FORMS[tool]).map(([value, label]) => ({ value, label }))),
      tool !== "select" && el("button", { type: "button", id: "tool-finish", onclick: () => this.#finish() }, this.#corners.length ? "Finish" : "Place in the middle"),
    );
    const about = tool === "terrain" ? kinds.find(({ value }) => value === chosen.kind)?.hint : "";
    fill(byId("hint"), `${HINTS[this.#form === "centre" ? "circle" : (this.#form ?? "select")]} ${about ?? ""}`);
    if (focus.startsWith("tool-")) byId(focus)?.focus();
  }

  /** The shape in hand, at its usual size. */
  #usual([x, y]) {
    const [form, { width, depth }] = [this.#form, this.board.size];
    const small = this.tool === "terrain" && ROUND.slice(0, 6).includes(this.#chosen.kind);
    const half = this.tool === "zone" ? 4 : small ? 0.5 : 2;
    const box = [Math.max(x - half, 0), Math.max(y - half, 0), Math.min(x + half, width), Math.min(y + half, depth)];
    if (form === "at") return { at: [x, y] };
    return form === "centre" ? { centre: [x, y], within: half } : { [form]: shapes.fitted(form, box) };
  }

  #between(from, to) {
    const reach = Math.max(Math.round(4 * Math.hypot(to[0] - from[0], to[1] - from[1])) / 4, 0.25);
    const [[west, east], [south, north]] = [0, 1].map((axis) => [from[axis], to[axis]].sort((a, b) => a - b));
    const rect = [west, south, Math.max(east, west + 0.25), Math.max(north, south + 0.25)];
    const shape = { rect, circle: [...from, reach], centre: from, line: [from, to], polygon: shapes.fitted("polygon", rect), at: to }[this.#form];
    return { [this.#form]: shape, ...(this.#form === "centre" && { within: reach }) };
  }

  #place(shape) {
    const { tool, board, draft } = this;
    const [list, starter] = [tool === "terrain" ? ["board", "terrain"] : ["objectives"], draft.reading.starters.zones[this.#chosen.purpose]];
    this.take("select");
    if (tool === "zone") board.add(() => applyStarter(draft, starter, shape));
    else if (board.hasRoom(list)) {
      const named = tool === "terrain" ? { kind: this.#chosen.kind } : { name: `Objective ${(draft.get(list)?.length ?? 0) + 1}` };
      board.add(() => draft.append(list, { ...named, ...shape }));
    }
    board.stage.focus({ preventScroll: true });
  }

  #limits(form) {
    return this.board.forms.fieldOf("PieceSpec", form).shape;
  }

  #finish() {
    if (!this.#corners.length) return this.#place(this.#usual(shapes.snapped(this.board.camera.middle, this.board.size)));
    const { least } = this.#limits(this.#form);
    if (this.#corners.length >= least) this.#place({ [this.#form]: this.#corners });
    else fill(byId("hint"), `It needs at least ${least} corners.`);
  }

  #tap(event) {
    const { board } = this;
    if (this.tool === "select") {
      if (this.#handleUnder(event) !== null) return;
      // Tapping again goes down through whatever lies there.
      const under = board.under(event).map(({ place }) => place);
      const at = under.findIndex((place) => board.selected && keyOf(place) === keyOf(board.selected));
      return board.select(under[at + 1] ?? (at > 0 ? under[0] : (under[at] ?? null)));
    }
    const spot = this.#spot(event);
    if (this.#form !== "line" && this.#form !== "polygon") return this.#place(this.#usual(spot));
    const isAt = (corner) => corner && Math.hypot(corner[0] - spot[0], corner[1] - spot[1]) * board.camera.scale < SAME_SPOT;
    if (isAt(this.#corners[0]) || isAt(this.#corners.at(-1))) return this.#finish();
    this.#corners.push(spot);
    if (this.#corners.length === this.#limits(this.#form).most) return this.#finish();
    board.drawSelection({ [this.#form]: this.#corners });
    this.#offer();
  }

  #dragOut(press) {
    if (this.#corners.length) return null;
    const shape = (event) => this.#between(this.#spot(press), this.#spot(event));
    return { move: (event) => this.board.drawSelection(shape(event)), drop: (event) => this.#place(shape(event)), cancel: () => this.board.drawSelection() };
  }

  /** The nearest, since on a small screen their reaches overlap. */
  #handleUnder(event) {
    const { x, y } = this.board.camera.toTable(event);
    const found = document.elementsFromPoint(event.clientX, event.clientY).map((each) => each.closest("[data-handle]")).filter(Boolean);
    if (!found.length) return null;
    const far = ([east, north]) => Math.hypot(east - x, north - y);
    const handles = shapes.handlesOf(this.board.part, this.board.size);
    const nearest = Number(found.map((each) => each.dataset.handle).sort((a, b) => far(handles[a].at) - far(handles[b].at))[0]);
    const box = shapes.boundsOf(this.board.part);
    const middle = box && !this.board.part.line && shapes.fitted("at", box);
    return middle && far(middle) < far(handles[nearest].at) ? null : nearest;
  }

  #moveHandle(part, number, to) {
    const [handle, form] = [shapes.handlesOf(part, this.board.size)[number], part.line ? "line" : "polygon"];
    if (!handle.adds || part[form].length < this.#limits(form).most) handle.move(to);
  }

  /** A finger moves only what is selected, and otherwise pans. A mouse picks up any piece. */
  #pickUp(press) {
    const { board } = this;
    const [handle, under] = [this.#handleUnder(press), board.under(press)];
    const held = handle !== null || under.some(({ place }) => board.thing && keyOf(place) === keyOf(board.thing.place));
    const piece = handle === null && press.pointerType === "mouse" && (!held || board.thing.zone) && under.find(({ zone }) => !zone);
    if (piece) board.select(piece.place);
    else if (!held) return null;
    const start = board.camera.toTable(press);
    const bring = (part, event) => {
      const [{ x, y }, step] = [board.camera.toTable(event), event.altKey ? 0.05 : 0.25];
      if (handle !== null) this.#moveHandle(part, handle, this.#spot(event));
      else shapes.shift(part, Math.round((x - start.x) / step) * step, Math.round((y - start.y) / step) * step, board.size);
      return part;
    };
    return {
      move: (event) => board.drawSelection(bring(structuredClone(board.part), event)),
      drop: (event) => board.reshape((part) => bring(part, event)),
      cancel: () => board.drawSelection(),
    };
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ board }, way] = [this, event.shiftKey ? -1 : 1];
    const { part, camera } = board;
    const deeds = {
      escape: () => this.abandon() || (this.tool === "select" ? board.select(null) : this.take("select")),
      enter: () => this.tool !== "select" && this.#finish(),
      n: () => this.#next(way),
      h: () => part && this.#nextHandle(way),
      r: () => part && shapes.canTurn(part) && board.reshape((it) => shapes.turn(it, way * TURN, board.size), "turn"),
      d: () => part && board.duplicate(),
      delete: () => part && this.#delete(),
      backspace: () => part && this.#delete(),
      "+": () => camera.zoomBy(1.3),
      "=": () => camera.zoomBy(1.3),
      "-": () => camera.zoomBy(1 / 1.3),
      0: () => board.showWhole(),
    };
    const deed = ARROWS[event.key] ? () => this.#arrow(ARROWS[event.key], event.shiftKey) : deeds[event.key.toLowerCase()];
    if (!deed) return;
    event.preventDefault();
    deed();
    const box = shapes.boundsOf(board.part);
    fill(byId("spoken"), board.thing ? `${board.thing.label}${box ? `, from ${box[0]}, ${box[1]} to ${box[2]}, ${box[3]}` : ""}${board.handle === null ? "" : `, handle ${board.handle + 1}`}` : "Nothing is selected");
  }

  #arrow([east, north], stretching) {
    const { board } = this;
    if (!board.part) return board.camera.panBy(-east * PAN, north * PAN);
    const [x, y, handle] = [east * STEP, north * STEP, shapes.handlesOf(board.part, board.size)[board.handle]];
    if (!handle) return board.reshape((part) => (stretching ? shapes.stretch : shapes.shift)(part, x, y, board.size), "keys");
    const to = shapes.snapped({ x: handle.at[0] + x, y: handle.at[1] + y }, board.size, 0.01);
    board.reshape((part) => {
      this.#moveHandle(part, board.handle, to);
      // A new corner, or one that has crossed another, has another number.
      const now = shapes.handlesOf(part, board.size).findIndex(({ at }) => String(at) === String(to));
      if (now >= 0) board.handle = now;
    }, "keys");
  }

  #next(way) {
    const { things, thing, camera } = this.board;
    const at = things.findIndex(({ place }) => thing && keyOf(place) === keyOf(thing.place));
    this.board.select(things.at((at < 0 && way < 0 ? -1 : at + way) % things.length)?.place ?? null);
    const box = shapes.boundsOf(this.board.part);
    if (box) camera.keepInSight({ x: (box[0] + box[2]) / 2, y: (box[1] + box[3]) / 2 });
  }

  #nextHandle(way) {
    const { board } = this;
    const stops = [null, ...shapes.handlesOf(board.part, board.size).keys()];
    board.handle = stops.at((stops.indexOf(board.handle) + way) % stops.length);
    board.drawSelection();
  }

  #delete() {
    const { board } = this;
    if (board.handle === null) return board.remove();
    const [{ corner }, form] = [shapes.handlesOf(board.part, board.size)[board.handle] ?? {}, board.part.line ? "line" : "polygon"];
    if (corner === undefined || board.part[form].length <= this.#limits(form).least) return;
    board.handle = null;
    board.reshape((part) => part[form].splice(corner, 1));
  }
}
