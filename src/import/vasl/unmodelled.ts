// The terrain of a board that the game has no rules for.
import { AList, checkFields, insistOn } from '../../core/arguments.js';
import { text } from '../../core/codec.js';
import { groupBy, unique } from '../../core/lists.js';
import type { Hexside, Terrain } from '../../games/asl/map/index.js';
import { runsAlong } from './hexsides.js';
import type { Note } from './metadata.js';
import type { Plot } from './plots.js';
import type { Survey } from './survey.js';
import { type Feature, type Kind, KINDS, unknownKind } from './terrain.js';

/** A terrain that the game does not model, and where it is. */
export interface Unmodelled {
  readonly file: string;
  /** As VASL names it, such as `Cliff`. */
  readonly terrain: string;
  /** With the board's id, such as `2K5`. */
  readonly hexes: readonly string[];
  /** What it is played as. `open` means that it has no effect, though the hex keeps its level and other terrain. */
  readonly readAs: Terrain | Hexside | 'road';
}

/** Less of a hex than this is the overhang of its neighbour's terrain. */
const LEAST_SHARE = 0.02;

const EDGE_WALL = unknownKind('Wall or Hedge on the Board Edge');

const playedAs = (feature: Feature): Unmodelled['readAs'] =>
  feature === 'bridge' || feature === 'rowhouse' ? 'road' : feature;

/** A kind that is nowhere more than a speck is reported where there is most of it. */
function drawnOn(plots: readonly Plot[], kind: Kind): Note[] {
  const share = ({ shares }: Plot): number => shares.get(kind) ?? 0;
  const least = Math.min(LEAST_SHARE, Math.max(...plots.map(share)));
  return plots.filter((plot) => least > 0 && share(plot) >= least).map(({ name }) => ({ hex: name, kind }));
}

/** A `Board` names a hexside by its two hexes, so it has none on its very edge. */
const edgeWalls = (survey: Survey, plots: readonly Plot[]): Note[] =>
  plots.flatMap((plot) =>
    ([0, 3] as const)
      .filter((direction) => plot.half === (direction === 0 ? 1 : 2 * survey.rows - 1))
      .flatMap((direction) => (['wall', 'hedge'] as const).filter((each) => runsAlong(survey, plot, direction, each)))
      .map(() => ({ hex: plot.name, kind: EDGE_WALL })),
  );

export function unmodelledOn(
  file: string,
  survey: Survey,
  plots: readonly Plot[],
  notes: readonly Note[],
  id: string,
): Unmodelled[] {
  const drawn = KINDS.flatMap((kind) => (kind.isModelled ? [] : drawnOn(plots, kind)));
  const all = [...drawn, ...notes.filter(({ kind }) => !kind.isModelled), ...edgeWalls(survey, plots)];
  return [...groupBy(all, ({ kind }) => kind.name)].map(([terrain, found]) => ({
    file,
    terrain,
    hexes: unique(found.map(({ hex }) => id + hex)),
    readAs: playedAs(found[0]?.kind.feature ?? 'open'),
  }));
}

/** On one line, for a warning. */
export function describeUnmodelled(unmodelled: Unmodelled): string {
  insistOn('describeUnmodelled', checkFields('unmodelled', { terrain: text, hexes: AList, readAs: text }, unmodelled));
  const { terrain, hexes, readAs } = unmodelled;
  return `${terrain} is not modelled, and ${readAs === 'open' ? 'has no effect' : `is read as ${readAs}`}: ${hexes.join(' ')}`;
}
