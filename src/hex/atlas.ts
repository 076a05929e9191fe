// A board as something to draw.
import type { Atlas, AtlasLink } from '../core/display/picture.js';
import type { Board, BoardData } from './board.js';
import { type Hex, NOWHERE } from './grid.js';
import type { Direction } from './layout.js';

/** Three directions meet every hexside once. */
const HALF: readonly Direction[] = [1, 2, 3];

function linksOf(
  board: Board,
  kinds: object = {},
  has: (kind: string, hex: Hex, way: Direction) => boolean,
): AtlasLink[] {
  return Object.keys(kinds).flatMap((kind) =>
    board.hexes.flatMap((hex) =>
      HALF.filter((way) => board.neighbour(hex, way) !== NOWHERE && has(kind, hex, way)).map((way) => ({
        kind,
        from: board.label(hex),
        to: board.label(board.neighbour(hex, way)),
      })),
    ),
  );
}

/** The atlas of a board and the data that it was compiled from. */
export const atlasOf = (title: string, board: Board, data: BoardData): Atlas => ({
  title,
  layout: { hexes: board.layout.hexes, shifted: board.layout.shifted },
  hexes: board.hexes.map((hex) => {
    const name = board.placeName(hex);
    return { hex: board.label(hex), ...board.offset(hex), terrain: [board.terrain(hex)], ...(name && { name }) };
  }),
  hexsides: linksOf(board, data.hexsides, board.hasHexside),
  routes: linksOf(board, data.routes, board.hasRoute),
});
