import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { right } from '../support/play.js';
import { allied, at, axis, german, russian, weapon } from './positions.js';
import { declining } from './routs.js';

const promptOf = ({ state }) => asl.prompt(state, asl.pending(state)[0]);
const declineOf = ({ state }) => asl.label(state, asl.pending(state)[0].decline);
const plansOf = ({ state }, units, hex) => asl.plans(state, asl.pending(state)[0].side, units, hex);
const labelsOf = (...aim) => right(plansOf(...aim)).map(({ label }) => label);
const refusalOf = (...aim) => plansOf(...aim).left;

describe('moving', () => {
  const start = at({
    phase: 'movement',
    terrain: { woods: 'D3 F2', 'stone-building': 'B2' },
    storeys: { B2: 1 },
    roads: [['E1', 'E2', 'E3', 'E4']],
    units: [
      german('a', '4-6-7', 'D2', { weapons: [weapon('mg', 'german-lmg')] }),
      german('b', '4-6-7', 'H2', { pinned: true }),
      russian('r', '4-4-7', 'C2'),
    ],
  });
  const moved = start.when(axis('move', { units: ['a'], path: ['D3'] }));

  test('the prompts and the declines follow the move', () => {
    expect(declineOf(start)).toBe('End the Movement Phase');
    expect(promptOf(moved)).toBe('The enemy has spent 2 MF in D3 with 4-6-7 a. Fire, or hold fire.');
    expect(declineOf(moved)).toBe('Hold fire');
    const spared = moved.when(allied('pass'));
    expect(promptOf(spared)).toBe('4-6-7 a has 2 of 4 MF left. Move on, or stop.');
    expect(declineOf(spared)).toBe('Stop here');
    expect(asl.concerns(spared.state, axis('move', { path: ['D4'] }))).toEqual({ units: ['a'], hexes: ['D4'] });
  });

  test('a click offers each way of going there, and a weapon stands for its unit', () => {
    expect(labelsOf(start, ['mg'], 'D1')).toEqual([
      'Move 4-6-7 a to D1 (1 MF)',
      'Assault Move 4-6-7 a to D1 (1 MF)',
      'Double Time 4-6-7 a to D1 (1 MF)',
    ]);
    expect(labelsOf(start, ['a'], 'F2')).toContain('Dash 4-6-7 a to F2');
    expect(labelsOf(start, ['a'], 'B2')).toContain('Move 4-6-7 a to B2h1 (4 MF)');
  });

  test('A4.5 a hex beyond its MF takes Double Time, and the plan gets it there', () => {
    const alone = at({ phase: 'movement', units: [german('a', '4-6-7', 'D2')] });
    const [plan, ...others] = right(plansOf(alone, ['a'], 'D8'));
    expect([plan.label, plan.preview.steps.length, others]).toEqual(['Double Time 4-6-7 a to D8 (6 MF)', 6, []]);
    alone.when(...plan.commands).expectUnit('a', { location: 'D8', cx: true });
  });

  test('a refusal names the rule that stands in the way', () => {
    expect(refusalOf(start, ['a'], 'C2').rule).toBe('A4.14');
    expect(refusalOf(start, ['a'], 'Z9').rule).toBe('A4.11');
    expect(refusalOf(start, ['b'], 'H3')).toMatchObject({ rule: 'A7.8', message: 'b is pinned' });
    expect(refusalOf(start, ['a'], 'D2').message).toBe('The stack is in D2 already');
  });

  test('A4.7 an advance goes one hex', () => {
    const advancing = at({ phase: 'advance', units: [german('a', '4-6-7', 'D2')] });
    expect(labelsOf(advancing, ['a'], 'D3')).toEqual(['Advance 4-6-7 a to D3']);
    expect(refusalOf(advancing, ['a'], 'D4').code).toBe('not-adjacent');
  });

  test('A10.51 a rout goes the whole way to cover, and never towards the enemy', () => {
    const units = [german('a', '4-6-7', 'D4', { broken: true, dm: true }), russian('r', '4-4-7', 'D2')];
    const routing = declining(at({ phase: 'rout', terrain: { woods: 'D6' }, units }), 'opening', 'voluntary-break');
    expect(right(plansOf(routing, ['a'], 'D6'))).toMatchObject([
      { label: 'Rout 4-6-7 a to D6', commands: [{ path: ['D5', 'D6'] }] },
    ]);
    expect(labelsOf(routing, ['a'], 'D5')).toContain('Low Crawl 4-6-7 a to D5');
    expect(refusalOf(routing, ['a'], 'D3').rule).toBe('A10.51');
  });
});

describe('firing', () => {
  const ranged = (target, more?) =>
    at({
      terrain: { 'stone-building': 'D5' },
      storeys: { D5: 1 },
      units: [german('a', '4-6-7', 'D2', { weapons: [weapon('mg', 'german-lmg')] }), german('l', '9-1', 'D2'), target],
      ...more,
    });
  const upstairs = ranged(russian('r', '4-4-7', 'D5h1'));

  test('a click finds the storey that the enemy is on, and offers the shot with and without the machine gun', () => {
    expect(labelsOf(upstairs, ['a'], 'D5')).toEqual([
      'Fire 4-6-7 a and LMG mg at D5h1 with 7 FP',
      'Fire 4-6-7 a at D5h1 with 4 FP',
    ]);
    expect(labelsOf(upstairs, ['mg'], 'D5')).toEqual(['Fire LMG mg at D5h1 with 3 FP']);
  });

  test('the plan has the modifiers and the chances', () => {
    const [{ preview }] = right(plansOf(upstairs, ['a', 'l'], 'D5'));
    expect(preview.totals).toMatchObject({ firepower: 7, roll: 2 });
    expect(preview.outcomes.map(({ result }) => asl.describeResult(result))).toContain('No effect');
  });

  test('with none picked, those selected fire', () => {
    const selected = upstairs.when(axis('select', { counter: 'a' }));
    expect(promptOf(selected)).toBe('Choose a target for 4-6-7 a, or add to the Fire Group.');
    expect(labelsOf(selected, [], 'D5')).toEqual(['Fire at D5h1 with 4 FP']);
  });

  test('A12.13 a shot at a "?" is halved, and its words tell nothing of what is under it', () => {
    const trial = ranged(russian('lurker', '6-2-8', 'D5', { concealed: true }));
    expect(labelsOf(trial, ['mg'], 'D5')).toEqual(['Fire LMG mg at D5 with 1.5 FP']);
    expect(asl.label(trial.state, axis('engage', { unit: 'lurker' }))).toBe('Target lurker');
  });

  test('A6.11 a plan does not tell that its line is blocked', () => {
    const screened = ranged(russian('r', '4-4-7', 'D7'));
    expect(labelsOf(screened, ['mg'], 'D7')).toEqual(['Fire LMG mg at D7 with 3 FP']);
  });

  test('A7.22 a target beyond twice Normal Range is refused', () => {
    expect(refusalOf(ranged(russian('r', '4-4-7', 'Z5')), ['a'], 'Z5').rule).toBe('A7.22');
  });

  test('a roll that does different things to different targets says which', () => {
    const targets = [
      { units: ['r', 's'], effect: '1MC' },
      { units: ['?1'], effect: '-' },
    ];
    expect(asl.describeResult({ effect: '1MC', targets })).toBe('1MC for r and s; no effect for ?1');
  });
});

describe('Close Combat', () => {
  const units = [german('a', '4-6-7', 'D4'), russian('r', '4-4-7', 'D4'), russian('s', '4-2-6', 'D4')];
  const fighting = at({ phase: 'close-combat', units });

  test('a click offers an attack on all or on each, with its odds', () => {
    const plans = right(plansOf(fighting, ['a'], 'D4'));
    expect(plans.slice(0, 4).map(({ label }) => label)).toEqual([
      'Attack 4-4-7 r and 4-2-6 s with 4-6-7 a',
      'Attack 4-4-7 r with 4-6-7 a',
      'Attack 4-2-6 s with 4-6-7 a',
      'Try to capture 4-4-7 r and 4-2-6 s with 4-6-7 a',
    ]);
    expect(plans.filter(({ preview }) => preview.outcomes.length === 0)).toEqual([]);
    expect(refusalOf(fighting, ['a'], 'D5').message).toBe('The Close Combat being fought is in D4');
  });

  test('an attack that has been begun is finished by its picks', () => {
    const [, plan] = right(plansOf(fighting.when(axis('select', { counter: 'a' })), [], 'D4'));
    expect(plan.commands).toEqual([axis('engage', { unit: 'r' }), axis('attack')]);
    expect(plan.preview.outcomes.length).toBeGreaterThan(1);
  });
});

describe('setting up', () => {
  const force = {
    id: 'g',
    side: 'axis',
    units: [{ id: 'a', type: 'german-4-6-7' }],
    weapons: [weapon('mg', 'german-lmg')],
    concealment: 1,
    setUp: [{ hexes: ['D4', 'D5'] }],
  };
  const start = at({ terrain: { woods: 'D4' }, scenario: { forces: [force], start: undefined } });

  test('A2.9 a counter from the tray is shown its area, and each way that it may set up', () => {
    expect(promptOf(start)).toBe('Pick a counter to set up: 2 are left.');
    const { hexes } = right(asl.overlay(start.state, 'axis', { type: 'reach', units: ['a'] }));
    expect(hexes.map(({ hex }) => hex)).toEqual(['D4', 'D5']);
    expect(labelsOf(start, ['a'], 'D4')).toEqual(['Set up 4-6-7 a in D4', 'Set up 4-6-7 a in D4, concealed']);
    expect(labelsOf(start, ['a', 'mg'], 'D5')).toEqual(['Set up 4-6-7 a in D5, with LMG mg']);
    expect(refusalOf(start, ['a'], 'D6')).toMatchObject({ rule: 'A2.9', code: 'outside-area' });
  });

  test('a weapon goes to the unit that is there', () => {
    const placed = start.when(axis('place', { unit: 'a', location: 'D5' }));
    expect(labelsOf(placed, ['mg'], 'D5')[0]).toBe('Give LMG mg to 4-6-7 a');
  });
});
