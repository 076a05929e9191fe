import type { Previewer } from '../../types.js';
export const previewCloseCombat: Previewer = () => undefined;
