// 4.9.2 and 6.2.2. Where a side has put its unused points is its secret; how many it has is not.
import { bar, refusal } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import { lessOne, plus, sortedWith, unique } from '../../../core/lists.js';
import type { MakeTask } from '../../../core/tasks.js';
import type { RuleId } from '../citations.js';
import { usesPoints } from '../theatre.js';
import { type CommandPoints, ofSide, type State, type Unit, withSide } from '../state.js';
import { Side, SIDES } from '../terms.js';
import { ask, type Bar, type Play, step } from '../types.js';
import { askToChoose } from './choice.js';

/** Losses never take a side's pool below this (10.7.3). */
const FLOOR = 4;
const NO_POINT: Bar = bar('no-command-point', '6.2.2', 'has no unused command point on its unit card');

export const poolOf = ({ free, unused, used }: CommandPoints): number => free + unused.length + used.length;

export function setPoints(play: Play, side: Side, changes: Partial<CommandPoints>): void {
  const { commandPoints } = play.state;
  const was = ofSide(commandPoints, side);
  const { free = was.free, unused = was.unused, used = was.used } = changes;
  play.set({ commandPoints: withSide(commandPoints, side, { free, unused, used }) });
}

export function gainPoints(play: Play, side: Side, by: number, rule: RuleId): void {
  if (by === 0 || !usesPoints(play.state)) return;
  setPoints(play, side, { free: play.state.commandPoints[side].free + by });
  play.emit({ type: 'points-changed', rule, side, by });
}

/** `first` is a unit that is to spend a point before this one does. */
export function barsPoint(state: State, { side, card }: Unit, first?: Unit): Bar | undefined {
  const { unused } = ofSide(state.commandPoints, side);
  const hasPoint = (first ? lessOne(unused, first.card) : unused).includes(card);
  return hasPoint || !usesPoints(state) ? undefined : NO_POINT;
}

/** As far as the enemy can tell. */
export const mayHavePoint = (state: State, side: Side): boolean =>
  !usesPoints(state) || state.commandPoints[side].unused.length > 0;

export function spendPoint(play: Play, { side, card }: Unit): void {
  if (!usesPoints(play.state)) return;
  const { unused, used } = play.state.commandPoints[side];
  setPoints(play, side, { unused: lessOne(unused, card), used: plus(used, card) });
  play.emit({ type: 'point-spent', rule: '6.2.2', side, unitCard: card });
}

const cardsInPlay = (state: State, side: Side): string[] => unique(state.units[side].map(({ card }) => card));

const planning = (state: State): Side[] =>
  SIDES.filter((side) => ofSide(state.commandPoints, side).free > 0 && ofSide(state.units, side).length > 0);

/** Both sides put out all their points at the same time. */
export const allocation: MakeTask = ask(
  'command-points',
  {},
  {
    side: planning,
    rule: '6.2.2',
    isOpen: (state) => planning(state).length > 0,
    options: (state, _, side) => cardsInPlay(state, side).map((unitCard) => ({ type: 'allocate', side, unitCard })),
    on: {
      allocate: {
        check: (state, { side, unitCard }) =>
          state.units[side].some(({ card }) => card === unitCard)
            ? undefined
            : refusal('no-such-card', '6.2.2', `That side has no unit with the card ${quote(unitCard)} on the map`),
        answer(play, { side, unitCard }) {
          const { free, unused } = play.state.commandPoints[side];
          setPoints(play, side, { free: free - 1, unused: sortedWith(unused, unitCard) });
          play.emit({ type: 'point-allocated', rule: '6.2.2', seenBy: [side], side, unitCard });
          play.later(allocation());
        },
      },
    },
  },
);

function giveUp(play: Play, side: Side, changes: Partial<CommandPoints>): void {
  setPoints(play, side, changes);
  play.emit({ type: 'points-changed', rule: '10.7.3', side, by: -1 });
}

const whichPoint = askToChoose(
  'lost-point',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '10.7.3',
    among: (state, { side }) => unique(state.commandPoints[side].unused),
    answer: (play, card, { side }) =>
      giveUp(play, side, { unused: lessOne(play.state.commandPoints[side].unused, card) }),
  },
);

/** A point that can do no more this turn costs least, so the owner is asked only when there is none. */
export const losePoint = step('lose-point', { side: Side }, (play, { side }) => {
  const points = play.state.commandPoints[side];
  if (poolOf(points) <= FLOOR) return;
  if (points.used.length > 0) giveUp(play, side, { used: points.used.slice(1) });
  else if (points.free > 0) giveUp(play, side, { free: points.free - 1 });
  else play.later(whichPoint({ side }));
});
