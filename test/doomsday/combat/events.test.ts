import { aircraft, brigade, charts, division, doomsday } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { pass } from '../support.js';
import {
  added,
  armed,
  attackOf,
  counterattack,
  equip,
  fight,
  front,
  guns,
  helicopters,
  HEX,
  join,
  NATO,
  pair,
  playOn,
  ready,
} from './support.js';

const start = (event, sketch = {}) => ready(front({ chit: { event }, ...sketch }));

describe('random events', () => {
  const DRAWS = { reporters: ['2'], 'defender-snafu': ['nato-fuel'], 'attacker-snafu': ['nato-fuel'], night: [] };
  const run = (...lengths) => Object.keys(DRAWS).flatMap((effect, i) => Array(lengths[i]).fill(effect));

  test.each([
    ['A', run(1, 1, 4, 4)],
    ['B', run(2, 2, 2, 4)],
    ['C', run(3, 1, 2, 4)],
  ])('7.7.5 table %s gives each roll its event', (table, effects) => {
    const trial = start(table);
    effects.forEach((effect, i) =>
      trial
        .dice(i + 1)
        .draws(...DRAWS[effect])
        .when(attackOf())
        .expectEvents({ type: 'random-event', table, die: i + 1, effect }),
    );
  });

  test('3.10 the event happens as the chit is drawn, and not again in the combat', () => {
    const trial = start('A').dice(7).when(attackOf()).expectEvents({ type: 'chit-placed' }, { type: 'random-event' });
    playOn(trial, { dice: [4, 2] }).expectNoEvent({ type: 'random-event' });
    start(undefined).when(attackOf()).expectNoEvent({ type: 'random-event' });
  });

  test('7.7.5 reporters put a face-up objective in the combat hex', () => {
    start('A')
      .dice(1)
      .draws('2')
      .when(attackOf())
      .expectState({ objectives: [{ hex: HEX, value: 2 }] });
  });

  test('7.7.5 8.2.3 reporters draw the last objective in the cup, and none that lies face down on the map', () => {
    const reported = (...objectives) =>
      start('A', { objectives: [{ hex: '0108' }], charts: { mix: { ...charts.mix, objectives } } }).dice(1);
    reported(2, 3)
      .draws('2')
      .when(attackOf())
      .expectState({ objectives: [{ hex: '0108' }, { hex: HEX, value: 2 }] });
    reported(2)
      .when(attackOf())
      .expectState({ objectives: [{ hex: '0108' }] });
  });

  test('7.7.5 the side named draws the SNAFU marker, for a unit in the combat', () => {
    const units = [...pair(), division('39', '0605'), division('far', '0808')];
    const drawn = (die) => start('B', { units }).dice(die).draws('pact-ammo').when(attackOf());
    drawn(5).expectPending('pact', 'snafu');
    const trial = drawn(3).expectPending('nato', 'snafu');
    expect(new Set(trial.legal().map(({ unit }) => unit))).toEqual(new Set(['79', '39']));
  });

  test('3.10 7.7.5 the event counts in the combat that brought it', () => {
    const orders = [{ type: 'place-snafu', side: 'nato', unit: '79', snafu: 'no-ammo' }];
    const trial = armed({ chit: { event: 'B' }, units: pair({ primary: 'T80' }) });
    fight(trial, { dice: [3, 'pact-ammo'], orders, until: 'pact combat-support' })
      .when(equip('pact', '79'))
      .expectRefusal('13.1.2');
  });

  test('7.7.1 13.1.2 an attacker whose radio goes out must still fight, with no artillery or helicopters', () => {
    const trial = armed({ chit: { event: 'B' }, units: pair({ primary: 'T80', hq: '1GTA' }) });
    const asked = fight(trial, { dice: [3, 'pact-radio-out'], until: 'pact combat-support' });
    expect(asked.legal()).toEqual([equip('pact', '79'), pass('pact')]);
    asked.when(guns('pact', 'GSFG')).expectRefusal('13.1.2');
  });
});

describe('random events that wait for the combat', () => {
  const LATE = { readings: { randomEvents: 'in-combat' } } as const;
  const units = [...pair(), division('39', '0604'), division('idle', '0506'), brigade('2', '0404', { size: 2 })];
  const orders = [join('pact', '39'), join('nato', '2')];
  const late = () => front({ chit: { event: 'B' }, units }, LATE);
  const snafu = (unit, face) => ({ type: 'place-snafu', side: 'nato', unit, snafu: face });
  const takers = (trial) => new Set(trial.legal().map(({ unit }) => unit));

  test('7.7.2 7.7.4.1 a neighbour may take the SNAFU marker once it has joined, and so never on the draw', () => {
    const dice = [3, 'pact-fuel'];
    expect(takers(fight(late(), { dice, orders, until: 'snafu' }))).toEqual(new Set(['79', '39']));
    expect(takers(fight(front({ chit: { event: 'B' }, units }), { dice, until: 'snafu' }))).toEqual(new Set(['79']));
  });

  test('7.7.5 13.1.2 a supporting unit that gets Low Ammo lends no size, and one that gets No Ammo still does', () => {
    const given = (face) => fight(late(), { dice: [3, 'pact-ammo', 4, 2], orders: [...orders, snafu('39', face)] });
    given('low-ammo').expectEvents(
      { type: 'combat-left', rule: '13.1.2', unit: '39' },
      { type: 'sizes-compared', attack: 6, defence: 6 },
    );
    given('no-ammo').expectEvents({ type: 'sizes-compared', attack: 12, defence: 6 });
  });

  test('7.7.5 13.1.2 a defender whose radio goes out loses the neighbours that had joined it', () => {
    fight(late(), { dice: [3, 'nato-radio-out', 4, 2], orders: [...orders, snafu('1', 'radio-out')] }).expectEvents({
      type: 'sizes-compared',
      attack: 12,
      defence: 4,
    });
  });

  test('7.7.5 7.12 night that falls on the combat hex counts in that combat', () => {
    const sides = [brigade('1', '0405', { size: 6, primary: 'M1' }), division('79', HEX, { size: 4, spent: true })];
    const trial = armed({ phase: 'nato-activation', chit: { event: 'A' }, units: sides }, LATE);
    fight(trial, { ...NATO, orders: [equip('nato', '1')], dice: [10, 3, 2] }).expectEvents({
      type: 'equipment-rolled',
      rule: '7.12',
      bonus: 6,
    });
  });

  test('a preview assumes no event only while one is still to come', () => {
    const assumed = (until, dice) => {
      const { state } = fight(late(), { dice, until });
      return doomsday.preview(state, pass('pact')).right.assumes.map(({ rule }) => rule);
    };
    expect(assumed('pact participants', [])).toContain('7.7.5');
    expect(assumed('pact combat-support', [7])).not.toContain('7.7.5');
  });
});

describe('night', () => {
  const spent = (id, hex) => division(id, hex, { spent: true });
  const dusk = (more, sketch = {}) =>
    start('A', { units: [...pair(), ...more], ...sketch })
      .dice(10)
      .when(attackOf());
  const place = (hex) => ({ type: 'place-night', side: 'nato', hex });

  test('7.7.5 7.12 NATO must put the Night Battle marker on a spent Warsaw Pact unit, if there is one', () => {
    dusk([]).expectState({ night: null });
    dusk([spent('a', '0808')]).expectState({ night: '0808' });
    dusk([spent('a', '0808'), spent('b', '0809')])
      .when(pass('nato'))
      .expectRefusal('7.12', 'must place')
      .when(place('1001'))
      .expectRefusal('7.12', 'no spent')
      .when(place('0809'))
      .expectState({ night: '0809' });
  });

  test('7.12 on a second event NATO may move the one marker, or leave it', () => {
    const trial = dusk([spent('a', '0808'), spent('b', '0809')], { night: '0808' });
    expect(trial.legal()).toEqual([place('0809'), pass('nato')]);
    trial.when(pass('nato')).expectState({ night: '0808' });
    trial.when(place('0809')).expectState({ night: '0809' });
  });

  const byNight = (night = HEX) =>
    counterattack(
      { primary: 'M1', hq: 'V' },
      { primary: 'T62' },
      {
        night,
        models: { strike: { tactical: 2 } },
        aircraft: [aircraft('jet', 'us', 'strike', { box: 'ground-support' })],
      },
    );

  test("7.12 at night NATO's equipment, artillery, aircraft and helicopters come without a roll", () => {
    const orders = [
      equip('nato', '1'),
      guns('nato', 'V'),
      { type: 'call-aircraft', side: 'nato', nation: 'us' },
      helicopters('nato', 'us'),
      equip('pact', '79'),
    ];
    const trial = fight(byNight(), { ...NATO, orders, dice: [10, 3, 3] });
    expect(['7.7.4.2', '7.7.4.3', '7.7.4.4'].map((rule) => added(trial, rule))).toEqual([6, 3, 2]);
    trial
      .expectEvents({ type: 'equipment-rolled', unit: '79', die: 10, success: false })
      .expectUnit('79', { primaryLoss: 1 });
  });

  test('7.12 the Warsaw Pact loses one more level of the equipment that it used, after the combat', () => {
    const orders = [equip('nato', '1'), equip('pact', '79')];
    const trial = fight(byNight(), { ...NATO, orders, dice: [1, 3, 2] }).expectUnit('79', { primaryLoss: undefined });
    playOn(trial, { orders: [{ type: 'spend-size', side: 'pact', unit: '79' }], until: 'chit-returned' })
      .expectUnit('79', { primaryLoss: 2 })
      .expectUnit('1', { primaryLoss: undefined });
  });

  test('7.12 night falls only on the hex of the marker', () => {
    const trial = counterattack({ primary: 'M1' }, {}, { night: '0808' }, spent('a', '0808'), brigade('2', '0303'));
    expect(added(fight(trial, { ...NATO, orders: [equip('nato', '1')], dice: [8, 3, 2] }), '7.7.4.2')).toBe(0);
  });
});
