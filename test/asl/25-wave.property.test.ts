import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { randomFrom, right } from '../support/play.js';
import { playFrom } from './random.js';

const scenario = asl.scenarios['across-the-stubble'];

/** A random set-up, and the first Russian Movement Phase with every unit selected that can be. */
function massed(seed) {
  const random = randomFrom(seed);
  let state = right(asl.setup(scenario, { seed: `${seed}` }));
  for (;;) {
    const [{ side, kind, decline }] = asl.pending(state);
    const legal = asl.legal(state, side);
    const pick = kind === 'move' ? legal.find(({ type }) => type === 'select') : legal[random(legal.length)];
    if (kind === 'move' && !pick) return { state, waves: legal.filter(({ type }) => type === 'wave') };
    state = right(asl.apply(state, kind === 'set-up' || kind === 'move' ? pick : (decline ?? pick))).state;
  }
}

test('A25.23 A25.234 a wave in random play ends, and each side can load and imagine it at any moment', () => {
  const starts = [1, 2, 3, 4].map(massed).filter(({ waves }) => waves.length > 0);
  expect(starts.length).toBeGreaterThanOrEqual(3);
  for (const [seed, { state: start, waves }] of starts.entries()) {
    let last = right(asl.apply(start, waves[seed % waves.length])).state;
    for (const { result, random } of playFrom(last, seed, 2000)) {
      last = result.state;
      if (!last.wave) break;
      if (random(10) > 0) continue;
      expect(right(asl.load(asl.save(last))).units).toEqual(last.units);
      for (const side of asl.sides) {
        const imagined = right(asl.imagine(scenario, asl.view(last, side), 'guess'));
        expect(asl.legal(imagined, side)).toEqual(asl.legal(last, side));
        expect(asl.legal(imagined, asl.pending(imagined)[0].side)).not.toEqual([]);
      }
    }
    expect(last.wave).toBeNull();
  }
}, 120_000);
