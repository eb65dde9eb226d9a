/** What the scenario puts on the table: objectives, fires, ways on and off, and ground to hold. */

import { drawFire, drawObjective } from "../art/objective.js";
import { drawWork, drawWounds } from "../art/siege.js";
import { svg } from "../art/svg.js";
import { fill } from "../dom.js";
import { colourOf, trace } from "../figures.js";

/** @typedef {import("../types.js").State} State */

const LABEL_INSET = 1.1; // inches from the board's edge
const LETTER = 0.5; // inches, about the width of one in a label
const SIDESTEPS = [0, 1.3, -1.3, 2.6, -2.6, 4, -4]; // inches by which a label may stand off the middle
const GRIP = 0.15; // inches by which a press may miss a piece of siege equipment
const MOST_PARTS = 6; // of one ground, by which its label is tried
const WIDEST_STRIP = 4; // inches, beyond which a way on or off is tinted lightly, so that its terrain shows

/** West, east, south and north. @param {number[][]} ring */
function bounds(ring) {
  const [xs, ys] = [0, 1].map((axis) => ring.map((spot) => spot[axis]));
  return [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
}

/** How wide some ground is on average: twice its area over its perimeter. @param {number[][][]} rings */
function breadth(rings) {
  let [area, perimeter] = [0, 0];
  for (const ring of rings) {
    ring.forEach(([x, y], place) => {
      const [nextX, nextY] = ring[(place + 1) % ring.length];
      area += x * nextY - nextX * y;
      perimeter += Math.hypot(nextX - x, nextY - y);
    });
  }
  return Math.abs(area) / perimeter;
}

export class Landmarks {
  root = svg("g");
  /** The names of the grounds, which lie above the tokens. */
  labels = svg("g");
  #drawn = "";
  /** @type {State["works"]} */
  #works = [];

  /** @param {import("../types.js").Scenario} scenario */
  constructor(scenario) {
    this.scenario = scenario;
    this.depth = scenario.board.depth;
  }

  /** @param {State} state */
  show({ grounds, destroyed, chosen, burning, consumed, flames, markers, models, works = [] }) {
    this.#works = works;
    const obstacles = [...models];
    fill(this.labels, grounds.map((ground) => ground.label && this.#label(ground, obstacles)));
    const lights = models.filter(({ aura }) => aura).map(({ x, y, radius, aura }) => ({ cx: x, cy: this.depth - y, r: radius + aura }));
    const look = JSON.stringify([grounds, destroyed, chosen, burning, consumed, flames, markers, lights, works]);
    if (look === this.#drawn) return;
    this.#drawn = look;
    const objective = ({ name, kind, x, y, radius, outline }, place) =>
      svg(
        "g",
        { class: `objective ${kind}${chosen.includes(place) ? " chosen" : ""}`, "data-objective": place, role: "img", "aria-label": name },
        kind === "building" && svg("path", { class: "walls", d: trace([outline], this.depth, true) }),
        svg(
          "g",
          { transform: `translate(${x} ${this.depth - y})` },
          kind !== "building" && drawObjective({ radius, solid: kind === "store", destroyed: destroyed.includes(place) }),
          burning.includes(place) && drawFire({ radius: radius * 0.8, consumed: consumed.includes(place) }),
          flames[place] > 0 && !destroyed.includes(place) && svg("text", { class: "flames", transform: "scale(0.05)" }, String(flames[place])),
        ),
      );
    fill(
      this.root,
      grounds.map((ground) => this.#ground(ground)),
      lights.map((light) => svg("circle", { class: "light", ...light })),
      this.scenario.objectives.map(objective),
      works.map((work) => this.#work(work)),
      markers.map(([x, y], place) =>
        svg("g", { class: "marker", role: "img", "aria-label": `Marker ${place + 1}`, transform: `translate(${x} ${this.depth - y})` }, drawObjective({ solid: false })),
      ),
    );
  }

  /** @param {State["works"][number]} work */
  #work(work) {
    const { id, kind, name, defence, wounds, whole } = work;
    const told = !wounds ? `${name}, destroyed` : defence ? `${name}: Defence ${defence}, ${wounds} of ${whole} Wounds` : name;
    return svg(
      "g",
      { class: `work ${kind}`, "data-work": id, role: "img", "aria-label": told, transform: this.#lie(work) },
      drawWork(work),
      wounds > 0 && (kind === "gate" || wounds < whole) && drawWounds(work),
    );
  }

  #lie({ x, y, way }) {
    return `translate(${x} ${this.depth - y}) rotate(${(Math.atan2(...way) * 180) / Math.PI})`;
  }

  /** A piece of siege equipment as it would be at a point. @param {number} id @param {import("./camera.js").Point} point */
  drawWorkAt(id, point) {
    const work = this.#works.find((each) => each.id === id);
    return svg("g", { transform: this.#lie({ ...work, ...point }) }, drawWork(work));
  }

  /** The id of the siege equipment at a point, if there is any. @param {import("./camera.js").Point} point */
  workAt(point) {
    const covers = ({ x, y, way: [east, north], length, width }) => {
      const [dx, dy] = [point.x - x, point.y - y];
      return Math.abs(dx * east + dy * north) <= length / 2 + GRIP && Math.abs(dx * north - dy * east) <= width / 2 + GRIP;
    };
    return this.#works.findLast(covers)?.id;
  }

  /** Give a class to these objectives and to no others. @param {string} name @param {number[]} places */
  mark(name, places) {
    for (const node of this.root.querySelectorAll(".objective")) node.classList.toggle(name, places.includes(Number(node.dataset.objective)));
  }

  /** The place in the scenario's list of the objective at a point, or -1. @param {import("./camera.js").Point} point */
  at(point) {
    const gaps = this.scenario.objectives.map(({ x, y, radius }) => Math.hypot(x - point.x, y - point.y) / radius);
    return Math.min(...gaps) <= 1 ? gaps.indexOf(Math.min(...gaps)) : -1;
  }

  /** @param {import("../types.js").Ground} ground */
  #ground({ kind, side, rings }) {
    return svg(
      "g",
      { class: `ground ${kind}${breadth(rings) > WIDEST_STRIP ? " broad" : ""}`, style: colourOf(this.scenario, side) },
      svg("path", { d: trace(rings, this.depth, true) }),
    );
  }

  /**
   * The name of some ground, by whichever part of it hides least.
   * @param {import("../types.js").Ground} ground
   * @param {{x: number, y: number, radius: number}[]} obstacles The label adds itself to them.
   */
  #label({ kind, label, side, rings }, obstacles) {
    const name = this.scenario.sides[side]?.name;
    const words = !name || label.includes(name) ? label : `${label} (${name})`;
    const half = (words.length * LETTER) / 2;
    const parts = [rings[rings.length >> 1], ...rings.slice(0, MOST_PARTS)];
    const shares = [kind === "exit" ? 0.5 : 0.3, 0.7, 0.15, 0.85];
    const places = SIDESTEPS.flatMap((aside) => parts.flatMap((ring) => shares.map((share) => this.#beside(ring, share, aside, half))));
    const hidden = ({ x, y, upright }) =>
      obstacles.filter((other) => Math.abs(other.x - x) < other.radius + (upright ? LETTER : half) && Math.abs(other.y - y) < other.radius + (upright ? half : LETTER)).length;
    const costs = places.map(hidden);
    const { x, y, upright } = places[costs.indexOf(Math.min(...costs))];
    obstacles.push(...[-0.8, -0.4, 0, 0.4, 0.8].map((part) => ({ x: x + (upright ? 0 : part * half), y: y + (upright ? part * half : 0), radius: LETTER })));
    return svg("text", { class: "ground-label", transform: `translate(${x} ${this.depth - y}) rotate(${upright ? -90 : 0}) scale(0.05)` }, words);
  }

  /** A place inside the board, `share` of the way along a ring and `aside` inches off it, for words twice `half` long. */
  #beside(ring, share, aside, half) {
    const { width } = this.scenario.board;
    const [west, east, south, top] = bounds(ring);
    // A strip round the whole board is named on its south side.
    const north = east - west > 0.9 * width && top - south > 0.9 * this.depth ? south : top;
    const upright = north - south > east - west;
    const inside = (value, most, lengthwise) => {
      const inset = Math.min(lengthwise ? half : LABEL_INSET, most / 2);
      return Math.min(Math.max(value, inset), most - inset);
    };
    const x = inside(upright ? (west + east) / 2 + aside : west + (east - west) * share, width, !upright);
    // Counted from the north, since the view's buttons lie over the south-east.
    const y = inside(upright ? north - (north - south) * share : (south + north) / 2 + aside, this.depth, upright);
    return { x, y, upright };
  }
}
