// 9.0 and 12.6: once an activation is over, close combats that have ended are cleared and hexes are unstacked.
import { refusal } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { SIDES } from '../../terms.js';
import { ask, step } from '../../types.js';
import { eliminate } from '../elimination.js';
import { enemiesIn, findUnit, friendsIn, isVehicle, mark } from '../units.js';
import { inContact, stacked, unitsOf } from '../whereabouts.js';
import { limitBroken } from './limits.js';
import { endMelee, isAmong, movesInto, shift, terrainDamage } from './moving.js';
import { emptyNeighbours, markerOnArrival } from './terrain.js';

/** The first stack that is over the limit: two a side in close combat, and otherwise one. */
function crowd(state: State): Unit[] {
  const isOver = (unit: Unit): boolean => unit.carrier === null && limitBroken(state, unit, unit.hex) !== undefined;
  const first = stacked(state, 'german').find(isOver) ?? stacked(state, 'soviet').find(isOver);
  return first ? [first, ...friendsIn(state, first, first.hex)] : [];
}

/** A unit that was stopped in a friend's hex is the one out of place, if it can move at all. */
function displaceable(state: State): Unit[] {
  const mobile = crowd(state).filter((unit) => !unit.immobilised && emptyNeighbours(state, unit).length > 0);
  const fugitives = mobile.filter(({ morale }) => morale !== null);
  return fugitives.length > 0 ? fugitives : mobile;
}

const moves = (state: State): CommandOf<'move'>[] =>
  displaceable(state).flatMap((unit) => movesInto(unit, emptyNeighbours(state, unit)));

/** With nowhere to go, the owner chooses the unit that is lost. */
const displacement: MakeTask = ask(
  'displacement',
  {},
  {
    side: (state) => crowd(state)[0]?.side ?? 'german',
    rule: '12.6',
    isOpen: (state) => crowd(state).length > 0,
    about: (state) => ({ units: idsOf(crowd(state)) }),
    options(state, _, side) {
      const exits = moves(state);
      return exits.length > 0 ? exits : idsOf(crowd(state)).map((option) => ({ type: 'choose', side, option }));
    },
    on: {
      move: {
        check: (state, command) =>
          isAmong(moves(state), command)
            ? undefined
            : refusal(
                'no-exit',
                '12.6',
                'One unit of the stack must move to an empty neighbouring hex that it can enter',
                { units: idsOf(crowd(state)) },
              ),
        answer(play, { unit: id, path: [to = ''] }) {
          const unit = findUnit(play.state, id);
          if (!unit) return;
          if (!unit.morale && unit.marker !== 'delayed')
            mark(play, unit, '12.6', { marker: markerOnArrival(play.state, unit, to) });
          shift(play, unit, to, '12.6');
          if (isVehicle(play.state, unit)) play.later(terrainDamage({ id }));
          play.later(displacement());
        },
      },
      choose: {
        check: (state, { option }) =>
          moves(state).length === 0 && idsOf(crowd(state)).includes(option)
            ? undefined
            : refusal('not-offered', '12.6', 'A unit of the stack is given up only when none can move out'),
        answer(play, { option }) {
          const unit = findUnit(play.state, option);
          if (unit) eliminate(play, unit, '12.6');
          play.later(displacement());
        },
      },
    },
  },
);

export const tidyHexes = step('tidy-hexes', {}, (play) => {
  const { state } = play;
  for (const side of SIDES)
    for (const unit of unitsOf(state, side)) if (unit.melee && unit.carrier === null) endMelee(play, [unit]);
  const isUnmarked = (unit: Unit): boolean =>
    unit.carrier === null && !unit.melee && enemiesIn(state, unit, unit.hex).length > 0;
  for (const unit of inContact(state).filter(isUnmarked)) mark(play, unit, '12.1', { melee: 'active', marker: null });
  if (crowd(play.state).length > 0) play.later(displacement());
});
