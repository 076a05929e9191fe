import type { Task } from '../../../../core/tasks.js';
import type { Play } from '../../types.js';

type Answer<Command> = (play: Play, command: Command, payload: object) => void;

/** Makes answers that put a phase's question again, once all that they set off is over. */
export const repeating =
  (question: () => Task) =>
  <Command>(answer: Answer<Command>): Answer<Command> =>
  (play, command, payload) => {
    answer(play, command, payload);
    play.later(question());
  };
