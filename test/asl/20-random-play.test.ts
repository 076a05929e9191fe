import { asl, unit } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { randomFrom, right } from '../support/play.js';
import { playFrom } from './random.js';

const NATIONS = { axis: 'german', allied: 'russian' };
const TYPES = ['4-4-7', '4-4-7', '2-3-7', '8-1'];
const MARKERS = [{}, {}, { broken: true }, { broken: true }, { concealed: true }];

/** Guards and prisoners of both sides, crowded into two hexes. */
function crowd(seed) {
  const random = randomFrom(seed);
  const pick = (items) => items[random(items.length)];
  const units = asl.sides.flatMap((side, s) =>
    [0, 1].flatMap((i) => {
      const [id, location] = [`${side}-${i}`, pick(['B2', 'C2'])];
      const prisoners = Array.from({ length: random(3) }, (_, j) =>
        unit(`held-${s}${i}${j}`, `${NATIONS[asl.sides[1 - s]]}-${pick(TYPES)}`, location, { guard: id }),
      );
      return [unit(id, `${NATIONS[side]}-${pick(TYPES)}`, location, pick(MARKERS)), ...prisoners];
    }),
  );
  const phase = pick(['rally', 'advance', 'close-combat', 'close-combat']);
  return { columns: 4, rows: 3, terrain: { woods: 'B2' }, phase, units, scenario: { turns: 2 } };
}

test('A20.55 random play among prisoners ends, survives a save, and can be played from a view', () => {
  const told = new Set();
  for (let seed = 1; seed <= 20; seed++) {
    const scenario = right(asl.sketch(crowd(seed)));
    let last = right(asl.setup(scenario, { seed: `${seed}` }));
    for (const { state, command, options, result, random } of playFrom(last, seed, 3000)) {
      last = result.state;
      for (const { type } of result.events) told.add(type);
      expect(new Set(options.map((each) => JSON.stringify(each))).size).toBe(options.length);
      if (random(8) > 0) continue;
      expect(asl.load(asl.save(last)).left).toBeUndefined();
      const imagined = right(asl.imagine(scenario, asl.view(state, command.side), 'guess'));
      expect(asl.legal(imagined, command.side)).toEqual(options);
      expect(asl.preview(imagined, command)).toEqual(asl.preview(state, command));
    }
    expect(asl.outcome(last)).toBeDefined();
  }
  expect([...told]).toEqual(expect.arrayContaining(['escape-attempted', 'guard-changed', 'massacred', 'rearmed']));
}, 120_000);
