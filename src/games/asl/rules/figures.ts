// The figures of a scenario's counters and nations, laid out for the rules that read them at every step.
import { memo } from '../../../core/memo.js';
import { catalogue } from '../catalogue.js';
import type { Nation, UnitType, WeaponType } from '../components.js';
import { DUMMY } from '../counters.js';
import type { Scenario } from '../scenario.js';
import type { State } from '../state.js';
import { catalogueOf } from './nations/traits.js';

export type Profile = Omit<UnitType, 'kind'> & {
  readonly kind: UnitType['kind'] | 'dummy';
};

/** Out of the enemy's sight, a Dummy takes its checks with a morale of 7 (A12.14). */
const DUMMY_PROFILE: Profile = {
  id: DUMMY,
  name: 'Dummy',
  nation: DUMMY,
  kind: 'dummy',
  class: 'none',
  firepower: 0,
  range: 0,
  morale: 7,
  brokenMorale: 7,
};

interface Figures {
  readonly scenario: Scenario;
  readonly units: ReadonlyMap<string, Profile>;
  readonly dummy: Profile;
  readonly weapons: ReadonlyMap<string, WeaponType>;
  readonly nations: ReadonlyMap<string, Nation>;
}

/** Gives every item the same keys in the same order, which makes them several times quicker to read. */
function alike<A extends { readonly id: string }>(items: readonly (A | undefined)[]): Map<string, A> {
  const present = items.filter((item) => item !== undefined);
  const keys = [...new Set(present.flatMap((item) => Object.keys(item)))].sort() as (keyof A)[];
  return new Map(
    present.map((item) => [item.id, Object.fromEntries(keys.map((key) => [key, item[key]])) as object as A]),
  );
}

const figuresFor = memo((scenario: Scenario): Figures => {
  const { ids, unit, nation } = catalogueOf(scenario);
  const units = alike<Profile>([DUMMY_PROFILE, ...ids('unit').map(unit)]);
  return {
    scenario,
    units,
    dummy: units.get(DUMMY) ?? DUMMY_PROFILE,
    weapons: alike(ids('weapon').map(catalogue(scenario.components).weapon)),
    nations: alike(ids('nation').map(nation)),
  };
});

// Most rules come through here, so each function below tries the last figures itself, which spares it a call.
let last: Figures | undefined;
const layOut = (scenario: Scenario): Figures => (last = figuresFor(scenario));

type Boxed = Pick<State, 'scenario'>;

export function typeOf({ scenario }: Boxed, { type }: { readonly type: string }): Profile {
  const figures = last?.scenario === scenario ? last : layOut(scenario);
  return figures.units.get(type) ?? figures.dummy;
}

/** For a weapon that the state's own check has already vouched for. */
export const weaponTypeOf = ({ scenario }: Boxed, { type }: { readonly type: string }): WeaponType =>
  (last?.scenario === scenario ? last : layOut(scenario)).weapons.get(type) as WeaponType;

export const nationNamed = ({ scenario }: Boxed, id: string): Nation =>
  (last?.scenario === scenario ? last : layOut(scenario)).nations.get(id) ?? { id, name: id };
