// Units and dice with figures of their own, so that a ruling outlives a change of stand-ins.
import { assault, unit } from 'hexcounter/assault';
import { given } from 'hexcounter/testing';

/** Every colour can show these, so that a test can script any of them on any die. */
const FACES = ['-', 'S', 'D', 'C', 'DS', 'CD'];
const dice = { origin: 'stand-in', R: FACES, Y: FACES, G: FACES, B: FACES };

const bands = (dice) => [0, 2, 4, 6].map((upTo) => ({ upTo, dice }));
const plain = { traits: [], support: undefined, capacity: undefined, hard: bands('R'), soft: bands('R') };

const maker =
  (cards, figures) =>
  (side) =>
  (id, hex, { with: changes, ...markers } = {}) =>
    unit(id, cards[side], hex, { ...markers, with: { ...plain, ...figures, ...changes } });

const infantry = maker({ german: 'de-rifle', soviet: 'su-rifle' }, { strength: 4, movement: 2, defence: 'Y' });
const gun = maker({ german: 'de-pak36', soviet: 'su-45mm' }, { strength: 4, movement: 1, defence: 'Y' });
const tank = maker(
  { german: 'de-pz38', soviet: 'su-bt7' },
  { strength: 4, movement: 4, defence: { front: 'R', side: 'Y', rear: 'G', top: 'B' } },
);
const truck = maker(
  { german: 'de-truck', soviet: 'su-truck' },
  {
    strength: 2,
    movement: 4,
    defence: { front: 'B', side: 'B', rear: 'B', top: 'B' },
    traits: ['transport'],
    capacity: 8,
  },
);

const forces = (side) => ({ infantry: infantry(side), gun: gun(side), tank: tank(side), truck: truck(side) });

/** Each attacks with one red die out to six hexes, and has no trait but the truck's. */
export const de = forces('german');
export const su = forces('soviet');

export const position = (sketch, options) =>
  given(assault, { ...sketch, components: { dice, ...sketch.components } }, options);
