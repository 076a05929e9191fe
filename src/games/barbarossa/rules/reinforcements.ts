// 5.4: units that arrive by the schedule. One that is not placed in its turn may come in a later one.
import { bar } from '../../../core/citation.js';
import { latest, memo, steadier } from '../../../core/memo.js';
import type { Graph, Hex } from '../../../hex/grid.js';
import { flood, type Found } from '../../../hex/search.js';
import { pruned } from '../../../hex/sweep.js';
import type { State, Unit } from '../state.js';
import { type Nation, phasing, type Side } from '../terms.js';
import { boardOf, type Ground, RAILWAY, type Theatre, theatreOf } from '../theatre.js';
import type { Bar } from '../types.js';
import { isTownOf } from './control.js';
import { untilChanged } from './lines.js';
import { askToPlace, type BarsHex, barsPlacing } from './placement.js';
import { losesCentre } from './supply-centres.js';
import { barsTrain } from './terrain.js';
import { isMechanised, isSupplyCentre, unitOf } from './units.js';
import { groundOf } from './weather.js';
import { openTo, placesOf, zocPolicy, zoneOf } from './zoc.js';

/** Where a train from the east edge could go (8.3.4). Air units do not close these lines (Q&A). */
function railheadsFor(mechanised: boolean): (state: State) => Found {
  const tracks = new WeakMap<Ground, Graph>();
  const coveredFor = steadier<Hex>();
  // A unit that arrives can open a hex only by standing in an enemy zone, so most arrivals leave the search as it was.
  const slotFor = latest((..._read: unknown[]): { found?: Found } => ({}));

  function search(state: State): Found {
    const [{ board, eastEdge }, ground, isOpen] = [theatreOf(state), groundOf(state), openTo(state, 'soviet')];
    const barsGround = barsTrain(state, 'soviet', mechanised);
    const lines =
      tracks.get(ground) ??
      pruned(board, (from, way, to) => (ground.hexside(from, way) & RAILWAY) !== 0 && !barsGround(from, way, to));
    tracks.set(ground, lines);
    const isClear = (hex: Hex): boolean => isOpen(hex) && !isTownOf(state, 'axis', hex);
    return flood(lines, eastEdge.filter(isClear), (_from, _way, to) => isClear(to));
  }

  return (state) => {
    const covered = coveredFor(placesOf(state, 'soviet').filter(zoneOf(state, 'axis')));
    return (slotFor(state.units.axis, zocPolicy(state, 'axis'), groundOf(state), state.control, covered).found ??=
      search(state));
  };
}

const [footRailheads, tankRailheads] = [untilChanged(railheadsFor(false)), untilChanged(railheadsFor(true))];
const railheads = (state: State, unit: Unit): Found => (isMechanised(unit) ? tankRailheads : footRailheads)(state);

interface Entry {
  readonly countries: readonly string[];
  readonly inTown: boolean;
  readonly where: string;
}

const FROM_GERMANY: Entry = {
  countries: ['east-prussia', 'poland'],
  inTown: true,
  where: 'an Axis-controlled town or city of East Prussia or Poland',
};

/** 5.4.2. The book schedules no Finns or Slovaks; a scenario that does has them arrive at home. */
const ENTRIES: Readonly<Record<Exclude<Nation, 'soviet'>, Entry>> = {
  german: FROM_GERMANY,
  italian: FROM_GERMANY,
  romanian: { countries: ['romania'], inTown: true, where: 'an Axis-controlled town or city of Romania' },
  hungarian: { countries: ['hungary'], inTown: false, where: 'Hungary' },
  slovak: { countries: ['slovakia'], inTown: false, where: 'Slovakia' },
  finnish: { countries: ['finland'], inTown: false, where: 'Finland' },
};

const NO_RAILHEAD: Bar = bar(
  'no-rail-link',
  '5.4.1',
  'must arrive in a hex that a train from the east edge could reach',
);

function barsArrival(state: State, unit: Unit): BarsHex {
  if (unit.nation === 'soviet') {
    const { reaches } = railheads(state, unit);
    return (hex) => (reaches(hex) ? undefined : NO_RAILHEAD);
  }
  const { countries, inTown, where } = ENTRIES[unit.nation];
  const { isIn } = theatreOf(state);
  const elsewhere: Bar = bar('wrong-entry', '5.4.2', `must arrive in ${where}`);
  return (hex) =>
    (!inTown || isTownOf(state, 'axis', hex)) && countries.some((country) => isIn(country, hex))
      ? undefined
      : elsewhere;
}

const axisTowns = memo(({ axisCountries, towns }: Theatre) => [...axisCountries].filter((hex) => towns.has(hex)));

function entriesOf(state: State, unit: Unit): Iterable<Hex> {
  if (unit.nation === 'soviet') return railheads(state, unit).hexes;
  return ENTRIES[unit.nation].inTown ? axisTowns(theatreOf(state)) : theatreOf(state).axisCountries;
}

const CAUGHT_ALONE: Bar = bar('alone-in-zone', '13.5', 'cannot be placed alone in an enemy zone of control');

/** A centre that was lost as it arrived would be due again at once (13.7), without end. */
const barsCentre = (state: State, unit: Unit, hex: Hex): Bar | undefined =>
  isSupplyCentre(unit) && losesCentre(state, boardOf(state).label(hex)) ? CAUGHT_ALONE : undefined;

const arrivalsOf = memo(
  ({ counters }: Theatre) =>
    new Map([...counters].map(([id, counter]) => [id, { counter, unit: unitOf(counter, '') }])),
);

const due = latest((waiting: readonly string[], theatre: Theatre, turn: number, side: Side): Unit[] => {
  const units: Unit[] = [];
  for (const id of waiting) {
    const { counter, unit } = arrivalsOf(theatre).get(id) ?? {};
    if (unit?.side === side && unit.kind !== 'militia' && (counter?.arrives ?? 1) <= turn) units.push(unit);
  }
  return units;
});

export const reinforcements = askToPlace('reinforcements', {
  rule: ({ phase }, unit) => (phasing(phase) === 'soviet' ? '5.4.1' : unit && isSupplyCentre(unit) ? '13.7' : '5.4.2'),
  isOptional: true,
  units: (state) => due(state.waiting, theatreOf(state), state.turn, phasing(state.phase)),
  hexes: entriesOf,
  bars(state, unit) {
    const [barsWay, barsHex] = [barsArrival(state, unit), barsPlacing(state, unit)];
    return (hex) => barsWay(hex) ?? barsHex(hex) ?? barsCentre(state, unit, hex);
  },
});
