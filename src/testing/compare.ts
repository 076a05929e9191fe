// One position, played two ways: under other dice or other readings.
import { isLeft } from 'fp-ts/lib/Either.js';
import { AList, AnObject, checkArgument, checkFields, insistOn, optional } from '../core/arguments.js';
import type { Refusal } from '../core/citation.js';
import { listOf } from '../core/codec.js';
import type { ChanceCommand, ForkOptions, Game, GameTypes } from '../core/contract.js';
import { checkGame } from '../tools/arguments.js';
import { type Difference, differences } from './differences.js';
import { asDraw, asRoll, doesNotFit, neverUsed } from './script.js';
import { valid } from './valid.js';

/** One way to play. With neither a seed nor dice of its own, it keeps the dice of the position. */
export interface Variant<T extends GameTypes> extends Pick<ForkOptions<T>, 'readings'> {
  readonly seed?: string;
  /** Chance's answers in turn: a number for one die, a list for several, and text for a draw. All must be used. */
  readonly dice?: readonly (number | readonly number[] | string)[];
}

/** How one variant went. It stops at a refusal, or at a roll for which it has no answer. */
export interface Course<T extends GameTypes> {
  readonly state: T['state'];
  /** The events of each command that was accepted. */
  readonly events: readonly (readonly T['event'][])[];
  readonly refusal?: Refusal<T['rule']>;
}

/** How the same commands went in two variants, and where they parted. */
export interface Comparison<T extends GameTypes> {
  readonly one: Course<T>;
  readonly other: Course<T>;
  /** The first command, counted from 0, that went differently; `undefined` if all went alike. */
  readonly partsAt: number | undefined;
  /** How the positions at the end differ, apart from their dice and readings. */
  readonly differences: readonly Difference[];
  /** All of that in words. */
  readonly report: string;
}

const Commands = listOf(AnObject);
const VARIANT = { dice: optional(AList) };

/** Throws at a mistake in the test itself, which both variants could share and so seem to go alike. */
function run<T extends GameTypes>(
  game: Game<T>,
  start: T['state'],
  commands: readonly (T['command'] | ChanceCommand)[],
  variant: Variant<T>,
): Course<T> {
  const { dice, ...rest } = variant;
  const forked = valid(game.fork(start, { ...rest, ...(dice && { dice: 'manual' }) } as ForkOptions<T>));
  const script = (dice ?? []).map((value) => (typeof value === 'string' ? asDraw(value) : asRoll(value)));
  const events: T['event'][][] = [];
  let { state } = forked;
  let told = [...forked.events];

  function fail(message: string): never {
    throw new Error([message, `Under ${JSON.stringify(variant)}`, '', game.diagram(state)].join('\n'));
  }
  function give(command: T['command'] | ChanceCommand): Refusal<T['rule']> | undefined {
    const result = game.apply(state, command);
    if (isLeft(result)) return result.left;
    state = result.right.state;
    told.push(...result.right.events);
    return undefined;
  }
  function answerChance(): void {
    while (game.pending(state)[0]?.side === 'chance') {
      const answer = script.shift();
      if (!answer) return;
      const refusal = give(answer);
      if (refusal) fail(doesNotFit(answer, refusal));
    }
  }

  answerChance();
  if (commands.length === 0) events.push(told);
  for (const [i, command] of commands.entries()) {
    const refusal = give(command);
    if (refusal?.code === 'malformed') fail(`commands[${i}]: ${refusal.message}`);
    if (refusal && script.length > 0) fail(`${neverUsed(script)}, as command ${i} was refused: ${refusal.message}`);
    if (refusal) return { state, events, refusal };
    answerChance();
    events.push(told);
    told = [];
  }
  return script.length > 0 ? fail(neverUsed(script)) : { state, events };
}

/** What a course did at a command, from its first event that the other lacks. */
function telling<T extends GameTypes>(game: Game<T>, own: Course<T>, rival: Course<T>, at: number): string[] {
  const events = own.events[at];
  if (!events) return [`refused [${own.refusal?.rule ?? own.refusal?.code}] ${own.refusal?.message}`];
  const from = events.findIndex((event, i) => differences(event, rival.events[at]?.[i]).length > 0);
  return from < 0
    ? ['nothing more happens']
    : events.slice(from).map((event) => `[${event.rule}] ${game.describe(event)}`);
}

function positionOf<T extends GameTypes>(game: Game<T>, state: T['state']): object {
  const { scenario, dice, agenda, readings, ...position } = state;
  return { ...position, pending: game.pending(state).map(({ side, kind }) => `${side} ${kind}`) };
}

/**
 * Gives the same commands from a state, or from the text of a save, in two variants, and shows where they differ. It
 * throws if a command is malformed, or if a scripted answer does not fit or is left over.
 */
export function compare<T extends GameTypes>(
  game: Game<T>,
  position: T['state'] | string,
  commands: readonly (T['command'] | ChanceCommand)[],
  ...variants: readonly [Variant<T>, Variant<T>]
): Comparison<T> {
  insistOn('compare', [
    ...checkGame(game),
    ...checkArgument('commands', Commands, commands),
    ...checkFields('one', VARIANT, variants[0]),
    ...checkFields('other', VARIANT, variants[1]),
  ]);
  const start = typeof position === 'string' ? valid(game.load(position)) : position;
  const [one, other] = [run(game, start, commands, variants[0]), run(game, start, commands, variants[1])];
  const at = Array.from({ length: Math.max(1, commands.length) }, (_, i) => i).find(
    (i) => differences(one.events[i] ?? one.refusal, other.events[i] ?? other.refusal).length > 0,
  );
  const found = differences(positionOf(game, one.state), positionOf(game, other.state));
  const shown = (value: unknown): string => JSON.stringify(value) ?? 'none';
  const under = (variant: Variant<T>, lines: readonly string[]): string[] => [
    `Under ${shown(variant)}:`,
    ...lines.map((line) => `  ${line}`),
  ];
  const stopped =
    one.refusal && at === undefined ? [`Both refuse command ${one.events.length}: ${one.refusal.message}`] : [];
  const unanswered = [one, other].flatMap(({ state }, i) =>
    game
      .pending(state)
      .filter(({ side }) => side === 'chance')
      .map(({ kind, rule }) => `Under ${shown(variants[i])}, play stops at a ${kind} (${rule}) that has no answer.`),
  );
  const report = [
    ...(at === undefined
      ? ['Every command goes alike.', ...stopped]
      : [
          `They part at command ${at}, ${shown(commands[at])}.`,
          ...under(variants[0], telling(game, one, other, at)),
          ...under(variants[1], telling(game, other, one, at)),
        ]),
    ...unanswered,
    found.length > 0 ? 'In the end:' : 'They end in the same position.',
    ...found.map((each) => `  ${each.path}: ${shown(each.one)} against ${shown(each.other)}`),
  ];
  return { one, other, partsAt: at, differences: found, report: report.join('\n') };
}
