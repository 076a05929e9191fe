import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { acted, blanks, facingOff, germanShot, germansWith, holding, on, sovietShot } from './hands.js';
import { de, su } from './plain.js';

const drill = german.play('well-drilled', on('A'));
const cover = soviet.play('take-cover', on('B'));

test('4.9.1 a side has its own fourteen cards, and shares the neutral ones', () => {
  const { cards, neutral } = holding({}, []).state;
  const decks = [cards.german.deck.known, cards.soviet.deck.known, neutral];
  expect(decks.map((deck) => deck.length)).toEqual([14, 14, 14]);
  expect(new Set(decks.flat()).size).toBe(42);
  expect(decks).toEqual(['gunner', 'sabotage', 'medic'].map((card) => expect.arrayContaining([card])));
});

test('4.9.1 only a card in the hand can be played, and none without the optional rule', () => {
  germansWith('gunner', facingOff()).when(drill).expectRefusal('4.9.1', 'hand');
  germansWith('well-drilled', facingOff(), {}, { cards: false }).when(drill).expectRefusal('4.9');
});

test('4.9.1 a card for before an activation comes too late once its unit has acted or fired', () => {
  germansWith('well-drilled', facingOff({}, acted)).when(drill).expectRefusal('card-well-drilled');
  germansWith('well-drilled', facingOff())
    .draws(...blanks(3))
    .when(germanShot, drill)
    .expectRefusal('4.9.1');
});

test('4.9.1 a card for any time also serves in the support phase', () => {
  const support = { least: 1, most: 6, dice: 'R' };
  const mortar = de.gun('A', '0305', { facing: 2, with: { traits: ['indirect-fire'], support } });
  // Indirect fire takes the weakest of the three dice.
  holding({ soviet: ['take-cover'] }, [mortar, su.infantry('B', '0307')], { phase: 'support' })
    .draws(...blanks(3))
    .when(germanShot, cover)
    .expectEvents({ type: 'dice-rolled', defence: 'YY' });
});

test('4.9.1 a side is asked for a card whatever its hand holds, unless it is empty', () => {
  const asked = holding({ soviet: ['mechanic'] }, facingOff())
    .when(germanShot)
    .expectPending('soviet', 'card');
  expect(asked.legal()).toMatchObject([{ type: 'decline' }]);
  holding({}, facingOff())
    .draws(...blanks(3))
    .when(germanShot)
    .expectPending('soviet', 'action');
});

const armed = holding({ german: ['well-drilled', 'gunner'], soviet: ['take-cover', 'illusion'] }, facingOff());

test('8.3 each side plays one card for an activation', () => {
  armed
    .when(drill, german.play('gunner', on('A')))
    .expectRefusal('8.3')
    .draws(...blanks(5))
    .when(germanShot, cover)
    .expectEvents({ type: 'dice-rolled', attack: 'RG', defence: 'YYG' })
    .expectPending('soviet', 'action');
});

test('8.3 a played card goes to the discards of its own side, and costs no command point', () => {
  armed
    .when(drill)
    .expectNoEvent({ type: 'point-spent' })
    .draws(...blanks(5))
    .when(germanShot, cover)
    .expectState({
      cards: {
        german: { hand: ['gunner'], discards: ['well-drilled'] },
        soviet: { hand: ['illusion'], discards: ['take-cover'] },
      },
    });
});

test('8.3 a card holds its side to the unit and the kind of action that it is for', () => {
  armed
    .when(drill, german.move('A', '0304'))
    .expectRefusal('card-well-drilled')
    .when(german.move('de-spare', '0102', 'move-fire'))
    .expectRefusal('card-well-drilled');
});

test('8.3 the next activation allows another card', () => {
  holding({ german: ['well-drilled', 'tactical-training'] }, facingOff())
    .draws(...blanks(4))
    .when(drill, germanShot)
    .draws(...blanks(4))
    .when(sovietShot, german.play('tactical-training', on('A')))
    .expectEvents({ type: 'dice-rolled', defence: 'YYG' });
});

test('8.3 reaction fire belongs to the activation that drew it', () => {
  holding({ german: ['panzerjager', 'tactical-training'] }, facingOff())
    .draws(...blanks(3))
    .when(german.play('panzerjager', on('A')), german.move('A', '0304'), sovietShot)
    .expectEvents({ type: 'dice-rolled', defence: 'YG' })
    .expectPending('german', 'activation');
});

test('8.3 the enemy has a card for each activation of a pair', () => {
  holding({ german: ['intense-fire'], soviet: ['take-cover', 'field-post-arrived'] }, [
    ...facingOff(),
    de.infantry('A2', '0405'),
  ])
    .draws(...blanks(8))
    .when(
      german.play('intense-fire', on('A', { other: 'A2' })),
      germanShot,
      cover,
      german.fire('A2', 'B'),
      soviet.play('field-post-arrived', on('B')),
    )
    .expectEvents({ type: 'dice-rolled', defence: 'YYG' }, { type: 'dice-rolled', defence: 'YGB' });
});

test('8.3 a card played alone takes a go, and is no pass', () => {
  germansWith('medic', facingOff({}, { damage: 1 }))
    .when(german.pass, soviet.pass, german.play('medic', on('A')), german.pass)
    .expectState({ phase: 'action', passes: 0 })
    .expectPending('soviet', 'action');
});
