// 7.7.10 B to F: what a beaten side has to pay with, and whether that is enough.
import { sum, without } from '../../../../core/lists.js';
import type { Hex } from '../../../../hex/grid.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { theatreOf } from '../../theatre.js';
import type { Fieldwork } from '../../tracks.js';
import { sizeSteps } from '../bookkeeping/attrition.js';
import { allowancesAt, postureAt } from '../commanders.js';
import { unitsNamed } from '../forces.js';
import { retreatsOf } from './ground.js';
import { replacementsLeft } from './replacements.js';
import type { Bill, FieldworkKind } from './terms.js';

/** The most losses that one marker takes (7.7.10 D, E). */
export const SHELTER: Readonly<Record<FieldworkKind, number>> = { 'dug-in': 2, entrenched: 3 };

/** A unit in the combat, with all that it could give. */
export interface Payer {
  readonly unit: Unit;
  /** The size steps up to the one that eliminates it. */
  readonly steps: number;
  readonly paths: readonly (readonly Hex[])[];
  readonly isInHex: boolean;
}

export const beaten = (state: State, { side, units }: Bill): Unit[] =>
  unitsNamed(state, [...new Set(units)]).filter((unit) => unit.side === side);

export const payersOf = (state: State, bill: Bill): Payer[] =>
  beaten(state, bill).map((unit) => ({
    unit,
    steps: sizeSteps(unit),
    paths: retreatsOf(state, bill, unit),
    isInHex: unit.hex === bill.hex,
  }));

export const isRetreatOnly = ({ terms }: Bill): boolean => terms === 'retreat-only' || terms === 'heavy-barrage';

export const fieldworksAt = (state: State, { side, hex }: Bill): Fieldwork[] =>
  state.fieldworks.filter((work) => work.hex === hex && work.side === side);

/** A side with no points may still pay one, which then goes to its enemy (8.2.1). */
export function pointsLeft(state: State, { side, hex, points }: Bill): number {
  const isUnlimited = state.readings.pointsForLosses === 'any' && postureAt(state, side, hex) === undefined;
  return isUnlimited ? Infinity : Math.max(0, allowancesAt(state, side, hex).points - points);
}

const endsAbroad = (state: State, path: readonly Hex[]): boolean => path.some(theatreOf(state).isNeutral);

/** A unit that retreats into a neutral country is gone before it can give its last step (17.0). */
const mostFrom = (state: State, { paths }: Payer, steps: number): number =>
  Math.max(steps, ...paths.map((path) => path.length + (steps > 0 && endsAbroad(state, path) ? steps - 1 : steps)));

function mostPayable(state: State, bill: Bill, payers: readonly Payer[]): number {
  if (isRetreatOnly(bill)) return sum(payers.map((payer) => mostFrom(state, payer, 0)));
  const works = payers.some(({ isInHex }) => isInHex) ? fieldworksAt(state, bill) : []; // 13.4
  return (
    sum(payers.map((payer) => mostFrom(state, payer, payer.steps))) +
    sum(works.map(({ kind }) => SHELTER[kind])) +
    replacementsLeft(state, bill) +
    pointsLeft(state, bill)
  );
}

/** Whether the rest can be paid. Losing the last unit pays for everything (7.7.10 G). */
export function canSettle(state: State, bill: Bill, payers: readonly Payer[]): boolean {
  if (bill.owed <= 0 || payers.length === 0) return true;
  return bill.sizeFirst
    ? payers.some((payer) => payer.isInHex && canSettleAfterStep(state, bill, payers, payer))
    : mostPayable(state, bill, payers) >= bill.owed;
}

export function canSettleAfterStep(state: State, bill: Bill, payers: readonly Payer[], payer: Payer): boolean {
  const left = payer.steps > 1 ? [{ ...payer, steps: payer.steps - 1 }] : [];
  return canSettle(state, { ...bill, owed: bill.owed - 1, sizeFirst: false }, [...without(payers, payer), ...left]);
}

export function canSettleAfterRetreat(
  state: State,
  bill: Bill,
  payers: readonly Payer[],
  payer: Payer,
  path: readonly Hex[],
): boolean {
  const left = endsAbroad(state, path) ? [] : [{ ...payer, paths: [], isInHex: false }];
  return canSettle(state, { ...bill, owed: bill.owed - path.length }, [...without(payers, payer), ...left]);
}
