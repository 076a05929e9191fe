// The Victory Conditions in force, and the places that they count.
import { unique } from '../../../../core/lists.js';
import { memoWith } from '../../../../core/memo.js';
import { mapOf, type Place } from '../../map/index.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { placesIn } from '../set-up/areas.js';
import { provisionOf } from '../set-up/order-of-battle.js';
import { type Condition, type Goal, type Holding, HOLDINGS, type Tally, type Victory } from './terms.js';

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

/** Something of which Control is kept. */
export interface Stake {
  readonly of: Holding;
  readonly name: string;
}

/** What the Victory Conditions in force ask of the upkeep after every action. */
interface Stakes extends Agreement {
  /** Control is kept of every building, for Mopping Up, but only of the Locations and hexes that can decide the game. */
  readonly isKept: (of: Holding, name: string) => boolean;
  /** What is to be gained in each Location, by its index. A hex is gained only at ground level (A26.13). */
  readonly byPlace: readonly (readonly Stake[])[];
  readonly mayEndAtOnce: boolean;
}

function layOut(scenario: Scenario, victory: Victory | undefined): Omit<Stakes, keyof Agreement> {
  const tallies = (victory?.conditions ?? []).flatMap(goalsOf).flatMap(({ count }) => count);
  const named = (holding: Holding): Set<string> =>
    new Set(tallies.flatMap((tally) => ('in' in tally && tally.type === holding ? objectivesOf(tally, scenario) : [])));
  const counted = { locations: named('locations'), hexes: named('hexes') };
  const isKept = (of: Holding, name: string): boolean => of === 'buildings' || counted[of].has(name);
  const stakesIn = (place: Place): Stake[] =>
    HOLDINGS.flatMap((of) => {
      const name = of === 'hexes' && place.storey !== 0 ? null : nameOf(of, place);
      return name !== null && isKept(of, name) ? { of, name } : [];
    });
  return {
    isKept,
    byPlace: mapOf(scenario.map).places.map(stakesIn),
    mayEndAtOnce: victory?.caps !== undefined || (victory?.conditions ?? []).some(({ when }) => when === 'immediately'),
  };
}

export const layoutOf = memoWith(layOut);

let last: Stakes | undefined;

export function stakesOf(state: Agreement): Stakes {
  const { scenario, options } = state;
  if (last?.scenario === scenario && last.options === options) return last;
  const { isKept, byPlace, mayEndAtOnce } = layoutOf(scenario, victoryOf(state));
  return (last = { scenario, options, isKept, byPlace, mayEndAtOnce });
}
