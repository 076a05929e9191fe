// A map's layers, each as markup of its own.
import { type Codec, oneOf, shape } from '../../core/codec.js';
import { AtlasShape, FaceShape, Labels as Ids, OverlayShape, SceneShape } from '../../core/display/codecs.js';
import type { Atlas, Face, Overlay, Scene } from '../../core/display/picture.js';
import { describeProblem, faultsIn, type Problem, under } from '../../core/problem.js';
import { layOut, NO_ATLAS, type Pixels, RADIUS, Radius } from '../../hex/pixels.js';
import { drawBoard, type Labels } from './board.js';
import { COUNTER_ROOM, drawCounter } from './counter.js';
import { type Attributes, tag } from './markup.js';
import { drawHighlight, drawOverlay } from './overlay.js';
import { withRoads } from './roads.js';
import { drawScene, type Emphasis } from './scene.js';
import { patternsOf, type Sheet } from './terrain.js';
import { looksOf, type Theme, ThemeShape } from './theme.js';

/** How a map is drawn. */
export interface PainterOptions {
  /** From a hex's centre to its corners, in pixels; 50 by default. Everything else is drawn to scale. */
  readonly radius?: number;
  readonly theme?: Theme;
  /** `all` by default. */
  readonly labels?: Labels;
}

/**
 * The layers of a live picture, to put in one `svg` element in this order: `defs`, board, overlays, highlight, scene.
 * A layer whose argument is malformed is empty, and says why in its `data-problem`.
 */
export interface Painter {
  readonly pixels: Pixels;
  /** What was wrong with the arguments. Bad options give way to the defaults, and a bad atlas has no hexes. */
  readonly problems: readonly Problem[];
  /** A whole `defs` element, with the patterns that the board uses. */
  readonly defs: string;
  /** The map, which does not change during play, so draw it once. */
  readonly board: () => string;
  /** The counters and markers. Each counter is a group with `data-unit` and a `title`. */
  readonly scene: (scene: Scene, emphasis?: Emphasis) => string;
  /** The shaded hexes and lines of one of the game's overlays. */
  readonly overlay: (overlay: Overlay) => string;
  /** A bright frame in each of these hexes. */
  readonly highlight: (hexes: readonly string[]) => string;
  /** One counter as an `svg` element of its own, for a tray or a tooltip. */
  readonly face: (face: Face) => string;
}

export const SVG = 'http://www.w3.org/2000/svg';
export const PAINTER_OPTIONS = { radius: Radius, theme: ThemeShape, labels: oneOf(['all', 'places', 'hexes', 'none']) };
const Options = shape({}, PAINTER_OPTIONS);
const EmphasisShape = shape({}, { picked: Ids, concerned: Ids });
const UNTOUCHABLE = { 'pointer-events': 'none' };

const faults = <A>(place: string, codec: Codec<A>, value: unknown): Problem[] => under(place, faultsIn(codec, value));

export function sheetOf(atlas: Atlas, theme?: Theme): Sheet {
  const pixels = layOut(atlas);
  return { atlas: withRoads(atlas, pixels), pixels, looks: looksOf(theme) };
}

/** As `painter`, for arguments that have been checked. */
export function paint(sheet: Sheet, { radius = RADIUS, labels = 'all' }: PainterOptions): Painter {
  const { atlas, looks } = sheet;
  const scale = radius / RADIUS;
  const type = { 'font-family': looks.font, 'text-anchor': 'middle' };
  const unlessFaulty = (name: string, more: Attributes, [fault]: readonly Problem[], draw: () => string): string =>
    tag(name, { ...more, ...type, 'data-problem': fault && describeProblem(fault) }, fault ? '' : draw());
  const layer = (name: string, found: readonly Problem[], draw: () => string, more: Attributes = {}): string =>
    unlessFaulty('g', { 'data-layer': name, transform: scale !== 1 && `scale(${scale})`, ...more }, found, draw);

  return {
    pixels: scale === 1 ? sheet.pixels : layOut(atlas, { radius }),
    problems: [],
    defs: tag('defs', {}, patternsOf(sheet)),
    board: () => layer('board', [], () => drawBoard(sheet, labels), UNTOUCHABLE),
    scene: (scene, emphasis = {}) =>
      layer('scene', [...faults('scene', SceneShape, scene), ...faults('emphasis', EmphasisShape, emphasis)], () =>
        drawScene(sheet, scene, emphasis),
      ),
    overlay: (overlay) =>
      layer('overlay', faults('overlay', OverlayShape, overlay), () => drawOverlay(sheet, overlay), UNTOUCHABLE),
    highlight: (hexes) =>
      layer('highlight', faults('hexes', Ids, hexes), () => drawHighlight(sheet, hexes), UNTOUCHABLE),
    face(face) {
      const [size, viewBox] = [COUNTER_ROOM * scale, [-0.5, -0.5, 1, 1].map((share) => share * COUNTER_ROOM).join(' ')];
      const frame = { xmlns: SVG, width: size, height: size, viewBox };
      return unlessFaulty('svg', frame, faults('face', FaceShape, face), () => drawCounter(face, looks));
    },
  };
}

/** Draws a map in layers, so that a live UI draws the board once and only the rest again. */
export function painter(atlas: Atlas, options: PainterOptions = {}): Painter {
  const [ofAtlas, ofOptions] = [faults('atlas', AtlasShape, atlas), faults('options', Options, options)];
  const chosen = ofOptions.length > 0 ? {} : options;
  const sheet = sheetOf(ofAtlas.length > 0 ? NO_ATLAS : atlas, chosen.theme);
  return { ...paint(sheet, chosen), problems: [...ofAtlas, ...ofOptions] };
}
