// The game's rules as policies of the systems, for use with no game in progress.
import { flatMap, left, map, right } from 'fp-ts/lib/Either.js';
import { bar } from '../../core/citation.js';
import { quote } from '../../core/codec.js';
import { inWords, tally } from '../../core/lists.js';
import { type Checked, problem } from '../../core/problem.js';
import type { Effect } from '../../systems/fire/fire.js';
import { bySymbols } from '../../systems/fire/pools.js';
import { type Marks, NO_MARKS } from '../../systems/fire/symbols.js';
import type { MovementPolicy } from '../../systems/movement/movement.js';
import type { StackingPolicy } from '../../systems/stacking/stacking.js';
import type { RuleId } from './citations.js';
import { assault } from './game.js';
import { Pool } from './rules/fire/dice.js';
import { newStrike } from './rules/fire/fight.js';
import { directStrike } from './rules/fire/firing.js';
import { poolsOf } from './rules/fire/pools.js';
import { singleOf } from './rules/fire/reckoning.js';
import { adjustments, needsFollowUp, resultOf, withAfter, withBefore } from './rules/fire/results.js';
import { bandsAgainst, firePolicy } from './rules/fire/targets.js';
import { bookStacking } from './rules/movement/limits.js';
import { movementPolicy } from './rules/movement/terrain.js';
import { allUnits, findUnit } from './rules/units.js';
import type { Scenario } from './scenario.js';
import type { Fight, State, Strike, Unit } from './state.js';
import type { Side } from './terms.js';
import type { Bar, Firing } from './types.js';

const positionOf = (scenario: Scenario): Checked<State> => assault.setup(scenario, { dice: 'manual' });

/** The units that a scenario starts on the map, as the systems take them. */
export const piecesOf = (scenario: Scenario): Checked<readonly Unit[]> => map(allUnits)(positionOf(scenario));

/** The position with these units as the system now has them. */
function including(state: State, ...units: readonly Unit[]): State {
  const of = (side: Side): Unit[] => [
    ...state.units[side].filter(({ id }) => !units.some((unit) => unit.id === id)),
    ...units.filter((unit) => unit.side === side),
  ];
  return { ...state, units: { german: of('german'), soviet: of('soviet') } };
}

/** The marks that count are those that the defence, and then the target's traits, leave. */
function effectOf(state: State, strike: Strike, target: Unit, marks: Marks): Effect<Unit, RuleId> {
  const rule = strike.kind === 'melee' ? '12.5' : '10.7.3';
  const { eliminated, damage, morale } = resultOf(state, strike, target, marks, null);
  if (eliminated) return { effect: 'eliminated', rule, target: null };
  const parts = [
    damage > 0 && `${damage} damage`,
    morale,
    needsFollowUp(state, strike, target, marks) && 'a follow-up roll',
  ];
  return {
    effect: inWords(parts.filter((part) => typeof part === 'string')) || 'no effect',
    rule,
    target: { ...target, damage: target.damage + damage, ...(morale && { morale, marker: null }) },
  };
}

/** One unit strikes, at a target that it has spotted. */
function striking(start: State, kind: 'direct' | 'melee'): Pick<Firing, 'modifiers' | 'resolve' | 'affect'> {
  function reckon([aim]: Parameters<Firing['modifiers']>[0], target: Unit): [State, Fight, Strike] {
    const firer = aim?.firer ?? target;
    const state = including(start, firer, target);
    const strike = kind === 'direct' ? directStrike(state, firer, target) : newStrike(kind, firer.id, target.id);
    const clash = { how: 'resume', mover: firer.id, from: firer.hex, fast: false, exposed: [] } as const;
    return [state, { strikes: [strike], clash: kind === 'melee' ? clash : null, cards: [] }, strike];
  }
  return {
    modifiers(aims, target) {
      const pools = poolsOf(...reckon(aims, target));
      return pools ? [...pools.attack.modifiers, ...pools.defence.modifiers] : [];
    },
    resolve(aims, target, modifiers) {
      const struck = reckon(aims, target);
      const { before, after } = adjustments(...struck, target);
      const { R, Y, G, B } = start.scenario.components.dice;
      const counts = (role: 'attack' | 'defence'): Record<string, number> =>
        Object.fromEntries(tally([...Pool.of(role, modifiers).dice]));
      const volley = bySymbols({
        dice: { R, Y, G, B },
        attack: counts('attack'),
        defence: counts('defence'),
        single: singleOf(poolsOf(...struck)?.doubles),
        bonus: withBefore(NO_MARKS, before),
      });
      return {
        ...volley,
        modifiers: [...modifiers, ...before, ...after],
        read: (roll) => withAfter(volley.read(roll), after),
        chances: () =>
          volley.chances().map(({ value, probability }) => ({ value: withAfter(value, after), probability })),
      };
    },
    affect: (target, marks) => effectOf(start, newStrike(kind, null, target.id), target, marks),
  };
}

const ALONE: Bar = bar('one-firer', '10.0', 'must attack on its own');

/** Each takes a scenario, such as one from `assault.sketch`, and goes by the position that it starts in. */
export const policies = {
  /** What the ground costs one of the scenario's units. */
  movement: (scenario: Scenario, id: string): Checked<MovementPolicy<RuleId>> =>
    flatMap(positionOf(scenario), (state) => {
      const unit = findUnit(state, id);
      return unit
        ? right(movementPolicy(state, unit))
        : left([problem('no-such-unit', 'unit', `there is no unit ${quote(id)} on the map`)]);
    }),

  /** One unit of a side in a hex, or two in close combat. */
  stacking: (scenario: Scenario, inCloseCombat = false): Checked<StackingPolicy<Unit, RuleId>> =>
    map((state: State) => bookStacking(state, inCloseCombat))(positionOf(scenario)),

  /** Direct fire at a spotted target, up to the roll that follows a critical hit. */
  fire: (scenario: Scenario): Checked<Firing> =>
    map((state: State): Firing => ({
      ...firePolicy(state, 'direct'),
      ...striking(state, 'direct'),
      bars: (firer, target, group) =>
        group.length > 1 ? ALONE : firePolicy(including(state, firer, target), 'direct').bars(firer, target, group),
      cite: { fire: '10.0', range: '10.1', sight: '10.2', roll: '10.7.1' },
    }))(positionOf(scenario)),

  /** One unit's blow in a close combat that is under way. Its dice are those of fire, so `reduceFire` takes it. */
  closeCombat: (scenario: Scenario): Checked<Firing> =>
    map((state: State): Firing => ({
      ...firePolicy(state, 'direct'),
      ...striking(state, 'melee'),
      weapon: (firer, target) => ({ bands: bandsAgainst(state, firer, target).filter(({ upTo }) => upTo === 0) }),
      bars: (_firer, _target, group) => (group.length > 1 ? { ...ALONE, rule: '12.4' } : undefined),
      cite: { fire: '12.4', range: '12.0', sight: '12.0', roll: '10.7.1' },
    }))(positionOf(scenario)),
};
