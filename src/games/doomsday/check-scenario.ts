// The faults in a scenario that a codec cannot see.
import { isLeft } from 'fp-ts/lib/Either.js';
import { Findings } from '../../core/findings.js';
import { idsOf, unique } from '../../core/lists.js';
import { type Problem, under } from '../../core/problem.js';
import { type Board, surveyBoard } from '../../hex/board.js';
import { checkForce, checkMarkers } from './check-state.js';
import type { Counter, UnitCounter } from './counters.js';
import { checkMission } from './rules/air/ratings.js';
import { forceOf } from './rules/bookkeeping/boxes.js';
import { SECTIONS } from './rules/index.js';
import { checkCup } from './rules/losses/cup.js';
import type { Arrival, Scenario } from './scenario.js';
import { startingPosition } from './start.js';
import type { State } from './state.js';
import { NATIONS, PHASES, sideOf, SLOTS } from './terms.js';
import { parseTheatre, terrainNames, theatreOf } from './theatre.js';

/** A hex that forces arrive in, or must be able to reach. */
function checkSite(scenario: Scenario, findings: Findings, path: string, label: string): void {
  const { board, isClosed, isNeutral } = theatreOf({ scenario });
  const hex = board.hex(label);
  if (!findings.onBoard(path, board, label)) return;
  findings.insist(!isClosed(hex) && !isNeutral(hex), 'prohibited-hex', path, `no force may enter ${label}`);
}

function checkMap(scenario: Scenario, board: Board, findings: Findings): void {
  const { board: data, charts, sites } = scenario;
  const { rows, prohibited, rivers } = charts.terrain;
  const terrains = rows.map(({ name }) => name);
  findings.insist(
    data.layout.hexes === 'flat',
    'malformed',
    'board.layout.hexes',
    'east and west need flat hexes, in columns (1.1)',
  );
  findings.distinct(terrains, (i) => `charts.terrain.rows[${i}].name`);
  findings.insist(
    terrains.includes('clear'),
    'hole-in-table',
    'charts.terrain.rows',
    'there is no row for clear terrain',
  );
  for (const name of unique(board.hexes.flatMap((hex) => terrainNames(board, hex)))) {
    findings.oneOf('board.legend', 'terrain on the chart called', name, [...terrains, ...prohibited]);
  }
  for (const name of Object.keys(data.hexsides ?? {})) {
    findings.oneOf(`board.hexsides.${name}`, 'hexside feature', name, [...Object.keys(rivers), ...prohibited]);
  }
  for (const name of Object.keys(data.routes ?? {}))
    findings.oneOf(`board.routes.${name}`, 'kind of route', name, ['road', 'autobahn']);
  for (const list of ['sources', 'airfields'] as const) {
    sites[list].forEach(({ hex }, i) => checkSite(scenario, findings, `sites.${list}[${i}].hex`, hex));
  }
}

function checkCharts({ charts: { chits, support } }: Scenario, findings: Findings): void {
  const { light, heavy } = chits;
  findings.distinct(
    idsOf([...light, ...heavy]),
    (i) => `charts.chits.${i < light.length ? `light[${i}]` : `heavy[${i - light.length}]`}.id`,
  );
  for (const nation of NATIONS) {
    for (const model of Object.keys(support.nations[nation].equipment)) {
      findings.oneOf(`charts.support.nations.${nation}.equipment`, 'model', model, Object.keys(support.models));
    }
  }
}

function checkStripe({ counters }: Scenario, findings: Findings, path: string, { hq, nation }: Counter): void {
  const own = counters.hqs.filter((each) => sideOf(each.nation) === sideOf(nation));
  if (hq !== undefined) findings.oneOf(`${path}.hq`, 'friendly HQ', hq, idsOf(own));
}

function checkUnit(scenario: Scenario, findings: Findings, path: string, unit: UnitCounter): void {
  const { equipment } = scenario.charts.support.nations[unit.nation];
  for (const slot of SLOTS) {
    const model = unit[slot];
    if (model !== undefined)
      findings.oneOf(`${path}.${slot}`, `equipment of ${unit.nation} called`, model, Object.keys(equipment));
    else
      findings.insist(
        unit[`${slot}Loss`] === undefined,
        'malformed',
        `${path}.${slot}Loss`,
        `the unit has no ${slot} equipment to lose`,
      );
  }
  if (unit.kind === 'cadre') {
    findings.insist(
      unit.division !== undefined && unit.range !== undefined,
      'malformed',
      path,
      'a cadre needs a division and a range',
    );
  }
  if (unit.box === 'airfield')
    findings.insist(unit.base !== undefined, 'malformed', `${path}.base`, 'an airmobile unit needs its airfield box');
}

const pathsOf = ({ counters }: Scenario): string[] =>
  (['units', 'hqs', 'aircraft'] as const).flatMap((list) => counters[list].map((_, i) => `counters.${list}[${i}]`));

function checkIds(scenario: Scenario, findings: Findings): void {
  const { units, hqs, aircraft } = scenario.counters;
  const paths = pathsOf(scenario);
  findings.distinct(idsOf([...units, ...hqs, ...aircraft]), (i) => `${paths[i]}.id`);
}

function checkCounters(state: State, findings: Findings): void {
  const { scenario } = state;
  const { units, hqs, aircraft } = scenario.counters;
  const paths = pathsOf(scenario);
  checkIds(scenario, findings);
  [...units, ...hqs].forEach((counter, i) => {
    const path = paths[i] ?? '';
    checkStripe(scenario, findings, path, counter);
    if (counter.hex === undefined) return;
    findings.insist(
      counter.box === undefined,
      'malformed',
      `${path}.box`,
      'a counter is in a hex or in a box, not both',
    );
    checkForce(state, findings, path, forceOf(counter, counter.hex));
  });
  units.forEach((unit, i) => checkUnit(scenario, findings, `counters.units[${i}]`, unit));
  hqs.forEach(({ kind, nation, sector }, i) => {
    const hasSector = kind === 'army-group' && sideOf(nation) === 'nato';
    findings.insist(
      hasSector === (sector !== undefined),
      'malformed',
      `counters.hqs[${i}].sector`,
      'a NATO army group, and no other HQ, has a sector',
    );
  });
  const models = Object.keys(scenario.charts.air.models);
  aircraft.forEach((each, i) => {
    const path = `counters.aircraft[${i}]`;
    if (findings.oneOf(`${path}.model`, 'model of aircraft', each.model, models))
      checkMission(scenario, findings, path, each);
  });
}

function checkArrival(scenario: Scenario, findings: Findings, path: string, arrival: Arrival): void {
  const { counters } = theatreOf({ scenario });
  const ground = [...counters.keys()];
  const aircraft = idsOf(scenario.counters.aircraft);
  const name = (field: string, id: string | undefined, known = ground): boolean =>
    id === undefined || findings.oneOf(`${path}.${field}`, known === aircraft ? 'aircraft' : 'counter', id, known);
  const place = (field: string, hex: string): void => checkSite(scenario, findings, `${path}.${field}`, hex);

  findings.insist(
    (arrival.turn === undefined) !== (arrival.afterEntry === undefined),
    'malformed',
    path,
    'give either a turn or afterEntry',
  );
  if ('ids' in arrival)
    arrival.ids.forEach((id, i) => name(`ids[${i}]`, id, arrival.type === 'aircraft' ? aircraft : ground));
  if (arrival.type === 'forces') {
    place('hex', arrival.hex);
    name('fallback', arrival.fallback, idsOf(scenario.counters.hqs));
  } else if (arrival.type === 'reforger') {
    place('pomcus', arrival.pomcus);
    name('transport', arrival.transport, aircraft);
  } else if (arrival.type === 'exchange') {
    name('out', arrival.out);
    name('in', arrival.in);
  } else if (arrival.type === 'refit') name('id', arrival.id);
}

function checkSpecialRules(
  { special = [] }: Scenario,
  board: Board,
  known: readonly string[],
  findings: Findings,
): void {
  special.forEach(({ when = {} }, i) => {
    when.regions?.forEach((name, j) =>
      findings.oneOf(`special[${i}].when.regions[${j}]`, 'region', name, [...board.regions.keys()]),
    );
    when.units?.forEach((id, j) => findings.oneOf(`special[${i}].when.units[${j}]`, 'counter', id, known));
  });
}

/** What can be said of a scenario whose map is at fault, so that no position can be made of it. */
function checkWithoutMap(scenario: Scenario): Problem[] {
  const findings = new Findings();
  const { board } = surveyBoard(scenario.board);
  checkCharts(scenario, findings);
  checkIds(scenario, findings);
  for (const list of ['units', 'hqs'] as const) {
    scenario.counters[list].forEach((counter, i) => {
      checkStripe(scenario, findings, `counters.${list}[${i}]`, counter);
      if (board && counter.hex !== undefined) findings.onBoard(`counters.${list}[${i}].hex`, board, counter.hex);
    });
  }
  scenario.counters.units.forEach((unit, i) => checkUnit(scenario, findings, `counters.units[${i}]`, unit));
  return findings.problems;
}

export function checkScenario(scenario: Scenario): readonly Problem[] {
  const theatre = parseTheatre(scenario);
  if (isLeft(theatre)) return [...theatre.left, ...checkWithoutMap(scenario)];
  const { board, counters } = theatre.right;
  const findings = new Findings();
  const captured = scenario.start.captured ?? []; // As it is written, so that a fault names its own place.
  const state: State = { ...startingPosition(scenario, {}), captured, agenda: {}, dice: {} };
  checkMap(scenario, board, findings);
  checkCharts(scenario, findings);
  checkCounters(state, findings);
  checkMarkers(state, findings, 'start.');
  checkCup(state, findings, 'counters.units');
  const isOver = state.turn === scenario.victory.lastTurn && PHASES.indexOf(state.phase) > PHASES.indexOf('victory');
  findings.insist(!isOver, 'malformed', 'start.phase', 'the game ends in the victory check phase of its last turn');
  scenario.schedule.forEach((arrival, i) => checkArrival(scenario, findings, `schedule[${i}]`, arrival));
  checkSpecialRules(scenario, board, [...counters.keys()], findings);
  if (findings.problems.length > 0) return findings.problems;
  for (const { check } of SECTIONS) check?.(state, findings);
  return under('start', findings.problems);
}
