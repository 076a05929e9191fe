// 7.7.10: the beaten side pays the spread, a pick at a time.
import { nullable } from '../../../../core/codec.js';
import { idsOf } from '../../../../core/lists.js';
import type { Handler, MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { Id } from '../../terms.js';
import { ask, type Doomsday, type Play, type Refusal, step } from '../../types.js';
import { facesInterdiction, interdiction } from '../air/interdiction.js';
import { loseSize } from '../bookkeeping/attrition.js';
import { eliminate } from '../bookkeeping/boxes.js';
import { moveTrack, score } from '../bookkeeping/tracks.js';
import { unitsNamed } from '../forces.js';
import { beaten, canSettle, fieldworksAt, payersOf, SHELTER } from './means.js';
import { barsFieldwork, barsPoint, barsReplacing, barsRetreat, barsSize, paymentsOf } from './picks.js';
import { linesAt } from './replacements.js';
import { applyRetreatTable, beginRetreat } from './retreat.js';
import { type Bill, type Defeat, defeatFields, type FieldworkKind, type Means } from './terms.js';

/** A size step and three hexes of retreat (7.7.4.3). */
const MOST_AFTER_HEAVY_BARRAGE = 4;

const RULES: Readonly<Partial<Record<Means, RuleId>>> = { cadre: '12.2.1' };

function credit(play: Play, bill: Bill, means: Means, worth: number, unit?: string): void {
  const losses = Math.min(worth, bill.owed);
  const owed = bill.owed - losses;
  const rule = bill.sizeFirst && means === 'size' ? '7.7.4.3' : (RULES[means] ?? '7.7.10');
  play.set({ bill: { ...bill, owed, sizeFirst: false } });
  play.emit({ type: 'losses-paid', rule, side: bill.side, means, losses, owed, ...(unit !== undefined && { unit }) });
}

function spendSize(play: Play, bill: Bill, unit: string): void {
  credit(play, bill, 'size', 1, unit);
  loseSize(play, unit, '13.2.2');
}

function spendReplacement(play: Play, bill: Bill, cadre: string | undefined): void {
  credit(play, { ...bill, replacements: bill.replacements + 1 }, cadre ? 'cadre' : 'replacement', 1, cadre);
  if (cadre) loseSize(play, cadre, '12.2.1');
  else moveTrack(play, bill.side, 'replacements', -1, '7.7.10');
}

/** The enemy has one chance in a combat to stop them, when they are first called for (10.4.2). */
function callForReplacement(play: Play, bill: Bill, cadre: string | undefined): void {
  const { side } = bill;
  if (bill.interdiction !== 'untried' || !facesInterdiction(play.state, side))
    return spendReplacement(play, bill, cadre);
  const forces = idsOf(beaten(play.state, bill)).slice(0, 1);
  play.later(interdiction({ side, action: 'replacements', forces }), replacementArrives({ cadre: cadre ?? null }));
}

const replacementArrives = step('replacement-arrives', { cadre: nullable(Id) }, (play, { cadre }) => {
  const { bill, thwarted } = play.state;
  if (!bill) return;
  if (thwarted.length > 0) play.set({ bill: { ...bill, interdiction: 'suffered' } });
  else spendReplacement(play, { ...bill, interdiction: 'escaped' }, cadre ?? undefined);
});

/** A marker goes when it is used, however few losses it takes (13.4). */
function spendFieldwork(play: Play, bill: Bill, kind: FieldworkKind): void {
  const work = fieldworksAt(play.state, bill).find((each) => each.kind === kind);
  if (work) play.set({ fieldworks: play.state.fieldworks.toSpliced(play.state.fieldworks.indexOf(work), 1) });
  credit(play, bill, kind, SHELTER[kind]);
}

function spendPoint(play: Play, bill: Bill): void {
  credit(play, { ...bill, points: bill.points + 1 }, 'victory-point', 1);
  score(play, bill.side, -1, '7.7.10');
}

function eliminateAll(play: Play, bill: Bill): void {
  credit(play, bill, 'elimination', bill.owed);
  for (const unit of beaten(play.state, bill)) eliminate(play, unit, '7.7.10');
}

/** A way of paying the open bill. */
const way = <Command>(
  check: (state: State, bill: Bill, command: Command) => Refusal | undefined,
  pay: (play: Play, bill: Bill, command: Command) => void,
): Handler<Doomsday, Command, object> => ({
  check: (state, command) => (state.bill ? check(state, state.bill, command) : undefined),
  answer(play, command) {
    if (play.state.bill) pay(play, play.state.bill, command);
    play.later(reckon());
  },
});

const choosePayment: MakeTask = ask(
  'losses',
  {},
  {
    side: ({ bill }) => bill?.side ?? [],
    rule: '7.7.10',
    isOpen: ({ bill }) => bill !== null && bill.owed > 0,
    about: (state) => (state.bill ? { units: idsOf(beaten(state, state.bill)), hexes: [state.bill.hex] } : {}),
    options: (state) => (state.bill ? paymentsOf(state, state.bill) : []),
    on: {
      retreat: way(
        (state, bill, command) => barsRetreat(state, bill, command),
        (play, _, command) => beginRetreat(play, command),
      ),
      'spend-replacement': way(
        (state, bill, { cadre }) => barsReplacing(state, bill, cadre),
        (play, bill, { cadre }) => callForReplacement(play, bill, cadre),
      ),
      'spend-size': way(
        (state, bill, { unit }) => barsSize(state, bill, unit),
        (play, bill, { unit }) => spendSize(play, bill, unit),
      ),
      'spend-fieldwork': way(
        (state, bill, { kind }) => barsFieldwork(state, bill, kind),
        (play, bill, { kind }) => spendFieldwork(play, bill, kind),
      ),
      'spend-victory-point': way((state, bill) => barsPoint(state, bill), spendPoint),
      'eliminate-all': way(() => undefined, eliminateAll),
    },
  },
);

/** Closes the bill, takes a payment that is forced, or asks for the next. */
const reckon: MakeTask = step('reckon-losses', {}, (play) => {
  const { bill } = play.state;
  if (!bill) return;
  const payers = bill.owed > 0 ? payersOf(play.state, bill) : [];
  if (payers.length === 0) {
    play.set({ bill: null });
    return applyRetreatTable(play, bill);
  }
  const [shelled, another] = bill.sizeFirst ? payers.filter(({ isInHex }) => isInHex) : [];
  if (!canSettle(play.state, bill, payers)) {
    play.emit({ type: 'losses-unpayable', rule: '7.7.10', side: bill.side, owed: bill.owed });
    eliminateAll(play, bill);
  } else if (shelled && !another) spendSize(play, bill, shelled.unit.id);
  else return play.later(choosePayment());
  play.later(reckon());
});

function billFor(state: State, defeat: Defeat): Bill {
  const { terms, spread, hex } = defeat;
  const isCapped = terms === 'heavy-barrage' && state.readings.heavyBarrage === 'capped';
  const isBarrage = terms === 'barrage' || terms === 'heavy-barrage';
  return {
    ...defeat,
    owed: isCapped ? Math.min(spread, MOST_AFTER_HEAVY_BARRAGE) : spread,
    sizeFirst: isBarrage && unitsNamed(state, defeat.units).some((unit) => unit.hex === hex),
    replacements: 0,
    points: 0,
    ...linesAt(state, defeat),
    interdiction: 'untried',
    retreats: [],
  };
}

/** 7.7.10: the beaten side pays the spread, with its retreats and all that they bring. */
export const takeLosses = step('take-losses', defeatFields, (play, defeat) => {
  const bill = billFor(play.state, defeat);
  const { side, hex, spread, owed } = bill;
  play.set({ bill });
  play.emit({ type: 'losses-due', rule: owed < spread ? '7.7.4.3' : '7.7.10', side, hex, spread, owed });
  play.later(reckon());
});
