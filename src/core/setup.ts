import { flatMap, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { agendaOf, newAgenda } from './agenda.js';
import { MANUAL_DICE, seededDice } from './chance.js';
import type { GameTypes } from './contract.js';
import { type Checked, decode, problem, problemsOf, under, unless } from './problem.js';
import type { Rulebook } from './rulebook.js';
import { Run } from './run.js';

export type Adopt<T extends GameTypes> = (scenario: unknown) => Checked<T['scenario']>;

/**
 * Checks a scenario and gives back a frozen copy, so that no later edit of the caller's reaches a game. The last one
 * is kept, because a client that imagines a state for every view would otherwise compile the same map each time.
 */
export function adopter<T extends GameTypes>(book: Rulebook<T>): Adopt<T> {
  let last: { readonly json: string; readonly adopted: Checked<T['scenario']> } | undefined;
  return (input) =>
    flatMap(decode(book.codecs.scenario, input), (scenario) => {
      const json = JSON.stringify(scenario);
      if (last?.json !== json) {
        const copy = JSON.parse(json, (_, value: unknown) => Object.freeze(value)) as T['scenario'];
        last = { json, adopted: unless(book.checkScenario(copy), copy) };
      }
      return last.adopted;
    });
}

function readOptions<T extends GameTypes>(book: Rulebook<T>, input: unknown): Checked<T['options']> {
  const decoded = decode(book.codecs.options, input);
  if (isLeft(decoded)) return left(under('options', decoded.left));
  const options = decoded.right as T['options'];
  return (options.seed === undefined) === (options.dice === undefined)
    ? left([problem('malformed', 'options', 'give either a seed or dice: "manual"')])
    : right(options);
}

export function setup<T extends GameTypes>(
  book: Rulebook<T>,
  adopted: Checked<T['scenario']>,
  input: unknown,
): Checked<T['state']> {
  const read = readOptions(book, input);
  if (isLeft(adopted)) return left([...adopted.left, ...problemsOf(read)]);
  if (isLeft(read)) return read;
  const [scenario, options] = [adopted.right, read.right];

  const { position, tasks } = book.start(scenario, options);
  const opened = (first: typeof tasks): T['state'] => ({
    ...position,
    agenda: newAgenda(first, book.sides.length),
    dice: MANUAL_DICE,
  });
  // Manual dice stop the run at the first call on chance, which tells us that the game needs its opening question.
  const run = new Run(book, opened(tasks));
  run.proceed();
  const { state } = run.finish();
  const ready = agendaOf(state).awaiting || state.outcome ? opened([book.opening, ...tasks]) : state;
  return right({ ...ready, dice: options.seed === undefined ? MANUAL_DICE : seededDice(options.seed) });
}
