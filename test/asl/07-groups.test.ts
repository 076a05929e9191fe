import { describe, expect, test } from 'vitest';
import { unit } from 'hexcounter/asl';
import { allied, at, axis, german, russian } from './positions.js';
import { carrying, checks, dr, eventsOf, figures, fire, MISS, target } from './volleys.js';

const squad = (id, hex, more?) => german(id, '4-6-7', hex, more);
const leader = (id, type, hex, more?) => german(id, type, hex, more);

describe('Fire Groups', () => {
  const line = [squad('a', 'C2'), squad('b', 'D2'), squad('c', 'E2')];

  test('A7.5 a group may spread along a chain of ADJACENT Locations that all fire', () => {
    const position = at({ units: [...line, leader('l', '9-1', 'D2'), target('r')] });
    expect(figures(position, fire(['a', 'c', 'b'], 'D5')).firepower).toBe(12);
    position.when(fire(['a', 'c'], 'D5')).expectRefusal('A7.5', 'ADJACENT');
    position.when(fire(['a', 'l', 'c'], 'D5')).expectRefusal('A7.5');
  });

  test('A7.5 a group picked a counter at a time is the group named at once', () => {
    const position = at({ units: [...line, leader('l', '9-1', 'D2'), target('r')] });
    const picked = ['l', 'b', 'a'].reduce((trial, counter) => {
      expect(trial.legal()).toContainEqual(expect.objectContaining({ type: 'select', counter }));
      return trial.when(axis('select', { counter }));
    }, position);
    picked.when(axis('pass')).expectRefusal('A7.5');
    expect(picked.dice(MISS).when(axis('fire', { target: 'D5' })).state.units).toEqual(
      position.dice(MISS).when(fire(['l', 'b', 'a'], 'D5')).state.units,
    );
  });

  test("A7.52 the worst of its members' lines counts for the whole group", () => {
    const position = at({ terrain: { brush: 'D3' }, units: [squad('a', 'D2'), squad('b', 'E3'), target('r')] });
    expect([['b'], ['a', 'b']].map((ids) => figures(position, fire(ids, 'D5')).drm)).toEqual([0, 1]);
  });

  const split = at({
    terrain: { woods: 'D3' },
    units: [squad('a', 'C3'), squad('b', 'D2'), squad('c', 'E3'), target('r', '2-3-7')],
  });

  test('A7.52 the member with no line rolls first, and the others attack as the groups that they still make', () => {
    const trial = split.dice(dr(3), MISS, MISS).when(fire(['a', 'b', 'c'], 'D5'));
    expect(eventsOf(trial, 'fire-rolled').map(({ firers }) => firers)).toEqual([['b'], ['a'], ['c']]);
    expect(eventsOf(trial, 'fire-result').map(({ firepower }) => firepower)).toEqual([4, 4]);
  });

  test('A7.52 a part whose target has just been eliminated does not attack, but is marked', () => {
    split
      .dice(MISS, dr(2))
      .when(fire(['a', 'b', 'c'], 'D5'))
      .expectUnit('r', null)
      .expectUnit('c', { fired: 'prep' });
  });

  test('A7.54 the berserk fire only with their own Location', () => {
    const position = at({
      phase: 'advancing-fire',
      units: [squad('a', 'D2', { berserk: true }), squad('b', 'D2'), squad('c', 'E2'), target('r')],
    });
    position.when(fire(['a', 'c'], 'D5')).expectRefusal('A7.54');
    expect(figures(position, fire(['a', 'b'], 'D5')).firepower).toBe(4);
  });

  test('A7.55 those in one Location attack a target together or not at all', () => {
    const fired = at({
      units: [
        squad('a', 'D2', carrying('lmg')),
        squad('b', 'D2'),
        squad('c', 'E2'),
        target('r'),
        russian('s', '4-4-7', 'H2'),
      ],
    })
      .dice(MISS)
      .when(fire('a', 'D5'));
    fired.when(fire('b', 'D5')).expectRefusal('A7.55');
    fired.when(fire('lmg', 'D5')).expectRefusal('A7.55');
    expect([figures(fired, fire('b', 'H2')), figures(fired, fire('c', 'D5'))]).toMatchObject([
      { firepower: 4 },
      { firepower: 4 },
    ]);
  });

  test('A7.55 a gun that keeps its rate of fire goes on alone', () => {
    const fired = at({ terrain: { 'stone-building': 'D5' }, units: [squad('a', 'D2', carrying('lmg')), target('r')] })
      .dice([1, 6])
      .when(fire(['a', 'lmg'], 'D5'));
    expect(figures(fired, fire('lmg', 'D5')).firepower).toBe(3);
  });
});

describe('direction', () => {
  const led = at({
    terrain: { 'stone-building': 'D5' },
    units: [
      squad('a', 'D2', carrying('lmg')),
      squad('b', 'D2'),
      leader('l', '9-1', 'D2'),
      target('r'),
      russian('s', '4-4-7', 'H2'),
    ],
  });

  test('A7.53 a leader directs one unit, weapon or group, and no other', () => {
    const fired = led.dice(MISS).when(fire(['a', 'l'], 'D5'));
    fired.when(fire(['b', 'l'], 'H2')).expectRefusal('A7.53');
    fired.when(fire(['lmg', 'l'], 'H2')).expectRefusal('A7.53');
  });

  test('A7.53 he goes on directing a gun for as long as it fires, but no new group', () => {
    const fired = led.dice([1, 6]).when(fire(['a', 'lmg', 'l'], 'D5'));
    expect(figures(fired, fire(['lmg', 'l'], 'H2')).drm).toBe(-1);
    fired.when(fire(['lmg', 'b', 'l'], 'H2')).expectRefusal('A7.53');
  });

  test('A7.531 a group in several Locations needs a leader in each, and has the worst of them', () => {
    const position = at({
      units: [squad('a', 'D2'), leader('l', '9-2', 'D2'), squad('b', 'E2'), leader('m', '8-1', 'E2'), target('r')],
    });
    const groups = [
      ['a', 'l'],
      ['a', 'l', 'b'],
      ['a', 'l', 'b', 'm'],
    ];
    expect(groups.map((ids) => figures(position, fire(ids, 'D5')).drm)).toEqual([-2, 0, -1]);
    position
      .dice(MISS)
      .when(fire(['a', 'l'], 'D5'))
      .expectUnit('l', { fired: 'prep' });
  });

  test('A7.831 a pinned leader does not direct', () => {
    at({ units: [squad('a', 'D2'), leader('l', '9-2', 'D2', { pinned: true }), target('r')] })
      .when(fire(['a', 'l'], 'D5'))
      .expectRefusal('A7.831');
  });
});

describe('cowering', () => {
  const column = (units, firers = units.map(({ id }) => id), ...more) =>
    eventsOf(
      at({ units: [...units, target('r')] })
        .dice([5, 5], ...more)
        .when(fire(firers, 'D5')),
      'fire-result',
    )[0].column;

  test('A7.9 doubles cost a column, unless a leader directs', () => {
    const units = [squad('a', 'D2'), leader('l', '8-0', 'D2')];
    expect([column(units, ['a']), column(units)]).toEqual([2, 4]);
  });

  test('A7.9 an attack that cowers off the table does nothing', () => {
    at({ units: [german('a', '2-4-7', 'D1'), russian('r', '4-4-7', 'D7')] })
      .dice(dr(2))
      .when(fire('a', 'D7'))
      .expectEvents({ type: 'fire-result', firepower: 1, column: null, result: '-' });
  });

  test('A7.9 a unit that cowers is marked with all its weapons, whatever it fired', () => {
    at({ terrain: { 'stone-building': 'D5' }, units: [squad('a', 'D2', carrying('hmg', 'lmg')), target('r')] })
      .dice([3, 3])
      .when(fire('hmg', 'D5'))
      .expectUnit('a', { fired: 'prep', weapons: [{ fired: 'prep' }, { fired: 'prep' }] });
  });

  test('A7.9 A.9 in a group, Random Selection says who is marked', () => {
    at({ units: [squad('a', 'D2', carrying('lmg')), squad('b', 'D2', carrying('mmg')), target('r')] })
      .dice([5, 5], 2, 5)
      .when(fire(['a', 'b'], 'D5'))
      .expectUnit('a', { weapons: [{ fired: undefined }] })
      .expectUnit('b', { weapons: [{ fired: 'prep' }] });
  });

  test('A7.9 A10.8 a SMC, a Fanatic and British troops of the first line never cower', () => {
    const british = (type) => unit('a', `british-${type}`, 'D2', { side: 'axis' });
    const firers = [german('a', 'hero', 'D2'), squad('a', 'D2', { fanatic: true }), british('4-5-7'), british('4-4-7')];
    expect(firers.map((firer) => column([firer]))).toEqual([1, 4, 4, 2]);
  });
});

describe('Encirclement', () => {
  /** Squads in these hexes, each named for its hex, fire in turn at T3. */
  function crossfire(hexes, sketch?, others = []) {
    const units = [...hexes.map((hex) => squad(`in-${hex}`, hex)), russian('r', '4-4-7', 'T3'), ...others];
    return at({ units, ...sketch });
  }
  const volley = (position, hexes) =>
    hexes.reduce((trial, hex) => trial.dice(MISS).when(fire(`in-${hex}`, 'T3')), position);
  const encircles = (hexes, sketch?) => volley(crossfire(hexes, sketch), hexes).state.encircled.length > 0;

  test('A7.7 A7.7-1 fire along a hexspine is completed by the opposite one, or by the hexsides on both sides of that', () => {
    expect(
      [
        ['U2', 'S5'],
        ['U2', 'S4', 'T5'],
        ['U2', 'S4'],
        ['U2', 'T5'],
      ].map((hexes) => encircles(hexes)),
    ).toEqual([true, true, false, false]);
  });

  test('A7.7 so is fire through opposite hexsides, or three that do not touch', () => {
    expect(
      [
        ['T1', 'T5'],
        ['T1', 'V4', 'R4'],
        ['T1', 'V4'],
        ['T1', 'V2', 'V4'],
      ].map((hexes) => encircles(hexes)),
    ).toEqual([true, true, false, false]);
  });

  test('A7.7 fire at Long Range does not count, nor fire that could not cause a NMC', () => {
    expect([encircles(['T1', 'T9']), encircles(['T1', 'T10'])]).toEqual([true, false]);
    // At +4 a 2 would be a NMC on the 4 column, but it cowers.
    const through = (terrain) => encircles(['T1', 'T5'], { terrain: { 'stone-building': 'T3', ...terrain } });
    expect([through({}), through({ brush: 'T4' })]).toEqual([true, false]);
  });

  test.each([
    ['a shot', {}],
    ['a blocked shot', { terrain: { woods: 'Z4' } }],
  ])('A7.7 %s at another target breaks the run', (_, sketch) => {
    const position = crossfire(['T1', 'T5'], sketch, [squad('b', 'Z2'), russian('s', '4-4-7', 'Z5')]);
    volley(volley(position, ['T1']).dice(MISS).when(fire('b', 'Z5')), ['T5']).expectState({ encircled: [] });
  });

  test.each([
    ['T3', 'T4'],
    ['T4', 'T3'],
  ])('A7.7 Spraying Fire at %s and %s carries on the run', (hex, spray) => {
    volley(crossfire(['T1', 'T6'], {}, [russian('s', '4-4-7', 'T4')]), ['T1'])
      .dice(MISS)
      .when(fire('in-T6', hex, { spray }))
      .expectState({ encircled: [{ location: 'T3' }] });
  });

  test('A7.7 fire from the floors above and below Encircles', () => {
    const tower = { terrain: { 'wooden-building': 'T3' }, storeys: { T3: 2 }, stairs: ['T3'] };
    at({ ...tower, units: [squad('a', 'T3'), squad('b', 'T3h2'), russian('r', '4-4-7', 'T3h1')] })
      .dice(MISS, MISS)
      .when(fire('a', 'T3h1'), fire('b', 'T3h1'))
      .expectEvents({ type: 'encircled', location: 'T3h1' });
  });

  test('A7.7 morale is one lower against the very attack that Encircles, except for a hero', () => {
    const trial = volley(crossfire(['T1', 'T5'], {}, [russian('h', 'hero', 'T3')]), ['T1'])
      .dice(dr(6), dr(7), dr(3))
      .when(fire('in-T5', 'T3'))
      .expectUnit('r', { broken: true });
    expect(checks(trial)).toEqual([
      ['r', 0, 6],
      ['h', 0, 9],
    ]);
  });

  test('A7.7 the marker outlasts the phase, and puts +1 on the fire of those under it', () => {
    const later = volley(crossfire(['T1', 'T5']), ['T1', 'T5']).passUntil({ phase: 'defensive-fire' });
    expect(figures(later, allied('fire', { firers: ['r'], target: 'T1' })).drm).toBe(1);
  });

  test('A7.7 the marker goes with the last of those under it', () => {
    at({ encircled: [{ location: 'D5', side: 'allied' }], units: [squad('a', 'D2'), target('r', '2-3-7')] })
      .dice(dr(2))
      .when(fire('a', 'D5'))
      .expectState({ encircled: [] });
  });

  test('A7.71 A7.71-1 one group can Encircle, whatever it rolls', () => {
    const hexes = ['T3', 'U4', 'U5', 'T5'];
    const position = at({
      terrain: { 'stone-building': 'T4' },
      units: [...hexes.map((hex) => german(`in-${hex}`, '2-4-7', hex)), russian('r', '4-4-7', 'T4')],
    });
    const by = (those) =>
      position.dice(MISS).when(
        fire(
          those.map((hex) => `in-${hex}`),
          'T4',
        ),
      );
    by(hexes).expectEvents({ type: 'encircled', location: 'T4' });
    by(hexes.slice(1)).expectNoEvent({ type: 'encircled' });
  });

  test('A7.72 a unit upstairs is Encircled while an unbroken, unconcealed enemy holds every way down', () => {
    const drmAbove = (more, stairs = ['D2']) => {
      const house = {
        terrain: { 'stone-building': 'D2 D1' },
        buildings: [['D1', 'D2']],
        storeys: { D1: 1, D2: 1 },
        stairs,
      };
      return figures(
        at({ ...house, units: [squad('a', 'D2h1'), russian('s', '4-4-7', 'D2', more), target('r')] }),
        fire('a', 'D5'),
      ).drm;
    };
    expect([{}, { broken: true }, { concealed: true }].map((more) => drmAbove(more))).toEqual([1, 0, 0]);
    expect(drmAbove({}, ['D1', 'D2'])).toBe(0);
  });
});
