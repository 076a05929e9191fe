import { army } from 'hexcounter/doomsday';
import { activating } from '../support.js';
import { at } from './support.js';

export const phase = (schedule, units = [], more = {}) =>
  at('reinforcement', { schedule, units, values: { us: { transport: 0 } }, ...more });
export const forces = (ids, hex, more = {}) => ({ type: 'forces', turn: 2, ids, hex, ...more });
export const usSources = (...hexes) => ({
  sources: [
    ...hexes.map((hex) => ({ hex, nations: ['us'] })),
    { hex: '1001', nations: ['ussr'] },
    { hex: '0809', nations: ['uk'] },
  ],
});
export const models = { fighter: { airToAir: 5 }, transport: { reforger: true } };
export const boxOf = (trial, id) => trial.state.aircraft.nato.find((each) => each.id === id).box;

/** A second Soviet HQ, which is still fresh after a raid, so that the next turn stops where this one did. */
export const SPARE = army('spare', '1001');
export const exposed = ({ units, ...sketch }) => at('pact-activation', { ...sketch, units: [...units, SPARE] });

/** The Soviet division in the corner passes through a hex, and goes on to the next. */
export const raid = (trial, ...path) =>
  activating(trial, 'pact', 'stop', 'stopper').when({ type: 'move', side: 'pact', unit: 'stopper', path });
