import type { Previewer } from '../../types.js';
export const previewRout: Previewer = () => undefined;
