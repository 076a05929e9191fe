import { isRecord } from '../core/codec.js';

/** A value with any of its fields left out, at any depth. Lists keep their length and order. */
export type Pattern<A> = A extends readonly (infer Item)[]
  ? readonly Pattern<Item>[]
  : A extends object
    ? { readonly [K in keyof A]?: Pattern<A[K]> }
    : A;

/** Where a value first departs from a pattern, in words; `undefined` if it fits. */
export function mismatch(pattern: unknown, value: unknown, path: string): string | undefined {
  const differs = (): string => `${path} is ${JSON.stringify(value)}, not ${JSON.stringify(pattern)}`;
  if (Array.isArray(pattern)) {
    if (!Array.isArray(value) || value.length !== pattern.length) return differs();
    return pattern.map((item, i) => mismatch(item, value[i], `${path}[${i}]`)).find(Boolean);
  }
  if (!isRecord(pattern)) return pattern === value ? undefined : differs();
  if (!isRecord(value)) return differs();
  return Object.entries(pattern)
    .map(([key, part]) => mismatch(part, value[key], `${path}.${key}`))
    .find(Boolean);
}
