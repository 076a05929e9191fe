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
 * piece is traced once, so keep the function for as long as the position stands.
 */
export function chains<P extends Piece>({ board, links }: ChainPolicy<P>): (piece: P) => readonly P[] | undefined {
  const known = new Map<P, readonly P[] | undefined>();
  const tracing = new Set<string>();
  let loops = 0;

  function climb(piece: P): readonly P[] | undefined {
    for (const { superior, network } of links(piece)) {
      const above = superior ? chainOf(superior) : [];
      if (above && isSupplied(board, network, board.hex(piece.hex))) return superior ? [superior, ...above] : [];
    }
    return undefined;
  }

  function chainOf(piece: P): readonly P[] | undefined {
    if (known.has(piece)) return known.get(piece);
    if (tracing.has(piece.id)) return void loops++;
    const before = loops;
    tracing.add(piece.id);
    const chain = climb(piece);
    tracing.delete(piece.id);
    // A failure that met a piece still being traced is not final, since that piece may yet find another way.
    if (chain || loops === before) known.set(piece, chain);
    return chain;
  }
  return chainOf;
}
