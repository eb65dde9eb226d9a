/** What is chalked on the table while an order is considered: zones, reach, routes and the tip. */

import { svg } from "../art/svg.js";
import { byId, el, fill } from "../dom.js";
import { colourOf, token, trace } from "../figures.js";

/** @typedef {import("./camera.js").Point} Point */

const MOST_GHOSTS = 24; // beyond which plain discs stand in, so that a host is dragged smoothly
const UNDER_ADVICE = 90; // pixels of the table that a suggestion covers on a phone

export class Overlay {
  #zone = svg("g");
  #reach = svg("g");
  #spots = svg("g");
  #plan = svg("g");
  #advice = svg("g", { class: "advice" });
  #box = svg("g");
  #tip = byId("tip");

  /** @param {import("./pieces.js").Pieces} pieces @param {import("./camera.js").Camera} camera */
  constructor(pieces, camera) {
    this.pieces = pieces;
    this.camera = camera;
    pieces.under.append(this.#zone, this.#reach, this.#spots);
    pieces.over.append(this.#advice, this.#plan, this.#box);
  }

  /** Where the prompt lets models be put. @param {import("../types.js").Prompt | null} prompt */
  showPlaces(prompt) {
    const { scenario, depth, landmarks } = this.pieces;
    fill(this.#zone, prompt?.zone.length > 0 && svg("path", { class: "zone", d: trace(prompt.zone, depth, true), style: colourOf(scenario, prompt.side) }));
    landmarks.mark("open", prompt?.choices.map(({ objective }) => objective) ?? []);
    const spot = ({ spot: [x, y] }) => svg("circle", { class: "spot", r: prompt.focus.length ? 0.075 : 0.5, transform: this.pieces.at({ x, y }) });
    fill(this.#spots, prompt?.choices.filter((choice) => choice.spot).map(spot));
  }

  /** @param {import("../types.js").Reach | null} reach */
  showReach(reach) {
    const ground = (name, rings) => svg("path", { class: name, d: trace(rings, this.pieces.depth, true) });
    fill(this.#reach, reach && [ground("reach", reach.outline), ground("bowshot", reach.shooting_outline)]);
    this.pieces.mark("target", reach?.targets ?? []);
    this.pieces.landmarks.mark("target", reach?.objectives ?? []);
  }

  /** @param {import("../types.js").Preview | null} preview @param {import("../types.js").Gesture} [gesture] */
  showPlan(preview, gesture) {
    const legs = preview?.legs ?? [];
    const moves = this.#draw(this.#plan, legs, gesture);
    this.pieces.mark("leaving", moves.length > MOST_GHOSTS ? [] : moves.map(({ model }) => model));
    this.#tip.hidden = !preview;
    if (!preview) return;
    const odds = preview.odds && el("small", { class: "odds" }, preview.odds);
    fill(this.#tip, preview.summary, odds, preview.note && el("small", {}, preview.note)).classList.toggle("refused", !legs.length);
    this.#placeTip(gesture);
  }

  /** The moves of a suggestion, which stay while the player points elsewhere. */
  showAdvice(legs) {
    this.#draw(this.#advice, legs);
    if (legs.length) this.camera.reveal(legs.flatMap(({ path }) => path.flatMap(([x, y]) => [{ x, y }, { x, y: y - UNDER_ADVICE / this.camera.scale }])));
  }

  /** Returns the legs that are moves. */
  #draw(layer, legs, gesture) {
    const { scenario, depth } = this.pieces;
    const moves = legs.filter(({ verb }) => verb !== "shoot" && verb !== "face");
    const radiusOf = (model) => (this.pieces.shown.get(model) ?? scenario.cards[model]).radius;
    const ghost = ({ verb, model, path }) => {
      const [[x0, y0], [x, y]] = [path[0], path.at(-1)];
      const figure = this.pieces.shown.get(model)?.figure;
      if (verb === "haul") return svg("g", { class: "ghost haul" }, this.pieces.landmarks.drawWorkAt(Number(gesture.manner.split(":")[1]), { x, y }));
      const picture =
        moves.length > MOST_GHOSTS
          ? svg("circle", { class: "disc", r: radiusOf(model), style: colourOf(scenario, scenario.cards[model].side) })
          : token(scenario, model, verb === "trample" ? { ...figure, facing: [x - x0, y - y0] } : figure);
      return svg("g", { class: `ghost ${verb}`, transform: this.pieces.at({ x, y }) }, picture);
    };
    const swathe = ({ model, path }) => svg("path", { class: "swathe", d: trace([path], depth), "stroke-width": 2 * radiusOf(model) });
    const doomed = (victim) => svg("circle", { class: "doomed", r: victim.radius, transform: this.pieces.at(victim) });
    fill(
      layer,
      legs.filter(({ verb }) => verb === "trample").map(swathe),
      legs.map(({ verb, path }) => svg("path", { class: `route ${verb}`, d: trace([path], depth) })),
      moves.map(ghost),
      this.pieces.places(legs.flatMap(({ victims = [] }) => victims)).map(doomed),
    );
    return moves;
  }

  /** @param {Point | null} from @param {Point} [to] */
  showBox(from, to) {
    const corners = from && [[from.x, from.y], [to.x, from.y], [to.x, to.y], [from.x, to.y]];
    fill(this.#box, corners && svg("path", { class: "box", d: trace([corners], this.pieces.depth, true) }));
  }

  /** Above the pointer and clear of a finger; for a group, at the top, where it hides none of them. */
  #placeTip(gesture) {
    const { x, y } = this.camera.toStage(gesture);
    const { offsetWidth: width, offsetHeight: height } = this.#tip;
    const alone = gesture.models.length === 1;
    const middle = alone ? x : this.camera.box.width / 2;
    const left = Math.max(4, Math.min(middle - width / 2, this.camera.box.width - width - 4));
    const top = y < height + 52 ? y + 44 : alone ? y - height - 44 : 8;
    this.#tip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  }
}
