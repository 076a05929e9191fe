// A command that is checked by planning it, and answered by carrying out the plan.
import type { State } from '../state.js';
import type { Refusal } from '../types.js';

export interface Planner<Command, Plan> {
  readonly check: (state: State, command: Command) => Refusal | undefined;
  /** For the answer, which follows its check at once and so need not plan again. */
  readonly planFor: (state: State, command: Command) => Plan | Refusal;
}

export function planner<Command, Plan extends object>(
  plan: (state: State, command: Command) => Plan | Refusal,
): Planner<Command, Plan> {
  let last: { readonly state: State; readonly command: Command; readonly planned: Plan | Refusal } | undefined;
  return {
    // It always plans afresh, since the caller may have altered the command since it was last checked.
    check(state, command) {
      const planned = plan(state, command);
      last = { state, command, planned };
      return 'message' in planned ? planned : undefined;
    },
    planFor: (state, command) =>
      last?.state === state && last.command === command ? last.planned : plan(state, command),
  };
}
