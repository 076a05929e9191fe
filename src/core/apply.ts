import { type Either, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { agendaOf } from './agenda.js';
import { Chance, describeRequest, satisfies } from './chance.js';
import { malformed, misshapen, type Refusal, refusal } from './citation.js';
import { isRecord } from './codec.js';
import type { Applied, ChanceCommand, GameTypes, Preview } from './contract.js';
import { type Asked, asked, checkPick, decisionId, pending } from './decisions.js';
import { detached } from './detached.js';
import { inWords } from './lists.js';
import type { Rulebook } from './rulebook.js';
import { Run } from './run.js';

type Refused<T extends GameTypes, A> = Either<Refusal<T['rule']>, A>;

function outOfTurn<T extends GameTypes>(book: Rulebook<T>, state: T['state'], side: string): Refusal<T['rule']> {
  const decisions = pending(book, state);
  const [first] = decisions;
  if (!first) return malformed('Malformed state: nobody is pending and the game is not over');
  const named = (party: T['side']): string => book.sideNames[party] ?? party;
  const message = `It is for ${inWords(decisions.map((each) => named(each.side)))} to act now, not for ${named(side)}: the ${first.kind} decision is open`;
  return refusal('not-pending', first.rule, message, first);
}

function stale<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  command: { side: string; decision?: number },
): Refusal<T['rule']> | undefined {
  if (command.decision === undefined || command.decision === decisionId(book, state, command.side)) return undefined;
  const now = pending(book, state).find(({ side }) => side === command.side);
  return (
    now &&
    refusal('stale-decision', now.rule, `Decision ${command.decision} is not the open one, which is ${now.id}`, now)
  );
}

/** The question that a player's command answers, if it is timely and from a side that is being asked. */
function questionFor<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  command: T['command'],
): Asked<T> | undefined {
  const now = state.outcome ? undefined : asked(book, state);
  return now?.sides.includes(command.side) && !stale(book, state, command) ? now : undefined;
}

const gameOver = <T extends GameTypes>({ outcome }: T['state']): Refusal<T['rule']> | undefined =>
  outcome ? refusal('game-over', outcome.rule, 'The game is over') : undefined;

/** Why a player's command answers no question. */
function untimely<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  command: T['command'],
): Refusal<T['rule']> {
  const isAsked = !state.outcome && asked(book, state)?.sides.includes(command.side);
  return (
    gameOver<T>(state) ??
    (isAsked ? stale(book, state, command) : book.misplaced(state, command)) ??
    outOfTurn(book, state, command.side)
  );
}

/** What is no player's command must be chance's answer to what the agenda awaits. */
function admitChance<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  input: unknown,
): Refused<T, ChanceCommand> {
  if (!Chance.is(input)) {
    const isForChance = isRecord(input) && input.side === 'chance';
    return left(isForChance ? misshapen(Chance, input) : misshapen(book.codecs.command, input));
  }
  const { awaiting } = agendaOf(state);
  const refused = gameOver<T>(state) ?? (awaiting ? stale(book, state, input) : outOfTurn(book, state, 'chance'));
  if (refused) return left(detached(refused));
  return awaiting && !satisfies(input, awaiting)
    ? left(refusal('impossible-chance', awaiting.rule, `Chance must give ${describeRequest(awaiting)}`))
    : right(input);
}

function applyChance<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  input: unknown,
): Refused<T, Applied<T['state'], T['event']>> {
  const admitted = admitChance(book, state, input);
  if (isLeft(admitted)) return admitted;
  const run = new Run(book, state);
  run.answerChance(admitted.right);
  run.proceed();
  return right(run.finish());
}

const picksOf = <T extends GameTypes>(
  state: T['state'],
  now: Asked<T>,
  command: T['command'],
): readonly T['command'][] => now.question.picks?.(state, command, now.task.payload) ?? [command];

export function apply<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  input: unknown,
): Refused<T, Applied<T['state'], T['event']>> {
  if (!book.codecs.command.is(input)) return applyChance(book, state, input);
  const now = questionFor(book, state, input);
  if (!now) return left(detached(untimely(book, state, input)));
  const command = detached(input);
  const picks = picksOf(state, now, command);
  const refused =
    picks.length > 1 ? new Run(book, state).rehearse(now, picks) : checkPick(book, state, now, picks[0] ?? command);
  if (refused) return left(detached(refused));
  const run = new Run(book, state);
  run.answer(now, picks);
  run.proceed();
  return right(run.finish());
}

const NOTHING_TO_SHOW = { modifiers: [], totals: {}, outcomes: [], assumes: [], steps: [] };

const shown = <T extends GameTypes>(book: Rulebook<T>, command: T['command'], run: Run<T>): Preview<T> =>
  detached({ ...NOTHING_TO_SHOW, ...book.preview(command, run.finish()) });

export function preview<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  input: unknown,
): Refused<T, Preview<T>> {
  if (!book.codecs.command.is(input)) return map(() => detached(NOTHING_TO_SHOW))(admitChance(book, state, input));
  const now = questionFor(book, state, input);
  if (!now) return left(detached(untimely(book, state, input)));
  const command = detached(input);
  const run = new Run(book, state);
  const refused = run.rehearse(now, picksOf(state, now, command));
  return refused ? left(detached(refused)) : right(shown(book, command, run));
}

/** One side's commands in a row, as if no roll and nobody came between them; `undefined` if they would not all be taken. */
export function previewInTurn<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  commands: readonly T['command'][],
): Preview<T> | undefined {
  const run = new Run(book, state);
  for (const command of commands) {
    const now = run.skipTo(command.side);
    if (!now || run.rehearse(now, picksOf(run.state, now, command))) return undefined;
  }
  const last = commands.at(-1);
  return last && shown(book, last, run);
}
