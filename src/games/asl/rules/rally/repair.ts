// Repairing weapons (A9.72). It costs no concealment, even to a hidden unit (A12.141).
import { bar } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { State, Weapon } from '../../state.js';
import { Side } from '../../terms.js';
import { type Bar, type Play, type Refusal, step } from '../../types.js';
import { destroyWeapon, inPrivate, markWeapon, note, noteWeapon, setSelection } from '../changes.js';
import { rollDie } from '../dice.js';
import { hasXNumber } from '../flame/stores.js';
import { noSuchUnit } from '../modifiers.js';
import { handsOf, isCaptured, isGoodOrder, weaponTypeOf } from '../personnel.js';
import { ownWeapon, type Possessed } from '../units.js';
import { barsAction, barsStep, reachStep, refused } from './actions.js';
import { OFFBOARD } from './possession.js';

function barsRepairer(state: State, { unit, weapon }: Possessed): Bar | undefined {
  if (!weapon.malfunctioned) return bar('working', 'A9.72', `has no need to repair ${weapon.id}`);
  if (hasXNumber(state, weapon)) return bar('beyond-repair', 'A9.7', `cannot repair ${weapon.id}, which has an X#`);
  if (unit.offboard) return OFFBOARD;
  if (!isGoodOrder(unit)) return bar('not-good-order', 'A9.72', 'is not in Good Order');
  if (isCaptured(state, unit, weapon)) return bar('captured', 'A9.72', 'cannot repair a captured weapon');
  if (weapon.tended) return bar('already-tried', 'A9.72', `has already tried to repair ${weapon.id}`);
  if ((unit.action?.repairs ?? 0) < handsOf(state, unit)) return barsAction(unit, 'repair');
  return bar('hands-full', 'A9.72', 'may try to repair only as many weapons as it could fire');
}

export function barsRepair(state: State, { side, weapon }: CommandOf<'repair'>): Refusal | undefined {
  const held = ownWeapon(state, side, weapon);
  if (!held) return noSuchUnit('A9.72', weapon);
  return refused(held.unit, barsRepairer(state, held)) ?? barsStep(state, 'weapons', 'A3.1');
}

export function repairResult(state: State, weapon: Weapon, die: number): 'repaired' | 'failed' | 'destroyed' {
  if (die === 6) return 'destroyed';
  return die <= weaponTypeOf(state, weapon).repair ? 'repaired' : 'failed';
}

/** The weapon is in the side's secret selection, since a payload would say what a "?" covers. */
const repairRoll = step('rally-phase-dr', { side: Side }, (play, { side }) => {
  const held = ownWeapon(play.state, side, play.state.selected[side][0] ?? '');
  setSelection(play, side, []);
  if (!held) return;
  const { unit, weapon } = held;
  // With manual dice everyone sees what a roll is asked for, so one for a concealed unit does not say.
  const die = unit.concealed ? rollDie(play, 'A12.16', 'a secret dr') : rollDie(play, 'A9.72', weapon.id);
  const result = repairResult(play.state, weapon, die);
  play.emit({ type: 'repair-attempt', rule: 'A9.72', weapon: weapon.id, die, result, ...inPrivate(unit) });
  if (result === 'repaired') markWeapon(play, weapon.id, 'A9.72', { malfunctioned: undefined });
  if (result === 'destroyed') destroyWeapon(play, weapon.id, 'A9.72');
});

export function repair(play: Play, { side, weapon }: CommandOf<'repair'>): void {
  const unit = ownWeapon(play.state, side, weapon)?.unit;
  if (!unit) return;
  note(play, unit, { action: { kind: 'repair', repairs: (unit.action?.repairs ?? 0) + 1 } });
  noteWeapon(play, weapon, { tended: true });
  reachStep(play, 'weapons');
  setSelection(play, side, [weapon]);
  play.later(repairRoll({ side }));
}
