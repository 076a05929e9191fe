// Section 2: free set-up, and the first turn's idle front.
import { bar } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import type { State, Unit } from '../state.js';
import { phasing } from '../terms.js';
import { theatreOf } from '../theatre.js';
import { step } from '../types.js';
import { occupyStartingHexes } from './arrival.js';
import { liftLimitsOnControl } from './allies.js';
import { areaOf, barsArea, canDeploy, setUpRule, startingUnit } from './deployment.js';
import { askToPlace, type BarsHex, barsPlacing } from './placement.js';
import { addUnit, isCombatUnit } from './units.js';
import { score } from './victory.js';

const undeployed = (state: State): Unit[] =>
  state.undeployed
    .flatMap((id) => startingUnit(state.scenario, id) ?? [])
    .filter(({ side }) => side === phasing(state.phase));

const barsSetUp =
  (state: State, unit: Unit): BarsHex =>
  (hex) =>
    barsArea(state, unit, hex) ?? barsPlacing(state, unit, hex);

function strands(state: State, unit: Unit): BarsHex {
  const rivals = undeployed(state).filter(
    (other) => other.id !== unit.id && isCombatUnit(other) === isCombatUnit(unit),
  );
  const leavesRoom = canDeploy(state, rivals);
  // The matching knows nothing of 16.3, so allies can run out of room all the same. Then any hex will do.
  const canHelpIt = (): boolean =>
    [...areaOf(state, unit)].some((hex) => !barsSetUp(state, unit)(hex) && leavesRoom(hex));
  return (hex) =>
    leavesRoom(hex) || !canHelpIt()
      ? undefined
      : bar('no-room-left', setUpRule(state, unit), 'would leave no room there for a unit that has yet to set up');
}

export const deployment = askToPlace('set-up', {
  rule: setUpRule,
  isOptional: false,
  units: undeployed,
  hexes: areaOf,
  bars: barsSetUp,
  strands,
  put: addUnit,
});

/** A counter that found no room comes on as a reinforcement. */
export const finishSetUp = step('finish-set-up', {}, (play) => {
  const { turn, units, waiting, undeployed: left } = play.state;
  const { board, isIn, counters } = theatreOf(play.state);
  const idle = turn === 1 ? idsOf(units.axis.filter(({ hex }) => isIn('romania', board.hex(hex)))) : []; // 2.4.2
  play.set({ idle, undeployed: [], waiting: [...waiting, ...left.filter((id) => counters.has(id))] });
  occupyStartingHexes(play);
  liftLimitsOnControl(play);
  play.set({ victoryPoints: score(play.state).total }); // 2.3
});
