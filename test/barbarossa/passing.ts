// Getting from one phase to a later one when neither side has anything to do on the way.
import { barbarossa } from 'hexcounter/barbarossa';

const always = (cell, turns) => ({ origin: 'stand-in', turns: Array(turns).fill(Array(6).fill(cell).join(' ')) });

/** Charts on which every roll gives clear weather, no air units and no Hitler order. */
export const calm = { weather: always('clear:0', 10), orders: always('-', 9) };

function passes(start, isThere) {
  const commands = [];
  let state = start;
  for (;;) {
    const [next] = barbarossa.pending(state);
    if (!next || next.side === 'chance' || isThere(state)) return { commands, state };
    const command = next.kind === 'begin' ? { type: 'begin', side: 'axis' } : next.decline;
    const result = command && barbarossa.apply(state, command);
    if (!result?.right) throw new Error(`The ${next.kind} decision cannot be passed up in ${state.phase}`);
    commands.push(command);
    state = result.right.state;
  }
}

/** Passes up every decision until this phase of the same turn has one. */
export function passTo(trial, phase) {
  const { commands } = passes(trial.state, (state) => state.phase === phase);
  return trial.when(...commands).expectState({ turn: trial.state.turn, phase });
}

/** Passes up the rest of the turn. If there is another, these are its rolls for the weather and the Hitler order. */
export function finishTurn(trial, rolls = [1, 1]) {
  const { commands, state } = passes(trial.state, () => false);
  return (state.outcome ? trial : trial.dice(...rolls)).when(...commands);
}
