// A movement phase: choose a unit, move it a step at a time, stop, and choose again.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { type Phase, phasing } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { ask, type Bar, type Play, type Refusal } from '../../types.js';
import { revealWindow } from '../leaders/windows.js';
import { checkOverrun, overrun } from '../overrun.js';
import { checkOwn, isArmoured, ownUnit, stackAt, supplyCentres, unitsOf } from '../units.js';
import { barsEnding, barsMover, checkMove, refuse } from './checks.js';
import { type Mover, moverOf, newMover, whereMoving } from './mover.js';
import { select, stepTo, stop } from './moving.js';
import { actionsOf, canMove } from './options.js';

type Action = CommandOf<'move' | 'overrun'>;

export const MOVEMENT_RULES: Partial<Record<Phase, RuleId>> = {
  start: '5.1.3',
  'axis-first-movement': '5.2.1',
  'axis-second-movement': '5.2.3',
  'soviet-movement': '5.3.1',
};

const isAction = (command: PlayerCommand): command is Action => command.type === 'move' || command.type === 'overrun';

const refuseUnit = (unit: Unit, barring: Bar | undefined): Refusal | undefined =>
  barring && barred(barring, unit.name, { units: [unit.id], hexes: [unit.hex] });

const checkAction = (state: State, mover: Mover, action: Action): Refusal | undefined =>
  action.type === 'overrun'
    ? checkOverrun(state, mover, action.hex)
    : checkMove(state, mover, action.mode ?? mover.move.mode ?? 'normal', action.path[0] ?? '');

const isPick = (action: Action): boolean => !action.with && (action.type === 'overrun' || action.path.length === 1);

/** The joins and single steps that an action stands for, once its unit is selected. */
function picksOf(action: Action, stack: readonly string[]): PlayerCommand[] {
  const { side, unit } = action;
  const joins = (action.with ?? [])
    .filter((id) => !stack.includes(id))
    .map((id): PlayerCommand => ({ type: 'join', side, unit: id }));
  if (action.type === 'overrun') return [...joins, { type: 'overrun', side, unit, hex: action.hex }];
  const mode = action.mode && { mode: action.mode };
  return [...joins, ...action.path.map((hex): PlayerCommand => ({ type: 'move', side, unit, path: [hex], ...mode }))];
}

/** An action by a unit that cannot be selected is left whole, so that it is refused for what it tried. */
function picksAfresh(state: State, command: PlayerCommand): PlayerCommand[] {
  const unit = isAction(command) ? ownUnit(state, command.side, command.unit) : undefined;
  if (!isAction(command) || !unit || !canMove(state, unit)) return [command];
  return [{ type: 'select', side: unit.side, unit: unit.id }, ...picksOf(command, [unit.id])];
}

const checkSelect = (state: State, command: CommandOf<'select'> | Action): Refusal | undefined =>
  checkOwn(state, command, '8.0', (unit) => {
    if (canMove(state, unit)) return undefined;
    const refused = refuseUnit(unit, barsMover(state, unit));
    const attempt = refused ?? (isAction(command) ? checkAction(state, newMover(state, unit), command) : undefined);
    return attempt ?? refuseUnit(unit, bar('cannot-move', '8.0', 'has no hex that it can move to'));
  });

function barsJoining(state: State, { move, units: [first] }: Mover, unit: Unit): Bar | undefined {
  if (!isArmoured(unit) || !isArmoured(first))
    return bar('not-armour', '9.1', 'cannot join: only armour and tanks move as a stack');
  if (unit.hex !== move.from) return bar('not-stacked', '9.3', `did not start in the same hex as ${first.name}`);
  return move.mode === null
    ? barsMover(state, unit)
    : bar('under-way', '9.6', `had to move with ${first.name} from the start`);
}

function checkStop(state: State, mover: Mover): Refusal | undefined {
  const { move, units } = mover;
  const barring = move.mode ? barsEnding(state, units[0], boardOf(state).hex(units[0].hex)) : undefined;
  return barring && refuse(state, mover, barring);
}

/** Runs a check on the move in progress, if the command names one of its units. */
function checkMoving(
  state: State,
  id: string | undefined,
  check: (mover: Mover) => Refusal | undefined,
): Refusal | undefined {
  const mover = moverOf(state);
  return mover && (id === undefined || mover.move.units.includes(id))
    ? check(mover)
    : refusal('not-moving', '9.7', 'That unit is not the one that is moving', { units: state.move?.units });
}

function goOnMoving(play: Play): void {
  if (phasing(play.state.phase) === 'axis') play.later(revealWindow({ before: 'move' }));
  play.later(moving());
}

const moving: MakeTask = ask(
  'move',
  {},
  {
    side: ({ phase }) => phasing(phase),
    rule: '8.0',
    isOpen: (state) => state.move !== null,
    about: (state) => ({ units: state.move?.units, hexes: whereMoving(state) }),
    decline: 'stop',
    options(state, _, side) {
      const mover = moverOf(state);
      if (!mover) return [];
      const { move, units } = mover;
      const commands = actionsOf(state);
      if (move.mode === null && isArmoured(units[0])) {
        for (const unit of stackAt(state, side, move.from)) {
          if (!barsJoining(state, mover, unit)) commands.push({ type: 'join', side, unit: unit.id });
        }
      }
      if (units.length > 1) for (const unit of move.units) commands.push({ type: 'drop', side, unit });
      return commands;
    },
    picks(state, command) {
      const stack = state.move?.units ?? [];
      if (isAction(command) && stack.includes(command.unit))
        return isPick(command) ? undefined : picksOf(command, stack);
      const isElsewhere = isAction(command) || command.type === 'select' || command.type === 'end-phase';
      return isElsewhere ? [{ type: 'stop', side: command.side }, ...picksAfresh(state, command)] : undefined;
    },
    on: {
      stop: {
        check: (state) => checkMoving(state, undefined, (mover) => checkStop(state, mover)),
        answer: (play) => stop(play, '8.0'),
      },
      move: {
        check: (state, command) => checkMoving(state, command.unit, (mover) => checkAction(state, mover, command)),
        answer(play, { path, mode }) {
          stepTo(play, path[0] ?? '', mode);
          goOnMoving(play);
        },
      },
      overrun: {
        check: (state, command) => checkMoving(state, command.unit, (mover) => checkAction(state, mover, command)),
        answer(play, { hex }) {
          overrun(play, hex);
          goOnMoving(play);
        },
      },
      join: {
        check: (state, command) =>
          checkOwn(state, command, '9.3', (unit) =>
            checkMoving(state, undefined, (mover) => refuseUnit(unit, barsJoining(state, mover, unit))),
          ),
        answer: selectAndGoOn,
      },
      drop: {
        check: (state, { unit }) =>
          checkMoving(state, unit, (mover) =>
            mover.units.length > 1
              ? undefined
              : refuse(state, mover, bar('not-a-stack', '9.6', 'is moving alone: stop it instead')),
          ),
        answer(play, { unit }) {
          stop(play, '9.6', unit);
          play.later(moving());
        },
      },
    },
  },
);

function selectAndGoOn(play: Play, { side, unit: id }: CommandOf<'select' | 'join'>): void {
  const unit = ownUnit(play.state, side, id);
  if (unit) select(play, unit);
  goOnMoving(play);
}

export const movement: MakeTask = ask(
  'movement',
  {},
  {
    side: ({ phase }) => phasing(phase),
    rule: ({ phase }) => MOVEMENT_RULES[phase] ?? '8.0',
    isOpen: (state) => state.phase !== 'start' || supplyCentres(state).length > 0,
    decline: 'end-phase',
    options: (state, _, side) =>
      unitsOf(state, side)
        .filter((unit) => canMove(state, unit))
        .map(({ id }) => ({ type: 'select', side, unit: id })),
    picks: picksAfresh,
    on: {
      'end-phase': goOn,
      select: {
        check: checkSelect,
        answer(play, command) {
          selectAndGoOn(play, command);
          play.later(movement());
        },
      },
      // An action reaches these only when its unit cannot be selected, so they always refuse.
      move: { ...goOn, check: checkSelect },
      overrun: { ...goOn, check: checkSelect },
    },
  },
);
