import { type AircraftCounter, brigade, type Sketch } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { fight, front, pair } from '../combat/support.js';
import { activating, hqOf, pass } from '../support.js';
import { air, boxesOf, FORCES, intercept, oddsOf, planeOf, sams, sky, soviet, us } from './support.js';

const raider = (id = 'raider', more?: Partial<AircraftCounter>) => soviet(id, 'attack-3', 'interdiction', more);
const interdict = (aircraft: string, target?: string) =>
  ({ type: 'interdict', side: 'pact', aircraft, ...(target && { target }) }) as const;

/** The spent NATO brigades `a` and `b` are about to refresh. */
const refreshing = (aircraft: AircraftCounter[], more?: Sketch) =>
  sky({
    phase: 'nato-refresh',
    units: [...FORCES, brigade('a', '0202', { spent: true }), brigade('b', '0203', { spent: true })],
    aircraft,
    ...more,
  });

describe('the procedure', () => {
  test('10.4.2.2 a D6 at the tactical rating or less succeeds, and the aircraft goes home either way', () => {
    for (const [die, spent] of [
      [3, true],
      [4, undefined],
    ] as const) {
      const trial = refreshing([raider()]).dice(die).when(interdict('raider', 'a')).expectUnit('a', { spent });
      expect(boxesOf(trial, 'raider')).toEqual(['available']);
    }
  });

  test.each([
    { weather: 'rain', marks: {}, rating: 1 },
    { weather: 'clear', marks: { reduced: true }, rating: 2 },
    { weather: 'clear', marks: { ace: true }, rating: 5 },
    { weather: 'rain', marks: { reduced: true }, rating: 0 },
  ] as const)(
    '10.4.2.2 3.11 in $weather weather with $marks, a rating of 3 is $rating',
    ({ weather, marks, rating }) => {
      refreshing([raider('raider', marks)], { weather })
        .dice(1)
        .when(interdict('raider', 'a'))
        .expectEvents({ type: 'interdiction-rolled', rating, success: rating > 0 });
    },
  );

  test('10.4.2.1 the aircraft comes from the interdiction box, and is picked before its target', () => {
    const start = refreshing([raider('one'), raider('two'), soviet('other', 'attack-3', 'ground-support')]);
    expect(start.legal()).toEqual([interdict('one'), interdict('two'), pass('pact')]);
    start
      .when(interdict('other', 'a'))
      .expectRefusal('10.4.2.1')
      .when(interdict('two'), interdict('one', 'a'))
      .expectRefusal('10.4.2.1')
      .dice(1)
      .when(interdict('two', 'b'), pass('pact'))
      .expectUnit('a', { spent: undefined })
      .expectUnit('b', { spent: true });
  });

  test('10.4.2 one attempt is made on a unit for each action, and none on a unit that is not acting', () => {
    refreshing([raider('one'), raider('two')])
      .dice(6)
      .when(interdict('one', 'a'), interdict('two', 'a'))
      .expectRefusal('10.4.2')
      .when(interdict('two', '11'))
      .expectRefusal('10.4.2');
  });

  test('10.4 an aircraft that is held back stays for a later action, and cannot fly before one', () => {
    const trial = refreshing([raider()]).when(pass('pact'), interdict('raider', 'a')).expectRefusal('10.4.2');
    expect(boxesOf(trial, 'raider')).toEqual(['interdiction']);
  });

  test('10.4.2.2 10.5 interception comes first, then SAM fire, then the roll', () => {
    const start = refreshing([raider(), us('eagle', 'fighter-5', 'bounce')], sams('nato', 15));
    const preview = start.preview(interdict('raider', 'a'));
    expect(oddsOf(preview)).toEqual({ success: 0.4, failure: 0.4, 'shot-down': 0.2 });
    expect(preview.assumes).toMatchObject([{ rule: '10.4.1.4' }]);
    const declared = start.when(interdict('raider', 'a'));
    declared
      .dice(6, 3, 3)
      .when(intercept('nato', 'eagle'))
      .expectEvents({ type: 'aircraft-fired' }, { type: 'sam-fired', value: 2 }, { type: 'interdiction-rolled' })
      .expectUnit('a', { spent: true });
    const downed = declared.dice(2).when(pass('nato')).expectUnit('a', { spent: undefined });
    expect(boxesOf(downed, 'raider', 'eagle')).toEqual(['damaged', 'bounce']);
  });
});

describe('interception', () => {
  const guards = [us('one', 'fighter-5', 'bounce'), us('two', 'fighter-5', 'bounce', { ace: true, reduced: true })];
  const declared = (more?: Sketch, marks?: Partial<AircraftCounter>) =>
    refreshing([raider('raider', marks), ...guards, us('idle', 'fighter-5')], more).when(interdict('raider', 'a'));

  test('10.4.2.3 a hit ends the mission and damages the aircraft, or destroys a reduced one', () => {
    const trial = declared().dice(5).when(intercept('nato', 'one'), pass('nato')).expectUnit('a', { spent: undefined });
    expect(planeOf(trial, 'raider')).toMatchObject({ box: 'damaged', reduced: true });
    expect(boxesOf(trial, 'one', 'two')).toEqual(['available', 'bounce']);
    const worn = declared({}, { reduced: true }).dice(5).when(intercept('nato', 'one'), pass('nato'));
    expect(boxesOf(worn, 'raider')).toEqual(['removed']);
  });

  test("10.4.2.3 rain, an ace and reduction modify each interceptor's rating, and all go home", () => {
    const trial = declared({ weather: 'rain' })
      .dice(5, 6, 1)
      .when(intercept('nato', 'one'), intercept('nato', 'two'))
      .expectEvents(
        { type: 'aircraft-fired', rating: 4, hit: false },
        { type: 'aircraft-fired', rating: 5, hit: false },
      )
      .expectUnit('a', { spent: true });
    expect(boxesOf(trial, 'one', 'two')).toEqual(['available', 'available']);
  });

  test('10.4.2.3 an interceptor is spent even if another hits first', () => {
    const trial = declared().dice(1).when(intercept('nato', 'one'), intercept('nato', 'two'));
    expect(boxesOf(trial, 'raider', 'one', 'two')).toEqual(['damaged', 'available', 'available']);
  });

  test('10.4.2.2 only aircraft in the bounce box intercept, and each once', () => {
    declared()
      .when(intercept('nato', 'idle'))
      .expectRefusal('10.4.2.2')
      .when(intercept('nato', 'one'), intercept('nato', 'one'))
      .expectRefusal('10.4.2.2', 'only once');
  });
});

describe('the rows of the table', () => {
  const hog = us('hog', 'attack-3', 'interdiction');
  const strike = (target: string) => ({ type: 'interdict', side: 'nato', aircraft: 'hog', target }) as const;

  test('10.4.2 3.6.7 an HQ that is interdicted as it refreshes stays spent, pays nothing and is marked', () => {
    const asked = activating(sky({ aircraft: [hog], tracks: { pact: { supply: 5 } } }), 'pact', '8GA').when(
      pass('nato'),
      { type: 'refresh-hq', side: 'pact', hq: '8GA' },
    );
    const thwarted = asked
      .dice(3)
      .when(strike('8GA'))
      .expectState({ tracks: { pact: { supply: 5 } } });
    expect(hqOf(thwarted, '8GA')).toMatchObject({ spent: true, interdicted: true });
    expect(hqOf(asked.dice(4).when(strike('8GA')), '8GA')).not.toHaveProperty('spent');
  });

  test('10.4.2 an HQ that is interdicted as it moves stays where it is', () => {
    const asked = activating(sky({ aircraft: [hog] }), 'pact', '8GA').when(pass('nato'), {
      type: 'move',
      side: 'pact',
      unit: '8GA',
      path: ['0804'],
    });
    const thwarted = asked.dice(3).when(strike('8GA'));
    expect(hqOf(thwarted, '8GA')).toMatchObject({ hex: '0805', interdicted: true });
    expect(thwarted.decision?.kind).not.toBe('movement');
    expect(hqOf(asked.when(pass('nato')), '8GA')?.hex).toBe('0804');
  });

  test('10.4.2 3.6.7 an interdicted unit does not refresh, while the others do', () => {
    refreshing([raider()])
      .dice(1)
      .when(interdict('raider', 'b'))
      .expectUnit('a', { spent: undefined })
      .expectUnit('b', { spent: true });
  });

  test('10.4.2 a road column must deploy or lose size, and a unit that goes cross-country is safe', () => {
    const ready = activating(sky({ aircraft: [hog] }), 'pact', '8GA', '79');
    const move = { type: 'move', side: 'pact', unit: '79', path: ['0604'] } as const;
    ready.when({ ...move, mode: 'cross-country' }).expectPending('pact', 'movement');
    const caught = ready.dice(3).when({ ...move, mode: 'road-column' }, strike('79'));
    caught
      .when({ type: 'stay-in-column', side: 'pact', unit: '79' })
      .expectUnit('79', { mode: 'road-column', sizeLoss: 1 });
    caught
      .when({ type: 'deploy', side: 'pact', unit: '79' })
      .expectUnit('79', { hex: '0604', mode: undefined, sizeLoss: undefined });
  });

  test('10.4.2 a side that is interdicted as it calls for support gets no artillery, aircraft or helicopters', () => {
    const start = front({
      charts: { air },
      units: pair({}, { hq: 'V' }),
      aircraft: [raider(), us('hog', 'attack-5', 'ground-support')],
    });
    const orders = [
      { type: 'call-artillery', side: 'nato', hq: 'V' },
      { type: 'call-aircraft', side: 'nato', nation: 'us' },
      { type: 'call-helicopters', side: 'nato', nation: 'us' },
      interdict('raider', '1'),
    ] as const;
    const rolls = ['artillery-rolled', 'ground-support-rolled', 'support-rolled'] as const;
    const thwarted = fight(start, { orders: [...orders], dice: [3, 5, 2] });
    for (const type of rolls) thwarted.expectNoEvent({ type });
    expect(boxesOf(thwarted, 'hog')).toEqual(['ground-support']);
    fight(start, { orders: [...orders], dice: [4, 10, 10, 10, 5, 2] }).expectEvents(...rolls.map((type) => ({ type })));
  });

  test('10.4.2 a side that is interdicted as it draws replacements has none in that combat', () => {
    const spend = { type: 'spend-replacement', side: 'nato' } as const;
    const start = front({ charts: { air }, aircraft: [raider()], tracks: { nato: { replacements: 5 } } });
    const asked = fight(start, { dice: [5, 2] }).when(spend);
    const thwarted = asked
      .dice(3)
      .when(interdict('raider', '1'))
      .expectState({ tracks: { nato: { replacements: 5 } } });
    thwarted.when(spend).expectRefusal('10.4.2');
    asked
      .dice(4)
      .when(interdict('raider', '1'))
      .expectState({ tracks: { nato: { replacements: 4 } } });
  });
});
