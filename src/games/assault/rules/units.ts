// Section 4: what a unit is, and how it is found and marked.
import { barred, refusal } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import { type Draft, overlaid } from '../../../core/records.js';
import type { Hex } from '../../../hex/grid.js';
import type { RuleId } from '../citations.js';
import type { Event } from '../events.js';
import { boardOf, cardOf, profileOf } from '../theatre.js';
import { type Recruit, type State, type Unit, withSide } from '../state.js';
import { enemyOf, type Experience, LEVELS, type Side, type Trait } from '../terms.js';
import type { Bar, Play, Refusal } from '../types.js';
import { findOwn, isVacant, musterOf, passengersOf, standingAt, unitsOf } from './whereabouts.js';

export { passengersOf };

type Carded = Pick<Unit, 'card'>;
type Condition = Omit<Unit, keyof Recruit | 'hex'>;

export const has = (state: State, unit: Carded, trait: Trait): boolean => profileOf(state, unit).traits.includes(trait);
export const isInfantry = (state: State, unit: Carded): boolean => profileOf(state, unit).arm === 'infantry';
export const isArtillery = (state: State, unit: Carded): boolean => profileOf(state, unit).arm === 'artillery';
export const isVehicle = (state: State, unit: Carded): boolean => profileOf(state, unit).arm === 'vehicle';
export const isTank = (state: State, unit: Carded): boolean =>
  isVehicle(state, unit) && cardOf(state, unit).class.endsWith('tank');

export const isArmoured = (state: State, unit: Carded): boolean => profileOf(state, unit).isArmoured;

export const isTrackedArmour = (state: State, unit: Carded): boolean =>
  isArmoured(state, unit) && profileOf(state, unit).gait === 'tracked';

/** The damage that turns a counter to its half side (4.3). */
export const halfDamage = (state: State, unit: Carded): number => Math.ceil(cardOf(state, unit).strength / 2);
export const isHalf = (state: State, unit: Unit): boolean => unit.damage >= halfDamage(state, unit);

export const isAtLeast = ({ experience }: Unit, level: Experience): boolean =>
  LEVELS.indexOf(experience) >= LEVELS.indexOf(level);

/** A morale marker uses up the activation as an action does (13.3). */
export const isActivated = ({ marker, morale, melee }: Unit): boolean =>
  marker !== null || morale !== null || melee === 'active';

/** Field by field, since units that are copied by spreading come in many shapes, which slows every rule. */
function counter(who: Omit<Recruit, 'force'>, hex: string, now: Condition): Draft<Unit> {
  const { id, name, side, card, experience, core, sapper } = who;
  const { facing, damage, marker, morale, melee, immobilised, winded, flight, carrier } = now;
  // prettier-ignore
  const unit: Draft<Unit> = {
    id, name, side, card, experience, hex, facing, damage, marker, morale, melee, immobilised, winded, flight, carrier,
  };
  if (core !== undefined) unit.core = core;
  if (sapper !== undefined) unit.sapper = sapper;
  return unit;
}

const FRESH: Condition = {
  facing: 0,
  damage: 0,
  marker: null,
  morale: null,
  melee: null,
  immobilised: false,
  winded: false,
  flight: null,
  carrier: null,
};

export const unitOf = (recruit: Recruit, hex: string): Unit => counter(recruit, hex, FRESH);

export const altered = (unit: Unit, changes: Partial<Unit>): Unit => overlaid(counter(unit, unit.hex, unit), changes);

export const allUnits = ({ units }: State): Unit[] => units.german.concat(units.soviet);

export const findUnit = (state: State, id: string | null | undefined): Unit | undefined =>
  typeof id === 'string' ? (findOwn(state, 'german', id) ?? findOwn(state, 'soviet', id)) : undefined;

export const standingIn = (state: State, side: Side, hex: string): Unit[] =>
  standingAt(state, side, boardOf(state).hex(hex));

export const enemiesIn = (state: State, { side }: Unit, hex: string): Unit[] => standingIn(state, enemyOf(side), hex);
export const friendsIn = (state: State, { side, id }: Unit, hex: string): Unit[] =>
  standingAt(state, side, boardOf(state).hex(hex), id);
export const isEmpty = (state: State, hex: string): boolean => isVacant(state, boardOf(state).hex(hex));

export const hexOf = (state: State, { hex }: Unit): Hex => boardOf(state).hex(hex);
export const rangeBetween = (state: State, one: Unit, other: Unit): number =>
  boardOf(state).distance(hexOf(state, one), hexOf(state, other));

export const refuse = (
  unit: Unit,
  barring: Bar | undefined,
  hexes: readonly string[] = [unit.hex],
): Refusal | undefined => barring && barred(barring, unit.name, { units: [unit.id], hexes });

/** Runs a check on one of a side's units, or says that it has no such unit on the map. */
export function checkOwn(
  state: State,
  { side, unit: id }: { readonly side: Side; readonly unit: string },
  rule: RuleId,
  check: (unit: Unit) => Refusal | undefined,
): Refusal | undefined {
  const unit = findOwn(state, side, id);
  return unit ? check(unit) : refusal('no-such-unit', rule, `That side has no unit ${quote(id)} on the map`);
}

export function setUnits(play: Play, side: Side, change: (units: readonly Unit[]) => readonly Unit[]): void {
  play.set({ units: withSide(play.state.units, side, change(unitsOf(play.state, side))) });
}

/** Changes a unit without an event, for a caller that has its own. Passengers go where their carrier does. */
export function alter(play: Play, { side, id }: Unit, changes: Partial<Unit>): void {
  const muster = musterOf(play.state, side);
  const unit = muster.find(id);
  if (!unit) return;
  const { hex } = changes;
  const aboard = hex ? passengersOf(play.state, unit) : [];
  let units = muster.replace(altered(unit, changes));
  for (const passenger of aboard) units = muster.replace(altered(passenger, { hex }));
  play.set({ units: withSide(play.state.units, side, units) });
}

export type Markers = Partial<Pick<Unit, 'damage' | 'marker' | 'morale' | 'melee' | 'immobilised' | 'winded'>>;

/** Sets a unit's markers, and tells of those that change. */
export function mark(play: Play, { id, side }: Unit, rule: RuleId, markers: Markers): void {
  const unit = findOwn(play.state, side, id);
  if (!unit) return;
  let marked: Draft<Extract<Event, { type: 'marked' }>> | undefined;
  for (const key in markers) {
    const name = key as keyof Markers;
    if (markers[name] === unit[name]) continue;
    marked ??= { type: 'marked', rule, unit: id, name: unit.name };
    (marked as Record<string, unknown>)[name] = markers[name];
  }
  if (!marked) return;
  if (marked.damage !== undefined) marked.half = marked.damage >= halfDamage(play.state, unit);
  alter(play, unit, markers);
  play.emit(marked);
}
