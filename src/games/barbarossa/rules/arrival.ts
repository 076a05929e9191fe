// What follows from a unit being in a hex, however it came there.
import type { Unit } from '../state.js';
import { SIDES } from '../terms.js';
import { theatreOf } from '../theatre.js';
import type { Play } from '../types.js';
import { liftLimitsOnEntry } from './allies.js';
import { passThrough } from './control.js';
import { revealOnContact } from './leaders/reveal.js';
import { alarmMilitia } from './militia.js';
import { dropLoneCentres } from './supply-centres.js';
import { addUnit, movedTo, replaceUnit, stackAt, untriedLeaders } from './units.js';
import { checkMoscow } from './victory.js';

function occupy(play: Play, unit: Unit): void {
  passThrough(play, unit);
  if (unit.side !== 'axis') return;
  alarmMilitia(play, unit);
  liftLimitsOnEntry(play, unit);
}

function arrive(play: Play, unit: Unit): void {
  occupy(play, unit);
  checkMoscow(play, unit);
  dropLoneCentres(play, unit.hex);
  revealOnContact(play, unit);
}

/** The units change hex together, so that none is for a moment alone. */
export function enter(play: Play, units: readonly Unit[], hex: string): void {
  const entered = units.map((unit) => movedTo(unit, hex));
  for (const unit of entered) replaceUnit(play, unit);
  for (const unit of entered) arrive(play, unit);
}

export function bringOn(play: Play, unit: Unit): void {
  addUnit(play, unit);
  arrive(play, unit);
}

/** A scenario's units count as having just come to where they stand. */
export function occupyStartingHexes(play: Play): void {
  for (const side of SIDES) for (const unit of play.state.units[side]) occupy(play, unit);
}

/** What a new phase brings about with no unit moving, because zones and the right to reveal depend on the phase. */
export function settle(play: Play): void {
  dropLoneCentres(play);
  const { board, place } = theatreOf(play.state);
  for (const unit of stackAt(play.state, 'axis', board.label(place('Moscow')))) checkMoscow(play, unit);
  for (const unit of untriedLeaders(play.state)) revealOnContact(play, unit);
}
