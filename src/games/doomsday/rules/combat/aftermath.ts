// 7.7.13, 7.8, 11.3: what is left to do when the losses are paid and the exploitation is over.
import { integer, listOf, oneOf, shape, type TypeOf } from '../../../../core/codec.js';
import { without } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { Id, Ids, Label, NONE_LEFT, Slot } from '../../terms.js';
import { step } from '../../types.js';
import { loseEquipment } from '../bookkeeping/attrition.js';
import { mark } from '../bookkeeping/markers.js';
import { chitIn } from './chits.js';
import { classOf, equipmentValue, groundOf } from './modifiers.js';
import { type Stand, standOf } from './procedure.js';
import { type Combat, ROLES } from './terms.js';

const Wear = shape({ unit: Id, slot: Slot, levels: integer(1, NONE_LEFT), rule: oneOf(['7.8', '7.12']) });
type Wear = TypeOf<typeof Wear>;

/** A carrier loses to any tank. Of two tanks the lower value loses, and the Warsaw Pact's if they are equal. */
function isOutgunned({ state, own, enemy }: Stand): boolean {
  if (!own.equipment || !enemy.equipment || classOf(state, enemy.equipment) !== 'tank') return false;
  if (classOf(state, own.equipment) === 'carrier') return true;
  const lead = equipmentValue(state, own.equipment) - equipmentValue(state, enemy.equipment);
  return lead < 0 || (lead === 0 && own.side === 'pact');
}

/** The losses of the equipment that each side declared, whatever came of its roll. They all add up (7.8). */
export const wearOf = (state: State, combat: Combat): Wear[] =>
  ROLES.flatMap((role) => {
    const { side, equipment } = combat[role];
    if (!equipment) return [];
    const isAttackingTank = role === 'attacker' && classOf(state, equipment) === 'tank';
    const losses = [
      { rule: '7.8', levels: Number(isOutgunned(standOf(state, combat, role))) },
      { rule: '7.8', levels: isAttackingTank ? (groundOf(state, combat).tankLoss ?? 0) : 0 },
      { rule: '7.12', levels: Number(combat.night && side === 'pact') },
    ] as const;
    return losses
      .filter(({ levels }) => levels > 0)
      .map((loss) => ({ unit: equipment.unit, slot: equipment.slot, ...loss }));
  });

/** It carries all that it needs, since an exploiting unit may have fought another combat in the meantime. */
export const cleanUp: MakeTask<{ hex: string; winners: readonly string[]; wear: readonly Wear[] }> = step(
  'combat-clean-up',
  { hex: Label, winners: Ids, wear: listOf(Wear) },
  (play, { hex, winners, wear }) => {
    for (const id of winners) mark(play, id, '11.3', { lowMorale: null });
    const chit = chitIn(play.state, hex);
    if (chit) {
      play.set({ chits: without(play.state.chits, chit) });
      play.emit({ type: 'chit-returned', rule: '7.7.13', hex, chit: chit.chit });
    }
    for (const { unit, slot, levels, rule } of wear) loseEquipment(play, unit, slot, levels, rule);
  },
);
