// Short ways to state a position in the Russian Rout Phase, and to read what may be done in it.
import { allied, at, russian } from './positions.js';
import { repainted } from './terrain.js';

export const DM = { broken: true, dm: true };
export const broken = (id, location, more?) => russian(id, '4-4-7', location, { ...DM, ...more });

/** A squad deep in the woods, out of everyone's sight, makes play stop in the Advance Phase. */
export const position = ({ units, terrain = {}, ...rest }) =>
  at({
    phase: 'rout',
    attacker: 'allied',
    terrain: repainted({ woods: 'GG10 GG9 GG8 FF8 FF9 FF10 EE9 EE10' }, terrain),
    units: [...units, russian('reserve', '4-4-7', 'GG10')],
    ...rest,
  });

export function declining(trial, ...kinds) {
  let now = trial;
  while (now.state.phase === 'rout' && kinds.includes(now.decision.kind)) now = now.when(now.decision.decline);
  return now;
}

/** The position once nobody has broken voluntarily. */
export const routing = (sketch) => declining(position(sketch), 'opening', 'voluntary-break');

/** The rest of the phase, with every choice declined. */
export const ended = (trial) => (trial.state.phase === 'rout' ? trial.passUntil({ phase: 'advance' }) : trial);

export const rout = (unit, path, more?) => allied('rout', { unit, path: path.split(' '), ...more });
export const pass = allied('pass');

const listed = (trial, read) =>
  [...new Set(trial.legal().flatMap((each) => (each.type === 'rout' && read(each)) || []))].sort();
export const steps = (trial) => listed(trial, ({ path }) => path);
export const destinations = (trial) => listed(trial, ({ to }) => to);
