#!/usr/bin/env node
import { GAMES } from './games.js';
import { run } from './run.js';

const { stdout, stderr } = process;

// A reader such as `head` may close the pipe long before the game is over, which is no error.
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const CLEAR_LINE = '\r\u001b[K';

process.exitCode = await run(process.argv.slice(2), {
  terminal: {
    print: (line) => void stdout.write(`${line}\n`),
    complain: (line) => void stderr.write(`${line}\n`),
    ...(stderr.isTTY && { progress: (line) => void stderr.write(`${CLEAR_LINE}${line}`) }),
  },
  games: GAMES,
  worker: new URL('worker.js', import.meta.url),
});
