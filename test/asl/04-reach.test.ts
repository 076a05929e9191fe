import { asl, reach, whyNot } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { advancing, end, move, moving, unopposed } from './04-moves.js';
import { at, german, russian, weapon } from './positions.js';
import { broken, DM, pass, rout, routing } from './routs.js';

const squad = (more?) => german('a', '4-6-7', 'J5', more);
const overlay = (state, side, units) => asl.overlay(state, side, { type: 'reach', units });
const costsFrom = ({ state }) => Object.fromEntries(reach(state, 'a').map(({ hex, cost }) => [hex, cost]));

test('A4.11 in Open Ground a squad reaches the 60 hexes within four, and fewer once it has moved', () => {
  const trial = moving([squad()]);
  expect(Object.keys(costsFrom(trial))).toHaveLength(60);
  expect(Object.keys(costsFrom(trial.when(move('a', ['J4', 'J3', 'J4']))))).toHaveLength(6);
  expect(Object.keys(costsFrom(advancing([squad()])))).toHaveLength(6);
});

test('A4.3 A4.134 every command that reach gives ends where it says, by Bypass, road or Minimum Move', () => {
  const trial = moving(
    [squad({ entrenched: true, weapons: [weapon('mg', 'german-hmg')] }), russian('r', '4-4-7', 'I5')],
    {
      terrain: { 'stone-building': 'J4', woods: 'J6', marsh: 'K5' },
      levels: { J6: 1 },
      foxholes: [{ location: 'J5', squads: 1 }],
    },
  );
  expect(costsFrom(trial)).toMatchObject({ J3: 3, J4: 3, J6: 5 });
  for (const { hex, commands } of reach(trial.state, 'a')) {
    unopposed(trial.when(...commands))
      .when(end)
      .expectUnit('a', { location: hex });
  }
});

test('A4.14 whyNot names the rule in the way, and knows of no hidden unit', () => {
  const { state } = moving([squad(), russian('r', '4-4-7', 'J3'), russian('h', '4-4-7', 'J7', { hidden: true })]);
  const rules = ['J3', 'J7', 'J10', 'Z1', 'ZZ99'].map((label) => whyNot(state, 'a', label)?.rule);
  expect(rules).toEqual(['A4.14', undefined, 'A4.11', 'A4.11', 'A2.2']);
  expect(whyNot(state, 'h', 'J6').code).toBe('no-such-unit');
  expect(whyNot(state, 'r', 'J2').code).toBe('wrong-time');
});

test('A4.2 the queries take one id or a list, and a list moves as a stack', () => {
  const { state } = moving([squad(), german('l', '8-0', 'J5')]);
  expect(reach(state, 'a')).toEqual(reach(state, ['a']));
  expect([reach(state, 'a').length, reach(state, ['a', 'l']).length]).toEqual([60, 120]);
  expect([whyNot(state, 'a', 'J10')?.code, whyNot(state, ['a', 'l'], 'J10')]).toEqual(['out-of-points', undefined]);
});

describe('A12.11 A12.3 what may not be known', () => {
  const enemies = [russian('zz', '4-4-7', 'J7', { hidden: true }), russian('zz', '4-4-7', 'J7', { concealed: true })];

  test.each(enemies)('an enemy that is not seen by its id is refused like one that does not exist (%#)', (enemy) => {
    const answers = ({ state }) => [
      whyNot(state, 'zz', 'J6'),
      whyNot(state, ['a', 'zz'], 'J6'),
      overlay(state, 'axis', ['zz']).left,
      overlay(state, 'axis', ['a', 'zz']).left,
    ];
    for (const phase of ['prep-fire', 'movement', 'advance']) {
      const absent = answers(at({ phase, units: [squad(), russian('r', '4-4-7', 'J7')] }));
      expect(absent.map(({ code }) => code)).toEqual(Array(4).fill('no-such-unit'));
      expect(answers(at({ phase, units: [squad(), enemy] }))).toEqual(absent);
    }
  });

  test("the DEFENDER's display tells nothing of the ATTACKER's units, and knows his own", () => {
    const { state } = moving([squad({ concealed: true }), enemies[0]]).when({
      type: 'select',
      side: 'axis',
      counter: 'a',
    });
    expect(reach(state)).toHaveLength(60);
    expect(overlay(state, 'allied', []).right.hexes).toEqual([]);
    expect(overlay(state, 'allied', ['a']).left.code).toBe('no-such-unit');
    expect(overlay(state, 'allied', ['zz']).left.code).toBe('wrong-time');
  });
});

describe('units that can go nowhere', () => {
  const units = [squad(), russian('r', '4-4-7', 'J8')];

  test('A4.1 outside the phases in which it moves, a unit is refused for the time', () => {
    const { state } = at({ phase: 'prep-fire', units });
    expect(overlay(state, 'axis', ['a']).left).toMatchObject({ code: 'wrong-time', rule: 'A4.1' });
    expect(overlay(state, 'allied', ['r']).left).toMatchObject({ code: 'wrong-time', rule: 'A4.1' });
    expect(['a', 'r', 'zz'].map((id) => whyNot(state, id, 'J6').code)).toEqual([
      'wrong-time',
      'wrong-time',
      'no-such-unit',
    ]);
  });

  test('A4.1 the overlay says what keeps a unit from moving in its own phase', () => {
    const { state } = moving([squad({ broken: true }), german('b', '4-6-7', 'J1'), units[1]]);
    expect(overlay(state, 'axis', ['a']).left).toMatchObject({ rule: 'A4.1', units: ['a'] });
    expect(overlay(state, 'axis', ['a']).left).toEqual(whyNot(state, 'a', 'J4'));
  });

  test('once the game is over, an id that nobody has is still no unit', () => {
    const state = { ...moving(units).state, outcome: { winner: 'axis', rule: 'A26.1' } };
    expect(overlay(state, 'axis', ['a']).left.code).toBe('game-over');
    expect(whyNot(state, 'zz', 'J6').code).toBe('no-such-unit');
  });

  test('A10.5 only broken units rout, one at a time, and those of the ATTACKER first', () => {
    const trial = routing({
      terrain: { woods: 'D2 D4 D7 H4 H7 T4 T7' },
      units: [broken('r', 'D4'), broken('s', 'H4'), german('a', '4-6-7', 'T4', DM), german('b', '4-6-7', 'Z1')],
    });
    const answers = ({ state }) =>
      [
        ['allied', 'r'],
        ['allied', 's'],
        ['allied', 'reserve'],
        ['axis', 'a'],
      ].map(([side, id]) => overlay(state, side, [id]).left?.code ?? 'shaded');
    expect(answers(trial)).toEqual(['shaded', 'shaded', 'not-broken', 'wrong-time']);
    expect(answers(trial.when(rout('r', 'D3')))).toEqual(['shaded', 'one-at-a-time', 'one-at-a-time', 'wrong-time']);
    expect(answers(trial.when(pass))).toEqual(['wrong-time', 'wrong-time', 'wrong-time', 'shaded']);
  });
});

test('A4.1 the queries answer bad input without throwing', () => {
  const { state } = moving([squad()]);
  for (const args of [
    [null, 'a'],
    [state, null],
    [state, 7],
    [state, [7]],
  ]) {
    expect(reach(...args)).toEqual([]);
    expect(whyNot(...args, 'J4').code).toBe('malformed');
  }
  expect(whyNot(state, 'a', 7).code).toBe('malformed');
});
