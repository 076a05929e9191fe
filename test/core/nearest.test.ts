import { expect, test } from 'vitest';
import { either, integer, listOf, nullable, oneOf, shape, union } from '../../src/core/codec.js';
import { nearest } from '../../src/core/nearest.js';
import { describeProblem, faultsIn } from '../../src/core/problem.js';

const TERRAINS = ['clear', 'forest', 'fortress', 'light-woods', 'swamp', 'sea', 'Köln'];

test.each([
  ['forrest', 'forest'],
  ['fortres', 'fortress'],
  ['claer', 'clear'],
  ['swmp', 'swamp'],
  [' CLEAR ', 'clear'],
  ['Light Woods', 'light-woods'],
  ['ｓｅａ', 'sea'],
  ['koln', 'Köln'],
  ['mountain', undefined],
  ['x', undefined],
  ['', undefined],
  ['forest'.repeat(1000), undefined],
])('the nearest name to %.20s is %s', (name, meant) => expect(nearest(name, TERRAINS)).toBe(meant));

test('of two names that are as near, the first is given', () => {
  expect(nearest('A13', ['A12', 'A14'])).toBe('A12');
});

const Weather = oneOf(['clear', 'mud']);
test.each([
  [Weather, 'mudd', 'expected one of "clear", "mud", found "mudd"; did you mean "mud"?'],
  [Weather, 'snow', 'expected one of "clear", "mud", found "snow"'],
  [listOf(nullable(Weather)), ['Mud'], '[0]: expected one of "clear", "mud", found "Mud"; did you mean "mud"?'],
  [
    either(integer(1, 2), oneOf(['prohibited'])),
    'prohibted',
    'expected a whole number from 1 to 2 or "prohibited", found "prohibted"; did you mean "prohibited"?',
  ],
  [
    union(shape({}), { move: shape({}), fire: shape({}) }),
    { type: 'mvoe' },
    'type: expected one of "move", "fire", found "mvoe"; did you mean "move"?',
  ],
  [
    shape({}, { weather: Weather }),
    { wether: 'mud' },
    'wether: unknown field; the fields here are weather; did you mean "weather"?',
  ],
])('a codec names what was probably meant (%#)', (codec, value, message) => {
  expect(faultsIn(codec, value).map(describeProblem)).toEqual([message]);
});
