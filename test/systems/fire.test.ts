import fc from 'fast-check';
import { traceSight } from 'hexcounter';
import {
  bandAt,
  barsShot,
  beginFire,
  bySymbols,
  byTable,
  fireChances,
  parseFireTable,
  reduceFire,
} from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { boardOf, check } from '../hex/boards.js';
import { accepted, bar, expectJunkHandled, frozen, guarded } from './reducers.js';

const reduce = guarded(reduceFire);
const change = (of, op, value) => ({ rule: 'modifier', reason: 'a reason', of, op, value });

const DATA = {
  dice: [6, 6],
  columns: [1, 2.5, 8],
  firstRow: 3,
  rows: ['hit hit kill', 'pin hit hit', '- pin hit', '- - -'],
};
const table = parseFireTable(DATA).right;
const onRoll = ([one, other]) => (one === other ? [change('column', 'shift', -1)] : []);

const board = boardOf({ layout: { hexes: 'pointy', labels: 'letters' }, rows: ['..f...~.'] });
const OBSTACLES = {
  forest: { height: 0, blocks: false, hindrance: 1 },
  lake: { height: 0, blocks: true, hindrance: 0 },
};
const sighting = { board, eye: () => 0, obstacle: (hex) => OBSTACLES[board.terrain(hex)], blockedAt: 6 };
const BANDS = [
  { upTo: 1, factor: 2 },
  { upTo: 2, factor: 1 },
  { upTo: 4, factor: 0.5 },
];
const hindranceOf = (aims) => Math.max(...aims.map(({ sight }) => sight.hindrance));
const hurt = (target, effect, loss) => ({
  effect,
  rule: 'effect',
  target: loss >= target.steps ? null : { ...target, steps: target.steps - loss },
});

const shared = {
  board,
  weapon: (firer) => ({ bands: firer.unarmed ? [] : BANDS, least: firer.least }),
  sight: (from, to) => traceSight(sighting, from, to),
  bars: (firer, target, group) => (firer.alone && group.length > 1 ? bar('fires-alone', 'group') : undefined),
  cite: { fire: 'fire', range: 'range', sight: 'sight', roll: 'roll' },
};
const tabled = {
  ...shared,
  resolve: (aims) =>
    byTable({
      table,
      firers: aims.map(({ band }) => ({ firepower: 4, modifiers: [change('firepower', 'multiply', band.factor)] })),
      modifiers: [change('roll', 'add', hindranceOf(aims))],
      onRoll,
    }),
  affect: (target, { cell }) => hurt(target, cell, { hit: 1, kill: 2 }[cell] ?? 0),
};
const symbolic = {
  ...shared,
  resolve: (aims) =>
    bySymbols({
      dice: { red: ['', 'S', 'D', 'CD'], blue: ['', 'S', 'D'] },
      attack: { red: aims.length },
      defence: { blue: 1 },
      modifiers: [change('defence.blue', 'add', hindranceOf(aims))],
    }),
  affect: (target, { C, D }) => hurt(target, `${C + D} lost`, C + D),
};

const piece = (id, side, hex, more) => ({ id, side, hex, steps: 2, ...more });
const position = (target, one = 'A1', more = {}) =>
  beginFire([piece('one', 'red', one, more), piece('two', 'red', 'B1'), piece('foe', 'blue', target)]);
const fire = (...firers) => ({ type: 'fire', firers, target: 'foe' });
const roll = (...dice) => ({ type: 'roll', dice });

describe('range and sight', () => {
  const cite = { range: 'range', sight: 'sight' };

  test('a band includes its last hex', () => {
    expect([0, 1, 2, 3, 4, 5].map((range) => bandAt(BANDS, range)?.upTo)).toEqual([1, 1, 2, 4, 4, undefined]);
  });

  test('both limits are in range, and only then is the line traced', () => {
    const traced = [];
    const codes = [1, 2, 3, 4].map(
      (range) => barsShot(cite, range, { least: 2, most: 3 }, () => ({ blocked: traced.push(range) > 1 }))?.code,
    );
    expect(codes).toEqual(['too-close', undefined, 'no-line-of-sight', 'out-of-range']);
    expect(traced).toEqual([2, 3]);
  });
});

describe('a fire table', () => {
  const read = (firepower, dice, ...modifiers) =>
    byTable({ table, firers: [{ firepower }], modifiers, onRoll }).read(dice);

  test('lists every fault with its place', () => {
    const faults = (data) => parseFireTable(data).left.map(({ code, path }) => `${code} ${path}`);
    expect(faults({ ...DATA, columns: [1, 1, 8], rows: ['a b c', 'a b'] })).toEqual([
      'malformed columns[1]',
      'hole-in-table rows[1]',
    ]);
    expect(faults({ ...DATA, dice: [0] })).toEqual(['malformed dice[0]']);
    expect(faults(null)).toEqual(['malformed ']);
  });

  test('uses the last column that the firepower reaches', () => {
    expect([0.5, 1, 2, 2.5, 7.5, 8, 99].map((firepower) => read(firepower, [1, 2]).column)).toEqual([
      null,
      1,
      1,
      2.5,
      2.5,
      8,
      8,
    ]);
  });

  test('keeps fractions until the firers are added up', () => {
    const halved = { firepower: 5, modifiers: [change('firepower', 'multiply', 0.5)] };
    const volley = byTable({ table, firers: [halved, halved], modifiers: halved.modifiers });
    expect(volley.totals).toEqual({ firepower: 2.5, column: 2.5, roll: 0 });
    expect(volley.modifiers).toHaveLength(3);
  });

  test('reads the modified roll, and the end rows beyond its ends', () => {
    const cells = [-9, 0, 1, 2, 3, 9].map((value) => read(8, [1, 2], change('roll', 'add', value)).cell);
    expect(cells).toEqual(['kill', 'kill', 'hit', 'hit', '-', '-']);
  });

  test('shifts from the column in use, off the bottom but not off the top', () => {
    expect(read(99, [1, 1])).toEqual({ cell: 'hit', column: 2.5, total: 2, modifiers: onRoll([1, 1]) });
    expect(read(1, [1, 1])).toMatchObject({ cell: '-', column: null });
    expect(read(3, [1, 2], change('column', 'shift', 5)).column).toBe(8);
    expect(read(0, [1, 2], change('column', 'shift', 1)).column).toBe(null);
  });
});

describe('reduceFire', () => {
  test('tells of the shot, the roll and the effect', () => {
    const fired = accepted(reduce(tabled, position('D1'), fire('one', 'two')));
    expect(fired.events).toEqual([
      {
        type: 'fired',
        rule: 'fire',
        firers: ['one', 'two'],
        target: 'foe',
        modifiers: [change('firepower', 'multiply', 0.5), change('firepower', 'multiply', 1), change('roll', 'add', 1)],
        totals: { firepower: 6, column: 2.5, roll: 1 },
        dice: [6, 6],
      },
    ]);
    const { state, events } = accepted(reduce(tabled, fired.state, roll(1, 2)));
    expect(events).toEqual([
      { type: 'rolled', rule: 'roll', dice: [1, 2], result: { cell: 'hit', column: 2.5, total: 4, modifiers: [] } },
      { type: 'affected', rule: 'effect', unit: 'foe', effect: 'hit' },
    ]);
    expect(state).toEqual(beginFire([...fired.state.pieces.slice(0, 2), piece('foe', 'blue', 'D1', { steps: 1 })]));
  });

  test('removes an eliminated target', () => {
    const fired = accepted(reduce(symbolic, position('C1'), fire('two')));
    const { state, events } = accepted(reduce(symbolic, fired.state, roll(4, 1)));
    expect(events.at(-1)).toEqual({ type: 'eliminated', rule: 'effect', unit: 'foe' });
    expect(state.pieces.map(({ id }) => id)).toEqual(['one', 'two']);
  });

  test.each([
    ['out-of-range', 'range', 'one cannot fire at a range of 5 hexes: the most is 4', position('F1'), ['two', 'one']],
    ['out-of-range', 'range', 'one has no weapon for this target', position('A1', 'A1', { unarmed: true }), ['one']],
    [
      'too-close',
      'range',
      'one cannot fire at a range of 1 hex: the least is 2',
      position('B1', 'A1', { least: 2 }),
      ['one'],
    ],
    ['no-line-of-sight', 'sight', 'one has no line of sight to the target', position('H1', 'F1'), ['one']],
    ['fires-alone', 'group', 'one is barred by fires-alone', position('C1', 'A1', { alone: true }), ['one', 'two']],
    ['not-an-enemy', 'fire', 'foe cannot fire at its own side', position('C1'), ['foe']],
    ['repeated-id', 'fire', 'one cannot fire twice at once', position('C1'), ['one', 'one']],
    ['no-such-unit', 'fire', 'There is no unit "six" here', position('C1'), ['six']],
    ['no-such-hex', 'fire', 'There is no hex "Z9" on the map', position('Z9'), ['one']],
  ])('refuses as %s by the rule for %s, and so do the odds: %s', (code, rule, message, state, firers) => {
    const refused = reduce(tabled, state, fire(...firers));
    expect(refused.left).toMatchObject({ code, rule, message });
    expect(fireChances(tabled, state, { firers, target: 'foe' })).toEqual(refused);
  });

  test('takes a shot and its own dice in turn', () => {
    const { state } = accepted(reduce(symbolic, position('C1'), fire('two')));
    const codes = [fire('two'), roll(1), roll(1, 1, 1), roll(4, 4)].map(
      (command) => reduce(symbolic, state, command).left.code,
    );
    expect(codes).toEqual(['wrong-command', 'impossible-chance', 'impossible-chance', 'impossible-chance']);
    expect(reduce(symbolic, position('C1'), roll(1, 1)).left.code).toBe('wrong-command');
  });

  test.each([
    ['a table', tabled],
    ['symbol dice', symbolic],
  ])('handles junk, with %s', (_, policy) => {
    const states = [position('C1'), accepted(reduce(policy, position('C1'), fire('two'))).state];
    expectJunkHandled(reduce, policy, states, [fire('one', 'two'), roll(1, 2)]);
    const odds = (...given) => fireChances(...given.map(frozen));
    expectJunkHandled(odds, policy, states, [{ firers: ['one'], target: 'foe' }]);
  });
});

describe('fireChances', () => {
  test('counts the doubles that shift a column', () => {
    // Of 36 rolls on the top column, 1-2 and 2-1 kill. The other six up to 5 hit, and so do 1-1 and 2-2 a column down.
    const { outcomes } = fireChances(tabled, position('C1'), { firers: ['two'], target: 'foe' }).right;
    const counts = outcomes.map(({ effect, probability }) => [effect, Math.round(probability * 36)]);
    expect(Object.fromEntries(counts)).toEqual({ kill: 2, hit: 8, '-': 26 });
  });

  test('agrees with every roll put to the reducer, from a state that has been through JSON', () => {
    const groups = fc.subarray(['one', 'two'], { minLength: 1 });
    check(
      fc.property(fc.constantFrom(tabled, symbolic), fc.constantFrom(...'ABCDE'), groups, (policy, column, firers) => {
        const start = position(`${column}1`);
        const { outcomes, ...figures } = fireChances(policy, start, { firers, target: 'foe' }).right;
        const fired = JSON.parse(JSON.stringify(accepted(reduce(policy, start, fire(...firers)))));
        expect(fired.events[0]).toMatchObject(figures);
        const effects = figures.dice
          .reduce(
            (rolls, faces) => rolls.flatMap((dice) => Array.from({ length: faces }, (_, i) => [...dice, i + 1])),
            [[]],
          )
          .map((dice) => accepted(reduce(policy, fired.state, roll(...dice))).events[1].effect);
        expect(outcomes.map(({ effect }) => effect).sort()).toEqual([...new Set(effects)].sort());
        for (const { effect, probability } of outcomes) {
          expect(probability * effects.length).toBeCloseTo(effects.filter((each) => each === effect).length, 9);
        }
      }),
      60,
    );
  });
});
