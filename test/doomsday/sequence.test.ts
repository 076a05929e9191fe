import { brigade, division, doomsday } from 'hexcounter/doomsday';
import { given } from 'hexcounter/testing';
import { expect, test } from 'vitest';

test('a sketch sets up', () => {
  expect(given(doomsday, { units: [brigade('1', '0303'), division('79', '0803')] }).state.turn).toBeGreaterThan(1);
});
