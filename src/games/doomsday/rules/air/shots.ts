// One fighter's shot at another aircraft, which is the same in air combat, free attacks and interception.
import { refusal } from '../../../../core/citation.js';
import { oneOf, type TypeOf, type Values } from '../../../../core/codec.js';
import { idsOf, inWords } from '../../../../core/lists.js';
import type { Task } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Aircraft } from '../../counters.js';
import type { State } from '../../state.js';
import { Id, Ids, Mission, Side } from '../../terms.js';
import { ask, type Refusal, step } from '../../types.js';
import { aircraftName, findAircraft, hitAircraft, moveAircraft, stillIn } from './aircraft.js';
import { type Rating, ratingOf } from './ratings.js';

export const ShotRule = oneOf(['10.3.1.2', '10.3.1.5', '10.4.1.2', '10.4.2.3', '10.4.3.2', '10.4.4']);
export type ShotRule = TypeOf<typeof ShotRule>;

export const airToAir = (state: State, fighter: Aircraft, rule: ShotRule): Rating =>
  ratingOf(state, fighter, 'air-superiority', rule);

/**
 * The commands that set one of these aircraft on one of these targets. Where there are several of both, the aircraft
 * is picked first.
 */
export const pairings = <Type extends 'shoot' | 'interdict'>(
  type: Type,
  side: Side,
  own: readonly string[],
  targets: readonly string[],
): { type: Type; side: Side; aircraft: string; target?: string }[] =>
  own.length > 1 && targets.length > 1
    ? own.map((aircraft) => ({ type, side, aircraft }))
    : own.flatMap((aircraft) => targets.map((target) => ({ type, side, aircraft, target })));

/** A fighter, and the targets that it may pick from for as long as they stay in their mission's box. */
const aimFields = { side: Side, aircraft: Id, mission: Mission, targets: Ids, rule: ShotRule };
type Aim = Values<typeof aimFields>;

const targetsOf = (state: State, { mission, targets }: Aim): Aircraft[] => stillIn(state, mission, targets);

/** Fires if there is one target, and asks which if there are more. */
export const shot = step('air-shot', aimFields, (play, aim) => {
  const { aircraft, rule } = aim;
  const fighter = findAircraft(play.state, aircraft);
  const [target, another] = targetsOf(play.state, aim);
  if (!fighter || !target) return;
  if (another) return play.later(targetChoice(aim));
  const { value: rating, modifiers } = airToAir(play.state, fighter, rule);
  const die = play.roll(rule, '1d10', aircraft).total;
  const hit = die <= rating;
  play.emit({ type: 'aircraft-fired', rule, aircraft, target: target.id, die, rating, modifiers, hit });
  if (hit) hitAircraft(play, target, rule);
});

/** The shot that a command orders: at its target or, if it names none, at any of these. */
export const shotOf = (
  { side, aircraft, target }: CommandOf<'shoot'>,
  mission: Mission,
  targets: readonly Aircraft[],
  rule: ShotRule,
): Task => shot({ side, aircraft, mission, targets: target === undefined ? idsOf(targets) : [target], rule });

function checkTarget(state: State, { aircraft, target }: CommandOf<'shoot'>, aim: Aim): Refusal | undefined {
  const units = idsOf(targetsOf(state, aim));
  const names = units.map((id) => aircraftName(state, id));
  return aircraft === aim.aircraft && target !== undefined && units.includes(target)
    ? undefined
    : refusal('target-needed', aim.rule, `${aircraftName(state, aim.aircraft)} must fire at ${inWords(names, 'or')}`, {
        units,
      });
}

const targetChoice: (aim: Aim) => Task = ask('air-target', aimFields, {
  side: (_, { side }) => side,
  rule: (_, { rule }) => rule,
  isOpen: (state, aim) => targetsOf(state, aim).length > 0,
  about: (state, aim) => ({ units: [aim.aircraft, ...idsOf(targetsOf(state, aim))] }),
  options: (state, aim) => pairings('shoot', aim.side, [aim.aircraft], idsOf(targetsOf(state, aim))),
  on: {
    shoot: {
      check: checkTarget,
      answer: (play, command, { mission, rule }) => play.later(shotOf(command, mission, [], rule)),
    },
  },
});

/** A fighter that has made a free attack or an interception is done for the turn, hit or miss. */
export const standDown = step('stand-down', { aircraft: Id, rule: ShotRule }, (play, { aircraft, rule }) =>
  moveAircraft(play, aircraft, 'available', rule),
);
