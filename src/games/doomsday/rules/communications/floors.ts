// What lines would cost on a map with no forces. No line costs less, and most can take the very same way.
import { memo, memoWith } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import type { Theatre } from '../../theatre.js';

/** For each hex, the least that a line from it could cost, shifted by `WAY_BITS`, and the first step of that line. */
export type Floor = Uint16Array;
export const WAY_BITS = 3;
/** In place of a step, at the end of a line and beyond its range. */
export const NO_WAY = 0b111;
const NOBODY: readonly number[] = [];
const DEAREST = (0xffff >> WAY_BITS) - 1;

/** Steps cost as in `Ways`. A hex that no line leads from is given more than any other. */
export function floorOf({ board }: Theatre, costs: Uint8Array, ends: readonly Hex[], range: number): Floor {
  const { size, adjacency } = board;
  const limit = Math.min(range, DEAREST);
  const floor = new Uint16Array(size).fill(((limit + 1) << WAY_BITS) | NO_WAY);
  for (const end of ends) floor[end] = NO_WAY;
  const waiting: (number[] | undefined)[] = [[...ends]];
  for (let spent = 0; spent < waiting.length; spent++) {
    for (const hex of waiting[spent] ?? NOBODY) {
      if ((floor[hex] as number) >> WAY_BITS !== spent) continue;
      for (let way = 0; way < 6; way++) {
        const next = adjacency[hex * 6 + way] as number;
        if (next < 0) continue;
        const back = way < 3 ? way + 3 : way - 3;
        const total = spent + (costs[next * 6 + back] as number);
        if (total === spent || total >= (floor[next] as number) >> WAY_BITS) continue;
        floor[next] = (total << WAY_BITS) | back;
        (waiting[total] ??= []).push(next);
      }
    }
  }
  // The search for a line keeps a list for each cost, so the dearest must not be out of all proportion.
  const beyond = (waiting.length << WAY_BITS) | NO_WAY;
  return range > DEAREST ? floor.map((entry) => Math.min(entry, beyond)) : floor;
}

/** About twelve megabytes, which lets the HQs and cadres of a campaign stand in 1,500 hexes. */
const MOST_CELLS = 6_000_000;

const floorsOn = memo<Theatre, Map<number, { readonly range: number; readonly floor: Floor }>>(() => new Map());

/** The floor of the lines to one hex. Fallout only takes roads away, so the printed map's floors hold all game. */
export function floorTo(theatre: Theatre, end: Hex, range: number): Floor {
  const floors = floorsOn(theatre);
  const known = floors.get(end);
  if (known && known.range >= range) return known.floor;
  const floor = floorOf(theatre, theatre.costs['road-column'], [end], range);
  if (floors.size * floor.length > MOST_CELLS) floors.clear();
  floors.set(end, { range, floor });
  return floor;
}

/** The floor of the lines to the nearest of a list of hexes that lasts, such as a nation's sources. */
export const floorToAny = memoWith((ends: readonly Hex[], theatre: Theatre, range: number): Floor =>
  floorOf(theatre, theatre.costs['road-column'], ends, range),
);
