// Section 1: what the counters are, and how they are found and changed.
import { refusal } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import { inWords, plus } from '../../../core/lists.js';
import { latest, memo } from '../../../core/memo.js';
import type { Board } from '../../../hex/board.js';
import type { Hex } from '../../../hex/grid.js';
import type { Muster } from '../../../systems/muster.js';
import type { RuleId } from '../citations.js';
import { moveWith, supposing } from '../copy.js';
import type { Counter } from '../scenario.js';
import type { State, Unit } from '../state.js';
import type { MilitiaCity, Side } from '../terms.js';
import { boardOf, isStaff, type Theatre, theatreOf } from '../theatre.js';
import type { Play, Refusal } from '../types.js';

export const isLeader = (unit: Unit): boolean => unit.kind === 'leader';
export const isUntried = (unit: Unit): boolean => unit.cup !== undefined;
export const isSupplyCentre = (unit: Unit): boolean => unit.kind === 'supply-centre';
export const isCombatUnit = (unit: Unit): boolean => !isStaff(unit);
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

export const musterOf = (state: State, side: Side): Muster<Unit> =>
  side === 'axis' ? theatreOf(state).axis.of(state.units.axis) : theatreOf(state).soviet.of(state.units.soviet);

/** Written out, as a spread of so many kinds of object is slow. */
export function altered(unit: Unit, steps: number, hex: string): Unit {
  const { id, name, side, nation, kind, strengths, movement, leader, cup, home } = unit;
  if (home) return { id, name, side, nation, kind, strengths, steps, movement, hex, home };
  if (leader) return { id, name, side, nation, kind, strengths, steps, movement, hex, leader };
  if (cup !== undefined) return { id, name, side, nation, kind, strengths, steps, movement, hex, cup };
  return { id, name, side, nation, kind, strengths, steps, movement, hex };
}

export function militiaOf(unit: Unit, home: MilitiaCity): Unit {
  const { id, name, side, nation, kind, strengths, steps, movement, hex } = unit;
  return { id, name, side, nation, kind, strengths, steps, movement, hex, home };
}

export const movedTo = (unit: Unit, hex: string): Unit => altered(unit, unit.steps, hex);

export const unitsOf = ({ units }: State, side: Side): readonly Unit[] => (side === 'axis' ? units.axis : units.soviet);
export const supplyCentres = (state: State): readonly Unit[] => musterOf(state, 'axis').notables();
export const leadersOf = (state: State): readonly Unit[] => musterOf(state, 'soviet').notables();

/** A leader, and the hex that it stands in. */
export interface Post {
  readonly unit: Unit;
  readonly hex: Hex;
  /** 0 while it is untried. */
  readonly rating: number;
}

const postsFor = latest((leaders: readonly Unit[], board: Board) => {
  const posts: Record<'untried' | 'tried', Post[]> = { untried: [], tried: [] };
  for (const unit of leaders) {
    const { hex, leader } = unit;
    (leader ? posts.tried : posts.untried).push({ unit, hex: board.hex(hex), rating: leader?.rating ?? 0 });
  }
  return posts;
});

/** By the whole list too, which outlives a look at another position. */
const postsIn = latest((units: readonly Unit[], { soviet, board }: Theatre) =>
  postsFor(soviet.of(units).notables(), board),
);

export const untriedPosts = (state: State): readonly Post[] => postsIn(state.units.soviet, theatreOf(state)).untried;
export const triedPosts = (state: State): readonly Post[] => postsIn(state.units.soviet, theatreOf(state)).tried;
export const untriedLeaders = (state: State): readonly Unit[] => leadersOf(state).filter(isUntried);

export const hexOf = (state: State, unit: Unit): Hex => boardOf(state).hex(unit.hex);

export const ownUnit = (state: State, side: Side, id: string): Unit | undefined => musterOf(state, side).find(id);

export const findUnit = (state: State, id: string): Unit | undefined =>
  ownUnit(state, 'axis', id) ?? ownUnit(state, 'soviet', id);

/** Those of the units that are still on the map. */
export function findUnits(state: State, side: Side, ids: readonly string[]): Unit[] {
  const muster = musterOf(state, side);
  const found: Unit[] = [];
  for (const id of ids) {
    const unit = muster.find(id);
    if (unit) found.push(unit);
  }
  return found;
}

export const stackIn = (state: State, side: Side, hex: Hex): readonly Unit[] => musterOf(state, side).stack(hex);

export const stackAt = (state: State, side: Side, label: string): readonly Unit[] =>
  stackIn(state, side, boardOf(state).hex(label));

export const occupies = (state: State, side: Side, hex: Hex): boolean => musterOf(state, side).height(hex) > 0;

/** Whether any of a side's units is in or next to a hex. */
export const isAbout = (state: State, side: Side, hex: Hex): boolean => musterOf(state, side).isNear(hex);

const bothSides = memo(({ axis, soviet }: State['units']): readonly Unit[] => [...axis, ...soviet]);

export const allUnits = (state: State): readonly Unit[] => bothSides(state.units);

/** The position with just these units on the map, for a system that holds the pieces itself. */
export function withUnits(state: State, units: readonly Unit[]): State {
  if (units === allUnits(state)) return state;
  const of = (side: Side): Unit[] => units.filter((unit) => unit.side === side);
  return supposing(state, { units: { axis: of('axis'), soviet: of('soviet') } });
}

export const eachName = (units: readonly Unit[]): string[] => units.map(({ name }) => name);
export const namesOf = (units: readonly Unit[]): string => inWords(eachName(units));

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
    ? refusal('no-such-unit', rule, `${enemy.name} belongs to the other side`, { units: [id] })
    : refusal('no-such-unit', rule, `There is no unit ${quote(id)} on the map`);
}

function setUnits(play: Play, side: Side, own: readonly Unit[]): void {
  const { axis, soviet } = play.state.units;
  play.set({ units: side === 'axis' ? { axis: own, soviet } : { axis, soviet: own } });
}

export const addUnit = (play: Play, unit: Unit): void =>
  setUnits(play, unit.side, plus(unitsOf(play.state, unit.side), unit));

export const replaceUnit = (play: Play, unit: Unit): void =>
  setUnits(play, unit.side, musterOf(play.state, unit.side).replace(unit));

/** Takes a unit off the map, and out of any move that it was making. */
export function removeUnit(play: Play, { side, id }: Unit): void {
  setUnits(play, side, musterOf(play.state, side).remove(id));
  const { move } = play.state;
  if (!move?.units.includes(id)) return;
  const units = move.units.filter((each) => each !== id);
  play.set({ move: units.length > 0 ? moveWith(move, { units }) : null });
}
