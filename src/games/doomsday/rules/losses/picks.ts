// 7.7.10: which way of paying may come next. A pick is allowed only if the whole can still be paid after it.
import { barred, refusal } from '../../../../core/citation.js';
import { capitalised, counted } from '../../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { SIDE_NAMES } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import type { Refusal } from '../../types.js';
import { postureAt } from '../commanders.js';
import { findUnit, notOnMap } from '../forces.js';
import { barsPath } from './ground.js';
import {
  canSettleAfterRetreat,
  canSettleAfterStep,
  fieldworksAt,
  isRetreatOnly,
  type Payer,
  payersOf,
  pointsLeft,
} from './means.js';
import { barsReplacement } from './replacements.js';
import { type Bill, type FieldworkKind, inLosses } from './terms.js';

const SIZE_FIRST: Refusal = refusal(
  'size-first',
  '7.7.4.3',
  'After that barrage, the first loss must be a size step of a unit in the combat hex',
);

/** What the terms of the defeat say against any payment but a retreat, or a barrage's size step. */
function barsSpending(bill: Bill): Refusal | undefined {
  if (bill.sizeFirst) return SIZE_FIRST;
  if (!isRetreatOnly(bill)) return undefined;
  return bill.terms === 'retreat-only'
    ? refusal('retreat-only', '7.7.4.1', 'Units of size 0 that are brushed aside can pay only by retreating')
    : refusal('retreat-only', '7.7.4.3', 'After that barrage, the rest can be paid only by retreating');
}

function notPaying(state: State, { side }: Bill, id: string): Refusal {
  const unit = findUnit(state, id);
  return unit?.side === side
    ? refusal('not-in-combat', '7.7.10', `${unit.name} is not in the combat`, { units: [id] })
    : notOnMap('7.7.10', side, id);
}

function fallsShort({ side, owed }: Bill, { unit }: Payer, paid: number): Refusal {
  const message = `${capitalised(SIDE_NAMES[side])} could not then pay the other ${inLosses(owed - paid)}`;
  return refusal('falls-short', '7.7.10', message, { units: [unit.id] });
}

export function barsRetreat(state: State, bill: Bill, { unit: id, path }: CommandOf<'retreat'>): Refusal | undefined {
  const payers = payersOf(state, bill);
  const payer = payers.find(({ unit }) => unit.id === id);
  if (!payer) return notPaying(state, bill, id);
  if (bill.sizeFirst) return SIZE_FIRST;
  const obstacle = barsPath(state, bill, payer.unit, path);
  if (obstacle) return barred(obstacle, payer.unit.name, { units: [id], hexes: path });
  return canSettleAfterRetreat(state, bill, payers, payer, path.map(boardOf(state).hex))
    ? undefined
    : fallsShort(bill, payer, path.length);
}

export function barsSize(state: State, bill: Bill, id: string, payers = payersOf(state, bill)): Refusal | undefined {
  const payer = payers.find(({ unit }) => unit.id === id);
  if (!payer) return notPaying(state, bill, id);
  return (
    (bill.sizeFirst && payer.isInHex ? undefined : barsSpending(bill)) ??
    (canSettleAfterStep(state, bill, payers, payer) ? undefined : fallsShort(bill, payer, 1))
  );
}

export const barsReplacing = (state: State, bill: Bill, cadre?: string): Refusal | undefined =>
  barsSpending(bill) ?? barsReplacement(state, bill, cadre);

export function barsFieldwork(state: State, bill: Bill, kind: FieldworkKind): Refusal | undefined {
  if (fieldworksAt(state, bill).some((work) => work.kind === kind)) return barsSpending(bill);
  const marker = kind === 'dug-in' ? 'Dug In' : 'Entrenched';
  const message = `${capitalised(SIDE_NAMES[bill.side])} has no ${marker} marker in the combat hex`;
  return refusal('no-fieldwork', '7.7.10', message, { hexes: [bill.hex] });
}

export function barsPoint(state: State, bill: Bill): Refusal | undefined {
  if (pointsLeft(state, bill) > 0) return barsSpending(bill);
  const posture = postureAt(state, bill.side, bill.hex);
  const message =
    posture === 'aggressive'
      ? 'An aggressive commander will not pay losses with victory points'
      : `Only ${counted(bill.points, 'victory point')} may be spent in a combat`;
  return refusal('limit-reached', posture ? '14.4' : '7.7.10', message);
}

export function paymentsOf(state: State, bill: Bill): PlayerCommand[] {
  const { side } = bill;
  const { label } = boardOf(state);
  const payers = payersOf(state, bill);
  const picks: PlayerCommand[] = [];
  for (const payer of bill.sizeFirst ? [] : payers) {
    for (const path of payer.paths) {
      if (canSettleAfterRetreat(state, bill, payers, payer, path))
        picks.push({ type: 'retreat', side, unit: payer.unit.id, path: path.map(label) });
    }
  }
  if (!barsReplacing(state, bill)) picks.push({ type: 'spend-replacement', side });
  for (const cadre of bill.cadres)
    if (!barsReplacing(state, bill, cadre)) picks.push({ type: 'spend-replacement', side, cadre });
  for (const { unit } of payers)
    if (!barsSize(state, bill, unit.id, payers)) picks.push({ type: 'spend-size', side, unit: unit.id });
  for (const kind of ['dug-in', 'entrenched'] as const)
    if (!barsFieldwork(state, bill, kind)) picks.push({ type: 'spend-fieldwork', side, kind });
  if (!barsPoint(state, bill)) picks.push({ type: 'spend-victory-point', side });
  return [...picks, { type: 'eliminate-all', side }];
}
