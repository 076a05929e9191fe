// What the active unit may do next, and why it may do nothing else. The answers are in activation.ts.
import { bar, isBar, refusal } from '../../../core/citation.js';
import { type Corner, CORNERS, isInArc } from '../../../hex/facing.js';
import type { Hex } from '../../../hex/grid.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { battleOf, boardOf, sideOf } from '../theatre.js';
import type { State, Unit } from '../state.js';
import type { Action } from '../terms.js';
import type { Bar, Refusal } from '../types.js';
import { canGoSomewhere, mustMove } from './actions.js';
import { hasCard } from './cards/effects.js';
import { checkTarget } from './fire/firing.js';
import { barsSmoke, smokeHexes } from './fire/smoke.js';
import { directTargets, indirectTargets } from './fire/scanning.js';
import { barsDirect, barsIndirect } from './fire/targets.js';
import { pointsOf } from './movement/allowance.js';
import { moverOf } from './movement/moving.js';
import { overruns, priceOverrun } from './movement/overrun.js';
import { type Mover, MOVING, stanceOf, turnedTo } from './movement/stance.js';
import { limitBroken } from './movement/limits.js';
import { emptyNeighbours } from './movement/terrain.js';
import { barsBoarding } from './movement/transport.js';
import { completable, stepTo } from './movement/ways.js';
import { findUnit, friendsIn, hexOf, isInfantry, refuse } from './units.js';

const notThisAction = (action: Action, what: string): Bar =>
  bar('wrong-action', '4.4', `was activated for the ${action} action, and cannot ${what} now`);

export const mayMove = ({ activation: { action, fired } }: Mover): boolean =>
  MOVING.includes(action) && (action !== 'fire-move' || fired);
const isPassing = ({ state, unit }: Mover): boolean =>
  unit.carrier === null && unit.melee === null && limitBroken(state, unit, unit.hex, false) !== undefined;
const isYetToMove = ({ state, unit, activation }: Mover): boolean =>
  activation.path.length === 0 && mustMove(state, unit, activation.action);
const owesStep = (mover: Mover): boolean => isYetToMove(mover) && canGoSomewhere(mover);
export const eyesOf = ({ state, unit, activation }: Mover): Unit => findUnit(state, activation.observer) ?? unit;

function barsFiring(mover: Mover): Bar | undefined {
  const { action, fired } = mover.activation;
  if (fired || !['fire', 'move-fire', 'fire-move', 'indirect'].includes(action)) return notThisAction(action, 'fire');
  if (action !== 'move-fire') return undefined;
  if (isPassing(mover)) return bar('overstacked', '9.0', 'must reach a hex of its own before it fires');
  return owesStep(mover) ? bar('must-move', 'card-tank-commander', 'must move before it fires') : undefined;
}

/** Quick Reaction allows one turn before a shot, to any corner that leaves a target. */
function barsQuickTurn({ state, unit, activation }: Mover, facing: Corner): Bar | undefined {
  if (activation.action !== 'fire' || !hasCard(state, unit, 'quick-reaction'))
    return notThisAction(activation.action, 'turn');
  const hasTarget = directTargets(state, unit, true).some((target) =>
    isInArc(boardOf(state), hexOf(state, unit), facing, hexOf(state, target)),
  );
  return !activation.turned && facing !== unit.facing && hasTarget
    ? undefined
    : bar('has-turned', 'card-quick-reaction', 'may turn once, to face a target');
}

function barsTurn(mover: Mover, facing: Corner): Bar | undefined {
  if (!mayMove(mover)) return barsQuickTurn(mover, facing);
  const stance = completable(mover, turnedTo(mover, stanceOf(mover), facing));
  if (isBar(stance)) return stance;
  return isYetToMove(mover) && !canGoSomewhere(mover, stance) && owesStep(mover)
    ? bar('unfinished', '13.2', 'must enter a hex, and could not after that turn')
    : undefined;
}

function barsStep(mover: Mover, to: Hex, named?: Action): Bar | undefined {
  const { state, unit, activation } = mover;
  if (activation.action === 'unload' && !named)
    return emptyNeighbours(state, unit).includes(boardOf(state).label(to))
      ? undefined
      : bar('no-exit', '9.11.3', 'must get off into an empty neighbouring hex that it can enter');
  if (!mayMove(mover) || named) return notThisAction(activation.action, 'move like that');
  const stance = stepTo(mover, to);
  return isBar(stance) ? stance : undefined;
}

function barsOverrun(mover: Mover, hex: string): Bar | undefined {
  const price = priceOverrun(mover, hex);
  return typeof price === 'number' ? undefined : price;
}

function barsExit(mover: Mover): Bar | undefined {
  const { state, unit, activation } = mover;
  const { victory } = battleOf(state);
  if (victory.type !== 'exit' || victory.hex !== unit.hex || sideOf(state, victory.of) !== unit.side)
    return bar('no-exit', '4.8', 'cannot leave the map here');
  if (!mayMove(mover) || unit.immobilised) return notThisAction(activation.action, 'leave the map');
  return activation.spent < pointsOf(mover, activation.reversed)
    ? undefined
    : bar('out-of-points', '9.1', 'needs a movement point to leave the map');
}

const barsAboard = (mover: Mover, carrier: Unit): Bar | undefined =>
  !mayMove(mover) ||
  mover.activation.action === 'move-fire' ||
  !friendsIn(mover.state, mover.unit, mover.unit.hex).includes(carrier)
    ? bar('cannot-board', '9.11.2', `must move into the hex of ${carrier.name} to board it`)
    : barsBoarding(mover.state, mover.unit, carrier);

function targetsOf(mover: Mover, most: number): Unit[] {
  const { state, unit, activation } = mover;
  if (barsFiring(mover)) return [];
  return activation.action === 'indirect'
    ? indirectTargets(state, unit, eyesOf(mover), most)
    : directTargets(state, unit, false, most);
}

/** It may leave off once it has `enough`. */
export function optionsOf(mover: Mover, enough = Infinity): PlayerCommand[] {
  const { state, activation } = mover;
  const { side, id: unit } = mover.unit;
  if (activation.action === 'smoke')
    return smokeHexes(state, mover.unit, eyesOf(mover), activation.path, enough).map((hex) => ({
      type: 'smoke',
      side,
      unit,
      hex,
    }));
  const board = boardOf(state);
  const listed: PlayerCommand[] = [];
  for (const { id } of targetsOf(mover, enough)) listed.push({ type: 'fire', side, unit, target: id });
  if (mayMove(mover) || activation.action === 'unload') {
    for (const hex of board.neighbours(hexOf(state, mover.unit))) {
      if (listed.length >= enough) return listed;
      if (!barsStep(mover, hex)) listed.push({ type: 'move', side, unit, path: [board.label(hex)] });
    }
  }
  if (listed.length >= enough) return listed;
  if (!activation.turned && !isInfantry(state, mover.unit))
    for (const facing of CORNERS) if (!barsTurn(mover, facing)) listed.push({ type: 'turn', side, unit, facing });
  for (const hex of overruns(mover)) listed.push({ type: 'overrun', side, unit, hex });
  for (const carrier of friendsIn(state, mover.unit, mover.unit.hex))
    if (!barsAboard(mover, carrier)) listed.push({ type: 'board', side, unit, carrier: carrier.id });
  if (!barsExit(mover)) listed.push({ type: 'exit', side, unit });
  return listed;
}

function isCarriedOut(mover: Mover): boolean {
  const { action, fired, path } = mover.activation;
  if (action === 'smoke' || action === 'unload') return path.length > 0;
  return (fired || !['fire', 'fire-move', 'indirect'].includes(action)) && !owesStep(mover);
}

/** What was declared must be done (13.2), unless events have made it impossible. */
function barsStop(mover: Mover): Bar | undefined {
  const isDone = isCarriedOut(mover);
  if ((isDone && !isPassing(mover)) || optionsOf(mover, 1).length === 0) return undefined;
  return isDone
    ? bar('overstacked', '9.0', 'cannot end its move in the hex of a friend')
    : bar('unfinished', '13.2', `must carry out the ${mover.activation.action} action that it declared`);
}

function checkActive(
  state: State,
  id: string | undefined,
  check: (mover: Mover) => Bar | Refusal | undefined,
): Refusal | undefined {
  const mover = moverOf(state);
  if (!mover || mover.activation.over || (id ?? mover.unit.id) !== mover.unit.id)
    return refusal('not-active', '6.4', 'That unit is not in the middle of an activation', {
      units: mover && [mover.unit.id],
    });
  const barring = check(mover);
  return barring && 'reason' in barring ? refuse(mover.unit, barring) : barring;
}

export const checkStop = (state: State): Refusal | undefined => checkActive(state, undefined, barsStop);

export const checkMove = (state: State, { unit, path: [to = ''], action }: CommandOf<'move'>): Refusal | undefined =>
  checkActive(state, unit, (mover) => {
    const barring = barsStep(mover, boardOf(state).hex(to), action);
    const from = mover.unit.hex;
    return barring && refuse(mover.unit, { ...barring, reason: `${barring.reason} (${from} to ${to})` }, [from, to]);
  });

export const checkTurn = (state: State, { unit, facing }: CommandOf<'turn'>): Refusal | undefined =>
  checkActive(state, unit, (mover) => barsTurn(mover, facing));

export const checkFire = (state: State, { unit, target: id, observer }: CommandOf<'fire'>): Refusal | undefined =>
  checkActive(state, unit, (mover) => {
    if (observer !== undefined && observer !== mover.activation.observer)
      return bar('bad-observer', '7.2', 'names its observer when it is activated');
    const bars = (target: Unit): Bar | undefined =>
      mover.activation.action === 'indirect'
        ? barsIndirect(state, mover.unit, eyesOf(mover), target)
        : barsDirect(state, mover.unit, target);
    return barsFiring(mover) ?? checkTarget(state, mover.unit, id, bars);
  });

export const checkSmoke = (state: State, { unit, hex }: CommandOf<'smoke'>): Refusal | undefined =>
  checkActive(state, unit, (mover) =>
    mover.activation.action === 'smoke'
      ? barsSmoke(state, mover.unit, eyesOf(mover), mover.activation.path, boardOf(state).hex(hex))
      : notThisAction(mover.activation.action, 'lay smoke'),
  );

export const checkOverrun = (state: State, { unit, hex }: CommandOf<'overrun'>): Refusal | undefined =>
  checkActive(state, unit, (mover) => barsOverrun(mover, hex));

export const checkBoard = (state: State, { unit, carrier }: CommandOf<'board'>): Refusal | undefined =>
  checkActive(state, unit, (mover) => checkTarget(state, mover.unit, carrier, (vehicle) => barsAboard(mover, vehicle)));

export const checkExit = (state: State, { unit }: CommandOf<'exit'>): Refusal | undefined =>
  checkActive(state, unit, barsExit);
