// A sketch's terrain, for positions that are generated a hex at a time or varied from another.

/** `{ D4: 'woods', D5: 'woods' }` becomes `{ woods: ['D4', 'D5'] }`. */
export function byTerrain(byHex) {
  const lists = {};
  for (const [hex, terrain] of Object.entries(byHex)) (lists[terrain] ??= []).push(hex);
  return lists;
}

const pairsOf = (lists = {}) =>
  Object.entries(lists).flatMap(([terrain, lines]) =>
    [lines].flat().flatMap((line) => line.split(' ').map((hex) => [hex, terrain])),
  );

/** The terrain of `base`, but for the hexes that `changes` names. Each has one terrain to a hex, and no rectangles. */
export const repainted = (base, changes) => byTerrain(Object.fromEntries([...pairsOf(base), ...pairsOf(changes)]));
