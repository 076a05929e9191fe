import { isRecord } from './codec.js';

/** Whether a value holds just what some JSON data does, in the same order. It goes no deeper than that data. */
export function isCopyOf(data: unknown, value: unknown): boolean {
  if (data === value) return true;
  if (Array.isArray(data)) {
    if (!Array.isArray(value) || value.length !== data.length) return false;
    for (let i = 0; i < data.length; i++) if (!isCopyOf(data[i], value[i])) return false;
    return true;
  }
  if (!isRecord(data) || !isRecord(value)) return false;
  const keys = Object.keys(data);
  let met = 0;
  for (const key of Object.keys(value)) {
    // A stranger is a difference even when it is undefined, since a codec refuses it.
    if (key !== keys[met++] || !isCopyOf(data[key], value[key])) return false;
  }
  return met === keys.length;
}

/** Equal as JSON, whatever the order of the keys. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, i) => isSameData(item, other[i]));
  }
  return (
    isRecord(one) &&
    isRecord(other) &&
    Object.keys({ ...one, ...other }).every((key) => isSameData(one[key], other[key]))
  );
}
