import { armyGroup, brigade, corps, division } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { hqOf } from '../support.js';
import { added, armed, CITY, decided, fight, guns, HEX, join, pair, playOn } from './support.js';

const striped = (attacker = {}, defender = {}) => pair({ hq: '1GTA', ...attacker }, { hq: 'V', ...defender });
const [GSFG, V] = [guns('pact', 'GSFG'), guns('nato', 'V')];
const barrage = (support, die, sketch = {}) =>
  fight(armed({ units: striped(), chit: { support }, ...sketch }), { orders: [GSFG], dice: [die, 3, 4] });

test.each([
  ['A', 3],
  ['B', 4],
  ['C', 4],
  ['D', 4],
])("7.7.4.3 at level %s the attacker's artillery adds %i, on its value or less", (support, value) => {
  expect([8, 9].map((die) => added(barrage(support, die), '7.7.4.3'))).toEqual([value, 0]);
});

test("7.7.4.3 terrain may change the attacker's artillery", () => {
  expect(added(barrage('B', 8, { ...CITY, units: striped({}, { terrain: 'city' }) }), '7.7.4.3')).toBe(3);
});

test('7.7.4.3 level C destroys Dug In markers in the combat hex, and level D Entrenched markers too', () => {
  const fieldworks = [
    { hex: HEX, side: 'nato', kind: 'dug-in' },
    { hex: HEX, side: 'nato', kind: 'entrenched' },
    { hex: '0303', side: 'nato', kind: 'dug-in' },
  ];
  const left = (support, die = 8) =>
    barrage(support, die, { fieldworks, units: [...striped(), brigade('2', '0303')] }).state.fieldworks;
  expect(left('B')).toEqual(fieldworks);
  expect(left('C')).toEqual(fieldworks.slice(1));
  expect(left('D')).toEqual(fieldworks.slice(2));
  expect(left('D', 9)).toEqual(fieldworks);
});

test("7.7.4.3 levels C and D set the terms of the defender's losses, if the artillery came", () => {
  const terms = (support) => barrage(support, 8).state.bill.terms;
  expect(['A', 'B', 'C', 'D'].map(terms)).toEqual(['normal', 'normal', 'barrage', 'heavy-barrage']);
  fight(armed({ units: striped(), chit: { support: 'D' } }), { orders: [GSFG], dice: [9, 5, 2] }).expectState({
    bill: { side: 'nato', terms: 'normal', shelled: false },
  });
  fight(armed({ units: striped(), chit: { support: 'D', modifier: -5 } }), {
    orders: [GSFG],
    dice: [8, 3, 4],
  }).expectState({
    bill: { side: 'pact', terms: 'normal', artillery: 'GSFG' },
  });
});

test.each([
  ['meeting', 3, 2, undefined],
  ['hasty', 4, 1, 1],
  ['prepared', 4, 1, 1],
  ['deliberate', 5, 1, 1],
])(
  "7.7.4.3 against a %s attack the defender's artillery adds %i and leaves %i of 3 points to exploit",
  (attack, value, advance, sizeLoss) => {
    const trial = fight(armed({ units: striped(), chit: { advance: 3 } }), { attack, orders: [V], dice: [7, 5, 3] });
    expect(added(trial, '7.7.4.3', 'defence')).toBe(value);
    trial.expectEvents({ type: 'exploitation-cut', advance }).expectUnit('79', { sizeLoss });
  },
);

test('7.7.3 7.7.4.3 the winner exploits with the Adv of the chit, less the artillery, and never below 0', () => {
  const exploiting = (advance, die) =>
    fight(armed({ units: striped(), chit: { advance, modifier: 5 } }), {
      orders: [V, { type: 'eliminate-all', side: 'nato' }, { type: 'advance', side: 'pact', unit: '79' }],
      dice: [die, 5, 2],
      until: 'advanced',
    });
  const step = { type: 'move', side: 'pact', unit: '79', path: ['0405'] };
  expect(exploiting(4, 8).preview(step).totals.left).toBe(3);
  expect(exploiting(4, 7).preview(step).totals.left).toBe(1);
  exploiting(1, 7).expectEvents({ type: 'exploitation-cut', advance: 0 }, { type: 'chit-returned' });
});

test('7.7.4.3 the attacker picks which unit in the combat is shelled, after sizes are compared', () => {
  const units = [...striped({ size: 3 }), division('39', '0604', { size: 3 })];
  const shell = (unit) => ({ type: 'take-shelling', side: 'pact', unit });
  const trial = fight(armed({ units }), { orders: [join('pact', '39'), V], dice: [7], until: 'shelling' });
  trial.when(shell('spare')).expectRefusal('7.7.4.3');
  const fought = playOn(trial, { orders: [shell('39')], dice: [5, 2] }).expectUnit('39', { sizeLoss: 1 });
  expect(decided(fought).attack).toBe(5);
});

test('7.7.4.3 there is no roll if the artillery eliminates the last attacker', () => {
  fight(armed({ units: striped({ size: 1 }) }), { orders: [V], dice: [7], until: 'chit-returned' })
    .expectUnit('79', null)
    .expectEvents({ type: 'combat-lapsed', absent: 'attacker' })
    .expectState({ combat: null, chits: [] });
});

test('7.7.4.3 if both sides call artillery and just one succeeds, the other takes an artillery loss', () => {
  const losses = (orders, ...dice) => {
    const trial = fight(armed({ units: striped() }), { orders, dice: [...dice, 4, 3] });
    return ['GSFG', 'V'].map((id) => hqOf(trial, id).artilleryLoss ?? 0);
  };
  expect(losses([GSFG, V], 8, 8)).toEqual([0, 1]);
  expect(losses([GSFG, V], 9, 7)).toEqual([1, 0]);
  expect(losses([GSFG, V], 8, 7)).toEqual([0, 0]);
  expect(losses([GSFG, V], 9, 8)).toEqual([0, 0]);
  expect(losses([GSFG], 9)).toEqual([0, 0]);
});

test('13.2.3-1 after a loss V Corps rolls against its value less 1, and the player aid does not change', () => {
  const first = fight(armed({ units: [...striped({}, { size: 6 }), division('39', '0604')] }), {
    also: ['39'],
    attack: 'meeting',
    orders: [GSFG, V, { type: 'spend-size', side: 'nato', unit: '1' }],
    dice: [8, 8, 3, 4],
    until: 'chit-returned',
  });
  expect(hqOf(first, 'V').artilleryLoss).toBe(1);
  const orders = [{ type: 'attack', side: 'pact', unit: '39', hex: HEX, attack: 'meeting' }, V];
  playOn(first, { orders, dice: [7, 4, 3] }).expectEvents({
    type: 'artillery-rolled',
    hq: 'V',
    value: 6,
    success: false,
  });
  expect(first.state.scenario.charts.support.nations.us.artillery).toBe(7);
});

const worn = (artilleryLoss, sketch = {}) =>
  armed({ units: [...striped({}, { hq: 'VII' }), corps('VII', '0206', { artilleryLoss })], ...sketch });

test('13.2.3 the markers take 1 or 2 off the value, halve it, or leave no artillery', () => {
  [6, 5, 3].forEach((value, i) =>
    fight(worn(i + 1), { orders: [guns('nato', 'VII')], dice: [10, 4, 3] }).expectEvents({
      type: 'artillery-rolled',
      value,
    }),
  );
  fight(worn(4), { until: 'nato combat-support' }).when(guns('nato', 'VII')).expectRefusal('13.2.3');
});

test('14.4 a defensive commander takes 1 off the artillery rolls of his own command', () => {
  const success = (die, commanders) =>
    fight(worn(undefined, { commanders }), { orders: [guns('nato', 'VII')], dice: [die, 4, 3] }).events.find(
      ({ type }) => type === 'artillery-rolled',
    ).success;
  const defensive = { posture: 'defensive' };
  expect([8, 9].map((die) => success(die, { centag: defensive }))).toEqual([true, false]);
  expect(success(8, { northag: defensive, gsfg: defensive })).toBe(false);
});

test('7.7.4.3 7.4.3 artillery comes from one corps or army group, of any unit in the combat', () => {
  const units = [...striped(), corps('VII', '0206'), brigade('2', '0404', { hq: 'VII' }), armyGroup('CGF', '1008')];
  const pact = fight(armed({ units }), { until: 'pact combat-support' });
  pact.when(guns('pact', 'CGF')).expectRefusal('7.7.4.3', 'no unit in the combat');
  pact.when(guns('pact', '1GTA')).expectRefusal('7.7.4.3', 'holds no artillery');
  pact.when(guns('pact', 'V')).expectRefusal('7.7.4.3', 'There is no HQ');
  const nato = (orders) => fight(armed({ units }), { orders, until: 'nato combat-support' });
  nato([]).when(guns('nato', 'VII')).expectRefusal('7.7.4.3', 'no unit in the combat');
  nato([join('nato', '2')])
    .when(guns('nato', 'VII'), V)
    .expectRefusal('7.7.4.3', 'already');
});
