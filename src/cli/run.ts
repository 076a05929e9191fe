import { quote } from '../core/codec.js';
import { play, PLAY_HELP } from './play.js';
import { type Terminal, UsageError } from './terminal.js';

const BAD_USAGE = 2;

/** Runs the `hexcounter` command, and returns its exit status. */
export function run([command, ...rest]: readonly string[], terminal: Terminal): number {
  try {
    if (command === 'play') play(rest, terminal);
    else if (command === '--help' || command === '-h' || command === 'help') terminal.print(PLAY_HELP);
    else
      throw new UsageError(
        `${command === undefined ? 'no command given' : `there is no command ${quote(command)}`}; try hexcounter --help`,
      );
    return 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    terminal.complain(`hexcounter: ${error.message}`);
    return BAD_USAGE;
  }
}
