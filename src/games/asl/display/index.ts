import { atlas } from './atlas.js';
import { scene } from './scene.js';

export const display = { atlas, scene };
