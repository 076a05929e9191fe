// What the lobby may ask for: a scenario and options, but nothing about the dice.
import { flatMap, left, right } from 'fp-ts/lib/Either.js';
import { isRecord, quote } from '../../core/codec.js';
import type { DiceOptions, Game, GameTypes } from '../../core/contract.js';
import { didYouMean } from '../../core/nearest.js';
import { type Checked, describeProblem, type Problem, problem, unless } from '../../core/problem.js';

/** A match's `setupData`. The lobby shows it to everyone. */
export interface SetupData<T extends GameTypes> {
  /** The name of one of the game's scenarios, or a whole scenario. Without it, the game's first. */
  readonly scenario?: string | T['scenario'];
  /** The game's optional rules and readings. */
  readonly options?: Omit<T['options'], keyof DiceOptions>;
}

const FIELDS = ['scenario', 'options'];
const MOST_PROBLEMS_TOLD = 20;

export const chosenScenario = <T extends GameTypes>(game: Game<T>, data: SetupData<T>): string | T['scenario'] =>
  data.scenario ?? Object.keys(game.scenarios)[0] ?? '';

export function scenarioOf<T extends GameTypes>(game: Game<T>, chosen: string | T['scenario']): Checked<T['scenario']> {
  if (typeof chosen !== 'string') return right(chosen);
  const names = Object.keys(game.scenarios);
  const found = names.includes(chosen) ? game.scenarios[chosen] : undefined;
  if (found) return right(found);
  const hint = didYouMean(chosen, names, `; it has ${names.join(', ') || 'none'}`);
  return left([problem('unknown-scenario', 'scenario', `${game.id} has no scenario ${quote(chosen)}${hint}`)]);
}

function faultsOfShape(data: unknown): Problem[] {
  const notAnObject = (path: string, value: unknown): Problem[] => [
    problem('malformed', path, `expected an object, found ${quote(value)}`),
  ];
  if (!isRecord(data)) return notAnObject('setupData', data);
  const { options = {} } = data;
  if (!isRecord(options)) return notAnObject('options', options);
  return [
    ...Object.keys(data)
      .filter((key) => !FIELDS.includes(key))
      .map((key) => problem('malformed', 'setupData', `expected only scenario and options, found ${quote(key)}`)),
    ...['seed', 'dice']
      .filter((key) => options[key] !== undefined)
      .map((key) => problem('malformed', `options.${key}`, 'the server chooses the dice')),
  ];
}

/** The first state, with dice that are never rolled: `setup` draws nothing, and the first command brings the real ones. */
export const opening = <T extends GameTypes>(game: Game<T>, data: SetupData<T>): Checked<T['state']> =>
  flatMap(
    flatMap(unless(faultsOfShape(data), data), () => scenarioOf(game, chosenScenario(game, data))),
    (scenario) => game.setup(scenario, { ...data.options, seed: 'unrolled' }),
  );

export function inLines(problems: readonly Problem[]): string {
  const more = problems.length - MOST_PROBLEMS_TOLD;
  const lines = problems.slice(0, MOST_PROBLEMS_TOLD).map(describeProblem);
  return [...lines, ...(more > 0 ? [`and ${more} more`] : [])].join('\n');
}
