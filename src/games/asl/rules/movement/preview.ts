import type { Previewer } from '../../types.js';
export const previewMovement: Previewer = () => undefined;
