// Where a unit may go after a combat, and how far it may retreat (7.7.10 A).
import { bar } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { type Direction, DIRECTIONS } from '../../../../hex/layout.js';
import {
  barsRetreatPath,
  type Ground,
  retreatPaths,
  type RetreatPolicy,
} from '../../../../systems/close-combat/retreat.js';
import type { RuleId } from '../../citations.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { boardOf, theatreOf, waysNow } from '../../theatre.js';
import type { Bar } from '../../types.js';
import { allowancesAt, postureAt } from '../commanders.js';
import { hasSnafu } from '../forces.js';
import { groundFor, isFallout } from '../movement/costs.js';
import { NO_FUEL } from '../movement/mover.js';
import { postFor } from '../posts.js';
import type { Bill } from './terms.js';

const NEUTRAL: Bar = bar('neutral', '17.0', 'may not enter Switzerland or Austria while it has another way');
const INTERNED: Bar = bar('neutral', '17.0', 'can go no further once it is in Switzerland or Austria');

/** What bars a step that costs no movement points. */
export function groundAfterCombat(state: State, unit: Unit): Ground<RuleId> {
  const board = boardOf(state);
  const step = groundFor(state, postFor(state, unit), 'cross-country');
  return {
    board,
    bars(from, direction, to) {
      const cost = step(from, direction, to);
      return typeof cost === 'number' ? undefined : cost;
    },
    barsStop: (hex) =>
      isFallout(state, hex) ? bar('fallout', '10.3.5', `cannot stop in the fallout of ${board.label(hex)}`) : undefined,
  };
}

/** The chart says which rivers close a retreat, and engineers never open one (7.7.2). */
function barsCrossing(state: State, from: Hex, direction: Direction, to: Hex): Bar | undefined {
  const { board, river } = theatreOf(state);
  const water = river(from, direction);
  if (!water) return undefined;
  const { rivers, bridges, prohibited } = state.scenario.charts.terrain;
  const isBridged = bridges && waysNow(state).roads[from * 6 + direction] !== 0;
  return prohibited.includes(water) || (rivers[water].noRetreat && !isBridged)
    ? bar('river', '7.7.2', `cannot cross the water to ${board.label(to)}, and engineers cannot open the way`)
    : undefined;
}

function retreatPolicy(state: State, bill: Bill, unit: Unit): RetreatPolicy<RuleId> {
  const { board, column, isNeutral, isProhibited } = theatreOf(state);
  const ground = groundAfterCombat(state, unit);
  const origin = board.hex(bill.hex);
  const [homeward, way] = unit.side === 'pact' ? [1, 'east'] : [-1, 'west']; // 1.1
  const isHomeward = (from: Hex, to: Hex): boolean => column(to) - column(from) === homeward;
  const isOpen = (from: Hex, direction: Direction, to = board.neighbour(from, direction)): boolean =>
    to !== NOWHERE &&
    isHomeward(from, to) &&
    board.distance(origin, to) > board.distance(origin, from) &&
    !barsCrossing(state, from, direction, to) &&
    !ground.bars(from, direction, to);
  return {
    ...ground,
    length: bill.owed,
    cite: { away: '7.7.10', end: '7.7.10' },
    bars(from, direction, to) {
      if (isNeutral(from)) return INTERNED;
      if (!isHomeward(from, to)) return bar('wrong-way', '7.7.10', `must retreat north-${way} or south-${way}`);
      const water = barsCrossing(state, from, direction, to);
      if (water) return water;
      if (!isNeutral(to) || isProhibited(from, direction)) return ground.bars(from, direction, to);
      return DIRECTIONS.some((other) => isOpen(from, other)) ? NEUTRAL : undefined;
    },
  };
}

function barsRetreating({ retreats }: Bill, unit: Unit): Bar | undefined {
  if (retreats.some((retreat) => retreat.unit === unit.id)) return bar('retreated', '7.7.10', 'has retreated already');
  if (unit.morale)
    return bar(unit.morale, unit.morale === 'routed' ? '11.2' : '11.1', `is ${unit.morale}, and cannot retreat`);
  return hasSnafu(unit, 'no-fuel') ? NO_FUEL : undefined;
}

/** Every retreat that a unit could make toward this bill. None is longer than it needs to be. */
export function retreatsOf(state: State, bill: Bill, unit: Unit): Hex[][] {
  if (barsRetreating(bill, unit)) return [];
  const policy = retreatPolicy(state, bill, unit);
  const { hex } = policy.board;
  return retreatPaths(policy, hex(bill.hex), hex(unit.hex), allowancesAt(state, bill.side, bill.hex).retreat);
}

export function barsPath(state: State, bill: Bill, unit: Unit, path: readonly string[]): Bar | undefined {
  const stuck = barsRetreating(bill, unit);
  if (stuck) return stuck;
  const most = allowancesAt(state, bill.side, bill.hex).retreat;
  if (path.length > most) {
    return postureAt(state, bill.side, bill.hex) === 'aggressive'
      ? bar('too-far', '14.4', `may retreat only ${most} hexes under an aggressive commander`)
      : bar('too-far', '7.7.10', `may retreat only ${most} hexes`);
  }
  const policy = retreatPolicy(state, bill, unit);
  const { hex } = policy.board;
  const missing = path.find((label) => hex(label) === NOWHERE);
  if (missing !== undefined) return bar('no-such-hex', '7.7.10', `cannot retreat to ${quote(missing)}, off the map`);
  return barsRetreatPath(policy, hex(bill.hex), hex(unit.hex), path.map(hex));
}
