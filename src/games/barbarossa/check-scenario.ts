// The faults in a scenario that its codec cannot see.
import { isLeft } from 'fp-ts/lib/Either.js';
import { quote } from '../../core/codec.js';
import { Findings } from '../../core/findings.js';
import { groupBy, idsOf } from '../../core/lists.js';
import type { Problem } from '../../core/problem.js';
import { type Board, surveyBoard } from '../../hex/board.js';
import { NOWHERE } from '../../hex/grid.js';
import { canDeploy, startingUnit } from './rules/deployment.js';
import { POOL_ID } from './rules/leaders/pool.js';
import { isOnMap } from './rules/orders.js';
import { isCombatUnit } from './rules/units.js';
import type { Counter, Post, Scenario } from './scenario.js';
import { isLeftOut } from './sequence.js';
import { asState, startingPosition } from './start.js';
import { AXIS_KINDS, MILITIA_CITIES, SOVIET_KINDS } from './terms.js';
import { HEXSIDES, parseTheatre, ROUTES, type Theatre, WATERS } from './theatre.js';

function checkMap(found: Findings, { board, charts }: Scenario): void {
  const terrains = [...Object.keys(charts.terrain.hexes), ...WATERS];
  found.insist(terrains.includes('clear'), 'hole-in-table', 'charts.terrain.hexes', 'the chart needs a row for clear');
  for (const [mark, name] of Object.entries(board.legend))
    found.oneOf(`board.legend.${mark}`, 'terrain', name, terrains);
  for (const name of Object.keys(board.hexsides ?? {}))
    found.oneOf(`board.hexsides.${name}`, 'hexside', name, HEXSIDES);
  for (const name of Object.keys(board.routes ?? {})) found.oneOf(`board.routes.${name}`, 'route', name, ROUTES);
}

function checkPlace(found: Findings, board: Board, path: string, { id, hex: label, area }: Counter | Post): void {
  found.insist(
    !POOL_ID.test(id),
    'reserved-id',
    `${path}.id`,
    `ids like ${quote(id)} are kept for leaders from the pool`,
  );
  const region = area === undefined ? undefined : board.regions.get(area);
  if (area !== undefined) found.oneOf(`${path}.area`, 'region', area, [...board.regions.keys()]);
  if (label === undefined || !found.onBoard(`${path}.hex`, board, label)) return;
  const hex = board.hex(label);
  found.insist(board.terrain(hex) !== 'sea', 'at-sea', `${path}.hex`, `${label} is open sea`);
  found.insist(
    region?.has(hex) ?? true,
    'outside-area',
    `${path}.hex`,
    `${label} is not in the counter's area, ${area}`,
  );
}

function checkCounter(found: Findings, board: Board | undefined, path: string, counter: Counter): void {
  const { nation, kind, strengths, steps = 1, hex, area, arrives, eliminated, home } = counter;
  const insist = (holds: boolean, field: string, message: string): boolean =>
    found.insist(holds, 'bad-counter', path + field, message);
  const isOnMap = hex !== undefined || area !== undefined;
  const whereabouts = [isOnMap, arrives !== undefined, eliminated].filter(Boolean).length;
  if (board) checkPlace(found, board, path, counter);
  found.oneOf(`${path}.kind`, `kind of ${nation} unit`, kind, nation === 'soviet' ? SOVIET_KINDS : AXIS_KINDS);
  insist(
    whereabouts === 1 || (whereabouts === 0 && kind === 'militia'),
    '',
    'a counter needs just one of a hex or area, an arrival turn, and "eliminated"',
  );
  insist(steps <= strengths.length, '.steps', `the counter has only ${strengths.length} steps`);
  insist(isOnMap || counter.steps === undefined, '.steps', 'a counter off the map comes on at full strength');
  insist(kind !== 'rifles' || strengths.length <= 2, '.strengths', 'a rifle corps has one step or two');
  insist(
    kind !== 'supply-centre' || !eliminated,
    '.eliminated',
    'a lost supply centre comes back: give it an arrival turn',
  );
  insist(
    kind !== 'militia' || arrives === undefined,
    '.arrives',
    'militia come on when they are called, not by the schedule',
  );
  insist(
    (home !== undefined) === (kind === 'militia' && isOnMap),
    '.home',
    'militia on the map have a home city, and no other counter has',
  );
  insist(home === undefined || (board?.places.has(home) ?? true), '.home', `the map does not show ${home}`);
}

function checkLeaders(
  found: Findings,
  board: Board | undefined,
  { roster, posts }: Scenario['counters']['leaders'],
): void {
  found.distinct(idsOf(roster), (i) => `counters.leaders.roster[${i}].id`);
  found.distinct(
    posts.map(({ revealed }, i) => revealed ?? i),
    (i) => `counters.leaders.posts[${i}].revealed`,
  );
  const fit = idsOf(roster.filter(({ rating, set }) => rating !== '*' && set !== 'pool' && set !== 'eliminated'));
  posts.forEach((post, i) => {
    const path = `counters.leaders.posts[${i}]`;
    if (board) checkPlace(found, board, path, post);
    found.insist((post.hex ?? post.area) !== undefined, 'bad-counter', path, 'a post needs a hex or an area');
    if (post.revealed !== undefined) found.oneOf(`${path}.revealed`, 'leader fit to command', post.revealed, fit);
  });
  const dealt = posts.filter(({ revealed }) => revealed === undefined).length;
  const deck = roster.filter(
    ({ id, set }) => set === 'starting' && !posts.some(({ revealed }) => revealed === id),
  ).length;
  found.insist(
    dealt <= deck,
    'too-few-leaders',
    'counters.leaders.posts',
    `${dealt} posts are untried, and only ${deck} starting leaders are left to deal`,
  );
}

function checkStart(found: Findings, theatre: Theatre, scenario: Scenario): void {
  const { start, victory, counters } = scenario;
  const { board, towns } = theatre;
  found.insist(
    start.turn <= victory.lastTurn,
    'too-late',
    'start.turn',
    `the game ends after turn ${victory.lastTurn}`,
  );
  found.insist(
    !isLeftOut(scenario, start.turn, start.phase),
    'too-late',
    'start.phase',
    'the last turn has no reinforcement phase (5.4)',
  );
  for (const field of ['control', 'taken', 'interdicted'] as const) {
    found.distinct(start[field] ?? [], (i) => `start.${field}[${i}]`);
    start[field]?.forEach((label, i) => {
      const path = `start.${field}[${i}]`;
      if (found.onBoard(path, board, label) && field !== 'interdicted')
        found.insist(towns.has(board.hex(label)), 'not-a-town', path, `${label} is not a town or city`);
    });
  }
  const ids = idsOf([...counters.units, ...counters.leaders.posts]);
  start.moved?.forEach((id, i) => found.oneOf(`start.moved[${i}]`, 'unit', id, ids));
  start.orders?.forEach((order, i) =>
    found.insist(
      isOnMap(scenario, order),
      'no-such-place',
      `start.orders[${i}]`,
      "the map does not show this order's objective",
    ),
  );
  for (const city of MILITIA_CITIES) {
    found.insist(
      start.militia?.[city] !== 'called' || theatre.place(city) !== NOWHERE,
      'no-such-place',
      `start.militia.${city}`,
      `the map does not show ${city}`,
    );
  }
  victory.levels.forEach(({ least = -Infinity }, i) => {
    const isInOrder = i === 0 || least < (victory.levels[i - 1]?.least ?? -Infinity);
    found.insist(
      isInOrder,
      'out-of-order',
      `victory.levels[${i}].least`,
      'each level must need fewer points than the one before',
    );
  });
  scenario.special?.forEach(({ when = {} }, i) => {
    const names = { units: ids, regions: [...board.regions.keys()], terrain: Object.values(scenario.board.legend) };
    for (const field of ['units', 'regions', 'terrain'] as const) {
      when[field]?.forEach((name, j) => {
        if (field !== 'units' || !POOL_ID.test(name))
          found.oneOf(`special[${i}].when.${field}[${j}]`, field.replace(/s$/, ''), name, names[field]);
      });
    }
  });
}

function checkDeployment(found: Findings, scenario: Scenario): void {
  const { units } = startingPosition(scenario, {});
  const held = new Map(units.axis.map((unit) => [unit.hex, unit.name]));
  for (const { name, hex } of units.soviet) {
    found.insist(
      !held.has(hex),
      'shared-hex',
      'counters',
      `${name} and ${held.get(hex)} are enemies, and both start in ${hex}`,
    );
  }
  const free = asState(startingPosition(scenario, { setUp: 'free' }));
  const unplaced = free.undeployed.flatMap((id) => startingUnit(scenario, id) ?? []);
  for (const [group, rivals] of groupBy(
    unplaced,
    (unit) => `${unit.side} ${isCombatUnit(unit) ? 'combat units' : 'leaders or supply centres'}`,
  )) {
    found.insist(
      canDeploy(free, rivals)(),
      'no-room',
      'counters',
      `the set-up areas have no room for all the ${group}`,
    );
  }
}

export function checkScenario(scenario: Scenario): readonly Problem[] {
  const found = new Findings();
  const parsed = parseTheatre(scenario);
  const { board } = isLeft(parsed) ? surveyBoard(scenario.board) : parsed.right;
  checkMap(found, scenario);
  const { units, leaders } = scenario.counters;
  found.distinct(idsOf([...units, ...leaders.posts]), (i) =>
    i < units.length ? `counters.units[${i}].id` : `counters.leaders.posts[${i - units.length}].id`,
  );
  units.forEach((counter, i) => checkCounter(found, board, `counters.units[${i}]`, counter));
  checkLeaders(found, board, leaders);
  if (isLeft(parsed)) {
    // A region with a fault in it lacks hexes that it was meant to have.
    const isUnsure = parsed.left.some(({ path }) => path.startsWith('board.regions'));
    return [...parsed.left, ...found.problems.filter(({ code }) => !isUnsure || code !== 'outside-area')];
  }
  checkStart(found, parsed.right, scenario);
  if (found.problems.length === 0) checkDeployment(found, scenario);
  return found.problems;
}
