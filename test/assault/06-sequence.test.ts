import { assault, unit } from 'hexcounter/assault';
import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { de, position, su } from './plain.js';
import { asking, atTurn, BASIC, force, named, ofType, playOn, sit, smallBattle } from './sitting.js';

const pair = () => [de.infantry('A', '0101'), su.infantry('Z', '1010')];
const guns = () => [de.gun('A', '0101'), de.gun('B', '0103'), su.gun('Y', '1008'), su.gun('Z', '1010')];
const basic = (sketch) => position({ units: pair(), ...sketch }, BASIC);
const PASSES = [german.pass, soviet.pass, german.pass];
const endTurn = (trial) => trial.dice(2, 1).when(...PASSES);
const phases = (events) => ofType(events, 'phase-begun').map(({ turn, phase }) => `${turn} ${phase}`);

test('6.0 the phases of a turn come in order', () => {
  expect(phases(endTurn(basic()).events)).toEqual([
    '2 organisation',
    '2 reinforcements',
    '3 initiative',
    '3 planning',
    '3 support',
    '3 action',
  ]);
});

test.each([
  [[4, 3], 'german'],
  [[3, 4], 'soviet'],
  [[6, 6, 1, 1, 1, 2], 'soviet'],
])('6.1 rolls of %o put the %s side first in each phase', (dice, side) => {
  basic({ phase: 'initiative', units: guns() })
    .dice(...dice)
    .when(german.begin)
    .expectPending(side, 'support')
    .passUntil({ phase: 'action' })
    .expectPending(side, 'action');
});

test('6.1 a scenario may name the first side', () => {
  basic({ turn: 1, phase: 'initiative', battle: { first: 'red' } }).expectPending('soviet', 'action');
});

test.each([
  ['german', 'soviet'],
  ['soviet', 'german'],
])('6.2 6.2.1 with the initiative, the %s side sees to its hand first', (first, second) => {
  const hands = { german: ['medic'], soviet: ['take-cover'] };
  const { state } = position({ phase: 'planning', initiative: first, hands, units: pair() });
  const { asked } = playOn(state, { until: asking('support') });
  expect(asked.filter(({ kind }) => kind === 'discard').map(({ side }) => side)).toEqual([first, second]);
});

test('6.2 planning draws cards and then takes command points', () => {
  const { asked } = playOn(position({ phase: 'planning', units: pair() }).state, { until: asking('support') });
  expect(asked.map(({ kind }) => kind).join(' ')).toBe(`begin ${'draw '.repeat(6)}command-points command-points`);
});

test('6.2.1 a side may discard before it fills its hand, and keeps the rest', () => {
  const { german: own, neutral } = assault.scenarios.campaign.components.decks;
  const hands = { german: own.slice(0, 3), soviet: neutral.slice(0, 3) };
  position({ phase: 'planning', units: pair(), hands })
    .when(german.discard(own[3]))
    .expectRefusal('4.9.1')
    .draws(own[3], own[4])
    .when(german.discard(own[0]), german.discard(own[1]), german.decline, soviet.decline)
    .expectState({
      cards: { german: { hand: own.slice(2, 5).sort(), discards: own.slice(0, 2) } },
    })
    .expectNoEvent({ type: 'card-drawn', side: 'soviet' });
});

test('6.2.1 an empty deck is made again from the discards', () => {
  const { decks } = assault.scenarios.campaign.components;
  const cards = decks.german.slice(0, 3);
  const start = position({
    phase: 'planning',
    units: pair(),
    hands: { german: cards },
    components: { decks: { ...decks, german: cards, soviet: [], neutral: [] } },
  });
  const { state, events } = playOn(start.when(german.discard(cards[0])).state, { until: asking('command-points') });
  expect(ofType(events, 'deck-shuffled')).toMatchObject([{ side: 'german' }]);
  expect(state.cards.german).toMatchObject({ hand: cards.toSorted(), discards: [] });
});

const planning = (points = 2) =>
  position(
    {
      phase: 'planning',
      units: [
        unit('A', 'de-grenadier', '0101'),
        unit('B', 'de-grenadier', '0103'),
        unit('C', 'de-rifle', '0105'),
        unit('Z', 'su-rifle', '1010'),
      ],
      commandPoints: { german: Array(points).fill('de-rifle') },
    },
    { cards: false },
  );
const allocated = (...cards) => planning().when(...cards.map(german.allocate), soviet.allocate('su-rifle'));

test('6.2.2 both sides allocate at once and unseen, until every point is placed', () => {
  const half = planning().expectPending('soviet', 'command-points').when(german.allocate('de-rifle'));
  expect(assault.view(half.state, 'soviet').commandPoints.german).toMatchObject({ unused: null, unusedCount: 1 });
  expect(ofType(assault.redact(half.events, 'soviet'), 'point-allocated')).toEqual([]);
  expect(half.legal('german')).toEqual([german.allocate('de-grenadier'), german.allocate('de-rifle')]);
  half.when(german.allocate('de-pz2')).expectRefusal('6.2.2');
});

test('6.2.2 a unit acts only by a point on its own card, which is then used', () => {
  allocated('de-grenadier', 'de-grenadier')
    .when(german.move('C', '0205'))
    .expectRefusal('6.2.2')
    .when(german.move('A', '0201'))
    .expectState({ commandPoints: { german: { unused: ['de-grenadier'], used: ['de-grenadier'] } } });
});

test('6.2.2-1 two grenadiers need two points on their card', () => {
  const second = (trial) => trial.when(german.activate('A', 'dig-in'), soviet.pass, german.activate('B', 'dig-in'));
  second(allocated('de-grenadier', 'de-rifle')).expectRefusal('6.2.2');
  second(allocated('de-grenadier', 'de-grenadier')).expectUnit('B', { marker: 'digging' });
});

test('6.2.2 reaction fire needs a point too', () => {
  const units = [de.infantry('A', '0305'), su.infantry('B', '0605'), su.infantry('Z', '1010')];
  const moved = (card) => position({ units, commandPoints: { soviet: [card] } }).when(german.move('A', '0405'));
  moved('su-rifle:Z').when(soviet.fire('B', 'A')).expectRefusal('6.2.2');
  expect(moved('su-rifle:B').legal('soviet')).toContainEqual(soviet.fire('B', 'A'));
});

test('6.2.2 used and unused points all come back at the next planning', () => {
  allocated('de-grenadier', 'de-rifle')
    .dice(2, 1)
    .when(german.activate('A', 'dig-in'), soviet.pass, german.pass, soviet.pass)
    .expectState({ turn: 3, commandPoints: { german: { free: 2, unused: [], used: [] } } });
});

test('6.3 the sides alternate, and a gun turns without being activated or paid for', () => {
  position({ phase: 'support', units: guns(), commandPoints: { german: [] } })
    .when(german.turn('A', 3))
    .expectUnit('A', { facing: 3, marker: null })
    .expectPending('soviet', 'support')
    .when(soviet.turn('Z', 3))
    .expectPending('german', 'support');
});

test('6.3 a pass is final, and the second ends the phase', () => {
  basic({ phase: 'support', units: guns() })
    .when(german.pass, soviet.turn('Y', 3))
    .expectPending('soviet', 'support')
    .when(soviet.pass)
    .expectPending('german', 'action');
});

test('6.3 indirect fire and smoke belong to the support phase, and moving does not', () => {
  const units = [unit('M', 'de-mortar', '0305', { facing: 1 }), su.infantry('Z', '0605')];
  const actions = (phase) =>
    new Set(
      basic({ phase, units })
        .legal()
        .flatMap(({ action }) => action ?? []),
    );
  expect(actions('support')).toEqual(new Set(['indirect', 'smoke']));
  expect([...actions('action')].filter((action) => ['indirect', 'smoke', 'normal'].includes(action))).toEqual([
    'normal',
  ]);
});

test('6.4 the sides alternate, and a unit acts once a turn', () => {
  basic({ units: [...pair(), de.infantry('B', '0103')] })
    .when(german.activate('A', 'dig-in'))
    .expectPending('soviet', 'action')
    .when(soviet.pass, german.move('A', '0201'))
    .expectRefusal('6.4')
    .when(german.move('B', '0203'))
    .expectUnit('B', { hex: '0203' });
});

test('6.4 a unit that fired in support cannot act again', () => {
  const units = [unit('M', 'de-mortar', '0305', { facing: 1 }), su.infantry('Z', '1010')];
  basic({ phase: 'support', units })
    .draws('-', '-', '-', '-')
    .when(german.activate('M', 'smoke'), german.smoke('M', '0605'), german.stop)
    .passUntil({ phase: 'action' })
    .when(german.move('M', '0405'))
    .expectRefusal('6.4');
});

test('6.4 it takes three passes in a row to end the phase', () => {
  basic()
    .when(german.pass, soviet.pass, german.activate('A', 'dig-in'), soviet.pass, german.pass)
    .expectState({ turn: 2, phase: 'action' })
    .dice(2, 1)
    .when(soviet.pass)
    .expectState({ turn: 3 });
});

test.each(['suppressed', 'fallback'])('6.4 the phase ends when every unit has acted or is marked %s', (morale) => {
  basic({ units: [de.infantry('A', '0101'), su.infantry('Z', '1010', { morale })] })
    .dice(2, 1)
    .when(german.activate('A', 'dig-in'))
    .expectState({ turn: 3 });
});

test.each([
  [{ marker: 'normal' }, { marker: null }],
  [{ marker: 'firing' }, { marker: null }],
  [{ marker: 'delayed' }, { marker: 'normal' }],
  [{ marker: 'fast' }, { marker: null, winded: true }],
  [{ winded: true }, { winded: false }],
  [{ morale: 'suppressed' }, { morale: null }],
  [{ morale: 'fallback' }, { morale: null }],
  [
    { damage: 1, immobilised: true },
    { damage: 1, immobilised: true },
  ],
])('6.5 %o becomes %o', (before, after) => {
  endTurn(basic({ units: [...pair(), de.tank('T', '0505', before)] })).expectUnit('T', after);
});

test('6.5 by agreement a fallback leaves a unit suppressed', () => {
  const units = [...pair(), de.infantry('B', '0505', { morale: 'fallback' })];
  endTurn(position({ units }, { ...BASIC, readings: { afterFallback: 'suppressed' } })).expectUnit('B', {
    morale: 'suppressed',
  });
});

test('6.5 digging ends in a trench, trenches stay, and each hex loses one smoke marker', () => {
  const units = [...pair(), de.infantry('B', '0505', { marker: 'digging' })];
  const { state } = endTurn(basic({ units, trenches: ['0707'], smoke: ['0303', '0303', '0303', '0404'] }));
  expect(state).toMatchObject({ trenches: ['0707', '0505'], smoke: ['0303', '0303'] });
});

test('6.5 a close combat goes quiet, and its objective stays as it was', () => {
  const fighting = [de, su].map((side, i) => side.infantry(`M${i}`, '0505', { melee: 'active' }));
  endTurn(basic({ units: [...pair(), ...fighting], battle: { objectives: ['0505'] }, control: { '0505': 'soviet' } }))
    .expectUnit('M0', { melee: 'inactive' })
    .expectState({ control: [{ side: 'soviet' }] });
});

test('6.5 an objective goes to the side in it, and an empty one stays', () => {
  const { control } = endTurn(
    basic({ battle: { objectives: ['0101', '0505', '0606'] }, control: { '0101': 'soviet', '0505': 'soviet' } }),
  ).state;
  expect(Object.fromEntries(control.map(({ hex, side }) => [hex, side]))).toEqual({
    '0101': 'german',
    '0505': 'soviet',
  });
});

test('3.1 and 6.6 the side that meets the conditions wins, after the last turn and not before', () => {
  endTurn(basic({ battle: { objectives: ['1010'], turns: 3 } }))
    .expectState({ turn: 3, outcome: null })
    .when(...PASSES)
    .expectState({ turn: 3, outcome: { winner: 'soviet', rule: '6.6' } });
});

test('6.7 reinforcements are placed at the end of their turn, and their points serve from the next', () => {
  const forces = [force('red', { type: 'formation', deck: 'infantry', how: 'draw', arrives: 2 })];
  const due = sit(smallBattle({ forces }), { options: { commandPoints: true }, until: asking('deployment') });
  expect(due).toMatchObject({ state: { turn: 2, phase: 'reinforcements' }, decision: { side: 'soviet', rule: '6.7' } });
  const { state } = playOn(due.state, { until: asking('command-points') });
  expect(state).toMatchObject({ turn: 3, commandPoints: { soviet: { free: 4 } } });
  expect(state.units.soviet).toHaveLength(5);
});

test('6.7 nothing arrives once the game is decided', () => {
  const { state } = sit(smallBattle({ turns: 2, forces: [named('red', ['rifle'], { arrives: 2 })] }));
  expect(state).toMatchObject({ outcome: { level: 'draw' }, reserve: [], units: { soviet: [] } });
});

test('6.7 a unit with no room waits for a later turn', () => {
  const scenario = smallBattle(
    { forces: [named('blue', ['rifle', 'rifle'], { arrives: 1 })] },
    { regions: { blue: '0101' } },
  );
  const { state } = sit(scenario, { until: (state, { kind }) => atTurn(2)(state) && kind === 'action' });
  expect(state.reserve).toMatchObject([{ id: 'G2' }]);
  const moved = assault.apply(state, german.move('G1', '0102')).right.state;
  const answer = (_, { kind }) => (kind === 'activation' ? german.stop : undefined);
  expect(playOn(moved, { answer, until: atTurn(3) }).state.units.german).toMatchObject([
    { hex: '0102' },
    { hex: '0101' },
  ]);
});
