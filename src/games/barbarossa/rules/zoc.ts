// Section 7: where each side's zones of control lie. Movement, lines and retreats say what they do.
import { houseKey } from '../../../core/house.js';
import { latest, memo } from '../../../core/memo.js';
import { column } from '../../../core/carried.js';
import type { Board } from '../../../hex/board.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { type Direction, DIRECTIONS, opposite } from '../../../hex/layout.js';
import { inOrderOf, Zones } from '../../../systems/muster.js';
import { controllers, type ZocPolicy } from '../../../systems/zoc/zoc.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import { AXIS_TURN, enemyOf, type Side } from '../terms.js';
import { boardOf, type Ground, type Theatre, theatreOf, WATER } from '../theatre.js';
import { swap } from '../types.js';
import { isInFinnishLimit } from './allies.js';
import { isFinnish, isUntried, musterOf, unitsOf } from './units.js';
import { groundOf } from './weather.js';

type Policy = ZocPolicy<Unit, RuleId>;

const policyFor = latest((ground: Ground, theatre: Theatre, isSurprise: boolean, finnsFree: boolean): Policy => ({
  board: theatre.board,
  rule: '7.0',
  projects(unit, from, direction, to) {
    if (isUntried(unit)) return false; // 11.2.1
    if (ground.hexside(from, direction) & WATER) return false; // 7.1.3
    if (unit.side === 'axis') return finnsFree || !isFinnish(unit) || isInFinnishLimit(theatre, to); // 16.5.1
    return !isSurprise || (theatre.depth(from) === 0) === (theatre.depth(to) === 0); // 2.4.1
  },
}));

export const bookZoc = (state: State): Policy =>
  policyFor(groundOf(state), theatreOf(state), state.turn === 1 && AXIS_TURN.includes(state.phase), state.finnsFree);

/** Kept for each state, since the masks are cached by their policy's identity. */
const swapped = memo((state: State): Record<Side, Policy> => ({
  axis: swap(state, 'zoc', bookZoc(state), 'axis'),
  soviet: swap(state, 'zoc', bookZoc(state), 'soviet'),
}));

export const zocPolicy = (state: State, side: Side): Policy =>
  houseKey(state) ? swapped(state)[side] : bookZoc(state);

/** A set of hexes. */
export type Area = (hex: Hex) => boolean;

const ZONES = { axis: new Zones<Unit>(), soviet: new Zones<Unit>() };

const zonesOf = (side: Side): Zones<Unit> => (side === 'axis' ? ZONES.axis : ZONES.soviet);

/** The hexes in a side's zones. */
export function zoneOf(state: State, side: Side): Area {
  const [zones, units, policy] = [zonesOf(side), unitsOf(state, side), zocPolicy(state, side)];
  return (hex) => zones.cover(units, policy, hex);
}

/** The hexes that hold a side's units. */
export function hexesOf(state: State, side: Side): Area {
  const [muster, units] = [musterOf(state, side), unitsOf(state, side)];
  return (hex) => muster.height(units, hex) > 0;
}

const placesOfUnits = column(({ hex }: Unit, board: Board) => board.hex(hex));

/** The hex of each of a side's units, in their order. */
export const placesOf = (state: State, side: Side): readonly Hex[] =>
  placesOfUnits(unitsOf(state, side), boardOf(state));

/** A side's units in the hexes around one. */
export function beside(state: State, side: Side, hex: Hex): readonly Unit[] {
  const [board, muster, units] = [boardOf(state), musterOf(state, side), unitsOf(state, side)];
  const found: Unit[] = [];
  for (const way of DIRECTIONS) {
    const next = board.neighbour(hex, way);
    if (next !== NOWHERE && muster.height(units, next) > 0) found.push(...muster.stack(units, next));
  }
  return found.length > 1 ? inOrderOf(units, found) : found;
}

export function exerting(state: State, side: Side, label: string): Unit[] {
  const hex = boardOf(state).hex(label);
  return zoneOf(state, side)(hex) ? controllers(zocPolicy(state, side), beside(state, side, hex), label) : [];
}

/** The hexes in the zones of these Soviet units. */
export function sovietZoneOf(state: State, ids: readonly string[]): Area {
  if (ids.length === 0) return () => false;
  const [isInAny, board, muster] = [zoneOf(state, 'soviet'), boardOf(state), musterOf(state, 'soviet')];
  const { projects } = zocPolicy(state, 'soviet');
  const reaches = (hex: Hex, way: Direction): boolean => {
    const from = board.neighbour(hex, way);
    return muster
      .stack(state.units.soviet, from)
      .some((unit) => ids.includes(unit.id) && projects(unit, from, opposite(way), hex));
  };
  return (hex) => isInAny(hex) && DIRECTIONS.some((way) => reaches(hex, way));
}

/** The hexes open to a side's lines, trains, command and retreats: no enemy, and no enemy zone without a friend (7.1.5). */
export function openTo(state: State, side: Side): Area {
  const enemy = enemyOf(side);
  const [ours, theirs] = [unitsOf(state, side), unitsOf(state, enemy)];
  const [friends, enemies] = [musterOf(state, side), musterOf(state, enemy)];
  const [zones, policy] = [zonesOf(enemy), zocPolicy(state, enemy)];
  return (hex) =>
    enemies.height(theirs, hex) === 0 && (!zones.cover(theirs, policy, hex) || friends.height(ours, hex) > 0);
}
