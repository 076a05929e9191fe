// Section 4: lines of communication.
import { houseKey } from '../../../core/house.js';
import { latest, memo, steadier } from '../../../core/memo.js';
import { type Graph, type Hex, NOWHERE } from '../../../hex/grid.js';
import { DIRECTIONS } from '../../../hex/layout.js';
import { leadsTo } from '../../../hex/probe.js';
import type { CanStep, Found } from '../../../hex/search.js';
import { sweep } from '../../../hex/sweep.js';
import { type SupplyNetwork, type SupplyPolicy, supplyTest, traceSupply } from '../../../systems/supply/supply.js';
import type { RuleId } from '../citations.js';
import { copy } from '../copy.js';
import type { State, Unit } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { boardOf, hexside, type Theatre, theatreOf, WATER } from '../theatre.js';
import { swap } from '../types.js';
import { allUnits, musterOf, unitsOf, withUnits } from './units.js';
import { groundOf } from './weather.js';
import { type Area, bookZoc, isOpenTo } from './zoc.js';

const steady = steadier<unknown>();

/** The same object until the units, the zones, the weather, control, the turn or the readings change. */
const situationOf = latest((state: State): object => {
  const { units, phase, turn, weather, control, finnsFree, readings, scenario } = state;
  return steady([units, phase, turn, weather, control, finnsFree, readings, scenario, houseKey(state)]);
});

/** Keeps a trace for as long as the situation stays the same. */
export function untilChanged<Value extends object>(derive: (state: State) => Value): (state: State) => Value {
  const slotFor = latest((_situation: object): { value: Value | undefined } => ({ value: undefined }));
  // A trace may read its state long afterwards, on behalf of another, so it gets a copy. Under a house rule it serves no other.
  return (state) => (slotFor(situationOf(state)).value ??= derive(houseKey(state) ? state : copy(state)));
}

const SOVIET_PORTS = ['Leningrad', 'Odessa', 'Sevastopol'];

/** One set for each choice of ports, since the way to a set is measured once. */
const sourcesIn = memo((_: Theatre) => new Map<string, ReadonlySet<Hex>>());

const sourcesFor = latest((theatre: Theatre, control: State['control']): Record<Side, ReadonlySet<Hex>> => {
  const { board, westEdge, eastEdge, place } = theatre;
  const sources = (edge: Iterable<Hex>, ports: readonly string[]): ReadonlySet<Hex> => {
    const [known, key] = [sourcesIn(theatre), ports.join()];
    const set = known.get(key) ?? new Set([...edge, ...ports.map(place).filter((hex) => hex !== NOWHERE)]);
    known.set(key, set);
    return set;
  };
  const held = SOVIET_PORTS.filter((port) => !control.includes(board.label(place(port))));
  return { axis: sources(westEdge, ['Helsinki']), soviet: sources(eastEdge, held) };
});

/** The side's edge and ports (4.3, 4.4). */
function sourcesOf(state: State, side: Side): ReadonlySet<Hex> {
  const { axis, soviet } = sourcesFor(theatreOf(state), state.control);
  return side === 'axis' ? axis : soviet;
}

/** Lines of any length, over any land (4.1, 4.2). */
function bookNetwork(state: State, side: Side): SupplyNetwork {
  const ground = groundOf(state);
  return {
    sources: sourcesOf(state, side),
    isOpen: (hex) => isOpenTo(state, side, hex),
    step: (from, direction) => (hexside(ground, from, direction) & WATER ? Infinity : 1),
  };
}

export const bookLines = (state: State): SupplyPolicy<Unit, RuleId> => ({
  board: boardOf(state),
  rule: '4.1',
  network: (side, units) => bookNetwork(withUnits(state, units), side === 'axis' ? side : 'soviet'),
});

export const lineNetwork = (state: State, side: Side): SupplyNetwork =>
  houseKey(state)
    ? swap(state, 'lines', bookLines(state), side).network(side, allUnits(state))
    : bookNetwork(state, side);

/** A side's lines, but to these hexes. With `along`, only over hexsides that have it. */
export function linesTo(state: State, side: Side, sources: Iterable<Hex>, along = 0): SupplyNetwork {
  const { isOpen, step, range, floor } = lineNetwork(state, side);
  const network = { sources, isOpen, step, range, floor };
  if (!along) return network;
  const ground = groundOf(state);
  return {
    ...network,
    step: (from, way, to) => (hexside(ground, from, way) & along ? network.step(from, way, to) : Infinity),
  };
}

/** Tells whether a hex has a way to the goals, through hexes that are open to a side and pass a further test, if any. */
export function openWays(state: State, side: Side, ways: Graph, goals: ReadonlySet<Hex>, test?: Area): Area {
  const [enemies, theirs] = [musterOf(state, enemyOf(side)), unitsOf(state, enemyOf(side))];
  const canEnter: CanStep = (_from, _way, to) =>
    (!enemies.of(theirs).isNear(to) || isOpenTo(state, side, to)) && (!test || test(to));
  const leads = leadsTo(ways, goals, canEnter);
  return (hex) => canEnter(hex, 0, hex) && leads(hex);
}

/** Tells whether a hex has a line for a side: to its sources, or else to the hexes that `to` gives. */
export const lineTest = (side: Side, to?: (state: State) => ReadonlySet<Hex>): ((state: State) => Area) =>
  untilChanged((state) =>
    houseKey(state)
      ? supplyTest(boardOf(state), to ? linesTo(state, side, to(state)) : lineNetwork(state, side))
      : openWays(state, side, groundOf(state).overland, to ? to(state) : sourcesOf(state, side)),
  );

const [linkedForAxis, linkedForSoviets] = [lineTest('axis'), lineTest('soviet')];

/** The hexes from which a side has a line. */
export const linked = (state: State, side: Side): Area => (side === 'axis' ? linkedForAxis : linkedForSoviets)(state);

const armyLines = (side: Side): ((state: State) => Found) =>
  untilChanged((state) =>
    houseKey(state)
      ? traceSupply(boardOf(state), lineNetwork(state, side))
      : sweep(groundOf(state).overland, sourcesOf(state, side), closedTo(state, side)),
  );

const ARMY_LINES = { axis: armyLines('axis'), soviet: armyLines('soviet') };

/** The shortest line from every hex at once. */
export const linesOf = (state: State, side: Side): Found => ARMY_LINES[side](state);

const CLOSED = {
  axis: untilChanged((state) => markClosed(state, 'axis')),
  soviet: untilChanged((state) => markClosed(state, 'soviet')),
};

/** By the book, 1 at each hex that is not open to a side: an enemy's, or one in its zone that no friend holds (7.1.5). */
export const closedTo = (state: State, side: Side): Uint8Array => CLOSED[side](state);

function markClosed(state: State, side: Side): Uint8Array {
  const [board, enemy] = [boardOf(state), enemyOf(side)];
  const [friends, enemies] = [musterOf(state, side), musterOf(state, enemy)];
  const { projects } = bookZoc(state);
  const closed = new Uint8Array(board.size);
  unitsOf(state, enemy).forEach((unit, i) => {
    const hex = enemies.placeAt(i);
    closed[hex] = 1;
    for (const way of DIRECTIONS) {
      const next = board.neighbour(hex, way);
      if (next !== NOWHERE && friends.height(next) === 0 && projects(unit, hex, way, next)) closed[next] = 1;
    }
  });
  return closed;
}
