// Leading horses, letting them go, joining their counters and destroying them (A13.32, A13.7).
import { bar, refusal } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { current, mark, note } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { barsFiring } from '../fire/group.js';
import { markerNow } from '../fire/wear.js';
import { noSuchUnit } from '../modifiers.js';
import { cornersOf } from '../movement/bypass.js';
import { marchOf, movingStack, refuse } from '../movement/stack.js';
import { handsOf, isDummy } from '../personnel.js';
import { settle } from '../settle.js';
import { ownUnit } from '../units.js';
import { join, release, removeHorse, takeInHand } from './counters.js';
import { canLeadAll, findHorse, horsesLedBy, keepersOf, looseAt } from './horses.js';
import type { Order } from './saddle.js';
import type { Horse } from './terms.js';

/** One of a side's own counters, with the unit that leads it. */
function ledHorse(state: State, side: Side, id: string): { horse: Horse; unit: Unit } | undefined {
  const horse = findHorse(state, id);
  const [unit] = horse?.side === side && horse.ledBy !== undefined ? keepersOf(state, horse) : [];
  return horse && unit && { horse, unit };
}

/** Horses are taken and left as weapons are dropped: in the unit's own move, and for no MF. */
function barsHandling(state: State, unit: Unit): Refusal | undefined {
  if (state.selected[unit.side].length > 0) {
    return refusal('unfinished', 'A13.7', 'The units that have been selected must act first');
  }
  const no = (reason: string): Refusal | undefined => refuse(unit, bar('cannot-lead', 'A13.7', reason));
  if (unit.offboard) return refuse(unit, bar('offboard', 'A2.52', 'can do nothing until it enters'));
  if (unit.broken ?? unit.melee ?? unit.guard) return no('is broken, in Melee or a prisoner');
  if (isDummy(unit) || cornersOf(unit)) return no('is a Dummy, or is in Bypass');
  const moving = movingStack(state);
  const isItsMove = moving.length > 0 ? moving.includes(unit) : !marchOf(unit).done;
  return isItsMove ? undefined : no('may handle horses only in its own move');
}

function barsLeading(state: State, unit: Unit, horse: Horse): Bar | undefined {
  const no = (reason: string): Bar => bar('cannot-lead', 'A13.7', reason);
  if (horse.side !== unit.side) return no(`must first capture ${horse.id}, by Recovery`);
  if (horse.released) return no(`cannot lead ${horse.id}, which has been let go in this phase`);
  if (unit.berserk) return bar('berserk', 'A15.431', 'is berserk, and leads no horses');
  if (marchOf(unit).assault) return no('cannot lead horses in Assault Movement');
  return canLeadAll(state, unit, [...horsesLedBy(state, unit), horse])
    ? undefined
    : no('can lead horses for only three times its own size');
}

export const leading: Order<'lead-horses'> = {
  check(state, { side, unit: name, horse: id }) {
    const unit = ownUnit(state, side, name);
    const horse = unit && looseAt(state, unit.location).find((each) => each.id === id);
    if (!unit || !horse) return noSuchUnit('A13.7', unit ? id : name);
    return barsHandling(state, unit) ?? refuse(unit, barsLeading(state, unit, horse));
  },
  answer(play, { side, unit: name, horse: id }) {
    const [unit, horse] = [ownUnit(play.state, side, name), findHorse(play.state, id)];
    if (unit && horse) takeInHand(play, horse, unhide(play, unit, 'A12.32'));
    play.later(settle());
  },
};

export const releasing: Order<'release-horses'> = {
  check(state, { side, horse }) {
    const led = ledHorse(state, side, horse);
    return led ? barsHandling(state, led.unit) : noSuchUnit('A13.7', horse);
  },
  answer(play, { side, horse }) {
    const led = ledHorse(play.state, side, horse);
    if (!led) return;
    unhide(play, led.unit, 'A12.32');
    release(play, led.horse);
  },
};

export const joining: Order<'join-horses'> = {
  check(state, { side, horse, other }) {
    const [one, second] = [horse, other].map((id) => ledHorse(state, side, id));
    if (!one || !second) return noSuchUnit('A13.32', one ? other : horse);
    const isPair =
      horse !== other &&
      [one, second].every((led) => led.horse.size === 'half-squad') &&
      one.horse.location === second.horse.location &&
      !second.unit.offboard;
    if (!isPair)
      return refusal('cannot-join', 'A13.32', "Only two half-squads' counters in one Location can be joined");
    const others = horsesLedBy(state, one.unit).filter(({ id }) => id !== horse && id !== other);
    if (canLeadAll(state, one.unit, [...others, { size: 'squad' }])) return barsHandling(state, one.unit);
    return refuse(one.unit, bar('cannot-lead', 'A13.7', 'can lead horses for only three times its own size'));
  },
  answer(play, { horse, other }) {
    const [one, second] = [horse, other].map((id) => findHorse(play.state, id));
    if (one && second) join(play, one, second);
  },
};

/** As with a weapon, it is done in a fire phase and takes one of the unit's hands (A9.73). */
export const destroying: Order<'destroy-horses'> = {
  check(state, { side, horse }) {
    const unit = ledHorse(state, side, horse)?.unit;
    if (!unit) return noSuchUnit('A13.7', horse);
    const isBusy = (unit.manned ?? 0) + (unit.fired ? 1 : 0) >= handsOf(state, unit);
    const isLate = state.phase === 'advancing-fire';
    const untimely = bar('cannot-handle', 'A13.7', 'can destroy horses only in place of its Prep or Defensive Fire');
    return refuse(unit, barsFiring(state, unit) ?? (isBusy || isLate ? untimely : undefined));
  },
  answer(play, { side, horse }) {
    const led = ledHorse(play.state, side, horse);
    if (!led) return;
    const unit = unhide(play, led.unit, 'A12.141');
    const manned = (unit.manned ?? 0) + 1;
    removeHorse(play, led.horse, 'A13.7', 'killed');
    note(play, unit, { manned });
    if (manned >= handsOf(play.state, unit)) mark(play, unit, 'A7.35', { fired: markerNow(play.state) });
    play.later(...riskConcealment([current(play, unit)], 'near', 'A12.141'), settle());
  },
};

export const destroyingOptions = (state: State, side: Side): CommandOf<'destroy-horses'>[] =>
  state.horses
    .map(({ id }) => ({ type: 'destroy-horses', side, horse: id }) as const)
    .filter((command) => !destroying.check(state, command, {}));
