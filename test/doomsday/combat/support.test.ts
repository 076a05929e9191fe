import { aircraft, brigade, corps, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { pass } from '../support.js';
import {
  added,
  armed,
  CITY,
  counterattack,
  decided,
  equip,
  fight,
  guns,
  helicopters,
  join,
  NATO,
  pair,
  playOn,
} from './support.js';

describe('equipment', () => {
  const bonus = (attacker, die, { slot = 'primary', defender = {}, sketch = {} } = {}) =>
    added(
      fight(counterattack(attacker, defender, sketch), {
        ...NATO,
        orders: [equip('nato', '1', slot)],
        dice: [die, 5, 2],
      }),
      '7.7.4.2',
    );
  const city = { defender: { terrain: 'city' }, sketch: CITY };

  test('7.7.4.2-1 1.2.2 an M1 with a -2 marker still succeeds on 7, and reads that entry of the chart', () => {
    expect([7, 8].map((die) => bonus({ primary: 'M1', primaryLoss: 2 }, die))).toEqual([4, 0]);
  });

  test('7.7.4.2-2 a secondary M1 at Half succeeds on 7, and reads the secondary column', () => {
    const unit = { primary: 'M2', secondary: 'M1', secondaryLoss: 3 };
    expect([7, 8].map((die) => bonus(unit, die, { slot: 'secondary' }))).toEqual([1, 0]);
  });

  test('7.7.4.2-3 7.7.4.2-4 a primary M1 gains 3 against a unit deployed in a city, and only 1 at Half', () => {
    expect(bonus({ primary: 'M1' }, 7, city)).toBe(3);
    expect(bonus({ primary: 'M1', primaryLoss: 3 }, 7, city)).toBe(1);
  });

  test('7.7.4.2 a defender that is not deployed in its city is in the clear, and a carrier has its own column', () => {
    expect(bonus({ primary: 'M1' }, 7, { sketch: CITY })).toBe(6);
    expect(bonus({ primary: 'M2' }, 7, city)).toBe(4);
  });

  test("7.7.4.2 the defender's equipment adds to its own roll, by the same terrain", () => {
    const trial = armed({ ...CITY, units: pair({}, { primary: 'M2', terrain: 'city' }) });
    expect(added(fight(trial, { orders: [equip('nato', '1')], dice: [7, 5, 2] }), '7.7.4.2', 'defence')).toBe(4);
  });

  test('1.2.2 each nation has its own value for a model, which no failure lowers', () => {
    const values = { poland: { equipment: { T55: 3 } }, czechoslovakia: { equipment: { T55: 5 } } };
    const rolled = (nation) =>
      fight(armed({ values, units: pair({ nation, primary: 'T55' }) }), {
        orders: [equip('pact', '79')],
        dice: [4, 5, 2],
      });
    rolled('czechoslovakia').expectEvents({ type: 'equipment-rolled', value: 5, success: true });
    const failed = rolled('poland').expectEvents({ type: 'equipment-rolled', value: 3, success: false });
    expect(failed.state.scenario.charts.support.nations.poland.equipment.T55).toBe(3);
    expect(failed.state.support).toEqual(armed({ values }).state.support);
  });

  const asked = (attacker, ...more) =>
    fight(armed({ units: [...pair(attacker), ...more] }), { until: 'pact combat-support' });
  const both = { primary: 'T80', secondary: 'BMP' };

  test('7.7.2 7.7.4.2 a side uses one piece of equipment or none, from any unit in the combat', () => {
    const trial = asked(both, division('39', '0605', { primary: 'T62' }), division('57', '0604', both));
    const listed = trial.legal().filter(({ type }) => type === 'use-equipment');
    expect(listed).toEqual([equip('pact', '79'), equip('pact', '79', 'secondary'), equip('pact', '39')]);
    trial.when(equip('pact', '57')).expectRefusal('7.7.2', 'not in the combat');
    trial.when(equip('pact', '39', 'secondary')).expectRefusal('7.7.4.2', 'no secondary');
    trial.when(equip('pact', '39'), equip('pact', '79')).expectRefusal('7.7.4.2', 'already');
    playOn(trial, { dice: [5, 2] }).expectNoEvent({ type: 'equipment-rolled' });
  });

  test('13.2.1 equipment at No cannot be used', () => {
    asked({ ...both, primaryLoss: 4 })
      .when(equip('pact', '79'))
      .expectRefusal('13.2.1');
  });

  test('13.1.2 Low Ammo allows only the primary, and that as secondary; No Ammo allows neither', () => {
    asked({ ...both, snafus: ['low-ammo'] })
      .when(equip('pact', '79', 'secondary'))
      .expectRefusal('13.1.2');
    expect(bonus({ primary: 'M1', primaryLoss: 2, snafus: ['low-ammo'] }, 7)).toBe(2);
    for (const slot of ['primary', 'secondary'])
      asked({ ...both, snafus: ['no-ammo'] })
        .when(equip('pact', '79', slot))
        .expectRefusal('13.1.2');
  });

  test('11.2 a routed defender gets no support of any kind', () => {
    const trial = fight(armed({ units: pair({}, { primary: 'M1', hq: 'V', morale: 'routed' }) }), {
      until: 'pact combat-support',
    });
    trial.dice(3, 3).when(pass('pact')).expectEvents({ type: 'combat-decided' });
  });
});

describe('aircraft and helicopters', () => {
  const call = (side, nation) => ({ type: 'call-aircraft', side, nation });
  const send = (side, id) => ({ type: 'send-aircraft', side, aircraft: id });
  const models = { strike: { tactical: 2 } };
  const wing = (nation, box = 'ground-support') =>
    [1, 2, 3].map((n) => aircraft(`${nation}${n}`, nation, 'strike', { box }));
  const skies = (sketch = {}) => armed({ models, aircraft: [...wing('ussr'), ...wing('us')], ...sketch });

  test.each([
    ['A', 1],
    ['B', 1],
    ['C', 2],
    ['D', 2],
  ])('7.7.4.4 support level %s gives the attacker %i aircraft', (support, count) => {
    const orders = [call('pact', 'ussr'), ...['ussr1', 'ussr2'].slice(0, count).map((id) => send('pact', id))];
    const trial = fight(skies({ chit: { support } }), { orders, until: 'ground-support-given', dice: [6, 5, 2] });
    expect(added(trial, '7.7.4.4')).toBe(2 * count);
  });

  test.each([
    ['meeting', 1],
    ['hasty', 2],
    ['prepared', 2],
    ['deliberate', 2],
  ])('7.7.4.4 in a %s attack the defender has %i aircraft', (attack, count) => {
    const orders = [call('nato', 'us'), ...['us1', 'us2'].slice(0, count).map((id) => send('nato', id))];
    const trial = fight(skies(), { attack, orders, until: 'ground-support-given', dice: [6, 5, 2] });
    expect(added(trial, '7.7.4.4', 'defence')).toBe(2 * count);
  });

  test("7.7.4.4 a failed call adds nothing, even after the enemy's has succeeded", () => {
    const orders = [call('pact', 'ussr'), call('nato', 'us'), send('pact', 'ussr1')];
    expect(decided(fight(skies(), { orders, dice: [6, 7, 5, 2] }))).toMatchObject({ attack: 7, defence: 2 });
  });

  test('7.7.4.4 ground support comes from one nation, with aircraft in the box and a unit in the combat', () => {
    const units = [
      ...pair(),
      division('Pole', '0605', { nation: 'poland' }),
      division('Czech', '0605', { nation: 'czechoslovakia' }),
    ];
    const flying = ['ussr', 'poland', 'east-germany'].flatMap((nation) => wing(nation));
    const trial = fight(skies({ units, aircraft: flying }), { until: 'pact combat-support' });
    trial.when(call('pact', 'czechoslovakia')).expectRefusal('7.7.4.4', 'no aircraft');
    trial.when(call('pact', 'east-germany')).expectRefusal('7.7.4.4', 'no unit');
    trial.when(call('pact', 'poland'), call('pact', 'ussr')).expectRefusal('7.7.4.4', 'already');
  });

  const strike = (die, sketch = {}, orders = [equip('nato', '1')]) =>
    fight(armed({ units: pair({}, { primary: 'M1' }), ...sketch }), {
      orders: [helicopters('pact', 'ussr'), ...orders],
      dice: [...orders.map(() => 1), die, 2, 2],
    });

  test("7.7.4.5 helicopters hit the enemy's equipment, after its own roll, and lose 1 if they fail", () => {
    const hit = strike(7)
      .expectUnit('1', { primaryLoss: 1 })
      .expectState({ support: { ussr: { helicopter: 7 } } });
    expect(decided(hit)).toMatchObject({ attack: 2, defence: 8 });
    strike(8)
      .expectUnit('1', { primaryLoss: undefined })
      .expectState({ support: { ussr: { helicopter: 6 } } });
  });

  test('7.7.4.5 helicopters hit nothing if the enemy used no equipment', () => {
    strike(7, {}, []).expectUnit('1', { primaryLoss: undefined });
  });

  test("7.7.4.5 the enemy's SAM value less 2 is added to the die, but never helps", () => {
    const sams = (ready) => ({ sams: { nato: { ready, suppressed: 0 }, pact: { ready: 40, suppressed: 0 } } });
    strike(5, sams(12)).expectEvents({ type: 'support-rolled', modifier: 2, success: true });
    strike(6, sams(12)).expectEvents({ type: 'support-rolled', success: false });
    strike(8, sams(3)).expectEvents({ type: 'support-rolled', modifier: 0, success: false });
  });

  test('7.7.4.5 16.0 helicopters need a unit of their nation in the combat, and a value above 0', () => {
    const trial = fight(armed({ units: pair({ primary: 'T80' }), support: { ussr: { helicopter: 0 } } }), {
      until: 'pact combat-support',
    });
    trial.when(helicopters('pact', 'poland')).expectRefusal('7.7.4.5', 'no unit');
    trial.when(helicopters('pact', 'ussr')).expectRefusal('16.0');
  });

  const CALLS = [
    ['7.7.4.3', guns('nato', 'V')],
    ['7.7.4.4', call('nato', 'us')],
    ['7.7.4.5', helicopters('nato', 'us')],
  ];
  const defending = (marks, more = [], orders = []) =>
    fight(skies({ units: [...pair({}, { primary: 'M1', hq: 'V', ...marks }), ...more] }), {
      orders,
      until: 'nato combat-support',
    });

  test.each(CALLS)('3.6.2 %s this support needs a unit in the combat with a line of communication', (rule, order) => {
    defending({ outOfContact: true }).when(order).expectRefusal(rule, 'line of communication');
    defending({ outOfContact: true }, [brigade('2', '0404', { hq: 'V' })], [join('nato', '2')])
      .when(order)
      .expectAccepted();
  });

  test('13.1.2 a defender whose radio is out keeps its equipment, and gets no other support', () => {
    const trial = defending({ snafus: ['radio-out'] });
    expect(trial.legal()).toEqual([equip('nato', '1'), pass('nato')]);
    for (const [, order] of CALLS) trial.when(order).expectRefusal('13.1.2');
  });

  test('11.1 a disrupted defender gets no artillery, and keeps the rest', () => {
    const trial = defending({ morale: 'disrupted' });
    trial.when(guns('nato', 'V')).expectRefusal('11.1');
    trial.when(equip('nato', '1'), call('nato', 'us')).expectAccepted();
  });

  test.each([
    ['11.1', { morale: 'disrupted' }],
    ['11.2', { morale: 'routed' }],
    ['13.1.2', { snafus: ['radio-out'] }],
  ])('%s a unit that is denied artillery cannot call it for the rest of its stack', (rule, marks) => {
    const others = [brigade('2', '0505', { hq: 'VII', ...marks }), corps('VII', '0206')];
    const trial = defending({}, others, [{ type: 'name-defender', side: 'nato', unit: '1' }]);
    trial.when(guns('nato', 'VII')).expectRefusal(rule);
    trial.when(guns('nato', 'V')).expectAccepted();
  });

  test('10.4.2 interdiction denies a side its artillery, aircraft and helicopters, but not its equipment', () => {
    const trial = skies({
      units: pair({ primary: 'T80', hq: '1GTA' }),
      aircraft: [...wing('ussr'), ...wing('us', 'interdiction')],
    });
    const calls = [equip('pact', '79'), guns('pact', 'GSFG'), call('pact', 'ussr'), helicopters('pact', 'ussr')];
    const orders = [...calls, { type: 'interdict', side: 'nato', aircraft: 'us1' }];
    const denied = fight(trial, { orders, dice: [2, 8, 2, 5] }).expectEvents({ type: 'support-denied', side: 'pact' });
    expect(decided(denied).attack).toBe(2 + 6);
    const escaped = fight(trial, { orders, dice: [3, 8, 8, 10, 7, 2, 5] }).expectNoEvent({ type: 'support-denied' });
    expect(decided(escaped).attack).toBe(2 + 6 + 3);
    fight(trial, { orders: calls.slice(0, 1), until: 'nato combat-support' })
      .dice(8, 2, 5)
      .when(pass('nato'))
      .expectEvents({ type: 'combat-decided' });
  });
});

describe('France', () => {
  const french = { nation: 'france', hq: '1er', primary: 'AMX-30' };
  const sketch = {
    franceEntered: 1,
    hexsides: { 'minor-river': '0505|0405' },
    models: { strike: { tactical: 2 } },
    aircraft: [aircraft('jet', 'france', 'strike', { box: 'ground-support' })],
  };
  const hq = corps('1er', '0204', { nation: 'france' });
  const calls = [
    guns('nato', '1er'),
    { type: 'call-aircraft', side: 'nato', nation: 'france' },
    helicopters('nato', 'france'),
    { type: 'call-engineers', side: 'nato', nation: 'france', against: 'river' },
  ];

  test('19.2 French support serves a French unit that placed the chit, and no other in the combat', () => {
    const until = 'nato combat-support';
    const leading = fight(counterattack(french, {}, sketch, hq), { ...NATO, hq: '1er', until });
    const helping = fight(counterattack({}, {}, sketch, hq, brigade('F', '0405', french)), { ...NATO, until });
    for (const order of calls) {
      leading.when(order).expectAccepted();
      helping.when(order).expectRefusal('19.2');
    }
  });

  test('19.2 a French defender has placed no chit, and so has only its equipment', () => {
    const trial = fight(armed({ ...sketch, units: [...pair({}, french), hq] }), { until: 'nato combat-support' });
    expect(trial.legal()).toEqual([equip('nato', '1'), pass('nato')]);
  });
});
