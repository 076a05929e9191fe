import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { acted, blanks, deRifle, facingOff, germanShot, germansWith, holding, on } from './hands.js';
import { de, su } from './plain.js';

test('card-allrounder moves a damage point from a tank to infantry up to three hexes away', () => {
  germansWith('allrounder', [
    de.tank('T', '0305', { damage: 1 }),
    de.infantry('near', '0308'),
    de.infantry('far', '0301'),
    de.gun('gun', '0306'),
    de.truck('truck', '0307', { damage: 1 }),
  ])
    .when(german.play('allrounder', on('T', { other: 'far' })))
    .expectRefusal('card-allrounder')
    .when(german.play('allrounder', on('T', { other: 'gun' })))
    .expectRefusal('card-allrounder')
    .when(german.play('allrounder', on('truck', { other: 'near' })))
    .expectRefusal('card-allrounder')
    .when(german.play('allrounder', on('T', { other: 'near' })))
    .expectUnit('T', { damage: 0 })
    .expectUnit('near', { damage: 1 });
});

test('card-allrounder can cost the infantry its last point', () => {
  germansWith('allrounder', [de.tank('T', '0305', { damage: 1 }), de.infantry('A', '0306', { damage: 3 })])
    .when(german.play('allrounder', on('T', { other: 'A' })))
    .expectUnit('A', null);
});

const woods = germansWith('elite-spotter', [...facingOff(), de.infantry('A2', '0309')], {
  terrain: { forest: ['0307', '0305'] },
});

test('card-elite-spotter adds one to every German spotting roll of the turn', () => {
  const shoot = (trial, shot) =>
    trial
      .dice(1)
      .draws(...blanks(4))
      .when(shot);
  woods
    .dice(1)
    .draws(...blanks(5))
    .when(germanShot, german.decline)
    .expectEvents({ type: 'spotting-rolled', needs: 2, spotted: false });
  const first = shoot(woods.when(german.play('elite-spotter')), germanShot);
  first.expectEvents({ type: 'spotting-rolled', needs: 1, spotted: true });
  shoot(first.when(soviet.pass), german.fire('A2', 'B')).expectEvents({ type: 'spotting-rolled', needs: 1 });
});

test('card-elite-spotter is no help to the Soviets, and lapses with the turn', () => {
  const played = woods.when(german.play('elite-spotter'), german.pass);
  played
    .dice(1)
    .draws(...blanks(5))
    .when(soviet.fire('B', 'A'))
    .expectEvents({ type: 'spotting-rolled', needs: 2, spotted: false });
  const next = played.dice(6, 1).draws('gunner', 'medic', 'illusion', 'sabotage', 'mechanic', 'uraaaah');
  expect(next.when(soviet.pass, german.pass, soviet.pass).expectState({ turn: 3 }).state.lasting).toEqual([]);
});

const wreck = germansWith('engineering', [de.tank('T', '0305', { damage: 1, immobilised: true, facing: 2 })]);

test('card-engineering frees an immobilised unit, which has then acted', () => {
  wreck
    .when(german.play('engineering', on('T', { remove: 'immobilised' })))
    .expectUnit('T', { immobilised: false, damage: 1, marker: 'normal' })
    .when(german.move('T', '0306'))
    .expectRefusal('6.4');
});

test('card-engineering may remove a damage point instead, with no marker', () => {
  wreck
    .when(german.play('engineering', on('T')))
    .expectRefusal('card-engineering')
    .when(german.play('engineering', on('T', { remove: 'damage' })))
    .expectUnit('T', { immobilised: true, damage: 0, marker: null });
});

test('card-engineering uses up the activation of a vehicle in close combat too', () => {
  germansWith('engineering', [
    de.tank('T', '0305', { immobilised: true, melee: 'inactive' }),
    su.infantry('B', '0305', { melee: 'inactive' }),
  ])
    .when(german.play('engineering', on('T', { remove: 'immobilised' })), german.activate('T', 'resume'))
    .expectRefusal('6.4');
});

const duel = germansWith('gunner', [de.infantry('A', '0305'), su.tank('B', '0307'), su.infantry('C', '0303')]);

test('card-gunner rolls one attack die again against a vehicle, and the new face stands', () => {
  duel.draws('D', '-').when(germanShot, german.decline).expectUnit('B', { damage: 1 });
  duel
    .draws('D', '-', '-')
    .when(german.play('gunner', on('A')), germanShot, german.reRoll(0))
    .expectEvents({ type: 're-rolled', rule: 'card-gunner', was: 'D', face: '-' })
    .expectUnit('B', { damage: 0 })
    .expectPending('soviet', 'action');
});

test('card-gunner does nothing against infantry', () => {
  duel
    .draws(...blanks(3))
    .when(german.play('gunner', on('A')), german.fire('A', 'C'))
    .expectPending('soviet', 'action');
});

test('card-gunner serves reaction fire', () => {
  germansWith('gunner', [de.infantry('A', '0305'), su.tank('B', '0308')], { initiative: 'soviet' })
    .draws('-', '-', 'D')
    .when(soviet.move('B', '0307'), german.play('gunner', on('A')), germanShot, german.reRoll(0))
    .expectUnit('B', { damage: 1 });
});

test.each(['suppressed', 'fallback'])('card-indoctrinated removes the %s marker, and the unit may act', (morale) => {
  germansWith('indoctrinated', [de.infantry('A', '0305', { morale }), de.infantry('calm', '0303')])
    .when(german.move('A', '0306'))
    .expectRefusal('13.3')
    .when(german.play('indoctrinated', on('calm')))
    .expectRefusal('card-indoctrinated')
    .when(german.play('indoctrinated', on('A')), german.move('A', '0306'))
    .expectUnit('A', { morale: null, hex: '0306' });
});

const line = germansWith('intense-fire', [...facingOff(), de.infantry('A2', '0405'), de.infantry('A3', '0303')], {
  commandPoints: { german: [deRifle('A')] },
});
const volley = german.play('intense-fire', on('A', { other: 'A2' }));

test('card-intense-fire lets two neighbours fire in a row for one point', () => {
  line
    .draws(...blanks(3))
    .when(germanShot, german.decline)
    .expectPending('soviet', 'action');
  const { state } = line
    .draws('D', '-', '-', 'D', '-', '-')
    .when(volley, german.fire('A2', 'B'), germanShot)
    .expectUnit('B', { damage: 2 })
    .expectPending('soviet', 'action');
  expect(state.commandPoints.german.used).toEqual([deRifle('A')]);
});

test('card-intense-fire needs neighbours and a point on the card that pays, and they only fire', () => {
  line
    .when(german.play('intense-fire', on('A', { other: 'A3' })))
    .expectRefusal('card-intense-fire')
    .when(german.play('intense-fire', on('A2', { other: 'A' })))
    .expectRefusal('card-intense-fire')
    .when(volley, german.activate('A', 'fire-move'))
    .expectRefusal('card-intense-fire')
    .when(german.fire('A3', 'B'))
    .expectRefusal('card-intense-fire');
});

const climbAboard = [german.move('A', '0306'), german.choose('hull')];

test('card-panzerjager adds a yellow die against a vehicle, and cancels one of its suppressions', () => {
  const hunt = germansWith('panzerjager', [
    de.infantry('A', '0305'),
    su.tank('B', '0306', { with: { soft: [{ upTo: 0, dice: 'RRR' }] } }),
  ]);
  // Adrenaline takes one of the three suppressions in either case.
  hunt
    .draws('-', '-', 'S', 'S', 'S', '-')
    .when(...climbAboard, german.decline, german.decline)
    .expectEvents({ type: 'dice-rolled', target: 'B', attack: 'R' }, { type: 'hit', target: 'A', marks: { S: 2 } });
  hunt
    .draws('-', '-', '-', 'S', 'S', 'S', '-')
    .when(german.play('panzerjager', on('A')), ...climbAboard)
    .expectEvents({ type: 'dice-rolled', target: 'B', attack: 'RY' }, { type: 'hit', target: 'A', marks: { S: 1 } });
});

test('card-panzerjager adds nothing against infantry', () => {
  germansWith('panzerjager', [de.infantry('A', '0305'), su.infantry('C', '0304')])
    .draws(...blanks(5))
    .when(german.play('panzerjager', on('A')), german.move('A', '0304'))
    .expectEvents({ type: 'dice-rolled', target: 'C', attack: 'R' });
});

test('card-panzer-marsch activates two vehicles in a row for one point', () => {
  const column = germansWith('panzer-marsch', [de.tank('T', '0305'), de.truck('U', '0505'), de.infantry('A', '0105')]);
  const first = [german.move('T', '0304'), german.stop];
  column.when(...first).expectPending('soviet', 'action');
  const { state } = column
    .when(german.play('panzer-marsch', on('T', { other: 'A' })))
    .expectRefusal('card-panzer-marsch')
    .when(german.play('panzer-marsch', on('U', { other: 'T' })), ...first, german.move('T', '0303'))
    .expectRefusal('6.4')
    .when(german.move('U', '0504'), german.stop)
    .expectPending('soviet', 'action');
  expect(state.commandPoints.german.used).toEqual(['de-truck:U']);
});

test('card-ranged-fire-training adds two hexes to the long band, and none to the others', () => {
  const soft = ['RRRR', 'RRR', 'RR', 'Y'].map((dice, band) => ({ upTo: 2 * band, dice }));
  const range = germansWith('ranged-fire-training', [
    de.infantry('A', '0301', { with: { soft } }),
    su.infantry('five', '0306'),
    su.infantry('eight', '1101'),
    su.infantry('nine', '1201'),
  ]);
  const trained = range
    .when(german.fire('A', 'eight'))
    .expectRefusal('10.1')
    .when(german.play('ranged-fire-training', on('A')), german.fire('A', 'nine'))
    .expectRefusal('10.1');
  for (const target of ['five', 'eight'])
    trained
      .draws(...blanks(3))
      .when(german.fire('A', target))
      .expectEvents({ type: 'dice-rolled', attack: 'Y' });
});

test('card-recon-patrol shows the Soviet hand, and the Germans discard one card of it', () => {
  const hands = { german: ['recon-patrol'], soviet: ['mechanic', 'medic'] };
  holding(hands, []).when(german.play('recon-patrol')).expectRefusal('4.9.1');
  const shown = holding(hands, [], { phase: 'support' })
    .when(german.play('recon-patrol'))
    .expectEvents({ type: 'hand-shown', side: 'soviet', cards: ['mechanic', 'medic'] })
    .when(german.choose('sabotage'))
    .expectRefusal('card-recon-patrol', 'not on offer');
  shown
    .when(german.choose('medic'))
    .expectState({ cards: { soviet: { hand: ['mechanic'], discards: ['medic'] } } })
    .expectPending('soviet', 'support');
});

test('card-tactical-training adds a yellow defence die against fire, but not in close combat', () => {
  const target = germansWith('tactical-training', facingOff(), { initiative: 'soviet' });
  const fired = target.when(soviet.fire('B', 'A'));
  fired
    .draws(...blanks(3))
    .when(german.decline)
    .expectEvents({ type: 'dice-rolled', defence: 'YG' });
  fired
    .draws(...blanks(4))
    .when(german.play('tactical-training', on('A')))
    .expectEvents({ type: 'dice-rolled', defence: 'YYG' });
  target
    .when(soviet.move('B', '0306'), german.decline, soviet.move('B', '0305'), german.play('tactical-training', on('A')))
    .expectRefusal('card-tactical-training');
});

test('card-tough-fighters rolls one attack die again in close combat', () => {
  const brawl = germansWith('tough-fighters', [de.infantry('A', '0305'), su.infantry('B', '0306')]);
  brawl
    .draws(...blanks(5))
    .when(german.move('A', '0306'), german.decline, german.decline)
    .expectPending('soviet', 'action');
  brawl
    .draws(...blanks(5), 'D')
    .when(german.play('tough-fighters', on('A')), german.move('A', '0306'), german.reRoll(0))
    .expectEvents({ type: 're-rolled', rule: 'card-tough-fighters' })
    .expectUnit('B', { damage: 1 })
    .expectPending('soviet', 'action');
});

test('card-vorwarts gives two fast actions in a row for one point, and no other action', () => {
  const { state } = germansWith('vorwarts', [
    de.infantry('A', '0305'),
    de.infantry('A2', '0505'),
    de.infantry('done', '0105', acted),
    de.gun('slow', '0705', { with: { traits: ['slow'] } }),
  ])
    .when(german.play('vorwarts', on('A', { other: 'done' })))
    .expectRefusal('card-vorwarts')
    .when(german.play('vorwarts', on('A', { other: 'slow' })))
    .expectRefusal('card-vorwarts')
    .when(german.play('vorwarts', on('A', { other: 'A2' })), german.move('A', '0304'))
    .expectRefusal('card-vorwarts')
    .when(german.move('A', '0304', 'fast'), german.stop, german.move('A2', '0504', 'fast'), german.stop)
    .expectUnit('A2', { hex: '0504', marker: 'fast' })
    .expectPending('soviet', 'action');
  expect(state.commandPoints.german.used).toEqual([deRifle('A')]);
});

test('card-well-drilled adds a green attack die to a shot', () => {
  const range = germansWith('well-drilled', facingOff());
  range
    .draws(...blanks(3))
    .when(germanShot, german.decline)
    .expectEvents({ type: 'dice-rolled', attack: 'R' });
  range
    .draws(...blanks(4))
    .when(german.play('well-drilled', on('A')), germanShot)
    .expectEvents({ type: 'dice-rolled', attack: 'RG' });
});
