import { brigade, division, doomsday, snafuCup } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { right } from '../../support/play.js';
import { attackOf, front, HEX, pair, playOn, ready } from '../combat/support.js';
import { pass, position } from '../support.js';
import { beaten, cupOf, giveUp, retreat } from './support.js';

const ALL = { fuel: 2, ammo: 1, leader: 2, 'radio-out': 1, 'key-leader': 2 };
const CUP = cupOf(ALL, ALL);
const place = (side, unit, snafu) => ({ type: 'place-snafu', side, unit, snafu }) as const;

const disrupted = (draws, marks = {}, cup = CUP) =>
  beaten(2, { ...cup, units: pair({}, marks) })
    .draws(...draws)
    .when(retreat('1', '0404', '0304'));

const routed = (draws, cup = CUP) =>
  beaten(3, cup)
    .draws(...draws)
    .when(retreat('1', '0404', '0304', '0204'));

/** A 2 on table A makes the defender, NATO, draw. */
const mishap = (marker, { units = pair(), mode = 'cross-country' } = {}) =>
  ready(front({ ...CUP, units, chit: { event: 'A' } }))
    .dice(2)
    .draws(marker)
    .when({ ...attackOf(), mode });

describe('the cup', () => {
  test('13.1 the cup holds the whole mix but the markers on units', () => {
    const { state } = front({ ...CUP, units: pair({ snafus: ['low-ammo'] }, { snafus: ['no-fuel', 'great-leader'] }) });
    expect(snafuCup(state)).toMatchObject({
      'nato-fuel': 1,
      'nato-leader': 1,
      'nato-ammo': 1,
      'pact-ammo': 0,
      'pact-fuel': 2,
    });
  });

  test('13.1 each marker in the cup is as likely as any other', () => {
    const { state } = beaten(2, {
      ...cupOf({ fuel: 2, ammo: 1 }, { leader: 3 }),
      units: pair({}, { snafus: ['no-ammo'] }),
    });
    const drawing = right(doomsday.apply(state, retreat('1', '0404', '0304'))).state;
    expect(
      Object.fromEntries(doomsday.chances(drawing).map(({ command, probability }) => [command.value, probability])),
    ).toEqual({
      'nato-fuel': 0.4,
      'pact-leader': 0.6,
    });
  });

  test("13.1 a marker affects only its own side's units, and otherwise goes back", () => {
    const trial = disrupted(['pact-fuel']).expectEvents({ type: 'snafu-returned', marker: 'pact-fuel' });
    expect(snafuCup(trial.expectUnit('1', { snafus: undefined }).state)['pact-fuel']).toBe(2);
    mishap('nato-fuel')
      .when(place('nato', '79', 'no-fuel'))
      .expectRefusal('13.1');
  });

  test('13.1.1 nothing comes of an empty cup', () => {
    disrupted([], {}, cupOf()).expectEvents({ type: 'snafu-drawn', markers: [] }).expectPending('pact', 'advance');
  });

  test('13.1.2 the mix is a limit, in a scenario and in a save', () => {
    const units = [brigade('1', HEX, { snafus: ['low-ammo'] }), brigade('2', {}, { snafus: ['no-ammo'] })];
    expect(() => position({ ...CUP, units })).toThrow('1 more of the SNAFU marker nato-ammo');
    const { state } = front(CUP);
    const nato = state.units.nato.map((unit) => ({ ...unit, snafus: ['low-ammo', 'no-ammo'] }));
    const spoilt = doomsday.save({ ...state, units: { ...state.units, nato } });
    expect(doomsday.load(spoilt)).toMatchObject({ left: [{ code: 'beyond-the-mix' }] });
  });

  test("3.3.2 an eliminated unit's SNAFU markers go back to the cup", () => {
    const trial = beaten(1, { ...CUP, units: pair({}, { snafus: ['low-fuel', 'radio-out'] }) });
    expect(snafuCup(trial.state)).toMatchObject({ 'nato-fuel': 1, 'nato-radio-out': 0 });
    expect(snafuCup(trial.when(giveUp()).state)).toMatchObject({ 'nato-fuel': 2, 'nato-radio-out': 1 });
  });
});

describe('drawing and placing', () => {
  test('13.1.1 the enemy draws one marker for a disrupted unit, and picks its face', () => {
    const trial = disrupted(['nato-ammo']);
    expect(trial.legal('pact')).toEqual([place('pact', '1', 'low-ammo'), place('pact', '1', 'no-ammo')]);
    trial.when(place('nato', '1', 'low-ammo')).expectRefusal('13.1.1');
    trial.when(place('pact', '1', 'no-fuel')).expectRefusal('13.1.1', 'not a face');
    trial.when(place('pact', '79', 'no-ammo')).expectRefusal('13.1.1', 'not drawn for');
    expect(
      snafuCup(trial.when(place('pact', '1', 'no-ammo')).expectUnit('1', { snafus: ['no-ammo'] }).state)['nato-ammo'],
    ).toBe(0);
  });

  test('13.1.1 the enemy draws one marker for a unit that goes out of contact', () => {
    const start = position({
      ...CUP,
      phase: 'communications',
      units: [brigade('1', HEX)],
      sites: { sources: [{ hex: '1005', nations: ['ussr'] }] },
      values: { us: { transport: 0 } },
    });
    playOn(start, { dice: ['nato-fuel'], until: 'snafu' })
      .expectEvents({ type: 'snafu-drawn', side: 'pact', markers: ['nato-fuel'] })
      .expectPending('pact', 'snafu');
  });

  test('13.1.1 two are drawn for a routed unit, and only one is placed', () => {
    const trial = routed(['nato-ammo', 'nato-radio-out']);
    expect(trial.legal().map(({ snafu }) => snafu)).toEqual(['low-ammo', 'no-ammo', 'radio-out']);
    trial
      .when(place('pact', '1', 'radio-out'))
      .expectEvents({ type: 'snafu-returned', marker: 'nato-ammo' })
      .expectUnit('1', { snafus: ['radio-out'] })
      .expectPending('pact', 'advance');
  });

  test('13.1.1 the second draw is from what the first has left', () => {
    expect(() => routed(['nato-ammo', 'nato-ammo'])).toThrow('does not fit');
    routed([], cupOf({ ammo: 1 })).expectEvents({ type: 'snafu-drawn', markers: ['nato-ammo'] });
  });

  test('13.1.1-1 of a Warsaw Pact fuel marker and a NATO leader, a routed NATO unit gets the Poor Leader', () => {
    const trial = routed(['pact-fuel', 'nato-leader']);
    expect(trial.legal().map(({ snafu }) => snafu)).toEqual(['great-leader', 'poor-leader']);
    trial
      .when(place('pact', '1', 'poor-leader'))
      .expectUnit('1', { snafus: ['poor-leader'] })
      .expectEvents({ type: 'snafu-returned', marker: 'pact-fuel' });
  });

  test('13.1.1-2 NATO must put its own fuel marker, from an event, on one of its units in the combat', () => {
    const trial = mishap('nato-fuel', { units: [...pair(), brigade('2', HEX), brigade('3', '0303')] });
    trial.when(pass('nato')).expectRefusal('13.1.1');
    trial.when(place('nato', '3', 'low-fuel')).expectRefusal('13.1.1');
    trial.when(place('nato', '2', 'low-fuel')).expectUnit('2', { snafus: ['low-fuel'] });
  });

  test('13.1.1-3 NATO may put a Warsaw Pact fuel marker, from an event, on the attacker as No Fuel', () => {
    mishap('pact-fuel')
      .when(place('nato', '79', 'no-fuel'))
      .expectUnit('79', { snafus: ['no-fuel'] });
  });

  test('13.1.1 a marker with one face and one unit to go on is placed at once', () => {
    disrupted(['nato-radio-out'])
      .expectUnit('1', { snafus: ['radio-out'] })
      .expectPending('pact', 'advance');
  });

  test('13.1.2 a unit does not bear the same face twice', () => {
    const trial = disrupted(['nato-leader'], { snafus: ['low-fuel'] }).when(place('pact', '1', 'poor-leader'));
    trial.expectUnit('1', { snafus: ['low-fuel', 'poor-leader'] });
    disrupted(['nato-fuel'], { snafus: ['low-fuel'] })
      .when(place('pact', '1', 'low-fuel'))
      .expectUnit('1', { snafus: ['low-fuel'] })
      .expectEvents({ type: 'snafu-returned', marker: 'nato-fuel' });
  });
});

describe('what a marker does at once', () => {
  test.each([
    ['low-fuel', 'road-column', undefined],
    ['low-fuel', 'cross-country', 'cross-country'],
    ['no-fuel', 'road-column', undefined],
    ['no-fuel', 'cross-country', undefined],
  ])('13.1.2 %s leaves a unit in %s mode %s', (snafu, mode, after) => {
    mishap('pact-fuel', { mode, units: [...pair(), division('80', '0605')] })
      .when(place('nato', '79', snafu))
      .expectUnit('79', { mode: after });
  });

  test('13.1.2 a Key Leader Casualty puts the unit out of contact, goes back, and brings another draw', () => {
    const trial = disrupted(['nato-key-leader', 'nato-radio-out']).expectUnit('1', {
      outOfContact: true,
      snafus: ['radio-out'],
    });
    expect(snafuCup(trial.state)['nato-key-leader']).toBe(2);
  });

  test('13.1.2 a Key Leader Casualty takes a Great Leader, and not a Poor one', () => {
    const struck = (leader) =>
      playOn(ready(front({ ...CUP, units: pair({}, { snafus: [leader] }), chit: { event: 'A' } })), {
        orders: [attackOf()],
        dice: [2, 'nato-key-leader', 'nato-ammo'],
        until: 'snafu',
      });
    struck('great-leader').expectUnit('1', { snafus: undefined });
    struck('poor-leader').expectUnit('1', { snafus: ['poor-leader'] });
    // NATO drew for the event, but the draw for being out of contact is the enemy's.
    struck('poor-leader').expectPending('pact', 'snafu');
  });

  test('13.1.2 a second Key Leader Casualty is ignored', () => {
    disrupted(['nato-key-leader', 'nato-key-leader'])
      .expectUnit('1', { outOfContact: true, snafus: undefined })
      .expectPending('pact', 'advance');
  });

  test('13.4 an attacker that a Key Leader Casualty has put out of contact does not advance', () => {
    const units = [...pair(), division('80', '0605', { size: 1 })];
    const won = playOn(ready(front({ ...CUP, units, chit: { event: 'A' } }), { also: ['80'] }), {
      orders: [attackOf(), place('nato', '79', 'key-leader'), giveUp()],
      dice: [2, 'pact-key-leader', 'nato-fuel', 5, 2],
      until: 'advance',
    });
    won.when({ type: 'advance', side: 'pact', unit: '79' }).expectRefusal('13.4');
  });
});
