import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { costs, end, holdFire, move, moving, unopposed } from './04-moves.js';
import { allied, german, russian } from './positions.js';

const house = (others = [], more?) =>
  moving([german('a', '4-6-7', 'D3'), ...others], { terrain: { 'wooden-building': 'D4' }, walls: ['D4-D5'], ...more });
const round = (...bypass) => ({ to: 'D4', bypass });
const west = round('C4', 'C5');

test('A4.31 A4.31-1 two hexsides cost 1 MF, and lead only to the hexes at the last vertex', () => {
  const trial = house();
  expect(['C5', 'D5', 'D4'].map((to) => costs(trial, move('a', [west, to])))).toEqual([
    [1, 1],
    [1, 2],
    [1, 2],
  ]);
  trial.when(move('a', [west, 'E5'])).expectRefusal('A4.31');
  expect(costs(trial, move('a', [west, round('D5'), 'E5']))).toEqual([1, 1, 1]);
  expect(costs(trial, move('a', [round('C4', 'C5', 'D5', 'E5'), 'E4']))).toEqual([2, 1]);
});

test('A2.2-2 a unit in Bypass is told with the hex that it Bypasses first', () => {
  const { events } = moving([german('a', '4-6-7', 'F2'), russian('r', '4-4-7', 'Z9')], {
    terrain: { 'wooden-building': 'F3' },
  }).when(move('a', { to: 'F3', bypass: ['E3'] }));
  expect(asl.describe(events.find(({ type }) => type === 'moved'))).toBe('a enters F3 in Bypass along F3-E3 for 1 MF.');
});

test('A4.31 Bypass uphill costs 2 MF', () => {
  expect(costs(house([], { levels: { D4: 1 } }), move('a', west))).toEqual([2]);
});

test('A4.31 a Bypass goes on into the next hex only from the vertex reached', () => {
  const trial = house([], { terrain: { 'wooden-building': 'D4 D5' }, walls: [] });
  expect(costs(trial, move('a', [west, { to: 'D5', bypass: ['C5', 'C6'] }, 'D6']))).toEqual([1, 1, 1]);
  trial.when(move('a', [west, { to: 'D5', bypass: ['E5', 'E6'] }])).expectRefusal('A4.3');
});

test('A4.31-2 round a building in woods, open hexsides cost 1 MF and wooded ones 2', () => {
  const trial = house([], { terrain: { 'wooden-building': 'D4', woods: 'D4 C4 C5' }, walls: [] });
  expect([round('E4', 'E5'), west, 'D4'].flatMap((step) => costs(trial, move('a', step)))).toEqual([1, 2, 4]);
});

test('A4.3 only a building or woods is Bypassed, along hexsides in order that it does not touch', () => {
  house([], { terrain: { brush: 'D4' } })
    .when(move('a', west))
    .expectRefusal('A4.3');
  house()
    .when(move('a', round('C5')))
    .expectRefusal('A4.3');
  const joined = house([], { terrain: { 'wooden-building': 'D4 C5' }, buildings: [['D4', 'C5']] });
  joined
    .when(move('a', west))
    .expectRefusal('A4.3')
    .when(move('a', round('E4', 'E5')))
    .expectAccepted();
});

test('A4.3 a Known enemy cannot be Bypassed, and SMOKE adds its cost', () => {
  house([russian('r', '4-4-7', 'D4')])
    .when(move('a', west))
    .expectRefusal('A4.3', 'Known enemy');
  expect(costs(house([], { smoke: [{ location: 'D4', drm: 2 }] }), move('a', west))).toEqual([2]);
});

test('A4.32 a move cannot end in Bypass, nor begin one that it cannot get out of', () => {
  house()
    .when(move('a', west), end)
    .expectRefusal('A4.32')
    .when(move('a', 'D4'), end)
    .expectUnit('a', { location: 'D4' });
  house()
    .when(move('a', ['D2', 'E3', 'D3', west]))
    .expectRefusal('A4.32');
});

const firedOn = (others, ...dice) =>
  house([russian('r', '4-4-7', 'C7'), ...others], { walls: [] })
    .when(move('a', west))
    .dice(...dice)
    .when(allied('fire', { firers: ['r'], target: 'D4' }));

test('A4.32 a unit that breaks in Bypass stays in the open until its move is over', () => {
  const broken = firedOn([russian('s', '4-4-7', 'B6')], [3, 4], [5, 4]).expectUnit('a', { broken: true });
  expect(broken.state.exposure.bypass).toEqual({ corners: [5, 4, 3], terrain: 'open' });
  unopposed(broken).expectState({ exposure: null }).expectUnit('a', { location: 'D4' });
});

test('A4.33 A12.151 a unit pinned in Bypass ends in the obstacle, and uncovers all who are there', () => {
  const lurkers = [russian('h', '4-4-7', 'D4', { hidden: true }), russian('c', '4-4-7', 'D4', { concealed: true })];
  const pinned = firedOn(lurkers, [4, 5], [5, 4]).expectUnit('a', { pinned: true }).expectUnit('h', { hidden: true });
  unopposed(pinned)
    .expectUnit('a', { location: 'D4' })
    .expectUnit('h', { concealed: undefined })
    .expectUnit('c', { concealed: undefined });
});

test('A12.151 a concealed unit is not found by one that only Bypasses it', () => {
  const passing = house([russian('c', '4-4-7', 'D4', { concealed: true })]).when(move('a', west), holdFire);
  unopposed(passing.when(move('a', 'C5')))
    .expectUnit('a', { location: 'C5' })
    .expectUnit('c', { concealed: true });
  passing.when(move('a', 'D4')).expectUnit('c', { concealed: undefined });
});

test('A4.32 A4.61 Assault Movement may Bypass if the obstacle leaves MF over only at the open rate for shellholes', () => {
  const trial = moving([german('l', '8-0', 'D3')], { terrain: { woods: 'D4', shellholes: 'D4' } });
  const longWay = round('C4', 'C5', 'D5');
  // Of his 6 MF, three hexsides take 2. The woods then take 4 by the shellholes, and 3 in the open.
  expect(costs(trial, move('l', [longWay, { to: 'D4', bare: true }], { assault: true }))).toEqual([2, 3]);
  trial.when(move('l', [longWay, 'D4'], { assault: true })).expectRefusal('A4.61');
});
