// Section 6.
import { bar, refusal } from '../../../core/citation.js';
import { houseKey } from '../../../core/house.js';
import { joined, plus } from '../../../core/lists.js';
import { latest } from '../../../core/memo.js';
import type { MakeTask } from '../../../core/tasks.js';
import type { Hex } from '../../../hex/grid.js';
import type { Muster } from '../../../systems/muster.js';
import {
  atMost,
  breach,
  type Overstack,
  overstacks,
  type StackingLimit,
  type StackingPolicy,
  unmixed,
} from '../../../systems/stacking/stacking.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import { Id, type Side } from '../terms.js';
import { boardOf } from '../theatre.js';
import { ask, type Bar, step, swap } from '../types.js';
import { eliminate } from './elimination.js';
import { turnOver } from './leaders/reveal.js';
import {
  checkOwn,
  findUnit,
  isAlly,
  isCombatUnit,
  isUntried,
  movedTo,
  musterOf,
  occupies,
  stackIn,
  unitsOf,
} from './units.js';

const LIMITS: readonly StackingLimit<Unit, RuleId>[] = [
  atMost('6.1', 'two combat units', 2, (unit) => Number(isCombatUnit(unit))),
  atMost('6.2', 'one leader or supply centre', 1, (unit) => Number(!isCombatUnit(unit))),
  unmixed('16.3', 'the units of one allied nation', (unit) => (isAlly(unit) ? unit.nation : undefined)),
];

/** Most stacks are pairs that plainly keep those limits. */
const mayBreach = (stack: readonly Unit[]): boolean =>
  stack.length > 2 || stack.every(isAlly) || !stack.some(isCombatUnit);

type Policy = StackingPolicy<Unit, RuleId>;

export const stackingPolicy = (state: State, side: Side): Policy =>
  swap(state, 'stacking', { board: boardOf(state), rule: '6.6', limits: LIMITS }, side);

/** Why a unit may not come to rest in a hex. A rule that restates the limits of section 6 is cited for them. */
export function barsStacking(state: State, unit: Unit, hex: Hex, rule?: RuleId): Bar | undefined {
  // The book's limits never bar a lone unit, and do not look at its hex.
  const isHoused = houseKey(state) !== undefined;
  if (!isHoused && !occupies(state, unit.side, hex)) return undefined;
  const label = boardOf(state).label(hex);
  const others = stackIn(state, unit.side, hex).filter(({ id }) => id !== unit.id);
  const stack = plus(others, isHoused ? movedTo(unit, label) : unit);
  const broken = (isHoused || mayBreach(stack)) && breach(stackingPolicy(state, unit.side).limits, stack);
  if (!broken) return undefined;
  const cited = broken.rule === '16.3' || broken.rule === 'house' ? broken.rule : (rule ?? broken.rule);
  return bar('overstacked', cited, `would overstack ${label}: a hex holds only ${broken.allows}`);
}

const NONE: readonly never[] = [];

/** The book's limits never bar a lone unit, so only stacks need a look. */
const overstacksBy = latest((units: readonly Unit[], muster: Muster<Unit>): readonly Overstack<RuleId>[] => {
  const over = muster
    .of(units)
    .crowds()
    .filter((stack) => mayBreach(stack) && breach(LIMITS, stack));
  return over.length === 0 ? NONE : overstacks(LIMITS, joined(over));
});

export const overstacksIn = (state: State, side: Side): readonly Overstack<RuleId>[] =>
  houseKey(state)
    ? overstacks(stackingPolicy(state, side).limits, unitsOf(state, side))
    : overstacksBy(unitsOf(state, side), musterOf(state, side));

const sideInExcess = (state: State): Side => (overstacksIn(state, 'axis').length > 0 ? 'axis' : 'soviet');

/** A loss to a house rule's limit is cited as one. */
function ruleOfLoss(state: State, side: Side, id?: string): RuleId {
  const stack = overstacksIn(state, side).find(({ pieces }) => id === undefined || pieces.includes(id));
  return stack?.rule === 'house' ? 'house' : stackingPolicy(state, side).rule;
}

const inExcess = (state: State): string[] => overstacksIn(state, sideInExcess(state)).flatMap(({ pieces }) => pieces);

/** An untried leader is turned over first, because its rating counts in the score (19.3). */
const giveUp = step('give-up', { id: Id }, (play, { id }) => {
  const doomed = findUnit(play.state, id);
  if (!doomed) return;
  const rule = ruleOfLoss(play.state, doomed.side, id);
  if (isUntried(doomed)) turnOver(play, doomed, rule);
  const unit = findUnit(play.state, id);
  if (unit) eliminate(play, unit, rule);
});

/** A hex may be overstacked during a phase (6.3). At its end the owner gives up the excess (6.6). */
export const overstacking: MakeTask = ask(
  'overstacking',
  {},
  {
    side: sideInExcess,
    rule: (state) => ruleOfLoss(state, sideInExcess(state)),
    isOpen: (state) => overstacksIn(state, sideInExcess(state)).length > 0,
    about: (state) => ({
      units: inExcess(state),
      hexes: overstacksIn(state, sideInExcess(state)).map(({ hex }) => hex),
    }),
    options: (state, _, side) => inExcess(state).map((unit) => ({ type: 'eliminate', side, unit })),
    on: {
      eliminate: {
        check: (state, command) =>
          checkOwn(state, command, '6.6', ({ id, name }) =>
            inExcess(state).includes(id)
              ? undefined
              : refusal('not-in-excess', '6.6', `${name} is within the stacking limits`, { units: [id] }),
          ),
        answer: (play, { unit }) => play.later(giveUp({ id: unit }), overstacking()),
      },
    },
  },
);
