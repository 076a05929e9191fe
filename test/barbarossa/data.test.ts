import { isLeft } from 'fp-ts/lib/Either.js';
import { describe, expect, test } from 'vitest';
import { groupBy, repeatsIn, sum } from '../../src/core/lists.js';
import { type Checked, decode, describeProblem } from '../../src/core/problem.js';
import { campaign } from '../../src/games/barbarossa/data/campaign.js';
import { teaching } from '../../src/games/barbarossa/data/teaching.js';
import { type Counter, Scenario } from '../../src/games/barbarossa/scenario.js';
import { type Board, parseBoard } from '../../src/hex/board.js';
import { type Hex, NOWHERE } from '../../src/hex/grid.js';
import { type Direction, DIRECTIONS } from '../../src/hex/layout.js';

const COUNTRIES = ['east-prussia', 'poland', 'slovakia', 'hungary', 'romania', 'finland'];
const ROADS = ['first-class-road', 'second-class-road'];

function valueOf<A>(checked: Checked<A>): A {
  if (isLeft(checked)) throw new Error(checked.left.map(describeProblem).join('\n'));
  return checked.right;
}

type Passage = (from: Hex, way: Direction) => boolean;

/** Plain questions about a map, answered without the rules code. */
function survey(board: Board) {
  const region = (...names: string[]): Hex[] => names.flatMap((name) => [...(board.regions.get(name) ?? [])]);
  const isLand = (hex: Hex): boolean => hex !== NOWHERE && !['sea', 'lake'].includes(board.terrain(hex));
  const isRough = (hex: Hex): boolean => ['forest', 'swamp', 'mountain'].includes(board.terrain(hex));
  const isSettled = (hex: Hex): boolean => ['town', 'city'].includes(board.terrain(hex));
  const hasRoad = (hex: Hex, way?: Direction): boolean => ROADS.some((road) => board.hasRoute(road, hex, way));
  const onFoot: Passage = (from, way) =>
    isLand(from) &&
    isLand(board.neighbour(from, way)) &&
    !['sea', 'lake', 'strait'].some((water) => board.hasHexside(water, from, way));
  const onTracks: Passage = (from, way) =>
    onFoot(from, way) && (hasRoad(from, way) || !(isRough(from) || isRough(board.neighbour(from, way))));
  const byRail: Passage = (from, way) => board.hasRoute('railway', from, way);
  const spread = (start: readonly Hex[], passage: Passage): Set<Hex> => {
    const found = new Set(start);
    for (const hex of found) for (const way of DIRECTIONS) if (passage(hex, way)) found.add(board.neighbour(hex, way));
    return found;
  };
  const labels = (hexes: readonly Hex[]): string[] => hexes.map(board.label);
  const place = (name: string): Hex => board.places.get(name) ?? NOWHERE;
  return { region, isLand, isRough, isSettled, hasRoad, onFoot, onTracks, byRail, spread, labels, place };
}

describe.each([
  ['campaign', campaign],
  ['teaching', teaching],
])('the %s scenario', (_, scenario) => {
  const board = valueOf(parseBoard(scenario.board));
  const { region, isLand, isRough, isSettled, hasRoad, onFoot, onTracks, byRail, spread, labels } = survey(board);
  const { units, leaders } = scenario.counters;
  const axisLand = new Set(region(...COUNTRIES));
  const hexOf = ({ hex }: { hex?: string }): Hex => board.hex(hex ?? '');
  const placed = units.filter(({ hex }) => hex !== undefined);
  const soviets = [...placed.filter(({ nation }) => nation === 'soviet'), ...leaders.posts];
  const axis = placed.filter(({ nation }) => nation !== 'soviet');
  const centres = axis.filter(({ kind }) => kind === 'supply-centre');
  const everyone = [...soviets, ...axis];
  const first = board.layout.firstColumn ?? 1;
  const column = (number: number): Hex[] => board.hexes.filter((hex) => board.offset(hex).column === number);

  test('passes its codec as plain data, and is labelled a stand-in', () => {
    expect(valueOf(decode(Scenario, JSON.parse(JSON.stringify(scenario))))).toStrictEqual(scenario);
    expect([scenario.board.origin, scenario.counters.origin]).toEqual(['stand-in', 'stand-in']);
  });

  test('names every town and city once, and nothing else', () => {
    expect(labels([...board.places.values()]).sort()).toEqual(labels(board.hexes.filter(isSettled)).sort());
  });

  test('keeps its roads and railways on land, but for the railway at Kerch', () => {
    const isWet = (hex: Hex, way: Direction): boolean =>
      !onFoot(hex, way) && (hasRoad(hex, way) || (byRail(hex, way) && !board.hasHexside('strait', hex, way)));
    expect(labels(board.hexes.filter((hex) => DIRECTIONS.some((way) => isWet(hex, way))))).toEqual([]);
  });

  test('has rivers only between land hexes that no other water parts', () => {
    const isAdrift = (hex: Hex): boolean =>
      DIRECTIONS.some((way) => board.hasHexside('river', hex, way) && !onFoot(hex, way));
    expect(labels(board.hexes.filter(isAdrift))).toEqual([]);
  });

  test('joins every railway to the east edge, where several end', () => {
    const heads = column(first + board.columns - 1).filter((hex) => board.hasRoute('railway', hex));
    const net = spread(heads, byRail);
    expect(heads.length).toBeGreaterThanOrEqual(3);
    expect(labels(board.hexes.filter((hex) => board.hasRoute('railway', hex) && !net.has(hex)))).toEqual([]);
  });

  test('has Axis countries that do not overlap, and that reach the west edge or Helsinki', () => {
    expect(repeatsIn(region(...COUNTRIES))).toEqual([]);
    const sources = [...column(first), board.hex('1102')].filter((hex) => axisLand.has(hex));
    const joined = spread(sources, (from, way) => onFoot(from, way) && axisLand.has(board.neighbour(from, way)));
    expect(labels([...axisLand].filter((hex) => !isLand(hex) || !joined.has(hex)))).toEqual([]);
  });

  test('lets armour drive from Poland to every city', () => {
    const reached = spread([board.hex('0224')], onTracks);
    expect(labels(board.hexes.filter((hex) => board.terrain(hex) === 'city' && !reached.has(hex)))).toEqual([]);
  });

  test('gives every counter its own id and name', () => {
    const all = [...units, ...leaders.roster, ...leaders.posts];
    expect(repeatsIn(all.map(({ id }) => id))).toEqual([]);
    expect(repeatsIn(all.map(({ name }) => name))).toEqual([]);
  });

  test('starts each unit on the map or brings it in before the last turn, unless it is militia', () => {
    const entries = ({ hex, arrives }: Counter): number => Number(hex !== undefined) + Number(arrives !== undefined);
    expect(units.filter((unit) => entries(unit) !== (unit.kind === 'militia' ? 0 : 1))).toEqual([]);
    expect(units.filter(({ arrives = 0 }) => arrives >= scenario.victory.lastTurn)).toEqual([]);
  });

  test('deploys each side on its own ground, in its area or else in a town or city', () => {
    expect(axis.filter((unit) => !axisLand.has(hexOf(unit)))).toEqual([]);
    expect(soviets.filter((unit) => !isLand(hexOf(unit)) || axisLand.has(hexOf(unit)))).toEqual([]);
    const isAstray = (unit: { hex?: string; area?: string }): boolean =>
      unit.area === undefined ? !isSettled(hexOf(unit)) : !region(unit.area).includes(hexOf(unit));
    expect(everyone.filter(isAstray)).toEqual([]);
  });

  test('has a hex or more in each area for every counter that sets up there', () => {
    const areas = groupBy(everyone, ({ area }) => area);
    expect([...areas].filter(([area, { length }]) => area && region(area).length < length)).toEqual([]);
  });

  test('keeps within stacking, with no two allied nations in a hex', () => {
    const fighters = placed.filter(({ kind }) => kind !== 'supply-centre');
    const stacks = [...groupBy(fighters, ({ hex }) => hex).values()];
    const allies = (stack: Counter[]): number =>
      new Set(stack.map(({ nation }) => nation).filter((nation) => nation !== 'german')).size;
    expect(stacks.filter((stack) => stack.length > 2 || allies(stack) > 1)).toEqual([]);
    expect(repeatsIn([...centres, ...leaders.posts].map(hexOf))).toEqual([]);
  });

  test('strands no mechanised unit or leader in roadless rough ground', () => {
    const mechanised = [...placed.filter(({ kind }) => kind === 'armour' || kind === 'tank'), ...leaders.posts];
    expect(labels(mechanised.map(hexOf).filter((hex) => isRough(hex) && !hasRoad(hex)))).toEqual([]);
  });

  test('starts supply centres in towns or cities, and keeps them and leaders away from the enemy', () => {
    const touches = (hex: Hex, others: readonly Hex[]): boolean => others.some((at) => board.distance(hex, at) === 1);
    expect(labels(centres.map(hexOf).filter((hex) => !isSettled(hex) || touches(hex, soviets.map(hexOf))))).toEqual([]);
    expect(leaders.posts.filter((post) => touches(hexOf(post), [...axisLand]))).toEqual([]);
  });

  test('has a starting leader for each post, and an arrival for each later one', () => {
    const count = (name: string): number => leaders.roster.filter(({ set }) => set === name).length;
    expect([count('starting'), count('later')]).toEqual([leaders.posts.length, sum(leaders.arrivals)]);
  });
});

describe('the campaign map', () => {
  const board = valueOf(parseBoard(campaign.board));
  const { region, isLand, isSettled, hasRoad, onFoot, byRail, spread, labels, place } = survey(board);
  const between = (feature: string, from: string, to: string): boolean => {
    const way = board.direction(board.hex(from), board.hex(to));
    return way !== undefined && board.hasHexside(feature, board.hex(from), way);
  };
  const cities = (hexes: readonly Hex[]): (string | undefined)[] =>
    hexes.filter((hex) => board.terrain(hex) === 'city').map(board.placeName);

  test('is 42 columns by 48 rows', () => {
    expect([board.columns, board.rows]).toEqual([42, 48]);
  });

  test('has each place in the hex that the book gives', () => {
    expect(campaign.board.places).toMatchObject({
      Leningrad: '2003',
      Tikhvin: '2504',
      Rzhev: '2613',
      Vyazma: '2616',
      Kaluga: '2918',
      Moscow: '3214',
      Tula: '3219',
      Stalinogorsk: '3319',
      Ryazan: '3617',
      Orel: '3023',
      Odessa: '1942',
    });
  });

  test('has the cities that score or that orders name, and Gomel', () => {
    const named = ['Leningrad', 'Moscow', 'Smolensk', 'Kiev', 'Kharkov', 'Kursk', 'Rostov', 'Sevastopol', 'Odessa'];
    expect(cities(board.hexes)).toEqual(expect.arrayContaining(named));
    expect(isSettled(place('Gomel'))).toBe(true);
  });

  test('has only Helsinki, Königsberg and Warsaw as Axis cities', () => {
    expect(cities(region(...COUNTRIES)).sort()).toEqual(['Helsinki', 'Königsberg', 'Warsaw']);
  });

  test('agrees with the Q&A on lakeside hexes and Lake Peipus', () => {
    expect(['1406', '2108', '3102', '3306', '3307'].filter((label) => !isLand(board.hex(label)))).toEqual([]);
    expect([between('lake', '1407', '1508'), between('lake', '1408', '1508')]).toEqual([true, true]);
  });

  test('has a forest south of Leningrad with a railway and no road', () => {
    const hex = board.hex('2005');
    expect([board.terrain(hex), board.hasRoute('railway', hex), hasRoad(hex)]).toEqual(['forest', true, false]);
  });

  test('joins the Crimea to Taman only by the railway over the Kerch strait', () => {
    expect(campaign.board.hexsides?.strait).toEqual(['3344|3345']);
    expect(
      DIRECTIONS.some((way) => board.hasHexside('strait', place('Kerch'), way) && byRail(place('Kerch'), way)),
    ).toBe(true);
    const crimea = spread([place('Sevastopol')], (from, way) => from !== place('Perekop') && onFoot(from, way));
    expect(['3344', '3345', '3214'].map((label) => crimea.has(board.hex(label)))).toEqual([true, false, false]);
  });

  test('has no islands', () => {
    const mainland = spread([place('Moscow')], onFoot);
    expect(labels(board.hexes.filter((hex) => isLand(hex) && !mainland.has(hex)))).toEqual([]);
  });

  test('lets Romanians reach Odessa, and keeps Finns away from Leningrad', () => {
    const limit = new Set(region('romanian-limit'));
    const reached = spread(
      region('romania'),
      (from, way) => onFoot(from, way) && limit.has(board.neighbour(from, way)),
    );
    expect(reached.has(place('Odessa'))).toBe(true);
    expect(Math.min(...region('finnish-limit').map((hex) => board.distance(hex, place('Leningrad'))))).toBe(2);
  });

  test('has Polish towns south of row 26, where Italians can arrive', () => {
    const towns = region('poland').filter((hex) => isSettled(hex) && board.offset(hex).row > 26);
    expect(towns.length).toBeGreaterThanOrEqual(2);
  });

  test('holds the armies of the South-West Front inside its limit', () => {
    const limit = new Set(region('south-west-front'));
    const areas = region('army-5', 'army-6', 'army-26', 'army-12', 'south-west-reserve');
    expect(labels(areas.filter((hex) => !limit.has(hex)))).toEqual([]);
  });
});

describe('the campaign counters', () => {
  const { units, leaders } = campaign.counters;
  const ofKind = (name: Counter['kind']): Counter[] => units.filter(({ kind }) => kind === name);
  const face = ({ strengths, movement }: Counter): string => `${strengths[0]}-${movement}`;

  test('come in the numbers that the book gives', () => {
    expect(ofKind('supply-centre').map(face)).toEqual(['0-8', '0-8', '0-8']);
    expect(units.filter(({ nation }) => nation === 'finnish').map(({ area }) => area)).toEqual(
      Array(4).fill('finland'),
    );
    expect(ofKind('militia')).toHaveLength(12);
    expect(leaders.posts).toHaveLength(12);
    expect(units.length).toBeGreaterThanOrEqual(150);
  });

  test('give four steps to German armour, and to nothing else more than two', () => {
    expect(
      units.filter(({ kind, strengths }) => (kind === 'armour' ? strengths.length !== 4 : strengths.length > 2)),
    ).toEqual([]);
  });

  test('bring in the armour of the errata', () => {
    const late = ofKind('armour').filter(({ arrives }) => arrives !== undefined);
    expect(late.map((unit) => [unit.arrives, face(unit)])).toEqual([
      [1, '12-8'],
      [9, '6-8'],
    ]);
  });

  test('give every rifle corps one face, and a back of 1, 2 or a star', () => {
    expect(new Set(ofKind('rifles').map(face))).toEqual(new Set(['4-6']));
    expect(new Set(ofKind('rifles').map(({ strengths }) => strengths[1] ?? '*'))).toEqual(new Set([1, 2, '*']));
  });

  test('are named as a player says them', () => {
    const names = Object.fromEntries(units.map(({ id, name }) => [id, name]));
    expect(names).toMatchObject({
      IX: 'IX Corps',
      'XXIV-Pz': 'XXIV Panzer Corps',
      '5R': '5th Rifle Corps',
      '12R': '12th Rifle Corps',
      '22M': '22nd Mechanised Corps',
    });
  });
});

describe('the teaching scenario', () => {
  const whole = valueOf(parseBoard(campaign.board));
  const part = valueOf(parseBoard(teaching.board));

  test('shows each of its hexes as the campaign map does', () => {
    const look = (board: Board, label: string): unknown[] => {
      const hex = board.hex(label);
      const ways = DIRECTIONS.filter((way) => part.neighbour(part.hex(label), way) !== NOWHERE);
      return [
        label,
        board.terrain(hex),
        board.placeName(hex),
        ways.filter((way) => board.hasHexside('river', hex, way)),
        [...ROADS, 'railway'].map((route) => ways.filter((way) => board.hasRoute(route, hex, way))),
        [...board.regions].filter(([, hexes]) => hexes.has(hex)).map(([name]) => name),
      ];
    };
    const labels = part.hexes.map(part.label);
    expect([part.columns, part.rows]).toEqual([24, 12]);
    expect(labels.map((label) => look(part, label))).toEqual(labels.map((label) => look(whole, label)));
  });

  test('has 12 Axis counters, 18 Soviet ones and three leaders', () => {
    const { units, leaders } = teaching.counters;
    const soviets = units.filter(({ nation }) => nation === 'soviet').length;
    expect([units.length - soviets, soviets, leaders.roster.length]).toEqual([12, 18, 3]);
  });

  test('gives orders only for Smolensk, which is on its board', () => {
    expect(new Set(teaching.charts.orders.turns.join(' ').split(/\s+/))).toEqual(new Set(['-', 'smolensk']));
    expect(part.places.has('Smolensk')).toBe(true);
  });
});
