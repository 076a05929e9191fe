// Section 4: lines of communication.
import { houseKey } from '../../../core/house.js';
import { memoWith } from '../../../core/memo.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Found } from '../../../hex/search.js';
import { type SupplyNetwork, type SupplyPolicy, traceSupply } from '../../../systems/supply/supply.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import { boardOf, theatreOf, WATER } from '../theatre.js';
import { swap } from '../types.js';
import { controls } from './control.js';
import { allUnits, withUnits } from './units.js';
import { groundOf } from './weather.js';
import { bookZoc, openTo } from './zoc.js';

const SOVIET_PORTS = ['Leningrad', 'Odessa', 'Sevastopol'];

/** Keeps a trace until the units, the zones, the weather, control or the turn change. */
export function untilChanged<Value>(derive: (state: State) => Value): (state: State) => Value {
  const slotFor = memoWith((..._read: [object, ...unknown[]]): { value?: Value } => ({}));
  return (state) =>
    (slotFor(state.units, bookZoc(state), state.weather, state.control, state.turn, houseKey(state)).value ??=
      derive(state));
}

/** Lines of any length, over any land (4.1, 4.2), to the side's edge and ports (4.3, 4.4). */
function bookNetwork(state: State, side: Side): SupplyNetwork {
  const { westEdge, eastEdge, place } = theatreOf(state);
  const { hexside } = groundOf(state);
  const ports = side === 'axis' ? ['Helsinki'] : SOVIET_PORTS.filter((port) => controls(state, side, port));
  return {
    sources: [...(side === 'axis' ? westEdge : eastEdge), ...ports.map(place).filter((hex) => hex !== NOWHERE)],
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

const armyLines = (side: Side): ((state: State) => Found) =>
  untilChanged((state) => traceSupply(boardOf(state), lineNetwork(state, side)));

const ARMY_LINES = { axis: armyLines('axis'), soviet: armyLines('soviet') };

/** The lines of every hex at once. */
export const linesOf = (state: State, side: Side): Found => ARMY_LINES[side](state);
