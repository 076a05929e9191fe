// 3.6.7, 10.4.2: aircraft that interrupt an action on the ground.
import { refusal } from '../../../../core/citation.js';
import { quote, type Values } from '../../../../core/codec.js';
import { findEach, idsOf, unique, without } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Aircraft } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, Id, Ids, Side } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { mark } from '../bookkeeping/markers.js';
import { findForce } from '../forces.js';
import { forcePost, hqPost } from '../muster.js';
import { aircraftIn, aircraftName, checkInBox, hasAircraftIn, moveAircraft, stillThere } from './aircraft.js';
import { interception } from './interception.js';
import { type Rating, ratingOf } from './ratings.js';
import { samFire } from './sam.js';
import { pairings } from './shots.js';
import { Interdicted } from './terms.js';

/** The side that is acting, what it is doing, and those of its forces that have yet to be tried. */
const fields = { side: Side, action: Interdicted, forces: Ids };
type Window = Values<typeof fields>;

const raidersOf = (state: State, side: Side): string[] => idsOf(aircraftIn(state, enemyOf(side), 'interdiction'));

/** Whether the enemy of this side has an aircraft in its interdiction box. If not, a caller may skip the task. */
export const facesInterdiction = (state: State, side: Side): boolean =>
  hasAircraftIn(state, enemyOf(side), 'interdiction');

export const interdictionRating = (state: State, aircraft: Aircraft): Rating =>
  ratingOf(state, aircraft, 'interdiction', '10.4.2.2');

const attempt = step('interdiction-attempt', { aircraft: Id, target: Id }, (play, { aircraft: id, target }) => {
  const aircraft = stillThere(play.state, 'interdiction', id);
  if (!aircraft) return;
  const { value: rating, modifiers } = interdictionRating(play.state, aircraft);
  const die = play.roll('10.4.2.2', '1d6', id).total;
  const success = die <= rating;
  play.emit({ type: 'interdiction-rolled', rule: '10.4.2.2', aircraft: id, target, die, rating, modifiers, success });
  if (success) play.set({ thwarted: [...play.state.thwarted, target] });
  if (success && hqPost(play.state, target)) mark(play, target, '10.4.2', { interdicted: true });
  moveAircraft(play, id, 'available', '10.4');
});

function checkAttempt(state: State, command: CommandOf<'interdict'>, { forces }: Window): Refusal | undefined {
  const { side, aircraft, target } = command;
  const refused = checkInBox(state, side, aircraft, 'interdiction', '10.4.2.1');
  if (refused !== undefined || target === undefined || forces.includes(target)) return refused;
  const name = findForce(state, target)?.name ?? quote(target);
  const message = `${name} is not open to interdiction: one attempt may be made on a force for each of its actions`;
  return refusal('not-interdictable', '10.4.2', message, { units: forces });
}

/** 10.4.2.2: interception, then SAM fire, then the roll. */
function declare(play: Play, command: CommandOf<'interdict'>, { side, action, forces }: Window): void {
  const { aircraft, target = forces.length === 1 ? forces[0] : undefined } = command;
  if (target === undefined) return play.later(targetChoice({ side, action, forces, aircraft }));
  play.emit({ type: 'interdiction-declared', rule: '10.4.2.1', aircraft, target, action });
  play.later(
    interception(command.side, 'interdiction', [aircraft]),
    samFire({ aircraft, mission: 'interdiction' }),
    attempt({ aircraft, target }),
    offer({ side, action, forces: without(forces, target) }),
  );
}

const targetChoice: MakeTask<Window & { aircraft: string }> = ask(
  'interdiction-target',
  { ...fields, aircraft: Id },
  {
    side: (_, { side }) => enemyOf(side),
    rule: '10.4.2.1',
    isOpen: (state, { side, forces, aircraft }) => forces.length > 0 && raidersOf(state, side).includes(aircraft),
    about: (_, { aircraft, forces }) => ({ units: [aircraft, ...forces] }),
    options: (_, { aircraft, forces }, side) => pairings('interdict', side, [aircraft], forces),
    on: {
      interdict: {
        check: (state, command, open) =>
          command.aircraft === open.aircraft && command.target !== undefined
            ? checkAttempt(state, command, open)
            : refusal('target-needed', '10.4.2.1', `Name a target for ${aircraftName(state, open.aircraft)} first`, {
                units: open.forces,
              }),
        answer: declare,
      },
    },
  },
);

const offer: MakeTask<Window> = ask('interdiction', fields, {
  side: (_, { side }) => enemyOf(side),
  rule: '10.4.2',
  isOpen: (state, { side, forces }) => forces.length > 0 && facesInterdiction(state, side),
  about: (state, { forces }) => ({
    units: forces,
    hexes: unique(findEach(forces, (id) => forcePost(state, id)?.hex)),
  }),
  decline: 'pass',
  options: (state, open, side) => pairings('interdict', side, raidersOf(state, open.side), open.forces),
  on: { pass: goOn, interdict: { check: checkAttempt, answer: declare } },
});

/**
 * `side` is about to do this with these forces. The enemy may try once against each, and `state.thwarted` is then
 * those against which it succeeded. A thwarted HQ is marked as interdicted; every other effect is for the caller.
 */
export const interdiction = step('interdiction-window', fields, (play, open) => {
  if (play.state.thwarted.length > 0) play.set({ thwarted: [] });
  play.later(offer(open));
});
