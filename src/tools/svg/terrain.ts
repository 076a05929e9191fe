// Terrain: for each kind, one outline filled with its colour, and again with a pattern that lies on the hex lattice.
import { groupBy, unique } from '../../core/lists.js';
import type { Atlas, AtlasHex, Point } from '../../core/picture.js';
import { type Pixels, RADIUS } from '../../hex/pixels.js';
import { keyOf, loopsRound, polygon, rounded } from './lines.js';
import { hashOf, moved, ORIGIN, path, ROUND, stroked, tag } from './markup.js';
import { MOTIFS } from './motifs.js';
import { TERRAIN, type TerrainLook } from './palette.js';
import type { Looks } from './theme.js';

/** A map laid out at the radius that all the art is drawn for. */
export interface Sheet {
  readonly atlas: Atlas;
  readonly pixels: Pixels;
  readonly looks: Looks;
}

const STRAY = 5;
const SHORE = '#7da6ba';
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
export function patternOf({ atlas, pixels }: Sheet, { motif, ink }: TerrainLook): { id: string; markup: string } {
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
const shaped = (d: string, { fill, ink, layer }: TerrainLook, pattern: string): string =>
  layer === 'built'
    ? path(d, { fill: EAVES, opacity: 0.35, transform: 'translate(3 3)' }) +
      path(d, { fill: 'none', ...stroked(EAVES, 2.4), ...ROUND }) +
      path(d, { fill: ink, ...stroked(ink, 0.4) })
    : path(d, { fill: 'none', ...stroked(ink, 2.4), ...ROUND }) +
      path(d, { fill, ...stroked(fill, 0.4) }) +
      path(d, { fill: pattern });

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
    const pattern = look.motif === 'none' ? 'none' : `url(#${patternOf(sheet, look).id})`;
    const outlines = look.layer === 'ground' ? '' : joined(shapes.filter(({ terrain }) => terrain === name));
    return { name, look, pattern, outlines, d: region((whole.get(name) ?? []).map(({ hex }) => hex)) };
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
      ...(look.layer === 'cover' && { 'fill-opacity': 0.8 }),
      ...(look.layer === 'water' && stroked(SHORE, 1.8)),
    });
  const art = ({ name, d, look, pattern, outlines }: Kind): string =>
    (pattern === 'none' ? '' : path(d, { fill: pattern })) +
    (outlines && tag('g', { 'data-terrain': name }, shaped(outlines, look, pattern)));

  const heights = levelsIn(atlas).map((step) =>
    path(region(atlas.hexes.filter(({ level = 0 }) => level / step >= 1)), {
      'data-level': step,
      fill: looks.height(step),
      ...stroked('#8a6c3e', 1.4),
    }),
  );
  const base = kinds.find(({ look }) => look.layer === 'ground')?.look ?? looks.terrain('clear');
  const slopes = [...groupBy(shapes, ({ level }) => level)].map(([level, same]) =>
    level === undefined ? '' : path(joined(same), { fill: level === 0 ? base.fill : looks.height(level) }),
  );
  const below = [
    path(edge.map(polygon).join(''), { fill: base.fill }),
    each('ground', (kind) => fill(kind) + art(kind)),
    ...heights,
    ...slopes,
    each('cover', fill),
    each('cover', art),
    each('water', (kind) => fill(kind) + art(kind)),
    each('built', fill),
  ];
  return { below: below.join(''), above: each('built', art) };
}
