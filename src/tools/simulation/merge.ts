// Putting a simulation's shards together.
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { quote } from '../../core/codec.js';
import { inWords } from '../../core/lists.js';
import { type Checked, type Problem, problem, problemsOf, under } from '../../core/problem.js';
import { isSameData } from '../../core/same.js';
import { type Plan, readResult, resultOf, type SimulationResult, WHOLE } from './result.js';
import { sumOfTallies } from './tally.js';

const MOST_NAMED = 20;

/** The parts of a plan in a user's words, in the order in which a difference explains most. */
const PARTS: Readonly<Record<keyof Plan, string>> = {
  game: 'game',
  version: 'version',
  scenario: 'scenario',
  digest: "scenario's digest",
  houseRules: 'list of house rules',
  options: 'choice of options',
  seed: 'seed',
  games: 'number of games',
  seats: 'choice of bots',
  swapSides: 'swapping of sides',
};

interface Named {
  readonly name: string;
  readonly result: SimulationResult;
}

function checkMatch({ name, result }: Named, first: Named): Problem[] {
  const differs = (what: string, own: unknown, other: unknown): Problem[] => [
    problem(
      'mismatched',
      name,
      `its ${what} is ${JSON.stringify(own)}, and that of ${first.name} is ${JSON.stringify(other)}`,
    ),
  ];
  const { plan, shard } = first.result;
  const part = (Object.keys(PARTS) as (keyof Plan)[]).find((key) => !isSameData(result.plan[key], plan[key]));
  if (part) return differs(PARTS[part], result.plan[part], plan[part]);
  return result.shard.of === shard.of ? [] : differs('number of shards', result.shard.of, shard.of);
}

function checkCover(shards: readonly Named[], of: number): Problem[] {
  const holders = new Map<number, string>();
  const problems: Problem[] = [];
  for (const { name, result } of shards) {
    const { index } = result.shard;
    const holder = holders.get(index);
    if (holder === undefined) holders.set(index, name);
    else problems.push(problem('overlap', name, `it overlaps ${holder}: both are shard ${index}/${of}`));
  }
  const missing = Array.from({ length: of }, (_, i) => i + 1).filter((index) => !holders.has(index));
  if (missing.length === 0) return problems;
  const named = missing.slice(0, MOST_NAMED).map((index) => `${index}/${of}`);
  const list = inWords(missing.length > MOST_NAMED ? [...named, `${missing.length - MOST_NAMED} more`] : named);
  return [
    ...problems,
    problem('missing', '', missing.length === 1 ? `shard ${list} is missing` : `shards ${list} are missing`),
  ];
}

/**
 * The very result of the unsharded run, from every one of its shards, in any order. Each is a result or its JSON text.
 * Problems call the shards by their `names`, or else by their places in the list.
 */
export function mergeResults(sources: readonly unknown[], names: readonly string[] = []): Checked<SimulationResult> {
  if (!Array.isArray(sources))
    return left([problem('malformed', '', `expected a list of results, found ${quote(sources)}`)]);
  const read = Array.from(sources, (source, i) => ({
    name: names?.[i] ?? `results[${i}]`,
    result: readResult(source),
  }));
  const unread = read.flatMap(({ name, result }) => under(name, problemsOf(result)));
  if (unread.length > 0) return left(unread);

  const shards = read.flatMap(({ name, result }) => (isLeft(result) ? [] : [{ name, result: result.right }]));
  const [first] = shards;
  if (!first) return left([problem('missing', '', 'there are no results to merge')]);
  const mismatches = shards.flatMap((shard) => checkMatch(shard, first));
  const problems = mismatches.length > 0 ? mismatches : checkCover(shards, first.result.shard.of);
  if (problems.length > 0) return left(problems);
  return right(resultOf(first.result.plan, WHOLE, sumOfTallies(shards.map(({ result }) => result.tally))));
}
