import type { Previewer } from '../../types.js';
export const previewRally: Previewer = () => undefined;
