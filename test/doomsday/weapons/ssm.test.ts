import { brigade } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { hqOf, pass } from '../support.js';
import { armed, box, chances, fire, hex, hq, infrastructure, unit } from './support.js';

describe('who fires', () => {
  test('4.5 the Warsaw Pact makes all its attacks, and then NATO', () => {
    armed()
      .when(fire(unit('79'), 'conventional', 'us'))
      .expectRefusal('4.5')
      .dice(1, 6)
      .when(fire(unit('A')))
      .expectPending('pact', 'ssm-attack')
      .when(pass('pact'))
      .expectPending('nato', 'ssm-attack')
      .when(fire(unit('B')))
      .expectRefusal('4.5');
  });

  test('16.2 the United States and the United Kingdom fire for NATO, and France only once it is at war', () => {
    const neutral = armed().when(pass('pact'));
    const powers = (trial) => trial.legal().flatMap((command) => command.nation ?? []);
    expect(powers(neutral)).toEqual(['us', 'uk']);
    neutral.when(fire(unit('79'), 'conventional', 'france')).expectRefusal('19.0');
    neutral.when(fire(unit('79'), 'conventional', 'west-germany')).expectRefusal('16.2', 'West Germany');
    expect(powers(armed({ franceEntered: 1 }).when(pass('pact')))).toEqual(['us', 'france', 'uk']);
  });

  test('16.0 a roll equal to the support value succeeds, and costs nothing', () => {
    armed()
      .dice(6, 1)
      .when(fire(unit('A')))
      .expectUnit('A', { sizeLoss: 1 })
      .expectState({ support: { ussr: { ssm: 6 } } });
  });

  test('16.0 16.2 a failed roll makes no attack, and lowers that nation’s value by 1', () => {
    armed()
      .when(pass('pact'))
      .dice(7)
      .when(fire(unit('79'), 'conventional', 'uk'))
      .expectNoEvent({ type: 'ssm-struck' })
      .expectState({ support: { uk: { ssm: 5 }, us: { ssm: 6 } } })
      .expectPending('nato', 'ssm-attack');
  });

  test('16.0 16.2 a value of 0 ends a nation’s attacks', () => {
    armed({ support: { ussr: { ssm: 1 }, uk: { ssm: 0 } } })
      .dice(2)
      .when(fire(unit('A')))
      .expectPending('nato', 'ssm-attack')
      .when(fire(unit('79'), 'conventional', 'uk'))
      .expectRefusal('16.0', 'no SSM support');
  });
});

describe('targets', () => {
  test('16.2 the targets are the enemy’s infrastructure, airfield boxes, HQs and units', () => {
    const picked = armed({ airfields: { uk: { damaged: 1 }, poland: { intact: 1 } } }).when(fire(undefined));
    expect(picked.legal().map(({ target }) => target)).toEqual([
      infrastructure,
      box('uk'),
      hq('V'),
      unit('A'),
      unit('B'),
    ]);
    for (const target of [unit('79'), unit('V'), hq('A'), unit('?'), hex('0303'), box('poland'), box('france')])
      picked.when({ type: 'aim', side: 'pact', target }).expectRefusal('16.2');
  });

  test('16.2 a target is attacked once in a phase, but its neighbour in the hex is another target', () => {
    armed()
      .dice(1, 6)
      .when(fire(unit('A')))
      .when(fire(unit('A'), 'chemical'))
      .expectRefusal('16.2', 'Only one')
      .dice(1, 1)
      .when(fire(unit('B')))
      .expectUnit('B', { sizeLoss: 1 });
  });

  test('16.2 an airfield box is one target, and a failed launch uses it up', () => {
    armed()
      .dice(10)
      .when(fire(box('uk')))
      .when(fire(box('uk')))
      .expectRefusal('16.2', 'Only one')
      .dice(1, 1)
      .when(fire(box('west-germany')))
      .expectState({ airfields: { 'west-germany': { damaged: 1 } } });
  });

  test('16.2 NATO’s nations share their one attack on a target', () => {
    armed()
      .when(pass('pact'))
      .dice(1, 6)
      .when(fire(unit('79'), 'conventional', 'us'))
      .when(fire(unit('79'), 'conventional', 'uk'))
      .expectRefusal('16.2', 'Only one');
  });

  test('16.2 a side that has tried every target is asked no more', () => {
    armed({ units: [], airfields: {} }).dice(1, 6).when(fire(infrastructure)).expectPending('nato', 'ssm-attack');
  });

  test('19.1 an SSM at the French airfield box brings France in, even if it misses, unless it is never launched', () => {
    const campaign = armed({ victory: { france: true } });
    campaign
      .dice(1, 6)
      .when(fire(box('france')))
      .expectState({ franceEntered: 2 });
    campaign
      .dice(10)
      .when(fire(box('france')))
      .expectState({ franceEntered: null });
    campaign
      .dice(1, 1)
      .when(fire(box('uk')))
      .expectState({ franceEntered: null });
  });
});

describe('the table', () => {
  const shot = (target, die) => armed().dice(1, die).when(fire(target));

  test('16.2 a unit loses one size on 1 to 3', () => {
    shot(unit('A'), 3).expectUnit('A', { sizeLoss: 1 }).expectUnit('B', { sizeLoss: undefined });
    shot(unit('A'), 4).expectUnit('A', { sizeLoss: undefined });
  });

  test('16.2 a hit eliminates a unit of size 1', () => {
    armed({ units: [brigade('A', '0303', { size: 1 })] })
      .dice(1, 1)
      .when(fire(unit('A')))
      .expectState({ boxes: { replacements: ['A'] } });
  });

  test('16.2 an airfield is damaged on 1 to 4', () => {
    shot(box('uk'), 4).expectState({ airfields: { uk: { intact: 2, damaged: 1 } } });
    shot(box('uk'), 5).expectState({ airfields: { uk: { intact: 3, damaged: 0 } } });
  });

  test('16.2 an HQ is spent on 1', () => {
    expect(hqOf(shot(hq('V'), 1), 'V').spent).toBe(true);
    expect(hqOf(shot(hq('V'), 2), 'V').spent).toBeUndefined();
  });

  test('16.2 infrastructure falls by 1 on 1 to 3, and nobody scores', () => {
    shot(infrastructure, 3).expectState({
      tracks: { nato: { infrastructure: 9, victoryPoints: 0 }, pact: { infrastructure: 10 } },
      refugees: { waiting: 0 },
    });
    shot(infrastructure, 4).expectState({ tracks: { nato: { infrastructure: 10 } } });
  });

  test('16.2 a preview joins the support roll to the table, whether or not the missile was picked first', () => {
    const expected = { hit: 0.4, miss: 0.2, 'no-launch': 0.4 };
    expect(chances(armed(), fire(box('uk')))).toEqual(expected);
    expect(chances(armed().when(fire(undefined)), { type: 'aim', side: 'pact', target: box('uk') })).toEqual(expected);
  });
});
