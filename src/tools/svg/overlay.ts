// Shaded hexes and lines, laid between the map and the counters.
import { groupBy, unique } from '../../core/lists.js';
import type { Overlay } from '../../core/display/picture.js';
import type { Pixels } from '../../hex/pixels.js';
import { PICKED } from './counter.js';
import { disc, hexagon, loopsRound, polygon, polyline } from './lines.js';
import { fitted, halo, path, ROUND, stroked, tag } from './markup.js';
import type { Sheet } from './terrain.js';

/** Each hex once, by its own label. */
const onMap = (pixels: Pixels, hexes: readonly string[]): string[] =>
  unique(
    hexes.flatMap((hex) => {
      const at = pixels.centre(hex);
      return (at && pixels.hexAt(at)) ?? [];
    }),
  );

/** Zones are edged with dashes, so that they can be told from another overlay of the same tone. */
export const shading = (d: string, colour: string, type: Overlay['type']): string =>
  path(d, {
    fill: colour,
    'fill-opacity': 0.27,
    ...stroked(colour, 3),
    'stroke-linejoin': 'round',
    'stroke-dasharray': type === 'zoc' && '9 5',
  });

export function drawOverlay({ pixels, looks }: Sheet, { type, hexes, lines }: Overlay): string {
  const areas = [...groupBy(hexes, ({ tone }) => tone)].map(([tone, same]) => {
    const loops = loopsRound(
      pixels,
      onMap(
        pixels,
        same.map(({ hex }) => hex),
      ),
    );
    return tag('g', { 'data-tone': tone }, shading(loops.map(polygon).join(''), looks.tone(tone), type));
  });
  const traces = [...groupBy(lines, ({ tone }) => tone)].map(([tone, same]) => {
    const runs = same.map((line) => line.hexes.flatMap((hex) => pixels.centre(hex) ?? []));
    const d = runs.map(polyline).join('');
    const ends = runs.flatMap((run) => run.slice(-1)).map((end) => disc(end, 6));
    return tag(
      'g',
      { 'data-tone': tone, fill: 'none', ...ROUND },
      path(d, stroked(looks.paper, 7)),
      path(d, stroked(looks.tone(tone), 4)),
      path(ends.join(''), { fill: looks.tone(tone), ...stroked(looks.paper, 1.5) }),
    );
  });
  // Where several storeys of a hex have words, those of the first are shown.
  const worded = groupBy(
    hexes.filter(({ text }) => text),
    ({ hex }) => pixels.centre(hex),
  );
  // Supply is told of units, so its words go above their counters.
  const [size, drop] = type === 'supply' ? [14, -32] : [22, 8];
  const words = [...worded].map(([at, [first]]) =>
    at ? fitted(first?.text ?? '', size, 70, { x: at.x, y: at.y + drop }) : '',
  );
  return [
    ...areas,
    ...traces,
    tag('g', { 'font-weight': 'bold', fill: looks.ink, ...halo(looks.paper, 4) }, words),
  ].join('');
}

export function drawHighlight({ pixels, looks }: Sheet, hexes: readonly string[]): string {
  const d = onMap(pixels, hexes)
    .map((hex) => hexagon(pixels, hex, 0.94))
    .join('');
  return (
    path(d, { fill: PICKED, 'fill-opacity': 0.22, ...stroked(looks.ink, 6), ...ROUND }) +
    path(d, { fill: 'none', ...stroked(PICKED, 4), ...ROUND })
  );
}
