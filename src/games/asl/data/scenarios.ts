import type { Scenario } from '../scenario.js';
export const scenarios: Readonly<Record<string, Scenario>> = {};
