// What the bot expects of an attack that it has yet to move up for, which no preview can tell it.
import { idsOf, sum } from '../../../core/lists.js';
import type { Unit } from '../../../games/doomsday/counters.js';
import { mixOf } from '../../../games/doomsday/rules/combat/chits.js';
import { chanceOf } from '../../../games/doomsday/rules/combat/forecast.js';
import { equipmentAttempt, standingModifiers, totalOf } from '../../../games/doomsday/rules/combat/modifiers.js';
import { openCombat } from '../../../games/doomsday/rules/combat/participants.js';
import { type Stand, standOf } from '../../../games/doomsday/rules/combat/procedure.js';
import { modifierFor } from '../../../games/doomsday/rules/combat/spread.js';
import type { Combat, Role } from '../../../games/doomsday/rules/combat/terms.js';
import { equipmentLeft, unitsIn, unitsNamed } from '../../../games/doomsday/rules/forces.js';
import type { State } from '../../../games/doomsday/state.js';
import { type Attack, enemyOf, type Slot, SLOTS } from '../../../games/doomsday/terms.js';
import { theatreOf } from '../../../games/doomsday/theatre.js';
import { best } from '../choosing.js';
import { friendsIn, unitsAround } from './ground.js';

const meanOf = (faces: number): number => (faces + 1) / 2;

/** What a unit's tanks or carriers add to a combat on average. */
export function equipmentWorth(stand: Stand, unit: Unit, slot: Slot): number {
  const model = unit[slot];
  if (!model || equipmentLeft(unit, slot) === 0) return 0;
  const equipment = { unit: unit.id, slot, model, nation: unit.nation };
  const attempt = equipmentAttempt({ ...stand, own: { ...stand.own, equipment } });
  return attempt ? chanceOf(attempt) * totalOf(attempt.gain) : 0;
}

/** The terrain and the die that a defending unit would bring. */
export const defenceWorth = (state: State, unit: Unit): number =>
  theatreOf(state).row(unit.terrain).defence + meanOf(unit.spent ? 6 : 10);

function bestEquipment(state: State, combat: Combat, role: Role): number {
  const stand = standOf(state, combat, role);
  const units = unitsNamed(state, stand.own.units);
  return Math.max(0, ...units.flatMap((unit) => SLOTS.map((slot) => equipmentWorth(stand, unit, slot))));
}

/**
 * By how much a unit, standing where it says, would beat the defenders of a hex on average, if the neighbours of both
 * joined in. Artillery and aircraft are taken to cancel out.
 */
export function edgeOf(state: State, unit: Unit, hex: string, attack: Attack): number {
  const enemy = enemyOf(unit.side);
  const holders = unitsIn(state, enemy, hex);
  const lead = best(holders, (each) => defenceWorth(state, each));
  const chits = mixOf(state, attack);
  if (!lead || !chits[0]) return -Infinity;

  const canJoin = ({ id, mode }: Unit): boolean => id !== unit.id && mode !== 'road-column';
  const helpers =
    unit.mode === 'road-column' ? friendsIn(state, unit, unit.hex) : unitsAround(state, unit.side, hex).filter(canJoin);
  const [attackers, defenders] = [
    [unit, ...helpers],
    [...holders, ...unitsAround(state, enemy, hex)],
  ];
  const field = { ...state, units: { ...state.units, [unit.side]: attackers, [enemy]: defenders } };
  const opened = openCombat(field, unit, { hex, attack, face: { ...chits[0].face, modifier: 0 } });
  const combat: Combat = {
    ...opened,
    attacker: { ...opened.attacker, units: idsOf(attackers) },
    defender: { ...opened.defender, units: idsOf(defenders), lead: lead.id },
  };

  const modifiers = standingModifiers(field, combat);
  const total = (role: Role): number => modifierFor(role, modifiers) + bestEquipment(field, combat, role);
  const thrown =
    sum(chits.map(({ face, count }) => count * (meanOf(face.die) + face.modifier))) /
    sum(chits.map(({ count }) => count));
  return thrown + total('attacker') - meanOf(lead.spent ? 6 : 10) - total('defender');
}
