// What a layer or an object stands for, by its name or its properties.
import { quote } from '../../core/codec.js';
import { nearest } from '../../core/nearest.js';
import { type Fields, folded, type Properties } from './document.js';

const FEATURES = ['hexside', 'route', 'region'] as const;
export type Feature = (typeof FEATURES)[number];

export interface Role {
  readonly kind: Feature | 'place';
  /** Without one, the layers or objects inside give their own names. */
  readonly name?: string;
  /** It comes from an everyday name, which a layer of terrain might have too. */
  readonly isCasual?: true;
}

const KINDS = new Map<string, Role['kind']>([
  ...FEATURES.map((kind) => [kind, kind] as const),
  ['place', 'place'],
  ['name', 'place'],
]);

const EVERYDAY = new Map<string, Role>([
  ['river', { kind: 'hexside', name: 'river', isCasual: true }],
  ['road', { kind: 'route', name: 'road', isCasual: true }],
  ...['rail', 'railway', 'railroad'].map((word) => [word, { kind: 'route', name: 'railway', isCasual: true }] as const),
]);

const singular = (word: string): string => folded(word).replace(/s$/, '');

export function roleInProperties(owner: Fields, properties: Properties): Role | undefined {
  const [kind, other] = FEATURES.filter((each) => properties.has(each));
  if (other) owner.fault('ambiguous', `it has both the properties ${quote(kind)} and ${quote(other)}; keep one`);
  return kind && { kind, name: properties.get(kind) };
}

/** `route: railway` says all. So does `railway` in a group called `Routes`. */
export function roleInName(title: string, outer: Role | undefined): Role | undefined {
  const colon = title.search(/[:：]/);
  const kind = KINDS.get(singular(colon < 0 ? title : title.slice(0, colon)));
  if (kind) return { kind, name: (colon >= 0 && kind !== 'place' && title.slice(colon + 1).trim()) || undefined };
  if (!outer) return EVERYDAY.get(singular(title));
  if (outer.name !== undefined || outer.kind === 'place') return outer;
  return { kind: outer.kind, name: title || undefined };
}

/** The word that a layer's name was probably meant to start with. */
export function misspeltRole(title: string): string | undefined {
  const words = [...KINDS.keys(), ...EVERYDAY.keys()].flatMap((word) => [word, `${word}s`]);
  return nearest(title.split(/[:：]/)[0] ?? '', words);
}
