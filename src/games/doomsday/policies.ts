// The game's rules as policies of the systems, for use with no game in progress.
import { flatMap, left, map, right } from 'fp-ts/lib/Either.js';
import { integer, listOf, nullable, oneOf, quote, shape, type TypeOf } from '../../core/codec.js';
import { type Checked, decode, problem } from '../../core/problem.js';
import type { Contestant, OpposedRoll } from '../../systems/close-combat/opposed.js';
import type { MovementPolicy } from '../../systems/movement/movement.js';
import type { StackingPolicy } from '../../systems/stacking/stacking.js';
import type { ChainPolicy } from '../../systems/supply/chain.js';
import type { ZocPolicy } from '../../systems/zoc/zoc.js';
import type { RuleId } from './citations.js';
import { type Force, type Unit, unitMarks } from './counters.js';
import { doomsday } from './game.js';
import { stackingPolicy } from './rules/activation/stacking.js';
import { afterRoll, maximumSpread, TIES } from './rules/combat/spread.js';
import { supplyPolicy } from './rules/communications/policy.js';
import { findForce, forcesOf } from './rules/forces.js';
import { policyOf } from './rules/movement/costs.js';
import { moverOf } from './rules/movement/mover.js';
import { zocPolicy } from './rules/zoc.js';
import type { Scenario } from './scenario.js';
import type { State } from './state.js';
import { Mode, MP, Side, SIDES } from './terms.js';

const positionOf = (scenario: Scenario): Checked<State> => doomsday.setup(scenario, { dice: 'manual' });

const from = <A>(scenario: Scenario, make: (state: State) => A): Checked<A> => map(make)(positionOf(scenario));

/** The HQs and units that a scenario starts on the map, as the systems take them. */
export const piecesOf = (scenario: Scenario): Checked<readonly Force[]> =>
  from(scenario, (state) => SIDES.flatMap((side) => forcesOf(state, side)));

function initialMove(state: State, id: string, mode: Mode): Checked<MovementPolicy<RuleId>> {
  const side = findForce(state, id)?.side ?? 'pact';
  const mover = moverOf(
    state,
    { kind: 'initial', side, movers: [id], allowance: 5 * MP, begun: [], move: null, front: null },
    id,
  );
  return mover
    ? right(policyOf(state, mover, mode))
    : left([problem('no-such-unit', 'unit', `there is no unit or HQ ${quote(id)} on the map`)]);
}

/** One side of a combat: its die, all its modifiers, and the quality of each of its units, which is one plain unit by default. */
const Contender = shape(
  { faces: oneOf([6, 10]), modifier: integer(-99, 99) },
  { qualities: listOf(nullable(unitMarks.quality), 1) },
);
export type Contender = TypeOf<typeof Contender>;

const contestOf = (sides: Readonly<Record<Contestant, Contender>>): OpposedRoll => ({
  ...sides,
  ties: TIES,
  cap(winner, dice) {
    const marked = (role: Contestant): ReturnType<typeof afterRoll> => {
      const { qualities = [null], faces } = sides[role];
      return afterRoll(
        qualities.map((quality) => (quality ? { quality } : {})),
        faces,
        dice[role],
      );
    };
    return maximumSpread(marked(winner), marked(winner === 'attacker' ? 'defender' : 'attacker'));
  },
});

/** Those that take a scenario, such as one from `doomsday.sketch`, go by the position that it starts in. */
export const policies = {
  /** The initial movement of one of the scenario's forces among the others, in sixths of a point. */
  movement: (scenario: Scenario, unit: string, mode: Mode = 'cross-country'): Checked<MovementPolicy<RuleId>> =>
    flatMap(
      flatMap(decode(shape({ mode: Mode }), { mode }), () => positionOf(scenario)),
      (state) => initialMove(state, unit, mode),
    ),

  /** The hexes that each unit controls (3.7.1). */
  zoc: (scenario: Scenario): Checked<ZocPolicy<Unit, RuleId>> => from(scenario, (state) => zocPolicy(state, 'pact')),

  /** What one side may have in a hex. */
  stacking: (scenario: Scenario): Checked<StackingPolicy<Unit, RuleId>> =>
    from(scenario, (state) => stackingPolicy(state, 'pact')),

  /** A side's lines of communication, whatever its Out of Contact markers say. */
  supply: (scenario: Scenario, side: Side): Checked<ChainPolicy<Force>> =>
    flatMap(decode(shape({ side: Side }), { side }), () => from(scenario, (state) => supplyPolicy(state, side))),

  /** The combat roll, with the ties and the maximum spread of 7.7.9. */
  closeCombat: (attacker: Contender, defender: Contender): Checked<OpposedRoll> =>
    map(contestOf)(decode(shape({ attacker: Contender, defender: Contender }), { attacker, defender })),
};
