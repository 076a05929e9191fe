// Section 4: lines of communication.
import { houseKey } from '../../../core/house.js';
import { latest } from '../../../core/memo.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { DIRECTIONS } from '../../../hex/layout.js';
import type { Found } from '../../../hex/search.js';
import { sweep } from '../../../hex/sweep.js';
import { type SupplyNetwork, type SupplyPolicy, supplyTest, traceSupply } from '../../../systems/supply/supply.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { boardOf, type Theatre, theatreOf, WATER } from '../theatre.js';
import { swap } from '../types.js';
import { controls } from './control.js';
import { allUnits, withUnits } from './units.js';
import { groundOf } from './weather.js';
import { type Area, bookZoc, openTo, placesOf } from './zoc.js';

const SOVIET_PORTS = ['Leningrad', 'Odessa', 'Sevastopol'];

/** Keeps a trace until the units, the zones, the weather, control or the turn change. */
export function untilChanged<Value>(derive: (state: State) => Value): (state: State) => Value {
  const slotFor = latest((..._read: unknown[]): { value?: Value } => ({}));
  return (state) =>
    (slotFor(state.units, bookZoc(state), state.weather, state.control, state.turn, houseKey(state)).value ??=
      derive(state));
}

const sourcesFor = (side: Side): ((state: State) => ReadonlySet<Hex>) => {
  const sources = latest(({ westEdge, eastEdge, place }: Theatre, ...ports: string[]) => {
    return new Set([...(side === 'axis' ? westEdge : eastEdge), ...ports.map(place).filter((hex) => hex !== NOWHERE)]);
  });
  return (state) =>
    sources(
      theatreOf(state),
      ...(side === 'axis' ? ['Helsinki'] : SOVIET_PORTS.filter((port) => controls(state, side, port))),
    );
};

/** The side's edge and ports (4.3, 4.4). */
const SOURCES = { axis: sourcesFor('axis'), soviet: sourcesFor('soviet') };

/** Lines of any length, over any land (4.1, 4.2). */
function bookNetwork(state: State, side: Side): SupplyNetwork {
  const { hexside } = groundOf(state);
  return {
    sources: SOURCES[side](state),
    isOpen: openTo(state, side),
    step: (from, direction) => (hexside(from, direction) & WATER ? Infinity : 1),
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
  const { hexside } = groundOf(state);
  return { ...network, step: (from, way, to) => (hexside(from, way) & along ? network.step(from, way, to) : Infinity) };
}

/** Tells whether a hex has a line for a side: to its sources, or else to the hexes that `to` gives. */
export const lineTest = (side: Side, to?: (state: State) => ReadonlySet<Hex>): ((state: State) => Area) =>
  untilChanged((state) => supplyTest(boardOf(state), to ? linesTo(state, side, to(state)) : lineNetwork(state, side)));

const LINKED = { axis: lineTest('axis'), soviet: lineTest('soviet') };

/** The hexes from which a side has a line. */
export const linked = (state: State, side: Side): Area => LINKED[side](state);

const armyLines = (side: Side): ((state: State) => Found) =>
  untilChanged((state) =>
    houseKey(state)
      ? traceSupply(boardOf(state), lineNetwork(state, side))
      : sweep(groundOf(state).overland, SOURCES[side](state), closedTo(state, side)),
  );

const ARMY_LINES = { axis: armyLines('axis'), soviet: armyLines('soviet') };

/** The shortest line from every hex at once. */
export const linesOf = (state: State, side: Side): Found => ARMY_LINES[side](state);

/** 1 at each hex that `openTo` bars, which is in or beside an enemy's. */
function closedTo(state: State, side: Side): Uint8Array {
  const [board, isOpen] = [boardOf(state), openTo(state, side)];
  const closed = new Uint8Array(board.size);
  for (const hex of placesOf(state, enemyOf(side))) {
    closed[hex] = 1;
    for (const way of DIRECTIONS) {
      const next = board.neighbour(hex, way);
      if (next !== NOWHERE && !closed[next] && !isOpen(next)) closed[next] = 1;
    }
  }
  return closed;
}
