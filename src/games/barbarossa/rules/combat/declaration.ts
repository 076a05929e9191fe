// 10.1 to 10.3.5: a combat phase's attacks are all declared, a unit at a time, before any is resolved.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { inWords, plus, replacedAt } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import { NOWHERE } from '../../../../hex/grid.js';
import { offMap } from '../../../../systems/pieces.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Attack, State, Unit } from '../../state.js';
import { phasing } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { ask, type Bar, type Refusal } from '../../types.js';
import { checkOwn, findUnits, isCombatUnit, isLeader, namesOf, ownUnit } from '../units.js';
import { barsDeclaration, isDuty, unmetDuties } from './duties.js';
import { nextAttack } from './resolution.js';
import { barsAttack, inContact, targetsOf } from './targets.js';

const HAS_ATTACKED: Bar = bar('has-attacked', '10.3.4', 'is already in an attack, and a unit joins only one');
const ONE_TARGET: Bar = bar('one-target', '10.0', 'cannot attack a second hex: an Axis attack has one target hex');
const LEADER_ALONE: Bar = bar('leader-alone', '11.3.1', 'can only join the attack of a combat unit in its own hex');
const CAN_SPLIT: Bar = bar(
  'must-split',
  '10.3.5',
  'can share a combat among several hexes only as the one unit bound to attack them all',
);

/** A hex is attacked once and whole (10.3.3), so a unit joins any attack that is already declared on it. */
function withAttack(attacks: readonly Attack[], unit: string, hex: string): Attack[] {
  const joined = attacks.find(({ units, hexes }) => units.includes(unit) || hexes.includes(hex));
  if (!joined) return plus(attacks, { units: [unit], hexes: [hex] });
  const { units, hexes } = joined;
  const widened = units.includes(unit) ? { units, hexes: plus(hexes, hex) } : { units: plus(units, unit), hexes };
  return replacedAt(attacks, attacks.indexOf(joined), widened);
}

function barsDeclaring(state: State, unit: Unit, hex: string): Bar | undefined {
  const own = state.attacks.find(({ units }) => units.includes(unit.id));
  const onHex = state.attacks.find(({ hexes }) => hexes.includes(hex));
  const combatUnits = (attack?: Attack): Unit[] =>
    findUnits(state, unit.side, attack?.units ?? []).filter(isCombatUnit);
  if (own && own !== onHex && unit.side === 'axis') return ONE_TARGET;
  if (own && (onHex || isLeader(unit))) return HAS_ATTACKED;
  if (isLeader(unit)) return combatUnits(onHex).some((other) => other.hex === unit.hex) ? undefined : LEADER_ALONE;
  if (unit.side === 'axis') return undefined;
  if (own && (combatUnits(own).length > 1 || ![...own.hexes, hex].every((each) => isDuty(state, unit.id, each))))
    return CAN_SPLIT;
  if (onHex && onHex.hexes.length > 1) return CAN_SPLIT;
  return barsDeclaration(state, withAttack(state.attacks, unit.id, hex));
}

const checkAttack = (
  state: State,
  { side, units: [id = ''], hexes: [label = ''] }: CommandOf<'attack'>,
): Refusal | undefined =>
  checkOwn(state, { side, unit: id }, '10.0', (unit) => {
    const hex = boardOf(state).hex(label);
    if (hex === NOWHERE) return offMap('10.0', label);
    const barring = barsAttack(state, unit, hex) ?? barsDeclaring(state, unit, label);
    return barring && barred(barring, unit.name, { units: [id], hexes: [label] });
  });

/** Leaders come last, since they need a unit to join, and a leader joins a combat once however many hexes it has. */
function picksOf(state: State, { side, units, hexes }: CommandOf<'attack'>): PlayerCommand[] {
  const leads = (id: string): boolean => ownUnit(state, side, id)?.kind === 'leader';
  return units
    .toSorted((one, other) => Number(leads(one)) - Number(leads(other)))
    .flatMap((id) =>
      (leads(id) ? hexes.slice(0, 1) : hexes).map((hex): PlayerCommand => ({
        type: 'attack',
        side,
        units: [id],
        hexes: [hex],
      })),
    );
}

function checkDutiesMet(state: State): Refusal | undefined {
  const { units, hexes } = unmetDuties(state);
  const lacking = [
    ...(units.length > 0 ? [`${namesOf(findUnits(state, 'soviet', units))} must attack`] : []),
    ...(hexes.length > 0 ? [`${inWords(hexes)} must be attacked`] : []),
  ];
  return lacking.length > 0 ? refusal('must-attack', '10.2', lacking.join(', and '), { units, hexes }) : undefined;
}

export const declaration: MakeTask = ask(
  'attacks',
  {},
  {
    side: ({ phase }) => phasing(phase),
    rule: ({ phase }) => (phasing(phase) === 'axis' ? '5.2.2' : '5.3.3'),
    about: unmetDuties,
    decline: 'end-phase',
    options(state, _, side) {
      const commands: PlayerCommand[] = [];
      for (const unit of inContact(state, side)) {
        for (const hex of targetsOf(state, unit)) {
          if (!barsDeclaring(state, unit, hex)) commands.push({ type: 'attack', side, units: [unit.id], hexes: [hex] });
        }
      }
      return commands;
    },
    picks: (state, command) =>
      command.type === 'attack' && command.units.length + command.hexes.length > 2
        ? picksOf(state, command)
        : undefined,
    on: {
      'end-phase': { check: checkDutiesMet, answer: (play) => play.later(nextAttack()) },
      attack: {
        check: checkAttack,
        answer(play, { side, units: [id = ''], hexes: [hex = ''] }) {
          const unit = ownUnit(play.state, side, id);
          if (unit) play.emit({ type: 'attack-declared', rule: '10.3.2', unit: unit.id, name: unit.name, hex });
          play.set({ attacks: withAttack(play.state.attacks, id, hex) });
          play.later(declaration());
        },
      },
    },
  },
);
