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

type Duties = ReadonlyMap<string, readonly string[]>;

/** Not across an unfrozen river, bridged or not, and not against Finns (10.2.1, Q&A). */
function mustAttack(state: State, unit: Unit, hex: string): boolean {
  const compels = (enemy: Unit): boolean =>
    !isSupplyCentre(enemy) &&
    (state.readings.compulsoryTargets === 'germans' ? enemy.nation === 'german' : !isFinnish(enemy));
  return !(between(state, unit.hex, hex) & RIVER) && stackAt(state, 'axis', hex).some(compels);
}

/** For each Soviet combat unit that can attack, the hexes that it must see attacked; perhaps none. */
const dutiesOf: (state: State) => Duties = untilChanged((state) => {
  const duties = new Map<string, readonly string[]>();
  for (const unit of inContact(state, 'soviet').filter(isCombatUnit)) {
    const targets = targetsOf(state, unit);
    if (targets.length > 0)
      duties.set(
        unit.id,
        targets.filter((hex) => mustAttack(state, unit, hex)),
      );
  }
  return duties;
});

/** The units that have yet to attack, and the hexes that have yet to be attacked. */
export function unmetDuties(state: State): { units: string[]; hexes: string[] } {
  if (state.phase !== 'soviet-combat') return { units: [], hexes: [] };
  const duties = [...dutiesOf(state)].filter(([, hexes]) => hexes.length > 0);
  return {
    units: duties.map(([id]) => id).filter((id) => !state.attacks.some(({ units }) => units.includes(id))),
    hexes: [...new Set(duties.flatMap(([, hexes]) => hexes))].filter(
      (hex) => !state.attacks.some(({ hexes }) => hexes.includes(hex)),
    ),
  };
}

export const isDuty = (state: State, unit: string, hex: string): boolean =>
  dutiesOf(state).get(unit)?.includes(hex) ?? false;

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
  const duties = dutiesOf(state);
  const ties: (readonly string[])[] = [];
  const rest: (readonly string[])[] = [];
  const isUnattacked = (hex: string): boolean => !attacks.some(({ hexes }) => hexes.includes(hex));
  for (const [id, own] of duties) {
    const declared = attacks.findLast(({ units }) => units.includes(id))?.hexes;
    if (own.length > 0 && declared?.some((hex) => !own.includes(hex))) return OWES_ELSEWHERE;
    // A unit with no duty that attacks all the same counts as tied to its hex.
    if (own.length > 0 || declared) ties.push(own.length > 0 ? own : (declared ?? []));
    if (own.length > 0 && !declared) rest.push(own.filter(isUnattacked));
  }
  return attacks.length + mostMatched(rest) < mostMatched(ties) ? NOT_SPLIT : undefined;
}
