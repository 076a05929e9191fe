// Putting down and taking up loads on the way (A4.4, A4.43, A4.44, A17.2).
import { bar, isRefusal, refusal } from '../../../../core/citation.js';
import { idsOf, joined } from '../../../../core/lists.js';
import type { Handler } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { Count, Figure, type Side } from '../../terms.js';
import { type Asl, type Bar, type Refusal, step } from '../../types.js';
import { current, dropWeapon, inPrivate, note, noteWeapon } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { noSuchUnit } from '../modifiers.js';
import { isGoodOrder, isMmc, portageOf } from '../personnel.js';
import { barsRecovery, recoveryCost } from '../rally/possession.js';
import { recover } from '../rally/recovery.js';
import { bearersOf, findWeapon, ownUnit, ownWeapon, refOf } from '../units.js';
import { cornersOf } from './bypass.js';
import { stackFor } from './declarations.js';
import { exposeStack, muster, spend } from './spending.js';
import {
  isStack,
  marchOf,
  membersOf,
  movingStack,
  noteMarch,
  refuse,
  refuseStack,
  setOut,
  type Stack,
} from './stack.js';
import { barsManner, barsPaying } from './strides.js';

type Handling<Type extends 'drop' | 'recover' | 'carry'> = Required<Handler<Asl, CommandOf<Type>, object>>;

function barsDropping(unit: Unit, moving: readonly Unit[]): Bar | undefined {
  if (unit.offboard) return bar('offboard', 'A2.52', 'can do nothing until it enters');
  if (unit.berserk) return bar('cannot-drop', 'A15.431', 'is berserk, and keeps what it can carry');
  if (unit.broken ?? unit.melee) return bar('cannot-drop', 'A4.43', 'is broken or in Melee');
  const isItsMove = moving.length > 0 ? moving.includes(unit) : !marchOf(unit).done;
  return isItsMove ? undefined : bar('cannot-drop', 'A4.43', 'may drop a weapon only in its own move');
}

export const dropping: Handling<'drop'> = {
  check(state, { side, weapon }) {
    const unit = ownWeapon(state, side, weapon)?.unit;
    if (!unit) return noSuchUnit('A4.43', weapon);
    if (state.selected[side].length > 0) {
      return refusal('unfinished', 'A4.43', 'The units that have been selected must act first');
    }
    return refuse(unit, barsDropping(unit, movingStack(state)));
  },
  answer(play, { side, weapon: id }) {
    const held = ownWeapon(play.state, side, id);
    if (!held) return;
    const { weapon } = held;
    const unit = unhide(play, held.unit, 'A12.32');
    if (unit.march && weapon.carried && !weapon.portaged) {
      noteMarch(play, [unit], { shed: (unit.march.shed ?? 0) + portageOf(play.state, [weapon]) });
    }
    dropWeapon(play, id, 'A4.43');
  },
};

export function drops(state: State, side: Side): CommandOf<'drop'>[] {
  if (state.selected[side].length > 0) return [];
  const moving = movingStack(state);
  const able = bearersOf(state, side).filter((unit) => !barsDropping(unit, moving));
  return joined(able.map(({ weapons }) => weapons.map(({ id }) => ({ type: 'drop', side, weapon: id }) as const)));
}

/** Whether a stack may stop to spend MF where it is. */
export function barsPausing(state: State, stack: Stack, mf: number, rule: 'A4.44' | 'A12.152'): Refusal | undefined {
  const [unit] = stack;
  if (unit.offboard) return refuseStack(stack, bar('offboard', 'A2.52', 'can do nothing until it enters'));
  if (unit.berserk)
    return refuseStack(stack, bar('must-charge', 'A15.431', 'is berserk, and spends MF only to charge'));
  const obstacle = cornersOf(unit) ? bar('in-bypass', rule, 'is in Bypass') : barsManner(unit, {}, undefined);
  return refuse(unit, obstacle) ?? (mf > 0 ? barsPaying(state, stack, mf) : undefined);
}

/** Follows MF that a stack has spent without leaving its Location. */
export const linger = step('linger', { stack: Count, mf: Figure }, (play, { stack, mf }) => {
  const units = membersOf(play.state, stack);
  if (isStack(units)) play.later(...exposeStack(play, units, mf, false), muster({ stack }));
});

/** The whole stack waits while one of its units Recovers, unless some have been selected to split off. */
function recoverers(state: State, { side, unit }: CommandOf<'recover'>): Stack | Refusal {
  const moving = state.selected[side].length > 0 ? [] : idsOf(movingStack(state));
  return stackFor(state, side, [unit, ...moving.filter(() => moving.includes(ownUnit(state, side, unit)?.id ?? ''))]);
}

export const recovering: Handling<'recover'> = {
  check(state, command) {
    const stack = barsRecovery(state, command) ?? recoverers(state, command);
    return isRefusal(stack) ? stack : barsPausing(state, stack, recoveryCost(state, command), 'A4.44');
  },
  answer(play, command) {
    const { state } = play;
    const [picked, mf] = [recoverers(state, command), recoveryCost(state, command)];
    const unit = ownUnit(state, command.side, command.unit);
    if (isRefusal(picked) || !unit) return;
    const units = setOut(play, picked);
    const { weapon } = command;
    const found = findWeapon(state, weapon) ?? state.weapons.find((lying) => lying.weapon.id === weapon);
    if (found?.weapon.carried) noteWeapon(play, weapon, { portaged: true });
    play.later(recover({ unit: refOf(current(play, unit)), weapon }));
    if (mf === 0) return;
    spend(play, units, mf, 'A4.44', 'recovery');
    play.later(linger({ stack: marchOf(units[0]).stack, mf }));
  },
};

export const carrying: Handling<'carry'> = {
  check(state, { side, units, unit, by }) {
    const stack = stackFor(state, side, units);
    if (isRefusal(stack)) return stack;
    const [smc, mmc] = [unit, by].map((name) => stack.find(({ id }) => id === ownUnit(state, side, name)?.id));
    if (!smc || !mmc) return noSuchUnit('A17.2', smc ? by : unit);
    if (smc.mounted ?? mmc.mounted) return refuse(smc, bar('cannot-carry', 'A13.33', 'can be carried only on foot'));
    if (smc.litter !== 'walking' || smc.weapons.length > 0) {
      return refuse(smc, bar('cannot-carry', 'A17.2', 'is no wounded SMC on foot and without a weapon'));
    }
    const isFit = isMmc(state, mmc) && isGoodOrder(mmc) && !mmc.litter;
    return isFit ? undefined : refuse(mmc, bar('cannot-carry', 'A17.2', 'is no Good Order MMC with hands free'));
  },
  answer(play, { side, units, unit, by }) {
    const stack = stackFor(play.state, side, units);
    if (!isRefusal(stack)) setOut(play, stack);
    const [smc, mmc] = [unit, by].map((name) => ownUnit(play.state, side, name));
    if (!smc || !mmc) return;
    note(play, smc, { litter: 'carried' });
    note(play, mmc, { litter: 'carrying' });
    play.emit({
      type: 'taken-up',
      rule: 'A17.2',
      unit: refOf(smc),
      by: refOf(mmc),
      ...inPrivate(smc),
      ...inPrivate(mmc),
    });
  },
};
