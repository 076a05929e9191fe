// Getting from one phase to a later one when neither side has anything to do on the way.
import { barbarossa } from 'hexcounter/barbarossa';

const always = (cell, turns) => ({ origin: 'stand-in', turns: Array(turns).fill(Array(6).fill(cell).join(' ')) });

/** Charts on which every roll gives clear weather, no air units and no Hitler order. */
export const calm = { weather: always('clear:0', 10), orders: always('-', 9) };

/** Passes up every decision until this phase of the same turn has one. */
export const passTo = (trial, phase) => trial.passUntil({ turn: trial.state.turn, phase });

/** Passes up the rest of the turn. If there is another, these are its rolls for the weather and the Hitler order. */
export function finishTurn(trial, rolls = [1, 1]) {
  const { turn } = trial.state;
  return endsThisTurn(trial.state)
    ? trial.passUntil({ outcome: {} })
    : trial.dice(...rolls).passUntil({ turn: turn + 1 });
}

function endsThisTurn(state) {
  const [next] = barbarossa.pending(state);
  if (!next || next.side === 'chance') return !next;
  return endsThisTurn(barbarossa.apply(state, next.decline ?? { type: 'begin', side: 'axis' }).right.state);
}
