import type { State } from '../../state.js';
import type { Side } from '../../terms.js';

/** How far a side has got would betray a repair or a Transfer under a "?", which cost no concealment (A12.141). */
export function screenRally(state: State, knows: (side: Side) => boolean): State {
  const { rallying } = state;
  if (!rallying || knows(rallying.side)) return state;
  return { ...state, rallying: { ...rallying, step: 'start' } };
}
