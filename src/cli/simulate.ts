import { availableParallelism } from 'node:os';
import { quote } from '../core/codec.js';
import { counted } from '../core/lists.js';
import { seedOfGame } from '../tools/simulation/game.js';
import { checkShard, Shard, WHOLE } from '../tools/simulation/result.js';
import { sumOfTallies, MOST_GAMES, NO_GAMES, type Tally } from '../tools/simulation/tally.js';
import { catalogue, type Command, findScenario, gameNamed, type Host, parse, wholeNumber } from './command.js';
import { describeFault, faultPath, keepRecord } from './faults.js';
import { needFolder } from './files.js';
import { type Job, runOf } from './job.js';
import { BOTS_HELP } from './players.js';
import { type Batch, playAll } from './pool.js';
import { report } from './report.js';
import { UsageError } from './terminal.js';

const HELP = `Usage: hexcounter simulate GAME [SCENARIO] --games N [--seed TEXT] [--bots BOTS] [--swap-sides]
                           [--workers N] [--shard I/N] [--json] [--records DIR] [--free-set-up]

Plays many games between bots on all cores. Prints the win rates with 95% intervals, the ways that the games ended, and
how often each rule came up. A crash or a dead end writes a record for hexcounter replay, and gives exit status 1.

  SCENARIO       a bundled scenario (by default the first), or a scenario's JSON file or folder
  --games N      how many games the whole run has
  --seed TEXT    by default 1; game 7 of seed 1 is the one that hexcounter play gives for --seed 1/7
  ${BOTS_HELP}
  --swap-sides   the bots change sides after each game
  --workers N    how many threads; by default one for each core. The result is the same for any number
  --shard I/N    play only part I of N, counted from 1; hexcounter merge joins the parts' --json results
  --json         print the result as JSON
  --records DIR  where the records of faults go; by default the current folder
  --free-set-up  in Barbarossa, the players place their own units`;

const OPTIONS = {
  games: { type: 'string' },
  // Fixed, so that shards agree without being told to.
  seed: { type: 'string', default: '1' },
  bots: { type: 'string' },
  'swap-sides': { type: 'boolean', default: false },
  workers: { type: 'string' },
  shard: { type: 'string' },
  json: { type: 'boolean', default: false },
  records: { type: 'string' },
  'free-set-up': { type: 'boolean', default: false },
} as const;

const MOST_WORKERS = 1024;

function shardOf(given: string): Shard {
  const [, index, of] = /^(\d+)\/(\d+)$/.exec(given) ?? [];
  const shard = { index: Number(index), of: Number(of) };
  if (Shard.is(shard) && checkShard(shard).length === 0) return shard;
  throw new UsageError(`--shard needs I/N, with I from 1 to N, such as 2/4, not ${quote(given)}`);
}

function progressOf({ finished, faults }: Tally, due: number, seconds: number): string {
  const done = finished + faults.length;
  const left = Math.ceil((seconds * (due - done)) / done);
  return [
    `${done} of ${counted(due, 'game')}`,
    ...(faults.length > 0 ? [counted(faults.length, 'fault')] : []),
    ...(done > 0 ? [`about ${left < 120 ? `${left} s` : `${Math.round(left / 60)} min`} left`] : []),
  ].join(', ');
}

async function tallyGames(batch: Batch, folder: string, host: Host): Promise<Tally> {
  const { progress, complain } = host.terminal;
  const began = performance.now();
  let all = NO_GAMES;
  const show = (): void =>
    progress?.(progressOf(all, batch.last - batch.first + 1, (performance.now() - began) / 1000));
  show();
  await playAll(batch, host, (number, { tally, record }) => {
    all = sumOfTallies([all, tally]);
    for (const fault of tally.faults) {
      const seed = seedOfGame(batch.job.seed, number);
      const kept = record ? keepRecord(faultPath(folder, batch.job.game, seed), record) : 'it left no record';
      progress?.('');
      complain(`hexcounter: game ${number} (seed ${seed}) stopped at ${describeFault(fault)}; ${kept}`);
    }
    show();
  });
  progress?.('');
  return all;
}

export const simulate: Command = {
  summary: 'play many games on all cores, and print win rates and the rules used',
  help: (games) => `${HELP}\n\n${catalogue(games)}`,
  run(args, host) {
    const { values, positionals } = parse('simulate', args, OPTIONS);
    const withGame = gameNamed('simulate', host.games, positionals);
    return withGame(async (playable) => {
      const { name, scenario } = findScenario(playable, positionals[1], host.terminal);
      if (values.games === undefined) throw new UsageError('say how many games to play, as in --games 100');
      const job: Job = {
        game: playable.game.id,
        source: name,
        scenario,
        games: wholeNumber('--games', values.games, 1, MOST_GAMES),
        seed: values.seed,
        bots: values.bots,
        swapSides: values['swap-sides'],
        freeSetUp: values['free-set-up'],
        shard: values.shard === undefined ? WHOLE : shardOf(values.shard),
      };
      const workers =
        values.workers === undefined
          ? availableParallelism()
          : wholeNumber('--workers', values.workers, 1, MOST_WORKERS);
      const { first, last, result } = runOf(playable, job);
      if (values.records !== undefined) needFolder(values.records, { make: true });
      const tally = await tallyGames({ job, first, last, workers }, values.records ?? '.', host);
      return report(result(tally), values.json, host);
    });
  },
};
