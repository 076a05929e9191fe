// Where one side's pieces stand, and where their zones lie. These keep one set of tables, and bring it up to date with
// whichever list they are asked about by looking only at the pieces that differ. No table is ever handed out, so no
// answer can be stale, and a move costs the same on a map of any size.
import { plus, replacedAt } from '../core/lists.js';
import { type Hex, type Network, NOWHERE } from '../hex/grid.js';
import type { Direction } from '../hex/layout.js';
import type { Piece } from './pieces.js';
import type { ZocPolicy } from './zoc/zoc.js';

const NOBODY: readonly never[] = [];

interface Counter<P> {
  clear(): void;
  count(piece: P, by: 1 | -1): void;
}

/**
 * Counts out what only the first list holds, and then counts in what only the second does. Lists that share nothing
 * may be of two games, so the count starts afresh, and a state that was edited in place spoils no other.
 */
function recount<P>(counter: Counter<P>, before: readonly P[], after: readonly P[]): void {
  let start = 0;
  let [ended, ends] = [before.length, after.length];
  while (start < ended && start < ends && before[start] === after[start]) start++;
  while (start < ended && start < ends && before[ended - 1] === after[ends - 1]) {
    ended--;
    ends--;
  }
  if (start === 0 && ends === after.length && !after.some((piece, i) => piece === before[i])) {
    counter.clear();
    for (const piece of after) counter.count(piece, 1);
    return;
  }
  for (let i = start; i < ended; i++) if (i >= ends || before[i] !== after[i]) counter.count(before[i] as P, -1);
  for (let i = start; i < ends; i++) if (i >= ended || before[i] !== after[i]) counter.count(after[i] as P, 1);
}

/** The pieces of a list by id and by hex. Their ids must differ. */
export class Muster<P extends Piece> implements Counter<P> {
  private pieces: readonly P[] = NOBODY;
  private readonly byId = new Map<string, P | undefined>();
  private readonly stacks: (readonly P[])[];
  private readonly heights: Uint32Array;
  private readonly crowded = new Set<Hex>();

  constructor(private readonly board: Network) {
    this.stacks = new Array<readonly P[]>(board.size).fill(NOBODY);
    this.heights = new Uint32Array(board.size);
  }

  find(pieces: readonly P[], id: string): P | undefined {
    if (pieces !== this.pieces) this.follow(pieces);
    return this.byId.get(id);
  }

  /** The list with this piece in the place of the one that has its id, if any has. It spares the search for what differs. */
  replace(pieces: readonly P[], piece: P): readonly P[] {
    const was = this.find(pieces, piece.id);
    if (!was) return pieces;
    this.stand(was, -1);
    this.count(piece, 1);
    return (this.pieces = replacedAt(pieces, pieces.indexOf(was), piece));
  }

  /** How many are in a hex. */
  height(pieces: readonly P[], hex: Hex): number {
    if (pieces !== this.pieces) this.follow(pieces);
    return hex === NOWHERE ? 0 : (this.heights[hex] ?? 0);
  }

  /** Those in a hex, in the list's order. */
  stack(pieces: readonly P[], hex: Hex): readonly P[] {
    const height = this.height(pieces, hex);
    if (height === 0) return NOBODY;
    const stack = this.stacks[hex] as readonly P[];
    return height === 1 ? stack : inOrderOf(pieces, stack);
  }

  /** The stacks of two or more, in no set order. Each stays the same object for as long as its pieces do. */
  crowds(pieces: readonly P[]): (readonly P[])[] {
    if (pieces !== this.pieces) this.follow(pieces);
    const crowds: (readonly P[])[] = [];
    for (const hex of this.crowded) crowds.push(this.stacks[hex] as readonly P[]);
    return crowds;
  }

  clear(): void {
    this.byId.clear();
    this.stacks.fill(NOBODY);
    this.heights.fill(0);
    this.crowded.clear();
  }

  count(piece: P, by: 1 | -1): void {
    this.byId.set(piece.id, by > 0 ? piece : undefined);
    this.stand(piece, by);
  }

  private stand(piece: P, by: 1 | -1): void {
    const hex = this.board.hex(piece.hex);
    if (hex === NOWHERE) return;
    const stack = this.stacks[hex] as readonly P[];
    const changed = by > 0 ? plus(stack, piece) : stack.length === 1 ? NOBODY : stack.filter((each) => each !== piece);
    this.stacks[hex] = changed;
    this.heights[hex] = changed.length;
    if (changed.length > 1) this.crowded.add(hex);
    else if (stack.length > 1) this.crowded.delete(hex);
  }

  private follow(pieces: readonly P[]): void {
    recount(this, this.pieces, pieces);
    this.pieces = pieces;
  }
}

/** Some of a list's items, in its order. */
export function inOrderOf<A>(all: readonly A[], some: readonly A[]): readonly A[] {
  const isInOrder = some.every((each, i) => i === 0 || all.indexOf(some[i - 1] as A) < all.indexOf(each));
  if (isInOrder) return some;
  return some.length === 2 ? [some[1] as A, some[0] as A] : all.filter((each) => some.includes(each));
}

/** The zones of control of a list of pieces. */
export class Zones<P extends Piece> implements Counter<P> {
  private pieces: readonly P[] = NOBODY;
  private policy: ZocPolicy<P> | undefined;
  private counts = new Int32Array(0);
  private isWhole = true;

  cover(pieces: readonly P[], policy: ZocPolicy<P>, hex: Hex): boolean {
    if (pieces !== this.pieces || policy !== this.policy) this.follow(pieces, policy);
    return (this.counts[hex] ?? 0) > 0;
  }

  clear(): void {
    this.counts.fill(0);
  }

  count(piece: P, by: 1 | -1): void {
    const { board, projects } = this.policy as ZocPolicy<P>;
    const from = board.hex(piece.hex);
    for (let way = 0; way < 6; way++) {
      const to = (board.adjacency[from * 6 + way] ?? NOWHERE) as Hex;
      if (to !== NOWHERE && projects(piece, from, way as Direction, to)) (this.counts[to] as number) += by;
    }
  }

  private follow(pieces: readonly P[], policy: ZocPolicy<P>): void {
    const isAfresh = policy !== this.policy || !this.isWhole;
    const before = isAfresh ? NOBODY : this.pieces;
    if (isAfresh) this.counts = new Int32Array(policy.board.size);
    // A house rule's `projects` may throw, and leave the counts half made.
    this.isWhole = false;
    this.pieces = NOBODY.slice();
    this.policy = policy;
    recount(this, before, pieces);
    this.pieces = pieces;
    this.isWhole = true;
  }
}
