// The result of a simulation, or of one shard of it, as plain data.
import { flatMap, left, right } from 'fp-ts/lib/Either.js';
import {
  codec,
  decimal,
  flag,
  integer,
  isRecord,
  listOf,
  nullable,
  oneOf,
  quote,
  shape,
  text,
  type TypeOf,
} from '../../core/codec.js';
import { unique } from '../../core/lists.js';
import { type Checked, decode, parseJson, type Problem, problem, unless } from '../../core/problem.js';
import { wilson } from './interval.js';
import { Count, gamesIn, MOST_GAMES, Tally } from './tally.js';

const RESULT_FORMAT = 1;
const MOST_SHARDS = 100_000;
export const Games = integer(1, MOST_GAMES);

/** All that decides the games. Shards merge only if they agree on it. */
const Plan = shape({
  game: text,
  version: nullable(text),
  /** The scenario's title, and a digest of the whole of it. */
  scenario: nullable(text),
  digest: text,
  houseRules: listOf(text),
  options: codec<object>('an object', isRecord),
  seed: text,
  games: Games,
  /** As in the first game. */
  seats: listOf(shape({ side: text, bot: text }), 1),
  swapSides: flag,
});
export type Plan = TypeOf<typeof Plan>;

/** Counted from 1. A whole run is shard 1 of 1. */
export const Shard = shape({ index: integer(1, MOST_SHARDS), of: integer(1, MOST_SHARDS) });
export type Shard = TypeOf<typeof Shard>;
export const WHOLE: Shard = { index: 1, of: 1 };

/** A shard plays the games from `first` to `last`, which are none if there are too few to go round. */
export const gamesOf = (games: number, { index, of }: Shard): { readonly first: number; readonly last: number } => ({
  first: Math.floor(((index - 1) * games) / of) + 1,
  last: Math.floor((index * games) / of),
});

export const checkShard = ({ index, of }: Shard): Problem[] =>
  index > of ? [problem('malformed', 'shard.index', `there is no shard ${index} of ${of}`)] : [];

const Share = decimal(0, 1);
const WinRate = shape({ name: text, wins: Count, rate: Share, low: Share, high: Share });
export type WinRate = TypeOf<typeof WinRate>;

/** The plan, tally and win rates of a run or of one shard, as plain data that can be saved and merged. */
export const SimulationResult = shape({
  kind: oneOf(['simulation']),
  format: oneOf([RESULT_FORMAT]),
  plan: Plan,
  shard: Shard,
  /** Shares of the finished games, with 95% intervals. They follow from the tally, and a merge works them out anew. */
  rates: shape({ sides: listOf(WinRate), bots: listOf(WinRate), draws: WinRate }),
  tally: Tally,
});
export type SimulationResult = TypeOf<typeof SimulationResult>;

/** JSON text that is the same whatever the order of the keys. */
export const sortedJson = (data: object): string =>
  JSON.stringify(data, (_, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value,
  );

/** A tool that a shard passed through may have moved its keys, and the merged text must still be the whole run's. */
const sorted = <A extends object>(data: A): A => JSON.parse(sortedJson(data)) as A;

export function resultOf(plan: Plan, shard: Shard, tally: Tally): SimulationResult {
  const { finished, endings } = tally;
  const rateOf = (name: string, by: 'winner' | 'bot', value: string | null): WinRate => {
    const wins = gamesIn(endings.filter((ending) => ending[by] === value));
    return { name, wins, rate: finished === 0 ? 0 : wins / finished, ...wilson(wins, finished) };
  };
  const rates = {
    sides: plan.seats.map(({ side }) => rateOf(side, 'winner', side)),
    bots: unique(plan.seats.map(({ bot }) => bot)).map((bot) => rateOf(bot, 'bot', bot)),
    draws: rateOf('draw', 'winner', null),
  };
  return { kind: 'simulation', format: RESULT_FORMAT, plan: sorted(plan), shard, rates, tally: sorted(tally) };
}

/** Says first whether the value is a result at all, since any other fault would then mislead. */
function checkHeading(value: unknown): Checked<unknown> {
  if (!isRecord(value) || value.kind !== 'simulation') {
    const found = !isRecord(value) ? quote(value) : value.kind === 'record' ? 'the record of a game' : 'something else';
    return left([problem('not-a-result', '', `expected the result of a simulation, found ${found}`)]);
  }
  if (typeof value.format !== 'number' || value.format <= RESULT_FORMAT) return right(value);
  const message = `this result has format ${value.format}, and this version of hexcounter reads up to ${RESULT_FORMAT}: upgrade it`;
  return left([problem('newer-format', 'format', message)]);
}

function checkCounts({ plan, shard, tally }: SimulationResult): Problem[] {
  const { first, last } = gamesOf(plan.games, shard);
  const { finished, endings, rules, faults } = tally;
  const [due, counted, ended] = [last - first + 1, finished + faults.length, gamesIn(endings)];
  const wrong = (path: string, isWrong: boolean, message: string): Problem[] =>
    isWrong ? [problem('miscounted', `tally.${path}`, message)] : [];
  const isSeated = (winner: string | null, bot: string | null): boolean =>
    winner === null
      ? bot === null
      : plan.seats.some(({ side }) => side === winner) && plan.seats.some((seat) => seat.bot === bot);
  return [
    ...wrong(
      'finished',
      counted !== due,
      `shard ${shard.index}/${shard.of} has ${due} games, and ${counted} are counted`,
    ),
    ...wrong('endings', ended !== finished, `${finished} games were finished, and ${ended} have endings`),
    ...endings.flatMap(({ winner, bot }, i) =>
      wrong(`endings[${i}]`, !isSeated(winner, bot), `the plan has no side ${quote(winner)} with a bot ${quote(bot)}`),
    ),
    ...rules.flatMap(({ games }, i) => wrong(`rules[${i}].games`, games > finished, `only ${finished} were finished`)),
    ...faults.flatMap(({ game }, i) =>
      wrong(`faults[${i}].game`, game < first || game > last, `this shard has games ${first} to ${last}`),
    ),
  ];
}

/** Reads a result from its JSON text, or checks one that is parsed already. */
export function readResult(source: unknown): Checked<SimulationResult> {
  const headed = flatMap(typeof source === 'string' ? parseJson(source) : right(source), checkHeading);
  const decoded = flatMap(headed, (value) => decode(SimulationResult, value));
  const sharded = flatMap(decoded, (result) => unless(checkShard(result.shard), result));
  return flatMap(sharded, (result) =>
    unless(checkCounts(result), {
      ...result,
      plan: { ...result.plan, scenario: result.plan.scenario?.normalize() ?? null },
    }),
  );
}
