// The Advance Phase (A3.7, A4.7, A4.72).
import { bar, refusal } from '../../../../core/citation.js';
import { joined, plus } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Event } from '../../events.js';
import type { Crossing, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Refs, type Side } from '../../terms.js';
import { ask, type Bar, type Modifier, type Play, type Refusal, step } from '../../types.js';
import { current, mark, markedWith, note, relocate, select, setSelection, sweep } from '../changes.js';
import { shuffleUp, unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { noSuchLocation } from '../modifiers.js';
import { planner } from '../planning.js';
import { custodyHandlers, custodyOptions } from '../prisoners/custody.js';
import { barsTransfer, transfer, transferOptions } from '../rally/possession.js';
import { settle } from '../settle.js';
import { boardOf, findUnits, placeOf, refsOf, seenAt, unitsAt } from '../units.js';
import { allowanceOf, overload, SLOWEST_MF } from './allowance.js';
import { blockersAt } from './bypass.js';
import { barsFoxhole, costOf, exitPrice, type Price } from './costs.js';
import { barsCarrying, barsEntering } from './entering.js';
import { dropping, drops } from './loads.js';
import { isByTheBook, Mover } from './mover.js';
import { entryPrice, plainPrice } from './policy.js';
import { repeating } from './repeating.js';
import { exitMap, riskOverstacking } from './spending.js';
import { areTogether, barsStirring, type Draft, gather, isBar, isRefusal } from './stack.js';
import { isStack, mapStack, refuse, refuseAny, refuseStack, selectionOf, type Stack } from './stack.js';
import { hasFoxholes, wayOf } from './ways.js';

type Advance = CommandOf<'advance'>;

const DIFFICULT_MF = 4;

export interface AdvancePlan {
  readonly stack: Stack;
  readonly to: Place;
  readonly mf: number;
  readonly modifiers: readonly Modifier[];
  /** Those for whom it is Difficult Terrain. */
  readonly tired: readonly Unit[];
}

const ADVANCED = bar('has-moved', 'A4.7', 'has advanced already');

function barsAdvancing(state: State, unit: Unit): Bar | undefined {
  if (unit.mounted !== undefined) return bar('mounted', 'A13.7', 'is mounted, and horses cannot advance');
  if (unit.hasAdvanced) return ADVANCED;
  if (unit.berserk) return bar('berserk', 'A15.431', 'is berserk, and cannot advance');
  const stuck = barsStirring(unit, 'A4.7');
  if (stuck) return stuck;
  const isEngaged = blockersAt(state, unit, placeOf(state, unit)).length > 0 && !unit.offboard && !unit.unarmed;
  return isEngaged ? bar('in-melee', 'A4.7', 'is held for Close Combat') : undefined;
}

export function advancers(state: State, side: Side, names: readonly string[] = []): Stack | Refusal {
  const stack = gather(state, side, names, 'A4.7');
  return isRefusal(stack) ? stack : (refuseAny(stack, (unit) => barsAdvancing(state, unit)) ?? stack);
}

/** What the same step would cost at its cheapest in the Movement Phase. That marsh is closed comes from chapter B. */
function priceOf(mover: Mover, to: Place, { exit, foxhole }: Advance): Pick<Price, 'modifiers'> | Bar {
  const { location, offboard, entrenched } = mover.first;
  if (to.label === location && !offboard && !exit) {
    return entrenched === foxhole ? bar('not-adjacent', 'A4.7', `is in ${location} already`) : { modifiers: [] };
  }
  if (offboard && to.label !== location) return bar('not-adjacent', 'A4.7', `can advance only into ${location}`);
  const bare = !exit && to.terrain.includes('shellholes') && entryPrice(mover, to, wayOf(mover, { bare: true }, to));
  const price = exit ? exitPrice(mover) : bare && !isBar(bare) ? bare : plainPrice(mover, to);
  return isBar(price) || price.all === undefined ? price : bar('impassable', 'A4.7', 'cannot advance into marsh');
}

const NO_MF = bar('out-of-mf', 'A4.72', 'has no MF left after portage');
const EXHAUSTED = bar('exhausted', 'A4.72', 'is CX, and cannot enter Difficult Terrain');

function planFor(mover: Mover, command: Advance, to: Place): AdvancePlan | Refusal {
  const { state, stack } = mover;
  const price = priceOf(mover, to, command);
  if (isBar(price)) return refuseStack(stack, price, to.label);
  const { modifiers } = price;
  const mf = modifiers.length > 0 ? costOf(modifiers) : 0;
  const full = command.foxhole && barsFoxhole(state, stack, to);
  const tired: Unit[] = [];
  for (const unit of stack) {
    const allowance = allowanceOf(state, unit, stack).value;
    const isDifficult = mf >= Math.min(DIFFICULT_MF, allowance);
    const weary = allowance <= 0 ? NO_MF : isDifficult && unit.cx ? EXHAUSTED : undefined;
    const held =
      mf === 0 ? undefined : (barsCarrying(state, unit) ?? (command.exit ? undefined : barsEntering(state, unit, to)));
    const refused = refuse(unit, weary ?? held ?? full, [to.label]);
    if (refused) return refused;
    if (isDifficult) tired.push(unit);
  }
  return { stack, to, mf, modifiers, tired };
}

export function planAdvance(
  state: State,
  command: Advance,
  stack = advancers(state, command.side, command.units),
): AdvancePlan | Refusal {
  if (isRefusal(stack)) return stack;
  const { exit, foxhole, to: label = stack[0].location } = command;
  if (exit ? (command.to ?? foxhole) : command.to === undefined) {
    return refuseStack(stack, bar('no-such-step', 'A4.7', 'must advance either `to` a Location or by `exit`'));
  }
  const to = boardOf(state).place(label);
  return to ? planFor(new Mover(state, stack), command, to) : noSuchLocation(label);
}

/** Whether, by the book, it may advance into any next Location but a marsh, whatever that costs and whoever goes too. */
const isUnhampered = (state: State, unit: Unit): boolean =>
  !(unit.cx ?? unit.offboard ?? unit.unarmed ?? unit.march ?? unit.litter ?? unit.mounted) &&
  (unit.weapons.length === 0 || (overload(state, unit) < SLOWEST_MF && !barsCarrying(state, unit)));

function goesFreely(state: State, stack: Stack): boolean {
  for (const unit of stack) if (!isUnhampered(state, unit)) return false;
  return isByTheBook(state);
}

const isFirm = ({ to }: Crossing): boolean => to.mf !== 'all';

/** The advances that are open to a stack, or the first few of them if only so many are wanted. */
export function advancesOf(state: State, stack: Stack, wanted = Infinity): Advance[] {
  const mover = new Mover(state, stack);
  const { side, place, isOffboard } = mover;
  const isFree = goesFreely(state, stack);
  const advances: Advance[] = [];
  const consider = (command: Advance, to: Place): void => {
    if (!isRefusal(planFor(mover, command, to))) advances.push(command);
  };
  for (const crossing of isOffboard ? [] : mover.board.crossings(place)) {
    const { to } = crossing;
    const command = { type: 'advance', side, to: to.label } as const;
    if (isFree && isFirm(crossing)) advances.push(command);
    else consider(command, to);
    if (advances.length >= wanted) return advances;
    if (hasFoxholes(state, to)) consider({ type: 'advance', side, to: to.label, foxhole: true }, to);
  }
  if (isOffboard || mover.first.entrenched) consider({ type: 'advance', side, to: place.label }, place);
  if (hasFoxholes(state, place)) consider({ type: 'advance', side, to: place.label, foxhole: true }, place);
  if (place.edges.length > 0) consider({ type: 'advance', side, exit: true }, place);
  return advances;
}

const canAdvance = (state: State, stack: Stack): boolean =>
  (goesFreely(state, stack) && boardOf(state).crossings(placeOf(state, stack[0])).some(isFirm)) ||
  advancesOf(state, stack, 1).length > 0;

/** The units that `barsSelecting` would let join these, who have been selected. */
function selectionsOf(state: State, side: Side, picked: readonly Unit[]): CommandOf<'select'>[] {
  const selections: CommandOf<'select'>[] = [];
  for (const unit of state.units[side]) {
    if ((isStack(picked) && (!areTogether(unit, picked[0]) || picked.includes(unit))) || barsAdvancing(state, unit))
      continue;
    if (canAdvance(state, plus(picked, unit) as readonly Unit[] as Stack))
      selections.push({ type: 'select', side, counter: unit.id });
  }
  return selections;
}

function barsSelecting(state: State, { side, counter }: CommandOf<'select'>): Refusal | undefined {
  const stack = advancers(state, side, [counter]);
  if (isRefusal(stack)) return stack;
  const about = { units: [counter] };
  if (stack.length === selectionOf(state, side).length) {
    return refusal('already-selected', 'A4.7', `${counter} is selected already`, about);
  }
  const isStuck = !canAdvance(state, stack);
  return isStuck ? refusal('cannot-move', 'A4.7', `With ${counter} the stack could not advance`, about) : undefined;
}

const watchAdvance = step('watch-advance', { units: Refs }, (play, { units: refs }) => {
  const units = findUnits(play.state, refs);
  const crowding = units[0] ? riskOverstacking(play.state, units[0]) : [];
  play.later(settle());
  for (const task of riskConcealment(units, 'open', 'A12.14').concat(crowding)) play.later(task);
  play.later(settle());
});

const advancing = planner<Advance, AdvancePlan>((state, command) => planAdvance(state, command));

function advance(play: Play, command: Advance): void {
  const plan = advancing.planFor(play.state, command);
  if (isRefusal(plan)) return;
  const { side, exit, foxhole } = command;
  const { to, mf, modifiers, tired } = plan;
  setSelection(play, side, []);
  if (!play.state.advanceBegun) play.set({ advanceBegun: true });
  const shown = mapStack(plan.stack, (unit) => unhide(play, unit, 'A12.32'));
  if (shown.some(({ concealed }) => concealed)) {
    const among = play.state.units[side].filter((unit) => areTogether(unit, shown[0]) && !unit.hasAdvanced);
    shuffleUp(play, shown, among, 'A12.11');
  }
  const units = refsOf(shown.map((unit) => current(play, unit)));
  const { location: from, offboard } = shown[0];
  const advanced = (!exit && seenAt(play.state, enemyOf(side), to.label).length > 0) || undefined;
  for (const unit of shown) relocate(play, unit, to.label, { entrenched: foxhole, hasAdvanced: true, advanced });
  const told: Draft<Extract<Event, { type: 'advanced' }>> = {
    type: 'advanced',
    rule: 'A4.7',
    units,
    location: to.label,
    mf,
    modifiers,
  };
  if (!offboard) told.from = from;
  if (exit) told.exit = true;
  play.emit(told);
  for (const unit of tired) mark(play, unit, 'A4.72', { cx: true });
  play.later(exit ? exitMap({ units }) : watchAdvance({ units }));
}

/** An advance upon a hidden unit is marked only now, since the mark would have given it away. */
const endPhase = step('end-advance', {}, (play) => {
  const { state } = play;
  for (const unit of markedWith(state, state.attacker, 'hasAdvanced')) {
    if (unitsAt(state, enemyOf(unit.side), unit.location).length > 0) note(play, unit, { advanced: true });
  }
  sweep(play, ['hasAdvanced']);
  play.set({ advanceBegun: false });
});

const hasBegun = (state: State, side: Side): boolean => selectionOf(state, side).length > 0 || state.advanceBegun;

const barsTransferring = (state: State, command: CommandOf<'transfer'>): Refusal | undefined =>
  hasBegun(state, command.side)
    ? refusal('too-late', 'A4.431', 'Weapons change hands only at the start of the Advance Phase')
    : barsTransfer(state, command);

export const canAdvanceAlone = (state: State, unit: Unit): boolean =>
  !barsAdvancing(state, unit) && canAdvance(state, [unit]);

/** Reinforcements may wait for this phase, but no longer (A2.5). */
function barsEnding(state: State, side: Side): Refusal | undefined {
  const late = bar('must-enter', 'A2.5', 'must enter the map in this turn');
  return refuseAny(markedWith(state, side, 'offboard'), (unit) => (canAdvanceAlone(state, unit) ? late : undefined));
}

const again = repeating(() => advancePhase());

export const advancePhase: MakeTask = ask(
  'advance',
  {},
  {
    side: ({ attacker }) => attacker,
    rule: 'A3.7',
    decline: 'pass',
    options(state, _, side) {
      const picked = selectionOf(state, side).length > 0 ? advancers(state, side) : [];
      return joined<PlayerCommand>([
        !isRefusal(picked) && isStack(picked) ? advancesOf(state, picked) : [],
        isRefusal(picked) ? [] : selectionsOf(state, side, picked),
        hasBegun(state, side) ? [] : transferOptions(state, side),
        drops(state, side),
        custodyOptions(state, side),
      ]);
    },
    on: {
      select: { check: barsSelecting, answer: again(select) },
      advance: { check: advancing.check, answer: again(advance) },
      transfer: { check: barsTransferring, answer: again(transfer) },
      ...custodyHandlers(() => advancePhase()),
      drop: { check: dropping.check, answer: again(dropping.answer) },
      pass: {
        check: (state, { side }) => barsEnding(state, side),
        answer(play, { side }) {
          setSelection(play, side, []);
          play.later(endPhase());
        },
      },
    },
  },
);
