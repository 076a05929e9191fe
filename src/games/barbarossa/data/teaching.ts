// A stand-in throughout: the book has no short scenario. It is cut from the campaign, so its hexes keep their labels.
import type { BoardData } from '../../../hex/board.js';
import type { Counter, Scenario } from '../scenario.js';
import { charts } from './charts.js';
import { counters } from './counters.js';
import { map } from './map.js';

/** From Warsaw to just beyond Smolensk, and from the Dvina to the Pripyat. */
const [WEST, EAST, NORTH, SOUTH] = [2, 25, 15, 26];

const columnOf = (label: string): number => Number(label.slice(0, 2));
const rowOf = (label: string): number => Number(label.slice(2));
const clamp = (value: number, least: number, most: number): string =>
  String(Math.min(Math.max(value, least), most)).padStart(2, '0');
const nearestInside = (label: string): string => clamp(columnOf(label), WEST, EAST) + clamp(rowOf(label), NORTH, SOUTH);
const isInside = (label: string): boolean => nearestInside(label) === label;

/** Takes the words of one line of a map, and gives the lines that are left of it. */
type Cut = (words: readonly string[]) => (readonly string[])[];

const cutHexsides: Cut = (hexsides) => [hexsides.filter((hexside) => hexside.split('|').every(isInside))];

/** A route that leaves the board and comes back becomes two. */
const cutRoute: Cut = (hexes) => {
  const runs: string[][] = [[]];
  for (const hex of hexes) {
    if (isInside(hex)) runs.at(-1)?.push(hex);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
};

const cutRegion: Cut = (rectangles) => [
  rectangles.flatMap((rectangle) => {
    const [first = '', last = first] = rectangle.split(':');
    const overlaps = columnOf(first) <= EAST && columnOf(last) >= WEST && rowOf(first) <= SOUTH && rowOf(last) >= NORTH;
    return overlaps ? [`${nearestInside(first)}:${nearestInside(last)}`] : [];
  }),
];

function cutLists(lists: BoardData['routes'] = {}, cut: Cut): Record<string, string[]> {
  const cutLine = (line: string): string[] => cut(line.split(' ')).map((words) => words.join(' '));
  const entries = Object.entries(lists).map(([name, lines]) => [name, lines.flatMap(cutLine).filter(Boolean)] as const);
  return Object.fromEntries(entries.filter(([, lines]) => lines.length > 0));
}

const board: BoardData = {
  ...map,
  layout: { ...map.layout, firstColumn: WEST, firstRow: NORTH },
  rows: map.rows.slice(NORTH - 1, SOUTH).map((row) => row.replaceAll(' ', '').slice(WEST - 1, EAST)),
  hexsides: cutLists(map.hexsides, cutHexsides),
  routes: cutLists(map.routes, cutRoute),
  regions: cutLists(map.regions, cutRegion),
  places: Object.fromEntries(Object.entries(map.places ?? {}).filter(([, hex]) => isInside(hex))),
};

const pick = <A extends { readonly id: string }>(items: readonly A[], ids: string): A[] =>
  items.filter(({ id }) => ids.split(' ').includes(id));

const arriving = (arrives: number, ids: string): Counter[] =>
  pick(counters.units, ids).map(({ hex, area, ...counter }) => ({ ...counter, arrives }));

/** Three turns of Army Group Centre's drive from the border to Smolensk. */
export const teaching: Scenario = {
  game: 'barbarossa',
  format: 1,
  title: 'The road to Smolensk (stand-in teaching scenario)',
  board,
  charts: {
    ...charts,
    orders: {
      origin: 'stand-in',
      turns: [
        '-        -        -        -        -        smolensk', // turn 2
        'smolensk smolensk smolensk smolensk smolensk smolensk',
      ],
    },
  },
  counters: {
    origin: 'stand-in',
    units: [
      ...pick(counters.units, 'XXXIX-Pz LVII-Pz XLVII-Pz XXIV-Pz V VIII VII IX XII XLIII Supply-Centre'),
      ...arriving(1, 'XLVI-Pz'),
      ...pick(counters.units, '29R 3M 4R 11M 1R 5R 6M 28R 14M 2R 44R 69R 32R'),
      ...arriving(1, '61R 62R 5M'),
      ...arriving(2, '20R 7M'),
    ],
    leaders: {
      movement: counters.leaders.movement,
      roster: pick(counters.leaders.roster, 'Golubev Filatov Lukin'),
      posts: pick(counters.leaders.posts, 'HQ-10 HQ-13 HQ-16'),
      arrivals: [],
    },
  },
  start: { turn: 1, phase: 'start' },
  victory: {
    origin: 'stand-in',
    lastTurn: 3,
    // Helsinki is off this board, and the Axis starts on 15 with it (2.3).
    handicap: 5,
    // All five Soviet cities make 40. With the order for Smolensk missed once, four make 30, and three make 25.
    levels: [
      { least: 35, winner: 'axis', level: 'decisive' },
      { least: 30, winner: 'axis', level: 'strategic' },
      { least: 25, winner: 'axis', level: 'tactical' },
      { least: 23, winner: null, level: 'draw' },
      { least: 18, winner: 'soviet', level: 'tactical' },
      { least: 12, winner: 'soviet', level: 'strategic' },
      { winner: 'soviet', level: 'decisive' },
    ],
  },
};
