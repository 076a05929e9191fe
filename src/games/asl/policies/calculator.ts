// The exact chance of each fate of a squad under fire, from three figures.
import { map } from 'fp-ts/lib/Either.js';
import { decimal, integer, shape, type TypeOf } from '../../../core/codec.js';
import { groupBy, sum } from '../../../core/lists.js';
import { type Checked, decode } from '../../../core/problem.js';
import type { Chance } from '../../../systems/fire/symbols.js';
import { components } from '../data/components.js';
import { HEATED } from '../rules/heat-of-battle/table.js';
import { drm as modifier } from '../rules/modifiers.js';
import { fireTableOf, resultIn } from '../tables.js';
import { type Fate, fateOf, FATES, type Hit, type Victim, volleyOf } from './fates.js';

/** An attack on one squad as bare figures, for `calculateFire`, which needs no map or position. */
export const FireQuestion = shape(
  { firepower: decimal(1, 999), morale: integer(1, 10) },
  {
    /** Of the IFT DR: TEM, Hindrances, FFMO, the firer's leader and the rest. */
    drm: integer(-99, 99),
    /** Of the squad's own check, such as its leader's (A10.21). */
    moraleDrm: integer(-99, 99),
    /** The columns that doubles lose: 1 by default, 0 if a leader directs, and 2 for the Inexperienced (A7.9, A19.33). */
    cowering: integer(0, 2),
  },
);
export type FireQuestion = TypeOf<typeof FireQuestion>;

export type Fates = Readonly<Record<Fate, number>>;

/** The exact chances of what one attack does to a squad. */
export interface FireAnswer {
  /** The heading of the column, before any cowering. */
  readonly column: number;
  /** They add up to 1, and are as things stand before any Heat of Battle DR. */
  readonly fates: Fates;
  /** The chance that a MC also calls for that DR (A15.1). */
  readonly heatOfBattle: number;
  /** Each result of the IFT that can come up, with the fates if it does. */
  readonly results: readonly { readonly result: string; readonly probability: number; readonly fates: Fates }[];
}

/** All the rolls of two DR. Counting in these keeps sums of fractions from drifting. */
const ROLLS = 36 * 36;
const rollsIn = (hits: readonly Chance<Hit>[]): number =>
  Math.round(ROLLS * sum(hits.map(({ probability }) => probability)));

function fatesAmong(victim: Victim, hits: readonly Chance<Hit>[]): Fates {
  const byFate = groupBy(hits, ({ value }) => fateOf(victim, value));
  return Object.fromEntries(FATES.map((fate) => [fate, rollsIn(byFate.get(fate) ?? []) / rollsIn(hits)])) as Fates;
}

function answer({ firepower, morale, drm, moraleDrm = 0, cowering = 1 }: FireQuestion): FireAnswer {
  const table = fireTableOf(components, false);
  const volley = volleyOf({ table, firers: [{ firepower }], modifiers: modifier(drm, 'A7.3', 'DRM') }, cowering);
  const hits = volley.chances();
  const victim = { morale, halfMorale: morale, isBroken: false, drm: moraleDrm };
  const isHeated = ({ cell, check }: Hit): boolean => check === HEATED && ['MC', 'K'].includes(resultIn(cell).kind);
  return {
    column: volley.totals.column ?? 0,
    fates: fatesAmong(victim, hits),
    heatOfBattle: rollsIn(hits.filter(({ value }) => isHeated(value))) / ROLLS,
    results: [...groupBy(hits, ({ value }) => value.cell)].map(([result, same]) => ({
      result,
      probability: rollsIn(same) / ROLLS,
      fates: fatesAmong(victim, same),
    })),
  };
}

/** What one attack on the IFT does to a Good Order squad that is its only target, or what is wrong with the figures. */
export const calculateFire = (question: FireQuestion): Checked<FireAnswer> =>
  map(answer)(decode(FireQuestion, question));
