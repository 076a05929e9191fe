// Reads the tables of counters. A scenario's codec checks what comes of them.
import { wordsOf } from '../../../core/lists.js';
import type { AircraftCounter, Counter, HqCounter, UnitCounter } from '../counters.js';
import type { Base, Box, Nation } from '../terms.js';
import { nameOf, partsOf } from './names.js';

/** In movement points. The book gives only GSFG's 15 (12.1). */
const RANGES = { cadre: 5, corps: 10, army: 8, 'army-group': 15 } as const;
const NONE = '-';

const rowsOf = (table: string): string[][] =>
  table
    .split('\n')
    .map(wordsOf)
    .filter((row) => row.length > 0);

function placeOf(place: string): Pick<UnitCounter, 'hex' | 'box' | 'base'> {
  if (place === NONE) return {};
  if (/^\d/.test(place)) return { hex: place };
  const [box, base] = place.split(':');
  return { box: box as Box, ...(base && { base: base as Base }) };
}

/** NATO's artillery belongs to the corps, and the Warsaw Pact's to the army group (7.7.4.3). */
function hqOf(nation: Nation, row: readonly string[], above?: string): HqCounter {
  const [id = '', word, place = NONE, sector] = row;
  const kind = word as HqCounter['kind'];
  return {
    id,
    name: nameOf(id),
    nation,
    kind,
    range: RANGES[kind],
    ...(above && { hq: above }),
    ...(sector ? { sector: sector as NonNullable<HqCounter['sector']> } : kind !== 'army' && { artillery: true }),
    ...placeOf(place),
  };
}

function unitOf(nation: Nation, row: readonly string[], hq?: string): UnitCounter {
  const [id = '', kind, size, equipment = NONE, place = NONE, ...marks] = row;
  const [primary, secondary] = equipment === NONE ? [] : equipment.split('/');
  const { prefix, division } = partsOf(id);
  const quality = (['elite', 'poor'] as const).find((each) => marks.includes(each));
  return {
    id,
    name: nameOf(id),
    nation,
    kind: kind as UnitCounter['kind'],
    size: Number(size),
    ...(division && !marks.includes('detached') && { division: prefix + division }),
    ...(hq && { hq }),
    ...(kind === 'cadre' && { range: RANGES.cadre }),
    ...(primary && { primary }),
    ...(secondary && { secondary }),
    ...(quality && { quality }),
    ...placeOf(place),
  };
}

/**
 * A table of ground counters, one a row:
 *
 * - an HQ is `id kind place`, and then its sector if it is NORTHAG or CENTAG;
 * - a unit is `id kind size primary/secondary place`, and then any of `elite`, `poor` and `detached`.
 *
 * A place is a hex, a box, or `-` for a reinforcement; an airmobile unit's base follows its box, after a colon. A unit
 * bears the stripe of the last HQ above it in the table and, unless it is detached, that of the division in its id.
 * Armies bear the stripe of `armyGroup`.
 */
export function forces(nation: Nation, table: string, armyGroup?: string): Counter[] {
  let hq: string | undefined;
  return rowsOf(table).map((row) => {
    const [id, kind] = row;
    if (kind !== 'corps' && kind !== 'army' && kind !== 'army-group') return unitOf(nation, row, hq);
    hq = id;
    return hqOf(nation, row, kind === 'army' ? armyGroup : undefined);
  });
}

/** A table of aircraft. A row is a model, the ids that start available, and after `|` those that come later. */
export const wings = (nation: Nation, table: string): AircraftCounter[] =>
  rowsOf(table).flatMap(([model = '', ...ids]) =>
    ids.flatMap((id, i): AircraftCounter[] => {
      if (id === '|') return [];
      const isLater = ids.slice(0, i).includes('|');
      return [{ id, name: nameOf(id), nation, model, ...(isLater && { box: 'reinforcements' }) }];
    }),
  );
