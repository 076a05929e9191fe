import { step } from '../../types.js';
export const gainConcealment = step('gain-concealment', {}, () => undefined);
