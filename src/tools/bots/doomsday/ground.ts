// How the bot reads the map: where the enemy is, and where each force is wanted.
import { groupBy, sum, unique } from '../../../core/lists.js';
import { memo, memoWith } from '../../../core/memo.js';
import type { Force, Unit } from '../../../games/doomsday/counters.js';
import { stackingPolicy } from '../../../games/doomsday/rules/activation/stacking.js';
import { canTrace } from '../../../games/doomsday/rules/communications/chain.js';
import { superiorsOf } from '../../../games/doomsday/rules/communications/echelons.js';
import { controllerOf } from '../../../games/doomsday/rules/control.js';
import { effectiveSize, isHq } from '../../../games/doomsday/rules/forces.js';
import { forcePost } from '../../../games/doomsday/rules/muster.js';
import type { State } from '../../../games/doomsday/state.js';
import { enemyOf, MP, type Side, sideOf } from '../../../games/doomsday/terms.js';
import { boardOf, type Theatre, theatreOf } from '../../../games/doomsday/theatre.js';
import type { Hex } from '../../../hex/grid.js';
import { cheapest, type Found } from '../../../hex/search.js';
import { overstacks } from '../../../systems/stacking/stacking.js';
import { best } from '../choosing.js';

/** Stands for any distance that is too great to matter. */
const FAR = 200;

/** The bot looks no further than this for the enemy, in hexes. */
const HORIZON = 16;

export function hexesBetween(state: State, from: string, to: string): number {
  const board = boardOf(state);
  return board.distance(board.hex(from), board.hex(to));
}

const spreadOf = memoWith((units: readonly Unit[], { board }: Theatre): Found => {
  const hexes = units.filter(({ size }) => size > 0).map(({ hex }) => board.hex(hex));
  return cheapest(board, hexes, () => 1, HORIZON);
});

/** The hexes to the nearest enemy that can fight. */
export const enemyDistance = (state: State, side: Side, hex: string): number =>
  Math.min(HORIZON, spreadOf(state.units[enemyOf(side)], theatreOf(state)).cost(boardOf(state).hex(hex)));

const marchesOn = memo<Theatre, Map<Hex, Found>>(() => new Map());

/** The movement points between two hexes of an empty map, taking half of what roads would save. */
export function march(state: State, from: string, goal: string): number {
  const theatre = theatreOf(state);
  const { board, ways } = theatre;
  const [marches, end] = [marchesOn(theatre), board.hex(goal)];
  let found = marches.get(end);
  if (!found) {
    const step = (way: number): number => (ways.overland[way] ?? 0) + (ways.inColumn[way] ?? 0);
    marches.set(end, (found = cheapest(board, [end], (hex, way) => step(hex * 6 + way) || Infinity)));
  }
  return Math.min(FAR, found.cost(board.hex(from)) / (2 * MP));
}

export const isObjective = (state: State, hex: string): boolean => state.objectives.some((each) => each.hex === hex);

const stacksOf = memo((units: readonly Unit[]) => groupBy(units, ({ hex }) => hex));

/** The others of its side that a unit would find in a hex. */
export const friendsIn = (state: State, { side, id }: Unit, hex: string): Unit[] =>
  (stacksOf(state.units[side]).get(hex) ?? []).filter((unit) => unit.id !== id);

/** A side's units in the hexes next to one. */
export function unitsAround(state: State, side: Side, hex: string): Unit[] {
  const [board, stacks] = [boardOf(state), stacksOf(state.units[side])];
  return board.neighbours(board.hex(hex)).flatMap((next) => stacks.get(board.label(next)) ?? []);
}

/** Whether a hex is an objective that only this unit would hold. */
export const isPost = (state: State, unit: Unit, hex = unit.hex): boolean =>
  isObjective(state, hex) && !friendsIn(state, unit, hex).some((friend) => effectiveSize(friend) > 0);

/** Whether the stack would be within the limit even with all of it spent and in good order. */
export function hasRoom(state: State, unit: Unit, hex: string): boolean {
  const friends = friendsIn(state, unit, hex);
  if (friends.length === 0) return true;
  const stack = [unit, ...friends].map(({ morale: _, ...each }): Unit => ({ ...each, hex, spent: true }));
  return overstacks(stackingPolicy(state, unit.side).limits, stack).length === 0;
}

export function keepsLine(state: State, force: Force, hex: string): boolean {
  if (hex === force.hex) return traces(state, force);
  const moved = <F extends Force>(forces: readonly F[]): F[] =>
    forces.map((each) => (each.id === force.id ? { ...each, hex } : each));
  const { units, hqs } = state;
  const after = isHq(force)
    ? { ...state, hqs: { ...hqs, [force.side]: moved(hqs[force.side]) } }
    : { ...state, units: { ...units, [force.side]: moved(units[force.side]) } };
  return traces(after, { ...force, hex });
}

/** The objectives or, when none is left, the supply sources that NATO still has (8.2.6). */
const prizesOf = (state: State): string[] =>
  state.objectives.length > 0
    ? unique(state.objectives.map(({ hex }) => hex))
    : state.scenario.sites.sources
        .filter(({ hex, nations }) => nations.map(sideOf).includes('nato') && controllerOf(state, hex) === 'nato')
        .map(({ hex }) => hex);

interface Prize {
  readonly hex: string;
  /** The side's own units in it and next to it. */
  readonly holders: readonly Unit[];
  readonly near: readonly Unit[];
  /** The hexes to the nearest enemy. */
  readonly threat: number;
}

const prizesIn = memo<State, Partial<Record<Side, readonly Prize[]>>>(() => ({}));

const prizesFor = (state: State, side: Side): readonly Prize[] =>
  (prizesIn(state)[side] ??= prizesOf(state).map((hex) => {
    const holders = stacksOf(state.units[side]).get(hex) ?? [];
    const near = [...holders, ...unitsAround(state, side, hex)];
    return { hex, holders, near, threat: enemyDistance(state, side, hex) };
  }));

/** The Warsaw Pact makes for the nearest prize that it has yet to take, and NATO for one that is threatened and weak. */
export function goalOf(state: State, unit: Unit): string {
  const { side } = unit;
  if (isPost(state, unit)) return unit.hex;
  const others = (units: readonly Unit[]): number =>
    sum(units.map((each) => (each.id === unit.id ? 0 : effectiveSize(each))));
  const drawback = ({ holders, near, threat }: Prize): number =>
    side === 'pact'
      ? (others(holders) > 0 ? 20 : 0) + Math.max(0, others(near) - 18)
      : threat / 2 + others(near) / 2 + (others(holders) > 0 ? 2 : 0);
  const prizes = prizesFor(state, side);
  return best(prizes, (prize) => -march(state, unit.hex, prize.hex) - drawback(prize))?.hex ?? unit.hex;
}

/** Those that trace their lines to an HQ or a cadre. */
export function chargesOf(state: State, leader: Force): Force[] {
  const { side, id } = leader;
  if (!isHq(leader)) {
    if (leader.kind !== 'cadre' || leader.division === undefined) return [];
    return state.units[side].filter((unit) => unit.division === leader.division && unit.id !== id);
  }
  const hqs = leader.kind === 'army-group' ? state.hqs[side] : [];
  const isUnder = (hq: Force): boolean => {
    const post = forcePost(state, hq.id);
    return post !== undefined && superiorsOf(state, post).some((above) => above.id === id);
  };
  return [...hqs.filter(isUnder), ...state.units[side].filter(({ hq }) => hq === id)];
}

/** Whether the ground allows a force its line, whatever the markers say. */
export function traces(state: State, force: Force): boolean {
  const post = forcePost(state, force.id);
  return post !== undefined && canTrace(state, post);
}

/** The hexes that a leader likes to have between itself and the enemy. */
const ELBOW_ROOM: Readonly<Partial<Record<Force['kind'], number>>> = { 'army-group': 8, army: 4, corps: 5, cadre: 2 };

/** How good a hex is for a leader: near its charges, and out of the enemy's way. It is never above 0. */
export function stationWorth(state: State, leader: Force, charges: readonly Force[], hex: string): number {
  const room = ELBOW_ROOM[leader.kind] ?? 0;
  const gaps = charges.map((charge) => Math.max(0, hexesBetween(state, hex, charge.hex) - room));
  return -sum(gaps) / Math.max(1, gaps.length) - 2 * Math.max(0, room - enemyDistance(state, leader.side, hex));
}
