import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { matching } from '../../core/codec.js';
import { type Checked, faultsIn, problemsOf, under } from '../../core/problem.js';
import { type Board, type BoardData, parseBoard } from '../../hex/board.js';
import type { Hex } from '../../hex/grid.js';
import { type Direction, DIRECTIONS } from '../../hex/layout.js';
import type { Files } from '../files.js';
import { cornersBetween, Lattice, type Measures, type Spot } from './lattice.js';
import { byColumns, Links, regionLines } from './notation.js';
import { colourOf, drawTiles, TILES_IN_ROW } from './picture.js';
import { recount, Sheet } from './sheet.js';
import { baseName } from './tilesets.js';

/** Nearly regular, with every corner on a whole pixel. */
const HEX = { long: 64, short: 56, side: 32 };
/** Past this many, the labels of the hexes would make Tiled slow. */
const MOST_LABELS = 5000;
const LABEL = { width: 48, height: 12, above: 26 };

/** Something must be left after the folders and before the ending. */
const MapName = matching('a name for the map, such as "front"', /(^|[/\\])(?!\.tmx$)[^/\\]+$/i, 'front');

type Attributes = Readonly<Record<string, string | number | undefined>>;

const escaped = (text: string): string => text.replace(/[&<>"\n\r\t]/g, (each) => `&#${each.charCodeAt(0)};`);

/** An element, as lines. Text inside it is not indented. */
function element(name: string, attributes: Attributes, inside: readonly string[] | string = []): string[] {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const start = `<${name}${given.map(([key, value]) => ` ${key}="${escaped(String(value))}"`).join('')}`;
  if (inside.length === 0) return [`${start}/>`];
  if (typeof inside === 'string') return [`${start}>${inside}</${name}>`];
  return [`${start}>`, ...inside.map((line) => ` ${line}`), `</${name}>`];
}

function properties(values: Readonly<Record<string, string | number | true | undefined>>): string[] {
  const lines = Object.entries(values).flatMap(([name, value]) => {
    const type = typeof value === 'string' ? undefined : value === true ? 'bool' : 'int';
    return value === undefined ? [] : element('property', { name, type, value: String(value) });
  });
  return lines.length > 0 ? element('properties', {}, lines) : [];
}

const htmlColour = (name: string): string => `#${colourOf(name).toString(16).padStart(6, '0')}`;

function measuresOf({ hexes, shifted, firstColumn = 1, firstRow = 1 }: BoardData['layout']): Measures {
  const { long, short, side } = HEX;
  return hexes === 'flat'
    ? { axis: 'x', index: recount(shifted, firstColumn), width: long, height: short, side }
    : { axis: 'y', index: recount(shifted, firstRow), width: short, height: long, side };
}

class Writer {
  private readonly ids = { layer: 1, object: 1 };
  private readonly sheet: Sheet;
  readonly measures: Measures;

  constructor(
    private readonly data: BoardData,
    private readonly board: Board,
  ) {
    this.measures = measuresOf(data.layout);
    this.sheet = new Sheet(board, new Lattice(this.measures), { x: 0, y: 0 });
  }

  private layer(type: string, attributes: Attributes, inside: readonly string[]): string[] {
    return element(type, { id: this.ids.layer++, ...attributes }, inside);
  }

  private object(attributes: Attributes, spot: Spot, inside: readonly string[], shift = { x: 0, y: 0 }): string[] {
    const { x, y } = this.sheet.lattice.pixel(spot);
    return element('object', { id: this.ids.object++, x: x + shift.x, y: y + shift.y, ...attributes }, inside);
  }

  private tiles(attributes: Attributes, gidAt: (hex: Hex) => number, order?: string): string[] {
    const { columns: width, rows: height } = this.board;
    const row = (y: number): string => Array.from({ length: width }, (_, x) => gidAt((y * width + x) as Hex)).join(',');
    const csv = `\n${Array.from({ length: height }, (_, y) => row(y)).join(',\n')}\n`;
    const data = element('data', { encoding: 'csv' }, csv);
    return this.layer('layer', { ...attributes, width, height }, [...properties({ order }), ...data]);
  }

  private terrain(): string[] {
    const gids = new Map(Object.keys(this.data.legend).map((mark, i) => [mark, i + 1]));
    const marks = this.data.rows.flatMap((row) => [...row.replace(/\s/g, '')]);
    return this.tiles({ name: 'Terrain' }, (hex) => gids.get(marks[hex] ?? '') ?? 0);
  }

  /** Hidden at first, since they overlap. A region keeps its order, which is the order of the choices that it gives. */
  private region(name: string, region: ReadonlySet<Hex>): string[] {
    const hexes = [...region];
    const isUsual = byColumns(this.board, hexes).every((hex, i) => hex === hexes[i]);
    const marker = Object.keys(this.data.legend).length + 1;
    return this.tiles(
      { name: `region: ${name}`, visible: 0, opacity: 0.6, tintcolor: htmlColour(name) },
      (hex) => (region.has(hex) ? marker : 0),
      isUsual ? undefined : regionLines(this.board, hexes).join(' '),
    );
  }

  private lines(kind: 'hexside' | 'route', name: string): string[] {
    const { board, sheet } = this;
    const has = (hex: Hex, way: Direction): boolean =>
      kind === 'hexside' ? board.hasHexside(name, hex, way) : board.hasRoute(name, hex, way);
    const spots: Spot[] = [];
    const numbers = new Map<string, number>();
    const numbered = (spot: Spot): number => {
      const number = numbers.get(spot.join()) ?? spots.push(spot) - 1;
      numbers.set(spot.join(), number);
      return number;
    };
    const links = new Links<number>();
    for (const hex of board.hexes) {
      for (const way of DIRECTIONS.filter((each) => has(hex, each))) {
        const centres = [sheet.centre(hex), sheet.centre(board.neighbour(hex, way))] as const;
        const [from = 0, to = 0] = (kind === 'hexside' ? cornersBetween(...centres) : centres).map(numbered);
        links.add(from, to);
      }
    }
    const objects = links.runs().flatMap((run) => {
      const [start = [0, 0], ...rest] = run.flatMap((number) => spots.slice(number, number + 1));
      const zero = sheet.lattice.pixel(start);
      const points = [start, ...rest]
        .map((spot) => sheet.lattice.pixel(spot))
        .map(({ x, y }) => `${x - zero.x},${y - zero.y}`);
      return this.object({}, start, element('polyline', { points: points.join(' ') }));
    });
    return this.layer('objectgroup', { name: `${kind}: ${name}`, color: htmlColour(name) }, objects);
  }

  private places(): string[] {
    const points = [...this.board.places].flatMap(([name, hex]) =>
      this.object({ name }, this.sheet.centre(hex), element('point', {})),
    );
    return this.layer('objectgroup', { name: 'Places', color: '#7a1f8a' }, points);
  }

  /** Tiled counts cells from 0, so the printed labels are shown for the owner to find hexes by. */
  private labels(): string[] {
    const { width, height, above } = LABEL;
    const { hexes, label } = this.board;
    const texts = (hexes.length > MOST_LABELS ? [] : hexes).flatMap((hex) => {
      const text = element('text', { pixelsize: 9, halign: 'center' }, escaped(label(hex)));
      return this.object({ width, height }, this.sheet.centre(hex), text, { x: -width / 2, y: -above });
    });
    const attributes = { name: 'Hex labels', locked: 1, opacity: 0.6 };
    return this.layer('objectgroup', attributes, [...properties({ ignore: true }), ...texts]);
  }

  private tileset(image: string): string[] {
    const { width: tilewidth, height: tileheight } = this.measures;
    const terrains = Object.entries(this.data.legend);
    const rows = Math.ceil((terrains.length + 1) / TILES_IN_ROW);
    const attributes = { tilewidth, tileheight, tilecount: rows * TILES_IN_ROW, columns: TILES_IN_ROW };
    return element('tileset', { firstgid: 1, name: 'terrain', ...attributes }, [
      ...element('image', { source: image, width: TILES_IN_ROW * tilewidth, height: rows * tileheight }),
      ...terrains.flatMap(([mark, terrain], id) => element('tile', { id }, properties({ mark, terrain }))),
    ]);
  }

  map(image: string): string {
    const { data, board, measures } = this;
    const layers = [
      this.terrain(),
      this.layer(
        'group',
        { name: 'Regions' },
        [...board.regions].flatMap(([name, hexes]) => this.region(name, hexes)),
      ),
      this.labels(),
      ...Object.keys(data.hexsides ?? {}).map((name) => this.lines('hexside', name)),
      ...Object.keys(data.routes ?? {}).map((name) => this.lines('route', name)),
      this.places(),
    ];
    const attributes = {
      version: '1.8',
      orientation: 'hexagonal',
      renderorder: 'right-down',
      width: board.columns,
      height: board.rows,
      tilewidth: measures.width,
      tileheight: measures.height,
      infinite: 0,
      hexsidelength: measures.side,
      staggeraxis: measures.axis,
      staggerindex: measures.index,
      nextlayerid: this.ids.layer,
      nextobjectid: this.ids.object,
    };
    const { labels, prefix, firstColumn = 1, firstRow = 1 } = data.layout;
    const settings = properties({ firstColumn, firstRow, labels, origin: data.origin, prefix, strict: true });
    const map = element('map', attributes, [settings, this.tileset(image), ...layers].flat());
    return ['<?xml version="1.0" encoding="UTF-8"?>', ...map, ''].join('\n');
  }
}

/**
 * A board as a map to edit in Tiled: `NAME.tmx`, and the image of its tiles, `NAME.png`. `readTiled` gives back a board
 * that compiles to the same. Or else every problem, at a path under `board` or at `name`.
 */
export function writeTiled(board: BoardData, name: string): Checked<Files> {
  const compiled = parseBoard(board);
  const problems = [...under('board', problemsOf(compiled)), ...under('name', faultsIn(MapName, name))];
  if (isLeft(compiled) || problems.length > 0) return left(problems);
  const stem = name.replace(/\.tmx$/i, '');
  const writer = new Writer(board, compiled.right);
  return right({
    [`${stem}.tmx`]: writer.map(`${baseName(stem)}.png`),
    [`${stem}.png`]: drawTiles(Object.values(board.legend), writer.measures),
  });
}
