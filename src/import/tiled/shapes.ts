// The objects of an object layer, as points on the map.
import { isRecord, quote } from '../../core/codec.js';
import { sum } from '../../core/lists.js';
import { tileIn } from './cells.js';
import { type Entry, type Fields, isTrue, numberOf, textOf } from './document.js';
import { COST } from './faults.js';
import { type Role, roleInProperties } from './roles.js';
import { findTile, type Tileset } from './tilesets.js';

/** In pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Shape {
  readonly path: string;
  readonly name: string;
  readonly role: Role | undefined;
  /** An area's outline ends where it began. */
  readonly form: 'point' | 'line' | 'area';
  readonly points: readonly Point[];
  readonly middle: Point;
}

const ELLIPSE_POINTS = 96;

function outline(object: Fields, tilesets: readonly Tileset[]): Pick<Shape, 'form' | 'points'> {
  const { polygon, polyline, gid, ellipse } = object.entry;
  if (polygon !== undefined || polyline !== undefined) {
    const points = object
      .list(polygon === undefined ? 'polyline' : 'polygon')
      .map((entry) => ({ x: object.part(entry).measure('x'), y: object.part(entry).measure('y') }));
    return { form: polygon === undefined ? 'line' : 'area', points };
  }
  const [width, height] = [object.measure('width'), object.measure('height')];
  const at = (across: number, down: number): Point => ({ x: across * width, y: down * height });
  if (gid !== undefined) {
    const given = findTile(tilesets, tileIn(numberOf(gid)))?.tileset.alignment ?? '';
    const anchor = given === '' || given === 'unspecified' ? 'bottomleft' : given;
    const toMiddle = (start: string, end: string): number =>
      (Number(anchor.includes(start)) - Number(anchor.includes(end))) / 2;
    return { form: 'point', points: [at(toMiddle('left', 'right'), toMiddle('top', 'bottom'))] };
  }
  if (width === 0 && height === 0) return { form: 'point', points: [at(0, 0)] };
  if (!isTrue(ellipse)) return { form: 'area', points: [at(0, 0), at(1, 0), at(1, 1), at(0, 1)] };
  const angles = Array.from({ length: ELLIPSE_POINTS }, (_, i) => (2 * Math.PI * i) / ELLIPSE_POINTS);
  return { form: 'area', points: angles.map((angle) => at((1 + Math.cos(angle)) / 2, (1 + Math.sin(angle)) / 2)) };
}

export function readShape(layer: Fields, entry: Entry, offset: Point, tilesets: readonly Tileset[]): Shape[] {
  const name = textOf(entry.name) || textOf(isRecord(entry.text) ? entry.text.text : '').replace(/\s+/g, ' ');
  const object = layer.part(entry, `${layer.path}, object ${textOf(entry.id)}${name && ` ${quote(name)}`}`);
  const properties = object.properties();
  if (isTrue(properties.get('ignore'))) return [];
  if (entry.template !== undefined) {
    const cure = 'in Tiled, right-click the object and choose Detach';
    return object.fault('unsupported', `it comes from a template, which cannot be read; ${cure}`) ?? [];
  }
  const { form, points: drawn } = outline(object, tilesets);
  layer.faults.spend(object.path, drawn.length * COST.point);
  const [left, top] = [offset.x + object.measure('x'), offset.y + object.measure('y')];
  const angle = (object.measure('rotation') * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const points = drawn.map(({ x, y }) => ({ x: left + x * cos - y * sin, y: top + x * sin + y * cos }));
  if (points.length === 0) return object.fault('malformed', 'it has no points') ?? [];
  const mean = (axis: keyof Point): number => sum(points.map((point) => point[axis])) / points.length;
  return [
    {
      path: object.path,
      name,
      role: roleInProperties(object, properties),
      form,
      points: form === 'area' ? [...points, ...points.slice(0, 1)] : points,
      middle: { x: mean('x'), y: mean('y') },
    },
  ];
}
