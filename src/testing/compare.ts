// One position, played two ways: under other dice or other readings.
import { isLeft } from 'fp-ts/lib/Either.js';
import type { Refusal } from '../core/citation.js';
import type { ChanceCommand, ForkOptions, Game, GameTypes } from '../core/contract.js';
import { type Difference, differences } from './differences.js';
import { valid } from './valid.js';

/** One way to play. With neither a seed nor dice of its own, it keeps the dice of the position. */
export interface Variant<T extends GameTypes> extends Pick<ForkOptions<T>, 'readings'> {
  readonly seed?: string;
  /** Chance's answers in turn: a number for one die, a list for several, and text for a draw. */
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

const asAnswer = (value: number | readonly number[] | string): ChanceCommand =>
  typeof value === 'string'
    ? { type: 'draw', side: 'chance', value }
    : { type: 'roll', side: 'chance', dice: [value].flat() };

function run<T extends GameTypes>(
  game: Game<T>,
  start: T['state'],
  commands: readonly (T['command'] | ChanceCommand)[],
  { dice, ...rest }: Variant<T>,
): Course<T> {
  const forked = valid(game.fork(start, { ...rest, ...(dice && { dice: 'manual' }) } as ForkOptions<T>));
  const script = (dice ?? []).map(asAnswer);
  const events: T['event'][][] = [];
  let { state } = forked;
  let told = [...forked.events];
  function give(command: T['command'] | ChanceCommand | undefined): Refusal<T['rule']> | undefined {
    for (let next = command; ; next = undefined) {
      next ??= game.pending(state)[0]?.side === 'chance' ? script.shift() : undefined;
      if (!next) return undefined;
      const result = game.apply(state, next);
      if (isLeft(result)) return result.left;
      state = result.right.state;
      told.push(...result.right.events);
    }
  }
  for (const command of commands.length > 0 ? commands : [undefined]) {
    const refusal = give(undefined) ?? give(command);
    if (refusal) return { state, events, refusal };
    events.push(told);
    told = [];
  }
  return { state, events };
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

/** Gives the same commands from a state, or from the text of a save, in two variants, and shows where they differ. */
export function compare<T extends GameTypes>(
  game: Game<T>,
  position: T['state'] | string,
  commands: readonly (T['command'] | ChanceCommand)[],
  ...variants: readonly [Variant<T>, Variant<T>]
): Comparison<T> {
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
