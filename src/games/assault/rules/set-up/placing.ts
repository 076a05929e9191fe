// 5.8: where a counter may be placed.
import { bar } from '../../../../core/citation.js';
import { oneOf, type TypeOf } from '../../../../core/codec.js';
import { memo } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import { boardOf, type Theatre, theatreOf } from '../../theatre.js';
import type { Recruit, State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar } from '../../types.js';
import { CLOSED, isClosed } from '../movement/terrain.js';
import { barsBoarding } from '../movement/transport.js';
import { has, hexOf, unitOf } from '../units.js';
import { findOwn, isVacant } from '../whereabouts.js';

/** At the start, mounted patrols go before everyone and recon patrols after, both further out. */
export const Stage = oneOf(['mounted', 'main', 'recon']);
export type Stage = TypeOf<typeof Stage>;

const MARGINS = { mounted: 4, recon: 2 };

function stageOf(state: State, recruit: Recruit): Stage {
  if (state.phase !== 'set-up') return 'main';
  return has(state, recruit, 'mounted-patrol') ? 'mounted' : has(state, recruit, 'recon-patrol') ? 'recon' : 'main';
}

const isWaiting = (state: State, recruit: Recruit, side: Side, stage: Stage): boolean =>
  recruit.side === side && !findOwn(state, side, recruit.id) && stageOf(state, recruit) === stage;

export const unplaced = (state: State, side: Side, stage: Stage): Recruit[] =>
  state.reserve.filter((recruit) => isWaiting(state, recruit, side, stage));

type Areas = Readonly<Record<Stage, ReadonlySet<Hex>>>;

function areasFrom({ board }: Theatre, names: readonly string[]): Areas {
  const hexes = names.flatMap((name) => [...(board.regions.get(name) ?? [])]);
  const widened = (margin: number): ReadonlySet<Hex> => new Set(hexes.flatMap((hex) => board.within(hex, margin)));
  return { mounted: widened(MARGINS.mounted), main: new Set(hexes), recon: widened(MARGINS.recon) };
}

/** By the name of the area that a force was assigned to, or else by the number of the force. */
const areasOn = memo<Theatre, Map<string | number, Areas>>(() => new Map());

export function areaOf(state: State, recruit: Recruit): ReadonlySet<Hex> {
  const theatre = theatreOf(state);
  const assigned = state.assignments.find(({ force }) => force === recruit.force)?.area;
  let areas = areasOn(theatre).get(assigned ?? recruit.force);
  if (!areas) {
    areas = areasFrom(
      theatre,
      assigned === undefined ? (theatre.battle.forces[recruit.force]?.areas ?? []) : [assigned],
    );
    areasOn(theatre).set(assigned ?? recruit.force, areas);
  }
  return areas[stageOf(state, recruit)];
}

/** For a hex of the counter's area. */
export function barsPlacing(state: State, recruit: Recruit, hex: Hex, carrier?: Unit): Bar | undefined {
  if (carrier) {
    const label = boardOf(state).label(hex);
    const isThere = carrier.side === recruit.side && carrier.hex === label && carrier.carrier === null;
    return isThere
      ? barsBoarding(state, unitOf(recruit, label), carrier)
      : bar('no-transport', '5.8', `cannot be loaded on ${carrier.name} in that hex`);
  }
  if (isClosed(state, recruit, hex)) return bar(CLOSED.code, '5.8', CLOSED.reason);
  return isVacant(state, hex) ? undefined : bar('overstacked', '5.8', 'cannot be placed in a hex that holds a unit');
}

export function freeHexFor(state: State, recruit: Recruit): Hex | undefined {
  for (const hex of areaOf(state, recruit)) if (!barsPlacing(state, recruit, hex)) return hex;
  return undefined;
}

function hasRide(state: State, recruit: Recruit): boolean {
  const area = areaOf(state, recruit);
  return state.units[recruit.side].some((carrier) => {
    const hex = hexOf(state, carrier);
    return area.has(hex) && !barsPlacing(state, recruit, hex, carrier);
  });
}

/** A counter with no room, on the ground or aboard, waits for the next reinforcement step. */
const isPlaceable = (state: State, recruit: Recruit, side: Side, stage: Stage): boolean =>
  isWaiting(state, recruit, side, stage) && (freeHexFor(state, recruit) !== undefined || hasRide(state, recruit));

export const placeable = (state: State, side: Side, stage: Stage): Recruit[] =>
  state.reserve.filter((recruit) => isPlaceable(state, recruit, side, stage));

export const canPlace = (state: State, side: Side, stage: Stage): boolean =>
  state.reserve.some((recruit) => isPlaceable(state, recruit, side, stage));

export const findPlaceable = (state: State, side: Side, stage: Stage, id: string | null): Recruit | undefined =>
  state.reserve.find((recruit) => recruit.id === id && isPlaceable(state, recruit, side, stage));
