import { aircraft, army, brigade, corps, division } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { activateHq, hqOf, pactTurn, pass } from './support.js';

const raid = (nation) => ({
  models: { Raider: { tactical: 3 } },
  aircraft: [aircraft('raider', nation, 'Raider', { box: 'interdiction' })],
});
const interdict = (side, target) => ({ type: 'interdict', side, aircraft: 'raider', target }) as const;

test('10.4.2 5.1 an interdicted unit is not refreshed, and the others are', () => {
  const spent = { spent: true } as const;
  const units = [
    brigade('11', '0403', spent),
    brigade('2', '0404', spent),
    brigade('lost', '0405', { ...spent, outOfContact: true }),
  ];
  const trial = pactTurn({ ...raid('ussr'), phase: 'nato-refresh', units });
  expect(trial.decision).toMatchObject({ side: 'pact', kind: 'interdiction', units: ['11', '2'] });
  trial.dice(3).when(interdict('pact', '11')).expectUnit('11', spent).expectUnit('2', { spent: undefined });
  trial.dice(4).when(interdict('pact', '11')).expectUnit('11', { spent: undefined });
});

const eighth = () =>
  pactTurn({ ...raid('us'), units: [army('8', '1503'), division('79', '1403')], tracks: { pact: { supply: 2 } } });

test('10.4.2 7.10 an HQ whose refresh is interdicted pays nothing, stays spent and cannot move', () => {
  const refresh = { type: 'refresh-hq', side: 'pact', hq: '8' } as const;
  const asked = eighth().when(activateHq('pact', '8'), pass('pact'));
  expect(asked.preview(refresh).assumes).toMatchObject([{ rule: '10.4.2' }]);
  const hit = asked.dice(3).when(refresh, interdict('nato', '8'));
  hit.expectState({ tracks: { pact: { supply: 2 } } }).expectPending('pact', 'hq-activation');
  expect(hqOf(hit, '8')).toMatchObject({ spent: true, interdicted: true });
  const missed = asked.dice(4).when(refresh, interdict('nato', '8'));
  expect(hqOf(missed.expectState({ tracks: { pact: { supply: 0 } } }), '8').spent).toBeUndefined();
});

test('10.4.2 7.5.5 the refresh of a reserve HQ may be interdicted too', () => {
  const trial = pactTurn({ ...raid('ussr'), units: [corps('V', '0303')], tracks: { nato: { supply: 1 } } })
    .when(activateHq('pact', 'idle HQ'), pass('pact'), activateHq('nato', 'V'))
    .dice(1)
    .when({ type: 'refresh-hq', side: 'nato', hq: 'V' }, interdict('pact', 'V'));
  expect(hqOf(trial, 'V')).toMatchObject({ spent: true, interdicted: true });
});

test('10.4.2 12.3 an HQ that is interdicted as it relocates stays where it is', () => {
  const trial = eighth()
    .dice(3)
    .when({ type: 'relocate-hq', side: 'pact', hq: '8' }, interdict('nato', '8'))
    .expectPending('pact', 'hq-activation');
  expect(hqOf(trial, '8')).toMatchObject({ hex: '1503', interdicted: true });
});
