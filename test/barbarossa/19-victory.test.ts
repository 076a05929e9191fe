import { armour, barbarossa, infantry, leader, rifles, score, supplyCentre } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { calm, finishTurn, passTo } from './passing.js';

const game = (sketch, options) => given(barbarossa, { charts: calm, ...sketch }, options);
const outcome = ({ state }) => barbarossa.outcome(state);
const pointsAfter = (trial) => finishTurn(trial).state.victoryPoints;

const AXIS_WINS = { winner: 'axis', rule: '19.1', level: 'decisive' };
const SOVIETS_WIN = { winner: 'soviet', rule: '19.1', level: 'decisive' };

const moscow = (sketch, moscowFalls) =>
  game(
    { places: { Moscow: '0505' }, units: [infantry('IX', '0503')], ...sketch },
    moscowFalls && { readings: { moscowFalls } },
  );

test('19.1 by default the Axis wins as a combat unit enters Moscow, and not before', () => {
  const atTheGates = moscow().when(axis.move('IX', '0504'));
  expect(outcome(atTheGates)).toBeUndefined();
  const entered = atTheGates.when(axis.move('IX', '0505 0506')).expectUnit('IX', { hex: '0505' });
  expect(outcome(entered)).toMatchObject(AXIS_WINS);
});

test('19.1 an advance into Moscow wins too', () => {
  const emptied = moscow({
    phase: 'axis-combat',
    result: '0/2',
    units: [infantry('IX', '0504'), rifles('5th', '0505')],
  })
    .dice(1)
    .when(axis.attack('IX', '0505'), axis.endPhase);
  expect(outcome(emptied)).toBeUndefined();
  expect(outcome(emptied.when(axis.advance('IX', '0505')))).toMatchObject(AXIS_WINS);
});

test('19.1 an advance of two hexes ends in Moscow, where the game is won', () => {
  moscow({ phase: 'axis-combat', result: '0/2', units: [infantry('IX', '0504'), rifles('5th', '0505')] })
    .dice(1)
    .when(axis.attack('IX', '0505'), axis.endPhase, axis.advance('IX', '0505 0506'))
    .expectUnit('IX', { hex: '0505' });
});

test('19.1 a game that opens with an Axis corps in Moscow is won at once', () => {
  expect(outcome(moscow({ units: [infantry('IX', '0505')] }).when(axis.begin))).toMatchObject(AXIS_WINS);
});

test('19.1 nothing more is played once the game is won', () => {
  const won = moscow().when(axis.move('IX', '0504 0505'));
  expect([won.decision, won.legal('axis'), won.legal('soviet')]).toEqual([undefined, [], []]);
  won.when(axis.endPhase).expectRefusal('19.1');
});

test('19.1 with moscowFalls on-control, the win waits for the end phase', () => {
  const entered = passTo(moscow({}, 'on-control').when(axis.move('IX', '0504 0505')), 'soviet-combat');
  expect(outcome(entered)).toBeUndefined();
  expect(outcome(finishTurn(entered).expectState({ turn: 3 }))).toMatchObject(AXIS_WINS);
});

test('19.1 with moscowFalls on-control, the Soviets can save the game by retaking Moscow in the same turn', () => {
  const raided = moscow({ units: [infantry('IX', '0504'), rifles('5th', '0507')] }, 'on-control');
  const reply = passTo(raided.when(axis.move('IX', '0505 0504 0503')), 'soviet-movement');
  expect(outcome(finishTurn(reply))).toMatchObject(AXIS_WINS);
  expect(outcome(finishTurn(reply.when(soviet.move('5th', '0506 0505'))))).toBeUndefined();
});

test('19.1 a supply centre that passes through Moscow wins nothing', () => {
  const passed = moscow({ phase: 'start', terrain: { town: '0504 0506' }, units: [supplyCentre('C', '0504')] })
    .dice(1, 1)
    .when(axis.begin, axis.move('C', '0505 0506'));
  expect(outcome(finishTurn(passed))).toBeUndefined();
});

test('19.1 the Soviets win when the score is counted below zero, and not at zero', () => {
  const missing = (handicap) => finishTurn(game({ places: { Kiev: '0505' }, orders: ['kiev'], victory: { handicap } }));
  expect(outcome(missing(4))).toEqual({ ...SOVIETS_WIN, victoryPoints: -1 });
  expect(outcome(missing(5).expectState({ turn: 4, victoryPoints: 0 }))).toBeUndefined();
});

test('19.1 a score that dips below zero between counts loses nothing if it is made good in time', () => {
  const repulsed = game({
    phase: 'axis-combat',
    result: '2/0',
    places: { Minsk: '0208' },
    units: [infantry('IX', '0304'), rifles('5th', '0404'), armour('XL', '0207')],
  })
    .dice(1)
    .when(axis.attack('IX', '0404'), axis.endPhase);
  expect([score(repulsed.state).total, outcome(repulsed)]).toEqual([-3, undefined]);
  const secondMove = passTo(repulsed, 'axis-second-movement');
  expect(outcome(finishTurn(secondMove))).toMatchObject(SOVIETS_WIN);
  expect(outcome(finishTurn(secondMove.when(axis.move('XL', '0208'))))).toBeUndefined();
});

test('19.2 the game ends with the end phase of turn 10, and not sooner', () => {
  const tenth = finishTurn(game({ turn: 9, victory: { handicap: 80 } })).expectState({ turn: 10 });
  const lastPhase = passTo(tenth, 'axis-second-movement');
  expect(outcome(lastPhase)).toBeUndefined();
  const over = finishTurn(lastPhase).expectState({ turn: 10, phase: 'end' });
  expect(outcome(over)).toMatchObject({ winner: 'axis', victoryPoints: 80 });
});

test('19.2 the final score is the Axis points less the Soviet points', () => {
  const last = game({
    turn: 10,
    places: { Leningrad: '0302', Minsk: '0305', Kiev: '0808' },
    control: ['0302', '0305'],
    orders: ['kiev'],
    units: [armour('XL', { eliminated: true })],
  });
  expect(outcome(finishTurn(last)).victoryPoints).toBe(15 + 5 - (5 + 6));
});

test.each([
  ['Leningrad', 15],
  ['Sevastopol', 10],
  ['Rostov', 10],
  ['Kiev', 5],
  ['Odessa', 5],
])('19.3 %s is worth %i points while the Axis controls it', (city, points) => {
  const held = (control) => pointsAfter(game({ places: { [city]: '0505' }, control }));
  expect([held(['0505']), held([])]).toEqual([points, 0]);
});

test('19.3 a town is worth nothing', () => {
  expect(pointsAfter(game({ terrain: { town: '0505', city: '0508' }, control: ['0505', '0508'] }))).toBe(5);
});

test('19.3 a city with no line of communication is worth nothing', () => {
  const beyond = (sea) => pointsAfter(game({ places: { Rostov: '0805' }, control: ['0805'], terrain: { sea } }));
  expect([beyond('0501:0509'), beyond('0501:0510')]).toEqual([10, 0]);
});

test('19.3 a city needs a line to score, but not supply', () => {
  expect(pointsAfter(game({ columns: 30, places: { Rostov: '2805' }, control: ['2805'] }))).toBe(10);
});

test('19.3 a city in a Soviet zone scores only with a garrison', () => {
  const watched = (...garrison) =>
    game({
      places: { Kiev: '0505' },
      control: ['0505'],
      hexsides: { river: '0505|0605' },
      units: [rifles('5th', '0605'), ...garrison],
    });
  expect([pointsAfter(watched(infantry('IX', '0505'))), pointsAfter(watched())]).toEqual([5, 0]);
});

test.each([0, 1, 3])('19.3 a leader rated %i that is lost in combat scores its rating', (rating) => {
  const overwhelmed = game({
    phase: 'axis-combat',
    result: '0/1',
    units: [infantry('IX', '0304'), leader('HQ', '0404', rating)],
  })
    .dice(1)
    .when(axis.attack('IX', '0404'), axis.endPhase)
    .expectUnit('HQ', null);
  expect(pointsAfter(overwhelmed)).toBe(rating);
});

test('19.3 a leader that is withdrawn scores nothing, whether by choice or for want of a line', () => {
  const units = [leader('A', '0305', 2), leader('B', '0705', 3)];
  const gone = game({ phase: 'soviet-movement', terrain: { sea: '0501:0510' }, units })
    .when(soviet.endPhase, soviet.withdraw('B'))
    .expectState({ units: { soviet: [] } });
  expect(pointsAfter(gone)).toBe(0);
});

test('19.3 Soviet combat units score nothing when they are lost', () => {
  const won = game({ phase: 'axis-combat', result: '0/2', units: [infantry('IX', '0304'), rifles('5th', '0404')] })
    .dice(1)
    .when(axis.attack('IX', '0404'), axis.endPhase)
    .expectUnit('5th', null);
  expect(pointsAfter(won)).toBe(0);
});

test('19.3 each Hitler order that has been missed takes five points from the Axis', () => {
  expect(pointsAfter(game({ ordersMissed: 3, victory: { handicap: 20 } }))).toBe(5);
});

/** The unit in 0330 attacks and loses this many steps. */
const repulsed = (unit, steps) =>
  game({
    phase: 'axis-combat',
    firstRow: 27,
    result: `${steps}/0`,
    romaniansFree: true,
    finnsFree: true,
    victory: { handicap: 20 },
    units: [unit, rifles('5th', '0430')],
  })
    .dice(1)
    .when(axis.attack(unit.id, '0430'), axis.endPhase);

test.each([
  ['a panzer corps', 6, armour('A', '0330')],
  ['a German infantry corps', 3, infantry('A', '0330')],
  ['a Romanian unit', 1, infantry('A', '0330', { nation: 'romanian' })],
  ['a Hungarian unit', 1, infantry('A', '0330', { nation: 'hungarian' })],
  ['an Italian unit', 1, infantry('A', '0330', { nation: 'italian' })],
  ['a Finnish unit', 1, infantry('A', '0330', { nation: 'finnish' })],
])('19.3 %s costs the Axis %i when its last step goes, and nothing before', (_, points, unit) => {
  const steps = unit.strengths.length;
  expect(score(repulsed(unit, steps - 1).state).total).toBe(20);
  expect(pointsAfter(repulsed(unit, steps))).toBe(20 - points);
});

test('19.3 the armour of an ally costs one point, like its infantry', () => {
  const cost = (nation) => score(game({ units: [armour('A', { nation, eliminated: true })] }).state).losses;
  expect(['german', 'hungarian'].map(cost)).toEqual([6, 1]);
});

test('19.3 a lost supply centre costs nothing', () => {
  const units = [supplyCentre('C', '0505'), rifles('5th', '0507')];
  const caught = game({ phase: 'soviet-movement', terrain: { town: '0505' }, victory: { handicap: 20 }, units })
    .when(soviet.move('5th', '0506'))
    .expectUnit('C', null);
  expect(pointsAfter(caught)).toBe(20);
});

test.each([
  [95, 'axis', 'decisive'],
  [94, 'axis', 'strategic'],
  [85, 'axis', 'strategic'],
  [84, 'axis', 'tactical'],
  [75, 'axis', 'tactical'],
  [74, null, 'draw'],
  [70, null, 'draw'],
  [69, 'soviet', 'tactical'],
  [60, 'soviet', 'tactical'],
  [59, 'soviet', 'strategic'],
  [50, 'soviet', 'strategic'],
  [49, 'soviet', 'decisive'],
  [0, 'soviet', 'decisive'],
])('19.4-1 a final score of %i gives winner %s, level %s', (victoryPoints, winner, level) => {
  const { victory } = barbarossa.scenarios.campaign;
  const last = game({ turn: 10, victory: { ...victory, handicap: victoryPoints } });
  expect(outcome(finishTurn(last))).toEqual({ winner, level, rule: '19.4', victoryPoints });
});
