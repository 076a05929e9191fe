// The --bots option.
import { quote } from '../core/codec.js';
import type { GameTypes } from '../core/contract.js';
import { inWords } from '../core/lists.js';
import { type Bot, randomBot } from '../tools/bot.js';
import type { Player } from '../tools/simulation/recorded.js';
import type { Playable } from './games.js';
import { UsageError } from './terminal.js';

const USUAL = 'plain';

export const BOTS_HELP = `--bots BOTS    plain (the default), random, or one for each side: axis=plain,soviet=random`;

export const botsOf = <T extends GameTypes>({ bot }: Playable<T>): Readonly<Record<string, Bot<T>>> => ({
  [USUAL]: bot,
  random: randomBot,
});

/** A side that is not named has the plain bot. */
export function playersOf<T extends GameTypes>(playable: Playable<T>, choice = USUAL): Record<T['side'], Player<T>> {
  const { id, sides } = playable.game;
  const bots = new Map(Object.entries(botsOf(playable)));
  const pairs = /[=,]/.test(choice) ? choice.split(',') : sides.map((side) => `${side}=${choice}`);
  const names = new Map<string, string>();
  for (const pair of pairs) {
    const [side = '', name, extra] = pair.split('=').map((part) => part.trim());
    if (name === undefined || extra !== undefined)
      throw new UsageError(`--bots needs one bot, or SIDE=BOT for each side, not ${quote(pair)}`);
    if (!sides.includes(side)) throw new UsageError(`--bots: ${id} has no side ${quote(side)}, only ${inWords(sides)}`);
    if (names.has(side)) throw new UsageError(`--bots names ${side} twice`);
    names.set(side, name);
  }
  const players = sides.map((side) => {
    const name = names.get(side) ?? USUAL;
    const bot = bots.get(name);
    if (!bot) throw new UsageError(`--bots: there is no bot ${quote(name)}, only ${inWords([...bots.keys()])}`);
    return [side, { name, bot }];
  });
  return Object.fromEntries(players) as Record<T['side'], Player<T>>;
}
