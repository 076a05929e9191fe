import { brigade, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { pass } from '../support.js';
import { added, armed, decided, equip, fight, front, guns, helicopters, HEX, join, pair, playOn } from './support.js';

const die = (faces) => ({ type: 'choose-die', side: 'nato', die: faces });
const verdict = (dice, attacker = {}, defender = {}, chit = {}) =>
  decided(fight(front({ units: pair(attacker, defender), chit }), { dice }));

describe('the roll', () => {
  test('7.7.3-1 with D6 (+1) the attacker rolls a D6 and adds 1, against a D10 if fresh and a D6 if spent', () => {
    const chit = { die: 6, modifier: 1 };
    fight(front({ chit }), { dice: [4, 2] }).expectEvents(
      { type: 'combat-rolled', side: 'pact', faces: 6, die: 4 },
      { type: 'combat-rolled', side: 'nato', faces: 6 },
      { type: 'combat-decided', attack: 5, defence: 2 },
    );
    fight(front({ chit, units: pair({}, { spent: undefined }) }), { orders: [die(10)], dice: [4, 8] }).expectEvents(
      { type: 'combat-rolled', side: 'nato', faces: 10 },
      { type: 'combat-decided', attack: 5, defence: 8 },
    );
  });

  test('7.7.6 the attacker rolls the die on the chit', () => {
    expect(verdict([9, 5], {}, {}, { die: 10 }).attack).toBe(9);
    expect(() => verdict([9, 5])).toThrow('does not fit');
  });

  test('7.7.6 a spent defending unit has no choice of die, even beside a fresh one', () => {
    const naming = (unit) =>
      fight(front({ units: [...pair(), brigade('2', HEX)] }), {
        orders: [{ type: 'name-defender', side: 'nato', unit }, die(10)],
        dice: [3, 3],
      });
    naming('2').expectEvents({ type: 'combat-rolled', side: 'nato', faces: 10 });
    expect(() => naming('1')).toThrow('Never came to');
  });

  test('7.7.6 the D10 spends the defending unit alone, and the D6 keeps it fresh', () => {
    const units = [...pair({}, { spent: undefined }), brigade('2', HEX)];
    const after = (faces) =>
      fight(front({ units }), {
        orders: [{ type: 'name-defender', side: 'nato', unit: '1' }, die(faces)],
        dice: [3, 3],
      });
    after(10).expectUnit('1', { spent: true }).expectUnit('2', { spent: undefined });
    after(6).expectUnit('1', { spent: undefined }).expectEvents({ type: 'combat-rolled', side: 'nato', faces: 6 });
  });

  const everything = () =>
    fight(
      armed({
        chit: { modifier: 1, support: 'B' },
        terrain: { forest: HEX },
        units: pair({ primary: 'T80', hq: '1GTA' }, { size: 2, terrain: 'forest', primary: 'M2', hq: 'V' }),
      }),
      {
        orders: [
          equip('pact', '79'),
          guns('pact', 'GSFG'),
          helicopters('pact', 'ussr'),
          equip('nato', '1'),
          guns('nato', 'V'),
        ],
        dice: [1, 1, 1, 1, 1, 3, 2],
      },
    );

  test('7.7.4 7.7.7 both kinds of modifier are added to the die', () => {
    expect(decided(everything())).toMatchObject({ attack: 3 + (1 + 2) + (4 + 4), defence: 2 + 2 + (4 + 4) });
  });

  test('7.7.2 the steps come in their order, with the attacker first in each', () => {
    everything().expectEvents(
      { type: 'equipment-declared', unit: '79' },
      { type: 'equipment-declared', unit: '1' },
      { type: 'sizes-compared' },
      { type: 'equipment-rolled', unit: '79' },
      { type: 'equipment-rolled', unit: '1' },
      { type: 'artillery-rolled', hq: 'GSFG' },
      { type: 'artillery-rolled', hq: 'V' },
      { type: 'helicopters-struck' },
      { type: 'combat-rolled', side: 'pact' },
      { type: 'combat-rolled', side: 'nato' },
      { type: 'combat-decided' },
      { type: 'losses-due' },
    );
  });

  test('7.7.9 7.7.9.2 the higher modified roll wins, and the loser owes the difference', () => {
    fight(front(), { dice: [5, 2] }).expectEvents(
      { type: 'combat-decided', winner: 'pact' },
      { type: 'losses-due', side: 'nato', owed: 3 },
    );
    fight(front(), { dice: [2, 4] }).expectEvents(
      { type: 'combat-decided', winner: 'nato' },
      { type: 'losses-due', side: 'pact', owed: 2 },
    );
  });

  test('7.7.9 7.7.9.2 the defender wins a tie, by a spread of 1', () => {
    expect(verdict([3, 5], {}, {}, { modifier: 2 })).toMatchObject({ winner: 'nato', spread: 1 });
  });

  test('7.7.9.1 the losses fall on the units in the combat, supporters among them', () => {
    const units = [...pair(), brigade('2', '0404', { size: 0 }), brigade('3', '0405')];
    fight(front({ units }), { orders: [join('nato', '2')], dice: [5, 2] }).expectState({ bill: { units: ['1', '2'] } });
  });
});

describe('quality', () => {
  const [elite, poor] = [{ quality: 'elite' }, { quality: 'poor' }];
  const give = (unit) => ({ type: 'assign-quality', side: 'pact', unit });

  test('7.7.8 a natural 1 makes a unit Poor, and the top face of either die makes it Elite', () => {
    const after = (dice, chit = {}) => fight(front({ chit }), { dice });
    after([1, 6], { modifier: 4 }).expectUnit('79', poor).expectUnit('1', elite);
    after([10, 1], { die: 10, modifier: -6 }).expectUnit('79', elite).expectUnit('1', poor);
    after([6, 5], { die: 10 }).expectUnit('79', { quality: undefined }).expectUnit('1', { quality: undefined });
    after([5, 4], { modifier: 1 }).expectUnit('79', { quality: undefined });
  });

  const stack = (...marks) =>
    front({ units: [...pair(marks[0]), ...marks.slice(1).map((each, i) => division(`${i + 2}nd`, '0605', each))] });

  test('7.7.8 the owner gives the marker to any unit in the combat that has none', () => {
    const trial = fight(stack({}, {}, poor), { dice: [6, 5], until: 'unit-quality' });
    expect(trial.legal()).toEqual([give('79'), give('2nd')]);
    trial.when(give('3nd')).expectRefusal('7.7.8');
    trial.when(give('2nd')).expectUnit('2nd', elite).expectUnit('79', { quality: undefined });
  });

  test('7.7.8 when all have a marker, the new one must replace an old one', () => {
    fight(stack(elite, poor), { dice: [1, 2] })
      .expectUnit('79', poor)
      .expectUnit('2nd', poor);
    fight(stack(elite), { dice: [6, 5] }).expectUnit('79', elite);
  });

  test.each([
    [undefined, undefined, 5],
    ['elite', undefined, 6],
    ['poor', undefined, 4],
    [undefined, 'elite', 4],
    [undefined, 'poor', 6],
    ['elite', 'poor', 7],
    ['poor', 'elite', 3],
    ['elite', 'elite', 5],
  ])('7.7.9.4 with the winner %s and the loser %s the spread is at most %i', (winner, loser, most) => {
    expect(verdict([5, 2], { quality: winner }, { quality: loser }, { modifier: 9 })).toMatchObject({
      winner: 'pact',
      spread: most,
    });
    expect(verdict([2, 5], { quality: loser }, { quality: winner }, { modifier: -9 })).toMatchObject({
      winner: 'nato',
      spread: most,
    });
  });

  test('7.7.9.4 two Elite units count as one', () => {
    expect(decided(fight(stack(elite, elite), { dice: [5, 2] })).most).toBe(6);
  });

  test('7.7.9.4-1 NATO wins by 8 with an Elite unit, and the Warsaw Pact takes 6 losses', () => {
    fight(front({ units: pair({}, elite), chit: { modifier: -5 } }), { dice: [2, 5] }).expectEvents(
      { type: 'combat-decided', attack: -3, defence: 5 },
      { type: 'losses-due', side: 'pact', spread: 6 },
    );
  });

  test('7.7.9.4-2 a difference of 1 is a spread of 1, Elite or not', () => {
    expect(verdict([4, 3], elite).spread).toBe(1);
    expect(verdict([4, 3], {}, elite).spread).toBe(1);
  });

  test('7.7.9.5 quality gained in this very combat changes the maximum', () => {
    expect(verdict([6, 1], {}, {}, { modifier: 4 }).spread).toBe(7);
  });
});

describe('leaders', () => {
  const [great, bad] = [{ snafus: ['great-leader'] }, { snafus: ['poor-leader'] }];
  const reroll = (side, roller) => ({ type: 'reroll', side, roller });
  const rolled = (attacker, defender, dice = [2, 4]) =>
    fight(front({ units: pair(attacker, defender) }), { dice, until: 'leader-reroll' });

  test('13.1.2 a Great Leader may roll its own die again, and the second roll stands', () => {
    const trial = rolled(great, {}, [3, 4]);
    expect(trial.legal('pact')).toEqual([reroll('pact', 'pact'), pass('pact')]);
    trial.when(reroll('pact', 'nato')).expectRefusal('13.1.2', 'Poor Leader');
    trial.dice(2).when(reroll('pact', 'pact')).expectEvents({ type: 'combat-decided', attack: 2, defence: 4 });
    trial.when(pass('pact')).expectEvents({ type: 'combat-decided', attack: 3 });
  });

  test("13.1.2 a Poor Leader's enemy may make it roll again", () => {
    const trial = rolled(bad, {}, [5, 4]);
    expect(trial.legal('nato')).toEqual([reroll('nato', 'pact'), pass('nato')]);
    trial.dice(3).when(reroll('nato', 'pact')).expectEvents({ type: 'combat-decided', attack: 3, winner: 'nato' });
  });

  test('13.1.2 a Great Leader against a Poor one may have both dice rolled again, once each', () => {
    rolled(great, bad)
      .dice(5)
      .when(reroll('pact', 'pact'), reroll('pact', 'pact'))
      .expectRefusal('13.1.2', 'stands')
      .dice(2)
      .when(reroll('pact', 'nato'))
      .expectEvents({ type: 'combat-decided', attack: 5, defence: 2 });
  });

  test('13.1.2 the attacker decides first', () => {
    rolled(great, great)
      .expectPending('pact', 'leader-reroll')
      .when(pass('pact'))
      .expectPending('nato', 'leader-reroll');
  });

  test('7.7.8 13.1.2 only the final die gives quality', () => {
    rolled(great, {}, [1, 4]).dice(6).when(reroll('pact', 'pact')).expectUnit('79', { quality: 'elite' });
    rolled(great, {}, [1, 4]).dice(3).when(reroll('pact', 'pact')).expectUnit('79', { quality: undefined });
  });
});

describe('pressing the attack', () => {
  const press = (steps) => ({ type: 'press-attack', side: 'pact', steps });
  /** The equipment modifiers are 6 and 3, and the chit takes 5 off the attack. */
  const beaten = (dice, { attacker = {}, defender = {}, calls = [], modifier = -5 } = {}) =>
    fight(
      armed({
        chit: { modifier },
        units: pair({ primary: 'T80', hq: '1GTA', ...attacker }, { primary: 'M2', hq: 'V', ...defender }),
      }),
      {
        attack: 'meeting',
        orders: [
          equip('pact', '79'),
          ...calls.filter(({ side }) => side === 'pact'),
          equip('nato', '1'),
          ...calls.filter(({ side }) => side === 'nato'),
        ],
        dice,
        until: 'combat-rolled',
      },
    );

  test('7.7.9.3-1 at 6 against 3, one step of equipment adds 2', () => {
    const trial = beaten([1, 1, 3, 3]).when(press(1)).expectUnit('79', { primaryLoss: 1 });
    expect(decided(trial)).toMatchObject({ attack: 6, defence: 6, winner: 'nato', spread: 1 });
  });

  test('7.7.9.3-2 two steps add 3, and may turn the defeat into a victory', () => {
    const trial = beaten([1, 1, 3, 3]).when(press(2)).expectUnit('79', { primaryLoss: 2 });
    expect(added(trial, '7.7.9.3')).toBe(3);
    expect(decided(trial)).toMatchObject({ winner: 'pact', spread: 1 });
  });

  test('7.7.9.3 pressing is optional, and takes no more steps than help or than the unit has', () => {
    const trial = beaten([1, 1, 3, 3]);
    expect(trial.legal()).toEqual([press(1), press(2), pass('pact')]);
    trial.when(press(3)).expectRefusal('7.7.9.3');
    expect(decided(trial.when(pass('pact')))).toMatchObject({ winner: 'nato', spread: 2 });
    expect(beaten([1, 10, 3, 3], { attacker: { primaryLoss: 3 } }).legal()).toEqual([press(1), pass('pact')]);
  });

  test('7.7.9.3 only an attacker that lost, with the greater support in all and the better equipment, may press', () => {
    const isAsked = (trial) => trial.decision.kind === 'pressing';
    expect(isAsked(beaten([1, 1, 5, 3]))).toBe(true);
    expect(isAsked(beaten([1, 1, 5, 2]))).toBe(false);
    expect(isAsked(beaten([1, 1, 1, 4, 2], { calls: [guns('nato', 'V')] }))).toBe(false);
    expect(isAsked(beaten([1, 1, 1, 3, 3], { attacker: { primaryLoss: 3 }, calls: [guns('pact', 'GSFG')] }))).toBe(
      false,
    );
  });

  test('7.7.9.3 a beaten defender never presses', () => {
    beaten([10, 1, 5, 2], { modifier: 2 }).expectPending('nato', 'losses');
  });
});

test('11.3 the winners in a combat lose their Low Morale markers, and the losers keep theirs', () => {
  const low = { lowMorale: true };
  const units = [...pair(low, low), division('39', '0604', low)];
  const after = (dice, side, unit) =>
    playOn(fight(front({ units }), { dice }), { orders: [{ type: 'spend-size', side, unit }], until: 'chit-returned' });
  after([4, 3], 'nato', '1').expectUnit('79', { lowMorale: undefined }).expectUnit('1', low).expectUnit('39', low);
  after([3, 4], 'pact', '79').expectUnit('1', { lowMorale: undefined }).expectUnit('79', low);
});
