// Section 4: lines of communication.
import { houseKey } from '../../../core/house.js';
import { latest } from '../../../core/memo.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Found } from '../../../hex/search.js';
import { sweep } from '../../../hex/sweep.js';
import { type SupplyNetwork, type SupplyPolicy, traceSupply } from '../../../systems/supply/supply.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import { boardOf, type Ground, type Theatre, theatreOf, WATER } from '../theatre.js';
import { swap } from '../types.js';
import { controls } from './control.js';
import { allUnits, withUnits } from './units.js';
import { groundOf } from './weather.js';
import { bookZoc, closedTo, openTo } from './zoc.js';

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
  const network = { ...lineNetwork(state, side), sources };
  if (!along) return network;
  const { hexside } = groundOf(state);
  return { ...network, step: (from, way, to) => (hexside(from, way) & along ? network.step(from, way, to) : Infinity) };
}

/** Traces a side's lines for every hex at once: to its sources, or else to the hexes that `to` gives. */
export function tracer(side: Side, to?: (state: State) => Iterable<Hex>): (state: State) => Found {
  const byBook = latest(({ overland }: Ground, sources: Iterable<Hex>, closed: Uint8Array) =>
    sweep(overland, sources, closed),
  );
  const byHouse = latest((state: State) =>
    traceSupply(boardOf(state), to ? linesTo(state, side, to(state)) : lineNetwork(state, side)),
  );
  return (state) =>
    houseKey(state) ? byHouse(state) : byBook(groundOf(state), (to ?? SOURCES[side])(state), closedTo(state, side));
}

const ARMY_LINES = { axis: tracer('axis'), soviet: tracer('soviet') };

export const linesOf = (state: State, side: Side): Found => ARMY_LINES[side](state);
