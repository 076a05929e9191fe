// 10.6: the defenders lose one more step, or all of them fall back.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { idsOf, without } from '../../../../core/lists.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { retreatPolicy } from '../../../../systems/close-combat/choices.js';
import {
  barsRetreat,
  isRetreatOver,
  type RetreatPolicy,
  retreatSteps,
} from '../../../../systems/close-combat/retreat.js';
import { offMap } from '../../../../systems/pieces.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import { combatWith } from '../../copy.js';
import type { Combat, State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { ask, type Bar, type Play, type Refusal, step } from '../../types.js';
import { enter } from '../arrival.js';
import { eliminate, loseStep } from '../elimination.js';
import { revealWindow } from '../leaders/windows.js';
import { checkOwn, isSupplyCentre, ownUnit } from '../units.js';
import { defendersOf, fightOf } from './odds.js';
import { combatPolicy, ruleOn } from './policy.js';

function policyFor(state: State, combat: Combat, unit: Unit): RetreatPolicy<RuleId> {
  const fight = fightOf(state, combat, 'retreat');
  const { bars, barsStop, board, length, cite } = retreatPolicy(combatPolicy(state, combat), fight, unit);
  return { bars, barsStop, board, length, cite: { away: cite.away, end: '10.6.7' } };
}

const startOf = (state: State, { id, hex }: Unit): string =>
  state.combat?.defenders.find((each) => each.id === id)?.hex ?? hex;
const originOf = (state: State, unit: Unit): Hex => boardOf(state).hex(startOf(state, unit));

const stepsOf = (state: State, unit: Unit): Hex[] =>
  state.combat
    ? retreatSteps(policyFor(state, state.combat, unit), originOf(state, unit), boardOf(state).hex(unit.hex))
    : [];

const isUnbegun = ({ combat }: State): boolean => combat?.owed?.retreat === true;

/** Until the first unit goes, the defender may still choose the step loss. */
const mayHold = (state: State): boolean =>
  isUnbegun(state) && state.combat !== null && combatPolicy(state, state.combat).mayHold;

/** The units that may take the next step. One that is under way finishes first. */
function due(state: State): Unit[] {
  const { combat } = state;
  if (!combat || (!isUnbegun(state) && combat.retreating.length === 0)) return [];
  const units = defendersOf(state, combat).filter(({ id }) => isUnbegun(state) || combat.retreating.includes(id));
  const underWay = units.find((unit) => unit.hex !== startOf(state, unit));
  return underWay ? [underWay] : units;
}

const areTrapped = (state: State): boolean => due(state).every((unit) => stepsOf(state, unit).length === 0);

export function retreatOptions(state: State): PlayerCommand[] {
  const units = due(state);
  const back = (unit: Unit, path: readonly string[]): PlayerCommand => ({
    type: 'retreat',
    side: unit.side,
    unit: unit.id,
    path,
  });
  const steps = units.flatMap((unit) => stepsOf(state, unit).map((hex) => back(unit, [boardOf(state).label(hex)])));
  const losses = mayHold(state) ? units.map(({ side, id }): PlayerCommand => ({ type: 'lose', side, unit: id })) : [];
  return [...(steps.length > 0 ? steps : units.map((unit) => back(unit, []))), ...losses];
}

function barsUnit(state: State, unit: Unit): Bar | undefined {
  if (due(state).includes(unit)) return undefined;
  if (isSupplyCentre(unit)) return bar('supply-centre', '13.6', 'cannot retreat or take a loss');
  if (state.combat?.retreating.includes(unit.id))
    return bar('unfinished', '10.6.2', 'must wait until the unit that is retreating has finished');
  return startOf(state, unit) === unit.hex
    ? bar('not-in-combat', '10.6.1', 'is not defending in this combat')
    : bar('too-far', '10.6.2', 'has finished its retreat');
}

const checkRetreat = (state: State, command: CommandOf<'retreat'>): Refusal | undefined =>
  checkOwn(state, command, '10.6.1', (unit) => {
    const board = boardOf(state);
    const [label] = command.path;
    if (label !== undefined && board.hex(label) === NOWHERE) return offMap('1.3.4', label);
    const barsWay = (): Bar | undefined =>
      state.combat && label !== undefined
        ? barsRetreat(
            policyFor(state, state.combat, unit),
            originOf(state, unit),
            board.hex(unit.hex),
            board.hex(label),
          )
        : areTrapped(state)
          ? undefined
          : bar('has-a-way', '10.6.7', 'needs a path: a unit is lost only when none of those left can retreat');
    const barring = barsUnit(state, unit) ?? barsWay();
    return barring && barred(barring, unit.name, { units: [unit.id], hexes: [unit.hex, ...command.path] });
  });

function choose(play: Play, retreating: Combat['retreating']): void {
  const { combat } = play.state;
  if (combat?.owed)
    play.set({
      combat: combatWith(combat, {
        owed: { attacker: combat.owed.attacker, defender: combat.owed.defender, retreat: false },
        hurt: true,
        retreating,
      }),
    });
}

/** 10.6.7. Units with no way back are lost last, since the order of the others' retreats is the owner's to choose. */
const loseTrapped: MakeTask = step('lose-trapped', {}, (play) => {
  const units = due(play.state);
  if (units.length === 0 || !areTrapped(play.state)) return;
  for (const unit of units) eliminate(play, unit, '10.6.7');
  play.later(...beforeNextStep());
});

/** A leader who is revealed between two steps may close the way (11.2.2). */
const beforeNextStep = (): Task[] => [revealWindow({ before: 'retreat' }), loseTrapped()];

function fallBack(play: Play, unit: Unit, to: string | undefined): void {
  if (isUnbegun(play.state)) choose(play, idsOf(due(play.state)));
  const { combat } = play.state;
  if (!combat || to === undefined) return;
  const rule = ruleOn(play.state, combat, 'retreatLength', combatPolicy(play.state, combat).cite.retreat);
  play.emit({ type: 'retreated', rule, unit: unit.id, name: unit.name, from: unit.hex, to });
  enter(play, [unit], to);
  const { state } = play;
  if (isRetreatOver(policyFor(state, combat, unit), originOf(state, unit), boardOf(state).hex(to)))
    choose(play, without(state.combat?.retreating ?? [], unit.id));
}

export const retreat: MakeTask = ask(
  'retreat',
  {},
  {
    side: ({ combat }) => enemyOf(combat?.side ?? 'axis'),
    rule: (state) => (isUnbegun(state) ? '10.6.1' : '10.6.6'),
    isOpen: (state) => due(state).length > 0,
    about: (state) => ({ units: idsOf(due(state)), hexes: state.combat?.hexes }),
    options: retreatOptions,
    picks: (_, command) =>
      command.type === 'retreat' && command.path.length > 1
        ? command.path.map((hex) => ({ type: 'retreat', side: command.side, unit: command.unit, path: [hex] }))
        : undefined,
    on: {
      retreat: {
        check: checkRetreat,
        answer(play, { side, unit: id, path: [to] }) {
          const unit = ownUnit(play.state, side, id);
          if (unit) fallBack(play, unit, to);
          play.later(...beforeNextStep(), retreat());
        },
      },
      // The step that buys off a retreat may come from any defender, reduced or not (10.6.1).
      lose: {
        check: (state, command) =>
          checkOwn(state, command, '10.6.1', (unit) => {
            if (!isUnbegun(state))
              return refusal('retreat-begun', '10.6.1', 'The retreat has begun, and every defender must go');
            if (!mayHold(state)) return refusal('cannot-hold', 'house', 'The defenders cannot hold by losing a step');
            const barring = barsUnit(state, unit);
            return barring && barred(barring, unit.name, { units: [unit.id] });
          }),
        answer(play, { side, unit: id }) {
          const unit = ownUnit(play.state, side, id);
          choose(play, []);
          if (unit) loseStep(play, unit, '10.6.1');
        },
      },
    },
  },
);
