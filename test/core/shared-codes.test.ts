// One cause has one code, whichever game refuses it.
import { readFileSync } from 'node:fs';
import * as asl from 'hexcounter/asl';
import * as assault from 'hexcounter/assault';
import * as barbarossa from 'hexcounter/barbarossa';
import * as doomsday from 'hexcounter/doomsday';
import { given } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { moving as aslMoving } from '../asl/04-moves.js';
import { german, russian } from '../asl/positions.js';
import { de, position, su } from '../assault/plain.js';
import { moving as doomsdayMoving } from '../doomsday/movement/support.js';

/** In each position it is for A to move. E is an enemy, and each hex but `open` is barred to A for one reason. */
const GAMES = [
  {
    game: barbarossa.barbarossa,
    api: barbarossa,
    side: 'axis',
    hexes: { open: '0303', far: '0330', closed: '0202', held: '0402' },
    trial: () =>
      given(barbarossa.barbarossa, {
        rows: 30,
        phase: 'axis-first-movement',
        terrain: { swamp: '0202' },
        units: [barbarossa.armour('A', '0302'), barbarossa.rifles('E', '0402')],
      }),
  },
  {
    game: assault.assault,
    api: assault,
    side: 'german',
    hexes: { open: '0308', far: '0301', closed: '0208' },
    trial: () =>
      position({ terrain: { 'heavy-forest': '0208' }, units: [de.tank('A', '0309'), su.infantry('E', '1010')] }),
  },
  {
    game: asl.asl,
    api: asl,
    side: 'axis',
    hexes: { open: 'J4', far: 'Z5', held: 'J6' },
    trial: () => aslMoving([german('A', '4-6-7', 'J5'), russian('E', '4-4-7', 'J6')]),
  },
  {
    game: doomsday.doomsday,
    api: doomsday,
    side: 'pact',
    hexes: { open: '0503', far: '0520', closed: '0602', held: '0402' },
    trial: () =>
      doomsdayMoving([doomsday.division('A', '0502'), doomsday.brigade('E', '0402')], { terrain: { lake: '0602' } }),
  },
];

const CAUSES = { far: 'out-of-points', closed: 'prohibited-terrain', held: 'enemy-occupied' };

describe.each(GAMES)('$game.id', ({ game, api: { reach, whyNot }, side, hexes: { open, ...barred }, trial }) => {
  test('reach and whyNot take a state and an id, and name a hex `hex`', () => {
    const { state } = trial();
    expect(reach(state, 'A')).toContainEqual(expect.objectContaining({ hex: open, path: [open] }));
    expect(whyNot(state, 'A', open)).toBeUndefined();
  });

  test.each(Object.entries(barred))('a hex that is %s', (cause, hex) => {
    expect(whyNot(trial().state, 'A', hex).code).toBe(CAUSES[cause]);
  });

  test("it is not the other side's time to move", () => {
    expect(whyNot(trial().state, 'E', open).code).toBe('wrong-time');
  });

  test('there is no such hex', () => {
    const { state } = trial();
    expect(whyNot(state, 'A', 'nowhere').code).toBe('no-such-hex');
    expect(game.plans(state, side, ['A'], 'nowhere').left.code).toBe('no-such-hex');
  });

  test('the side has no such unit', () => {
    const { state } = trial();
    expect(whyNot(state, 'zz', open).code).toBe('no-such-unit');
    for (const id of ['zz', 'E']) {
      expect(game.overlay(state, side, { type: 'reach', units: [id] }).left.code).toBe('no-such-unit');
    }
  });

  test('the game is over', () => {
    const state = { ...trial().state, outcome: { winner: side, rule: Object.keys(game.rules)[0] } };
    expect(whyNot(state, 'A', open).code).toBe('game-over');
  });

  test('what is not a state is malformed', () => {
    expect(whyNot(null, 'A', open).code).toBe('malformed');
  });
});

test('the contract lists each of these codes', () => {
  const page = readFileSync('docs/contract.md', 'utf8');
  const codes = [...Object.values(CAUSES), 'wrong-time', 'no-such-hex', 'no-such-unit', 'game-over', 'malformed'];
  expect(codes.filter((code) => !page.includes(`| \`${code}\``))).toEqual([]);
});
