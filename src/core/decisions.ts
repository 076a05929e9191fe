// Who is being asked what, and whether a pick is a good answer.
import { agendaOf } from './agenda.js';
import { DecisionId } from './chance.js';
import { type Refusal, refusal } from './citation.js';
import { type Codec, listOf, oneOf, shape, text } from './codec.js';
import type { BaseCommand, Decision, GameTypes } from './contract.js';
import type { Rulebook } from './rulebook.js';
import type { Handler, Handlers, Question, Task } from './tasks.js';

export interface Asked<T extends GameTypes> {
  readonly task: Task;
  readonly question: Question<T, object>;
  readonly sides: readonly T['side'][];
}

/** The question that a task puts; `undefined` for a step. */
export function askedBy<T extends GameTypes>(book: Rulebook<T>, state: T['state'], task?: Task): Asked<T> | undefined {
  const question = task && book.tasks.get(task.task)?.question;
  return task && question && askedOf(state, task, question);
}

export function askedOf<T extends GameTypes>(state: T['state'], task: Task, question: Question<T, object>): Asked<T> {
  const side = typeof question.side === 'function' ? question.side(state, task.payload) : question.side;
  return { task, question, sides: typeof side === 'string' ? [side] : side };
}

export const asked = <T extends GameTypes>(book: Rulebook<T>, state: T['state']): Asked<T> | undefined =>
  askedBy(book, state, agendaOf(state).tasks.at(-1));

const ruleOf = <T extends GameTypes>(state: T['state'], { question, task }: Asked<T>): T['rule'] =>
  typeof question.rule === 'function' ? question.rule(state, task.payload) : question.rule;

/** A party's place in the agenda's counts: the sides in order, then chance. */
export const partyOf = <T extends GameTypes>(book: Rulebook<T>, side: string): number =>
  side === 'chance' ? book.sides.length : book.sides.indexOf(side);

/** An id changes only when its own party answers, so simultaneous decisions never make each other stale. */
export function decisionId<T extends GameTypes>(book: Rulebook<T>, state: T['state'], side: string): number {
  const party = partyOf(book, side);
  return (agendaOf(state).answered[party] ?? 0) * (book.sides.length + 1) + party + 1;
}

export const handlerIn = <T extends GameTypes>(
  handlers: Handlers<T, object> | undefined,
  { type }: T['command'],
): Handler<T, T['command'], object> | undefined =>
  (handlers as Readonly<Record<string, Handler<T, T['command'], object>>> | undefined)?.[type];

export function checkPick<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  now: Asked<T>,
  pick: T['command'],
): Refusal<T['rule']> | undefined {
  const handler = handlerIn(now.question.on, pick) ?? handlerIn(book.anytime?.on, pick);
  if (handler) return handler.check?.(state, pick, now.task.payload);
  const message = `"${pick.type}" does not answer the ${now.task.task} decision`;
  return book.misplaced(state, pick) ?? refusal('wrong-command', ruleOf(state, now), message);
}

function declineOf<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  now: Asked<T>,
  side: T['side'],
): T['command'] | undefined {
  if (now.question.decline === undefined) return undefined;
  const decline = { type: now.question.decline, side };
  return checkPick(book, state, now, decline) ? undefined : decline;
}

export function pending<T extends GameTypes>(book: Rulebook<T>, state: T['state']): Decision<T>[] {
  const { awaiting } = agendaOf(state);
  if (awaiting) {
    const { type: kind, rule, subject } = awaiting;
    return [{ id: decisionId(book, state, 'chance'), side: 'chance', kind, rule, units: [], hexes: [], subject }];
  }
  const now = asked(book, state);
  if (!now) return [];
  const about = now.question.about?.(state, now.task.payload);
  const [kind, rule] = [now.task.task, ruleOf(state, now)];
  return now.sides.map((side) => {
    const units = about?.units?.slice() ?? [];
    const hexes = about?.hexes?.slice() ?? [];
    const id = decisionId(book, state, side);
    const decline = declineOf(book, state, now, side);
    return decline ? { id, side, kind, rule, units, hexes, decline } : { id, side, kind, rule, units, hexes };
  });
}

export function legal<T extends GameTypes>(book: Rulebook<T>, state: T['state'], side: T['side']): T['command'][] {
  const now = asked(book, state);
  if (!now?.sides.includes(side)) return [];
  const commands = now.question.options?.(state, now.task.payload, side).slice() ?? [];
  for (const command of book.anytime?.options(state, side) ?? []) commands.push(command);
  const decline = declineOf(book, state, now, side);
  if (decline) commands.push(decline);
  return commands;
}

/** The codec of a game's decisions, as its views hold them. */
export const decisionCodec = <
  Side extends string,
  Kind extends string,
  Rule extends string,
  Command extends BaseCommand,
>(
  sides: readonly Side[],
  questions: readonly Kind[],
  rule: Codec<Rule>,
  command: Codec<Command>,
): Codec<Decision<{ side: Side; question: Kind; rule: Rule; command: Command }>> =>
  shape(
    {
      id: DecisionId,
      side: oneOf([...sides, 'chance']),
      kind: oneOf([...questions, 'roll', 'draw']),
      rule,
      units: listOf(text),
      hexes: listOf(text),
    },
    { subject: text, decline: command },
  );
