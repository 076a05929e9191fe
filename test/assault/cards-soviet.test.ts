import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { acted, blanks, facingOff, germanShot, holding, on, sovietShot, sovietsWith, suRifle } from './hands.js';
import { de, su } from './plain.js';

const hiddenIn = (terrain) =>
  holding({ soviet: ['camouflage-master'] }, facingOff({ marker: 'firing' }), { terrain }).when(germanShot);

test.each([
  ['brush', 'YGB', 'YGGB'],
  ['light-forest', 'YGG', 'YGGG'],
  ['rocks', 'YYG', 'YYGG'],
  ['forest', 'YYG', 'YYGG'],
  ['heavy-forest', 'YYY', 'YYYG'],
  ['wooden-building', 'YYG', 'YYGG'],
  ['stone-building', 'RYY', 'RYYG'],
])('card-camouflage-master adds a green defence die in %s', (terrain, without, defence) => {
  const fired = hiddenIn({ [terrain]: ['0307'] });
  fired
    .draws(...blanks(4))
    .when(soviet.decline)
    .expectEvents({ type: 'dice-rolled', defence: without });
  fired
    .draws(...blanks(5))
    .when(soviet.play('camouflage-master', on('B')))
    .expectEvents({ type: 'dice-rolled', defence });
});

test('card-camouflage-master cannot be played in the clear', () => {
  hiddenIn({})
    .when(soviet.play('camouflage-master', on('B')))
    .expectRefusal('card-camouflage-master');
});

test('card-careful-aim adds one hex to the long band, and rolls a die again', () => {
  sovietsWith('careful-aim', [su.infantry('B', '0301'), de.infantry('seven', '0308'), de.infantry('eight', '1101')])
    .when(soviet.fire('B', 'seven'))
    .expectRefusal('10.1')
    .when(soviet.play('careful-aim', on('B')), soviet.fire('B', 'eight'))
    .expectRefusal('10.1')
    .draws(...blanks(3), 'D')
    .when(soviet.fire('B', 'seven'), soviet.reRoll(0))
    .expectEvents({ type: 're-rolled', rule: 'card-careful-aim' })
    .expectUnit('seven', { damage: 1 })
    .expectPending('german', 'action');
});

const exposed = sovietsWith('commissars-speech', facingOff());
const dash = soviet.move('B', '0308', 'fast');
const speech = soviet.play('commissars-speech', on('B'));

test('card-commissars-speech lets a fast action ignore suppression, but not damage', () => {
  exposed
    .draws('DS', '-')
    .when(dash, germanShot, soviet.decline, soviet.decline)
    .expectUnit('B', { damage: 1, morale: 'suppressed' });
  exposed
    .draws('DS', '-')
    .when(speech, dash, germanShot)
    .expectUnit('B', { damage: 1, morale: null })
    .when(soviet.move('B', '0309 0310'), soviet.stop)
    .expectUnit('B', { hex: '0310', marker: 'normal' });
});

test('card-commissars-speech ignores the fallback of a critical hit', () => {
  exposed
    .draws('C', '-', 'C', '-')
    .when(speech, dash, germanShot)
    .expectUnit('B', { damage: 1, morale: null })
    .expectPending('soviet', 'activation');
});

test('card-commissars-speech needs no command point, and allows only a fast action', () => {
  sovietsWith('commissars-speech', [su.infantry('B', '0307')], { commandPoints: { soviet: [] } })
    .when(dash)
    .expectRefusal('6.2.2')
    .when(speech, soviet.move('B', '0308'))
    .expectRefusal('card-commissars-speech')
    .when(dash)
    .expectNoEvent({ type: 'point-spent' })
    .expectUnit('B', { hex: '0308' });
});

const again = (points, options) =>
  sovietsWith('comrade-commissar', [su.infantry('B', '0307', acted), su.infantry('C', '0505')], points, options);

test('card-comrade-commissar activates a unit again, with a point from any card', () => {
  const unitCard = suRifle('C');
  const { state } = again({ commandPoints: { soviet: [unitCard] } })
    .when(soviet.move('B', '0308'))
    .expectRefusal('6.4')
    .when(soviet.play('comrade-commissar', on('C', { unitCard })))
    .expectRefusal('card-comrade-commissar')
    .when(soviet.play('comrade-commissar', on('B', { unitCard })), soviet.move('B', '0308'))
    .expectEvents({ type: 'point-spent', unitCard }, { type: 'moved', unit: 'B' });
  expect(state.commandPoints.soviet).toMatchObject({ unused: [], used: [unitCard] });
});

test('card-comrade-commissar needs an unused point, if points are in use', () => {
  again({ commandPoints: { soviet: [] } })
    .when(soviet.play('comrade-commissar', on('B', { unitCard: suRifle('B') })))
    .expectRefusal('card-comrade-commissar');
  again({}, { commandPoints: false })
    .when(soviet.play('comrade-commissar', on('B')))
    .expectUnit('B', { marker: null });
});

test('card-comrade-commissar waits until the Germans have had their go', () => {
  const card = soviet.play('comrade-commissar', on('C', { unitCard: suRifle('B') }));
  const moved = again().when(soviet.move('C', '0506'), soviet.stop).expectPending('german', 'action');
  expect(moved.legal('soviet')).toEqual([]);
  moved.when(german.pass, card).expectUnit('C', { marker: null });
});

test.each(['suppressed', 'fallback'])(
  'card-getting-it-together removes the %s marker for a free fast action',
  (morale) => {
    sovietsWith('getting-it-together', [su.infantry('B', '0307', { morale })], { commandPoints: { soviet: [] } })
      .when(dash)
      .expectRefusal('13.3')
      .when(soviet.play('getting-it-together', on('B')), soviet.move('B', '0308'))
      .expectRefusal('card-getting-it-together')
      .when(dash, soviet.stop)
      .expectUnit('B', { hex: '0308', morale: null, marker: 'fast' });
  },
);

test('card-getting-it-together is for a shaken unit that can take a fast action', () => {
  sovietsWith('getting-it-together', [
    su.infantry('calm', '0307'),
    su.gun('slow', '0505', { morale: 'suppressed', with: { traits: ['slow'] } }),
  ])
    .when(soviet.play('getting-it-together', on('calm')))
    .expectRefusal('card-getting-it-together')
    .when(soviet.play('getting-it-together', on('slow')))
    .expectRefusal('card-getting-it-together');
});

const neighbours = [de.infantry('A', '0305'), su.infantry('B', '0306')];
const charge = soviet.move('B', '0305');

test('card-improvisation adds a suppression in close combat, which the defence can cancel', () => {
  const brawl = sovietsWith('improvisation', neighbours);
  const card = soviet.play('improvisation', on('B'));
  const left = (S) => ({ type: 'hit', target: 'A', marks: { S } });
  // Adrenaline takes one suppression each time.
  brawl
    .draws('S', ...blanks(4))
    .when(charge, soviet.decline, soviet.decline)
    .expectEvents(left(0));
  brawl
    .draws('S', ...blanks(4))
    .when(card, charge)
    .expectEvents(left(1));
  brawl
    .draws('S', 'S', ...blanks(3))
    .when(card, charge)
    .expectEvents(left(0));
});

test('card-mechanic removes a damage point from a vehicle, and marks it as fast', () => {
  sovietsWith('mechanic', [
    su.tank('T', '0305', { damage: 2 }),
    su.tank('sound', '0505'),
    su.infantry('B', '0307', { damage: 1 }),
  ])
    .when(soviet.play('mechanic', on('B')))
    .expectRefusal('card-mechanic')
    .when(soviet.play('mechanic', on('sound')))
    .expectRefusal('card-mechanic')
    .when(soviet.play('mechanic', on('T')))
    .expectUnit('T', { damage: 1, marker: 'fast' })
    .expectPending('german', 'action');
});

const rising = (terrain, phase = 'support') =>
  sovietsWith('partisans', [de.infantry('A', '0305'), su.infantry('B', '0909')], { phase, terrain });
const partisansAt = (hex) => soviet.play('partisans', { hex, unitCard: 'su-rifle' });

test.each(['rocks', 'forest', 'heavy-forest', 'wooden-building', 'stone-building'])(
  'card-partisans brings half-strength infantry into %s',
  (terrain) => {
    rising({ [terrain]: ['0308'] })
      .when(partisansAt('0308'))
      .expectEvents({ type: 'placed', hex: '0308' }, { type: 'marked', half: true, marker: 'normal' })
      .expectPending('soviet', 'action');
  },
);

test('card-partisans keeps out of thin cover, full hexes and two hexes of the enemy', () => {
  const woods = rising({ forest: ['0305', '0307', '0308', '0909'], 'light-forest': ['0801'], brush: ['0802'] });
  for (const hex of ['0305', '0307', '0909', '0801', '0802', '0803'])
    woods.when(partisansAt(hex)).expectRefusal('card-partisans');
  woods.when(soviet.play('partisans', { hex: '0308', unitCard: 'su-bt7' })).expectRefusal('card-partisans');
  rising({ forest: ['0308'] }, 'action')
    .when(partisansAt('0308'))
    .expectRefusal('4.9.1');
});

const mud = holding({ german: ['medic'], soviet: ['rasputiza', 'mechanic'] }, []).when(
  german.pass,
  soviet.pass,
  german.pass,
);

test('card-rasputiza adds two to the Soviet initiative roll', () => {
  mud.dice(4, 3).when(soviet.decline).expectState({ initiative: 'german' });
  mud
    .dice(4, 3)
    .when(soviet.play('rasputiza'))
    .expectEvents({ type: 'rolled-off', totals: { german: 4, soviet: 5 }, first: 'soviet' });
});

test('card-rasputiza adds nothing when a tie is rolled again, and is played at no other time', () => {
  mud.dice(5, 3, 4, 3).when(soviet.play('rasputiza')).expectState({ initiative: 'german' });
  sovietsWith('rasputiza', []).when(soviet.play('rasputiza')).expectRefusal('4.9.1');
});

test('card-sabotage shows the German hand, and the Soviets discard one card of it', () => {
  const hands = { german: ['gunner', 'medic'], soviet: ['sabotage'] };
  holding(hands, [], { initiative: 'soviet' }).when(soviet.play('sabotage')).expectRefusal('4.9.1');
  sovietsWith('sabotage', [], { phase: 'support' }).when(soviet.play('sabotage')).expectRefusal('card-sabotage');
  holding(hands, [], { initiative: 'soviet', phase: 'support' })
    .when(soviet.play('sabotage'), soviet.choose('gunner'))
    .expectEvents({ type: 'hand-shown', side: 'german', cards: ['gunner', 'medic'] })
    .expectState({ cards: { german: { hand: ['medic'], discards: ['gunner'] } } });
});

const ballroom = sovietsWith('steel-waltz', [su.tank('B', '0309'), de.infantry('A', '0303', acted)]);
const waltz = soviet.play('steel-waltz', on('B'));

test('card-steel-waltz adds a movement point to the halved allowance', () => {
  ballroom.when(soviet.move('B', '0308 0307', 'move-fire'), soviet.move('B', '0306')).expectRefusal('9.3');
  ballroom
    .when(waltz, soviet.move('B', '0308 0307 0306', 'move-fire'), soviet.move('B', '0305'))
    .expectRefusal('9.3')
    .expectUnit('B', { hex: '0306' });
});

test.each(['move-fire', 'fire-move'])('card-steel-waltz denies the target its die against a %s', (action) => {
  const shot = [soviet.activate('B', action), sovietShot];
  ballroom
    .draws(...blanks(4))
    .when(...shot)
    .expectEvents({ type: 'dice-rolled', defence: 'YGG' });
  ballroom
    .draws(...blanks(3))
    .when(waltz, ...shot)
    .expectEvents({ type: 'dice-rolled', defence: 'YG' });
});

const platoon = sovietsWith('tank-commander', [
  su.tank('B', '0309'),
  su.tank('C', '0509'),
  su.tank('stuck', '0709', { immobilised: true }),
  su.infantry('foot', '0909'),
  de.infantry('A', '0305', acted),
]);
const lead = (other) => soviet.play('tank-commander', on('B', { other }));

test('card-tank-commander moves two vehicles in a row for one point, and they may fire as well', () => {
  const { state } = platoon
    .draws(...blanks(4))
    .when(lead('C'), soviet.move('C', '0508'), soviet.stop, soviet.move('B', '0308', 'move-fire'), sovietShot)
    .expectUnit('C', { hex: '0508' })
    .expectPending('german', 'action');
  expect(state.commandPoints.soviet.used).toEqual(['su-bt7:B']);
});

test('card-tank-commander is for vehicles, and each must move', () => {
  platoon
    .when(lead('foot'))
    .expectRefusal('card-tank-commander')
    .when(lead('stuck'))
    .expectRefusal('card-tank-commander')
    .when(lead('C'), sovietShot)
    .expectRefusal('card-tank-commander')
    .when(soviet.activate('B', 'move-fire'), sovietShot)
    .expectRefusal('card-tank-commander')
    .when(soviet.stop)
    .expectRefusal('13.2');
});

const wave = sovietsWith('uraaaah', [...neighbours, su.infantry('C', '0304')]);

test('card-uraaaah gives two activations, with a green die for starting a close combat but not for joining one', () => {
  const { state } = wave
    .draws(...blanks(6))
    .when(soviet.play('uraaaah'), charge)
    .expectEvents({ type: 'dice-rolled', target: 'A', attack: 'RG' }, { type: 'dice-rolled', attack: 'R' })
    .draws(...blanks(5))
    .when(soviet.move('C', '0305'))
    .expectEvents({ type: 'dice-rolled', target: 'A', attack: 'R' })
    .expectPending('german', 'action');
  expect(state.commandPoints.soviet.used).toHaveLength(2);
});

test('card-uraaaah adds nothing to a shot, and its green die may go to the second activation', () => {
  wave
    .draws(...blanks(3))
    .when(soviet.play('uraaaah'), soviet.fire('C', 'A'))
    .expectEvents({ type: 'dice-rolled', attack: 'R' })
    .draws(...blanks(6))
    .when(charge)
    .expectEvents({ type: 'dice-rolled', target: 'A', attack: 'RG' });
});

const ready = sovietsWith('well-prepared', facingOff());
const prepare = soviet.play('well-prepared', on('B'));

test('card-well-prepared lets a unit fire and dig in, but not move', () => {
  const control = ready.draws(...blanks(3)).when(sovietShot, soviet.decline);
  expect(control.state.trenches).toEqual([]);
  const { state } = ready
    .when(prepare, soviet.move('B', '0308'))
    .expectRefusal('card-well-prepared')
    .draws(...blanks(3))
    .when(sovietShot)
    .expectState({ trenches: ['0307'] });
  expect(state.commandPoints.soviet.used).toEqual([suRifle('B')]);
});

test('card-well-prepared digs in a unit that holds its fire, and it has then acted', () => {
  ready
    .when(prepare, soviet.pass)
    .expectState({ trenches: ['0307'] })
    .expectUnit('B', { marker: 'normal' });
});
