// 10.7: the winners may take the ground, a unit and a hex at a time.
import { bar, barred } from '../../../../core/citation.js';
import { idsOf, joined, plus, unique } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { type AdvancePolicy, advanceSteps, barsAdvanceStep } from '../../../../systems/close-combat/advance.js';
import type { CloseCombatState } from '../../../../systems/close-combat/state.js';
import { offMap } from '../../../../systems/pieces.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf } from '../../commands.js';
import { combatWith } from '../../copy.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { ask, type Bar, type Refusal } from '../../types.js';
import { enter } from '../arrival.js';
import { checkOwn, ownUnit, stackAt } from '../units.js';
import { fightOf } from './odds.js';
import { combatPolicy, type Policy, ruleOn } from './policy.js';

interface Pursuit {
  readonly fight: CloseCombatState<Unit>;
  readonly policy: Policy;
  readonly side: Side;
  readonly rule: RuleId;
  /** The units that have not begun an advance, and the one that began last. */
  readonly units: readonly Unit[];
  readonly underWay: Unit | undefined;
  readonly emptied: readonly string[];
  readonly length: number;
}

/** Attackers go two hexes if every defender was eliminated, and otherwise one. Unhurt defenders go one. */
const pursuitOf = latest((state: State): Pursuit | undefined => {
  const { combat } = state;
  if (!combat?.owed || combat.overrun) return undefined; // 10.7.6
  const side = combat.hurt ? combat.side : enemyOf(combat.side);
  const losers = combat.hurt ? combat.defenders : combat.attackers;
  const fight = fightOf(state, combat, 'advance');
  const last = combat.advanced.at(-1);
  const units = (combat.hurt ? fight.attackers : fight.defenders).filter(
    ({ id }) => id === last || !combat.advanced.includes(id),
  );
  const policy = combatPolicy(state, combat);
  return {
    fight,
    policy,
    side,
    rule: ruleOn(state, combat, 'advanceLength', combat.hurt ? policy.cite.advance : '10.7.2'),
    units,
    underWay: units.find(({ id }) => id === last),
    emptied: unique(losers.map(({ hex }) => hex)).filter((hex) => stackAt(state, enemyOf(side), hex).length === 0),
    length:
      combat.hurt && fight.defenders.length === 0 ? policy.advanceLength.eliminated : policy.advanceLength.retreated,
  };
});

function policyFor({ fight, policy, emptied, length, rule }: Pursuit, unit: Unit): AdvancePolicy<RuleId> {
  const { board } = policy;
  const { bars, barsStop } = policy.ground(unit, fight);
  return {
    bars,
    barsStop,
    board,
    length: (first) => (emptied.includes(board.label(first)) ? length : 0),
    cite: { start: '10.7', length: rule },
  };
}

/** Where a unit fought, and the hexes that it has entered since. */
function wayOf(state: State, { id, hex }: Unit): [start: Hex, path: Hex[]] {
  const { combat } = state;
  const board = boardOf(state);
  if (!combat || combat.advanced.at(-1) !== id) return [board.hex(hex), []];
  const start = (combat.hurt ? combat.attackers : combat.defenders).find((each) => each.id === id)?.hex ?? hex;
  return [board.hex(start), combat.advancePath.map(board.hex)];
}

/** A unit that is passing through a full hex must go on before anything else is done (6.3). */
function checkMayEnd(state: State): Refusal | undefined {
  const pursuit = pursuitOf(state);
  const unit = pursuit?.underWay;
  const barring = unit && policyFor(pursuit, unit).barsStop(boardOf(state).hex(unit.hex));
  if (!unit || !barring) return undefined;
  const reason = `must advance further, as it ${barring.reason}`;
  return barred({ ...barring, reason }, unit.name, { units: [unit.id], hexes: [unit.hex] });
}

function advancers(state: State): readonly Unit[] {
  const pursuit = pursuitOf(state);
  if (!pursuit || pursuit.emptied.length === 0) return [];
  return pursuit.underWay && checkMayEnd(state) ? [pursuit.underWay] : pursuit.units;
}

function stepsOf(state: State, unit: Unit): Hex[] {
  const pursuit = pursuitOf(state);
  return pursuit ? advanceSteps(policyFor(pursuit, unit), ...wayOf(state, unit)) : [];
}

const canAdvance = (state: State): boolean => advancers(state).some((unit) => stepsOf(state, unit).length > 0);

const options = (state: State): CommandOf<'advance'>[] =>
  joined(
    advancers(state).map((unit) =>
      stepsOf(state, unit).map((hex): CommandOf<'advance'> => ({
        type: 'advance',
        side: unit.side,
        unit: unit.id,
        path: [boardOf(state).label(hex)],
      })),
    ),
  );

const NOT_ADVANCING: Bar = bar('not-advancing', '10.7', 'did not fight in this combat, or has advanced already');

export const checkAdvance = (state: State, command: CommandOf<'advance'>): Refusal | undefined =>
  checkOwn(state, command, '10.7', (unit) => {
    const [label = ''] = command.path;
    const hex = boardOf(state).hex(label);
    if (hex === NOWHERE) return offMap('1.3.4', label);
    const pursuit = pursuitOf(state);
    const barring = pursuit?.units.includes(unit)
      ? barsAdvanceStep(policyFor(pursuit, unit), ...wayOf(state, unit), hex)
      : NOT_ADVANCING;
    if (barring) return barred(barring, unit.name, { units: [unit.id], hexes: [unit.hex, label] });
    return unit === pursuit?.underWay ? undefined : checkMayEnd(state);
  });

export const advance: MakeTask = ask(
  'advance',
  {},
  {
    side: (state) => pursuitOf(state)?.side ?? 'axis',
    rule: (state) => pursuitOf(state)?.rule ?? '10.7',
    isOpen: canAdvance,
    about: (state) => ({
      units: idsOf(advancers(state).filter((unit) => stepsOf(state, unit).length > 0)),
      hexes: pursuitOf(state)?.emptied,
    }),
    decline: 'decline',
    options,
    picks: (_, command) =>
      command.type === 'advance' && command.path.length > 1
        ? command.path.map((hex) => ({ type: 'advance', side: command.side, unit: command.unit, path: [hex] }))
        : undefined,
    on: {
      decline: { ...goOn, check: checkMayEnd }, // 10.7.3
      advance: {
        check: checkAdvance,
        answer(play, { side, unit: id, path: [to = ''] }) {
          const { combat } = play.state;
          const [pursuit, unit] = [pursuitOf(play.state), ownUnit(play.state, side, id)];
          if (!combat || !pursuit || !unit) return;
          play.set({
            combat:
              unit === pursuit.underWay
                ? combatWith(combat, { advancePath: plus(combat.advancePath, to) })
                : combatWith(combat, { advanced: plus(combat.advanced, id), advancePath: [to] }),
          });
          play.emit({ type: 'advanced', rule: pursuit.rule, unit: unit.id, name: unit.name, from: unit.hex, to });
          enter(play, [unit], to);
          play.later(advance());
        },
      },
    },
  },
);
