// A simulation's result, for people and for programs.
import { counted, groupBy } from '../core/lists.js';
import { gamesOf, type SimulationResult, type WinRate } from '../tools/simulation/result.js';
import { gamesIn } from '../tools/simulation/tally.js';
import type { Host } from './command.js';
import { describeFault } from './faults.js';
import { STATUS } from './terminal.js';

type Titles = ReadonlyMap<string, string>;

const MOST_FAULTS_SHOWN = 20;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** `aligns` has `l` or `r` for each column. */
function table(aligns: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...aligns].map((_, i) => Math.max(...rows.map((row) => row[i]?.length ?? 0)));
  const pad = (cell: string, i: number): string => cell[aligns[i] === 'l' ? 'padEnd' : 'padStart'](widths[i] ?? 0);
  return ['', ...rows.map((row) => row.map(pad).join('  ').trimEnd())];
}

function heading({ plan, shard }: SimulationResult): string[] {
  const { first, last } = gamesOf(plan.games, shard);
  const seats = plan.seats.map(({ side, bot }) => `${side}=${bot}`).join(', ');
  const share = first > last ? 'no games' : `games ${first} to ${last}`;
  return [
    `${plan.scenario ?? plan.game}: ${counted(plan.games, 'game')}, seed ${plan.seed}`,
    `Bots: ${seats}${plan.swapSides ? ', swapping sides after each game' : ''}`,
    ...(shard.of > 1 ? [`Shard ${shard.index}/${shard.of}: ${share}`] : []),
  ];
}

const winRates = (of: string, rates: readonly WinRate[]): string[] =>
  table('lrrr', [
    [of, 'Wins', 'Rate', '95% interval'],
    ...rates.map(({ name, wins, rate, low, high }) => [
      name,
      `${wins}`,
      percent(rate),
      `${percent(low)} to ${percent(high)}`,
    ]),
  ]);

function endings({ tally }: SimulationResult, titles: Titles): string[] {
  const ways = groupBy(tally.endings, ({ winner, level, rule }) => {
    const verdict = `${winner === null ? 'draw' : `${winner} wins`}${level === null || level === 'draw' ? '' : ` (${level})`}`;
    return `${verdict} [${rule}] ${titles.get(rule) ?? ''}`;
  });
  const rows = [...ways].sort(([, one], [, other]) => gamesIn(other) - gamesIn(one));
  return table('rl', [['Games', 'Ending'], ...rows.map(([way, same]) => [`${gamesIn(same)}`, way])]);
}

function rules({ tally }: SimulationResult, titles: Titles): string[] {
  const used = tally.rules.toSorted((one, other) => other.times - one.times);
  const cited = new Set(used.map(({ rule }) => rule));
  const unused = [...titles.keys()].filter((rule) => !cited.has(rule)).length;
  return [
    ...table('lrrl', [
      ['Rule', 'Times', 'Games', 'Title'],
      ...used.map(({ rule, times, games }) => [rule, `${times}`, `${games}`, titles.get(rule) ?? '']),
    ]),
    ...(titles.size > 0 ? ['', `${unused} of the ${titles.size} rules never came up.`] : []),
  ];
}

function finishedGames(result: SimulationResult, titles: Titles): string[] {
  const { plan, rates, tally } = result;
  const { total, fewest, most } = tally.commands;
  if (tally.finished === 0) return ['', 'No game was finished.'];
  return [
    ...winRates('Side', [...rates.sides, ...(rates.draws.wins > 0 ? [rates.draws] : [])]),
    ...(plan.swapSides && rates.bots.length > 1 ? winRates('Bot', rates.bots) : []),
    ...endings(result, titles),
    '',
    `Commands per game: ${(total / tally.finished).toFixed(1)} on average, from ${fewest} to ${most}`,
    ...rules(result, titles),
  ];
}

function faults({ tally: { faults: all } }: SimulationResult): string[] {
  if (all.length === 0) return [];
  return [
    '',
    `${counted(all.length, 'game')} stopped at a fault, left out of the figures:`,
    ...all.slice(0, MOST_FAULTS_SHOWN).map((fault) => `  game ${fault.game}, ${describeFault(fault)}`),
    ...(all.length > MOST_FAULTS_SHOWN ? [`  and ${all.length - MOST_FAULTS_SHOWN} more, which --json lists`] : []),
  ];
}

/** Prints a result, and gives the exit status that it calls for. */
export function report(result: SimulationResult, asJson: boolean, { games, terminal }: Host): number {
  // A result of a user's own game has no titles here.
  const titles: Titles = new Map(
    games.get(result.plan.game)?.(({ game }) =>
      Object.entries<{ readonly title: string }>(game.rules).map(([rule, { title }]) => [rule, title] as const),
    ),
  );
  const lines = asJson
    ? [JSON.stringify(result, null, 2)]
    : [...heading(result), ...finishedGames(result, titles), ...faults(result)];
  for (const line of lines) terminal.print(line);
  return result.tally.faults.length > 0 ? STATUS.fault : STATUS.fine;
}
