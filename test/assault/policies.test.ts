import { assault, charts, piecesOf, policies } from 'hexcounter/assault';
import { beginFire, beginMove, fireChances, reduceFire, reduceMovement, reduceStacking } from 'hexcounter/systems';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { de, position, su } from './plain.js';
import { armed, field, firer, shot, target } from './shots.js';

const scenarioOf = (trial) => trial.state.scenario;
const AT_B = { firers: ['A'], target: 'B' };

/** The faces are -, S, D, C, DS and CD, numbered from 1. */
function rolled(policy, scenario, dice) {
  const fired = right(reduceFire(policy, beginFire(right(piecesOf(scenario))), { type: 'fire', ...AT_B }));
  return right(reduceFire(policy, fired.state, { type: 'roll', dice })).events[1];
}

test('9.4 movement pays for the ground, and closed terrain bars it', () => {
  const { terrain } = charts;
  const costing = (foot) => ({ ...terrain.hexes.clear, costs: { ...terrain.hexes.clear.costs, foot } });
  const components = {
    terrain: { ...terrain, hexes: { ...terrain.hexes, brush: costing(2), 'light-forest': costing('closed') } },
  };
  const scenario = scenarioOf(
    position({ units: [de.infantry('A', '0305')], components, terrain: { brush: '0304', 'light-forest': '0306' } }),
  );
  const move = (to) =>
    reduceMovement(right(policies.movement(scenario, 'A')), beginMove('A', '0305', 2), { type: 'move', path: [to] });
  expect(right(move('0304')).state.spent).toBe(2);
  expect(move('0306').left.rule).toBe('9.4');
  expect(policies.movement(scenario, 'Q').left).toMatchObject([{ code: 'no-such-unit' }]);
});

test('9.0 and 12.0 a hex holds one unit of a side, or two in close combat', () => {
  const scenario = scenarioOf(position({ units: [de.infantry('A', '0305'), de.infantry('B', '0306')] }));
  const join = (inCloseCombat) =>
    right(
      reduceStacking(
        right(policies.stacking(scenario, inCloseCombat)),
        { pieces: right(piecesOf(scenario)) },
        { type: 'move', piece: 'A', to: '0306' },
      ),
    ).events;
  expect([join(false), join(true)]).toMatchObject([[{ type: 'overstacked', rule: '9.0' }], []]);
});

test('10.7 fire rolls the dice of the cards and the ground', () => {
  const scenario = scenarioOf(field([firer(), target()]));
  const policy = right(policies.fire(scenario));
  expect(rolled(policy, scenario, [5, 1, 1]).effect).toBe('1 damage and suppressed');
  expect(rolled(policy, scenario, [5, 3, 2]).effect).toBe('no effect');
  expect(rolled(policy, scenario, [4, 1, 1]).effect).toBe('1 damage and a follow-up roll');
  expect(fireChances(policy, beginFire(right(piecesOf(scenario))), { firers: ['A', 'Y'], target: 'B' }).left.code).toBe(
    'one-firer',
  );
});

test('4.2.3 a recruit takes one more suppression', () => {
  const scenario = scenarioOf(field([firer(), target('infantry', { experience: 'recruit' })]));
  expect(rolled(right(policies.fire(scenario)), scenario, [1, 1, 1]).effect).toBe('suppressed');
});

test("fire has the game's modifiers, and its chance of a kill", () => {
  const trial = field([firer('infantry', armed('RYG')), target('infantry', { damage: 2 })]);
  const odds = right(
    fireChances(right(policies.fire(scenarioOf(trial))), beginFire(right(piecesOf(scenarioOf(trial)))), AT_B),
  );
  const { modifiers, outcomes } = trial.preview(shot);
  expect(odds.modifiers).toEqual(modifiers);
  expect(odds.outcomes.find(({ effect }) => effect === 'eliminated').probability).toBeCloseTo(
    outcomes.find(({ result }) => result.eliminated).probability,
    12,
  );
});

test('12.5 and 12.7.2 in close combat a critical hit takes a step, and adrenaline one suppression', () => {
  const melee = { melee: 'active' };
  const scenario = scenarioOf(field([de.infantry('A', '0305', melee), su.infantry('B', '0305', melee)]));
  const policy = right(policies.closeCombat(scenario));
  expect(rolled(policy, scenario, [4, 1, 1])).toMatchObject({ rule: '12.5', effect: '2 damage' });
  expect(rolled(policy, scenario, [2, 1, 1]).effect).toBe('no effect');
});

test('the charts are those of the campaign', () => expect(charts).toEqual(assault.scenarios.campaign.components));
