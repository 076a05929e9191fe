// 3.7: where each side's zones of control lie. Here a zone is a cost, which movement and communications add.
import { houseKey } from '../../../core/house.js';
import { latest, memo } from '../../../core/memo.js';
import { having } from '../../../core/carried.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { controllers, zoneMask, type ZocPolicy } from '../../../systems/zoc/zoc.js';
import type { RuleId } from '../citations.js';
import type { Unit } from '../counters.js';
import type { State } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { type Theatre, theatreOf } from '../theatre.js';
import { swap } from '../types.js';
import { hqMuster, unitMuster } from './muster.js';
import { hasZone } from './posts.js';
import { Overlay, Presence, zoneCrosses } from './presence.js';

const policyFor = memo((theatre: Theatre): ZocPolicy<Unit, RuleId> => ({
  board: theatre.board,
  rule: '3.7.1',
  projects: (unit, from, direction) => zoneCrosses(theatre, from * 6 + direction) && hasZone(unit),
}));

export const zocPolicy = (state: State, side: Side): ZocPolicy<Unit, RuleId> =>
  swap(state, 'zoc', policyFor(theatreOf(state)), side);

/** A house rule may put a zone anywhere, so these are drawn once, on an overlay of their own. */
const housePresence = latest((state: State, side: Side) => {
  const { theatre, forces, presence } = unitMuster(state, side);
  const overlay = new Overlay(theatre);
  const zone = zoneMask(zocPolicy(state, side), forces);
  for (const hex of theatre.board.hexes) if (zone[hex]) overlay.addZone(hex);
  return new Presence(
    presence.hexes,
    presence.hexes.map(() => NOWHERE),
    overlay,
  );
});

export const unitPresence = (state: State, side: Side): Presence =>
  houseKey(state) ? housePresence(state, side) : unitMuster(state, side).presence;

export const hqPresence = (state: State, side: Side): Presence => hqMuster(state, side).presence;

export const exerting = (state: State, side: Side, hex: string): Unit[] =>
  controllers(zocPolicy(state, side), state.units[side], hex);

/** Whether a friendly unit negates a zone in a hex. Those that are moving do not (3.7.2). */
function isNegated(state: State, side: Side, hex: Hex, moving: readonly string[]): boolean {
  const { posts, presence } = unitMuster(state, side);
  return presence.holds(hex) && having(posts, presence.hexes, hex).some(({ id }) => !moving.includes(id));
}

/** As `enemyZone`, for one hex. */
export const isInEnemyZone = (state: State, side: Side, hex: Hex, moving: readonly string[]): boolean =>
  unitPresence(state, enemyOf(side)).hasZoneIn(hex) && !isNegated(state, side, hex, moving);

/** Whether a hex is in an enemy zone that no friendly unit negates, but for those that are moving. */
export function enemyZone(state: State, side: Side, ...moving: readonly string[]): (hex: Hex) => boolean {
  const enemy = unitPresence(state, enemyOf(side));
  return (hex) => enemy.hasZoneIn(hex) && !isNegated(state, side, hex, moving);
}
