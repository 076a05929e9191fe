// One game of a simulation, and its tally.
import { isLeft } from 'fp-ts/lib/Either.js';
import { text } from '../../core/codec.js';
import type { Game, GameTypes } from '../../core/contract.js';
import { describeProblem } from '../../core/problem.js';
import type { Bot } from '../bot.js';
import type { GameRecord } from '../history/record.js';
import type { Fault } from '../match.js';
import { type Player, recordMatch } from './recorded.js';
import { NO_GAMES, type Tally } from './tally.js';

/** A run of seeded games between named bots. The same one always gives the same result. */
export interface Simulation<T extends GameTypes> {
  readonly game: Game<T>;
  readonly scenario: T['scenario'];
  readonly games: number;
  readonly seed: string;
  readonly players: Readonly<Record<T['side'], Player<T>>>;
  /** The players move round one seat after each game. */
  readonly swapSides?: boolean;
  /** The game's options, other than its dice. */
  readonly options?: Omit<T['options'], 'seed' | 'dice'>;
  /** Of the code that plays. Shards of different versions do not merge. */
  readonly version?: string;
}

/** One game of a simulation, as a tally to add to the others. */
export interface Played<T extends GameTypes> {
  readonly tally: Tally;
  /** Only of a game that ended in a fault. */
  readonly record?: GameRecord<T>;
}

/** The seed of the dice and the bots in one game of a run, counted from 1. */
export const seedOfGame = (seed: string, number: number): string => `${seed}/${number}`;

export const optionsOfGame = <T extends GameTypes>({ options, seed }: Simulation<T>, number: number): T['options'] => ({
  ...options,
  seed: seedOfGame(seed, number),
});

export const tallyOfFault = (game: number, { kind, message }: Pick<Fault<GameTypes>, 'kind' | 'message'>): Tally => ({
  ...NO_GAMES,
  faults: [{ game, kind, message: message || 'No reason was given' }],
});

/** Finds the rules that an event cites: its own, and those of its modifiers and other parts. */
function findRules(value: unknown, note: (rule: string) => void): void {
  if (typeof value !== 'object' || value === null) return;
  if ('rule' in value && typeof value.rule === 'string') note(value.rule);
  for (const part of Object.values(value)) findRules(part, note);
}

/** Plays one game of a run. It follows from the simulation and its number alone. */
export function playGame<T extends GameTypes>(simulation: Simulation<T>, number: number): Played<T> {
  const { game, scenario, players, swapSides } = simulation;
  const times = new Map<string, number>();
  const note = (rule: string): void => void times.set(rule, (times.get(rule) ?? 0) + 1);
  const noting =
    (bot: Bot<T>): Bot<T> =>
    (seat) => {
      note(seat.decision.rule);
      return bot(seat);
    };
  const seated = Object.fromEntries(
    game.sides.map((side, i, sides) => {
      const { name, bot } = players[sides[(i + (swapSides ? number - 1 : 0)) % sides.length] ?? side];
      return [side, { name, bot: noting(bot) }];
    }),
  ) as Simulation<T>['players'];

  const options = optionsOfGame(simulation, number);
  const start = game.setup(scenario, options);
  if (isLeft(start))
    return { tally: tallyOfFault(number, { kind: 'crash', message: start.left.map(describeProblem).join('; ') }) };
  const record = recordMatch(game, { start: start.right, options, players: seated });
  const { moves, save, fault } = record;
  if (fault) return { tally: tallyOfFault(number, { kind: fault.kind ?? 'crash', message: fault.message }), record };

  for (const { events } of moves) findRules(events, note);
  const outcome = game.outcome(save) as T['outcome'] & { readonly level?: unknown };
  const { winner, rule, level } = outcome;
  const bot = game.sides.filter((side) => side === winner).map((side) => seated[side].name)[0] ?? null;
  return {
    tally: {
      finished: 1,
      commands: { total: moves.length, fewest: moves.length, most: moves.length },
      endings: [{ winner, bot, rule, level: text.is(level) ? level : null, games: 1 }],
      rules: [...times]
        .filter(([cited]) => Object.hasOwn(game.rules, cited))
        .map(([cited, count]) => ({ rule: cited, times: count, games: 1 })),
      faults: [],
    },
  };
}
