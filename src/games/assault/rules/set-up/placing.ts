// 5.8: where a counter may be placed.
import { bar } from '../../../../core/citation.js';
import { oneOf, type TypeOf } from '../../../../core/codec.js';
import type { Hex } from '../../../../hex/grid.js';
import { battleOf, boardOf } from '../../field.js';
import type { Recruit, State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar } from '../../types.js';
import { CLOSED, isClosed } from '../movement/terrain.js';
import { barsBoarding } from '../movement/transport.js';
import { findUnit, has, hexOf, isEmpty, unitOf } from '../units.js';

/** At the start, mounted patrols go before everyone and recon patrols after, both further out. */
export const Stage = oneOf(['mounted', 'main', 'recon']);
export type Stage = TypeOf<typeof Stage>;

const MARGINS: Readonly<Record<Stage, number>> = { mounted: 4, main: 0, recon: 2 };

function stageOf(state: State, recruit: Recruit): Stage {
  if (state.phase !== 'set-up') return 'main';
  return has(state, recruit, 'mounted-patrol') ? 'mounted' : has(state, recruit, 'recon-patrol') ? 'recon' : 'main';
}

export const unplaced = (state: State, side: Side, stage: Stage): Recruit[] =>
  state.reserve.filter(
    (recruit) => recruit.side === side && stageOf(state, recruit) === stage && !findUnit(state, recruit.id),
  );

export function areaOf(state: State, recruit: Recruit): Set<Hex> {
  const board = boardOf(state);
  const assigned = state.assignments.find(({ force }) => force === recruit.force)?.area;
  const names = assigned === undefined ? (battleOf(state).forces[recruit.force]?.areas ?? []) : [assigned];
  const hexes = names.flatMap((name) => [...(board.regions.get(name) ?? [])]);
  const margin = MARGINS[stageOf(state, recruit)];
  return new Set(margin === 0 ? hexes : hexes.flatMap((hex) => board.within(hex, margin)));
}

/** For a hex of the counter's area. */
export function barsPlacing(state: State, recruit: Recruit, hex: Hex, carrier?: Unit): Bar | undefined {
  const label = boardOf(state).label(hex);
  if (carrier) {
    const isThere = carrier.side === recruit.side && carrier.hex === label && carrier.carrier === null;
    return isThere
      ? barsBoarding(state, unitOf(recruit, label), carrier)
      : bar('no-transport', '5.8', `cannot be loaded on ${carrier.name} in that hex`);
  }
  if (isClosed(state, recruit, hex)) return { ...CLOSED, rule: '5.8' };
  return isEmpty(state, label) ? undefined : bar('overstacked', '5.8', 'cannot be placed in a hex that holds a unit');
}

export const freeHexFor = (state: State, recruit: Recruit): Hex | undefined =>
  [...areaOf(state, recruit)].find((hex) => !barsPlacing(state, recruit, hex));

function hasRide(state: State, recruit: Recruit): boolean {
  const area = areaOf(state, recruit);
  return state.units[recruit.side].some((carrier) => {
    const hex = hexOf(state, carrier);
    return area.has(hex) && !barsPlacing(state, recruit, hex, carrier);
  });
}

/** A counter with no room, on the ground or aboard, waits for the next reinforcement step. */
export const placeable = (state: State, side: Side, stage: Stage): Recruit[] =>
  unplaced(state, side, stage).filter((recruit) => freeHexFor(state, recruit) !== undefined || hasRide(state, recruit));
