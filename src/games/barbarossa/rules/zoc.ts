// Section 7: where each side's zones of control lie. Movement, lines and retreats say what they do.
import { houseKey } from '../../../core/house.js';
import { memo, memoWith } from '../../../core/memo.js';
import type { Hex } from '../../../hex/grid.js';
import { controllers, zoneMask, type ZocPolicy } from '../../../systems/zoc/zoc.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import { AXIS_TURN, enemyOf, type Side } from '../terms.js';
import { type Ground, type Theatre, theatreOf, WATER } from '../theatre.js';
import { swap } from '../types.js';
import { isInFinnishLimit } from './allies.js';
import { isFinnish, isUntried } from './units.js';
import { groundOf } from './weather.js';

type Policy = ZocPolicy<Unit, RuleId>;

const policyFor = memoWith((ground: Ground, theatre: Theatre, isSurprise: boolean, finnsFree: boolean): Policy => ({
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

const zoneOfUnits = memoWith((units: readonly Unit[], policy: Policy) => zoneMask(policy, units));

const hexesOfUnits = memoWith((units: readonly Unit[], { board }: Theatre) => {
  const occupied = new Uint8Array(board.size);
  for (const { hex } of units) occupied[board.hex(hex)] = 1;
  return occupied;
});

/** 1 at each hex in a side's zones. */
export const zoneOf = (state: State, side: Side): Uint8Array => zoneOfUnits(state.units[side], zocPolicy(state, side));

/** 1 at each hex that holds a side's unit. */
export const hexesOf = (state: State, side: Side): Uint8Array => hexesOfUnits(state.units[side], theatreOf(state));

export const exerting = (state: State, side: Side, hex: string): Unit[] =>
  controllers(zocPolicy(state, side), state.units[side], hex);

const zoneOfSome = memoWith((ids: readonly string[], units: readonly Unit[], policy: Policy) =>
  zoneMask(
    policy,
    units.filter(({ id }) => ids.includes(id)),
  ),
);

/** 1 at each hex in the zones of these Soviet units. */
export const sovietZoneOf = (state: State, ids: readonly string[]): Uint8Array =>
  zoneOfSome(ids, state.units.soviet, zocPolicy(state, 'soviet'));

/** The hexes open to a side's lines, trains, command and retreats: no enemy, and no enemy zone without a friend (7.1.5). */
export function openTo(state: State, side: Side): (hex: Hex) => boolean {
  const enemies = hexesOf(state, enemyOf(side));
  const zone = zoneOf(state, enemyOf(side));
  let friends: Uint8Array | undefined;
  return (hex) => !enemies[hex] && (!zone[hex] || (friends ??= hexesOf(state, side))[hex] === 1);
}
