import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { at, axis, german, russian } from './positions.js';
import { carrying, dr, figures, fire, MISS, target } from './volleys.js';

const squad = (id = 'a', hex = 'D2', more?) => german(id, '4-6-7', hex, more);

describe('modifiers of the DR', () => {
  const drm = (sketch, units = [squad(), target('r')], firers = ['a']) =>
    figures(at({ units, ...sketch }), fire(firers, 'D5')).drm;

  test('A4.51 fire that a CX unit makes or directs is at +1', () => {
    expect(drm({}, [squad('a', 'D2', { cx: true }), target('r')])).toBe(1);
    expect(drm({}, [squad(), german('l', '8-0', 'D2', { cx: true }), target('r')], ['a', 'l'])).toBe(1);
  });

  test('A4.51 CX comes off once a unit has finished its Prep Fire', () => {
    at({ units: [squad('a', 'D2', { cx: true }), target('r')] })
      .dice(MISS)
      .when(fire('a', 'D5'), axis('pass'))
      .expectUnit('a', { cx: undefined });
  });

  test('A4.62 fire at a unit in Hazardous Movement is at -2 beside its TEM, until it is pinned', () => {
    const totalAgainst = (more) => {
      const { state } = at({ terrain: { woods: 'D5' }, units: [squad(), target('r', '4-4-7', more)] });
      const units = { ...state.units, allied: state.units.allied.map((unit) => ({ ...unit, hazardous: true })) };
      return asl.preview({ ...state, units }, fire('a', 'D5')).right.totals.roll;
    };
    expect([totalAgainst({}), totalAgainst({ pinned: true })]).toEqual([-1, 1]);
  });

  test('A5.12 an overstacked firer has +1 for each squad too many, or part of one', () => {
    const crowd = (...types) => [squad(), ...types.map((type, i) => german(`g${i}`, type, 'D2')), target('r')];
    expect(drm({}, crowd('4-6-7', '4-6-7'))).toBe(0);
    expect(drm({}, crowd('4-6-7', '4-6-7', '2-4-7'))).toBe(1);
    expect(drm({}, crowd('4-6-7', '4-6-7', '4-6-7', '2-4-7'))).toBe(2);
  });

  test('A5.131 overstacked targets are fired on at -1 for each squad too many', () => {
    const crowd = (count) => [squad(), ...Array.from({ length: count }, (_, i) => target(`r${i}`))];
    expect([3, 4, 5].map((count) => drm({}, crowd(count)))).toEqual([0, -1, -2]);
  });

  test('A5.131 in a Melee, each side suffers for its own overstacking', () => {
    const friends = ['b', 'c', 'd', 'e'].map((id) => squad(id, 'D5', { melee: true }));
    at({ units: [squad(), ...friends, target('r', '4-4-7', { melee: true })] })
      .dice(MISS)
      .when(fire('a', 'D5'))
      .expectEvents(
        { type: 'fire-result', units: ['r'], drm: 0 },
        { type: 'fire-result', units: ['b', 'c', 'd', 'e'], drm: -1 },
      );
  });

  test('A7.6 the TEM of the target and the Hindrances on the way are added', () => {
    const terrains = ['open', 'woods', 'wooden-building', 'stone-building'];
    expect(terrains.map((name) => drm({ terrain: { [name]: 'D5' } }))).toEqual([0, 1, 2, 3]);
    expect(drm({ terrain: { brush: 'D3 D4', woods: 'D5' } })).toBe(3);
    expect([drm({ walls: ['D4-D5'] }), drm({ walls: ['D5-D6'] })]).toEqual([2, 0]);
  });

  test('A6.6 units on the line neither block nor hinder it, and are not hit', () => {
    at({ units: [squad(), squad('b', 'D3'), russian('s', '4-4-7', 'D4'), target('r')] })
      .dice(dr(6), dr(3))
      .when(fire('a', 'D5'))
      .expectEvents({ type: 'fire-result', units: ['r'], drm: 0, result: 'NMC' })
      .expectNoEvent({ type: 'morale-check', unit: 's' });
  });

  test('A6.7 terrain and wrecks hinder only between the ends of a level line, but SMOKE at its ends too', () => {
    expect(drm({ terrain: { brush: 'D2 D5' } })).toBe(0);
    expect([drm({ wrecks: ['D3'] }), drm({ wrecks: ['D2'] })]).toEqual([1, 0]);
    expect(drm({ levels: { D2: 1 }, terrain: { brush: 'D4' }, wrecks: ['D4'] })).toBe(0);
    expect(['D3', 'D5', 'D2'].map((location) => drm({ smoke: [{ location, drm: 2 }] }))).toEqual([2, 2, 3]);
  });

  test('A6.7-2 of two Hindrances at one range only the greater counts', () => {
    const shot = (hexes, wrecks = []) => {
      const terrain = { orchard: hexes };
      const units = [squad('a', 'V3'), russian('r', '4-4-7', 'W10')];
      return at({ terrain, wrecks, units }).dice(MISS).when(fire('a', 'W10'));
    };
    const seven = ['V4', 'V5', 'V6', 'W6', 'V7', 'W7', 'W8'];
    shot(seven).expectEvents({ type: 'fire-result', drm: 5 });
    shot(seven.slice(1), ['V7']).expectEvents({ type: 'fire-result', drm: 5 });
    // The wreck makes all seven +6, which nobody can see through.
    shot(seven, ['V7']).expectEvents({ type: 'line-blocked', rule: 'A6.7' });
  });
});

describe('a line that turns out to be blocked', () => {
  const units = [
    squad('a', 'D2', carrying('lmg')),
    russian('s', '4-4-7', 'D4', { broken: true }),
    target('r', '4-4-7', { broken: true }),
  ];
  const blocked = { terrain: { woods: 'D4' }, units };

  test('A6.11 the shot is spent, and harms nobody', () => {
    at(blocked)
      .dice(dr(3))
      .when(fire(['a', 'lmg'], 'D5'))
      .expectEvents({ type: 'line-blocked', by: 'D4' })
      .expectNoEvent({ type: 'fire-result' })
      .expectUnit('a', { fired: 'prep', weapons: [{ fired: 'prep' }] })
      .expectUnit('r', { dm: undefined })
      .expectUnit('s', { dm: undefined });
  });

  test('A6.11 its DR still decides the rate of fire and a breakdown', () => {
    at(blocked)
      .dice([1, 2])
      .when(fire('lmg', 'D5'))
      .expectUnit('a', { weapons: [{ used: true, fired: undefined }] });
    at(blocked)
      .dice(dr(12))
      .when(fire('lmg', 'D5'))
      .expectUnit('a', { weapons: [{ malfunctioned: true }] });
  });

  test('A6.11 neither the legal commands nor the preview tell of the line', () => {
    const seen = (terrain) => {
      const picked = at({ terrain, units: [squad(), target('r')] }).when(axis('select', { counter: 'a' }));
      return [picked.legal(), picked.preview(axis('fire', { target: 'D5' }))];
    };
    expect(seen({ woods: 'D4' })).toEqual(seen({}));
    expect(seen({ brush: 'D4' })).toEqual(seen({}));
    expect(seen({})[1].assumes).toMatchObject([{ rule: 'A6.11' }]);
  });

  test('A6.11 with free sight, the shot is refused and the preview has the Hindrances', () => {
    const free = (name) => at({ terrain: { [name]: 'D4' }, units: [squad(), target('r')] }, { freeSight: true });
    expect(asl.apply(free('woods').state, fire('a', 'D5')).left.code).toBe('no-line-of-sight');
    expect(free('brush').preview(fire('a', 'D5')).totals.roll).toBe(1);
  });
});
