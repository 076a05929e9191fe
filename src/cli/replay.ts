import { quote } from '../core/codec.js';
import type { GameTypes } from '../core/contract.js';
import { counted, inWords } from '../core/lists.js';
import { type GameRecord, readRecord, startOf } from '../tools/history/record.js';
import { replayRecord } from '../tools/simulation/recorded.js';
import { type Command, findGame, parse, wholeNumber } from './command.js';
import { describeFault } from './faults.js';
import { orComplain, readJson } from './files.js';
import type { Playable } from './games.js';
import { openLog } from './log.js';
import { botsOf } from './players.js';
import { oneLine, STATUS, type Terminal, UsageError } from './terminal.js';

const HELP = `Usage: hexcounter replay FILE [--brief] [--side SIDE] [--to N]

Plays a record again from its set-up, and prints its log. If the game no longer plays as it did, this names the first
command that differs. If the record ends in a crash or a dead end, this meets it again. Both give exit status 1.

  FILE         a record, from play --record, from simulate, or from a history
  --brief      leave out moves and placings
  --side SIDE  show only what this side, or a spectator, saw
  --to N       stop after N commands`;

const OPTIONS = {
  brief: { type: 'boolean', default: false },
  side: { type: 'string' },
  to: { type: 'string' },
} as const;

interface Request {
  readonly file: string;
  readonly values: ReturnType<typeof parse<typeof OPTIONS>>['values'];
}

function replayGame<T extends GameTypes>(
  playable: Playable<T>,
  record: GameRecord<T>,
  { file, values }: Request,
  terminal: Terminal,
): number {
  const { game } = playable;
  const { moves, options, fault } = record;
  const { brief, side: viewer = 'referee' } = values;
  const viewers = [...game.sides, 'spectator', 'referee'];
  if (!viewers.includes(viewer)) throw new UsageError(`--side needs ${inWords(viewers, 'or')}, not ${quote(viewer)}`);
  const to = values.to === undefined ? moves.length : wholeNumber('--to', values.to, 0, moves.length);
  const { scenario } = orComplain(`${file}: cannot set it up`, startOf(game, record));

  // The seed would tell a side every roll and draw.
  const dice = record.start ? 'from a save' : options.seed === undefined ? 'manual dice' : `seed ${options.seed}`;
  terminal.print(`${playable.title(scenario)}, ${viewer === 'referee' ? dice : `as ${viewer} saw it`}`);
  const log = openLog(playable, scenario, { brief, viewer }, terminal);
  const replayed = replayRecord(game, record, { to, bots: botsOf(playable), onMove: log.add });
  const fail = (message: string): number => {
    terminal.complain(`hexcounter: ${file}: ${oneLine(message)}`);
    return STATUS.fault;
  };
  const after = `after ${counted(to, 'command')}`;
  const recorded = fault ? describeFault(fault) : '';
  switch (replayed.type) {
    case 'differs':
      return fail(replayed.message);
    case 'no-bot':
      return fail(
        `the record ends ${after} in ${recorded}; that needs the bot ${quote(replayed.bot)}, which is not here`,
      );
    case 'fault':
      return fail(
        replayed.fault.message === fault?.message
          ? `reproduced, ${after}, ${describeFault(replayed.fault)}`
          : `${after} there is now ${describeFault(replayed.fault)}; the record has ${recorded}`,
      );
    case 'same':
      if (to < moves.length) terminal.print(`\nStopped ${after} of ${moves.length}.`);
      else if (fault) terminal.print(`\nThe record's fault no longer occurs. It was ${recorded}`);
      else if (!game.outcome(replayed.state)) terminal.print(`\nThe record ends ${after}, before the game does.`);
      log.close(replayed.state);
      return STATUS.fine;
  }
}

export const replay: Command = {
  summary: "play a game's record again, down to its fault if it has one",
  help: () => HELP,
  run(args, { games, terminal }) {
    const { values, positionals } = parse('replay', args, OPTIONS);
    const [file, extra] = positionals;
    if (file === undefined) throw new UsageError("name a record's file; try hexcounter replay --help");
    if (extra !== undefined) throw new UsageError(`replay takes one file, so ${quote(extra)} is one too many`);
    const record = orComplain(file, readRecord(readJson(file)));
    const withGame = findGame(games, record.game, `${file}: `);
    // The replay checks every move against the game that the record names.
    return withGame(<T extends GameTypes>(playable: Playable<T>) =>
      replayGame(playable, record as GameRecord<T>, { file, values }, terminal),
    );
  },
};
