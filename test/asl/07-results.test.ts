import { describe, expect, test } from 'vitest';
import { at, german, russian } from './positions.js';
import { carrying, checks, dr, figures, fire, MISS, suffering, target } from './volleys.js';

const squad = (id, hex, more?) => german(id, '4-6-7', hex, more);

describe('results', () => {
  test('A7.301 a KIA eliminates by Random Selection, breaks the rest, and reduces those who cannot break', () => {
    const units = [target('r'), target('s'), target('t', '4-4-7', { broken: true }), target('h', 'hero')];
    suffering('1KIA', units, [6, 5, 4, 3, 1])
      .expectUnit('r', null)
      .expectUnit('s', { type: 'russian-4-4-7', broken: true })
      .expectUnit('t', { type: 'russian-2-3-7', broken: true })
      .expectUnit('h', { wounded: true, broken: undefined });
  });

  test('A7.301 a 2KIA takes the two highest, and any that tie with the second', () => {
    const survivors = (...dice) =>
      at({ units: [squad('a', 'D4'), german('l', '9-2', 'D4'), target('r'), target('s'), target('t')] })
        .dice(dr(3), ...dice)
        .when(fire(['a', 'l'], 'D5'))
        .expectEvents({ type: 'fire-result', result: '2KIA' })
        .state.units.allied.map(({ id }) => id);
    expect([survivors(6, 1, 4), survivors(6, 4, 4)]).toEqual([['s'], []]);
  });

  test('A7.302 a K/# reduces one unit, and then all take the #MC, the new half-squad too', () => {
    const trial = suffering('K/2', [target('r'), target('s')], [6, 1, dr(4), dr(6)])
      .expectUnit('r', { type: 'russian-2-3-7', broken: undefined })
      .expectUnit('s', { type: 'russian-4-4-7', broken: true });
    expect(checks(trial)).toEqual([
      ['r', 2, 7],
      ['s', 2, 7],
    ]);
  });

  test('A7.302 Casualty Reduction eliminates a half-squad or a crew, and leaves a broken squad broken', () => {
    suffering('K/2', [target('r', '2-3-7')]).expectUnit('r', null);
    suffering('K/2', [target('r', 'crew-2-2-8')]).expectUnit('r', null);
    suffering('K/2', [target('r', '4-4-7', { broken: true })], [dr(3)]).expectUnit('r', {
      type: 'russian-2-3-7',
      broken: true,
    });
  });

  test('A7.303 a NMC is passed on a DR no higher than the morale, and the best leader goes first', () => {
    const trial = suffering(
      'NMC',
      [target('r'), target('s'), target('low', '7-0'), target('high', '8-0')],
      [dr(3), dr(3), dr(7), dr(8)],
    )
      .expectUnit('r', { broken: undefined })
      .expectUnit('s', { broken: true });
    expect(checks(trial).map(([id]) => id)).toEqual(['high', 'low', 'r', 's']);
  });

  test('A7.304 the number of a #MC is added to the check', () => {
    suffering('1MC', [target('r')], [dr(6)]).expectUnit('r', { broken: undefined });
    suffering('2MC', [target('r')], [dr(6)]).expectUnit('r', { broken: true });
  });

  test('A7.305 a failed PTC pins, even on a 12, and one that is just passed does nothing', () => {
    suffering('PTC', [target('r'), target('s')], [dr(12), dr(7)])
      .expectUnit('r', { type: 'russian-4-4-7', pinned: true, broken: undefined })
      .expectUnit('s', { pinned: undefined });
  });

  test('A7.305 A7.8 the broken, the pinned, the berserk and heroes take no PTC', () => {
    const units = [{ broken: true }, { pinned: true }, { berserk: true }].map((more, i) =>
      target(`r${i}`, '4-4-7', more),
    );
    expect(checks(suffering('PTC', [...units, target('h', 'hero')]))).toEqual([]);
  });

  test('A7.306 a dash does nothing, even to concealment', () => {
    const before = at({ units: [squad('a', 'D2'), target('r'), target('s', '4-4-7', { concealed: true })] });
    expect(before.dice(dr(8)).when(fire('a', 'D5')).state.units.allied).toEqual(before.state.units.allied);
  });

  test.each([
    [7, 'NMC'],
    [3, '2MC'],
    [6, '1MC'],
  ])('A7.308-1 A7.308-2 A7.308-3 an Original %i gives the squad in the shellholes a %s', (roll, result) => {
    const mmg = { weapons: [{ id: 'mmg', type: 'russian-mmg' }] };
    at({
      attacker: 'allied',
      terrain: { shellholes: 'D2' },
      units: [target('r', '4-4-7', mmg), target('l', '8-0'), squad('a', 'D2')],
    })
      .dice(dr(roll), dr(3))
      .when({ ...fire(['r', 'mmg', 'l'], 'D2'), side: 'allied' })
      .expectEvents({ type: 'fire-result', column: 8, result });
  });

  test('A7.31 A7.32 each attack is resolved before the next is chosen, which may be on the same target', () => {
    at({ units: [squad('a', 'D2'), squad('b', 'F3'), target('r')] })
      .dice(dr(6), dr(8))
      .when(fire('a', 'D5'))
      .expectUnit('r', { type: 'russian-4-4-7', broken: true })
      .expectPending('axis', 'fire')
      .dice(dr(6), dr(8))
      .when(fire('b', 'D5'))
      .expectUnit('r', { type: 'russian-2-3-7' });
  });
});

describe('targets', () => {
  test('A7.4 fire hits every enemy in the Location, and nobody on another floor', () => {
    const house = { terrain: { 'wooden-building': 'D5' }, storeys: { D5: 1 }, stairs: ['D5'] };
    const trial = at({ ...house, units: [squad('a', 'D2'), target('r'), target('s'), russian('t', '4-4-7', 'D5h1')] })
      .dice([3, 1], dr(3), dr(3))
      .when(fire('a', 'D5'));
    expect(checks(trial).map(([id]) => id)).toEqual(['r', 's']);
  });

  test('A7.4 friends are hit only in a Melee, and may not be fired on by themselves', () => {
    const hit = (more) =>
      checks(
        at({ units: [squad('a', 'D2'), squad('b', 'D5', more), target('r', '4-4-7', more)] })
          .dice(dr(6), dr(3), ...(more ? [dr(3)] : []))
          .when(fire('a', 'D5')),
      );
    expect([hit(undefined).length, hit({ melee: true }).length]).toEqual([1, 2]);
    at({ units: [squad('a', 'D2'), squad('b', 'D5'), russian('r', '4-4-7', 'H2')] })
      .when(fire('a', 'D5'))
      .expectRefusal('A7.4');
  });

  test('A7.4 a unit dug in behind a wall is out of the line of fire', () => {
    const units = [squad('a', 'D2'), target('r'), target('s', '4-4-7', { entrenched: true })];
    at({ walls: ['D4-D5'], foxholes: [{ location: 'D5', squads: 1 }], units })
      .dice(MISS)
      .when(fire('a', 'D5'))
      .expectEvents({ type: 'fire-result', units: ['r'] })
      .expectNoEvent({ type: 'fire-result', units: ['s'] });
  });
});

describe('pinning', () => {
  test('A7.8 a MC that is only just passed pins, but not the broken, the berserk or a hero', () => {
    suffering('1MC', [target('r'), target('s')], [dr(6), dr(5)])
      .expectUnit('r', { pinned: true })
      .expectUnit('s', { pinned: undefined });
    suffering(
      'NMC',
      [target('r', '4-4-7', { broken: true }), target('s', '4-4-7', { berserk: true }), target('h', 'hero')],
      [dr(7), dr(10), dr(9)],
    ).expectNoEvent({ type: 'marked', on: ['pinned'] });
  });

  test('A7.8 a pinned unit has half its firepower, and loses the pin when it breaks', () => {
    expect(figures(at({ units: [squad('a', 'D2', { pinned: true }), target('r')] }), fire('a', 'D5')).firepower).toBe(
      2,
    );
    suffering('NMC', [target('r', '4-4-7', { pinned: true })], [dr(8)]).expectUnit('r', {
      broken: true,
      pinned: undefined,
    });
  });

  test("A7.81 a pinned unit's gun is halved, and keeps no rate of fire", () => {
    at({ units: [squad('a', 'D2', { ...carrying('mmg'), pinned: true }), target('r')] })
      .dice([1, 6])
      .when(fire('mmg', 'D5'))
      .expectEvents({ type: 'fire-result', firepower: 2.5 })
      .expectUnit('a', { weapons: [{ fired: 'prep' }] });
  });

  test('A7.831 a leader who is pinned helps nobody to check, and causes no LLTC', () => {
    expect(checks(suffering('NMC', [target('r'), target('l', '9-2')], [dr(9), dr(3)]))).toEqual([
      ['l', 0, 9],
      ['r', 0, 7],
    ]);
  });
});
