// What is counted of games. It is all whole numbers in a fixed order, so that sums are exact and alike in any order.
import { checkArgument, insistOn } from '../../core/arguments.js';
import { integer, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../core/codec.js';
import { groupBy, sum } from '../../core/lists.js';
import { FAULT_KINDS } from '../match.js';

export const MOST_GAMES = 10_000_000;
export const Count = integer(0, Number.MAX_SAFE_INTEGER);

/** One way for a game to end. `bot` played the winning side. */
const Ending = shape({ winner: nullable(text), bot: nullable(text), rule: text, level: nullable(text), games: Count });
export type Ending = TypeOf<typeof Ending>;

/** How many `times` a rule was cited, and in how many `games`. */
const RuleUse = shape({ rule: text, times: Count, games: Count });

const FaultyGame = shape({ game: integer(1, MOST_GAMES), kind: oneOf(FAULT_KINDS), message: text });
export type FaultyGame = TypeOf<typeof FaultyGame>;

/** A game that ends in a fault is counted under `faults` alone. */
export const Tally = shape({
  finished: Count,
  commands: shape({ total: Count, fewest: Count, most: Count }),
  endings: listOf(Ending),
  rules: listOf(RuleUse),
  faults: listOf(FaultyGame, 0, MOST_GAMES),
});
export type Tally = TypeOf<typeof Tally>;

export const NO_GAMES: Tally = {
  finished: 0,
  commands: { total: 0, fewest: 0, most: 0 },
  endings: [],
  rules: [],
  faults: [],
};

export const gamesIn = (counts: readonly { readonly games: number }[]): number => sum(counts.map(({ games }) => games));

/** One item for each key, in the order of the keys, which no locale affects. */
function combined<A>(items: readonly A[], keyOf: (item: A) => string, add: (one: A, other: A) => A): A[] {
  const groups = [...groupBy(items, keyOf)].sort(([one], [other]) => (one < other ? -1 : 1));
  return groups.map(([, same]) => same.reduce(add));
}

const Tallies = listOf(Tally, 0, MOST_GAMES);

/** Sums the tallies of games or shards. Their order makes no difference. It throws on anything but a list of them. */
export function addTallies(tallies: readonly Tally[]): Tally {
  insistOn('addTallies', checkArgument('tallies', Tallies, tallies));
  return sumOfTallies(tallies);
}

/** `addTallies`, for tallies that are known to be sound. */
export function sumOfTallies(tallies: readonly Tally[]): Tally {
  const lengths = tallies.filter(({ finished }) => finished > 0).map(({ commands }) => commands);
  return {
    finished: sum(tallies.map(({ finished }) => finished)),
    commands: lengths.reduce(
      (all, { total, fewest, most }, i) => ({
        total: all.total + total,
        fewest: i === 0 ? fewest : Math.min(all.fewest, fewest),
        most: Math.max(all.most, most),
      }),
      NO_GAMES.commands,
    ),
    endings: combined(
      tallies.flatMap(({ endings }) => endings),
      ({ winner, bot, rule, level }) => JSON.stringify([winner, bot, rule, level]),
      (one, other) => ({ ...one, games: one.games + other.games }),
    ),
    rules: combined(
      tallies.flatMap(({ rules }) => rules),
      ({ rule }) => rule,
      (one, other) => ({ ...one, times: one.times + other.times, games: one.games + other.games }),
    ),
    faults: tallies.flatMap(({ faults }) => faults).sort((one, other) => one.game - other.game),
  };
}
