// The stacking limit, and what it costs to be over it (A5).
import { memo } from '../../../core/memo.js';
import { atMost, excessOver, type StackingLimit } from '../../../systems/stacking/stacking.js';
import type { RuleId } from '../citations.js';
import type { Scenario } from '../scenario.js';
import type { State, Unit } from '../state.js';
import type { Modifier } from '../types.js';
import { type Counter, counterOf, houseChange, isSwapped, swap } from './house.js';
import { drm } from './modifiers.js';
import { typeOf } from './personnel.js';
import { unitsAt } from './units.js';

type Boxed = Pick<State, 'scenario'>;

interface Typed {
  readonly type: string;
}

export const MOST_SQUADS = 3;

/** What stands in a Location, or what one unit adds to it. */
export interface Load {
  readonly halfSquads: number;
  readonly smc: number;
}

export const EMPTY: Load = { halfSquads: 0, smc: 0 };
const HALF: Load = { halfSquads: 1, smc: 0 };
const SINGLE: Load = { halfSquads: 0, smc: 1 };
const LOADS = {
  dummy: EMPTY,
  leader: SINGLE,
  hero: SINGLE,
  crew: HALF,
  'half-squad': HALF,
  squad: { halfSquads: 2, smc: 0 },
};

export const loadOf = (state: Boxed, unit: Typed): Load => LOADS[typeOf(state, unit).kind];

export const plus = (one: Load, other: Load): Load => ({
  halfSquads: one.halfSquads + other.halfSquads,
  smc: one.smc + other.smc,
});

/** In squads. Five SMC make a half-squad, and fewer make nothing (A5.5). */
export const equivalentOf = ({ halfSquads, smc }: Load): number => (halfSquads + Math.floor(smc / 5)) / 2;

export const squadsIn = (state: Boxed, units: readonly Typed[]): number =>
  equivalentOf(units.reduce((load, unit) => plus(load, loadOf(state, unit)), EMPTY));

/** A5.1 */
export const limitsOf = <P extends Typed>(scenario: Scenario): readonly StackingLimit<P, RuleId>[] => [
  atMost<P, RuleId>(
    'A5.1',
    'three squads or their equivalent',
    MOST_SQUADS,
    (unit) => Number(loadOf({ scenario }, unit) !== EMPTY),
    (stack) => squadsIn({ scenario }, stack),
  ),
];

const bookLimits = memo((scenario: Scenario) => limitsOf<Unit>(scenario));

const bookExcess = (state: State, units: readonly Unit[]): number =>
  units.length <= MOST_SQUADS || squadsIn(state, units) <= MOST_SQUADS
    ? 0
    : Math.ceil(excessOver(bookLimits(state.scenario), units));

/** By how many squads, rounded up, these units of one side would overstack a Location, by default their own (A5.1). */
export function excessOf(state: State, units: readonly Unit[], location?: string): number {
  const first = units[0];
  if (!first || !isSwapped(state, 'stacking')) return bookExcess(state, units);
  const { limits } = swap(state, 'stacking', { limits: limitsOf<Counter>(state.scenario) }, first.side);
  return Math.ceil(
    excessOver(
      limits,
      units.map((unit) => counterOf(unit, location)),
    ),
  );
}

export const stackOf = (state: State, unit: Unit): readonly Unit[] => unitsAt(state, unit.side, unit.location);

export const overstackOf = (state: State, unit: Unit): number => excessOf(state, stackOf(state, unit));

const PENALTIES = {
  entering: ['A5.11', 'overstacking', 'cost', 1],
  firer: ['A5.12', 'firer overstacked', 'roll', 1],
  thrower: ['A5.12', 'thrower overstacked', 'roll', 1],
  attacker: ['A5.12', 'attacker is overstacked', 'roll', 1],
  target: ['A5.131', 'target overstacked', 'roll', -1],
  defender: ['A5.131', 'target is overstacked', 'roll', -1],
} as const;

/** What these units suffer for overstacking: the book's penalty, and then what a house rule makes of it. */
export function overstacking(
  state: State,
  units: readonly Unit[],
  role: keyof typeof PENALTIES,
  location?: string,
): Modifier[] {
  const book = bookExcess(state, units);
  if (book === 0 && !isSwapped(state, 'stacking')) return [];
  const [rule, reason, of, sign] = PENALTIES[role];
  const penalty = drm(sign * book, rule, reason, of);
  if (!isSwapped(state, 'stacking')) return penalty;
  return [...penalty, ...houseChange(state, 'stacking', of, sign * (excessOf(state, units, location) - book))];
}
