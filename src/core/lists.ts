/** In a list so short, looking back through it is quicker than a `Set`. */
const SHORT = 16;

/** Made from a list of objects, since V8 throws away the code that has read a plain `[]` when it first meets a full one. */
export const EMPTY: readonly never[] = [{} as never].slice(1);

export const unique = <A>(items: readonly A[]): A[] =>
  items.length <= SHORT
    ? items.filter((item, i) => i === 0 || items.lastIndexOf(item, i - 1) < 0)
    : [...new Set(items)];

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const without = <A>(items: readonly A[], item: A): A[] => items.filter((each) => each !== item);

/** `[...items, item]`, at a third of the cost. */
export function plus<A>(items: readonly A[], item: A): A[] {
  const longer = new Array<A>(items.length + 1);
  for (let i = 0; i < items.length; i++) longer[i] = items[i] as A;
  longer[items.length] = item;
  return longer;
}

/** `lists.flat()`, which Node 20 does not optimise. */
export function joined<A>(lists: readonly (readonly A[])[]): A[] {
  const all: A[] = [];
  for (const list of lists) for (let i = 0; i < list.length; i++) all.push(list[i] as A);
  return all;
}

/** `list.push(...more)`, which is slower for the few items, or none, that are usually added. */
export function pushAll<A>(list: A[], more: readonly A[]): void {
  for (let i = 0; i < more.length; i++) list.push(more[i] as A);
}

/** Quicker than `with`, which Node 20 does not optimise. */
export function replacedAt<A>(items: readonly A[], index: number, item: A): A[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** Likewise, quicker than `toSpliced`. */
export function removedAt<A>(items: readonly A[], index: number): A[] {
  const shorter = new Array<A>(items.length - 1);
  for (let i = 0; i < shorter.length; i++) shorter[i] = items[i < index ? i : i + 1] as A;
  return shorter;
}

/** Some of a list's items, in its order. */
export const inOrderOf = <A>(all: readonly A[], some: readonly A[]): readonly A[] =>
  some.every((each, i) => i === 0 || all.indexOf(some[i - 1] as A) < all.indexOf(each))
    ? some
    : some.toSorted((one, other) => all.indexOf(one) - all.indexOf(other));

/** Not by `map`, whose arrays change their kind once it is optimised, and so undo the optimised code that reads them. */
export function idsOf(items: readonly { readonly id: string }[]): string[] {
  const ids = new Array<string>(items.length);
  for (let i = 0; i < items.length; i++) ids[i] = (items[i] as (typeof items)[number]).id;
  return ids;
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

/** The positions of the items that an earlier item equals. */
export function repeatsIn(items: readonly unknown[]): number[] {
  const seen = new Set<unknown>();
  return items.flatMap((item, i) => (seen.size === seen.add(item).size ? [i] : []));
}

export function groupBy<A, Key>(items: readonly A[], keyOf: (item: A) => Key): Map<Key, A[]> {
  const groups = new Map<Key, A[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const wordsOf = (line: string): string[] => line.split(/\s+/).filter(Boolean);

/** "A", "A and B", "A, B and C". */
export const inWords = (items: readonly string[], last = 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.slice(-1).join('')}` : items.join('');

/** "1 step", "2 steps". */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** The items less the first that equals this one. */
export function lessOne<A>(items: readonly A[], item: A): A[] {
  const index = items.indexOf(item);
  return index < 0 ? items.slice() : removedAt(items, index);
}

/** Sorted names with one more in its place, which is much quicker than sorting them again. */
export function sortedWith<Name extends string>(names: readonly Name[], name: Name): Name[] {
  const sorted = names.slice();
  let place = names.length;
  for (; place > 0 && (names[place - 1] as Name) > name; place--) sorted[place] = names[place - 1] as Name;
  sorted[place] = name;
  return sorted;
}

/** How often each item occurs, as the weights of a draw. */
export function tally<A>(items: readonly A[]): Map<A, number> {
  const counts = new Map<A, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** "+2", "-1". */
export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
