// The sections of the rules, as the game as a whole consults them.
import type { Section } from '../types.js';
import { activation } from './activation/index.js';
import { air } from './air/index.js';
import { combat } from './combat/index.js';
import { logistics } from './logistics/index.js';
import { losses } from './losses/index.js';
import { movement } from './movement/index.js';
import { politics } from './politics/index.js';
import { weapons } from './weapons/index.js';

export const SECTIONS: readonly Section[] = [logistics, air, weapons, activation, movement, combat, losses, politics];
