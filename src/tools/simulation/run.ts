// A run of many games, or one shard of it.
import { flatMap, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import seedrandom from 'seedrandom';
import { AFunction, AnObject, checkFields, optional } from '../../core/arguments.js';
import { callable, codec, flag, forEach, shape, text } from '../../core/codec.js';
import type { GameTypes } from '../../core/contract.js';
import { type Checked, decode, faultsIn, type Problem, problem, under, unless } from '../../core/problem.js';
import { isGame } from '../arguments.js';
import type { GameRecord } from '../history/record.js';
import { optionsOfGame, type Played, playGame, type Simulation, tallyOfFault } from './game.js';
import {
  checkShard,
  Games,
  gamesOf,
  type Plan,
  resultOf,
  Shard,
  type SimulationResult,
  sortedJson,
  WHOLE,
} from './result.js';
import { NO_GAMES, sumOfTallies, type Tally } from './tally.js';

/** A checked simulation, whose games may be played in any order and on any thread. */
export interface SimulationRun<T extends GameTypes> {
  /** The numbers of the shard's games run from `first` to `last`. */
  readonly first: number;
  readonly last: number;
  /** Plays one game, whose dice follow from the run's seed and this number. */
  readonly play: (number: number) => Played<T>;
  /** The result, from the sum of those games' tallies. */
  readonly result: (tally: Tally) => SimulationResult;
}

const AGame = codec<object>('a game', isGame);
const APlayer = shape({ name: text, bot: callable('a bot, which is a function') });
const ASimulation = shape(
  { game: AGame, scenario: AnObject, games: Games, seed: text, players: AnObject },
  { swapSides: flag, options: AnObject, version: text },
);

function checkSimulation<T extends GameTypes>(simulation: Simulation<T>): readonly Problem[] {
  const faults = faultsIn(ASimulation, simulation);
  if (faults.length > 0) return faults;
  return under('players', faultsIn(forEach(simulation.game.sides, APlayer), simulation.players));
}

function setUp<T extends GameTypes>(simulation: Simulation<T>): Checked<T['state']> {
  try {
    return simulation.game.setup(simulation.scenario, optionsOfGame(simulation, 1));
  } catch (error) {
    return left([problem('crash', '', `the game crashes as it is set up: ${String(error)}`)]);
  }
}

/** Tells one scenario from another, whatever the order of their keys. It is no guard against forgery. */
const digestOf = (scenario: object): string =>
  (seedrandom.alea(sortedJson(scenario).normalize()).int32() >>> 0).toString(16).padStart(8, '0');

function planOf<T extends GameTypes>(simulation: Simulation<T>): Plan {
  const { game, scenario, games, players, swapSides = false, version = null } = simulation;
  const { seed, ...options } = optionsOfGame(simulation, 1);
  return {
    game: game.id,
    version,
    scenario: 'title' in scenario && text.is(scenario.title) ? scenario.title.normalize() : null,
    digest: digestOf(scenario),
    houseRules: game.houseRules,
    options,
    seed: simulation.seed,
    games,
    seats: game.sides.map((side) => ({ side, bot: players[side].name })),
    swapSides,
  };
}

/** Checks a simulation and its scenario, for a caller who will play the games and add their tallies. */
export function prepareSimulation<T extends GameTypes>(
  simulation: Simulation<T>,
  shard: Shard = WHOLE,
): Checked<SimulationRun<T>> {
  const sharded = flatMap(decode(shape({ shard: Shard }), { shard }), () => unless(checkShard(shard), shard));
  const checked = flatMap(sharded, () => unless(checkSimulation(simulation), simulation));
  return map((): SimulationRun<T> => ({
    ...gamesOf(simulation.games, shard),
    play(number) {
      try {
        return playGame(simulation, number);
      } catch (error) {
        return { tally: tallyOfFault(number, { kind: 'crash', message: String(error) }) };
      }
    },
    result: (tally) => resultOf(planOf(simulation), shard, tally),
  }))(flatMap(checked, setUp));
}

/** Which part of a run to play, and whom to tell of a game that goes wrong. */
export interface SimulateOptions<T extends GameTypes> {
  readonly shard?: Shard;
  /** Is given the record of each game that ends in a fault. The run goes on. */
  readonly onFault?: (record: GameRecord<T>, number: number) => void;
}

/** Plays a simulation, or one shard of it, on this thread. */
export function simulate<T extends GameTypes>(
  simulation: Simulation<T>,
  options: SimulateOptions<T> = {},
): Checked<SimulationResult> {
  const faults = checkFields('options', { onFault: optional(AFunction) }, options);
  if (faults.length > 0) return left(faults);
  const run = prepareSimulation(simulation, options.shard);
  if (isLeft(run)) return run;
  let all = NO_GAMES;
  for (let number = run.right.first; number <= run.right.last; number++) {
    const { tally, record } = run.right.play(number);
    if (record) options.onFault?.(record, number);
    all = sumOfTallies([all, tally]);
  }
  return right(run.right.result(all));
}
