// Does Moscow fall when a unit walks in, or only when the Axis still holds it in the end phase? 3.3 and 19.1 can be read
// either way, and it matters when the Soviets have a counter-attack ready.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { compare, given } from 'hexcounter/testing';

const gates = { places: { Moscow: '0505' }, units: [infantry('IX', '0405'), rifles('5th', '0805')] };
const marchIn = { type: 'move', side: 'axis', unit: 'IX', path: ['0505'] };

test('by default the game is over as soon as the Axis enters Moscow', () => {
  given(barbarossa, gates)
    .when(marchIn)
    .expectState({ outcome: { winner: 'axis' } });
});

test('under the other reading the Soviets get their turn', () => {
  const { one, other, report } = compare(
    barbarossa,
    given(barbarossa, gates).state,
    [marchIn],
    {},
    { readings: { moscowFalls: 'on-control' } },
  );
  assert.ok(barbarossa.outcome(one.state) && !barbarossa.outcome(other.state), report);
});
