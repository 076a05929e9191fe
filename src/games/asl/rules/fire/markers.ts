// The fire markers that the end of a phase puts on or takes off (A3.2 to A3.5).
import type { Unit } from '../../state.js';
import type { Play } from '../../types.js';
import { stripped } from '../changed.js';
import { changed, changedAll, mark, note, noteEach, noteWeapon } from '../changes.js';
import { hasFired } from '../personnel.js';
import { allWhere, bearersOf, defenderOf, onBothSides, sieve, unitsWhere } from '../units.js';

const firersOf = unitsWhere((unit) => hasFired(unit));

const markedForFire = allWhere(
  (unit) => hasFired(unit) || unit.opportunity || unit.weapons.some(({ fired, used }) => fired ?? used),
);

const withFixedArcs = sieve(
  (unit) => (unit.weapons.some(({ arc }) => arc !== undefined) ? unit : undefined),
  undefined,
  bearersOf,
);

const spentInPrep = (unit: Unit): Unit =>
  changed(unit, { fired: 'prep', weapons: changedAll(unit.weapons, { fired: 'prep' }) });

/** A unit fires in one phase of a Player Turn alone, so what it did not use in Prep Fire is spent too (A7.1). */
export function endPrepFire(play: Play): void {
  const { attacker } = play.state;
  const firers = firersOf(play.state, attacker);
  for (const unit of firers) if (unit.cx) mark(play, unit, 'A4.51', { cx: undefined });
  noteEach(play, attacker, firers, spentInPrep);
}

const UNUSED = { fired: undefined, used: undefined };
const FIRE_MARKERS = ['fired', 'manned', 'directed', 'opportunity'] as const;

function rested(unit: Unit): Unit {
  const weapons = changedAll(unit.weapons, UNUSED);
  const bare = stripped(unit, FIRE_MARKERS);
  return weapons === unit.weapons ? bare : changed(bare, { weapons });
}

export function sweepFire(play: Play, whose: 'attacker' | 'defender'): void {
  const side = whose === 'attacker' ? play.state.attacker : defenderOf(play.state);
  noteEach(play, side, markedForFire(play.state, side), rested);
  if (whose === 'attacker') for (const { weapon } of play.state.weapons) noteWeapon(play, weapon.id, UNUSED);
}

/** An arc is fixed for a phase, or until the end of the Defensive Fire Phase if its crew is pinned (A9.21). */
export function releaseArcs(play: Play): void {
  const { state } = play;
  const holds = state.phase === 'prep-fire' || state.phase === 'movement';
  for (const unit of onBothSides(state, withFixedArcs)) {
    if (!(holds && unit.pinned)) note(play, unit, { weapons: changedAll(unit.weapons, { arc: undefined }) });
  }
  for (const { weapon } of state.weapons) if (weapon.arc !== undefined) noteWeapon(play, weapon.id, { arc: undefined });
}
