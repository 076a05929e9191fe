import fc from 'fast-check';
import { lineBetween, NOWHERE, traceSight } from 'hexcounter';
import { describe, expect, test } from 'vitest';
import { boardOf, check, pick } from './boards.js';
import { pairs, placings, walked, waysWithin } from './plane.js';

const hindrance = (value, height = 0) => ({ height, blocks: false, hindrance: value });
const wall = (height) => ({ height, blocks: true, hindrance: 0 });
const OBSTACLES = { brush: hindrance(1), grain: hindrance(1), smoke: hindrance(2, 2), wood: wall(1), hill: wall(1) };
const legend = { '.': 'clear', b: 'brush', g: 'grain', s: 'smoke', w: 'wood', h: 'hill' };

function look(rows, from, to, { layout, ...more } = {}) {
  const board = boardOf({ layout: { labels: 'letters', ...layout }, legend, rows });
  const policy = {
    board,
    eye: (hex) => (board.terrain(hex) === 'hill' ? 1 : 0),
    obstacle: (hex) => OBSTACLES[board.terrain(hex)],
    blockedAt: 3,
    ...more,
  };
  const { crossed, ...sight } = traceSight(policy, board.hex(from), board.hex(to));
  expect(crossed).toEqual(lineBetween(board, board.hex(from), board.hex(to)));
  const blocker = sight.blocker === undefined ? undefined : board.label(sight.blocker);
  return { ...sight, hindering: sight.hindering.map(board.label), blocker };
}

/** From the top of a column of hexes to its foot. */
const along = (marks, more) => look([...marks], 'A1', `A${marks.length}`, more);
const CLEAR = { blocked: false, hindrance: 0, hindering: [], blocker: undefined };

describe('traceSight', () => {
  test('pays no heed to the two end hexes', () => {
    expect(along('w..s')).toEqual(CLEAR);
  });

  test('names the first blocker', () => {
    expect(along('..ww.')).toEqual({ ...CLEAR, blocked: true, blocker: 'A3' });
  });

  test('adds hindrances, and is blocked where they reach the limit', () => {
    expect(along('.b.g.')).toEqual({ ...CLEAR, hindrance: 2, hindering: ['A2', 'A4'] });
    expect(along('.bsg.')).toEqual({ blocked: true, hindrance: 4, hindering: ['A2', 'A3', 'A4'], blocker: 'A3' });
  });

  test('counts an obstacle only if it is as high as the higher end', () => {
    expect([along('hb.'), along('.bh')]).toEqual([CLEAR, CLEAR]);
    expect([along('hs.').hindrance, along('hh.').blocked, along('.wh').blocked]).toEqual([2, true, true]);
  });

  test.each([
    ['b', '.', { ...CLEAR, hindrance: 1, hindering: ['B1'] }],
    ['b', 'b', { ...CLEAR, hindrance: 1, hindering: ['B1'] }],
    ['b', 's', { ...CLEAR, hindrance: 2, hindering: ['B2'] }],
    ['s', 'w', { ...CLEAR, blocked: true, blocker: 'B2' }],
    ['_', 'b', { ...CLEAR, hindrance: 1, hindering: ['B2'] }],
  ])('takes the worse of %s and %s along a hexspine, from either end', (upper, lower, expected) => {
    const rows = [`.${upper}.`, `.${lower}.`];
    expect([look(rows, 'A2', 'C2'), look(rows, 'C2', 'A2')]).toEqual([expected, expected]);
  });

  test('lets the policy settle a tie', () => {
    const tied = (worse) => look(['.b.', '.g.'], 'A2', 'C2', { worse }).hindering;
    expect([tied((one, other) => one - other), tied((one, other) => other - one)]).toEqual([['B2'], ['B1']]);
  });

  test('never asks about a hex off the board, and sees nothing there', () => {
    const obstacle = (hex) => (hex === NOWHERE ? wall(9) : undefined);
    expect(along('._.', { obstacle })).toEqual(CLEAR);
    expect(look(['..'], 'A1', 'Z9')).toEqual({ ...CLEAR, blocked: true });
  });
});

const obstacles = fc.array(
  fc.constantFrom(undefined, undefined, hindrance(1), hindrance(1, 2), hindrance(0.1, 1), hindrance(0.7, 1), wall(0)),
  { minLength: 37, maxLength: 37 },
);
const eyes = fc.array(fc.constantFrom(0, 0, 1, 2), { minLength: 11, maxLength: 11 });

describe('one-way-los', () => {
  test.each([
    ['over the fields', 2, false, 0],
    ['level with their tops', 1, true, 6],
  ])('a unit that stands %s and a short one see each other alike', (_, height, blocked, total) => {
    const more = { eye: (hex) => (hex === 0 ? height : 0), obstacle: () => hindrance(1, 1), blockedAt: 6 };
    const rows = [...'........'];
    for (const sight of [look(rows, 'A1', 'A8', more), look(rows, 'A8', 'A1', more)]) {
      expect(sight).toMatchObject({ blocked, hindrance: total });
    }
  });

  test('A sees B exactly when B sees A, even if the policy favours one end', () => {
    check(
      fc.property(pairs(9), obstacles, eyes, fc.nat(1), ({ board, from }, table, heights, bias) => {
        const obstacle = (hex, viewer) => pick(table, hex + bias * viewer);
        const policy = { board, eye: (hex) => pick(heights, hex), obstacle, blockedAt: 3 };
        const out = board.hexes.map((to) => traceSight(policy, from, to));
        const back = board.hexes.map((to) => traceSight(policy, to, from));
        expect(out.map((sight) => [sight.blocked, sight.hindrance, sight.hindering])).toEqual(
          back.map((sight) => [sight.blocked, sight.hindrance, sight.hindering.toReversed()]),
        );
      }),
    );
  });
});

describe('hindrance-depends-on-layout', () => {
  test('a line through two corners counts the same on a board placed first, second and turned round', () => {
    // From A1 to B5 the line crosses A2, A3, B3 and B4, and only touches B2 and A4.
    const rows = ['..', 'bb', '.b', 'bb', '..'];
    const turnedRound = rows.map((row) => [...row].reverse().join('')).reverse();
    expect([
      look(rows, 'A1', 'B5').hindrance,
      look([...Array(7).fill('..'), ...rows], 'A8', 'B12').hindrance,
      look(rows, 'B1', 'C5', { layout: { firstColumn: 2, shifted: 'odd' } }).hindrance,
      look(turnedRound, 'B5', 'A1').hindrance,
    ]).toEqual([3, 3, 3, 3]);
  });

  test('any landscape gives the same sights moved, turned, and on another layout', () => {
    const ways = waysWithin(5);
    const sightsOn = ({ board, centre, turn }, table, heights, start) => {
      const hexes = ways.map((way) => walked(board, centre, way, turn));
      const place = (hex) => hexes.indexOf(hex);
      const policy = {
        board,
        eye: (hex) => pick(heights, place(hex)),
        obstacle: (hex) => pick(table, place(hex)),
        worse: (one, other) => place(one) - place(other),
        blockedAt: 3,
      };
      return hexes
        .map((to) => traceSight(policy, pick(hexes, start), to))
        .map((sight) => [sight.blocked, sight.hindrance, sight.hindering.map(place), place(sight.blocker)]);
    };
    check(
      fc.property(placings, placings, obstacles, eyes, fc.nat(), (one, other, ...landscape) => {
        expect(sightsOn(one, ...landscape)).toEqual(sightsOn(other, ...landscape));
      }),
      40,
    );
  });
});
