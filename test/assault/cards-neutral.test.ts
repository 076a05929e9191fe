import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { acted, blanks, facingOff, germanShot, germansWith, holding, on, sovietsWith } from './hands.js';
import { de, su } from './plain.js';

const neighbours = (theirs) => [de.infantry('A', '0305'), su.infantry('B', '0306', theirs)];
const charge = german.move('A', '0306');
const against = (card, units, sketch) => holding({ soviet: [card] }, units, sketch);
const twoDice = { with: { soft: [{ upTo: 6, dice: 'RY' }], hard: [{ upTo: 6, dice: 'RY' }] } };

test('card-armor-piercing rolls one attack die again against a vehicle, and none against infantry', () => {
  const loaded = germansWith('armor-piercing', [
    de.infantry('A', '0305', twoDice),
    su.tank('B', '0307'),
    su.infantry('C', '0303'),
  ]).when(german.play('armor-piercing', on('A')));
  loaded
    .draws(...blanks(3), 'D')
    .when(germanShot, german.reRoll(1))
    .expectEvents({ type: 're-rolled', rule: 'card-armor-piercing', die: 1 })
    .expectUnit('B', { damage: 1 })
    .expectPending('soviet', 'action');
  loaded
    .draws(...blanks(4))
    .when(german.fire('A', 'C'))
    .expectPending('soviet', 'action');
});

test('card-attack-pressed rolls one of its own attack dice again, and the new face stands', () => {
  const rolled = germansWith('attack-pressed', facingOff({}, twoDice)).draws('D', 'D', '-', '-').when(germanShot);
  rolled.when(german.decline).expectUnit('B', { damage: 2 });
  rolled
    .when(german.play('attack-pressed', { die: 2 }))
    .expectRefusal('card-attack-pressed')
    .draws('-')
    .when(german.play('attack-pressed', { die: 1 }))
    .expectUnit('B', { damage: 1 })
    .expectPending('soviet', 'action');
});

test('card-attack-pressed serves the defender in close combat, but not the target of a shot', () => {
  against('attack-pressed', neighbours())
    .draws(...blanks(5), 'D')
    .when(charge, soviet.decline, soviet.play('attack-pressed', { die: 0 }))
    .expectUnit('A', { damage: 1 });
  against('attack-pressed', facingOff())
    .draws(...blanks(3))
    .when(germanShot, soviet.decline, soviet.play('attack-pressed', { die: 0 }))
    .expectRefusal('card-attack-pressed');
});

const dare = german.play('daredevil', on('A'));

test('card-daredevil rolls a green die with no defence, and the close combat follows', () => {
  germansWith('daredevil', neighbours())
    .draws('D', 'D', ...blanks(4))
    .when(charge, dare)
    .expectEvents(
      { type: 'dice-rolled', attack: 'G', defence: '' },
      { type: 'dice-rolled', attack: 'R', defence: 'YG' },
    )
    .expectUnit('B', { damage: 2 });
});

test('card-daredevil leaves no close combat if it removes the enemy', () => {
  germansWith('daredevil', neighbours({ damage: 3 }))
    .draws('D')
    .when(charge, dare)
    .expectUnit('B', null)
    .expectUnit('A', { hex: '0306', damage: 0, melee: null });
});

test('card-daredevil is for close combat only', () => {
  against('daredevil', facingOff())
    .when(germanShot, soviet.play('daredevil', on('B')))
    .expectRefusal('card-daredevil');
});

test('card-daredevil leaves a unit that it has driven off no blow to answer with a card', () => {
  holding({ german: ['daredevil'], soviet: ['field-post-arrived'] }, neighbours())
    .draws('S')
    .when(charge, dare, soviet.decline)
    .expectPending('soviet', 'fallback')
    .when(soviet.move('B', '0307 0308 0309'))
    .expectUnit('B', { morale: 'fallback', melee: null })
    .expectPending('soviet', 'action');
});

test.each(['suppressed', 'fallback'])('card-fanatical-resistance removes the %s marker or a damage point', (morale) => {
  const battered = sovietsWith('fanatical-resistance', [
    su.tank('B', '0305', { morale, damage: 1, immobilised: true }),
  ]);
  const removing = (remove) => battered.when(soviet.play('fanatical-resistance', on('B', { remove })));
  removing('morale').expectUnit('B', { morale: null, damage: 1 });
  removing('damage').expectUnit('B', { morale, damage: 0 });
  removing('immobilised').expectRefusal('card-fanatical-resistance');
});

test('card-field-post-arrived adds a blue defence die, against fire or in close combat', () => {
  const letter = soviet.play('field-post-arrived', on('B'));
  const waiting = against('field-post-arrived', neighbours());
  const defence = { type: 'dice-rolled', target: 'B', defence: 'YGB' };
  waiting
    .draws(...blanks(4))
    .when(germanShot, letter)
    .expectEvents(defence);
  waiting
    .draws(...blanks(6))
    .when(charge, letter)
    .expectEvents(defence);
  waiting
    .draws(...blanks(5))
    .when(charge, soviet.decline)
    .expectEvents({ ...defence, defence: 'YG' });
});

const heroism = soviet.play('heroism', on('B'));

test('card-heroism fires back at the same moment, without the strongest defence die', () => {
  against('heroism', facingOff({ damage: 3 }))
    .draws('D', '-', 'D', '-', '-')
    .when(germanShot, heroism)
    .expectEvents(
      { type: 'dice-rolled', target: 'B', defence: 'G' },
      { type: 'dice-rolled', target: 'A', defence: 'YG' },
    )
    .expectUnit('B', null)
    .expectUnit('A', { damage: 1 });
});

test('card-heroism serves a unit that has acted, whose marker turns to firing', () => {
  against('heroism', facingOff(acted))
    .draws(...blanks(5))
    .when(germanShot, heroism)
    .expectUnit('B', { marker: 'firing' });
});

test('card-heroism is not for a unit in close combat, or one that cannot reach the firer', () => {
  const locked = [...facingOff({ melee: 'inactive' }), de.tank('T', '0307', { melee: 'inactive' })];
  against('heroism', locked).when(germanShot, heroism).expectRefusal('card-heroism');
  against('heroism', neighbours()).when(charge, heroism).expectRefusal('card-heroism');
  against('heroism', facingOff({ with: { soft: [{ upTo: 1, dice: 'R' }] } }))
    .when(germanShot, heroism)
    .expectRefusal('card-heroism');
});

test('card-heroism puts the firer under fire, so that it may take cover', () => {
  holding({ german: ['take-cover'], soviet: ['heroism'] }, facingOff())
    .draws(...blanks(6))
    .when(germanShot, heroism, german.decline, german.play('take-cover', on('A')))
    .expectEvents({ type: 'dice-rolled', target: 'A', defence: 'YYG' });
});

test('card-illusion makes the enemy roll a die of a shot again, for better or worse', () => {
  const rolled = against('illusion', facingOff()).draws('D', '-', '-').when(germanShot, soviet.decline);
  const illusion = soviet.play('illusion', { die: 0 });
  rolled.when(soviet.decline).expectUnit('B', { damage: 1 });
  rolled.draws('-').when(illusion).expectUnit('B', { damage: 0 });
  rolled.draws('DS').when(illusion).expectUnit('B', { damage: 1, morale: 'suppressed' });
});

test('card-illusion is not for close combat', () => {
  against('illusion', neighbours())
    .draws(...blanks(5))
    .when(charge, soviet.decline, soviet.play('illusion', { die: 0 }))
    .expectRefusal('card-illusion');
});

test('card-illusion cannot touch a die that has been rolled again', () => {
  holding({ german: ['attack-pressed'], soviet: ['illusion'] }, facingOff({}, twoDice))
    .draws(...blanks(4), 'D')
    .when(germanShot, soviet.decline, german.play('attack-pressed', { die: 0 }), soviet.play('illusion', { die: 0 }))
    .expectRefusal('card-illusion')
    .draws('D')
    .when(soviet.play('illusion', { die: 1 }))
    .expectUnit('B', { damage: 2 });
});

test('card-maintenance frees a vehicle or removes a damage point, and it may then act', () => {
  const workshop = germansWith('maintenance', [
    de.tank('T', '0305', { damage: 1, immobilised: true }),
    de.infantry('A', '0505', { damage: 1 }),
  ]);
  const mend = (unit, remove) => german.play('maintenance', { unit, remove });
  workshop.when(german.move('T', '0304')).expectRefusal('13.1');
  workshop.when(mend('A', 'damage')).expectRefusal('card-maintenance');
  workshop.when(mend('T', 'damage')).expectUnit('T', { damage: 0, immobilised: true });
  workshop.when(mend('T', 'immobilised'), german.move('T', '0304')).expectUnit('T', { damage: 1, hex: '0304' });
});

test.each(['medic', 'fanatical-resistance'].flatMap((card) => ['infantry', 'gun', 'tank'].map((kind) => [card, kind])))(
  'card-%s mends any kind of unit: %s',
  (card, kind) => {
    germansWith(card, [de[kind]('A', '0305', { damage: 3 })])
      .when(german.play(card, on('A', card === 'medic' ? {} : { remove: 'damage' })))
      .expectUnit('A', { damage: 2 });
  },
);

test('card-medic removes one damage point from a unit of its own side', () => {
  germansWith('medic', [...facingOff({ damage: 1 }, { damage: 3 }), de.infantry('sound', '0505')])
    .when(german.play('medic', on('sound')))
    .expectRefusal('card-medic')
    .when(german.play('medic', on('B')))
    .expectRefusal('card-medic')
    .when(german.play('medic', on('A')))
    .expectUnit('A', { damage: 2 });
});

const medic = german.play('medic', on('A'));
const jam = soviet.play('miscommunication');
const jammed = (card, units) => holding({ german: [card], soviet: ['miscommunication'] }, units);
const wounded = jammed('medic', facingOff({}, { damage: 1 }));

test('card-miscommunication cancels a cure, which goes back to the hand', () => {
  wounded.when(medic, soviet.decline).expectUnit('A', { damage: 0 });
  const { state } = wounded.when(medic, jam).expectUnit('A', { damage: 1 });
  expect(state.cards.german).toMatchObject({ hand: ['medic'], discards: [] });
  expect(state.cards.soviet).toMatchObject({ hand: [], discards: ['miscommunication'] });
});

test('card-miscommunication bars the cancelled card for that turn alone', () => {
  wounded
    .when(medic, jam, german.pass, soviet.pass, medic)
    .expectRefusal('card-miscommunication')
    .dice(6, 1)
    .draws('gunner', 'vorwarts', 'sabotage', 'mechanic', 'uraaaah')
    .when(german.pass, soviet.pass, german.decline)
    .when(...Array(2).fill(german.allocate('de-rifle:A')), ...Array(2).fill(soviet.allocate('su-rifle:B')))
    .passUntil({ phase: 'action' })
    .when(medic)
    .expectUnit('A', { damage: 0 });
});

test('card-miscommunication cancels a card that restores morale', () => {
  jammed('indoctrinated', facingOff({}, { morale: 'suppressed' }))
    .when(german.play('indoctrinated', on('A')), jam)
    .expectUnit('A', { morale: 'suppressed' });
});

test('card-miscommunication cancels an attack by a card, and the fight goes on without it', () => {
  jammed('daredevil', neighbours())
    .draws(...blanks(5))
    .when(charge, dare, jam)
    .expectEvents({ type: 'card-cancelled', card: 'daredevil' }, { type: 'dice-rolled', attack: 'R' });
  holding({ german: ['miscommunication'], soviet: ['heroism'] }, facingOff(acted))
    .draws(...blanks(3))
    .when(germanShot, heroism, german.play('miscommunication'))
    .expectEvents({ type: 'dice-rolled', target: 'B', defence: 'YG' })
    .expectUnit('B', { marker: 'normal' });
});

test('card-miscommunication has no answer to any other card, and is never played first', () => {
  jammed('vorwarts', facingOff())
    .when(german.play('vorwarts', on('A', { other: 'de-spare' })))
    .expectPending('german', 'action');
  sovietsWith('miscommunication', []).when(jam).expectRefusal('4.9.1');
});

const rally = soviet.play('motivating-speech', on('B'));

test('card-motivating-speech removes a morale marker before the enemy rolls, and not after', () => {
  const fired = against('motivating-speech', facingOff({ morale: 'suppressed' })).when(germanShot);
  fired.draws('S', '-', '-').when(rally).expectUnit('B', { morale: 'suppressed', hex: '0307' });
  fired
    .draws('S', ...blanks(3))
    .when(soviet.decline, rally)
    .expectRefusal('4.9.1')
    .when(soviet.decline)
    .expectUnit('B', { morale: 'fallback' });
});

test('card-motivating-speech saves a unit that has fallen back from an assault', () => {
  const assaulted = against('motivating-speech', neighbours({ morale: 'fallback' })).when(charge);
  assaulted.when(soviet.decline).expectUnit('B', null);
  assaulted
    .draws(...blanks(5))
    .when(rally)
    .expectUnit('B', { morale: null, melee: 'active' });
});

test('card-motivating-speech can open a go, for any unit to act in', () => {
  sovietsWith('motivating-speech', [su.infantry('B', '0305', { morale: 'suppressed' }), su.infantry('C', '0505')])
    .when(rally, soviet.move('C', '0506'))
    .expectUnit('B', { morale: null })
    .expectUnit('C', { hex: '0506' });
});

test('card-quick-reaction turns a unit before it fires, which is no move', () => {
  const outflanked = germansWith('quick-reaction', [de.gun('A', '0305'), su.infantry('B', '0307')]);
  outflanked
    .when(germanShot)
    .expectRefusal('10.6')
    .when(german.play('quick-reaction', on('A')), german.activate('A', 'fire'), german.turn('A', 2))
    .when(german.turn('A', 3))
    .expectRefusal('card-quick-reaction')
    .draws(...blanks(3))
    .when(germanShot)
    .expectEvents({ type: 'dice-rolled', defence: 'YG' })
    .expectUnit('A', { facing: 2, marker: 'firing' });
});

test.each(['move-fire', 'fire-move'])('card-skilled-advance denies the target its die against a %s', (action) => {
  const advance = germansWith('skilled-advance', facingOff());
  const shot = [german.activate('A', action), germanShot];
  advance
    .draws(...blanks(4))
    .when(...shot)
    .expectEvents({ type: 'dice-rolled', defence: 'YGG' });
  advance
    .draws(...blanks(3))
    .when(german.play('skilled-advance', on('A')), ...shot)
    .expectEvents({ type: 'dice-rolled', defence: 'YG' })
    .expectUnit('A', { marker: action });
});

test('card-skilled-advance adds no movement', () => {
  germansWith('skilled-advance', facingOff(acted))
    .when(german.play('skilled-advance', on('A')), german.move('A', '0304', 'move-fire'), german.move('A', '0303'))
    .expectRefusal('9.3');
});

test('card-take-cover adds a yellow defence die to the unit under fire, for that shot alone', () => {
  against('take-cover', [...facingOff(), de.infantry('A2', '0309')])
    .when(germanShot, soviet.play('take-cover', on('su-spare')))
    .expectRefusal('card-take-cover')
    .draws(...blanks(4))
    .when(soviet.play('take-cover', on('B')))
    .expectEvents({ type: 'dice-rolled', defence: 'YYG' })
    .draws(...blanks(3))
    .when(soviet.pass, german.fire('A2', 'B'))
    .expectEvents({ type: 'dice-rolled', defence: 'YG' });
});
