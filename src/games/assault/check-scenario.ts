// The faults in a scenario that its codec cannot see.
import { Findings } from '../../core/findings.js';
import { idsOf } from '../../core/lists.js';
import { didYouMean } from '../../core/nearest.js';
import { type Problem, under } from '../../core/problem.js';
import { type Board, surveyBoard } from '../../hex/board.js';
import { checkUnits } from './check-state.js';
import type { UnitCard } from './components.js';
import { withDefaults } from './options.js';
import { fitting } from './rules/set-up/formations.js';
import { cardsOfClass, MUSTERED_ID } from './rules/set-up/recruits.js';
import type { Battle, Force, Scenario } from './scenario.js';
import { battleStart } from './start.js';
import { ARMS, SIDES } from './terms.js';

const cardsOf = ({ components }: Scenario, side?: string): string[] =>
  idsOf(components.units.cards.filter((card) => card.side === (side ?? card.side)));

const classesOf = ({ components }: Scenario, side: string): string[] =>
  components.units.cards.filter((card) => card.side === side).map((card) => card.class);

function checkCard(found: Findings, scenario: Scenario, path: string, card: UnitCard): void {
  const insist = (holds: boolean, field: string, message: string): boolean =>
    found.insist(holds, 'bad-card', `${path}.${field}`, message);
  const { traits, support, capacity, dismounted, arm, defence, gait } = card;
  insist(
    (traits.includes('indirect-fire') || traits.includes('smoke')) === (support !== undefined),
    'support',
    'a card has this if, and only if, it has indirect fire or smoke',
  );
  insist(
    traits.includes('transport') === (capacity !== undefined),
    'capacity',
    'a card has this if, and only if, it has the trait transport',
  );
  insist(
    (arm === 'vehicle') === (typeof defence !== 'string'),
    'defence',
    'a vehicle has dice for each impact area, and any other unit one set',
  );
  insist(
    (arm === 'vehicle') === (gait === 'wheeled' || gait === 'tracked'),
    'gait',
    'a vehicle, and only a vehicle, is wheeled or tracked',
  );
  if (dismounted !== undefined)
    found.oneOf(`${path}.dismounted`, `${card.side} unit card`, dismounted, cardsOf(scenario, card.side));
  for (const row of ['hard', 'soft'] as const)
    insist(
      card[row].every(({ upTo }, i) => upTo > (card[row][i - 1]?.upTo ?? -1)),
      row,
      'each band must reach further than the one before',
    );
}

function checkComponents(found: Findings, scenario: Scenario): void {
  const { units, formations } = scenario.components;
  found.distinct(idsOf(units.cards), (i) => `components.units.cards[${i}].id`);
  found.distinct(idsOf(formations.cards), (i) => `components.formations.cards[${i}].id`);
  units.cards.forEach((card, i) => checkCard(found, scenario, `components.units.cards[${i}]`, card));
  formations.cards.forEach(({ side, units: cards }, i) =>
    cards.forEach((card, j) =>
      found.oneOf(`components.formations.cards[${i}].units[${j}]`, `${side} unit card`, card, cardsOf(scenario, side)),
    ),
  );
}

/** Either side may have either colour, so both must be able to fill every force. */
function checkForce(found: Findings, scenario: Scenario, path: string, force: Force): void {
  found.insist(
    force.needs === undefined || force.arrives !== undefined,
    'bad-force',
    `${path}.needs`,
    'only a force that arrives later is rolled for',
  );
  found.insist(
    force.type !== 'core' || scenario.campaign === true,
    'bad-force',
    `${path}.type`,
    'only a campaign has a core',
  );
  for (const side of SIDES) {
    const isReversed = (force.colour === 'blue') === (side === 'soviet');
    const wanted =
      force.type === 'units'
        ? [(isReversed && force.reversed) || force]
        : force.type === 'per-gun'
          ? [force]
          : force.type === 'rolled'
            ? force.table.flatMap(({ units }) => units)
            : [];
    for (const { classes } of wanted)
      found.insist(
        cardsOfClass({ scenario }, side, classes).length > 0,
        'no-such-class',
        path,
        `there is no ${side} unit card of the class ${classes.join(' or ')}${didYouMean(classes[0], classesOf(scenario, side))}`,
      );
    if (force.type === 'named')
      force[side].forEach((card, i) =>
        found.oneOf(`${path}.${side}[${i}]`, `${side} unit card`, card, cardsOf(scenario, side)),
      );
    if (force.type === 'formation')
      found.insist(
        fitting({ scenario }, side, force).length > 0,
        'no-such-formation',
        path,
        `no ${side} formation card fits`,
      );
  }
}

function checkVictory(
  found: Findings,
  scenario: Scenario,
  board: Board,
  path: string,
  { victory }: Battle,
  index: number,
): void {
  const hexes =
    victory.type === 'exit' ? [victory.hex] : victory.type === 'bridge' ? [victory.bridge, victory.beyond] : [];
  for (const hex of hexes) found.onBoard(`${path}.victory`, board, hex);
  found.insist(
    !scenario.campaign || victory.type === 'objectives',
    'bad-victory',
    `${path}.victory.type`,
    "a campaign's battles are judged by objectives",
  );
  if (!('levels' in victory)) return;
  const ending = new Set<string>();
  const leadsOn = (id: string, seen: readonly string[]): boolean => {
    if (ending.has(id)) return true;
    const next = scenario.battles.find((battle) => battle.id === id)?.victory;
    const ends =
      !seen.includes(id) &&
      (next && 'levels' in next ? next.levels : []).every(
        (level) => level.next === undefined || leadsOn(level.next, [...seen, id]),
      );
    if (ends) ending.add(id);
    return ends;
  };
  victory.levels.forEach(({ least, next }, i) => {
    found.insist(
      least < (victory.levels[i - 1]?.least ?? Infinity),
      'out-of-order',
      `${path}.victory.levels[${i}].least`,
      'each level must need less than the one before',
    );
    if (next !== undefined) found.oneOf(`${path}.victory.levels[${i}].next`, 'battle', next, idsOf(scenario.battles));
  });
  if (index === 0)
    found.insist(
      leadsOn(scenario.battles[0]?.id ?? '', []),
      'endless',
      `${path}.victory`,
      'the campaign can come back to a battle that it has fought',
    );
}

function checkStart(
  found: Findings,
  scenario: Scenario,
  board: Board,
  path: string,
  battle: Battle,
  isSound: boolean,
): void {
  const { turn = 1, units = [], smoke = [], trenches = [], control = {}, commandPoints = {} } = battle.start ?? {};
  const before = found.problems.length;
  found.insist(turn <= battle.turns, 'too-late', `${path}.turn`, `the battle ends after turn ${battle.turns}`);
  for (const [field, hexes] of Object.entries({ smoke, trenches }))
    hexes.forEach((hex, i) => found.onBoard(`${path}.${field}[${i}]`, board, hex));
  for (const hex of Object.keys(control)) found.oneOf(`${path}.control`, 'objective', hex, battle.objectives);
  for (const side of SIDES)
    commandPoints[side]?.forEach((card, i) =>
      found.oneOf(`${path}.commandPoints.${side}[${i}]`, `${side} unit card`, card, cardsOf(scenario, side)),
    );
  units.forEach(({ id, card }, i) => {
    found.insist(
      !MUSTERED_ID.test(id),
      'reserved-id',
      `${path}.units[${i}].id`,
      `ids like ${id} are kept for the counters of a battle's forces`,
    );
    found.oneOf(`${path}.units[${i}].card`, 'unit card', card, cardsOf(scenario));
  });
  if (!isSound || found.problems.length > before) {
    units.forEach(({ hex }, i) => found.onBoard(`${path}.units[${i}].hex`, board, hex));
    found.distinct(idsOf(units), (i) => `${path}.units[${i}].id`);
    return;
  }
  const setting = { scenario, battle: battle.id, agreed: withDefaults({}) };
  checkUnits(
    found,
    { ...setting, ...battleStart(setting) },
    ({ id }) => `${path}.units[${units.findIndex((unit) => unit.id === id)}]`,
  );
}

/** Units can be stood on the map, to see how they fit, only when it and the components are sound. */
function checkBattle(found: Findings, scenario: Scenario, battle: Battle, index: number, hasComponents: boolean): void {
  const path = `battles[${index}]`;
  const { board, problems } = surveyBoard(battle.board);
  const before = found.problems.length;
  for (const [mark, name] of Object.entries(battle.board.legend))
    found.oneOf(`${path}.board.legend.${mark}`, 'terrain', name, Object.keys(scenario.components.terrain.hexes));
  found.problems.push(...under(`${path}.board`, problems));
  if (!board) return;
  const isSound = hasComponents && found.problems.length === before;
  battle.objectives.forEach((hex, i) => found.onBoard(`${path}.objectives[${i}]`, board, hex));
  found.distinct(battle.objectives, (i) => `${path}.objectives[${i}]`);
  battle.forces.forEach((force, i) => {
    force.areas.forEach((area, j) =>
      found.oneOf(`${path}.forces[${i}].areas[${j}]`, 'region', area, [...board.regions.keys()]),
    );
    if (hasComponents) checkForce(found, scenario, `${path}.forces[${i}]`, force);
  });
  const ground = (colour: string): number[] =>
    battle.forces
      .filter((force) => force.colour === colour && !force.arrives)
      .flatMap(({ areas }) => areas.flatMap((area) => [...(board.regions.get(area) ?? [])]));
  const red = new Set(ground('red'));
  found.insist(
    battle.setUp !== 'secret' || !ground('blue').some((hex) => red.has(hex)),
    'shared-area',
    `${path}.setUp`,
    "the sides' areas overlap, so they cannot set up in secret",
  );
  checkVictory(found, scenario, board, path, battle, index);
  checkStart(found, scenario, board, `${path}.start`, battle, isSound);
}

export function checkScenario(scenario: Scenario): readonly Problem[] {
  const found = new Findings();
  checkComponents(found, scenario);
  found.distinct(idsOf(scenario.battles), (i) => `battles[${i}].id`);
  const hasComponents = found.problems.length === 0;
  for (const side of scenario.campaign && hasComponents ? SIDES : []) {
    for (const deck of ARMS)
      found.insist(
        fitting({ scenario }, side, { deck }).length > 0,
        'no-such-formation',
        'components.formations',
        `a campaign needs a ${side} ${deck} formation`,
      );
  }
  scenario.battles.forEach((battle, index) => checkBattle(found, scenario, battle, index, hasComponents));
  return found.problems;
}
