import type { Play } from '../../types.js';
/** Called by `settle`. */
export function settleSurrenders(_play: Play): void {}
