// What follows by itself from where the units now stand. Every procedure that moves, reveals or harms one ends here.
import type { Place } from '../map/index.js';
import type { State, Unit } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { type Play, step } from '../types.js';
import { settleHorses } from './cavalry/upkeep.js';
import { mark } from './changes.js';
import { liftEncirclements } from './fire/encirclement.js';
import { liftLanes } from './fire/lane-upkeep.js';
import { settleBerserk } from './heat-of-battle/berserk.js';
import { tallyPrisoners } from './integrity/tally.js';
import { isArmed } from './personnel.js';
import type { Roster } from './roster.js';
import { settleSurrenders } from './rout/surrender.js';
import { revealFortifications } from './set-up/fortifications.js';
import { areAdjacent } from './sight.js';
import { nextSniper } from './snipers/attack.js';
import { boardOf, isBorne, onBothSides, placeOf, rebelsAt, rosterOf, unconcealedAt, unitsWith } from './units.js';
import { settleVictory } from './victory/conditions.js';
import { settleControl } from './victory/control.js';

function hasKnownArmed(stack: readonly Unit[]): boolean {
  for (const unit of stack) if (!unit.concealed && isArmed(unit)) return true;
  return false;
}

/** Whether a Known armed enemy is in a Location, or ADJACENT to it. */
function isThreatened(state: State, foes: Roster, place: Place): boolean {
  if (hasKnownArmed(foes.at(place))) return true;
  for (const { to } of boardOf(state).crossings(place)) {
    const stack = foes.at(to);
    if (stack.length > 0 && hasKnownArmed(stack) && areAdjacent(state, place, to)) return true;
  }
  return false;
}

const withoutDm = unitsWith('broken', ({ dm }) => !dm);
const inMelee = unitsWith('melee');

/** A broken unit comes under DM as soon as a Known armed enemy is ADJACENT (A10.62). */
function noteDesperation(play: Play, side: Side): void {
  for (const unit of withoutDm(play.state, side)) {
    const { state } = play;
    if (isThreatened(state, rosterOf(state, enemyOf(side)), placeOf(state, unit))) {
      mark(play, unit, 'A10.62', { dm: true });
    }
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

/** Each part is passed over while nothing that it tends is on the map. */
export const settle = step('settle', {}, (play) => {
  if (play.state.horses.length > 0) settleHorses(play);
  if (isBorne(play.state, 'melee')) endMelees(play);
  noteDesperation(play, 'axis');
  noteDesperation(play, 'allied');
  if (play.state.encircled.length > 0) liftEncirclements(play);
  if (play.state.lanes.length > 0) liftLanes(play);
  if (play.state.foxholes.length > 0) revealFortifications(play);
  settleControl(play);
  settleSurrenders(play);
  if (isBorne(play.state, 'rousing')) settleBerserk(play);
  tallyPrisoners(play);
  settleVictory(play);
  if (play.state.sniping.queue.length > 0) play.later(nextSniper());
});
