import { expect, test } from 'vitest';
import { reach, whyNot } from '../../src/games/asl/rules/movement/reach.js';
import { advancing, end, move, moving, unopposed } from './04-moves.js';
import { german, russian, weapon } from './positions.js';

const squad = (more?) => german('a', '4-6-7', 'J5', more);
const costsFrom = ({ state }) =>
  Object.fromEntries(reach(state, 'axis', ['a']).map(({ location, cost }) => [location, cost]));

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
      terrain: { J4: 'stone-building', J6: 'woods', K5: 'marsh' },
      levels: { J6: 1 },
      foxholes: [{ location: 'J5', squads: 1 }],
    },
  );
  expect(costsFrom(trial)).toMatchObject({ J3: 3, J4: 3, J6: 5 });
  for (const { location, command } of reach(trial.state, 'axis', ['a'])) {
    unopposed(trial.when(command)).when(end).expectUnit('a', { location });
  }
});

test('A4.14 whyNot names the rule in the way, and knows of no hidden unit', () => {
  const { state } = moving([squad(), russian('r', '4-4-7', 'J3'), russian('h', '4-4-7', 'J7', { hidden: true })]);
  const rules = ['J3', 'J7', 'J10', 'Z1', 'ZZ99'].map((label) => whyNot(state, 'axis', ['a'], label)?.rule);
  expect(rules).toEqual(['A4.14', undefined, 'A4.11', 'A4.11', 'A2.2']);
  expect(whyNot(state, 'axis', ['h'], 'J6').code).toBe('no-such-unit');
  expect(whyNot(state, 'allied', ['r'], 'J2').code).toBe('wrong-time');
});

test('A4.1 the queries answer bad input without throwing', () => {
  const { state } = moving([squad()]);
  for (const args of [
    [null, 'axis', ['a']],
    [state, 'red', ['a']],
    [state, 'axis', 'a'],
    [state, 'axis', [7]],
  ]) {
    expect(reach(...args)).toEqual([]);
    expect(whyNot(...args, 'J4').code).toBe('malformed');
  }
  expect(whyNot(state, 'axis', ['a'], 7).code).toBe('malformed');
});
