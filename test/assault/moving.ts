// Positions for rulings on movement. Units go north along column 03, which is where corner 0 faces.
import { reach } from 'hexcounter/assault';
import { de, position, su } from './plain.js';

/** Figures for a unit that can fire at nothing beyond its own hex, and so never reacts. */
export const unarmed = { soft: [{ upTo: 0, dice: 'R' }], hard: [{ upTo: 0, dice: 'R' }] };

const around =
  (forces) =>
  (units, sketch = {}, options = undefined) =>
    position({ ...sketch, units: [...units, forces.infantry('Z', '1010', { with: unarmed })] }, options);

/** A far-off unit, Z, keeps the turn from ending. It is Soviet, or German where a German has to fall back. */
export const field = around(su);
export const fieldWithReserve = around(de);

export const reached = (trial, unit, action) => reach(trial.state, unit, action).map(({ hex }) => hex);
export const blanks = (count) => Array(count).fill('-');
