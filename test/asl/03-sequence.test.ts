import { expect, test } from 'vitest';
import { allied, at, axis, german, russian } from './positions.js';

const units = [german('g', '4-6-7', 'D4'), russian('r', '4-4-7', 'D8')];
const phases = (trial) =>
  trial.events.filter(({ type }) => type === 'phase-began').map(({ attacker, phase }) => `${attacker} ${phase}`);

test('A3.2 the Prep Fire Phase is followed by the Movement Phase', () => {
  expect(phases(at({ units }).when(axis('pass')))[0]).toBe('axis movement');
});

test('A7.1 A.13 the DEFENDER does not fire in the Prep Fire Phase', () => {
  at({ units })
    .when(allied('fire', { firers: ['r'], target: 'D4' }))
    .expectRefusal('A7.1');
});
