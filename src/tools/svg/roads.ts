// Some maps give roads and bridges as a hex's terrain. They are drawn as the lines that a player expects.
import type { Atlas, AtlasLink, Point } from '../../core/display/picture.js';
import type { Pixels } from '../../hex/pixels.js';
import { between, sidesOf } from './lines.js';
import { path, stroked, tag, xy } from './markup.js';
import type { Sheet } from './terrain.js';

const isPaved = (terrain: readonly string[]): boolean => terrain.includes('road') || terrain.includes('bridge');

const neighboursOf = (pixels: Pixels, hex: string, centre: Point): string[] =>
  sidesOf(pixels, hex).flatMap(([from, to]) => pixels.hexAt(between(centre, between(from, to), 2)) ?? []);

/** The atlas with a road between each two paved neighbours, and the river under each bridge. */
export function withRoads(atlas: Atlas, pixels: Pixels): Atlas {
  const paved = new Set(atlas.hexes.filter(({ terrain }) => isPaved(terrain)).map(({ hex }) => hex));
  if (paved.size === 0 || atlas.routes.length > 0) return atlas;
  const routes = [...paved].flatMap((from): AtlasLink[] => {
    const centre = pixels.centre(from);
    const onward = centre ? neighboursOf(pixels, from, centre).filter((to) => paved.has(to) && to > from) : [];
    return onward.map((to) => ({ kind: 'road', from, to }));
  });
  const hexes = atlas.hexes.map((each) =>
    each.terrain.includes('bridge') ? { ...each, terrain: ['river', ...each.terrain] } : each,
  );
  return { ...atlas, hexes, routes };
}

/** Each bridge follows the road that crosses its hex, or else lies from left to right. */
export function drawBridges({ atlas, pixels, looks }: Sheet): string {
  const spans = atlas.hexes.flatMap(({ hex, terrain }) => {
    const at = pixels.centre(hex);
    if (!at || !terrain.includes('bridge')) return [];
    const banks = atlas.routes
      .filter(({ from, to }) => from === hex || to === hex)
      .flatMap(({ from, to }) => pixels.centre(from === hex ? to : from) ?? [])
      .map((next) => between(at, next));
    const [one = { x: at.x - 43, y: at.y }, other = between(one, at, 2)] = banks;
    return `M${xy(one)}Q${xy(at)} ${xy(other)}`;
  });
  const d = spans.join('');
  const { ink } = looks.terrain('bridge');
  return d && tag('g', { fill: 'none' }, path(d, stroked(ink, 20)), path(d, stroked(looks.route('road').colour, 14)));
}
