import { aircraft, brigade, corps, division } from 'hexcounter/doomsday';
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

  test('19.1 a nuclear strike on the French airfield box brings France in', () => {
    strike(box('france'), { victory: { france: true } }).expectState({ franceEntered: 2 });
  });
});
