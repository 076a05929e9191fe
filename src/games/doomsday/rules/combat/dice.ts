// 7.7.6 to 7.7.9.3: the combat dice, and all that the sides may do about them.
import { refusal } from '../../../../core/citation.js';
import { counted } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import { type OpposedDice, resolveOpposedRoll } from '../../../../systems/close-combat/opposed.js';
import { type Side, SIDE_NAMES, SIDES } from '../../terms.js';
import type { RollingPlay } from '../../types.js';
import { loseEquipment } from '../bookkeeping/attrition.js';
import { mark } from '../bookkeeping/markers.js';
import { equipmentLeft, findUnit, hasSnafu, unitsNamed } from '../forces.js';
import { drm, totalOf } from './modifiers.js';
import {
  askParty,
  changeParty,
  chooseUnit,
  combatStep,
  partyStep,
  type PartyTask,
  type Stand,
  standOf,
} from './procedure.js';
import { contestOf, mayReceive, qualityOfRoll } from './spread.js';
import { type Combat, type Party, type Role, ROLES } from './terms.js';

export const diceOf = ({ attacker, defender }: Combat): OpposedDice => ({
  attacker: attacker.die ?? 1,
  defender: defender.die ?? 1,
});

export const roleOf = ({ attacker }: Combat, side: Side): Role => (attacker.side === side ? 'attacker' : 'defender');

export const defenceDie: PartyTask = askParty('defence-die', {
  rule: '7.7.6',
  candidates({ state, own: { side, lead } }) {
    const unit = findUnit(state, lead);
    return unit && !unit.spent ? ([10, 6] as const).map((die) => ({ type: 'choose-die', side, die })) : [];
  },
  on: {
    'choose-die': {
      answer(play, { role, own }, { die }) {
        changeParty(play, role, { faces: die });
        if (die === 10) mark(play, own.lead, '7.7.6', { spent: true });
      },
    },
  },
});

function throwDie(play: RollingPlay, { role, own: { side, faces }, combat }: Stand, isAgain: boolean): void {
  const rule = isAgain ? '13.1.2' : '7.7.6';
  const die = play.roll(rule, `1d${faces}`, `the ${role} in ${combat.hex}`).total;
  changeParty(play, role, { die, ...(isAgain && { rerolled: true }) });
  play.emit({ type: 'combat-rolled', rule, side, faces, die, ...(isAgain && { again: true }) });
}

export const combatDice: MakeTask = combatStep('combat-dice', (play, combat) => {
  for (const role of ROLES) throwDie(play, standOf(play.state, combat, role), false);
});

const rollAgain = partyStep('roll-again', (play, stand) => throwDie(play, stand, true));

/** A side's Great Leader lets it roll again, and its Poor Leader lets the enemy make it. A second roll stands. */
export const leaderReroll: PartyTask = askParty('leader-reroll', {
  rule: '13.1.2',
  isOptional: true,
  candidates: ({ own: { side } }) => SIDES.map((roller) => ({ type: 'reroll', side, roller })),
  on: {
    reroll: {
      check({ state, combat }, { side, roller }) {
        const { units, rerolled } = combat[roleOf(combat, roller)];
        const [leader, name] =
          roller === side ? (['great-leader', 'Great'] as const) : (['poor-leader', 'Poor'] as const);
        if (!unitsNamed(state, units).some((unit) => hasSnafu(unit, leader)))
          return refusal('no-leader', '13.1.2', `No unit of ${SIDE_NAMES[roller]} in the combat has a ${name} Leader`);
        return rerolled && refusal('rerolled', '13.1.2', `The second roll of ${SIDE_NAMES[roller]} stands`);
      },
      answer: (play, { combat, role }, { roller }) =>
        play.later(rollAgain({ role: roleOf(combat, roller) }), leaderReroll({ role })),
    },
  },
});

export const unitQuality: PartyTask = chooseUnit('unit-quality', {
  command: 'assign-quality',
  rule: '7.7.8',
  purpose: 'take the quality marker',
  eligible({ state, own: { units, faces, die } }) {
    const quality = qualityOfRoll(faces, die);
    return quality ? mayReceive(unitsNamed(state, units), quality) : [];
  },
  effect: (play, { own: { faces, die } }, unit) => mark(play, unit, '7.7.8', { quality: qualityOfRoll(faces, die) }),
});

const GAIN_PER_STEP = 2;

const equipmentModifier = ({ support }: Party): number => totalOf(support.filter(({ rule }) => rule === '7.7.4.2'));

/** The most that pressing the attack can add. */
const equipmentLead = ({ own, enemy }: Stand): number => equipmentModifier(own) - equipmentModifier(enemy);

/** A beaten attacker with the greater support may press, with no more steps than it has or than can help. */
function mostSteps(stand: Stand): number {
  const { state, combat, own, enemy } = stand;
  const unit = own.equipment && findUnit(state, own.equipment.unit);
  if (!own.equipment || !unit || totalOf(own.support) <= totalOf(enemy.support)) return 0;
  if (resolveOpposedRoll(contestOf(state, combat, 'placed'), diceOf(combat)).winner === 'attacker') return 0;
  return Math.max(
    0,
    Math.min(equipmentLeft(unit, own.equipment.slot), Math.ceil(equipmentLead(stand) / GAIN_PER_STEP)),
  );
}

export const pressing: PartyTask = askParty('pressing', {
  rule: '7.7.9.3',
  isOptional: true,
  candidates: (stand) =>
    Array.from({ length: mostSteps(stand) }, (_, i) => ({ type: 'press-attack', side: stand.own.side, steps: i + 1 })),
  on: {
    'press-attack': {
      check(stand, { steps }) {
        const most = mostSteps(stand);
        const message = `The attack can be pressed with at most ${counted(most, 'step')} of equipment`;
        return steps > most ? refusal('too-many-steps', '7.7.9.3', message) : undefined;
      },
      answer(play, stand, { steps }) {
        const { role, own } = stand;
        if (!own.equipment) return;
        const { unit, slot } = own.equipment;
        const bonus = Math.min(steps * GAIN_PER_STEP, equipmentLead(stand));
        play.emit({ type: 'attack-pressed', rule: '7.7.9.3', unit, steps, bonus });
        changeParty(play, role, { drms: [...own.drms, ...drm(role, '7.7.9.3', 'pressing the attack', bonus)] });
        loseEquipment(play, unit, slot, steps, '7.7.9.3');
      },
    },
  },
});
