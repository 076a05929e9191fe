// The Victory Conditions in force, and the places that they count.
import { unique } from '../../../../core/lists.js';
import { memo, memoWith } from '../../../../core/memo.js';
import type { Place } from '../../map/index.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { placesIn } from '../set-up/areas.js';
import { provisionOf } from '../set-up/order-of-battle.js';
import type { Condition, Goal, Holding, Tally, Victory } from './terms.js';

export type Agreement = Pick<State, 'scenario' | 'options'>;
export type HeldTally = Extract<Tally, { type: Holding }>;

export const victoryOf = ({ scenario, options }: Agreement): Victory | undefined =>
  provisionOf(scenario, options.balance)?.victory ?? scenario.victory;

export const goalsOf = ({ all = [], any = [] }: Condition): Goal[] => [...all, ...any];

/** The name under which Control of a Location, its hex or its building is kept. */
export const nameOf = (holding: Holding, place: Place): string | null =>
  holding === 'locations' ? place.label : holding === 'hexes' ? place.hex : place.building;

export const objectivesOf = memoWith((tally: HeldTally, scenario: Scenario): readonly string[] =>
  unique(placesIn(scenario, tally.in).flatMap((place) => nameOf(tally.type, place) ?? [])),
);

const countedIn = memo((scenario: Scenario) =>
  memo((victory: Victory): Readonly<Record<'locations' | 'hexes', ReadonlySet<string>>> => {
    const tallies = victory.conditions.flatMap(goalsOf).flatMap(({ count }) => count);
    const named = (holding: Holding): Set<string> =>
      new Set(
        tallies.flatMap((tally) => ('in' in tally && tally.type === holding ? objectivesOf(tally, scenario) : [])),
      );
    return { locations: named('locations'), hexes: named('hexes') };
  }),
);

/** Control is kept of every building, for Mopping Up, but only of the Locations and hexes that can decide the game. */
export function isKept(state: Agreement, holding: Holding, name: string): boolean {
  if (holding === 'buildings') return true;
  const victory = victoryOf(state);
  return victory !== undefined && countedIn(state.scenario)(victory)[holding].has(name);
}
