// 3.4.1: moving from hex to hex.
import { isLeft } from 'fp-ts/lib/Either.js';
import { bar } from '../../../../core/citation.js';
import { houseKey } from '../../../../core/house.js';
import { joined } from '../../../../core/lists.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { type Direction, DIRECTIONS } from '../../../../hex/layout.js';
import { priceStep, reduceMovement } from '../../../../systems/movement/movement.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { type Mode, MODES, MP } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import type { Bar, Play, Refusal } from '../../types.js';
import { enter } from '../entry.js';
import { leaveChemicals } from '../weapons/chemicals.js';
import { policyOf, progressOf, roadCost, surcharge, surchargesOf } from './costs.js';
import { barsStranding } from './fallout.js';
import { exposeColumn } from './interdiction.js';
import { after, barsMode, isUnit, modeOf, modesOf, type Mover, pointsLeft, refuse, takeMode } from './mover.js';
import type { Segment } from './terms.js';

export function checkMove(state: State, mover: Mover, command: CommandOf<'move'>): Refusal | undefined {
  const mode = modeOf(mover, command.mode);
  const barring = barsMode(mover, mode);
  if (barring) return refuse(mover, barring);
  const policy = policyOf(state, mover, mode);
  const walked = reduceMovement(policy, progressOf(mover), command);
  if (isLeft(walked)) return { ...walked.left, units: [mover.force.id] };
  const { hex, spent } = walked.right.state;
  return refuse(mover, barsStranding(state, mover, policy, policy.board.hex(hex), spent - mover.move.spent), hex);
}

/** The neighbours that a force may step to in a mode, until it has so many. */
function stepsIn(state: State, mover: Mover, mode: Mode, most: number): Hex[] {
  const policy = policyOf(state, mover, mode);
  const progress = progressOf(mover);
  const from = mover.force.at;
  const hexes: Hex[] = [];
  for (const direction of DIRECTIONS) {
    const to = policy.board.neighbour(from, direction);
    const cost = to === NOWHERE ? undefined : priceStep(policy, progress, from, direction, to);
    if (typeof cost === 'number' && !barsStranding(state, mover, policy, to, cost) && hexes.push(to) === most) break;
  }
  return hexes;
}

export const canStep = (state: State, mover: Mover): boolean =>
  MODES.some((mode) => !barsMode(mover, mode) && stepsIn(state, mover, mode, 1).length > 0);

export function stepsOf(state: State, mover: Mover): PlayerCommand[] {
  const { side, id: unit } = mover.force;
  const { label } = boardOf(state);
  const steps: PlayerCommand[] = [];
  for (const mode of modesOf(mover)) {
    for (const hex of stepsIn(state, mover, mode, DIRECTIONS.length))
      steps.push({ type: 'move', side, unit, path: [label(hex)], mode });
  }
  return steps;
}

/** Takes a step that has been checked, less the sixths that engineers save. The minimum move costs all that is left. */
export function stepOn(play: Play, mover: Mover, mode: Mode, direction: Direction, saved = 0): Segment {
  const { state } = play;
  const { id, hex, at: from } = mover.force;
  const policy = policyOf(state, mover, mode);
  const next = policy.board.neighbour(from, direction);
  const price = policy.step(from, direction, next);
  if (typeof price !== 'number') return after(mover, {});
  const to = policy.board.label(next);
  const had = pointsLeft(mover);
  const cost = Math.min(price - saved, had);
  const road = roadCost(state, mode, from, direction);
  const isPlain = price === (road || MP) && saved === 0 && !state.scenario.special && !houseKey(state);
  const modifiers = isPlain
    ? []
    : joined([surchargesOf(state, mover, mode, direction), surcharge('16.4.2', 'engineers', -saved)]);
  const rule = cost < price - saved ? '3.4.3' : road > 0 ? '7.4.2' : '3.4.1';

  takeMode(play, mover, mode);
  play.emit({ type: 'moved', rule, unit: id, from: hex, to, cost: cost / MP, left: (had - cost) / MP, modifiers });
  if (modifiers.some((each) => each.rule === '18.1')) leaveChemicals(play, hex);
  enter(play, id, to);
  if (mode === 'road-column' && isUnit(mover)) exposeColumn(play, mover.force, had - cost);
  return after(mover, policy.halts?.(next) ? null : { mode, spent: mover.move.spent + cost });
}

export function move(play: Play, mover: Mover, { path, mode }: CommandOf<'move'>): Segment {
  const board = boardOf(play.state);
  const direction = board.direction(mover.force.at, board.hex(path[0] ?? ''));
  return direction === undefined ? mover.segment : stepOn(play, mover, modeOf(mover, mode), direction);
}

const NO_NEED = bar('wrong-time', '7.4.2', 'takes a mode without moving only in initial movement');
const IN_A_MODE = bar('wrong-mode', '7.4.2', 'has chosen its mode for this activation');

export const barsTakingMode = (mover: Mover, mode: Mode): Bar | undefined =>
  barsMode(mover, mode) ?? (mover.segment.kind !== 'initial' ? NO_NEED : mover.move.mode ? IN_A_MODE : undefined);

export function modeChoicesOf(_: State, mover: Mover): PlayerCommand[] {
  if (mover.move.mode) return [];
  const { side, id: unit } = mover.force;
  return modesOf(mover)
    .filter((mode) => !barsTakingMode(mover, mode))
    .map((mode) => ({ type: 'take-mode', side, unit, mode }));
}
