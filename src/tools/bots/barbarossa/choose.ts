import type { PlayerCommand } from '../../../games/barbarossa/commands.js';

/** The first of the items that are worth the most, if any is worth more than `least`. */
export function best<A>(items: readonly A[], worth: (item: A) => number, least = -Infinity): A | undefined {
  let [chosen, most]: [A | undefined, number] = [undefined, least];
  for (const item of items) {
    const value = worth(item);
    if (value > most) [chosen, most] = [item, value];
  }
  return chosen;
}

export const ofType = <Type extends PlayerCommand['type']>(
  legal: readonly PlayerCommand[],
  type: Type,
): Extract<PlayerCommand, { type: Type }>[] =>
  legal.filter((command): command is Extract<PlayerCommand, { type: Type }> => command.type === type);
