// One unit's activation, a pick at a time, until it stops or is stopped.
import { isBar } from '../../../core/citation.js';
import { plus } from '../../../core/lists.js';
import type { MakeTask } from '../../../core/tasks.js';
import type { RuleId } from '../citations.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { boardOf, cardOf } from '../theatre.js';
import type { Unit } from '../state.js';
import type { Action, Marker } from '../terms.js';
import { ask, type Play, step } from '../types.js';
import { isFree, newActivation } from './actions.js';
import {
  checkBoard,
  checkExit,
  checkFire,
  checkMove,
  checkOverrun,
  checkSmoke,
  checkStop,
  checkTurn,
  eyesOf,
  mayMove,
  optionsOf,
} from './activation-checks.js';
import { hasCard } from './cards/effects.js';
import { round } from './close-combat.js';
import { spendPoint } from './command-points.js';
import { fireDirect, fireIndirect } from './fire/firing.js';
import { laySmoke } from './fire/smoke.js';
import { setGo } from './go.js';
import { moverOf, setActivation, takeStep, turn } from './movement/moving.js';
import { overrun, priceOverrun } from './movement/overrun.js';
import { tidyHexes } from './movement/stacking.js';
import { type Mover, MOVING, stanceOf, stepped, turnedTo } from './movement/stance.js';
import { markerOnArrival } from './movement/terrain.js';
import { alight, board } from './movement/transport.js';
import { findUnit, has, isVehicle, mark, passengersOf, setUnits } from './units.js';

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
  if (isQuick) setGo(play, { encore: unit.id });
}

function exit(play: Play, { state, unit }: Mover): void {
  const leaving = [unit, ...passengersOf(state, unit)];
  setUnits(play, unit.side, (units) => units.filter((each) => !leaving.includes(each)));
  play.set({ exited: [...state.exited, ...leaving] });
  for (const each of leaving) play.emit({ type: 'exited', rule: '3.1', unit: each.id, name: each.name, hex: unit.hex });
}

function face(play: Play, mover: Mover, { facing }: CommandOf<'turn'>): void {
  const { state, unit, activation } = mover;
  if (!mayMove(mover)) {
    setActivation(play, { turned: true });
    return turn(play, unit, facing, 'card-quick-reaction');
  }
  const stance = turnedTo(mover, stanceOf(mover), facing);
  if (isBar(stance)) return;
  setActivation(play, { turned: true, spent: stance.spent });
  turn(play, unit, facing, isVehicle(state, unit) ? '9.10' : '9.9', stance.spent - activation.spent);
}

export const stepsOf = ({ side, unit, path }: CommandOf<'move'>): PlayerCommand[] =>
  path.map((hex) => ({ type: 'move', side, unit, path: [hex] }));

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
    picks(state, command) {
      if (command.type !== 'move' || (command.path.length === 1 && !command.action)) return undefined;
      return (command.action ?? state.activation?.action) === state.activation?.action ? stepsOf(command) : undefined;
    },
    on: {
      stop: {
        check: checkStop,
        answer: acting((play, { state, unit, activation: { action, path } }) => {
          setActivation(play, { over: true });
          if (action === 'smoke') play.later(laySmoke({ dice: cardOf(state, unit).support?.dice ?? '', hexes: path }));
        }),
      },
      move: {
        check: checkMove,
        answer: acting((play, mover, { path: [to = ''] }) => {
          if (mover.activation.action === 'unload') return unload(play, mover, to);
          const stance = stepped(mover, stanceOf(mover), boardOf(play.state).hex(to));
          if (!isBar(stance)) takeStep(play, mover, stance);
        }),
      },
      turn: { check: checkTurn, answer: acting(face) },
      fire: {
        check: checkFire,
        answer: acting((play, mover, { target: id }) => {
          const { action } = mover.activation;
          const target = findUnit(play.state, id);
          if (!target) return;
          setActivation(play, { fired: true, over: action !== 'fire-move' });
          if (action === 'indirect') fireIndirect(play, mover.unit, eyesOf(mover), target);
          else fireDirect(play, mover.unit, target, action);
        }),
      },
      smoke: {
        check: checkSmoke,
        answer: acting((play, { activation: { path } }, { hex }) => setActivation(play, { path: [...path, hex] })),
      },
      overrun: {
        check: checkOverrun,
        answer: acting((play, mover, { hex }) => {
          const cost = priceOverrun(mover, hex);
          if (typeof cost === 'number') overrun(play, mover.unit, hex, cost);
        }),
      },
      board: {
        check: checkBoard,
        answer: acting((play, { unit }, { carrier: id }) => {
          const carrier = findUnit(play.state, id);
          setActivation(play, { over: true });
          if (carrier) board(play, unit, carrier);
        }),
      },
      exit: { check: checkExit, answer: acting(exit) },
    },
  },
);

const mishap = step('mishap', {}, (play) => {
  const unit = moverOf(play.state)?.unit;
  if (!unit) return;
  const die = play.roll('trait-error-prone', '1d6', `${unit.id} being error prone`).total;
  const penalty = Math.max(0, 3 - die);
  setActivation(play, { penalty });
  play.emit({ type: 'error-rolled', rule: 'trait-error-prone', unit: unit.id, name: unit.name, die, penalty });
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
  const carded = go.activated.length > 0 && !isEncore ? go.carded.filter((each) => each === go.side) : go.carded;
  setGo(play, { carded, encore: null, activated: isEncore ? go.activated : plus(go.activated, unit.id) });
  play.set({ activation: newActivation(unit, action, observer?.id) });
  play.emit({ type: 'activated', rule, unit: unit.id, name: unit.name, action });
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
