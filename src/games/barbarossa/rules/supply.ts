// Section 12: Axis supply, and being cut off, which is the lack of either supply or a line.
import { houseKey } from '../../../core/house.js';
import { idsOf } from '../../../core/lists.js';
import { latest, steadier } from '../../../core/memo.js';
import type { Hex } from '../../../hex/grid.js';
import type { Found } from '../../../hex/search.js';
import {
  isSupplied,
  type SupplyNetwork,
  type SupplyPolicy,
  supplyTest,
  traceSupply,
} from '../../../systems/supply/supply.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import { phasing, type Side } from '../terms.js';
import { boardOf, type Theatre, theatreOf } from '../theatre.js';
import { step, swap } from '../types.js';
import { controls } from './control.js';
import { lineNetwork, lineTest, linked, untilChanged } from './lines.js';
import { terrainCost } from './terrain.js';
import { allUnits, findUnits, isFinnish, namingAll, supplyCentres, withUnits } from './units.js';
import { zoneOf } from './zoc.js';

const FULL_RANGE = 8;

/** 12.2, 15.2, 15.4, 16.5.4. */
const supplyRange = ({ weather }: State, unit: Pick<Unit, 'nation'>): number =>
  weather === 'mud' || (weather === 'snow' && !isFinnish(unit)) ? FULL_RANGE / 2 : FULL_RANGE;

/** 12.1. */
const linesHome = lineTest('axis', (state) => theatreOf(state).axisCountries);

const sourcesWith = latest(({ axisCountries }: Theatre, more: readonly Hex[]) => new Set([...axisCountries, ...more]));
const steady = steadier<Hex>();

const supplyNetwork = untilChanged((state): SupplyNetwork => {
  const theatre = theatreOf(state);
  const { board, place } = theatre;
  const centres = supplyCentres(state)
    .map(({ hex }) => board.hex(hex))
    .filter(linesHome(state));
  const port = controls(state, 'axis', 'Leningrad') ? [place('Leningrad')] : []; // 12.5
  const zone = zoneOf(state, 'soviet');
  const normal = terrainCost(state, 'axis', true);
  const strategic = terrainCost(state, 'axis', true, state.weather !== 'spring'); // 15.5
  return {
    sources: sourcesWith(theatre, steady([...centres, ...port])),
    isOpen: lineNetwork(state, 'axis').isOpen,
    step(from, direction, to) {
      const cost = zone(from) || zone(to) ? normal(from, direction, to) : strategic(from, direction, to);
      return typeof cost === 'number' ? cost : Infinity;
    },
    range: FULL_RANGE,
  };
});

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
  houseKey(state)
    ? swap(state, 'supply', bookSupply(state, unit), unit).network('axis', allUnits(state))
    : { ...supplyNetwork(state), range: supplyRange(state, unit) };

/** The supply of every hex at once, to the full range. */
const axisSupply = untilChanged((state) => traceSupply(boardOf(state), supplyNetwork(state)));

/** An Axis unit's ways to supply, and the most that one may cost. By the book, one trace serves the whole army. */
export function supplyOf(state: State, unit: Unit): { readonly traced: Found; readonly range: number } {
  const book = houseKey(state) && bookSupply(state, unit);
  const policy = book && swap(state, 'supply', book, unit);
  if (!policy || policy === book) return { traced: axisSupply(state), range: supplyRange(state, unit) };
  const network = policy.network('axis', allUnits(state));
  // No way is longer than the map has hexes.
  return { traced: traceSupply(policy.board, network), range: network.range ?? policy.board.size };
}

export const hasLine = (state: State, unit: Unit): boolean => linked(state, unit.side)(boardOf(state).hex(unit.hex));

const suppliedWithin = untilChanged((state) => {
  const { sources, isOpen, step: cost } = supplyNetwork(state);
  return latest((range: number) => supplyTest(boardOf(state), { sources, isOpen, step: cost, range }));
});

function isInSupply(state: State, unit: Unit): boolean {
  if (unit.side === 'soviet') return true;
  const { board, depth } = theatreOf(state);
  const hex = board.hex(unit.hex);
  if (houseKey(state)) return isSupplied(board, networkOf(state, unit), hex);
  return depth(hex) === 0 || suppliedWithin(state)(supplyRange(state, unit))(hex);
}

/** As things stand now. Lacking both is no worse than lacking one (12.3, Q&A). */
export const isCutOff = (state: State, unit: Unit): boolean => !hasLine(state, unit) || !isInSupply(state, unit);

export const cutOffUnits = (state: State, side: Side): Unit[] =>
  state.units[side].filter((unit) => isCutOff(state, unit));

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
  if (units.length > 0) play.emit({ type: 'cut-off', rule: '4.5', ...namingAll(units) });
});
