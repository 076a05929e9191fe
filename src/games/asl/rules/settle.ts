// What follows by itself from where the units now stand. Every procedure that moves, reveals or harms one ends here.
import { copy } from '../copy.js';
import type { Place } from '../map/index.js';
import type { State, Unit } from '../state.js';
import { enemyOf, SIDES } from '../terms.js';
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
import { haveSameFoxholes, mayRevealFortifications, revealFortifications } from './set-up/fortifications.js';
import { areAdjacent } from './sight.js';
import { nextSniper } from './snipers/attack.js';
import { boardOf, isBorne, onBothSides, placeOf, rebelsAt, rosterOf, unconcealedAt, unitsWith } from './units.js';
import { settleVictory } from './victory/conditions.js';
import { hasClaimants, haveSameControl, settleControl } from './victory/control.js';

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
function desperateOf(state: State): Unit[] {
  const desperate: Unit[] = [];
  for (const side of SIDES) {
    const foes = rosterOf(state, enemyOf(side));
    for (const unit of withoutDm(state, side))
      if (isThreatened(state, foes, placeOf(state, unit))) desperate.push(unit);
  }
  return desperate;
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

/** Which parts of the upkeep have anything to look at. Of the units, this reads only their standing. */
interface Dues {
  /** A copy, since the state may have been a draft, which cannot be read once it is revoked. */
  readonly basis: State;
  readonly axis: readonly Unit[];
  readonly allied: readonly Unit[];
  readonly melees: boolean;
  readonly desperate: readonly Unit[];
  readonly foxholes: boolean;
  readonly control: boolean;
  readonly surrenders: boolean;
  readonly rousers: boolean;
}

let last: Dues | undefined;

/** Most actions leave every unit standing as it was, and so leave the same things due. */
function duesOf(state: State): Dues {
  const axis = rosterOf(state, 'axis').standing();
  const allied = rosterOf(state, 'allied').standing();
  if (last?.axis === axis && last.allied === allied) {
    if (haveSameFoxholes(last.basis, state) && haveSameControl(last.basis, state)) return last;
  }
  return (last = {
    basis: copy(state),
    axis,
    allied,
    melees: isBorne(state, 'melee'),
    desperate: desperateOf(state),
    foxholes: mayRevealFortifications(state),
    control: hasClaimants(state),
    surrenders: isBorne(state, 'guard') || isBorne(state, 'disrupted'),
    rousers: isBorne(state, 'rousing'),
  });
}

export const settle = step('settle', {}, (play) => {
  if (play.state.horses.length > 0) settleHorses(play);
  let dues = duesOf(play.state);
  if (dues.melees) {
    // A unit that leaves a Melee may gain Control or find a foxhole. No later part makes another due.
    endMelees(play);
    dues = duesOf(play.state);
  }
  for (const unit of dues.desperate) mark(play, unit, 'A10.62', { dm: true });
  if (play.state.encircled.length > 0) liftEncirclements(play);
  if (play.state.lanes.length > 0) liftLanes(play);
  if (dues.foxholes) revealFortifications(play);
  if (dues.control) settleControl(play);
  if (dues.surrenders || play.state.spoils.length > 0) settleSurrenders(play);
  if (dues.rousers) settleBerserk(play);
  tallyPrisoners(play);
  settleVictory(play);
  if (play.state.sniping.queue.length > 0) play.later(nextSniper());
});
