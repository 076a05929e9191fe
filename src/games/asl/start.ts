// The position that a scenario opens on.
import type { Position } from '../../core/rulebook.js';
import { DUMMY } from './counters.js';
import { type Options, withDefaults } from './options.js';
import { readingsOr } from './readings.js';
import { startIntegrity } from './rules/integrity/tally.js';
import { sidesWithoutQuarter } from './rules/nations/traits.js';
import { hidingSides, startSetUp } from './rules/set-up/start.js';
import { startSnipers } from './rules/snipers/counter.js';
import { placeAt } from './rules/units.js';
import { startControl } from './rules/victory/control.js';
import { FORMAT, type Scenario, type Standing } from './scenario.js';
import { initial } from './sections.js';
import type { Unit } from './state.js';
import { eachSide, SIDES } from './terms.js';
import type { Asl } from './types.js';

export function startingPosition(scenario: Scenario, options: Options): Position<Asl> {
  const { start = {} } = scenario;
  const { units: standing = [] } = start;
  // A joined half-hex has two names, and a state uses one.
  const named = (label: string): string => placeAt({ scenario }, label).label;
  const located = <A extends { readonly location: string }>(items: readonly A[] = []): A[] =>
    items.map((item) => ({ ...item, location: named(item.location) }));
  const covered = standing.filter(({ concealed, hidden, type }) => !hidden && (concealed ?? type === DUMMY));
  const unitOf = (unit: Standing): Unit => ({
    weapons: [],
    ...unit,
    location: named(unit.location),
    ...(unit.hidden && { concealed: true }),
    ...(covered.includes(unit) && {
      concealed: true,
      handle: `?${covered.indexOf(unit) + 1}`,
    }),
    ...(unit.guard !== undefined && { unarmed: true }),
  });
  const agreed = withDefaults(options);
  const hiding = [...hidingSides(scenario, agreed), ...standing.filter(({ hidden }) => hidden).map(({ side }) => side)];
  const position: Position<Asl> = {
    ...initial,
    game: 'asl',
    format: FORMAT,
    scenario,
    options: agreed,
    readings: readingsOr(options.readings),
    turn: start.turn ?? 1,
    attacker: start.attacker ?? scenario.movesFirst,
    phase: start.phase ?? 'set-up',
    units: eachSide((side) => standing.filter((unit) => unit.side === side).map(unitOf)),
    weapons: located(start.weapons).map(({ location, ...weapon }) => ({
      location,
      weapon,
    })),
    horses: located(start.horses),
    smoke: located(start.smoke),
    wrecks: (start.wrecks ?? []).map(named),
    foxholes: located(start.foxholes),
    residual: located(start.residual),
    setCharges: located(scenario.setCharges),
    encircled: located(start.encircled),
    elr: eachSide((side) => scenario.sides[side].elr),
    noQuarter: start.noQuarter ?? sidesWithoutQuarter(scenario),
    hiding: SIDES.filter((side) => hiding.includes(side)),
    casualties: eachSide(() => 0),
    selected: eachSide(() => []),
    serial: covered.length,
    outcome: null,
  };
  return startControl(startIntegrity(startSnipers(startSetUp(position))));
}
