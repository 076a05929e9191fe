// What follows by itself from where the units now stand. Every procedure that moves, reveals or harms one ends here.
import { enemyOf, SIDES } from '../terms.js';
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
import { placeOf, rebelsAt, unconcealedAt, unitsOf } from './units.js';
import { settleVictory } from './victory/conditions.js';
import { settleControl } from './victory/control.js';

/** A broken unit comes under DM as soon as a Known armed enemy is ADJACENT (A10.62). */
function noteDesperation(play: Play): void {
  const { state } = play;
  for (const unit of SIDES.flatMap((side) => unitsOf(state, side).filter(({ broken, dm }) => broken && !dm))) {
    const place = placeOf(state, unit);
    const isThreatened = unitsOf(state, enemyOf(unit.side)).some(
      (enemy) =>
        !enemy.concealed &&
        isArmed(enemy) &&
        (enemy.location === unit.location || areAdjacent(state, place, placeOf(state, enemy))),
    );
    if (isThreatened) mark(play, unit, 'A10.62', { dm: true });
  }
}

/** A Melee lasts only while there is someone to fight (A11.15). */
function endMelees(play: Play): void {
  const { state } = play;
  for (const unit of SIDES.flatMap((side) => unitsOf(state, side).filter(({ melee }) => melee))) {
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
