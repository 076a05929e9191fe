import { describe, expect, test } from 'vitest';
import { allied, american, at, axis, german, russian, weapon } from './positions.js';
import { carrying, checks, dr, figures, fire, MISS, target } from './volleys.js';

const squad = (id = 'a', hex = 'D2', more?) => german(id, '4-6-7', hex, more);
const firepower = (position, ...shot) => figures(position, fire(...shot)).firepower;
const advancing = (units, more?) => at({ phase: 'advancing-fire', units, ...more });

describe('when a unit may fire', () => {
  test('A3.2 A7.1 a unit that Prep Fires is marked, and fires no more in that Player Turn', () => {
    const fired = at({ units: [squad('a', 'D2', carrying('lmg')), squad('b'), target('r')] })
      .expectPending('axis', 'fire')
      .dice(MISS)
      .when(fire('a', 'D5'))
      .expectUnit('a', { fired: 'prep' });
    fired.when(fire('a', 'D5')).expectRefusal('A7.1');
    const later = fired.passUntil({ phase: 'advancing-fire' });
    later.when(fire('a', 'D5')).expectRefusal('A7.1');
    later.when(fire('lmg', 'D5')).expectRefusal('A7.1');
    expect(firepower(later, 'b', 'D5')).toBe(2);
  });

  test('A7.1 the DEFENDER fires in the Defensive Fire Phase, and not in the Prep Fire Phase', () => {
    const position = at({ units: [squad(), target('r')] });
    const shot = allied('fire', { firers: ['r'], target: 'D2' });
    expect(position.legal('allied')).toEqual([]);
    expect(figures(position.passUntil({ phase: 'defensive-fire' }), shot).firepower).toBe(4);
  });

  test('A3.5 A7.24 Advancing Fire is halved even for a unit that stood still, and its markers then come off', () => {
    advancing([squad('a', 'D2', carrying('lmg')), target('r')])
      .dice(MISS)
      .when(fire(['a', 'lmg'], 'D5'))
      .expectEvents({ type: 'fire-result', firepower: 3.5 })
      .when(axis('pass'))
      .expectUnit('a', { fired: undefined, manned: undefined, weapons: [{ fired: undefined, used: undefined }] });
  });

  test('A4.41 in Advancing Fire, of the guns that were moved only a LMG fires', () => {
    const moved = (kind, more?) =>
      advancing([
        squad('a', 'D2', { weapons: [weapon('mg', `german-${kind}`, { carried: true, ...more })] }),
        target('r'),
      ]);
    moved('mmg').when(fire('mg', 'D5')).expectRefusal('A4.41');
    moved('hmg').when(fire('mg', 'D5')).expectRefusal('A4.41');
    expect(firepower(moved('lmg'), 'mg', 'D5')).toBe(1.5);
    expect(firepower(moved('hmg', { dismantled: true }), 'mg', 'D5')).toBe(1.5);
  });

  test('A4.41 a gun that stayed put fires in the Advancing Fire Phase, but only once', () => {
    advancing([squad('a', 'D2', { ...carrying('mmg'), moved: true }), target('r')])
      .dice([1, 6])
      .when(fire('mmg', 'D5'), fire('mmg', 'D5'))
      .expectRefusal('A9.2');
  });

  test('A4.8 a TI unit neither fires nor directs, and stops being TI when it breaks', () => {
    const position = at({
      units: [
        squad('a', 'D2', { ti: true }),
        squad('b'),
        german('l', '9-1', 'D2', { ti: true }),
        target('r', '4-4-7', { ti: true }),
      ],
    });
    position.when(fire('a', 'D5')).expectRefusal('A4.8');
    position.when(fire(['b', 'l'], 'D5')).expectRefusal('A4.8');
    position.dice(dr(6), dr(8)).when(fire('b', 'D5')).expectUnit('r', { broken: true, ti: undefined });
  });

  test('A7.25 an Opportunity Firer waits for the Advancing Fire Phase, and then has full firepower and its rate of fire', () => {
    const held = at({ units: [squad('a', 'D2', { ...carrying('lmg'), cx: true }), target('r')] })
      .when(axis('opportunity-fire', { unit: 'a' }))
      .expectUnit('a', { opportunity: true, cx: undefined });
    held.when(fire('a', 'D5')).expectRefusal('A7.25');
    const later = held.passUntil({ phase: 'advancing-fire' });
    expect(firepower(later, ['a', 'lmg'], 'D5')).toBe(7);
    expect(firepower(later.dice([1, 6]).when(fire('lmg', 'D5')), 'lmg', 'D5')).toBe(3);
  });

  test.each([
    ['A7.25', { fired: 'prep' }],
    ['A4.8', { ti: true }],
    ['A10.4', { broken: true }],
  ])('A7.25 Opportunity Fire is refused under %s to a unit that is %o', (rule, more) => {
    at({ units: [squad('a', 'D2', more), target('r')] })
      .when(axis('opportunity-fire', { unit: 'a' }))
      .expectRefusal(rule);
  });

  test('A7.25 Opportunity Fire is declared only in the Prep Fire Phase', () => {
    advancing([squad(), target('r')])
      .when(axis('opportunity-fire', { unit: 'a' }))
      .expectRefusal('A7.25');
  });
});

describe('firepower', () => {
  test('A7.2 fractions are kept until the whole group is added up', () => {
    const position = at({
      units: [german('a', '5-4-8', 'D2'), german('b', '5-4-8', 'D2'), russian('r', '4-4-7', 'D8')],
    });
    expect(figures(position, fire(['a', 'b'], 'D8'))).toMatchObject({ firepower: 5, column: 4 });
  });

  test('A7.2 A7.23 every doubling and halving applies', () => {
    const position = advancing([squad('a', 'D4', { pinned: true }), target('r', '4-4-7', { concealed: true })]);
    expect(firepower(position, 'a', 'D5')).toBe((4 * 2) / 2 / 2 / 2);
  });

  test('A7.21 fire at the next hex is doubled, unless it goes up by more than a level', () => {
    const position = at({
      terrain: { 'stone-building': 'D5' },
      storeys: { D5: 2 },
      stairs: ['D5'],
      units: [squad('a', 'D4'), ...['D5', 'D5h1', 'D5h2'].map((hex) => russian(`in-${hex}`, '4-4-7', hex))],
    });
    expect(['D5', 'D5h1', 'D5h2'].map((hex) => firepower(position, 'a', hex))).toEqual([8, 8, 4]);
    const down = allied('fire', { firers: ['in-D5h2'], target: 'D4' });
    expect(figures(position.passUntil({ phase: 'defensive-fire' }), down).firepower).toBe(8);
  });

  test('A7.21 A7.212 with a Known enemy in its Location, a unit fires there alone, and is tripled', () => {
    const position = advancing([squad('a', 'D5'), target('r'), russian('s', '4-4-7', 'D7')]);
    position.when(fire('a', 'D7')).expectRefusal('A7.212');
    expect(firepower(position, 'a', 'D5')).toBe(6);
  });

  test('A7.212 a concealed enemy in its Location does not bind a unit', () => {
    const position = at({
      units: [squad('a', 'D5'), target('r', '4-4-7', { concealed: true }), russian('s', '4-4-7', 'D7')],
    });
    expect(firepower(position, 'a', 'D7')).toBe(4);
  });

  test('A7.22 fire is halved beyond Normal Range, and reaches exactly twice as far', () => {
    const position = at({
      units: [squad('a', 'A5'), ...['G5', 'H5', 'M5', 'N5'].map((hex) => russian(`in-${hex}`, '4-4-7', hex))],
    });
    expect(['G5', 'H5', 'M5'].map((hex) => firepower(position, 'a', hex))).toEqual([4, 2, 2]);
    position.when(fire('a', 'N5')).expectRefusal('A7.22');
  });

  test('A7.3 A7.3-1 the total firepower picks the column, and the leader checks first', () => {
    const victims = ['r', 's', 't'].map((id) => russian(id, '4-4-7', 'D9'));
    const trial = at({
      units: [
        squad('a', 'D2', carrying('mmg')),
        squad('b'),
        german('l', '9-2', 'D2'),
        ...victims,
        russian('k', '8-0', 'D9'),
      ],
    })
      .dice(dr(8), dr(3), dr(3), dr(3), dr(3))
      .when(fire(['a', 'b', 'mmg', 'l'], 'D9'))
      .expectEvents({ type: 'fire-result', firepower: 9, column: 8, total: 6, result: '1MC' });
    expect(checks(trial).map(([id, drm]) => `${id}+${drm}`)).toEqual(['k+1', 'r+1', 's+1', 't+1']);
  });

  test('A7.3 the preview has the chance of each result, with cowering', () => {
    const { outcomes } = at({ units: [squad(), target('r')] }).preview(fire('a', 'D5'));
    const ways = Object.fromEntries(
      outcomes.map(({ result, probability }) => [result.effect, Math.round(probability * 36)]),
    );
    expect(ways).toEqual({ 'K/1': 1, '2MC': 2, '1MC': 7, NMC: 4, PTC: 7, '-': 15 });
  });

  test('A7.3 an attack needs 1 FP', () => {
    advancing([german('a', '2-4-7', 'D2'), russian('r', '4-4-7', 'D8')])
      .when(fire('a', 'D8'))
      .expectRefusal('A7.3');
  });

  test('A7.34 A7.34-1 a squad sprays two hexes with one DR, each at its own firepower', () => {
    at({
      attacker: 'allied',
      terrain: { woods: 'C4' },
      units: [russian('r', '6-2-8', 'D6'), squad('a', 'C5'), squad('b', 'C4')],
    })
      .dice(dr(3), dr(3), dr(3))
      .when(allied('fire', { firers: ['r'], target: 'C5', spray: 'C4' }))
      .expectEvents(
        { type: 'fire-result', location: 'C5', firepower: 3, result: '1MC' },
        { type: 'fire-result', location: 'C4', firepower: 1.5, result: 'NMC' },
      );
  });

  test('A7.34 only a squad with an underscored range sprays, and only within three hexes', () => {
    const position = at({
      units: [
        squad(),
        german('h', '2-4-7', 'D2'),
        ...['D4', 'D5', 'D6'].map((hex) => russian(`in-${hex}`, '4-4-7', hex)),
      ],
    });
    position.when(fire('a', 'D5', { spray: 'D6' })).expectRefusal('A7.34', 'within 3');
    position.when(fire('h', 'D4', { spray: 'D5' })).expectRefusal('A7.34', 'not capable');
  });

  const assaulting = (range, more?) =>
    advancing([american('u', '6-6-6', 'D1', more), squad('a', `D${1 + range}`)], { attacker: 'allied' });
  const assault = (range, more?) =>
    figures(assaulting(range, more), allied('fire', { firers: ['u'], target: `D${1 + range}` })).firepower;

  test('A7.36 A7.36-1 Assault Fire adds 1 after the halving, even for a pinned squad', () => {
    expect([assault(4), assault(4, { pinned: true })]).toEqual([4, 3]);
  });

  test('A7.36 there is no Assault Fire at Long Range or in Opportunity Fire', () => {
    expect([assault(7), assault(4, { opportunity: true })]).toEqual([1.5, 6]);
  });

  test('A7.36-2 each squad rounds its own Assault Fire up', () => {
    const position = advancing([
      german('a', '5-4-8', 'D4'),
      german('b', '5-4-8', 'D4'),
      target('r', '4-4-7', { concealed: true }),
    ]);
    expect(firepower(position, ['a', 'b'], 'D5')).toBe(8);
  });
});

describe('support weapons', () => {
  const armed = (type, ...kinds) =>
    at({
      units: [
        german('a', type, 'D2', carrying(...kinds)),
        target('r'),
        russian('s', '4-4-7', 'F2'),
        russian('t', '4-4-7', 'B2'),
      ],
    });

  test('A7.33 A7.351 a squad fires its gun and its own firepower together, or at different targets', () => {
    const position = armed('4-6-7', 'lmg');
    expect(firepower(position, ['a', 'lmg'], 'D5')).toBe(7);
    expect(firepower(position.dice(MISS).when(fire('a', 'D5')), 'lmg', 'F2')).toBe(3);
    expect(firepower(position.dice(MISS).when(fire('lmg', 'D5')), 'a', 'F2')).toBe(4);
  });

  test('A7.33 inherent firepower is not divided', () => {
    armed('4-6-7').dice(MISS).when(fire('a', 'D5'), fire('a', 'F2')).expectRefusal('A7.1');
    armed('4-6-7')
      .when(fire(['a', 'a'], 'D5'))
      .expectRefusal('A7.33');
  });

  test('A7.35 a weapon fires only in the hands of an unbroken unit', () => {
    const position = at({
      weapons: [{ id: 'lying', type: 'german-lmg', location: 'D2' }],
      units: [squad('a', 'D2', { ...carrying('lmg'), broken: true }), squad('b'), target('r')],
    });
    position.when(fire('lmg', 'D5')).expectRefusal('A10.4');
    position.when(fire('lying', 'D5')).expectRefusal('A7.1');
  });

  test('A7.351 a squad that fires two weapons has no firepower of its own, and cannot fire a third', () => {
    const position = armed('4-6-7', 'lmg', 'mmg', 'hmg');
    position.when(fire(['a', 'lmg', 'mmg'], 'D5')).expectRefusal('A7.351');
    position.when(fire(['lmg', 'mmg', 'hmg'], 'D5')).expectRefusal('A7.351');
    const busy = position.dice(MISS).when(fire(['lmg', 'mmg'], 'D5'));
    busy.when(fire('a', 'F2')).expectRefusal('A7.1');
    busy.when(fire('hmg', 'F2')).expectRefusal('A7.35');
  });

  test.each(['2-4-7', 'crew-2-2-8'])('A7.352 a %s fires a weapon or its own firepower, but not both', (type) => {
    const position = armed(type, 'lmg');
    position.when(fire(['a', 'lmg'], 'D5')).expectRefusal('A7.352');
    position.dice(MISS).when(fire('lmg', 'D5'), fire('a', 'F2')).expectRefusal('A7.1');
    position.dice(MISS).when(fire('a', 'D5'), fire('lmg', 'F2')).expectRefusal('A7.35');
  });

  test('A7.353 a half-squad that First Fired its gun keeps half its own firepower for Final Fire at the next hex', () => {
    const weapons = [weapon('lmg', 'german-lmg', { fired: 'first', used: true })];
    const position = at({
      attacker: 'allied',
      phase: 'defensive-fire',
      units: [german('a', '2-4-7', 'D4', { fired: 'first', manned: 1, weapons }), target('r')],
    });
    expect(firepower(position, 'a', 'D5')).toBe((2 / 2) * 2);
    position.when(fire(['a', 'lmg'], 'D5')).expectRefusal('A7.352');
  });
});

describe('the incremental table', () => {
  const incremental = (type, hex = 'D5') =>
    at({ units: [german('a', type, 'D2'), russian('r', '4-4-7', hex)] }, { incrementalFire: true });

  test('A7.37 5 FP has a column of its own only under the option', () => {
    expect(figures(incremental('5-4-8'), fire('a', 'D5')).column).toBe(5);
    expect(figures(at({ units: [german('a', '5-4-8', 'D2'), target('r')] }), fire('a', 'D5')).column).toBe(4);
  });

  test.each([
    ['4-6-7', 2],
    ['4-3-6', 1],
    ['5-4-8', 2],
  ])('A7.371 A7.371-1 A7.371-2 a %s that cowers fires on the standard %i column', (type, column) => {
    incremental(type).dice([5, 5]).when(fire('a', 'D5')).expectEvents({ type: 'fire-result', column });
  });

  test('A7.372 doubling and halving work on the firepower, and not on its column', () => {
    expect(['D3', 'D8'].map((hex) => figures(incremental('5-4-8', hex), fire('a', hex)).column)).toEqual([10, 2.5]);
  });
});
