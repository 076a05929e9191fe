// The Advance Phase (A3.7, A4.7, A4.72).
import { bar, refusal } from '../../../../core/citation.js';
import { joined } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Event } from '../../events.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Refs, type Side } from '../../terms.js';
import { ask, type Bar, type Modifier, type Play, type Refusal, step } from '../../types.js';
import { changed, current, mark, markedWith, note, relocate, select, setSelection, sweep } from '../changes.js';
import { shuffleUp, unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { noSuchLocation } from '../modifiers.js';
import { planner } from '../planning.js';
import { custodyHandlers, custodyOptions } from '../prisoners/custody.js';
import { barsTransfer, transfer, transferOptions } from '../rally/possession.js';
import { settle } from '../settle.js';
import { boardOf, findUnits, placeAt, placeOf, refsOf, seenAt, unitsAt } from '../units.js';
import { allowancesOf } from './allowance.js';
import { blockersAt } from './bypass.js';
import { barsFoxhole, costOf, exitPrice, type Price } from './costs.js';
import { dropping, drops } from './loads.js';
import { entryPrice } from './policy.js';
import { repeating } from './repeating.js';
import { exitMap, riskOverstacking } from './spending.js';
import { areTogether, barsStirring, gather, isBar, isRefusal } from './stack.js';
import { isWithSelected, mapStack, refuseAny, type Stack } from './stack.js';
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
  const { location, offboard, entrenched } = stack[0];
  if (to.label === location && !offboard && !exit) {
    return entrenched === foxhole ? bar('not-adjacent', 'A4.7', `is in ${location} already`) : { modifiers: [] };
  }
  if (offboard && to.label !== location) return bar('not-adjacent', 'A4.7', `can advance only into ${location}`);
  const bare = !exit && to.terrain.includes('shellholes') && entryPrice(state, stack, to, { bare: true });
  const price = exit ? exitPrice(state, stack) : bare && !isBar(bare) ? bare : entryPrice(state, stack, to, {});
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
  const allowances = allowancesOf(state, stack, false);
  const mfOf = (unit: Unit): number => allowances[stack.indexOf(unit)] ?? 0;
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

/** The advances worth checking from where a stack stands. */
function candidatesFor(state: State, { side, location, entrenched, offboard }: Unit): Advance[] {
  const here = placeAt(state, location);
  const candidates: Advance[] = [];
  const consider = ({ label: to }: Place, isElsewhere: boolean): void => {
    if (isElsewhere || entrenched) candidates.push({ type: 'advance', side, to });
    if (state.foxholes.some((each) => each.location === to))
      candidates.push({ type: 'advance', side, to, foxhole: true });
  };
  if (!offboard) for (const { to } of boardOf(state).crossings(here)) consider(to, true);
  consider(here, offboard === true);
  if (here.edges.length > 0) candidates.push({ type: 'advance', side, exit: true });
  return candidates;
}

export const advancesOf = (state: State, stack: Stack): Advance[] =>
  candidatesFor(state, stack[0]).filter((command) => !isRefusal(planAdvance(state, command, stack)));

const canAdvance = (state: State, stack: Stack): boolean =>
  candidatesFor(state, stack[0]).some((command) => !isRefusal(planAdvance(state, command, stack)));

function barsSelecting(state: State, { side, counter }: CommandOf<'select'>): Refusal | undefined {
  const stack = advancers(state, side, [counter]);
  if (isRefusal(stack)) return stack;
  const about = { units: [counter] };
  if (stack.length === state.selected[side].length) {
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
  const told = { type: 'advanced', rule: 'A4.7', units, location: to.label, mf, modifiers } as const;
  play.emit(changed<Extract<Event, { type: 'advanced' }>>(told, { from: offboard ? undefined : from, exit }));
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

const hasBegun = (state: State, side: Side): boolean => state.selected[side].length > 0 || state.advanceBegun;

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
      const stack = advancers(state, side);
      return joined<PlayerCommand>([
        isRefusal(stack) ? [] : advancesOf(state, stack),
        state.units[side]
          .filter((unit) => isWithSelected(state, unit) && !barsAdvancing(state, unit))
          .map(({ id }) => ({ type: 'select', side, counter: id }) as const)
          .filter((command) => !barsSelecting(state, command)),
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
