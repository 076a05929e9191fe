// The counters and nations of a set of components, by id.
import { idsOf } from '../../core/lists.js';
import { memo } from '../../core/memo.js';
import type { Components, Nation, UnitType, WeaponType } from './components.js';

export interface Catalogue {
  readonly unit: (id: string) => UnitType | undefined;
  readonly weapon: (id: string) => WeaponType | undefined;
  readonly nation: (id: string) => Nation | undefined;
  /** The squad that two half-squads of this type Recombine into (A1.32). */
  readonly squadOf: (halfSquad: string) => UnitType | undefined;
  readonly ids: (what: 'unit' | 'weapon' | 'nation') => readonly string[];
}

/** Finds the first item with a key. */
function finder<A>(items: readonly A[], keyOf: (item: A) => string | undefined): (key: string) => A | undefined {
  const byKey = new Map(items.map((item) => [keyOf(item), item] as const).reverse());
  byKey.delete(undefined);
  return (key) => byKey.get(key);
}

export const catalogue = memo(({ units, weapons, nations }: Components): Catalogue => ({
  unit: finder(units.types, ({ id }) => id),
  weapon: finder(weapons.types, ({ id }) => id),
  nation: finder(nations, ({ id }) => id),
  squadOf: finder(units.types, ({ halfSquad }) => halfSquad),
  ids: (what) => idsOf({ unit: units.types, weapon: weapons.types, nation: nations }[what]),
}));
