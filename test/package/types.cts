import { barbarossa, type State } from 'hexcounter/barbarossa';

export const turnOf = (state: State): number => barbarossa.view(state, 'axis').turn;

// @ts-expect-error the game has no such side
export const wrong = (state: State): unknown => barbarossa.legal(state, 'german');
