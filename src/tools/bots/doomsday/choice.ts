// The shape of the bot's answers.
import type { CommandOf, PlayerCommand } from '../../../games/doomsday/commands.js';
import type { State } from '../../../games/doomsday/state.js';
import type { Doomsday } from '../../../games/doomsday/types.js';
import type { Seat } from '../../bot.js';
import { ofType } from '../choosing.js';

export type Table = Seat<Doomsday>;

/** `undefined` declines. The game hides only its dice, so the imagined state is the position as everyone sees it. */
export type Answer = (seat: Table, state: State) => PlayerCommand | undefined;
export type Answers = Readonly<Partial<Record<Table['decision']['kind'], Answer>>>;

export const listed = <Type extends PlayerCommand['type']>({ legal }: Table, type: Type): CommandOf<Type>[] =>
  ofType(legal, type);

/** For an offer that is always worth taking. */
export const accept: Answer = ({ legal }) => legal.find(({ type }) => type !== 'pass');
