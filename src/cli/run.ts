import manifest from '../../package.json' with { type: 'json' };
import { quote } from '../core/codec.js';
import { didYouMean } from '../core/nearest.js';
import { check } from './check.js';
import { catalogue, type Command, type Host } from './command.js';
import { exportCommand } from './export.js';
import type { Games } from './games.js';
import { importCommand } from './import.js';
import { merge } from './merge.js';
import { play } from './play.js';
import { render } from './render.js';
import { replay } from './replay.js';
import { schema } from './schema.js';
import { simulate } from './simulate.js';
import { STATUS, UsageError } from './terminal.js';

const COMMANDS = new Map<string, Command>(
  Object.entries({
    play,
    simulate,
    merge,
    replay,
    render,
    import: importCommand,
    export: exportCommand,
    check,
    schema,
  }),
);

const NAME_WIDTH = 10;

const overview = (games: Games): string => `Usage: hexcounter COMMAND [ARGUMENTS]

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(NAME_WIDTH)}${summary}`).join('\n')}

Each command has its own --help. hexcounter --version prints the package's version.

${catalogue(games)}`;

const isHelp = (word: string | undefined): boolean => word === '--help' || word === '-h';

function commandNamed(name: string | undefined): Command {
  const command = COMMANDS.get(name ?? '');
  if (command) return command;
  const cause = name === undefined ? 'no command given' : `there is no command ${quote(name)}`;
  throw new UsageError(`${cause}; try hexcounter --help${didYouMean(name, COMMANDS.keys())}`);
}

/** Runs the `hexcounter` command, and gives its exit status. */
export async function run([name, ...rest]: readonly string[], host: Host): Promise<number> {
  const { games, terminal } = host;
  try {
    if (name === 'help' || isHelp(name)) {
      const topic = rest.find((word) => !isHelp(word));
      terminal.print(topic === undefined ? overview(games) : commandNamed(topic).help(games));
      return STATUS.fine;
    }
    if (name === '--version') {
      if (rest.length > 0) throw new UsageError(`--version takes no arguments, found ${quote(rest[0])}`);
      terminal.print(manifest.version);
      return STATUS.fine;
    }
    const command = commandNamed(name);
    if (!rest.some(isHelp)) return await command.run(rest, host);
    terminal.print(command.help(games));
    return STATUS.fine;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    terminal.complain(`hexcounter: ${error.message}`);
    return STATUS.usage;
  }
}
