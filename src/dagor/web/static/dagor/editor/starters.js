/** Adding one of the server's ready-made parts to the draft. */

/** @typedef {import("./draft.js").Place} Place */

const DRAWN = "drawn";

function placeOf(part, place) {
  if (part === DRAWN) return place;
  const inner = typeof part === "object" && part ? Object.entries(part) : [];
  return inner.map(([key, each]) => placeOf(each, [...place, Array.isArray(part) ? Number(key) : key])).find(Boolean);
}

/**
 * For use inside `change`. Gives the place of the area, if one is given, or else of what was added first.
 * @param {import("./draft.js").Draft} draft
 * @returns {Place}
 */
export function applyStarter(draft, starter, area) {
  const { adds = [], sets = [] } = structuredClone(starter);
  const added = adds.filter(({ at, if_none }) => !(if_none && draft.get(at)?.length)).map(({ at, value }) => [draft.append(at, value), value]);
  for (const { at, value } of sets) draft.put(at, value);
  const all = [...added, ...sets.map(({ at, value }) => [at, value])];
  const drawn = area && all.map(([place, value]) => placeOf(value, place)).find(Boolean);
  if (drawn) draft.put(drawn, area);
  return drawn || all[0][0];
}
