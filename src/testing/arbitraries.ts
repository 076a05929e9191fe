// fast-check arbitraries for any game.
import fc from 'fast-check';
import { isLeft } from 'fp-ts/lib/Either.js';
import { AList, AnObject, checkFields, insistOn, optional } from '../core/arguments.js';
import { integer, oneOf } from '../core/codec.js';
import type { ChanceCommand, Game, GameTypes } from '../core/contract.js';
import { groupBy } from '../core/lists.js';
import { checkGame } from '../tools/arguments.js';
import { valid } from './valid.js';
import type { TrialOptions } from './trial.js';

type AnyCommand<T extends GameTypes> = T['command'] | ChanceCommand;

/** Where the generated games begin, and how far they are played. */
export interface Reach<T extends GameTypes> {
  /** Where games begin; by default, the bundled scenarios. */
  readonly scenarios?: readonly T['scenario'][];
  readonly options?: TrialOptions<T>;
  /** With manual dice, chance's answers are among the commands, and a state may be waiting for one. */
  readonly dice?: 'seeded' | 'manual';
  /** The most commands that lead to a state; 200 by default. */
  readonly depth?: number;
}

/** A state, and how a game came to it. */
export interface Reached<T extends GameTypes> {
  readonly state: T['state'];
  readonly scenario: T['scenario'];
  readonly options: T['options'];
  readonly commands: readonly AnyCommand<T>[];
}

/** fast-check generators of a game's positions and commands, all reached by legal play. */
export interface Arbitraries<T extends GameTypes> {
  /** States that legal play leads to, some of them at the game's end. They shrink to fewer commands. */
  readonly states: fc.Arbitrary<Reached<T>>;
  /** Such a state before the end, with one of its legal commands. */
  readonly moves: fc.Arbitrary<Reached<T> & { readonly command: AnyCommand<T> }>;
  /** The legal commands of a state, for every party that is pending. The game must not be over. */
  readonly commands: (state: T['state']) => fc.Arbitrary<AnyCommand<T>>;
}

const DEPTH = 200;

const REACH = {
  scenarios: optional(AList),
  options: optional(AnObject),
  dice: optional(oneOf(['seeded', 'manual'])),
  depth: optional(integer(0, 2 ** 31 - 1)),
};

const commandsIn = <T extends GameTypes>(game: Game<T>, state: T['state']): AnyCommand<T>[] =>
  game
    .pending(state)
    .flatMap<AnyCommand<T>>(({ side }) =>
      side === 'chance' ? game.chances(state).map(({ command }) => command) : game.legal(state, side),
    );

/** The kind of command is chosen first, so that one attack is not lost among a hundred moves. */
function choose<A extends { readonly type: string }>(commands: readonly A[], choice: number): A | undefined {
  const kinds = [...groupBy(commands, ({ type }) => type).values()];
  const alike = kinds[choice % kinds.length];
  return alike?.[Math.floor(choice / kinds.length) % alike.length];
}

/** A game stops one command short of its end when a further command is wanted. */
function playChoices<T extends GameTypes>(
  game: Game<T>,
  start: Reached<T>,
  choices: readonly number[],
  mustGoOn: boolean,
): Reached<T> {
  let { state } = start;
  const commands: AnyCommand<T>[] = [];
  for (const choice of choices) {
    const command = choose(commandsIn(game, state), choice);
    if (!command) break;
    const result = game.apply(state, command);
    if (isLeft(result))
      throw new Error(
        `${JSON.stringify(command)} is listed, but refused: ${result.left.message}\n${game.diagram(state)}`,
      );
    if (mustGoOn && game.outcome(result.right.state)) break;
    state = result.right.state;
    commands.push(command);
  }
  return { ...start, state, commands };
}

/** Makes inputs for property tests of any game, by playing legal commands from its scenarios. */
export function arbitraries<T extends GameTypes>(game: Game<T>, reach: Reach<T> = {}): Arbitraries<T> {
  insistOn('arbitraries', [...checkGame(game), ...checkFields('reach', REACH, reach)]);
  const { scenarios = Object.values(game.scenarios), dice = 'seeded', depth = DEPTH } = reach;
  if (scenarios.length === 0) throw new Error(`scenarios: there is none to begin a game of ${game.id} from`);
  const plans = fc.record({
    scenario: fc.nat(scenarios.length - 1),
    seed: fc.nat(),
    choices: fc.array(fc.nat(), { maxLength: depth, size: 'max' }),
    last: fc.nat(),
  });
  function begin(index: number, seed: number): Reached<T> {
    const scenario = scenarios[index] as T['scenario'];
    const options = { ...reach.options, ...(dice === 'manual' ? { dice } : { seed: `${seed}` }) } as T['options'];
    return { state: valid(game.setup(scenario, options)), scenario, options, commands: [] };
  }
  /** A failure then shows the commands and the board, and not a whole scenario as JSON. */
  const shown = <A extends Reached<T>>(reached: A): A => {
    const { state, scenario, ...rest } = reached;
    const value = (): string =>
      `scenario ${scenarios.indexOf(scenario)}: ${JSON.stringify(rest)}\n${game.diagram(state)}`;
    return Object.defineProperty(reached, fc.toStringMethod, { value });
  };
  return {
    states: plans.map(({ scenario, seed, choices }) => shown(playChoices(game, begin(scenario, seed), choices, false))),
    moves: plans.map(({ scenario, seed, choices, last }) => {
      const reached = playChoices(game, begin(scenario, seed), choices, true);
      const command = choose(commandsIn(game, reached.state), last);
      if (!command)
        throw new Error(`Nobody has a legal command, and the game is not over\n${game.diagram(reached.state)}`);
      return shown({ ...reached, command });
    }),
    commands: (state) => fc.constantFrom(...commandsIn(game, state)),
  };
}
