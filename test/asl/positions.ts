// Short ways to state a position and a command.
import { asl, unit } from 'hexcounter/asl';
import { given } from 'hexcounter/testing';

export const at = (sketch, options?) => given(asl, sketch, options);

/** `german('a', '4-6-7', 'D4', { cx: true })` */
const of = (nation) => (id, type, location, more?) => unit(id, `${nation}-${type}`, location, more);
export const german = of('german');
export const russian = of('russian');
export const american = of('american');
export const dummy = (id, side, location, more?) => unit(id, 'dummy', location, { side, ...more });

/** `{ weapons: [weapon('mg', 'german-lmg')] }` */
export const weapon = (id, type, more?) => ({ id, type, ...more });

const commandsOf = (side) => (type, fields?) => ({ type, side, ...fields });
/** `axis('fire', { firers: ['a'], target: 'D6' })` */
export const axis = commandsOf('axis');
export const allied = commandsOf('allied');

export const elr = (axisElr, alliedElr = axisElr) => ({
  sides: {
    axis: { name: 'Axis', elr: axisElr },
    allied: { name: 'Allied', elr: alliedElr },
  },
});
