// Section 12: Axis supply, and being cut off, which is the lack of either supply or a line.
import { houseKey } from '../../../core/house.js';
import { idsOf, plus } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Found, StepCost } from '../../../hex/search.js';
import { isSupplied, type SupplyNetwork, type SupplyPolicy, traceSupply } from '../../../systems/supply/supply.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import { phasing, type Side } from '../terms.js';
import { boardOf, theatreOf } from '../theatre.js';
import { type Bar, step, swap } from '../types.js';
import { controls } from './control.js';
import { closedTo, lineNetwork, lineTest, linked, untilChanged } from './lines.js';
import { type TerrainCost, terrainCost } from './terrain.js';
import {
  allUnits,
  eachName,
  findUnits,
  hexOf,
  isFinnish,
  musterOf,
  supplyCentres,
  unitsOf,
  withUnits,
} from './units.js';
import { type Area, isInZoneOf, isOpenTo } from './zoc.js';

const FULL_RANGE = 8;

/** 12.2, 15.2, 15.4, 16.5.4. */
const supplyRange = ({ weather }: State, unit: Pick<Unit, 'nation'>): number =>
  weather === 'mud' || (weather === 'snow' && !isFinnish(unit)) ? FULL_RANGE / 2 : FULL_RANGE;

/** 12.1. */
const linesHome = lineTest('axis', (state) => theatreOf(state).axisCountries);

/** The sources outside the Axis countries: centres that have a line to them, and Leningrad (12.1, 12.5). */
const depotsOf = untilChanged((state): readonly Hex[] => {
  const centres = supplyCentres(state)
    .map((centre) => hexOf(state, centre))
    .filter(linesHome(state));
  return controls(state, 'axis', 'Leningrad') ? plus(centres, theatreOf(state).cities.Leningrad) : centres;
});

const points = (cost: number | Bar): number => (typeof cost === 'number' ? cost : Infinity);

/** 15.5. */
const strategicCost = (state: State): TerrainCost => terrainCost(state, 'axis', true, state.weather !== 'spring');

/** Supply moves as armour does, and strategically where no zone is in the way (12.2). */
function supplyStep(state: State): StepCost {
  const [normal, strategic] = [terrainCost(state, 'axis', true), strategicCost(state)];
  return (from, direction, to) => {
    const isHindered = isInZoneOf(state, 'soviet', from) || isInZoneOf(state, 'soviet', to);
    return points((isHindered ? normal : strategic)(from, direction, to));
  };
}

const supplyNetwork = untilChanged((state): SupplyNetwork => ({
  sources: new Set([...theatreOf(state).axisCountries, ...depotsOf(state)]),
  isOpen: lineNetwork(state, 'axis').isOpen,
  step: supplyStep(state),
  range: FULL_RANGE,
}));

/** The Soviets need nothing more than a line. */
export const bookSupply = (state: State, unit: Pick<Unit, 'nation'>): SupplyPolicy<Unit, RuleId> => ({
  board: boardOf(state),
  rule: '12.2',
  network: (side, units) =>
    side === 'axis'
      ? { ...supplyNetwork(withUnits(state, units)), range: supplyRange(state, unit) }
      : lineNetwork(withUnits(state, units), 'soviet'),
});

const networkOf = (state: State, unit: Unit): SupplyNetwork =>
  swap(state, 'supply', bookSupply(state, unit), unit).network('axis', allUnits(state));

/** The supply of every hex at once, to the full range. By the book, one table tells which hexes are open. */
const axisSupply = untilChanged((state) => {
  const { board, axisCountries } = theatreOf(state);
  if (houseKey(state)) return traceSupply(board, supplyNetwork(state));
  const closed = closedTo(state, 'axis');
  const sources = [...axisCountries].concat(depotsOf(state));
  return traceSupply(board, {
    sources,
    isOpen: (hex) => closed[hex] === 0,
    step: supplyStep(state),
    range: FULL_RANGE,
  });
});

/** An Axis unit's ways to supply, and the most that one may cost. By the book, one trace serves the whole army. */
export function supplyOf(state: State, unit: Unit): { readonly traced: Found; readonly range: number } {
  const book = houseKey(state) && bookSupply(state, unit);
  const policy = book && swap(state, 'supply', book, unit);
  if (!policy || policy === book) return { traced: axisSupply(state), range: supplyRange(state, unit) };
  const network = policy.network('axis', allUnits(state));
  // No way is longer than the map has hexes.
  return { traced: traceSupply(policy.board, network), range: network.range ?? policy.board.size };
}

export const hasLine = (state: State, unit: Unit): boolean => linked(state, unit.side)(hexOf(state, unit));

/** Some sources, and what supply from them would cost in each hex with no unit on the map. */
interface Source {
  readonly hexes: ReadonlySet<Hex>;
  readonly floor: (hex: Hex) => number;
}

/** For each hex that has been a source, and under `NOWHERE` for the Axis countries. They go by the strategic costs. */
const sourcesBy = memo((_: TerrainCost) => new Map<Hex, Source>());

function sourceAt(state: State, place: Hex): Source {
  const strategic = strategicCost(state);
  const known = sourcesBy(strategic);
  if (!known.has(place)) {
    const { board, axisCountries } = theatreOf(state);
    const [hexes, normal] = [place === NOWHERE ? axisCountries : new Set([place]), terrainCost(state, 'axis', true)];
    const step: StepCost = (from, way, to) => Math.min(points(normal(from, way, to)), points(strategic(from, way, to)));
    const { cost } = traceSupply(board, { sources: hexes, isOpen: () => true, step, range: FULL_RANGE });
    known.set(place, { hexes, floor: cost });
  }
  return known.get(place) as Source;
}

function drawsOn(state: State, place: Hex, hex: Hex, range: number): boolean {
  const { hexes: sources, floor } = sourceAt(state, place);
  if (floor(hex) > range) return false;
  const isOpen: Area = (each) => isOpenTo(state, 'axis', each);
  return isSupplied(boardOf(state), { sources, isOpen, step: supplyStep(state), range, floor }, hex);
}

/** For an Axis unit that has a line. By the book it tries a source at a time, as most units need no centre. */
function isInSupply(state: State, unit: Unit, hex: Hex): boolean {
  if (houseKey(state)) return isSupplied(boardOf(state), networkOf(state, unit), hex);
  const range = supplyRange(state, unit);
  return (
    theatreOf(state).depth(hex) === 0 ||
    drawsOn(state, NOWHERE, hex, range) ||
    depotsOf(state).some((depot) => drawsOn(state, depot, hex, range))
  );
}

const lacksEither = (state: State, unit: Unit, hex: Hex, isLinked: Area): boolean =>
  !isLinked(hex) || (unit.side === 'axis' && !isInSupply(state, unit, hex));

/** As things stand now. Lacking both is no worse than lacking one (12.3, Q&A). */
export const isCutOff = (state: State, unit: Unit): boolean =>
  lacksEither(state, unit, hexOf(state, unit), linked(state, unit.side));

export function cutOffUnits(state: State, side: Side): Unit[] {
  const isLinked = linked(state, side);
  return unitsOf(state, side).filter((unit, i) => lacksEither(state, unit, musterOf(state, side).placeAt(i), isLinked));
}

/** What a movement phase of this side would go by, if it began now. */
export function verdictOn(state: State, side: Side): Pick<State, 'cutOff' | 'unsupplied'> {
  const units = cutOffUnits(state, side);
  return { cutOff: idsOf(units), unsupplied: idsOf(units.filter((unit) => hasLine(state, unit))) };
}

/** For movement, the verdict at the start of the phase stands throughout it (4.5, 12.4). */
export const judgeLines = step('judge-lines', {}, (play) => {
  const side = phasing(play.state.phase);
  play.set(verdictOn(play.state, side));
  const units = findUnits(play.state, side, play.state.cutOff);
  if (units.length > 0) play.emit({ type: 'cut-off', rule: '4.5', units: idsOf(units), names: eachName(units) });
});
