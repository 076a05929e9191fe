// Where on the map the player should be looking.
import type { Knowledge } from './knowledge.js';

/** The hexes of the open decision; failing those, where counters have just arrived; failing those, where there is something to do. */
export function focusOf(known: Knowledge, before: Knowledge | undefined): string[] {
  const [open] = known.setting.game.pending(known.state);
  const decision = known.decision ?? open;
  const asked = decision ? known.hexesOf(decision) : [];
  if (asked.length > 0) return asked;
  const moved = known.scene.counters
    .filter(({ id, hex }) => before && before.placeOf(id) !== hex)
    .map(({ hex }) => hex);
  if (moved.length > 0 && before?.side === known.side) return moved;
  return known.listed.flatMap(({ concern }) => known.hexesOf(concern));
}

/** The counter that is nearest to the middle of them all. */
export function heartOf({ scene, setting }: Knowledge): string[] {
  const placed = scene.counters.flatMap(({ hex }) => setting.hexOf(hex) ?? []);
  const mean = (of: 'column' | 'row'): number => placed.reduce((sum, each) => sum + each[of], 0) / placed.length;
  const [column, row] = [mean('column'), mean('row')];
  const away = (each: (typeof placed)[number]): number => Math.hypot(each.column - column, each.row - row);
  return placed
    .sort((one, other) => away(one) - away(other))
    .slice(0, 1)
    .map(({ hex }) => hex);
}
