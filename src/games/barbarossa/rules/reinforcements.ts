// 5.4: units that arrive by the schedule. One that is not placed in its turn may come in a later one.
import { bar } from '../../../core/citation.js';
import { latest, memo } from '../../../core/memo.js';
import type { Graph, Hex } from '../../../hex/grid.js';
import { flood } from '../../../hex/search.js';
import { pruned } from '../../../hex/sweep.js';
import type { State, Unit } from '../state.js';
import { type Nation, phasing, type Side } from '../terms.js';
import { hexside, RAILWAY, type Theatre, theatreOf } from '../theatre.js';
import type { Bar } from '../types.js';
import { isTownOf } from './control.js';
import { openWays } from './lines.js';
import { askToPlace, type BarsHex, barsPlacing } from './placement.js';
import { losesCentre } from './supply-centres.js';
import { barsTrain, costFor, type TerrainCost } from './terrain.js';
import { isMechanised, isSupplyCentre, unitOf } from './units.js';
import { groundOf } from './weather.js';
import type { Area } from './zoc.js';

interface Railways {
  /** The stretches that a train may run over. */
  readonly tracks: Graph;
  /** The hexes that they join to the east edge, the nearest first. */
  readonly hexes: readonly Hex[];
}

/** They go by the ground and the kind of unit, as its costs do. */
const railwaysBy = new WeakMap<TerrainCost, Railways>();

function railwaysFor(state: State, unit: Unit): Railways {
  const known = railwaysBy.get(costFor(state, unit));
  if (known) return known;
  const [{ board, eastEdge }, ground] = [theatreOf(state), groundOf(state)];
  const barsGround = barsTrain(state, 'soviet', isMechanised(unit));
  const tracks = pruned(
    board,
    (from, way, to) => (hexside(ground, from, way) & RAILWAY) !== 0 && !barsGround(from, way, to),
  );
  const railways = { tracks, hexes: flood(tracks, eastEdge, () => true).hexes };
  railwaysBy.set(costFor(state, unit), railways);
  return railways;
}

/** Where a train from the east edge could go (8.3.4). Air units do not close these lines (Q&A). */
const railheads = (state: State, unit: Unit): Area =>
  openWays(
    state,
    'soviet',
    railwaysFor(state, unit).tracks,
    theatreOf(state).eastEdge,
    (hex) => !isTownOf(state, 'axis', hex),
  );

interface Entry {
  readonly countries: readonly string[];
  readonly inTown: boolean;
  readonly elsewhere: Bar;
}

const entry = (countries: readonly string[], inTown: boolean, where: string): Entry => ({
  countries,
  inTown,
  elsewhere: bar('wrong-entry', '5.4.2', `must arrive in ${where}`),
});

const FROM_GERMANY = entry(
  ['east-prussia', 'poland'],
  true,
  'an Axis-controlled town or city of East Prussia or Poland',
);

/** 5.4.2. The book schedules no Finns or Slovaks; a scenario that does has them arrive at home. */
const ENTRIES: Readonly<Record<Exclude<Nation, 'soviet'>, Entry>> = {
  german: FROM_GERMANY,
  italian: FROM_GERMANY,
  romanian: entry(['romania'], true, 'an Axis-controlled town or city of Romania'),
  hungarian: entry(['hungary'], false, 'Hungary'),
  slovak: entry(['slovakia'], false, 'Slovakia'),
  finnish: entry(['finland'], false, 'Finland'),
};

const hexesIn = memo(({ axisCountries, towns, isIn }: Theatre) =>
  memo(({ countries, inTown }: Entry): readonly Hex[] =>
    [...axisCountries].filter((hex) => (!inTown || towns.has(hex)) && countries.some((country) => isIn(country, hex))),
  ),
);

const entriesOf = (state: State, unit: Unit): readonly Hex[] =>
  unit.nation === 'soviet' ? railwaysFor(state, unit).hexes : hexesIn(theatreOf(state))(ENTRIES[unit.nation]);

const NO_RAILHEAD: Bar = bar(
  'no-rail-link',
  '5.4.1',
  'must arrive in a hex that a train from the east edge could reach',
);

function barsArrival(state: State, unit: Unit): BarsHex {
  if (unit.nation === 'soviet') {
    const isRailhead = railheads(state, unit);
    return (hex) => (isRailhead(hex) ? undefined : NO_RAILHEAD);
  }
  const { countries, inTown, elsewhere } = ENTRIES[unit.nation];
  const { isIn } = theatreOf(state);
  return (hex) =>
    (!inTown || isTownOf(state, 'axis', hex)) && countries.some((country) => isIn(country, hex))
      ? undefined
      : elsewhere;
}

const CAUGHT_ALONE: Bar = bar('alone-in-zone', '13.5', 'cannot be placed alone in an enemy zone of control');

/** A centre that was lost as it arrived would be due again at once (13.7), without end. */
const barsCentre = (state: State, unit: Unit, hex: Hex): Bar | undefined =>
  isSupplyCentre(unit) && losesCentre(state, hex) ? CAUGHT_ALONE : undefined;

const arrivalsOf = memo(
  ({ counters }: Theatre) =>
    new Map([...counters].map(([id, counter]) => [id, { turn: counter.arrives ?? 1, unit: unitOf(counter, '') }])),
);

const due = latest((waiting: readonly string[], theatre: Theatre, turn: number, side: Side): Unit[] => {
  const arrivals = arrivalsOf(theatre);
  const units: Unit[] = [];
  for (const id of waiting) {
    const arrival = arrivals.get(id);
    if (arrival && arrival.turn <= turn && arrival.unit.side === side && arrival.unit.kind !== 'militia')
      units.push(arrival.unit);
  }
  return units;
});

export const reinforcements = askToPlace('reinforcements', {
  rule: ({ phase }, unit) => (phasing(phase) === 'soviet' ? '5.4.1' : unit && isSupplyCentre(unit) ? '13.7' : '5.4.2'),
  isOptional: true,
  units: (state) => due(state.waiting, theatreOf(state), state.turn, phasing(state.phase)),
  hexes: entriesOf,
  bars(state, unit) {
    const barsWay = barsArrival(state, unit);
    return (hex) => barsWay(hex) ?? barsPlacing(state, unit, hex) ?? barsCentre(state, unit, hex);
  },
});
