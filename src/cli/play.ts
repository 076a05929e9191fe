import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { quote } from '../core/codec.js';
import type { GameTypes } from '../core/contract.js';
import { inWords } from '../core/lists.js';
import type { Bot } from '../tools/bot.js';
import { playMatch } from '../tools/match.js';
import { orComplain, readJson } from './files.js';
import { GAMES, type Playable } from './games.js';
import { type Terminal, UsageError } from './terminal.js';

const catalogue = [...GAMES].map(
  ([id, withGame]) => `  ${id}: ${withGame(({ game }) => Object.keys(game.scenarios).join(', '))}`,
);

export const PLAY_HELP = `Usage: hexcounter play GAME [SCENARIO] [--seed TEXT] [--free-set-up] [--brief]

Plays a game between two random players, and prints its log with the rule behind each line.

  SCENARIO       a bundled scenario (by default the first), or a scenario's JSON file
  --seed TEXT    the same seed gives the same game; without it, one is made up and shown
  --free-set-up  in Barbarossa, the players place their own units
  --brief        leave out moves and placings

Games and their scenarios:
${catalogue.join('\n')}`;

interface Request {
  readonly scenario: string | undefined;
  readonly seed: string;
  readonly freeSetUp: boolean;
  readonly brief: boolean;
}

const RULE_WIDTH = 9;

function findScenario<T extends GameTypes>({ game }: Playable<T>, name: string): T['scenario'] {
  const bundled = new Map(Object.entries(game.scenarios));
  // `setup` checks whatever the file holds.
  const scenario = bundled.get(name) ?? (existsSync(name) ? (readJson(name) as T['scenario']) : undefined);
  if (scenario !== undefined) return scenario;
  throw new UsageError(
    `${quote(name)} is neither a file nor a scenario of ${game.id}, which has ${inWords([...bundled.keys()])}`,
  );
}

function playGame<T extends GameTypes>(playable: Playable<T>, request: Request, { print }: Terminal): void {
  const { game, rank } = playable;
  const name = request.scenario ?? Object.keys(game.scenarios)[0] ?? '';
  const scenario = findScenario(playable, name);
  const start = orComplain(name, game.setup(scenario, playable.options(request.seed, request.freeSetUp)));
  print(`${playable.title(scenario)}, seed ${request.seed}`);
  let last = '';
  const bots = Object.fromEntries(game.sides.map((side) => [side, playable.bot])) as Record<T['side'], Bot<T>>;
  for (const { events } of playMatch(game, start, bots, request.seed)) {
    for (const event of events) {
      const shown = rank(event);
      if (shown === 'noise' || (shown === 'detail' && request.brief)) continue;
      last = game.describe(event);
      print(shown === 'heading' ? `\n== ${last} [${event.rule}]` : `${`[${event.rule}]`.padEnd(RULE_WIDTH)} ${last}`);
    }
  }
  print(`\nResult: ${last}`);
  const standIns = Object.entries(playable.data(scenario)).filter(([, { origin }]) => origin === 'stand-in');
  if (standIns.length > 0) print(`Stand-in data, not the publisher's: ${standIns.map(([what]) => what).join(', ')}.`);
}

const OPTIONS = {
  seed: { type: 'string' },
  'free-set-up': { type: 'boolean', default: false },
  brief: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
} as const;

function parse(
  args: readonly string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}; try hexcounter play --help`);
  }
}

export function play(args: readonly string[], terminal: Terminal): void {
  const { values, positionals } = parse(args);
  if (values.help) return terminal.print(PLAY_HELP);
  const [id, scenario, extra] = positionals;
  const withGame = GAMES.get(id ?? '');
  if (!withGame) {
    throw new UsageError(
      `${id === undefined ? 'name a game' : `there is no game ${quote(id)}`}; the games are: ${[...GAMES.keys()].join(', ')}`,
    );
  }
  if (extra !== undefined)
    throw new UsageError(`play takes a game and one scenario, so ${quote(extra)} is one too many`);
  if (values.seed === '') throw new UsageError('--seed needs some text');
  const seed = values.seed ?? randomUUID().slice(0, 8);
  withGame((playable) =>
    playGame(playable, { scenario, seed, freeSetUp: values['free-set-up'], brief: values.brief }, terminal),
  );
}
