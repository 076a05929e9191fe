import type { PlayerCommand } from '../../../games/assault/commands.js';

/** The first of the items with the highest score, if that is above `floor`. */
export function best<A>(items: readonly A[], scoreOf: (item: A) => number, floor = -Infinity): A | undefined {
  let [chosen, most]: [A | undefined, number] = [undefined, floor];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > most) [chosen, most] = [item, score];
  }
  return chosen;
}

export const ofType = <Type extends PlayerCommand['type']>(
  legal: readonly PlayerCommand[],
  type: Type,
): Extract<PlayerCommand, { type: Type }>[] =>
  legal.filter((command): command is Extract<PlayerCommand, { type: Type }> => command.type === type);

export function kept<Key, Value>(cache: Map<Key, Value>, key: Key, derive: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = derive()));
  return value;
}
