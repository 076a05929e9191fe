import { type Either, isLeft, isRight, left, right } from 'fp-ts/lib/Either.js';
import { AFunction, checkFields, insistOn } from '../core/arguments.js';
import { malformed, type Refusal, refusal } from '../core/citation.js';
import { listOf, oneOf, text, type Values } from '../core/codec.js';
import type { Applied } from '../core/contract.js';
import { idsOf, repeatsIn, unique } from '../core/lists.js';
import type { Play, Procedures } from '../core/tasks.js';
import { NOWHERE } from '../hex/grid.js';
import { combatCommands, payer } from '../systems/close-combat/choices.js';
import {
  beginCombat,
  type CloseCombatEvent,
  combatOdds,
  reduceCloseCombat,
} from '../systems/close-combat/close-combat.js';
import { type Stepped, totalSteps } from '../systems/close-combat/losses.js';
import type { CloseCombatCommand, CloseCombatPolicy, CloseCombatState } from '../systems/close-combat/state.js';
import { combatChances, CombatResult, makeResult } from '../systems/close-combat/table.js';
import { noSuchPiece, offMap, type Reduced } from '../systems/pieces.js';
import { checkRegister } from './arguments.js';
import { type Action, actionOf, byReducer, replaceUnits, stockOf, stockPolicy } from './drive.js';
import { enemiesOf, findUnit, findUnits, unitsOf, withUnits } from './position.js';
import type { Stock } from './stock.js';
import type { OpenTypes, OpenUnit } from './terms.js';

/** What `driveCombat` asks of a game: the rule to cite, and the table and ground of a position. */
export interface CombatRules<T extends OpenTypes & { readonly unit: Stepped }> {
  /** The rule that lets units attack a neighbouring enemy hex. */
  readonly rule: T['rule'];
  /** The table, the shifts and the ground for any combat in this position. */
  readonly policy: (state: T['state']) => CloseCombatPolicy<T['unit'], T['rule']>;
}

type State = Stock['state'];
type Fighter = OpenUnit & Stepped;
type Combat = CloseCombatState<Fighter>;
type Declared = Extract<Stock['event'], { type: 'declared' }>;

/** A combat on the agenda names its units, so that the state has the only copy of each. */
const FIELDS = {
  attackers: listOf(text),
  defenders: listOf(text),
  hex: text,
  stage: oneOf(['roll', 'losses', 'retreat', 'advance', 'over']),
  owed: CombatResult,
  moved: listOf(text),
};
type Named = Values<typeof FIELDS>;

const fighters = (state: State, ids: readonly string[]): Fighter[] => findUnits(state, ids) as Fighter[];
const everyoneIn = ({ attackers, defenders }: Combat): Fighter[] => [...attackers, ...defenders];

const named = (combat: Combat): Named => ({
  ...combat,
  attackers: idsOf(combat.attackers),
  defenders: idsOf(combat.defenders),
});

const resumed = (state: State, combat: Named): Combat => ({
  ...combat,
  attackers: fighters(state, combat.attackers),
  defenders: fighters(state, combat.defenders),
});

function choosers(combat: Combat): string[] {
  const isAttacker = combat.stage === 'advance' || payer(combat) === 'attacker';
  return (isAttacker ? combat.attackers : combat.defenders).slice(0, 1).map(({ side }) => side);
}

const told = (event: CloseCombatEvent): Stock['event'] =>
  event.type === 'rolled'
    ? { type: 'combat-rolled', rule: event.rule, die: event.die, column: event.odds.column, result: event.result }
    : event;

/**
 * An attack by a group on every enemy in a neighbouring hex, from the declaration to the advance. It adds the step
 * `combat-roll` and the question `combat`.
 */
export function driveCombat<T extends OpenTypes & { readonly unit: Stepped }>(
  register: Procedures<T>,
  rules: CombatRules<T>,
): Action<T, readonly string[]> {
  insistOn('driveCombat', [
    ...checkRegister(register),
    ...checkFields('rules', { rule: text, policy: AFunction }, rules),
  ]);
  const { step, ask } = stockOf(register);
  const policyOf = stockPolicy<CloseCombatPolicy<Fighter>>(rules.policy);

  /** The reducer looks ahead, to retreats and advances, before the game's state has its last changes. */
  const policyIn = (state: State, combat: Combat): CloseCombatPolicy<Fighter> => ({
    ...policyOf(state),
    ground: (unit, now) =>
      policyOf(withUnits<OpenUnit, State>(state, everyoneIn(combat), everyoneIn(now))).ground(unit, now),
  });

  function reduce(state: State, command: CloseCombatCommand, payload: Named): Reduced<Combat, CloseCombatEvent> {
    const combat = resumed(state, payload);
    return reduceCloseCombat(policyIn(state, combat), combat, command);
  }

  function commit(play: Play<Stock>, { state, events }: Applied<Combat, CloseCombatEvent>, before: Named): void {
    for (const event of events) play.emit(told(event));
    replaceUnits(play, everyoneIn(resumed(play.state, before)), everyoneIn(state));
    if (state.stage !== 'over') play.later(choosing(named(state)));
  }

  const ruleOf = (state: State, { stage }: Named): string => policyOf(state).cite[stage === 'over' ? 'advance' : stage];

  const handler = byReducer((state: State, { side, decision, ...command }: Stock['command'], payload: Named) => {
    if (command.type !== 'pass') return reduce(state, command as CloseCombatCommand, payload);
    return payload.stage === 'advance'
      ? reduce(state, { type: 'end' }, payload)
      : left(refusal('compulsory', ruleOf(state, payload), `The ${payload.stage} cannot be passed up`));
  }, commit);

  function choices(state: State, payload: Named): Exclude<CloseCombatCommand, { type: 'roll' }>[] {
    const combat = resumed(state, payload);
    const commands = choosers(combat).length > 0 ? combatCommands(policyIn(state, combat), combat) : [];
    return commands.filter((command) => command.type !== 'roll');
  }

  const choosing = ask('combat', FIELDS, {
    side: (state, payload) => choosers(resumed(state, payload)),
    rule: ruleOf,
    isOpen: (state, payload) => choices(state, payload).length > 0,
    about: (_, { attackers, defenders, hex }) => ({ units: [...attackers, ...defenders], hexes: [hex] }),
    decline: 'pass',
    options: (state, payload, side) =>
      choices(state, payload).flatMap((command) => (command.type === 'end' ? [] : { ...command, side })),
    on: { lose: handler, retreat: handler, advance: handler, pass: handler },
  });

  const rolling = step('combat-roll', FIELDS, (play, payload) => {
    const { table, cite } = policyOf(play.state);
    const die = play.roll(cite.roll, `1d${table.rows.length}`, payload.hex).total;
    const rolled = reduce(play.state, { type: 'roll', die }, payload);
    if (!isLeft(rolled)) commit(play, rolled.right, payload);
  });

  function plan(state: State, ids: readonly string[], hex: string): Either<Refusal, [Combat, Declared]> {
    const { rule } = rules;
    const policy = policyOf(state);
    const { board } = policy;
    const refused = (code: string, message: string, units = ids): Either<Refusal, never> =>
      left(refusal(code, rule, message, { units, hexes: [hex] }));
    const absent = ids.find((id) => !findUnit(state, id));
    if (absent !== undefined) return left(noSuchPiece(rule, absent));
    const attackers = fighters(state, ids);
    const [first] = attackers;
    if (!first) return left(malformed('Malformed command: an attack needs a unit'));
    if (board.hex(hex) === NOWHERE) return left(offMap(rule, hex));
    if (repeatsIn(ids).length > 0) return refused('repeated-id', 'No unit attacks twice at once');
    if (attackers.some(({ side }) => side !== first.side)) return refused('mixed-sides', 'Attackers are of one side');
    const far = attackers.find((unit) => board.distance(board.hex(unit.hex), board.hex(hex)) !== 1);
    if (far) return refused('not-adjacent', `${far.id} is not next to ${hex}`, [far.id]);
    const defenders = enemiesOf(state, first.side).filter((unit) => unit.hex === hex) as Fighter[];
    if (defenders.length === 0) return refused('no-target', `There is no enemy in ${hex}`);

    const combat = beginCombat(attackers, defenders);
    const odds = combatOdds(policy, combat);
    const outcomes = combatChances(policy.table, odds, totalSteps(attackers)).map(({ result, probability }) => ({
      result: makeResult(result),
      probability,
    }));
    const { attack, defence, column } = odds;
    const figures = { modifiers: policy.shifts(combat), totals: { attack, defence, column }, outcomes };
    return right([combat, { type: 'declared', rule, action: 'attack', units: [...ids], target: hex, ...figures }]);
  }

  return actionOf(
    plan,
    (play, [combat, declared]) => {
      play.emit(declared);
      play.later(rolling(named(combat)));
    },
    (state, ids) => unique(unitsOf(state).map(({ hex }) => hex)).filter((hex) => isRight(plan(state, ids, hex))),
  );
}
