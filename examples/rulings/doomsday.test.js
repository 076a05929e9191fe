// 8.2.4 says that the Warsaw Pact takes an objective on entering its hex, and then that objectives are claimed only in
// the victory check phase. Can a raid score?
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { army, brigade, division, doomsday } from 'hexcounter/doomsday';
import { compare, given } from 'hexcounter/testing';

const { state } = given(doomsday, {
  units: [army('8GA', '0905'), division('79GTD', '0805'), brigade('11ACR', '0202')],
  objectives: [{ hex: '0705', value: 3 }],
});
const raid = [
  { type: 'activate-hq', side: 'pact', hq: '8GA' },
  { type: 'activate', side: 'pact', unit: '79GTD' },
  { type: 'move', side: 'pact', unit: '79GTD', path: ['0705', '0805'] },
];

test('a division that drives through an objective and back scores only if objectives are claimed at once', () => {
  const { differences, report } = compare(
    doomsday,
    state,
    raid,
    { readings: { objectives: 'victory-check' } },
    { readings: { objectives: 'at-once' } },
  );
  assert.deepEqual(
    differences.find(({ path }) => path === 'tracks.pact.victoryPoints'),
    { path: 'tracks.pact.victoryPoints', one: 0, other: 3 },
    report,
  );
});
