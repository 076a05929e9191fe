// The commands, events and questions that every game made from terms has, because the systems need them.
import { modifierCodec } from '../core/citation.js';
import { decimal, integer, listOf, nullable, oneOf, recordOf, shape, text, type Values } from '../core/codec.js';
import { inWords } from '../core/lists.js';
import type { Play } from '../core/tasks.js';
import { columnName, CombatResult, makeResult } from '../systems/close-combat/table.js';
import type { Citing, From, Members, OpenTypes, Tagged } from './terms.js';

const Figure = decimal(-Number.MAX_VALUE, Number.MAX_VALUE);
const Face = integer(1, 100);
const Path = listOf(text, 1);

export const QUESTIONS = ['opening', 'combat', 'overstack'] as const;

export const COMMANDS = {
  /** Declines, or ends an advance. A game's own questions may take it too. */
  pass: {},
  lose: { unit: text },
  retreat: { unit: text, path: Path },
  advance: { unit: text, path: Path },
  eliminate: { unit: text },
} as const;

export const EVENTS = {
  /** A move, a shot or an attack, with the figures that its preview shows. */
  declared: {
    action: oneOf(['move', 'fire', 'attack']),
    units: listOf(text, 1),
    target: text,
    modifiers: listOf(modifierCodec(text)),
    totals: recordOf(Figure),
    outcomes: listOf(shape({ result: text, probability: Figure })),
  },
  stepped: { unit: text, from: text, to: text, cost: Figure },
  halted: { unit: text, hex: text },
  'fire-rolled': { dice: listOf(Face) },
  affected: { unit: text, effect: text },
  'combat-rolled': { die: Face, column: Figure, result: CombatResult },
  'step-lost': { unit: text },
  eliminated: { unit: text },
  retreated: { unit: text, path: Path },
  advanced: { unit: text, path: Path },
  'supply-cut': { unit: text },
  'supply-restored': { unit: text, line: Path },
  'remainder-dropped': { side: text, seenBy: listOf(text) },
  'game-over': { winner: nullable(text) },
} as const;

/** How each of these events reads. `named` gives a side's name. */
export type SentencesFor<Events extends Members, Side extends string = string> = {
  readonly [Type in keyof Events]: (event: Values<Events[Type]>, named: (side: Side) => string) => string;
};

const ACTIONS = { move: 'Move to', fire: 'Fire at', attack: 'Attack on' };

export const SENTENCES: SentencesFor<typeof EVENTS> = {
  declared: ({ action, units, target }) => `${ACTIONS[action]} ${target} by ${inWords(units)}.`,
  stepped: ({ unit, from, to, cost }) => `${unit} steps from ${from} to ${to}, at a cost of ${cost}.`,
  halted: ({ unit, hex }) => `${unit} must stop in ${hex}.`,
  'fire-rolled': ({ dice }) => `The shot rolls ${inWords(dice.map(String)) || 'no dice'}.`,
  affected: ({ unit, effect }) => `The result for ${unit}: ${effect}.`,
  'combat-rolled': ({ die, column, result }) => `At ${columnName(column)}, a ${die} gives ${makeResult(result)}.`,
  'step-lost': ({ unit }) => `${unit} loses a step.`,
  eliminated: ({ unit }) => `${unit} is eliminated.`,
  retreated: ({ unit, path }) => `${unit} retreats to ${path.join(', then ')}.`,
  advanced: ({ unit, path }) => `${unit} advances to ${path.join(', then ')}.`,
  'supply-cut': ({ unit }) => `${unit} is out of supply.`,
  'supply-restored': ({ unit }) => `${unit} is back in supply.`,
  'remainder-dropped': ({ side }, named) => `The rest of the command of ${named(side)} is dropped.`,
  'game-over': ({ winner }, named) => (winner === null ? 'The game is a draw.' : `The winner is ${named(winner)}.`),
};

/** Any game made from terms, seen as having only the stock. The code that they all share is written against this. */
export interface Stock extends OpenTypes {
  readonly command: Tagged<From<string>, typeof COMMANDS>;
  readonly event: Tagged<Citing<string>, typeof EVENTS>;
  readonly result: string;
}

/** Ends the game, and says so. With no winner it is a draw. */
export function endGame<T extends OpenTypes>(play: Play<T>, winner: T['side'] | null, rule: T['rule']): void {
  const stock = play as Play<OpenTypes> as Play<Stock>;
  stock.set({ outcome: { winner, rule } });
  stock.emit({ type: 'game-over', rule, winner });
}
