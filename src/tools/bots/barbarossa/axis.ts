// Where the Axis wants its units: on the way to a city, massed against what bars the way, and in supply.
import { sum } from '../../../core/lists.js';
import { strength } from '../../../games/barbarossa/queries.js';
import { barsAlly } from '../../../games/barbarossa/rules/allies.js';
import { claimantOf } from '../../../games/barbarossa/rules/control.js';
import { linesOf } from '../../../games/barbarossa/rules/lines.js';
import { supplyOf } from '../../../games/barbarossa/rules/supply.js';
import { isArmoured, isCombatUnit, isSupplyCentre } from '../../../games/barbarossa/rules/units.js';
import type { State, Unit } from '../../../games/barbarossa/state.js';
import { boardOf, theatreOf } from '../../../games/barbarossa/theatre.js';
import type { Hex } from '../../../hex/grid.js';
import { best } from '../choosing.js';
import { type Appeal, citiesOf, distanceFrom, isCity, marchTo, strengthIn, sumAround, worthOf } from './survey.js';

/** More strength than this many times a defender's is better used elsewhere. */
const AMPLE_ODDS = 8;
/** A Soviet unit this near could be in a hex by its next move. */
const RAIDING_RANGE = 6;

const isTaken = (state: State, city: Hex): boolean => claimantOf(state, city) === 'axis';

/** A near and valuable city, unless enough others are nearer to it. */
function goalOf(state: State, unit: Unit): Hex | undefined {
  const board = boardOf(state);
  const here = board.hex(unit.hex);
  const friends = state.units.axis.filter(isCombatUnit).map(({ hex }) => board.hex(hex));
  const defence = strengthIn(state, 'soviet');
  const open = citiesOf(state).filter((city) => defence(city) > 0 || !isTaken(state, city));
  return best(open, (city) => {
    const march = marchTo(state, unit, city);
    const ahead = friends.filter((hex) => march(hex) < march(here)).length;
    return worthOf(state, city) / 2 - march(here) - Math.min(ahead, 12) / 2 - (barsAlly(state, unit, city) ? 50 : 0);
  });
}

/** What a unit adds to the attack on the best target beside a hex. */
function pressure(state: State, unit: Unit): Appeal {
  const [friends, enemies] = [strengthIn(state, 'axis', unit), strengthIn(state, 'soviet')];
  const against = (target: Hex): number => {
    const defence = enemies(target);
    if (defence === 0) return 0;
    const odds = sumAround(state, target, friends) / defence;
    const added = Math.min(AMPLE_ODDS, odds + strength(unit) / defence) - Math.min(AMPLE_ODDS, odds);
    return isCity(state, target) ? 3 * Math.min(added, 1) + 1 : Math.min(added, 2);
  };
  return (hex) => Math.max(0, ...boardOf(state).neighbours(hex).map(against));
}

/** A unit opens its own hex to supply (7.1.5), so a hex is judged by its neighbours. */
function isSupplied(state: State, unit: Unit): (hex: Hex) => boolean {
  const { traced, range } = supplyOf(state, unit);
  const board = boardOf(state);
  return (hex) => traced.cost(hex) <= range || board.neighbours(hex).some((next) => traced.cost(next) < range);
}

function combatAppeal(state: State, unit: Unit): Appeal {
  const [goal, pressing, supplied] = [goalOf(state, unit), pressure(state, unit), isSupplied(state, unit)];
  const [friends, toEnemy] = [strengthIn(state, 'axis', unit), distanceFrom(state, 'soviet')];
  const march = goal === undefined ? toEnemy : marchTo(state, unit, goal);
  const prize = (hex: Hex): number => {
    if (!isCity(state, hex) || friends(hex) > 0) return 0;
    return !isTaken(state, hex)
      ? 6 + worthOf(state, hex)
      : toEnemy(hex) > RAIDING_RANGE
        ? 0
        : isArmoured(unit)
          ? 4
          : 10;
  };
  return (hex) => prize(hex) + (toEnemy(hex) === 1 ? pressing(hex) : 0) - march(hex) - (supplied(hex) ? 0 : 4);
}

/** A supply centre follows the units that are furthest from any other source, and keeps out of harm's way (13.5). */
function centreAppeal(state: State, centre: Unit): Appeal {
  const { board, depth } = theatreOf(state);
  const [friends, toEnemy] = [strengthIn(state, 'axis'), distanceFrom(state, 'soviet')];
  const others = state.units.axis.filter((unit) => isSupplyCentre(unit) && unit.id !== centre.id);
  const troops = state.units.axis.filter(isCombatUnit).map((unit) => {
    const at = board.hex(unit.hex);
    return { at, served: Math.min(depth(at), ...others.map(({ hex }) => board.distance(at, board.hex(hex)))) };
  });
  const strain = (hex: Hex): number =>
    sum(troops.map(({ at, served }) => Math.min(served, board.distance(at, hex)) ** 2)) / (troops.length + 1);
  const isExposed = (hex: Hex): boolean => toEnemy(hex) <= (friends(hex) > 0 ? 1 : 2);
  return (hex) => -strain(hex) - (isExposed(hex) ? 30 : 0) - (linesOf(state, 'axis').reaches(hex) ? 0 : 100);
}

export const axisAppeal = (state: State, unit: Unit): Appeal =>
  (isSupplyCentre(unit) ? centreAppeal : combatAppeal)(state, unit);
