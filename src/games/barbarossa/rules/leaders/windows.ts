// The Soviets may reveal a leader at any time (11.2.2), so they are asked before whatever a reveal could change.
// "Could" means: if every untried leader were the best that it might be. Both players can work that out.
import { oneOf, type TypeOf } from '../../../../core/codec.js';
import { houseKey } from '../../../../core/house.js';
import { idsOf } from '../../../../core/lists.js';
import { latest, memo } from '../../../../core/memo.js';
import { isCopyOf } from '../../../../core/same.js';
import { goOn } from '../../../../core/tasks.js';
import type { Board } from '../../../../hex/board.js';
import { supposing } from '../../copy.js';
import type { Leaders, State, Unit } from '../../state.js';
import { boardOf, type Theatre, theatreOf } from '../../theatre.js';
import { ask } from '../../types.js';
import { assess, attackersOf, defendersOf } from '../combat/odds.js';
import { retreatOptions } from '../combat/retreat.js';
import { moverOf, moversOf, withNewZones } from '../movement/mover.js';
import { actionsOf } from '../movement/options.js';
import { cutOffUnits, isCutOff } from '../supply.js';
import { isCombatUnit, isGermanArmour, stackAt, untriedLeaders } from '../units.js';
import { zoneOf } from '../zoc.js';
import { isOutOfCommand } from './command.js';
import { identitiesIn } from './cups.js';
import { mayReveal, tried } from './reveal.js';

const Moment = oneOf(['lines', 'move', 'roll', 'retreat', 'reinforcements']);
type Moment = TypeOf<typeof Moment>;

const atBest = latest((units: readonly Unit[], cups: Leaders['cups'], { roster }: Theatre): Unit[] =>
  units.map((unit) => {
    if (unit.cup === undefined) return unit;
    const ratings = [...identitiesIn(cups, unit.cup).keys()]
      .map((id) => roster.get(id)?.rating)
      .filter((each) => typeof each === 'number');
    return ratings.length > 0 ? tried(unit, unit.id, unit.name, Math.max(...ratings)) : unit;
  }),
);

const bestCase = latest((state: State) => {
  const soviet = atBest(state.units.soviet, state.leaders.cups, theatreOf(state));
  return withNewZones(supposing(state, { units: { axis: state.units.axis, soviet } }));
});

const couldChange = (state: State, measure: (state: State) => unknown): boolean =>
  !isCopyOf(measure(bestCase(state)), measure(state));

/** Only a leader with no combat unit beside it adds a zone where there was none. */
const isLone = (state: State, leader: Unit): boolean => !stackAt(state, 'soviet', leader.hex).some(isCombatUnit);
const hasLoneUntried = (state: State): boolean => untriedLeaders(state).some((leader) => isLone(state, leader));

/** A quick test that spares most steps the full one. It knows only the book's rules. */
function isNearUntried(state: State): boolean {
  const mover = moverOf(state)?.units[0];
  if (mover?.side !== 'axis') return false;
  if (houseKey(state)) return true;
  const board = boardOf(state);
  const hex = board.hex(mover.hex);
  const leaders = untriedLeaders(state);
  const posts = postsOf(leaders, board);
  if (posts.some((post, i) => board.distance(hex, post) <= 2 && isLone(state, leaders[i] as Unit))) return true;
  if (!isGermanArmour(mover) || !zoneOf(state, 'soviet')(hex)) return false;
  // A halted move has only overruns left, and no zone bars those.
  const range = bestRating(theatreOf(state)) + 2;
  return state.move?.halted === null && posts.some((post) => board.distance(hex, post) <= range);
}

const postsOf = latest((leaders: readonly Unit[], board: Board) => leaders.map(({ hex }) => board.hex(hex)));
const bestRating = memo(({ roster }: Theatre) =>
  Math.max(0, ...[...roster.values()].map(({ rating }) => Number(rating) || 0)),
);

/** Likewise: a combat changes only if the Soviets in it gain command, or the Axis loses a line to a new zone. */
function mayTellOnCombat(state: State): boolean {
  const { combat } = state;
  if (!combat) return false;
  if (houseKey(state)) return true;
  const [attackers, defenders] = [attackersOf(state, combat), defendersOf(state, combat)];
  const [axis, soviets] = combat.side === 'axis' ? [attackers, defenders] : [defenders, attackers];
  const lackCommand = (each: State): boolean => soviets.every((unit) => isOutOfCommand(each, unit));
  return (
    (lackCommand(state) && !lackCommand(bestCase(state))) ||
    (hasLoneUntried(state) && axis.every((unit) => isCutOff(bestCase(state), unit)))
  );
}

/** New zones never open a line, so only a unit that is cut off in the best case can be one that a reveal cuts off. */
const couldCutOff = (state: State): boolean =>
  houseKey(state)
    ? couldChange(state, (each) => idsOf(cutOffUnits(each, 'axis')))
    : cutOffUnits(bestCase(state), 'axis').some((unit) => !isCutOff(state, unit));

const MATTERS: Readonly<Record<Moment, (state: State) => boolean>> = {
  lines: (state) => hasLoneUntried(state) && couldCutOff(state),
  move: (state) => isNearUntried(state) && couldChange(state, actionsOf),
  roll: (state) =>
    mayTellOnCombat(state) && couldChange(state, (each) => each.combat && assess(each, each.combat).odds.column),
  retreat: (state) => state.combat?.side === 'soviet' && hasLoneUntried(state) && couldChange(state, retreatOptions),
  // Only a leader that is face up by then can reorganise (11.5.1), or cut a city's line before the score (19.3).
  reinforcements: () => true,
};

export const revealWindow = ask(
  'reveal',
  { before: Moment },
  {
    side: 'soviet',
    rule: (_, { before }) => (before === 'move' ? '11.2.7' : '11.2.2'),
    isOpen: (state, { before }) => mayReveal(state) && untriedLeaders(state).length > 0 && MATTERS[before](state),
    about: (state) => ({
      units: idsOf(untriedLeaders(state)),
      hexes:
        state.combat?.hexes ??
        moversOf(state)
          .slice(0, 1)
          .map(({ hex }) => hex),
    }),
    decline: 'decline',
    on: { decline: goOn },
  },
);
