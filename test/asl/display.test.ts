import { asl } from 'hexcounter/asl';
import { describe } from 'vitest';
import { showsItself } from '../support/display.js';

const [first, ...others] = Object.values(asl.scenarios);

// By the book no line may be checked during play (A6.11), so only reach is ever shaded.
describe('by the book', () => showsItself(asl, others, { most: 400, every: 150, shades: ['reach'] }));

describe('with the optional rules', () => {
  const options = { freeSight: true, incrementalFire: true, integrity: true, balance: 'allied' };
  showsItself(asl, [first], { most: 600, every: 60, options });
});
