// 8.2: one enemy unit may fire at each hex that a unit enters in the action phase.
import { bar, refusal } from '../../../../core/citation.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { PlayerCommand } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Id, Label } from '../../terms.js';
import { ask, type Bar } from '../../types.js';
import { barsProhibited } from '../actions.js';
import { cardHandler, cardOptions } from '../cards/playing.js';
import { barsPoint, mayHavePoint, spendPoint } from '../command-points.js';
import { checkOwn, enemiesIn, findUnit, isActivated, passengersOf } from '../units.js';
import { checkTarget, fireDirect } from './firing.js';
import { readyFirers } from './scanning.js';
import { barsDirect } from './targets.js';

interface Entry {
  readonly id: string;
  readonly hex: string;
}

const HAS_ACTED: Bar = bar('already-activated', '8.2', 'has been activated this turn, so it cannot react');

/** The mover and its riders. Nobody may fire as it goes into close combat. */
function targetsOf(state: State, { id, hex }: Entry): Unit[] {
  const mover = findUnit(state, id);
  if (
    state.phase !== 'action' ||
    mover?.hex !== hex ||
    mover.carrier !== null ||
    enemiesIn(state, mover, hex).length > 0
  )
    return [];
  return [mover, ...passengersOf(state, mover)];
}

const barsReacting = (state: State, firer: Unit, target: Unit): Bar | undefined =>
  isActivated(firer) ? HAS_ACTED : (barsProhibited(state, firer, 'fire') ?? barsDirect(state, firer, target));

/** The first `most` of the shots that the enemy can see to be possible. Which of them have a command point is a secret. */
function shotsAt(state: State, entry: Entry, most = Infinity): (readonly [Unit, Unit])[] {
  const shots: (readonly [Unit, Unit])[] = [];
  for (const target of targetsOf(state, entry)) {
    for (const firer of readyFirers(state, target, most, (each) => !barsReacting(state, each, target)))
      shots.push([firer, target]);
  }
  return shots;
}

const paidShots = (state: State, entry: Entry): (readonly [Unit, Unit])[] =>
  shotsAt(state, entry).filter(([firer]) => !barsPoint(state, firer));

const firersOf = (state: State, entry: Entry): Unit[] => [...new Set(paidShots(state, entry).map(([firer]) => firer))];

const reactor = (state: State, { id }: Entry): Unit['side'] => enemyOf(findUnit(state, id)?.side ?? 'german');

export const reaction: MakeTask<Entry> = ask(
  'reaction',
  { id: Id, hex: Label },
  {
    side: reactor,
    rule: '8.2',
    isOpen: (state, entry) => mayHavePoint(state, reactor(state, entry)) && shotsAt(state, entry, 1).length > 0,
    about: (_, { id, hex }) => ({ units: [id], hexes: [hex] }),
    decline: 'decline',
    options: (state, entry, side) => [
      ...paidShots(state, entry).map(([firer, target]): PlayerCommand => ({
        type: 'fire',
        side,
        unit: firer.id,
        target: target.id,
      })),
      ...cardOptions(state, side, 'reaction').filter(({ unit }) =>
        firersOf(state, entry).some(({ id }) => id === unit),
      ),
    ],
    on: {
      decline: goOn,
      play: {
        check: (state, command, entry) =>
          cardHandler.check(state, command, 'reaction') ??
          (firersOf(state, entry).some(({ id }) => id === command.unit)
            ? undefined
            : refusal('cannot-react', '8.2', 'A card can be played here only on a unit that can react')),
        answer(play, command, entry) {
          cardHandler.answer(play, command);
          play.later(reaction(entry));
        },
      },
      fire: {
        check: (state, command, entry) =>
          checkOwn(state, command, '8.2', (firer) =>
            checkTarget(state, firer, command.target, (target) =>
              command.observer === undefined && targetsOf(state, entry).includes(target)
                ? (barsReacting(state, firer, target) ?? barsPoint(state, firer))
                : bar('not-the-mover', '8.2', 'can react only with direct fire at the unit that has just moved'),
            ),
          ),
        answer(play, { unit, target: id }) {
          const firer = findUnit(play.state, unit);
          const target = findUnit(play.state, id);
          if (!firer || !target) return;
          spendPoint(play, firer);
          fireDirect(play, firer, target, 'fire');
        },
      },
    },
  },
);
