// Features in the notation of a board, written the same way however they were drawn.
import { type Grid, type Hex, NOWHERE } from '../../hex/grid.js';

const WORDS_IN_LINE = 10;

/** Pairs of numbered things: hexes with a hexside or a route between them, or the corners at the ends of a hexside. */
export class Links<Node extends number = Hex> {
  private readonly next = new Map<Node, Set<Node>>();

  add(one: Node, other: Node): void {
    this.next.set(one, (this.next.get(one) ?? new Set<Node>()).add(other));
    this.next.set(other, (this.next.get(other) ?? new Set<Node>()).add(one));
  }

  private sorted(): [Node, Node[]][] {
    return [...this.next]
      .map(([node, others]): [Node, Node[]] => [node, [...others].sort((a, b) => a - b)])
      .sort(([a], [b]) => a - b);
  }

  pairs(): (readonly [Node, Node])[] {
    return this.sorted().flatMap(([node, others]) =>
      others.filter((other) => other > node).map((other) => [node, other] as const),
    );
  }

  /** Every link once, in runs from one end or junction to the next, and then the rings. */
  runs(): Node[][] {
    const left = new Map(this.sorted());
    const isThrough = (node: Node): boolean => this.next.get(node)?.size === 2;
    const follow = (start: Node): Node[] => {
      const run = [start];
      for (let here = start, to = left.get(here)?.shift(); to !== undefined;) {
        const onward = left.get(to) ?? [];
        onward.splice(onward.indexOf(here), 1);
        run.push((here = to));
        to = isThrough(here) ? onward.shift() : undefined;
      }
      return run;
    };
    const nodes = [...left.keys()];
    const runs: Node[][] = [];
    for (const start of [...nodes.filter((node) => !isThrough(node)), ...nodes]) {
      while (left.get(start)?.length) runs.push(follow(start));
    }
    return runs;
  }
}

const inLines = (words: readonly string[]): string[] =>
  Array.from({ length: Math.ceil(words.length / WORDS_IN_LINE) }, (_, i) =>
    words.slice(i * WORDS_IN_LINE, (i + 1) * WORDS_IN_LINE).join(' '),
  );

export const hexsideLines = (grid: Grid, links: Links): string[] =>
  inLines(links.pairs().map((pair) => pair.map(grid.label).join('|')));

export const routeLines = (grid: Grid, links: Links): string[] =>
  links.runs().map((run) => run.map(grid.label).join(' '));

/** Column by column, as a rectangle of a region is filled. */
export const byColumns = (grid: Grid, hexes: Iterable<Hex>): Hex[] =>
  [...hexes].sort((a, b) => (a % grid.columns) - (b % grid.columns) || a - b);

/** A region in its own order, with each stretch down a column as its two ends. */
export function regionLines(grid: Grid, hexes: readonly Hex[]): string[] {
  const words: string[] = [];
  let start = NOWHERE;
  hexes.forEach((hex, i) => {
    if (start === NOWHERE) start = hex;
    if (hexes[i + 1] === hex + grid.columns) return;
    words.push(start === hex ? grid.label(hex) : `${grid.label(start)}:${grid.label(hex)}`);
    start = NOWHERE;
  });
  return inLines(words);
}

/** The hexes of a region: first those that `order` lists, as `regionLines` writes them, and then the rest by columns. */
export function inOrder(grid: Grid, region: ReadonlySet<Hex>, order: string, spend: (cells: number) => void): Hex[] {
  const listed = new Set<Hex>();
  for (const word of order.split(/\s+/)) {
    const [top = NOWHERE, bottom = top] = word.split(':').map(grid.hex);
    if (top === NOWHERE) continue;
    spend(Math.abs(bottom - top) / grid.columns);
    for (let hex = top; hex <= bottom; hex = (hex + grid.columns) as Hex) if (region.has(hex)) listed.add(hex);
  }
  return [...new Set([...listed, ...byColumns(grid, region)])];
}
