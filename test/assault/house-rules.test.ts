import { houseBar, houseModifier } from 'hexcounter';
import { assault, reach, sight, whyNot } from 'hexcounter/assault';
import { atMost } from 'hexcounter/systems';
import { givenScenario } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { randomPlay, right } from '../support/play.js';
import { german } from './commands.js';
import { reached } from './moving.js';
import { de, su } from './plain.js';
import { expectDice, field, firer, mortar, shot, target } from './shots.js';

const housed = (swaps) => assault.withHouseRules({ name: 'Ours', ...swaps });
const under = (swaps, units, sketch) => givenScenario(housed(swaps), field(units, sketch).state.scenario);
const changing = (changes) => (policy) => ({ ...policy, ...changes });
const adding =
  (...more) =>
  (policy) => ({ ...policy, modifiers: (...of) => [...policy.modifiers(...of), ...more] });

describe('movement', () => {
  const units = [de.infantry('A', '0305')];

  test('a bar holds in legal, apply, reach and whyNot', () => {
    const movement = (policy) => ({
      ...policy,
      step: (from, way, to) =>
        policy.board.label(to) === '0304' ? houseBar('Ours', 'may not go there') : policy.step(from, way, to),
    });
    const trial = under({ movement }, units);
    trial.when(german.move('A', '0304')).expectRefusal('house', 'may not go there (Ours)');
    expect(trial.when(german.activate('A', 'normal')).legal()).not.toContainEqual(german.move('A', '0304'));
    expect(reached(trial, 'A')).not.toContain('0304');
    expect(whyNot(trial.state, 'A', '0304')).toMatchObject({ rule: 'house' });
  });

  test('a cost is cited in the event and the preview', () => {
    const trial = under({ movement: changing({ step: () => 2 }) }, units);
    const modifiers = [houseModifier('Ours', 'cost', 'add', 1)];
    expect(trial.preview(german.move('A', '0304'))).toMatchObject({ modifiers, totals: { cost: 2 } });
    trial.when(german.move('A', '0304')).expectEvents({ type: 'moved', rule: 'house', cost: 2, modifiers });
  });

  test('a halt ends the move, and without the minimum move difficult terrain is closed', () => {
    const halting = under({ movement: changing({ halts: () => houseBar('Ours', 'must stop') }) }, units);
    expect(reached(halting, 'A')).toHaveLength(6);
    halting.when(german.move('A', '0304 0303')).expectRefusal('house', 'must stop');
    under({ movement: changing({ step: () => 9 }) }, units)
      .when(german.move('A', '0304'))
      .expectUnit('A', { marker: 'delayed' });
    under({ movement: changing({ step: () => 9, minimumMove: false }) }, units)
      .when(german.move('A', '0304'))
      .expectRefusal('house');
  });
});

describe('stacking', () => {
  const holding = (most) => changing({ limits: [atMost('house', `${most} of a side`, most, () => 1)] });

  test('two units may share a hex', () => {
    const units = [de.infantry('A', '0305'), de.infantry('C', '0304')];
    expect(reached(under({}, units), 'A')).not.toContain('0304');
    const trial = under({ stacking: holding(2) }, units);
    expect(reached(trial, 'A')).toContain('0304');
    trial
      .when(german.move('A', '0304'), german.stop)
      .expectPending('soviet', 'action')
      .expectUnit('A', { hex: '0304' });
  });

  test('no second unit may join a close combat', () => {
    const melee = { melee: 'inactive' };
    under({ stacking: holding(1) }, [
      de.infantry('A', '0305'),
      de.infantry('C', '0304', melee),
      su.infantry('B', '0304', melee),
    ])
      .when(german.move('A', '0304'))
      .expectRefusal('house', 'only 1 of a side');
  });
});

describe('fire', () => {
  const units = [firer(), target()];
  const reaching = (upTo) => changing({ weapon: () => ({ bands: [{ upTo, dice: 'BB' }], least: 1 }) });

  test('a modifier adds or takes a die, in the preview and the roll', () => {
    const more = [
      houseModifier('Ours', 'blue attack dice', 'add', 2),
      houseModifier('Ours', 'green defence dice', 'add', -1),
    ];
    const trial = under({ fire: adding(...more) }, units);
    expect(trial.preview(shot)).toMatchObject({
      modifiers: expect.arrayContaining(more),
      totals: { attackDice: 3, defenceDice: 1 },
    });
    expectDice(trial, 'RBB', 'Y');
  });

  test('a weapon sets the range and the dice', () => {
    expectDice(under({ fire: reaching(3) }, units), 'BB', 'YG');
    const short = under({ fire: reaching(2) }, units);
    short.when(shot).expectRefusal('house');
    expect(short.legal()).not.toContainEqual(german.activate('A', 'fire'));
  });

  test('indirect fire is asked about apart from direct', () => {
    const fire = (policy, _, kind) => (kind === 'indirect' ? reaching(6)(policy) : policy);
    expectDice(under({ fire }, units), 'R', 'YG');
    expect(
      under({ fire }, [mortar({ dice: 'Y' }), target()], { phase: 'support' }).preview(shot).totals.attackDice,
    ).toBe(2);
  });

  test('a bar forbids the shot, and a line of sight is that of the query too', () => {
    const barred = under({ fire: changing({ bars: () => houseBar('Ours', 'holds its fire') }) }, units);
    expect(barred.legal()).not.toContainEqual(german.activate('A', 'fire'));
    const night = (policy) => ({
      ...policy,
      sight: (from, to) => ({ ...policy.sight(from, to), blocked: policy.board.distance(from, to) > 2 }),
    });
    const trial = under({ fire: night }, units);
    trial.when(shot).expectRefusal('house', 'line of sight');
    expect(['0304', '0305'].map((to) => sight(trial.state, '0302', to).right.blocked)).toEqual([
      null,
      { rule: 'house', hex: '0305' },
    ]);
  });
});

test("closeCombat: a modifier adds a die to one side's blow", () => {
  const closeCombat = (policy, _, { side }) =>
    side === 'german' ? adding(houseModifier('Ours', 'green attack dice', 'add', 1))(policy) : policy;
  const units = [de.infantry('A', '0305'), su.infantry('B', '0304', { marker: 'normal' })];
  under({ closeCombat }, units)
    .draws(...Array(6).fill('-'))
    .when(german.move('A', '0304'))
    .expectEvents(
      { type: 'dice-rolled', target: 'B', attack: 'RG' },
      { type: 'dice-rolled', target: 'A', attack: 'R' },
    );
});

test('no query answers for a copy that has lost its house rules', () => {
  const copy = JSON.parse(JSON.stringify(under({}, [de.infantry('A', '0305')]).state));
  expect([reach(copy, 'A'), sight(copy, '0302', '0304').left.code, whyNot(copy, 'A', '0304').code]).toEqual([
    [],
    'malformed',
    'malformed',
  ]);
});

const playOf = (game, seed) => [
  ...randomPlay(game).playFrom(right(game.setup(game.scenarios['infantry-training'], { seed: 'a' })), seed, 400),
];

test('rules that copy every policy play the same game as the book', () => {
  const copies = housed(
    Object.fromEntries(['movement', 'stacking', 'fire', 'closeCombat'].map((kind) => [kind, changing({})])),
  );
  const played = (game) => playOf(game, 7).map(({ options, result }) => [options, result.events]);
  expect(played(copies)).toEqual(played(assault));
});

test('a game with larger stacks can be played, saved and loaded', () => {
  const game = housed({ stacking: changing({ limits: [atMost('house', 'three units', 3, () => 1)] }) });
  const isStacked = ({ units }) =>
    Object.values(units).some((own) => new Set(own.map(({ hex }) => hex)).size < own.length);
  const stacked = playOf(game, 3).filter(({ state }) => !state.activation && isStacked(state));
  expect(stacked.length).toBeGreaterThan(0);
  for (const { state } of stacked.slice(-5)) expect(right(game.load(game.save(state))).units).toEqual(state.units);
});
