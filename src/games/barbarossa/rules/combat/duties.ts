// 10.2 and 10.3.5: the attacks that the Soviets must make.
//
// Think of units and Axis hexes joined by duties. A finished declaration covers them all, with as many separate
// combats as the largest matching of units to hexes. A part-made one can be finished exactly when its combats, and
// the largest matching of what it has left, still add up to that.
import { bar } from '../../../../core/citation.js';
import { mostMatched } from '../../../../core/matching.js';
import type { Attack, State, Unit } from '../../state.js';
import { RIVER } from '../../theatre.js';
import type { Bar } from '../../types.js';
import { untilChanged } from '../lines.js';
import { between } from '../terrain.js';
import { isCombatUnit, isFinnish, isSupplyCentre, stackAt } from '../units.js';
import { inContact, targetsOf } from './targets.js';

/** A unit, and the hexes that it must see attacked; perhaps none. */
interface Duty {
  readonly id: string;
  readonly hexes: readonly string[];
}

/** Not across an unfrozen river, bridged or not, and not against Finns (10.2.1, Q&A). */
function mustAttack(state: State, unit: Unit, hex: string): boolean {
  const compels = (enemy: Unit): boolean =>
    !isSupplyCentre(enemy) &&
    (state.readings.compulsoryTargets === 'germans' ? enemy.nation === 'german' : !isFinnish(enemy));
  return !(between(state, unit.hex, hex) & RIVER) && stackAt(state, 'axis', hex).some(compels);
}

/** Each Soviet combat unit that can attack. */
const dutiesOf = untilChanged((state): readonly Duty[] => {
  const duties: Duty[] = [];
  for (const unit of inContact(state, 'soviet')) {
    const targets = isCombatUnit(unit) ? targetsOf(state, unit) : [];
    if (targets.length > 0) duties.push({ id: unit.id, hexes: targets.filter((hex) => mustAttack(state, unit, hex)) });
  }
  return duties;
});

const attackBy = (attacks: readonly Attack[], id: string): Attack | undefined =>
  attacks.find(({ units }) => units.includes(id));
const isAttacked = (attacks: readonly Attack[], hex: string): boolean =>
  attacks.some(({ hexes }) => hexes.includes(hex));

/** The units that have yet to attack, and the hexes that have yet to be attacked. */
export function unmetDuties(state: State): { units: string[]; hexes: string[] } {
  const [units, hexes]: [string[], string[]] = [[], []];
  if (state.phase !== 'soviet-combat') return { units, hexes };
  for (const duty of dutiesOf(state)) {
    if (duty.hexes.length > 0 && !attackBy(state.attacks, duty.id)) units.push(duty.id);
    for (const hex of duty.hexes) if (!hexes.includes(hex) && !isAttacked(state.attacks, hex)) hexes.push(hex);
  }
  return { units, hexes };
}

export const isDuty = (state: State, unit: string, hex: string): boolean =>
  dutiesOf(state).some(({ id, hexes }) => id === unit && hexes.includes(hex));

const OWES_ELSEWHERE: Bar = bar(
  'duty',
  '10.2',
  'is bound to attack another hex, and cannot make a voluntary attack instead',
);
const NOT_SPLIT: Bar = bar(
  'must-split',
  '10.3.5',
  'cannot attack that way: the compulsory attacks must be made as separate combats wherever they can be',
);

/** Why the Soviets could not finish a declaration that began with these attacks. */
export function barsDeclaration(state: State, attacks: readonly Attack[]): Bar | undefined {
  const ties: (readonly string[])[] = [];
  const rest: (readonly string[])[] = [];
  for (const { id, hexes: own } of dutiesOf(state)) {
    const declared = attackBy(attacks, id)?.hexes;
    if (own.length > 0 && declared?.some((hex) => !own.includes(hex))) return OWES_ELSEWHERE;
    // A unit with no duty that attacks all the same counts as tied to its hex.
    if (own.length > 0 || declared) ties.push(own.length > 0 ? own : (declared ?? []));
    if (own.length > 0 && !declared) rest.push(own.filter((hex) => !isAttacked(attacks, hex)));
  }
  return attacks.length + mostMatched(rest) < mostMatched(ties) ? NOT_SPLIT : undefined;
}
