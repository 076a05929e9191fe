import { Chance, DecisionId, Request } from './chance.js';
import { type Codec, codec, isRecord, listOf, nullable, shape, text, type TypeOf } from './codec.js';
import type { Opaque } from './contract.js';
import type { Task } from './tasks.js';

const AnyObject: Codec<object> = codec('an object', isRecord);

const AgendaData = shape({
  /** A stack: the last task is the next. */
  tasks: listOf(shape({ task: text, payload: AnyObject })),
  /** How many answers each side has given, then chance. Each party's decision ids follow from its own count. */
  answered: listOf(DecisionId),
  /** With manual dice, what the step on top is waiting for, and the answers that it has had so far. */
  awaiting: nullable(Request),
  answers: listOf(shape({ key: text, answer: Chance }, { pool: text })),
  /** The picks of a whole command that are still to be made. Only their side may know of them. */
  remainder: listOf(AnyObject),
});
/** The tasks that a game has yet to do. Only the engine reads them. */
export type Agenda = TypeOf<typeof AgendaData> & Opaque<'agenda'>;
export const Agenda = AgendaData as Codec<object> as Codec<Opaque<'agenda'>>;

export const agendaOf = (holder: { readonly agenda: Opaque<'agenda'> }): Agenda => holder.agenda as Agenda;

/** An agenda that does these tasks in order. */
export const newAgenda = (tasks: readonly Task[], sides: number): Agenda => ({
  tasks: tasks.toReversed(),
  answered: new Array<number>(sides + 1).fill(0),
  awaiting: null,
  answers: [],
  remainder: [],
});

/** The name of the task on top, which while a side is pending is the kind of its decision. */
export const openQuestion = (holder: { readonly agenda: Opaque<'agenda'> }): string =>
  agendaOf(holder).tasks.at(-1)?.task ?? '';
