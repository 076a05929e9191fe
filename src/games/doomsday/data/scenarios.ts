// SEAM: a placeholder, to be replaced by its owner.
import type { Scenario } from '../scenario.js';

export const scenarios: Record<string, Scenario> = {};
