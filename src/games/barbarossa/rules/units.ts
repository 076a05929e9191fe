// Section 1: what the counters are, and how they are found and changed.
import { refusal } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import { idsOf, inWords, plus } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { subset } from '../../../core/carried.js';
import { Muster } from '../../../systems/muster.js';
import type { RuleId } from '../citations.js';
import { supposing } from '../copy.js';
import type { Counter, Scenario } from '../scenario.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import { boardOf } from '../theatre.js';
import type { Play, Refusal } from '../types.js';

export const isLeader = (unit: Unit): boolean => unit.kind === 'leader';
export const isUntried = (unit: Unit): boolean => unit.cup !== undefined;
export const isSupplyCentre = (unit: Unit): boolean => unit.kind === 'supply-centre';
export const isCombatUnit = (unit: Unit): boolean => !isLeader(unit) && !isSupplyCentre(unit);
export const isArmoured = (unit: Unit): boolean => unit.kind === 'armour' || unit.kind === 'tank';
export const isGermanArmour = (unit: Unit): boolean => unit.kind === 'armour' && unit.nation === 'german';
/** 8.2.3. */
export const isMechanised = (unit: Unit): boolean => isArmoured(unit) || !isCombatUnit(unit);
export const isFinnish = (unit: Pick<Unit, 'nation'>): boolean => unit.nation === 'finnish';
export const isAlly = (unit: Unit): boolean => unit.side === 'axis' && unit.nation !== 'german';

/** A counter as it comes on to the map, at full strength (1.2.2). */
export const unitOf = ({ id, name, nation, kind, strengths, movement }: Counter, hex: string): Unit => ({
  id,
  name,
  side: nation === 'soviet' ? 'soviet' : 'axis',
  nation,
  kind,
  strengths,
  steps: strengths.length,
  movement,
  hex,
});

const mustersOf = memo((scenario: Scenario) => ({
  axis: new Muster<Unit>(boardOf({ scenario })),
  soviet: new Muster<Unit>(boardOf({ scenario })),
}));

export function musterOf({ scenario }: State, side: Side): Muster<Unit> {
  const musters = mustersOf(scenario);
  return side === 'axis' ? musters.axis : musters.soviet;
}

const [untriedIn, triedIn, centresIn] = [
  subset(isUntried),
  subset(({ leader }: Unit) => leader !== undefined),
  subset(isSupplyCentre),
];

/** The commonest change, written out for the commonest counter, as a spread of so many kinds of object is slow. */
export function movedTo(unit: Unit, hex: string): Unit {
  const { id, name, side, nation, kind, strengths, steps, movement } = unit;
  return isLeader(unit) || unit.home
    ? { ...unit, hex }
    : { id, name, side, nation, kind, strengths, steps, movement, hex };
}

export const unitsOf = ({ units }: State, side: Side): readonly Unit[] => (side === 'axis' ? units.axis : units.soviet);
export const untriedLeaders = ({ units }: State): readonly Unit[] => untriedIn(units.soviet);
export const triedLeaders = ({ units }: State): readonly Unit[] => triedIn(units.soviet);
export const supplyCentres = ({ units }: State): readonly Unit[] => centresIn(units.axis);

export const ownUnit = (state: State, side: Side, id: string): Unit | undefined =>
  musterOf(state, side).find(unitsOf(state, side), id);

export const findUnit = (state: State, id: string): Unit | undefined =>
  ownUnit(state, 'axis', id) ?? ownUnit(state, 'soviet', id);

/** Those of the units that are still on the map. */
export function findUnits(state: State, side: Side, ids: readonly string[]): Unit[] {
  const found: Unit[] = [];
  for (const id of ids) {
    const unit = ownUnit(state, side, id);
    if (unit) found.push(unit);
  }
  return found;
}

export const stackAt = (state: State, side: Side, hex: string): readonly Unit[] =>
  musterOf(state, side).stack(unitsOf(state, side), boardOf(state).hex(hex));

const bothSides = memo(({ axis, soviet }: State['units']): readonly Unit[] => [...axis, ...soviet]);

export const allUnits = (state: State): readonly Unit[] => bothSides(state.units);

/** The position with just these units on the map, for a system that holds the pieces itself. */
export function withUnits(state: State, units: readonly Unit[]): State {
  if (units === allUnits(state)) return state;
  const of = (side: Side): Unit[] => units.filter((unit) => unit.side === side);
  return supposing(state, { units: { axis: of('axis'), soviet: of('soviet') } });
}

export const namesOf = (units: readonly Unit[]): string => inWords(units.map(({ name }) => name));

/** The fields by which an event tells of one unit, and of several. */
export const naming = ({ id, name }: Unit): { unit: string; name: string } => ({ unit: id, name });
export const namingAll = (units: readonly Unit[]): { units: string[]; names: string[] } => ({
  units: idsOf(units),
  names: units.map(({ name }) => name),
});

/** Runs a check on one of a side's units, or says that it has no such unit on the map. */
export function checkOwn(
  state: State,
  { side, unit: id }: { readonly side: Side; readonly unit: string },
  rule: RuleId,
  check: (unit: Unit) => Refusal | undefined,
): Refusal | undefined {
  const unit = ownUnit(state, side, id);
  if (unit) return check(unit);
  const enemy = findUnit(state, id);
  return enemy
    ? refusal('enemy-unit', rule, `${enemy.name} belongs to the other side`, { units: [id] })
    : refusal('no-such-unit', rule, `There is no unit ${quote(id)} on the map`);
}

function setUnits(play: Play, side: Side, own: readonly Unit[]): void {
  const { axis, soviet } = play.state.units;
  play.set({ units: side === 'axis' ? { axis: own, soviet } : { axis, soviet: own } });
}

export const addUnit = (play: Play, unit: Unit): void =>
  setUnits(play, unit.side, plus(unitsOf(play.state, unit.side), unit));

export const replaceUnit = (play: Play, unit: Unit): void =>
  setUnits(play, unit.side, musterOf(play.state, unit.side).replace(unitsOf(play.state, unit.side), unit));

/** Takes a unit off the map, and out of any move that it was making. */
export function removeUnit(play: Play, { side, id }: Unit): void {
  setUnits(
    play,
    side,
    play.state.units[side].filter((unit) => unit.id !== id),
  );
  const { move } = play.state;
  if (!move?.units.includes(id)) return;
  const units = move.units.filter((each) => each !== id);
  play.set({ move: units.length > 0 ? { ...move, units } : null });
}
