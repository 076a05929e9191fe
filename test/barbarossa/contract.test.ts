import { armour, barbarossa, infantry, reach, rifles, tanks, untried, whyNot } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { right } from './positions.js';

describe('secrets', () => {
  test('two new games that differ only in seed look the same to everyone', () => {
    const [one, other] = ['1', '11'].map((seed) => right(barbarossa.setup(barbarossa.scenarios.campaign, { seed })));
    expect(one).not.toEqual(other);
    for (const viewer of ['axis', 'soviet', 'spectator', 'referee'])
      expect(barbarossa.view(one, viewer)).toEqual(barbarossa.view(other, viewer));
  });

  test('no view names a leader on the map until it is turned over', () => {
    const state = right(barbarossa.setup(barbarossa.scenarios.campaign, { seed: 'x' }));
    const shown = JSON.stringify([state.units, barbarossa.view(state, 'soviet').units]);
    for (const { name } of barbarossa.scenarios.campaign.counters.leaders.roster) expect(shown).not.toContain(name);
  });

  test('what a leader will prove to be changes no reach, preview or listed command', () => {
    const scenario = barbarossa.sketch({
      units: [armour('XL', '0204'), rifles('5th', '0405'), untried('HQ', '0605', 3, '*')],
    }).right;
    const games = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => right(barbarossa.setup(scenario, { seed })));
    const move = axis.move('XL', '0304 0404 0504');
    const ratingIn = (state) =>
      right(barbarossa.apply(right(barbarossa.apply(state, move)).state, soviet.reveal('HQ'))).events.find(
        ({ type }) => type === 'leader-revealed',
      ).rating;
    expect(new Set(games.map(ratingIn))).toEqual(new Set([3, '*']));
    const known = (state) =>
      JSON.stringify([reach(state, 'XL'), barbarossa.preview(state, move), barbarossa.legal(state, 'axis')]);
    expect(new Set(games.map(known)).size).toBe(1);
  });

  test('the rest of an interrupted path is in the view of the mover alone', () => {
    const start = given(barbarossa, { units: [armour('XL', '0204'), rifles('5th', '0405'), untried('HQ', '0605', 2)] });
    const { state } = start.when(axis.move('XL', '0304 0404 0403 0402')).expectPending('soviet', 'reveal');
    const knows = (viewer) => JSON.stringify(barbarossa.view(state, viewer)).includes('0402');
    expect(['axis', 'referee', 'soviet', 'spectator'].map(knows)).toEqual([true, true, false, false]);
  });
});

describe('previews', () => {
  test("a move's has the cost of each step, and each halving", () => {
    const position = given(barbarossa, {
      weather: 'mud',
      terrain: { forest: '0404' },
      units: [infantry('IX', '0204', { movement: 7 })],
    });
    expect(position.preview(axis.move('IX', '0304 0404'))).toMatchObject({
      steps: [
        { hex: '0304', cost: 1 },
        { hex: '0404', cost: 2 },
      ],
      modifiers: [{ rule: '15.2', of: 'allowance', op: 'multiply', value: 0.5 }],
      totals: { cost: 3, allowance: 4, left: 1 },
    });
  });

  test.each([
    ['an attack', 'axis-combat', [axis.attack('XL', '0404'), axis.endPhase]],
    ['an overrun', 'axis-first-movement', [axis.overrun('XL', '0404')]],
  ])('%s has the chances that its six rolls give', (_, phase, commands) => {
    const position = given(barbarossa, {
      phase,
      terrain: { town: '0404' },
      units: [armour('XL', '0304'), rifles('5th', '0404')],
    });
    const counted = new Map();
    for (const die of [1, 2, 3, 4, 5, 6]) {
      const { result } = position
        .dice(die)
        .when(...commands)
        .events.find(({ type }) => type === 'combat-resolved');
      const key = JSON.stringify({ type: 'combat', ...result });
      counted.set(key, (counted.get(key) ?? 0) + 1);
    }
    const { outcomes } = position.preview(commands[0]);
    expect(
      new Map(outcomes.map(({ result, probability }) => [JSON.stringify(result), Math.round(probability * 6)])),
    ).toEqual(counted);
  });

  test("an attack's says what it assumes", () => {
    const position = given(barbarossa, {
      phase: 'axis-combat',
      air: 1,
      units: [armour('XL', '0304'), rifles('5th', '0404'), untried('HQ', '0604', 2)],
    });
    expect(position.preview(axis.attack('XL', '0404')).assumes.map(({ rule }) => rule)).toEqual([
      '10.3.2',
      '10.4.5',
      '11.2.2',
    ]);
  });
});

describe('special rules', () => {
  const units = [infantry('IX', '0304'), infantry('X', '0204')];

  test('a cost is added where its conditions hold, and is cited with its label', () => {
    const special = [{ type: 'cost', label: 'Minefield', points: 2, when: { regions: ['mines'], units: ['IX'] } }];
    const position = given(barbarossa, { units, regions: { mines: '0305' }, special });
    expect(position.preview(axis.move('IX', '0305 0306'))).toMatchObject({
      steps: [{ cost: 3 }, { cost: 1 }],
      modifiers: [{ rule: 'special', label: 'Minefield', of: 'cost', op: 'add', value: 2 }],
    });
    expect(position.preview(axis.move('X', '0305')).totals.cost).toBe(1);
  });

  test('a prohibition holds on its turns only', () => {
    const special = [
      { type: 'prohibition', label: 'Halt order', action: 'move', when: { turns: [3], sides: ['axis'] } },
    ];
    const halted = given(barbarossa, { turn: 3, units, special });
    halted.when(axis.move('IX', '0305')).expectRefusal('special', 'Halt order');
    expect(whyNot(halted.state, 'IX', '0306')).toMatchObject({ rule: 'special', label: 'Halt order' });
    expect(halted.legal()).toEqual([axis.endPhase]);
    given(barbarossa, { turn: 4, units, special }).when(axis.move('IX', '0305')).expectUnit('IX', { hex: '0305' });
  });

  test('a shift favours the side in the role that it names', () => {
    const columnWith = (...special) =>
      given(barbarossa, { phase: 'axis-combat', units: [...units, tanks('1st', '0404')], special }).preview(
        axis.attack('IX', '0404'),
      ).totals.column;
    const rule = (role, kinds) => ({ type: 'shift', label: 'Dug in', role, columns: 2, when: { kinds } });
    const plain = columnWith();
    expect(
      [rule('defence', ['tank']), rule('attack', ['infantry']), rule('attack', ['tank'])].map(
        (each) => columnWith(each) - plain,
      ),
    ).toEqual([-2, 2, 0]);
  });

  test('a forbidden attack is not compulsory', () => {
    const position = { phase: 'soviet-combat', units: [...units, rifles('5th', '0404')] };
    given(barbarossa, position).when(soviet.endPhase).expectRefusal('10.2');
    const truce = given(barbarossa, {
      ...position,
      special: [{ type: 'prohibition', label: 'Truce', action: 'attack' }],
    });
    truce.when(soviet.attack('5th', '0304')).expectRefusal('special', 'Truce');
    expect(truce.legal()).toEqual([soviet.endPhase]);
  });
});
