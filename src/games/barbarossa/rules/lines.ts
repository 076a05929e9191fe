// Section 4: lines of communication.
import { memoWith } from '../../../core/memo.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Found } from '../../../hex/search.js';
import { traceSupply } from '../../../systems/supply/supply.js';
import type { State } from '../state.js';
import type { Side } from '../terms.js';
import { theatreOf, WATER } from '../theatre.js';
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
export function linesTo(state: State, side: Side, sources: readonly Hex[], along = 0): Found {
  const { hexside } = groundOf(state);
  const mask = WATER | along;
  return traceSupply(theatreOf(state).board, {
    sources: sources.filter((hex) => hex !== NOWHERE),
    isOpen: openTo(state, side),
    step: (from, direction) => ((hexside(from, direction) & mask) === along ? 1 : Infinity),
  });
}

/** 4.3. */
const axisLines = untilChanged((state) => {
  const { westEdge, place } = theatreOf(state);
  return linesTo(state, 'axis', [...westEdge, place('Helsinki')]);
});

/** 4.4. */
const sovietLines = untilChanged((state) => {
  const { eastEdge, place } = theatreOf(state);
  return linesTo(state, 'soviet', [
    ...eastEdge,
    ...SOVIET_PORTS.filter((port) => controls(state, 'soviet', port)).map(place),
  ]);
});

export const linesOf = (state: State, side: Side): Found => (side === 'axis' ? axisLines(state) : sovietLines(state));
