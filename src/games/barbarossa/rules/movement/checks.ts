// Section 8: who may move now, in which mode, and where a move may end.
import { bar, barred } from '../../../../core/citation.js';
import { counted, idsOf, plus } from '../../../../core/lists.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { checkStep } from '../../../../systems/movement/movement.js';
import { reachesAny } from '../../../../systems/movement/reach.js';
import { moveWith } from '../../copy.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Mode } from '../../terms.js';
import { boardOf, theatreOf } from '../../theatre.js';
import type { Bar, Refusal } from '../../types.js';
import { barsEntry } from '../entry.js';
import { isArmoured, isGermanArmour, isSupplyCentre, movedTo } from '../units.js';
import { isInZoneOf } from '../zoc.js';
import { type Mover, moverName, policyOf, progressOf } from './mover.js';
import { barsMoving, nameEnemies, type OverlandMode } from './policy.js';

const ONLY_CENTRES: Bar = bar('wrong-time', '5.1.3', 'cannot move in the start phase, which is for supply centres');
const CENTRES_AT_START: Bar = bar('wrong-time', '13.1', 'can move only in the start phase');
const ONLY_ARMOUR: Bar = bar('wrong-time', '5.2.3', 'is not German armour, so it has no second move');
const HAS_MOVED: Bar = bar('has-moved', '8.0', 'has already moved in this phase');
export const IDLE: Bar = bar('idle', '2.4.2', 'set up in Romania, and neither moves nor attacks on turn 1');

const ONE_MODE: Bar = bar('one-mode', '8.0', 'must finish its move in the mode that it began in');
const STACK_MODE: Bar = bar('stack-mode', '9.2', 'can move as a stack only by normal movement');
const NO_SECOND_STRATEGIC: Bar = bar('wrong-time', '8.2.4', 'cannot move strategically in the second movement phase');
const SPRING: Bar = bar('spring', '15.5', 'cannot move strategically in spring');
const STRATEGIC_IN_ZONE: Bar = bar(
  'in-enemy-zone',
  '8.2.2',
  'cannot move strategically, as it starts in the zone of control of',
);
const NO_SECOND_RAIL: Bar = bar('wrong-time', '8.3.5', 'cannot go by rail in the second movement phase');
const CENTRE_BY_RAIL: Bar = bar('wrong-mode', '13.2', 'moves only by normal or strategic movement');
const OFF_THE_RAILS: Bar = bar('no-railway', '8.3.1', 'does not start on a railway');
const RAIL_IN_ZONE: Bar = bar('in-enemy-zone', '8.3.4', 'cannot go by rail, as it starts in the zone of control of');
const NOT_IN_ODESSA: Bar = bar(
  'no-sea-move',
  '8.1.10',
  'cannot go by sea: only a Soviet unit in Odessa can, and only to Sevastopol',
);
const SEA_MOVE_USED: Bar = bar('sea-move-used', '8.1.10', 'cannot go by sea, as a unit has already done so this turn');
const NOT_A_TOWN: Bar = bar('not-a-town', '13.3', 'must end its move in a town or city');

/** 8.3.3. */
export const railPointsFor = (unit: Unit): number => (isArmoured(unit) ? 2 : 1);

export const refuse = (
  state: State,
  { move, units }: Mover,
  barring: Bar,
  hexes: readonly string[] = [units[0].hex],
): Refusal => barred(nameEnemies(state, move, units[0], barring), moverName(units), { units: idsOf(units), hexes });

export function barsMover({ phase, moved, idle }: State, unit: Unit): Bar | undefined {
  if (isSupplyCentre(unit) !== (phase === 'start')) return phase === 'start' ? ONLY_CENTRES : CENTRES_AT_START;
  if (phase === 'axis-second-movement' && !isGermanArmour(unit)) return ONLY_ARMOUR;
  if (idle.includes(unit.id)) return IDLE;
  return moved.includes(unit.id) ? HAS_MOVED : undefined;
}

function barsRail(state: State, unit: Unit, hex: Hex): Bar | undefined {
  if (state.phase === 'axis-second-movement') return NO_SECOND_RAIL;
  if (isSupplyCentre(unit)) return CENTRE_BY_RAIL;
  if (!boardOf(state).hasRoute('railway', hex)) return OFF_THE_RAILS;
  if (isInZoneOf(state, enemyOf(unit.side), hex)) return RAIL_IN_ZONE;
  const [needed, left] = [railPointsFor(unit), state.railPoints[unit.side]];
  if (needed <= left) return undefined;
  return bar(
    'no-rail-points',
    left > 0 ? '8.3.3' : '8.3.2',
    `needs ${counted(needed, 'rail point')}, and its side has ${left} left this turn`,
  );
}

export function barsMode(state: State, { move, units }: Mover, mode: Mode): Bar | undefined {
  if (move.mode !== null) return move.mode === mode ? undefined : ONE_MODE;
  if (mode === 'normal') return undefined;
  if (units.length > 1) return STACK_MODE;
  const unit = units[0];
  const { board, cities } = theatreOf(state);
  const hex = board.hex(unit.hex);
  if (mode === 'rail') return barsRail(state, unit, hex);
  if (mode === 'sea' && (unit.side !== 'soviet' || hex !== cities.Odessa)) return NOT_IN_ODESSA;
  if (mode === 'sea') return state.seaMoveUsed ? SEA_MOVE_USED : undefined;
  if (state.phase === 'axis-second-movement') return NO_SECOND_STRATEGIC;
  if (state.weather === 'spring') return SPRING;
  return isInZoneOf(state, enemyOf(unit.side), hex) ? STRATEGIC_IN_ZONE : undefined;
}

/** The sea move pays no heed to zones of control (8.1.10). */
export function barsVoyage(state: State, { move, units: [unit] }: Mover, hex: Hex): Bar | undefined {
  if (hex === NOWHERE || hex !== theatreOf(state).cities.Sevastopol || move.path.length > 0) return NOT_IN_ODESSA;
  return barsEntry(state, unit, hex) ?? barsMoving(state, unit, move, 'sea', hex);
}

export const barsEnding = (state: State, unit: Unit, hex: Hex): Bar | undefined =>
  isSupplyCentre(unit) && !theatreOf(state).towns.has(hex) ? NOT_A_TOWN : undefined;

/** A step to a hex where the unit may not stop is allowed only if it can go on to one where it may. */
export function barsDeadEnd(state: State, mover: Mover, mode: OverlandMode, hex: Hex, cost: number): Bar | undefined {
  const unit = mover.units[0];
  if (!barsEnding(state, unit, hex)) return undefined;
  const board = boardOf(state);
  const there = board.label(hex);
  const move = moveWith(mover.move, { mode, path: plus(mover.move.path, there), spent: mover.move.spent + cost });
  const policy = policyOf(state, { move, units: [movedTo(unit, there)] }, mode);
  const { name, allowance } = progressOf(state, mover);
  const progress = { name, hex: there, allowance, spent: move.spent, begun: true, halted: policy.halts?.(hex) ?? null };
  return reachesAny(policy, progress, (end) => !barsEnding(state, unit, end))
    ? undefined
    : { ...NOT_A_TOWN, reason: `${NOT_A_TOWN.reason}, and could not go on to one from ${there}` };
}

export function checkMove(state: State, mover: Mover, mode: Mode, label: string): Refusal | undefined {
  const hex = boardOf(state).hex(label);
  let barring = barsMode(state, mover, mode);
  if (mode === 'sea') barring ??= barsVoyage(state, mover, hex);
  else if (!barring) {
    const cost = checkStep(policyOf(state, mover, mode), progressOf(state, mover), label);
    if (typeof cost !== 'number') return { ...cost, units: idsOf(mover.units) };
    barring = barsDeadEnd(state, mover, mode, hex, cost);
  }
  return barring && refuse(state, mover, barring, [mover.units[0].hex, label]);
}
