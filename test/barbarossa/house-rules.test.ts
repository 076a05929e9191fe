import { houseBar, houseModifier } from 'hexcounter';
import { armour, barbarossa, infantry, reach, rifles, supply, untried, whyNot, zoc } from 'hexcounter/barbarossa';
import { atMost, parseResultsTable } from 'hexcounter/systems';
import { given } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { randomPlay, right } from '../support/play.js';
import { combatsOf, fight, stavka, terrainChart } from './combat.js';
import { axis, soviet } from './commands.js';

const under = (swaps, sketch) =>
  given(barbarossa.withHouseRules({ name: 'Ours', ...swaps }), { charts: { terrain: terrainChart }, ...sketch });
const hexesOf = (list) => list.map(({ hex }) => hex);
const stepsOf = (trial) => trial.legal().flatMap(({ path = [] }) => path);

describe('movement', () => {
  const units = [infantry('IX', '0304'), armour('XL', '0306'), armour('LVI', '0306')];
  const dearer = (policy) => ({
    ...policy,
    step: (...way) => (typeof policy.step(...way) === 'number' ? policy.step(...way) + 1 : policy.step(...way)),
  });

  test('a bar holds in legal, apply, reach and whyNot, for the unit and mode that it names', () => {
    const closed = houseBar('Ours', 'may not go there');
    const movement = (policy, _, { kind, mode }) =>
      kind === 'infantry' && mode === 'normal'
        ? {
            ...policy,
            step: (from, way, to) => (policy.board.label(to) === '0305' ? closed : policy.step(from, way, to)),
          }
        : policy;
    const trial = under({ movement }, { units });
    trial.when(axis.move('IX', '0305')).expectRefusal('house', 'IX Corps may not go there (Ours)');
    trial.when(axis.move('IX', '0305', { mode: 'strategic' })).expectAccepted();
    trial.when(axis.move('XL', '0305')).expectAccepted();
    expect(trial.when(axis.select('IX')).legal()).not.toContainEqual(axis.move('IX', '0305'));
    expect(hexesOf(reach(trial.state, 'IX'))).not.toContain('0305');
    expect(whyNot(trial.state, 'IX', '0305')).toMatchObject({ rule: 'house', label: 'Ours' });
  });

  test('a cost is cited in the event and the preview', () => {
    const trial = under({ movement: dearer }, { units });
    const modifier = houseModifier('Ours', 'cost', 'add', 1);
    trial.when(axis.move('IX', '0404')).expectEvents({ type: 'moved', rule: 'house', cost: 2, modifiers: [modifier] });
    expect(trial.preview(axis.move('IX', '0404 0504'))).toMatchObject({
      modifiers: [modifier, modifier],
      totals: { cost: 4 },
    });
    expect(Math.max(...reach(trial.state, 'IX').map(({ path }) => path.length))).toBe(2);
  });

  test('a stack pays what its dearest unit does', () => {
    under({ movement: (policy, _, { id }) => (id === 'LVI' ? dearer(policy) : policy) }, { units })
      .when(axis.move('XL', '0406', { with: ['LVI'] }))
      .expectEvents({ type: 'moved', rule: 'house', cost: 2 });
  });

  test('without the minimum move, a unit that can pay for no step is not offered', () => {
    const sketch = { units: [infantry('IX', '0304', { movement: 1 }), armour('XL', '0306')] };
    expect(under({ movement: dearer }, sketch).legal()).toContainEqual(axis.select('IX'));
    const strict = under({ movement: (policy) => ({ ...dearer(policy), minimumMove: false }) }, sketch);
    expect(strict.legal()).not.toContainEqual(axis.select('IX'));
  });
});

describe('zoc', () => {
  const units = [infantry('IX', '0304'), infantry('X', '0208'), rifles('5th', '0404')];
  const none = (policy) => ({ ...policy, projects: () => false });

  test('a side with no zones pins nobody', () => {
    const trial = under({ zoc: (policy, _, side) => (side === 'soviet' ? none(policy) : policy) }, { units });
    trial.when(axis.move('IX', '0204')).expectAccepted();
    expect([zoc(trial.state, 'soviet').length, zoc(trial.state, 'axis').length]).toEqual([0, 12]);
  });

  test('a rule that reads the state is asked again when the state changes', () => {
    const trial = under({ zoc: (policy, { moved }) => (moved.includes('X') ? none(policy) : policy) }, { units });
    trial.when(axis.move('IX', '0204')).expectRefusal('7.1.6');
    trial.when(axis.select('X'), axis.stop, axis.move('IX', '0204')).expectAccepted();
  });
});

test('stacking: a limit of the house is cited for the loss', () => {
  const stacking = (policy) => ({ ...policy, limits: [...policy.limits, atMost('house', 'one unit', 1, () => 1)] });
  const trial = under({ stacking }, { units: [infantry('IX', '0304'), infantry('X', '0305')] });
  expect(trial.preview(axis.move('IX', '0305')).assumes).toMatchObject([
    { reason: expect.stringContaining('overstacked') },
  ]);
  const crowded = trial.when(axis.move('IX', '0305'), axis.endPhase).expectPending('axis', 'overstacking');
  expect(crowded.decision.rule).toBe('house');
  crowded.when(axis.eliminate('X')).expectEvents({ type: 'eliminated', rule: 'house', unit: 'X' });
});

describe('lines and supply', () => {
  const units = [infantry('IX', '0504'), armour('XL', '0506'), rifles('5th', '0909')];
  const changing = (changes) => (policy) => ({
    ...policy,
    network: (...of) => ({ ...policy.network(...of), ...changes }),
  });

  test('a shorter range for armour cuts off only the armour', () => {
    const trial = under(
      { supply: (policy, _, { kind }) => (kind === 'armour' ? changing({ range: 3 })(policy) : policy) },
      { units },
    );
    trial.expectState({ cutOff: ['XL'], unsupplied: ['XL'] });
    expect(supply(trial.state, 'axis')).toMatchObject([{ cutOff: false, supply: { range: 8 } }, { cutOff: true }]);
    expect(trial.preview(axis.move('XL', '0406')).totals.allowance).toBe(4);
  });

  test('a side with no sources has no lines', () => {
    const { state } = under(
      { lines: (policy, _, side) => (side === 'soviet' ? changing({ sources: [] })(policy) : policy) },
      { units },
    );
    expect(supply(state, 'soviet')).toMatchObject([{ cutOff: true, line: null }]);
    expect(supply(state, 'axis')).toMatchObject([{ cutOff: false }, { cutOff: false }]);
  });
});

describe('closeCombat', () => {
  const attack = axis.attack('IX', '0404');
  const combat = (changes, result, more = []) =>
    under(
      { closeCombat: (policy) => ({ ...policy, ...changes }) },
      { phase: 'axis-combat', result, units: [infantry('IX', '0304'), rifles('5th', '0404'), stavka, ...more] },
    );

  test('a shift moves the column of the preview and of the roll', () => {
    const modifier = houseModifier('Ours', 'odds', 'shift', 2);
    const trial = combat({ shifts: () => [modifier] }, '0/0');
    expect(trial.preview(attack)).toMatchObject({ modifiers: [modifier], totals: { column: 2 } });
    expect(combatsOf(fight(trial, attack))).toMatchObject([{ column: '3-1', modifiers: [modifier] }]);
  });

  test('a table gives the result', () => {
    const trial = combat({ table: right(parseResultsTable(Array(6).fill('1/0'), 0, 0)) }, '0/0');
    expect(trial.preview(attack).outcomes).toMatchObject([{ result: { attacker: 1 }, probability: 1 }]);
    fight(trial, attack).expectEvents({ type: 'combat-resolved', rule: 'house' }).expectUnit('IX', { steps: 1 });
  });

  test('the order of losses', () => {
    const trial = combat({ losesFirst: ({ id }) => id === '6th' }, '0/1', [rifles('6th', '0404', { steps: 1 })]);
    fight(trial, attack).expectUnit('6th', null).expectUnit('5th', { steps: 2 });
  });

  test('defenders that may not hold, and retreat one hex', () => {
    const trial = fight(combat({ mayHold: false, retreatLength: 1 }, '0/0R'), attack);
    expect(trial.legal()).not.toContainEqual(soviet.lose('5th'));
    trial.when(soviet.lose('5th')).expectRefusal('house');
    trial
      .when(soviet.retreat('5th', '0504'))
      .expectEvents({ type: 'retreated', rule: 'house' })
      .expectPending('axis', 'advance');
  });

  test('the ground of a retreat', () => {
    const ground = () => ({ bars: () => houseBar('Ours', 'takes no step back'), barsStop: () => undefined });
    const trial = fight(combat({ ground }, '0/0R'), attack);
    expect(stepsOf(trial)).toEqual([]);
    trial.when(soviet.retreat('5th', '0504')).expectRefusal('house', 'takes no step back');
  });

  test('a longer advance, which a save can hold', () => {
    const trial = fight(combat({ advanceLength: { retreated: 1, eliminated: 4 } }, '0/2'), attack)
      .when(axis.advance('IX', '0404 0504 0604'))
      .expectEvents({ type: 'advanced', rule: 'house', to: '0604' });
    const game = barbarossa.withHouseRules({
      name: 'Ours',
      closeCombat: (policy) => ({ ...policy, advanceLength: { retreated: 1, eliminated: 4 } }),
    });
    expect(right(game.load(game.save(trial.state))).combat.advancePath).toHaveLength(3);
  });
});

test('no query answers for a copy that has lost its house rules', () => {
  const { state } = under({}, { units: [infantry('IX', '0304')] });
  const copy = JSON.parse(JSON.stringify(state));
  expect(reach(state, 'IX')).not.toEqual([]);
  expect([reach(copy, 'IX'), zoc(copy, 'axis'), supply(copy, 'axis')]).toEqual([[], [], []]);
  expect(whyNot(copy, 'IX', '0305').code).toBe('malformed');
});

test('rules that copy every policy play the same game as the book', () => {
  const kinds = ['movement', 'zoc', 'stacking', 'lines', 'supply', 'closeCombat'];
  const housed = barbarossa.withHouseRules({
    name: 'Copies',
    ...Object.fromEntries(kinds.map((kind) => [kind, (policy) => ({ ...policy })])),
  });
  const played = (game) =>
    [...randomPlay(game).playFrom(right(game.setup(game.scenarios.teaching, { seed: 'a' })), 7, 500)].map(
      ({ options, result }) => [options, result.events],
    );
  expect(played(housed)).toEqual(played(barbarossa));
});

test('11.2.2 the Soviets are asked when a house rule lets a stacked leader cut a line', () => {
  const zoc = (policy) => ({
    ...policy,
    projects: (unit, ...way) => unit.kind !== 'rifles' && policy.projects(unit, ...way),
  });
  const units = [armour('P', '0802'), rifles('5th', '0402'), untried('HQ', '0402', 2)];
  const position = under({ zoc }, { rows: 3, phase: 'axis-combat', units });
  position.when(position.decision.decline).expectPending('soviet', 'reveal');
});
