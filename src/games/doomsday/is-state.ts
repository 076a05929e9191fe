import { stateTest } from '../../core/is-state.js';

export const isState = stateTest('doomsday');
