import { army, brigade, cadre, corps, division, policies } from 'hexcounter/doomsday';
import { overstacks } from 'hexcounter/systems';
import { expect, test } from 'vitest';
import { activating, finish, pactTurn, pass, passTo, several } from './support.js';

const spent = { spent: true } as const;
const third = { ...spent, division: '3ID' };
const eliminate = (side, unit) => ({ type: 'eliminate-excess', side, unit }) as const;

/** The Warsaw Pact activates 79, which stays where it is. */
const start = (...units) =>
  activating(pactTurn({ units: [army('8', '1503'), division('79', '1403'), ...units] }), 'pact', '8', '79');
const checked = (...units) => passTo(start(...units), 'stacking');
const expectWithinLimit = (...units) => finish(start(...units)).expectNoEvent({ type: 'overstacked' });

test('3.5.1 six size points of spent units may stack, with any number of fresh ones', () => {
  expectWithinLimit(...several(division, 'fresh', 5, '1403'), ...several(brigade, 'B', 2, '0403', spent));
});

test('7.9 3.5.1 units count once their activation has spent them, and the owner picks those that go', () => {
  const trial = checked(division('27', '1403', { ...spent, size: 1 }), division('fresh', '1403')).expectEvents({
    type: 'overstacked',
    rule: '3.5.1',
    hex: '1403',
  });
  expect(trial.legal()).toEqual([eliminate('pact', '79'), eliminate('pact', '27')]);
  trial.when(pass('pact')).expectRefusal('7.9');
  trial.when(eliminate('pact', 'fresh')).expectRefusal('3.5.1');
  finish(trial.when(eliminate('pact', '79')))
    .expectUnit('27', { hex: '1403' })
    .expectState({ boxes: { replacements: ['79'] } });
});

test('7.9 units go until the limit is met, on both sides, the phasing side first', () => {
  checked(...several(brigade, 'B', 4, '0403', spent), division('27', '1403', spent))
    .when(eliminate('pact', '27'), eliminate('nato', 'B1'))
    .expectPending('nato', 'stacking')
    .when(eliminate('nato', 'B3'))
    .when(eliminate('nato', 'B2'))
    .expectRefusal('7.9');
});

test('3.5.1 all the units of one NATO division may stack', () => {
  expectWithinLimit(cadre('CDR', '0403', third), ...several(brigade, 'B', 3, '0403', third), brigade('fresh', '0403'));
});

test.each([{ division: '8ID' }, {}])(
  '3.5.1 the exception is lost if a spent unit of %j joins the division',
  (stripe) => {
    checked(...several(brigade, 'B', 3, '0403', third), brigade('guest', '0403', { ...spent, size: 1, ...stripe }))
      .when(eliminate('nato', 'guest'))
      .expectState({ boxes: { replacements: ['guest'] } })
      .when(eliminate('nato', 'B1'))
      .expectRefusal('7.9');
  },
);

test('3.5.1 the Warsaw Pact has no such exception', () => {
  checked(...several(division, 'R', 3, '1406', { ...spent, size: 3, division: '9' })).expectPending('pact', 'stacking');
});

test('3.5.2 3.2.3 an HQ does not count, and a cadre does', () => {
  const pair = several(brigade, 'B', 2, '0403', spent);
  expectWithinLimit(...pair, corps('V', '0403', spent));
  expect(checked(...pair, cadre('CDR', '0403', { ...third, size: 1 })).decision.units).toEqual(['B1', 'B2', 'CDR']);
});

test('3.5.1 11.1 a unit counts at its present size, which is 0 while it is disrupted', () => {
  expectWithinLimit(...several(brigade, 'B', 3, '0403', { ...spent, sizeLoss: 1 }));
  expectWithinLimit(division('27', '1403', { ...spent, morale: 'disrupted' }));
});

test('12.2.2 a cadre that is lost in an activation may be rebuilt as soon as it ends, and an earlier loss may not', () => {
  const units = [
    army('8', '1503'),
    corps('V', '0303', spent),
    cadre('CDR', '0403', third),
    cadre('old', { division: '8ID', box: 'replacements' }),
    ...several(brigade, 'B', 2, '0403', spent),
  ];
  const trial = passTo(activating(pactTurn({ units, tracks: { nato: { replacements: 9 } } }), 'pact', '8'), 'stacking');
  let after = trial.when(eliminate('nato', 'CDR'));
  if (after.decision.side === 'pact') after = after.when(pass('pact'));
  expect(after.decision).toMatchObject({ side: 'nato', rule: '12.2.2' });
  expect(new Set(after.legal().flatMap(({ unit }) => unit ?? []))).toEqual(new Set(['CDR']));
});

test('3.5.1 the exported policy finds a stack that is over the limit', () => {
  const { state } = pactTurn({ units: several(division, 'D', 2, '1403', spent) });
  expect(overstacks(policies.stacking(state.scenario).right.limits, state.units.pact)).toEqual([
    { side: 'pact', hex: '1403', rule: '3.5.1', pieces: ['D1', 'D2'] },
  ]);
});
