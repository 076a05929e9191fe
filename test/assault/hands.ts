// Positions with command cards in hand.
import { german, soviet } from './commands.js';
import { unarmed } from './moving.js';
import { de, position, su } from './plain.js';

export { blanks } from './moving.js';

/** The spare units keep the turn open, and cannot fire. */
const SPARES = [de.infantry('de-spare', '0101', { with: unarmed }), su.infantry('su-spare', '1212', { with: unarmed })];

/** A side with no hand is never asked for a card. */
export const holding = (hands, units, sketch = {}, options = {}) =>
  position({ columns: 12, rows: 12, hands, units: [...units, ...SPARES], ...sketch }, options);

/** The Germans go first, with one card. */
export const germansWith = (card, units, sketch, options) => holding({ german: [card] }, units, sketch, options);

/** The Soviets go first, with one card. */
export const sovietsWith = (card, units, sketch, options) =>
  holding({ soviet: [card] }, units, { initiative: 'soviet', ...sketch }, options);

/** A unit that has acted cannot react. */
export const acted = { marker: 'normal' };

/** The unit cards of plain units: one command point for each. */
export const deRifle = (id) => `de-rifle:${id}`;
export const suRifle = (id) => `su-rifle:${id}`;

export const on = (unit, more) => ({ unit, ...more });

/** The Germans at 0305 and the Soviets two hexes to the south. Infantry in the clear defends with YG. */
export const facingOff = (theirs = {}, ours = {}) => [de.infantry('A', '0305', ours), su.infantry('B', '0307', theirs)];

export const germanShot = german.fire('A', 'B');
export const sovietShot = soviet.fire('B', 'A');
