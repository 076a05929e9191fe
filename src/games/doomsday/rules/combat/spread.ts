// 7.7.7 to 7.7.9.5: a combat as an opposed roll, and what quality does to its spread.
import type { OpposedRoll } from '../../../../systems/close-combat/opposed.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import type { Modifier } from '../../types.js';
import { unitsNamed } from '../forces.js';
import { ROLLS, totalOf } from './modifiers.js';
import { opponentOf } from './procedure.js';
import type { Combat, Role } from './terms.js';

type Quality = NonNullable<Unit['quality']>;

const USUAL_MAXIMUM = 5;

type Marked = Pick<Unit, 'quality'>;

/** 7.7.9, 7.7.9.2 */
export const TIES = { winner: 'defender', spread: 1 } as const;

function edgeOf(units: readonly Marked[]): number {
  const has = (wanted: Quality): number => Number(units.some(({ quality }) => quality === wanted));
  return has('elite') - has('poor');
}

/** Each quality counts once for a side, however many of its units have it (7.7.9.4). */
export const maximumSpread = (winners: readonly Marked[], losers: readonly Marked[]): number =>
  USUAL_MAXIMUM + edgeOf(winners) - edgeOf(losers);

/** 7.7.8 */
export const qualityOfRoll = (faces: number, die?: number): Quality | undefined =>
  die === 1 ? 'poor' : die === faces ? 'elite' : undefined;

/** A marker goes to a unit that has none. Only when all have one does it replace the opposite kind (7.7.8). */
export function mayReceive<U extends Marked>(units: readonly U[], quality: Quality): U[] {
  const unmarked = units.filter((unit) => !unit.quality);
  return unmarked.length > 0 ? unmarked : units.filter((unit) => unit.quality !== quality);
}

/** Whichever unit takes the marker, its side ends with the same qualities. */
export function afterRoll(units: readonly Marked[], faces: number, die: number): readonly Marked[] {
  const quality = qualityOfRoll(faces, die);
  if (!quality) return units;
  const [taker] = mayReceive(units, quality);
  return units.map((unit) => (unit === taker ? { ...unit, quality } : unit));
}

export const modifiersOf = ({ attacker, defender }: Combat): Modifier[] =>
  [attacker, defender].flatMap(({ drms, support }) => [...drms, ...support]);

export const modifierFor = (role: Role, modifiers: readonly Modifier[]): number =>
  totalOf(modifiers.filter(({ of }) => of === ROLLS[role]));

/** While quality is `to-come`, the maximum spread allows for the markers that the dice would bring (7.7.9.5). */
export function contestOf(
  state: State,
  combat: Combat,
  quality: 'placed' | 'to-come',
  modifiers: readonly Modifier[] = modifiersOf(combat),
): OpposedRoll {
  const units = {
    attacker: unitsNamed(state, combat.attacker.units),
    defender: unitsNamed(state, combat.defender.units),
  };
  const thrower = (role: Role): OpposedRoll['attacker'] => ({
    faces: combat[role].faces,
    modifier: modifierFor(role, modifiers),
  });
  return {
    attacker: thrower('attacker'),
    defender: thrower('defender'),
    ties: TIES,
    cap(winner, dice) {
      const marked = (role: Role): readonly Marked[] =>
        quality === 'placed' ? units[role] : afterRoll(units[role], combat[role].faces, dice[role]);
      return maximumSpread(marked(winner), marked(opponentOf(winner)));
    },
  };
}
