// Sections 7 and 8 for one unit in one mode: what each step costs, what forbids it, and where the unit must stop.
import { bar } from '../../../../core/citation.js';
import { houseAdditions, houseKey } from '../../../../core/house.js';
import type { Hex } from '../../../../hex/grid.js';
import { type MovementPolicy, together } from '../../../../systems/movement/movement.js';
import type { RuleId } from '../../citations.js';
import type { Move, State, Unit } from '../../state.js';
import { enemyOf, type Mode } from '../../terms.js';
import { boardOf, hexside, RAILWAY, RIVER } from '../../theatre.js';
import { type Bar, type Barbarossa, type Modifier, swap } from '../../types.js';
import { isTownOf } from '../control.js';
import { barsEntry } from '../entry.js';
import { isOrderedToStand, STAND_FAST } from '../orders.js';
import { extraCost, prohibited } from '../special.js';
import { barsTrain, between, costFor } from '../terrain.js';
import {
  hexOf,
  isCombatUnit,
  isGermanArmour,
  isLeader,
  isMechanised,
  isSupplyCentre,
  movedTo,
  namesOf,
  stackIn,
} from '../units.js';
import { groundOf } from '../weather.js';
import { exerting, isInZoneOf } from '../zoc.js';

export type Policy = MovementPolicy<RuleId>;
export type OverlandMode = Exclude<Mode, 'sea'>;
type Rules = Required<Pick<Policy, 'step' | 'halts'>>;

// A reason that ends in "of" is finished by `nameEnemies`.
const PINNED: Bar = bar('leaves-zone', '7.1.6', 'cannot leave the zone of control of');
const STOPPED: Bar = bar('stopped-in-zone', '7.1.1', 'has had to stop in the zone of control of');
const ZONE_TO_ZONE: Bar = bar(
  'zone-to-zone',
  '7.1.1',
  'cannot go straight from one enemy zone into the zone of control of',
);
const ARMOUR_STOPPED: Bar = bar('stopped-in-zone', '7.2.2', 'has had to stop in the anti-armour zone of');
const ARMOUR_ZONE_TO_ZONE: Bar = bar(
  'zone-to-zone',
  '7.2.2',
  'cannot go straight from one anti-armour zone into the anti-armour zone of',
);
const STRATEGIC_INTO_ZONE: Bar = bar('enemy-zone', '8.2.2', 'cannot move strategically into the zone of control of');
const RAIL_INTO_ZONE: Bar = bar('enemy-zone', '8.3.4', 'cannot go by rail into the zone of control of');
const NO_RAILWAY: Bar = bar('no-railway', '8.3.4', 'must keep to the railway');
const ENEMY_TOWN: Bar = bar('enemy-town', '8.3.4', 'cannot go by rail into a town that the enemy controls');
const INTERDICTED: Bar = bar('interdicted', '14.3', 'cannot go by rail into a hex under an Axis air unit');
const KERCH: Bar = bar('strait', '8.3.4', 'is German, and cannot cross the strait');
const GOES_ROUND: Bar = bar('repeats-itself', '8.3.4', 'has already run that way along this stretch of railway');

const hasFriend = (state: State, unit: Unit, hex: Hex, counts: (friend: Unit) => boolean = () => true): boolean =>
  stackIn(state, unit.side, hex).some((other) => other.id !== unit.id && counts(other));

/** The enemies whose zones a unit may not leave: all but those across a river (7.1.6). */
const pinning = (state: State, unit: Unit): Unit[] =>
  exerting(state, enemyOf(unit.side), hexOf(state, unit)).filter(
    (enemy) => !(between(state, unit.hex, enemy.hex) & RIVER),
  );

/** Whether a hex is in a zone that stops a unit's normal movement. */
function isHeldIn(state: State, unit: Unit, move: Move, hex: Hex): boolean {
  if (!isInZoneOf(state, enemyOf(unit.side), hex)) return false;
  if (isGermanArmour(unit)) return exerting(state, 'soviet', hex).some(({ id }) => move.antiArmour.includes(id)); // 7.1.7
  // A supply centre may pass the enemy under the cover of combat units (Q&A).
  return !isSupplyCentre(unit) || !hasFriend(state, unit, hex, isCombatUnit);
}

/** A leader may go if it leaves a friend behind (7.1.6). */
function isPinned(state: State, unit: Unit, move: Move): boolean {
  const hex = hexOf(state, unit);
  if (isGermanArmour(unit) || !isHeldIn(state, unit, move, hex)) return false;
  return !(isLeader(unit) && hasFriend(state, unit, hex)) && pinning(state, unit).length > 0;
}

function normalRules(state: State, unit: Unit, move: Move): Rules {
  const cost = costFor(state, unit);
  const pinned = isPinned(state, unit, move);
  return {
    step(from, direction, to) {
      if (pinned) return PINNED;
      const points = cost(from, direction, to);
      if (typeof points !== 'number' || !isHeldIn(state, unit, move, from) || !isHeldIn(state, unit, move, to))
        return points;
      return isGermanArmour(unit) ? ARMOUR_ZONE_TO_ZONE : ZONE_TO_ZONE;
    },
    halts: (hex) => (!isHeldIn(state, unit, move, hex) ? undefined : isGermanArmour(unit) ? ARMOUR_STOPPED : STOPPED),
  };
}

/** Even German armour must keep out of every zone (7.2.3). It halts only if a leader is revealed beside it. */
function strategicRules(state: State, unit: Unit): Rules {
  const cost = costFor(state, unit, true);
  const enemy = enemyOf(unit.side);
  return {
    step: (from, direction, to) => (isInZoneOf(state, enemy, to) ? STRATEGIC_INTO_ZONE : cost(from, direction, to)),
    halts: (hex) => (isInZoneOf(state, enemy, hex) ? STOPPED : undefined),
  };
}

/** A run has no limit but that it never repeats a stretch in the same direction, which would gain it nothing. */
function railRules(state: State, unit: Unit, move: Move): Rules {
  const board = boardOf(state);
  const ground = groundOf(state);
  const enemy = enemyOf(unit.side);
  const isBlocked = (hex: Hex): boolean => isInZoneOf(state, enemy, hex) && !hasFriend(state, unit, hex); // 7.1.4, 7.1.5
  const barsGround = barsTrain(state, unit.side, isMechanised(unit));
  const hasRun = (from: string, to: string): boolean =>
    move.path.some((hex, i) => hex === to && (i === 0 ? move.from : move.path[i - 1]) === from);
  return {
    step(from, direction, to) {
      if (!(hexside(ground, from, direction) & RAILWAY)) return NO_RAILWAY;
      if (unit.nation === 'german' && board.hasHexside('strait', from, direction)) return KERCH; // Q&A
      if (isBlocked(to)) return RAIL_INTO_ZONE;
      if (isTownOf(state, enemy, to)) return ENEMY_TOWN;
      if (unit.side === 'soviet' && state.interdicted.includes(board.label(to))) return INTERDICTED;
      return hasRun(board.label(from), board.label(to)) ? GOES_ROUND : (barsGround(from, direction, to) ?? 0);
    },
    halts: (hex) => (isBlocked(hex) ? STOPPED : undefined),
  };
}

/** What an order or a special rule keeps a unit out of, in every mode. */
export function barsMoving(state: State, unit: Unit, move: Move, mode: Mode, hex: Hex): Bar | undefined {
  const leavesFront =
    isOrderedToStand(state, unit, boardOf(state).hex(move.from)) && !isOrderedToStand(state, unit, hex);
  return leavesFront ? STAND_FAST : prohibited(state, unit, hex, ['move', mode]);
}

const CITE: Policy['cite'] = { step: '8.0', allowance: '8.1.1', map: '1.3.4' };

const policyWith = (state: State, unit: Unit, move: Move, step: Rules['step'], halts: Policy['halts']): Policy => ({
  board: boardOf(state),
  step,
  halts,
  minimumMove: true, // 8.1.4
  explain(barring, from, to) {
    const { label } = boardOf(state);
    return nameEnemies(state, move, movedTo(unit, label(from)), barring, label(to));
  },
  cite: CITE,
});

function bookMovement(state: State, unit: Unit, move: Move, mode: OverlandMode): Policy {
  const rules = mode === 'normal' ? normalRules : mode === 'strategic' ? strategicRules : railRules;
  const { step, halts } = rules(state, unit, move);
  const isFree = !state.scenario.special && !isOrderedToStand(state, unit, boardOf(state).hex(move.from));
  const price: Rules['step'] = (from, direction, to) => {
    const barring = barsEntry(state, unit, to) ?? (isFree ? undefined : barsMoving(state, unit, move, mode, to));
    const points = barring ?? step(from, direction, to);
    return isFree || mode === 'rail' || typeof points !== 'number' ? points : points + extraCost(state, unit, to);
  };
  return policyWith(state, unit, move, price, halts);
}

/** Ends a reason with the enemies whose zones it is about, in the unit's own hex or in the one that it tried to enter. */
export function nameEnemies(state: State, move: Move, unit: Unit, barring: Bar, to = unit.hex): Bar {
  if (!barring.reason.endsWith(' of')) return barring;
  const isAhead = barring.code === 'zone-to-zone' || barring.code === 'enemy-zone';
  const exerted =
    barring === PINNED
      ? pinning(state, unit)
      : exerting(state, enemyOf(unit.side), boardOf(state).hex(isAhead ? to : unit.hex));
  const onlyAntiArmour =
    barring.rule === '7.2.2' ||
    (barring.rule === '9.8' && isGermanArmour(unit) && state.readings.zocAfterOverrun === 'anti-armour');
  const enemies = exerted.filter(({ id }) => !onlyAntiArmour || move.antiArmour.includes(id));
  // A lone supply centre stops a unit in the moment that it is lost to it (13.5).
  return { ...barring, reason: `${barring.reason} ${namesOf(enemies) || 'a unit that has since been eliminated'}` };
}

function policyOfOne(state: State, unit: Unit, move: Move, mode: OverlandMode): Policy {
  const book = bookMovement(state, unit, move, mode);
  return houseKey(state) ? swap(state, 'movement', book, { ...unit, mode }) : book;
}

export function policyFor(state: State, units: readonly [Unit, ...Unit[]], move: Move, mode: OverlandMode): Policy {
  if (units.length === 1) return policyOfOne(state, units[0], move, mode);
  const stack = units.map((unit) => policyOfOne(state, unit, move, mode)).reduce(together);
  // By the book it takes the shape of a lone unit's, which keeps every step of every move on the fast path.
  return houseKey(state) ? stack : policyWith(state, units[0], move, stack.step, stack.halts);
}

/** What house rules add to the cost of a step, for the unit of a stack that pays the most. */
export function houseCosts(state: State, units: readonly Unit[], move: Move, mode: Mode, label: string): Modifier[] {
  if (!houseKey(state) || !units[0] || mode === 'sea') return [];
  const board = boardOf(state);
  const [from, to] = [board.hex(units[0].hex), board.hex(label)];
  const cost = ({ step }: Policy): number | Bar => step(from, board.direction(from, to) ?? 0, to);
  const costTo = (unit: Unit): number => Number(cost(policyOfOne(state, unit, move, mode)));
  const unit = units.reduce((dearest, each) => (costTo(each) > costTo(dearest) ? each : dearest));
  const book = bookMovement(state, unit, move, mode);
  return houseAdditions<Barbarossa, 'movement'>(state, 'movement', book, { ...unit, mode }, 'cost', cost);
}
