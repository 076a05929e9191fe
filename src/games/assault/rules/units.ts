// Section 4: what a unit is, and how it is found and marked.
import { barred, refusal } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import type { Hex } from '../../../hex/grid.js';
import type { RuleId } from '../citations.js';
import type { UnitCard } from '../components.js';
import { boardOf, cardOf } from '../field.js';
import type { Recruit, State, Unit } from '../state.js';
import { enemyOf, type Experience, LEVELS, type Side, type Trait } from '../terms.js';
import type { Bar, Play, Refusal } from '../types.js';

type Carded = Pick<Unit, 'card'>;

export const has = (state: State, unit: Carded, trait: Trait): boolean => cardOf(state, unit).traits.includes(trait);
export const isInfantry = (state: State, unit: Carded): boolean => cardOf(state, unit).arm === 'infantry';
export const isArtillery = (state: State, unit: Carded): boolean => cardOf(state, unit).arm === 'artillery';
export const isVehicle = (state: State, unit: Carded): boolean => cardOf(state, unit).arm === 'vehicle';
export const isTank = (state: State, unit: Carded): boolean =>
  isVehicle(state, unit) && cardOf(state, unit).class.endsWith('tank');

export const allDefenceDice = ({ defence }: UnitCard): string =>
  typeof defence === 'string' ? defence : Object.values(defence).join('');

/** Any defence die better than blue is armour (4.2.2). */
export const isArmoured = (state: State, unit: Carded): boolean =>
  isVehicle(state, unit) && !has(state, unit, 'unarmored') && /[RYG]/.test(allDefenceDice(cardOf(state, unit)));

export const isTrackedArmour = (state: State, unit: Carded): boolean =>
  isArmoured(state, unit) && cardOf(state, unit).gait === 'tracked';

/** The damage that turns a counter to its half side (4.3). */
export const halfDamage = (state: State, unit: Carded): number => Math.ceil(cardOf(state, unit).strength / 2);
export const isHalf = (state: State, unit: Unit): boolean => unit.damage >= halfDamage(state, unit);

export const isAtLeast = ({ experience }: Unit, level: Experience): boolean =>
  LEVELS.indexOf(experience) >= LEVELS.indexOf(level);

/** A morale marker uses up the activation as an action does (13.3). */
export const isActivated = ({ marker, morale, melee }: Unit): boolean =>
  marker !== null || morale !== null || melee === 'active';

export const unitOf = ({ force, ...recruit }: Recruit, hex: string): Unit => ({
  ...recruit,
  hex,
  facing: 0,
  damage: 0,
  marker: null,
  morale: null,
  melee: null,
  immobilised: false,
  winded: false,
  flight: null,
  carrier: null,
});

export const allUnits = ({ units }: State): Unit[] => [...units.german, ...units.soviet];

export const findUnit = ({ units }: State, id: string | null | undefined): Unit | undefined =>
  units.german.find((unit) => unit.id === id) ?? units.soviet.find((unit) => unit.id === id);

/** A side's units in a hex, without their passengers, who do not count in stacking (9.11). */
export const standingIn = (state: State, side: Side, hex: string): Unit[] =>
  state.units[side].filter((unit) => unit.hex === hex && unit.carrier === null);

export const enemiesIn = (state: State, { side }: Unit, hex: string): Unit[] => standingIn(state, enemyOf(side), hex);
export const friendsIn = (state: State, { side, id }: Unit, hex: string): Unit[] =>
  standingIn(state, side, hex).filter((other) => other.id !== id);
export const isEmpty = (state: State, hex: string): boolean => allUnits(state).every((unit) => unit.hex !== hex);
export const passengersOf = (state: State, { side, id }: Unit): Unit[] =>
  state.units[side].filter(({ carrier }) => carrier === id);

export const hexOf = (state: State, { hex }: Unit): Hex => boardOf(state).hex(hex);
export const rangeBetween = (state: State, one: Unit, other: Unit): number =>
  boardOf(state).distance(hexOf(state, one), hexOf(state, other));

export const naming = ({ id, name }: Pick<Unit, 'id' | 'name'>): { unit: string; name: string } => ({ unit: id, name });
export const targeting = ({ id, name }: Unit): { target: string; targetName: string } => ({
  target: id,
  targetName: name,
});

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
  const unit = state.units[side].find((each) => each.id === id);
  return unit ? check(unit) : refusal('no-such-unit', rule, `That side has no unit ${quote(id)} on the map`);
}

export function setUnits(play: Play, side: Side, change: (units: readonly Unit[]) => readonly Unit[]): void {
  play.set({ units: { ...play.state.units, [side]: change(play.state.units[side]) } });
}

/** Changes a unit without an event, for a caller that has its own. Passengers go where their carrier does. */
export function alter(play: Play, { id, side }: Unit, changes: Partial<Unit>): void {
  const { hex } = changes;
  setUnits(play, side, (units) =>
    units.map((unit) =>
      unit.id === id ? { ...unit, ...changes } : hex && unit.carrier === id ? { ...unit, hex } : unit,
    ),
  );
}

export type Markers = Partial<Pick<Unit, 'damage' | 'marker' | 'morale' | 'melee' | 'immobilised' | 'winded'>>;

/** Sets a unit's markers, and tells of those that change. */
export function mark(play: Play, { id }: Unit, rule: RuleId, markers: Markers): void {
  const unit = findUnit(play.state, id);
  if (!unit) return;
  const changes: Markers = Object.fromEntries(
    Object.entries(markers).filter(([name, value]) => unit[name as keyof Markers] !== value),
  );
  if (Object.keys(changes).length === 0) return;
  alter(play, unit, changes);
  const half = changes.damage !== undefined && { half: isHalf(play.state, { ...unit, ...changes }) };
  play.emit({ type: 'marked', rule, ...naming(unit), ...changes, ...half });
}
