// What follows by itself from where the units now stand. Every procedure that moves, reveals or harms one ends here.
import type { Place } from '../map/index.js';
import type { State, Unit } from '../state.js';
import { enemyOf } from '../terms.js';
import { type Play, step } from '../types.js';
import { settleHorses } from './cavalry/upkeep.js';
import { mark } from './changes.js';
import { liftEncirclements } from './fire/encirclement.js';
import { liftLanes } from './fire/lane-upkeep.js';
import { settleBerserk } from './heat-of-battle/berserk.js';
import { tallyPrisoners } from './integrity/tally.js';
import { isArmed } from './personnel.js';
import { settleSurrenders } from './rout/surrender.js';
import { revealFortifications } from './set-up/fortifications.js';
import { areAdjacent } from './sight.js';
import { nextSniper } from './snipers/attack.js';
import { boardOf, onBothSides, placeOf, rebelsAt, rosterOf, unconcealedAt, unitsWhere } from './units.js';
import { settleVictory } from './victory/conditions.js';
import { settleControl } from './victory/control.js';

/** Whether a Known armed enemy is in the unit's Location, or ADJACENT to it. */
function isThreatened(state: State, unit: Unit): boolean {
  const place = placeOf(state, unit);
  const foes = rosterOf(state, enemyOf(unit.side));
  const isHeld = (there: Place): boolean => foes.at(there).some((enemy) => !enemy.concealed && isArmed(enemy));
  return (
    isHeld(place) ||
    boardOf(state)
      .crossings(place)
      .some(({ to }) => isHeld(to) && areAdjacent(state, place, to))
  );
}

const brokenWithoutDm = unitsWhere(({ broken, dm }) => broken && !dm);
const inMelee = unitsWhere(({ melee }) => melee);

/** A broken unit comes under DM as soon as a Known armed enemy is ADJACENT (A10.62). */
function noteDesperation(play: Play): void {
  const { state } = play;
  for (const unit of onBothSides(state, brokenWithoutDm)) {
    if (isThreatened(state, unit)) mark(play, unit, 'A10.62', { dm: true });
  }
}

/** A Melee lasts only while there is someone to fight (A11.15). */
function endMelees(play: Play): void {
  const { state } = play;
  for (const unit of onBothSides(state, inMelee)) {
    const isHeld = [unconcealedAt, rebelsAt].some(
      (foesAt) => foesAt(state, enemyOf(unit.side), unit.location).length > 0,
    );
    if (!isHeld) mark(play, unit, 'A11.15', { melee: undefined });
  }
}

export const settle = step('settle', {}, (play) => {
  settleHorses(play);
  endMelees(play);
  noteDesperation(play);
  liftEncirclements(play);
  liftLanes(play);
  revealFortifications(play);
  settleControl(play);
  settleSurrenders(play);
  settleBerserk(play);
  tallyPrisoners(play);
  settleVictory(play);
  if (play.state.sniping.queue.length > 0) play.later(nextSniper());
});
