// Spreading a job's games over threads.
import { Piscina } from 'piscina';
import { tallyOfFault } from '../tools/simulation/game.js';
import type { Host } from './command.js';
import { type Done, type Job, playTask, type Task } from './job.js';
import { oneLine, UsageError } from './terminal.js';

export interface Batch {
  readonly job: Job;
  readonly first: number;
  readonly last: number;
  readonly workers: number;
}

/** Plays the games from `first` to `last`, and hands over each as it ends. One worker is this thread. */
export async function playAll(
  { job, first, last, workers }: Batch,
  { games, worker }: Host,
  onDone: (number: number, done: Done) => void,
): Promise<void> {
  const threads = Math.min(workers, last - first + 1);
  const pool =
    threads > 1 ? new Piscina({ filename: worker.href, minThreads: threads, maxThreads: threads }) : undefined;
  // The pool tells of a thread that fails with no game in hand, as when it cannot start. Games would then wait for ever.
  const broken = new Promise<never>((_, reject) => {
    pool?.on('error', (error) =>
      reject(new UsageError(`cannot run workers; try --workers 1: ${oneLine(String(error))}`)),
    );
  });

  async function play(task: Task): Promise<Done> {
    try {
      return pool ? ((await pool.run(task)) as Done) : playTask(games, task);
    } catch (error) {
      // A thread that dies, as for want of memory, takes its game's record with it. The pool starts another.
      return { tally: tallyOfFault(task.number, { kind: 'crash', message: `Its worker failed: ${String(error)}` }) };
    }
  }

  // Each lane takes a game only when it is free, so no queue grows with the number of games.
  let [next, isOver] = [first, false];
  async function lane(): Promise<void> {
    while (next <= last && !isOver) {
      const number = next++;
      const done = await play({ job, number });
      if (!isOver) onDone(number, done);
    }
  }

  try {
    await Promise.race([Promise.all(Array.from({ length: threads }, lane)), broken]);
  } finally {
    isOver = true;
    // Every game is counted by now, and a broken pool may fail to close, or never answer.
    void pool?.destroy().catch(() => undefined);
  }
}
