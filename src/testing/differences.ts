import { isRecord } from '../core/codec.js';

/** A place where two values differ. A side that lacks the place has `undefined`. */
export interface Difference {
  readonly path: string;
  readonly one: unknown;
  readonly other: unknown;
}

const isNamed = (list: unknown): list is readonly { readonly id: string }[] =>
  Array.isArray(list) && list.every((item) => isRecord(item) && typeof item.id === 'string');

/** Every place where two values differ. Things with ids are paired by id, so one lost unit is one difference. */
export function differences(one: unknown, other: unknown, path = ''): Difference[] {
  if (one === other) return [];
  if (isRecord(one) && isRecord(other)) {
    return Object.keys({ ...one, ...other }).flatMap((key) =>
      differences(one[key], other[key], path ? `${path}.${key}` : key),
    );
  }
  if (isNamed(one) && isNamed(other)) {
    const [ones, others] = [new Map(one.map((item) => [item.id, item])), new Map(other.map((item) => [item.id, item]))];
    return [...new Set([...ones.keys(), ...others.keys()])].flatMap((id) =>
      differences(ones.get(id), others.get(id), `${path}[${id}]`),
    );
  }
  return JSON.stringify(one) === JSON.stringify(other) ? [] : [{ path, one, other }];
}
