import { aircraft, type AircraftCounter, doomsday, type Side, type Sketch } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import type { Nation } from '../../../src/games/doomsday/terms.js';
import { activating, type Game, pass } from '../support.js';
import { begin, boxesOf, type Mission, planeOf, sky, soviet, us } from './support.js';

const OPEN = { 'west-germany': { intact: 9 }, 'east-germany': { intact: 9 } };

const phase = (planes: AircraftCounter[], more?: Sketch) =>
  sky({ phase: 'air-allocation', awacs: { nato: 7, pact: 4 }, airfields: OPEN, aircraft: planes, ...more });

/** NATO wins the AWACS roll. */
const allocating = (planes: AircraftCounter[], more?: Sketch) => phase(planes, more).dice(1).when(begin);

const assign = (side: Side, id: string, mission?: Mission) =>
  ({ type: 'assign-mission', side, aircraft: id, ...(mission && { mission }) }) as const;

const wing = (nation: Nation, count: number) =>
  Array.from({ length: count }, (_, i) => aircraft(`${nation}-${i}`, nation, 'fighter-5'));

/** How many of these aircraft the airfields can launch. A spare Harrier holds the decision open. */
function launched(airfields: Sketch['airfields'], planes: AircraftCounter[]) {
  const side = planes[0]?.nation === 'ussr' ? 'pact' : 'nato';
  let trial = allocating([...planes, (side === 'nato' ? us : soviet)('spare', 'harrier')], { airfields });
  for (const { id } of planes)
    if (trial.legal().some((command) => 'aircraft' in command && command.aircraft === id))
      trial = trial.when(assign(side, id, 'bounce'));
  return trial.state.aircraft[side].filter(({ box }) => box === 'bounce').length;
}

describe('AWACS', () => {
  const both = [us('eagle', 'fighter-5'), soviet('mig', 'fighter-5')];

  test('4.4.1 NATO rolls first, and has the advantage on its value or less', () => {
    phase(both)
      .dice(7)
      .when(begin)
      .expectState({ advantage: 'nato', awacs: { nato: 7, pact: 4 } });
  });

  test('4.4.1 a failure costs NATO a point, and lets the Warsaw Pact roll', () => {
    phase(both)
      .dice(8, 4)
      .when(begin)
      .expectState({ advantage: 'pact', awacs: { nato: 6, pact: 4 } });
  });

  test('4.4.1 if both fail, both lose a point and the old advantage lapses', () => {
    phase(both, { advantage: 'pact' })
      .dice(8, 5)
      .when(begin)
      .expectState({ advantage: null, awacs: { nato: 6, pact: 3 } });
  });

  test('4.4.1 a value of 0 is not rolled against', () => {
    phase(both, { awacs: { nato: 0, pact: 4 } })
      .dice(4)
      .when(begin)
      .expectState({ advantage: 'pact', awacs: { nato: 0 } });
  });

  test.each([
    { dice: [1], first: 'pact', last: 'nato' },
    { dice: [10, 1], first: 'nato', last: 'pact' },
    { dice: [10, 10], first: 'pact', last: 'nato' },
  ] as const)('4.4.2 after AWACS rolls of $dice, $first allocates before $last', ({ dice, first, last }) => {
    phase(both)
      .dice(...dice)
      .when(begin)
      .when(assign(last, last === 'nato' ? 'eagle' : 'mig', 'bounce'))
      .expectRefusal('4.4.2')
      .expectPending(first, 'air-allocation')
      .when(pass(first))
      .expectPending(last, 'air-allocation');
  });
});

describe('repair', () => {
  test('10.1 aircraft that are left in mission boxes become available', () => {
    const trial = allocating([us('eagle', 'fighter-5', 'bounce'), soviet('su', 'attack-3', 'ground-support')]);
    expect(boxesOf(trial, 'eagle', 'su')).toEqual(['available', 'available']);
    expect(trial.state.groundSupport).toEqual({});
  });

  test("10.1 NATO and then the Warsaw Pact repair on their nation's number or less", () => {
    const trial = phase(
      [soviet('mig', 'fighter-5', 'damaged'), us('one', 'fighter-5', 'damaged'), us('two', 'fighter-5', 'damaged')],
      { values: { us: { repair: 6 }, ussr: { repair: 3 } } },
    )
      .dice(1, 6, 7, 4)
      .when(begin);
    expect(boxesOf(trial, 'one', 'two', 'mig')).toEqual(['available', 'damaged', 'damaged']);
  });

  test('3.3.3 10.1 a repaired aircraft stays reduced, and a damaged one may be at full strength', () => {
    const trial = phase([us('worn', 'fighter-5', 'damaged', { reduced: true }), us('whole', 'fighter-5', 'damaged')])
      .dice(1, 1, 1)
      .when(begin);
    expect(planeOf(trial, 'worn')).toMatchObject({ box: 'available', reduced: true });
    expect(planeOf(trial, 'whole')?.reduced).toBeUndefined();
    expect(boxesOf(trial.when(assign('nato', 'worn', 'bounce')), 'worn')).toEqual(['bounce']);
  });
});

describe('missions', () => {
  const missionsOf = (side: Side, model: string) =>
    allocating([(side === 'nato' ? us : soviet)('it', model)])
      .when(assign(side, 'it'))
      .legal()
      .map((command) => 'mission' in command && command.mission);

  test('10.2.5 each rating opens its own missions', () => {
    expect(missionsOf('pact', 'fighter-5')).toEqual(['air-superiority', 'bounce']);
    expect(missionsOf('pact', 'attack-3')).toEqual(['interdiction', 'ground-support']);
    expect(missionsOf('pact', 'bomber-3')).toEqual(['infrastructure-strike', 'airfield-strike', 'sam-suppression']);
  });

  test('1.3.1 an aircraft with no rating for a mission cannot be given it', () => {
    allocating([us('eagle', 'fighter-5')])
      .when(assign('nato', 'eagle', 'ground-support'))
      .expectRefusal('1.3.1', 'eagle has no tactical rating');
  });

  test('10.2.1 an aircraft cannot be sent up without an airfield, whether or not its mission is named', () => {
    const planes = [us('eagle', 'fighter-5'), us('spare', 'harrier')];
    const grounded = allocating(planes, { airfields: { 'west-germany': { intact: 0, damaged: 1 } } });
    grounded.when(assign('nato', 'eagle', 'bounce')).expectRefusal('10.2.3', 'no airfield');
    grounded.when(assign('nato', 'eagle')).expectRefusal('10.2.3', 'no airfield');
    expect(boxesOf(allocating(planes).when(assign('nato', 'eagle', 'bounce')), 'eagle')).toEqual(['bounce']);
    allocating([soviet('mig', 'fighter-5'), soviet('spare', 'harrier')], {
      airfields: { 'east-germany': { intact: 0, damaged: 1 } },
    })
      .when(assign('pact', 'mig', 'bounce'))
      .expectRefusal('10.2.3', 'no airfield');
  });

  test('10.2.1 only an available aircraft of the side can be given a mission', () => {
    phase([
      us('hurt', 'fighter-5', 'damaged'),
      us('one', 'fighter-5'),
      us('two', 'fighter-5'),
      soviet('mig', 'fighter-5'),
    ])
      .dice(1, 10)
      .when(begin, pass('pact'), assign('nato', 'hurt', 'bounce'))
      .expectRefusal('10.2.1', 'not in the available box')
      .when(assign('nato', 'mig', 'bounce'))
      .expectRefusal('10.2.1', 'no aircraft "mig"')
      .when(assign('nato', 'one', 'bounce'), assign('nato', 'one', 'air-superiority'))
      .expectRefusal('10.2.1');
  });

  test('10.2.4 an aircraft is picked and then its mission, or both at once', () => {
    const start = allocating([us('one', 'multirole'), us('two', 'multirole')]);
    const picked = start
      .when(assign('nato', 'one'))
      .expectPending('nato', 'air-mission')
      .when(assign('nato', 'two', 'bounce'))
      .expectRefusal('10.2.4')
      .when(assign('nato', 'one', 'interdiction'));
    expect(boxesOf(picked, 'one', 'two')).toEqual(['interdiction', 'available']);
    expect(start.when(assign('nato', 'one', 'interdiction')).state.aircraft).toEqual(picked.state.aircraft);
  });

  test('10.4.4 only NATO flies reconnaissance, with a tactical rating or an aircraft that can do nothing else', () => {
    expect(missionsOf('nato', 'attack-3')).toContain('reconnaissance');
    const trial = allocating([soviet('su', 'attack-3'), us('scout', 'scout'), us('eagle', 'fighter-5')])
      .when(assign('pact', 'su', 'reconnaissance'))
      .expectRefusal('10.4.4')
      .when(pass('pact'), assign('nato', 'eagle', 'reconnaissance'))
      .expectRefusal('1.3.1')
      .when(assign('nato', 'scout'));
    expect(boxesOf(trial, 'scout')).toEqual(['reconnaissance']);
  });

  test('10.3.6 only a Reforger transport flies Reforger', () => {
    const trial = allocating([us('lifter', 'transport'), us('other', 'multirole')])
      .when(assign('nato', 'other', 'reforger'))
      .expectRefusal('10.3.6')
      .when(assign('nato', 'lifter'));
    expect(boxesOf(trial, 'lifter')).toEqual(['reforger']);
  });

  test('10.3.5 a nuclear strike needs a capable aircraft and a released weapon for each', () => {
    const planes = [us('one', 'nuclear'), us('two', 'nuclear'), us('plain', 'bomber-3')];
    allocating(planes, { warheads: [{ nation: 'us', delivery: 'aircraft' }] })
      .when(assign('nato', 'plain', 'nuclear-strike'))
      .expectRefusal('10.3.5')
      .when(assign('nato', 'one', 'nuclear-strike'), assign('nato', 'two', 'nuclear-strike'))
      .expectRefusal('18.2')
      .dice(1)
      .when(pass('nato'))
      .expectEvents({ type: 'support-rolled', asset: 'nuclear', success: true });
  });

  test('19.0 17.0 the aircraft of neutral France and of a nation that has left do not fly', () => {
    const planes = [
      us('eagle', 'fighter-5'),
      aircraft('mirage', 'france', 'harrier'),
      aircraft('dane', 'denmark', 'harrier'),
    ];
    const trial = allocating(planes, { withdrawn: ['denmark'] })
      .when(assign('nato', 'mirage', 'interdiction'))
      .expectRefusal('19.0')
      .when(assign('nato', 'dane', 'interdiction'))
      .expectRefusal('17.0');
    expect(trial.legal()).toEqual([assign('nato', 'eagle'), pass('nato')]);
    expect(allocating(planes, { franceEntered: 1, victory: { france: true } }).legal()).toContainEqual(
      assign('nato', 'mirage'),
    );
  });

  test('1.3.1 neither a scenario nor a saved game may have an aircraft on a mission that it cannot fly', () => {
    expect(() => sky({ aircraft: [us('eagle', 'fighter-5', 'interdiction')] })).toThrow(
      /counters\.aircraft\[0\]\.box.*no tactical rating/,
    );
    const { state } = sky({ aircraft: [us('eagle', 'fighter-5', 'bounce')] });
    const nato = state.aircraft.nato.map((each) => ({ ...each, box: 'interdiction' as const }));
    expect(doomsday.load(doomsday.save({ ...state, aircraft: { pact: [], nato } }))).toMatchObject({
      left: [{ path: 'aircraft.nato[0].box' }],
    });
  });
});

describe('airfields', () => {
  const from = (airfields: Sketch['airfields'], planes: AircraftCounter[]) => allocating(planes, { airfields });

  test('10.2.3 13.3.1 a NATO airfield launches five aircraft, and a Warsaw Pact airfield three', () => {
    expect(launched({ 'west-germany': { intact: 2 } }, wing('us', 12))).toBe(10);
    expect(launched({ 'east-germany': { intact: 2 } }, wing('ussr', 12))).toBe(6);
  });

  test('10.2.3 a damaged airfield launches nothing', () => {
    expect(launched({ 'west-germany': { intact: 1, damaged: 1 } }, wing('us', 12))).toBe(5);
  });

  test.each([
    [{ chemical: 1 }, 8],
    [{ persistent: 1 }, 8],
    [{ fallout: 1 }, 8],
    [{ fallout: 2, chemical: 1 }, 4],
    [{ fallout: 6 }, 0],
  ])('13.3.1 with %o in their box, two NATO airfields launch %i', (markers, count) => {
    expect(launched({ 'west-germany': { intact: 2, ...markers } }, wing('us', 12))).toBe(count);
  });

  test('10.2.3 a Harrier needs no airfield, and takes no room at one', () => {
    const harriers = [us('one', 'harrier'), us('two', 'harrier')];
    const trial = from({ 'west-germany': { intact: 1, fallout: 4 } }, [...harriers, ...wing('us', 2)])
      .when(assign('nato', 'one', 'interdiction'), assign('nato', 'us-0', 'bounce'), assign('nato', 'us-1', 'bounce'))
      .expectRefusal('10.2.3', 'no airfield')
      .when(assign('nato', 'two', 'interdiction'));
    expect(boxesOf(trial, 'one', 'two', 'us-0', 'us-1')).toEqual([
      'interdiction',
      'interdiction',
      'bounce',
      'available',
    ]);
  });

  test('10.2.3 a nation flies only from the boxes that are open to it', () => {
    from({ uk: { intact: 3 } }, [...wing('us', 1), ...wing('west-germany', 1)])
      .when(assign('nato', 'west-germany-0', 'bounce'))
      .expectRefusal('10.2.3');
  });

  test('10.2.3 aircraft that have a choice of airfields leave room for those that have none', () => {
    const airfields = { 'west-germany': { intact: 1 }, uk: { intact: 1 } };
    expect(launched(airfields, [...wing('us', 5), ...wing('west-germany', 7)])).toBe(10);
  });

  describe('on the map', () => {
    const sites = {
      airfields: [
        { hex: '0604', worth: 1 },
        { hex: '0606', worth: 2 },
        { hex: '0304', worth: 1 },
      ],
    };
    const start = (airfields: object) => sky({ sites, airfields: { 'west-germany': airfields, uk: { intact: 2 } } });
    const march = (trial: Game, ...path: string[]) =>
      activating(trial, 'pact', '8GA', '79').when({
        type: 'move',
        side: 'pact',
        unit: '79',
        path,
        mode: 'cross-country',
      });

    test('10.2.2 a Warsaw Pact unit that enters an airfield hex removes one West German airfield, once', () => {
      march(start({ intact: 4 }), '0604', '0603', '0604').expectState({
        airfields: { 'west-germany': { intact: 3, damaged: 0 }, uk: { intact: 2 } },
        overrun: ['0604'],
      });
    });

    test('10.2.2 a double airfield costs two, damaged ones first', () => {
      march(start({ intact: 4, damaged: 1 }), '0606').expectState({
        airfields: { 'west-germany': { intact: 3, damaged: 0 } },
      });
    });

    test('10.2.2 a NATO unit costs nothing', () => {
      activating(start({ intact: 4 }).when(pass('pact')), 'nato', 'V', '11')
        .when({ type: 'move', side: 'nato', unit: '11', path: ['0304'], mode: 'cross-country' })
        .expectState({ airfields: { 'west-germany': { intact: 4 } }, overrun: [] });
    });
  });
});

describe('the ground support value', () => {
  function valuesOf(planes: AircraftCounter[], more?: Sketch) {
    const orders = planes.map(({ id, nation }) => assign(nation === 'ussr' ? 'pact' : 'nato', id, 'ground-support'));
    return allocating(planes, more).when(...orders).state.groundSupport;
  }
  const planes = [
    soviet('su', 'attack-4'),
    us('a', 'attack-3'),
    us('b', 'attack-2'),
    aircraft('c', 'west-germany', 'attack-2'),
  ];

  test("10.2.7 is the sum of a nation's tactical ratings in the box", () => {
    expect(valuesOf(planes)).toEqual({ ussr: 4, us: 5, 'west-germany': 2 });
  });

  test('10.2.7 a reduced aircraft counts in full', () => {
    expect(valuesOf([us('a', 'attack-5', 'available', { reduced: true })])).toEqual({ us: 5 });
  });

  test('10.2.7 stops at 9, though more aircraft may be sent', () => {
    expect(valuesOf([us('a', 'attack-5'), us('b', 'attack-5'), us('c', 'attack-5')])).toEqual({ us: 9 });
  });

  test('3.11 4.1.1 10.2.7 rain takes 1 from each NATO aircraft and 2 from each of the Warsaw Pact', () => {
    expect(valuesOf(planes, { weather: 'rain' })).toEqual({ ussr: 2, us: 3, 'west-germany': 1 });
  });

  test('10.2.7 is set for a scenario that starts with aircraft in the box', () => {
    const aloft = planes.map((each) => ({ ...each, box: 'ground-support' as const }));
    expect(sky({ aircraft: aloft, weather: 'rain' }).state.groundSupport).toEqual({
      ussr: 2,
      us: 3,
      'west-germany': 1,
    });
  });
});
