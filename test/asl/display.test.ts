import { asl } from 'hexcounter/asl';
import { describe } from 'vitest';
import { showsItself } from '../support/display.js';
import { right } from '../support/play.js';
import { dummy, german, russian, weapon } from './positions.js';

const [first, ...others] = Object.values(asl.scenarios);

/** Random play seldom brings a bundled scenario to close quarters, so this one starts there. */
const brawl = right(
  asl.sketch({
    columns: 7,
    rows: 5,
    phase: 'close-combat',
    terrain: { woods: 'D3 B2 F5', 'stone-building': 'E3' },
    storeys: { E3: 1 },
    foxholes: [{ location: 'D2', squads: 1 }],
    units: [
      german('a', '4-6-7', 'D3', { weapons: [weapon('mg', 'german-lmg')] }),
      german('b', '9-1', 'D3'),
      german('c', '8-3-8', 'D2', { weapons: [weapon('dc', 'german-dc'), weapon('ft', 'german-ft')] }),
      german('d', '4-6-7', 'E3', { concealed: true }),
      russian('p', '4-4-7', 'D3'),
      russian('q', '8-0', 'D3'),
      russian('r', '4-4-7', 'E3', { concealed: true }),
      russian('s', '4-4-7', 'C3', { broken: true }),
      dummy('t', 'allied', 'E3h1', { concealed: true }),
    ],
  }),
);

// By the book no line may be checked during play (A6.11), so only reach is ever shaded.
describe('by the book', () => showsItself(asl, [brawl, ...others], { most: 150, every: 150, shades: ['reach'] }));

describe('with the optional rules', () => {
  const options = { freeSight: true, incrementalFire: true, integrity: true, balance: 'allied' };
  showsItself(asl, [first], { most: 300, every: 60, options });
});
