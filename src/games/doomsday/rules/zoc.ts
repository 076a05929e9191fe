// 3.7: where each side's zones of control lie. Here a zone is a cost, which movement and communications add.
import { memo, memoWith } from '../../../core/memo.js';
import type { Hex } from '../../../hex/grid.js';
import { controllers, zoneMask, type ZocPolicy } from '../../../systems/zoc/zoc.js';
import type { RuleId } from '../citations.js';
import type { Force, Unit } from '../counters.js';
import type { State } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { type Theatre, theatreOf } from '../theatre.js';
import { swap } from '../types.js';
import { hasSnafu } from './forces.js';

/** 11.2, 13.1.2 */
const hasZone = (unit: Unit): boolean => unit.morale !== 'routed' && !hasSnafu(unit, 'no-ammo');

const policyFor = memo(({ board, costs }: Theatre): ZocPolicy<Unit, RuleId> => ({
  board,
  rule: '3.7.1',
  projects: (unit, from, direction) => costs['cross-country'][from * 6 + direction] !== 0 && hasZone(unit),
}));

export const zocPolicy = (state: State, side: Side): ZocPolicy<Unit, RuleId> =>
  swap(state, 'zoc', policyFor(theatreOf(state)), side);

const zoneOfUnits = memoWith((units: readonly Unit[], policy: ZocPolicy<Unit>) => zoneMask(policy, units));

const countsOf = memoWith((forces: readonly Force[], { board }: Theatre) => {
  const counts = new Uint8Array(board.size);
  for (const { hex } of forces) {
    const at = board.hex(hex);
    counts[at] = Math.min(255, (counts[at] ?? 0) + 1);
  }
  return counts;
});

/** 1 at each hex in a side's zones, whoever stands there. */
export const zoneOf = (state: State, side: Side): Uint8Array => zoneOfUnits(state.units[side], zocPolicy(state, side));

/** How many of a side's units stand in each hex. */
export const unitCounts = (state: State, side: Side): Uint8Array => countsOf(state.units[side], theatreOf(state));

export const hqCounts = (state: State, side: Side): Uint8Array => countsOf(state.hqs[side], theatreOf(state));

export const exerting = (state: State, side: Side, hex: string): Unit[] =>
  controllers(zocPolicy(state, side), state.units[side], hex);

/** Whether a hex is in an enemy zone that no friendly unit negates. Those that are moving do not count (3.7.2). */
export function enemyZone(state: State, side: Side, ...moving: readonly string[]): (hex: Hex) => boolean {
  const zone = zoneOf(state, enemyOf(side));
  const { label } = theatreOf(state).board;
  if (moving.length === 0) {
    let friends: Uint8Array | undefined;
    return (hex) => zone[hex] === 1 && (friends ??= unitCounts(state, side))[hex] === 0;
  }
  return (hex) => {
    if (zone[hex] !== 1) return false;
    const place = label(hex);
    return !state.units[side].some((unit) => unit.hex === place && !moving.includes(unit.id));
  };
}
