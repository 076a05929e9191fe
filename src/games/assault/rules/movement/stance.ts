// Section 9: the steps and turns that a moving unit may make, as a pure reckoning that searches can also use.
import { bar } from '../../../../core/citation.js';
import { houseKey } from '../../../../core/house.js';
import { aspectOf, type Corner, turnsBetween } from '../../../../hex/facing.js';
import type { Hex } from '../../../../hex/grid.js';
import { shortOfPoints } from '../../../../systems/movement/movement.js';
import type { RuleId } from '../../citations.js';
import { boardOf, theatreOf } from '../../theatre.js';
import type { Activation, State, Unit } from '../../state.js';
import { type Action, enemyOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { has, hexOf, isArtillery, isInfantry, isVehicle, passengersOf } from '../units.js';
import { standingAt } from '../whereabouts.js';
import { pointsOf } from './allowance.js';
import { limitBroken } from './limits.js';
import { isDifficult, movementPolicy, terrainCost } from './terrain.js';

export interface Mover {
  readonly state: State;
  readonly unit: Unit;
  readonly activation: Activation;
}

export interface Stance {
  readonly hex: Hex;
  readonly facing: Corner;
  readonly spent: number;
  readonly steps: number;
  readonly reversed: boolean;
  readonly turned: boolean;
  /** Why the move can go no further. */
  readonly end: 'delayed' | 'melee' | null;
}

export const MOVING: readonly Action[] = ['normal', 'fast', 'move-fire', 'fire-move'];

const IMMOBILISED: Bar = bar('immobilised', '13.1', 'is immobilised');
const SIDEWAYS: Bar = bar('not-ahead', '9.10', 'can enter only the two hexes ahead of it or the two behind');
const LATE_FOR_DIFFICULT: Bar = bar(
  'difficult-terrain',
  '9.5',
  'can enter difficult terrain only from where it starts, by a normal or fast action',
);
const NO_MINIMUM_MOVE: Bar = bar('difficult-terrain', 'house', 'cannot enter difficult terrain');

export const stanceOf = ({ state, unit, activation: { spent, path, reversed, turned } }: Mover): Stance => ({
  hex: hexOf(state, unit),
  facing: unit.facing,
  spent,
  steps: path.length,
  reversed,
  turned,
  end: null,
});

/** A search meets many steps that are too dear, and has no use for the figures. */
const TOO_DEAR: Bar = bar('out-of-points', '9.1', 'has too few movement points');

function barsSpending(
  mover: Mover,
  { spent }: Stance,
  points: number,
  reversed: boolean,
  isSearch: boolean,
): Bar | undefined {
  const allowance = pointsOf(mover, reversed);
  if (spent + points <= allowance) return undefined;
  if (isSearch) return TOO_DEAR;
  const { action } = mover.activation;
  const rule = reversed ? '9.10' : action === 'normal' ? '9.1' : action === 'fast' ? '9.2' : '9.3';
  return shortOfPoints<RuleId>({ cite: { allowance: rule } }, { allowance, spent }, points);
}

/** 12.0. */
function barsClosing({ state, unit, activation: { action } }: Mover, hex: string): Bar | undefined {
  if (isArtillery(state, unit)) return bar('artillery', '12.0', 'is artillery, which cannot enter close combat');
  if (passengersOf(state, unit).length > 0) return bar('loaded', '12.0', 'cannot enter close combat with passengers');
  if (action !== 'normal' && action !== 'fast')
    return bar('wrong-action', '12.0', 'can enter close combat only by a normal or fast action');
  const broken = limitBroken(state, unit, hex, true);
  if (!broken) return undefined;
  return broken.rule === '12.0'
    ? bar('overstacked', '12.0', 'would be the third of its side in that close combat')
    : bar('overstacked', broken.rule, `would overstack ${hex}: a hex holds only ${broken.allows}`);
}

const arrived = (
  { facing, steps }: Stance,
  hex: Hex,
  spent: number,
  reversed: boolean,
  end: Stance['end'],
): Stance => ({ hex, facing, spent, steps: steps + 1, reversed, turned: false, end });

export function stepped(mover: Mover, stance: Stance, to: Hex, isSearch = false): Stance | Bar {
  const { state, unit, activation } = mover;
  const board = boardOf(state);
  const direction = board.direction(stance.hex, to);
  if (unit.immobilised) return IMMOBILISED;
  if (direction === undefined) return bar('not-adjacent', '9.0', 'can step only to a neighbouring hex');
  const aspect = isVehicle(state, unit) ? aspectOf(stance.facing, direction) : 'front';
  if (aspect === 'side') return SIDEWAYS;
  const house = houseKey(state) && movementPolicy(state, unit);
  const cost = (stance.steps > 0 ? house?.halts?.(stance.hex) : undefined) ?? terrainCost(state, unit, stance.hex, to);
  if (typeof cost !== 'number') return cost;
  const isMelee = standingAt(state, enemyOf(unit.side), to).length > 0;
  const barring = isMelee ? barsClosing(mover, board.label(to)) : undefined;
  if (barring) return barring;
  const reversed = stance.reversed || aspect === 'rear';
  if (!isDifficult(state, unit, cost))
    return (
      barsSpending(mover, stance, cost, reversed, isSearch) ??
      arrived(stance, to, stance.spent + cost, reversed, isMelee ? 'melee' : null)
    );
  if (stance.steps > 0 || (activation.action !== 'normal' && activation.action !== 'fast')) return LATE_FOR_DIFFICULT;
  const denied = house && (house.minimumMove ? house.barsMinimumMove?.(stance.hex, to) : NO_MINIMUM_MOVE);
  return (
    denied ??
    arrived(stance, to, Math.max(stance.spent, pointsOf(mover, false)), reversed, isMelee ? 'melee' : 'delayed')
  );
}

/** A unit turns once in a hex, as far as it likes. A vehicle pays for each corner after the first (9.9, 9.10). */
export function turnedTo(mover: Mover, stance: Stance, facing: Corner, isSearch = false): Stance | Bar {
  const { state, unit } = mover;
  if (isInfantry(state, unit)) return bar('no-facing', '9.8', 'is infantry, which has no facing');
  if (unit.immobilised) return IMMOBILISED;
  if (stance.turned || facing === stance.facing)
    return bar('has-turned', isVehicle(state, unit) ? '9.10' : '9.9', 'turns once in a hex, to a new corner');
  const isFree =
    !isVehicle(state, unit) || has(state, unit, 'maneuverable') || theatreOf(state).terrain(stance.hex).road === true;
  const cost = isFree ? 0 : turnsBetween(stance.facing, facing) - 1;
  const { hex, spent, steps, reversed, end } = stance;
  const short = barsSpending(mover, stance, cost, reversed, isSearch);
  return short
    ? bar(short.code, '9.10', short.reason)
    : { hex, facing, spent: spent + cost, steps, reversed, turned: true, end };
}
