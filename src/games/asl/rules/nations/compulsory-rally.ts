// The rally attempts that a side may not forgo (A25.221, A25.222).
import { refusal } from '../../../../core/citation.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { Side } from '../../terms.js';
import { type Refusal, step } from '../../types.js';
import { isCommissar } from '../personnel.js';
import { barsRally, rally } from '../rally/rallying.js';
import { brokenOf, ownUnit, ownWeapon, standersWhere } from '../units.js';
import { rallyingCommissar } from './commissars.js';

const commissarsOf = standersWhere((unit, state) => isCommissar(state, unit));

/** Commissars come first, since one who rallies must go on to rally the rest. */
function dutiesOf(state: State, side: Side): CommandOf<'rally'>[] {
  if (commissarsOf(state, side).length === 0) return [];
  const broken = brokenOf(state, side);
  const duties: CommandOf<'rally'>[] = [
    ...broken.flatMap((unit) => (isCommissar(state, unit) ? ({ type: 'rally', side, unit: unit.id } as const) : [])),
    ...broken.flatMap((unit) => {
      const leader = rallyingCommissar(state, unit)?.id;
      return leader === undefined ? [] : ({ type: 'rally', side, unit: unit.id, leader } as const);
    }),
  ];
  return duties.filter((duty) => !barsRally({ ...state, rallying: null }, duty));
}

/** A unit has one action in the phase, so those who owe a rally attempt can be named in no other. */
export function barsShirking(state: State, command: PlayerCommand): Refusal | undefined {
  if (commissarsOf(state, command.side).length === 0) return undefined;
  const { type, side, ...fields } = command;
  const bound = type === 'rally' ? [] : dutiesOf(state, side).flatMap(({ unit, leader }) => [unit, leader]);
  if (bound.length === 0) return undefined;
  const shirker = Object.values(fields)
    .filter((name) => typeof name === 'string')
    .map((name) => (ownUnit(state, side, name) ?? ownWeapon(state, side, name)?.unit)?.id)
    .find((id) => id !== undefined && bound.includes(id));
  if (shirker === undefined) return undefined;
  return refusal('must-rally', 'A25.222', `${shirker} is bound to a Commissar's rally attempt`, { units: [shirker] });
}

export const withoutShirking = (state: State, side: Side, commands: PlayerCommand[]): PlayerCommand[] =>
  commissarsOf(state, side).length === 0 ? commands : commands.filter((command) => !barsShirking(state, command));

/** Ends a side's rallying. The compulsory attempts that it has not made in an order of its own are made for it. */
export const finishRallying = step('finish-rallying', { side: Side }, (play, { side }) => {
  const duty = dutiesOf(play.state, side)[0];
  if (!duty) return play.set({ rallying: null });
  rally(play, duty);
  play.later(finishRallying({ side }));
});
