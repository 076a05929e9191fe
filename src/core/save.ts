// States that come from outside: saves, and the views that clients imagine states from.
import { flatMap, isLeft, left, mapLeft } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { agendaOf } from './agenda.js';
import { MANUAL_DICE, seededDice } from './chance.js';
import { type Codec, isRecord, listOf, quote, text } from './codec.js';
import type { GameTypes } from './contract.js';
import { asked, checkPick, legal } from './decisions.js';
import { didYouMean } from './nearest.js';
import { type Checked, decode, faultsIn, parseJson, type Problem, problem, under, unless } from './problem.js';
import { type Rulebook, shaped } from './rulebook.js';
import type { Adopt } from './setup.js';

const faultsAt = <A>(path: string, codec: Codec<A>, value: unknown): Problem[] => under(path, faultsIn(codec, value));

function checkAgenda<T extends GameTypes>(book: Rulebook<T>, state: T['state']): Problem[] {
  const { tasks, remainder, answered, awaiting } = agendaOf(state);
  const faults = tasks.flatMap(({ task, payload }, i) => {
    const definition = book.tasks.get(task);
    return definition
      ? faultsAt(`agenda.tasks[${i}].payload`, definition.payload, payload)
      : [
          problem(
            'unknown-task',
            `agenda.tasks[${i}].task`,
            `${book.id} has no task ${quote(task)}${didYouMean(task, book.tasks.keys())}`,
          ),
        ];
  });
  faults.push(...faultsAt('agenda.remainder', listOf(book.codecs.command), remainder));
  if (answered.length !== book.sides.length + 1) {
    faults.push(problem('malformed', 'agenda.answered', 'expected a count for each side and one for chance'));
  }
  if (awaiting && !Object.hasOwn(book.rules, awaiting.rule)) {
    faults.push(problem('malformed', 'agenda.awaiting.rule', `${book.id} has no rule ${quote(awaiting.rule)}`));
  }
  return faults;
}

function checkPlayable<T extends GameTypes>(book: Rulebook<T>, state: T['state']): Problem[] {
  const { tasks, awaiting } = agendaOf(state);
  const stuck = (cause: string): Problem[] => [problem('stuck', 'agenda', cause)];
  if (state.outcome) return tasks.length > 0 || awaiting ? stuck('the game is over, but something is left to do') : [];
  const now = asked(book, state);
  if (awaiting) return tasks.length > 0 && !now ? [] : stuck('chance is asked, but no step is waiting for it');
  if (!now) return stuck('the game is not over, but nobody has a decision to make');
  if (now.question.isOpen?.(state, now.task.payload) === false) {
    return stuck(`the ${now.task.task} decision does not fit the position`);
  }
  const isSound = (command: T['command']): boolean => !checkPick(book, state, now, command);
  const idle = now.sides.find((side) => !legal(book, state, side).slice(0, 1).some(isSound));
  return idle ? stuck(`${idle} has no legal command`) : [];
}

const checkWhole = <T extends GameTypes>(book: Rulebook<T>, state: T['state']): Checked<T['state']> =>
  pipe(
    unless([...checkAgenda(book, state), ...book.checkState(state)], state),
    flatMap(() => unless(checkPlayable(book, state), state)),
  );

/** Says first whether the text is a save of this game at all, since any other fault would then mislead. */
function checkHeading<T extends GameTypes>(book: Rulebook<T>, value: unknown): Problem[] {
  if (!isRecord(value)) return [problem('malformed', '', `expected a saved game, found ${quote(value)}`)];
  if (value.game !== book.id) {
    return [problem('wrong-game', 'game', `expected a save of ${book.id}, found ${quote(value.game)}`)];
  }
  if (typeof value.format === 'number' && value.format > book.format) {
    const message = `this save has format ${value.format}, and this version of hexcounter reads up to ${book.format}: upgrade it`;
    return [problem('newer-format', 'format', message)];
  }
  return [];
}

const at = (path: string): (<A>(result: Checked<A>) => Checked<A>) =>
  mapLeft((problems: readonly Problem[]) => under(path, problems));

/** Whatever is passed by mistake is still written if JSON can hold it, so that nothing is lost; `load` refuses it. */
export function save(state: unknown): string {
  try {
    return JSON.stringify(state) ?? 'null';
  } catch {
    return 'null';
  }
}

export const load = <T extends GameTypes>(book: Rulebook<T>, adopt: Adopt<T>, json: unknown): Checked<T['state']> =>
  pipe(
    parseJson(json),
    flatMap((value) => unless(checkHeading(book, value), value)),
    flatMap((value) => decode(book.codecs.state, value)),
    flatMap((state) =>
      flatMap(at('scenario')(adopt(state.scenario, true)), (scenario) =>
        checkWhole(book, shaped(book.copy, { ...state, scenario })),
      ),
    ),
  );

export function imagine<T extends GameTypes>(
  book: Rulebook<T>,
  adopted: Checked<T['scenario']>,
  input: unknown,
  seed: unknown,
): Checked<T['state']> {
  const scenario = at('scenario')(adopted);
  const view = at('view')(decode(book.codecs.view, input));
  if (isLeft(scenario)) return scenario;
  if (isLeft(view)) return view;
  if (!text.is(seed)) return left(faultsAt('seed', text, seed));
  return at('view')(checkWhole(book, invent(book, scenario.right, view.right, seed)));
}

export function invent<T extends GameTypes>(
  book: Rulebook<T>,
  scenario: T['scenario'],
  view: T['view'],
  seed: string,
): T['state'] {
  const agenda = agendaOf(view);
  // A view in which chance is pending can only come from a game with manual dice.
  const dice = agenda.awaiting ? MANUAL_DICE : seededDice(seed);
  return shaped<T['state']>(book.copy, { ...book.imagine(scenario, view, seed), agenda, dice });
}
