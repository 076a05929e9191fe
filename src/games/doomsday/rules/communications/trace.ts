// 3.6.8, 12.1: the ground that a line runs over, costed for an imaginary unit in road column.
import type { Hex } from '../../../../hex/grid.js';
import type { SupplyNetwork } from '../../../../systems/supply/supply.js';
import type { State } from '../../state.js';
import { enemyOf, MP, type Side } from '../../terms.js';
import { theatreOf, waysNow } from '../../theatre.js';
import { unitMuster } from '../muster.js';
import { hqPresence, unitPresence } from '../zoc.js';
import { type Floor, floorTo } from './floors.js';
import { detour, type Ground, isHeld, isInZone, runsStraight, straightLine } from './search.js';

/** Each side's last ground, which stays the same object until a force moves or a road is lost. */
const GROUNDS: (Ground | undefined)[] = [undefined, undefined];

/** Steps cost sixths of a point, and a point more into an enemy zone (3.6.6). */
export function groundOf(state: State, side: Side): Ground {
  const { theatre, presence: friends } = unitMuster(state, side);
  const costs = waysNow(state).inColumn;
  const enemyUnits = unitPresence(state, enemyOf(side));
  const enemyHqs = hqPresence(state, enemyOf(side));
  const own = side === 'pact' ? 0 : 1;
  const last = GROUNDS[own];
  if (last?.friends === friends && last.enemyUnits === enemyUnits && last.enemyHqs === enemyHqs && last.costs === costs)
    return last;
  return (GROUNDS[own] = { board: theatre.board, costs, enemyUnits, enemyHqs, friends, toll: MP, searched: undefined });
}

function detourFrom(ground: Ground, floor: Floor, from: Hex, range: number): readonly Hex[] | undefined {
  const known = ground.searched?.get(from);
  if (known?.floor === floor && known.range === range) return known.line;
  const line = detour(ground, floor, [from], range);
  (ground.searched ??= new Map()).set(from, { floor, range, line });
  return line;
}

const mightReach = (ground: Ground, floor: Floor, from: Hex, points: number): boolean =>
  floor.cost(from) <= points * MP && !isHeld(ground, from);

/** Whether a line from a hex gets to an end of the floor for so many movement points or fewer. */
export const reaches = (ground: Ground, floor: Floor, from: Hex, points: number): boolean =>
  mightReach(ground, floor, from, points) &&
  (runsStraight(ground, floor, from, points * MP) || detourFrom(ground, floor, from, points * MP) !== undefined);

/** The hexes of any such line. */
export function lineWithin(ground: Ground, floor: Floor, from: Hex, points: number): readonly Hex[] | undefined {
  if (!mightReach(ground, floor, from, points)) return undefined;
  return runsStraight(ground, floor, from, points * MP)
    ? straightLine(ground.board, floor, from)
    : detourFrom(ground, floor, from, points * MP);
}

/** The hexes of the cheapest such line, for one that `reaches`. */
export const cheapestLine = (ground: Ground, floor: Floor, from: Hex, points: number): readonly Hex[] =>
  runsStraight(ground, floor, from, floor.cost(from))
    ? straightLine(ground.board, floor, from)
    : (detourFrom(ground, floor, from, points * MP) ?? []);

/** Whether a side can trace from one hex to another for so many movement points or fewer. */
export function isWithin(state: State, side: Side, from: string, to: string, points: number): boolean {
  const theatre = theatreOf(state);
  const { hex } = theatre.board;
  return reaches(groundOf(state, side), floorTo(theatre, hex(to), points * MP), hex(from), points);
}

/** The same lines as the supply system takes them, for a house rule to alter. */
export const rangeNetwork = (ground: Ground, sources: readonly Hex[], points: number): SupplyNetwork => ({
  isOpen: (hex) => !isHeld(ground, hex),
  step: (from, direction, to) =>
    (ground.costs[from * 6 + direction] || Infinity) + (isInZone(ground, to) ? ground.toll : 0),
  sources,
  range: points * MP,
});
