import { flatMap, left } from 'fp-ts/lib/Either.js';
import { listOf, quote, recordOf, shape, text, type TypeOf } from '../core/codec.js';
import { MOST_FAULTS, MOST_HEXES } from '../core/limits.js';
import { unique, wordsOf } from '../core/lists.js';
import { didYouMean } from '../core/nearest.js';
import { Origin } from '../core/origin.js';
import { type Checked, decode, type Problem, problem, unless } from '../core/problem.js';
import { type Grid, type Hex, makeGrid, NOWHERE } from './grid.js';
import { type Direction, Layout, opposite } from './layout.js';

const MOST_LINES = 1000;
/** The marks that are reported for one row. */
const MOST_STRANGERS = 5;
/** Hexes in all the regions, and in a layer for each kind of hexside and route. */
const MOST_CELLS = 8_000_000;
/** In `rows`, a place that holds no hex. */
export const BLANK = '_';

const Lines = recordOf(listOf(text));

/** A map, written so that a person can read it. */
export const BoardData = shape(
  {
    origin: Origin,
    layout: Layout,
    /** The terrain that each character of `rows` stands for. */
    legend: recordOf(text),
    /** One character a hex, or `_` for none. Spaces are ignored. */
    rows: listOf(text, 1, MOST_LINES),
  },
  {
    /** For each feature, the hexsides that have it: `'0304|0404 0305|0404'`. */
    hexsides: Lines,
    /** For each kind of road or railway, its runs of neighbouring hexes: `'0101 0102 0203'`. */
    routes: Lines,
    /** For each region, its hexes, and rectangles given by two corners: `'0101 0201:0409'`. */
    regions: Lines,
    /** Named hexes. */
    places: recordOf(text),
  },
);
export type BoardData = TypeOf<typeof BoardData>;

/** A map, ready for searches. */
export interface Board extends Grid {
  /** The name that the map's legend gives the hex. */
  readonly terrain: (hex: Hex) => string;
  /** Whether a feature lies along a hexside, as a river does. */
  readonly hasHexside: (feature: string, hex: Hex, direction: Direction) => boolean;
  /** Whether a route crosses a hexside or, with no direction, enters the hex at all. */
  readonly hasRoute: (route: string, hex: Hex, direction?: Direction) => boolean;
  readonly regions: ReadonlyMap<string, ReadonlySet<Hex>>;
  readonly places: ReadonlyMap<string, Hex>;
  /** What the map calls the hex, if it is one of its `places`. */
  readonly placeName: (hex: Hex) => string | undefined;
}

/** Reads the words of a map's lists, keeping every fault with its place. */
class Reader {
  readonly problems: Problem[] = [];
  private path = '';
  private cells = 0;

  constructor(private readonly grid: Grid) {}

  fault(code: string, message: string, path = this.path): void {
    if (this.problems.length < MOST_FAULTS) this.problems.push(problem(code, path, message));
  }

  /** Counts cells that are about to be filled, and says whether the limit allows them. */
  affords(cells: number): boolean {
    const had = this.cells <= MOST_CELLS;
    this.cells += cells;
    if (had && this.cells > MOST_CELLS) {
      this.fault(
        'too-large',
        `the regions, routes and hexsides cover more than ${MOST_CELLS} hexes, which is the limit`,
      );
    }
    return this.cells <= MOST_CELLS;
  }

  hex(label: string, path = this.path): Hex {
    const hex = this.grid.hex(label);
    if (hex === NOWHERE) this.fault('no-such-hex', `there is no hex ${quote(label)} on the map`, path);
    return hex;
  }

  each<A>(field: string, lists: TypeOf<typeof Lines> = {}, empty: () => A, read: Line<A>): Map<string, A> {
    const readAll = (name: string, lines: readonly string[]): A => {
      const found = empty();
      lines.forEach((line, i) => {
        this.path = `${field}.${name}[${i}]`;
        read(found, wordsOf(line));
      });
      return found;
    };
    return new Map(Object.entries(lists).map(([name, lines]) => [name, readAll(name, lines)]));
  }

  /** Marks the hexside between two hexes, in both of them. */
  join(marks: Uint8Array, from: Hex, to: Hex): void {
    if (from === NOWHERE || to === NOWHERE) return;
    const way = this.grid.direction(from, to);
    if (way === undefined) {
      return this.fault('not-adjacent', `${this.grid.label(from)} and ${this.grid.label(to)} are not neighbours`);
    }
    marks[from] = (marks[from] ?? 0) | (1 << way);
    marks[to] = (marks[to] ?? 0) | (1 << opposite(way));
  }

  readonly hexsides: Line<Uint8Array> = (marks, words) => {
    for (const word of words) {
      const [from, to, extra] = word.split('|');
      if (from && to && extra === undefined) this.join(marks, this.hex(from), this.hex(to));
      else this.fault('malformed', `${quote(word)} is not a hexside: write two labels with | between them`);
    }
  };

  readonly route: Line<Uint8Array> = (marks, words) => {
    if (words.length < 2) this.fault('malformed', 'a route needs two hexes or more');
    const hexes = words.map((word) => this.hex(word));
    hexes.forEach((hex, i) => this.join(marks, hexes[i - 1] ?? NOWHERE, hex));
  };

  readonly region: Line<Set<Hex>> = (region, words) => {
    for (const word of words) {
      const corners = word.split(':').map((label) => this.hex(label));
      if (corners.length > 2) this.fault('malformed', `${quote(word)} is not a rectangle: write two corners`);
      else if (!corners.includes(NOWHERE)) this.fill(region, corners.map(this.grid.offset));
    }
  };

  private fill(region: Set<Hex>, corners: readonly { column: number; row: number }[]): void {
    const columns = corners.map(({ column }) => column);
    const rows = corners.map(({ row }) => row);
    const span = (ends: readonly number[]): number => Math.max(...ends) - Math.min(...ends) + 1;
    if (!this.affords(span(columns) * span(rows))) return;
    for (let column = Math.min(...columns); column <= Math.max(...columns); column++) {
      for (let row = Math.min(...rows); row <= Math.max(...rows); row++) region.add(this.grid.at({ column, row }));
    }
    region.delete(NOWHERE);
  }
}
type Line<A> = (found: A, words: readonly string[]) => void;

function faultsInRows({ layout, legend }: BoardData, rows: readonly (readonly string[])[]): Problem[] {
  const width = rows[0]?.length ?? 0;
  if (width < 1 || width > MOST_LINES) return [problem('malformed', 'rows[0]', `a row has 1 to ${MOST_LINES} hexes`)];
  if (width * rows.length > MOST_HEXES) {
    return [problem('too-large', 'rows', `the map has ${width * rows.length} hexes, and the limit is ${MOST_HEXES}`)];
  }
  if (layout.labels === 'letters' && (layout.firstColumn ?? 1) < 1) {
    return [problem('malformed', 'layout.firstColumn', 'lettered columns start at 1, which is A')];
  }
  if (rows.every((row) => row.every((mark) => mark === BLANK))) {
    return [problem('malformed', 'rows', 'the map has no hexes')];
  }
  const marks = Object.keys(legend).slice(0, MOST_LINES);
  return rows.flatMap((row, i) => {
    const strangers = unique(row).filter((mark) => mark !== BLANK && !Object.hasOwn(legend, mark));
    const faults = strangers
      .slice(0, MOST_STRANGERS)
      .map((mark) =>
        problem('unknown-terrain', `rows[${i}]`, `${quote(mark)} is not in the legend${didYouMean(mark, marks)}`),
      );
    if (row.length === width) return faults;
    return [
      ...faults,
      problem('ragged-row', `rows[${i}]`, `this row has ${row.length} hexes, and the first has ${width}`),
    ];
  });
}

/** A key that `rows` could never use would leave its terrain off the map in silence. */
const faultsInLegend = ({ legend }: BoardData): Problem[] =>
  Object.keys(legend)
    .filter((mark) => mark === BLANK || !/^\S$/u.test(mark))
    .slice(0, MOST_FAULTS)
    .map((mark) =>
      problem(
        'malformed',
        'legend',
        `${quote(mark)} cannot stand for a terrain: use one character, not ${BLANK} or a space`,
      ),
    );

/** The problems of a map and, if its hexes can be told in spite of them, the board without what is at fault. */
export function surveyBoard(data: BoardData): { readonly problems: readonly Problem[]; readonly board?: Board } {
  const rows = data.rows.map((row) => [...row.replace(/\s/g, '')]);
  const faults = [...faultsInLegend(data), ...faultsInRows(data, rows)];
  if (faults.some(({ code }) => code !== 'unknown-terrain')) return { problems: faults };

  const grid = makeGrid(data.layout, rows[0]?.length ?? 0, rows.length, (x, y) => rows[y]?.[x] !== BLANK);
  const terrain = rows.flat().map((mark) => data.legend[mark] ?? '');
  const reader = new Reader(grid);
  const noMarks = (): Uint8Array => new Uint8Array(reader.affords(grid.size) ? grid.size : 0);
  const hexsides = reader.each('hexsides', data.hexsides, noMarks, reader.hexsides);
  const routes = reader.each('routes', data.routes, noMarks, reader.route);
  const regions = reader.each('regions', data.regions, () => new Set<Hex>(), reader.region);
  const places = Object.entries(data.places ?? {}).map(
    ([name, at]) => [name, reader.hex(at, `places.${name}`)] as const,
  );
  const names = new Map(places.map(([name, hex]) => [hex, name]));
  const isMarked = (marks: Uint8Array | undefined, hex: Hex, direction?: Direction): boolean =>
    ((marks?.[hex] ?? 0) & (direction === undefined ? 0b111111 : 1 << direction)) !== 0;

  // The grid itself is added to. A spread would give boards different shapes, which slows every rule that reads one.
  const printed: Omit<Board, keyof Grid> = {
    terrain: (hex) => terrain[hex] ?? '',
    hasHexside: (feature, hex, direction) => isMarked(hexsides.get(feature), hex, direction),
    hasRoute: (route, hex, direction) => isMarked(routes.get(route), hex, direction),
    regions,
    places: new Map(places),
    placeName: (hex) => names.get(hex),
  };
  return { problems: [...faults, ...reader.problems], board: Object.assign(grid, printed) };
}

function compile(data: BoardData): Checked<Board> {
  const { problems, board } = surveyBoard(data);
  return board ? unless(problems, board) : left(problems);
}

/** Checks a map and compiles it, or lists everything that is wrong with it. */
export const parseBoard = (data: BoardData): Checked<Board> => flatMap(decode(BoardData, data), compile);

/** A hex in a player's words: "Moscow (3214)", or just its label. */
export function nameHex(board: Board, hex: Hex): string {
  const name = board.placeName(hex);
  return name === undefined ? board.label(hex) : `${name} (${board.label(hex)})`;
}
