// Section 4: lines of communication.
import { memoWith } from '../../../core/memo.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Found } from '../../../hex/search.js';
import { type SupplyNetwork, traceSupply } from '../../../systems/supply/supply.js';
import type { State } from '../state.js';
import type { Side } from '../terms.js';
import { boardOf, theatreOf, WATER } from '../theatre.js';
import { controls } from './control.js';
import { groundOf } from './weather.js';
import { openTo, zocPolicy } from './zoc.js';

const SOVIET_PORTS = ['Leningrad', 'Odessa', 'Sevastopol'];

/** Keeps a trace until the units, the zones, the weather, control or the turn change. */
export function untilChanged<Value>(derive: (state: State) => Value): (state: State) => Value {
  const slotFor = memoWith((..._read: [object, ...unknown[]]): { value?: Value } => ({}));
  return (state) =>
    (slotFor(state.units, zocPolicy(state), state.weather, state.control, state.turn).value ??= derive(state));
}

/** Lines of any length, over any land, to these hexes (4.1, 4.2). With `along`, only over hexsides that have it. */
export function linesTo(state: State, side: Side, sources: Iterable<Hex>, along = 0): SupplyNetwork {
  const { hexside } = groundOf(state);
  const mask = WATER | along;
  return {
    sources,
    isOpen: openTo(state, side),
    step: (from, direction) => ((hexside(from, direction) & mask) === along ? 1 : Infinity),
  };
}

/** 4.3, 4.4. */
export function lineNetwork(state: State, side: Side): SupplyNetwork {
  const { westEdge, eastEdge, place } = theatreOf(state);
  const ports = side === 'axis' ? ['Helsinki'] : SOVIET_PORTS.filter((port) => controls(state, side, port));
  const sources = [...(side === 'axis' ? westEdge : eastEdge), ...ports.map(place).filter((hex) => hex !== NOWHERE)];
  return linesTo(state, side, sources);
}

const armyLines = (side: Side): ((state: State) => Found) =>
  untilChanged((state) => traceSupply(boardOf(state), lineNetwork(state, side)));

const ARMY_LINES = { axis: armyLines('axis'), soviet: armyLines('soviet') };

/** The lines of every hex at once. */
export const linesOf = (state: State, side: Side): Found => ARMY_LINES[side](state);
