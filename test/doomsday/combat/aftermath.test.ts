import { brigade } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { armed, attackOf, CITY, equip, fight, HEX, pair, playOn } from './support.js';

/** Both sides declare any equipment that they have, and fail their rolls. The attacker loses by 1, and pays in size. */
function after(attacker, defender, { sketch = {}, slot = 'primary' } = {}) {
  const orders = [attacker.primary && equip('pact', '79'), defender[slot] && equip('nato', '1', slot)].filter(Boolean);
  const modifier = defender.terrain ? 3 : 0;
  return fight(armed({ units: pair(attacker, defender), chit: { modifier }, ...sketch }), {
    orders: [...orders, { type: 'spend-size', side: 'pact', unit: '79' }],
    dice: [...orders.map(() => 10), 3, 4],
    until: 'chit-returned',
  });
}

const losses = ({ state }) => [state.units.pact[0].primaryLoss ?? 0, state.units.nato[0].primaryLoss ?? 0];
const duel = (pact, nato, more) => losses(after({ primary: pact }, { primary: nato, ...more?.defender }, more));

test('7.8-1 a secondary M1 at Half takes the loss against a T80, whose value is higher', () => {
  after({ primary: 'T80' }, { primary: 'M2', secondary: 'M1', secondaryLoss: 3 }, { slot: 'secondary' })
    .expectUnit('1', { secondaryLoss: 4, primaryLoss: undefined })
    .expectUnit('79', { primaryLoss: undefined });
});

test("7.8 of two tanks the lower value takes a loss, and the Warsaw Pact's if they are equal", () => {
  expect(duel('T80', 'M1')).toEqual([0, 1]);
  expect(duel('T62', 'M1')).toEqual([1, 0]);
  expect(duel('T72', 'M1')).toEqual([1, 0]);
});

test('7.8 loss markers do not count in the comparison', () => {
  expect(losses(after({ primary: 'T80', primaryLoss: 3 }, { primary: 'M1' }))).toEqual([3, 1]);
});

test('7.8 a carrier takes a loss against any tank, and there is none in any other pairing', () => {
  expect(duel('BMP', 'M60')).toEqual([1, 0]);
  expect(duel('T62', 'M2')).toEqual([0, 1]);
  expect(duel('BMP', 'M2')).toEqual([0, 0]);
  expect(duel('T62', undefined)).toEqual([0, 0]);
});

test('7.8 tanks that attack a city take a loss for being declared, on top of any other', () => {
  const city = { sketch: CITY, defender: { terrain: 'city' } };
  expect(duel('T80', undefined, city)).toEqual([1, 0]);
  expect(duel('T62', 'M1', city)).toEqual([2, 0]);
  expect(duel('BMP', undefined, city)).toEqual([0, 0]);
  expect(duel(undefined, 'M1', city)).toEqual([0, 0]);
});

const advancing = [
  { type: 'eliminate-all', side: 'nato' },
  { type: 'advance', side: 'pact', unit: '79' },
];

test('7.8 7.7.2 the loss comes after exploitation, even if the enemy is gone', () => {
  const trial = armed({ units: pair({ primary: 'T62' }, { primary: 'M1' }), chit: { advance: 2 } });
  const orders = [equip('pact', '79'), equip('nato', '1'), ...advancing];
  const exploiting = fight(trial, { orders, dice: [10, 10, 4, 3], until: 'advanced' }).expectUnit('79', {
    primaryLoss: undefined,
  });
  playOn(exploiting, { until: 'chit-returned' }).expectUnit('79', { primaryLoss: 1 });
});

test('7.8 7.7.12 a combat fought while exploiting leaves the losses of the first to come after it', () => {
  const units = [
    ...pair({ primary: 'T62' }, { primary: 'M1' }),
    brigade('2', '0404', { size: 4, spent: true, primary: 'M2' }),
  ];
  const trial = armed({ units, chit: { advance: 2 } }, { readings: { exploitation: 'may-attack' } });
  const orders = [
    equip('pact', '79'),
    equip('nato', '1'),
    ...advancing,
    attackOf({ hex: '0404', attack: 'meeting' }),
    equip('pact', '79'),
    equip('nato', '2'),
    { type: 'spend-size', side: 'nato', unit: '2' },
  ];
  fight(trial, { orders, dice: [10, 10, 4, 3, 10, 10, 4, 3], until: 'hq-activation' })
    .expectEvents(
      { type: 'combat-decided', hex: HEX },
      { type: 'combat-decided', hex: '0404' },
      { type: 'marked', id: '2', marks: { primaryLoss: 1 } },
      { type: 'marked', id: '79', marks: { primaryLoss: 1 } },
    )
    .expectState({ chits: [], combat: null });
});

test('8.2.4 the winner of a combat is offered to the objectives in its hex', () => {
  const trial = armed({ objectives: [{ hex: HEX, value: 2 }] }, { readings: { objectives: 'at-once' } });
  fight(trial, { dice: [4, 3] }).expectEvents({ type: 'objective-claimed', side: 'pact', value: 2 });
});
