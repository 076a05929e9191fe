// What follows by itself for horses from what has befallen their riders (A12.2, A13.32, A13.51, A13.7).
import { idsOf } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Ref, SIDES } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { changed, current, mark, note, sweep } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { rollCheck, suffer } from '../morale/checks.js';
import { moraleUnderFire } from '../morale/levels.js';
import { noteMarch } from '../movement/stack.js';
import { isGoodOrder } from '../personnel.js';
import { settle } from '../settle.js';
import { sees } from '../sight.js';
import { findUnit, markedWith, placeOf, refOf, unitsOf } from '../units.js';
import { partFrom, release, removeHorse, resize } from './counters.js';
import { BULK, canLeadAll, findHorse, horsesLedBy, keepersOf, ridersOf, sizeFor } from './horses.js';
import type { Horse } from './terms.js';

/** A stand-in for D6.24, as the example of A13.6 shows it: a NMC, which no leader sways. */
const bailOutCheck = step('bail-out', { unit: Ref }, (play, { unit: ref }) => {
  const unit = findUnit(play.state, ref);
  if (unit) suffer(play, unit, rollCheck(play, 'morale-check', unit, 'A13.51', moraleUnderFire(play.state, unit), []));
});

/** They land on foot with their weapons, and go no further in this phase. */
export function bailOut(play: Play, riders: readonly Unit[], rule: RuleId): void {
  for (const rider of riders) {
    reveal(play, rider, 'A12.2');
    note(play, rider, { mounted: undefined });
    if (rider.march) noteMarch(play, [rider], { halted: true });
    play.emit({ type: 'bailed-out', rule, unit: rider.id, location: rider.location });
    play.later(bailOutCheck({ unit: rider.id }));
  }
  if (riders.length > 0) play.later(settle());
}

/** A13.51 */
function throwBroken(play: Play, horse: Horse): void {
  const riders = ridersOf(play.state, horse);
  if (!riders.some(({ broken }) => broken)) return;
  const [largest, ...others] = riders.filter(({ broken }) => !broken);
  bailOut(
    play,
    riders.filter(({ broken }) => broken),
    'A13.51',
  );
  if (!largest) return removeHorse(play, horse, 'A13.51', 'bolted');
  const size = sizeFor(play.state, largest);
  if (BULK[size] < BULK[horse.size] && !others.some((other) => sizeFor(play.state, other) !== 'smc')) {
    resize(play, horse, size, 'A13.51');
  }
  // One SMC's counter takes two men, so any others need their own.
  if (size === 'smc') for (const other of others.slice(1)) partFrom(play, horse, size, other);
}

function unseat(play: Play, unit: Unit, rule: RuleId): void {
  note(play, unit, { mounted: undefined });
  play.emit({ type: 'dismounted', rule, units: [refOf(unit)], location: unit.location });
}

/** Gives every rider a counter of the right size, in his own Location (A13.32). */
export function fit(play: Play, horse: Horse): void {
  const { state } = play;
  const all = ridersOf(state, horse);
  for (const stray of all.filter(({ location }) => location !== horse.location)) {
    if (horse.size === 'smc') unseat(play, stray, 'A13.32');
    else partFrom(play, horse, sizeFor(state, stray), stray);
  }
  const riders = all.filter(({ location }) => location === horse.location);
  const [first, second] = riders;
  if (!first || BULK[sizeFor(state, first)] >= BULK[horse.size]) return;
  if (sizeFor(state, first) === 'smc') {
    for (const rider of riders) partFrom(play, horse, 'smc', rider);
    return release(play, horse);
  }
  const isShared = second !== undefined && sizeFor(state, second) !== 'smc';
  resize(play, horse, 'half-squad', 'A13.32');
  partFrom(play, horse, 'half-squad', isShared ? second : first, !isShared);
}

/** Only an unbroken unit at liberty leads horses, and only so many (A13.7). They would hold back a charge (A15.431). */
function checkReins(play: Play, horse: Horse): void {
  const { state } = play;
  if (horse.ledBy === undefined) return;
  const [unit] = keepersOf(state, horse);
  const isHeld =
    unit?.location === horse.location &&
    !unit.broken &&
    !unit.berserk &&
    unit.guard === undefined &&
    canLeadAll(state, unit, horsesLedBy(state, unit));
  if (!isHeld) release(play, horse);
}

const isInPlainSight = (state: State, unit: Unit): boolean =>
  !unit.offboard &&
  !placeOf(state, unit).concealing &&
  unitsOf(state, enemyOf(unit.side)).some(
    (enemy) => !enemy.concealed && isGoodOrder(enemy) && sees(state, placeOf(state, enemy), placeOf(state, unit)),
  );

/** Horses cannot keep a "?" in the open, and those who share a counter lose it together (A12.2). */
function betray(play: Play, horse: Horse): void {
  const keepers = keepersOf(play.state, horse);
  if (!keepers.some(({ concealed }) => concealed)) return;
  if (keepers.some((unit) => !unit.concealed || isInPlainSight(play.state, unit))) {
    for (const unit of keepers) reveal(play, unit, 'A12.2');
  }
}

export function settleHorses(play: Play): void {
  if (play.state.horses.length === 0) return;
  for (const unit of SIDES.flatMap((side) => play.state.units[side])) {
    if (unit.mounted !== undefined && unit.guard !== undefined) unseat(play, unit, 'A20.53');
  }
  for (const tend of [throwBroken, fit, checkReins, betray]) {
    for (const id of idsOf(play.state.horses)) {
      const horse = findHorse(play.state, id);
      if (horse) tend(play, horse);
    }
  }
}

/** The end of the Movement Phase: chargers are marked (A13.61), and horses that have rested lose their CX (A4.51). */
export function stableHorses(play: Play): void {
  const { attacker, horses } = play.state;
  for (const unit of markedWith(play.state, attacker, 'ride').filter(({ ride }) => ride?.charging)) {
    mark(play, unit, 'A13.61', { fired: 'prep' });
    note(play, unit, { weapons: current(play, unit).weapons.map((weapon) => ({ ...weapon, fired: 'prep' })) });
  }
  sweep(play, ['ride']);
  if (horses.length === 0) return;
  const rested = (horse: Horse): Horse =>
    changed(horse, {
      ...{ lost: undefined, worked: undefined, released: undefined, blown: undefined },
      ...(horse.side === attacker && !horse.blown && { cx: undefined }),
    });
  play.set({ horses: horses.map(rested) });
}
