// A simulation as plain data, which any thread can turn back into its games.
import manifest from '../../package.json' with { type: 'json' };
import type { GameTypes } from '../core/contract.js';
import type { Shard } from '../tools/simulation/result.js';
import { prepareSimulation, type SimulationRun } from '../tools/simulation/run.js';
import type { Tally } from '../tools/simulation/tally.js';
import { findGame } from './command.js';
import { orComplain } from './files.js';
import type { Games, Playable } from './games.js';
import { playersOf } from './players.js';

export interface Job {
  readonly game: string;
  /** The scenario's name or path, for messages. */
  readonly source: string;
  readonly scenario: object;
  readonly games: number;
  readonly seed: string;
  readonly bots: string | undefined;
  readonly swapSides: boolean;
  readonly freeSetUp: boolean;
  readonly shard: Shard;
}

export interface Task {
  readonly job: Job;
  readonly number: number;
}

export interface Done {
  readonly tally: Tally;
  /** The JSON text of the record of a fault. */
  readonly record?: string;
}

export function runOf<T extends GameTypes>(playable: Playable<T>, job: Job): SimulationRun<T> {
  const { scenario, games, seed, swapSides } = job;
  const players = playersOf(playable, job.bots);
  const options = playable.options(seed, job.freeSetUp);
  const { game } = playable;
  // The game's own check names the places in a scenario's file.
  orComplain(job.source, game.setup(scenario, options));
  const simulation = { game, scenario, games, seed, players, swapSides, options, version: manifest.version };
  return orComplain(job.source, prepareSimulation(simulation, job.shard));
}

export const playTask = (games: Games, { job, number }: Task): Done =>
  findGame(
    games,
    job.game,
  )((playable) => {
    const { tally, record } = runOf(playable, job).play(number);
    return { tally, ...(record && { record: JSON.stringify(record) }) };
  });
