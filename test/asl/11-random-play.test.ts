import { asl } from 'hexcounter/asl';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { dummy, german, russian, weapon } from './positions.js';

const TYPES = {
  axis: ['4-6-7', '4-3-6', '2-4-7', '8-1', '9-2', 'hero'],
  allied: ['4-4-7', '4-2-6', '2-3-7', '7-0', '8-1'],
};
const FRESH = [{}, {}, {}, { concealed: true }, { hidden: true }, { pinned: true }, { cx: true }, { broken: true }];
const LOCKED = [{}, {}, { broken: true }, { berserk: true }, { cx: true }].map((marks) => ({ ...marks, melee: true }));

function position(pick) {
  const marks = pick([FRESH, FRESH, LOCKED]);
  const force = (side, make, nation) =>
    Array.from({ length: pick([1, 2, 3, 5]) }, (_, i) => {
      const type = pick(TYPES[side]);
      const weapons = pick([[], [], [weapon(`${side}-mg${i}`, `${nation}-hmg`)]]);
      return make(`${side}${i}`, type, pick(['D4', 'D4', 'D4', 'D5']), {
        weapons,
        ...(type !== 'hero' && pick(marks)),
      });
    });
  const units = [
    ...force('axis', german, 'german'),
    ...force('allied', russian, 'russian'),
    dummy('dummy', 'allied', pick(['D3', 'D4'])),
    russian('lurker', '4-4-7', 'C4', { hidden: true }),
  ];
  return asl.sketch({ phase: 'close-combat', columns: 8, rows: 8, terrain: { [pick(['open', 'woods'])]: 'D4' }, units })
    .right;
}

const legalOf = (state, side) =>
  asl
    .legal(state, side)
    .map((command) => JSON.stringify(command))
    .sort();

test('A3.8 random Close Combat ends, survives a save, and can be played from a view', () => {
  let attacks = 0;
  for (let game = 0; game < 60; game++) {
    const random = seedrandom.alea(`close combat ${game}`);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const scenario = position(pick);
    let state = asl.setup(scenario, { seed: `${game}` }).right;
    for (let commands = 0; state.phase === 'close-combat'; commands++) {
      expect(commands).toBeLessThan(300);
      const [{ side }] = asl.pending(state);
      const imagined = asl.imagine(scenario, asl.view(state, side), 'seed').right;
      expect(legalOf(imagined, side)).toEqual(legalOf(state, side));
      const command = pick(asl.legal(state, side));
      expect(asl.preview(imagined, command)).toEqual(asl.preview(state, command));
      const applied = asl.apply(state, command);
      expect(applied.left).toBeUndefined();
      for (const event of applied.right.events) expect(asl.describe(event)).not.toMatch(/Not an event|undefined/);
      attacks += applied.right.events.filter(({ type }) => type === 'attack-rolled').length;
      state = applied.right.state;
      if (commands % 4 === 0) expect(asl.load(asl.save(state)).left).toBeUndefined();
    }
    expect(state.fight).toBeNull();
  }
  expect(attacks).toBeGreaterThan(20);
}, 120_000);
