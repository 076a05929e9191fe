// What is printed above and below the map: the title, the tracks, the legend and the trays.
import { spaced } from '../../core/display/display.js';
import { capitalised } from '../../core/lists.js';
import type { Overlay, Scene, Tone } from '../../core/display/picture.js';
import { RADIUS, UNIT_CORNERS } from '../../hex/pixels.js';
import { drawLine, kindsIn } from './board.js';
import { drawCounter } from './counter.js';
import { polygon } from './lines.js';
import { cut, fitted, moved, path, stroked, tag, text, widthOf } from './markup.js';
import { MOTIFS } from './motifs.js';
import { shading } from './overlay.js';
import { HEXSIDES, ROUTES } from './palette.js';
import { asShape, levelsIn, shapedIn, type Sheet, terrainsIn } from './terrain.js';
import type { Looks } from './theme.js';

/** Something as wide as the page, drawn down from 0. */
export interface Band {
  readonly height: number;
  readonly markup: string;
}

interface Item extends Band {
  readonly width: number;
}

/** Items in as many lines as they need. */
function flowed(items: readonly Item[], width: number): Band {
  let [x, y, height] = [0, 0, 0];
  const placed = items.map((item) => {
    if (x > 0 && x + item.width > width) [x, y] = [0, height];
    const transform = moved({ x, y });
    [x, height] = [x + item.width, Math.max(height, y + item.height)];
    return tag('g', { transform }, item.markup);
  });
  return { height, markup: placed.join('') };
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
    height: 48,
    markup: caption(name, width, 12) + fitted(value, 18, width, { y: 33, 'font-weight': 'bold' }),
  }));
  return stacked([{ height: 46, markup: heading }, flowed(items, width)]);
}

const TONES: readonly Tone[] = ['good', 'warning', 'bad'];

/** Tones with the same words share one entry of the legend. */
const MEANINGS: Readonly<Record<Overlay['type'], Readonly<Record<Tone, string>>>> = {
  reach: { good: 'in reach', warning: 'in reach, with a catch', bad: 'barred' },
  zoc: { good: 'zone of control', warning: 'zone of control', bad: 'zone of control' },
  supply: { good: 'in supply', warning: 'supply hampered', bad: 'out of supply' },
  sight: { good: 'in sight', warning: 'sight hindered', bad: 'sight blocked' },
};

export function drawLegend({ atlas, looks }: Sheet, overlays: readonly Overlay[], width: number): Band {
  const hex = polygon(UNIT_CORNERS[atlas.layout.hexes].map(({ x, y }) => ({ x: x * RADIUS, y: y * RADIUS })));
  const swatch = (fill: string): string => path(hex, { fill, ...stroked(looks.ink, 1.5) });
  const entry = (name: string, drawing: string, scale = 0.42): Item => {
    const words = cut(capitalised(spaced(name)), 14, 240);
    return {
      width: (words ? 68 : 46) + widthOf(words, 14),
      height: 50,
      markup:
        tag('g', { transform: `translate(22 22) scale(${scale})` }, drawing) +
        text(words, { x: 50, y: 27, 'font-size': 14 }),
    };
  };
  const [shaped, routes] = [shapedIn(atlas), kindsIn(ROUTES, atlas.routes)];
  const entries = [
    ...terrainsIn(atlas)
      .filter((name) => !routes.includes(name))
      .map((name) => {
        const { fill, ink, motif } = shaped.has(name) ? asShape(looks.terrain(name)) : looks.terrain(name);
        return entry(
          name,
          swatch(fill === 'none' ? looks.terrain('clear').fill : fill) +
            (motif === 'tiles' ? '' : MOTIFS[motif](ink, name)),
        );
      }),
    ...levelsIn(atlas).map((level) => entry(`level ${String(level).replace('-', '−')}`, swatch(looks.height(level)))),
    ...kindsIn(HEXSIDES, atlas.hexsides).map((kind) =>
      entry(`${kind} hexside`, drawLine(['M-24 8l14-16h20l14 16'], looks.hexside(kind)), 0.8),
    ),
    ...routes.map((kind) => entry(kind, drawLine(['M-25 0h50'], looks.route(kind)), 0.8)),
    ...overlays.flatMap(({ type, hexes, lines }) =>
      TONES.filter((tone) => [...hexes, ...lines].some((each) => each.tone === tone)).map((tone, i, shown) => {
        const [words, next] = [MEANINGS[type][tone], shown[i + 1]];
        return entry(next && MEANINGS[type][next] === words ? '' : words, shading(hex, looks.tone(tone), type));
      }),
    ),
  ];
  return flowed(entries, width);
}

const SLOT = 50;

export function drawTrays(looks: Looks, trays: Scene['trays'], width: number): Band {
  const place = { transform: 'translate(22 22) scale(0.72)', 'text-anchor': 'middle' };
  const items = trays
    .filter(({ counters }) => counters.length > 0)
    .map(({ name, counters }) => {
      const slots = counters.map((face) => ({ width: SLOT, height: SLOT, markup: drawCounter(face, looks, place) }));
      return {
        width: Math.max(widthOf(name, 13), SLOT * counters.length) + 20,
        ...stacked([{ height: 27, markup: caption(name, width, 20) }, flowed(slots, width)]),
      };
    });
  return flowed(items, width);
}
