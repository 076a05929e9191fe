// The game's words and pictures.
import type { Display } from '../../../core/display.js';
import type { Doomsday } from '../types.js';
import { atlas } from './atlas.js';
import { scene } from './scene.js';

export const display: Partial<Display<Doomsday>> = { atlas, scene };
