// A Tiled map as Tiled sees it: cells, tiles and shapes, with its groups flattened.
import { quote } from '../../core/codec.js';
import { LIMITS } from '../limits.js';
import { type Chunk, readChunks } from './cells.js';
import { Fields, isTrue, type Properties, readDocument } from './document.js';
import type { Faults } from './faults.js';
import type { Measures } from './lattice.js';
import { type Role, roleInName, roleInProperties } from './roles.js';
import { type Point, readShape, type Shape } from './shapes.js';
import { type Finder, readTilesets, type Tileset } from './tilesets.js';

export interface Layer {
  readonly name: string;
  readonly path: string;
  readonly role: Role | undefined;
  readonly properties: Properties;
  /** How far it is drawn from its place. Shapes have it added already. */
  readonly offset: Point;
  readonly chunks: readonly Chunk[];
  readonly shapes: readonly Shape[];
}

export interface TiledMap {
  readonly measures: Measures;
  /** An infinite map has none. */
  readonly size: { readonly width: number; readonly height: number } | undefined;
  readonly properties: Properties;
  readonly tilesets: readonly Tileset[];
  /** From the bottom up. */
  readonly layers: readonly Layer[];
}

const SETTINGS = 'in Tiled, set Map > Map Properties >';

function readMeasures(map: Fields): Measures | undefined {
  const orientation = map.text('orientation');
  if (orientation !== 'hexagonal') {
    const cure = `${SETTINGS} Orientation to Hexagonal (Staggered)`;
    return map.fault('not-hexagonal', `the map's orientation is ${quote(orientation)}, not hexagonal; ${cure}`);
  }
  const setting = <A extends string>(key: string, title: string, usual: A, other: A): A | undefined => {
    const given = map.text(key) || usual;
    const cure = `${SETTINGS} ${title} to ${usual} or ${other}`;
    return (
      [usual, other].find((each) => each === given) ?? map.fault('malformed', `${key} is ${quote(given)}; ${cure}`)
    );
  };
  const axis = setting('staggeraxis', 'Stagger Axis', 'y', 'x');
  const index = setting('staggerindex', 'Stagger Index', 'odd', 'even');
  const [width, height, side] = [
    map.whole('tilewidth', 2),
    map.whole('tileheight', 2),
    map.whole('hexsidelength', 0, 0),
  ];
  return axis && index && width && height && side !== undefined ? { axis, index, width, height, side } : undefined;
}

export function insistOnSize(faults: Faults, width: number, height: number): void {
  if (Math.max(width, height) <= LIMITS.side && width * height <= LIMITS.hexes) return;
  const limit = `${LIMITS.side} along a side and ${LIMITS.hexes} in all`;
  faults.halt('too-large', '', `the map is ${width} by ${height} hexes, and the limit is ${limit}`);
}

interface Group extends Pick<Layer, 'role' | 'offset'> {
  readonly names: readonly string[];
}

function readLayers(parent: Fields, group: Group, map: Pick<TiledMap, 'size' | 'tilesets'>): Layer[] {
  if (group.names.length > LIMITS.nesting) {
    parent.faults.halt('too-deep', '', `its groups are nested more than ${LIMITS.nesting} deep`);
  }
  return parent.list('layers').flatMap((entry): Layer[] => {
    const name = parent.part(entry).text('name');
    const names = [...group.names, quote(name)];
    const layer = parent.part(entry, `layer ${names.join(' > ')}`);
    const type = layer.text('type');
    const properties = layer.properties();
    if (type === 'imagelayer' || isTrue(properties.get('ignore'))) return [];
    const role = roleInProperties(layer, properties) ?? roleInName(name, group.role);
    const offset = { x: group.offset.x + layer.measure('offsetx'), y: group.offset.y + layer.measure('offsety') };
    if (type === 'group') return readLayers(layer, { names, role, offset }, map);
    const empty = { name, path: layer.path, role, properties, offset, chunks: [], shapes: [] };
    if (type === 'tilelayer') return [{ ...empty, chunks: readChunks(layer, map.size) }];
    if (type !== 'objectgroup') return layer.fault('malformed', `there is no type of layer ${quote(type)}`) ?? [];
    return [
      { ...empty, shapes: layer.list('objects').flatMap((each) => readShape(layer, each, offset, map.tilesets)) },
    ];
  });
}

export function readMap(find: Finder, faults: Faults): TiledMap | undefined {
  const contents = find(faults.file);
  if (contents === undefined) return faults.add('no-such-file', '', 'there is no such file');
  const entry = readDocument(faults.file, contents, 'map', faults);
  if (!entry) return undefined;
  const map = new Fields(entry, '', faults);
  const measures = readMeasures(map);
  const size = isTrue(entry.infinite)
    ? undefined
    : { width: map.whole('width', 1) ?? 1, height: map.whole('height', 1) ?? 1 };
  if (size) insistOnSize(faults, size.width, size.height);
  const tilesets = readTilesets(map, find);
  const layers = readLayers(map, { names: [], role: undefined, offset: { x: 0, y: 0 } }, { size, tilesets });
  return measures && { measures, size, properties: map.properties(), tilesets, layers };
}
