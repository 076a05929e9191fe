import type { Side } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { type Game, pass } from '../support.js';
import { begin, boxesOf, oddsOf, planeOf, resolving, shoot, soviet, us } from './support.js';

const UP = 'air-superiority';
const toBounce = (side: Side, aircraft: string) => ({ type: 'move-to-bounce', side, aircraft }) as const;
const shots = (trial: Game) =>
  trial.events.flatMap((event) => (event.type === 'aircraft-fired' ? [`${event.aircraft} at ${event.rating}`] : []));
const points = (nato: number, pact: number) => ({
  tracks: { nato: { victoryPoints: nato }, pact: { victoryPoints: pact } },
});

describe.each([
  { box: UP, rule: '10.3.1.2' },
  { box: 'bounce', rule: '10.4.1.2' },
] as const)('combat in the $box box', ({ box, rule }) => {
  const duel = [us('eagle', 'fighter-5', box), soviet('mig', 'fighter-6', box)];
  const pairs = [
    us('n1', 'fighter-5', box),
    us('n2', 'fighter-5', box),
    soviet('p1', 'fighter-5', box),
    soviet('p2', 'fighter-5', box),
  ];

  test(`${rule} the higher rating fires first, and each aircraft once`, () => {
    expect(shots(resolving(duel).dice(7, 6).when(begin))).toEqual(['mig at 6', 'eagle at 5']);
  });

  test(`${rule} a D10 at the rating reduces and damages the target, which does not fire back`, () => {
    const trial = resolving(duel).dice(6).when(begin).expectEvents({ type: 'aircraft-fired', rule, hit: true });
    expect(planeOf(trial, 'eagle')).toMatchObject({ box: 'damaged', reduced: true });
  });

  test(`${rule} 13.3.3 a reduced aircraft that is hit goes out of play, with its ace`, () => {
    const trial = resolving([
      us('eagle', 'fighter-1', box, { reduced: true, ace: true }),
      soviet('mig', 'fighter-6', box),
    ])
      .dice(1)
      .when(begin);
    expect(planeOf(trial, 'eagle')?.box).toBe('removed');
    expect(planeOf(trial, 'eagle')?.ace).toBeUndefined();
  });

  test(`${rule} 3.11 rain, an ace and reduction change both the rating and the order`, () => {
    const planes = [us('eagle', 'fighter-5', box, { ace: true }), soviet('mig', 'fighter-8', box, { reduced: true })];
    expect(shots(resolving(planes, { weather: 'rain' }).dice(7, 6).when(begin))).toEqual(['eagle at 6', 'mig at 5']);
  });

  test(`${rule} among equals the side with AWACS fires first, and then the sides alternate`, () => {
    const trial = resolving(pairs, { advantage: 'pact' })
      .dice(10, 10, 10, 10)
      .when(shoot('pact', 'p2', 'n1'), shoot('nato', 'n1', 'p1'), shoot('pact', 'p1', 'n2'), shoot('nato', 'n2', 'p1'));
    expect(shots(trial)).toEqual(['p2 at 5', 'n1 at 5', 'p1 at 5', 'n2 at 5']);
    resolving(pairs, { advantage: null }).expectPending('nato', 'air-combat');
  });

  test(`${rule} AWACS breaks the tie afresh at each rating`, () => {
    resolving([us('best', 'fighter-7', box), ...pairs.slice(1)])
      .dice(10)
      .when(shoot('nato', 'best', 'p1'))
      .expectPending('nato', 'air-combat');
  });

  test(`${rule} no aircraft fires out of turn, twice, or at one that is not in the box`, () => {
    resolving([us('best', 'fighter-7', box), ...pairs.slice(1), soviet('home', 'fighter-5')])
      .when(shoot('nato', 'n2', 'p1'))
      .expectRefusal(rule, 'best has a higher rating')
      .when(shoot('nato', 'best', 'home'))
      .expectRefusal(rule, 'home is not in')
      .when(shoot('nato', 'best', 'n2'))
      .expectRefusal(rule)
      .dice(10)
      .when(shoot('nato', 'best', 'p1'), shoot('nato', 'best', 'p2'))
      .expectRefusal(rule, 'has fired');
  });

  test(`${rule} the fighter is picked and then its target, with the odds shown`, () => {
    const start = resolving(pairs);
    expect(start.legal()).toEqual([shoot('nato', 'n1'), shoot('nato', 'n2')]);
    expect(oddsOf(start.preview(shoot('nato', 'n2')))).toEqual({ hit: 0.5, miss: 0.5 });
    const trial = start
      .when(shoot('nato', 'n2'), shoot('nato', 'n1', 'p2'))
      .expectRefusal(rule)
      .dice(5)
      .when(shoot('nato', 'n2', 'p2'));
    expect(boxesOf(trial, 'p1', 'p2')).toEqual([box, 'damaged']);
  });
});

describe('air superiority', () => {
  const duel = [us('eagle', 'fighter-7', UP), soviet('mig', 'fighter-5', UP)];

  test('10.3.1.1 an empty box changes nothing', () => {
    resolving([]).expectState({ phase: 'pact-activation', advantage: 'nato', awacs: { nato: 7, pact: 4 } });
  });

  test('10.3.1.1 the side with more aircraft may move its surplus to the bounce box, and no more', () => {
    const planes = [us('a', 'fighter-7', UP), us('b', 'fighter-7', UP), us('c', 'fighter-7', UP), ...pairOfMigs()];
    const trial = resolving(planes).when(toBounce('nato', 'a'), toBounce('nato', 'b')).expectRefusal('10.3.1.1');
    expect(boxesOf(trial, 'a', 'b')).toEqual(['bounce', UP]);
    trial.expectPending('nato', 'air-combat').expectState({ advantage: 'nato', awacs: { pact: 4 } });
  });

  function pairOfMigs() {
    return [soviet('p1', 'fighter-5', UP), soviet('p2', 'fighter-5', UP)];
  }

  test("10.3.1.1 a side that is alone in the box takes the AWACS advantage and a point of the enemy's value", () => {
    const trial = resolving(pairOfMigs()).when(toBounce('pact', 'p1'), toBounce('pact', 'p2'));
    trial.expectState({ advantage: 'pact', awacs: { nato: 6, pact: 4 }, ...points(0, 0) });
    expect(boxesOf(trial, 'p1', 'p2')).toEqual(['bounce', 'bounce']);
  });

  test('10.3.1.1 being alone in the box does not empty the enemy bounce box', () => {
    const trial = resolving([soviet('mig', 'fighter-5', UP), us('eagle', 'fighter-5', 'bounce')]).when(pass('pact'));
    expect(boxesOf(trial, 'mig', 'eagle')).toEqual(['available', 'bounce']);
  });

  test('10.3.1.3 clearing the box is worth a victory point', () => {
    const trial = resolving(duel)
      .dice(8, 5)
      .when(begin)
      .expectState({ ...points(0, 1), advantage: 'nato' });
    expect(boxesOf(trial, 'mig')).toEqual(['available']);
  });

  test('10.3.1.3 only the aircraft that did not fire may then make a free attack', () => {
    const trial = resolving([...duel, us('late', 'fighter-3', UP), soviet('bomber', 'bomber-3', 'sam-suppression')])
      .dice(7)
      .when(pass('nato'))
      .expectPending('nato', 'free-attack');
    expect(trial.legal()).toEqual([shoot('nato', 'late', 'bomber'), pass('nato')]);
  });

  test("10.3.1.3 the winner may send the enemy's bounce box home unharmed, even what has just moved there", () => {
    const won = resolving([...duel, soviet('spare', 'fighter-5', UP), soviet('old', 'fighter-5', 'bounce')])
      .dice(1)
      .when(toBounce('pact', 'spare'))
      .expectPending('nato', 'clear-bounce-box');
    const all = won.when({ type: 'drive-off', side: 'nato' }).expectNoEvent({ type: 'aircraft-reduced' });
    expect(boxesOf(all, 'spare', 'old')).toEqual(['available', 'available']);
    const one = won.when({ type: 'drive-off', side: 'nato', aircraft: 'old' }, pass('nato'));
    expect(boxesOf(one, 'spare', 'old')).toEqual(['bounce', 'available']);
    won.when({ type: 'drive-off', side: 'nato', aircraft: 'mig' }).expectRefusal('10.3.1.3');
  });

  test('10.3.1.4 if both sides are left, all go home with no point and no free attack', () => {
    const trial = resolving([...duel, us('late', 'fighter-3', UP), soviet('bomber', 'bomber-3', 'airfield-strike')])
      .dice(10, 10, 10)
      .when(pass('nato'), shoot('pact', 'mig', 'late'))
      .expectState(points(0, 0))
      .expectPending('pact', 'airfield-strike-target');
    expect(boxesOf(trial, 'eagle', 'late', 'mig')).toEqual(['available', 'available', 'available']);
  });
});

describe('free attacks', () => {
  const raid = [
    soviet('p1', 'fighter-6', UP),
    soviet('p2', 'fighter-6', UP, { ace: true, reduced: true }),
    us('b1', 'multirole', 'airfield-strike'),
    us('b2', 'multirole', 'airfield-strike'),
    us('lifter', 'transport', 'reforger'),
    us('hog', 'attack-5', 'ground-support'),
  ];
  const attack = (mission: 'airfield-strike' | 'reforger' | 'ground-support') =>
    ({ type: 'attack-mission', side: 'pact', mission }) as const;
  const start = (weather: 'clear' | 'rain' = 'clear') => resolving(raid, { weather }).when(pass('pact'));

  test('10.3.1.5 all go to one box, which holds a strategic mission', () => {
    expect(start().legal()).toEqual([attack('airfield-strike'), attack('reforger'), pass('pact')]);
    start()
      .when(attack('ground-support'))
      .expectRefusal('10.3.1.5', 'strategic')
      .when(attack('airfield-strike'), shoot('pact', 'p1', 'lifter'))
      .expectRefusal('10.3.1.5');
  });

  test('10.3.1.5 each fires once at its modified rating, draws no fire, and goes home', () => {
    const trial = start('rain')
      .when(attack('airfield-strike'))
      .dice(5)
      .when(shoot('pact', 'p1', 'b1'), shoot('pact', 'p1', 'b2'))
      .expectRefusal('10.3.1.5')
      .expectEvents({ type: 'aircraft-fired', rating: 4, hit: false })
      .dice(5)
      .when(shoot('pact', 'p2', 'b2'));
    expect(shots(trial)).toEqual(['p2 at 5']);
    expect(boxesOf(trial, 'p1', 'p2', 'b1', 'b2')).toEqual(['available', 'available', 'airfield-strike', 'damaged']);
  });

  test('10.3.1.5 the preview cites each modifier', () => {
    const preview = start('rain')
      .when(attack('airfield-strike'))
      .preview(shoot('pact', 'p2', 'b1'));
    expect(preview.modifiers.map(({ rule, value }) => [rule, value])).toEqual([
      ['4.1.1', -2],
      ['10.3.1.5', -1],
      ['13.3.3', 2],
    ]);
  });

  test('10.3.1.5 fighters that hold their fire go home too', () => {
    expect(boxesOf(start().when(pass('pact')), 'p1', 'p2')).toEqual(['available', 'available']);
  });
});

describe('the bounce box', () => {
  const duel = [us('eagle', 'fighter-7', 'bounce'), soviet('mig', 'fighter-5', 'bounce')];

  test('10.4.1.1 a side that is alone in it stays there without a fight', () => {
    expect(boxesOf(resolving(duel.slice(1)).expectState({ phase: 'pact-activation' }), 'mig')).toEqual(['bounce']);
  });

  test('10.4.1.1 aircraft that came from air superiority fight in it', () => {
    const trial = resolving([us('eagle', 'fighter-7', UP), ...duel.slice(1)])
      .dice(7)
      .when(toBounce('nato', 'eagle'));
    expect(boxesOf(trial, 'eagle', 'mig')).toEqual(['bounce', 'damaged']);
  });

  test('10.4.1.3 clearing it brings no victory point', () => {
    resolving(duel).dice(1).when(begin).expectEvents({ type: 'aircraft-fired', hit: true }).expectState(points(0, 0));
  });

  test('10.4.1.4 the survivors of both sides stay in it', () => {
    expect(boxesOf(resolving(duel).dice(10, 10).when(begin), 'eagle', 'mig')).toEqual(['bounce', 'bounce']);
  });
});
