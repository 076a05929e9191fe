// Positions for the tests of fire. A stands in 0302 and looks down its column at B, three hexes off.
import { german } from './commands.js';
import { de, position, su } from './plain.js';

const { terrain, fireModes } = position({}).state.scenario.components;
const covering = (name, infantry, artillery, vehicle, more) => ({
  [name]: { ...terrain.hexes[name], cover: { infantry, artillery, vehicle }, ...more },
});

/** Only the figures that the book does not give are set here, so the rest are tested as they are bundled. */
const charts = {
  terrain: {
    ...terrain,
    hexes: {
      ...terrain.hexes,
      ...covering('clear', 'G', 'B', ''),
      ...covering('bridge', '', '', ''),
      ...covering('brush', 'GB', 'G', '', { sight: 'B' }),
      ...covering('light-forest', 'GG', 'GB', 'B', { sight: 'G' }),
    },
    hill: { ...terrain.hill, cover: { infantry: 'B', artillery: 'B', vehicle: 'B' } },
    smoke: 'Y',
  },
  spotting: {
    origin: 'stand-in',
    infantry: { cover: 3, outside: 1, outsideInCover: 1 },
    artillery: { cover: 5, outside: 6, outsideInCover: 6 },
    vehicle: { cover: 2, outside: 4, outsideInCover: 6 },
  },
  fireModes: {
    ...fireModes,
    firing: { ...fireModes.firing, fastVehicle: 'Y', unspotted: 'R' },
    turret: { ...fireModes.turret, fastVehicle: 'YB', unspotted: 'RB' },
    moving: { ...fireModes.moving, fastVehicle: 'YY', unspotted: 'RR' },
  },
};

const unarmed = { with: { hard: [], soft: [] } };

/** Each side has a spare unit as well, so that the turn does not end. */
export const field = (units, sketch = {}) =>
  position({
    components: charts,
    ...sketch,
    units: [...units, de.infantry('Y', '0101', unarmed), su.infantry('Z', '1010', unarmed)],
  });

/** Corner 2 has the column in A's arc, and corner 0 turns B's front to it. */
export const firer = (kind = 'infantry', more = {}) => de[kind]('A', '0302', { facing: 2, ...more });
export const target = (kind = 'infantry', more = {}, hex = '0305') => su[kind]('B', hex, more);

export const having = (...traits) => ({ with: { traits } });
export const armed = (dice, more = {}) => ({ with: { hard: [{ upTo: 6, dice }], soft: [{ upTo: 6, dice }], ...more } });

export const mortar = (support = {}, more = {}) =>
  firer('gun', {
    with: { traits: ['indirect-fire', 'smoke'], support: { least: 2, most: 6, dice: 'YG', ...support } },
    ...more,
  });

export const shot = german.fire('A', 'B');

export const blanks = (dice) => [...dice].map(() => '-');

/** The commands, by default A's shot at B, roll just these dice. All come up blank. */
export const expectDice = (trial, attack, defence, ...commands) =>
  trial
    .draws(...blanks(attack + defence))
    .when(...(commands.length > 0 ? commands : [shot]))
    .expectEvents({ type: 'dice-rolled', attack, defence });
