// What is printed above and below the map: the title, the tracks, the legend and the trays.
import { spaced } from '../../core/display.js';
import { capitalised, unique } from '../../core/lists.js';
import type { Overlay, Scene, Tone } from '../../core/picture.js';
import { RADIUS, UNIT_CORNERS } from '../../hex/pixels.js';
import { drawLine, kindsIn } from './board.js';
import { drawCounter } from './counter.js';
import { polygon } from './lines.js';
import { cut, fitted, moved, path, stroked, tag, text, widthOf } from './markup.js';
import { MOTIFS } from './motifs.js';
import { shading } from './overlay.js';
import { HEXSIDES, ROUTES } from './palette.js';
import { levelsIn, type Sheet, terrainsIn } from './terrain.js';
import type { Looks } from './theme.js';

/** Something drawn from (0, 0) rightward and down. */
interface Item {
  readonly width: number;
  readonly markup: string;
}

/** Something as wide as the page. */
export interface Band {
  readonly height: number;
  readonly markup: string;
}

/** Items in as many lines as they need. */
function flowed(items: readonly Item[], width: number, line: number): Band {
  let [x, y] = [0, 0];
  const placed = items.map((item) => {
    if (x > 0 && x + item.width > width) [x, y] = [0, y + line];
    const transform = moved({ x, y });
    x += item.width;
    return tag('g', { transform }, item.markup);
  });
  return { height: items.length > 0 ? y + line : 0, markup: placed.join('') };
}

export function stacked(bands: readonly Band[]): Band {
  let height = 0;
  const placed = bands.map((band) => {
    const transform = moved({ x: 0, y: height });
    height += band.height;
    return band.markup && tag('g', { transform }, band.markup);
  });
  return { height, markup: placed.join('') };
}

const caption = (words: string, width: number, y: number): string =>
  text(cut(words, 13, width), { y, 'font-size': 13, 'fill-opacity': 0.7 });

export function drawHead(looks: Looks, title: string, tracks: Scene['tracks'], width: number): Band {
  const heading = fitted(title, 32, width, { y: 28, 'font-family': looks.serif, 'font-weight': 'bold' });
  const items = tracks.map(({ name, value }) => ({
    width: Math.max(widthOf(name, 13), widthOf(value, 18)) + 30,
    markup: caption(name, width, 12) + fitted(value, 18, width, { y: 33, 'font-weight': 'bold' }),
  }));
  return stacked([{ height: 46, markup: heading }, flowed(items, width, 48)]);
}

const MEANINGS: Readonly<Record<Overlay['type'], Readonly<Record<Tone, string>>>> = {
  reach: { good: 'in reach', warning: 'in reach, with a catch', bad: 'barred' },
  zoc: { good: 'friendly zone of control', warning: 'zone of control', bad: 'zone of control' },
  supply: { good: 'in supply', warning: 'supply hampered', bad: 'out of supply' },
  sight: { good: 'in sight', warning: 'sight hindered', bad: 'sight blocked' },
};

export function drawLegend({ atlas, looks }: Sheet, overlays: readonly Overlay[], width: number): Band {
  const hex = polygon(UNIT_CORNERS[atlas.layout.hexes].map(({ x, y }) => ({ x: x * RADIUS, y: y * RADIUS })));
  const swatch = (fill: string): string => path(hex, { fill, ...stroked(looks.ink, 1.5) });
  const entry = (name: string, drawing: string, scale = 0.42): Item => {
    const words = cut(capitalised(spaced(name)), 14, 240);
    return {
      width: 68 + widthOf(words, 14),
      markup:
        tag('g', { transform: `translate(22 22) scale(${scale})` }, drawing) +
        text(words, { x: 50, y: 27, 'font-size': 14 }),
    };
  };
  const entries = [
    ...terrainsIn(atlas).map((name) => {
      const { fill, ink, motif } = looks.terrain(name);
      return entry(name, swatch(fill === 'none' ? looks.terrain('clear').fill : fill) + MOTIFS[motif](ink, name));
    }),
    ...levelsIn(atlas).map((level) => entry(`level ${String(level).replace('-', '−')}`, swatch(looks.height(level)))),
    ...kindsIn(HEXSIDES, atlas.hexsides).map((kind) =>
      entry(`${kind} hexside`, drawLine('M-24 8l14-16h20l14 16', looks.hexside(kind)), 0.8),
    ),
    ...kindsIn(ROUTES, atlas.routes).map((kind) => entry(kind, drawLine('M-25 0h50', looks.route(kind)), 0.8)),
    ...overlays.flatMap(({ type, hexes, lines }) =>
      unique([...hexes, ...lines].map(({ tone }) => tone)).map((tone) =>
        entry(MEANINGS[type][tone], shading(hex, looks.tone(tone), type)),
      ),
    ),
  ];
  return flowed(entries, width, 50);
}

export function drawTrays(looks: Looks, trays: Scene['trays'], width: number): Band {
  const bands = trays
    .filter(({ counters }) => counters.length > 0)
    .flatMap(({ name, counters }) => {
      const place = { transform: 'translate(25 28) scale(0.8)', 'text-anchor': 'middle' };
      const items = counters.map((face) => ({ width: 58, markup: drawCounter(face, looks, place) }));
      return [{ height: 26, markup: caption(name, width, 20) }, flowed(items, width, 56)];
    });
  return stacked(bands);
}
