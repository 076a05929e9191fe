// The forces that a scenario gives each side, with its Balance (A26.4).
import { memo } from '../../../../core/memo.js';
import { DUMMY } from '../../counters.js';
import type { Agreed } from '../../options.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { eachSide, enemyOf, type Side, SIDES } from '../../terms.js';
import type { Provision } from '../victory/terms.js';
import type { Force } from './terms.js';

export type Balance = Agreed['balance'];
export const BALANCES: readonly Balance[] = ['none', ...SIDES];

export const provisionOf = (scenario: Scenario, balance: Balance): Provision | undefined =>
  balance === 'none' ? undefined : scenario.balance?.[balance];

function amended(force: Force, { add, remove = [] }: Provision): Force {
  const extra = add?.force === force.id ? add : undefined;
  const kept = <Counter extends { readonly id: string }>(
    own: readonly Counter[] = [],
    added: readonly Counter[] = [],
  ): Counter[] => [...own.filter(({ id }) => !remove.includes(id)), ...added];
  return {
    ...force,
    units: kept(force.units, extra?.units),
    weapons: kept(force.weapons, extra?.weapons),
    concealment: (force.concealment ?? 0) + (extra?.concealment ?? 0),
    hip: (force.hip ?? 0) + (extra?.hip ?? 0),
    foxholes: (force.foxholes ?? 0) + (extra?.foxholes ?? 0),
  };
}

const versionsOf = memo((scenario: Scenario): Readonly<Record<Balance, readonly Force[]>> => {
  const { forces = [], balance } = scenario;
  const favouring = (side: Side): readonly Force[] => {
    const provision = balance?.[side];
    return provision ? forces.map((force) => amended(force, provision)) : forces;
  };
  return { none: forces, ...eachSide(favouring) };
});

export const forcesOf = (scenario: Scenario, balance: Balance): readonly Force[] => versionsOf(scenario)[balance];

/** The forces that set up together: those on the map, or those that enter in one turn. */
export const waveOf = (forces: readonly Force[], side: Side, turn: number | undefined): Force[] =>
  forces.filter((force) => force.side === side && force.entry?.turn === turn);

export const setsUpFirst = (scenario: Scenario): Side => scenario.setsUpFirst ?? enemyOf(scenario.movesFirst);

export const dummiesName = ({ id }: Force): string => `${id}-dummy`;
export const foxholesName = ({ id }: Force): string => `${id}-foxhole`;

export const dummyIds = (force: Force): string[] =>
  Array.from({ length: force.concealment ?? 0 }, (_, i) => `${dummiesName(force)}-${i + 1}`);

interface Listed {
  readonly id: string;
  readonly type: string;
}

const listOf = (force: Force): Listed[] => [...force.units, ...dummyIds(force).map((id) => ({ id, type: DUMMY }))];

const membersOf = memo(
  (forces: readonly Force[]): ReadonlyMap<string, Force> =>
    new Map(forces.flatMap((force) => listOf(force).map(({ id }) => [id, force] as const))),
);

/** The force that a unit came with. A half-squad has its squad's. */
export function forceOf({ scenario, options }: State, { id }: { readonly id: string }): Force | undefined {
  const members = membersOf(forcesOf(scenario, options.balance));
  return members.get(id) ?? (id.includes('/') ? members.get(id.slice(0, id.indexOf('/'))) : undefined);
}

/** Every unit that the scenario gives a side, under any Balance. */
export function countersOf(scenario: Scenario, side: Side): readonly Listed[] {
  const standing = (scenario.start?.units ?? []).filter((unit) => unit.side === side);
  const forces = BALANCES.flatMap((balance) => forcesOf(scenario, balance)).filter((force) => force.side === side);
  return [...new Map([...standing, ...forces.flatMap(listOf)].map((unit) => [unit.id, unit])).values()];
}
