import { detached } from '../../../core/detached.js';
import type { Components, Nation } from '../components.js';
import { closeCombat } from './close-combat-table.js';
import { units } from './counters.js';
import { fire, incrementalFire } from './fire-tables.js';
import { nations } from './nations.js';
import { weapons } from './weapons.js';

export const components: Components = { fire, incrementalFire, closeCombat, units, weapons, nations };

const NATION_OF = new Map<string, string>([
  ...nations.map(({ id }) => [id, id] as const),
  ...[...units.types, ...weapons.types].map(({ id, nation }) => [id, nation] as const),
]);

/** The nation that is named, or whose unit type or weapon type is. */
export const nationBehind = (name: string): string | undefined => NATION_OF.get(name);

/** A nation's traits without the names of nations and counters that have been left out. */
function narrowed(nation: Nation, kept: readonly string[]): Nation {
  const isKept = (name: unknown): boolean => typeof name !== 'string' || kept.includes(nationBehind(name) ?? nation.id);
  const narrow = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.filter(isKept).map(narrow);
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, narrow(value)]));
  };
  return narrow(nation) as Nation;
}

/** As `componentsFor`, but sharing its parts with the bundled charts. */
export function sharedComponentsFor(ids: readonly string[]): Components {
  const kept = nations.filter(({ id }) => ids.includes(id)).flatMap(({ id, kin = id }) => [id, kin]);
  const isKept = ({ nation }: { readonly nation: string }): boolean => kept.includes(nation);
  return {
    ...components,
    units: { ...units, types: units.types.filter(isKept) },
    weapons: { ...weapons, types: weapons.types.filter(isKept) },
    nations: nations.filter(({ id }) => kept.includes(id)).map((nation) => narrowed(nation, kept)),
  };
}

/**
 * The charts, with the counters and traits of only these nations and their kin. A scenario's components go into every
 * save, so it should carry no more. An id that is not a nation's adds nothing, and `setup` names what is then missing.
 */
export function componentsFor(...ids: readonly string[]): Components {
  return detached(sharedComponentsFor(ids));
}
