/**
 * State a position, script the dice, give commands and check the ruling, under any test runner.
 *
 * @module testing
 */
export type { Pattern } from './matches.js';
export { given, givenScenario, type Trial, type TrialOptions } from './trial.js';
