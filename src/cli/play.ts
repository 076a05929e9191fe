import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { GameTypes } from '../core/contract.js';
import { recordMatch } from '../tools/simulation/recorded.js';
import { catalogue, type Command, findScenario, gameNamed, parse } from './command.js';
import { describeFault, faultPath, keepRecord } from './faults.js';
import { needFolder, orComplain, writeNew } from './files.js';
import type { Playable } from './games.js';
import { openLog } from './log.js';
import { BOTS_HELP, playersOf } from './players.js';
import { STATUS, type Terminal, UsageError } from './terminal.js';

const HELP = `Usage: hexcounter play GAME [SCENARIO] [--seed TEXT] [--bots BOTS] [--record FILE] [--free-set-up] [--brief]

Plays a game between two bots, and prints its log with the rule behind each line.

  SCENARIO       a bundled scenario (by default the first), or a scenario's JSON file or folder
  --seed TEXT    the same seed gives the same game; without it, one is made up and shown
  ${BOTS_HELP}
  --record FILE  write the game's record to a new file, for hexcounter replay
  --free-set-up  in Barbarossa, the players place their own units
  --brief        leave out moves and placings`;

const OPTIONS = {
  seed: { type: 'string' },
  bots: { type: 'string' },
  record: { type: 'string' },
  'free-set-up': { type: 'boolean', default: false },
  brief: { type: 'boolean', default: false },
} as const;

type Request = ReturnType<typeof parse<typeof OPTIONS>>;

function playGame<T extends GameTypes>(
  playable: Playable<T>,
  { values, positionals }: Request,
  terminal: Terminal,
): number {
  const { game } = playable;
  const { seed = randomUUID().slice(0, 8), record: file, brief } = values;
  const { name, scenario } = findScenario(playable, positionals[1], terminal);
  const players = playersOf(playable, values.bots);
  const options = playable.options(seed, values['free-set-up']);
  const start = orComplain(name, game.setup(scenario, options));
  if (file !== undefined) {
    if (existsSync(file)) throw new UsageError(`${file}: it exists already, and --record writes only a new file`);
    needFolder(dirname(file), { make: false });
  }

  terminal.print(`${playable.title(scenario)}, seed ${seed}`);
  const log = openLog(playable, scenario, { brief, viewer: 'referee' }, terminal);
  const record = recordMatch(game, { start, options, players, onMove: log.add });
  if (record.fault) {
    const kept = keepRecord(file ?? faultPath('.', game.id, seed), JSON.stringify(record));
    terminal.complain(`hexcounter: the game stopped at ${describeFault(record.fault)}; ${kept}`);
    return STATUS.fault;
  }
  log.close(record.save);
  const written = file && writeNew(file, JSON.stringify(record));
  if (written !== file) terminal.complain(`hexcounter: ${file} was taken during the game, so its record is ${written}`);
  return STATUS.fine;
}

export const play: Command = {
  summary: 'play one game between bots, and print its log',
  help: (games) => `${HELP}\n\n${catalogue(games)}`,
  run(args, { games, terminal }) {
    const request = parse('play', args, OPTIONS);
    return gameNamed('play', games, request.positionals)((playable) => playGame(playable, request, terminal));
  },
};
