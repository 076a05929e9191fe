import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { armed, expectDice, field, firer, having, shot, target } from './shots.js';

// Infantry spots on a 3 here. A target that it fails to spot gains a red die.
const wooded = (unit, by = firer()) => field([by, unit], { terrain: { 'light-forest': unit.hex } });
const ROLL = { type: 'spotting-rolled' };

test('trait-camouflaged it takes two successes to spot the unit', () => {
  const trial = wooded(target('infantry', having('camouflaged')));
  expectDice(trial.dice(3, 3), 'R', 'YGG');
  expectDice(trial.dice(6, 2), 'R', 'RYGG');
  expectDice(trial.dice(2), 'R', 'RYGG');
  expect(trial.preview(shot).totals.spotting).toBeCloseTo(4 / 9);
});

test('trait-camouflaged automatic spotting still holds', () => {
  expectDice(wooded(target('infantry', { ...having('camouflaged'), marker: 'firing' })), 'R', 'YGG').expectNoEvent(
    ROLL,
  );
});

const hidden = (kind, marker) => field([firer(), target(kind, { ...having('hidden'), marker }, '0303')]);

test.each([undefined, 'normal', 'delayed'])(
  'trait-hidden with marker %s it cannot be spotted, even next door',
  (marker) => {
    expectDice(hidden('infantry', marker), 'R', 'RYG').expectEvents({ ...ROLL, spotted: false });
    hidden('tank', marker).when(shot).expectRefusal('trait-hidden');
  },
);

test.each(['firing', 'turret', 'move-fire', 'fire-move', 'fast'])(
  'trait-hidden with the %s marker it can be spotted, but only by a roll',
  (marker) => {
    expect(hidden('tank', marker).preview(shot).totals.spotting).toBeCloseTo(4 / 6);
    hidden('tank', marker).dice(2).when(shot).expectNoEvent({ type: 'dice-rolled' });
  },
);

test('trait-low-silhouette the roll to spot it is one less', () => {
  const trial = wooded(target('infantry', having('low-silhouette')));
  expectDice(trial.dice(4), 'R', 'YGG');
  expectDice(trial.dice(3), 'R', 'RYGG');
});

test('trait-scout its spotting rolls are one more', () => {
  const trial = wooded(target(), firer('infantry', having('scout')));
  expectDice(trial.dice(2), 'R', 'YGG');
  expectDice(trial.dice(1), 'R', 'RYGG');
});

test('trait-multiturret it fires behind it with no turret die, marker or spotting roll', () => {
  const by = firer('tank', { ...having('multiturret'), facing: 0 });
  expectDice(field([by, target('tank')], { terrain: { brush: '0305' } }), 'R', 'R').expectUnit('A', {
    marker: 'firing',
  });
});

test('trait-no-turret it fires only inside its arc, standing or moving', () => {
  const facing = (corner) => field([firer('tank', { ...having('no-turret'), facing: corner }), target()]);
  expectDice(facing(2), 'R', 'YG');
  facing(1).when(shot).expectRefusal('10.6');
  facing(1).when(german.activate('A', 'move-fire'), shot).expectRefusal('10.6');
});

test('trait-pivot a gun fires behind it without turning', () => {
  expectDice(field([firer('gun', { ...having('pivot'), facing: 0 }), target()]), 'R', 'YG').expectUnit('A', {
    marker: 'firing',
    facing: 0,
  });
});

test.each([
  ['infantry', 'G'],
  ['gun', 'B'],
  ['tank', 'R'],
  ['truck', 'B'],
])('trait-sniper a %s unit is left with %s', (kind, dice) => {
  expectDice(field([firer('infantry', having('sniper')), target(kind)]), 'R', dice);
});

test('trait-unarmored it is fired at on the soft row whatever its dice', () => {
  const by = firer('infantry', { with: { soft: [{ upTo: 6, dice: 'GG' }] } });
  expectDice(field([by, target('tank', having('unarmored'))]), 'GG', 'R');
  expectDice(field([by, target('tank')]), 'R', 'R');
});

const rapid = firer('infantry', armed('RY', { traits: ['rapid-fire'] }));
const rolled = (by, at) => field([by, at]).draws('D', 'S', '-', '-').when(shot);

test('trait-rapid-fire any one attack die may be rolled again, and the new face stands', () => {
  const trial = rolled(rapid, target());
  trial
    .draws('-')
    .when(german.reRoll(0))
    .expectEvents({ type: 're-rolled', rule: 'trait-rapid-fire', was: 'D', face: '-' })
    .expectUnit('B', { damage: 0, morale: 'suppressed' })
    .expectPending('soviet', 'action');
  trial.draws('D').when(german.reRoll(1)).expectUnit('B', { damage: 2, morale: null });
  trial.when(german.decline).expectUnit('B', { damage: 1, morale: 'suppressed' });
});

test('trait-tall whoever fires at it may roll one die again', () => {
  rolled(firer('infantry', armed('RY')), target('infantry', having('tall')))
    .draws('D')
    .when(german.reRoll(1))
    .expectEvents({ type: 're-rolled', rule: 'trait-tall' })
    .expectUnit('B', { damage: 2, morale: null });
});

test('trait-tall its own fire gains nothing', () => {
  expectDice(field([firer('infantry', having('tall')), target()]), 'R', 'YG').expectPending('soviet', 'action');
});

test('trait-rapid-fire trait-tall together they give two dice, not one die twice', () => {
  const once = rolled(rapid, target('infantry', having('tall')))
    .draws('-')
    .when(german.reRoll(0));
  once.when(german.reRoll(0)).expectRefusal('10.8.2');
  once.draws('D').when(german.reRoll(1)).expectUnit('B', { damage: 1, morale: null });
});

/** Both units roll their red die, A against YG and B against Y. */
const assaulted = (mine, theirs) =>
  field([firer('infantry', having(...mine)), target('infantry', having(...theirs), '0303')])
    .draws('-', '-', '-', '-', '-')
    .when(german.move('A', '0303'));

test('trait-rapid-fire it holds in close combat', () => {
  assaulted(['rapid-fire'], []).draws('D').when(german.reRoll(0)).expectUnit('B', { damage: 1 });
});

test('trait-tall it holds in close combat', () => {
  assaulted(['tall'], []).draws('D').when(soviet.reRoll(0)).expectUnit('A', { damage: 1 });
});
