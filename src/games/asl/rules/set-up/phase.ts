import { step } from '../../types.js';
export const setUp = step('set-up-game', {}, () => undefined);
export const arrivals = step('arrivals', {}, () => undefined);
