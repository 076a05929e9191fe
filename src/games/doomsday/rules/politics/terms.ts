// What the end phase adds to the game's commands, events and state.
import { modifierCodec } from '../../../../core/citation.js';
import { flag, integer, listOf, nullable, shape } from '../../../../core/codec.js';
import { counted, EMPTY, signed, sum } from '../../../../core/lists.js';
import type { Sentences } from '../../../../core/sections.js';
import { RuleId } from '../../citations.js';
import { Count, Die, HighCommand, Id, Label, Nation, NATION_NAMES, Posture, Side, SIDE_NAMES } from '../../terms.js';

export const QUESTIONS = [
  'elimination',
  'recall',
  'objectives',
  'relief',
  'posture',
  'loyalty',
  'french-entry',
] as const;

export const commands = {
  /** Asks to see the forces that could be taken off the map (8.1). `eliminate` and `recall-hq` need not wait for it. */
  recall: shape({}),
  eliminate: shape({ unit: Id }),
  /** A voluntary displacement (8.1, 12.3). */
  'recall-hq': shape({ hq: Id }),
  claim: shape({ hex: Label }),
  relieve: shape({ command: HighCommand }),
  appoint: shape({ posture: Posture }),
  /** Spends victory points on a nation's roll to stay in the war (17.0). */
  reassure: shape({ points: integer(1, 1_000_000) }),
  /** Rolls for French entry, after giving the Warsaw Pact so many victory points (19.1). */
  persuade: shape({ points: Count }),
};

const rolled = { die: Die, modifiers: listOf(modifierCodec(RuleId)) };

export const events = {
  'night-ended': shape({ hex: Label }),
  'objective-revealed': shape({ hex: Label, value: Count }),
  'objective-claimed': shape({ side: Side, hex: Label, value: Count }),
  'commander-relieved': shape({ command: HighCommand }, { die: Die }),
  'commander-appointed': shape({ command: HighCommand, posture: Posture }),
  invaded: shape({ nation: Nation }),
  /** Its side may now pay towards its roll. */
  'nation-wavers': shape({ nation: Nation }),
  /** The nation leaves on `leavesOn` or less. */
  'loyalty-rolled': shape({ nation: Nation, ...rolled, leavesOn: Count }),
  'nation-withdrew': shape({ nation: Nation }),
  'persuasion-rolled': shape({ ...rolled, success: flag }),
  'france-entered': shape({}),
  'game-ended': shape({ winner: nullable(Side) }),
};

const asRolled = (die: number, modifiers: readonly { readonly value: number }[]): string =>
  modifiers.length > 0 ? `${die} ${signed(sum(modifiers.map(({ value }) => value)))}` : `${die}`;

export const sentences: Sentences<typeof events> = {
  'night-ended': ({ hex }) => `The Night Battle marker leaves ${hex}`,
  'objective-revealed': ({ hex, value }) => `An objective in ${hex} is worth ${counted(value, 'victory point')}`,
  'objective-claimed': ({ side, hex, value }) => `${SIDE_NAMES[side]} claims the objective in ${hex}, worth ${value}`,
  'commander-relieved': ({ command, die }) =>
    `The commander of ${command.toUpperCase()} is relieved${die === undefined ? '' : `, with a roll of ${die} for the successor`}`,
  'commander-appointed': ({ command, posture }) => `The new commander of ${command.toUpperCase()} is ${posture}`,
  invaded: ({ nation }) => `The Warsaw Pact enters ${NATION_NAMES[nation]}`,
  'nation-wavers': ({ nation }) => `${NATION_NAMES[nation]} wavers`,
  'loyalty-rolled': ({ nation, die, modifiers, leavesOn }) =>
    `${NATION_NAMES[nation]} rolls ${asRolled(die, modifiers)}, and needs more than ${leavesOn} to stay in the war`,
  'nation-withdrew': ({ nation }) => `${NATION_NAMES[nation]} leaves the war`,
  'persuasion-rolled': ({ die, modifiers, success }) =>
    `NATO rolls ${asRolled(die, modifiers)}, and ${success ? 'persuades' : 'does not persuade'} France`,
  'france-entered': () => 'France enters the war',
  'game-ended': ({ winner }) => (winner ? `${SIDE_NAMES[winner]} wins` : 'The game is drawn'),
};

export const stateFields = {
  /** The values of the objective markers that have been claimed. They do not go back to the cup. */
  claimed: listOf(Count),
};
export const initial = { claimed: EMPTY };
