import { type AircraftCounter, brigade, type Side, type Sketch } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { pass } from '../support.js';
import {
  begin,
  boxesOf,
  FORCES,
  type Mission,
  oddsOf,
  planeOf,
  resolving,
  sams,
  shoot,
  sky,
  soviet,
  us,
} from './support.js';

const STOCKED: Sketch = {
  tracks: { nato: { infrastructure: 10 }, pact: { infrastructure: 10 } },
  airfields: { 'west-germany': { intact: 5 }, uk: { intact: 5 }, 'east-germany': { intact: 5 }, poland: { intact: 5 } },
};
const striking = (planes: AircraftCounter[], more?: Sketch) => resolving(planes, { ...STOCKED, ...more });
const resolve = (side: Side, owner: Side, mission: Mission) =>
  ({ type: 'resolve-mission', side, owner, mission }) as const;
const at = (side: Side, base: 'poland' | 'uk' | 'france') => ({ type: 'strike-airfields', side, base }) as const;

/** Each table's rows. A reduced aircraft of rating 1 has a rating of 0. */
const ROWS = [
  { rating: 3, reduced: false, die: 4, hits: 0 },
  { rating: 3, reduced: false, die: 3, hits: 1 },
  { rating: 3, reduced: false, die: 2, hits: 1 },
  { rating: 3, reduced: false, die: 1, hits: 2 },
  { rating: 1, reduced: false, die: 1, hits: 2 },
  { rating: 1, reduced: true, die: 1, hits: 1 },
  { rating: 1, reduced: true, die: 2, hits: 0 },
];

describe.each(ROWS)('a rating of $rating, reduced $reduced, and a roll of $die', ({ rating, reduced, die, hits }) => {
  const bomber = (box: Mission) => [us('it', `bomber-${rating}`, box, reduced ? { reduced } : {})];

  test(`10.3.2 cost ${hits} infrastructure`, () => {
    const trial = striking(bomber('infrastructure-strike')).dice(die).when(begin);
    trial.expectState({ tracks: { pact: { infrastructure: 10 - hits }, nato: { infrastructure: 10 } } });
    expect(boxesOf(trial, 'it')).toEqual(['available']);
  });

  test(`10.3.3 damage ${hits} airfields, in the chosen box alone`, () => {
    const trial = striking(bomber('airfield-strike')).dice(die).when(at('nato', 'poland'));
    trial.expectState({ airfields: { poland: { intact: 5 - hits, damaged: hits }, 'east-germany': { intact: 5 } } });
    expect(boxesOf(trial, 'it')).toEqual(['available']);
  });

  test(`10.3.4 suppress ${hits * 2} SAM markers`, () => {
    striking(bomber('sam-suppression'), sams('pact', 8))
      .dice(10, die)
      .when(begin)
      .expectState({ sams: { pact: { ready: 8 - hits * 2, suppressed: hits * 2 } } });
  });
});

describe('strikes', () => {
  test('10.3.2 3.11 4.1.1 13.3.3 rain and an ace change the strategic rating', () => {
    const box = 'infrastructure-strike';
    striking([us('n', 'bomber-4', box), soviet('p', 'bomber-4', box), soviet('ace', 'bomber-4', box, { ace: true })], {
      weather: 'rain',
    })
      .dice(6, 6, 6)
      .when(resolve('nato', 'nato', box))
      .expectEvents(
        { type: 'strike-rolled', aircraft: 'n', rating: 3 },
        { type: 'strike-rolled', aircraft: 'p', rating: 2 },
        { type: 'strike-rolled', aircraft: 'ace', rating: 4 },
      );
  });

  test('10.3.2 infrastructure does not fall below 2', () => {
    striking([us('it', 'bomber-3', 'infrastructure-strike')], { tracks: { pact: { infrastructure: 3 } } })
      .dice(1)
      .when(begin)
      .expectState({ tracks: { pact: { infrastructure: 2 } } });
  });

  test('10.3.3 a Tornado adds 1 against airfields, and against nothing else', () => {
    striking([us('it', 'tornado', 'airfield-strike')])
      .dice(4)
      .when(at('nato', 'poland'))
      .expectEvents({ type: 'strike-rolled', hits: 1 });
    striking([us('it', 'tornado', 'infrastructure-strike')])
      .dice(4)
      .when(begin)
      .expectEvents({ type: 'strike-rolled', hits: 0 });
  });

  test('10.3.3 the box is an enemy one, and loses no more airfields than it has', () => {
    striking([us('it', 'bomber-3', 'airfield-strike')], { airfields: { poland: { intact: 1, damaged: 1 } } })
      .when(at('nato', 'uk'))
      .expectRefusal('10.3.3')
      .dice(1)
      .when(at('nato', 'poland'))
      .expectState({ airfields: { poland: { intact: 0, damaged: 2 } } });
  });

  test('10.3.3 19.1 a strike at the French box brings France into the war, even if it misses', () => {
    const planes = [soviet('it', 'bomber-3', 'airfield-strike')];
    const start = striking(planes, { airfields: { france: { intact: 2 } }, victory: { france: true } });
    start.dice(6).when(at('pact', 'france')).expectState({ franceEntered: 2 });
    start.dice(6).when(at('pact', 'uk')).expectState({ franceEntered: null });
    striking(planes).when(at('pact', 'france')).expectRefusal('10.3.3');
  });

  test('10.2.3 aircraft that have a mission fly it even though their airfields are then hit', () => {
    const planes = [us('it', 'bomber-3', 'airfield-strike'), soviet('other', 'bomber-3', 'infrastructure-strike')];
    striking(planes, { airfields: { poland: { intact: 1 } } })
      .dice(2, 2)
      .when(resolve('nato', 'nato', 'airfield-strike'), at('nato', 'poland'))
      .expectState({ airfields: { poland: { intact: 0 } }, tracks: { nato: { infrastructure: 9 } } });
  });

  test('10.3.4 suppression lowers the SAM value at once, for the boxes that follow', () => {
    striking(
      [us('weasel', 'bomber-3', 'sam-suppression'), us('it', 'bomber-3', 'infrastructure-strike')],
      sams('pact', 16),
    )
      .dice(10, 1, 3, 6)
      .when(resolve('nato', 'nato', 'sam-suppression'))
      .expectEvents(
        { type: 'sam-fired', aircraft: 'weasel', value: 4 },
        { type: 'sams-suppressed', count: 4, value: 3 },
        { type: 'sam-fired', aircraft: 'it', value: 2, hit: false },
      );
  });

  test('10.3.2 the preview gives the exact odds of a whole box, with SAM fire', () => {
    const box = 'infrastructure-strike';
    const start = striking(
      [us('a', 'bomber-3', box), us('b', 'bomber-3', box), us('c', 'bomber-3', 'sam-suppression')],
      sams('pact', 24),
    );
    // Each is shot down half the time, and so scores 0, 1 or 2 hits in 9, 2 and 1 twelfths.
    const odds = Object.values(oddsOf(start.preview(resolve('nato', 'nato', box))));
    expect(odds.map((chance) => Math.round(chance * 144))).toEqual([81, 36, 22, 4, 1]);
  });
});

describe('the order of missions', () => {
  const boxes = [us('n', 'bomber-3', 'infrastructure-strike'), soviet('p', 'bomber-3', 'sam-suppression')];

  test.each([
    ['pact', 'pact'],
    ['nato', 'nato'],
    [null, 'nato'],
  ] as const)("10.3 with the advantage to %s, %s orders both sides' boxes", (advantage, side) => {
    const start = striking(boxes, { advantage });
    expect(start.legal(side)).toEqual([
      resolve(side, 'pact', 'sam-suppression'),
      resolve(side, 'nato', 'infrastructure-strike'),
    ]);
    start.when(resolve(side, 'nato', 'sam-suppression')).expectRefusal('10.3');
  });

  test('10.3 a side that takes the advantage in the air superiority box sets the order', () => {
    striking([...boxes, soviet('mig', 'fighter-5', 'air-superiority')])
      .when(pass('pact'), pass('pact'))
      .expectPending('pact', 'mission-order');
  });

  test('4.7 10.2.6 10.4 air superiority, strikes and bounce come in that order, and tactical missions wait', () => {
    const fighters = (['air-superiority', 'bounce'] as const).flatMap((box) => [
      us(`n-${box}`, 'fighter-6', box),
      soviet(`p-${box}`, 'fighter-5', box),
    ]);
    const trial = striking([
      ...fighters,
      ...boxes.slice(0, 1),
      us('hog', 'attack-3', 'ground-support'),
      us('raider', 'attack-3', 'interdiction'),
    ])
      .dice(10, 10, 6, 10, 10)
      .when(begin)
      .expectEvents(
        { type: 'aircraft-fired', rule: '10.3.1.2' },
        { type: 'strike-rolled' },
        { type: 'aircraft-fired', rule: '10.4.1.2' },
        { type: 'phase-began', phase: 'pact-activation' },
      );
    expect(boxesOf(trial, 'hog', 'raider')).toEqual(['ground-support', 'interdiction']);
  });
});

describe('SAM fire', () => {
  test.each([
    { side: 'nato', ready: 11, value: 3 },
    { side: 'nato', ready: 12, value: 4 },
    { side: 'pact', ready: 11, value: 2 },
    { side: 'pact', ready: 12, value: 3 },
  ] as const)('10.5 $ready unsuppressed markers give $side a value of $value', ({ side, ready, value }) => {
    striking([(side === 'nato' ? soviet : us)('it', 'bomber-3', 'sam-suppression')], sams(side, ready, 8))
      .dice(value + 1, 6)
      .when(begin)
      .expectEvents({ type: 'sam-fired', value, hit: false });
  });

  test("10.5 the mission's modifier comes off the value, and a hit ends the mission", () => {
    const box = 'airfield-strike';
    const trial = striking(
      [us('a', 'bomber-3', box), us('b', 'bomber-3', box, { reduced: true }), us('c', 'bomber-3', box)],
      sams('pact', 20),
    )
      .dice(3, 3, 4)
      .when(begin)
      .expectPending('nato', 'airfield-strike-target');
    expect(boxesOf(trial, 'a', 'b', 'c')).toEqual(['damaged', 'removed', box]);
    expect(planeOf(trial, 'a')?.reduced).toBe(true);
    trial
      .dice(2)
      .when(at('nato', 'poland'))
      .expectState({ airfields: { poland: { damaged: 1 } } });
  });

  test('10.5 no die is rolled when the modifier leaves nothing', () => {
    striking([us('it', 'bomber-3', 'infrastructure-strike')], sams('pact', 7))
      .dice(6)
      .when(begin)
      .expectNoEvent({ type: 'sam-fired' });
  });
});

describe('nuclear strikes', () => {
  const armed: Sketch = { warheads: [{ nation: 'us', delivery: 'aircraft' }], ...sams('pact', 40) };

  test('10.3.5 there is no roll and no SAM fire, and the aircraft goes home', () => {
    const trial = striking([us('it', 'nuclear', 'nuclear-strike')], armed)
      .when({ type: 'aim', side: 'nato', target: { type: 'infrastructure' } })
      .expectState({ tracks: { pact: { infrastructure: 6 } } });
    expect(boxesOf(trial, 'it')).toEqual(['available']);
  });

  test('10.3.5 10.3.1.5 a free attack can stop one', () => {
    striking([us('it', 'nuclear', 'nuclear-strike'), soviet('mig', 'fighter-5', 'air-superiority')], armed)
      .dice(5)
      .when(pass('pact'), shoot('pact', 'mig', 'it'))
      .expectState({ phase: 'pact-activation', detonations: 0 });
  });
});

describe('Reforger', () => {
  const airlift = (...others: AircraftCounter[]) =>
    sky({
      phase: 'air-resolution',
      units: [...FORCES, brigade('1/1', { box: 'reforger' }, { division: '1ID' })],
      schedule: [{ type: 'reforger', turn: 2, division: '1ID', ids: ['1/1'], pomcus: '0202', transport: 'lifter' }],
      aircraft: [us('lifter', 'transport', 'reforger'), ...others],
      ...sams('pact', 40),
    });

  test('10.3.6 a transport draws no SAM fire, and lands its division without a roll', () => {
    airlift().expectUnit('1/1', { hex: '0202' });
  });

  test('10.3.6 a transport that a free attack hits lands nothing, and is not harmed for later flights', () => {
    const hunted = airlift(soviet('mig', 'fighter-5', 'air-superiority')).when(pass('pact'));
    hunted
      .dice(6)
      .when(shoot('pact', 'mig', 'lifter'))
      .expectUnit('1/1', { hex: '0202' });
    const trial = hunted
      .dice(5)
      .when(shoot('pact', 'mig', 'lifter'))
      .expectUnit('1/1', null);
    expect(planeOf(trial, 'lifter')?.reduced).toBeUndefined();
  });
});
