// The printed map: terrain, the grid, hexsides, routes, numbers and names.
import { groupBy } from '../../core/lists.js';
import type { AtlasLink, Point } from '../../core/display/picture.js';
import { disc, loopsRound, polygon, polyline, runsOf, sideBetween, type Step, winding } from './lines.js';
import { cut, halo, moved, ORIGIN, path, ROUND, stroked, tag, tenth, text } from './markup.js';
import { HEXSIDES, type LineLook, ROUTES } from './palette.js';
import { drawTerrain, inOrderOf, type Sheet } from './terrain.js';

const STRAY = 4;
const CASING = 2;

const PATCH = 700;

/** Lines in one path for each part of the map, since a viewer skips a path only if all of it is out of sight. */
function inPatches(runs: readonly (readonly Point[])[], draw: (run: readonly Point[]) => string): string[] {
  const patches = groupBy(runs, ([{ x, y } = ORIGIN]) => `${Math.floor(x / PATCH)} ${Math.floor(y / PATCH)}`);
  return [...patches.values()].map((patch) => patch.map(draw).join(''));
}

export function drawLine(patches: readonly string[], { colour, width, casing, dash = [] }: LineLook): string {
  const dashes = dash.length > 0 && dash.join(' ');
  const isDotted = dash.includes(0);
  const paths = patches.map((d) => path(d));
  const ends = dashes && !isDotted && 'butt';
  return tag(
    'g',
    { fill: 'none', ...ROUND },
    casing ? tag('g', { ...stroked(casing, width + CASING), 'stroke-dasharray': isDotted && dashes }, paths) : '',
    tag('g', { ...stroked(colour, width), 'stroke-dasharray': dashes, 'stroke-linecap': ends }, paths),
  );
}

export const kindsIn = (palette: object, links: readonly AtlasLink[]): string[] =>
  inOrderOf(
    palette,
    links.map(({ kind }) => kind),
  );

function drawLinks({ atlas, pixels, looks }: Sheet, what: 'hexside' | 'route'): string[] {
  const [palette, links] = what === 'hexside' ? [HEXSIDES, atlas.hexsides] : [ROUTES, atlas.routes];
  const stepsOf = ({ from, to }: AtlasLink): Step[] => {
    if (what === 'hexside') return sideBetween(pixels, from, to);
    const [start, end] = [pixels.centre(from), pixels.centre(to)];
    return start && end && start !== end ? [[start, end]] : [];
  };
  const byKind = groupBy(links, ({ kind }) => kind);
  return kindsIn(palette, links).map((kind) => {
    const look = looks[what](kind);
    const runs = runsOf((byKind.get(kind) ?? []).flatMap(stepsOf));
    const patches = inPatches(runs, (run) => (look.straight ? polyline(run) : winding(run, STRAY)));
    // At this slant a line is moved off each of the six directions.
    const transform = look.aside !== undefined && moved({ x: look.aside, y: look.aside * 1.7 });
    return tag('g', { [`data-${what}`]: kind, transform }, drawLine(patches, look));
  });
}

/** Each hex draws three of its sides, and the edge of the map is drawn apart. */
function drawGrid({ atlas, pixels, looks }: Sheet): string {
  const labels = atlas.hexes.map(({ hex }) => hex);
  const halves = inPatches(
    labels.map((hex) => pixels.corners(hex).slice(0, 4)),
    polyline,
  ).map((d) => path(d));
  return (
    tag('g', { fill: 'none', ...stroked(looks.ink, 0.9), 'stroke-opacity': 0.27 }, halves) +
    path(loopsRound(pixels, labels).map(polygon).join(''), { fill: 'none', ...stroked(looks.ink, 1.8), ...ROUND })
  );
}

/** Where sight depends on outlines, it is traced between these dots. */
function drawCentres({ atlas, pixels, looks }: Sheet): string {
  if (!atlas.hexes.some(({ shapes }) => shapes)) return '';
  const dots = atlas.hexes.map(({ hex }) => disc(pixels.centre(hex) ?? ORIGIN, 2));
  return path(dots.join(''), { fill: looks.paper, ...stroked(looks.ink, 0.6), 'stroke-opacity': 0.6 });
}

function drawNumbers({ atlas, pixels, looks }: Sheet): string {
  const numbers = atlas.hexes.map(({ hex }) => {
    const { x, y } = pixels.centre(hex) ?? ORIGIN;
    return text(cut(hex, 9, 48), { x: tenth(x), y: tenth(y - 33.5) });
  });
  return tag('g', { 'data-labels': 'hexes', 'font-size': 9, fill: looks.ink, 'fill-opacity': 0.62 }, numbers);
}

function drawNames({ atlas, pixels, looks }: Sheet): string {
  const names = atlas.hexes.map(({ hex, name = '', terrain }) => {
    const { x, y } = pixels.centre(hex) ?? ORIGIN;
    const size = terrain.includes('city') ? 18 : 15;
    return text(cut(name, size, 260), { x, y: y + 43, 'font-size': size });
  });
  const type = { 'font-family': looks.serif, 'font-weight': 'bold', fill: looks.ink, ...halo(looks.paper, 3.5) };
  return tag('g', { 'data-labels': 'places', ...type }, names);
}

/** Which words are printed on the map. */
export type Labels = 'all' | 'places' | 'hexes' | 'none';

export function drawBoard(sheet: Sheet, labels: Labels): string {
  const { below, above } = drawTerrain(sheet);
  return [
    below,
    ...drawLinks(sheet, 'hexside'),
    ...drawLinks(sheet, 'route'),
    above,
    drawGrid(sheet),
    drawCentres(sheet),
    labels === 'all' || labels === 'hexes' ? drawNumbers(sheet) : '',
    labels === 'all' || labels === 'places' ? drawNames(sheet) : '',
  ].join('');
}
