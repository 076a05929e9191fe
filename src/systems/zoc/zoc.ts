import { map } from 'fp-ts/lib/Either.js';
import { groupBy, idsOf } from '../../core/lists.js';
import { type Grid, type Hex, NOWHERE } from '../../hex/grid.js';
import { type Direction, DIRECTIONS } from '../../hex/layout.js';
import { type Piece, type PieceCommand, rearrange, type Reduced } from '../pieces.js';

/** Where pieces exert a zone of control. What a zone does is for the movement, supply and combat policies to say. */
export interface ZocPolicy<P extends Piece = Piece, Rule extends string = string> {
  readonly board: Grid;
  readonly rule: Rule;
  /** Whether a piece's zone reaches this neighbour of its hex. */
  readonly projects: (piece: P, from: Hex, direction: Direction, to: Hex) => boolean;
}

/** Only the pieces are kept, since their zones follow from where they stand. */
export interface ZocState<P extends Piece = Piece> {
  readonly pieces: readonly P[];
}

/** A change to the pieces, after which their zones are worked out again. */
export type ZocCommand<P extends Piece = Piece> = PieceCommand<P>;

/** The hexes that a command brought into a side's zones of control, or took out of them. */
export interface ZocEvent<Rule extends string = string> {
  readonly type: 'zone-gained' | 'zone-lost';
  readonly rule: Rule;
  readonly side: string;
  readonly hexes: readonly string[];
}

/** A hex in a zone of control, and the pieces that exert it. */
export interface Controlled {
  readonly hex: string;
  readonly by: readonly string[];
}

function project<P extends Piece>(
  policy: ZocPolicy<P>,
  pieces: readonly P[],
  mark: (hex: Hex, piece: P) => void,
): void {
  const { board } = policy;
  for (const piece of pieces) {
    const from = board.hex(piece.hex);
    for (const direction of DIRECTIONS) {
      const to = board.neighbour(from, direction);
      if (to !== NOWHERE && policy.projects(piece, from, direction, to)) mark(to, piece);
    }
  }
}

/** For searches: 1 at each hex in these pieces' zones. */
export function zoneMask<P extends Piece>(policy: ZocPolicy<P>, pieces: readonly P[]): Uint8Array {
  const mask = new Uint8Array(policy.board.size);
  project(policy, pieces, (hex) => (mask[hex] = 1));
  return mask;
}

/** Every hex in these pieces' zones, in the board's order. */
export function zone<P extends Piece>(policy: ZocPolicy<P>, pieces: readonly P[]): Controlled[] {
  const marks: { hex: Hex; id: string }[] = [];
  project(policy, pieces, (hex, { id }) => marks.push({ hex, id }));
  return [...groupBy(marks, ({ hex }) => hex)]
    .sort(([one], [other]) => one - other)
    .map(([hex, exerted]) => ({ hex: policy.board.label(hex), by: idsOf(exerted) }));
}

/** Those of the pieces whose zone covers a hex. */
export function controllers<P extends Piece>(policy: ZocPolicy<P>, pieces: readonly P[], label: string): P[] {
  const { board } = policy;
  const to = board.hex(label);
  const around = board.neighbours(to).map(board.label);
  return pieces.filter((piece) => {
    if (!around.includes(piece.hex)) return false;
    const from = board.hex(piece.hex);
    return policy.projects(piece, from, board.direction(from, to) ?? 0, to);
  });
}

function changes<P extends Piece, Rule extends string>(
  policy: ZocPolicy<P, Rule>,
  before: readonly P[],
  after: readonly P[],
): ZocEvent<Rule>[] {
  const { board, rule } = policy;
  return [...new Set([...before, ...after].map(({ side }) => side))].flatMap((side) => {
    const maskOf = (pieces: readonly P[]): Uint8Array =>
      zoneMask(
        policy,
        pieces.filter((piece) => piece.side === side),
      );
    const only = (one: Uint8Array, other: Uint8Array): string[] =>
      board.hexes.filter((hex) => one[hex] && !other[hex]).map(board.label);
    const [was, is] = [maskOf(before), maskOf(after)];
    const events: ZocEvent<Rule>[] = [
      { type: 'zone-lost', rule, side, hexes: only(was, is) },
      { type: 'zone-gained', rule, side, hexes: only(is, was) },
    ];
    return events.filter(({ hexes }) => hexes.length > 0);
  });
}

/** Places, moves or removes a piece, and tells which hexes its side's zone gained and lost. */
export const reduceZoc = <P extends Piece, Rule extends string>(
  policy: ZocPolicy<P, Rule>,
  state: ZocState<P>,
  command: ZocCommand<P>,
): Reduced<ZocState<P>, ZocEvent<Rule>, Rule> =>
  map((pieces: readonly P[]) => ({ state: { pieces }, events: changes(policy, state.pieces, pieces) }))(
    rearrange(policy, state.pieces, command),
  );
