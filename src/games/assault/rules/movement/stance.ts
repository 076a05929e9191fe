// Section 9: the steps and turns that a moving unit may make, as a pure reckoning that searches can also use.
import { bar } from '../../../../core/citation.js';
import { type Corner, CORNERS, frontOf, rearOf, turnsBetween } from '../../../../hex/facing.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { shortOfPoints } from '../../../../systems/movement/movement.js';
import { type Manoeuvre, manoeuvres } from '../../../../systems/movement/stances.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf } from '../../commands.js';
import { boardOf, cardOf, fieldOf } from '../../field.js';
import type { Activation, State, Unit } from '../../state.js';
import type { Action } from '../../terms.js';
import type { Bar, Modifier } from '../../types.js';
import { hasCard } from '../cards/effects.js';
import { enemiesIn, has, hexOf, isArtillery, isInfantry, isVehicle, passengersOf } from '../units.js';
import { limitBroken } from './limits.js';
import { isDifficult, movementPolicy, terrainCost } from './terrain.js';
import { carriersFor } from './transport.js';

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
const NO_WAY_ON: Bar = bar('overstacked', '9.0', 'could not end its move in a hex of its own');

export const stanceOf = ({ state, unit, activation: { spent, path, reversed, turned } }: Mover): Stance => ({
  hex: hexOf(state, unit),
  facing: unit.facing,
  spent,
  steps: path.length,
  reversed,
  turned,
  end: null,
});

/** The allowance, and each rule that went into it, in the order that they apply. Halving rounds up. */
export function allowanceOf(
  { state, unit, activation: { action, penalty } }: Mover,
  reversed: boolean,
): { value: number; modifiers: Modifier[] } {
  const modifiers: Modifier[] = [];
  let value = cardOf(state, unit).movement;
  const apply = (holds: boolean, rule: RuleId, reason: string, op: 'add' | 'multiply', by: number): void => {
    if (!holds) return;
    modifiers.push({ rule, reason, of: 'allowance', op, value: by });
    value = Math.max(0, op === 'add' ? value + by : Math.ceil(value * by));
  };
  const withFire = action === 'move-fire' || action === 'fire-move';
  apply(penalty > 0, 'trait-error-prone', 'a mishap', 'add', -penalty);
  apply(action === 'fast', '9.2', 'a fast action', 'add', 1);
  apply(action === 'fast' && has(state, unit, 'quick'), 'trait-quick', 'being quick', 'add', 1);
  apply(withFire, '9.3', 'firing as well', 'multiply', 0.5);
  apply(withFire && hasCard(state, unit, 'steel-waltz'), 'card-steel-waltz', 'Steel Waltz', 'add', 1);
  apply(reversed, '9.10', 'reversing', 'multiply', 0.5);
  return { value, modifiers };
}

function barsSpending(mover: Mover, { spent }: Stance, points: number, reversed: boolean): Bar | undefined {
  const { action } = mover.activation;
  const rule = reversed ? '9.10' : action === 'normal' ? '9.1' : action === 'fast' ? '9.2' : '9.3';
  return shortOfPoints<RuleId>(
    { cite: { allowance: rule } },
    { allowance: allowanceOf(mover, reversed).value, spent },
    points,
  );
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

export function stepped(mover: Mover, stance: Stance, to: Hex): Stance | Bar {
  const { state, unit, activation } = mover;
  const board = boardOf(state);
  const direction = board.direction(stance.hex, to);
  if (unit.immobilised) return IMMOBILISED;
  if (direction === undefined) return bar('not-adjacent', '9.0', 'can step only to a neighbouring hex');
  const isBackward = isVehicle(state, unit) && rearOf(stance.facing).includes(direction);
  if (isVehicle(state, unit) && !isBackward && !frontOf(stance.facing).includes(direction)) return SIDEWAYS;
  const { halts, minimumMove, barsMinimumMove } = movementPolicy(state, unit);
  const cost = (stance.steps > 0 ? halts?.(stance.hex) : undefined) ?? terrainCost(state, unit, stance.hex, to);
  if (typeof cost !== 'number') return cost;
  const isMelee = enemiesIn(state, unit, board.label(to)).length > 0;
  const barring = isMelee ? barsClosing(mover, board.label(to)) : undefined;
  if (barring) return barring;
  const reversed = stance.reversed || isBackward;
  const next = {
    ...stance,
    hex: to,
    steps: stance.steps + 1,
    reversed,
    turned: false,
    end: isMelee ? ('melee' as const) : null,
  };
  if (!isDifficult(state, unit, cost))
    return barsSpending(mover, stance, cost, reversed) ?? { ...next, spent: stance.spent + cost };
  if (stance.steps > 0 || (activation.action !== 'normal' && activation.action !== 'fast')) return LATE_FOR_DIFFICULT;
  const denied = minimumMove ? barsMinimumMove?.(stance.hex, to) : NO_MINIMUM_MOVE;
  if (denied) return denied;
  return { ...next, spent: Math.max(stance.spent, allowanceOf(mover, false).value), end: next.end ?? 'delayed' };
}

/** A unit turns once in a hex, as far as it likes. A vehicle pays for each corner after the first (9.9, 9.10). */
export function turnedTo(mover: Mover, stance: Stance, facing: Corner): Stance | Bar {
  const { state, unit } = mover;
  if (isInfantry(state, unit)) return bar('no-facing', '9.8', 'is infantry, which has no facing');
  if (unit.immobilised) return IMMOBILISED;
  if (stance.turned || facing === stance.facing)
    return bar('has-turned', isVehicle(state, unit) ? '9.10' : '9.9', 'turns once in a hex, to a new corner');
  const isFree =
    !isVehicle(state, unit) || has(state, unit, 'maneuverable') || fieldOf(state).terrain(stance.hex).road === true;
  const cost = isFree ? 0 : turnsBetween(stance.facing, facing) - 1;
  const short = barsSpending(mover, stance, cost, stance.reversed);
  return short ? { ...short, rule: '9.10' } : { ...stance, facing, spent: stance.spent + cost, turned: true };
}

export const isBar = (result: Stance | Bar): result is Bar => 'code' in result;

type Pick = CommandOf<'move' | 'turn'>;

function nextStances(mover: Mover, stance: Stance): (readonly [Pick, Stance])[] {
  if (stance.end) return [];
  const board = boardOf(mover.state);
  const { side, id: unit } = mover.unit;
  const tries: (readonly [Pick, Stance | Bar])[] = [
    ...board
      .neighbours(stance.hex)
      .map((to) => [{ type: 'move', side, unit, path: [board.label(to)] }, stepped(mover, stance, to)] as const),
    ...(stance.turned || isInfantry(mover.state, mover.unit) ? [] : CORNERS).map(
      (facing) => [{ type: 'turn', side, unit, facing }, turnedTo(mover, stance, facing)] as const,
    ),
  ];
  return tries.filter((each): each is readonly [Pick, Stance] => !isBar(each[1]));
}

export const manoeuvresFrom = (mover: Mover, start: Stance): Generator<Manoeuvre<Stance, Pick>> =>
  manoeuvres(
    start,
    (stance) => nextStances(mover, stance),
    ({ hex, facing, reversed, turned, end }) => `${hex} ${facing} ${reversed} ${turned} ${end}`,
  );

/** Alone, in close combat, or about to get aboard (9.0). */
export function mayEnd({ state, unit, activation }: Mover, { hex, end }: Stance): boolean {
  const label = boardOf(state).label(hex);
  if (end === 'melee' || !limitBroken(state, unit, label, false)) return true;
  return end === null && activation.action !== 'move-fire' && carriersFor(state, unit, label).length > 0;
}

/** A unit may pass through a friend's hex only if it can go on from there. */
export function completable(mover: Mover, result: Stance | Bar): Stance | Bar {
  if (isBar(result)) return result;
  for (const { stance } of manoeuvresFrom(mover, result)) if (mayEnd(mover, stance)) return result;
  return NO_WAY_ON;
}

export const stepTo = (mover: Mover, hex: Hex): Stance | Bar =>
  hex === NOWHERE
    ? bar('no-such-hex', '4.8', 'cannot leave the map')
    : completable(mover, stepped(mover, stanceOf(mover), hex));
