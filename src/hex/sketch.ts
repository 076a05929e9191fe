// A small board from a few lines, for the games' sketches.
import { isRight } from 'fp-ts/lib/Either.js';
import { codec, either, integer, isRecord, listOf, recordOf, type Shape, text } from '../core/codec.js';
import { type Checked, decode } from '../core/problem.js';
import { type BoardData, parseBoard } from './board.js';
import type { Layout } from './layout.js';

/** Lists in the notation of `BoardData`, each as one line or several. */
export type Lists = Readonly<Record<string, string | readonly string[]>>;

/** Flat-topped clear hexes, labelled column then row, with the even columns half a hex lower. */
export interface BoardSketch {
  /** 10 by 10 from hex 0101, by default. */
  readonly columns?: number;
  readonly rows?: number;
  readonly firstColumn?: number;
  readonly firstRow?: number;
  /** The hexes of each terrain: `{ forest: '0304 0501:0503' }`. A later terrain covers an earlier one. */
  readonly terrain?: Lists;
  readonly hexsides?: Lists;
  readonly routes?: Lists;
  readonly regions?: Lists;
  readonly places?: Readonly<Record<string, string>>;
}

/** One of `Lists`: a line, which may be empty, or several. */
export const Lines = either(
  codec<string>('text', (value) => typeof value === 'string'),
  listOf(text),
);
const Lists = recordOf(Lines);
const Line = integer(1, 99);

export const boardSketchFields = {
  columns: Line,
  rows: Line,
  firstColumn: Line,
  firstRow: Line,
  terrain: Lists,
  hexsides: Lists,
  routes: Lists,
  regions: Lists,
  places: recordOf(text),
};

/** Checks just the fields that a sketch reads itself. The rest pass into its scenario, for `setup` to check. */
export const decodeWorked = <A>(worked: Shape<A>, position: unknown): Checked<A> =>
  decode(
    worked,
    isRecord(position)
      ? Object.fromEntries(Object.entries(position).filter(([key]) => key in worked.optional))
      : position,
  );

const MARKS = [...'abcdefghijklmnopqrstuvwxyz'];

const asLines = (lists: Lists = {}): Record<string, readonly string[]> =>
  Object.fromEntries(Object.entries(lists).map(([name, lines]) => [name, [lines].flat().filter(Boolean)]));

export const sketchLayout = ({ firstColumn = 1, firstRow = 1 }: BoardSketch): Layout => ({
  hexes: 'flat',
  shifted: 'even',
  labels: 'CCRR',
  firstColumn,
  firstRow,
});

/** `placesAre` is the terrain of a named hex that `terrain` does not mention. */
export function sketchBoard(sketch: BoardSketch, placesAre = 'clear'): BoardData {
  const { columns = 10, rows = 10, places = {} } = sketch;
  const painted = asLines(sketch.terrain);
  const names = [...new Set(['clear', placesAre, ...Object.keys(painted)])];
  const draw = (nameAt: (index: number) => string): string[] =>
    Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => MARKS[names.indexOf(nameAt(y * columns + x))]).join(''),
    );
  const plain: BoardData = {
    origin: 'stand-in',
    layout: sketchLayout(sketch),
    legend: Object.fromEntries(names.map((name, i) => [MARKS[i] ?? '?', name])),
    rows: draw(() => 'clear'),
    hexsides: asLines(sketch.hexsides),
    routes: asLines(sketch.routes),
    regions: asLines(sketch.regions),
    places,
  };
  // The terrain lists are read as regions. If that fails they stay regions, so that `setup` says what is wrong.
  const withTerrain = { ...plain, regions: { ...plain.regions, ...painted } };
  const board = parseBoard(withTerrain);
  if (!isRight(board)) return withTerrain;
  const nameAt = new Map<number, string>([...board.right.places.values()].map((hex) => [hex, placesAre]));
  for (const name of Object.keys(painted)) for (const hex of board.right.regions.get(name) ?? []) nameAt.set(hex, name);
  return { ...plain, rows: draw((hex) => nameAt.get(hex) ?? 'clear') };
}
