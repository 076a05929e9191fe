// Where one rule meets another.
import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { acted, germansWith, holding, on } from './hands.js';
import { blanks, field, unarmed } from './moving.js';
import { de, su } from './plain.js';

const shot = german.fire('A', 'B');
const friend = (id, hex, markers) => su.infantry(id, hex, { with: unarmed, ...markers });
const tiles = (terrain, ...hexes) => ({ terrain: { [terrain]: hexes } });

/** B has two points to run with, and only the hexes to its south lead away from A. */
const routed = (friends, sketch) =>
  field(
    [de.infantry('A', '0303'), su.infantry('B', '0305', { morale: 'suppressed', with: { movement: 1 } }), ...friends],
    sketch,
  )
    .draws('S', ...blanks(3))
    .when(shot);

test("9.0 a unit that falls back may pass through a friend's hex, but not choose to end in one", () => {
  routed([friend('C', '0306'), friend('D', '0307')])
    .when(soviet.move('B', '0306'), soviet.move('B', '0307'))
    .expectRefusal('9.0')
    .when(soviet.move('B', '0406'))
    .expectUnit('B', { hex: '0406', damage: 0 });
});

test('9.0 a unit that can only fall back onto a friend is the one displaced', () => {
  const last = ['0105', '0106', '0206', '0307', '0406', '0505', '0506'];
  const trial = routed(last.map((hex) => friend(`F${hex}`, hex)))
    .when(soviet.move('B', '0306'), soviet.move('B', '0307'))
    .expectPending('soviet', 'displacement');
  expect(new Set(trial.legal().map(({ unit }) => unit))).toEqual(new Set(['B']));
});

test('13.3 a vehicle that is immobilised as it falls back is lost', () => {
  field([de.infantry('A', '0303'), su.tank('B', '0305', { morale: 'suppressed' })], tiles('forest', '0306'))
    .draws('S', '-')
    .when(shot)
    .draws('C', '-')
    .when(soviet.move('B', '0306'))
    .expectUnit('B', null);
});

test('10.10.3 with one hex for two passengers, the owner picks the one that gets off', () => {
  const neighbours = ['0204', '0205', '0404', '0405', '0306'].map((hex) => friend(`F${hex}`, hex));
  const aboard = ['P', 'Q'].map((id) => su.infantry(id, '0305', { carrier: 'B' }));
  const hit = field([de.infantry('A', '0303'), su.truck('B', '0305'), ...aboard, ...neighbours])
    .draws('S', '-')
    .when(shot);
  hit.when(soviet.move('P', '0304')).expectUnit('P', { carrier: null }).expectUnit('Q', null);
  hit.when(soviet.move('Q', '0304')).expectUnit('Q', { carrier: null }).expectUnit('P', null);
});

test('12.6 a close combat is over as soon as the last enemy leaves, though its move goes on', () => {
  field([de.infantry('A', '0305', { melee: 'inactive' }), su.infantry('B', '0305', { melee: 'inactive' })])
    .when(german.move('A', '0304', 'fast'))
    .expectPending('german', 'activation')
    .expectUnit('B', { melee: null, marker: 'fast' });
});

test('7.5 a gun with no hex to lay smoke in is refused under the smoke rule', () => {
  const card = { traits: ['smoke'], support: { dice: 'G', least: 30, most: 40 } };
  field([de.gun('G', '0305', { with: card })], { phase: 'support' })
    .when(german.activate('G', 'smoke'))
    .expectRefusal('7.5', 'nothing to fire at');
});

const charge = [german.activate('T', 'fast'), german.overrun('T', '0304')];
const overrun = (card, markers = acted) =>
  holding({ soviet: [card] }, [de.tank('T', '0305'), su.gun('G', '0304', markers)]).when(...charge);

test('9.10.3 a card can improve the attack dice of a last shot', () => {
  overrun('armor-piercing')
    .when(soviet.play('armor-piercing', on('G')))
    .draws('-', '-')
    .when(soviet.choose('fire'))
    .expectPending('soviet', 're-roll');
  germansWith('well-drilled', [su.tank('T', '0305'), de.gun('G', '0304', acted)], { initiative: 'soviet' })
    .when(soviet.activate('T', 'fast'), soviet.overrun('T', '0304'), german.play('well-drilled', on('G')))
    .draws(...blanks(3))
    .when(german.choose('fire'))
    .expectEvents({ type: 'dice-rolled', attack: 'RG' });
});

test('card-motivating-speech gives a suppressed gun its last shot at an overrun', () => {
  const threatened = overrun('motivating-speech', { morale: 'suppressed' });
  threatened.when(soviet.decline).expectUnit('G', null);
  threatened.when(soviet.play('motivating-speech', on('G'))).expectPending('soviet', 'last-shot');
});

test('card-well-prepared digs no trench for a unit that has run', () => {
  const units = [de.infantry('A', '0305'), su.infantry('B', '0307')];
  holding({ soviet: ['well-prepared'], german: ['heroism'] }, units, { initiative: 'soviet' })
    .when(soviet.play('well-prepared', on('B')), soviet.fire('B', 'A'))
    .draws('-', '-', 'C', '-', '-', 'C', '-')
    .when(german.play('heroism', on('A')))
    .when(soviet.move('B', '0308 0309 0310'))
    .expectUnit('B', { hex: '0310', morale: 'fallback' })
    .expectState({ trenches: [] });
});

test('13.3 a unit that has run its whole allowance is not hurt by having no further to go', () => {
  field([de.infantry('A', '0406'), su.infantry('B', '0408', { morale: 'suppressed', with: { movement: 1 } })])
    .draws('S', ...blanks(3))
    .when(shot, soviet.move('B', '0409 0410'))
    .expectUnit('B', { hex: '0410', flight: null, damage: 0 });
});

test('12.6 an immobilised vehicle is never the one displaced', () => {
  const held = { melee: 'inactive' };
  const units = [
    de.infantry('A', '0305', held),
    su.tank('T', '0305', { ...held, immobilised: true }),
    friend('B', '0305', held),
  ];
  const trial = field(units)
    .when(german.move('A', '0304', 'fast'), german.stop)
    .expectPending('soviet', 'displacement');
  expect(new Set(trial.legal().map(({ unit }) => unit))).toEqual(new Set(['B']));
});

test.each(['fire', 'fire-move'])('10.0 a unit with no target cannot be activated to %s', (action) => {
  field([de.infantry('A', '0101')])
    .when(german.activate('A', action))
    .expectRefusal('10.0', 'nothing to fire at');
});
