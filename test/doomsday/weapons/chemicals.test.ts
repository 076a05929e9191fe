import { brigade, corps, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { activating, hqOf, pass, position } from '../support.js';
import { armed, box, chances, fire, hex, hq, infrastructure, points, unit } from './support.js';

const gas = (target, die, sketch?) => armed(sketch).dice(1, die).when(fire(target, 'chemical'));
const marker = (persistent: boolean) => ({ type: 'contaminate', side: 'pact', persistent }) as const;
const begin = { type: 'begin', side: 'pact' } as const;

describe('attacks', () => {
  test('18.1 only the Warsaw Pact uses chemicals', () => {
    armed()
      .when(pass('pact'), fire(unit('79'), 'chemical', 'us'))
      .expectRefusal('18.1');
  });

  test('18.1 16.2 chemicals take 1 off the D6, and nothing off the support roll', () => {
    gas(unit('A'), 4).expectUnit('A', { sizeLoss: 1 });
    gas(unit('A'), 5).expectUnit('A', { sizeLoss: undefined });
    expect(hqOf(gas(hq('V'), 2), 'V').spent).toBe(true);
    armed()
      .dice(7)
      .when(fire(unit('A'), 'chemical'))
      .expectNoEvent({ type: 'ssm-struck' })
      .expectState(points(0));
    expect(chances(armed(), fire(hq('V'), 'chemical'))).toEqual({ hit: 0.2, miss: 0.4, 'no-launch': 0.4 });
    expect(armed().preview(fire(hq('V'), 'chemical')).modifiers).toMatchObject([{ rule: '18.1', value: -1 }]);
  });

  test('18.1 a miss gives NATO its point, and leaves no marker and no refugees', () => {
    gas(unit('A'), 6)
      .expectState({ ...points(1), chemicals: [], refugees: { waiting: 0 } })
      .expectPending('pact', 'ssm-attack');
  });

  test('18.1 14.5 a hit on a unit leaves a marker in its hex, and makes refugees', () => {
    gas(unit('A'), 1)
      .when(marker(false))
      .expectState({
        ...points(1),
        chemicals: [{ hex: '0303', persistent: undefined }],
        refugees: { waiting: 1, unused: 7 },
      });
  });

  test('18.1 a persistent marker gives NATO a second point', () => {
    gas(hq('V'), 1)
      .when(marker(true))
      .expectState({ ...points(2), chemicals: [{ hex: '0205', persistent: true }] });
  });

  test('18.1 the marker is placed although the hit eliminates the unit', () => {
    gas(unit('A'), 1, { units: [brigade('A', '0404', { size: 1 })] })
      .when(marker(false))
      .expectState({ chemicals: [{ hex: '0404' }] });
  });

  test('18.1 a hit on an airfield damages it, and puts either marker in its box', () => {
    const hit = gas(box('uk'), 5);
    hit
      .when(marker(false))
      .expectState({ airfields: { uk: { damaged: 1, chemical: 1, persistent: 0 } }, ...points(1) });
    hit.when(marker(true)).expectState({ airfields: { uk: { damaged: 1, chemical: 0, persistent: 1 } }, ...points(2) });
  });

  test('18.1 against infrastructure the chemicals are persistent, and a hit takes 2', () => {
    gas(infrastructure, 4)
      .expectState({ tracks: { nato: { infrastructure: 8, victoryPoints: 2 } }, refugees: { waiting: 1 } })
      .expectPending('pact', 'ssm-attack');
    gas(infrastructure, 5).expectState({ tracks: { nato: { infrastructure: 10, victoryPoints: 1 } } });
  });

  test('14.5 there are no more refugees once the eight markers are used', () => {
    gas(unit('A'), 1, { refugees: { waiting: 3, unused: 0 } })
      .when(marker(false))
      .expectState({ refugees: { waiting: 3, unused: 0 } });
  });
});

describe('leaving', () => {
  const moving = (chemicals) =>
    activating(
      position({
        phase: 'nato-activation',
        units: [brigade('A', '0303'), brigade('B', '0303'), corps('V', '0203'), division('79', '1010')],
        chemicals,
      }),
      'nato',
      'V',
      'A',
      'B',
    );
  const out = (id) => ({ type: 'move', side: 'nato', unit: id, path: ['0304'], mode: 'cross-country' }) as const;
  const cost = (trial, id) => trial.preview(out(id)).steps[0].cost;

  test('18.1 it costs 3 more points to leave a chemical attack marker, which then goes', () => {
    const gassed = moving([{ hex: '0303' }]);
    expect([cost(moving([]), 'A'), cost(gassed, 'A')]).toEqual([1, 4]);
    gassed.when(out('A')).expectState({ chemicals: [] });
  });

  test('18.1 a persistent marker costs as much, and stays', () => {
    const gassed = moving([{ hex: '0303', persistent: true }]);
    expect(cost(gassed, 'A')).toBe(4);
    gassed.when(out('A')).expectState({ chemicals: [{ hex: '0303', persistent: true }] });
  });
});

describe('removal', () => {
  const lingering = { chemicals: [{ hex: '0303', persistent: true }], airfields: { uk: { intact: 1, persistent: 1 } } };
  const clearing = (sketch?) =>
    armed({ ...lingering, ...sketch })
      .dice(4, 4)
      .when(begin, pass('pact'), pass('nato'));
  const clear = (place) => ({ type: 'decontaminate', side: 'nato', place }) as const;

  test('18.1 every chemical attack marker goes in the next SSM phase', () => {
    armed({
      chemicals: [{ hex: '0303' }, { hex: '0303' }, { hex: '0505' }],
      airfields: { uk: { intact: 1, chemical: 2 } },
    })
      .when(pass('pact'))
      .expectState({ chemicals: [], airfields: { uk: { chemical: 0 } } });
  });

  test('18.1 a persistent marker goes on 1 to 3, in a hex or in a box', () => {
    armed(lingering)
      .dice(3, 4)
      .when(begin)
      .expectState({ chemicals: [], airfields: { uk: { persistent: 1 } } });
    armed(lingering)
      .dice(4, 3)
      .when(begin)
      .expectState({ chemicals: [{ hex: '0303' }], airfields: { uk: { persistent: 0 } } });
  });

  test('18.1 each persistent marker has its own roll', () => {
    armed({ airfields: { uk: { persistent: 3 } } })
      .dice(1, 6, 2)
      .when(begin)
      .expectState({ airfields: { uk: { persistent: 1 } } });
  });

  test('16.4.4 US engineers clear a marker on their value or less, with no modifier', () => {
    expect(chances(clearing(), clear(hex('0303')))).toEqual({ success: 0.5, failure: 0.5 });
    clearing()
      .dice(5)
      .when(clear(hex('0303')))
      .expectState({ chemicals: [], support: { us: { engineer: 5 } } });
    clearing()
      .dice(5)
      .when(clear(box('uk')))
      .expectState({ airfields: { uk: { persistent: 0 } } });
  });

  test('16.4.4 a failure leaves the marker, and lowers the US value', () => {
    clearing()
      .dice(6)
      .when(clear(hex('0303')))
      .expectState({ chemicals: [{ hex: '0303' }], support: { us: { engineer: 4 }, uk: { engineer: 5 } } });
  });

  test('16.4.4 no other nation’s engineers take over when the US value is 0', () => {
    clearing({ support: { us: { engineer: 0 } } })
      .when(clear(hex('0303')))
      .expectRefusal('16.4.4');
  });

  test('16.4.4 engineers clear a marker in the turn that it is placed, but only a persistent one', () => {
    gas(unit('A'), 1)
      .when(marker(false))
      .dice(1, 1)
      .when(fire(hq('V'), 'chemical'), marker(true), pass('pact'), pass('nato'))
      .expectPending('nato', 'decontamination')
      .when(clear(hex('0303')))
      .expectRefusal('16.4.4', 'no persistent chemicals');
  });
});
