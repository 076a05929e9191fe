import { describe, expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { blanks, field, unarmed } from './moving.js';
import { de, su } from './plain.js';

const shot = german.fire('A', 'B');
/** A is two hexes north of B, so south is the way out. */
const facing = (target, more = [], sketch = {}) => field([de.infantry('A', '0303'), target, ...more], sketch);
const shaken = (kind, markers) => su[kind]('B', '0305', { morale: 'suppressed', ...markers });
/** Suppressed infantry in the clear has three defence dice. */
const routed = (markers, more, sketch) =>
  facing(shaken('infantry', markers), more, sketch)
    .draws('S', ...blanks(3))
    .when(shot);

describe('general markers', () => {
  test.each(['normal', 'fast', 'move-fire', 'fire-move'])('13.1 an immobilised vehicle has no %s action', (action) => {
    field([de.tank('T', '0305', { immobilised: true })])
      .when(german.activate('T', action))
      .expectRefusal('13.1');
  });

  test('13.1 an immobilised vehicle that has to fall back is abandoned', () => {
    facing(su.tank('B', '0305', { immobilised: true }))
      .draws('S', '-')
      .when(shot)
      .expectUnit('B', { morale: 'suppressed' });
    facing(shaken('tank', { immobilised: true }))
      .draws('S', '-')
      .when(shot)
      .expectUnit('B', null);
  });

  test("13.1 last turn's fast action takes one attack die, the weakest", () => {
    field([
      de.infantry('A', '0303', { winded: true, with: { soft: [{ upTo: 6, dice: 'RBB' }] } }),
      su.infantry('B', '0305'),
    ])
      .draws(...blanks(4))
      .when(shot)
      .expectEvents({ type: 'dice-rolled', attack: 'RB' });
  });

  test('13.1 a counter turns over at half its strength', () => {
    const hit = (damage) =>
      facing(su.infantry('B', '0305', { damage }))
        .draws('D', '-', '-')
        .when(shot);
    hit(0).expectEvents({ type: 'marked', unit: 'B', damage: 1, half: false });
    hit(1).expectEvents({ type: 'marked', unit: 'B', damage: 2, half: true });
  });

  test('13.1 the close combat marker replaces the action marker, and both sides have acted', () => {
    facing(su.infantry('B', '0304'))
      .draws(...blanks(5))
      .when(german.move('A', '0304'))
      .expectUnit('A', { melee: 'active', marker: null })
      .expectUnit('B', { melee: 'active' })
      .when(soviet.activate('B', 'resume'))
      .expectRefusal('6.4');
  });

  test('13.1 a close combat turns inactive with the turn, and active again when resumed', () => {
    const units = [de.infantry('A', '0305', { melee: 'active' }), su.infantry('B', '0305', { melee: 'active' })];
    field(units, {}, { cards: false, commandPoints: false })
      .dice(6, 1)
      .when(german.pass, soviet.pass, german.pass)
      .expectUnit('B', { melee: 'inactive' })
      .draws(...blanks(6))
      .when(german.activate('A', 'resume'))
      .expectUnit('A', { melee: 'active' })
      .expectUnit('B', { melee: 'active' });
  });
});

describe('action markers', () => {
  test.each(['fire', 'fire-move', 'fast'])('13.2 a declared %s action must be carried out', (action) => {
    facing(su.infantry('B', '0305')).when(german.activate('A', action), german.stop).expectRefusal('13.2');
  });

  test('13.2 a vehicle cannot turn its fast action away on the spot', () => {
    field([de.tank('T', '0305', { with: { movement: 1 } })])
      .when(german.activate('T', 'fast'), german.turn('T', 3))
      .expectRefusal('13.2')
      .when(german.turn('T', 2), german.move('T', '0306'))
      .expectUnit('T', { hex: '0306' });
  });

  test('13.2 card-getting-it-together a fast action that is passed up is spent all the same', () => {
    field([su.infantry('B', '0307', { morale: 'suppressed' })], {
      initiative: 'soviet',
      hands: { soviet: ['getting-it-together'] },
    })
      .when(soviet.play('getting-it-together', { unit: 'B' }), soviet.pass)
      .expectUnit('B', { morale: null, marker: 'fast' });
  });

  test('13.2 a delayed unit defends as usual, but falls back from a suppression', () => {
    facing(su.infantry('B', '0305', { marker: 'delayed' }))
      .draws('S', '-', '-')
      .when(shot)
      .expectEvents({ type: 'dice-rolled', defence: 'YG' })
      .expectPending('soviet', 'fallback');
  });

  test('13.2 a shot outside the arc is turret fire, even from an immobilised tank', () => {
    field([de.tank('A', '0303', { immobilised: true }), su.infantry('B', '0305')])
      .draws(...blanks(4))
      .when(shot)
      .expectUnit('A', { marker: 'turret', facing: 0 });
  });

  test.each(['firing', 'turret'])('13.2 a %s marker gives a unit away', (marker) => {
    facing(su.infantry('B', '0305', { marker }), [], { terrain: { brush: '0305' } })
      .draws(...blanks(4))
      .when(shot)
      .expectNoEvent({ type: 'spotting-rolled' });
  });
});

describe('morale', () => {
  test('13.3 suppression replaces the action marker', () => {
    facing(su.infantry('B', '0305', { marker: 'normal' }))
      .draws('S', '-', '-')
      .when(shot)
      .expectUnit('B', { marker: null, morale: 'suppressed' });
  });

  test.each(['suppressed', 'fallback'])('13.3 a unit marked %s cannot be activated', (morale) => {
    field([de.infantry('A', '0303', { morale })])
      .when(german.move('A', '0304'))
      .expectRefusal('13.3');
  });

  test.each([
    ['infantry', 'YGG'],
    ['gun', 'YGB'],
    ['tank', 'R'],
  ])('13.3 suppressed %s defends with %s', (kind, defence) => {
    facing(shaken(kind))
      .draws(...blanks(1 + defence.length))
      .when(shot)
      .expectEvents({ type: 'dice-rolled', defence });
  });

  test('13.3 two suppressions in one roll are one', () => {
    field([de.infantry('A', '0303', { with: { soft: [{ upTo: 6, dice: 'RR' }] } }), su.infantry('B', '0305')])
      .draws('S', 'S', '-', '-')
      .when(shot)
      .expectUnit('B', { morale: 'suppressed' });
  });

  test('13.3 a second suppression sends a unit back by a whole fast move', () => {
    routed()
      .when(soviet.move('B', '0306 0307'))
      .expectPending('soviet', 'fallback')
      .when(soviet.move('B', '0308'))
      .expectUnit('B', { hex: '0308', morale: 'fallback', damage: 0 })
      .expectPending('soviet', 'action');
  });

  test.each([
    ['slow', '0306 0307'],
    ['quick', '0306 0307 0308 0309'],
  ])('13.3 a %s unit falls back through %s', (trait, path) => {
    routed({ with: { traits: [trait] } })
      .when(soviet.move('B', path))
      .expectUnit('B', { hex: path.slice(-4) })
      .expectPending('soviet', 'action');
  });

  test('13.3 each step is away from every enemy', () => {
    const steps = (trial) =>
      trial
        .legal()
        .flatMap(({ path }) => path)
        .sort();
    expect(steps(routed())).toEqual(['0205', '0306', '0405']);
    const flanked = routed({}, [de.infantry('C', '0705', { with: unarmed })]);
    expect(steps(flanked)).toEqual(['0205']);
    flanked.when(soviet.move('B', '0306')).expectRefusal('13.3');
  });

  test('13.3 with no way out a unit stays, and takes a point of damage', () => {
    routed({}, [de.infantry('C', '0307')]).expectUnit('B', { hex: '0305', morale: 'fallback', damage: 1 });
  });

  test('13.3 so does one that runs out of room before it runs out of points', () => {
    field([de.infantry('A', '0105'), su.infantry('B', '0102', { morale: 'suppressed' })])
      .draws('S', ...blanks(3))
      .when(shot, soviet.move('B', '0101'))
      .expectUnit('B', { hex: '0101', damage: 1 });
  });

  test('13.3 9.5 difficult terrain is the first step of a fallback, or none', () => {
    const start = routed({ with: { traits: ['quick'] } }, [], { terrain: { river: '0405 0307' } });
    start.when(soviet.move('B', '0405')).expectUnit('B', { damage: 0 }).expectPending('soviet', 'action');
    start.when(soviet.move('B', '0306'), soviet.move('B', '0307')).expectRefusal('9.5');
  });

  test('13.3 a running unit is fast, and has cover only where it stops', () => {
    const running = routed({}, [de.infantry('C', '0302')]).when(soviet.move('B', '0306'));
    running.draws('-', '-').when(german.fire('C', 'B')).expectEvents({ type: 'dice-rolled', defence: 'Y' });
    routed({}, [de.infantry('C', '0302')], { terrain: { forest: '0307' } })
      .when(soviet.move('B', '0306'), german.decline, soviet.move('B', '0307'))
      .draws(...blanks(3))
      .when(german.fire('C', 'B'))
      .expectEvents({ type: 'dice-rolled', defence: 'YY' });
    routed({}, [de.infantry('C', '0302')], { terrain: { forest: '0306' } })
      .when(soviet.move('B', '0306'))
      .draws('-', '-')
      .when(german.fire('C', 'B'))
      .expectEvents({ type: 'dice-rolled', defence: 'Y' });
  });

  test('13.3 a gun that has to fall back is lost', () => {
    facing(shaken('gun'))
      .draws('S', ...blanks(3))
      .when(shot)
      .expectUnit('B', null);
  });

  test('13.3 a second fallback eliminates', () => {
    facing(su.infantry('B', '0305', { morale: 'fallback' }))
      .draws('C', '-', '-', 'C', '-')
      .when(shot)
      .expectUnit('B', null);
  });
});

describe('the commissar', () => {
  const figures = { with: { traits: ['political-commissar'] } };
  const commissar = (hex) => su.infantry('K', hex, figures);

  test('trait-political-commissar infantry next to it ignore one suppression', () => {
    const under = (kind, hex) =>
      facing(su[kind]('B', '0305'), [commissar(hex)])
        .draws('S', '-', '-')
        .when(shot);
    under('infantry', '0306').expectUnit('B', { morale: null });
    under('infantry', '0307').expectUnit('B', { morale: 'suppressed' });
    under('gun', '0306').expectUnit('B', { morale: 'suppressed' });
  });

  test('trait-political-commissar infantry within two hexes may take a point of damage and stay', () => {
    const asked = routed({}, [commissar('0505')]).expectPending('soviet', 'commissar');
    asked.when(soviet.choose('stand')).expectUnit('B', { hex: '0305', damage: 1, morale: 'suppressed' });
    asked.when(soviet.choose('fall-back')).expectPending('soviet', 'fallback');
    routed({}, [commissar('0605')]).expectPending('soviet', 'fallback');
  });

  test('trait-political-commissar it never falls back itself', () => {
    facing(su.infantry('B', '0305', figures))
      .draws('C', '-', '-', 'C', '-')
      .when(shot)
      .expectUnit('B', { hex: '0305', damage: 2, morale: 'suppressed' })
      .expectPending('soviet', 'action');
  });
});
