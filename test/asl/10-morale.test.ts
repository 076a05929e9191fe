import { unit } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, american, at, elr, german, russian } from './positions.js';
import { carrying, checks, dr, eventsOf, fire, figures, MISS, suffering, target } from './volleys.js';

const PASS = dr(3);
const broken = { broken: true };
const lossChecks = (trial) => checks({ events: trial.events.filter(({ rule }) => rule === 'A10.2') });

/** Germans in D5 are fired on by 8 FP that a Russian leader directs. */
const germansUnder = (units, ...rolls) =>
  at({
    attacker: 'allied',
    units: [russian('r', '4-4-7', 'D2'), russian('s', '4-4-7', 'D2'), russian('k', '8-0', 'D2'), ...units],
  })
    .dice(...rolls)
    .when(allied('fire', { firers: ['r', 's', 'k'], target: 'D5' }));

describe('checks', () => {
  test('A10.1 a check is against the morale on the side of the counter that is up', () => {
    const units = [american('u', '6-6-6', 'D5'), american('v', '6-6-6', 'D5', broken)];
    const trial = suffering('NMC', units, [dr(7), dr(7)])
      .expectUnit('u', broken)
      .expectUnit('v', { type: 'american-6-6-6' });
    expect(checks(trial)).toEqual([
      ['u', 0, 6],
      ['v', 0, 8],
    ]);
  });

  test('A4.51 cx-no-morale-penalty: CX adds nothing to a MC or a PTC, and comes off a unit that breaks', () => {
    const tired = [target('r', '4-4-7', { cx: true })];
    expect(checks(suffering('PTC', tired, [PASS]))).toEqual([['r', 0, 7]]);
    expect(checks(suffering('NMC', tired, [dr(8)]).expectUnit('r', { cx: undefined }))).toEqual([['r', 0, 7]]);
  });

  test('A10.21 A10.7 the DRM of one unbroken leader in the Location helps a MC or a PTC', () => {
    const units = [target('r'), target('l', '9-2'), target('m', '9-1'), russian('far', '10-3', 'D6')];
    for (const result of ['NMC', 'PTC'])
      expect(checks(suffering(result, units, [PASS, PASS, PASS])).at(-1)).toEqual(['r', -2, 7]);
    expect(checks(suffering('NMC', [target('r'), target('l', '9-2', broken)], [PASS, PASS])).at(-1)).toEqual([
      'r',
      0,
      7,
    ]);
  });

  test('A10.22 A10.22-1 a leader is helped only by one of higher morale, who has passed first', () => {
    const nine = target('l', '9-1');
    expect(checks(suffering('NMC', [nine], [PASS]))).toEqual([['l', 0, 9]]);
    expect(
      checks(suffering('NMC', [nine, target('m', '10-2')], [PASS, dr(11)]).expectUnit('l', { broken: undefined })),
    ).toEqual([
      ['m', 0, 10],
      ['l', -2, 9],
    ]);
    expect(checks(suffering('NMC', [nine, target('m', '9-2')], [PASS, PASS]))).toEqual([
      ['m', 0, 9],
      ['l', 0, 9],
    ]);
    expect(checks(suffering('NMC', [nine, target('m', '10-2')], [dr(11), PASS, PASS]))[1]).toEqual(['l', 0, 9]);
  });

  test('A10.3 a failure breaks a unit, and reduces one that is broken or cannot break', () => {
    suffering(
      'NMC',
      [target('r'), target('s', '4-4-7', broken), target('t', '4-4-7', { berserk: true })],
      [dr(8), dr(8), dr(11)],
    )
      .expectUnit('r', { type: 'russian-4-4-7', broken: true })
      .expectUnit('s', { type: 'russian-2-3-7', broken: true })
      .expectUnit('t', { type: 'russian-2-3-7', broken: undefined });
  });

  test('A10.31 an Original 12 reduces and breaks, whatever the DRM', () => {
    suffering(
      'NMC',
      [target('l', '10-3'), target('r', '4-5-8', { fanatic: true }), target('h', '2-3-7')],
      [PASS, dr(12), dr(12)],
    )
      .expectUnit('r', { type: 'russian-2-4-8', broken: true })
      .expectUnit('h', null);
    suffering('NMC', [target('l', '9-1')], [dr(12), 4]).expectUnit('l', { wounded: true, broken: true });
  });

  test.each([
    ['4-4-7', broken],
    ['9-1', broken],
    ['4-4-7', { berserk: true }],
  ])('A10.31 an Original 12 eliminates a %s that is %o', (type, more) => {
    suffering('NMC', [target('r', type, more)], [dr(12)]).expectUnit('r', null);
  });

  test('A10.31 it wounds a hero or a berserk leader, at +1 on the severity dr', () => {
    for (const man of [target('r', 'hero'), target('r', '8-1', { berserk: true })]) {
      suffering('NMC', [man], [dr(12), 3]).expectUnit('r', { wounded: true, broken: undefined });
      suffering('NMC', [man], [dr(12), 4]).expectUnit('r', null);
    }
  });
});

describe('the loss of a leader', () => {
  test('A10.2 A10.2-1 his death gives a LLMC to those whose present morale is lower, with his DRM reversed', () => {
    const units = [german('l', '9-1', 'D5'), unit('ss', 'ss-6-5-8', 'D5'), german('a', '4-6-7', 'D5')];
    const trial = germansUnder(units, dr(2), 6, 1, 1, dr(7))
      .expectUnit('ss', { type: 'ss-6-5-8', broken: true })
      .expectUnit('a', { type: 'german-2-4-7', broken: true });
    expect(checks(trial)).toEqual([['a', 1, 7]]);
  });

  test.each([
    ['8-0', [['b', 0, 7]]],
    ['8-1', [['b', 1, 7]]],
    [
      '9-1',
      [
        ['a', 1, 8],
        ['b', 1, 7],
      ],
    ],
  ])('A10.21-1 a broken %s who dies of a 1MC causes these LLMC after it: %j', (type, expected) => {
    const units = [german('l', type, 'D5', broken), german('a', '4-6-8', 'D5'), german('b', '4-6-7', 'D5')];
    const trial = germansUnder(units, dr(6), dr(10), 5, PASS, PASS, ...expected.map(() => PASS));
    expect(checks(trial).slice(3)).toEqual(expected);
  });

  test('A10.2 his break gives a LLTC to the unbroken, which pins those who fail', () => {
    const units = [target('l', '9-2'), target('r'), target('s', '4-4-7', broken)];
    const trial = suffering('NMC', units, [dr(10), PASS, PASS, dr(6)]).expectUnit('r', {
      pinned: true,
      broken: undefined,
    });
    expect(lossChecks(trial)).toEqual([['r', 2, 7]]);
  });

  test("A10.2 A10.21 no other leader helps a LLMC, and a poor leader's DRM is not reversed into a bonus", () => {
    const units = [target('l', '8-0', { wounded: true }), target('m', '10-3'), target('r', '4-2-6')];
    expect(lossChecks(suffering('K/2', units, [6, 1, 1, 6, PASS, PASS, PASS]))).toEqual([['r', 0, 6]]);
  });

  test('A10.2 a leader who breaks in a LLMC causes a LLTC in his turn', () => {
    const units = [target('l', '9-1'), target('m', '8-1'), target('r')];
    const trial = suffering('K/2', units, [6, 1, 1, 6, PASS, PASS, dr(9), PASS, PASS]);
    expect(lossChecks(trial)).toEqual([
      ['m', 1, 8],
      ['r', 1, 7],
      ['r', 1, 7],
    ]);
    expect(eventsOf(trial, 'task-check')).toHaveLength(1);
  });

  test('A10.2 a leader who breaks and dies in one attack causes only the LLMC', () => {
    const trial = suffering('NMC', [target('l', '9-1'), target('r')], [dr(12), 6, PASS, PASS]).expectNoEvent({
      type: 'task-check',
    });
    expect(lossChecks(trial)).toEqual([['r', 1, 7]]);
  });

  test('A10.2 a leader in Melee causes none', () => {
    const melee = { melee: true };
    const units = [target('l', '9-1', melee), target('r', '4-4-7', melee), german('c', '4-6-7', 'D5', melee)];
    expect(lossChecks(suffering('NMC', units, [dr(10), PASS, PASS]).expectUnit('l', broken))).toEqual([]);
  });

  test.each([
    ['the leader', { melee: true }, {}],
    ['the squad', {}, { melee: true }],
  ])('A10.2 there is none if only %s is in Melee', (_, his, its) => {
    const units = [target('l', '9-1', his), target('r', '4-4-7', its), german('c', '4-6-7', 'D5', { melee: true })];
    expect(lossChecks(suffering('NMC', units, [dr(10), PASS, PASS]).expectUnit('l', broken))).toEqual([]);
  });

  test('A10.2 each Location of Spraying Fire has its own LLTC', () => {
    const units = [target('l', '9-1'), target('r'), russian('m', '9-1', 'D6'), russian('s', '4-4-7', 'D6')];
    const trial = at({ units: [german('a', '4-6-7', 'D2', carrying('hmg')), ...units] })
      .dice([4, 1], dr(10), PASS, PASS, dr(10), PASS, PASS)
      .when(fire('hmg', 'D5', { spray: 'D6' }));
    expect(lossChecks(trial)).toEqual([
      ['r', 1, 7],
      ['s', 1, 7],
    ]);
  });

  test('A10.2 A7.8 a LLMC that is only just passed pins, unless the option keeps that for fire', () => {
    const after = (options) => suffering('K/2', [target('l', '8-0'), target('r')], [6, 1, 6, PASS, dr(7)], {}, options);
    after({}).expectUnit('r', { pinned: true });
    after({ readings: { exactPassPins: 'fire-only' } }).expectUnit('r', { pinned: undefined });
  });
});

describe('Desperation Morale', () => {
  test('A10.62 a unit that breaks is under DM', () => {
    suffering('NMC', [target('r')], [dr(8)]).expectUnit('r', { dm: true });
  });

  test('A10.62 so is a broken unit under fire that could have caused a NMC, with cowering allowed for', () => {
    // 4 FP at +4 gives a NMC only on an Original 2.
    const firedOn = (firers) =>
      at({
        terrain: { brush: 'D4', 'stone-building': 'D5' },
        units: [german('a', '4-6-7', 'D2'), german('l', '8-0', 'D2'), target('r', '4-4-7', broken)],
      })
        .dice(MISS)
        .when(fire(firers, 'D5'));
    firedOn(['a', 'l']).expectUnit('r', { dm: true });
    firedOn(['a']).expectUnit('r', { dm: undefined });
  });

  test('A10.62 and one that a Known armed enemy is ADJACENT to', () => {
    const beside = (hex, more?) => at({ units: [german('a', '4-6-7', hex, more), target('r', '4-4-7', broken)] });
    beside('D4').expectUnit('r', { dm: true });
    beside('D3').expectUnit('r', { dm: undefined });
    beside('D4', { unarmed: true }).expectUnit('r', { dm: undefined });
    beside('D4', { concealed: true })
      .expectUnit('r', { dm: undefined })
      .when({ type: 'reveal', side: 'axis', unit: 'a' })
      .expectUnit('r', { dm: true });
  });
});

describe('leadership', () => {
  test('A10.7 two leaders do not add up, and one who fires a gun has no DRM for himself', () => {
    const position = at({
      units: [
        german('a', '4-6-7', 'D2'),
        german('l', '9-2', 'D2', carrying('lmg')),
        german('m', '9-1', 'D2'),
        target('r'),
      ],
    });
    position.when(fire(['a', 'l', 'm'], 'D5')).expectRefusal('A10.7');
    expect(figures(position, fire(['a', 'lmg'], 'D5')).drm).toBe(0);
  });

  test("A10.7 a leader is one worse for an ally's troops, in fire, in their checks and in their LLTC", () => {
    const allies = [american('l', '9-2', 'D5'), target('r')];
    const position = at({ attacker: 'allied', units: [...allies, german('a', '4-6-7', 'D2')] });
    expect(figures(position, allied('fire', { firers: ['r', 'l'], target: 'D2' })).drm).toBe(-1);
    expect(checks(suffering('NMC', allies, [PASS, PASS]))[1]).toEqual(['r', -1, 7]);
    expect(lossChecks(suffering('NMC', allies, [dr(10), PASS, PASS]))).toEqual([['r', 1, 7]]);
  });

  test("A10.72 a check must take a poor leader's DRM unless another is there, but fire need not", () => {
    const poor = [target('l', '6+1'), target('r')];
    expect(checks(suffering('NMC', poor, [PASS, PASS])).at(-1)).toEqual(['r', 1, 7]);
    expect(checks(suffering('NMC', [...poor, target('m', '7-0')], [PASS, PASS, PASS])).at(-1)).toEqual(['r', 0, 7]);
    const position = at({ units: [german('a', '4-6-7', 'D2'), german('l', '6+1', 'D2'), target('r')] });
    expect([['a'], ['a', 'l']].map((ids) => figures(position, fire(ids, 'D5')).drm)).toEqual([0, 1]);
  });
});

test('A10.8 a Fanatic has one more morale on both sides, and is Replaced but never Disrupted', () => {
  const fanatic = { fanatic: true };
  const units = [
    target('r', '4-4-7', fanatic),
    target('s', '4-2-6', fanatic),
    target('t', '4-4-7', { ...fanatic, ...broken }),
  ];
  const trial = suffering('NMC', units, [dr(11), dr(11), PASS], { scenario: elr(1) })
    .expectUnit('r', { type: 'russian-4-2-6', broken: true, fanatic: true })
    .expectUnit('s', { broken: true, disrupted: undefined });
  expect(checks(trial).map(([, , morale]) => morale)).toEqual([8, 7, 8]);
});
