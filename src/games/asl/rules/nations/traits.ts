// Nations and their counters as they stand in one scenario, once its date, its forces and its variants are counted.
import { memo } from '../../../../core/memo.js';
import { type Catalogue, catalogue } from '../../catalogue.js';
import type { Circumstances, Nation, UnitType } from '../../components.js';
import type { Scenario } from '../../scenario.js';
import { enemyOf, type Side, SIDES } from '../../terms.js';
import { countersOf } from '../set-up/order-of-battle.js';

const typesOf = (scenario: Scenario, side: Side): UnitType[] =>
  countersOf(scenario, side).flatMap(({ type }) => catalogue(scenario.components).unit(type) ?? []);

/** A scenario with no date meets no condition on the date. */
function holds(scenario: Scenario, { id }: Nation, when: Circumstances): boolean {
  const { date, variants = {} } = scenario;
  const sides = SIDES.filter((side) => typesOf(scenario, side).some(({ nation }) => nation === id));
  const own = sides.flatMap((side) => typesOf(scenario, side));
  const enemies = sides.flatMap((side) => typesOf(scenario, enemyOf(side)));
  const isOf =
    (nations: readonly string[]) =>
    ({ nation }: UnitType): boolean =>
      nations.includes(nation) || nations.includes(catalogue(scenario.components).nation(nation)?.kin ?? nation);
  const { from, until, variant, against, onlyAgainst, notAgainst, without } = when;
  return (
    (from === undefined || (date !== undefined && date >= from)) &&
    (until === undefined || (date !== undefined && date <= until)) &&
    (variant === undefined || (Object.hasOwn(variants, id) && variants[id]?.includes(variant) === true)) &&
    (!against || enemies.some(isOf(against))) &&
    (!onlyAgainst || (enemies.length > 0 && enemies.every(isOf(onlyAgainst)))) &&
    (!notAgainst || !enemies.some(isOf(notAgainst))) &&
    (!without || !own.some((type) => without.includes(type.id)))
  );
}

const varied = (scenario: Scenario, nation: Nation): Nation =>
  (nation.variations ?? []).reduce(
    (so: Nation, { when, traits }) => (holds(scenario, nation, when) ? { ...so, ...traits } : so),
    nation,
  );

/** A counter with what its nation's traits add to the printed figures. */
function amended(type: UnitType, nation: Nation | undefined): UnitType {
  if (!nation || type.kind === 'leader' || type.kind === 'hero') return type;
  const hardensTo = nation.hardening?.find(({ type: id }) => id === type.id)?.to;
  return {
    ...type,
    ...(nation.greenAreConscripts && type.class === 'green' && { class: 'conscript' }),
    ...(type.kind === 'squad' && nation.assaultFire?.includes(type.class) && { assaultFire: true }),
    ...(nation.selfRallies?.includes(type.class) && { selfRally: true }),
    ...(nation.steadierBroken?.includes(type.class) && { brokenMorale: type.brokenMorale + 1 }),
    ...(hardensTo !== undefined && { hardensTo }),
  };
}

export const catalogueOf = memo((scenario: Scenario): Catalogue => {
  const { components } = scenario;
  const nations = components.nations.map((nation) => varied(scenario, nation));
  const types = components.units.types.map((type) =>
    amended(
      type,
      nations.find(({ id }) => id === type.nation),
    ),
  );
  return catalogue({ ...components, nations, units: { ...components.units, types } });
});

/** The sides whose units do not surrender from the outset (A25.8, A25.938). */
export function sidesWithoutQuarter(scenario: Scenario): Side[] {
  const has = (side: Side, ...values: readonly Nation['noQuarter'][]): boolean =>
    typesOf(scenario, side).some(({ nation }) => values.includes(catalogueOf(scenario).nation(nation)?.noQuarter));
  return SIDES.filter((side) => has(side, 'own-side', 'both-sides') || has(enemyOf(side), 'both-sides'));
}
