// All markup is made here, so that no name or value reaches a picture unescaped.
import type { Point } from '../../core/display/picture.js';

export type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** What XML has no way to write: most control characters, half a surrogate pair, and two non-characters. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const escaped = (words: string): string =>
  words.replace(FORBIDDEN, '\ufffd').replace(/[&<>"'\t\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A length, to a tenth. */
export const tenth = (value: number): number => Math.round(value * 10) / 10;
export const xy = ({ x, y }: Point): string => `${tenth(x)} ${tenth(y)}`;
export const moved = (to: Point): string => `translate(${xy(to)})`;

/** An element. Its children are markup already. */
export function tag(
  name: string,
  attributes: Attributes,
  ...children: readonly (string | readonly string[])[]
): string {
  let open = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === 'number') open += ` ${key}="${Math.round(value * 100) / 100}"`;
    else if (typeof value === 'string') open += ` ${key}="${escaped(value)}"`;
  }
  const inside = children.flat().join('');
  return inside === '' ? `${open}/>` : `${open}>${inside}</${name}>`;
}

export const path = (d: string, attributes: Attributes = {}): string => d && tag('path', { d, ...attributes });
export const title = (words: string): string => tag('title', {}, escaped(words));
export const text = (words: string, attributes: Attributes): string => words && tag('text', attributes, escaped(words));

export const stroked = (colour: string, width: number): Attributes => ({ stroke: colour, 'stroke-width': width });
export const ROUND: Attributes = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
export const halo = (colour: string, width: number): Attributes => ({
  ...stroked(colour, width),
  'stroke-linejoin': 'round',
  'paint-order': 'stroke',
});

/** A rectangle about a point. */
export const box = ({ x, y }: Point, width: number, height: number, attributes: Attributes): string =>
  tag('rect', { x: x - width / 2, y: y - height / 2, width, height, ...attributes });

export const ORIGIN: Point = { x: 0, y: 0 };

function emsOf(letter: string): number {
  if (/[ .,:;'|!()/Iijlt-]/.test(letter)) return 0.33;
  return /[MWm\u2e80-\u{10ffff}]/u.test(letter) ? 0.97 : /[A-Z]/.test(letter) ? 0.72 : 0.58;
}

/** About how wide some bold words are. Nothing can be measured without a browser. */
export const widthOf = (words: string, size: number): number =>
  [...words].reduce((ems, letter) => ems + emsOf(letter), 0) * size;

/** Words cut to a width. */
export function cut(words: string, size: number, width: number): string {
  if (widthOf(words, size) <= width + 0.01) return words;
  let [kept, room] = ['', width - size];
  for (const letter of words) {
    if ((room -= emsOf(letter) * size) < 0) break;
    kept += letter;
  }
  return `${kept}…`;
}

/** Words in smaller type if they need it, and then cut short, to fit a width. */
export function fitted(words: string, size: number, width: number, attributes: Attributes): string {
  const fitting = Math.max(size * 0.55, Math.min(size, width / widthOf(words, 1)));
  return text(cut(words, fitting, width), { 'font-size': fitting, ...attributes });
}

/** The same number for the same words, on any machine (FNV-1a, stirred). */
export function hashOf(words: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < words.length; i++) hash = Math.imul(hash ^ words.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return (hash ^ (hash >>> 13)) >>> 0;
}

/** A steady number from -1 to 1, to make a drawing look less ruled. */
export const wobble = (seed: string): number => hashOf(seed) / 2 ** 31 - 1;
