import { aircraft, brigade, corps, division, doomsday } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { hqOf, pass } from '../support.js';
import { boxOf, exposed, forces, models, phase, raid, SPARE, usSources } from './schedules.js';
import { nextTurn } from './support.js';

describe('ground reinforcements', () => {
  test('4.3 15.1.1 they arrive fresh in their own turn', () => {
    const trial = phase(
      [forces(['A', 'V'], '0105'), forces(['B'], '0106', { turn: 3 })],
      [brigade('A', {}), brigade('B', {}), corps('V', {})],
    );
    trial.expectUnit('A', { hex: '0105', spent: undefined }).expectUnit('B', null);
    expect(hqOf(trial, 'V').hex).toBe('0105');
    nextTurn(trial).expectUnit('B', { hex: '0106' });
  });

  const blocked = (sites, ...more) =>
    phase([forces(['A'], '0105')], [brigade('A', {}), division('79', '0105'), ...more], { sites });

  test('15.1.1 if the enemy holds the source, they come a turn late at another that their owner picks', () => {
    const trial = blocked(usSources('0105', '0101', '0110')).expectUnit('A', null);
    const asked = nextTurn(trial, 'reinforcement').expectPending('nato', 'arrival-source');
    expect(asked.legal().map(({ hex }) => hex)).toEqual(['0101', '0110']);
    asked.when({ type: 'arrive', side: 'nato', hex: '0105' }).expectRefusal('15.1.1', '0101 or 0110');
    asked
      .when({ type: 'arrive', side: 'nato', hex: '0110' })
      .expectUnit('A', { hex: '0110' })
      .expectState({ delayed: [] });
  });

  test('15.1.1 with no other source open, they are out of the game', () => {
    blocked(usSources('0105')).expectState({ boxes: { removed: ['A'] } });
    nextTurn(blocked(usSources('0105', '0110'), division('57', '0110'))).expectState({ boxes: { removed: ['A'] } });
  });

  test('15.1.1 12.3 an HQ is never lost: it waits for a source', () => {
    const trial = phase([forces(['V'], '0105')], [corps('V', {}), division('79', '0105')], {
      sites: usSources('0105'),
    });
    nextTurn(trial).expectState({ boxes: { reinforcements: ['V'], removed: [] } });
  });

  test('15.1.1 a source that the enemy has only passed through still serves', () => {
    const trial = exposed({
      schedule: [forces(['A'], '0901', { turn: 3 })],
      units: [brigade('A', {})],
      sites: usSources('0901'),
    });
    nextTurn(raid(trial, '0901', '0801')).expectUnit('A', { hex: '0901' });
  });

  test('15.1.1 those due at any other hex are eliminated if an enemy unit has ever entered it', () => {
    const trial = exposed({ schedule: [forces(['A'], '0901', { turn: 3 })], units: [brigade('A', {})] });
    nextTurn(trial).expectUnit('A', { hex: '0901' });
    const raided = raid(trial, '0901', '0801').expectEvents({
      type: 'arrival-hex-overrun',
      rule: '15.1.1',
      hex: '0901',
    });
    nextTurn(raided).expectState({ boxes: { replacements: ['A'] } });
  });

  test('15.1.1 fallout bars a source as the enemy does', () => {
    const trial = phase([forces(['A'], '0105')], [brigade('A', {})], {
      sites: usSources('0105', '0110'),
      fallout: ['0105'],
    });
    nextTurn(trial.expectUnit('A', null)).expectUnit('A', { hex: '0110' });
  });

  test('4.3 17.0 nothing arrives for a nation that has left the war', () => {
    const schedule = [forces(['A'], '0105'), { type: 'aircraft', turn: 2, ids: ['F'] }];
    const trial = phase(schedule, [brigade('A', { nation: 'denmark' })], {
      withdrawn: ['denmark'],
      models,
      aircraft: [aircraft('F', 'denmark', 'fighter', { box: 'reinforcements' })],
    });
    expect(boxOf(trial.expectUnit('A', null), 'F')).toBe('reinforcements');
  });
});

describe('territorials', () => {
  const german = { nation: 'west-germany' };
  const due = (...units) =>
    phase(
      [forces(['51'], '0505', { fallback: 'III' })],
      [brigade('51', german), corps('III', '0209', german), ...units],
    );

  test('15.1.4 they arrive in their own hex, even one that the enemy once held', () => {
    due().expectUnit('51', { hex: '0505' });
    phase([forces(['51'], '0505', { fallback: 'III' })], [brigade('51', german), corps('III', '0209', german)], {
      captured: ['0505'],
    })
      .expectUnit('51', { hex: '0505' })
      .expectState({ captured: [] });
  });

  test.each(['0505', '0506'])('15.1.4 with the enemy in %s, they join their HQ a turn late', (hex) => {
    nextTurn(due(division('79', hex)).expectUnit('51', null)).expectUnit('51', { hex: '0209' });
  });

  test('15.1.4 3.7.2 a friendly unit in the hex negates the zone', () => {
    due(division('79', '0506'), brigade('A', '0505')).expectUnit('51', { hex: '0505' });
  });
});

describe('displaced HQs', () => {
  test('12.3 13.2.3 one driven off the map comes back fresh at a source in the next turn, with its artillery losses', () => {
    const trial = exposed({
      columns: 11,
      firstColumn: 8,
      regions: { 'east-germany': '1001' },
      sites: usSources('0810'),
      units: [corps('V', '0901', { artilleryLoss: 2 })],
    });
    const driven = raid(trial, '0901').expectState({ boxes: { reinforcements: ['V'] } });
    const back = hqOf(nextTurn(driven), 'V');
    expect([back.hex, back.spent, back.artilleryLoss]).toEqual(['0810', undefined, 2]);
  });

  const EDGE = { columns: 11, firstColumn: 8, regions: { 'east-germany': '1001' }, sites: usSources('0810') };

  test.each([
    [2, 1],
    [3, undefined],
  ])('13.2.3 12.3 a refit of %i levels reaches one that is waiting off the map', (levels, left) => {
    const trial = exposed({
      ...EDGE,
      units: [corps('V', '0901', { artilleryLoss: 3 }), division('80', '0810')],
      schedule: [{ type: 'refit', turn: 3, id: 'V', levels }],
    });
    nextTurn(raid(trial, '0901')).expectState({ artilleryAway: [{ id: 'V', loss: left ?? 0 }] });
  });

  test('12.3 one that first came as a reinforcement does not come back with the markers that it came with', () => {
    const trial = phase([], [corps('V', { spent: true, artilleryLoss: 2 }), SPARE], {
      ...EDGE,
      schedule: [forces(['V'], '0901'), { type: 'refit', turn: 2, id: 'V', levels: 2 }],
    }).passUntil({ phase: 'pact-activation' });
    const back = hqOf(nextTurn(raid(trial, '0901')).expectState({ artilleryAway: [] }), 'V');
    expect([back.hex, back.spent, back.artilleryLoss]).toEqual(['0810', undefined, undefined]);
  });

  test('12.3 an HQ that the schedule has yet to bring is not one', () => {
    const trial = phase(
      [forces(['V'], '0105', { turn: 4 }), { type: 'forces', afterEntry: 2, ids: ['1er'], hex: '0105' }],
      [corps('V', {}), corps('1er', { nation: 'france' })],
    );
    trial.expectState({ phase: 'pact-activation', boxes: { reinforcements: ['V', '1er'] } });
  });
});

describe('the other lines of a schedule', () => {
  const wings = (...more) => ({ models, aircraft: [aircraft('F', 'us', 'fighter'), ...more] });
  const ace = { type: 'ace', turn: 2, side: 'nato' };
  const assign = (id) => ({ type: 'assign-ace', side: 'nato', aircraft: id });

  test('15.1.3 aircraft go to the available box', () => {
    const trial = phase(
      [{ type: 'aircraft', turn: 2, ids: ['G'] }],
      [],
      wings(aircraft('G', 'us', 'fighter', { box: 'reinforcements' })),
    );
    expect(boxOf(trial, 'G')).toBe('available');
  });

  test('13.3.3 an ace joins an aircraft in play that has none', () => {
    const trial = phase(
      [ace],
      [],
      wings(
        aircraft('G', 'us', 'fighter', { box: 'damaged' }),
        aircraft('H', 'us', 'fighter', { ace: true }),
        aircraft('I', 'us', 'fighter', { box: 'removed' }),
      ),
    );
    expect(trial.legal()).toEqual([assign('F'), assign('G')]);
    trial.when(assign('H')).expectRefusal('13.3.3', 'has an ace').when(assign('I')).expectRefusal('13.3.3');
  });

  test('13.3.3 it is assigned once, or waits for an aircraft', () => {
    const trial = phase([ace], [], wings(aircraft('G', 'us', 'fighter'))).when(assign('G'));
    expect(trial.state.aircraft.nato.map((each) => each.ace)).toEqual([undefined, true]);
    trial.when(assign('F')).expectRefusal('13.3.3', 'never moves');
    phase([ace]).expectState({ aces: { nato: 1 } });
  });

  test('1.2.1 4.3 points are added, and those past 15 are lost', () => {
    phase([{ type: 'points', turn: 2, side: 'nato', infrastructure: 3, replacements: 4 }], [], {
      tracks: { nato: { infrastructure: 5, replacements: 13 } },
    }).expectState({ tracks: { nato: { infrastructure: 8, replacements: 15 } } });
  });

  test('13.2.3 a refit gives back artillery', () => {
    const trial = phase([{ type: 'refit', turn: 2, id: 'V', levels: 2 }], [corps('V', '0105', { artilleryLoss: 3 })]);
    expect(hqOf(trial, 'V').artilleryLoss).toBe(1);
  });

  test('13.2.1 the owner shares out a refit that does not cover all of a unit’s losses', () => {
    const worn = brigade('A', '0505', { primary: 'M1', secondary: 'M2', primaryLoss: 2, secondaryLoss: 1 });
    const refit = (levels) => phase([{ type: 'refit', turn: 2, id: 'A', levels }], [worn]);
    refit(3).expectUnit('A', { primaryLoss: undefined, secondaryLoss: undefined });
    refit(2)
      .when({ type: 'refit', side: 'nato', slot: 'secondary' })
      .expectUnit('A', { primaryLoss: 1, secondaryLoss: undefined });
  });

  test('4.3 an exchanged counter hands on its hex, markers and fieldworks, or its box', () => {
    const swap = (old, more = {}) =>
      phase([{ type: 'exchange', turn: 2, out: 'Fw', in: '3/2AD' }], [old, brigade('3/2AD', {})], more);
    const fieldworks = [{ hex: '0505', side: 'nato', kind: 'dug-in' }];
    swap(brigade('Fw', '0505', { sizeLoss: 1, quality: 'elite' }), { fieldworks })
      .expectUnit('3/2AD', { hex: '0505', sizeLoss: 1, quality: 'elite' })
      .expectState({ fieldworks, boxes: { removed: ['Fw'] } });
    swap(brigade('Fw', { box: 'replacements' })).expectState({ boxes: { replacements: ['3/2AD'], removed: ['Fw'] } });
  });

  test('4.3 a counter that is exchanged while delayed hands on its place in the queue', () => {
    const schedule = [forces(['Fw'], '0105'), { type: 'exchange', turn: 2, out: 'Fw', in: '3/2AD' }];
    const units = [brigade('Fw', {}), brigade('3/2AD', {}), division('79', '0105')];
    nextTurn(phase(schedule, units, { sites: usSources('0105', '0110') })).expectUnit('3/2AD', { hex: '0110' });
  });

  test('4.3 14.4 each side may then pay for a new commander', () => {
    phase([], [], { commanders: { gsfg: { posture: 'aggressive' }, centag: { posture: 'defensive' } } })
      .expectPending('pact', 'relief')
      .when(pass('pact'))
      .expectPending('nato', 'relief');
  });
});

test('a save that delays an unknown counter, or loses an unknown hex, does not load', () => {
  const { state } = phase([]);
  const bad = { ...state, delayed: [{ id: 'nobody', hex: '0101' }], lostSites: [{ side: 'nato', hex: '9999' }] };
  expect(doomsday.load(doomsday.save(bad)).left.map(({ path }) => path)).toEqual(['delayed[0].id', 'lostSites[0].hex']);
});
