// The Advance Phase (A3.7).
import { bar, isRefusal, refusal } from '../../../../core/citation.js';
import { joined, plus } from '../../../../core/lists.js';
import type { Draft } from '../../../../core/records.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Event } from '../../events.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Refs, type Side } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { current, mark, note, relocate, select, setSelection, sweep } from '../changes.js';
import { shuffleUp, unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { planner } from '../planning.js';
import { custodyHandlers, custodyOptions } from '../prisoners/custody.js';
import { barsTransfer, transfer, transferOptions } from '../rally/possession.js';
import { settle } from '../settle.js';
import { findUnits, markedWith, refsOf, seenAt, selectionOf, unitsAt } from '../units.js';
import { type Advance, type AdvancePlan, advancers, advancesOf, barsAdvancing } from './advance.js';
import { canAdvance, canAdvanceAlone, planAdvance } from './advance.js';
import { dropping, drops } from './loads.js';
import { repeating } from './repeating.js';
import { exitMap, riskOverstacking } from './spending.js';
import { areTogether, isStack, mapStack, refuseAny, type Stack } from './stack.js';

/** The units that `barsSelecting` would let join these, who have been selected. */
function selectionsOf(state: State, side: Side, picked: readonly Unit[]): CommandOf<'select'>[] {
  const selections: CommandOf<'select'>[] = [];
  for (const unit of state.units[side]) {
    const isWithThem = !isStack(picked) || (areTogether(unit, picked[0]) && !picked.includes(unit));
    if (!isWithThem || barsAdvancing(state, unit)) continue;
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
  play.later(settle(), ...riskConcealment(units, 'open', 'A12.14'), ...crowding, settle());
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
