// Terrain: for each kind, one outline filled with its colour, and again with a pattern that lies on the hex lattice.
import { groupBy, unique } from '../../core/lists.js';
import type { Atlas, AtlasHex, Point } from '../../core/display/picture.js';
import { type Pixels, RADIUS } from '../../hex/pixels.js';
import { keyOf, loopsRound, polygon, rounded } from './lines.js';
import { hashOf, moved, ORIGIN, path, ROUND, stroked, tag } from './markup.js';
import { MOTIFS } from './motifs.js';
import { TERRAIN, type TerrainLook } from './palette.js';
import { drawBridges } from './roads.js';
import type { Looks } from './theme.js';

/** A map laid out at the radius that all the art is drawn for. */
export interface Sheet {
  readonly atlas: Atlas;
  readonly pixels: Pixels;
  readonly looks: Looks;
}

const STRAY = 5;
const SHORE = '#7da6ba';
const CONTOUR = '#7d5d30';
const EAVES = '#3a332a';
/** A pattern repeats after so many lines of hexes, and so many hexes in a line. */
const [LINES, ALONG] = [4, 2];

/** Names in the order of a palette, and then those that it lacks. */
export function inOrderOf(palette: object, names: readonly string[]): string[] {
  const present = new Set(names);
  return unique([...Object.keys(palette).filter((name) => present.has(name)), ...present]);
}

export const terrainsIn = ({ hexes }: Atlas): string[] =>
  inOrderOf(
    TERRAIN,
    hexes.flatMap(({ terrain, shapes = [] }) => [...terrain, ...shapes.map((shape) => shape.terrain)]),
  );

export const levelsIn = ({ hexes }: Atlas): number[] =>
  unique(hexes.flatMap((hex) => [hex, ...(hex.shapes ?? [])]).map(({ level = 0 }) => level))
    .filter((level) => level !== 0)
    .sort((a, b) => Math.abs(a) - Math.abs(b));

/** A pattern's id comes from what it draws: it holds no user's text, and pictures on one page cannot clash. */
function patternOf({ atlas, pixels }: Sheet, { motif, ink }: TerrainLook): { id: string; markup: string } {
  const turned = (across: number, along: number): Point => {
    const [x, y] = [across * 1.5 * RADIUS, along * Math.sqrt(3) * RADIUS];
    return atlas.layout.hexes === 'flat' ? { x, y } : { x: y, y: x };
  };
  const drawings: string[] = [];
  for (let line = 0; line <= LINES; line++) {
    for (let i = 0; i <= ALONG - (line % 2); i++) {
      const drawing = MOTIFS[motif](ink, `${motif} ${line % LINES} ${i % ALONG}`);
      drawings.push(tag('g', { transform: moved(turned(line, i + (line % 2) / 2)) }, drawing));
    }
  }
  const { x: width, y: height } = turned(LINES, ALONG);
  const tile = { ...(pixels.centre(atlas.hexes[0]?.hex ?? '') ?? ORIGIN), width, height };
  const id = `hexcounter-${motif}-${hashOf(JSON.stringify([tile, ink])).toString(36)}`;
  return { id, markup: tag('pattern', { id, patternUnits: 'userSpaceOnUse', ...tile }, drawings) };
}

/** The outline of a building is one roof, and not a plot with houses on it. */
export const asShape = (look: TerrainLook): TerrainLook =>
  look.layer === 'built' ? { ...look, fill: look.ink, motif: 'tiles' } : look;

export const shapedIn = ({ hexes }: Atlas): Set<string> =>
  new Set(hexes.flatMap(({ shapes = [] }) => shapes.map(({ terrain }) => terrain)));

export function patternsOf(sheet: Sheet): string[] {
  const { atlas, looks } = sheet;
  const used = [...terrainsIn(atlas).map(looks.terrain), ...[...shapedIn(atlas)].map(looks.terrain).map(asShape)];
  return unique(used.filter(({ motif }) => motif !== 'none').map((look) => patternOf(sheet, look).markup));
}

const patterned = (sheet: Sheet, d: string, look: TerrainLook): string =>
  d && look.motif !== 'none' ? path(d, { fill: `url(#${patternOf(sheet, look).id})` }) : '';

/** Outlines all run the same way round, or one would cut a hole in another that it overlaps. */
function clockwise(outline: readonly Point[]): readonly Point[] {
  const area = outline.reduce((sum, to, i) => {
    const from = outline.at(i - 1) ?? to;
    return sum + from.x * to.y - to.x * from.y;
  }, 0);
  return area < 0 ? outline.toReversed() : outline;
}

interface Shape {
  readonly terrain: string;
  readonly level: number | undefined;
  readonly d: string;
}

const shapesIn = ({ atlas, pixels }: Sheet): Shape[] =>
  atlas.hexes.flatMap(({ hex, shapes = [] }) => {
    const at = pixels.centre(hex) ?? ORIGIN;
    return shapes.map(({ terrain, level, outline }) => ({
      terrain,
      level,
      d: polygon(clockwise(outline).map(({ x, y }) => ({ x: at.x + x * RADIUS, y: at.y + y * RADIUS }))),
    }));
  });

const joined = (shapes: readonly Shape[]): string => shapes.map(({ d }) => d).join('');

/** The edge goes under the fill, so that shapes which meet at a hexside read as one. */
function drawShapes(sheet: Sheet, d: string, look: TerrainLook): string[] {
  const { fill, ink, layer } = look;
  const isBuilt = layer === 'built';
  return [
    isBuilt ? path(d, { fill: EAVES, opacity: 0.35, transform: 'translate(3.5 3.5)' }) : '',
    fill === 'none' ? '' : path(d, { fill: 'none', ...stroked(isBuilt ? EAVES : ink, 2.6), ...ROUND }),
    path(d, { fill, ...stroked(fill, 0.4) }),
    patterned(sheet, d, look),
  ];
}

/** What lies under the roads, and what stands over them. */
export function drawTerrain(sheet: Sheet): { readonly below: string; readonly above: string } {
  const { atlas, pixels, looks } = sheet;
  const loopsOf = (hexes: readonly AtlasHex[]): Point[][] =>
    loopsRound(
      pixels,
      hexes.map(({ hex }) => hex),
    );
  const edge = loopsOf(atlas.hexes);
  const pinned = new Set(edge.flat().map(keyOf));
  const region = (hexes: readonly AtlasHex[]): string =>
    loopsOf(hexes)
      .map((loop) => rounded(loop, STRAY, (corner) => pinned.has(keyOf(corner))))
      .join('');

  const shapes = shapesIn(sheet);
  const whole = groupBy(
    atlas.hexes.flatMap((hex) =>
      unique(hex.terrain)
        .filter((name) => !hex.shapes?.some(({ terrain }) => terrain === name))
        .map((name) => ({ name, hex })),
    ),
    ({ name }) => name,
  );
  const kinds = terrainsIn(atlas).map((name) => {
    const look = looks.terrain(name);
    const outlines = look.layer === 'ground' ? '' : joined(shapes.filter(({ terrain }) => terrain === name));
    return { name, look, outlines, d: region((whole.get(name) ?? []).map(({ hex }) => hex)) };
  });
  type Kind = (typeof kinds)[number];
  const each = (layer: TerrainLook['layer'], draw: (kind: Kind) => string): string =>
    kinds
      .filter(({ look }) => look.layer === layer)
      .map(draw)
      .join('');
  const fill = ({ name, d, look }: Kind): string =>
    path(d, {
      'data-terrain': name,
      fill: look.fill,
      // Heights and hills show through what grows on them.
      ...(look.layer === 'cover' && { 'fill-opacity': 0.68 }),
      ...(look.layer === 'water' && stroked(SHORE, 1.8)),
    });
  const art = ({ name, d, look, outlines }: Kind): string =>
    (name === 'bridge' ? drawBridges(sheet) : patterned(sheet, d, look)) +
    (outlines && tag('g', { 'data-terrain': name }, drawShapes(sheet, outlines, asShape(look))));

  const heights = levelsIn(atlas).map((step) => ({
    step,
    d: region(atlas.hexes.filter(({ level = 0 }) => level / step >= 1)),
  }));
  const base = kinds.find(({ look }) => look.layer === 'ground')?.look ?? looks.terrain('clear');
  const slopes = [...groupBy(shapes, ({ level }) => level)].map(([level, same]) =>
    level === undefined ? '' : path(joined(same), { fill: level === 0 ? base.fill : looks.height(level) }),
  );
  const below = [
    path(edge.map(polygon).join(''), { fill: base.fill }),
    each('ground', (kind) => fill(kind) + art(kind)),
    ...heights.map(({ step, d }) => path(d, { 'data-level': step, fill: looks.height(step) })),
    ...slopes,
    each('cover', fill),
    each('cover', art),
    path(heights.map(({ d }) => d).join(''), { fill: 'none', ...stroked(CONTOUR, 1.6) }),
    each('water', (kind) => fill(kind) + art(kind)),
    each('built', fill),
  ];
  return { below: below.join(''), above: each('built', art) };
}
