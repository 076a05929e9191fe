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
  type Entry = { readonly key: Key; readonly rest: Rest; readonly value: Value };
  const cache = new WeakMap<Key, Entry>();
  let last: Entry | undefined;
  return (key, ...rest) => {
    const known = last?.key === key ? last : cache.get(key);
    if (known && areSame(known.rest, rest)) return (last = known).value;
    const entry = { key, rest, value: derive(key, ...rest) };
    cache.set(key, (last = entry));
    return entry.value;
  };
}

/**
 * As `memoWith`, but it remembers only its last two answers. Use it for what is large, or changes with most commands:
 * it is quicker, and nothing hangs on the states that a history keeps.
 */
export function latest<Read extends readonly unknown[], Value>(
  derive: (...read: Read) => Value,
): (...read: Read) => Value {
  let last: { readonly read: Read; readonly value: Value } | undefined;
  let before: typeof last;
  return (...read) => {
    if (last && areSame(last.read, read)) return last.value;
    const entry = before && areSame(before.read, read) ? before : { read, value: derive(...read) };
    before = last;
    last = entry;
    return entry.value;
  };
}

export function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false;
  return one.length === other.length;
}

/** Makes a function that gives back its last list in place of an equal one, so that caches keyed by it live on. */
export function steadier<A>(): (items: readonly A[]) => readonly A[] {
  let last: readonly A[] = [];
  return (items) => (areSame(last, items) ? last : (last = items));
}
