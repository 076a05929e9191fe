import fc from 'fast-check';
import { parseBoard } from 'hexcounter';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { openHistory } from 'hexcounter/tools';
import { describe, expect, test } from 'vitest';
import { randomPlay, right, settings } from '../support/play.js';
import { edited, FOUR_GAMES, problemsIn } from '../support/scenarios.js';

const tooLarge = (words) => [expect.objectContaining({ code: 'too-large', message: expect.stringContaining(words) })];
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const { teaching } = barbarossa.scenarios;

describe.each(FOUR_GAMES)('$id', ({ game, small }) => {
  test('refuses deep nesting, and a value that holds itself', () => {
    const deep = JSON.parse(nested(100_000));
    const loop = { ...small };
    loop.special = [loop];
    expect(game.load(nested(1_000_000)).left).toEqual(tooLarge('64 deep'));
    expect(problemsIn(game, { ...small, special: deep })).toEqual(tooLarge('64 deep'));
    expect(problemsIn(game, loop)).toEqual(tooLarge('64 deep'));
    expect(openHistory(game, nested(65)).left).toEqual(tooLarge('64 deep'));
    expect(openHistory(game, { kind: 'record', options: deep }).left).toEqual(tooLarge('64 deep'));
    expect(game.load(nested(64)).left[0].code).toBe('malformed');
  });

  test('loads or refuses a save whose text is damaged, and never throws', () => {
    const moments = [...randomPlay(game).playFrom(right(game.setup(small, { seed: '1' })), 1, 150)];
    const saves = [0, 75, -1].map((at) => game.save(moments.at(at).state));
    const odd = ['null', '0', '-1', '1e999', '99', '0.5', 'true', '[]', '{}', '""', '"__proto__"', '"constructor"'];
    // Most cuts leave no JSON at all, so whole values are swapped too.
    const swap = fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(...odd), fc.nat())).map(([at, by]) => (text) => {
      const values = [...text.matchAll(/(?<=[:,[])("[^"]*"|[\d.-]+|true|false|null)(?=[,\]}])/g)];
      if (values.length === 0) return text;
      const { index, 0: old } = values[at % values.length];
      const value = typeof by === 'string' ? by : values[by % values.length][0];
      return text.slice(0, index) + value + text.slice(index + old.length);
    });
    const cut = fc.tuple(fc.nat(), fc.nat(40), fc.string({ unit: 'binary', maxLength: 3 })).map(
      ([at, length, put]) =>
        (text) =>
          text.slice(0, at % text.length) + put + text.slice((at % text.length) + length),
    );
    const damage = fc.array(fc.oneof({ arbitrary: swap, weight: 5 }, cut), { minLength: 1, maxLength: 2 });
    const codes = new Set();
    fc.assert(
      fc.property(fc.constantFrom(...saves), damage, (save, edits) => {
        const loaded = game.load(edits.reduce((text, edit) => edit(text), save));
        codes.add(loaded.left?.[0].code);
        if (loaded.right) expect(game.pending(loaded.right)).not.toEqual([]);
        else expect(loaded.left[0].message).not.toBe('');
      }),
      { ...settings(100), unbiased: true },
    );
    expect([...codes]).toEqual(expect.arrayContaining([undefined, 'not-json', 'malformed']));
  });
});

test('brackets in text are not nesting', () => {
  const state = right(barbarossa.setup({ ...teaching, title: `\\"${'['.repeat(100)}` }, { seed: '1' }));
  expect(barbarossa.load(barbarossa.save(state)).left).toBeUndefined();
});

test('too much JSON is refused', () => {
  const long = 'x'.repeat(32 * 2 ** 20 + 1);
  expect(barbarossa.load(long).left).toEqual(tooLarge('32 MB'));
  expect(problemsIn(barbarossa, { ...teaching, title: long })).toEqual(tooLarge('32 MB'));
  expect(barbarossa.load(`[${'0,'.repeat(2_000_000)}0]`).left).toEqual(tooLarge('2000000 values'));
});

test('too many hexes and units are refused', () => {
  const { origin, layout, legend } = teaching.board;
  const board = (side) => ({ origin, layout, legend, rows: Array(side).fill(Object.keys(legend)[0].repeat(side)) });
  expect(parseBoard(board(501)).left).toEqual(tooLarge('limit is 250000'));
  const units = Array(10_001).fill(teaching.counters.units[0]);
  expect(problemsIn(barbarossa, { ...teaching, counters: { ...teaching.counters, units } })).toEqual([
    { code: 'malformed', path: 'counters.units', message: 'expected a list of 0 to 10000, found a list of 10001' },
  ]);
  const hexsides = Object.fromEntries(Array.from({ length: 900 }, (_, i) => [`river-${i}`, []]));
  expect(parseBoard({ ...board(100), hexsides }).left).toEqual(tooLarge('8000000 hexes'));
});

test('the search for faults of shape stops at a thousand', () => {
  expect(
    problemsIn(barbarossa, { ...teaching, start: { ...teaching.start, moved: Array(99_999).fill(0) } }),
  ).toHaveLength(1000);
});

test('a campaign of many branches is checked without walking every path', () => {
  const campaign = edited(assault.scenarios.campaign, (s) => {
    const [first] = s.battles;
    s.battles = Array.from({ length: 60 }, (_, i) => {
      const levels = first.victory.levels.map((level) => ({ ...level, next: i < 59 ? `b${i + 1}` : undefined }));
      return { ...first, id: `b${i}`, victory: { ...first.victory, levels } };
    });
  });
  expect(problemsIn(assault, campaign)).toEqual([]);
});
