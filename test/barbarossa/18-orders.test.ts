import { barbarossa, infantry, leader, rifles, score, supplyCentre, untried } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { calm, finishTurn, passTo } from './passing.js';

describe("Hitler's orders", () => {
  /** The handicap keeps the score above the Soviets' sudden death (19.1). */
  const ordered = (orders, sketch, options) =>
    given(barbarossa, { orders, charts: calm, victory: { handicap: 50 }, ...sketch }, options);
  const penalty = ({ state }) => score(state).orders;
  const cost = (order, sketch) => penalty(finishTurn(ordered([order], sketch)));

  const kiev = { places: { Kiev: '0505' }, units: [infantry('IX', '0504')] };
  const alwaysKiev = {
    ...calm,
    orders: { ...calm.orders, turns: calm.orders.turns.map((line) => line.replaceAll('-', 'kiev')) },
  };

  test('18.1 the first order is rolled on turn 2', () => {
    const first = ordered([], { ...kiev, turn: 1, phase: 'start', charts: alwaysKiev })
      .dice(1)
      .when(axis.begin)
      .expectState({ orders: [] });
    finishTurn(first).expectState({ turn: 2, orders: ['kiev'], victoryPoints: 50 });
  });

  test('18.1 an order that is not met costs five points in the end phase', () => {
    finishTurn(ordered(['kiev'], kiev).expectState({ victoryPoints: 50 }))
      .expectEvents({ type: 'order-judged', order: 'kiev', met: false })
      .expectState({ victoryPoints: 45 });
  });

  test('18.1 each unmet order is charged, even two for the same city', () => {
    const places = { Kiev: '0505', Smolensk: '0502' };
    expect(penalty(finishTurn(ordered(['kiev', 'smolensk'], { places })))).toBe(10);
    const repeated = finishTurn(ordered(['kiev'], { places, charts: alwaysKiev }));
    expect(penalty(finishTurn(repeated))).toBe(5 + 10);
  });

  test('18.1 by default an order is charged every turn until it is met, and is not refunded', () => {
    const twice = finishTurn(finishTurn(ordered(['kiev'], kiev)));
    expect(penalty(twice)).toBe(10);
    expect(penalty(finishTurn(twice.when(axis.move('IX', '0505'))).expectState({ orders: [] }))).toBe(10);
  });

  test('18.1 with missedOrders once, an order is charged in its own turn only', () => {
    const missed = finishTurn(ordered(['kiev'], kiev, { readings: { missedOrders: 'once' } }));
    expect([penalty(missed), penalty(finishTurn(missed))]).toEqual([5, 5]);
  });

  test('18.1 an order that was met stays met when the city is lost again', () => {
    const met = finishTurn(
      ordered(['kiev'], { places: kiev.places, control: ['0505'], units: [rifles('5th', '0506')] }),
    );
    const retaken = finishTurn(passTo(met, 'soviet-movement').when(soviet.move('5th', '0505')));
    expect(penalty(retaken.expectState({ control: [] }))).toBe(0);
  });

  test.each([
    ['leningrad', 'Leningrad'],
    ['smolensk', 'Smolensk'],
    ['kiev', 'Kiev'],
    ['sevastopol', 'Sevastopol'],
    ['south', 'Kharkov'],
    ['south', 'Kursk'],
  ])('18.1 the %s order is met by taking %s in that turn, and by no other city', (order, city) => {
    const others = ['Leningrad', 'Smolensk', 'Kiev', 'Sevastopol', 'Rostov'].filter((name) => name !== city);
    const elsewhere = Object.fromEntries(others.map((name, i) => [name, `020${i + 1}`]));
    const places = { Kharkov: '0808', Kursk: '0802', ...elsewhere, [city]: '0505' };
    const before = ordered([order], { places, control: Object.values(elsewhere), units: [infantry('IX', '0504')] });
    expect(penalty(finishTurn(before.when(axis.move('IX', '0505'))))).toBe(0);
    expect(penalty(finishTurn(before))).toBe(5);
  });

  const leningrad = (units, ...railway) => ({
    places: { Leningrad: '0505' },
    routes: { railway: ['0505 0605 0705 0805 0905 1005', ...railway] },
    // The river spares the Soviets an attack on the unit in 0704 (10.2.1).
    hexsides: { river: '0704|0705' },
    units,
  });

  test.each([
    ['a unit on the railway', '0705', 0],
    ['a zone of control on the railway', '0704', 0],
    ['a unit two hexes from the railway', '0703', 5],
  ])("18.1 Leningrad's isolation goes by its railway alone: %s", (_, hex, points) => {
    expect(cost('isolate-leningrad', leningrad([infantry('IX', hex)]))).toBe(points);
  });

  test('18.1 Leningrad is not isolated while a Soviet unit holds the railway open', () => {
    expect(cost('isolate-leningrad', leningrad([infantry('IX', '0704'), rifles('5th', '0705')]))).toBe(5);
  });

  test('18.1 Leningrad is not isolated while a second railway reaches the east edge', () => {
    const cut = [infantry('IX', '0704')];
    expect(cost('isolate-leningrad', leningrad(cut, '0505 0506 0507 0607 0707 0807 0907 1007'))).toBe(5);
    expect(cost('isolate-leningrad', leningrad(cut, '0505 0506 0507 0607 0707 0807 0907'))).toBe(0);
  });

  test.each([
    [4, 8],
    [5, 6],
    [6, 4],
    [7, 4],
  ])('18.1 on turn %i, Typhoon needs a combat unit within %i hexes of Moscow', (turn, range) => {
    const from = (distance) => ({ turn, places: { Moscow: '0510' }, units: [infantry('IX', `050${10 - distance}`)] });
    expect([cost('typhoon', from(range)), cost('typhoon', from(range + 1))]).toEqual([0, 5]);
  });

  test('18.1 an ally meets the Typhoon order, and a supply centre does not', () => {
    const near = (unit) => ({ turn: 4, firstRow: 27, places: { Moscow: '0536', Orel: '0530' }, units: [unit] });
    expect(cost('typhoon', near(infantry('CSIR', '0530', { nation: 'italian' })))).toBe(0);
    expect(cost('typhoon', near(supplyCentre('C', '0530')))).toBe(5);
  });
});

describe("Stalin's order", () => {
  const front = (turn, phase, units, more) =>
    given(barbarossa, { turn, phase, regions: { 'south-west-front': '0201:0510' }, units, ...more });

  test.each([1, 2])('18.2 on turn %i a unit may move inside the line, and not across it', (turn) => {
    front(turn, 'soviet-movement', [rifles('5th', '0405')])
      .when(soviet.move('5th', '0505'))
      .when(soviet.move('5th', '0605'))
      .expectRefusal('18.2', '5th Rifle Corps');
  });

  test('18.2 the line is open from turn 3', () => {
    front(3, 'soviet-movement', [rifles('5th', '0505')])
      .when(soviet.move('5th', '0605'))
      .expectUnit('5th', { hex: '0605' });
  });

  test.each(['strategic', 'rail'])('18.2 the order binds %s movement too', (mode) => {
    const leave = (turn) =>
      front(turn, 'soviet-movement', [rifles('5th', '0505')], { routes: { railway: '0505 0605' } }).when(
        soviet.move('5th', '0605', { mode }),
      );
    leave(2).expectRefusal('18.2');
    leave(3).expectAccepted();
  });

  test('18.2 the order binds leaders too', () => {
    front(2, 'soviet-movement', [leader('HQ', '0505', 1)])
      .when(soviet.move('HQ', '0605'))
      .expectRefusal('18.2');
  });

  test('18.2 a unit from outside may cross the area and leave it in one move', () => {
    front(2, 'soviet-movement', [rifles('5th', '0605')])
      .when(soviet.move('5th', '0505 0604'))
      .expectUnit('5th', { hex: '0604' });
  });

  test('18.2 Axis units cross the line freely', () => {
    front(2, 'axis-first-movement', [infantry('IX', '0505')])
      .when(axis.move('IX', '0605'))
      .expectUnit('IX', { hex: '0605' });
  });

  test('18.2 a retreat may cross the line', () => {
    front(2, 'axis-combat', [infantry('IX', '0405'), rifles('5th', '0505')], { result: '0/0R' })
      .dice(1)
      .when(axis.attack('IX', '0505'), axis.endPhase, soviet.retreat('5th', '0604 0704'))
      .expectUnit('5th', { hex: '0704' });
  });

  test.each([
    ['tried', leader],
    ['untried', untried],
  ])('18.2.1 a leader inside the line, %s, may not be withdrawn until turn 3', (_, hq) => {
    const withdraw = (turn) => front(turn, 'leader-withdrawal', [hq('HQ', '0505', 1)]).when(soviet.withdraw('HQ'));
    withdraw(1).expectRefusal('18.2.1');
    withdraw(2).expectRefusal('18.2.1');
    withdraw(3).expectUnit('HQ', null);
  });

  test('18.2.1 a leader just outside the line may be withdrawn', () => {
    front(2, 'leader-withdrawal', [leader('HQ', '0605', 1)])
      .when(soviet.withdraw('HQ'))
      .expectUnit('HQ', null);
  });

  test('18.2.1 a leader inside the line goes to the pool if it has no line of communication', () => {
    const moved = (sea) =>
      front(2, 'soviet-movement', [leader('HQ', '0505', 1)], { terrain: { sea } }).when(soviet.endPhase);
    moved('0701:0710')
      .expectUnit('HQ', null)
      .expectState({ leaders: { pool: ['HQ'] } });
    moved('0701:0709').expectUnit('HQ', { hex: '0505' });
  });
});
