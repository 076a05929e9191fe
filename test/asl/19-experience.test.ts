import { unit } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, american, at, elr, german, russian, weapon } from './positions.js';
import { carrying, dr, eventsOf, fire, suffering, target } from './volleys.js';

/** What is left of one unit after it rolls this on a NMC, at this ELR. */
const after = (type, roll, rating, more?, ...rolls) =>
  suffering('NMC', [unit('r', type, 'D5', { side: 'allied', ...more })], [dr(roll), ...rolls], {
    scenario: elr(5, rating),
  }).state.units.allied.map((left) =>
    [left.type, left.broken && 'broken', left.disrupted && 'disrupted'].filter(Boolean).join(' '),
  );

describe('Replacement', () => {
  test.each([
    ['4-4-7', 7, '4-2-6'],
    ['2-3-7', 7, '2-2-6'],
    ['8-0', 8, '7-0'],
  ])('A19.1 A19.1-1 at ELR 1, a %s that fails by 1 only breaks, and by 2 loses quality', (type, morale, lesser) => {
    expect(after(`russian-${type}`, morale + 1, 1)).toEqual([`russian-${type} broken`]);
    expect(after(`russian-${type}`, morale + 2, 1)).toEqual([`russian-${lesser} broken`]);
  });

  test('A19.1 it is the Final DR that counts, against the rating of that group of units', () => {
    const units = [target('r'), target('s', '4-4-7', { elr: 4 })];
    suffering('2MC', units, [dr(8), dr(8)], { scenario: elr(5, 2) })
      .expectUnit('r', { type: 'russian-4-2-6' })
      .expectUnit('s', { type: 'russian-4-4-7' });
  });

  test('A19.11 crews, Commissars, heroes and the broken are not Replaced', () => {
    expect(after('russian-crew-2-2-8', 11, 0)).toEqual(['russian-crew-2-2-8 broken']);
    expect(after('russian-commissar-9-0', 11, 0)).toEqual(['russian-commissar-9-0 broken']);
    expect(after('russian-8-1', 11, 0, { heroic: true }, 1)).toEqual(['russian-8-1']);
    expect(after('russian-4-4-7', 11, 0, { broken: true })).toEqual(['russian-2-3-7 broken']);
  });

  test.each(['russian-4-2-6', 'russian-2-2-6', 'russian-6+1'])(
    'A19.12 a %s can fall no lower, and is Disrupted',
    (type) => {
      expect(after(type, 9, 2)).toEqual([`${type} broken disrupted`]);
      expect(after(type, 8, 2)).toEqual([`${type} broken`]);
    },
  );

  test('A19.12 Partisans are never Disrupted, nor SS who fight Russians', () => {
    suffering('2MC', [unit('p', 'partisan-3-3-7', 'D5')], [dr(11)]).expectUnit('p', {
      broken: true,
      disrupted: undefined,
    });
    const against = (enemy) =>
      at({
        attacker: 'allied',
        units: [
          enemy('r', '9-2', 'D4'),
          unit('s', enemy === russian ? 'russian-6-2-8' : 'american-6-6-6', 'D4'),
          unit('ss', 'ss-3-4-8', 'D5'),
        ],
      })
        .dice(dr(6), dr(11))
        .when(allied('fire', { firers: ['s', 'r'], target: 'D5' }));
    against(american).expectUnit('ss', { disrupted: true });
    against(russian).expectUnit('ss', { broken: true, disrupted: undefined });
  });

  test('A19.13 A19.13-1 a leader goes down one rank', () => {
    expect(['9-2', '9-1'].flatMap((type) => after(`russian-${type}`, 11, 1))).toEqual([
      'russian-9-1 broken',
      'russian-8-1 broken',
    ]);
  });

  test('A19.13 an underscored squad becomes two broken half-squads, and its half-squad is Disrupted', () => {
    const failing = (type, roll) => suffering('2MC', [american('r', type, 'D5')], [dr(roll)]).state.units.allied;
    expect(failing('7-4-7', 11)).toMatchObject(Array(2).fill({ type: 'american-3-3-7', broken: true, dm: true }));
    expect(failing('7-4-7', 10)).toMatchObject([{ type: 'american-7-4-7' }]);
    expect(failing('3-3-7', 11)).toMatchObject([{ type: 'american-3-3-7', disrupted: true }]);
  });

  test('A19.13 A10.31 a Casualty MC beyond the ELR is a Replacement and then a reduction', () => {
    expect(after('russian-4-4-7', 12, 2)).toEqual(['russian-2-2-6 broken']);
    const [left, ...others] = suffering('2MC', [american('r', '7-4-7', 'D5')], [dr(12)]).state.units.allied;
    expect([left.type, left.broken, left.disrupted, others]).toEqual(['american-3-3-7', true, undefined, []]);
  });

  test.each([
    ['ss-6-5-8', 'german-4-4-7'],
    ['british-6-4-8', 'british-4-4-7'],
  ])('A19.132 A19.132-1 a %s heeds a low ELR only if it is its own, and then becomes a %s', (type, lesser) => {
    expect(after(type, 11, 2)).toEqual([`${type} broken`]);
    expect(after(type, 11, 2, { elr: 2 })).toEqual([`${lesser} broken`]);
  });
});

describe('Ammunition Shortage', () => {
  const sides = { axis: { name: 'Axis', elr: 5, ammunitionShortage: true }, allied: { name: 'Allied', elr: 5 } };
  const short = (...units) => at({ scenario: { sides }, units: [...units, german('l', '8-0', 'D2'), target('r')] });
  const twelve = (type, more?) =>
    short(german('a', type, 'D2', more))
      .dice(dr(12))
      .when(fire(['a', 'l'], 'D5'));

  test('A19.131 an Original 12 Replaces the MMC that fired, or breaks one that can fall no lower', () => {
    twelve('4-6-7').expectUnit('a', { type: 'german-4-4-7', broken: undefined });
    twelve('4-3-6').expectUnit('a', { type: 'german-4-3-6', broken: true, disrupted: undefined });
    expect(twelve('8-3-8').state.units.axis.filter(({ type }) => type === 'german-3-3-8')).toHaveLength(2);
  });

  test('A19.131 in a group, Random Selection picks who is Replaced', () => {
    short(german('a', '4-6-7', 'D2'), german('b', '4-6-7', 'D2'))
      .dice(dr(12), 2, 5)
      .when(fire(['a', 'b', 'l'], 'D5'))
      .expectUnit('a', { type: 'german-4-6-7' })
      .expectUnit('b', { type: 'german-4-4-7' });
  });

  test("A19.131 a gun's B# is one lower and its own becomes an X#, but its crew is not Replaced", () => {
    const rolled = (roll) =>
      short(german('a', '4-6-7', 'D2', carrying('lmg')))
        .dice(dr(roll))
        .when(fire('lmg', 'D5'));
    rolled(10).expectUnit('a', { weapons: [{ malfunctioned: undefined }] });
    rolled(11).expectUnit('a', { weapons: [{ malfunctioned: true }] });
    rolled(12).expectUnit('a', { type: 'german-4-6-7', weapons: [] });
  });
});

describe('the Inexperienced', () => {
  const firing = (units) => at({ attacker: 'allied', units: [...units, german('a', '4-6-7', 'D5')] });
  /** The column that these fire on when they cower, with these others beside them. */
  const cowering = (firers, others = []) => {
    const trial = firing([...firers, ...others])
      .dice([5, 5], ...(firers.length > 1 ? [1, 2] : []))
      .when(allied('fire', { firers: firers.map(({ id }) => id), target: 'D5' }));
    return eventsOf(trial, 'fire-result')[0].column;
  };
  const [green, conscript] = [american('g', '5-3-6', 'D3'), russian('c', '4-2-6', 'D3')];

  test('A19.2 A19.33 Green troops and Conscripts cower by two columns, and take their group with them', () => {
    const regular = russian('r', '4-4-7', 'D3');
    expect([[green], [conscript], [regular], [conscript, regular]].map((firers) => cowering(firers))).toEqual([
      1, 1, 2, 4,
    ]);
  });

  test('A19.3 an unbroken leader in the Location steadies Green troops, but not Conscripts', () => {
    const leader = (more?) => [american('l', '7-0', 'D3', more)];
    expect([
      cowering([green], leader()),
      cowering([green], leader({ broken: true })),
      cowering([conscript], leader()),
    ]).toEqual([2, 1, 1]);
  });

  test("A19.32 a weapon's B# is one lower in their hands", () => {
    const rolled = (type) =>
      firing([american('u', type, 'D3', { weapons: [weapon('mmg', 'american-mmg')] })])
        .dice(dr(11))
        .when(allied('fire', { firers: ['mmg'], target: 'D5' }));
    rolled('5-3-6').expectUnit('u', { weapons: [{ malfunctioned: true }] });
    rolled('5-4-6').expectUnit('u', { weapons: [{ malfunctioned: undefined }] });
  });
});
