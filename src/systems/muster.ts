// Where one side's pieces stand. A muster keeps one set of tables, and brings it up to date with whichever list it is
// put to by looking only at the pieces that differ. So a move costs the same on a map of any size, and nothing hangs on
// a state. It answers for the last list that `of` was given: ask it before another is put to it.
import { removedAt, replacedAt } from '../core/lists.js';
import { type Grid, type Hex, NOWHERE } from '../hex/grid.js';
import { type Direction, opposite } from '../hex/layout.js';
import type { Piece } from './pieces.js';
import type { ZocPolicy } from './zoc/zoc.js';

const NOBODY: readonly never[] = [];

/** What was read from a piece, since the caller's may be edited or revoked later. */
interface Entry<P> {
  piece: P;
  readonly id: string;
  hex: Hex;
  isNotable: boolean;
}

/** The pieces of a list by id and by hex. Their ids must differ. */
export class Muster<P extends Piece> {
  private list: readonly P[] | undefined = undefined;
  private readonly entries: Entry<P>[] = [];
  private readonly byId = new Map<string, Entry<P>>();
  /** For each hex, how many are in it, and how many are in or next to it. */
  private readonly within: Int32Array;
  private readonly around: Int32Array;
  // These are gathered when they are wanted, and forgotten when a piece in them changes.
  private readonly stacks: (readonly P[] | undefined)[];
  private gathered: readonly P[] | undefined = undefined;

  /** `isNotable` picks out the few pieces, such as leaders, that the rules often want a list of. */
  constructor(
    private readonly board: Grid,
    private readonly isNotable: (piece: P) => boolean,
  ) {
    this.within = new Int32Array(board.size);
    this.around = new Int32Array(board.size);
    this.stacks = new Array<undefined>(board.size).fill(undefined);
  }

  of(list: readonly P[]): this {
    if (list !== this.list) this.follow(list);
    return this;
  }

  find(id: string): P | undefined {
    return this.byId.get(id)?.piece;
  }

  /** The hex of the piece at a position in the list. */
  placeAt(index: number): Hex {
    return (this.entries[index] as Entry<P>).hex;
  }

  /** How many are in a hex. */
  height(hex: Hex): number {
    return hex === NOWHERE ? 0 : (this.within[hex] as number);
  }

  /** Whether any is in or next to a hex. */
  isNear(hex: Hex): boolean {
    return hex !== NOWHERE && this.around[hex] !== 0;
  }

  /** Those in a hex, in the list's order. It stays the same array for as long as they do. */
  stack(hex: Hex): readonly P[] {
    return this.height(hex) === 0 ? NOBODY : (this.stacks[hex] ??= this.gather(hex));
  }

  /** The stacks of two or more, in the order of their first pieces. */
  crowds(): (readonly P[])[] {
    const crowds: (readonly P[])[] = [];
    for (let i = 0; i < this.entries.length; i++) {
      const { piece, hex } = this.entries[i] as Entry<P>;
      if (this.height(hex) > 1 && this.stack(hex)[0] === piece) crowds.push(this.stack(hex));
    }
    return crowds;
  }

  /** The notable pieces, in the list's order. It stays the same array for as long as they do. */
  notables(): readonly P[] {
    if (this.gathered) return this.gathered;
    const notables: P[] = [];
    for (const entry of this.entries) if (entry.isNotable) notables.push(entry.piece);
    return (this.gathered = notables);
  }

  /** Whether a hex is in the zone of control of any. */
  covers(projects: ZocPolicy<P>['projects'], hex: Hex): boolean {
    const list = this.list ?? NOBODY;
    for (let way = 0; way < 6 && hex !== NOWHERE; way++) {
      const from = this.board.adjacency[hex * 6 + way] as Hex;
      // A house rule's `projects` may have put another list to it.
      const stack = this.of(list).stack(from);
      for (let i = 0; i < stack.length; i++) {
        if (projects(stack[i] as P, from, opposite(way as Direction), hex)) return true;
      }
    }
    return false;
  }

  /** The list with this piece in the place of the one that has its id, if any has. It spares the search for what differs. */
  replace(piece: P): readonly P[] {
    const [entry, list] = [this.byId.get(piece.id), this.list ?? NOBODY];
    if (!entry) return list;
    this.update(entry, piece);
    return (this.list = replacedAt(list, this.entries.indexOf(entry), piece));
  }

  /** Likewise, the list without the piece that has this id. */
  remove(id: string): readonly P[] {
    const [entry, list] = [this.byId.get(id), this.list ?? NOBODY];
    if (!entry) return list;
    const index = this.entries.indexOf(entry);
    this.drop(index);
    return (this.list = removedAt(list, index));
  }

  private gather(hex: Hex): readonly P[] {
    const stack: P[] = [];
    for (let i = 0, height = this.height(hex); stack.length < height; i++) {
      const entry = this.entries[i] as Entry<P>;
      if (entry.hex === hex) stack.push(entry.piece);
    }
    return stack;
  }

  private follow(list: readonly P[]): void {
    const { entries } = this;
    this.list = undefined;
    for (let i = 0; i < list.length; i++) {
      const piece = list[i] as P;
      const entry = i < entries.length ? entries[i] : undefined;
      if (entry?.piece === piece) continue;
      if (entry?.id === piece.id) this.update(entry, piece);
      else if (entries.length > list.length) this.drop(i--);
      else this.enter(i, piece);
    }
    while (entries.length > list.length) this.drop(entries.length - 1);
    // A list that had an id twice spoils no other.
    if (this.byId.size !== entries.length) for (const entry of entries) this.byId.set(entry.id, entry);
    this.list = list;
  }

  private enter(index: number, piece: P): void {
    const entry = { piece, id: piece.id, hex: NOWHERE, isNotable: false };
    this.update(entry, piece);
    if (index < this.entries.length) this.forget(this.entries[index] as Entry<P>);
    this.entries[index] = entry;
    this.byId.set(entry.id, entry);
  }

  private update(entry: Entry<P>, piece: P): void {
    const hex = this.board.hex(piece.hex);
    const isNotable = this.isNotable(piece);
    if (isNotable || entry.isNotable) this.gathered = undefined;
    if (hex !== entry.hex) {
      this.count(entry.hex, -1);
      this.count(hex, 1);
    } else if (hex !== NOWHERE) this.stacks[hex] = undefined;
    entry.piece = piece;
    entry.hex = hex;
    entry.isNotable = isNotable;
  }

  private drop(index: number): void {
    const { entries } = this;
    this.forget(entries[index] as Entry<P>);
    for (let i = index + 1; i < entries.length; i++) entries[i - 1] = entries[i] as Entry<P>;
    entries.pop();
  }

  private forget(entry: Entry<P>): void {
    this.count(entry.hex, -1);
    if (entry.isNotable) this.gathered = undefined;
    if (this.byId.get(entry.id) === entry) this.byId.delete(entry.id);
  }

  private count(hex: Hex, by: 1 | -1): void {
    if (hex === NOWHERE) return;
    const { around, board } = this;
    (this.within[hex] as number) += by;
    (around[hex] as number) += by;
    this.stacks[hex] = undefined;
    for (let way = hex * 6; way < hex * 6 + 6; way++) {
      const next = board.adjacency[way] as number;
      if (next !== NOWHERE) (around[next] as number) += by;
    }
  }
}
