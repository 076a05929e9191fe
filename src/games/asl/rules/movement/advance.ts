// The Advance Phase (A3.7, A4.7, A4.72).
import { bar, refusal } from '../../../../core/citation.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Refs, type Side } from '../../terms.js';
import { ask, type Bar, type Modifier, type Play, type Refusal, step } from '../../types.js';
import { current, mark, note, relocate, select, setSelection, sweep } from '../changes.js';
import { shuffleUp, unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { noSuchLocation } from '../modifiers.js';
import { custodyHandlers, custodyOptions } from '../prisoners/custody.js';
import { barsTransfer, transfer, transferOptions } from '../rally/possession.js';
import { settle } from '../settle.js';
import { boardOf, findUnits, placeOf, refsOf, seenAt, unitsAt } from '../units.js';
import { allowanceOf } from './allowance.js';
import { blockersAt } from './bypass.js';
import { barsFoxhole, costOf, exitPrice, type Price } from './costs.js';
import { dropping, drops } from './loads.js';
import { entryPrice } from './policy.js';
import { repeating } from './repeating.js';
import { exitMap, riskOverstacking } from './spending.js';
import { areTogether, barsStirring, gather, isBar, isRefusal, mapStack, refuseAny, type Stack } from './stack.js';
import { barsCarrying, barsEntering, refuseStack } from './strides.js';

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

function barsAdvancing(state: State, unit: Unit): Bar | undefined {
  if (unit.mounted !== undefined) return bar('mounted', 'A13.7', 'is mounted, and horses cannot advance');
  if (unit.hasAdvanced) return bar('has-moved', 'A4.7', 'has advanced already');
  if (unit.berserk) return bar('berserk', 'A15.431', 'is berserk, and cannot advance');
  const isEngaged = !unit.offboard && !unit.unarmed && blockersAt(state, unit, placeOf(state, unit)).length > 0;
  return barsStirring(unit, 'A4.7') ?? (isEngaged ? bar('in-melee', 'A4.7', 'is held for Close Combat') : undefined);
}

export function advancers(state: State, side: Side, names: readonly string[] = []): Stack | Refusal {
  const stack = gather(state, side, names, 'A4.7');
  return isRefusal(stack) ? stack : (refuseAny(stack, (unit) => barsAdvancing(state, unit)) ?? stack);
}

/** What the same step would cost at its cheapest in the Movement Phase. That marsh is closed comes from chapter B. */
function priceOf(state: State, stack: Stack, to: Place, { exit, foxhole }: Advance): Pick<Price, 'modifiers'> | Bar {
  const [{ location, offboard, entrenched }] = stack;
  if (to.label === location && !offboard && !exit) {
    return entrenched === foxhole ? bar('not-adjacent', 'A4.7', `is in ${location} already`) : { modifiers: [] };
  }
  if (offboard && to.label !== location) return bar('not-adjacent', 'A4.7', `can advance only into ${location}`);
  const bare = exit ? exitPrice(state, stack) : entryPrice(state, stack, to, { bare: true });
  const price = isBar(bare) && !exit ? entryPrice(state, stack, to, {}) : bare;
  return isBar(price) || price.all === undefined ? price : bar('impassable', 'A4.7', 'cannot advance into marsh');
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
  if (!to) return noSuchLocation(label);
  const price = priceOf(state, stack, to, command);
  if (isBar(price)) return refuseStack(stack, price, to.label);
  const { modifiers } = price;
  const mf = modifiers.length > 0 ? costOf(modifiers) : 0;
  const mfOf = (unit: Unit): number => allowanceOf(state, unit, stack).value;
  const tired = stack.filter((unit) => mf >= Math.min(DIFFICULT_MF, mfOf(unit)));
  const bars = (unit: Unit): Bar | undefined => {
    if (mfOf(unit) <= 0) return bar('out-of-mf', 'A4.72', 'has no MF left after portage');
    if (unit.cx && tired.includes(unit)) return bar('exhausted', 'A4.72', 'is CX, and cannot enter Difficult Terrain');
    if (mf === 0) return undefined;
    return barsCarrying(state, unit) ?? (exit ? undefined : barsEntering(state, unit, to));
  };
  const full = foxhole && barsFoxhole(state, stack, to);
  return refuseAny(stack, (unit) => bars(unit) ?? full, [to.label]) ?? { stack, to, mf, modifiers, tired };
}

export function* advancesOf(state: State, side: Side, stack: Stack): Generator<Advance> {
  const here = placeOf(state, stack[0]);
  const crossings = boardOf(state).crossings(here);
  const candidates = [...crossings.map(({ to }) => to), here].flatMap(({ label: to }): Advance[] => [
    { type: 'advance', side, to },
    ...(state.foxholes.length > 0 ? [{ type: 'advance', side, to, foxhole: true } as const] : []),
  ]);
  for (const command of [...candidates, { type: 'advance', side, exit: true } as const]) {
    if (!isRefusal(planAdvance(state, command, stack))) yield command;
  }
}

function barsSelecting(state: State, { side, counter }: CommandOf<'select'>): Refusal | undefined {
  const stack = advancers(state, side, [counter]);
  if (isRefusal(stack)) return stack;
  const about = { units: [counter] };
  if (stack.length === state.selected[side].length) {
    return refusal('already-selected', 'A4.7', `${counter} is selected already`, about);
  }
  const isStuck = advancesOf(state, side, stack).next().done;
  return isStuck ? refusal('cannot-move', 'A4.7', `With ${counter} the stack could not advance`, about) : undefined;
}

const watchAdvance = step('watch-advance', { units: Refs }, (play, { units: refs }) => {
  const units = findUnits(play.state, refs);
  const crowding = units[0] ? riskOverstacking(play.state, units[0]) : [];
  play.later(settle(), ...riskConcealment(units, 'open', 'A12.14'), ...crowding, settle());
});

function advance(play: Play, command: Advance): void {
  const plan = planAdvance(play.state, command);
  if (isRefusal(plan)) return;
  const { side, exit, foxhole } = command;
  const { to, mf, modifiers, tired } = plan;
  setSelection(play, side, []);
  play.set({ advanceBegun: true });
  const shown = mapStack(plan.stack, (unit) => unhide(play, unit, 'A12.32'));
  const among = play.state.units[side].filter((unit) => !unit.hasAdvanced && areTogether(unit, shown[0]));
  shuffleUp(play, shown, among, 'A12.11');
  const units = refsOf(shown.map((unit) => current(play, unit)));
  const [{ location: from, offboard }] = shown;
  const advanced = (!exit && seenAt(play.state, enemyOf(side), to.label).length > 0) || undefined;
  for (const unit of shown) relocate(play, unit, to.label, { entrenched: foxhole, hasAdvanced: true, advanced });
  const told = { units, location: to.label, mf, modifiers, ...(!offboard && { from }), ...(exit && { exit }) };
  play.emit({ type: 'advanced', rule: 'A4.7', ...told });
  for (const unit of tired) mark(play, unit, 'A4.72', { cx: true });
  play.later(exit ? exitMap({ units }) : watchAdvance({ units }));
}

/** An advance upon a hidden unit is marked only now, since the mark would have given it away. */
const endPhase = step('end-advance', {}, (play) => {
  const { state } = play;
  for (const unit of state.units[state.attacker].filter(({ hasAdvanced }) => hasAdvanced)) {
    if (unitsAt(state, enemyOf(unit.side), unit.location).length > 0) note(play, unit, { advanced: true });
  }
  sweep(play, ['hasAdvanced']);
  play.set({ advanceBegun: false });
});

function barsTransferring(state: State, command: CommandOf<'transfer'>): Refusal | undefined {
  const hasBegun = state.selected[command.side].length > 0 || state.advanceBegun;
  return hasBegun
    ? refusal('too-late', 'A4.431', 'Weapons change hands only at the start of the Advance Phase')
    : barsTransfer(state, command);
}

export const canAdvanceAlone = (state: State, unit: Unit): boolean =>
  !barsAdvancing(state, unit) && !advancesOf(state, unit.side, [unit]).next().done;

/** Reinforcements may wait for this phase, but no longer (A2.5). */
function barsEnding(state: State, side: Side): Refusal | undefined {
  const late = bar('must-enter', 'A2.5', 'must enter the map in this turn');
  return refuseAny(state.units[side], (unit) => (unit.offboard && canAdvanceAlone(state, unit) ? late : undefined));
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
      const stack = advancers(state, side);
      return [
        ...(isRefusal(stack) ? [] : advancesOf(state, side, stack)),
        ...state.units[side]
          .map(({ id }) => ({ type: 'select', side, counter: id }) as const)
          .filter((command) => !barsSelecting(state, command)),
        ...transferOptions(state, side).filter((each) => each.type === 'transfer' && !barsTransferring(state, each)),
        ...drops(state, side),
        ...custodyOptions(state, side),
      ];
    },
    on: {
      select: { check: barsSelecting, answer: again(select) },
      advance: { check: (state, command) => [planAdvance(state, command)].find(isRefusal), answer: again(advance) },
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
