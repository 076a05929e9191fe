// 3.5, 7.9: the limit on spent units in a hex.
import { bar } from '../../../../core/citation.js';
import { houseKey } from '../../../../core/house.js';
import { EMPTY } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { Hex } from '../../../../hex/grid.js';
import { borrowSlate, giveBack } from '../../../../hex/slate.js';
import {
  atMost,
  type Overstack,
  overstacks,
  type StackingLimit,
  type StackingPolicy,
} from '../../../../systems/stacking/stacking.js';
import type { RuleId } from '../../citations.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, Side } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { ask, step, swap } from '../../types.js';
import { eliminate } from '../bookkeeping/boxes.js';
import { effectiveSize, findUnit } from '../forces.js';
import { unitMuster } from '../muster.js';
import type { Post } from '../posts.js';
import type { Muster } from '../roster.js';
import { checkUnit } from './eligibility.js';

const MOST_POINTS = 6;

/** Cadres count like any unit. HQs and markers do not (3.5.2). */
const BY_SIZE = atMost<Unit, RuleId>(
  '3.5.1',
  'six size points of spent units, or one NATO division',
  MOST_POINTS,
  (unit) => (unit.spent ? effectiveSize(unit) : 0),
);

const areOfOneDivision = (one: Unit, other: Unit): boolean =>
  one.side === 'nato' && one.division !== undefined && one.division === other.division;

/** A unit by itself is no stack, whatever size a scenario gives it. */
const isOneFormation = (stack: readonly Unit[]): boolean =>
  stack.every((unit, i) => i === 0 || areOfOneDivision(unit, stack[0] as Unit));

const LIMITS: readonly StackingLimit<Unit, RuleId>[] = [
  {
    ...BY_SIZE,
    offenders(stack) {
      const counted = BY_SIZE.offenders(stack);
      return isOneFormation(counted) ? [] : counted;
    },
  },
];

export const stackingPolicy = (state: State, side: Side): StackingPolicy<Unit, RuleId> =>
  swap(state, 'stacking', { board: boardOf(state), rule: '7.9', limits: LIMITS }, side);

/** The units in the hexes where several spent formations' printed sizes add up to more than the book's limit. */
function crowded({ theatre, posts }: Muster<Unit>): Unit[] {
  const slate = borrowSlate(theatre.board.size);
  // `formation` is the place of a hex's first unit, and -1 once one of another formation has joined it.
  const { seen, stamp, best: points, came: formation } = slate;
  const hexes: Hex[] = [];
  for (let i = 0; i < posts.length; i++) {
    const unit = posts[i] as Post<Unit>;
    if (!unit.spent) continue;
    const { at, size } = unit;
    const first = seen[at] === stamp ? (formation[at] as number) : i;
    const total = first === i ? size : (points[at] as number) + size;
    const isMixed = first !== i && (first < 0 || !areOfOneDivision(unit, posts[first] as Unit));
    seen[at] = stamp;
    points[at] = total;
    formation[at] = isMixed ? -1 : first;
    if (isMixed && total > MOST_POINTS) hexes.push(at);
  }
  giveBack(slate);
  return hexes.length === 0 ? [] : posts.filter(({ at }) => hexes.includes(at));
}

export function excessOf(state: State, side: Side): readonly Overstack<RuleId>[] {
  if (houseKey(state)) return overstacks(stackingPolicy(state, side).limits, state.units[side]);
  const units = crowded(unitMuster(state, side));
  return units.length === 0 ? EMPTY : overstacks(LIMITS, units);
}

const inExcess = (state: State, side: Side): string[] => excessOf(state, side).flatMap(({ pieces }) => pieces);

const WITHIN_LIMIT = bar('not-in-excess', '3.5.1', 'does not count towards a stack that is over the limit');

const stacking: MakeTask<{ side: Side }> = ask(
  'stacking',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '7.9',
    isOpen: (state, { side }) => excessOf(state, side).length > 0,
    about: (state, { side }) => ({
      units: inExcess(state, side),
      hexes: excessOf(state, side).map(({ hex }) => hex),
    }),
    options: (state, { side }) => inExcess(state, side).map((unit) => ({ type: 'eliminate-excess', side, unit })),
    on: {
      'eliminate-excess': {
        check: (state, command) =>
          checkUnit(state, command, '7.9', ({ id, side }) =>
            inExcess(state, side).includes(id) ? undefined : WITHIN_LIMIT,
          ),
        answer(play, { side, unit: id }) {
          const unit = findUnit(play.state, id);
          if (unit) eliminate(play, unit, '7.9');
          play.later(stacking({ side }));
        },
      },
    },
  },
);

/** Both sides are checked, the phasing side first. */
export const stackingCheck = step('stacking-check', { side: Side }, (play, { side: phasing }) => {
  for (const side of [phasing, enemyOf(phasing)]) {
    const excess = excessOf(play.state, side);
    for (const { hex, rule, pieces } of excess) play.emit({ type: 'overstacked', rule, side, hex, units: pieces });
    if (excess.length > 0) play.later(stacking({ side }));
  }
});
