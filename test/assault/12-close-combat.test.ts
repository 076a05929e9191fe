// Every fight is in 0505. A round draws the mover's attack, its enemy's defence, that enemy's attack, the mover's defence.
import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { de, position, su } from './plain.js';

/** Dice for close combat alone, so that nobody is asked for reaction fire. */
const close = (soft = 'R', hard = soft) => ({ soft: [{ upTo: 0, dice: soft }], hard: [{ upTo: 0, dice: hard }] });
const piece =
  (make, id, start) =>
  ({ hex = start, with: changes, ...markers } = {}) =>
    make(id, hex, { ...markers, with: { ...close(), ...changes } });

const A = piece(de.infantry, 'A', '0405');
const A2 = piece(de.infantry, 'A2', '0505');
const A3 = piece(de.infantry, 'A3', '0505');
const B = piece(su.infantry, 'B', '0505');
const B2 = piece(su.infantry, 'B2', '0505');
const tankA = (more) => piece(de.tank, 'A', '0405')({ facing: 1, ...more });
const tankB = (more) => piece(su.tank, 'B', '0505')({ facing: 4, ...more });
const gunB = (more) => piece(su.gun, 'B', '0505')({ facing: 4, ...more });
const truckB = (more) => piece(su.truck, 'B', '0505')({ facing: 1, ...more });
const rider = (more) => B2({ carrier: 'B', ...more });

const locked = { hex: '0505', melee: 'inactive' };
const spent = { hex: '0505', melee: 'active' };
const spares = [piece(de.infantry, 'west', '0101')(), piece(su.infantry, 'east', '1010')()];
const field = (units, more) => position({ units: [...units, ...spares], ...more }, { cards: false });

const charge = german.move('A', '0505', 'normal');
const rush = german.move('A', '0505', 'fast');
const resume = german.activate('A', 'resume');
const hull = german.choose('hull');
const gear = german.choose('running-gear');
const runEast = soviet.move('B', '0605 0706 0806');
const runWest = german.move('A', '0404 0304 0203');

/** The faces are written with spaces. */
const roll = (trial, faces, ...commands) => trial.draws(...faces.split(' ')).when(...commands);
const blanks = (count) => Array(count).fill('-').join(' ');
const against = (target, dice) => ({ type: 'dice-rolled', target, ...dice });
const hit = (target, marks) => ({ type: 'hit', target, marks: { C: 0, D: 0, S: 0, ...marks } });
const NO_DICE = { type: 'dice-rolled' };

/** A plain infantry unit in the clear has two defence dice when it holds the hex, and one when it comes in. */
const assault = (units, faces, more) => roll(field(units, more), faces, charge);

test('12.0 entering an enemy hex brings on a fight in which both sides strike', () => {
  assault([A(), B()], 'D - - D -')
    .expectEvents({ type: 'attacked', unit: 'A', target: 'B' }, { type: 'attacked', unit: 'B', target: 'A' })
    .expectUnit('A', { hex: '0505', damage: 1 })
    .expectUnit('B', { hex: '0505', damage: 1 });
});

test('12.0 a suppressed unit falls back as soon as the enemy enters, and no dice are rolled', () => {
  field([A(), B({ morale: 'suppressed' })])
    .when(charge)
    .expectUnit('B', { morale: 'fallback' })
    .when(runEast)
    .expectNoEvent(NO_DICE)
    .expectUnit('B', { hex: '0806', damage: 0, melee: null })
    .expectUnit('A', { hex: '0505', melee: null, marker: 'fast' });
});

test('12.0 a unit that has fallen back is eliminated when the enemy enters', () => {
  field([A(), B({ morale: 'fallback' })])
    .when(charge)
    .expectEvents({ type: 'eliminated', unit: 'B', rule: '12.0' })
    .expectNoEvent(NO_DICE);
});

test('12.0 a reinforcement also scatters a suppressed unit, and eliminates one that has fallen back', () => {
  const entered = (morale) => field([A(), A2(spent), B({ ...spent, morale })]).when(charge);
  entered('suppressed').expectUnit('B', { morale: 'fallback' }).expectPending('soviet', 'fallback');
  entered('fallback').expectUnit('B', null);
});

test('12.0 artillery cannot start, reinforce or resume a close combat', () => {
  const gun = piece(de.gun, 'A', '0405');
  field([gun(), B()]).when(charge).expectRefusal('12.0', 'artillery');
  field([gun(), A2(locked), B(locked)])
    .when(charge)
    .expectRefusal('12.0', 'artillery');
  field([gun(locked), B(locked)])
    .when(resume)
    .expectRefusal('12.0', 'artillery');
});

test('12.0 artillery can be attacked, and strikes back', () => {
  assault([A(), gunB()], 'D - - D -').expectUnit('B', { damage: 1 }).expectUnit('A', { damage: 1 });
});

test('12.0 a vehicle starts a close combat only when it is empty', () => {
  field([tankA(), A2({ hex: '0405', carrier: 'A' }), tankB()])
    .when(charge)
    .expectRefusal('12.0', 'passengers');
  assault([tankA(), tankB()], blanks(4)).expectUnit('A', spent);
});

test('12.0 a side may have two units in a close combat, but not three', () => {
  assault([A(), A2(locked), B(locked)], blanks(5))
    .expectUnit('A', spent)
    .expectUnit('A2', locked);
  field([A(), A2(locked), A3(locked), B(locked)])
    .when(charge)
    .expectRefusal('12.0', 'third');
});

test('12.0 nobody fires out of a close combat', () => {
  field([de.infantry('A', '0505', locked), B(locked), B2({ hex: '0705' })])
    .when(german.fire('A', 'B2'))
    .expectRefusal('10.0', 'in close combat');
});

test('12.0 a defender cannot fire at the attacker that it has just put to flight', () => {
  const defender = su.infantry('B', '0505', {
    with: {
      soft: [
        { upTo: 0, dice: 'RR' },
        { upTo: 4, dice: 'R' },
      ],
    },
  });
  assault([A(), defender], '- - - S S -')
    .when(german.move('A', '0404'))
    .expectPending('german', 'fallback')
    .when(german.move('A', '0304 0203'))
    .expectUnit('B', { melee: null, marker: 'fast' });
});

test('12.0 only the unit that is activated spends a command point', () => {
  assault([A(), B()], blanks(5))
    .expectEvents({ type: 'point-spent', side: 'german' })
    .expectNoEvent({ type: 'point-spent', side: 'soviet' });
});

test('12.1 entering the enemy hex draws no reaction fire, though entering the hex before it does', () => {
  const near = field([A({ hex: '0305' }), B(), su.infantry('watcher', '0503')])
    .when(german.move('A', '0405', 'normal'))
    .expectPending('soviet', 'reaction');
  roll(near, blanks(5), soviet.decline, german.move('A', '0505')).expectPending('soviet', 'action');
});

test('12.1 the attacker changes its action marker at once, and the defender only after the round', () => {
  assault([A(), B({ marker: 'normal' })], blanks(5)).expectEvents(
    { type: 'marked', unit: 'A', rule: '12.1', melee: 'active', marker: null },
    against('B'),
    hit('A'),
    { type: 'marked', unit: 'B', rule: '12.1', melee: 'active', marker: null },
  );
});

test('12.2 a reinforcement fights at once, unshot at, and uses up the activation of its opponent', () => {
  assault([A(), A2(locked), B(locked), su.infantry('watcher', '0503')], 'D - - - -')
    .expectEvents(
      { type: 'marked', unit: 'A', rule: '12.2', melee: 'active' },
      { type: 'marked', unit: 'B', rule: '12.2', melee: 'active' },
    )
    .expectUnit('B', { damage: 1 })
    .when(soviet.activate('B', 'resume'))
    .expectRefusal('6.4');
});

test('12.2 a reinforcement picks one of two enemies', () => {
  const choice = field([A(), A2(locked), B(locked), B2(locked)])
    .when(charge)
    .expectPending('german', 'opponent')
    .when(german.choose('east'))
    .expectRefusal('12.2');
  roll(choice, 'D - - - -', german.choose('B2'))
    .expectUnit('B2', { damage: 1, melee: 'active' })
    .expectUnit('B', { damage: 0, melee: 'inactive' });
});

test('12.2 a unit that has already fought this turn meets a reinforcement with no penalty', () => {
  assault([A(), A2(spent), B(spent)], '- - - DS -').expectEvents(hit('A', { D: 1 }));
  assault([A(), A2(spent), B(spent)], '- - - CD -').expectEvents(hit('A', { C: 1, D: 1 }));
});

test('12.3 a close combat lasts into the next turn, with its markers turned to inactive', () => {
  field([A(spent), B(spent)])
    .dice(6, 1)
    .passUntil({ turn: 3 })
    .expectUnit('A', locked)
    .expectUnit('B', locked);
});

test('12.3 resuming turns the markers of both units to active', () => {
  roll(field([A(locked), B(locked)]), 'D - - - - -', resume)
    .expectEvents(
      { type: 'marked', unit: 'A', rule: '12.3', melee: 'active' },
      { type: 'marked', unit: 'B', rule: '12.3', melee: 'active' },
    )
    .expectUnit('B', { damage: 1 });
});

test('12.3 only a unit with an inactive marker may resume, and it need not', () => {
  field([A(spent), B(spent)])
    .when(resume)
    .expectRefusal('6.4');
  field([A(), B()]).when(resume).expectRefusal('12.3');
  field([A(locked), B(locked)])
    .when(german.pass)
    .expectUnit('A', locked)
    .expectPending('soviet', 'action');
});

test('12.3 the unit that resumes fights one enemy of its choice, and the others are left as they were', () => {
  roll(field([A(locked), A2(locked), B(locked), B2(locked)]), 'D - - - - -', resume, german.choose('B'))
    .expectUnit('B', { damage: 1, melee: 'active' })
    .expectUnit('B2', { damage: 0, melee: 'inactive' })
    .expectUnit('A2', locked);
});

test('12.4 defence symbols cancel attack symbols, as in fire', () => {
  assault([A({ with: close('RR') }), B()], 'C D D S D C').expectEvents(hit('B', { C: 1 }), hit('A'));
});

test('12.4 both units can be eliminated in one round', () => {
  assault([A({ damage: 3 }), B({ damage: 3 })], 'D - - D -')
    .expectUnit('A', null)
    .expectUnit('B', null);
});

test('12.4 both units can fall back in one round', () => {
  assault([A({ with: close('RR') }), B({ with: close('RR') })], 'S S - - S S -')
    .when(runEast, runWest)
    .expectUnit('A', { hex: '0203', morale: 'fallback', melee: null })
    .expectUnit('B', { hex: '0806', morale: 'fallback', melee: null });
});

const strike = (faces, target) => assault([A({ with: close('RRR') }), B(target)], `${faces} - - - -`);

test('12.5 a critical hit takes a step, with no follow-up roll', () => {
  strike('C - -').expectUnit('B', { damage: 2, morale: null }).expectNoEvent({ type: 'critical-rolled' });
  strike('C - -', { with: { strength: 6 } }).expectUnit('B', { damage: 3 });
  strike('C - -', { damage: 2 }).expectUnit('B', null);
});

test('12.5 two critical hits eliminate a unit at full strength', () => {
  strike('C C -', { with: { strength: 6 } }).expectUnit('B', null);
});

test('12.5 damage comes before a critical hit', () => {
  strike('C D -').expectUnit('B', { damage: 3 });
  strike('C D D').expectUnit('B', null);
});

test('12.5 damage equal to its strength eliminates a unit', () => {
  strike('D D -', { damage: 1 }).expectUnit('B', { damage: 3 });
  strike('D D D', { damage: 1 }).expectUnit('B', null);
});

test('12.5-1 three damage leave a unit of strength 4 on its half side with one marker', () => {
  strike('D D D').expectEvents({ type: 'marked', unit: 'B', rule: '12.5', damage: 3, half: true });
});

test('12.5 a suppressed unit loses its other markers and must fall back', () => {
  strike('S S -', { marker: 'firing' })
    .expectPending('soviet', 'fallback')
    .when(runEast)
    .expectUnit('B', { hex: '0806', morale: 'fallback', marker: null, melee: null });
});

const leave = [german.move('A', '0405', 'fast'), german.stop];

test('12.6 a unit leaves a close combat by a fast action, and only with an inactive marker', () => {
  const engaged = field([A(locked), B(locked)]);
  engaged.when(german.move('A', '0405', 'normal')).expectRefusal('12.6');
  engaged.when(...leave).expectUnit('A', { hex: '0405', marker: 'fast', melee: null });
  field([A(spent), B(spent)])
    .when(leave[0])
    .expectRefusal('6.4');
});

test('12.6 a unit that leaves can be fired at, though not by the enemy that it leaves', () => {
  const left = field([A(locked), su.infantry('B', '0505', locked), su.infantry('watcher', '0403')]).when(leave[0]);
  expect(
    left
      .expectPending('soviet', 'reaction')
      .legal()
      .filter(({ type }) => type === 'fire'),
  ).toEqual([soviet.fire('watcher', 'A')]);
});

test('12.6 the markers stay while both sides are still in the hex', () => {
  field([A(locked), A2(spent), B(locked)])
    .when(...leave)
    .expectUnit('A2', spent)
    .expectUnit('B', locked);
});

test('12.6 a unit left alone, by a withdrawal or an elimination, takes a Fast Action marker', () => {
  const tired = { melee: null, marker: 'fast' };
  field([A(locked), B(locked)])
    .when(...leave)
    .expectUnit('B', tired);
  assault([A(), B({ damage: 3 })], 'D - - - -').expectUnit('A', tired);
  assault([A({ damage: 3 }), B()], '- - - D -').expectUnit('B', tired);
});

test('12.6 one of two units left in the hex moves to an empty neighbour, and draws no fire', () => {
  field([A(locked), B(locked), B2(locked), de.infantry('watcher', '0603')])
    .when(...leave)
    .expectPending('soviet', 'displacement')
    .when(soviet.move('B2', '0405'))
    .expectRefusal('12.6')
    .when(soviet.move('B2', '0705'))
    .expectRefusal('12.6')
    .when(soviet.move('B2', '0604'))
    .expectUnit('B2', { hex: '0604', marker: 'fast', melee: null })
    .expectUnit('B', { hex: '0505', marker: 'fast', melee: null })
    .expectPending('soviet', 'action');
});

test('12.6 a unit displaced into difficult terrain is delayed', () => {
  field([A(locked), B(locked), B2(locked)], { terrain: { river: ['0604'] } })
    .when(...leave, soviet.move('B2', '0604'))
    .expectUnit('B2', { marker: 'delayed' });
});

/** Soviet units on every side of the fight but the south-west. */
const ring = ['0504', '0604', '0605', '0506', '0404'].map((hex) => piece(su.infantry, `at-${hex}`, hex)());

test('12.6 with no empty hex to go to, one of the two is eliminated', () => {
  field([A(locked), B(locked), B2(locked), ...ring])
    .when(...leave, soviet.choose('B2'))
    .expectEvents({ type: 'eliminated', unit: 'B2', rule: '12.6' })
    .expectUnit('B', { hex: '0505' });
});

test('12.7 each unit defends with the dice on its card, and those of fire do not apply', () => {
  const units = [A({ with: { defence: 'RB' } }), B({ marker: 'fast', with: { defence: 'YY' } })];
  roll(field(units, { terrain: { bridge: ['0505'] } }), blanks(6), rush).expectEvents(
    against('B', { defence: 'YY' }),
    against('A', { defence: 'RB' }),
  );
});

// Infantry has a yellow and a green die from a forest; a vehicle would have a green one against fire.
const forest = { terrain: { forest: ['0505'] } };

test('12.7.1 on a start or a reinforcement, only the unit already in the hex has its terrain', () => {
  for (const units of [
    [A(), B()],
    [A(), A2(locked), B(locked)],
  ])
    assault(units, blanks(6), forest).expectEvents(against('B', { defence: 'YYG' }), against('A', { defence: 'Y' }));
});

test('12.7.1 a trench shelters the defender alone', () => {
  assault([A(), B()], blanks(6), { trenches: ['0505'] }).expectEvents(
    against('B', { defence: 'YGG' }),
    against('A', { defence: 'Y' }),
  );
});

test('12.7.1 on resuming, both sides have the strongest die of the terrain', () => {
  roll(field([A(locked), B(locked)], forest), blanks(6), resume).expectEvents(
    against('B', { defence: 'YY' }),
    against('A', { defence: 'YY' }),
  );
});

test('12.7.1 a vehicle never has terrain', () => {
  roll(field([A(), tankB()], forest), blanks(4), charge, hull).expectEvents(against('B', { defence: 'B' }));
  roll(field([A(locked), tankB(locked)], forest), blanks(5), resume, hull).expectEvents(against('B', { defence: 'B' }));
});

test('12.7.2 each side ignores one suppression, but not two', () => {
  assault([A(), B()], 'S - - S -').expectUnit('A', { morale: null }).expectUnit('B', { morale: null });
  strike('S S -').expectEvents(hit('B', { S: 1 }));
  assault([A(), B({ with: close('RR') })], '- - - S S -').expectEvents(hit('A', { S: 1 }));
});

test('12.7.3 a vehicle meets infantry with its top dice, even when it is immobilised or attacking', () => {
  for (const immobilised of [false, true])
    roll(field([A(), tankB({ immobilised })]), blanks(4), charge, hull).expectEvents(against('B', { defence: 'B' }));
  roll(field([tankA(), B()]), blanks(5), charge, soviet.choose('hull')).expectEvents(against('A', { defence: 'B' }));
});

// The attacker comes from the south-west, which is ahead of corners 3 and 4 and behind corners 0 and 1.
test.each([
  [3, 'R'],
  [4, 'R'],
  [2, 'Y'],
  [5, 'Y'],
  [0, 'G'],
  [1, 'G'],
])('12.7.3 a tank that faces corner %i meets a tank from the south-west with %s', (facing, defence) => {
  assault([tankA(), tankB({ facing })], blanks(4)).expectEvents(
    against('B', { defence }),
    against('A', { defence: 'R' }),
  );
});

test('12.7.3 a reinforcing tank also strikes the area that it comes at', () => {
  assault([tankA(), A2(locked), tankB({ ...locked, facing: 1 })], blanks(4)).expectEvents(
    against('B', { defence: 'G' }),
  );
});

test('12.7.3 an immobilised vehicle always meets a vehicle with its rear dice, and does not turn', () => {
  assault([tankA(), tankB({ immobilised: true })], blanks(4)).expectEvents(against('B', { defence: 'G' }));
  assault([tankA(), tankB({ immobilised: true, facing: 2 })], blanks(4)).expectUnit('B', { facing: 2 });
  roll(field([tankA({ ...locked, immobilised: true }), tankB(locked)]), blanks(4), resume).expectEvents(
    against('B', { defence: 'R' }),
    against('A', { defence: 'G' }),
  );
});

test('12.7.3-1 a tank taken from behind uses its rear dice, turns about, and then fights front to front', () => {
  const units = [tankA({ hex: '0505', facing: 4 }), tankB({ hex: '0605' }), ...spares];
  const start = position({ units, initiative: 'soviet' }, { cards: false, commandPoints: false });
  const fought = roll(start, blanks(4), soviet.move('B', '0505', 'normal')).expectEvents(
    against('A', { defence: 'G' }),
    {
      type: 'turned',
      unit: 'A',
      rule: '12.7.3',
    },
  );
  expect([1, 2]).toContain(fought.state.units.german[0].facing);
  const next = fought.dice(6, 1).passUntil({ turn: 3, phase: 'action' });
  roll(next, blanks(4), resume).expectEvents(against('B', { defence: 'R' }), against('A', { defence: 'R' }));
});

test.each([
  ['recruit', ''],
  ['regular', ''],
  ['hardened', 'B'],
  ['veteran', 'B'],
  ['elite', 'B'],
])('12.7.4 a %s unit adds "%s" to its defence', (experience, extra) => {
  const count = 5 + extra.length + Number(experience === 'veteran' || experience === 'elite');
  assault([A({ experience }), B()], blanks(count)).expectEvents(against('A', { defence: `Y${extra}` }));
});

test('12.8 a unit attacks with the close-combat dice of its card for that kind of target', () => {
  const bands = (near) => [
    { upTo: 0, dice: near },
    { upTo: 3, dice: 'RRR' },
  ];
  const attacker = A({ winded: true, with: { soft: bands('YG'), hard: bands('GB') } });
  assault([attacker, B()], blanks(6)).expectEvents(against('B', { attack: 'YG' }));
  roll(field([attacker, tankB()]), blanks(5), charge, hull).expectEvents(against('B', { attack: 'GB' }));
});

test('12.8 half strength alone does not spoil a double', () => {
  assault([A({ damage: 2 }), B({ damage: 2 })], 'CD - - CD -').expectEvents(
    hit('B', { C: 1, D: 1 }),
    hit('A', { C: 1, D: 1 }),
  );
});

const BOTH = hit('A', { C: 1, D: 1 });
const STRONGER = hit('A', { C: 1 });
const WEAKER = hit('A', { D: 1 });

test('12.8.1 a defender that has acted keeps the stronger symbol of a double, or at half strength the weaker', () => {
  const reply = (defender) => assault([A(), B(defender)], '- - - CD -');
  reply({}).expectEvents(BOTH);
  reply({ marker: 'normal' }).expectEvents(STRONGER);
  reply({ marker: 'firing', damage: 1 }).expectEvents(STRONGER);
  reply({ marker: 'firing', damage: 2 }).expectEvents(WEAKER);
});

test('12.8.1 the penalty is gone when the fight is resumed', () => {
  roll(field([A(locked), B(spent)]), '- - - CD - -', resume).expectEvents(BOTH);
});

test('12.8.2 a unit entered from outside its arc keeps one symbol of a double', () => {
  const reply = (defender) => assault([tankA(), tankB(defender)], '- - CD -');
  reply({ facing: 4 }).expectEvents(BOTH);
  reply({ facing: 5 }).expectEvents(STRONGER);
  reply({ facing: 1, damage: 2 }).expectEvents(WEAKER);
  assault([A(), gunB()], '- - - CD -').expectEvents(BOTH);
  assault([A(), gunB({ facing: 1 })], '- - - CD -').expectEvents(STRONGER);
});

test('12.8.2 the flank counts against a reinforcement, but not on resuming', () => {
  const turnedAway = tankB({ ...locked, facing: 1 });
  assault([tankA(), A2(locked), turnedAway], '- - CD -').expectEvents(STRONGER);
  roll(field([tankA(locked), turnedAway]), '- - CD -', resume).expectEvents(BOTH);
});

test('12.8.2 an immobilised vehicle is always taken in the flank', () => {
  assault([tankA(), tankB({ immobilised: true })], '- - CD -').expectEvents(STRONGER);
  const stuck = tankA({ ...locked, immobilised: true, damage: 2 });
  roll(field([stuck, tankB(locked)]), 'CD - - -', resume).expectEvents(hit('B', { D: 1 }));
});

test('12.8.3 a vehicle keeps the stronger symbol against infantry, unless a penalty leaves it the weaker', () => {
  const reply = (tank) => roll(field([A(), tankB(tank)]), '- - CD -', charge, hull);
  reply({}).expectEvents(STRONGER);
  reply({ damage: 2 }).expectEvents(STRONGER);
  reply({ damage: 2, facing: 1 }).expectEvents(WEAKER);
});

test('12.8.3 a vehicle keeps its doubles against artillery', () => {
  assault([tankA(), gunB()], 'CD - - - -').expectEvents(hit('B', { C: 1, D: 1 }));
});

test.each([
  ['hardened', 'R'],
  ['veteran', 'RB'],
  ['elite', 'RB'],
])('12.8.4 a %s unit attacks with %s', (experience, attack) => {
  assault([A({ experience }), B()], blanks(5 + attack.length)).expectEvents(against('B', { attack }));
});

const atTheTracks = (faces, enter = charge) => roll(field([A(), tankB()]), faces, enter, gear);

test('12.9 infantry chooses the hull or the running gear, whichever side began the fight', () => {
  expect(field([A(), tankB()]).when(charge).legal('german')).toEqual([hull, gear]);
  field([tankA(), B()]).when(charge).expectPending('soviet', 'aim');
});

test('12.9 the running gear is one green die against one blue, and the vehicle strikes back as usual', () => {
  const units = [
    A({ experience: 'veteran' }),
    tankB({ experience: 'hardened', with: { defence: { front: 'R', side: 'R', rear: 'R', top: 'R' } } }),
  ];
  roll(field(units), 'D D D - -', charge, gear)
    .expectEvents(against('B', { attack: 'G', defence: 'B' }), against('A', { attack: 'R' }))
    .expectUnit('B', { damage: 0 })
    .expectUnit('A', { damage: 1 });
});

test('12.9 a critical hit on the running gear immobilises, and a double also does 1 damage', () => {
  atTheTracks('C - - -').expectUnit('B', { immobilised: true, damage: 0 });
  atTheTracks('CD - - -').expectUnit('B', { immobilised: true, damage: 1 });
  atTheTracks('D - - -').expectUnit('B', { immobilised: false, damage: 1 });
});

test('12.9 a suppression on the running gear drives the vehicle out', () => {
  atTheTracks('S - - -').expectUnit('B', { morale: 'fallback' }).expectPending('soviet', 'fallback');
});

test('12.9 infantry that came by a fast action must first roll a symbol, which then counts for nothing', () => {
  atTheTracks('- D -', rush).expectNoEvent(against('B')).expectUnit('A', { damage: 1 });
  atTheTracks('S C - - -', rush).expectUnit('B', { immobilised: true, morale: null });
  atTheTracks('C - - - -', rush).expectUnit('B', { immobilised: false });
});

test('12.9 there is no first roll for a fast reinforcement, or for infantry rushed by a vehicle', () => {
  roll(field([A(), A2(locked), tankB(locked)]), 'C - - -', rush, gear).expectUnit('B', { immobilised: true });
  roll(field([tankA(), B()]), '- - - C -', rush, soviet.choose('running-gear')).expectUnit('A', { immobilised: true });
});

const ambush = (...others) => field([A(), truckB(), ...others]).when(charge);
const stay = soviet.move('B2', '0505');

test('12.10 a passenger must get off, into the fight or an empty neighbouring hex', () => {
  const asked = ambush(rider(), piece(su.infantry, 'C', '0504')()).expectPending('soviet', 'unloading');
  expect(
    asked
      .legal()
      .map(({ path }) => path[0])
      .sort(),
  ).toEqual(['0404', '0405', '0505', '0506', '0604', '0605']);
});

test('12.10 infantry that stays has a Fast Action marker, no terrain, and one symbol of a double', () => {
  roll(ambush(rider(), de.infantry('watcher', '0503')), '- - CD -', stay, german.choose('B2'))
    .expectEvents({ type: 'marked', unit: 'B2', marker: 'fast' }, against('B2', { defence: 'Y' }), STRONGER)
    .expectUnit('B2', { ...spent, carrier: null });
});

test('12.10 the vehicle turns to the attacker and takes an active marker, even if it is not the one attacked', () => {
  const fought = roll(ambush(rider()), blanks(4), stay, german.choose('B2')).expectUnit('B', spent);
  expect([3, 4]).toContain(fought.state.units.soviet[0].facing);
});

test('12.10 the vehicle has used its activation even if its passenger destroys the attacker', () => {
  const fight = field([A({ damage: 3 }), truckB(), rider()]).when(charge, stay);
  roll(fight, '- - D -', german.choose('B2')).when(soviet.move('B2', '0605')).expectUnit('B', { marker: 'fast' });
});

test('12.10 a tank with riders meets the attack with its front, and has not yet acted', () => {
  const fight = field([tankA(), tankB({ facing: 1 }), rider()]).when(charge);
  roll(fight, '- - CD -', soviet.move('B2', '0605')).expectEvents(against('B', { defence: 'R' }), BOTH);
});

test('12.10 only one passenger may stay, and a gun may not', () => {
  ambush(rider(), piece(su.infantry, 'C', '0505')({ carrier: 'B' }))
    .when(stay, soviet.move('C', '0505'))
    .expectRefusal('12.10');
  ambush(piece(su.gun, 'B2', '0505')({ carrier: 'B' }))
    .when(stay)
    .expectRefusal('12.10');
});

test('12.10 a passenger with nowhere to get off is eliminated', () => {
  const gun = piece(su.gun, 'B2', '0505')({ carrier: 'B' });
  field([A(), truckB(), gun, ...ring], { terrain: { 'heavy-forest': ['0405'] } })
    .when(charge)
    .expectEvents({ type: 'eliminated', unit: 'B2', rule: '12.10' });
});

test('12.10 a passenger that gets off into a neighbouring hex can be fired at', () => {
  ambush(rider(), de.infantry('watcher', '0603'))
    .when(soviet.move('B2', '0604'))
    .expectUnit('B2', { marker: 'fast' })
    .expectPending('german', 'reaction');
});

test('12.10 a slow gun, or a passenger that gets off into difficult terrain, is delayed', () => {
  const off = soviet.move('B2', '0604');
  const gun = (traits) => piece(su.gun, 'B2', '0505')({ carrier: 'B', with: { traits } });
  ambush(gun([])).when(off).expectUnit('B2', { marker: 'fast' });
  ambush(gun(['slow']))
    .when(off)
    .expectUnit('B2', { marker: 'delayed' });
  field([A(), truckB(), rider()], { terrain: { river: ['0604'] } })
    .when(charge, off)
    .expectUnit('B2', { marker: 'delayed' });
});

test('12.11-1 a whole close combat, with reaction fire on the way in', () => {
  const hunters = de.infantry('A', '0505', {
    with: {
      soft: [
        { upTo: 0, dice: 'YY' },
        { upTo: 1, dice: 'G' },
      ],
    },
  });
  const near = field([hunters, B({ hex: '0805', with: close('RGG') })], {
    initiative: 'soviet',
    terrain: { brush: ['0505'] },
  })
    .when(soviet.move('B', '0705 0605', 'fast'))
    .expectEvents({ type: 'point-spent', side: 'soviet' });
  const shot = roll(near, '- -', german.fire('A', 'B')).expectUnit('A', { marker: 'firing' });
  roll(shot, '- - - - - - DS D -', soviet.move('B', '0505'))
    .expectEvents(
      { type: 'marked', unit: 'B', marker: null, melee: 'active' },
      against('A', { attack: 'RGG', defence: 'YGB' }),
      against('B', { attack: 'YY', defence: 'Y' }),
      { ...hit('B', { D: 2 }), modifiers: [{ rule: '12.8.1' }, { rule: '12.7.2' }] },
      { type: 'marked', unit: 'B', damage: 2, half: true },
      { type: 'marked', unit: 'A', marker: null, melee: 'active' },
    )
    .dice(6, 1)
    .passUntil({ turn: 3 })
    .expectUnit('A', { ...locked, damage: 0 })
    .expectUnit('B', { ...locked, damage: 2 });
});

const fanatic = { with: { traits: ['fanatic'] } };

test('trait-fanatic ignores the first suppression of a shot, but not a second', () => {
  const firer = de.infantry('A', '0305', { with: { soft: [{ upTo: 3, dice: 'RR' }] } });
  const shot = (faces) => roll(field([firer, B(fanatic)]), faces, german.fire('A', 'B'));
  shot('S - - -').expectUnit('B', { morale: null });
  shot('S S - -').expectUnit('B', { morale: 'suppressed' });
});

test('trait-fanatic ignores a suppression in close combat as well as the one for adrenaline', () => {
  strike('S S -', fanatic).expectUnit('B', { morale: null });
  strike('S S S', fanatic).expectEvents(hit('B', { S: 1 }));
});

test('trait-fanatic once suppressed stays so, whatever the shot and its follow-up show', () => {
  const firer = de.infantry('A', '0305', { with: { soft: [{ upTo: 3, dice: 'RRR' }] } });
  const pinned = field([firer, B({ ...fanatic, morale: 'suppressed' })]);
  const stays = { hex: '0505', morale: 'suppressed' };
  roll(pinned, 'S S S - - -', german.fire('A', 'B')).expectUnit('B', stays);
  roll(pinned, 'C - - - - - C -', german.fire('A', 'B')).expectUnit('B', { ...stays, damage: 1 });
});

test('trait-fanatic stands and fights when it is entered while suppressed', () => {
  assault([A({ with: close('RRR') }), B({ ...fanatic, morale: 'suppressed' })], 'S S S - - D -')
    .expectUnit('B', { ...spent, morale: 'suppressed' })
    .expectUnit('A', { damage: 1 });
});

const busters = { with: { traits: ['tank-busters'], ...close('RR') } };

test('trait-tank-busters may roll one die again against a vehicle, and must keep the new face', () => {
  const rolled = roll(field([A(busters), tankB()]), 'D C - - -', charge, hull).expectPending('german', 're-roll');
  rolled.when(german.decline).expectUnit('B', { damage: 3 });
  roll(rolled, '-', german.reRoll(1))
    .expectEvents({ type: 're-rolled', rule: 'trait-tank-busters', was: 'C', face: '-' })
    .expectUnit('B', { damage: 1 })
    .expectPending('soviet', 'action');
});

test('trait-tank-busters works for a defender, and on the running gear', () => {
  const rolled = roll(field([tankA(), B(busters)]), blanks(5), charge, soviet.choose('running-gear'));
  roll(rolled, 'C', soviet.reRoll(0)).expectUnit('A', { immobilised: true });
});

test('trait-tank-busters does nothing against infantry, or in fire', () => {
  assault([A(busters), B()], blanks(6)).expectPending('soviet', 'action');
  const firer = de.infantry('A', '0405', { with: { traits: ['tank-busters'] } });
  roll(field([firer, tankB()]), '- -', german.fire('A', 'B')).expectPending('soviet', 'action');
});

const tough = { with: { traits: ['tough'] } };

test('trait-tough ignores one damage when a close combat is started in its hex, but no critical hit', () => {
  strike('D D -', tough).expectUnit('B', { damage: 1 });
  strike('C - -', tough).expectUnit('B', { damage: 2 });
});

test('trait-tough does nothing on resuming, against a reinforcement, or for the attacker', () => {
  roll(field([A(locked), B({ ...locked, ...tough })]), 'D - - - - -', resume).expectUnit('B', { damage: 1 });
  assault([A(), A2(locked), B({ ...locked, ...tough })], 'D - - - -').expectUnit('B', { damage: 1 });
  assault([A(tough), B()], '- - - D -').expectUnit('A', { damage: 1 });
});
