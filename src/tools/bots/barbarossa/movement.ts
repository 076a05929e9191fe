// The movement phases: each unit in turn overruns what it can at good odds, and goes to the best hex in its reach.
import { idsOf } from '../../../core/lists.js';
import type { PlayerCommand } from '../../../games/barbarossa/commands.js';
import { reach } from '../../../games/barbarossa/queries.js';
import { engage } from '../../../games/barbarossa/rules/combat/odds.js';
import { type Mover, moverOf, newMover } from '../../../games/barbarossa/rules/movement/mover.js';
import { overrunTargets } from '../../../games/barbarossa/rules/overrun.js';
import { barsStacking } from '../../../games/barbarossa/rules/stacking.js';
import { hexOf, isArmoured, isCombatUnit, isLeader, stackAt } from '../../../games/barbarossa/rules/units.js';
import type { State, Unit } from '../../../games/barbarossa/state.js';
import { enemyOf, type Mode, type Side } from '../../../games/barbarossa/terms.js';
import { boardOf } from '../../../games/barbarossa/theatre.js';
import { appealTo } from './appeal.js';
import { best, ofType } from '../choosing.js';
import { prospect } from './combat.js';
import { distanceFrom } from './survey.js';

/** An overrun must promise this many steps, since it takes half of a move. */
const OVERRUN_GAIN = 0.6;
/** Trains are few, so they are kept for the units that are this far from the enemy. */
const RAIL_DISTANCE = 7;

function overrun(state: State, mover: Mover): PlayerCommand | undefined {
  const { side, id: unit } = mover.units[0];
  const gain = (hex: string): number =>
    prospect(state, engage(state, side, { units: mover.move.units, hexes: [hex] }, true));
  const hex = best(overrunTargets(state, mover), gain, OVERRUN_GAIN);
  return hex === undefined ? undefined : { type: 'overrun', side, unit, hex, with: mover.move.units.slice(1) };
}

function modesFor(state: State, { move, units: [unit] }: Mover): Mode[] {
  if (move.mode) return [move.mode];
  const distance = distanceFrom(state, enemyOf(unit.side))(boardOf(state).hex(unit.hex));
  return distance < RAIL_DISTANCE ? ['normal', 'strategic'] : ['normal', 'strategic', 'rail'];
}

/** Of hexes that are as good, it takes the first mode and the shortest way. */
function march(state: State, mover: Mover): PlayerCommand | undefined {
  const [unit] = mover.units;
  const ways = modesFor(state, mover).flatMap((mode) =>
    reach(state, unit.id, mode).map(({ hex, path }) => ({ hex, path, mode })),
  );
  if (ways.length === 0) return undefined;
  const appeal = appealTo(state, unit);
  const hasRoom = (hex: string): boolean =>
    mover.units.length === 1 || !stackAt(state, unit.side, hex).some(isCombatUnit);
  const way = best(ways, ({ hex }) => (hasRoom(hex) ? appeal(hex) : -Infinity), appeal(unit.hex));
  return way && { type: 'move', side: unit.side, unit: unit.id, path: way.path, mode: way.mode };
}

/** Armour that starts in one hex overruns together (9.3). */
function begin(state: State, unit: Unit, free: ReadonlySet<string>): PlayerCommand | undefined {
  const alone = newMover(state, unit);
  if (!isArmoured(unit)) return march(state, alone);
  const partners = stackAt(state, unit.side, unit.hex).filter(
    (other) => other !== unit && isArmoured(other) && free.has(other.id),
  );
  const units: Mover['units'] = [unit, ...partners];
  return overrun(state, { units, move: { ...alone.move, units: idsOf(units) } }) ?? march(state, alone);
}

/** Armour opens the way for the foot, and the leaders join the troops where they have gone. */
const rank = (unit: Unit): number => (isArmoured(unit) ? 0 : isLeader(unit) ? 2 : 1);

/** The units go in a fixed order, so those before the last that moved have been thought about, and stay. */
export function nextMove(state: State, side: Side, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const free = new Set(ofType(legal, 'select').map(({ unit }) => unit));
  const order = state.units[side].toSorted((one, other) => rank(one) - rank(other));
  for (const unit of order.slice(order.findLastIndex(({ id }) => state.moved.includes(id)) + 1)) {
    const action = free.has(unit.id) ? begin(state, unit, free) : undefined;
    if (action) return action;
  }
  return undefined;
}

/** Armour looks again after each leg. Others stop, unless their path was cut short where they cannot stay. */
export function goOn(state: State, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const mover = moverOf(state);
  if (!mover) return undefined;
  const [unit] = mover.units;
  const mayStop = ofType(legal, 'stop').length > 0 && !barsStacking(state, unit, hexOf(state, unit));
  if (mayStop && mover.move.mode !== null && !(isArmoured(unit) && mover.move.mode === 'normal')) return undefined;
  return overrun(state, mover) ?? march(state, mover);
}
