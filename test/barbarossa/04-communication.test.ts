import { armour, barbarossa, infantry, leader, rifles, supply } from 'hexcounter/barbarossa';
import { given, givenScenario } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { axis, soviet } from './commands.js';

/** Sea parts the west of the board from the east. */
const WALL = { sea: '0501:0510' };
/** The one way across is 0505, which touches 0404 and 0405 in the west, and 0604 and 0605 in the east. */
const ISTHMUS = { sea: '0501:0504 0506:0510' };

function lineOf({ state }, id) {
  const statuses = [...supply(state, 'axis'), ...supply(state, 'soviet')];
  return statuses.find(({ unit }) => unit === id).line;
}
const sourceOf = (sketch, id) => lineOf(given(barbarossa, sketch), id)?.at(-1) ?? null;
const hasLine = (sketch, id) => sourceOf(sketch, id) !== null;
const allowance = (trial, move) => trial.preview(move).totals.allowance;

test('4.1 a line is an unbroken chain of hexes from the unit to a source', () => {
  const corridor = { columns: 5, rows: 1, units: [infantry('IX', '0401')] };
  expect(lineOf(given(barbarossa, corridor), 'IX')).toEqual(['0401', '0301', '0201', '0101']);
  expect(hasLine({ ...corridor, terrain: { sea: '0201' } }, 'IX')).toBe(false);
});

test('4.1 a line may be of any length and wind as it needs', () => {
  const terrain = { sea: '0301:0309 0502:0510 0701:0709' };
  const line = lineOf(given(barbarossa, { columns: 40, terrain, units: [rifles('5th', '0201')] }), '5th');
  expect(line).toEqual(expect.arrayContaining(['0310', '0501', '0710']));
  expect(line.at(-1)).toMatch(/^40/);
});

test.each(['forest', 'swamp', 'mountain'])('4.1 even the line of armour may run through %s', (terrain) => {
  expect(hasLine({ terrain: { [terrain]: '0501:0510' }, units: [armour('XL', '0705')] }, 'XL')).toBe(true);
});

test.each([
  ['sea', false],
  ['lake', false],
  ['river', true],
])('4.2 whether a line crosses a %s hexside: %s', (water, crosses) => {
  const sketch = {
    terrain: ISTHMUS,
    hexsides: { [water]: '0505|0604 0505|0605' },
    units: [rifles('5th', '0303'), infantry('IX', '0808')],
  };
  expect([hasLine(sketch, '5th'), hasLine(sketch, 'IX')]).toEqual([crosses, crosses]);
});

test('4.2 a frozen lake lets a line across, and the sea never does', () => {
  const across = (water) => ({
    weather: 'frozen',
    terrain: ISTHMUS,
    hexsides: { [water]: '0505|0604 0505|0605' },
    units: [rifles('5th', '0303')],
  });
  expect([hasLine(across('lake'), '5th'), hasLine(across('sea'), '5th')]).toEqual([true, false]);
});

test('4.2 no line crosses the Kerch strait', () => {
  const { campaign } = barbarossa.scenarios;
  const corps = (hex) => ({
    ...campaign.counters,
    units: [infantry('IX', campaign.board.places.Perekop), rifles('5th', hex)],
  });
  const start = { turn: 3, phase: 'soviet-movement', control: [campaign.board.places.Sevastopol] };
  const lineFrom = (hex) => lineOf(givenScenario(barbarossa, { ...campaign, start, counters: corps(hex) }), '5th');
  expect(lineFrom('3344')).toBeNull();
  expect(lineFrom('3345')).not.toBeNull();
});

test('4.2 an empty hex in an enemy zone blocks a line', () => {
  const watchedFrom = (hex) => ({ terrain: ISTHMUS, units: [rifles('5th', '0303'), infantry('IX', hex)] });
  expect(hasLine(watchedFrom('0705'), '5th')).toBe(false);
  expect(hasLine(watchedFrom('0805'), '5th')).toBe(true);
});

test('4.2 a normal Soviet zone blocks the line of German armour', () => {
  const watchedFrom = (hex) => ({ terrain: ISTHMUS, units: [armour('XL', '0808'), rifles('5th', hex)] });
  expect(hasLine(watchedFrom('0305'), 'XL')).toBe(false);
  expect(hasLine(watchedFrom('0205'), 'XL')).toBe(true);
});

test.each([
  ['combat unit', rifles('6th', '0604')],
  ['leader', leader('HQ', '0604', 1)],
])('4.2 a friendly %s carries a line through an enemy zone', (_, friend) => {
  const units = [rifles('5th', '0303'), infantry('IX', '0705'), friend];
  expect(lineOf(given(barbarossa, { terrain: ISTHMUS, units }), '5th')).toContain('0604');
});

test("4.2 the enemy's own hex blocks a line, though friends stand on both sides of it", () => {
  const units = [rifles('5th', '0404'), rifles('6th', '0604')];
  expect(hasLine({ terrain: ISTHMUS, units: [...units, infantry('IX', '0505')] }, '5th')).toBe(false);
  expect(hasLine({ terrain: ISTHMUS, units: [...units, infantry('IX', '0403')] }, '5th')).toBe(true);
});

test('4.3 any hex of the west edge is an Axis source, in Romania too', () => {
  const regions = { poland: '0101:0105', romania: '0106:0110' };
  const units = [infantry('IX', '0305')];
  expect(sourceOf({ regions, terrain: { sea: '0102:0110' }, units }, 'IX')).toBe('0101');
  expect(sourceOf({ regions, terrain: { sea: '0101:0109' }, units }, 'IX')).toBe('0110');
});

test('4.3 the other edges are no Axis source, and nor is Axis soil away from the west edge', () => {
  const sketch = {
    terrain: WALL,
    regions: { poland: '0101:0710' },
    units: [infantry('IX', '0705'), infantry('X', '0405')],
  };
  expect([hasLine(sketch, 'IX'), hasLine(sketch, 'X')]).toEqual([false, true]);
});

test('4.3 Helsinki is an Axis source, and another Finnish city is not', () => {
  const finland = (city) => ({
    terrain: WALL,
    regions: { finland: '0601:0803' },
    places: { [city]: '0702' },
    units: [infantry('II', '0803', { nation: 'finnish' })],
  });
  expect([sourceOf(finland('Helsinki'), 'II'), sourceOf(finland('Turku'), 'II')]).toEqual(['0702', null]);
});

test('4.4 a hex of the east edge is a Soviet source only if it has a railway', () => {
  const railway = (hexes) => ({ routes: { railway: hexes }, units: [rifles('5th', '1008')] });
  expect(sourceOf(railway('0802 0902 1002'), '5th')).toBe('1002');
  expect(sourceOf(railway('0801 0802 0902'), '5th')).toBeNull();
});

test.each(['Leningrad', 'Odessa', 'Sevastopol'])('4.4 %s is a Soviet source while the Soviets control it', (port) => {
  const pocket = { terrain: WALL, places: { [port]: '0303' }, units: [rifles('5th', '0308')] };
  expect(sourceOf(pocket, '5th')).toBe('0303');
  expect(sourceOf({ ...pocket, control: ['0303'] }, '5th')).toBeNull();
});

test.each(['Moscow', 'Kiev', 'Rostov'])('4.4 %s is no Soviet source', (city) => {
  expect(hasLine({ terrain: WALL, places: { [city]: '0303' }, units: [rifles('5th', '0303')] }, '5th')).toBe(false);
});

/** The 5th is west of the isthmus and in command. It has a line only while a friend stands in 0604. */
const behindIsthmus = (friend) =>
  given(barbarossa, {
    phase: 'soviet-movement',
    terrain: ISTHMUS,
    hexsides: { river: '0604|0705' },
    units: [
      rifles('5th', '0303', { movement: 6 }),
      leader('HQ', '0303', 1),
      infantry('IX', '0705'),
      rifles('6th', friend),
    ],
  });

test('4.5 a line that opens during a movement phase comes too late for that phase', () => {
  const relieved = behindIsthmus('0603').when(soviet.move('6th', '0604'), soviet.stop);
  expect(lineOf(relieved, '5th')).not.toBeNull();
  expect(allowance(relieved, soviet.move('5th', '0304'))).toBe(3);
});

test('4.5 a line that closes during a movement phase still serves for that phase', () => {
  const abandoned = behindIsthmus('0604').when(soviet.move('6th', '0603'), soviet.stop);
  expect(lineOf(abandoned, '5th')).toBeNull();
  expect(allowance(abandoned, soviet.move('5th', '0304'))).toBe(6);
});

test.each([
  ['axis-first-movement', axis.move('XL', '0703')],
  ['axis-second-movement', axis.move('XL', '0703')],
  ['soviet-movement', soviet.move('5th', '0304')],
])('4.5 the phase %s begins by finding who has no line', (phase, move) => {
  const across = (terrain) =>
    given(barbarossa, {
      phase,
      terrain,
      regions: { poland: '0101:0210' },
      units: [armour('XL', '0704', { movement: 8 }), rifles('5th', '0303', { movement: 8 }), leader('HQ', '0303', 1)],
    });
  expect([{}, WALL].map((terrain) => allowance(across(terrain), move))).toEqual([8, 4]);
});

test('4.5 lines are judged afresh for the second movement phase', () => {
  const relieved = given(barbarossa, {
    terrain: ISTHMUS,
    regions: { poland: '0101:0210' },
    units: [armour('XL', '0704', { movement: 8 }), rifles('5th', '0305'), infantry('IX', '0403')],
  }).when(axis.move('IX', '0404'), axis.stop);
  expect(allowance(relieved, axis.move('XL', '0703'))).toBe(4);
  expect(allowance(relieved.when(axis.endPhase, axis.endPhase), axis.move('XL', '0703'))).toBe(8);
});

/** Command plays no part when the Axis attacks under this reading. */
const axisCombat = (sketch) =>
  given(barbarossa, { phase: 'axis-combat', result: '0/0', ...sketch }, { readings: { commandShift: 'attack-only' } });
const twelve = { strengths: [12, 6] };
const four = { strengths: [4, 2] };

test('4.5 a combat goes by the lines as the combats before it have left them', () => {
  const pocket = axisCombat({
    terrain: ISTHMUS,
    regions: { poland: '0101:0410' },
    result: '0/2',
    units: [infantry('IX', '0404'), rifles('5th', '0505'), infantry('X', '0805', twelve), rifles('6th', '0905', four)],
  });
  const [relief, breakout] = [axis.attack('IX', '0505'), axis.attack('X', '0905')];
  const both = (...attacks) => pocket.dice(1, 1).when(...attacks, axis.endPhase, axis.decline);
  both(relief, breakout).expectEvents({ type: 'combat-resolved', hexes: ['0905'], column: '3-1' });
  both(breakout, relief).expectEvents({ type: 'combat-resolved', hexes: ['0905'], column: '2-1' });
});

test('4.6 a Soviet unit without a line has half its movement points', () => {
  expect(allowance(behindIsthmus('0604'), soviet.move('5th', '0304'))).toBe(6);
  behindIsthmus('0603')
    .when(soviet.move('5th', '0304 0305 0306'))
    .when(soviet.move('5th', '0307'))
    .expectRefusal('8.1.1');
});

test('4.6 an Axis unit without a line has half its movement points, whether or not it has supply', () => {
  const points = (terrain, poland) => {
    const trial = given(barbarossa, { terrain, regions: { poland }, units: [armour('XL', '0705', { movement: 8 })] });
    return allowance(trial, axis.move('XL', '0706'));
  };
  expect(points(ISTHMUS, '0101:0710')).toBe(8);
  expect(points(WALL, '0101:0710')).toBe(4);
  expect(points(WALL, '0101:0410')).toBe(4);
});

function expectColumn(trial, attack, column) {
  const end = { type: 'end-phase', side: attack.side };
  trial.dice(1).when(attack, end).expectEvents({ type: 'combat-resolved', ratio: '3-1', column });
}

test('4.7 an attack without a line is a column worse', () => {
  const east = (terrain) =>
    axisCombat({
      terrain,
      regions: { poland: '0101:0710' },
      units: [infantry('IX', '0705', twelve), rifles('5th', '0805', four)],
    });
  expectColumn(east(ISTHMUS), axis.attack('IX', '0805'), '3-1');
  expectColumn(east(WALL), axis.attack('IX', '0805'), '2-1');
});

test('4.7 a defence without a line gives the attacker a column', () => {
  const west = (terrain) =>
    axisCombat({ terrain, units: [infantry('IX', '0205', twelve), rifles('5th', '0305', four)] });
  expectColumn(west(ISTHMUS), axis.attack('IX', '0305'), '3-1');
  expectColumn(west(WALL), axis.attack('IX', '0305'), '4-1');
});

test('4.7 one attacker with a line spares the whole attack the shift', () => {
  const astride = axisCombat({
    terrain: ISTHMUS,
    units: [
      infantry('IX', '0604', twelve),
      infantry('X', '0404', { strengths: [2, 1] }),
      rifles('5th', '0505', four),
      rifles('6th', '0605'),
    ],
  });
  expectColumn(astride, axis.attack('IX', '0505'), '2-1');
  expectColumn(astride, axis.attack('IX X', '0505'), '3-1');
});
