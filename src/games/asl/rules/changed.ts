// Copies of a counter with other markers. A marker is taken off by setting it to `undefined`.

export type Changes<Counter> = {
  readonly [Key in keyof Counter]?: Counter[Key] | undefined;
};

/** Leaves no key undefined, so that a state and its JSON are the same. With nothing to change, it gives the counter. */
export function changed<Counter extends object>(counter: Counter, changes: Changes<Counter>): Counter {
  let removed: (keyof Counter)[] | undefined;
  let isAltered = false;
  for (const key in changes) {
    const value = changes[key];
    if (value === counter[key]) continue;
    if (value !== undefined) isAltered = true;
    else if (removed) removed.push(key);
    else removed = [key];
  }
  if (!isAltered) return removed ? stripped(counter, removed) : counter;
  const next = removed ? stripped(counter, removed) : Object.assign({}, counter);
  for (const key in changes) {
    const value = changes[key];
    if (value !== undefined) next[key] = value;
  }
  return next;
}

/** Copies what is kept, since `delete` would make the counter slow to read. */
export function stripped<Counter extends object>(counter: Counter, marks: readonly (keyof Counter)[]): Counter {
  const next = {} as Counter;
  for (const key in counter) {
    let i = 0;
    while (i < marks.length && marks[i] !== key) i++;
    if (i === marks.length) next[key] = counter[key];
  }
  return next;
}

/** Makes the same change to each. With nothing to change, it gives the list. */
export function changedAll<Counter extends object>(
  counters: readonly Counter[],
  changes: Changes<Counter>,
): readonly Counter[] {
  let next: Counter[] | undefined;
  for (let i = 0; i < counters.length; i++) {
    const counter = changed(counters[i] as Counter, changes);
    if (counter !== counters[i]) (next ??= counters.slice())[i] = counter;
  }
  return next ?? counters;
}
