// One unit's activation, a pick at a time, until it stops or is stopped.
import { bar, refusal } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import type { MakeTask } from '../../../core/tasks.js';
import { type Corner, CORNERS, isInArc } from '../../../hex/facing.js';
import type { RuleId } from '../citations.js';
import type { PlayerCommand } from '../commands.js';
import { battleOf, boardOf, cardOf, sideOf } from '../field.js';
import type { State, Unit } from '../state.js';
import type { Action, Marker } from '../terms.js';
import { ask, type Bar, type Play, type Refusal, step } from '../types.js';
import { indirectTargets, isFree, mustMove, newActivation } from './actions.js';
import { hasCard } from './cards/effects.js';
import { round } from './close-combat.js';
import { spendPoint } from './command-points.js';
import { checkTarget, fireDirect, fireIndirect } from './fire/firing.js';
import { barsSmoke, laySmoke, smokeHexes } from './fire/smoke.js';
import { barsDirect, barsIndirect, directTargets } from './fire/targets.js';
import { moverOf, setActivation, takeStep, turn } from './movement/moving.js';
import { overrun, priceOverrun } from './movement/overrun.js';
import { tidyHexes } from './movement/stacking.js';
import {
  allowanceOf,
  completable,
  isBar,
  manoeuvreOptions,
  type Mover,
  MOVING,
  stanceOf,
  stepTo,
  turnedTo,
} from './movement/stance.js';
import { emptyNeighbours, markerOnArrival } from './movement/terrain.js';
import { alight, barsBoarding, board, carriersFor } from './movement/transport.js';
import { findUnit, friendsIn, has, hexOf, mark, naming, passengersOf, refuse, setUnits } from './units.js';

/** An action shows its marker from the moment that it is declared. */
const DECLARED: Readonly<Record<Action, readonly [RuleId, Marker | null]>> = {
  normal: ['9.1', 'normal'],
  fast: ['9.2', 'fast'],
  fire: ['10.0', 'firing'],
  'move-fire': ['9.3', 'move-fire'],
  'fire-move': ['9.3', 'fire-move'],
  'dig-in': ['9.8.1', 'digging'],
  unload: ['9.11.3', null],
  resume: ['12.3', null],
  indirect: ['7.1', 'firing'],
  smoke: ['7.5', 'firing'],
};

const notThisAction = (action: Action, what: string): Bar =>
  bar('wrong-action', '4.4', `was activated for the ${action} action, and cannot ${what} now`);

const mayMove = ({ activation: { action, fired } }: Mover): boolean =>
  MOVING.includes(action) && (action !== 'fire-move' || fired);
const isPassing = ({ state, unit }: Mover): boolean =>
  unit.carrier === null && unit.melee === null && friendsIn(state, unit, unit.hex).length > 0;
const owesStep = ({ state, unit, activation }: Mover): boolean =>
  activation.path.length === 0 && mustMove(state, unit, activation.action) && !unit.immobilised;
const eyesOf = ({ state, unit, activation }: Mover): Unit => findUnit(state, activation.observer) ?? unit;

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

function barsExit(mover: Mover): Bar | undefined {
  const { state, unit, activation } = mover;
  const { victory } = battleOf(state);
  if (victory.type !== 'exit' || victory.hex !== unit.hex || sideOf(state, victory.of) !== unit.side)
    return bar('no-exit', '4.8', 'cannot leave the map here');
  if (!mayMove(mover) || unit.immobilised) return notThisAction(activation.action, 'leave the map');
  return activation.spent < allowanceOf(mover, activation.reversed).value
    ? undefined
    : bar('out-of-points', '9.1', 'needs a movement point to leave the map');
}

const barsAboard = (mover: Mover, carrier: Unit): Bar | undefined =>
  !mayMove(mover) ||
  mover.activation.action === 'move-fire' ||
  !friendsIn(mover.state, mover.unit, mover.unit.hex).includes(carrier)
    ? bar('cannot-board', '9.11.2', `must move into the hex of ${carrier.name} to board it`)
    : barsBoarding(mover.state, mover.unit, carrier);

function optionsOf(mover: Mover): PlayerCommand[] {
  const { state, unit: actor, activation } = mover;
  const { side, id: unit } = actor;
  const map = boardOf(state);
  if (activation.action === 'unload')
    return emptyNeighbours(state, actor).map((hex) => ({ type: 'move', side, unit, path: [hex] }));
  if (activation.action === 'smoke')
    return [...smokeHexes(state, actor, eyesOf(mover), activation.path)].map((hex) => ({
      type: 'smoke',
      side,
      unit,
      hex,
    }));
  const targets = barsFiring(mover)
    ? []
    : activation.action === 'indirect'
      ? indirectTargets(state, actor, eyesOf(mover))
      : directTargets(state, actor);
  const shots = idsOf(targets).map((target): PlayerCommand => ({ type: 'fire', side, unit, target }));
  if (!mayMove(mover))
    return [
      ...shots,
      ...CORNERS.filter((facing) => !barsQuickTurn(mover, facing)).map((facing): PlayerCommand => ({
        type: 'turn',
        side,
        unit,
        facing,
      })),
    ];
  return [
    ...shots,
    ...manoeuvreOptions(mover),
    ...map
      .neighbours(hexOf(state, actor))
      .map(map.label)
      .filter((hex) => typeof priceOverrun(mover, hex) === 'number')
      .map((hex): PlayerCommand => ({ type: 'overrun', side, unit, hex })),
    ...carriersFor(state, actor, actor.hex)
      .filter((carrier) => !barsAboard(mover, carrier))
      .map(({ id }): PlayerCommand => ({ type: 'board', side, unit, carrier: id })),
    ...(barsExit(mover) ? [] : [{ type: 'exit', side, unit } as const]),
  ];
}

/** What was declared must be done (13.2), unless events have made it impossible. */
function barsStop(mover: Mover): Bar | undefined {
  const { action, fired, path } = mover.activation;
  const isDone =
    action === 'smoke'
      ? path.length > 0
      : action === 'unload'
        ? false
        : ['fire', 'fire-move', 'indirect'].includes(action)
          ? fired && !owesStep(mover)
          : !owesStep(mover);
  if ((isDone && !isPassing(mover)) || optionsOf(mover).length === 0) return undefined;
  return isDone
    ? bar('overstacked', '9.0', 'cannot end its move in the hex of a friend')
    : bar('unfinished', '13.2', `must carry out the ${action} action that it declared`);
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

const barOf = <A extends object | number>(result: A | Bar): Bar | undefined =>
  typeof result === 'object' && 'code' in result ? (result as Bar) : undefined;

function acting<Command>(
  answer: (play: Play, mover: Mover, command: Command) => void,
): (play: Play, command: Command) => void {
  return (play, command) => {
    const mover = moverOf(play.state);
    if (mover) answer(play, mover, command);
    play.later(activation());
  };
}

/** Fast Disembark spares the Fast Action marker, and gives the unit its move as well. */
function unload(play: Play, { state, unit }: Mover, to: string): void {
  const isQuick = has(state, unit, 'fast-disembark') && markerOnArrival(state, unit, to) === 'fast';
  setActivation(play, { over: true });
  alight(play, unit, to, '9.11.3', isQuick ? 'normal' : undefined);
  if (isQuick && play.state.go) play.set({ go: { ...play.state.go, encore: unit.id } });
}

function exit(play: Play, { state, unit }: Mover): void {
  const leaving = [unit, ...passengersOf(state, unit)];
  setUnits(play, unit.side, (units) => units.filter((each) => !leaving.includes(each)));
  play.set({ exited: [...state.exited, ...leaving] });
  for (const each of leaving) play.emit({ type: 'exited', rule: '3.1', ...naming(each), hex: unit.hex });
}

export const stepsOf = ({
  side,
  unit,
  path,
}: {
  side: Unit['side'];
  unit: string;
  path: readonly string[];
}): PlayerCommand[] => path.map((hex) => ({ type: 'move', side, unit, path: [hex] }));

const activation: MakeTask = ask(
  'activation',
  {},
  {
    side: (state) => state.go?.side ?? 'german',
    rule: (state) => DECLARED[state.activation?.action ?? 'normal'][0],
    isOpen(state) {
      const mover = moverOf(state);
      return mover !== undefined && !mover.activation.over && mover.unit.morale === null; // 8.4
    },
    about: (state) => ({ units: state.activation ? [state.activation.unit] : [] }),
    decline: 'stop',
    options(state) {
      const mover = moverOf(state);
      return mover ? optionsOf(mover) : [];
    },
    picks: (state, command) =>
      command.type === 'move' && (command.action ?? state.activation?.action) === state.activation?.action
        ? stepsOf(command)
        : undefined,
    on: {
      stop: {
        check: (state) => checkActive(state, undefined, barsStop),
        answer: acting((play, { state, unit, activation: { action, path } }) => {
          setActivation(play, { over: true });
          if (action === 'smoke') play.later(laySmoke({ dice: cardOf(state, unit).support?.dice ?? '', hexes: path }));
        }),
      },
      move: {
        check: (state, { unit, path: [to = ''], action }) =>
          checkActive(state, unit, (mover) => {
            if (mover.activation.action === 'unload' && !action) {
              return emptyNeighbours(state, mover.unit).includes(to)
                ? undefined
                : bar('no-exit', '9.11.3', 'must get off into an empty neighbouring hex that it can enter');
            }
            const barring =
              mayMove(mover) && !action
                ? barOf(stepTo(mover, boardOf(state).hex(to)))
                : notThisAction(mover.activation.action, 'move like that');
            return refuse(
              mover.unit,
              barring && { ...barring, reason: `${barring.reason} (${mover.unit.hex} to ${to})` },
              [mover.unit.hex, to],
            );
          }),
        answer: acting((play, mover, { path: [to = ''] }) => {
          if (mover.activation.action === 'unload') return unload(play, mover, to);
          const stance = stepTo(mover, boardOf(play.state).hex(to));
          if (!isBar(stance)) takeStep(play, mover, stance);
        }),
      },
      turn: {
        check: (state, { unit, facing }) =>
          checkActive(state, unit, (mover) =>
            mayMove(mover)
              ? barOf(completable(mover, turnedTo(mover, stanceOf(mover), facing)))
              : barsQuickTurn(mover, facing),
          ),
        answer: acting((play, mover, { facing }) => {
          const stance = mayMove(mover) ? turnedTo(mover, stanceOf(mover), facing) : stanceOf(mover);
          const spent = isBar(stance) ? mover.activation.spent : stance.spent;
          setActivation(play, { spent, turned: true });
          turn(
            play,
            mover.unit,
            facing,
            !mayMove(mover) ? 'card-quick-reaction' : cardOf(play.state, mover.unit).arm === 'vehicle' ? '9.10' : '9.9',
            spent - mover.activation.spent,
          );
        }),
      },
      fire: {
        check: (state, { unit, target: id, observer }) =>
          checkActive(state, unit, (mover) => {
            if ((observer ?? mover.activation.observer) !== mover.activation.observer)
              return bar('bad-observer', '7.2', 'names its observer when it is activated');
            const isIndirect = mover.activation.action === 'indirect';
            return (
              barsFiring(mover) ??
              checkTarget(state, mover.unit, id, (target) =>
                isIndirect
                  ? barsIndirect(state, mover.unit, eyesOf(mover), target)
                  : barsDirect(state, mover.unit, target),
              )
            );
          }),
        answer: acting((play, mover, { target: id }) => {
          const [{ action }, target] = [mover.activation, findUnit(play.state, id)];
          if (!target) return;
          setActivation(play, { fired: true, over: action !== 'fire-move' });
          if (action === 'indirect') fireIndirect(play, mover.unit, eyesOf(mover), target);
          else fireDirect(play, mover.unit, target, action);
        }),
      },
      smoke: {
        check: (state, { unit, hex }) =>
          checkActive(state, unit, (mover) =>
            mover.activation.action === 'smoke'
              ? barsSmoke(state, mover.unit, eyesOf(mover), mover.activation.path, boardOf(state).hex(hex))
              : notThisAction(mover.activation.action, 'lay smoke'),
          ),
        answer: acting((play, { activation: { path } }, { hex }) => setActivation(play, { path: [...path, hex] })),
      },
      overrun: {
        check: (state, { unit, hex }) => checkActive(state, unit, (mover) => barOf(priceOverrun(mover, hex))),
        answer: acting((play, mover, { hex }) => {
          const cost = priceOverrun(mover, hex);
          if (typeof cost === 'number') overrun(play, mover.unit, hex, cost);
        }),
      },
      board: {
        check: (state, { unit, carrier }) =>
          checkActive(state, unit, (mover) =>
            checkTarget(state, mover.unit, carrier, (vehicle) => barsAboard(mover, vehicle)),
          ),
        answer: acting((play, { unit }, { carrier: id }) => {
          const carrier = findUnit(play.state, id);
          setActivation(play, { over: true });
          if (carrier) board(play, unit, carrier);
        }),
      },
      exit: { check: (state, { unit }) => checkActive(state, unit, barsExit), answer: acting(exit) },
    },
  },
);

const mishap = step('mishap', {}, (play) => {
  const unit = moverOf(play.state)?.unit;
  if (!unit) return;
  const die = play.roll('trait-error-prone', '1d6', `${unit.id} being error prone`).total;
  const penalty = Math.max(0, 3 - die);
  setActivation(play, { penalty });
  play.emit({ type: 'error-rolled', rule: 'trait-error-prone', ...naming(unit), die, penalty });
});

const endActivation = step('end-activation', {}, (play) => {
  const unit = moverOf(play.state)?.unit;
  if (unit?.marker === 'fast' && hasCard(play.state, unit, 'commissars-speech'))
    mark(play, unit, 'card-commissars-speech', { marker: 'normal' });
  play.set({ activation: null });
});

export function activate(play: Play, unit: Unit, action: Action, observer?: Unit): void {
  const { go } = play.state;
  if (!go) return;
  const [rule, marker] = DECLARED[action];
  const isEncore = go.encore === unit.id;
  if (!isFree(play.state, unit)) spendPoint(play, unit);
  // The enemy has a card for each activation of a pair; the card that made the pair is its own side's for both.
  const carded = go.activated.length > 0 && !isEncore ? go.carded.filter((side) => side === go.side) : go.carded;
  const over = action === 'dig-in' || action === 'resume';
  play.set({
    go: { ...go, carded, encore: null, activated: isEncore ? go.activated : [...go.activated, unit.id] },
    activation: { ...newActivation(unit, action, observer?.id), over },
  });
  play.emit({ type: 'activated', rule, ...naming(unit), action });
  mark(play, unit, rule, action === 'resume' ? { melee: 'active' } : { marker });
  if (observer) {
    spendPoint(play, observer);
    mark(play, observer, '7.2', { marker: 'normal' });
  }
  if (MOVING.includes(action) && has(play.state, unit, 'error-prone')) play.later(mishap());
  if (action === 'resume')
    play.later(round({ clash: { how: 'resume', mover: unit.id, from: unit.hex, fast: false, exposed: [] } }));
  play.later(activation(), endActivation(), tidyHexes());
}
