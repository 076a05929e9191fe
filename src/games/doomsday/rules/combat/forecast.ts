// The chances of a combat, from its declaration to its last re-roll.
import { sum } from '../../../../core/lists.js';
import { mixedRollChances, type OpposedDice, type OpposedRoll } from '../../../../systems/close-combat/opposed.js';
import type { Chance } from '../../../../systems/fire/symbols.js';
import type { ChitFace } from '../../charts.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import type { Attack } from '../../terms.js';
import type { Modifier, Preview } from '../../types.js';
import { facesInterdiction } from '../air/interdiction.js';
import { chanceOfAtMost } from '../bookkeeping/support.js';
import { findUnit, hasSnafu, unitsNamed } from '../forces.js';
import { type Copies, extraDraws } from './chits.js';
import {
  artilleryAttempt,
  type Attempt,
  ENGINEERING,
  engineersGain,
  equipmentAttempt,
  groundOf,
  sizesOf,
  standingModifiers,
} from './modifiers.js';
import { openCombat } from './participants.js';
import { standOf } from './procedure.js';
import { isEventDue } from './random-events.js';
import { contestOf, modifierFor, modifiersOf } from './spread.js';
import { type Combat, ROLES } from './terms.js';

type Assumption = NonNullable<Preview['assumes']>[number];
type Branches = Chance<readonly Modifier[]>[];

const assuming = (holds: boolean, rule: Assumption['rule'], reason: string): Assumption[] =>
  holds ? [{ rule, reason }] : [];

const NO_EVENT = 'no random event changes the combat';

/** For a chit that is on the map already. */
export const eventToCome = (state: State, face: ChitFace): Assumption[] =>
  assuming(isEventDue(state, face, 'in-combat'), '7.7.5', NO_EVENT);

export const chanceOf = ({ value, modifier, isAutomatic }: Omit<Attempt, 'gain'>): number =>
  isAutomatic ? 1 : chanceOfAtMost(value - modifier);

const fork = (
  branches: Branches,
  gain: readonly Modifier[],
  chance: (sofar: readonly Modifier[]) => number,
): Branches =>
  branches.flatMap(({ value, probability }) => [
    { value: [...value, ...gain], probability: probability * chance(value) },
    { value, probability: probability * (1 - chance(value)) },
  ]);

/** The ways that the engineers' rolls may go. A failure at one obstacle lowers their value for the next (16.4). */
function engineering(state: State, combat: Combat): Branches {
  const { engineers } = combat.attacker;
  const none: Branches = [{ value: [], probability: 1 }];
  return (
    engineers?.against.reduce((branches, obstacle, tried) => {
      const value = state.support[engineers.nation].engineer - ENGINEERING[obstacle].modifier;
      const gain = engineersGain(state, combat, obstacle);
      return fork(branches, gain, (successes) => chanceOfAtMost(value - (tried - successes.length)));
    }, none) ?? none
  );
}

/** Every roll that the combat may come to, as the support that has been declared succeeds or fails. */
function prospects(state: State, combat: Combat): Chance<OpposedRoll>[] {
  const standing = standingModifiers(state, combat);
  const attempts = ROLES.map((role) => standOf(state, combat, role))
    .flatMap((stand) => [equipmentAttempt(stand), artilleryAttempt(stand)])
    .filter((attempt) => attempt !== undefined);
  return attempts
    .reduce((branches, attempt) => fork(branches, attempt.gain, () => chanceOf(attempt)), engineering(state, combat))
    .map(({ value, probability }) => ({
      value: contestOf(state, combat, 'to-come', [...standing, ...value]),
      probability,
    }));
}

const outcomesOf = (
  combat: Combat,
  rolls: readonly Chance<OpposedRoll>[],
  thrown?: Partial<OpposedDice>,
): NonNullable<Preview['outcomes']> =>
  mixedRollChances(rolls, thrown).map(({ value: { winner, spread }, probability }) => ({
    result: { effect: `${winner}-wins`, winner: combat[winner].side, spread },
    probability,
  }));

const totalsOf = (modifiers: readonly Modifier[]): Record<string, number> => ({
  attack: modifierFor('attacker', modifiers),
  defence: modifierFor('defender', modifiers),
});

function afterTheDice(state: State, { attacker, defender }: Combat): Assumption[] {
  const hasLeader = unitsNamed(state, [...attacker.units, ...defender.units]).some(
    (unit) => hasSnafu(unit, 'great-leader') || hasSnafu(unit, 'poor-leader'),
  );
  return [
    ...assuming(hasLeader, '13.1.2', 'no leader has a die rolled again after this'),
    ...assuming(attacker.equipment !== undefined, '7.7.9.3', 'the attack is not pressed'),
  ];
}

const isFresh = (state: State, id: string): boolean => !findUnit(state, id)?.spent;

const withBestDie = (state: State, combat: Combat): Combat => ({
  ...combat,
  defender: { ...combat.defender, faces: isFresh(state, combat.defender.lead) ? 10 : 6 },
});

/** What stands between the declarations made so far and the dice. */
function beforeTheDice(state: State, combat: Combat): Assumption[] {
  const parties = ROLES.map((role) => combat[role]);
  const isExposed = parties.some(({ side, artillery }) => artillery !== undefined && facesInterdiction(state, side));
  const mayShell = combat.defender.artillery !== undefined && combat.attack !== 'meeting';
  return [
    { rule: '7.7.2', reason: 'neither side adds any more units or support' },
    ...assuming(isExposed, '10.4.2', 'no call for support is interdicted'),
    ...assuming(mayShell, '7.7.4.3', "the defender's artillery eliminates no attacker"),
    ...assuming(
      parties.some(({ aircraft }) => aircraft),
      '7.7.4.4',
      'aircraft add nothing, since they have yet to be chosen',
    ),
    ...assuming(isFresh(state, combat.defender.lead), '7.7.6', 'the fresh defender takes the D10'),
    ...afterTheDice(state, combat),
  ];
}

function overview(state: State, combat: Combat, modifiers: readonly Modifier[]): Preview {
  const { attack, defence } = sizesOf(state, combat);
  return { modifiers, totals: { ...totalsOf(modifiers), attackSize: attack, defenceSize: defence } };
}

/** While the sides declare. `modifiers` and `totals` hold what is certain, and `outcomes` allows for the rest. */
export const forecast = (state: State, combat: Combat): Preview => ({
  ...overview(state, combat, standingModifiers(state, combat)),
  outcomes: outcomesOf(combat, prospects(state, withBestDie(state, combat))),
  assumes: [...eventToCome(state, combat.face), ...beforeTheDice(state, combat)],
});

/** Once every modifier is settled, with any die that stands. */
export function forecastDice(state: State, combat: Combat, thrown?: Partial<OpposedDice>): Preview {
  const modifiers = modifiersOf(combat);
  return {
    modifiers,
    totals: totalsOf(modifiers),
    outcomes: outcomesOf(combat, [{ value: contestOf(state, combat, 'to-come'), probability: 1 }], thrown),
    assumes: afterTheDice(state, combat),
  };
}

/** The defender in the best terrain, and of those a fresh one. */
function withBestDefender(state: State, combat: Combat): Combat {
  const worth = (each: Combat): number =>
    groundOf(state, each).defence * 2 + Number(isFresh(state, each.defender.lead));
  return combat.defender.units
    .map((lead) => ({ ...combat, defender: { ...combat.defender, lead } }))
    .reduce((best, each) => (worth(each) > worth(best) ? each : best), combat);
}

/** Before the combat begins, over every chit that it may have. */
export function forecastAttack(state: State, unit: Unit, hex: string, attack: Attack, cup: readonly Copies[]): Preview {
  const chits = sum(cup.map(({ count }) => count));
  const combats = cup.map(({ face, count }) => ({
    combat: withBestDie(state, withBestDefender(state, openCombat(state, unit, { hex, attack, face }))),
    share: count / chits,
  }));
  const any = combats[0]?.combat;
  if (!any || any.defender.units.length === 0) return {};
  const rolls = combats.flatMap(({ combat, share }) =>
    prospects(state, combat).map(({ value, probability }) => ({ value, probability: probability * share })),
  );
  const isChitCertain = cup.every(({ face }) => face.modifier === any.face.modifier);
  const certain = standingModifiers(state, any).filter(({ rule }) => isChitCertain || rule !== '7.7.3');
  return {
    ...overview(state, any, certain),
    outcomes: outcomesOf(any, rolls),
    assumes: [
      ...assuming(any.defender.units.length > 1, '7.4.3', `${findUnit(state, any.defender.lead)?.name} defends`),
      ...beforeTheDice(state, any),
    ],
  };
}

/** What may come between the declaration and the combat. */
export function beforeTheCombat(state: State, hex: string, attack: Attack, cup: readonly Copies[]): Assumption[] {
  const { count, rule } = extraDraws(state, hex);
  return [
    ...assuming(count > 0 && cup.length > 1, rule, 'the first chit drawn is kept'),
    ...assuming(
      cup.some(({ face }) => face.event),
      '7.7.5',
      NO_EVENT,
    ),
    ...assuming(attack !== 'meeting', '7.5.1', 'no unit moves, and no other combat is fought, before this one'),
  ];
}
