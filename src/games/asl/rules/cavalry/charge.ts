// The Charge: its declaration and its attack (A13.6, A13.61).
import { bar, isRefusal } from '../../../../core/citation.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { Count, enemyOf, Label } from '../../terms.js';
import { type Bar, type Refusal, step } from '../../types.js';
import { changed, current, note } from '../changes.js';
import { reveal } from '../concealment/covering.js';

import { land } from '../fire/effects.js';
import { readied } from '../fire/firer.js';
import { barsFiring, type Group, namesOf } from '../fire/group.js';
import { coweringOf, reckon, type Shot } from '../fire/shot.js';
import { blowsOn, victimsIn } from '../fire/victims.js';
import { fateAfter, hasMolotovs, isEmptyHanded, molCheck, molMishap, molNumber } from '../flame/molotov.js';
import { throwerIn, withMolotov } from '../flame/molotov.js';
import { noSuchLocation, noSuchUnit, specialBan } from '../modifiers.js';
import { bestLeader } from '../morale/levels.js';
import { allowanceOf } from '../movement/allowance.js';
import { stackFor } from '../movement/declarations.js';
import { mapStack, marchOf, membersOf, refuse, refuseAny, refuseStack, setOut, type Stack } from '../movement/stack.js';
import { planStride } from '../movement/strides.js';
import { stridesFrom } from '../movement/ways.js';
import { isArmed } from '../personnel.js';
import { settle } from '../settle.js';
import { sees } from '../sight.js';
import { beforeSnipers, rollAttack } from '../snipers/activation.js';
import { boardOf, ownUnit, placeOf, refsOf, unconcealedAt, unitsAt } from '../units.js';
import { barsGallop, gallop, galloping } from './gallop.js';
import { CHARGE_MF } from './pace.js';
import type { Order } from './saddle.js';

const LEAST_RANGE = 3;

const aimedAt = (unit: Unit, { label }: Place): Unit => ({
  ...unit,
  ride: { ...unit.ride, target: label, charging: true },
});

/** Whether some path would take the stack into the target. The steps that bring it nearer are tried first. */
function canGetTo(state: State, start: Stack, target: Place): boolean {
  const distanceOf = ([unit]: Stack): number => distance(placeOf(state, unit), target);
  const most = allowanceOf(state, start[0], start, true).value - CHARGE_MF;
  const cheapest = new Map<string, number>();
  const search = (stack: Stack): boolean => {
    const { spent, halted, offRoad } = marchOf(stack[0]);
    if (stack[0].location === target.label) return true;
    const key = `${stack[0].location} ${offRoad}`;
    if (halted || spent + distanceOf(stack) > most || spent >= (cheapest.get(key) ?? Infinity)) return false;
    cheapest.set(key, spent);
    return [...stridesFrom(state, stack)]
      .filter(({ to, bypass, cover }) => to !== undefined && !bypass && !cover)
      .map((stride) => planStride(state, stack, stride))
      .flatMap((plan) => (isRefusal(plan) ? [] : [plan.after]))
      .sort((one, other) => marchOf(one[0]).spent + distanceOf(one) - marchOf(other[0]).spent - distanceOf(other))
      .some(search);
  };
  return search(start);
}

function barsCharger(state: State, unit: Unit, target: Place): Bar | undefined {
  if (unit.mounted === undefined) return bar('no-charge', 'A13.6', 'is not mounted');
  if (unit.offboard) return bar('offboard', 'A2.52', 'can do nothing until it enters');
  if (unit.ride?.charging) return bar('no-charge', 'A13.6', 'has declared its Charge already');
  if (!isArmed(unit)) return bar('unarmed', 'A20.5', 'is unarmed');
  return specialBan(state, 'fire', unit, target) ?? (unit.ride?.gallop ? undefined : barsGallop(state, unit));
}

function barsTarget(state: State, stack: Stack, target: Place): Bar | undefined {
  const no = (reason: string): Bar => bar('no-charge', 'A13.6', reason);
  const { label } = target;
  const from = placeOf(state, stack[0]);
  if (unconcealedAt(state, enemyOf(stack[0].side), label).length === 0) return no(`finds no Known enemy in ${label}`);
  if (distance(from, target) < LEAST_RANGE) return no(`must start at least ${LEAST_RANGE} hexes away`);
  if (!sees(state, from, target)) return no(`has no LOS to ${label}`);
  const ready = mapStack(stack, (unit) => aimedAt(galloping(unit), target));
  return canGetTo(state, ready, target) ? undefined : no(`cannot Gallop into ${label} with ${CHARGE_MF} MF to spare`);
}

function barsMol(state: State, stack: Stack, name: string | undefined): Refusal | undefined {
  if (name === undefined) return undefined;
  const unit = stack.find(({ id }) => id === ownUnit(state, stack[0].side, name)?.id);
  if (!unit) return noSuchUnit('A22.61', name);
  const isAble = hasMolotovs(state, unit) && molNumber(state, unit) > 0;
  return isAble ? undefined : refuse(unit, bar('no-mol', 'A22.6', 'has no Molotov Cocktails that it could use'));
}

export const charging: Order<'charge'> = {
  check(state, { side, units, target: label, mol }): Refusal | undefined {
    const stack = stackFor(state, side, units);
    if (isRefusal(stack)) return stack;
    const target = boardOf(state).place(label);
    if (!target) return noSuchLocation(label);
    const unfit = refuseAny(stack, (unit) => barsCharger(state, unit, target)) ?? barsMol(state, stack, mol);
    const obstacle = unfit ? undefined : barsTarget(state, stack, target);
    return obstacle ? refuseStack(stack, obstacle, target.label) : unfit;
  },
  answer(play, { side, units, target: label, mol }) {
    const [picked, target] = [stackFor(play.state, side, units), boardOf(play.state).place(label)];
    if (isRefusal(picked) || !target) return;
    const stack = setOut(play, picked);
    gallop(play, stack);
    for (const unit of stack) {
      const isThrower = mol !== undefined && ownUnit(play.state, side, mol)?.id === unit.id;
      note(play, unit, { ride: { ...aimedAt(current(play, unit), target).ride, ...(isThrower && { mol: true }) } });
    }
    play.emit({ type: 'charge-declared', rule: 'A13.6', units: refsOf(stack), target: target.label });
  },
};

/** Those who charge together attack together, under their best leader. */
function groupOf(state: State, riders: readonly Unit[]): Group | undefined {
  const able = riders.filter((unit) => !barsFiring(state, unit));
  const firers = able
    .map((unit) => readied(state, { unit, weapon: undefined }, 'fresh'))
    .filter(({ firepower }) => firepower > 0);
  const [first] = firers;
  if (!first) return undefined;
  const idle = able.filter((unit) => !firers.some((firer) => firer.unit === unit));
  const leader = bestLeader(state, first.unit, idle);
  return { side: first.unit.side, firers, directors: leader ? [leader] : [], places: [first.place] };
}

/** Those still in the saddle after the DEFENDER's fire attack at once. It marks nobody, since they may ride on. */
export const chargeHome = step('charge-home', { stack: Count, location: Label }, (play, { stack, location }) => {
  const hasArrived = (unit: Unit): boolean =>
    unit.mounted !== undefined && unit.location === location && unit.surge?.began !== location;
  const ridersNow = (): Unit[] => membersOf(play.state, stack).filter(hasArrived);
  const [throwing] = ridersNow().filter(({ ride }) => ride?.mol);
  for (const unit of ridersNow()) {
    reveal(play, unit, 'A12.14');
    note(play, unit, {
      ride: changed(unit.ride ?? {}, { target: undefined, mol: undefined, charging: true, charged: true }),
    });
  }
  const { state } = play;
  const declared = groupOf(state, ridersNow());
  const [to] = declared?.places ?? [];
  if (!declared || !to) return;
  const [{ side }, target] = [declared, to.label];
  const victims = victimsIn(state, side, target);
  if (victims.length === 0) return;
  const thrower = throwerIn(state, declared, throwing?.id);
  const checked = thrower ? molCheck(play, thrower) : 'failed';
  if (thrower) note(play, thrower, { manned: undefined });
  if (isEmptyHanded(withMolotov(state, declared, thrower, checked))) return;
  const roll = rollAttack(play, side, 'A13.6', target);
  const fate = fateAfter(checked, roll);
  const group = withMolotov(state, declared, thrower, fate);
  const shot: Shot = { group, attack: { target }, to, isTraced: true, stack: unitsAt(state, enemyOf(side), target) };
  const strengthOn = (victim?: Unit): ReturnType<typeof reckon> => reckon(state, shot, victim);
  const cowering = coweringOf(state, group);
  const cowered = roll.isDoubles && cowering > 0;
  play.emit({
    type: 'fire-rolled',
    rule: cowered ? 'A7.9' : 'A13.6',
    firers: namesOf(group),
    dice: roll.dice,
    cowered,
  });
  const effects = land(play, 'A13.6', target, blowsOn(victims, strengthOn), roll, cowering, strengthOn);
  const mishap = thrower && fate === 'dropped' ? [molMishap({ unit: thrower.id })] : [];
  play.later(...beforeSnipers(play, [...effects, ...mishap]), settle());
});
