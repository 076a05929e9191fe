import { aircraft, army, brigade, corps, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { hqOf, pass } from '../support.js';
import { armed, box, chances, fire, hex, infrastructure, points, unit } from './support.js';

const models = { bomber: { strategic: 3, nuclear: true }, fighter: { airToAir: 5 }, transport: { reforger: true } };
const loaded = (sketch?) => armed({ warheads: [{ nation: 'ussr', delivery: 'ssm' }], models, ...sketch });
const strike = (target, sketch?) => loaded(sketch).dice(4).when(fire(target, 'nuclear'));
const boxes = (trial, side) => Object.fromEntries(trial.state.aircraft[side].map(({ id, box: where }) => [id, where]));

describe('by SSM', () => {
  test('18.2 an SSM needs a weapon that its own nation has released for an SSM', () => {
    loaded({ warheads: [{ nation: 'ussr', delivery: 'aircraft' }] })
      .when(fire(infrastructure, 'nuclear'))
      .expectRefusal('18.2');
    loaded({ warheads: [{ nation: 'us', delivery: 'ssm' }] })
      .when(pass('pact'), fire(infrastructure, 'nuclear', 'uk'))
      .expectRefusal('18.2');
  });

  test('16.3 a roll over the nuclear value makes no attack, and lowers that value', () => {
    expect(chances(loaded(), fire(infrastructure, 'nuclear'))).toEqual({ hit: 0.4, 'no-launch': 0.6 });
    loaded()
      .dice(5)
      .when(fire(infrastructure, 'nuclear'))
      .expectState({ ...points(0), support: { ussr: { nuclear: 3, ssm: 6 } }, warheads: [{}], detonations: 0 });
  });

  test('18.2 14.5 a strike takes 4 infrastructure, gives the enemy 2 points, makes refugees and uses up its marker', () => {
    strike(infrastructure)
      .expectState({
        tracks: { nato: { infrastructure: 6, victoryPoints: 2 } },
        refugees: { waiting: 1 },
        warheads: [],
        detonations: 1,
      })
      .when(fire(hex('0303'), 'nuclear'))
      .expectRefusal('18.2');
  });

  test('18.2 14.5 NATO’s strike scores for the Warsaw Pact, and makes refugees too', () => {
    loaded({ warheads: [{ nation: 'uk', delivery: 'ssm' }] })
      .dice(1)
      .when(pass('pact'), fire(infrastructure, 'nuclear', 'uk'))
      .expectState({ tracks: { pact: { infrastructure: 6, victoryPoints: 2 } }, refugees: { waiting: 1 } });
  });

  test('18.2 the target is an enemy airfield box, the infrastructure or any hex', () => {
    expect(loaded().when(fire(undefined, 'nuclear')).legal()).toHaveLength(3 + 1 + 100);
    for (const target of [unit('A'), hex('1111'), box('poland')])
      loaded().when(fire(target, 'nuclear')).expectRefusal('18.2');
  });

  test('18.2 every unit in the hex goes to the replacements box, and fallout stays', () => {
    strike(hex('0303')).expectState({ boxes: { replacements: ['A', 'B'] }, fallout: ['0303'] });
    strike(hex('0808')).expectState({ boxes: { replacements: ['79'] } });
  });

  test('18.2 14.1 a battalion that is struck is out of the game', () => {
    strike(hex('0303'), { units: [brigade('Bn', '0303', { kind: 'battalion', size: 1 })] }).expectState({
      boxes: { replacements: [], removed: ['Bn'] },
    });
  });

  test('18.2 12.3 an HQ in the hex is displaced, not eliminated', () => {
    const struck = strike(hex('0805'), { units: [corps('V', '0805'), division('79', '1010')] });
    const moved = hqOf(struck.when(struck.legal('nato')[0]), 'V');
    expect(moved.spent).toBe(true);
    expect(moved.hex).not.toBe('0805');
  });

  test('18.2 an airfield box loses 2 airfields for good and takes fallout, and its owner picks 2 aircraft', () => {
    const writeOff = (id) => ({ type: 'write-off', side: 'nato', aircraft: id }) as const;
    const struck = strike(box('uk'), {
      aircraft: [
        aircraft('ready', 'us', 'fighter'),
        aircraft('spare', 'us', 'fighter'),
        aircraft('hurt', 'uk', 'fighter', { box: 'damaged' }),
        aircraft('aloft', 'us', 'fighter', { box: 'air-superiority' }),
        aircraft('lift', 'us', 'transport'),
      ],
    }).expectState({ airfields: { uk: { intact: 1, damaged: 0, fallout: 1 } } });
    expect(struck.legal('nato')).toEqual(['ready', 'spare', 'hurt'].map(writeOff));
    struck.when(writeOff('aloft')).expectRefusal('18.2');
    const after = struck.when(writeOff('hurt'), writeOff('ready')).expectPending('pact', 'ssm-attack');
    expect(boxes(after, 'nato')).toMatchObject({ ready: 'removed', hurt: 'removed', spare: 'available' });
  });

  test('18.2 an owner with only two aircraft on the ground loses both unasked', () => {
    const struck = strike(box('uk'), { aircraft: [aircraft('1', 'us', 'fighter'), aircraft('2', 'us', 'fighter')] });
    expect(boxes(struck.expectPending('pact', 'ssm-attack'), 'nato')).toEqual({ 1: 'removed', 2: 'removed' });
  });

  test.each([
    [
      { intact: 3, damaged: 2 },
      { intact: 1, damaged: 2 },
    ],
    [
      { intact: 1, damaged: 2 },
      { intact: 0, damaged: 1 },
    ],
    [
      { intact: 0, damaged: 1 },
      { intact: 0, damaged: 0 },
    ],
  ])('18.2 the striker takes intact airfields first: %j', (before, after) => {
    strike(box('uk'), { airfields: { uk: before } }).expectState({ airfields: { uk: after } });
  });

  test('18.2 19.0 the aircraft of a neutral France cannot stand for the losses, unless its own box is struck', () => {
    const planes = [aircraft('1', 'us', 'fighter'), aircraft('2', 'us', 'fighter'), aircraft('F', 'france', 'fighter')];
    expect(boxes(strike(box('uk'), { aircraft: planes }), 'nato')).toEqual({
      1: 'removed',
      2: 'removed',
      F: 'available',
    });
    expect(strike(box('france'), { aircraft: planes }).legal('nato')).toHaveLength(3);
  });

  test('19.0 there is no French box to strike in a scenario without France', () => {
    const without = loaded({ victory: { france: false }, airfields: {} });
    without.when(fire(box('france'), 'nuclear')).expectRefusal('19.0');
    expect(without.when(fire(undefined, 'nuclear')).legal()).toHaveLength(2 + 1 + 100);
  });

  test('19.1 a nuclear strike on the French airfield box brings France in', () => {
    strike(box('france'), { victory: { france: true } }).expectState({ franceEntered: 2 });
  });
});

describe('by air', () => {
  const warheads = [{ nation: 'us', delivery: 'aircraft' }];
  const assign = (id, side = 'nato') =>
    ({ type: 'assign-mission', side, aircraft: id, mission: 'nuclear-strike' }) as const;
  const aim = (target) => ({ type: 'aim', side: 'nato', target }) as const;
  const allocating = (sketch?) =>
    loaded({
      phase: 'air-allocation',
      warheads,
      awacs: { nato: 0, pact: 0 },
      aircraft: [
        aircraft('first', 'us', 'bomber'),
        aircraft('second', 'us', 'bomber'),
        aircraft('British', 'uk', 'bomber'),
        aircraft('escort', 'us', 'fighter'),
      ],
      ...sketch,
    });
  const overhead = () =>
    loaded({
      phase: 'air-resolution',
      warheads,
      sams: { pact: { ready: 40, suppressed: 0 }, nato: { ready: 0, suppressed: 0 } },
      aircraft: [aircraft('first', 'us', 'bomber', { box: 'nuclear-strike' })],
      units: [brigade('A', '0303'), division('79', '0808'), division('27', '0909'), army('8GA', '1009')],
    });

  test('18.2 each aircraft needs a weapon that its own nation has released for aircraft', () => {
    allocating().when(assign('first'), assign('second')).expectRefusal('18.2');
    allocating().when(assign('British')).expectRefusal('18.2');
    allocating({ warheads: [{ nation: 'us', delivery: 'ssm' }] })
      .when(assign('first'))
      .expectRefusal('18.2');
  });

  test('18.2 the Warsaw Pact’s weapons serve any of its aircraft', () => {
    const polish = allocating({
      warheads: [{ nation: 'ussr', delivery: 'aircraft' }],
      aircraft: [aircraft('Polish', 'poland', 'bomber')],
    });
    expect(boxes(polish.dice(4).when(assign('Polish', 'pact')), 'pact')).toEqual({ Polish: 'nuclear-strike' });
  });

  test('16.3 18.2 an aircraft is armed at allocation on the nuclear value, or else stands down', () => {
    const roll = (die) => allocating().dice(die).when(assign('first'), pass('nato'));
    expect(boxes(roll(4).expectState({ support: { us: { nuclear: 4 } } }), 'nato').first).toBe('nuclear-strike');
    expect(boxes(roll(5).expectState({ support: { us: { nuclear: 3 } }, warheads }), 'nato').first).toBe('available');
  });

  test('10.3.5 18.2 the strike needs no roll, meets no SAM and gives 2 points, and the aircraft is then available', () => {
    const struck = overhead()
      .when(aim(hex('0808')))
      .expectState({
        ...points(0, 2),
        boxes: { replacements: ['79'] },
        fallout: ['0808'],
        warheads: [],
        detonations: 1,
      });
    expect(boxes(struck, 'nato')).toEqual({ first: 'available' });
  });

  test('10.3.5 an aircraft may strike an airfield box or the infrastructure instead, but not a unit', () => {
    overhead()
      .when(aim(box('poland')))
      .expectState({ airfields: { poland: { intact: 1, fallout: 1 } } });
    overhead()
      .when(aim(infrastructure))
      .expectState({ tracks: { pact: { infrastructure: 6 } } });
    overhead()
      .when(aim(unit('79')))
      .expectRefusal('10.3.5');
  });

  test('18.2 a weapon that is not dropped costs nothing more, and stays in its box', () => {
    overhead()
      .when(pass('nato'))
      .expectState({ ...points(0), warheads, detonations: 0 });
  });
});
