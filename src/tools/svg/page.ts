// A whole picture, as a document of its own.
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { flag, isRecord, listOf, shape, text } from '../../core/codec.js';
import type { Game, GameTypes } from '../../core/contract.js';
import { AtlasShape, OverlayShape, SceneShape } from '../../core/display/codecs.js';
import type { Atlas, Overlay, Scene } from '../../core/display/picture.js';
import { type Checked, faultsIn, problem, under } from '../../core/problem.js';
import { RADIUS } from '../../hex/pixels.js';
import { drawHead, drawLegend, drawTrays, stacked } from './margins.js';
import { moved, tag, title } from './markup.js';
import { paint, PAINTER_OPTIONS, type PainterOptions, sheetOf, SVG } from './painter.js';

/** What a picture shows, and how. */
export interface DrawOptions extends PainterOptions {
  /** Answers of the game's `overlay`, the last on top. */
  readonly overlays?: readonly Overlay[];
  /** Hexes to frame, such as the one that sight is traced from. */
  readonly highlight?: readonly string[];
  /** The atlas's own by default. */
  readonly title?: string;
  /** Whether to explain the map below it; `true` by default. */
  readonly legend?: boolean;
  /** Whether to show the counters that are off the map; `true` by default. */
  readonly trays?: boolean;
}

const Options = shape(
  {},
  {
    ...PAINTER_OPTIONS,
    overlays: listOf(OverlayShape),
    highlight: listOf(text),
    title: text,
    legend: flag,
    trays: flag,
  },
);

const MARGIN = 30;
const NARROWEST = 640;
/** The margins of a map wider than this grow with it, so that they can be read when all of it is in sight. */
const WIDEST = 1500;

function drawPage(atlas: Atlas, scene: Scene, options: DrawOptions): string {
  const { overlays = [], legend = true, trays = true, radius = RADIUS, title: heading = atlas.title } = options;
  const sheet = sheetOf(atlas, options.theme);
  const { looks, pixels } = sheet;
  const layers = paint(sheet, { ...options, radius: RADIUS });
  const inner = Math.max(NARROWEST, pixels.width);
  const zoom = Math.max(1, inner / WIDEST);
  const [margin, column] = [MARGIN * zoom, inner / zoom];

  const head = drawHead(looks, heading, scene.tracks, column);
  const foot = stacked([
    ...(legend ? [drawLegend(sheet, overlays, column)] : []),
    ...(trays ? [drawTrays(looks, scene.trays, column)] : []),
  ]);
  const mapTop = margin * 1.3 + head.height * zoom;
  const footTop = mapTop + pixels.height + margin * 0.7;
  const [width, height] = [Math.ceil(inner + 2 * margin), Math.ceil(footTop + foot.height * zoom + margin * 0.7)];
  const printed = (part: string, y: number, markup: string): string =>
    tag(
      'g',
      { 'data-layer': part, transform: `${moved({ x: margin, y })} scale(${zoom.toFixed(4)})`, fill: looks.ink },
      markup,
    );

  const scale = radius / RADIUS;
  return tag(
    'svg',
    {
      xmlns: SVG,
      width: width * scale,
      height: height * scale,
      viewBox: `0 0 ${width} ${height}`,
      'font-family': looks.font,
    },
    title(heading),
    layers.defs,
    tag('rect', { width, height, fill: looks.paper }),
    printed('head', margin, head.markup),
    tag(
      'g',
      { transform: moved({ x: (width - pixels.width) / 2, y: mapTop }) },
      layers.board(),
      overlays.map(layers.overlay),
      options.highlight ? layers.highlight(options.highlight) : '',
      layers.scene(scene),
    ),
    printed('foot', footTop, foot.markup),
  );
}

/** A view as a standalone SVG document: the map, counters and markers, with a title, the tracks and a legend. */
export function drawView<T extends GameTypes>(
  game: Game<T>,
  scenario: T['scenario'],
  view: T['view'],
  options: DrawOptions = {},
): Checked<string> {
  const given: unknown = game;
  if (!isRecord(given) || typeof given.atlas !== 'function' || typeof given.scene !== 'function') {
    return left([problem('malformed', 'game', 'expected a game, such as barbarossa')]);
  }
  const ofOptions = under('options', faultsIn(Options, options));
  if (ofOptions.length > 0) return left(ofOptions);
  const atlas = game.atlas(scenario);
  if (isLeft(atlas)) return atlas;
  const scene = game.scene(scenario, view);
  if (isLeft(scene)) return scene;
  const faults = [
    ...under('atlas', faultsIn(AtlasShape, atlas.right)),
    ...under('scene', faultsIn(SceneShape, scene.right)),
  ];
  return faults.length > 0 ? left(faults) : right(drawPage(scene.right.atlas ?? atlas.right, scene.right, options));
}
