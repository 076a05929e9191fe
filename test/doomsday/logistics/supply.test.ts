import { army, brigade, corps } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { hqOf, pass } from '../support.js';
import { at, centag, sources } from './support.js';

const phase = (units = [], more = {}, points = 9) =>
  at('supply', {
    units,
    tracks: { nato: { supply: points, infrastructure: 6 }, pact: { supply: points, infrastructure: 8 } },
    ...more,
  });
const order = (type, more = {}, side = 'nato') => ({ type, side, ...more });

/** What a command takes off its side's supply, which its preview must foretell. */
function paid(trial, command) {
  const cost = trial.state.tracks[command.side].supply - trial.when(command).state.tracks[command.side].supply;
  expect(trial.preview(command).totals.cost).toBe(cost);
  return cost;
}

describe('the phase', () => {
  test('9.1 4.6 NATO spends, then the Warsaw Pact, and then each supply marker goes to its infrastructure', () => {
    phase()
      .expectPending('nato', 'supply')
      .when(pass('nato'))
      .expectPending('pact', 'supply')
      .expectState({ tracks: { nato: { supply: 9 } } })
      .when(pass('pact'))
      .expectState({ tracks: { nato: { supply: 6 }, pact: { supply: 8 } } });
  });

  test('4.6 a side with nothing to spend is not asked', () => {
    phase([], {}, 0).expectState({ phase: 'pact-activation', tracks: { nato: { supply: 6 } } });
  });

  test('9.1.1 the table is closed in any other phase', () => {
    const trial = at('pact-activation', { tracks: { pact: { supply: 9 } } });
    for (const command of [order('improve-infrastructure', {}, 'pact'), order('fortify', { kind: 'dug-in' }, 'pact')])
      trial.when(command).expectRefusal('9.1.1');
  });
});

describe('HQs', () => {
  const regions = { 'east-germany': '0505', czechoslovakia: '0506', poland: '0507' };

  test.each([
    ['0505', 3, 1],
    ['0506', 3, 1],
    ['0507', 1, 2],
    ['0508', 1, 2],
  ])('9.2 4.2.2 refreshing one in %s costs NATO %i and the Warsaw Pact %i', (hex, nato, pact) => {
    const western = phase([corps('V', hex, { spent: true })], { regions });
    expect(paid(western, order('refresh-hq', { hq: 'V' }))).toBe(nato);
    expect(hqOf(western.when(order('refresh-hq', { hq: 'V' })), 'V').spent).toBeUndefined();
    const eastern = phase([army('8GA', hex, { spent: true })], { regions }).when(pass('nato'));
    expect(paid(eastern, order('refresh-hq', { hq: '8GA' }, 'pact'))).toBe(pact);
  });

  test('3.8.1 3.6.2 9.2 it must be spent, its own, affordable and on a line', () => {
    const units = [corps('V', '0105'), corps('VII', '0909', { spent: true }), corps('III', '0205', { spent: true })];
    const trial = phase(units, { sites: sources('0105', 2), regions: { 'east-germany': '0205' } }, 2);
    const refresh = (hq) => trial.when(order('refresh-hq', { hq }));
    refresh('V').expectRefusal('9.2', 'already fresh');
    refresh('stop').expectRefusal('9.2', 'no HQ');
    refresh('III').expectRefusal('9.2', 'needs 3 supply points, and NATO has 2');
    refresh('VII').expectRefusal('3.8.1');
  });

  test('3.6.7 an interdicted HQ cannot be refreshed', () => {
    phase([corps('V', '0105', { spent: true, interdicted: true })])
      .when(order('refresh-hq', { hq: 'V' }))
      .expectRefusal('10.4.2');
  });
});

describe('infrastructure', () => {
  const improve = order('improve-infrastructure');

  test('9.2 it rises by 2 for 2, once in a phase, in time for the reset', () => {
    const trial = phase([brigade('A', '0505')]);
    expect(paid(trial, improve)).toBe(2);
    trial
      .when(improve, improve)
      .expectRefusal('9.2', 'once')
      .when(pass('nato'), pass('pact'))
      .expectState({ tracks: { nato: { infrastructure: 8, supply: 8 } } });
  });

  test('9.1.1 1.2.1 it stops at 15', () => {
    const from = (infrastructure) =>
      phase([brigade('A', '0505')], { tracks: { nato: { infrastructure, supply: 5 } } }).when(improve);
    from(14).expectState({ tracks: { nato: { infrastructure: 15 } } });
    from(15).expectRefusal('9.1.1');
  });
});

describe('what is bought for a unit', () => {
  const fortify = (kind, unit) => order('fortify', { kind, ...(unit && { unit }) });
  const endShortage = (snafu, unit = 'A') => order('end-shortage', { unit, snafu });
  const stocked = { charts: undefined };

  test('9.2 13.4 Dug In costs 1 and Entrenched 2, and a hex may have several', () => {
    const trial = phase([brigade('A', '0505')]);
    expect([paid(trial, fortify('dug-in', 'A')), paid(trial, fortify('entrenched', 'A'))]).toEqual([1, 2]);
    trial.when(fortify('dug-in'), fortify('entrenched')).expectState({
      fieldworks: [
        { hex: '0505', side: 'nato', kind: 'dug-in' },
        { hex: '0505', side: 'nato', kind: 'entrenched' },
      ],
    });
  });

  test('9.2 3.8.1 fieldworks are for a deployed unit with a line', () => {
    const trial = phase([
      brigade('A', '0505'),
      brigade('B', '0506'),
      brigade('C', '0507', { mode: 'cross-country' }),
      brigade('D', '0508', { outOfContact: true }),
    ]);
    trial
      .when(fortify('dug-in', 'C'))
      .expectRefusal('9.2', 'not deployed')
      .when(fortify('dug-in', 'D'))
      .expectRefusal('3.8.1');
    const asked = trial.when(fortify('dug-in'));
    expect(asked.legal()).toEqual([fortify('dug-in', 'A'), fortify('dug-in', 'B')]);
    asked.when(fortify('entrenched', 'A')).expectRefusal('9.2');
    asked.when(fortify('dug-in', 'B')).expectState({ fieldworks: [{ hex: '0506' }], tracks: { nato: { supply: 8 } } });
  });

  test.each([
    ['low-fuel', 1],
    ['low-ammo', 1],
    ['no-fuel', 2],
    ['no-ammo', 2],
  ])('9.2 removing %s costs %i', (snafu, cost) => {
    const trial = phase([brigade('A', '0505', { snafus: [snafu, 'poor-leader'] })], stocked);
    expect(trial.legal()).toContainEqual(endShortage(snafu));
    expect(paid(trial, endShortage(snafu))).toBe(cost);
    trial.when(endShortage(snafu)).expectUnit('A', { snafus: ['poor-leader'] });
  });

  test('3.8.1 9.2 a shortage is ended only where there is one, and a line', () => {
    const trial = phase([brigade('A', '0505', { snafus: ['low-fuel'] })], { ...stocked, sites: sources('0105') });
    trial
      .when(endShortage('low-fuel'))
      .expectRefusal('3.8.1')
      .when(endShortage('no-fuel'))
      .expectRefusal('9.2', 'not marked no fuel');
  });

  test('3.6.8 13.4 every cost through an interdicted HQ is doubled, once', () => {
    const units = [
      centag('0105', { interdicted: true }),
      corps('V', '0305', { interdicted: true }),
      corps('VII', '0308', { spent: true }),
      brigade('A', '0505', { hq: 'V', snafus: ['no-ammo'] }),
    ];
    const trial = phase(units, { ...stocked, sites: sources('0105') });
    const commands = [
      fortify('dug-in', 'A'),
      fortify('dug-in'),
      endShortage('no-ammo'),
      order('refresh-hq', { hq: 'VII' }),
    ];
    expect(commands.map((command) => paid(trial, command))).toEqual([2, 2, 4, 2]);
    for (const command of commands)
      expect(trial.preview(command).modifiers).toMatchObject([{ rule: '3.6.8', op: 'multiply', value: 2 }]);
    phase(units, { ...stocked, sites: sources('0105') }, 3)
      .when(endShortage('no-ammo'))
      .expectRefusal('9.2', 'needs 4');
  });

  test('3.6.8 a unit that has another way to a source pays the plain cost', () => {
    const trial = phase([corps('V', '0305', { interdicted: true }), brigade('A', '0505', { hq: 'V' })]);
    expect(paid(trial, fortify('dug-in', 'A'))).toBe(1);
  });
});

test('9.2 a suppressed SAM marker is restored for 1', () => {
  const trial = phase([], { sams: { nato: { ready: 5, suppressed: 1 }, pact: { ready: 0, suppressed: 0 } } });
  expect(paid(trial, order('restore-sam'))).toBe(1);
  trial
    .when(order('restore-sam'))
    .expectState({ sams: { nato: { ready: 6, suppressed: 0 } } })
    .when(order('restore-sam'))
    .expectRefusal('9.2');
});

describe('refugees', () => {
  const crowd = (waiting, points = 0, more = {}) =>
    phase([], { refugees: { waiting, unused: 8 - waiting }, ...more }, points);
  const concede = (points) => order('concede-for-refugees', { points });

  test('9.2-1 14.5 three markers cost 1 infrastructure, and leave the supply marker where it is', () => {
    crowd(3)
      .when(pass('nato'))
      .expectState({
        tracks: { nato: { infrastructure: 5, supply: 6 }, pact: { victoryPoints: 0 } },
        refugees: { waiting: 3 },
      });
  });

  test('14.5 one marker costs nothing', () => {
    crowd(1).expectState({ phase: 'pact-activation', tracks: { nato: { infrastructure: 6 } } });
  });

  test('9.2 NATO may give a victory point in place of each point of infrastructure', () => {
    const trial = crowd(7);
    expect(trial.legal().flatMap(({ points }) => points ?? [])).toEqual([1, 2, 3]);
    expect(trial.preview(concede(2)).totals).toEqual({ cost: 2, infrastructure: -1 });
    trial.when(concede(2)).expectState({ tracks: { nato: { infrastructure: 5 }, pact: { victoryPoints: 2 } } });
    trial.when(concede(4)).expectRefusal('9.2', '3 pairs');
  });

  test('9.1.1 1.2.1 infrastructure never falls below 2', () => {
    crowd(8, 0, { tracks: { nato: { infrastructure: 3 } } })
      .when(pass('nato'))
      .expectState({ tracks: { nato: { infrastructure: 2 } } });
  });

  test('14.5 9.2 NATO alone clears a marker, for 1 and for good, before the penalty', () => {
    const trial = crowd(2, 9);
    expect(paid(trial, order('clear-refugees'))).toBe(1);
    const cleared = trial.when(order('clear-refugees'), pass('nato'));
    cleared.when(order('clear-refugees', {}, 'pact')).expectRefusal('14.5');
    cleared
      .when(pass('pact'))
      .expectState({ refugees: { waiting: 1, unused: 6 }, tracks: { nato: { infrastructure: 6 } } });
  });
});
