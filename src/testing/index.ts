/**
 * State a position, script the dice, give commands and check the ruling, under any test runner.
 *
 * @module testing
 */
export { type Arbitraries, arbitraries, type Reach, type Reached } from './arbitraries.js';
export { compare, type Comparison, type Course, type Variant } from './compare.js';
export type { Difference } from './differences.js';
export type { Pattern } from './matches.js';
export { given, givenSave, givenScenario, type Trial, type TrialOptions } from './trial.js';
