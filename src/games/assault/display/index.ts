import type { Display } from '../../../core/display.js';
import type { Assault } from '../types.js';
import { atlas } from './atlas.js';
import { scene } from './scene.js';

export const display: Partial<Display<Assault>> = { atlas, scene };
