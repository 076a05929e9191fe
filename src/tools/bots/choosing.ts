// How every bot picks among things.

/** The first of the items that are worth the most, if any is worth more than `least`. */
export function best<A>(items: readonly A[], worth: (item: A) => number, least = -Infinity): A | undefined {
  let [chosen, most]: [A | undefined, number] = [undefined, least];
  for (const item of items) {
    const value = worth(item);
    if (value > most) [chosen, most] = [item, value];
  }
  return chosen;
}

/** The first answer that any of the items gives. The rest are not asked. */
export function firstOf<A, B>(items: Iterable<A>, answer: (item: A) => B | undefined): B | undefined {
  for (const item of items) {
    const found = answer(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

export const ofType = <Command extends { readonly type: string }, Type extends Command['type']>(
  legal: readonly Command[],
  type: Type,
): Extract<Command, { type: Type }>[] =>
  legal.filter((command): command is Extract<Command, { type: Type }> => command.type === type);
