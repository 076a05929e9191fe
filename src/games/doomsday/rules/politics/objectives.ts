// SEAM: a placeholder, to be replaced by its owner.
import type { Force, Unit } from '../../counters.js';
import type { Play } from '../../types.js';
/** 8.2.3 */
export const findObjectives = (_play: Play, _entered: Unit): void => undefined;
import { Label, Side } from '../../terms.js';
import { step } from '../../types.js';
/** 13.6: turns up the objectives in a hex that gets a combat chit. */
export const revealObjectives = step('reveal-objectives', { hex: Label }, () => undefined);
/** 7.7.5: draws a face-up objective for a hex. */
export const reporters = step('reporters', { hex: Label }, () => undefined);
/** 8.2.4 A: call it when a combat has its winner. */
export const winObjectives = (_play: Play, _winner: Side, _hex: string): void => undefined;
