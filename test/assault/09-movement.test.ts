import { reach, sight, whyNot } from 'hexcounter/assault';
import { describe, expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { blanks, field, fieldWithReserve, reached, unarmed } from './moving.js';
import { de, su } from './plain.js';

const squad = (markers, sketch) => field([de.infantry('A', '0308', markers)], sketch);
const tank = (markers, sketch) => field([de.tank('T', '0308', markers)], sketch);
const gun = (markers, sketch) => field([de.gun('G', '0308', markers)], sketch);
const trait = (...traits) => ({ with: { traits } });

/** From the Soviet go, to the action phase of the next turn. */
const nextTurn = (trial) => trial.dice(6, 1).when(soviet.pass, german.pass, soviet.pass).passUntil({ phase: 'action' });
const simple = { cards: false, commandPoints: false };

describe('stacking', () => {
  const pair = (sketch) => field([de.infantry('A', '0308'), de.infantry('C', '0307')], sketch);

  test('9.0 a unit passes through a friend, but does not stop there', () => {
    pair()
      .when(german.move('A', '0307'), german.stop)
      .expectRefusal('9.0')
      .when(german.move('A', '0306'), german.stop)
      .expectUnit('A', { hex: '0306' });
    expect(whyNot(pair().state, 'A', '0307')).toMatchObject({ rule: '9.0' });
  });

  test("9.0 a unit does not enter a friend's hex that it could not leave", () => {
    pair({ terrain: { forest: '0307' } })
      .when(german.move('A', '0307'))
      .expectRefusal('9.0')
      .when(german.move('A', '0307 0306', 'fast'))
      .expectUnit('A', { hex: '0306' });
  });

  test("9.0 a unit that moves and fires does not fire from a friend's hex", () => {
    const units = [
      de.infantry('A', '0308', { with: { movement: 4 } }),
      de.infantry('C', '0307'),
      su.infantry('B', '0303', { marker: 'normal' }),
    ];
    field(units)
      .when(german.move('A', '0307', 'move-fire'), german.fire('A', 'B'))
      .expectRefusal('9.0')
      .draws(...blanks(4))
      .when(german.move('A', '0306'), german.fire('A', 'B'))
      .expectEvents({ type: 'dice-rolled', target: 'B' });
  });

  test('9.0 a step is to a neighbouring hex', () => {
    squad().when(german.move('A', '0306')).expectRefusal('9.0');
  });

  test("9.0 an enemy's hex is entered only for close combat", () => {
    const start = field([de.infantry('A', '0308'), su.infantry('B', '0307')]);
    start.when(german.move('A', '0307', 'move-fire')).expectRefusal('12.0');
    start
      .draws(...blanks(5))
      .when(german.move('A', '0307'))
      .expectUnit('A', { melee: 'active' });
  });

  test("9.0 a unit pinned in a friend's hex forces one of the two out", () => {
    fieldWithReserve([de.infantry('A', '0308'), de.infantry('C', '0307'), su.infantry('R', '0303')])
      .draws('S', '-', '-')
      .when(german.move('A', '0307 0306'), soviet.fire('R', 'A'))
      .expectPending('german', 'displacement')
      .when(german.move('A', '0308'))
      .expectUnit('A', { hex: '0308', morale: 'suppressed' })
      .expectPending('soviet', 'action');
  });
});

describe('the actions', () => {
  test('9.1 9.4-1 a normal move with an allowance of 2 crosses two clear hexes', () => {
    squad()
      .when(german.move('A', '0307 0306'), german.move('A', '0305'))
      .expectRefusal('9.1')
      .when(german.stop)
      .expectUnit('A', { hex: '0306', marker: 'normal' });
  });

  test('9.2 9.4-2 a fast move crosses three', () => {
    squad()
      .when(german.move('A', '0307 0306 0305', 'fast'), german.move('A', '0304'))
      .expectRefusal('9.2')
      .when(german.stop)
      .expectUnit('A', { hex: '0305', marker: 'fast' });
  });

  test.each([
    ['infantry', 'normal', 'YG'],
    ['infantry', 'fast', 'Y'],
    ['gun', 'normal', 'YB'],
    ['gun', 'fast', 'Y'],
    ['tank', 'normal', 'R'],
    ['tank', 'fast', 'RG'],
  ])('9.2 %s in a %s move defends with %s', (kind, action, defence) => {
    field([de[kind]('A', '0308'), su.infantry('R', '0303')])
      .draws(...blanks(1 + defence.length))
      .when(german.move('A', '0307', action), soviet.fire('R', 'A'))
      .expectEvents({ type: 'dice-rolled', defence });
  });

  test('9.2 a fast unit keeps its only defence die', () => {
    field([de.infantry('A', '0308'), su.infantry('R', '0303')], { terrain: { bridge: '0307' } })
      .draws('-', '-')
      .when(german.move('A', '0307', 'fast'), soviet.fire('R', 'A'))
      .expectEvents({ type: 'dice-rolled', defence: 'Y' });
  });

  const afterFast = (kind) =>
    nextTurn(field([de[kind]('A', '0308')], {}, simple).when(german.move('A', '0307', 'fast'), german.stop));

  test.each(['infantry', 'gun'])('9.2 %s cannot move fast two turns running', (kind) => {
    afterFast(kind)
      .when(german.move('A', '0306', 'fast'))
      .expectRefusal('9.2')
      .when(german.move('A', '0306'))
      .expectUnit('A', { hex: '0306' });
  });

  test('9.2 a vehicle can move fast two turns running', () => {
    afterFast('tank')
      .when(german.move('A', '0306', 'fast'))
      .expectUnit('A', { hex: '0306' });
  });

  const withTarget = (mover, sketch) => field([mover, su.infantry('B', '0303', { marker: 'normal' })], sketch);
  const nimble = () => withTarget(de.infantry('A', '0308', { with: { movement: 3 } }));

  test('9.3 half the allowance, rounded up, and then a shot that ends the move', () => {
    nimble()
      .when(german.move('A', '0307 0306', 'move-fire'), german.move('A', '0305'))
      .expectRefusal('9.3')
      .draws(...blanks(4))
      .when(german.fire('A', 'B'))
      .expectUnit('A', { hex: '0306', marker: 'move-fire' })
      .expectPending('soviet', 'action');
  });

  test('9.3 one shot, and then half the allowance', () => {
    nimble()
      .when(german.activate('A', 'fire-move'), german.move('A', '0307'))
      .expectRefusal('4.4')
      .draws(...blanks(4))
      .when(german.fire('A', 'B'), german.fire('A', 'B'))
      .expectRefusal('4.4')
      .when(german.move('A', '0307 0306'), german.move('A', '0305'))
      .expectRefusal('9.3')
      .when(german.stop)
      .expectUnit('A', { hex: '0306', marker: 'fire-move' });
  });

  test.each(['move-fire', 'fire-move'])('9.3 artillery cannot %s', (action) => {
    withTarget(de.gun('G', '0308')).when(german.activate('G', action)).expectRefusal('9.3');
  });

  test('9.3 a unit that has fired and moved must be spotted; one that moved and fired need not be', () => {
    const inBrush = (marker) =>
      field([de.infantry('A', '0308'), su.infantry('B', '0305', { marker })], { terrain: { brush: '0305' } });
    inBrush('fire-move')
      .dice(6)
      .draws(...blanks(4))
      .when(german.fire('A', 'B'))
      .expectEvents({ type: 'spotting-rolled' });
    inBrush('move-fire')
      .draws(...blanks(4))
      .when(german.fire('A', 'B'))
      .expectNoEvent({ type: 'spotting-rolled' });
  });
});

describe('terrain', () => {
  test.each([
    ['infantry', 1],
    ['tank', 2],
    ['truck', 3],
  ])('9.4 light forest costs %s %i', (kind, cost) => {
    field([de[kind]('A', '0308')], { terrain: { 'light-forest': '0307' } })
      .when(german.move('A', '0307'))
      .expectEvents({ type: 'moved', rule: '9.4', cost });
  });

  test('9.4 some terrain is closed to some units', () => {
    const sketch = { terrain: { 'heavy-forest': '0307' } };
    tank({}, sketch).when(german.move('T', '0307')).expectRefusal('9.4');
    expect(whyNot(tank({}, sketch).state, 'T', '0307')).toMatchObject({ rule: '9.4' });
    expect(reached(squad({}, sketch), 'A')).toContain('0307');
  });

  const river = { terrain: { river: '0307' } };

  test('9.5 terrain is difficult only if it costs more than the allowance', () => {
    squad({}, { terrain: { forest: '0307' } })
      .when(german.move('A', '0307'))
      .expectUnit('A', { marker: 'normal' });
    squad({}, river)
      .when(german.move('A', '0307'))
      .expectUnit('A', { marker: 'delayed' })
      .expectPending('soviet', 'action');
  });

  test('9.5 speed does not make it easy', () => {
    squad(trait('quick'), river)
      .when(german.move('A', '0307', 'fast'))
      .expectUnit('A', { marker: 'delayed' });
  });

  test('9.5 it is entered only from where the move begins', () => {
    const start = field([de.infantry('A', '0309', trait('quick'))], river);
    start.when(german.move('A', '0308', 'fast'), german.move('A', '0307')).expectRefusal('9.5');
    expect(whyNot(start.state, 'A', '0307')).toMatchObject({ rule: '9.5' });
  });

  test('9.5 it leaves no time for a shot', () => {
    squad({}, river)
      .when(german.move('A', '0307', 'move-fire'))
      .expectRefusal('9.5');
  });

  test('9.5 a delayed unit has already acted in the next turn', () => {
    nextTurn(field([de.infantry('A', '0308')], river, simple).when(german.move('A', '0307')))
      .expectUnit('A', { marker: 'normal' })
      .when(german.move('A', '0306'))
      .expectRefusal('6.4');
  });

  test('9.6.1 a hill costs a point more to climb, and nothing more along or down', () => {
    tank({}, { regions: { hill: '0307 0306' } })
      .when(german.move('T', '0307 0306 0305'))
      .expectEvents({ type: 'moved', cost: 2 }, { type: 'moved', cost: 1 }, { type: 'moved', cost: 1 });
  });

  test('9.6.1-1 heavy forest up a hill delays infantry', () => {
    const sketch = (hill) => ({ terrain: { 'heavy-forest': '0307' }, regions: { hill } });
    squad({}, sketch('0307')).when(german.move('A', '0307')).expectUnit('A', { hex: '0307', marker: 'delayed' });
    squad({}, sketch('0307 0308')).when(german.move('A', '0307')).expectUnit('A', { marker: 'normal' });
  });

  const isBlocked = (terrain, hill) =>
    sight(squad({}, { terrain, regions: { hill } }).state, '0308', '0302').right.blocked !== null;

  test('9.6.2 9.6.2-1 a building does not raise the unit in it', () => {
    expect(isBlocked({ 'stone-building': '0308', forest: '0305' }, '0308')).toBe(true);
    expect(isBlocked({ 'stone-building': '0308', brush: '0305' }, '0308')).toBe(false);
  });

  test('9.6.2-2 a building on a hill is an obstacle above the hill', () => {
    const hill = '0302:0308';
    expect(isBlocked({}, hill)).toBe(false);
    expect(isBlocked({ 'wooden-building': '0305' }, hill)).toBe(true);
  });
});

describe('objectives', () => {
  const battle = { objectives: ['0307'] };
  const endOfTurn = (trial) => trial.dice(6, 1).when(german.pass, soviet.pass, german.pass);

  test('9.7 an objective is taken by being there as the turn ends', () => {
    const after = (path) =>
      field([de.infantry('A', '0308')], { battle }, simple).when(german.move('A', path), german.stop);
    nextTurn(after('0307').expectState({ control: [] })).expectState({ control: [{ hex: '0307', side: 'german' }] });
    nextTurn(after('0307 0306')).expectState({ control: [] });
  });

  test('9.7 a unit that has fallen back takes it too', () => {
    endOfTurn(field([de.infantry('A', '0307', { morale: 'fallback' })], { battle }, simple)).expectEvents({
      type: 'objective-taken',
      side: 'german',
    });
  });

  test('9.7 it does not change hands while both sides are in it', () => {
    const units = [de.infantry('A', '0307', { melee: 'active' }), su.infantry('B', '0307', { melee: 'active' })];
    endOfTurn(field(units, { battle }, simple)).expectState({ control: [] });
  });
});

describe('infantry and guns', () => {
  test('9.8 infantry goes any way without turning', () => {
    expect(reached(squad({ with: { movement: 1 } }), 'A').sort()).toEqual([
      '0207',
      '0208',
      '0307',
      '0309',
      '0407',
      '0408',
    ]);
    squad().when(german.activate('A', 'normal'), german.turn('A', 2)).expectRefusal('9.8');
  });

  test('9.8.1 a trench is ready in the next turn, and outlasts its diggers', () => {
    const digging = field([de.infantry('A', '0308')], {}, simple).when(german.activate('A', 'dig-in'));
    nextTurn(digging.expectUnit('A', { marker: 'digging' }).expectState({ trenches: [] }))
      .when(german.activate('A', 'dig-in'))
      .expectRefusal('9.8.1')
      .when(german.move('A', '0307'))
      .expectState({ trenches: ['0308'] });
  });

  test.each(['gun', 'tank'])('9.8.1 a %s cannot dig', (kind) => {
    field([de[kind]('A', '0308')])
      .when(german.activate('A', 'dig-in'))
      .expectRefusal('9.8.1');
  });

  test('9.8.1 digging costs the weakest defence die', () => {
    field([de.infantry('A', '0308'), su.infantry('R', '0305')])
      .draws('-', '-')
      .when(german.activate('A', 'dig-in'), soviet.fire('R', 'A'))
      .expectEvents({ type: 'dice-rolled', defence: 'Y' });
  });

  test.each([
    ['infantry', 'YGG'],
    ['gun', 'YB'],
  ])('9.8.1 13.1 %s that enters a trench defends with %s', (kind, defence) => {
    field([de[kind]('A', '0308'), su.infantry('R', '0305')], { trenches: ['0307'] })
      .draws(...blanks(1 + defence.length))
      .when(german.move('A', '0307'), soviet.fire('R', 'A'))
      .expectEvents({ type: 'dice-rolled', defence });
  });

  test('9.9 a gun moves any way, and then faces any one corner for nothing', () => {
    gun()
      .when(german.move('G', '0408'), german.turn('G', 3))
      .expectEvents({ type: 'turned', rule: '9.9', facing: 3, cost: 0 })
      .when(german.turn('G', 4))
      .expectRefusal('9.9');
  });
});

describe('vehicles', () => {
  const active = (...how) => tank(...how).when(german.activate('T', 'normal'));

  test('9.10 a vehicle enters the two hexes ahead or the two behind', () => {
    const steps = active()
      .legal()
      .flatMap(({ path = [] }) => path);
    expect(steps.sort()).toEqual(['0208', '0307', '0309', '0407']);
    active().when(german.move('T', '0408')).expectRefusal('9.10');
  });

  test.each([
    [1, 0],
    [2, 1],
    [3, 2],
    [4, 1],
    [5, 0],
  ])('9.10 turning from corner 0 to %i costs %i', (facing, cost) => {
    active().when(german.turn('T', facing)).expectEvents({ type: 'turned', rule: '9.10', cost });
  });

  test('9.10 there is one free corner in each hex', () => {
    active()
      .when(german.turn('T', 1), german.turn('T', 2))
      .expectRefusal('9.10')
      .when(german.move('T', '0407'), german.turn('T', 2))
      .expectEvents({ type: 'turned', cost: 0 });
  });

  test('9.10 with its points spent a vehicle has only the free corner', () => {
    tank()
      .when(german.move('T', '0307 0306 0305 0304'), german.turn('T', 2))
      .expectRefusal('9.10')
      .when(german.turn('T', 1))
      .expectUnit('T', { facing: 1 });
  });

  test('9.10 turning is free on a road, even in the last hex', () => {
    tank({}, { terrain: { road: '0304:0308' } })
      .when(german.move('T', '0307 0306 0305 0304'), german.turn('T', 3))
      .expectEvents({ type: 'turned', cost: 0 });
  });

  test('9.10 reversing halves the allowance, rounding up', () => {
    field([de.tank('T', '0303', { with: { movement: 5 } })])
      .when(german.move('T', '0304 0305 0306'), german.move('T', '0307'))
      .expectRefusal('9.10')
      .expectUnit('T', { hex: '0306', facing: 0 });
  });

  test('9.10 every way that reach gives can be driven', () => {
    const start = tank({}, { terrain: { 'light-forest': '0307 0408', river: '0207' } });
    const ways = reach(start.state, 'T');
    expect(ways.find(({ hex }) => hex === '0307')).toMatchObject({ cost: 2, path: ['0307'] });
    for (const { hex, facing, commands } of ways)
      start.when(german.activate('T', 'normal'), ...commands, german.stop).expectUnit('T', { hex, facing });
  });

  const rocks = { terrain: { rocks: '0307' } };
  const intoRocks = (attack, defence, action) =>
    tank({}, rocks)
      .draws(attack, defence)
      .when(german.move('T', '0307', action));

  test.each(['normal', 'fast'])('9.10.1 rough ground attacks the best die of a vehicle in a %s move', (action) => {
    intoRocks('D', 'D', action)
      .expectEvents({ type: 'attacked', rule: '9.10.1' }, { type: 'dice-rolled', attack: 'Y', defence: 'R' })
      .expectUnit('T', { damage: 0 });
  });

  test('9.10.1 it does not attack infantry', () => {
    squad({}, rocks).when(german.move('A', '0307')).expectNoEvent({ type: 'attacked' });
  });

  test.each([
    ['C', { immobilised: true, damage: 0, morale: null }],
    ['D', { immobilised: false, damage: 1, morale: null }],
    ['CD', { immobilised: true, damage: 1 }],
    ['S', { damage: 0, morale: 'suppressed' }],
  ])('9.10.2 %s from terrain leaves %o', (face, markers) => {
    intoRocks(face, '-').expectUnit('T', markers);
  });
});

describe('overrun', () => {
  const facingGun = ({ attacker = {}, defender = {}, more = [], sketch = {}, at = '0307' } = {}) =>
    field([de.tank('T', '0308', attacker), su.gun('G', at, { marker: 'firing', ...defender }), ...more], sketch);
  const charge = (how, hex = '0307') => facingGun(how).when(german.activate('T', 'fast'), german.overrun('T', hex));

  test('9.10.3 the gun is lost, and the tank ends a fast action in its hex', () => {
    charge()
      .when(soviet.choose('hold'))
      .expectUnit('G', null)
      .expectUnit('T', { hex: '0307', marker: 'fast', melee: null })
      .expectPending('soviet', 'action');
  });

  test('9.10.3 the last shot is free, and has only the close dice against the front', () => {
    const hard = [
      { upTo: 0, dice: 'YG' },
      { upTo: 6, dice: 'R' },
    ];
    charge({ attacker: { experience: 'veteran' }, defender: { experience: 'veteran', winded: true, with: { hard } } })
      .draws('D', '-', '-')
      .when(soviet.choose('fire'))
      .expectEvents({ type: 'dice-rolled', attack: 'YG', defence: 'R' })
      .expectNoEvent({ type: 'point-spent' })
      .expectUnit('T', { hex: '0307', damage: 1 })
      .expectUnit('G', null);
  });

  test.each([
    ['suppresses', {}, ['S', '-'], { hex: '0308', morale: 'suppressed' }],
    ['immobilises', {}, ['C', '-', 'C', '-'], { hex: '0308', immobilised: true }],
    ['destroys', { damage: 3 }, ['D', '-'], null],
  ])('9.10.3 a last shot that %s the tank saves the gun', (_, attacker, faces, after) => {
    charge({ attacker, defender: { marker: undefined } })
      .draws(...faces)
      .when(soviet.choose('fire'))
      .expectUnit('T', after)
      .expectUnit('G', { hex: '0307', marker: null });
  });

  test.each([{ marker: 'fast' }, { marker: 'delayed' }, { marker: undefined, morale: 'suppressed' }])(
    '9.10.3 a gun with %o has no last shot',
    (defender) => {
      charge({ defender }).expectUnit('G', null);
    },
  );

  test('9.10.3 there is no extra point for speed', () => {
    const run = (at, path) => facingGun({ at }).when(german.move('T', path, 'fast'), german.overrun('T', at));
    run('0304', '0307 0306 0305').expectPending('soviet', 'last-shot');
    run('0303', '0307 0306 0305 0304').expectRefusal('9.10.3', 'movement points');
  });

  test.each([
    ['on wheels', { attacker: { with: { gait: 'wheeled' } } }, 'tracked armour'],
    ['without armour', { attacker: trait('unarmored') }, 'tracked armour'],
    ['with riders', { more: [de.infantry('P', '0308', { carrier: 'T' })] }, 'infantry'],
    ['backwards', { attacker: { facing: 3 } }, 'ahead'],
    ['into ground that damages', { sketch: { terrain: { rocks: '0307' } } }, 'terrain'],
    [
      'into difficult ground',
      { attacker: { with: { movement: 1 } }, sketch: { regions: { hill: '0307' } } },
      'terrain',
    ],
  ])('9.10.3 no overrun %s', (_, how, words) => {
    charge(how).expectRefusal('9.10.3', words);
  });

  test('9.10.3 only a gun is overrun, and only in a fast action', () => {
    facingGun().when(german.activate('T', 'normal'), german.overrun('T', '0307')).expectRefusal('9.10.3', 'fast');
    charge({ more: [su.infantry('B', '0407', { with: unarmed })] }, '0407').expectRefusal('9.10.3', 'artillery');
  });

  test('9.10.3 a gun in tow does not prevent it', () => {
    const attacker = { with: { traits: ['transport'], capacity: 4 } };
    charge({ attacker, more: [de.gun('P', '0308', { carrier: 'T' })] })
      .when(soviet.choose('hold'))
      .expectUnit('P', { hex: '0307', carrier: 'T' });
  });
});

describe('traits', () => {
  const furthest = (trial, action) => Math.max(...reach(trial.state, 'T', action).map(({ cost }) => cost));

  test.each([
    [1, 2],
    [2, 3],
    [3, 4],
  ])('trait-error-prone a roll of %i leaves %i of 4 points', (die, points) => {
    expect(furthest(tank(trait('error-prone')).dice(die).when(german.activate('T', 'normal')))).toBe(points);
  });

  test('trait-error-prone a vehicle left unable to move may stop at once', () => {
    tank(
      { with: { traits: ['error-prone'], movement: 2 } },
      { terrain: { 'light-forest': '0207 0208 0307 0309 0407 0408' } },
    )
      .dice(1)
      .when(german.activate('T', 'fast'), german.stop)
      .expectUnit('T', { hex: '0308', facing: 0 });
  });

  test('trait-maneuverable no turn costs anything', () => {
    tank(trait('maneuverable'))
      .when(german.activate('T', 'normal'), german.turn('T', 3))
      .expectEvents({ type: 'turned', cost: 0 });
  });

  test('trait-quick a further point, in a fast action only', () => {
    expect(['normal', 'fast'].map((action) => furthest(tank(trait('quick')), action))).toEqual([4, 6]);
  });

  test.each(['gun', 'tank'])('trait-slow a slow %s has no fast action', (kind) => {
    field([de[kind]('A', '0308', trait('slow'))])
      .when(german.move('A', '0307', 'fast'))
      .expectRefusal('trait-slow')
      .when(german.move('A', '0307'))
      .expectUnit('A', { hex: '0307' });
  });
});
