// Everyday things, written in the way that Node 20 runs quickly.

/** `{ ...record, [name]: value }`, which Node 20 leaves to its runtime. */
export function withField<R extends object, Name extends keyof R>(record: R, name: Name, value: R[Name]): R {
  const copy = { ...record };
  copy[name] = value;
  return copy;
}

/** What is found for each of these items, where anything is. */
export function findEach<A, B>(items: readonly A[], find: (item: A) => B | undefined): B[] {
  const all: B[] = [];
  for (let i = 0; i < items.length; i++) {
    const one = find(items[i] as A);
    if (one !== undefined) all.push(one);
  }
  return all;
}
