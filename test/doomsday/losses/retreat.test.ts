import { brigade, charts, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { HEX, pair } from '../combat/support.js';
import { hqOf } from '../support.js';
import { beaten, NO_SNAFUS, owed, pathsOf, point, repulsed, retreat, shelled, size, typesOf } from './support.js';

const routed = (spread, sketch = {}, order = {}) => beaten(spread, { ...NO_SNAFUS, ...sketch }, order);
const pact = (unit, ...path) => ({ ...retreat(unit, ...path), side: 'pact' });

describe('the way back', () => {
  test('7.7.10 A: NATO retreats north-west or south-west, a hex for each loss', () => {
    expect(pathsOf(beaten(1))).toEqual(['0404', '0405']);
    expect(pathsOf(beaten(2))).toEqual(['0404', '0404 0304', '0404 0305', '0405', '0405 0305', '0405 0306']);
    for (const hex of ['0504', '0604'])
      beaten(1).when(retreat('1', hex)).expectRefusal('7.7.10', 'north-west or south-west');
  });

  test('7.7.10 A: the Warsaw Pact retreats east', () => {
    expect(pathsOf(repulsed(1))).toEqual(['0705', '0706']);
    repulsed(1).when(pact('79', '0606')).expectRefusal('7.7.10', 'north-east or south-east');
  });

  test('7.7.10 A: each hex must be further from the combat hex', () => {
    const trial = repulsed(1, { units: [division('79', '0404'), pair()[1]] });
    expect(pathsOf(trial)).toEqual([]);
    trial.when(pact('79', '0504')).expectRefusal('7.7.10', 'further from 0505');
  });

  test('7.7.10 A: a retreat is of 3 hexes at most, and no longer than the losses', () => {
    beaten(5)
      .when(retreat('1', '0404', '0304', '0204', '0104'))
      .expectRefusal('7.7.10', 'only 3 hexes');
    beaten(1)
      .when(retreat('1', '0404', '0304'))
      .expectRefusal('7.7.10', 'must end its retreat in 0404');
  });

  test('7.7.10 A: a unit retreats once in a combat', () => {
    beaten(3).when(retreat('1', '0404'), retreat('1', '0304')).expectRefusal('7.7.10', 'already');
  });

  test('7.7.10 A: the hexes of several units add up, a supporter among them', () => {
    beaten(3, { units: [...pair(), brigade('2', HEX), brigade('3', '0405')] }, { joining: ['3'] })
      .when(retreat('1', '0404'), retreat('2', '0404'), retreat('3', '0306'))
      .expectState({ bill: null })
      .expectUnit('3', { hex: '0306', morale: undefined });
  });

  test('7.7.10 a unit that retreats is spent, and is deployed in the clear', () => {
    const units = [...pair(), brigade('2', HEX, { terrain: 'forest' })];
    beaten(1, { units, terrain: { forest: '0505 0404' } })
      .when(retreat('2', '0404'))
      .expectUnit('2', { spent: true, mode: undefined, terrain: undefined });
    repulsed(2)
      .expectUnit('79', { mode: 'cross-country' })
      .when(pact('79', '0705'))
      .expectUnit('79', { mode: undefined });
  });

  test('7.7.10 an attacker that retreats from a meeting engagement moves no further', () => {
    repulsed(1, { units: [...pair(), division('80', '0801')] }, { attack: 'meeting', also: ['80'] })
      .when(pact('79', '0705'))
      .expectPending('pact', 'movement')
      .when({ type: 'move', side: 'pact', unit: '79', path: ['0704'] })
      .expectRefusal('7.4.2', 'has deployed');
  });

  test('7.7.10 a retreat stays on the map, from hex to hex, and out of enemy units and barred terrain', () => {
    const trial = beaten(2, { units: [...pair(), division('80', '0404')], terrain: { lake: '0305' } });
    expect(pathsOf(trial)).toEqual(['0405', '0405 0306']);
    trial.when(retreat('1', '0404')).expectRefusal('3.4.1');
    trial.when(retreat('1', '0405', '0305')).expectRefusal('3.4.3');
    trial.when(retreat('1', '0306')).expectRefusal('7.7.10', 'neighbouring');
    trial.when(retreat('1', 'Paris')).expectRefusal('7.7.10', 'off the map');
  });

  test('7.7.2-1 engineers cannot open a retreat across a river that closes it', () => {
    const terrain = { ...charts.terrain, prohibited: ['major-river'] };
    const river = { hexsides: { 'major-river': '0505|0404 0505|0405' }, values: { us: { engineer: 10 } } };
    const trial = beaten(1, { ...river, charts: { terrain } });
    expect(typesOf(trial)).toEqual(['spend-size', 'spend-victory-point', 'eliminate-all']);
    trial.when(retreat('1', '0404')).expectRefusal('7.7.2', 'engineers');
  });

  describe("the stand-in chart's rivers", () => {
    const behind = (river, more = {}, chart = {}) =>
      beaten(1, {
        hexsides: { [river]: '0505|0404 0505|0405' },
        charts: { terrain: { ...charts.terrain, ...chart } },
        ...more,
      });
    const road = { routes: { road: '0505 0404' } };

    test('7.7.2-1 a major river that a unit could move across closes its retreat, and a lesser water does not', () => {
      const trial = behind('major-river', { values: { us: { engineer: 10 } } });
      expect(pathsOf(trial)).toEqual([]);
      trial.when(retreat('1', '0404')).expectRefusal('7.7.2', 'engineers');
      for (const river of ['minor-river', 'canal']) expect(pathsOf(behind(river))).toEqual(['0404', '0405']);
    });

    test('7.7.2 a bridge opens it, if the chart has bridges and no fallout has taken the road', () => {
      expect(pathsOf(behind('major-river', road))).toEqual(['0404']);
      expect(pathsOf(behind('major-river', road, { bridges: false }))).toEqual([]);
      expect(pathsOf(behind('major-river', { ...road, fallout: ['0404'] }))).toEqual([]);
    });

    test('7.7.2 17.0 the river closes the way into Switzerland too, and can force a unit there', () => {
      expect(pathsOf(behind('major-river', { regions: { switzerland: '0404 0405' } }))).toEqual([]);
      const forced = { hexsides: { 'major-river': '0505|0404' }, regions: { switzerland: '0405' } };
      expect(pathsOf(behind('major-river', forced))).toEqual(['0405']);
    });

    test('7.7.11 it does not close an advance', () => {
      behind('major-river', { hexsides: { 'major-river': '0505|0605' } })
        .when(retreat('1', '0404'), { type: 'advance', side: 'pact', unit: '79' })
        .expectUnit('79', { hex: HEX });
    });
  });

  test('10.3.5 a retreat may pass through fallout, and goes on if it would end there', () => {
    const trial = routed(1, { fallout: ['0404'] });
    expect(pathsOf(trial)).toEqual(['0404 0304', '0404 0305', '0405']);
    trial.when(retreat('1', '0404')).expectRefusal('10.3.5');
    trial.when(retreat('1', '0404', '0304')).expectUnit('1', { hex: '0304', morale: 'disrupted' });
  });

  test('17.0 a unit that is forced into Switzerland or Austria is out of the game', () => {
    for (const country of ['switzerland', 'austria']) {
      const trial = beaten(2, { regions: { [country]: '0404 0405' } });
      expect(pathsOf(trial)).toEqual(['0404', '0405']);
      trial
        .when(retreat('1', '0404'))
        .expectEvents({ type: 'boxed', rule: '17.0', id: '1', box: 'removed' })
        .expectState({ bill: null, boxes: { replacements: [] } });
    }
  });

  test('17.0 a unit with another way back stays out of them', () => {
    beaten(1, { regions: { switzerland: '0405' } })
      .when(retreat('1', '0405'))
      .expectRefusal('17.0');
  });

  test('13.1.2 a unit with No Fuel cannot retreat, and one with Low Fuel can', () => {
    beaten(1, { units: pair({}, { snafus: ['no-fuel'] }) })
      .when(retreat('1', '0404'))
      .expectRefusal('13.1.2');
    expect(pathsOf(beaten(1, { units: pair({}, { snafus: ['low-fuel'] }) }))).toHaveLength(2);
  });

  test.each([
    ['11.1', 'disrupted'],
    ['11.2', 'routed'],
  ])('%s a %s unit cannot retreat', (rule, morale) => {
    const trial = beaten(1, { units: pair({}, { morale }) });
    expect(pathsOf(trial)).toEqual([]);
    trial.when(retreat('1', '0404')).expectRefusal(rule);
  });

  test('3.9 a retreat takes control of each hex on its way', () => {
    expect(repulsed(2, NO_SNAFUS).when(pact('79', '0705', '0804')).state.captured).toEqual(
      expect.arrayContaining(['0705', '0804']),
    );
  });

  test('14.2 a VKK unit that rises in its path stops a retreat, and the rest is still owed', () => {
    const units = [...pair(), brigade('VKK', { nation: 'west-germany', kind: 'vkk', size: 0, box: 'available' })];
    const trial = repulsed(2, { units, terrain: { city: '0804' }, turn: 9 }).when(pact('79', '0705', '0804'));
    expect(owed(trial.expectEvents({ type: 'retreat-blocked', hex: '0804' }).expectUnit('79', { hex: '0705' }))).toBe(
      1,
    );
  });
});

describe('the Retreat Options Table', () => {
  const equipped = { primary: 'M1', secondary: 'M2' };
  /** Its zone covers 0404 and 0304. */
  const flanked = (more = [], marks = {}) => ({
    units: [...pair({}, { ...equipped, ...marks }), division('80', '0403'), ...more],
  });

  test('11.1 a retreat of 2 hexes disrupts, and one of 1 does not', () => {
    routed(1).when(retreat('1', '0404')).expectUnit('1', { morale: undefined }).expectNoEvent({ type: 'snafu-drawn' });
    routed(2)
      .when(retreat('1', '0404', '0304'))
      .expectUnit('1', { morale: 'disrupted' })
      .expectEvents({ type: 'snafu-drawn', side: 'pact' });
  });

  test('11.2 a retreat of 3 hexes routs', () => {
    routed(3)
      .when(retreat('1', '0404', '0304', '0204'))
      .expectUnit('1', { hex: '0204', morale: 'routed' });
  });

  test('11.3 low morale stays beside the new marker', () => {
    routed(2, { units: pair({}, { lowMorale: true }) })
      .when(retreat('1', '0404', '0304'))
      .expectUnit('1', { morale: 'disrupted', lowMorale: true });
  });

  test.each([
    ['0404', undefined, undefined],
    ['0405 0305', undefined, undefined],
    ['0404 0305', 1, undefined],
    ['0404 0304', 3, 1],
    ['0404 0305 0204', 2, 1],
    ['0404 0304 0204', 4, 3],
  ])(
    '3.7.3 7.7.10 a retreat by %s costs %s levels of primary equipment and %s of secondary',
    (way, primaryLoss, secondaryLoss) => {
      const path = way.split(' ');
      routed(path.length, flanked())
        .when(retreat('1', ...path))
        .expectUnit('1', { primaryLoss, secondaryLoss, sizeLoss: undefined });
    },
  );

  test('3.7.2 a friend that stands fast negates a zone, and one that retreats does not', () => {
    routed(2, flanked([brigade('2', '0404')]))
      .when(retreat('1', '0404', '0305'))
      .expectUnit('1', { primaryLoss: undefined });
    routed(3, flanked([brigade('2', HEX)]))
      .when(retreat('2', '0404'), retreat('1', '0404', '0305'))
      .expectUnit('1', { primaryLoss: 1 });
  });

  test('7.7.10 after enemy artillery, a shaken unit that enters any zones loses 1 size', () => {
    const sketch = { ...NO_SNAFUS, ...flanked() };
    shelled('A', 2, sketch)
      .when(retreat('1', '0404', '0304'))
      .expectUnit('1', { sizeLoss: 1 });
    shelled('A', 2, sketch)
      .when(retreat('1', '0405', '0306'))
      .expectUnit('1', { sizeLoss: undefined });
    shelled('A', 1, sketch).when(retreat('1', '0404')).expectUnit('1', { sizeLoss: undefined });
  });

  test('7.7.10 that size does not count toward the spread', () => {
    const trial = shelled('A', 3, { ...NO_SNAFUS, ...flanked() }).when(retreat('1', '0404', '0305'));
    expect(owed(trial)).toBe(1);
    trial.when(size('1')).expectUnit('1', { sizeLoss: 2 });
  });

  test.each([
    ['received', 1],
    ['not received', 10],
  ])('7.7.10 a retreat of 2 hexes costs artillery that was declared and %s', (_, die) => {
    const order = { orders: [{ type: 'call-artillery', side: 'nato', hq: 'V' }], dice: [die], attack: 'meeting' };
    const trial = routed(2, { units: pair({}, { hq: 'V' }), values: { us: { artillery: 5 } } }, order);
    expect(hqOf(trial.when(retreat('1', '0404', '0304')), 'V').artilleryLoss).toBe(1);
    expect(hqOf(trial.when(retreat('1', '0404'), point()), 'V').artilleryLoss).toBeUndefined();
  });

  test('7.7.10 artillery that was not declared is not lost', () => {
    expect(
      hqOf(routed(2, { units: pair({}, { hq: 'V' }) }).when(retreat('1', '0404', '0304')), 'V').artilleryLoss,
    ).toBeUndefined();
  });

  test("a retreat's preview has what the table will take", () => {
    expect(shelled('A', 3, flanked()).preview(retreat('1', '0404', '0304'))).toMatchObject({
      totals: { paid: 2, owed: 1, zones: 2 },
      modifiers: [
        { of: 'primary', value: -3 },
        { of: 'secondary', value: -1 },
        { of: 'size', value: -1 },
      ],
      outcomes: [{ result: { effect: 'disrupted' }, probability: 1 }],
    });
  });

  describe('under an aggressive commander', () => {
    const bold = { ...flanked(), commanders: { centag: { posture: 'aggressive' } } };

    test('14.4 a retreat is of 2 hexes at most, and one of 1 needs no roll', () => {
      routed(3, bold)
        .when(retreat('1', '0405', '0306', '0206'))
        .expectRefusal('14.4');
      routed(1, bold).when(retreat('1', '0405')).expectUnit('1', { morale: undefined });
    });

    test.each([
      [3, 'disrupted', 1],
      [4, 'routed', 2],
    ])('14.4 after 2 hexes, a roll of %i leaves the unit %s', (die, morale, primaryLoss) => {
      routed(2, bold)
        .dice(die)
        .when(retreat('1', '0404', '0305'))
        .expectUnit('1', { morale, primaryLoss });
    });

    test('14.4 the two are equally likely', () => {
      expect(routed(2, bold).preview(retreat('1', '0405', '0305')).outcomes).toEqual([
        { result: { effect: 'disrupted' }, probability: 0.5 },
        { result: { effect: 'routed' }, probability: 0.5 },
      ]);
    });
  });
});
