// What a result does to a unit, and to anyone that it carries (10.7.3, 10.10).
import { idsOf } from '../../../core/lists.js';
import type { RuleId } from '../citations.js';
import { cardOf } from '../theatre.js';
import type { Unit } from '../state.js';
import type { Play, Result } from '../types.js';
import { losePoint } from './command-points.js';
import { fallBack } from './movement/fallback.js';
import { bailOut } from './movement/transport.js';
import { findUnit, halfDamage, isHalf, mark, passengersOf, setUnits } from './units.js';

export const UNHARMED: Result = { eliminated: false, damage: 0, morale: null, immobilised: false };

/** A step takes a full unit to its half side, keeping its damage markers, and a half one off the map. */
export function afterStep(state: Play['state'], unit: Unit): number {
  const { strength } = cardOf(state, unit);
  const half = halfDamage(state, unit);
  return isHalf(state, unit) || half >= strength ? strength : Math.min(strength - 1, unit.damage + half);
}

/** 10.10.2. */
function shakePassengers(play: Play, carrier: Unit): void {
  for (const passenger of passengersOf(play.state, carrier)) {
    wound(play, passenger, afterStep(play.state, passenger) - passenger.damage, '10.10.2');
  }
}

function unloadAll(play: Play, carrier: Unit): void {
  const ids = idsOf(passengersOf(play.state, carrier));
  if (ids.length > 0) play.later(bailOut({ ids, mayStay: false }));
}

export function eliminate(play: Play, { id }: Unit, rule: RuleId): void {
  const unit = findUnit(play.state, id);
  if (!unit) return;
  setUnits(play, unit.side, (units) => units.filter((each) => each.id !== id));
  play.set({ lost: [...play.state.lost, unit] });
  play.emit({ type: 'eliminated', rule, unit: unit.id, name: unit.name, hex: unit.hex });
  shakePassengers(play, unit);
  unloadAll(play, unit);
  play.later(losePoint({ side: unit.side }));
}

export function wound(play: Play, unit: Unit, points: number, rule: RuleId): void {
  if (unit.damage + points >= cardOf(play.state, unit).strength) eliminate(play, unit, rule);
  else mark(play, unit, rule, { damage: unit.damage + points });
}

/** A morale marker takes the place of the action marker (13.3). */
export function inflict(play: Play, unit: Unit, result: Result, rule: RuleId, isCritical = false): void {
  if (result.eliminated) return eliminate(play, unit, rule);
  const { damage, morale, immobilised } = result;
  mark(play, unit, rule, {
    damage: unit.damage + damage,
    ...(immobilised && { immobilised }),
    ...(morale && { morale, marker: null }),
  });
  if (isCritical) shakePassengers(play, unit);
  if (damage > 0 || morale || immobilised) {
    if (unit.carrier !== null) play.later(bailOut({ ids: [unit.id], mayStay: false })); // 10.10.1
    unloadAll(play, unit); // 10.10.3
  }
  if (morale === 'fallback') play.later(fallBack({ id: unit.id, was: unit.morale }));
}
