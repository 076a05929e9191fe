// The terrain of each hex, from the tiles painted on it.
import { quote } from '../../core/codec.js';
import { BLANK, type BoardData } from '../../hex/board.js';
import { eachCell, tileIn } from './cells.js';
import type { Faults } from './faults.js';
import type { Cell } from './lattice.js';
import { insistOnSize, type Layer, type TiledMap } from './map.js';
import { baseName, findTile, type Tile } from './tilesets.js';

/** The tiles of a map. Each that cannot be used is reported once, where it is first met. */
export class Palette {
  private readonly reported = new Set<unknown>();
  private readonly legend: ReadonlyMap<string, string>;
  /** Nothing says what any tile is, so each is named by its number. */
  readonly isBare: boolean;

  constructor(
    private readonly map: TiledMap,
    legend: Readonly<Record<string, string>> | undefined,
    private readonly faults: Faults,
  ) {
    this.legend = new Map(Object.entries(legend ?? {}).map(([key, name]) => [key.trim(), name.trim()]));
    const all = [...new Set(map.tilesets.map(({ tiles }) => tiles))];
    this.isBare = !legend && all.every((tiles) => [...tiles.values()].every((tile) => !tile.has('terrain')));
  }

  complain(about: unknown, code: string, place: () => string, message: string): undefined {
    if (!this.reported.has(about)) this.faults.add(code, place(), message);
    this.reported.add(about);
    return undefined;
  }

  tile(gid: number, place: () => string): Tile | undefined {
    const tile = findTile(this.map.tilesets, tileIn(gid));
    if (!tile)
      return this.complain(tileIn(gid), 'no-such-tile', place, `no tileset has a tile numbered ${tileIn(gid)}`);
    if (!tile.tileset.isMissing) return tile;
    const cure = 'put it beside the map, or choose Embed Tileset in Tiled';
    const file = JSON.stringify(baseName(tile.tileset.name));
    return this.complain(tile.tileset, 'no-such-file', place, `the tileset ${file} was not found; ${cure}`);
  }

  terrain({ tileset, id, properties }: Tile): string | undefined {
    return (
      properties.get('terrain') ?? this.legend.get(`${tileset.name}:${id}`) ?? this.legend.get(`${tileset.first + id}`)
    );
  }
}

export const nameTile = ({ tileset, id }: Tile): string => `tile ${id} of ${quote(tileset.name)}`;

export interface Ground extends Pick<BoardData, 'legend' | 'rows'> {
  /** The cell of the top left hex. */
  readonly corner: Cell;
  /** The lowest layer of terrain. */
  readonly base: Layer;
}

interface Paint {
  readonly terrain: string;
  readonly mark: string | undefined;
}

const SPARE_MARKS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const FIRST_IDEOGRAPH = 0x4e00;
const MOST_TERRAINS = 2000;

/** Tiles keep the `mark` that they ask for. The other terrains take a letter of their name, in alphabetical order. */
function makeLegend(map: TiledMap, used: readonly Paint[], faults: Faults): Map<string, string> {
  const legend = new Map<string, string>();
  for (const tiles of new Set(map.tilesets.map((tileset) => tileset.tiles))) {
    for (const tile of tiles.values()) {
      const [terrain, mark = BLANK] = [tile.get('terrain'), tile.get('mark')];
      if (terrain && mark !== BLANK && /^\S$/u.test(mark) && !legend.has(mark)) legend.set(mark, terrain);
    }
  }
  const marked = new Set(legend.values());
  const names = [...new Set(used.map(({ terrain }) => terrain))].filter((name) => !marked.has(name)).sort();
  if (names.length + legend.size > MOST_TERRAINS) {
    faults.halt('too-large', '', `the map has more than the limit of ${MOST_TERRAINS} terrains`);
  }
  let spare = FIRST_IDEOGRAPH;
  for (const name of names) {
    const letters = name.replace(/[^a-z]/gi, '');
    let mark = [...`${letters.charAt(0)}${letters.charAt(0).toUpperCase()}${letters}${SPARE_MARKS}`].find(
      (each) => !legend.has(each),
    );
    while (mark === undefined || legend.has(mark)) mark = String.fromCharCode(spare++);
    legend.set(mark, name);
  }
  return legend;
}

/** Visits each cell that has terrain, from the bottom layer up. */
function painter(
  map: TiledMap,
  palette: Palette,
): (visit: (x: number, y: number, paint: Paint, layer: Layer) => void) => void {
  const known = new Map<number, Paint | undefined>();
  const paintOf = (gid: number, layer: Layer, x: number, y: number): Paint | undefined => {
    const place = (): string => `${layer.path}, cell ${x}, ${y}`;
    const tile = palette.tile(gid, place);
    if (!tile) return undefined;
    const terrain = palette.terrain(tile) ?? (palette.isBare && !layer.role ? `tile-${tileIn(gid)}` : undefined);
    if (terrain) return { terrain, mark: tile.properties.get('mark') };
    if (layer.role) return undefined;
    const cure = `give it a "terrain" property, put "${tile.tileset.name}:${tile.id}" in the legend, or give the layer an "ignore" property`;
    return palette.complain(tileIn(gid), 'no-terrain', place, `${nameTile(tile)} has no terrain; ${cure}`);
  };
  return (visit) => {
    for (const layer of map.layers.filter(({ role }) => !role || role.isCasual)) {
      eachCell(layer.chunks, (x, y, gid) => {
        const key = layer.role ? -tileIn(gid) : tileIn(gid);
        if (!known.has(key)) known.set(key, paintOf(gid, layer, x, y));
        const paint = known.get(key);
        if (paint) visit(x, y, paint, layer);
      });
    }
  };
}

export function readGround(map: TiledMap, palette: Palette, faults: Faults): Ground | undefined {
  const eachPaint = painter(map, palette);
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  const include = (x: number, y: number): void => {
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  };
  const layers = new Set<Layer>();
  eachPaint((x, y, _, layer) => {
    layers.add(layer);
    include(x, y);
  });
  const [base] = layers;
  if (!base) return faults.problems.length > 0 ? undefined : faults.add('empty', '', 'no hex of the map has terrain');
  if (map.size) {
    include(0, 0);
    include(map.size.width - 1, map.size.height - 1);
  }
  const [width, height] = [box.right - box.left + 1, box.bottom - box.top + 1];
  insistOnSize(faults, width, height);

  const paints = new Array<Paint | undefined>(width * height).fill(undefined);
  eachPaint((x, y, paint) => (paints[(y - box.top) * width + x - box.left] = paint));
  const legend = makeLegend(
    map,
    [...new Set(paints)].filter((paint) => paint !== undefined),
    faults,
  );
  const marks = new Map([...legend].reverse().map(([mark, name]) => [name, mark]));
  const markOf = (paint: Paint | undefined): string | undefined =>
    paint ? (legend.get(paint.mark ?? '') === paint.terrain ? paint.mark : marks.get(paint.terrain)) : BLANK;
  const rows = Array.from({ length: height }, (_, y) =>
    paints
      .slice(y * width, (y + 1) * width)
      .map(markOf)
      .join(''),
  );
  return { legend: Object.fromEntries(legend), rows, corner: { x: box.left, y: box.top }, base };
}
