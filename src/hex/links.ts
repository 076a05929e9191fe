// What hangs together, among things that have no place in a board's arrays.

/** The starts and all that they lead to, nearest first. It is lazy, so a search for any one thing stops early. */
export function* spread<A>(starts: Iterable<A>, next: (from: A) => Iterable<A>): Generator<A, void, undefined> {
  const reached = new Set(starts);
  for (const from of reached) {
    yield from;
    for (const to of next(from)) reached.add(to);
  }
}

/** Those of the items that a chain of links joins to the first. */
export const chainAmong = <A>(items: readonly A[], areLinked: (from: A, to: A) => boolean): A[] => [
  ...spread(items.slice(0, 1), (from) => items.filter((to) => to !== from && areLinked(from, to))),
];
