// Short ways to put men on horses, and to read what became of the horses.
import { move, moving, unopposed } from './04-moves.js';
import { axis, german } from './positions.js';

export const horse = (id, size, location, more?) => ({ id, size, location, side: 'axis', ...more });

/** A German on the horse counter `h`. */
export const rider = (id, type, location, more?) => german(id, type, location, { mounted: 'h', ...more });

/** The Axis Movement Phase, with the 4-6-7 `a` mounted in D1. */
export const riding = (others = [], more?) =>
  moving([rider('a', '4-6-7', 'D1'), ...others], { horses: [horse('h', 'squad', 'D1')], ...more });

export const order = (type, ids, more?) => axis(type, { units: ids.split(' '), ...more });

/** Gives each command in turn, while the DEFENDER holds his fire. */
export const freely = (trial, ...commands) => commands.reduce((now, command) => unopposed(now.when(command)), trial);

export const ride = (trial, ids, path) => freely(trial, ...[path].flat().map((hex) => move(ids, hex)));

/** The hexes of row 5 from column B on, for units that start in A5. */
export const east = (count) => [...'BCDEFGHIJKLMNOPQRSTUVWXYZ'].slice(0, count).map((column) => `${column}5`);

export const sizes = (trial) => trial.state.horses.map(({ size }) => size);
export const horseOf = (trial, id) => {
  const { mounted } = [...trial.state.units.axis, ...trial.state.units.allied].find((unit) => unit.id === id);
  return trial.state.horses.find((each) => each.id === mounted);
};
