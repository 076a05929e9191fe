// The question that is open, and what it was asked with.
import { agendaOf } from '../../../core/agenda.js';
import { type Codec, isRecord, oneOf, shape } from '../../../core/codec.js';
import { type Activation, activationFields } from '../rules/activation/terms.js';
import { QUESTIONS } from '../sections.js';
import type { State } from '../state.js';
import type { Doomsday } from '../types.js';

export type Question = Doomsday['question'];

const Question = oneOf(QUESTIONS);
const Choosing = shape(activationFields);

const payloadOf = (state: State): object | undefined => agendaOf(state).tasks.at(-1)?.payload;

/** `undefined` while chance is awaited, and once the game is over. */
export function questionOf(state: State): Question | undefined {
  const task = agendaOf(state).tasks.at(-1)?.task;
  return !state.outcome && Question.is(task) ? task : undefined;
}

/** One field of the open question, if it has one of this name and shape. */
export function asked<A>(state: State, field: string, codec: Codec<A>): A | undefined {
  const payload = payloadOf(state);
  const value = isRecord(payload) ? payload[field] : undefined;
  return codec.is(value) ? value : undefined;
}

/** The activation whose units are being chosen. */
export function activationOf(state: State): Activation | undefined {
  const payload = payloadOf(state);
  return Choosing.is(payload) ? payload : undefined;
}
