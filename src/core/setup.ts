import { flatMap, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { agendaOf, newAgenda } from './agenda.js';
import { MANUAL_DICE, seededDice } from './chance.js';
import { isRecord, oneOf, shape, text } from './codec.js';
import type { Applied, ForkOptions, GameTypes } from './contract.js';
import { detached } from './detached.js';
import { checkHouseRules, houseNamesOf, nameHouseRules, underHouseRules } from './house.js';
import { interned } from './interned.js';
import { MOST_FAULTS } from './limits.js';
import { hiddenProblems } from './mend.js';
import { hasOneKindOfDice, ONE_KIND_OF_DICE } from './options.js';
import { bounded, type Checked, decode, problem, problemsOf, under, unless } from './problem.js';
import { readingCodecs } from './readings.js';
import { type Rulebook, shaped } from './rulebook.js';
import { Run } from './run.js';
import { isCopyOf } from './same.js';

/** A scenario `inPlay` comes from a state, and must name just the game's house rules. Any other may name none. */
export type Adopt<T extends GameTypes> = (scenario: unknown, inPlay?: boolean) => Checked<T['scenario']>;

/** `$schema` is for the editor alone, so a game is the same with it or without. */
const withoutSchema = (input: unknown): unknown =>
  isRecord(input) && text.is(input.$schema)
    ? Object.fromEntries(Object.entries(input).filter(([key]) => key !== '$schema'))
    : input;

const readScenario = <T extends GameTypes>(book: Rulebook<T>, input: unknown): Checked<T['scenario']> =>
  flatMap(map(withoutSchema)(bounded(input)), (value) => {
    const decoded = decode(book.codecs.scenario, value);
    if (!isLeft(decoded) || decoded.left.length >= MOST_FAULTS) return decoded;
    return left([...decoded.left, ...hiddenProblems(book.codecs.scenario, value, book.checkScenario)]);
  });

const settled = (_key: string, value: unknown): unknown =>
  typeof value === 'string' ? interned(value) : Object.freeze(value);

/**
 * Checks a scenario and gives back a frozen copy, so that no later edit of the caller's reaches a game. The last one
 * is kept, because a client that imagines a state for every view would otherwise compile the same map each time.
 */
export function adopter<T extends GameTypes>(book: Rulebook<T>, house: readonly { readonly name: string }[]): Adopt<T> {
  const faults = checkHouseRules(house, book.policies);
  if (faults.length > 0) return () => left(faults);
  const own = nameHouseRules(house.map(({ name }) => name));
  let last:
    { readonly json: string; readonly read: T['scenario']; readonly adopted: Checked<T['scenario']> } | undefined;
  return (input, inPlay = false) => {
    const known = last && isCopyOf(last.read, input) ? last : undefined;
    return flatMap(known ? right(known.read) : readScenario(book, input), (scenario) => {
      const named = houseNamesOf(scenario);
      if ((inPlay || named.length > 0) && nameHouseRules(named) !== own) {
        return left([
          problem('house-rules', 'house', `this is played with ${nameHouseRules(named)}, and the game has ${own}`),
        ]);
      }
      const json = known?.json ?? JSON.stringify(scenario);
      if (last?.json === json) return last.adopted;
      const read = JSON.parse(json, settled) as T['scenario'];
      // JSON leaves out what an object only inherits.
      if (!book.codecs.scenario.is(read)) return decode(book.codecs.scenario, read);
      const copy = underHouseRules(read, house);
      last = { json, read, adopted: unless(book.checkScenario(copy), copy) };
      return last.adopted;
    });
  };
}

function readOptions<T extends GameTypes>(book: Rulebook<T>, input: unknown): Checked<T['options']> {
  const decoded = decode(book.codecs.options, input);
  if (isLeft(decoded)) return left(under('options', decoded.left));
  const options = decoded.right;
  // A rulebook written in JavaScript may have a codec that takes both or neither.
  return hasOneKindOfDice(options) ? right(options) : left([problem('malformed', 'options', ONE_KIND_OF_DICE)]);
}

export function setup<T extends GameTypes>(
  book: Rulebook<T>,
  adopted: Checked<T['scenario']>,
  input: unknown,
): Checked<T['state']> {
  const read = readOptions(book, input);
  if (isLeft(adopted)) return left([...detached(adopted.left), ...problemsOf(read)]);
  if (isLeft(read)) return read;
  const [scenario, options] = [adopted.right, read.right];

  const { position, tasks } = book.start(scenario, options);
  const opened = (first: typeof tasks): T['state'] =>
    shaped<T['state']>(book.copy, { ...position, agenda: newAgenda(first, book.sides.length), dice: MANUAL_DICE });
  // Manual dice stop the run at the first call on chance, which tells us that the game needs its opening question.
  const run = new Run(book, opened(tasks));
  run.proceed();
  const { state } = run.finish();
  const ready = agendaOf(state).awaiting || state.outcome ? opened([book.opening, ...tasks]) : state;
  return right(
    shaped(book.copy, { ...ready, dice: options.seed === undefined ? MANUAL_DICE : seededDice(options.seed) }),
  );
}

export function forker<T extends GameTypes>(
  book: Rulebook<T>,
): (state: T['state'], options: ForkOptions<T>) => Checked<Applied<T['state'], T['event']>> {
  const { Some, withDefaults } = readingCodecs(book.readings ?? {});
  const Options = shape({}, { seed: text, dice: oneOf(['manual']), readings: Some });
  return (state, input) => {
    const decoded = decode(Options, input);
    if (isLeft(decoded)) return left(under('options', decoded.left));
    const { seed, dice, readings } = decoded.right;
    if (seed !== undefined && dice)
      return left([problem('malformed', 'options', 'give a seed or dice: "manual", not both')]);
    const chosen = Object.entries(readings ?? {}).filter(([, answer]) => answer !== undefined);
    const run = new Run(
      book,
      shaped(book.copy, {
        ...state,
        ...(chosen.length > 0 && { readings: withDefaults({ ...state.readings, ...Object.fromEntries(chosen) }) }),
        dice: seed === undefined ? (dice ? MANUAL_DICE : state.dice) : seededDice(seed),
        agenda: { ...agendaOf(state), awaiting: null },
      }),
    );
    run.proceed();
    return right(run.finish());
  };
}
