// The ways in which horse counters come, go and change size, each with its event (A13.32, A13.7).
import type { RuleId } from '../../citations.js';
import type { Event } from '../../events.js';
import type { State, Unit } from '../../state.js';
import type { Play } from '../../types.js';
import { changed, type Changes, freshId, note } from '../changes.js';
import { refOf } from '../units.js';
import { findHorse, horsesLedBy, isCovered, ridersOf, sizeFor } from './horses.js';
import type { Horse, HorseSize } from './terms.js';

/** For an event that would give away horses under a "?". */
export const quietly = (state: State, horse: Horse): Pick<Event, 'seenBy'> =>
  isCovered(state, horse) ? { seenBy: [horse.side] } : {};

const told = ({ id, size, location }: Horse): { horse: string; size: HorseSize; location: string } => ({
  horse: id,
  size,
  location,
});

/** Changes a counter without an event. */
export function noteHorse(play: Play, { id }: Horse, changes: Changes<Horse>): void {
  play.set({ horses: play.state.horses.map((horse) => (horse.id === id ? changed(horse, changes) : horse)) });
}

export function resize(play: Play, horse: Horse, size: HorseSize, rule: RuleId): void {
  noteHorse(play, horse, { size });
  play.emit({ type: 'horses-resized', rule, ...told({ ...horse, size }), ...quietly(play.state, horse) });
}

export function removeHorse(
  play: Play,
  horse: Horse,
  rule: RuleId,
  fate: Extract<Event, { type: 'horses-removed' }>['fate'],
): void {
  play.emit({ type: 'horses-removed', rule, ...told(horse), fate, ...quietly(play.state, horse) });
  play.set({ horses: play.state.horses.filter(({ id }) => id !== horse.id) });
}

/** Makes a new counter out of another, for one unit to ride or to lead. */
export function partFrom(play: Play, parent: Horse, size: HorseSize, keeper: Unit, isLed = false): void {
  const id = freshId(play, parent);
  const horse = changed(parent, { id, size, location: keeper.location, ledBy: isLed ? keeper.id : undefined });
  play.set({ horses: [...play.state.horses, isLed ? changed(horse, { lost: undefined }) : horse] });
  if (!isLed) note(play, keeper, { mounted: id });
  play.emit({ type: 'horses-placed', rule: 'A13.32', ...told(horse), from: parent.id, ...quietly(play.state, horse) });
}

export function takeInHand(play: Play, horse: Horse, unit: Unit): void {
  noteHorse(play, horse, { ledBy: unit.id });
  const secrecy = unit.concealed && { seenBy: [unit.side] };
  play.emit({ type: 'horses-led', rule: 'A13.7', horse: horse.id, unit: refOf(unit), ...secrecy });
}

export function release(play: Play, horse: Horse): void {
  noteHorse(play, horse, { ledBy: undefined, released: play.state.phase === 'movement' || undefined });
  play.emit({ type: 'horses-released', rule: 'A13.7', ...told(horse) });
}

/** The end of a successful Recovery (A13.7). */
export function capture(play: Play, horse: Horse, { side }: Unit): void {
  noteHorse(play, horse, { side, released: undefined });
  play.emit({ type: 'horses-captured', rule: 'A13.7', horse: horse.id, side });
}

export function join(play: Play, horse: Horse, other: Horse): void {
  removeHorse(play, other, 'A13.32', 'joined');
  noteHorse(play, horse, {
    cx: horse.cx ?? other.cx,
    blown: horse.blown ?? other.blown,
    worked: horse.worked ?? other.worked,
  });
  resize(play, horse, 'squad', 'A13.32');
}

/** Two half-squads that are about to Recombine pool their horses (A13.32). */
export function poolHorses(play: Play, one: Unit, other: Unit): void {
  for (const led of horsesLedBy(play.state, other)) noteHorse(play, led, { ledBy: one.id });
  const [horse, second] = [one, other].map(({ mounted }) => findHorse(play.state, mounted));
  if (!horse || !second || horse === second) return;
  const riders = ridersOf(play.state, second);
  join(play, horse, second);
  for (const rider of riders) note(play, rider, { mounted: horse.id });
}

/** The horses that a unit takes with it when it goes. */
function horsesWith(state: State, unit: Unit): Horse[] {
  const own = findHorse(state, unit.mounted);
  return [...(own && ridersOf(state, own)[0]?.id === unit.id ? [own] : []), ...horsesLedBy(state, unit)];
}

/** Horses never move in the Rout or Advance Phase, and led ones go only by a move (A13.7). */
export function bringHorses(play: Play, unit: Unit, location: string): void {
  const isMoving = play.state.phase === 'movement' && unit.side === play.state.attacker;
  for (const horse of horsesWith(play.state, unit)) {
    if (horse.location === location && !unit.offboard) continue;
    if (horse.ledBy !== undefined && !isMoving) release(play, horse);
    else noteHorse(play, horse, { location, ...(isMoving && { worked: true }) });
  }
}

/** Riders who stay behind keep a horse each, as they would on any parting (A13.32). */
export function exitHorses(play: Play, leaving: readonly Unit[]): void {
  const isLeaving = ({ id }: Unit): boolean => leaving.some((unit) => unit.id === id);
  for (const horse of leaving.flatMap((unit) => horsesWith(play.state, unit))) {
    if (horse.ledBy !== undefined && play.state.phase !== 'movement') {
      release(play, horse);
      continue;
    }
    for (const rider of ridersOf(play.state, horse).filter((each) => !isLeaving(each))) {
      partFrom(play, horse, sizeFor(play.state, rider), rider);
    }
    removeHorse(play, horse, 'A2.6', 'exited');
  }
  for (const rider of leaving) {
    const horse = findHorse(play.state, rider.mounted);
    if (!horse) continue;
    partFrom(play, horse, 'smc', rider);
    for (const own of play.state.horses.slice(-1)) removeHorse(play, own, 'A2.6', 'exited');
  }
}

/** A unit of a cavalry force sets up with a counter of its own size. */
export function issueHorse(play: Play, unit: Unit, force: string, isLed: boolean): void {
  const { state } = play;
  const prefix = `${force}/horses-`;
  const id = `${prefix}${state.horses.filter((horse) => horse.id.startsWith(prefix)).length + 1}`;
  const { side, location } = unit;
  const horse = { id, side, location, size: sizeFor(state, unit), ...(isLed && { ledBy: unit.id }) };
  play.set({ horses: [...state.horses, horse] });
  if (!isLed) note(play, unit, { mounted: id });
  play.emit({ type: 'horses-placed', rule: 'A13.1', seenBy: [side], ...told(horse) });
}
