/**
 * Moving and reshaping whatever has a shape: a piece of terrain, an objective or an area. Each is a
 * part of the document, in inches with y running north, and is changed in place.
 */

import { svg } from "../art/svg.js";
import { trace } from "../figures.js";

/** @typedef {[number, number]} Spot */
/** @typedef {{at: Spot, move: (to: Spot) => void, corner?: number, adds?: boolean}} Handle */

const LEAST = 0.25;
const MARKER = 0.9;
const FORMS = ["rect", "circle", "polygon", "line", "at", "centre"];

const tidy = (inches) => Math.round(inches * 100) / 100;
const clamp = (value, least, most) => tidy(Math.min(Math.max(value, least), most));
const cornersOf = ([west, south, east, north]) => [[west, south], [east, south], [east, north], [west, north]];

/** A place on the board, to the nearest `step`. @returns {Spot} */
export function snapped({ x, y }, { width, depth }, step = LEAST) {
  return [clamp(Math.round(x / step) * step, 0, width), clamp(Math.round(y / step) * step, 0, depth)];
}

/** The key that holds its numbers, unless some are missing. */
function formOf(part) {
  return FORMS.find((key) => part?.[key]?.length && part[key].flat().every(Number.isFinite));
}

/** @returns {Spot[]} */
function spotsOf(part) {
  const form = formOf(part);
  if (form === "rect") return cornersOf(part.rect);
  if (form === "polygon" || form === "line") return part[form];
  return form ? [part[form].slice(0, 2)] : [];
}

/** @returns {[number, number, number, number] | null} */
export function boundsOf(part, spread = true) {
  const [spots, reach] = [spotsOf(part), spread ? (part?.circle?.[2] ?? (part?.centre && part.within) ?? 0) : 0];
  if (!spots.length) return null;
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  return [Math.min(...xs) - reach, Math.min(...ys) - reach, Math.max(...xs) + reach, Math.max(...ys) + reach];
}

/** The numbers for one of the `FORMS` that fill a box. */
export function fitted(form, [west, south, east, north]) {
  const middle = [(west + east) / 2, (south + north) / 2];
  const box = [west, south, Math.max(east, west + 1), Math.max(north, south + 1)];
  const numbers = {
    rect: box,
    circle: [...middle, Math.max(east - west, north - south, 2 * LEAST) / 2],
    polygon: cornersOf(box),
    line: [[west, middle[1]], [box[2], middle[1]]],
    at: middle,
    centre: middle,
  }[form];
  const onBoard = (each) => (Array.isArray(each) ? each.map(onBoard) : Math.max(0, tidy(each)));
  return numbers && onBoard(numbers);
}

/** An edge's own frame: how long it is, and its places as inches along it and in from it. */
function edgeOf({ edge, span }, { width, depth }) {
  const level = edge === "north" || edge === "south";
  const [length, across] = level ? [width, depth] : [depth, width];
  const flip = (inwards) => (edge === "north" || edge === "east" ? across - inwards : inwards);
  return {
    length,
    across,
    span: span?.every(Number.isFinite) ? span : [0, length],
    spot: (along, inwards) => (level ? [along, flip(inwards)] : [flip(inwards), along]),
    measure: ([x, y]) => (level ? [x, flip(y)] : [y, flip(x)]),
  };
}

/** Its outline, as an SVG element; null if it has none. */
export function outline(part, board, attributes = {}) {
  const [form, { depth }] = [formOf(part), board];
  if (part?.any) return svg("g", attributes, part.any.map((each) => outline(each, board)));
  if (part?.edge) {
    const [{ span, spot }, inwards] = [edgeOf(part, board), Math.max(part.within || 0, LEAST)];
    return svg("path", { ...attributes, d: trace([cornersOf([...spot(span[0], 0), ...spot(span[1], inwards)])], depth, true) });
  }
  if (!form) return null;
  if (form === "line") {
    const thick = { ...attributes, class: `${attributes.class} line`, style: `--thick: ${Number(part.width) || 0.5}px` };
    return svg("path", { ...thick, d: trace([part.line], depth) });
  }
  if (form === "rect" || form === "polygon") return svg("path", { ...attributes, d: trace([spotsOf(part)], depth, true) });
  const [x, y, radius = part.within || MARKER] = part[form];
  return svg("circle", { ...attributes, cx: x, cy: depth - y, r: Math.abs(radius) });
}

/** Never off the board, unless it was already. */
export function shift(part, east, north, board) {
  for (const each of part.any ?? []) shift(each, east, north, board);
  if (part.edge) {
    const edge = edgeOf(part, board);
    const [[along, inwards], [start, end]] = [edge.measure([east, north]), edge.span];
    const slide = clamp(along, -start, edge.length - end);
    if (part.span) part.span = [tidy(start + slide), tidy(end + slide)];
    part.within = clamp((part.within || 0) + inwards - edge.measure([0, 0])[1], 0, edge.across);
  }
  const [form, box] = [formOf(part), boundsOf(part, false)];
  if (!form) return;
  const steps = [clamp(east, -box[0], Math.max(board.width - box[2], 0)), clamp(north, -box[1], Math.max(board.depth - box[3], 0))];
  const moved = (numbers) => numbers.map((each, at) => (form === "circle" && at === 2 ? each : tidy(each + steps[at % 2])));
  part[form] = form === "polygon" || form === "line" ? part[form].map(moved) : moved(part[form]);
}

function bend(part, board, place) {
  const form = formOf(part);
  const spots = spotsOf(part).map(place).map(([x, y]) => snapped({ x, y }, board, 0.01));
  if (form === "rect") delete part.rect;
  part[form === "line" ? form : "polygon"] = spots;
}

/** Wider and deeper by so much, from its south-west corner. */
export function stretch(part, east, north, board) {
  const [form, box] = [formOf(part), boundsOf(part)];
  if (form === "circle") part.circle[2] = Math.max(LEAST, tidy(part.circle[2] + (east + north) / 2));
  else if (form === "centre" || part.edge || part.near) part.within = Math.max(0, tidy((part.within || 0) + east + north));
  else if (form === "rect") part.rect = [box[0], box[1], clamp(box[2] + east, box[0] + LEAST, board.width), clamp(box[3] + north, box[1] + LEAST, board.depth)];
  else if (form === "polygon" || form === "line") {
    const grown = (at, least, most, more) => (most > least ? least + ((at - least) * Math.max(most - least + more, LEAST)) / (most - least) : at);
    bend(part, board, ([x, y]) => [grown(x, box[0], box[2], east), grown(y, box[1], box[3], north)]);
  }
}

/** Only terrain can be turned, and a box that is turned becomes an outline. */
export const canTurn = (part) => "kind" in part && ["rect", "polygon", "line"].includes(formOf(part));

export function turn(part, degrees, board) {
  const spots = spotsOf(part);
  const [cx, cy] = [0, 1].map((axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  bend(part, board, ([x, y]) => [cx + (x - cx) * cos + (y - cy) * sin, cy - (x - cx) * sin + (y - cy) * cos]);
}

/** The points by which it can be reshaped. One that `adds` makes a new corner. @returns {Handle[]} */
export function handlesOf(part, board) {
  const form = formOf(part);
  if (part.any) return part.any.flatMap((each) => handlesOf(each, board));
  if (part.edge) return edgeHandles(part, board);
  if (form === "rect") {
    return cornersOf(part.rect).map((at, corner, corners) => {
      const [x, y] = corners[(corner + 2) % 4];
      return { at, move: ([toX, toY]) => (part.rect = [Math.min(x, toX), Math.min(y, toY), Math.max(x, toX), Math.max(y, toY)]) };
    });
  }
  if (form === "circle" || form === "centre") {
    const [x, y, radius = part.within || 0] = part[form];
    const reach = ([toX, toY]) => Math.round(Math.hypot(toX - x, toY - y) / LEAST) * LEAST;
    const move = (to) => (form === "circle" ? (part.circle[2] = Math.max(reach(to), LEAST)) : (part.within = reach(to)));
    return [{ at: [x + radius > board.width ? x - radius : x + radius, y], move }];
  }
  if (form !== "polygon" && form !== "line") return [];
  const spots = part[form];
  const corners = spots.map((at, corner) => ({ at, corner, move: (to) => (spots[corner] = to) }));
  const middles = spots.slice(0, form === "line" ? -1 : undefined).map(([x, y], corner) => {
    const [nextX, nextY] = spots[(corner + 1) % spots.length];
    return { at: [(x + nextX) / 2, (y + nextY) / 2], adds: true, move: (to) => spots.splice(corner + 1, 0, to) };
  });
  return [...corners, ...middles];
}

function edgeHandles(part, board) {
  const { span, spot, measure } = edgeOf(part, board);
  const depth = { at: spot((span[0] + span[1]) / 2, part.within || 0), move: (to) => (part.within = tidy(measure(to)[1])) };
  const ends = [0, 1].map((end) => ({ at: spot(span[end], 0), move: (to) => (part.span = [span[1 - end], measure(to)[0]].sort((a, b) => a - b)) }));
  return [depth, ...ends];
}
