// The shape of the bot's answers.
import type { CommandOf, PlayerCommand } from '../../../games/doomsday/commands.js';
import type { State } from '../../../games/doomsday/state.js';
import type { Doomsday } from '../../../games/doomsday/types.js';
import type { Seat } from '../../bot.js';

export type Table = Seat<Doomsday>;

/** `undefined` declines. The game hides only its dice, so the imagined state is the position as everyone sees it. */
export type Answer = (seat: Table, state: State) => PlayerCommand | undefined;
export type Answers = Readonly<Partial<Record<Table['decision']['kind'], Answer>>>;

export const listed = <Type extends PlayerCommand['type']>({ legal }: Table, type: Type): CommandOf<Type>[] =>
  legal.filter((command): command is CommandOf<Type> => command.type === type);

/** The first of those that are worth most, if it is worth more than `least`. */
export function best<A>(items: readonly A[], worth: (item: A) => number, least = -Infinity): A | undefined {
  let [found, most]: [A | undefined, number] = [undefined, least];
  for (const item of items) {
    const value = worth(item);
    if (value > most) [found, most] = [item, value];
  }
  return found;
}

/** For an offer that is always worth taking. */
export const accept: Answer = ({ legal }) => legal.find(({ type }) => type !== 'pass');
