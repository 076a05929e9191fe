import { brigade, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { pass } from '../support.js';
import { added, armed, attackOf, CITY, decided, fight, front, HEX, join, pair, playOn, ready } from './support.js';

const sizes = (trial) => trial.events.find(({ type }) => type === 'sizes-compared');
const plain = (units, order = {}) => fight(front({ units }), { dice: [3, 3], ...order });

describe('size', () => {
  test.each([
    [1, 4, -3],
    [1, 3, -3],
    [2, 5, -3],
    [1, 2, -2],
    [5, 6, -2],
    [3, 3, -1],
    [7, 5, -1],
    [3, 2, 0],
    [7, 4, 0],
    [6, 3, 1],
    [11, 4, 1],
    [6, 2, 2],
    [11, 3, 2],
    [4, 1, 3],
    [12, 1, 3],
  ])('7.7.4.1 size %i against %i is worth %i', (attack, defence, value) => {
    expect(decided(plain(pair({ size: attack }, { size: defence }))).attack).toBe(3 + value);
  });

  test('7.7.4.1 a side with size gets 4 against one with none, and two with none fight as equals', () => {
    expect(decided(plain(pair({ size: 1 }, { size: 0 })))).toMatchObject({ attack: 7, defence: 3 });
    expect(decided(plain(pair({ size: 0 }, { size: 1 })))).toMatchObject({ attack: 3, defence: 7 });
    expect(decided(plain(pair({ size: 0 }, { size: 0 })))).toMatchObject({ attack: 2, defence: 3 });
  });

  test('7.7.4.1 a deliberate attack doubles every attacker', () => {
    const units = [...pair(), division('39', '0604', { size: 3 })];
    const orders = [join('pact', '39')];
    expect(sizes(plain(units, { attack: 'deliberate', orders }))).toMatchObject({ attack: 18, defence: 4 });
    expect(sizes(plain(units, { attack: 'prepared', orders }))).toMatchObject({ attack: 9, defence: 4 });
  });

  test('11.1 11.2 13.2.2 losses come off size, and the disrupted and routed count as 0', () => {
    expect(sizes(plain(pair({ sizeLoss: 2 }, { sizeLoss: 1 })))).toMatchObject({ attack: 4, defence: 3 });
    for (const morale of ['disrupted', 'routed']) expect(sizes(plain(pair({}, { morale }))).defence).toBe(0);
  });
});

describe('who takes part', () => {
  test("7.7.4.1 7.7.9.1 the attacker's stack and all in the combat hex must, and their neighbours need not", () => {
    const units = [
      ...pair(),
      division('39', '0605'),
      brigade('2', HEX, { spent: true }),
      division('57', '0604'),
      brigade('3', '0404'),
    ];
    const trial = plain(units).expectEvents({ type: 'combat-began', attackers: ['79', '39'], defenders: ['1', '2'] });
    expect(sizes(trial)).toMatchObject({ attack: 12, defence: 7 });
  });

  test('7.7.4.1 each side may add any neighbour, fresh or spent, with or without a line, and none is spent by it', () => {
    const units = [
      ...pair(),
      division('39', '0604', { spent: true }),
      brigade('2', '0404'),
      brigade('3', '0506', { outOfContact: true }),
    ];
    const trial = plain(units, { orders: [join('pact', '39'), join('nato', '2'), join('nato', '3')] });
    expect(sizes(trial)).toMatchObject({ attack: 12, defence: 10 });
    trial.expectUnit('2', { spent: undefined });
  });

  test('7.7.4.1-1 an Elite neighbour may be added, and a Poor one left out', () => {
    const units = [
      ...pair({ size: 12 }, { size: 1 }),
      division('elite', '0604', { quality: 'elite' }),
      division('poor', '0604', { quality: 'poor' }),
    ];
    expect(decided(plain(units, { dice: [5, 2], orders: [join('pact', 'elite')] }))).toMatchObject({
      most: 6,
      spread: 6,
    });
    expect(decided(plain(units, { dice: [5, 2], orders: [join('pact', 'elite'), join('pact', 'poor')] })).most).toBe(5);
  });

  const asked = (helper, sketch = {}) =>
    fight(armed({ units: [...pair(), division('57', '0504'), helper], ...sketch }), { until: 'pact participants' });

  test.each([
    ['7.7.4.1', 'is in road column', { mode: 'road-column' }],
    ['11.2', 'is routed', { morale: 'routed' }],
    ['13.1.2', 'has its radio out', { snafus: ['radio-out'] }],
    ['13.1.2', 'is low on ammunition', { snafus: ['low-ammo'] }],
  ])('%s a neighbour that %s cannot join', (rule, reason, marks) => {
    const trial = asked(division('39', '0604', marks));
    expect(trial.legal()).toEqual([join('pact', '57'), pass('pact')]);
    trial.when(join('pact', '39')).expectRefusal(rule, reason);
  });

  test('7.7.4.1 a unit joins only from next door, only if it could enter the hex, and only once', () => {
    asked(division('39', '0705')).when(join('pact', '39')).expectRefusal('7.7.4.1', 'not next to');
    const trial = asked(division('39', '0604'), { hexsides: { lake: '0505|0604' } });
    trial.when(join('pact', '39')).expectRefusal('7.7.4.1', 'could not enter');
    trial.when(join('pact', '79')).expectRefusal('7.7.4.1', 'already');
    for (const id of ['1', '8GA', 'nobody']) trial.when(join('pact', id)).expectRefusal('7.7.4.1', 'There is no unit');
  });

  test("11.2 13.1.2 those of the attacker's stack that cannot help stay out", () => {
    const stack = [{ morale: 'routed' }, { snafus: ['radio-out'] }, { snafus: ['low-ammo'] }];
    const units = [...pair(), ...stack.map((marks, i) => division(`${i}th`, '0605', marks))];
    plain(units).expectEvents({ type: 'combat-began', attackers: ['79'] });
  });

  test('7.7.4.1 an attacker in road column has its stack, and no neighbour', () => {
    const trial = ready(front({ units: [...pair(), division('39', '0605'), division('57', '0604')] }));
    const attacking = (mode) => playOn(trial, { orders: [{ ...attackOf(), mode }], until: 'combat-began' });
    attacking('cross-country').expectPending('pact', 'participants');
    attacking('road-column')
      .expectPending('pact', 'combat-support')
      .expectState({ combat: { attacker: { units: ['79', '39'] } } });
  });

  test('19.0 a unit of neutral France joins no combat', () => {
    const units = [...pair(), brigade('F', '0404', { nation: 'france' }), brigade('2', '0404')];
    const joining = (franceEntered) =>
      fight(front({ units, franceEntered }), { until: 'nato participants' }).when(join('nato', 'F'));
    joining(null).expectRefusal('19.0');
    joining(1).expectAccepted();
  });

  test('11.2 13.1.2 no neighbour joins a defender that is routed, or whose radio is out', () => {
    const first = (marks) =>
      fight(front({ units: [...pair({}, marks), brigade('2', '0404')] }), { until: 'combat-began' }).decision;
    expect(first({})).toMatchObject({ side: 'nato', kind: 'participants' });
    expect(first({ morale: 'routed' }).kind).toBe('combat-support');
    expect(first({ snafus: ['radio-out'] }).kind).toBe('combat-support');
  });
});

describe('terrain', () => {
  const forest = { terrain: { forest: HEX } };
  const defence = (marks) => decided(fight(armed({ ...forest, units: pair({}, marks) }), { dice: [3, 3] })).defence;

  test('7.7.4.1 a defender gains from terrain only if it is deployed in it', () => {
    expect(defence({ terrain: 'forest' })).toBe(5);
    expect(defence({})).toBe(3);
    expect(defence({ mode: 'cross-country' })).toBe(3);
  });

  test('7.7.4.1 fieldworks add nothing to the roll', () => {
    const fieldworks = ['dug-in', 'entrenched'].map((kind) => ({ hex: HEX, side: 'nato', kind }));
    expect(decided(fight(front({ fieldworks }), { dice: [3, 3] })).defence).toBe(3);
  });

  test('7.4.3 the defender names the defending unit, whose terrain counts', () => {
    const units = [...pair(), brigade('2', HEX, { spent: true, terrain: 'forest' }), brigade('3', '0404')];
    const trial = fight(armed({ ...forest, units }), { until: 'defending-unit' });
    const name = (unit) => ({ type: 'name-defender', side: 'nato', unit });
    expect(trial.legal('nato')).toEqual([name('1'), name('2')]);
    trial.when(name('3')).expectRefusal('7.4.3');
    expect(decided(playOn(trial, { orders: [name('1')], dice: [3, 3] })).defence).toBe(3);
    expect(decided(playOn(trial, { orders: [name('2')], dice: [3, 3] })).defence).toBe(5);
  });

  test("a scenario's modifiers are added to the roll of the side that they name", () => {
    const special = [
      { type: 'modifier', label: 'Surprise', role: 'attack', value: 2, when: { sides: ['pact'] } },
      { type: 'modifier', label: 'Home ground', role: 'defence', value: 1, when: { nations: ['us'] } },
      { type: 'modifier', label: 'Later', role: 'attack', value: 5, when: { turns: [9] } },
    ];
    expect(decided(fight(front({ special }), { dice: [3, 3] }))).toMatchObject({ attack: 5, defence: 4 });
  });
});

describe('engineers', () => {
  const engineers = (against, nation = 'ussr') => ({ type: 'call-engineers', side: 'pact', nation, against });
  const river = (kind = 'major-river', side = '0505|0605') => ({ hexsides: { [kind]: side } });
  const inCity = { ...CITY, units: pair({}, { terrain: 'city' }) };

  test("16.4.2 a river between the attacker and the combat hex takes the chart's figure off its roll", () => {
    const penalty = (sketch) => added(fight(armed(sketch), { dice: [3, 3] }), '16.4.2');
    expect(['minor-river', 'canal', 'major-river'].map((kind) => penalty(river(kind)))).toEqual([-1, -2, -3]);
    expect(penalty(river('major-river', '0505|0604'))).toBe(0);
  });

  test('16.4.2 16.4 engineers cancel a river on their value or less, and lose 1 if they fail', () => {
    const crossing = (die) => fight(armed(river()), { orders: [engineers('river')], dice: [die, 4, 3] });
    expect(decided(crossing(8).expectState({ support: { ussr: { engineer: 8 } } })).attack).toBe(4);
    expect(decided(crossing(9).expectState({ support: { ussr: { engineer: 7 } } })).attack).toBe(1);
  });

  test("16.4.3 engineers add 3 to their die, and cancel a city's modifier", () => {
    const storming = (die) => decided(fight(armed(inCity), { orders: [engineers('city')], dice: [die, 4, 3] }));
    expect(storming(5).defence).toBe(3);
    expect(storming(6).defence).toBe(6);
  });

  test('16.4.2 16.4.3 engineers need a river, or a defender deployed in the city, and serve only the attacker', () => {
    const trial = fight(armed(CITY), { until: 'pact combat-support' });
    trial.when(engineers('city')).expectRefusal('16.4.3');
    trial.when(engineers('river')).expectRefusal('16.4.2');
    fight(armed(river()), { until: 'nato combat-support' })
      .when({ ...engineers('river', 'us'), side: 'nato' })
      .expectRefusal('16.4.2', 'only in an attack');
  });

  test('16.0 engineers come from one nation, which has a unit in the combat and a value left', () => {
    const units = [...inCity.units, division('Pole', '0605', { nation: 'poland' })];
    const asked = (more = {}) =>
      fight(armed({ ...CITY, ...river(), units, ...more }), { until: 'pact combat-support' });
    asked().when(engineers('river', 'east-germany')).expectRefusal('16.0', 'no unit');
    asked().when(engineers('river', 'poland'), engineers('city')).expectRefusal('16.0', 'Poland');
    asked().when(engineers('river'), engineers('river')).expectRefusal('16.4.2', 'twice');
    asked({ support: { ussr: { engineer: 0 } } })
      .when(engineers('river'))
      .expectRefusal('16.0', 'no engineer support');
  });

  test('16.4 engineers that a failure at the river has used up do not roll for the city', () => {
    const trial = armed({ ...inCity, ...river(), support: { ussr: { engineer: 1 } } });
    const fought = fight(trial, { orders: [engineers('river'), engineers('city')], dice: [2, 4, 3] });
    expect(fought.events.filter(({ type }) => type === 'support-rolled')).toHaveLength(1);
  });
});
