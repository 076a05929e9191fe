// Places in a scenario that has not been checked yet, and so may have any shape.
import { isRecord } from '../../core/codec.js';
import { joinPath } from '../../core/problem.js';

/** A number is a place in a list. */
export type Path = readonly (string | number)[];

export const pathOf = (dotted: string): Path => dotted.split('.');

/** As a problem names it. */
export const pathText = (path: Path): string => path.map(String).reduce(joinPath, '');

const isHolder = (value: unknown): value is object => typeof value === 'object' && value !== null;

const inside = (holder: unknown, key: string | number): unknown =>
  isHolder(holder) && Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined;

export const valueAt = (whole: unknown, path: Path): unknown => path.reduce(inside, whole);

/** The keys of an object, or the places of a list. */
export function keysAt(whole: unknown, path: Path): (string | number)[] {
  const holder = valueAt(whole, path);
  return Array.isArray(holder) ? [...holder.keys()] : Object.keys(isRecord(holder) ? holder : {});
}

/** Every path that a pattern such as `battles.*.board` stands for. */
export const pathsLike = (whole: unknown, pattern: string): Path[] =>
  pathOf(pattern).reduce<Path[]>(
    (paths, step) =>
      paths.flatMap((path) => (step === '*' ? keysAt(whole, path) : [step]).map((key) => [...path, key])),
    [[]],
  );

/** Sets a value, and makes what is missing on the way. Says whether the way was clear. */
export function replaceAt(whole: unknown, [key, ...rest]: Path, value: unknown): boolean {
  if (key === undefined || !isHolder(whole) || Array.isArray(whole) !== (typeof key === 'number')) return false;
  const next = rest.length === 0 ? value : (inside(whole, key) ?? (typeof rest[0] === 'number' ? [] : {}));
  // Assignment would take the key __proto__ for a change of prototype.
  Object.defineProperty(whole, key, { value: next, writable: true, enumerable: true, configurable: true });
  return rest.length === 0 || replaceAt(next, rest, value);
}

/** As `replaceAt`, where there is nothing yet. */
export const putAt = (whole: unknown, path: Path, value: unknown): boolean =>
  valueAt(whole, path) === undefined && replaceAt(whole, path, value);

export const isEmpty = (value: unknown): boolean => isHolder(value) && Object.keys(value).length === 0;

/** Takes a value out, with whatever held nothing else. */
export function removeAt(whole: unknown, path: Path): void {
  const [above, key] = [path.slice(0, -1), path.at(-1)];
  const holder = valueAt(whole, above);
  if (key === undefined || !isHolder(holder)) return;
  Reflect.deleteProperty(holder, key);
  if (isEmpty(holder)) removeAt(whole, above);
}

export const copyOf = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
