// The decisions that are just a choice among a few named things.
import { refusal } from '../../../core/citation.js';
import { type Fields, quote, type Values } from '../../../core/codec.js';
import { inWords } from '../../../core/lists.js';
import type { MakeTask, Question } from '../../../core/tasks.js';
import type { State } from '../state.js';
import { ask, type Assault, type Play } from '../types.js';

interface Choice<Payload> extends Pick<Question<Assault, Payload>, 'side' | 'rule' | 'isOpen' | 'about'> {
  readonly among: (state: State, payload: Payload) => readonly string[];
  readonly answer: (play: Play, option: string, payload: Payload) => void;
}

export const askToChoose = <Parts extends Fields>(
  name: Assault['question'],
  parts: Parts,
  { among, answer, ...question }: Choice<Values<Parts>>,
): MakeTask<Values<Parts>> =>
  ask(name, parts, {
    isOpen: (state, payload) => among(state, payload).length > 0,
    ...question,
    options: (state, payload, side) => among(state, payload).map((option) => ({ type: 'choose', side, option })),
    on: {
      choose: {
        check(state, { option }, payload) {
          const offered = among(state, payload);
          return offered.includes(option)
            ? undefined
            : refusal(
                'not-offered',
                typeof question.rule === 'string' ? question.rule : question.rule(state, payload),
                `${quote(option)} is not on offer: choose ${inWords(offered, 'or')}`,
              );
        },
        answer: (play, { option }, payload) => answer(play, option, payload),
      },
    },
  });
