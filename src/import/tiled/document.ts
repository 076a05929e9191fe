// Tiled's two formats hold the same things. XML is put in the shape of JSON, so that all else is written once.
import { isLeft } from 'fp-ts/lib/Either.js';
import { isRecord, quote } from '../../core/codec.js';
import { parseJson } from '../../core/problem.js';
import type { Contents } from '../files.js';
import { LIMITS } from '../limits.js';
import { readText } from '../text.js';
import { childNamed, childrenNamed, readXml, startsAsXml, type XmlElement } from '../xml.js';
import { COST, type Faults } from './faults.js';

/** A map, a tileset or any part of one, not yet checked. */
export type Entry = Readonly<Record<string, unknown>>;

/** Custom properties, by their `folded` names. */
export type Properties = ReadonlyMap<string, string>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

const common = (element: XmlElement): Entry => ({
  ...element.attributes,
  properties: childrenNamed(childNamed(element, 'properties'), 'property').map(({ attributes, text }) => ({
    name: attributes.name,
    value: attributes.value ?? text,
  })),
});

const pointsOf = (element: XmlElement | undefined): Entry[] | undefined =>
  element &&
  (element.attributes.points ?? '')
    .trim()
    .split(/\s+/, LIMITS.cells / COST.point + 1)
    .map((pair) => pair.split(','))
    .map(([x = '', ...y]) => ({ x, y: y.join(',') }));

const objectOf = (element: XmlElement): Entry => ({
  ...common(element),
  ellipse: childNamed(element, 'ellipse') !== undefined,
  polygon: pointsOf(childNamed(element, 'polygon')),
  polyline: pointsOf(childNamed(element, 'polyline')),
  text: { text: childNamed(element, 'text')?.text },
});

function cellsOf(data: XmlElement): Entry {
  const { encoding, compression } = data.attributes;
  const read = (holder: XmlElement): unknown => {
    if (encoding === undefined) return childrenNamed(holder, 'tile').map(({ attributes }) => attributes.gid ?? 0);
    const text = holder.text.trim();
    if (encoding !== 'csv') return text;
    return text === '' ? [] : text.replace(/,$/, '').split(',', LIMITS.cells + 1);
  };
  const chunks = childrenNamed(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: read(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: read(data) }) };
}

const layersOf = (parent: XmlElement): Entry[] =>
  parent.children
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map((layer) => {
      const data = childNamed(layer, 'data');
      return {
        ...common(layer),
        ...(data && cellsOf(data)),
        type: LAYER_TYPES.get(layer.name),
        objects: childrenNamed(layer, 'object').map(objectOf),
        layers: layersOf(layer),
      };
    });

const tilesetOf = (element: XmlElement): Entry => ({
  ...common(element),
  tiles: childrenNamed(element, 'tile').map(common),
});

const fromXml = (root: XmlElement): Entry => ({
  ...tilesetOf(root),
  type: root.name,
  tilesets: childrenNamed(root, 'tileset').map(tilesetOf),
  layers: layersOf(root),
});

function parse(file: string, contents: Contents, faults: Faults): unknown {
  if (startsAsXml(contents)) {
    const root = faults.take(readXml(file, contents));
    return root && fromXml(root);
  }
  const text = faults.take(readText(file, contents));
  if (text === undefined) return undefined;
  if (text.trim() === '') return faults.add('not-tiled', '', 'the file is empty', file);
  if (!text.trimStart().startsWith('{')) return null;
  const json = parseJson(text, { size: LIMITS.fileSize, values: LIMITS.cells });
  if (!isLeft(json)) return json.right;
  for (const { code, path, message } of json.left) faults.add(code, path, message, file);
  return undefined;
}

/** Reads a file in either format. Its contents say which, and its name does not matter. */
export function readDocument(
  file: string,
  contents: Contents,
  type: 'map' | 'tileset',
  faults: Faults,
): Entry | undefined {
  const found = parse(file, contents, faults);
  if (found === undefined) return undefined;
  // Files from before Tiled 1.0 do not say what they are.
  const isUntyped = isRecord(found) && found.type === undefined && found.tilewidth !== undefined;
  if (isRecord(found) && (found.type === type || isUntyped)) return found;
  const endings = type === 'map' ? '.tmx or .tmj' : '.tsx or .tsj';
  return faults.add('not-tiled', '', `this is not a Tiled ${type}, as a ${endings} file holds`, file);
}

export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value).trim() : '';

/** A word as it is compared: "First Column" and "firstColumn" are the same. */
export const folded = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

export const isTrue = (value: unknown): boolean => ['true', '1', 'yes'].includes(folded(textOf(value)));

/** `NaN` for anything but a number or the text of one. */
export function numberOf(value: unknown): number {
  if (typeof value === 'number') return value;
  const text = typeof value === 'string' ? value.normalize('NFKC').trim() : '';
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

const FURTHEST = 2 ** 31;

/** Reads the fields of one entry, and reports each that is not what it should be. */
export class Fields {
  constructor(
    readonly entry: Entry,
    readonly path: string,
    readonly faults: Faults,
    private readonly file = faults.file,
  ) {}

  fault(code: string, message: string): undefined {
    return this.faults.add(code, this.path, message, this.file);
  }

  private unexpected(key: string, expected: string): undefined {
    return this.fault('malformed', `${key} should be ${expected}, and is ${quote(this.entry[key])}`);
  }

  /** A part of this entry, in the same file. */
  part(entry: Entry, path = this.path): Fields {
    return new Fields(entry, path, this.faults, this.file);
  }

  text(key: string): string {
    return textOf(this.entry[key]);
  }

  /** A distance or an angle, which is 0 unless given. */
  measure(key: string): number {
    const value = numberOf(this.entry[key] ?? 0);
    return Math.abs(value) < FURTHEST ? value : (this.unexpected(key, 'a number') ?? 0);
  }

  whole(key: string, least = -FURTHEST, otherwise?: number): number | undefined {
    const value = numberOf(this.entry[key] ?? otherwise);
    if (Number.isInteger(value) && value >= least && value < 2 * FURTHEST) return value;
    return this.unexpected(key, least > -FURTHEST ? `a whole number of ${least} or more` : 'a whole number');
  }

  list(key: string): Entry[] {
    const value = this.entry[key] ?? [];
    return Array.isArray(value) && value.every(isRecord) ? value : (this.unexpected(key, 'a list of objects') ?? []);
  }

  properties(): Properties {
    const { properties } = this.entry;
    // Before Tiled 1.2, JSON had them as one object.
    const pairs = isRecord(properties)
      ? Object.entries(properties)
      : this.list('properties').map(({ name, value }) => [textOf(name), value] as const);
    const found = new Map<string, string>();
    for (const [name, given] of pairs) {
      const value = textOf(given);
      if (value === '') continue;
      if ((found.get(folded(name)) ?? value) === value) found.set(folded(name), value);
      else this.fault('repeated-id', `the property ${quote(name)} is given twice, with different values`);
    }
    return found;
  }
}
