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

type Few = readonly [unknown?, unknown?, unknown?, unknown?];
type Derive<Read extends Few, Value> = (...read: Read) => Value;

/**
 * As `memoWith`, but it remembers only its last two answers. Use it for what is large, or changes with most commands:
 * it is quicker, and nothing hangs on the states that a history keeps. It takes up to four arguments, so that a call
 * makes no list of them.
 */
export function latest<Read extends Few, Value>(derive: Derive<Read, Value>): Derive<Read, Value>;
export function latest<Value>(derive: Derive<Few, Value>): Derive<Few, Value> {
  let last: (Readonly<Record<'a' | 'b' | 'c' | 'd', unknown>> & { readonly value: Value }) | undefined;
  let before: typeof last;
  return (a, b, c, d) => {
    if (last && last.a === a && last.b === b && last.c === c && last.d === d) return last.value;
    const entry =
      before && before.a === a && before.b === b && before.c === c && before.d === d
        ? before
        : { a, b, c, d, value: derive(a, b, c, d) };
    before = last;
    last = entry;
    return entry.value;
  };
}

export function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false;
  return one.length === other.length;
}

/** Makes a function that gives back one of its last two lists in place of an equal one, so that caches keyed by it live on. */
export function steadier<A>(): (items: readonly A[]) => readonly A[] {
  let last: readonly A[] = [];
  let before = last;
  return (items) => {
    if (areSame(last, items)) return last;
    const steady = areSame(before, items) ? before : items;
    before = last;
    return (last = steady);
  };
}
