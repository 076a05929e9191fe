// Impulse movement (A25.232, A25.234). Its rules are in chapter D, and this stand-in agrees with the example in chapter
// A: every unit steps, all pay the highest MF, and only then is each of their Locations fired on in turn.
import { bar, isRefusal, refusal } from '../../../../core/citation.js';
import { flag } from '../../../../core/codec.js';
import { unique } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Label } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { isCharging } from '../cavalry/pace.js';
import { changed, mark, note, sweep } from '../changes.js';
import { overrunCombat } from '../close-combat/overrun.js';
import { endExposure, expose, lastShots } from '../fire/first-fire.js';
import { laneFire } from '../fire/lanes.js';
import { residualFire } from '../fire/residual.js';
import type { Stance } from '../fire/terms.js';
import { noSuchUnit } from '../modifiers.js';
import { allowanceOf } from '../movement/allowance.js';
import { blockersAt } from '../movement/bypass.js';
import { strideOf } from '../movement/declarations.js';
import { detect } from '../movement/detection.js';
import { isLoneSmc } from '../movement/entering.js';
import { retire, riskOverstacking, takeStride } from '../movement/spending.js';
import { barsStirring, marchOf, noteMarch, refuse, refuseAny } from '../movement/stack.js';
import type { Plan } from '../movement/strides.js';
import { isMmc } from '../personnel.js';
import { settle } from '../settle.js';
import { ownUnit, placeAt, placeOf, prisonersOf, refsOf, unconcealedAt, unitsAt, unitsOf } from '../units.js';
import { rangeToLine } from './heading.js';
import { KINDS } from './kinds.js';
import { planStep, stepsFor, waysOn } from './steps.js';
import type { Surge } from './terms.js';

type Surging = Unit & { readonly surge: Surge };

const unitsInWave = (state: State): Surging[] =>
  unitsOf(state, state.attacker).filter((unit): unit is Surging => unit.surge !== undefined);

const yetToAct = (state: State): Surging[] => unitsInWave(state).filter(({ surge }) => surge.paid === undefined);
const hasEntered = ({ surge, location }: Surging): boolean => surge.began !== location;
const mfLeft = (state: State, unit: Unit): number => allowanceOf(state, unit, [unit]).value - marchOf(unit).spent;

function orderOf(state: State, command: CommandOf<'move'>): { unit: Surging; plan: Plan } | Refusal {
  const { side, path, units: [name, ...others] = [], assault, doubleTime, minimum, dash } = command;
  const [item, ...further] = path;
  if (!state.wave || name === undefined || item === undefined || others.length + further.length > 0) {
    return refusal('one-step', 'A25.232', 'In an Impulse, name the units that move and give them one step');
  }
  const named = ownUnit(state, side, name);
  if (!named) return noSuchUnit('A25.232', name);
  const unit = yetToAct(state).find(({ id }) => id === named.id);
  if (!unit)
    return refusal('has-moved', 'A25.232', `${name} is not in the wave, or has acted in this Impulse`, {
      units: [name],
    });
  const isDeclared = assault ?? doubleTime ?? minimum ?? dash;
  const plan =
    refuse(unit, isDeclared ? bar('off-course', 'A25.232', 'has no other manner of moving in a wave') : undefined) ??
    planStep(state, state.wave.heading, unit, strideOf(item));
  return isRefusal(plan) ? plan : { unit, plan };
}

function takeStep(play: Play, command: CommandOf<'move'>): void {
  const { state } = play;
  const order = orderOf(state, command);
  if (!state.wave || isRefusal(order)) return;
  const { unit, plan } = order;
  const { heading } = state.wave;
  const drift =
    rangeToLine(state, heading, placeOf(state, plan.after[0])) - rangeToLine(state, heading, placeOf(state, unit));
  const ranged = drift === 0 ? unit.surge.ranged : drift > 0 || undefined;
  const charging = isCharging(state, unit, placeOf(state, plan.after[0])) || undefined;
  takeStride(play, [unit], plan);
  note(play, unit, { surge: changed(unit.surge, { paid: plan.mf, ranged, charging }) });
  if (ranged !== unit.surge.ranged) {
    play.emit({ type: 'range-counter', rule: 'A25.2321', unit: unit.id, ...(ranged && { on: ranged }) });
  }
  play.later(impulse());
}

const stepsLeft = (state: State, unit: Unit): ReturnType<typeof stepsFor> =>
  state.wave ? stepsFor(state, state.wave.heading, unit) : [];

/** Only Cavalry is still in a wave among the enemy, and it may end its move there or ride on (A13.62). */
const mayStop = (state: State, unit: Unit): boolean => blockersAt(state, unit, placeOf(state, unit)).length > 0;

function stopAmongEnemy(play: Play): void {
  const stopping = yetToAct(play.state).filter((unit) => mayStop(play.state, unit));
  release(play, stopping);
}

/** To pass is to leave where they are the units that can do nothing (A25.2322), or that may stop. */
const impulse: MakeTask = ask(
  'impulse',
  {},
  {
    side: ({ attacker }) => attacker,
    rule: 'A25.232',
    isOpen: (state) => yetToAct(state).length > 0,
    about: (state) => ({ units: refsOf(yetToAct(state)) }),
    decline: 'pass',
    options: (state, _, side) =>
      yetToAct(state).flatMap((unit) =>
        stepsLeft(state, unit).map((stride): CommandOf<'move'> => {
          const isPlain = Object.keys(stride).length === 1;
          return { type: 'move', side, units: [unit.id], path: [isPlain ? (stride.to ?? stride) : stride] };
        }),
      ),
    picks: (_, command) =>
      command.type === 'move' && command.units && command.units.length > 1
        ? command.units.map((id) => changed(command, { units: [id], decision: undefined }))
        : undefined,
    on: {
      move: { check: (state, command) => [orderOf(state, command)].find(isRefusal), answer: takeStep },
      pass: {
        check: (state) =>
          refuseAny(yetToAct(state), (unit) =>
            stepsLeft(state, unit).length > 0 && !mayStop(state, unit)
              ? bar('must-move', 'A25.232', 'must act in this Impulse')
              : undefined,
          ),
        answer: stopAmongEnemy,
      },
    },
  },
);

/** Units that came into a Location in different ways have only what those have in common. */
function stanceOf(units: readonly Unit[]): Stance {
  const stances = units.map((unit) => marchOf(unit).stance ?? {});
  const shared = <Key extends keyof Stance>(key: Key): Stance[Key] =>
    stances.every((each) => each[key] === stances[0]?.[key]) ? stances[0]?.[key] : undefined;
  const from = shared('from');
  return changed<Stance>({}, { from, bare: shared('bare'), road: from === undefined ? undefined : shared('road') });
}

/** The whole wave is exposed, so that Spraying Fire can hit two of its Locations. */
const fireOn = step('fire-on-wave', { location: Label, isAimed: flag }, (play, { location, isAimed }) => {
  const { wave } = play.state;
  const units = unitsInWave(play.state);
  const here = units.filter((unit) => unit.location === location);
  if (!wave || here.length === 0) return;
  expose(play, here, { ...stanceOf(here), location, mf: wave.mf, ...(here.some(hasEntered) && { entering: true }) });
  for (const unit of units) note(play, unit, { exposed: true });
  play.later(...(isAimed ? lastShots() : [residualFire(), laneFire()]), endFireOn());
});

const endFireOn = step('end-fire-on-wave', {}, endExposure);

const lurkingBy = (state: State, { side, location }: Unit): Unit[] =>
  unitsAt(state, enemyOf(side), location).filter(({ concealed }) => concealed);

/**
 * A lone SMC is overrun with no NTC and no flight, and the unarmed are fought at once (A25.233, A20.54). A SMC who only
 * seems to be alone is saved by another unit's showing itself (A12.15).
 */
const closeIn = step('wave-closes-in', { location: Label }, (play, { location }) => {
  const { state } = play;
  const units = unitsInWave(state).filter((unit) => unit.location === location && hasEntered(unit) && !unit.broken);
  const mmc = units.find((unit) => isMmc(state, unit));
  if (!mmc) return;
  const place = placeAt(state, location);
  if (isLoneSmc(state, blockersAt(state, mmc, place))) detect(play, lurkingBy(state, mmc));
  const blockers = blockersAt(play.state, mmc, place);
  const hasUnarmed = unconcealedAt(state, enemyOf(mmc.side), location).some(({ unarmed }) => unarmed);
  if (blockers.length > 0 ? isLoneSmc(state, blockers) : hasUnarmed) {
    play.later(overrunCombat({ location, attackers: refsOf(units) }));
  }
  play.later(settle());
});

const afterEntering = step('wave-has-entered', { location: Label }, (play, { location }) => {
  const { state } = play;
  const units = unitsInWave(state).filter((unit) => unit.location === location && hasEntered(unit));
  const own = state.wave && units.length > 0 ? KINDS[state.wave.kind].afterEntering?.(state, units) : undefined;
  play.later(...(own ?? []), closeIn({ location }));
});

/** A wounded SMC who has not the MF of the Impulse has made a Minimum Move. */
function payImpulse(play: Play, units: readonly Surging[], mf: number): void {
  for (const unit of units) {
    const { paid } = unit.surge;
    const isShort = unit.wounded && paid !== undefined && mfLeft(play.state, unit) + paid < mf;
    noteMarch(play, [unit], { spent: marchOf(unit).spent - (paid ?? 0) + mf });
    if (isShort) noteMarch(play, [unit], { minimum: true });
  }
}

/** Fire that was already lying in any of its Locations comes before any that is aimed. */
const closeImpulse = step('close-impulse', {}, (play) => {
  const { state } = play;
  const units = unitsInWave(state);
  if (!state.wave) return;
  if (units.every(({ surge }) => surge.paid === undefined)) return play.later(beginImpulse());
  const mf = Math.max(1, ...units.map(({ surge }) => surge.paid ?? 0));
  play.set({ wave: { ...state.wave, mf, shots: [] } });
  play.emit({ type: 'impulse-made', rule: 'A25.232', number: state.wave.impulse, mf });
  payImpulse(play, units, mf);
  const places = unique(units.map((unit) => placeOf(state, unit))).sort((one, other) => one.index - other.index);
  const entered = places.flatMap(
    ({ label }) => units.find((unit) => unit.location === label && hasEntered(unit)) ?? [],
  );
  for (const unit of entered) if (!unit.surge.charging) detect(play, lurkingBy(state, unit));
  play.later(
    ...entered.flatMap((unit) => riskOverstacking(state, unit)),
    settle(),
    ...[false, true].flatMap((isAimed) => places.map(({ label }) => fireOn({ location: label, isAimed }))),
    ...entered.map(({ location }) => afterEntering({ location })),
    beginImpulse(),
  );
});

function release(play: Play, units: readonly Unit[]): void {
  for (const unit of units) {
    note(play, unit, { surge: undefined });
    if (unit.broken) continue;
    if (marchOf(unit).minimum) mark(play, unit, 'A25.232', { pinned: true, cx: true });
    else if (unit.wounded && mfLeft(play.state, unit) < 0 && !unit.litter) mark(play, unit, 'A17.2', { pinned: true });
  }
  retire(play, units);
}

/** Units drop out of the wave, and it ends when none that is left can go on (A25.234). */
export const beginImpulse: MakeTask = step('begin-impulse', {}, (play) => {
  const { state } = play;
  const { wave } = state;
  if (!wave) return;
  const isSpent = (unit: Unit): boolean =>
    Boolean(barsStirring(unit, 'A4.1') ?? marchOf(unit).halted) ||
    mfLeft(state, unit) <= 0 ||
    prisonersOf(state, unit).length > 0 ||
    KINDS[wave.kind].isHeld(state, unit);
  release(play, unitsInWave(state).filter(isSpent));
  for (const unit of unitsInWave(play.state)) {
    note(play, unit, {
      surge: changed(unit.surge, {
        before: unit.surge.began,
        began: unit.location,
        paid: undefined,
        charging: undefined,
      }),
    });
  }
  const left = unitsInWave(play.state);
  if (left.some((unit) => waysOn(play.state, wave.heading, unit).length > 0)) {
    play.set({ wave: { ...wave, impulse: wave.impulse + 1 } });
    return play.later(impulse(), closeImpulse());
  }
  release(play, left);
  sweep(play, ['surge']);
  play.set({ wave: null });
  play.emit({ type: 'wave-ended', rule: 'A25.234' });
  play.later(settle());
});
