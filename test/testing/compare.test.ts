import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { compare, given, givenSave } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';

const results = ['1/0', '0/0', '0/0', '0/0', '0/0', '0/1'].map((cell) => Array(13).fill(cell).join(' '));
const { state: facing } = given(barbarossa, {
  phase: 'axis-combat',
  units: [infantry('IX', '0304'), rifles('5th', '0404')],
  charts: { results: { origin: 'stand-in', axis: results, soviet: results } },
});
const attack = [
  { type: 'attack', side: 'axis', units: ['IX'], hexes: ['0404'] },
  { type: 'end-phase', side: 'axis' },
];

test('under other dice, it names the command where they part and what differs in the end', () => {
  const { partsAt, differences, report } = compare(
    barbarossa,
    barbarossa.save(facing),
    attack,
    { dice: [1] },
    { dice: [6] },
  );
  expect(partsAt).toBe(1);
  expect(differences).toEqual([
    { path: 'units.axis[IX].steps', one: 1, other: 2 },
    { path: 'units.soviet[5th].steps', one: 2, other: 1 },
  ]);
  expect(report).toMatch(
    /They part at command 1.*\nUnder {"dice":\[1\]}:\n {2}\[10\.[^]*units\.axis\[IX\]\.steps: 1 against 2/,
  );
});

const { state: outside } = given(barbarossa, {
  places: { Moscow: '0505' },
  units: [infantry('IX', '0405'), infantry('X', '0202'), rifles('5th', '0909')],
});
const enter = { type: 'move', side: 'axis', unit: 'IX', path: ['0505'] };
const twoReadings = [{ readings: { moscowFalls: 'on-entry' } }, { readings: { moscowFalls: 'on-control' } }];

test('under two readings, one game ends where the other goes on', () => {
  const { partsAt, one, other } = compare(
    barbarossa,
    outside,
    [enter, { ...enter, unit: 'X', path: ['0203'] }],
    ...twoReadings,
  );
  expect([partsAt, one.refusal.code, other.refusal]).toEqual([0, 'game-over', undefined]);
});

test('a reading that does not come up makes no difference, and a refusal by both is told', () => {
  const { partsAt, differences, report } = compare(
    barbarossa,
    outside,
    [
      { ...enter, path: ['0404'] },
      { ...enter, side: 'soviet' },
    ],
    ...twoReadings,
  );
  expect([partsAt, differences]).toEqual([undefined, []]);
  expect(report).toContain('Both refuse command 1');
});

test('a save that waits for a roll goes on under each seed or script', () => {
  const waiting = attack.reduce((state, command) => right(barbarossa.apply(state, command)).state, facing);
  const { one, other } = compare(barbarossa, waiting, [], { dice: [6] }, { seed: 'any' });
  for (const { events } of [one, other]) expect(events[0][0].type).toBe('combat-resolved');
  givenSave(barbarossa, barbarossa.save(waiting)).dice(6).when().expectUnit('5th', { steps: 1 });
});

test('a seeded save is tried with scripted dice and another reading', () => {
  const save = barbarossa.save(right(barbarossa.fork(outside, { seed: 'any' })).state);
  givenSave(barbarossa, save)
    .when(enter)
    .expectState({ outcome: { winner: 'axis' } });
  givenSave(barbarossa, save, twoReadings[1]).when(enter).expectState({ outcome: null });
});

test('an unknown reading, or a broken save, is named', () => {
  expect(() => compare(barbarossa, outside, [], { readings: { moscowFalls: 'never' } }, {})).toThrow(
    'options.readings.moscowFalls',
  );
  expect(() => givenSave(barbarossa, '{')).toThrow('not JSON');
});

test('it says so when play stops for want of a die', () => {
  expect(compare(barbarossa, facing, attack, { dice: [] }, { dice: [6] }).report).toMatch(
    /Under \{"dice":\[\]\}, play stops at a roll/,
  );
  expect(compare(barbarossa, facing, attack, { dice: [1] }, { dice: [6] }).report).not.toContain('play stops');
});

test.each([
  ['after the last roll', attack, [1, 4, [2, 3], 'HQ'], 'Scripted and never used: 4, 2+3, HQ\n'],
  ['where nothing rolls', attack.slice(0, 1), [1], 'Scripted and never used: 1\n'],
  ['with no command', [], [1], 'Scripted and never used: 1\n'],
  ['by a refusal', [attack[1], attack[0]], [1], 'Scripted and never used: 1, as command 1 was refused: '],
])('dice left over %s fail, in either variant', (_, commands, dice, message) => {
  const failure = `Under ${JSON.stringify({ dice })}\n\nTurn 3`;
  for (const variants of [
    [{ dice }, { seed: 'any' }],
    [{ seed: 'any' }, { dice }],
  ]) {
    expect(() => compare(barbarossa, facing, commands, ...variants)).toThrow(message);
    expect(() => compare(barbarossa, facing, commands, ...variants)).toThrow(failure);
  }
});

test.each([[7], [[1, 2]], ['HQ'], [null]])('a scripted %j that does not fit fails, as in a trial', (answer) => {
  expect(() => compare(barbarossa, facing, attack, { dice: [1] }, { dice: [answer] })).toThrow(
    /^The script's .* does not fit/,
  );
});

test.each([
  [[null], 'compare: commands[0]: expected an object, found null'],
  [[enter, undefined], 'compare: commands[1]: expected an object, found nothing'],
  [[{ ...enter, side: 'soviet' }, null], 'compare: commands[1]: expected an object, found null'],
  [enter, 'compare: commands: expected a list, found an object'],
  [[{ ...enter, type: 'mvoe' }], /^commands\[0\]: Malformed .*"mvoe"/],
])('commands that are none, %j, fail', (commands, message) => {
  expect(() => compare(barbarossa, outside, commands, ...twoReadings)).toThrow(message);
});

test('a variant that is missing, misspelt or has no list of dice is named', () => {
  expect(() => compare(barbarossa, facing, attack, {})).toThrow('compare: other: expected an object, found nothing');
  expect(() => compare(barbarossa, facing, attack, { dice: 4 }, {})).toThrow('one.dice: expected a list, found 4');
  expect(() => compare(barbarossa, facing, attack, { die: [4] }, {})).toThrow('die: unknown field');
});
