// The fire markers that the end of a phase puts on or takes off (A3.2 to A3.5).
import type { Play } from '../../types.js';
import { changed, mark, note, noteWeapon, setUnits } from '../changes.js';
import { hasFired } from '../personnel.js';
import { defenderOf, unitsOf } from '../units.js';

/** A unit fires in one phase of a Player Turn alone, so what it did not use in Prep Fire is spent too (A7.1). */
export function endPrepFire(play: Play): void {
  for (const unit of unitsOf(play.state, play.state.attacker).filter(hasFired)) {
    mark(play, unit, 'A4.51', { cx: undefined });
    note(play, unit, {
      fired: 'prep',
      weapons: unit.weapons.map((weapon) => ({ ...weapon, fired: 'prep' })),
    });
  }
}

export function sweepFire(play: Play, whose: 'attacker' | 'defender'): void {
  const side = whose === 'attacker' ? play.state.attacker : defenderOf(play.state);
  const fresh = { fired: undefined, used: undefined };
  const rested = {
    fired: undefined,
    manned: undefined,
    directed: undefined,
    opportunity: undefined,
  };
  const units = play.state.units[side].map((unit) =>
    hasFired(unit) || unit.opportunity || unit.weapons.some(({ fired, used }) => fired ?? used)
      ? changed(unit, {
          ...rested,
          weapons: unit.weapons.map((weapon) => changed(weapon, fresh)),
        })
      : unit,
  );
  setUnits(play, side, units);
  if (whose === 'attacker') for (const { weapon } of play.state.weapons) noteWeapon(play, weapon.id, fresh);
}

/** An arc is fixed for a phase, or until the end of the Defensive Fire Phase if its crew is pinned (A9.21). */
export function releaseArcs(play: Play): void {
  const { units, phase, weapons } = play.state;
  const holds = phase === 'prep-fire' || phase === 'movement';
  const held = [...units.axis, ...units.allied].flatMap((unit) => (holds && unit.pinned ? [] : unit.weapons));
  for (const { id, arc } of [...held, ...weapons.map(({ weapon }) => weapon)]) {
    if (arc !== undefined) noteWeapon(play, id, { arc: undefined });
  }
}
