// Opposed symbol dice: both sides roll a pool, and the defender's marks cancel the attacker's.
import { groupBy } from '../../core/lists.js';

/** From the strongest: critical, damage, suppression. */
export type Mark = 'C' | 'D' | 'S';

/** How many of each mark some dice show, from the strongest, `C`, to the weakest, `S`. */
export interface Marks {
  readonly C: number;
  readonly D: number;
  readonly S: number;
}

/** Up to two marks, strongest first, such as `'CD'` or `'S'`. A blank is `''`. */
export type Face = string;
/** A die as the list of its faces, each as likely as any other. */
export type SymbolDie = readonly Face[];

/** One value of a distribution, whose probabilities add up to 1. */
export interface Chance<A> {
  readonly value: A;
  readonly probability: number;
}

/** What blank faces show, and where a sum of marks starts. */
export const NO_MARKS: Marks = Object.freeze({ C: 0, D: 0, S: 0 });

/** Whether a double counts as one mark: its stronger, or else its `weaker`. */
export type Single = boolean | 'weaker';

/** Counts the marks on some faces. With `single`, only one mark of a double counts. */
export function marksOf(faces: readonly Face[], single: Single = false): Marks {
  const marks = { C: 0, D: 0, S: 0 };
  for (const face of faces) {
    for (const mark of single === 'weaker' ? face.slice(-1) : single ? face.slice(0, 1) : face)
      if (mark === 'C' || mark === 'D' || mark === 'S') marks[mark]++;
  }
  return marks;
}

/** Sums two counts, each kind of mark by itself. */
export const addMarks = (a: Marks, b: Marks): Marks => ({ C: a.C + b.C, D: a.D + b.D, S: a.S + b.S });

/** What is left of an attack once each defence mark has cancelled the strongest mark that is no stronger than itself. */
export function cancel(attack: Marks, defence: Marks): Marks {
  const C = attack.C - defence.C;
  const D = attack.D - defence.D + Math.min(0, C);
  const S = attack.S - defence.S + Math.min(0, D);
  return { C: Math.max(0, C), D: Math.max(0, D), S: Math.max(0, S) };
}

/** Adds up the chances of values that have the same key, and keeps the first of those values. */
export function mergeChances<A>(chances: readonly Chance<A>[], keyOf: (value: A) => string): Chance<A>[] {
  const merged = new Map<string, { value: A; probability: number }>();
  for (const { value, probability } of chances) {
    const key = keyOf(value);
    const known = merged.get(key);
    if (known) known.probability += probability;
    else merged.set(key, { value, probability });
  }
  return [...merged.values()];
}

const mostOf = (all: readonly Marks[]): Marks =>
  all.reduce((a, b) => ({ C: Math.max(a.C, b.C), D: Math.max(a.D, b.D), S: Math.max(a.S, b.S) }), NO_MARKS);

/** A probability for each count of marks up to a limit, in one array, where adding marks is adding their places. */
class Tally {
  readonly cells: Float64Array;
  private readonly perC: number;
  private readonly perD: number;

  constructor(most: Marks) {
    this.perD = most.S + 1;
    this.perC = (most.D + 1) * this.perD;
    this.cells = new Float64Array((most.C + 1) * this.perC);
  }

  place({ C, D, S }: Marks): number {
    return C * this.perC + D * this.perD + S;
  }

  add(place: number, probability: number): void {
    this.cells[place] = (this.cells[place] ?? 0) + probability;
  }

  chances(): Chance<Marks>[] {
    const { cells, perC, perD } = this;
    const found: Chance<Marks>[] = [];
    for (let place = 0; place < cells.length; place++) {
      const probability = cells[place] ?? 0;
      if (probability === 0) continue;
      const value = { C: Math.floor(place / perC), D: Math.floor((place % perC) / perD), S: place % perD };
      found.push({ value, probability });
    }
    return found;
  }
}

/** Every different total that these dice can show, with its chance. */
export function poolChances(dice: readonly SymbolDie[], single: Single = false): readonly Chance<Marks>[] {
  const pool = dice.filter((die) => die.length > 0).map((die) => die.map((face) => marksOf([face], single)));
  const tally = new Tally(pool.map(mostOf).reduce(addMarks, NO_MARKS));
  const { cells } = tally;
  cells[0] = 1;
  let top = 0;
  for (const die of pool) {
    const moves = die.map((marks) => tally.place(marks));
    // A die only adds marks, so working downward meets no total that it has changed already.
    for (let place = top; place >= 0; place--) {
      const share = (cells[place] ?? 0) / moves.length;
      if (share === 0) continue;
      cells[place] = 0;
      for (const move of moves) tally.add(place + move, share);
    }
    top += Math.max(...moves);
  }
  return tally.chances();
}

/** Every different remainder of an attack after `cancel`, with its chance. */
export function opposedChances(
  attack: readonly Chance<Marks>[],
  defence: readonly Chance<Marks>[],
): readonly Chance<Marks>[] {
  const tally = new Tally(mostOf(attack.map(({ value }) => value)));
  // Attacks that differ only in their weakest marks fare alike, so only the largest of them meets the whole defence.
  for (const alike of groupBy(attack, ({ value }) => tally.place(value) - value.S).values()) {
    const largest = mostOf(alike.map(({ value }) => value));
    const remains = new Tally(largest);
    for (const { value, probability } of defence) remains.add(remains.place(cancel(largest, value)), probability);
    for (const { value, probability } of remains.chances()) {
      const place = tally.place(value);
      for (const each of alike) {
        tally.add(place - Math.min(value.S, largest.S - each.value.S), probability * each.probability);
      }
    }
  }
  return tally.chances();
}
