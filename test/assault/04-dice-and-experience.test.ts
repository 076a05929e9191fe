import { test } from 'vitest';
import { armed, expectDice, field, firer, shot, target } from './shots.js';

const twoRows = firer('infantry', { with: { hard: [{ upTo: 6, dice: 'Y' }], soft: [{ upTo: 6, dice: 'GG' }] } });
const plated = (front) => target('tank', { with: { defence: { front, side: 'B', rear: 'B', top: 'B' } } });

test('4.2.2 a vehicle with only blue dice is fired at on the soft row', () => {
  expectDice(field([twoRows, plated('BB')]), 'GG', 'BB');
});

test('4.2.2 one green die makes a vehicle armoured, on every side', () => {
  expectDice(field([twoRows, plated('G')]), 'Y', 'G');
  expectDice(field([twoRows, { ...plated('G'), facing: 2 }]), 'Y', 'B');
});

const against = (experience) => field([firer(), target('infantry', { experience })]);

test('4.2.3 fire at recruits has a free suppression, and fire at regulars has none', () => {
  expectDice(against('recruit'), 'R', 'YG').expectUnit('B', { morale: 'suppressed', damage: 0 });
  expectDice(against('regular'), 'R', 'YG').expectUnit('B', { morale: null });
});

test('4.2.3 recruits can cancel the free suppression', () => {
  against('recruit').draws('-', 'S', '-').when(shot).expectUnit('B', { morale: null });
});

test.each(['hardened', 'veteran', 'elite'])('4.2.3 a %s unit has the blue defence die and no penalty', (level) => {
  expectDice(against(level), 'R', 'YGB').expectUnit('B', { morale: null });
});

test('4.2.3 an elite unit ignores suppression but not damage, and a veteran ignores neither', () => {
  against('elite').draws('DS', '-', '-', '-').when(shot).expectUnit('B', { morale: null, damage: 1 });
  against('veteran').draws('DS', '-', '-', '-').when(shot).expectUnit('B', { morale: 'suppressed', damage: 1 });
});

test('4.2.3 an elite unit ignores a suppression symbol in the follow-up roll too', () => {
  against('elite').draws('C', '-', '-', '-', 'S', '-').when(shot).expectUnit('B', { morale: null, damage: 1 });
});

test('4.2.3 the die for experience is added before the weakest is lost', () => {
  expectDice(field([firer('infantry', { experience: 'veteran', winded: true }), target()]), 'R', 'YG');
});

test.each([
  [4, 1, false],
  [4, 2, true],
  [5, 2, false],
  [5, 3, true],
])('4.3 a counter of strength %i with %i damage: half side %s', (strength, damage, half) => {
  field([firer(), target('infantry', { damage: damage - 1, with: { strength } })])
    .draws('D', '-', '-')
    .when(shot)
    .expectEvents({ type: 'marked', unit: 'B', damage, half });
});

test('4.5 dice rank red, yellow, green, blue', () => {
  expectDice(field([firer('infantry', armed('BGRY')), target()]), 'RYGB', 'YG');
});

test.each([
  ['BG', 'G'],
  ['GY', 'Y'],
  ['YR', 'R'],
])('4.5 when %s loses its weakest die, %s is left', (dice, left) => {
  const trial = field([firer('infantry', { ...armed(dice), winded: true }), target()]);
  expectDice(trial, left, 'YG');
});
