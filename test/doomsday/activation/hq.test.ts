import { army, brigade, corps, division } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { activateHq, activating, hqOf, kindsOnTheWay, natoTurn, pactTurn, pass, passTo } from './support.js';

const eighth = [army('8', '1503'), division('79', '1403'), division('27', '1404')];
const start = (supply, units = eighth) =>
  activating(pactTurn({ units, tracks: { pact: { supply } } }), 'pact', '8', '79');
const refresh = (hq = '8', side = 'pact') => ({ type: 'refresh-hq', side, hq });
const move = (...path) => ({ type: 'move', side: 'pact', unit: '8', path }) as const;
const WEST = ['1403', '1303', '1203', '1103', '1003', '0903', '0803', '0703', '0603', '0503'];

test('7.10 5.2 an HQ that is refreshed for supply may be activated again at once', () => {
  const asked = passTo(start(2), 'hq-refresh');
  expect(asked.preview(refresh()).totals).toMatchObject({ cost: 2 });
  const trial = asked
    .when(refresh())
    .expectEvents({ type: 'marked', rule: '7.10', id: '8', marks: { spent: null } })
    .expectState({ tracks: { pact: { supply: 0 } } })
    .expectPending('pact', 'hq-activation');
  activating(trial, 'pact', '8', '27').expectState({ activated: ['27'] });
});

test('6.2 so may a NATO HQ', () => {
  natoTurn({ units: [corps('V', '0303')], tracks: { nato: { supply: 1 } } })
    .when(activateHq('nato', 'V'), pass('nato'), refresh('V', 'nato'), activateHq('nato', 'V'))
    .expectEvents({ type: 'hq-activated', hq: 'V' }, { type: 'hq-activated', hq: 'V' });
});

test('7.10 the HQ moves up to 10 MP instead, and then stays spent', () => {
  const trial = passTo(start(2), 'hq-refresh').when(pass('pact'));
  trial.when(move(...WEST, '0403')).expectRefusal('7.10');
  expect(hqOf(trial.when(move(...WEST)).expectPending('pact', 'hq-activation'), '8')).toMatchObject({
    hex: '0503',
    spent: true,
  });
});

test('7.10 only the activated HQ is refreshed', () => {
  passTo(start(9, [...eighth, army('2', '1506', { spent: true })]), 'hq-refresh')
    .when(refresh('2'))
    .expectRefusal('7.10', 'not the activated HQ');
});

test('7.10 3.6.2 without the supply, or without a line, it is not refreshed', () => {
  expect(kindsOnTheWay(start(1))).not.toContain('hq-refresh');
  // Only while 79 stands in the gap, and negates the zone there, is the source within 5 MP.
  const trial = activating(
    pactTurn({
      terrain: { lake: '1701 1704:1710' },
      sites: { sourceRange: 5 },
      tracks: { pact: { supply: 9 } },
      units: [
        army('8', '1503'),
        ...['1603', '1803'].map((hex) => division(hex, hex)),
        division('79', '1703'),
        brigade('picket', '1702'),
      ],
    }),
    'pact',
    '8',
    '79',
  );
  passTo(trial, 'hq-refresh').expectPending('pact', 'hq-refresh');
  expect(kindsOnTheWay(trial.when({ ...move('1803', '1903'), unit: '79' }))).not.toContain('hq-refresh');
});

test('3.2.1 an HQ moves, but never attacks', () => {
  const trial = activating(pactTurn({ units: [army('8', '1503'), brigade('11', '1502')] }), 'pact', '8');
  expect(new Set(trial.legal().map(({ type }) => type))).toEqual(new Set(['move', 'pass']));
});

const relocate = { type: 'relocate-hq', side: 'pact', hq: '8' } as const;

test('12.3 a fresh HQ may displace as its whole action, with or without a line, and is then spent', () => {
  const asked = pactTurn({ units: [army('8', '1503', { outOfContact: true }), division('79', '1403')] }).when(relocate);
  expect(asked.decision).toMatchObject({ side: 'pact', rule: '12.3' });
  const order = asked.legal().find(({ hex }) => hex === '2003');
  const trial = asked.when(order).expectPending('pact', 'hq-activation').expectUnit('79', { spent: undefined });
  expect(hqOf(trial, '8')).toMatchObject({ hex: '2003', spent: true });
  trial.when(relocate).expectRefusal('12.3', 'is spent');
});

test('10.4.2 an interdicted HQ activates units, but neither moves nor is refreshed', () => {
  const trial = pactTurn({ units: [army('8', '1503', { interdicted: true })], tracks: { pact: { supply: 9 } } });
  trial.when(relocate).expectRefusal('10.4.2');
  trial.when(activateHq('pact', '8'), pass('pact')).expectPending('pact', 'hq-activation');
});

test('10.4.2 12.3 an interdicted HQ is not displaced in the friendly elimination phase either', () => {
  const trial = pactTurn({
    phase: 'elimination',
    units: [army('8', '1003', { interdicted: true }), army('3', '1005')],
  });
  const recall = (hq) => ({ type: 'recall-hq', side: 'pact', hq }) as const;
  trial.when(recall('8')).expectRefusal('10.4.2', 'is interdicted');
  const listed = trial.when({ type: 'recall', side: 'pact' }).legal();
  expect(listed).toContainEqual(recall('3'));
  expect(listed).not.toContainEqual(recall('8'));
});
