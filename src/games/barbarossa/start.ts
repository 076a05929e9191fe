// The position that a scenario describes.
import { idsOf } from '../../core/lists.js';
import { type Position, shaped } from '../../core/rulebook.js';
import type { Task } from '../../core/tasks.js';
import { copy } from './copy.js';
import type { Options } from './options.js';
import { readingsOr } from './readings.js';
import { startingUnit } from './rules/deployment.js';
import { score } from './rules/victory.js';
import type { Leader, Scenario } from './scenario.js';
import { firstTasks, RAIL_POINTS } from './sequence.js';
import { FORMAT, type Leaders, type State, type Unit } from './state.js';
import type { Side } from './terms.js';
import { theatreFor } from './theatre.js';
import type { Barbarossa } from './types.js';

function leadersOf({ counters: { leaders } }: Scenario): Leaders {
  const unposted = leaders.roster.filter(({ id }) => !leaders.posts.some(({ revealed }) => revealed === id));
  const inSet = (set: Leader['set']): string[] => idsOf(unposted.filter((leader) => leader.set === set));
  return {
    cups: [inSet('starting'), inSet('later')],
    pool: inSet('pool'),
    unarrived: inSet('later').length,
    eliminated: inSet('eliminated'),
    issued: 0,
  };
}

/** A scenario that starts in a set-up phase has free set-up from that phase on, whatever the options say. */
const setsUpFreely = ({ start }: Scenario, options: Pick<Options, 'setUp'>, side: Side): boolean =>
  options.setUp === 'free' || start.phase === 'soviet-set-up' || (start.phase === 'axis-set-up' && side === 'axis');

export function startingPosition(
  scenario: Scenario,
  options: Pick<Options, 'setUp' | 'readings'>,
): Position<Barbarossa> {
  const { start, counters } = scenario;
  const { board, towns, depth } = theatreFor(scenario);
  const deployed: Unit[] = [];
  const undeployed: string[] = [];
  for (const { id, hex, area } of [...counters.units, ...counters.leaders.posts]) {
    const unit = startingUnit(scenario, id);
    if (unit && area !== undefined && (hex === undefined || setsUpFreely(scenario, options, unit.side)))
      undeployed.push(id);
    else if (unit && hex !== undefined) deployed.push(unit);
  }
  const offMap = counters.units.filter(({ hex, area }) => hex === undefined && area === undefined);
  const forecast = start.forecast ?? start.weather ?? 'clear';
  return {
    game: 'barbarossa',
    format: FORMAT,
    readings: readingsOr(options.readings),
    turn: start.turn,
    phase: start.phase,
    weather: start.weather ?? (forecast === 'late-mud' ? 'clear' : forecast),
    forecast,
    units: {
      axis: deployed.filter(({ side }) => side === 'axis'),
      soviet: deployed.filter(({ side }) => side === 'soviet'),
    },
    undeployed,
    waiting: idsOf(offMap.filter(({ eliminated }) => !eliminated)),
    eliminated: idsOf(offMap.filter(({ eliminated }) => eliminated)),
    leaders: leadersOf(scenario),
    control: start.control ?? [...towns].filter((hex) => depth(hex) === 0).map(board.label), // 3.1
    taken: start.taken ?? [],
    orders: start.orders ?? [],
    ordersMissed: start.ordersMissed ?? 0,
    victoryPoints: 0,
    finnsFree: start.finnsFree ?? false,
    romaniansFree: start.romaniansFree ?? false,
    militia: { Leningrad: start.militia?.Leningrad ?? 'quiet', Moscow: start.militia?.Moscow ?? 'quiet' },
    air: start.air ?? 0,
    railPoints: start.railPoints ?? RAIL_POINTS,
    seaMoveUsed: start.seaMoveUsed ?? false,
    idle: [],
    cutOff: [],
    unsupplied: [],
    moved: start.moved ?? [],
    interdicted: start.interdicted ?? [],
    replacementsSpent: [],
    selected: null,
    move: null,
    attacks: [],
    combat: null,
    outcome: null,
    scenario,
  };
}

export function start(scenario: Scenario, options: Options): { position: Position<Barbarossa>; tasks: Task[] } {
  const position = startingPosition(scenario, options);
  const sides = position.undeployed.map((id) => startingUnit(scenario, id)?.side);
  const setUps = (['soviet', 'axis'] as const)
    .filter((side) => sides.includes(side))
    .map((side) => `${side}-set-up` as const);
  const victoryPoints = score(asState(position)).total; // 2.3
  return { position: { ...position, victoryPoints }, tasks: firstTasks(setUps, scenario.start.phase) };
}

/** A position that can be asked about, though not played. */
export const asState = (position: Position<Barbarossa>): State => shaped(copy, { ...position, agenda: {}, dice: {} });
