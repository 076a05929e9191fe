// Section 7: where each side's zones of control lie. Movement, lines and retreats say what they do.
import { houseKey } from '../../../core/house.js';
import { latest, memo, steadier } from '../../../core/memo.js';
import { carried, column } from '../../../core/roster.js';
import type { Board } from '../../../hex/board.js';
import type { Hex } from '../../../hex/grid.js';
import { controllers, zoneCounter, zoneMask, type ZocPolicy } from '../../../systems/zoc/zoc.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import { AXIS_TURN, enemyOf, type Side } from '../terms.js';
import { boardOf, type Ground, type Theatre, theatreOf, WATER } from '../theatre.js';
import { swap } from '../types.js';
import { isInFinnishLimit } from './allies.js';
import { isFinnish, isUntried, unitsOf } from './units.js';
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

const zoneOfUnits = zoneCounter<Unit>();

const hexesOfUnits = carried<Unit, Uint16Array, Board>(
  (units, board) => {
    const counts = new Uint16Array(board.size);
    for (const { hex } of units) (counts[board.hex(hex)] as number)++;
    return counts;
  },
  (counts, was, now, _, board) => {
    if (was.hex === now.hex) return counts;
    const mended = counts.slice();
    (mended[board.hex(was.hex)] as number)--;
    (mended[board.hex(now.hex)] as number)++;
    return mended;
  },
);

const placesOfUnits = column(({ hex }: Unit, board: Board) => board.hex(hex));

/** How many of a side's units have each hex in their zones. */
export const zoneOf = (state: State, side: Side): Uint16Array =>
  zoneOfUnits(unitsOf(state, side), zocPolicy(state, side));

/** How many of a side's units are in each hex. */
export const hexesOf = (state: State, side: Side): Uint16Array => hexesOfUnits(unitsOf(state, side), boardOf(state));

/** The hex of each of a side's units, in their order. */
export const placesOf = (state: State, side: Side): readonly Hex[] =>
  placesOfUnits(unitsOf(state, side), boardOf(state));

export const exerting = (state: State, side: Side, hex: string): Unit[] =>
  controllers(zocPolicy(state, side), beside(state, side, boardOf(state).hex(hex)), hex);

/** A side's units in the hexes around one. */
export function beside(state: State, side: Side, hex: Hex): Unit[] {
  const around = boardOf(state).neighbours(hex);
  const occupied = hexesOf(state, side);
  if (!around.some((each) => occupied[each])) return [];
  const places = placesOf(state, side);
  return unitsOf(state, side).filter((_, i) => around.includes(places[i] as Hex));
}

const zoneOfSome = latest((ids: readonly string[], units: readonly Unit[], policy: Policy) => {
  const chosen = new Set(ids);
  return zoneMask(
    policy,
    units.filter(({ id }) => chosen.has(id)),
  );
});

/** 1 at each hex in the zones of these Soviet units. */
export const sovietZoneOf = (state: State, ids: readonly string[]): Uint8Array =>
  zoneOfSome(ids, state.units.soviet, zocPolicy(state, 'soviet'));

/** The hexes open to a side's lines, trains, command and retreats: no enemy, and no enemy zone without a friend (7.1.5). */
export function openTo(state: State, side: Side): (hex: Hex) => boolean {
  const enemies = hexesOf(state, enemyOf(side));
  const zone = zoneOf(state, enemyOf(side));
  let friends: Uint16Array | undefined;
  return (hex) => !enemies[hex] && (!zone[hex] || (friends ??= hexesOf(state, side))[hex] !== 0);
}

function closedFor(side: Side): (state: State) => Uint8Array {
  const steady = steadier<Hex>();
  const mask = latest((enemies: readonly Hex[], zone: Uint16Array, covered: readonly Hex[]) => {
    const closed = new Uint8Array(zone.length);
    for (let hex = 0; hex < zone.length; hex++) if (zone[hex] !== 0) closed[hex] = 1;
    for (const hex of covered) closed[hex] = 0;
    for (const hex of enemies) closed[hex] = 1;
    return closed;
  });
  const covered = latest((friends: readonly Hex[], zone: Uint16Array) => steady(friends.filter((hex) => zone[hex])));
  return (state) => {
    const zone = zoneOf(state, enemyOf(side));
    return mask(placesOf(state, enemyOf(side)), zone, covered(placesOf(state, side), zone));
  };
}

const CLOSED = { axis: closedFor('axis'), soviet: closedFor('soviet') };

/** 1 at each hex that `openTo` bars, for a search of the whole map. It outlives a friend's move outside the zones. */
export const closedTo = (state: State, side: Side): Uint8Array => CLOSED[side](state);
