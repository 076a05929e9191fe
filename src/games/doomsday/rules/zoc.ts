// 3.7: where each side's zones of control lie. Here a zone is a cost, which movement and communications add.
import { houseKey } from '../../../core/house.js';
import { EMPTY } from '../../../core/lists.js';
import { latest, memo } from '../../../core/memo.js';
import type { Hex } from '../../../hex/grid.js';
import { controllers, type ZocPolicy, zoneMask } from '../../../systems/zoc/zoc.js';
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
  const { theatre, forces, posts } = unitMuster(state, side);
  return new Presence(posts, new Overlay(theatre, zoneMask(zocPolicy(state, side), forces)));
});

export const unitPresence = (state: State, side: Side): Presence =>
  houseKey(state) ? housePresence(state, side) : unitMuster(state, side).presence;

export const hqPresence = (state: State, side: Side): Presence => hqMuster(state, side).presence;

export const exerting = (state: State, side: Side, hex: string): Unit[] =>
  controllers(zocPolicy(state, side), state.units[side], hex);

/** Whether a friendly unit negates a zone in a hex. Those that are moving do not (3.7.2). */
function isNegated(state: State, side: Side, hex: Hex, mover: string | undefined, others: readonly string[]): boolean {
  const { posts, presence } = unitMuster(state, side);
  return presence.holds(hex) && posts.some(({ at, id }) => at === hex && id !== mover && !others.includes(id));
}

/** Whether a hex is in an enemy zone that no friendly unit negates, but for the mover and others that go with it. */
export const isInEnemyZone = (
  state: State,
  side: Side,
  hex: Hex,
  mover?: string,
  others: readonly string[] = EMPTY,
): boolean => unitPresence(state, enemyOf(side)).hasZoneIn(hex) && !isNegated(state, side, hex, mover, others);
