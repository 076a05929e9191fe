// 3.7: where each side's zones of control lie. Here a zone is a cost, which movement and communications add.
import { houseKey } from '../../../core/house.js';
import { latest, memo } from '../../../core/memo.js';
import { having } from '../../../core/roster.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { controllers, zoneMask, type ZocPolicy } from '../../../systems/zoc/zoc.js';
import type { RuleId } from '../citations.js';
import type { Unit } from '../counters.js';
import type { State } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { type Theatre, theatreOf } from '../theatre.js';
import { swap } from '../types.js';
import { hqMuster, type Muster, unitMuster } from './muster.js';
import { hasZone } from './posts.js';

/** A zone reaches the hexes that a unit could enter (3.7.1). */
const extendsBy = (overland: Uint8Array, step: number): boolean => overland[step] !== 0;

const policyFor = memo((theatre: Theatre): ZocPolicy<Unit, RuleId> => ({
  board: theatre.board,
  rule: '3.7.1',
  projects: (unit, from, direction) => extendsBy(theatre.costs['cross-country'], from * 6 + direction) && hasZone(unit),
}));

export const zocPolicy = (state: State, side: Side): ZocPolicy<Unit, RuleId> =>
  swap(state, 'zoc', policyFor(theatreOf(state)), side);

/** What a table of a side's presence says of a hex. A zone is marked whoever stands there. */
const HELD = 1;
const IN_ZONE = 2;

function presenceOf({ theatre, footprint }: Muster, hasZones: boolean): Uint8Array {
  if (footprint.presence) return footprint.presence;
  const { size, adjacency } = theatre.board;
  const overland = theatre.costs['cross-country'];
  const presence = new Uint8Array(size);
  for (const from of hasZones ? footprint.centres : []) {
    if (from === NOWHERE) continue;
    for (let step = from * 6; step < from * 6 + 6; step++)
      if (extendsBy(overland, step)) presence[adjacency[step] as Hex] = IN_ZONE;
  }
  for (const hex of footprint.hexes) (presence[hex] as number) |= HELD;
  return (footprint.presence = presence);
}

const housePresence = latest((state: State, side: Side) => {
  const presence = zoneMask(zocPolicy(state, side), state.units[side]).map((mark) => mark * IN_ZONE);
  for (const hex of unitMuster(state, side).footprint.hexes) (presence[hex] as number) |= HELD;
  return presence;
});

export const unitPresence = (state: State, side: Side): Uint8Array =>
  houseKey(state) ? housePresence(state, side) : presenceOf(unitMuster(state, side), true);

export const hqPresence = (state: State, side: Side): Uint8Array => presenceOf(hqMuster(state, side), false);

export const isHeldIn = (presence: Uint8Array, hex: number): boolean => ((presence[hex] as number) & HELD) !== 0;

export const isZoneIn = (presence: Uint8Array, hex: number): boolean => ((presence[hex] as number) & IN_ZONE) !== 0;

export const exerting = (state: State, side: Side, hex: string): Unit[] =>
  controllers(zocPolicy(state, side), state.units[side], hex);

/** Whether a friendly unit negates a zone in a hex. Those that are moving do not (3.7.2). */
function isNegated(state: State, side: Side, hex: Hex, moving: readonly string[]): boolean {
  const { posts, footprint } = unitMuster(state, side);
  return having(posts, footprint.hexes, hex).some(({ id }) => !moving.includes(id));
}

/** Whether a hex is in an enemy zone that no friendly unit negates, but for those that are moving. */
export function enemyZone(state: State, side: Side, ...moving: readonly string[]): (hex: Hex) => boolean {
  const enemy = unitPresence(state, enemyOf(side));
  return (hex) => isZoneIn(enemy, hex) && !isNegated(state, side, hex, moving);
}
