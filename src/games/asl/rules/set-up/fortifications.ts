import type { Play } from '../../types.js';
/** Called by `settle` (A12.33). */
export function revealFortifications(_play: Play): void {}
