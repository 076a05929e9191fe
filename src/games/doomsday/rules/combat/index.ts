// What this section gives the game as a whole.
import type { Section } from '../../types.js';

export const combat: Section = {};
