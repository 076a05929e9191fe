// Section 7: where each side's zones of control lie. Movement, lines and retreats say what they do.
import { houseKey } from '../../../core/house.js';
import { inOrderOf } from '../../../core/lists.js';
import { latest } from '../../../core/memo.js';
import type { Hex } from '../../../hex/grid.js';
import { type Direction, DIRECTIONS, opposite } from '../../../hex/layout.js';
import type { ZocPolicy } from '../../../systems/zoc/zoc.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import { AXIS_TURN, enemyOf, type Side } from '../terms.js';
import { boardOf, type Ground, hexside, type Theatre, theatreOf, WATER } from '../theatre.js';
import { swap } from '../types.js';
import { isInFinnishLimit } from './allies.js';
import { isAbout, isFinnish, isUntried, musterOf, occupies, stackIn, unitsOf } from './units.js';
import { groundOf } from './weather.js';

type Policy = ZocPolicy<Unit, RuleId>;

const NOBODY: readonly Unit[] = [];

const policyFor = latest((theatre: Theatre, ground: Ground, isSurprise: boolean, finnsFree: boolean): Policy => ({
  board: theatre.board,
  rule: '7.0',
  projects(unit, from, direction, to) {
    if (isUntried(unit)) return false; // 11.2.1
    if (hexside(ground, from, direction) & WATER) return false; // 7.1.3
    if (unit.side === 'axis') return finnsFree || !isFinnish(unit) || isInFinnishLimit(theatre, to); // 16.5.1
    return !isSurprise || (theatre.depth(from) === 0) === (theatre.depth(to) === 0); // 2.4.1
  },
}));

export const bookZoc = (state: State): Policy =>
  policyFor(theatreOf(state), groundOf(state), state.turn === 1 && AXIS_TURN.includes(state.phase), state.finnsFree);

const policiesOf = latest((state: State): Record<Side, Policy> => {
  const book = bookZoc(state);
  return { axis: swap(state, 'zoc', book, 'axis'), soviet: swap(state, 'zoc', book, 'soviet') };
});

export const zocPolicy = (state: State, side: Side): Policy =>
  !houseKey(state) ? bookZoc(state) : policiesOf(state)[side];

/** A set of hexes. */
export type Area = (hex: Hex) => boolean;

/** Whether a hex is in a side's zones. */
export const isInZoneOf = (state: State, side: Side, hex: Hex): boolean =>
  isAbout(state, side, hex) && covers(state, side, hex);

function covers(state: State, side: Side, hex: Hex): boolean {
  const { projects } = zocPolicy(state, side);
  return musterOf(state, side).covers(projects, hex);
}

/** Those of a side's units around a hex that pass a test, which is given each one's way to the hex. */
export function beside(
  state: State,
  side: Side,
  hex: Hex,
  test: (unit: Unit, from: Hex, direction: Direction, to: Hex) => boolean,
): readonly Unit[] {
  if (!isAbout(state, side, hex)) return NOBODY;
  const found: Unit[] = [];
  const { neighbour } = boardOf(state);
  for (const way of DIRECTIONS) {
    const from = neighbour(hex, way);
    if (!occupies(state, side, from)) continue;
    for (const unit of stackIn(state, side, from)) if (test(unit, from, opposite(way), hex)) found.push(unit);
  }
  return found.length > 1 ? inOrderOf(unitsOf(state, side), found) : found;
}

/** The units whose zones cover a hex. */
export const exerting = (state: State, side: Side, hex: Hex): readonly Unit[] =>
  isAbout(state, side, hex) ? beside(state, side, hex, zocPolicy(state, side).projects) : NOBODY;

/** Whether a hex is open to a side's lines, trains, command and retreats: no enemy, and no enemy zone without a friend (7.1.5). */
export function isOpenTo(state: State, side: Side, hex: Hex): boolean {
  const enemy = enemyOf(side);
  if (!isAbout(state, enemy, hex)) return true;
  return !occupies(state, enemy, hex) && (occupies(state, side, hex) || !covers(state, enemy, hex));
}
