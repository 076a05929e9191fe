// Short ways to move and to read what a move costs.
import { allied, at, axis } from './positions.js';

export const moving = (units, more?) => at({ phase: 'movement', units, ...more });
export const advancing = (units, more?) => at({ phase: 'advance', units, ...more });

/** `move('a l', ['D5', 'D6'], { assault: true })` */
export const move = (ids, path, more?) => axis('move', { units: ids.split(' '), path: [path].flat(), ...more });
export const advance = (ids, to, more?) => axis('advance', { units: ids.split(' '), to, ...more });
export const end = axis('pass');
export const holdFire = allied('pass');

export const costs = (trial, command) => trial.preview(command).steps.map(({ cost }) => cost);
export const allowance = (trial, ids, more?) => trial.preview(move(ids, 'D2', more)).totals.allowance;

/** The hexes of column D after D1, where most of these units start. */
export const south = (count) => Array.from({ length: count }, (_, i) => `D${i + 2}`);

/** Declines whatever the Allied side is asked. */
export function unopposed(trial) {
  return trial.decision.side === 'allied' ? unopposed(trial.when(holdFire)) : trial;
}
