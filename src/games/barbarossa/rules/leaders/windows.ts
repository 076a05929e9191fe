// The Soviets may reveal a leader at any time (11.2.2), so they are asked before whatever a reveal could change.
// "Could" means: if every untried leader were the best that it might be. Both players can work that out.
import { oneOf, type TypeOf } from '../../../../core/codec.js';
import { houseKey } from '../../../../core/house.js';
import { idsOf } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import { isCopyOf } from '../../../../core/same.js';
import { goOn } from '../../../../core/tasks.js';
import { type Hex, isWithin } from '../../../../hex/grid.js';
import { supposing } from '../../copy.js';
import type { State, Unit } from '../../state.js';
import { boardOf, theatreOf } from '../../theatre.js';
import { ask } from '../../types.js';
import { assess, attackersOf, defendersOf } from '../combat/odds.js';
import { retreatOptions } from '../combat/retreat.js';
import { moverOf, whereMoving, withNewZones } from '../movement/mover.js';
import { actionsOf } from '../movement/options.js';
import { cutOffUnits, isCutOff } from '../supply.js';
import { hexOf, isCombatUnit, isGermanArmour, stackIn, untriedLeaders, untriedPosts } from '../units.js';
import { isInZoneOf } from '../zoc.js';
import { isOutOfCommand } from './command.js';
import { bestRatings } from './cups.js';
import { mayReveal, tried } from './reveal.js';

const Moment = oneOf(['lines', 'move', 'roll', 'retreat', 'reinforcements']);
type Moment = TypeOf<typeof Moment>;

const bestOf = (state: State): readonly number[] => bestRatings(state.leaders.cups, theatreOf(state).roster);

const atBest = latest((units: readonly Unit[], ratings: readonly number[]): Unit[] =>
  units.map((unit) => {
    const rating = unit.cup === undefined ? -1 : (ratings[unit.cup] ?? -1);
    return rating < 0 ? unit : tried(unit, unit.id, unit.name, rating);
  }),
);

const bestCase = latest((state: State) =>
  withNewZones(
    supposing(state, { units: { axis: state.units.axis, soviet: atBest(state.units.soviet, bestOf(state)) } }),
  ),
);

const couldChange = (state: State, measure: (state: State) => unknown): boolean =>
  !isCopyOf(measure(bestCase(state)), measure(state));

/** Only a leader with no combat unit beside it adds a zone where there was none. */
const isLone = (state: State, hex: Hex): boolean => !stackIn(state, 'soviet', hex).some(isCombatUnit);

/** Under a house rule, any untried leader may. */
const mayAddZone = (state: State): boolean =>
  houseKey(state) !== undefined || untriedPosts(state).some(({ hex }) => isLone(state, hex));

/** Whether an untried leader, at its best, would have a hex within its range and so many hexes more. */
function isInReach(state: State, hex: Hex, more = 0): boolean {
  const [board, best] = [boardOf(state), bestOf(state)];
  return untriedPosts(state).some((post) => isWithin(board, post.hex, hex, (best[post.unit.cup ?? -1] ?? 0) + more));
}

/** A quick test that spares most steps the full one. It knows only the book's rules. */
function isNearUntried(state: State): boolean {
  const mover = moverOf(state)?.units[0];
  if (mover?.side !== 'axis') return false;
  if (houseKey(state)) return true;
  // A halted move has only overruns left, and no zone bars those.
  if (state.move?.halted) return false;
  const [board, hex] = [boardOf(state), hexOf(state, mover)];
  if (untriedPosts(state).some((post) => isWithin(board, post.hex, hex, 2) && isLone(state, post.hex))) return true;
  // A new anti-armour zone tells only in the armour's own hex, or in the next.
  return isGermanArmour(mover) && isInZoneOf(state, 'soviet', hex) && isInReach(state, hex, 2);
}

/** Likewise: a combat changes only if the Soviets in it gain command, or the Axis loses a line to a new zone. */
function mayTellOnCombat(state: State): boolean {
  const { combat } = state;
  if (!combat) return false;
  if (houseKey(state)) return true;
  const [attackers, defenders] = [attackersOf(state, combat), defendersOf(state, combat)];
  const [axis, soviets] = combat.side === 'axis' ? [attackers, defenders] : [defenders, attackers];
  const lackCommand = (each: State): boolean => soviets.every((unit) => isOutOfCommand(each, unit));
  const mayGainCommand = soviets.some((unit) => isInReach(state, hexOf(state, unit))) && lackCommand(state);
  return (
    (mayGainCommand && !lackCommand(bestCase(state))) ||
    (mayAddZone(state) && axis.every((unit) => isCutOff(bestCase(state), unit)))
  );
}

/** New zones never open a line, so only a unit that is cut off in the best case can be one that a reveal cuts off. */
const couldCutOff = (state: State): boolean =>
  houseKey(state)
    ? couldChange(state, (each) => idsOf(cutOffUnits(each, 'axis')))
    : cutOffUnits(bestCase(state), 'axis').some((unit) => !isCutOff(state, unit));

const MATTERS: Readonly<Record<Moment, (state: State) => boolean>> = {
  lines: (state) => mayAddZone(state) && couldCutOff(state),
  move: (state) => isNearUntried(state) && couldChange(state, actionsOf),
  roll: (state) =>
    mayTellOnCombat(state) && couldChange(state, (each) => each.combat && assess(each, each.combat).odds.column),
  retreat: (state) => state.combat?.side === 'soviet' && mayAddZone(state) && couldChange(state, retreatOptions),
  // Only a leader that is face up by then can reorganise (11.5.1), or cut a city's line before the score (19.3).
  reinforcements: () => true,
};

export const revealWindow = ask(
  'reveal',
  { before: Moment },
  {
    side: 'soviet',
    rule: (_, { before }) => (before === 'move' ? '11.2.7' : '11.2.2'),
    isOpen: (state, { before }) => mayReveal(state) && untriedPosts(state).length > 0 && MATTERS[before](state),
    about: (state) => ({
      units: idsOf(untriedLeaders(state)),
      hexes: state.combat?.hexes ?? whereMoving(state),
    }),
    decline: 'decline',
    on: { decline: goOn },
  },
);
