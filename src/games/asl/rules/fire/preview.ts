import type { Previewer } from '../../types.js';
export const previewFire: Previewer = () => undefined;
