/** The board as the editor shows it: what is on it, which of that is selected, and changing that. */

import { drawBoard } from "../art/board.js";
import { drawObjective } from "../art/objective.js";
import { svg } from "../art/svg.js";
import { sideColour } from "../art/token.js";
import { byId, fill } from "../dom.js";
import { trace } from "../figures.js";
import { Camera } from "../table/camera.js";
import { isIn, keyOf } from "./draft.js";
import * as shapes from "./shapes.js";

/** @typedef {import("./draft.js").Place} Place */
/** @typedef {{place: Place, form: string, label: string, heading: string, zone?: any}} Thing */

const TERRAIN = ["board", "terrain"];
const NOBODYS = "#ffd75e";
const LINE = 18; // pixels

/** It sends `select` when the player picks something, or nothing. */
export class Board extends EventTarget {
  /** @type {Place | null} */
  selected = null;
  /** Which of the selected thing's handles the arrow keys move. @type {number | null} */
  handle = null;
  #painted = "";

  /** @param {import("./draft.js").Draft} draft @param {import("./forms.js").Forms} forms */
  constructor(draft, forms) {
    super();
    Object.assign(this, { draft, forms, stage: byId("stage") });
    this.camera = new Camera(this.stage, byId("world"), this.size.width, this.size.depth);
    let width = 0;
    new ResizeObserver(() => {
      if (width !== this.stage.clientWidth) this.showWhole();
      width = this.stage.clientWidth;
    }).observe(this.stage);
  }

  get size() {
    return this.draft.reading.board;
  }

  get part() {
    return this.selected && this.draft.get(this.selected);
  }

  showWhole() {
    if (this.stage.clientWidth) this.camera.frame([{ x: 0, y: 0 }, { x: this.size.width, y: this.size.depth }], 0.8, Infinity);
  }

  /** From the bottom of the picture to the top. @returns {Thing[]} */
  get things() {
    const { draft } = this;
    const kinds = new Map(this.forms.choices("terrain").map(({ value, label }) => [value, label]));
    const zones = draft.reading.zones.filter(({ places }) => draft.get(places[0]));
    return [
      ...zones.map((zone) => ({ place: zone.places[0], form: "AreaSpec", label: zone.label, heading: "Zones", zone })),
      ...(draft.get(TERRAIN) ?? []).map(({ kind }, at) => ({ place: [...TERRAIN, at], form: "PieceSpec", label: `${kinds.get(kind) ?? kind} (piece ${at + 1})`, heading: "Terrain" })),
      ...(draft.get(["objectives"]) ?? []).map(({ name }, at) => ({ place: ["objectives", at], form: "ObjectiveSpec", label: String(name || "Objective"), heading: "Objectives" })),
    ];
  }

  /** The thing that is selected, or that the selected area is a part of. */
  get thing() {
    return this.part ? this.things.find(({ place, zone }) => (zone?.places ?? [place]).some((each) => isIn(this.selected, each))) : undefined;
  }

  /** @param {Place | null} place */
  select(place, quietly = false) {
    [this.selected, this.handle] = [place, null];
    this.drawSelection();
    if (!quietly) this.dispatchEvent(new Event("select"));
  }

  /** For use inside `change`: the other mentions of the same ground become what the one at `place` is. */
  keepAlike(place) {
    const { places = [] } = this.draft.reading.zones.find((zone) => zone.places.some((each) => isIn(place, each))) ?? {};
    const area = places.length > 1 && this.draft.get(places.find((each) => isIn(place, each)));
    for (const each of area ? places : []) if (this.draft.get(each)) this.draft.put(each, structuredClone(area));
  }

  /** Change the selected thing. @param {(part: any) => void} work */
  reshape(work, run) {
    this.draft.change(() => {
      work(this.part);
      this.keepAlike(this.selected);
    }, { run: run && `${run} ${keyOf(this.selected)}` });
  }

  /** Whether the list at a place has room, which the player is told if not. */
  hasRoom(place) {
    const { most } = this.forms.fieldOf(place.length > 1 ? "BoardSpec" : "ScenarioSpec", place.at(-1)).shape;
    const room = (this.draft.get(place)?.length ?? 0) < most;
    if (!room) fill(byId("hint"), `There are ${most} of those already, which is the limit.`);
    return room;
  }

  /** Select what some work adds. @param {() => Place} work */
  add(work) {
    this.draft.change(() => ([this.selected, this.handle] = [work(), null]));
    this.select(this.selected);
  }

  duplicate() {
    const [copy, list] = [structuredClone(this.part), this.selected.slice(0, -1)];
    if (!this.thing || this.thing.zone || !this.hasRoom(list)) return;
    shapes.shift(copy, 2, -2, this.size);
    this.add(() => this.draft.append(list, copy));
  }

  /** A zone takes with it the rule or the step that it is for. */
  remove() {
    const { place, zone } = this.thing ?? {};
    if (!place) return;
    const owners = [...new Map((zone?.owners ?? [place]).map((each) => [keyOf(each), each])).values()];
    this.select(null);
    this.draft.change(() => {
      for (const owner of owners.reverse()) {
        const special = owner[0] === "special_rules" && owner[2] === "rules" && this.draft.get(owner.slice(0, 2));
        this.draft.put(special && special.rules.length === 1 && !special.twist ? owner.slice(0, 2) : owner, undefined);
      }
    });
  }

  /** The things under a pointer, the uppermost first. */
  under({ clientX, clientY }) {
    const keys = document.elementsFromPoint(clientX, clientY).map((each) => each.closest("[data-thing]")?.dataset.thing);
    const things = new Map(this.things.map((thing) => [keyOf(thing.place), thing]));
    return [...new Set(keys)].map((key) => things.get(key)).filter(Boolean);
  }

  draw() {
    const { width, depth } = this.size;
    const scenery = JSON.stringify(this.size);
    if (scenery !== this.#painted) {
      for (const picture of byId("world").children) picture.setAttribute("viewBox", `0 0 ${width} ${depth}`);
      fill(byId("scenery"), drawBoard(this.size));
      if (width !== this.camera.width || depth !== this.camera.depth) {
        this.camera.resize(width, depth);
        this.showWhole();
      }
      this.#painted = scenery;
    }
    const [things, stacks] = [this.things, []];
    fill(byId("things"), things.map((thing) => this.#picture(thing)), things.map((thing) => this.#caption(thing, stacks)));
    this.drawSelection();
  }

  #picture({ place, zone, form }) {
    const { draft, size } = this;
    const [part, faulty] = [draft.get(place), draft.reading.faults.some(({ at }) => isIn(at, place))];
    const marks = { "data-thing": keyOf(place), class: `${zone ? "zone" : "piece"}${faulty ? " faulty" : ""}` };
    if (zone) {
      const side = draft.reading.sides[zone.side];
      const style = `--side: ${side ? sideColour(zone.side, side.alignment) : NOBODYS}`;
      return zone.rings.length ? svg("path", { ...marks, style, d: trace(zone.rings, size.depth, true) }) : shapes.outline(part, size, { ...marks, style });
    }
    const shape = shapes.outline(part, size, marks);
    if (form !== "ObjectiveSpec" || !shape) return shape;
    return [svg("g", { transform: `translate(${part.at[0]} ${size.depth - part.at[1]})` }, drawObjective({ solid: part.solid ?? true })), shape];
  }

  /** Zones' captions that would collide share one of the `stacks`, a line each. */
  #caption({ place, zone, label, form }, stacks) {
    const box = zone ? zone.rings[0] && shapes.boundsOf({ polygon: zone.rings[0] }) : form === "ObjectiveSpec" && shapes.boundsOf(this.draft.get(place));
    if (!box) return null;
    const { width, depth } = this.size;
    const x = (box[0] + box[2]) / 2;
    const y = Math.min(Math.max(zone ? box[3] - Math.min((box[3] - box[1]) / 2, depth / 24) : box[1] - depth / 30, depth / 50), depth * 0.97);
    const anchor = x < width / 6 ? "start" : x > (5 * width) / 6 ? "end" : "middle";
    const stack = (zone && stacks.find((each) => Math.abs(each.x - x) < width / 4 && Math.abs(each.y - y) < depth / 20)) || { x, y, lines: 0 };
    if (zone && !stack.lines) stacks.push(stack);
    const at = `translate(${{ start: Math.max(box[0], 0) + 0.3, end: box[2] - 0.3, middle: x }[anchor]} ${depth - stack.y})`;
    const down = (stack.y > depth / 2 ? LINE : -LINE) * stack.lines++;
    return svg("g", { transform: at }, svg("text", { class: "caption", "text-anchor": anchor, y: down }, label));
  }

  /** With its handles; or else a `ghost` of what is being dragged or drawn. */
  drawSelection(ghost) {
    const [part, { size }] = [ghost ?? this.part, this];
    const handle = ({ at: [x, y], adds }, number) => {
      const kind = `handle${adds ? " adds" : ""}${number === this.handle && !ghost ? " current" : ""}`;
      return svg("g", { class: kind, "data-handle": number, transform: `translate(${x} ${size.depth - y})` }, svg("circle", { class: "reach" }), svg("circle"));
    };
    const handles = part ? shapes.handlesOf(part, size).map(handle) : [];
    fill(byId("selection"), part && shapes.outline(part, size, { class: "chosen" }), handles.reverse());
  }
}
