import { assault, sight } from 'hexcounter/assault';
import { describe, expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { de, su } from './plain.js';
import { armed, expectDice, field, firer, having, mortar, shot, target } from './shots.js';

const duel = (sketch) => field([firer(), target()], sketch);
const moveAndFire = [german.activate('A', 'move-fire'), shot];
const fireAndMove = [german.activate('A', 'fire-move'), shot];
const turret = firer('tank', { facing: 0 });
const NO_ROLL = { type: 'spotting-rolled' };

describe('declaring a shot', () => {
  test('10.0 each way of firing leaves its own marker', () => {
    expectDice(duel(), 'R', 'YG').expectUnit('A', { marker: 'firing' });
    expectDice(field([turret, target()]), 'R', 'YGB').expectUnit('A', { marker: 'turret' });
    expectDice(duel(), 'R', 'YGG', ...moveAndFire).expectUnit('A', { marker: 'move-fire' });
    expectDice(duel(), 'R', 'YGG', ...fireAndMove).expectUnit('A', { marker: 'fire-move' });
  });

  test('10.0 a unit that fires and moves has half its allowance, rounded up', () => {
    const trial = field([firer('infantry', { with: { movement: 3 } }), target('infantry', { marker: 'normal' })]);
    expectDice(trial, 'R', 'YGG', ...fireAndMove)
      .when(german.move('A', '0402 0502'))
      .expectUnit('A', { hex: '0502' })
      .when(german.move('A', '0602'))
      .expectRefusal('9.3');
  });

  test('10.0 a unit cannot fire at its own side', () => {
    duel().when(german.fire('A', 'Y')).expectRefusal('10.0');
  });

  test('10.0 a unit in close combat cannot fire', () => {
    const melee = 'inactive';
    field([
      de.infantry('M', '0502'),
      de.infantry('A', '0302', { melee }),
      su.infantry('B', '0302', { melee }),
      su.infantry('C', '0505'),
    ])
      .when(german.move('M', '0503'), soviet.fire('B', 'M'))
      .expectRefusal('10.0', 'close combat');
  });

  test.each(['fire', 'move-fire', 'fire-move'])(
    '10.0 a unit in close combat cannot take the %s action in its own go',
    (action) => {
      const melee = 'inactive';
      field([firer('infantry', { melee }), su.infantry('E', '0302', { melee }), target()])
        .when(german.activate('A', action))
        .expectRefusal('10.0', 'close combat');
    },
  );

  test('10.0 a unit needs a command point to fire', () => {
    duel({ commandPoints: { german: [] } })
      .when(shot)
      .expectRefusal('6.2.2');
  });

  const bands = (...dice) => [0, 1, 3, 5].map((upTo, i) => ({ upTo, dice: dice[i] }));
  const banded = firer('infantry', {
    with: { soft: bands('RRR', 'RY', 'YG', 'B'), hard: bands('RRR', 'G', 'BB').slice(0, 3) },
  });

  test.each([
    ['0303', 'RY'],
    ['0304', 'YG'],
    ['0305', 'YG'],
    ['0306', 'B'],
    ['0307', 'B'],
  ])('10.1 the band that reaches %s gives %s', (hex, dice) => {
    expectDice(field([banded, target('infantry', {}, hex)]), dice, 'YG');
  });

  test('10.1 armour has a row of its own, and guns share that of infantry', () => {
    expectDice(field([banded, target('tank')]), 'BB', 'R');
    expectDice(field([banded, target('gun')]), 'YG', 'YB');
  });

  test('10.1 nothing is in range beyond the last band of its row', () => {
    for (const far of [target('infantry', {}, '0308'), target('tank', {}, '0306')])
      field([banded, far]).when(shot).expectRefusal('10.1');
  });
});

describe('line of sight', () => {
  const line = (sketch, from = '0302', to = '0306') => sight(field([], sketch).state, from, to).right;
  const CLEAR = { blocked: null, hindrances: [] };

  test('10.2 a line of sight has no limit of length', () => {
    expect(line({ rows: 40 }, '0301', '0340')).toMatchObject(CLEAR);
  });

  test('4.8 a line is refused by the name of the end that is off the map', () => {
    const { state } = field([]);
    const refusal = { code: 'no-such-hex', rule: '4.8', message: expect.stringContaining('9999') };
    expect(sight(state, '9999', '0302').left).toMatchObject(refusal);
    expect(sight(state, '0302', '9999').left).toMatchObject(refusal);
    expect(sight(state, '0302', null).left.code).toBe('no-such-hex');
  });

  test('10.2 units of either side neither block nor hinder', () => {
    expectDice(field([firer(), target(), de.tank('C', '0303'), su.tank('D', '0304')]), 'R', 'YG');
  });

  test.each(['forest', 'wooden-building', 'stone-building'])('10.2 there is no direct fire through %s', (name) => {
    duel({ terrain: { [name]: '0304' } })
      .when(shot)
      .expectRefusal('10.2');
  });

  test('10.3-1 brush hinders', () => {
    expectDice(duel({ terrain: { brush: '0304' } }), 'R', 'YGB');
  });

  test('10.3-2 heavy forest blocks', () => {
    duel({ terrain: { 'heavy-forest': '0304' } })
      .when(shot)
      .expectRefusal('10.2');
  });

  test.each([
    ['', '0303 0303', false],
    ['', '0303 0303 0303', true],
    ['0303 0304', '', false],
    ['0303 0304 0305', '', true],
    ['0303', '0303', false],
    ['0303 0304', '0305', true],
    ['0303', '0303 0304', true],
  ])('10.3 brush in "%s" and smoke in "%s": blocked %s', (brush, smoke, blocked) => {
    expect(line({ terrain: { brush }, smoke: smoke.split(' ').filter(Boolean) }).blocked?.rule).toBe(
      blocked ? '10.3' : undefined,
    );
  });

  test('10.3 only the hexes between the two centres count', () => {
    const around = { terrain: { 'heavy-forest': '0302 0306 0403 0404 0203 0204' }, smoke: ['0302', '0306'] };
    expect(line(around)).toMatchObject(CLEAR);
  });

  test('10.3 along a hexspine the worse hex counts, once', () => {
    const along = (terrain) => line({ terrain }, '0305', '0505');
    expect(along({ forest: '0404' }).blocked).toEqual({ rule: '10.3', hex: '0404' });
    expect(along({ forest: '0405' }).blocked).toEqual({ rule: '10.3', hex: '0405' });
    expect(along({ brush: '0404', 'light-forest': '0405' }).hindrances).toEqual([{ hex: '0405', dice: 'G' }]);
  });

  test('10.4-1 a forest on a hill stands above units on that hill', () => {
    const regions = { hill: '0302:0306' };
    expect(line({ regions })).toMatchObject(CLEAR);
    expect(line({ regions, terrain: { forest: '0304' } }).blocked).toEqual({ rule: '10.3', hex: '0304' });
  });

  test('10.4-2 a unit on a hill sees over brush, and is seen over it', () => {
    const sketch = { regions: { hill: '0302' }, terrain: { brush: '0303 0304 0305' } };
    expect(line(sketch)).toMatchObject(CLEAR);
    expect(line(sketch, '0306', '0302')).toMatchObject(CLEAR);
  });

  test('10.4-3 a unit on a hill sees another hill, and nothing beyond it', () => {
    const sketch = { regions: { hill: '0302 0304' } };
    expect(line(sketch, '0302', '0304')).toMatchObject(CLEAR);
    expect(line(sketch).blocked).toEqual({ rule: '10.4', hex: '0304' });
  });

  test('10.4 a hill blocks a line across the plain', () => {
    duel({ regions: { hill: '0304' } })
      .when(shot)
      .expectRefusal('10.2');
  });

  test('10.4 heavy forest is as high as a hill', () => {
    expect(line({ regions: { hill: '0302' }, terrain: { 'heavy-forest': '0304' } }).blocked).toEqual({
      rule: '10.3',
      hex: '0304',
    });
  });
});

// Infantry spots on a 3 here, and light forest gives infantry GG and a vehicle B.
const wooded = (unit, by = firer()) => field([by, unit], { terrain: { 'light-forest': unit.hex } });

describe('spotting', () => {
  test('10.5 a target in cover is spotted on the number in the table, and fired at blind below it', () => {
    expectDice(wooded(target()).dice(3), 'R', 'YGG').expectEvents({ ...NO_ROLL, needs: 3, spotted: true });
    expectDice(wooded(target()).dice(2), 'R', 'RYGG').expectEvents({ ...NO_ROLL, spotted: false });
  });

  test('10.5 a vehicle that is not spotted is not fired at', () => {
    expectDice(wooded(target('tank')).dice(3), 'R', 'RB');
    wooded(target('tank'))
      .dice(2)
      .when(shot)
      .expectNoEvent({ type: 'dice-rolled' })
      .expectUnit('A', { marker: 'firing' })
      .expectPending('soviet', 'action');
  });

  test.each([
    [firer('gun'), 'light-forest', 5],
    [firer('tank'), 'light-forest', 2],
    [turret, 'brush', 4],
    [turret, 'light-forest', 6],
  ])('10.5 the number depends on the firer, its arc and the cover (%#)', (by, name, needs) => {
    field([by, target('tank')], { terrain: { [name]: '0305' } })
      .dice(1)
      .when(shot)
      .expectEvents({ ...NO_ROLL, needs });
  });

  test('10.5.1 terrain that gives this kind of unit no dice does not hide it', () => {
    const terrain = { brush: '0305' };
    expectDice(field([firer(), target('tank')], { terrain }), 'R', 'R').expectNoEvent(NO_ROLL);
    expectDice(duel({ terrain }).dice(6), 'R', 'YGB').expectEvents(NO_ROLL);
  });

  test.each(['clear', 'road'])('10.5.1 a unit on %s ground is always spotted', (name) => {
    expect(field([turret, target()], { terrain: { [name]: '0305' } }).preview(shot).totals.spotting).toBe(1);
  });

  test.each(['firing', 'turret', 'move-fire', 'fast', 'delayed'])(
    '10.5.1 the %s marker gives a unit away',
    (marker) => {
      expect(wooded(target('infantry', { marker })).preview(shot).totals.spotting).toBe(1);
    },
  );

  test.each(['normal', 'fire-move', 'digging'])('10.5.1 the %s marker does not', (marker) => {
    expect(wooded(target('infantry', { marker })).preview(shot).totals.spotting).toBeCloseTo(4 / 6);
  });

  test('10.5.1 a neighbour is always spotted, and a unit two hexes off is not', () => {
    expectDice(wooded(target('infantry', {}, '0303')), 'R', 'YGG').expectNoEvent(NO_ROLL);
    expectDice(wooded(target('infantry', {}, '0304')).dice(6), 'R', 'YGG').expectEvents(NO_ROLL);
  });
});

describe('arcs', () => {
  const facingEast = (kind, hex, more) =>
    field([de[kind]('A', '0305', { facing: 1, ...more }), target('infantry', {}, hex)]);

  test.each(['0303', '0505', '0307', '0105'])('10.6 infantry fires at %s with no penalty', (hex) => {
    expectDice(facingEast('infantry', hex), 'R', 'YG').expectUnit('A', { marker: 'firing' });
  });

  test('10.6 a gun fires within 120 degrees, edges included', () => {
    for (const hex of ['0403', '0505', '0406']) expectDice(facingEast('gun', hex), 'R', 'YG');
    for (const hex of ['0402', '0304', '0407', '0105']) facingEast('gun', hex).when(shot).expectRefusal('10.6');
  });

  test('10.6-1 a tank fires outside its arc by its turret, without turning', () => {
    expectDice(facingEast('tank', '0402'), 'R', 'YGB').expectUnit('A', { marker: 'turret', facing: 1 });
    expectDice(facingEast('tank', '0403'), 'R', 'YG').expectUnit('A', { marker: 'firing' });
  });

  test('10.6-2 a vehicle without a turret must turn, as a move and fire', () => {
    const trial = facingEast('tank', '0402', having('no-turret'));
    trial.when(shot).expectRefusal('10.6');
    expectDice(trial, 'R', 'YGG', german.activate('A', 'move-fire'), german.turn('A', 0), shot).expectUnit('A', {
      marker: 'move-fire',
    });
  });

  test('10.6 turret fire on the move has only the marker and the die of moving', () => {
    expectDice(field([turret, target()]), 'R', 'YGG', ...moveAndFire).expectUnit('A', { marker: 'move-fire' });
    expectDice(field([turret, target()]), 'R', 'YGG', ...fireAndMove).expectUnit('A', { marker: 'fire-move' });
  });
});

/** One red die shows the face, every defence die is blank, and any follow-up dice come after. */
const hit = (kind, markers, face, ...followUp) => {
  const trial = field([firer(), target(kind, markers)]);
  const defence = new Array(trial.preview(shot).totals.defenceDice).fill('-');
  return trial.draws(face, ...defence, ...followUp).when(shot);
};
const SUPPRESSED = { morale: 'suppressed' };
const FALLEN_BACK = { morale: 'fallback' };

describe('results', () => {
  test('10.7 red and yellow dice have one blank, green two and blue three', () => {
    const { R, Y, G, B } = assault.scenarios['infantry-training'].components.dice;
    expect([R, Y, G, B].map((faces) => faces.filter((face) => face === '-').length)).toEqual([1, 1, 2, 3]);
  });

  test('10.7.1 both sides roll the dice on their cards', () => {
    const units = [firer('infantry', armed('RYY')), target('infantry', { with: { defence: 'GBB' } })];
    expectDice(field(units, { terrain: { bridge: '0305' } }), 'RYY', 'GBB');
  });

  test('10.7.1 both symbols of a double count', () => {
    hit('infantry', {}, 'DS').expectUnit('B', { damage: 1, morale: 'suppressed' });
  });

  test.each([
    ['C', 'C', 0],
    ['C', 'D', 0],
    ['C', 'S', 0],
    ['D', 'C', 1],
    ['D', 'D', 0],
    ['D', 'S', 0],
    ['S', 'C', 1],
    ['S', 'D', 1],
    ['S', 'S', 0],
  ])('10.7.2 a defence %s against an attack %s leaves %i', (defence, attack, left) => {
    duel()
      .draws(attack, defence, '-', ...(attack === 'C' && left ? ['-', '-'] : []))
      .when(shot)
      .expectEvents({ type: 'hit', marks: { C: 0, D: 0, S: 0, [attack]: left } });
  });

  test('10.7.2 a symbol cancels just one, the strongest that it can', () => {
    duel()
      .draws('DS', 'C', '-')
      .when(shot)
      .expectEvents({ type: 'hit', marks: { C: 0, D: 0, S: 1 } });
  });

  test('10.7.3-1 three damage leaves a unit of four on its half side', () => {
    field([firer('infantry', armed('RRR')), target()])
      .draws('D', 'D', 'D', '-', '-')
      .when(shot)
      .expectEvents({ type: 'marked', unit: 'B', damage: 3, half: true });
  });

  test('10.7.3 damage equal to its strength eliminates a unit', () => {
    hit('infantry', { damage: 2 }, 'D').expectUnit('B', { damage: 3 });
    hit('infantry', { damage: 3 }, 'D')
      .expectUnit('B', null)
      .expectEvents({ type: 'eliminated', rule: '10.7.3', unit: 'B' });
  });

  test('10.7.3 a critical hit is a point of damage', () => {
    hit('infantry', {}, 'CD', '-', '-').expectUnit('B', { damage: 2, morale: null });
  });

  test('10.7.3 several suppressions in a roll are one, and it replaces the action marker', () => {
    field([firer('infantry', armed('RR')), target('infantry', { marker: 'firing' })])
      .draws('S', 'S', '-', '-')
      .when(shot)
      .expectUnit('B', { morale: 'suppressed', marker: null, damage: 0 });
  });

  test.each(['infantry', 'tank'])('10.7.3 a suppressed %s unit falls back when suppressed again', (kind) => {
    hit(kind, SUPPRESSED, 'S').expectUnit('B', FALLEN_BACK).expectPending('soviet', 'fallback');
  });

  test('10.7.3 a gun or an immobilised vehicle is lost instead of falling back', () => {
    hit('gun', {}, 'S').expectUnit('B', SUPPRESSED);
    hit('gun', SUPPRESSED, 'S').expectUnit('B', null);
    hit('tank', { immobilised: true }, 'S').expectUnit('B', { ...SUPPRESSED, immobilised: true });
    hit('tank', { ...SUPPRESSED, immobilised: true }, 'S').expectUnit('B', null);
  });

  test.each([
    [5, 4],
    [4, 4],
  ])('10.7.3 a lost unit takes a pool of %i command points to %i', (before, after) => {
    const commandPoints = { soviet: new Array(before).fill('su-rifle:Z') };
    const { state } = field([firer(), target('infantry', { damage: 3 })], { commandPoints })
      .draws('D', '-', '-')
      .when(shot)
      .passUntil({ go: { side: 'soviet' } });
    expect(state.commandPoints.soviet.unused).toHaveLength(after);
  });

  test('10.7.4 only a critical hit that is not cancelled is followed up', () => {
    duel().draws('C', 'C', '-').when(shot).expectNoEvent({ type: 'critical-rolled' });
    hit('infantry', {}, 'C', '-', '-').expectEvents({ type: 'critical-rolled', rule: '10.7.5' });
    hit('tank', {}, 'C', '-', '-').expectEvents({ type: 'critical-rolled', rule: '10.7.6' });
  });

  test.each(['infantry', 'gun', 'tank'])(
    '10.7.3 10.7.4 nothing more is rolled for %s that the critical hit destroys',
    (kind) => {
      hit(kind, { damage: 3 }, 'C').expectUnit('B', null).expectNoEvent({ type: 'critical-rolled' });
      hit(kind, { damage: 2 }, 'C', '-', '-').expectUnit('B', { damage: 3 }).expectEvents({ type: 'critical-rolled' });
    },
  );

  test('10.7.4 the follow-up comes after the suppression of the same shot', () => {
    field([firer('infantry', armed('RR')), target()])
      .draws('C', 'S', '-', '-', 'S', '-')
      .when(shot)
      .expectUnit('B', { damage: 1, ...FALLEN_BACK });
  });

  test('10.7.5-1 two critical hits roll two green dice against two blue, and one symbol counts', () => {
    const trial = field([mortar(), target()], { phase: 'support' }).draws('C', 'C', '-');
    expect(() => trial.draws('-').when(shot)).toThrow('critical die 2, green');
    expect(() => trial.draws('-', '-', '-').when(shot)).toThrow('critical die 2, blue');
    trial
      .draws('D', 'DS', 'S', '-')
      .when(shot)
      .expectUnit('B', { damage: 2, ...SUPPRESSED });
  });

  test.each([
    ['infantry', 'C', {}, FALLEN_BACK],
    ['infantry', 'C', FALLEN_BACK, null],
    ['infantry', 'D', {}, SUPPRESSED],
    ['infantry', 'D', SUPPRESSED, FALLEN_BACK],
    ['infantry', 'S', {}, SUPPRESSED],
    ['infantry', 'S', SUPPRESSED, FALLEN_BACK],
    ['gun', 'C', {}, null],
    ['gun', 'D', {}, SUPPRESSED],
    ['gun', 'D', SUPPRESSED, null],
    ['gun', 'S', {}, SUPPRESSED],
    ['gun', 'S', SUPPRESSED, null],
  ])('10.7.5 %s with a follow-up of %s goes from %j to %j', (kind, face, before, after) => {
    hit(kind, before, 'C', face, '-').expectUnit('B', after && { ...after, damage: 1 });
  });

  test('10.7.5 the blue die can cancel the follow-up, or its stronger symbol', () => {
    hit('infantry', {}, 'C', 'D', 'D').expectUnit('B', { morale: null });
    hit('infantry', {}, 'C', 'CD', 'C').expectUnit('B', SUPPRESSED);
  });

  const STUCK = { immobilised: true };

  test.each([
    ['C', {}, { ...STUCK, morale: null }],
    ['CD', {}, { ...STUCK, morale: null }],
    ['C', STUCK, null],
    ['C', FALLEN_BACK, STUCK],
    ['D', {}, FALLEN_BACK],
    ['D', STUCK, null],
    ['D', FALLEN_BACK, null],
    ['S', {}, SUPPRESSED],
    ['S', SUPPRESSED, FALLEN_BACK],
    ['S', STUCK, SUPPRESSED],
    ['S', { ...STUCK, ...SUPPRESSED }, null],
  ])('10.7.6 a vehicle with a follow-up of %s goes from %j to %j', (face, before, after) => {
    hit('tank', before, 'C', face, '-').expectUnit('B', after && { ...after, damage: 1 });
  });

  test('10.7.6 13.1 a vehicle that one shot both routs and immobilises is lost, and the preview says so', () => {
    const trial = field([firer('infantry', armed('RR')), target('tank', SUPPRESSED)]);
    trial.draws('C', 'S', '-', 'C', '-').when(shot).expectUnit('B', null);
    const results = trial.preview(shot).outcomes.map(({ result }) => result);
    expect(results.filter(({ morale, immobilised }) => morale === 'fallback' && immobilised)).toEqual([]);
  });
});

describe('attack dice', () => {
  test('10.8 the modifiers accumulate', () => {
    field([firer('infantry', { ...armed('RB'), experience: 'veteran', winded: true, damage: 2 }), target()])
      .draws('DS', 'D', '-', '-')
      .when(shot)
      .expectEvents({ type: 'dice-rolled', attack: 'RB' })
      .expectUnit('B', { damage: 2, morale: null });
  });

  test('10.8.1 Attack Die -1 takes one die, the weakest', () => {
    expectDice(field([firer('infantry', { ...armed('RGG'), winded: true }), target()]), 'RG', 'YG');
  });

  test('10.8.1 at half strength, and not before, a double is only its stronger symbol', () => {
    const by = (damage) =>
      field([firer('infantry', { damage }), target()])
        .draws('DS', '-', '-')
        .when(shot);
    by(1).expectUnit('B', { damage: 1, morale: 'suppressed' });
    by(2).expectUnit('B', { damage: 1, morale: null });
  });

  test('10.8.1 a defender at half strength keeps its dice and its doubles', () => {
    field([firer(), target('infantry', { damage: 2 })])
      .draws('DS', 'DS', '-')
      .when(shot)
      .expectUnit('B', { damage: 2, morale: null });
  });

  test('10.8.2 only a trait lets an attack die be rolled again', () => {
    expectDice(duel(), 'R', 'YG').expectPending('soviet', 'action');
    expectDice(field([firer('infantry', having('rapid-fire')), target()]), 'R', 'YG')
      .expectPending('german', 're-roll')
      .when(german.reRoll(1))
      .expectRefusal('10.8.2');
  });

  test.each([
    ['recruit', 'R'],
    ['hardened', 'R'],
    ['veteran', 'RB'],
    ['elite', 'RB'],
  ])('10.8.3 a %s unit attacks with %s', (experience, dice) => {
    expectDice(field([firer('infantry', { experience }), target()]), dice, 'YG');
  });
});

describe('defence dice', () => {
  const against = (kind, markers, sketch) => field([firer(), target(kind, markers)], sketch);

  test('10.9 the modifiers accumulate', () => {
    const sketch = { terrain: { brush: '0303' }, trenches: ['0305'] };
    const trial = against('infantry', { ...SUPPRESSED, experience: 'hardened' }, sketch);
    expectDice(trial, 'R', 'YGGGGBB', ...moveAndFire);
  });

  test('10.9.1-1 forest gives infantry a yellow die and a green', () => {
    expectDice(duel({ terrain: { forest: '0305' } }).dice(6), 'R', 'YYG');
  });

  test.each([
    ['infantry', 'YGG'],
    ['gun', 'YGB'],
    ['tank', 'RB'],
  ])('10.9.1 the chart has a column for a %s unit', (kind, dice) => {
    expectDice(wooded(target(kind)).dice(6), 'R', dice);
  });

  test('10.9.1 a hill adds to the terrain on it', () => {
    expectDice(duel({ terrain: { 'light-forest': '0305' }, regions: { hill: '0305' } }).dice(6), 'R', 'YGGB');
  });

  test('10.9.2 every hindering hex and smoke marker adds its dice', () => {
    expectDice(duel({ terrain: { brush: '0303', 'light-forest': '0304' } }), 'R', 'YGGB');
    expectDice(duel({ smoke: ['0304', '0304'] }), 'R', 'YYYG');
  });

  test('10.9.3-1 fire through a front hexside meets the front dice', () => {
    for (const facing of [5, 0]) expectDice(against('tank', { facing }), 'R', 'R');
  });

  test.each([
    [1, 'Y'],
    [2, 'G'],
    [3, 'G'],
    [4, 'Y'],
  ])('10.9.3 a tank that faces corner %i meets fire from the north with %s', (facing, dice) => {
    expectDice(against('tank', { facing }), 'R', dice);
  });

  // From 0302 the line enters 0502 at its western corner.
  const edgeOn = (more) => field([firer(), target('tank', more, '0502')]);

  test('10.9.3-2 on the boundary of front and side, the side counts', () => {
    for (const facing of [3, 5]) expectDice(edgeOn({ facing }), 'R', 'Y');
    expectDice(edgeOn({ facing: 4 }), 'R', 'R');
  });

  test('10.9.3 on a boundary it is the weaker area that counts, whichever that is', () => {
    expectDice(edgeOn({ facing: 0 }), 'R', 'G');
    expectDice(edgeOn({ facing: 0, with: { defence: { front: 'R', side: 'G', rear: 'Y', top: 'B' } } }), 'R', 'G');
  });

  test('10.9.4 firing gives no die, turret firing a blue, and firing on the move a green', () => {
    expectDice(against('tank'), 'R', 'R');
    expectDice(field([turret, target('tank')]), 'R', 'RB');
    expectDice(against('tank'), 'R', 'RG', ...moveAndFire);
    expectDice(against('tank'), 'R', 'RG', ...fireAndMove);
  });

  test('10.9.4 a fast vehicle takes the second column instead', () => {
    const fast = target('tank', { marker: 'fast' });
    expectDice(field([firer(), fast]), 'R', 'RY');
    expectDice(field([turret, fast]), 'R', 'RYB');
    expectDice(field([firer(), fast]), 'R', 'RYY', ...moveAndFire);
  });

  test('10.9.4 reaction fire by a turret gives the blue die too', () => {
    const trial = field([turret, target()], { initiative: 'soviet' });
    expectDice(trial, 'R', 'YGB', soviet.move('B', '0306'), shot);
  });

  test('10.9.5 blind fire takes the third column, by the way of firing', () => {
    expectDice(wooded(target()).dice(1), 'R', 'RYGG');
    expectDice(wooded(target(), turret).dice(1), 'R', 'RYGGB');
    expectDice(wooded(target('gun')).dice(1), 'R', 'RRYGB', ...moveAndFire);
  });

  test.each([
    ['infantry', 'digging'],
    ['infantry', 'fast'],
    ['gun', 'fast'],
  ])('10.9.6 a %s unit marked %s loses its weakest die, but never its last', (kind, marker) => {
    expectDice(against(kind, { marker }), 'R', 'Y');
    expectDice(against(kind, { marker }, { terrain: { bridge: '0305' } }), 'R', 'Y');
  });

  test('10.9.6 a unit in the middle of a fallback is fired at as a fast one', () => {
    const running = field([firer(), de.infantry('C', '0402'), target('tank', SUPPRESSED)])
      .draws('S', '-')
      .when(shot, soviet.move('B', '0306'));
    expectDice(running, 'R', 'RY', german.fire('C', 'B'));
  });

  test('10.9.6 once its fallback is over, a unit is no longer fired at as a fast one', () => {
    expectDice(against('infantry', FALLEN_BACK), 'R', 'YG');
    expectDice(against('tank', FALLEN_BACK), 'R', 'R');
  });

  test.each([
    ['infantry', 'YGG'],
    ['gun', 'YB'],
    ['tank', 'R'],
  ])('10.9.6 a trench leaves a %s unit with %s', (kind, dice) => {
    expectDice(against(kind, {}, { trenches: ['0305'] }), 'R', dice);
  });

  test.each([
    ['infantry', 'YGG'],
    ['gun', 'YGB'],
    ['tank', 'R'],
  ])('10.9.6 a suppressed %s unit has %s', (kind, dice) => {
    expectDice(against(kind, SUPPRESSED), 'R', dice);
  });

  test('10.9.7 a trait that changes the defence dice is cited with the roll', () => {
    const { events } = expectDice(field([firer('infantry', having('sniper')), target()]), 'R', 'G');
    expect(events.find(({ type }) => type === 'dice-rolled').modifiers).toContainEqual(
      expect.objectContaining({ rule: 'trait-sniper', of: 'yellow defence dice', value: -1 }),
    );
  });

  test.each([
    ['regular', 'R'],
    ['hardened', 'RB'],
    ['veteran', 'RB'],
    ['elite', 'RB'],
  ])('10.9.8 a %s tank defends with %s', (experience, dice) => {
    expectDice(against('tank', { experience }), 'R', dice);
  });
});

describe('loaded vehicles', () => {
  const passenger = (more, kind = 'infantry', id = 'P') => su[kind](id, '0305', { carrier: 'B', ...more });
  const loaded = (kind, rider = passenger(), sketch) => field([firer(), target(kind), rider], sketch);
  const atRider = german.fire('A', 'P');
  const getOff = soviet.move('P', '0306');

  test('10.10 a loaded truck is fired at as usual, and its passengers not at all', () => {
    expectDice(loaded('truck'), 'R', 'B').expectUnit('P', { carrier: 'B', damage: 0 });
    loaded('truck').when(atRider).expectRefusal('10.10');
  });

  test('10.10.1 the firer picks the tank or its riders, each on its own row', () => {
    const by = firer('infantry', { with: { soft: [{ upTo: 6, dice: 'GG' }] } });
    const trial = field([by, target('tank'), passenger()]);
    expectDice(trial, 'R', 'R');
    expectDice(trial, 'GG', 'Y', atRider).expectUnit('P', { carrier: 'B' });
  });

  test('10.10.1 riders have only the dice on their card', () => {
    const sketch = { terrain: { 'light-forest': '0304 0305' }, trenches: ['0305'] };
    const trial = loaded('tank', passenger({ experience: 'hardened' }), sketch);
    expectDice(trial, 'R', 'Y', german.activate('A', 'move-fire'), atRider);
  });

  test('10.10.1 dice are still lost in fire at riders', () => {
    const sniper = firer('infantry', { ...armed('RG', { traits: ['sniper'] }), winded: true });
    expectDice(field([sniper, target('tank'), passenger({ with: { defence: 'YB' } })]), 'R', 'B', atRider);
  });

  test.each([[['D', '-']], [['S', '-']], [['C', '-', '-', '-']]])(
    '10.10.1 a roll of %j puts the riders off and leaves the tank alone',
    (faces) => {
      loaded('tank')
        .draws(...faces)
        .when(atRider)
        .expectPending('soviet', 'unloading')
        .expectUnit('B', { damage: 0, morale: null });
    },
  );

  test('10.10.2 a critical hit on the carrier halves its passengers, who get off', () => {
    loaded('tank')
      .draws('C', '-', '-', '-')
      .when(shot, getOff)
      .expectUnit('P', { damage: 2, hex: '0306', carrier: null });
  });

  test('10.10.2 a destroyed carrier halves infantry and guns alike, just once', () => {
    field([firer(), target('truck'), passenger(), passenger({}, 'gun', 'Q')])
      .draws('CD', '-')
      .when(shot)
      .expectUnit('B', null)
      .expectUnit('P', { damage: 2 })
      .expectUnit('Q', { damage: 2 })
      .expectPending('soviet', 'unloading');
  });

  test('10.10.2 a passenger is lost if it was at half strength, and only then', () => {
    const wrecked = (damage) => loaded('truck', passenger({ damage })).draws('CD', '-').when(shot);
    wrecked(1).expectUnit('P', { damage: 3 });
    wrecked(2).expectUnit('P', null).expectEvents({ type: 'eliminated', rule: '10.10.2', unit: 'P' });
  });

  test.each(['D', 'S'])('10.10.3 a %s on the carrier puts passengers off unhurt, free, as a fast action', (face) => {
    loaded('tank')
      .draws(face, '-')
      .when(shot)
      .when(getOff)
      .expectUnit('P', { damage: 0, morale: null, marker: 'fast', hex: '0306', carrier: null })
      .expectNoEvent({ type: 'point-spent' });
  });

  test('10.10.3 each passenger needs an empty neighbouring hex of its own', () => {
    const trial = field([firer(), target('truck'), passenger(), passenger({}, 'infantry', 'Q')])
      .draws('D', '-')
      .when(shot);
    trial.when(soviet.move('P', '0307')).expectRefusal('10.10.3');
    trial
      .when(getOff, soviet.move('Q', '0306'))
      .expectRefusal('10.10.3')
      .when(soviet.move('Q', '0405'))
      .expectUnit('Q', { hex: '0405' });
  });

  test('10.10.3 a passenger with no hex to go to is lost', () => {
    const ring = ['0304', '0404', '0405', '0205', '0204'].map((hex) => su.infantry(`R${hex}`, hex));
    field([firer(), target('truck'), passenger(), passenger({}, 'infantry', 'Q'), ...ring], {
      commandPoints: { soviet: [] },
    })
      .draws('D', '-')
      .when(shot, getOff)
      .expectEvents({ type: 'eliminated', rule: '10.10.3', unit: 'Q' });
  });

  test('10.10.3 a slow gun, or a unit that gets off into difficult terrain, is delayed', () => {
    const off = (rider, sketch) => loaded('truck', rider, sketch).draws('D', '-').when(shot, getOff);
    off(passenger({}, 'gun')).expectUnit('P', { marker: 'fast' });
    off(passenger(having('slow'), 'gun')).expectUnit('P', { marker: 'delayed' });
    off(passenger({ with: { movement: 1 } }), { terrain: { forest: '0306' } }).expectUnit('P', { marker: 'delayed' });
  });

  test('10.10.3 suppressed riders keep that marker instead', () => {
    loaded('tank')
      .draws('S', '-')
      .when(atRider, getOff)
      .expectUnit('P', { morale: 'suppressed', marker: null, hex: '0306' });
  });

  test('10.10.3 getting off draws reaction fire', () => {
    const trial = field([firer(), de.infantry('C', '0402'), target('tank'), passenger()])
      .draws('D', '-')
      .when(shot, getOff);
    expectDice(trial.expectPending('german', 'reaction'), 'R', 'Y', german.fire('C', 'P'));
  });
});

describe('fire into close combat', () => {
  const melee = 'inactive';
  const locked = (friend, enemy, by = firer()) =>
    field([by, de[friend]('F', '0305', { melee, facing: 1 }), target(enemy, { melee })]);

  test('10.11 infantry that fights a vehicle is fired at less its weakest die, with no risk to the vehicle', () => {
    locked('tank', 'infantry')
      .draws('D', '-')
      .when(shot)
      .expectEvents({ type: 'dice-rolled', attack: 'R', defence: 'Y' })
      .expectUnit('B', { damage: 1 })
      .expectNoEvent({ type: 'attacked', target: 'F' });
  });

  test('10.11 every die that shows a symbol against the enemy vehicle is rolled against the friend', () => {
    locked('tank', 'tank', firer('infantry', armed('RYG')))
      .draws('D', '-', 'S', 'CD', 'D', 'D', '-')
      .when(shot)
      .expectEvents(
        { type: 'dice-rolled', target: 'B', attack: 'RYG', defence: 'R' },
        { type: 'dice-rolled', target: 'F', attack: 'RG', defence: 'Y' },
      )
      .expectUnit('B', { damage: 0 })
      .expectUnit('F', { damage: 2 });
  });

  test('10.11 a shot of blanks does not touch the friend', () => {
    expectDice(locked('tank', 'tank'), 'R', 'R').expectNoEvent({ type: 'attacked', target: 'F' });
  });

  test.each(['tank', 'gun'])('10.11 a %s cannot fire into a close combat', (kind) => {
    locked('tank', 'infantry', firer(kind)).when(shot).expectRefusal('10.11');
  });

  test.each([
    ['infantry', 'infantry'],
    ['infantry', 'tank'],
    ['gun', 'infantry'],
    ['tank', 'gun'],
  ])('10.11 there is no firing where a friendly %s unit fights an enemy %s unit', (friend, enemy) => {
    locked(friend, enemy).when(shot).expectRefusal('10.11');
  });
});
