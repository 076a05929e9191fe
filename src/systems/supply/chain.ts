// Supply that is handed down from echelon to echelon, each link with a network of its own.
import type { Grid } from '../../hex/grid.js';
import type { Piece } from '../pieces.js';
import { isSupplied, type SupplyNetwork } from './supply.js';

/** One way up from a piece. */
export interface Link<P> {
  /** The piece at the far end, which needs a chain of its own. Without it, the link ends at a source. */
  readonly superior?: P;
  readonly network: SupplyNetwork;
}

/** Whom each piece may trace to, for supply or command that passes from one superior to the next. */
export interface ChainPolicy<P extends Piece = Piece> {
  readonly board: Grid;
  /** The links that a piece may use, the preferred first. */
  readonly links: (piece: P) => Iterable<Link<P>>;
}

/**
 * Answers with the superiors that a piece traces through, the nearest first; `undefined` if it has no chain. Each
 * piece that meets no loop is traced once, so keep the function for as long as the position stands.
 */
export function chains<P extends Piece>({ board, links }: ChainPolicy<P>): (piece: P) => readonly P[] | undefined {
  const known = new Map<P, readonly P[] | undefined>();
  /** Those that the present question has met. Each has failed, or lies below the one being traced. */
  const met = new Set<string>();
  let loops = 0;

  function climb(piece: P): readonly P[] | undefined {
    for (const { superior, network } of links(piece)) {
      if (!isSupplied(board, network, board.hex(piece.hex))) continue;
      const above = superior ? chainOf(superior) : [];
      if (above) return superior ? [superior, ...above] : [];
    }
    return undefined;
  }

  function chainOf(piece: P): readonly P[] | undefined {
    if (known.has(piece)) return known.get(piece);
    if (met.has(piece.id)) return void loops++;
    const [before, isFirst] = [loops, met.size === 0];
    met.add(piece.id);
    const chain = climb(piece);
    if (isFirst) met.clear();
    // An answer that met a loop holds only for the piece that was asked about.
    if (loops === before) known.set(piece, chain);
    return chain;
  }
  return chainOf;
}
