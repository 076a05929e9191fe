import { isLeft } from 'fp-ts/lib/Either.js';
import { describe, expect, test } from 'vitest';
import { describeProblem, faultsIn } from '../../src/core/problem.js';
import type { Formation, UnitCard } from '../../src/games/assault/components.js';
import { components } from '../../src/games/assault/data/components.js';
import { scenarios } from '../../src/games/assault/data/scenarios.js';
import { lay, type Tile, TILES } from '../../src/games/assault/data/tiles.js';
import { type Battle, type Classed, type Force, Scenario } from '../../src/games/assault/scenario.js';
import { ARMS, CARD_NAMES, type Colour, COLOURS, type Side, SIDES, TRAITS } from '../../src/games/assault/terms.js';
import { type Board, type BoardData, parseBoard } from '../../src/hex/board.js';
import { type Hex, NOWHERE } from '../../src/hex/grid.js';

const { dice, decks, fireModes, terrain } = components;
const cards = components.units.cards;
const formations = components.formations.cards;
const battles = Object.values(scenarios).flatMap((scenario) => scenario.battles);
const total = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

function found<A>(value: A | undefined, what: string): A {
  if (value === undefined) throw new Error(`there is no ${what}`);
  return value;
}
const card = (id: string): UnitCard =>
  found(
    cards.find((each) => each.id === id),
    id,
  );
const ofClass = (side: Side, name: string): string[] =>
  cards.filter((each) => each.side === side && each.class === name).map(({ id }) => id);
const diceAt = (bands: UnitCard['soft'], range: number): string | undefined =>
  bands.find(({ upTo }) => upTo >= range)?.dice;

function boardOf(data: BoardData): Board {
  const board = parseBoard(data);
  if (isLeft(board)) throw new Error(board.left.map(describeProblem).join('\n'));
  return board.right;
}

const isOpenTo = (board: Board, hex: Hex, gait: UnitCard['gait']): boolean =>
  found(terrain.hexes[board.terrain(hex)], 'such terrain').costs[gait] !== 'closed';

/** The number of steps to each hex that can be reached. */
function flood(board: Board, from: readonly Hex[], canEnter: (hex: Hex) => boolean): Map<Hex, number> {
  const steps = new Map(from.filter(canEnter).map((hex) => [hex, 0]));
  for (const [hex, count] of steps) {
    for (const next of board.neighbours(hex)) if (!steps.has(next) && canEnter(next)) steps.set(next, count + 1);
  }
  return steps;
}

function classesAsked(force: Force): readonly string[] {
  const lots: readonly Pick<Classed, 'classes'>[] =
    force.type === 'rolled' ? force.table.flatMap((line) => line.units) : 'classes' in force ? [force] : [];
  return [...lots, ...(force.type === 'units' && force.reversed ? [force.reversed] : [])].flatMap((lot) => lot.classes);
}

type FormationForce = Extract<Force, { type: 'formation' }>;
const fits = (force: FormationForce, { deck, kind, units }: Formation): boolean =>
  deck === force.deck &&
  (force.kinds?.includes(kind) ?? true) &&
  !units.some((id) => force.withoutClasses?.includes(card(id).class));

/** Players may agree to draw twice what they keep. */
const mostDrawn = (forces: readonly Force[], colour: Colour, deck: string): number =>
  total(
    forces.map((force) =>
      force.type !== 'formation' || force.colour !== colour || force.deck !== deck
        ? 0
        : ['agreed', 'better-of-two'].includes(force.how)
          ? 2
          : 1,
    ),
  );

const smallestDeck = (deck: string): number =>
  Math.min(...SIDES.map((side) => formations.filter((each) => each.side === side && each.deck === deck).length));

function mostUnits(force: Force): number {
  const largest = Math.max(...formations.map(({ units }) => units.length));
  if (force.type === 'units') return Math.max(force.count, force.reversed?.count ?? 0);
  return force.type === 'core' ? force.count * largest : largest;
}

describe('the components', () => {
  test('every table is labelled a stand-in', () => {
    expect(new Set(Object.values(components).map(({ origin }) => origin))).toEqual(new Set(['stand-in']));
  });

  test('the dice have the blanks and faces that the book shows, and weaken from red to blue', () => {
    const all = [dice.R, dice.Y, dice.G, dice.B];
    expect(all.map((faces) => faces.filter((face) => face === '-').length)).toEqual([1, 1, 2, 3]);
    expect(dice.R).toContain('CD');
    expect(dice.Y).toEqual(expect.arrayContaining(['S', 'D', 'DS']));
    expect(dice.G).toEqual(expect.arrayContaining(['S', 'D', 'C', 'CD']));
    const worth = all.map((faces) => total([...faces.join('')].map((symbol) => '-SDC'.indexOf(symbol))));
    expect([...new Set(worth)].sort((one, other) => other - one)).toEqual(worth);
  });

  test('the charts have the figures that the book reveals', () => {
    expect(terrain.hexes).toMatchObject({
      clear: { costs: { foot: 1 }, cover: { infantry: 'G' }, open: true },
      road: { open: true, road: true },
      brush: { costs: { foot: 1 }, sight: 'B', height: 0 },
      'light-forest': { sight: 'G' },
      forest: { cover: { infantry: 'YG' }, sight: 'blocks', height: 1 },
      'heavy-forest': { costs: { foot: 2 }, sight: 'blocks', height: 1, enclosed: true },
      'wooden-building': { sight: 'blocks', height: 1, enclosed: true },
      'stone-building': { sight: 'blocks', height: 1, enclosed: true },
    });
    expect(terrain.hill.costs.foot).toBe(1);
    expect([fireModes.firing.plain, fireModes.turret.plain, fireModes.moving.plain]).toEqual(['', 'B', 'G']);
  });

  test('the unit cards have the figures that the book reveals', () => {
    expect(diceAt(card('de-rifle').soft, 3)).toBe('RY');
    expect(card('de-panzerjager').defence).toBe('Y');
    expect(diceAt(card('de-panzerjager').soft, 0)).toBe('YY');
    expect(diceAt(card('de-panzerjager').soft, 1)).toBeTruthy();
    expect(card('su-rifle')).toMatchObject({ strength: 4, movement: 2, defence: 'Y' });
    expect(diceAt(card('su-rifle').soft, 0)).toBe('RGG');
    expect(card('su-heavy-rifle')).toMatchObject({ strength: 4, defence: 'Y' });
    expect(card('su-mortar').support).toEqual({ least: 2, most: 12, dice: 'YGGB' });
    expect(ofClass('soviet', 'standard')).toEqual(['su-rifle']);
    expect(ofClass('soviet', 'medium-at')).toEqual(['su-45mm']);
    expect(ofClass('soviet', 'heavy-tank')).toContain('su-kv1');
    expect(card('su-nkvd').traits).toContain('political-commissar');
    expect(card('de-pz2').traits).not.toContain('no-turret');
    expect(card('de-stug').gait).toBe('tracked');
    expect(card('de-truck').capacity).toBe(8);
  });

  test('ids are unique, and every trait is on some card', () => {
    expect(new Set([...cards, ...formations].map(({ id }) => id)).size).toBe(cards.length + formations.length);
    expect(new Set(cards.flatMap(({ traits }) => traits))).toEqual(new Set(Object.keys(TRAITS)));
  });

  test.each(cards)('$id has what its arm and traits need', (unit) => {
    const has = (trait: UnitCard['traits'][number]): boolean => unit.traits.includes(trait);
    expect(unit.support !== undefined).toBe(has('indirect-fire') || has('smoke'));
    expect(unit.capacity !== undefined).toBe(has('transport'));
    expect(unit.dismounted && card(unit.dismounted).arm).toBe(has('mounted-patrol') ? 'infantry' : undefined);
    expect(typeof unit.defence !== 'string').toBe(unit.arm === 'vehicle');
    expect(has('unarmored')).toBe(typeof unit.defence !== 'string' && !/[RYG]/.test(unit.defence.front));
    for (const bands of [unit.hard, unit.soft]) {
      const ranges = bands.map(({ upTo }) => upTo);
      expect([...new Set(ranges)].sort((one, other) => one - other)).toEqual(ranges);
    }
  });

  test('a formation has units of its own side and deck, and one command point too few', () => {
    for (const { side, deck, units, commandPoints } of formations) {
      expect(units.map(card)).toMatchObject(units.map(() => ({ side, arm: deck })));
      expect(commandPoints).toBe(units.length - 1);
    }
  });

  test('the three command decks share out the cards evenly', () => {
    expect([...decks.german, ...decks.soviet, ...decks.neutral]).toEqual(Object.keys(CARD_NAMES));
    expect([decks.german[0], decks.soviet[0], decks.neutral[0]]).toEqual([
      'allrounder',
      'camouflage-master',
      'armor-piercing',
    ]);
  });
});

describe('the tiles', () => {
  test.each(Object.keys(TILES) as Tile[])('%s has one road, which joins its west and east edges', (tile) => {
    const board = boardOf(lay([[tile]]));
    const isRoad = (hex: Hex): boolean => ['road', 'bridge'].includes(board.terrain(hex));
    const road = flood(board, [board.hex('0104')], isRoad);
    expect([board.columns, board.rows]).toEqual([8, 7]);
    expect(road.has(board.hex('0804'))).toBe(true);
    expect(road.size).toBe(board.hexes.filter(isRoad).length);
  });

  test.each(['bridge', 'mill'] as const)('tanks cross the river of %s only by its bridge', (tile) => {
    const board = boardOf(lay([[tile]]));
    const bank = flood(
      board,
      [board.hex('0104')],
      (hex) => isOpenTo(board, hex, 'tracked') && board.terrain(hex) !== 'bridge',
    );
    expect(bank.has(board.hex('0804'))).toBe(false);
  });

  test('a tile keeps its terrain and hills wherever it is laid', () => {
    const board = boardOf(
      lay([
        ['farmland', 'farmland'],
        ['farmland', 'hill'],
      ]),
    );
    expect(board.terrain(board.hex('1310'))).toBe('stone-building');
    expect(board.regions.get('hill')).toContain(board.hex('1310'));
    expect(board.regions.get('hill')).not.toContain(board.hex('0503'));
  });
});

test.each(Object.entries(scenarios))('the codec accepts %s', (_, scenario) => {
  expect(faultsIn(Scenario, scenario)).toEqual([]);
});

describe.each(battles)('battle $id', (battle) => {
  const { forces, objectives, victory } = battle;
  const board = boardOf(battle.board);
  const area = (name: string): Hex[] => [...found(board.regions.get(name), name)];
  const startOf = (colour: Colour): Hex[] =>
    forces.filter((force) => force.colour === colour && !force.arrives).flatMap((force) => force.areas.flatMap(area));

  test('roads and rivers run on across the joins between tiles', () => {
    const course = (column: number, row: number): string | undefined =>
      ['road', 'river'].find((name) => name === board.terrain(board.at({ column, row })));
    const joins = board.hexes
      .map(board.offset)
      .flatMap(({ column, row }) => [
        ...(row % 7 === 0 && row < board.rows ? [[course(column, row), course(column, row + 1)]] : []),
        ...(column % 8 === 0 && column < board.columns ? [[course(column, row), course(column + 1, row)]] : []),
      ]);
    expect(joins).toContainEqual(['road', 'road']);
    expect(joins.filter(([one, other]) => one !== other)).toEqual([]);
  });

  test.each(SIDES)('the %s side can fill every force', (side) => {
    const unfilled = forces.filter(
      (force) =>
        classesAsked(force).some((name) => ofClass(side, name).length === 0) ||
        (force.type === 'named' && force[side].some((id) => card(id).side !== side)) ||
        (force.type === 'formation' && !formations.some((each) => each.side === side && fits(force, each))),
    );
    expect(unfilled).toEqual([]);
  });

  test('no deck runs dry', () => {
    for (const colour of COLOURS) {
      for (const deck of ARMS) expect(mostDrawn(forces, colour, deck)).toBeLessThanOrEqual(smallestDeck(deck));
    }
  });

  test('the sides start at least three hexes apart', () => {
    const gaps = flood(board, startOf('blue'), () => true);
    expect(Math.min(...startOf('red').map((hex) => gaps.get(hex) ?? 0))).toBeGreaterThanOrEqual(3);
  });

  test('each area has room for all its units, even if they were all on wheels', () => {
    for (const name of new Set(forces.flatMap(({ areas }) => areas))) {
      const using = forces.filter(({ areas }) => areas.includes(name));
      const room = area(name).filter((hex) => isOpenTo(board, hex, 'wheeled')).length;
      for (const turn of new Set(using.map(({ arrives }) => arrives))) {
        const crowd = total(using.filter(({ arrives }) => arrives === turn).map(mostUnits));
        expect(room, name).toBeGreaterThanOrEqual(crowd);
      }
    }
  });

  test('reinforcements come in time to act', () => {
    expect(Math.max(...forces.map(({ arrives = 0 }) => arrives))).toBeLessThanOrEqual(battle.turns - 2);
  });

  test.each(COLOURS)('%s can walk to every objective in the time allowed', (colour) => {
    const steps = flood(board, startOf(colour), (hex) => isOpenTo(board, hex, 'foot'));
    const goals = [...objectives, ...(victory.type === 'exit' ? [victory.hex] : [])].map(board.hex);
    expect(goals).not.toContain(NOWHERE);
    expect(new Set(goals).size).toBe(goals.length);
    expect(Math.max(...goals.map((hex) => steps.get(hex) ?? Infinity))).toBeLessThanOrEqual(2 * battle.turns);
  });

  if (victory.type === 'objectives') {
    test('the victory table runs down from a count that can be held to none', () => {
      const counts = victory.levels.map(({ least }) => least);
      expect(counts[0]).toBeLessThanOrEqual(objectives.length);
      expect(counts.at(-1)).toBe(0);
      expect([...counts].sort((one, other) => other - one)).toEqual(counts);
    });
  }

  if (victory.type === 'bridge') {
    test('the bridge is the objective, and a road hex lies next beyond it', () => {
      const [bridge, beyond] = [board.hex(victory.bridge), board.hex(victory.beyond)];
      expect(objectives).toEqual([victory.bridge]);
      expect([board.terrain(bridge), board.terrain(beyond), board.distance(bridge, beyond)]).toEqual([
        'bridge',
        'road',
        1,
      ]);
    });
  }

  if (victory.type === 'exit') {
    test.each(SIDES)('the weakest %s vehicles are worth enough to win by leaving', (side) => {
      const worth = formations
        .filter((each) => each.side === side && each.deck === 'vehicle')
        .map(({ units }) => total(units.map((id) => card(id).points[0] ?? 0)))
        .sort((one, other) => one - other);
      expect(total(worth.slice(0, 2))).toBeGreaterThanOrEqual(victory.levels[0]?.least ?? Infinity);
    });
  }
});

describe('the campaign', () => {
  const sectors = scenarios.campaign.battles;
  const nextIds = ({ victory }: Battle): (string | undefined)[] =>
    'levels' in victory ? victory.levels.map(({ next }) => next) : [];
  const pathsFrom = (battle: Battle): Battle[][] =>
    nextIds(battle).flatMap((id) =>
      id === undefined
        ? [[battle]]
        : pathsFrom(
            found(
              sectors.find((each) => each.id === id),
              id,
            ),
          ).map((path) => [battle, ...path]),
    );
  const paths = pathsFrom(found(sectors[0], 'first battle'));

  test('every path starts at Red Dawn and has four battles, of which only the last favours a side', () => {
    for (const path of paths) {
      expect(path[0]?.id).toBe('red-dawn');
      expect(path.map(({ favours }) => favours !== undefined)).toEqual([false, false, false, true]);
    }
  });

  test('every sector is on some path, and has both cores', () => {
    expect(new Set(paths.flat())).toEqual(new Set(sectors));
    for (const { forces } of sectors) {
      expect(forces.filter(({ type }) => type === 'core').map(({ colour }) => colour)).toEqual(COLOURS);
    }
  });

  test('no path runs a deck dry, after two of its cards have gone to choose the core', () => {
    for (const forces of paths.map((path) => path.flatMap((battle) => battle.forces))) {
      for (const colour of COLOURS) {
        for (const deck of ARMS) expect(2 + mostDrawn(forces, colour, deck)).toBeLessThanOrEqual(smallestDeck(deck));
      }
    }
  });
});
