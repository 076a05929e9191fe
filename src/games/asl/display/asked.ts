// What the decision in hand is about, where a command leaves that unsaid.
import { agendaOf } from '../../../core/agenda.js';
import { idsOf, unique } from '../../../core/lists.js';
import { movingStack } from '../rules/movement/stack.js';
import { ownUnit, ownWeapon } from '../rules/units.js';
import { QUESTIONS } from '../sections.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import type { Asl } from '../types.js';

export type Question = Asl['question'];

export function questionOf(state: State): Question | undefined {
  const task = agendaOf(state).tasks.at(-1)?.task;
  return QUESTIONS.find((each) => each === task);
}

/** The counter being set up, or those that the side has selected. */
export function pickedBy(state: State, side: Side): readonly string[] {
  const picked = state.muster?.side === side ? state.muster.picked : null;
  return picked === null ? state.selected[side] : [picked];
}

/** Those named and selected, or else the stack that is moving. */
export function actorsOf(state: State, side: Side, names: readonly string[] = []): readonly string[] {
  const picked = unique([...pickedBy(state, side), ...names]);
  return picked.length === 0 && side === state.attacker ? idsOf(movingStack(state)).sort() : picked;
}

/** The side's units among these counters. A weapon stands for the unit that has it, and a horse for its rider. */
export const unitsBehind = (state: State, side: Side, names: readonly string[]): Unit[] =>
  unique(
    names.flatMap(
      (name) =>
        ownUnit(state, side, name) ??
        ownWeapon(state, side, name)?.unit ??
        state.units[side].filter(({ mounted }) => mounted === name),
    ),
  );
