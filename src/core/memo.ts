/**
 * Caches what is derived from immutable data by the identity of that data, so that nothing is ever cleared by hand
 * and a cache dies with the last state that could use it, but for its latest entry.
 */
export function memo<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  let last: { readonly key: Key; readonly value: Value } | undefined;
  return (key) => {
    if (last?.key === key) return last.value;
    let value = cache.get(key);
    if (value === undefined) cache.set(key, (value = derive(key)));
    last = { key, value };
    return value;
  };
}

/** As `memo`, for a value that also reads a few other things. It is derived again when one of those changes. */
export function memoWith<Key extends object, Rest extends readonly unknown[], Value>(
  derive: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const cache = new WeakMap<Key, { readonly rest: Rest; readonly value: Value }>();
  return (key, ...rest) => {
    const known = cache.get(key);
    if (known?.rest.every((each, i) => each === rest[i])) return known.value;
    const value = derive(key, ...rest);
    cache.set(key, { rest, value });
    return value;
  };
}
