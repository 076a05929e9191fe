import { barbarossa, control, infantry, leader, rifles, score, supplyCentre, tanks } from 'hexcounter/barbarossa';
import { given, givenScenario } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { calm, finishTurn, passTo } from './passing.js';

const MINSK = '0505';

const nearMinsk = (sketch) => given(barbarossa, { places: { Minsk: MINSK }, charts: calm, ...sketch });
const holder = ({ state }, hex = MINSK) => control(state, hex).controller;

test('3.1 the border divides the towns between the two sides at the start', () => {
  const start = given(barbarossa, {
    regions: { poland: '0101:0310' },
    terrain: { town: '0302 0402', city: '0308 0408' },
  });
  expect(['0302', '0308', '0402', '0408'].map((hex) => holder(start, hex))).toEqual([
    'axis',
    'axis',
    'soviet',
    'soviet',
  ]);
});

test('3.1 the campaign opens with each Axis country in Axis hands, and the Soviet Union in Soviet hands', () => {
  const { campaign } = barbarossa.scenarios;
  const start = givenScenario(barbarossa, campaign);
  const holders = (...names) => new Set(names.map((name) => holder(start, campaign.board.places[name])));
  expect(holders('Königsberg', 'Warsaw', 'Presov', 'Debrecen', 'Iasi', 'Helsinki')).toEqual(new Set(['axis']));
  expect(holders('Vyborg', 'Kaunas', 'Bialystok', 'Brest', 'Lvov', 'Kishinev', 'Moscow')).toEqual(new Set(['soviet']));
});

test.each(['city', 'town'])('3.2 a unit takes the %s that it stands in, and not one that it stands beside', (kind) => {
  const march = (path) =>
    finishTurn(nearMinsk({ terrain: { [kind]: MINSK }, units: [infantry('IX', '0503')] }).when(axis.move('IX', path)));
  expect(holder(march('0504 0505'))).toBe('axis');
  expect(holder(march('0504'))).toBe('soviet');
});

test('3.2 a combat unit takes a town by passing through it', () => {
  const passed = nearMinsk({ units: [infantry('IX', '0504')] }).when(axis.move('IX', '0505 0506'));
  expect(holder(finishTurn(passed))).toBe('axis');
});

test('3.2 the Soviets retake a town by passing through it', () => {
  const lost = nearMinsk({ phase: 'soviet-movement', control: [MINSK], units: [rifles('5th', '0504')] });
  expect(holder(finishTurn(lost.when(soviet.move('5th', '0505 0506'))))).toBe('soviet');
  expect(holder(finishTurn(lost))).toBe('axis');
});

test('3.2 when both sides pass through a town in one turn, the later has it', () => {
  const units = [infantry('IX', '0504'), tanks('3rd', '0705')];
  const passed = passTo(nearMinsk({ units }).when(axis.move('IX', '0505 0404 0304')), 'soviet-movement');
  expect(holder(finishTurn(passed))).toBe('axis');
  expect(holder(finishTurn(passed.when(soviet.move('3rd', '0605 0505 0506'))))).toBe('soviet');
});

test('3.2 a town stays taken after its captor has gone', () => {
  const held = finishTurn(nearMinsk({ units: [infantry('IX', MINSK)] }));
  expect(holder(finishTurn(held.when(axis.move('IX', '0506 0507'))))).toBe('axis');
});

test('3.2 a leader takes a town by standing in it, but not by passing through', () => {
  const ride = (path) =>
    nearMinsk({ phase: 'soviet-movement', control: [MINSK], units: [leader('HQ', '0504', 1)] }).when(
      soviet.move('HQ', path),
    );
  expect(holder(finishTurn(ride('0505')))).toBe('soviet');
  expect(holder(finishTurn(ride('0505 0506')))).toBe('axis');
});

test('3.2 a supply centre takes the town that it stops in, but not one on the way', () => {
  const places = { Lida: '0503', Minsk: MINSK, Borisov: '0506' };
  const moved = nearMinsk({ phase: 'start', places, units: [supplyCentre('C', '0503')] })
    .dice(1, 1)
    .when(axis.begin, axis.move('C', '0504 0505 0506'));
  expect([MINSK, '0506'].map((hex) => holder(finishTurn(moved), hex))).toEqual(['soviet', 'axis']);
});

test('3.2 an advance through a town takes it', () => {
  const won = nearMinsk({ phase: 'axis-combat', result: '0/2', units: [infantry('IX', '0504'), rifles('5th', MINSK)] })
    .dice(1)
    .when(axis.attack('IX', MINSK), axis.endPhase);
  expect(holder(finishTurn(won.when(axis.advance('IX', '0505 0506'))))).toBe('axis');
  expect(holder(finishTurn(won.when(axis.decline)))).toBe('soviet');
});

test('3.2 a retreat through a town takes it', () => {
  const beaten = nearMinsk({
    phase: 'axis-combat',
    control: [MINSK],
    result: '0/0R',
    units: [infantry('IX', '0503'), rifles('5th', '0504')],
  })
    .dice(1)
    .when(axis.attack('IX', '0504'), axis.endPhase);
  expect(holder(finishTurn(beaten.when(soviet.retreat('5th', '0505 0506'))))).toBe('soviet');
  expect(holder(finishTurn(beaten.when(soviet.retreat('5th', '0604 0705'))))).toBe('axis');
});

test('3.3 an occupied city changes hands, and scores, only in the end phase', () => {
  const occupied = passTo(nearMinsk({ units: [infantry('IX', '0504')] }).when(axis.move('IX', MINSK)), 'soviet-combat');
  expect(control(occupied.state, MINSK)).toEqual({ controller: 'soviet', claimant: 'axis' });
  expect(score(occupied.state).cities).toBe(0);
  const ended = finishTurn(occupied).expectEvents(
    { type: 'phase-begun', phase: 'end' },
    { type: 'control-changed', rule: '3.3', hex: MINSK, side: 'axis' },
  );
  expect(score(ended.state).cities).toBe(5);
});

test('3.3 a town opens to Axis trains in the turn after it is taken', () => {
  const passed = nearMinsk({
    routes: { railway: '0502 0503 0504 0505' },
    units: [infantry('IX', '0504'), infantry('X', '0503')],
  }).when(axis.move('IX', '0505 0506'));
  const train = axis.move('X', '0504 0505', { mode: 'rail' });
  passed.when(train).expectRefusal('8.3.4', 'enemy controls');
  finishTurn(passed).when(train).expectUnit('X', { hex: MINSK });
});
