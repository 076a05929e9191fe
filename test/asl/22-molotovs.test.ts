import { asl, unit } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, at, german, russian, weapon } from './positions.js';
import { blows, roll, walk } from './shots.js';

const scenario = { molotovs: [{ side: 'allied' }] };
const partisans = (more?, type = '3-3-7') => unit('p', `partisan-${type}`, 'X8', more);
const enemy = (location = 'W9', more?) => german('g', '4-6-7', location, more);

/** The woods of X8 join those of X9, and stop short of those of W9. */
const WOODS = {
  terrain: { woods: 'X8 X9 W9' },
  shapes: {
    W9: [
      {
        terrain: 'woods',
        points: [
          [-40, -40],
          [40, -40],
          [40, 40],
          [-40, 40],
        ],
      },
    ],
  },
};

const position = (units, sketch?) => at({ attacker: 'allied', scenario, units, ...sketch });
const molotov = (target = 'W9', firers = 'p', more?) =>
  allied('fire', { firers: firers.split(' '), target, mol: 'p', ...more });
const SEVEN = [1, 6];
const TEN = [4, 6];

describe('the worked cases', () => {
  const start = () => position([partisans(), enemy(), german('h', '4-6-7', 'X9')], WOODS);

  test('A22.62-1 A22.611 a dr of 2 adds 4 FP to the doubled 3, for a NMC on the 8 column', () => {
    roll(start(), molotov(), 2, SEVEN).expectEvents(
      { type: 'mol-check', die: 2, drm: 1, passed: true },
      { type: 'fire-result', firepower: 10, column: 8, drm: 1, result: 'NMC' },
    );
  });

  test('A22.62-2 A22.6111 a coloured 6 breaks the squad and cancels its attack', () => {
    start().dice(2, [6, 1]).when(molotov()).expectNoEvent({ type: 'fire-result' }).expectUnit('p', { broken: true });
  });

  test('A22.62-3 no MOL crosses a woods hexside', () => {
    start().when(molotov('X9')).expectRefusal('A22.611', 'hexside');
  });

  test('A22.62-4 against berserk men who enter its Location it has 13 FP at 0', () => {
    const charging = position([partisans(), enemy('W9', { berserk: true })], {
      ...WOODS,
      attacker: 'axis',
      phase: 'movement',
    });
    roll(walk(charging, 'g', 'X8'), molotov('X8'), 1, TEN).expectEvents({
      type: 'fire-result',
      firepower: 13,
      column: 12,
      drm: 0,
    });
  });
});

describe('who may use one', () => {
  test('A22.6 only those to whom the scenario gives them', () => {
    const units = [partisans(), enemy()];
    const listed = (trial) => trial.when(allied('select', { counter: 'p' })).legal();
    for (const molotovs of [[], [{ side: 'axis' }], [{ side: 'allied', nations: ['russian'] }]]) {
      const trial = position(units, { scenario: { molotovs } });
      trial.when(molotov()).expectRefusal('A22.6');
      expect(listed(trial)).toEqual([allied('fire', { target: 'W9' })]);
    }
    expect(listed(position(units))).toContainEqual(allied('fire', { target: 'W9', mol: 'p' }));
  });

  test('A22.6 an unknown nation is a fault in the scenario', () => {
    const wrong = { ...position([]).state.scenario, molotovs: [{ side: 'allied', nations: ['martian'] }] };
    expect(asl.setup(wrong, { seed: '1' }).left).toMatchObject([{ path: 'molotovs[0].nations[0]' }]);
  });

  test('A22.61 not a pinned unit, but a berserk one', () => {
    position([partisans({ pinned: true }), enemy()])
      .when(molotov())
      .expectRefusal('A22.61');
    const berserk = position([partisans({ berserk: true }), enemy()], { phase: 'advancing-fire' });
    expect(blows(roll(berserk, molotov(), 1, TEN))).toEqual([[7, 0]]);
  });

  test('A22.611 only with Point Blank Fire, and not between two orchards', () => {
    position([partisans(), enemy('X6')])
      .when(molotov('X6'))
      .expectRefusal('A22.611', 'Point Blank');
    position([partisans(), enemy()], { terrain: { orchard: 'X8 W9' } })
      .when(molotov())
      .expectRefusal('A22.611', 'hexside');
  });

  test('A22.611 it crosses a woods hexside along a road, at a unit on that road', () => {
    const trial = position([partisans(), enemy('X6')], {
      attacker: 'axis',
      phase: 'movement',
      terrain: { woods: 'X7 X8' },
      roads: [['X5', 'X6', 'X7', 'X8', 'X9']],
    });
    roll(walk(trial, 'g', 'X7'), molotov('X7'), 1, TEN).expectEvents({ type: 'mol-check', passed: true });
    walk(trial, 'g', { to: 'X7', cover: true }).when(molotov('X7')).expectRefusal('A22.611', 'hexside');
  });

  test('A22.611 not in Subsequent First Fire, FPF, or Final Fire after First Fire', () => {
    for (const fired of ['first', 'final']) {
      const trial = position([partisans({ fired }), enemy('X6')], { attacker: 'axis', phase: 'movement' });
      walk(trial, 'g', 'X7').when(molotov('X7')).expectRefusal('A22.611', 'first attack');
    }
    const final = (more?) => position([partisans(more), enemy()], { attacker: 'axis', phase: 'defensive-fire' });
    final({ fired: 'first' }).when(molotov()).expectRefusal('A22.611');
    expect(blows(roll(final(), molotov(), 1, TEN))).toEqual([[10, 0]]);
  });

  test('A22.611 the check is the use of a SW, so its squad fires no other', () => {
    const trial = position([
      partisans({ weapons: [weapon('lmg', 'partisan-lmg')] }),
      enemy(),
      german('h', '4-6-7', 'X6'),
    ]);
    trial.when(molotov('W9', 'p lmg')).expectRefusal('A22.611', 'no other weapon');
    roll(trial, molotov(), 6, TEN)
      .when(allied('fire', { firers: ['lmg'], target: 'X6' }))
      .expectRefusal('A7.35');
  });
});

describe('the check and the attack', () => {
  const passes = (thrower, die) => {
    const { state } = position([thrower, enemy()]);
    const asked = asl.apply(state, molotov()).right.state;
    const rolled = asl.apply(asked, { type: 'roll', side: 'chance', dice: [die] }).right;
    return asl.pending(rolled.state)[0].side === 'chance'
      ? roll(position([thrower, enemy()]), molotov(), die, TEN)
      : rolled;
  };
  const checkOf = (thrower, die) => passes(thrower, die).events.find(({ type }) => type === 'mol-check').passed;

  test('A22.611 against Personnel a squad needs 2, a half-squad or a CX squad 1, and a SMC cannot pass', () => {
    expect([2, 3].map((die) => checkOf(partisans(), die))).toEqual([true, false]);
    expect([1, 2].map((die) => checkOf(partisans({ cx: true }), die))).toEqual([true, false]);
    expect([1, 2].map((die) => checkOf(partisans({}, '1-2-7'), die))).toEqual([true, false]);
    position([partisans({}, 'hero'), enemy()])
      .when(molotov())
      .expectRefusal('A22.611', 'could not pass');
  });

  test('A22.611 a squad that fails must still attack, and a half-squad has lost its attack', () => {
    expect(blows(roll(position([partisans(), enemy()]), molotov(), 3, [6, 4]))).toEqual([[6, 0]]);
    position([partisans({}, '1-2-7'), enemy()])
      .dice(2)
      .when(molotov())
      .expectUnit('p', { fired: 'prep' });
    const group = position([partisans({}, '1-2-7'), unit('q', 'partisan-3-3-7', 'X8'), enemy()]);
    expect(blows(roll(group, molotov('W9', 'p q'), 2, TEN))).toEqual([[6, 0]]);
  });

  test('A22.611 A7.23 its 4 FP are never halved', () => {
    const trial = position([partisans(), enemy('W9', { concealed: true })], { phase: 'advancing-fire' });
    expect(blows(roll(trial, molotov(), 1, TEN))).toEqual([[5.5, 0]]);
  });

  test('A22.6111 a mishap breaks the thrower alone, and the rest of the group fires', () => {
    const group = position([partisans(), unit('q', 'partisan-3-3-7', 'X8'), enemy()]);
    const after = roll(group, molotov('W9', 'p q'), 1, [6, 1]);
    expect(blows(after)).toEqual([[6, 0]]);
    after.expectUnit('p', { broken: true }).expectUnit('q', { broken: undefined });
  });

  test('A22.62 leadership modifies an attack with other firepower in it, and never the check', () => {
    const led = (type) => position([russian('p', type, 'X8'), russian('l', '9-2', 'X8'), enemy()]);
    expect(blows(roll(led('4-4-7'), molotov('W9', 'p l'), 2, TEN))).toEqual([[12, -2]]);
    expect(blows(roll(led('4-4-7'), molotov('W9', 'p l'), 3, TEN))).toEqual([[8, -2]]);
    expect(blows(roll(led('2-3-7'), molotov('W9', 'p l'), 1, TEN))).toEqual([[4, 0]]);
  });

  test('A22.611 A22.6111 the preview weighs the check and the mishap', () => {
    const { totals, outcomes } = position([partisans(), enemy()]).preview(molotov());
    const chance = (effect) => outcomes.find(({ result }) => result.effect === effect).probability;
    expect(totals).toMatchObject({ firepower: 10, mol: 2 });
    expect(chance('mishap')).toBeCloseTo((2 / 6) * (1 / 6));
  });

  test('A22.611 A12.3 a hidden thrower goes by his handle', () => {
    const trial = position([partisans({ hidden: true }), enemy('W9', { broken: true })]);
    const { events } = roll(trial, molotov(), 1, TEN);
    expect(events.find(({ type }) => type === 'fire-declared').mol).toBe('?1');
    expect(JSON.stringify(asl.redact(events, 'axis'))).not.toContain('"p"');
  });
});
