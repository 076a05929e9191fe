// The game's rules as policies of the systems, for use with no game in progress.
import { flatMap, left, map, right } from 'fp-ts/lib/Either.js';
import { flag, listOf, oneOf, quote, shape } from '../../core/codec.js';
import { type Checked, decode, problem } from '../../core/problem.js';
import type { CloseCombatPolicy, CloseCombatState } from '../../systems/close-combat/state.js';
import type { MovementPolicy } from '../../systems/movement/movement.js';
import type { StackingPolicy } from '../../systems/stacking/stacking.js';
import type { SupplyPolicy } from '../../systems/supply/supply.js';
import type { ZocPolicy } from '../../systems/zoc/zoc.js';
import type { RuleId } from './citations.js';
import { barbarossa } from './game.js';
import { combatPolicy } from './rules/combat/policy.js';
import { bookLines } from './rules/lines.js';
import { newMover, policyOf } from './rules/movement/mover.js';
import type { OverlandMode } from './rules/movement/policy.js';
import { stackingPolicy } from './rules/stacking.js';
import { bookSupply } from './rules/supply.js';
import { allUnits, findUnit, withUnits } from './rules/units.js';
import { bookZoc } from './rules/zoc.js';
import type { Scenario } from './scenario.js';
import type { State, Unit } from './state.js';
import { Id, Nation } from './terms.js';

const positionOf = (scenario: Scenario): Checked<State> => barbarossa.setup(scenario, { dice: 'manual' });

const from = <A>(scenario: Scenario, make: (state: State) => A): Checked<A> => map(make)(positionOf(scenario));

function withUnit<A>(scenario: Scenario, id: string, make: (state: State, unit: Unit) => A): Checked<A> {
  return flatMap(positionOf(scenario), (state) => {
    const unit = findUnit(state, id);
    return unit
      ? right(make(state, unit))
      : left([problem('no-such-unit', 'unit', `there is no unit ${quote(id)} on the map`)]);
  });
}

/** The units that a scenario starts on the map, as the systems take them. */
export const piecesOf = (scenario: Scenario): Checked<readonly Unit[]> => from(scenario, allUnits);

const Moving = shape({ mode: oneOf(['normal', 'strategic', 'rail']) });
const Supplied = shape({ nation: Nation });
const Attacking = shape({ attackers: listOf(Id, 1), air: flag });

/** The combat's own units stand where the system has them, and those that it has eliminated are gone. */
function combatOf(
  start: State,
  { side }: Unit,
  attackers: readonly string[],
  air: boolean,
): CloseCombatPolicy<Unit, RuleId> {
  function during(fight: CloseCombatState<Unit>): CloseCombatPolicy<Unit, RuleId> {
    const others = allUnits(start).filter(({ id, hex }) => hex !== fight.hex && !attackers.includes(id));
    const state = withUnits(start, [...others, ...fight.attackers, ...fight.defenders]);
    return combatPolicy(state, { side, hexes: [fight.hex], overrun: false, air });
  }
  return {
    ...combatPolicy(start, { side, hexes: [], overrun: false, air }),
    shifts: (fight) => during(fight).shifts(fight),
    ground: (unit, fight) => during(fight).ground(unit, fight),
  };
}

/** Each takes a scenario, such as one from `barbarossa.sketch`, and goes by the position that it starts in. */
export const policies = {
  /** The move of one of the scenario's units, among the others. */
  movement: (scenario: Scenario, unit: string, mode: OverlandMode = 'normal'): Checked<MovementPolicy<RuleId>> =>
    flatMap(decode(Moving, { mode }), () =>
      withUnit(scenario, unit, (state, found) => policyOf(state, newMover(state, found), mode)),
    ),

  /** The hexes that each counter controls (section 7). */
  zoc: (scenario: Scenario): Checked<ZocPolicy<Unit, RuleId>> => from(scenario, (state) => ({ ...bookZoc(state) })),

  /** The limits are the same for both sides. */
  stacking: (scenario: Scenario): Checked<StackingPolicy<Unit, RuleId>> =>
    from(scenario, (state) => stackingPolicy(state, 'axis')),

  /** Lines of communication (section 4). */
  lines: (scenario: Scenario): Checked<SupplyPolicy<Unit, RuleId>> => from(scenario, bookLines),

  /** Axis supply (section 12), at the range that one nation has in the weather. For the Soviets it is their lines. */
  supply: (scenario: Scenario, nation: Nation = 'german'): Checked<SupplyPolicy<Unit, RuleId>> =>
    flatMap(decode(Supplied, { nation }), (whose) => from(scenario, (state) => bookSupply(state, whose))),

  /** An attack by these units on one hex, with Axis air support or without. */
  closeCombat: (
    scenario: Scenario,
    attackers: readonly string[],
    air = false,
  ): Checked<CloseCombatPolicy<Unit, RuleId>> =>
    flatMap(decode(Attacking, { attackers, air }), () =>
      withUnit(scenario, attackers[0] ?? '', (state, first) => combatOf(state, first, attackers, air)),
    ),
};
