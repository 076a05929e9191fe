// What is made from a scenario or the bundled charts is the caller's to edit.
import { asl, score } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';

const partsOf = (data) =>
  typeof data === 'object' && data !== null ? [data, ...Object.values(data).flatMap(partsOf)] : [];

function sharedBy(one, other) {
  const known = new Set(partsOf(one));
  return partsOf(other).filter((part) => known.has(part));
}

test.each([barbarossa, assault, asl, doomsday])(
  'a sketch of $id shares nothing with another, or with a scenario',
  (game) => {
    const sketched = () => right(game.sketch({ units: [] }));
    expect(sharedBy(sketched(), [sketched(), game.scenarios])).toHaveLength(0);
  },
);

test("ASL's score shares nothing with its state", () => {
  const state = right(asl.setup(asl.scenarios['market-square'], { seed: 'a' }));
  const scored = score(state, 'referee');
  expect(scored.conditions.length).toBeGreaterThan(0);
  expect(sharedBy(state, scored)).toHaveLength(0);
});
