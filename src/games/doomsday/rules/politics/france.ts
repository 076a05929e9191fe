// 19.1: NATO's attempt to talk France into the war.
import { refusal } from '../../../../core/citation.js';
import { integer } from '../../../../core/codec.js';
import { counted } from '../../../../core/lists.js';
import { goOn } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { ask, type Modifier, step } from '../../types.js';
import { concede } from '../bookkeeping/tracks.js';
import { totalOf } from '../combat/modifiers.js';
import { mayFranceEnter, provokeFrance } from './invasion.js';

export const ENTERS_ON = 1;
const MOST_POINTS = 5;

/** The lead is that from before the gift, which would otherwise do NATO more harm than good. */
export function persuasionModifiers({ turn, tracks }: State, points: number): Modifier[] {
  const causes = [
    [-turn, `turn ${turn}`],
    [tracks.pact.victoryPoints - tracks.nato.victoryPoints, "the Warsaw Pact's lead in victory points"],
    [-points, `${counted(points, 'victory point')} given`],
  ] as const;
  return causes
    .filter(([value]) => value !== 0)
    .map(([value, reason]) => ({ rule: '19.1', reason, of: 'roll', op: 'add', value }));
}

const persuade = step('persuade-france', { points: integer(0, MOST_POINTS) }, (play, { points }) => {
  const modifiers = persuasionModifiers(play.state, points);
  concede(play, 'nato', points, '19.1');
  const die = play.roll('19.1', '1d10', 'French entry').total;
  const success = die + totalOf(modifiers) <= ENTERS_ON;
  play.emit({ type: 'persuasion-rolled', rule: '19.1', die, modifiers, success });
  if (success) provokeFrance(play);
});

export const frenchEntry = ask(
  'french-entry',
  {},
  {
    side: 'nato',
    rule: '19.1',
    isOpen: mayFranceEnter,
    decline: 'pass',
    options: () => Array.from({ length: MOST_POINTS + 1 }, (_, points) => ({ type: 'persuade', side: 'nato', points })),
    on: {
      pass: goOn,
      persuade: {
        check: (_, { points }) =>
          points > MOST_POINTS
            ? refusal('too-many-points', '19.1', `At most ${MOST_POINTS} victory points may be given for France`)
            : undefined,
        answer: (play, { points }) => play.later(persuade({ points })),
      },
    },
  },
);
