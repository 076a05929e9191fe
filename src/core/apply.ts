import { type Either, isLeft, left, right } from 'fp-ts/lib/Either.js';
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

/** A command that is well formed, timely, and from a party that is being asked. */
type Admitted<T extends GameTypes> =
  | { readonly chance: ChanceCommand }
  | { readonly chance?: undefined; readonly command: T['command']; readonly now: Asked<T> };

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

function admit<T extends GameTypes>(book: Rulebook<T>, state: T['state'], command: unknown): Refused<T, Admitted<T>> {
  const byPlayer = book.codecs.command.is(command) ? command : undefined;
  const byChance = !byPlayer && Chance.is(command) ? command : undefined;
  if (state.outcome && (byPlayer ?? byChance))
    return left(refusal('game-over', state.outcome.rule, 'The game is over'));
  if (byPlayer) {
    const now = asked(book, state);
    if (!now?.sides.includes(byPlayer.side)) {
      return left(book.misplaced(state, byPlayer) ?? outOfTurn(book, state, byPlayer.side));
    }
    const late = stale(book, state, byPlayer);
    return late ? left(late) : right({ command: detached(byPlayer), now });
  }
  if (!byChance) {
    const isForChance = isRecord(command) && command.side === 'chance';
    return left(isForChance ? misshapen(Chance, command) : misshapen(book.codecs.command, command));
  }
  const { awaiting } = agendaOf(state);
  if (!awaiting) return left(outOfTurn(book, state, 'chance'));
  const late = stale(book, state, byChance);
  if (late) return left(late);
  return satisfies(byChance, awaiting)
    ? right({ chance: byChance })
    : left(refusal('impossible-chance', awaiting.rule, `Chance must give ${describeRequest(awaiting)}`));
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
  const admitted = admit(book, state, input);
  if (isLeft(admitted)) return detached(admitted);
  const run = new Run(book, state);
  if (admitted.right.chance) run.answerChance(admitted.right.chance);
  else {
    const { now, command } = admitted.right;
    const picks = picksOf(state, now, command);
    const refused =
      picks.length > 1 ? new Run(book, state).rehearse(now, picks) : checkPick(book, state, now, picks[0] ?? command);
    if (refused) return left(detached(refused));
    run.answer(now, picks);
  }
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
  const admitted = admit(book, state, input);
  if (isLeft(admitted)) return detached(admitted);
  if (admitted.right.chance) return right(detached(NOTHING_TO_SHOW));
  const { now, command } = admitted.right;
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
