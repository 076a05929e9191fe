// What lines would cost on a map with no forces. No line costs less, and most can take the very same way.
import { memo, memoWith } from '../../../../core/memo.js';
import { type Grid, type Hex, NOWHERE } from '../../../../hex/grid.js';
import { type Direction, opposite } from '../../../../hex/layout.js';
import type { Theatre } from '../../theatre.js';

/** A cell holds the least that a line from its hex could cost, and in its lowest bits the first step of that line. */
const WAY_BITS = 3;
/** In place of a step, at the end of a line and beyond its range. */
export const NO_WAY = 0b111;
const DEAREST = (0xffff >> WAY_BITS) - 1;
const UNSEEN = 0xffff;

/** The lines to one or more ends. It has cells only for the rows that they run through. */
export class Floor {
  constructor(
    readonly range: number,
    private readonly first: number,
    readonly cells: Uint16Array,
    private readonly beyond: number,
  ) {}

  /** A hex that no line leads from is dearer than any other. */
  cost(hex: number): number {
    return this.cell(hex) >> WAY_BITS;
  }

  way(hex: number): number {
    return this.cell(hex) & NO_WAY;
  }

  endsAt(hex: number): boolean {
    return this.cell(hex) === NO_WAY;
  }

  private cell(hex: number): number {
    const index = hex - this.first;
    const cell = index >= 0 && index < this.cells.length ? (this.cells[index] as number) : UNSEEN;
    return cell === UNSEEN ? this.beyond : cell;
  }
}

/** Each floor is worked out here, and wiped off again. */
const draftOf = memo(({ size }: Grid) => new Uint16Array(size).fill(UNSEEN));

/** Steps cost as in `Ways`. */
export function floorOf({ board }: Theatre, costs: Uint8Array, ends: readonly Hex[], range: number): Floor {
  const { adjacency } = board;
  const draft = draftOf(board);
  const limit = Math.min(range, DEAREST);
  for (const end of ends) draft[end] = NO_WAY;
  const waiting: (number[] | undefined)[] = [[...ends]];
  let first = board.size;
  let last = 0;
  for (let spent = 0; spent < waiting.length; spent++) {
    const hexes = waiting[spent];
    if (!hexes) continue;
    for (const hex of hexes) {
      if ((draft[hex] as number) >> WAY_BITS !== spent) continue;
      first = Math.min(first, hex);
      last = Math.max(last, hex);
      for (let way = 0; way < 6; way++) {
        const next = adjacency[hex * 6 + way] as Hex;
        if (next === NOWHERE) continue;
        const back = opposite(way as Direction);
        const total = spent + (costs[next * 6 + back] as number);
        if (total === spent || total > limit || total >= (draft[next] as number) >> WAY_BITS) continue;
        draft[next] = (total << WAY_BITS) | back;
        (waiting[total] ??= []).push(next);
      }
    }
  }
  const cells = draft.slice(first, last + 1);
  draft.fill(UNSEEN, first, last + 1);
  // The search for a line keeps a list for each cost, so the dearest must not be out of all proportion.
  const beyond = range > DEAREST ? waiting.length : range + 1;
  return new Floor(range, first, cells, (beyond << WAY_BITS) | NO_WAY);
}

/** Twelve megabytes, which lets the HQs and cadres of a campaign stand nearly anywhere. */
const MOST_CELLS = 6_000_000;

const floorsOn = memo(({ board }: Theatre) => ({
  cells: 0,
  byEnd: new Array<Floor | undefined>(board.size).fill(undefined),
}));

/** The floor of the lines to one hex. Fallout only takes roads away, so the printed map's floors hold all game. */
export function floorTo(theatre: Theatre, end: Hex, range: number): Floor {
  const floors = floorsOn(theatre);
  const known = floors.byEnd[end];
  if (known && known.range >= range) return known;
  const floor = floorOf(theatre, theatre.ways.inColumn, [end], range);
  floors.cells += floor.cells.length;
  if (floors.cells > MOST_CELLS) {
    floors.byEnd.fill(undefined);
    floors.cells = floor.cells.length;
  }
  return (floors.byEnd[end] = floor);
}

/** The floor of the lines to the nearest of a list of hexes that lasts, such as a nation's sources. */
export const floorToAny = memoWith((ends: readonly Hex[], theatre: Theatre, range: number): Floor =>
  floorOf(theatre, theatre.ways.inColumn, ends, range),
);
