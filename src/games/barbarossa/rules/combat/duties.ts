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
import { targetsOf } from './targets.js';

type Duties = ReadonlyMap<string, readonly string[]>;

/** Not across an unfrozen river, bridged or not, and not against Finns (10.2.1, Q&A). */
function mustAttack(state: State, unit: Unit, hex: string): boolean {
  const compels = (enemy: Unit): boolean =>
    !isSupplyCentre(enemy) &&
    (state.readings.compulsoryTargets === 'germans' ? enemy.nation === 'german' : !isFinnish(enemy));
  return !(between(state, unit.hex, hex) & RIVER) && stackAt(state, 'axis', hex).some(compels);
}

/** For each Soviet combat unit that can attack, the hexes that it must see attacked; perhaps none. */
const dutiesOf: (state: State) => Duties = untilChanged(
  (state) =>
    new Map(
      state.units.soviet.filter(isCombatUnit).flatMap((unit) => {
        const targets = targetsOf(state, unit);
        return targets.length > 0 ? [[unit.id, targets.filter((hex) => mustAttack(state, unit, hex))] as const] : [];
      }),
    ),
);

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
  const declared = new Map(attacks.flatMap(({ units, hexes }) => units.map((id) => [id, hexes] as const)));
  const attacked = new Set(attacks.flatMap(({ hexes }) => hexes));
  if ([...duties].some(([id, own]) => own.length > 0 && declared.get(id)?.some((hex) => !own.includes(hex))))
    return OWES_ELSEWHERE;
  // A unit with no duty that attacks all the same counts as tied to its hex.
  const ties = [...duties].map(([id, own]) => (own.length > 0 ? own : (declared.get(id) ?? [])));
  const rest = [...duties]
    .filter(([id]) => !declared.has(id))
    .map(([, own]) => own.filter((hex) => !attacked.has(hex)));
  return attacks.length + mostMatched(rest) < mostMatched(ties) ? NOT_SPLIT : undefined;
}
