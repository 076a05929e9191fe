// What follows from a unit being in a hex, however it came there.
import type { Hex } from '../../../hex/grid.js';
import type { Unit } from '../state.js';
import { SIDES } from '../terms.js';
import { theatreOf } from '../theatre.js';
import type { Play } from '../types.js';
import { liftLimitsOnEntry } from './allies.js';
import { passThrough } from './control.js';
import { revealOnContact } from './leaders/reveal.js';
import { alarmMilitia } from './militia.js';
import { dropLoneCentres } from './supply-centres.js';
import { addUnit, hexOf, movedTo, replaceUnit, stackIn, untriedPosts } from './units.js';
import { checkMoscow } from './victory.js';

function occupy(play: Play, unit: Unit, hex: Hex): void {
  passThrough(play, unit, hex);
  if (unit.side !== 'axis') return;
  alarmMilitia(play, unit, hex);
  liftLimitsOnEntry(play, unit, hex);
}

function arrive(play: Play, unit: Unit): void {
  const hex = hexOf(play.state, unit);
  occupy(play, unit, hex);
  checkMoscow(play, unit, hex);
  dropLoneCentres(play, hex);
  revealOnContact(play, unit, hex);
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
  for (const side of SIDES) for (const unit of play.state.units[side]) occupy(play, unit, hexOf(play.state, unit));
}

/** What a new phase brings about with no unit moving, because zones and the right to reveal depend on the phase. */
export function settle(play: Play): void {
  dropLoneCentres(play);
  const { Moscow } = theatreOf(play.state).cities;
  for (const unit of stackIn(play.state, 'axis', Moscow)) checkMoscow(play, unit, Moscow);
  for (const { unit, hex } of untriedPosts(play.state)) revealOnContact(play, unit, hex);
}
