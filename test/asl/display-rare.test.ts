// The decisions that random play seldom reaches: their prompts, labels and plans.
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { move, moving } from './04-moves.js';
import { allied, american, axis, german, russian } from './positions.js';
import { defence, fire, follow, guns, roll, shoot, walk } from './shots.js';

const squad = (id, location, more?) => russian(id, '4-4-7', location, more);

/** What the side that is asked reads, from its view alone. */
function seen({ state, decision: { side } }) {
  const known = right(asl.imagine(state.scenario, asl.view(state, side), 'rare'));
  const legal = asl.legal(known, side);
  const click = (units, hex) => asl.plans(known, side, units, hex);
  return {
    prompt: asl.prompt(known, asl.pending(known)[0]),
    labels: legal.map((command) => asl.label(known, command)),
    plans: (units, hex) => right(click(units, hex)).map(({ label }) => label),
    refusal: (units, hex) => click(units, hex).left.rule,
  };
}

function impulse() {
  const pairs = ['O1', 'P1', 'Q2'].flatMap((hex, i) => [squad('ace'[i], hex), squad('bdf'[i], hex)]);
  return defence([...pairs, russian('l', '8-0', 'Q2'), german('s', '4-6-7', 'O3')]).when(
    allied('wave', { units: [...'abcdefl'], target: 'O3', clock: 7, hand: 'left' }),
  );
}
const grenades = () =>
  defence([american('a', '6-6-6', 'D4'), american('b', '6-6-6', 'D4')]).when(
    allied('smoke', { unit: 'a', to: 'D4', units: ['a', 'b'] }),
  );
const meeting = (more?) => moving([german('a', '4-6-7', 'D1'), russian('s', '8-0', 'D2', more)]);
const overrun = () =>
  meeting()
    .dice([3, 3])
    .when(move('a', { to: 'D2', overrun: true }));
const gunners = (...others) =>
  walk(defence([german('a', '4-6-7', 'D1', guns('mmg')), squad('r', 'E4'), ...others]), 'r', 'D4');
const lane = (trial, gun, target) => shoot(trial, gun, target, { lanes: [gun] });
function crossing() {
  const first = lane(
    gunners(german('b', '4-6-7', 'B6', guns('hmg')), squad('t', 'C7'), squad('s', 'E6')),
    'mmg',
    'D4',
  ).when(axis('lay-lane', { to: 'D7' }));
  return follow(lane(follow(first, 't', 'C6'), 'hmg', 'C6').when(axis('lay-lane', { to: 'E5' })), 's', 'D5');
}
function snapShot() {
  const units = [german('a', '4-6-7', 'L8', guns('mmg')), squad('r', 'J7'), squad('s', 'K6')];
  const laid = lane(walk(defence(units), 'r', 'K7'), 'mmg', 'K7').when(axis('lay-lane', { to: 'J5', hand: 'left' }));
  return follow(laid, 's', 'J6');
}

test('A25.232 an Impulse moves each unit one hex, in the direction of the wave', () => {
  const { prompt, labels, plans, refusal } = seen(impulse());
  expect(prompt).toBe('Move 4-4-7 a, 4-4-7 b, 4-4-7 c and 4 others in this Impulse of the wave.');
  expect(labels.slice(0, 2)).toEqual(['Move 4-4-7 a to O2', 'Move 4-4-7 a to N1']);
  expect(plans(['a', 'b'], 'N1')).toEqual(['Move 4-4-7 a and 4-4-7 b to N1']);
  expect(refusal(['c'], 'Q1')).toMatch(/^A25\.23/);
});

test('A24.1 the next squad of a stack is offered smoke and WP', () => {
  const { prompt, labels, plans, refusal } = seen(grenades());
  expect(prompt).toBe('Another squad of the stack may place SMOKE for the same MF.');
  expect(labels.at(-1)).toBe('Throw no more grenades');
  expect(plans(['b'], 'D5')).toEqual(['Have 6-6-6 b place smoke in D5', 'Have 6-6-6 b place WP in D5']);
  expect(refusal(['b'], 'D8')).toBe('A24.1');
});

test('A12.15 a SMC that is found in the way may be overrun, by a click on his hex', () => {
  const { prompt, labels, plans, refusal } = seen(meeting({ concealed: true }).when(move('a', 'D2')));
  expect(prompt).toBe('A lone enemy SMC stands in the way of 4-6-7 a. Overrun him, or fall back?');
  expect(labels).toEqual(['Overrun the SMC', 'Fall back without an overrun']);
  expect(plans(['a'], 'D2')).toEqual(['Overrun the SMC']);
  expect(refusal(['a'], 'D3')).toBe('A12.15');
});

test('A4.151 he gives way or stands, and the ATTACKER chooses where he goes', () => {
  expect(seen(overrun())).toMatchObject({
    prompt: '8-0 s is being overrun. Give way, or stand?',
    labels: ['Give way to the overrun', 'Stand against the overrun'],
  });
  const { prompt, plans, refusal } = seen(overrun().when(allied('flee')));
  expect(prompt).toBe('Choose where 8-0 s is driven off to.');
  expect([plans([], 'D3'), refusal([], 'D8')]).toEqual([['Drive the SMC off to D3'], 'A4.151']);
});

test('A8.23 a gun that keeps its rate of fire may give it up for Residual FP', () => {
  const { prompt, labels, refusal } = seen(roll(gunners(), fire('a mmg', 'D4'), [2, 6]));
  expect(prompt).toBe('A weapon may give up its rate of fire, to leave more Residual FP in D4.');
  expect(labels).toEqual(['Give up the ROF of MMG mmg for Residual FP', 'Keep the rate of fire']);
  expect(refusal(['mmg'], 'D4')).toBe('A8.23');
});

test('A9.22 a Fire Lane is declared with the shot, and ended by a click', () => {
  expect(seen(gunners()).plans(['mmg'], 'D4')[1]).toMatch(/, laying a Fire Lane with MMG mmg$/);
  const { prompt, labels, plans, refusal } = seen(lane(gunners(), 'mmg', 'D4'));
  expect(prompt).toBe('Choose where the Fire Lane through D4 ends.');
  expect(labels.at(-1)).toBe('Lay the Fire Lane as far as it goes');
  expect([plans([], 'D7'), refusal([], 'G7')]).toEqual([['End the Fire Lane in D7'], 'A9.22']);
});

test('A9.221 a click offers both sides of a hexspine', () => {
  const units = [german('a', '4-6-7', 'L8', guns('mmg')), squad('r', 'J7')];
  expect(
    seen(lane(walk(defence(units), 'r', 'K7'), 'mmg', 'K7'))
      .plans([], 'J5')
      .sort(),
  ).toEqual(['End the Fire Lane in J5, by the left-hand hexes', 'End the Fire Lane in J5, by the right-hand hexes']);
});

test('A9.221 a lane takes its Snap Shot by a click on the movers', () => {
  const { prompt, labels, plans } = seen(snapShot());
  expect(prompt).toBe('A Fire Lane may take a Snap Shot at the units entering J6.');
  expect(labels).toEqual(['Take the Snap Shot', 'Take no Snap Shot']);
  expect(plans(['mmg'], 'J6')).toEqual(['Take the Snap Shot']);
});

test('A9.222 lanes that cross are told apart by their guns', () => {
  const { prompt, labels } = seen(crossing());
  expect(prompt).toBe('Several Fire Lanes cross D5. Choose which attacks next.');
  expect(labels.slice(0, 2)).toEqual(['MMG mmg', 'HMG hmg'].map((gun) => `Attack next with the Fire Lane of ${gun}`));
});
