import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { at, axis, german, russian } from './positions.js';

/** The secrets that a command shows before any die is rolled. */
function shown(sketch, command, options?) {
  const { events } = right(asl.apply(at(sketch, options).state, command));
  return events.filter(asl.showsSecret).map(({ type }) => type);
}

const units = [german('a', '4-6-7', 'D4'), russian('b', '4-4-7', 'D7')];
const shot = axis('fire', { firers: ['a'], target: 'D7' });

test('A6.11 a shot proves its line, clear or blocked, before its DR', () => {
  expect(shown({ units }, shot)).toEqual(['line-clear']);
  expect(shown({ units, terrain: { woods: 'D5' } }, shot)).toEqual(['line-blocked']);
});

test('A6.11 a line that anyone may check is no secret, and nor is a pick', () => {
  expect(shown({ units }, shot, { freeSight: true })).toEqual([]);
  expect(shown({ units }, axis('select', { counter: 'a' }))).toEqual([]);
});

test('A12.33 a step that finds a hidden foxhole shows a secret', () => {
  const sketch = {
    phase: 'advance',
    terrain: { woods: 'D5' },
    foxholes: [{ location: 'D7', squads: 1, hiddenBy: 'allied' }],
    units: [units[0]],
  };
  expect(shown(sketch, axis('advance', { units: ['a'], to: 'D5' }))).toEqual(['foxhole-revealed']);
});

test.each([
  { type: 'strength-shown', rule: 'A11.19', unit: '?1', unitType: 'russian-4-4-7' },
  { type: 'targets-declared', rule: 'A14.23', location: 'D7', count: 1 },
  { type: 'dc-found', rule: 'A12.152', weapon: 'dc', location: 'D7' },
  { type: 'mopped-up', rule: 'A12.153', units: ['a'], building: 'D7', secured: true },
  { type: 'set-up-ended', rule: 'A2.9', side: 'allied', locations: ['D7'] },
])('$rule $type shows a secret', (event) => {
  expect(asl.showsSecret(event)).toBe(true);
});
