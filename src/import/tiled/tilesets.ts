import { quote } from '../../core/codec.js';
import type { Contents } from '../files.js';
import { Fields, type Properties, readDocument } from './document.js';

/** The file at a path, if there is one. */
export type Finder = (path: string) => Contents | undefined;

export interface Tileset {
  readonly name: string;
  /** The number, in the map, of its tile 0. */
  readonly first: number;
  readonly count: number;
  readonly tiles: ReadonlyMap<number, Properties>;
  /** The point of a tile object that its position gives, such as `bottomleft`. */
  readonly alignment: string;
  /** Its file was not found, which matters only if the map uses it. Then `name` is the path. */
  readonly isMissing: boolean;
}

export interface Tile {
  readonly tileset: Tileset;
  readonly id: number;
  readonly properties: Properties;
}

export const baseName = (path: string): string => path.split(/[\\/]/).at(-1) ?? '';

/** Where a path in a map leads from the map's folder. */
function besides(map: string, source: string): string {
  if (/^([\\/]|[a-z]:)/i.test(source)) return source;
  const steps: string[] = [];
  for (const step of [...map.split(/[\\/]/).slice(0, -1), ...source.split(/[\\/]/)]) {
    if (step === '..' && !['..', '', undefined].includes(steps.at(-1))) steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

type Contained = Omit<Tileset, 'first'>;

function readTiles(tileset: Fields): Contained {
  const tiles = tileset.list('tiles').map((entry) => {
    const id = tileset.part(entry).whole('id', 0) ?? -1;
    return [id, tileset.part(entry, `${tileset.path}, tile ${id}`).properties()] as const;
  });
  return {
    name: tileset.text('name'),
    count: tileset.entry.tilecount === undefined ? Infinity : (tileset.whole('tilecount', 0) ?? Infinity),
    tiles: new Map(tiles),
    alignment: tileset.text('objectalignment'),
    isMissing: false,
  };
}

const pathOf = (tileset: Fields): string => `tileset ${quote(tileset.text('name') || tileset.text('source'))}`;

/** The tilesets of a map, in the order of their numbers. */
export function readTilesets(map: Fields, find: Finder): Tileset[] {
  const { faults } = map;
  const outer = new Map<string, Contained | undefined>();
  const open = (file: string): Contained | undefined => {
    const contents = outer.has(file) ? undefined : find(file);
    if (contents !== undefined) {
      const entry = readDocument(file, contents, 'tileset', faults) ?? {};
      outer.set(file, readTiles(new Fields(entry, pathOf(map.part(entry)), faults, file)));
    }
    return outer.get(file);
  };
  // A map that has been moved or sent is usually put in one folder with its tilesets.
  const follow = (source: string): Contained =>
    open(besides(faults.file, source)) ??
    open(besides(faults.file, baseName(source))) ?? { ...readTiles(map.part({ name: source })), isMissing: true };

  return map
    .list('tilesets')
    .map((entry) => {
      const tileset = map.part(entry, pathOf(map.part(entry)));
      const source = tileset.text('source');
      return { first: tileset.whole('firstgid', 1) ?? 1, ...(source ? follow(source) : readTiles(tileset)) };
    })
    .sort((one, other) => one.first - other.first);
}

/** The tile that has this number in the map. */
export function findTile(tilesets: readonly Tileset[], number: number): Tile | undefined {
  let [low, high] = [0, tilesets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tilesets[middle]?.first ?? 0) <= number) low = middle + 1;
    else high = middle;
  }
  const tileset = tilesets[low - 1];
  if (!tileset) return undefined;
  const id = number - tileset.first;
  // A collection of images keeps its ids when some are removed, so they may run past its count.
  const properties = tileset.tiles.get(id) ?? (id < tileset.count ? new Map<string, string>() : undefined);
  return properties && { tileset, id, properties };
}
