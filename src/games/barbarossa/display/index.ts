import type { Display } from '../../../core/display.js';
import type { Barbarossa } from '../types.js';
import { atlas } from './atlas.js';
import { scene } from './scene.js';

export const display: Partial<Display<Barbarossa>> = { atlas, scene };
