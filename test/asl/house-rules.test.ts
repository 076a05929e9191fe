import { houseBar, houseModifier } from 'hexcounter';
import { asl, charts, reach, score, sight, whyNot } from 'hexcounter/asl';
import { atMost } from 'hexcounter/systems';
import { given } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { randomFrom, right } from '../support/play.js';
import { advance, costs, move } from './04-moves.js';
import { axisAttack, g, r } from './11-positions.js';
import { allied, axis, german, russian } from './positions.js';
import { randomPosition } from './random.js';
import { broken, declining, rout } from './routs.js';

const thickets = {
  name: 'Thickets',
  movement: (policy) => ({
    ...policy,
    step(from, way, to) {
      const [cost, { terrain }] = [policy.step(from, way, to), policy.board.place(to)];
      if (terrain.includes('brush')) return houseBar('Thickets', 'cannot enter brush');
      return terrain.includes('woods') ? cost + 1 : cost;
    },
    halts: (hex) =>
      policy.board.place(hex).terrain.includes('grain')
        ? houseBar('Thickets', 'must stop in grain')
        : policy.halts(hex),
  }),
};
const elbowRoom = {
  name: 'Elbow room',
  stacking: () => ({ limits: [atMost('house', 'two counters', 2, () => 1)] }),
};
const marksmen = {
  name: 'Marksmen',
  fire: (policy, _, side) => ({
    ...policy,
    bars: (firer, target, group) =>
      target.broken ? houseBar('Marksmen', 'spares the broken') : policy.bars(firer, target, group),
    modifiers: (aims, target) => [
      ...policy.modifiers(aims, target),
      ...(side === 'axis' && aims.every(({ range }) => range > 1)
        ? [houseModifier('Marksmen', 'roll', 'add', -2)]
        : []),
    ],
  }),
};
const bayonets = {
  name: 'Bayonets',
  closeCombat: (policy) => ({
    ...policy,
    modifiers: (attack) => [...policy.modifiers(attack), houseModifier('Bayonets', 'column', 'shift', 1)],
  }),
};
const under = (rule, sketch, options?) => given(asl.withHouseRules(rule), sketch, options);
const cited = ({ modifiers }) =>
  modifiers.filter(({ rule }) => rule === 'house').map(({ label, of, value }) => [label, of, value]);

describe('movement', () => {
  const terrain = { woods: 'D5', brush: 'D3', grain: 'E4' };
  const moving = (phase = 'movement', rule = thickets) =>
    under(rule, { phase, terrain, units: [german('a', '4-6-7', 'D4')] });

  test('a cost changes the preview, the move and the reach', () => {
    expect(cited(moving().preview(move('a', 'D5')))).toEqual([['Thickets', 'cost', 1]]);
    moving().when(move('a', 'D5')).expectEvents({ type: 'moved', mf: 3 });
    expect(reach(moving().state, 'a').find(({ hex }) => hex === 'D5').cost).toBe(3);
  });

  test('a bar holds in legal, apply, whyNot and the Advance Phase', () => {
    const paths = moving()
      .when(axis('select', { counter: 'a' }))
      .legal()
      .flatMap(({ path = [] }) => path);
    expect([paths.includes('D3'), paths.includes('D5')]).toEqual([false, true]);
    moving()
      .when(move('a', 'D3'))
      .expectRefusal('house', /a cannot enter brush \(Thickets\)/);
    expect(whyNot(moving().state, 'a', 'D3')).toMatchObject({ rule: 'house', label: 'Thickets' });
    moving('advance').when(advance('a', 'D3')).expectRefusal('house');
  });

  test('a halt ends the move, and the Minimum Move may be denied', () => {
    moving()
      .when(move('a', ['E4', 'F4']))
      .expectRefusal('house', /must stop in grain/);
    const steep = (minimumMove) => ({
      name: 'Steep',
      movement: (policy) => ({ ...policy, step: () => 5, minimumMove }),
    });
    moving('movement', steep(true))
      .when(move('a', 'D5', { minimum: true }))
      .expectUnit('a', { location: 'D5' });
    moving('movement', steep(false))
      .when(move('a', 'D5', { minimum: true }))
      .expectRefusal('house');
  });

  test('a rout obeys it', () => {
    const sketch = { phase: 'rout', attacker: 'allied', terrain, units: [broken('b', 'D4')] };
    const trial = declining(under(thickets, sketch), 'opening', 'voluntary-break');
    trial.when(rout('b', 'D3')).expectRefusal('house');
    expect(costs(trial, rout('b', 'D5'))).toEqual([3]);
  });
});

test('a stacking limit changes what entering costs, and the fire of a crowd', () => {
  const units = [german('a', '4-6-7', 'D4'), german('b', '4-6-7', 'D5'), german('c', '4-6-7', 'D5')];
  const moving = under(elbowRoom, { phase: 'movement', units });
  expect(cited(moving.preview(move('a', 'D5')))).toEqual([['Elbow room', 'cost', 1]]);
  moving.when(move('a', 'D5')).expectEvents({ type: 'moved', mf: 2 });
  const crowd = ['x', 'y', 'z'].map((id) => russian(id, '4-4-7', 'D7'));
  const shot = under(elbowRoom, { units: [...units, ...crowd] }).preview(axis('fire', { firers: ['b'], target: 'D7' }));
  expect([cited(shot), shot.totals.roll]).toEqual([[['Elbow room', 'roll', -1]], -1]);
});

describe('fire', () => {
  const units = [german('a', '4-6-7', 'D4'), russian('b', '4-4-7', 'D6'), broken('c', 'F4')];
  const fire = (target) => axis('fire', { firers: ['a'], target });

  test('a DRM changes the preview and the result', () => {
    const trial = under(marksmen, { units });
    expect(cited(trial.preview(fire('D6')))).toEqual([['Marksmen', 'roll', -2]]);
    trial.dice([3, 5], [1, 2]).when(fire('D6')).expectEvents({ type: 'fire-result', drm: -2, result: 'NMC' });
  });

  test('a bar holds in legal and apply', () => {
    const trial = under(marksmen, { units });
    expect(
      trial
        .when(axis('select', { counter: 'a' }))
        .legal()
        .flatMap(({ target = [] }) => target),
    ).toEqual(['D6']);
    trial.when(fire('F4')).expectRefusal('house', /a spares the broken/);
  });

  test.each([
    ['column', 'shift', 1, 6],
    ['firepower', 'multiply', 3, 12],
  ])('a modifier of the %s changes the column', (of, op, value, column) => {
    const rule = {
      name: 'More',
      fire: (policy) => ({ ...policy, modifiers: () => [houseModifier('More', of, op, value)] }),
    };
    under(rule, { units }).dice([5, 6]).when(fire('D6')).expectEvents({ type: 'fire-result', column });
  });

  test('A12.1 a rule is not told what a concealed target is', () => {
    const types = new Set();
    const spy = { name: 'Spy', fire: (policy) => ({ ...policy, bars: (_, { type }) => void types.add(type) }) };
    under(spy, { units: [units[0], russian('b', '4-4-7', 'D6', { concealed: true })] }).preview(fire('D6'));
    expect([...types]).toEqual(['?']);
  });
});

describe('close combat', () => {
  const sketch = { phase: 'close-combat', units: [g('a', '4-6-7'), r('b', '4-4-7')] };
  const attack = axisAttack(['a'], ['b']);

  test('a shift changes the preview and the roll', () => {
    const trial = under(bayonets, sketch);
    expect(trial.preview(attack).totals.kill).toBe(6);
    expect(cited(trial.preview(attack))).toEqual([['Bayonets', 'column', 1]]);
    trial
      .when(attack)
      .dice([2, 3])
      .when(allied('pass'))
      .expectEvents({ type: 'attack-rolled', odds: '3:2' }, { type: 'eliminated', unit: 'b' });
  });

  test('another table is cited too', () => {
    const red = { name: 'Red', closeCombat: (policy) => ({ ...policy, table: charts.handToHand }) };
    expect(cited(under(red, sketch).preview(attack))).toEqual([['Red', 'kill', 2]]);
  });
});

test('a save names its house rules, and only a game that has them loads it', () => {
  const game = asl.withHouseRules(thickets);
  const { state } = given(game, { phase: 'movement', terrain: { brush: 'D3' }, units: [german('a', '4-6-7', 'D4')] });
  const saved = game.save(state);
  expect(saved).toContain('Thickets');
  expect(asl.load(saved).left[0].message).toMatch(/Thickets/);
  expect(asl.apply(state, move('a', 'D5')).left.code).toBe('malformed');
  expect(whyNot(right(game.load(saved)), 'a', 'D3').rule).toBe('house');
});

test('no query answers for a copy that has lost the code of its house rules', () => {
  const { state } = under(thickets, { phase: 'movement', units: [german('a', '4-6-7', 'D4')] }, { freeSight: true });
  const copy = JSON.parse(JSON.stringify(state));
  expect(reach(copy, 'a')).toEqual([]);
  expect(whyNot(copy, 'a', 'D5').code).toBe('malformed');
  expect(sight(copy, 'D4', 'D6').left.code).toBe('malformed');
  expect(score(copy, 'axis')).toBeUndefined();
});

/** Random games, with each list of commands and each result. */
function* played(game, seed, most) {
  const random = randomFrom(seed);
  let state = right(game.setup(right(game.sketch(randomPosition(seed))), { seed: `${seed}` }));
  for (let made = 0; made < most && !game.outcome(state); made++) {
    const legal = game.legal(state, game.pending(state)[0].side);
    expect(legal.length, `seed ${seed}`).toBeGreaterThan(0);
    const result = right(game.apply(state, legal[random(legal.length)]));
    yield { legal, events: result.events };
    state = result.state;
  }
}
const SEEDS = [1, 2, 3, 4, 5];

test('swaps that change nothing leave every game as it was', () => {
  const same = (policy) => policy;
  const game = asl.withHouseRules({ name: 'Same', movement: same, stacking: same, fire: same, closeCombat: same });
  for (const seed of SEEDS) expect([...played(game, seed, 150)]).toEqual([...played(asl, seed, 150)]);
}, 60_000);

test('play under all four swaps is never stuck', () => {
  const game = asl.withHouseRules(thickets, elbowRoom, marksmen, bayonets);
  for (const seed of SEEDS) expect([...played(game, seed, 150)].length).toBeGreaterThan(0);
}, 60_000);
