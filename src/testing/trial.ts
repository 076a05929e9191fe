import { isLeft } from 'fp-ts/lib/Either.js';
import { AnObject, checkArgument, insistOn, optional } from '../core/arguments.js';
import type { Refusal } from '../core/citation.js';
import type { ChanceCommand, Decision, ForkOptions, Game, GameTypes, Preview } from '../core/contract.js';
import { checkGame } from '../tools/arguments.js';
import { mismatch, type Pattern } from './matches.js';
import { asDraw, asRoll, doesNotFit, neverUsed } from './script.js';
import { valid } from './valid.js';

/** A game's options without those for the dice, which a trial always scripts. */
export type TrialOptions<T extends GameTypes> = Omit<T['options'], 'seed' | 'dice'>;

type ItemOf<Lists> = Lists[keyof Lists] extends readonly (infer Item)[] ? Item : never;

/** A unit or, in a game that lists them apart, an HQ. */
type UnitOf<T extends GameTypes> =
  ItemOf<T['state']['units']> | (T['state'] extends { readonly hqs: infer Hqs } ? ItemOf<Hqs> : never);

interface Moment<T extends GameTypes> {
  readonly state: T['state'];
  readonly events: readonly T['event'][];
  readonly script: readonly ChanceCommand[];
  /** The first state, and the events of each command since. */
  readonly past: readonly unknown[];
  readonly refused?: { readonly command: T['command']; readonly refusal: Refusal<T['rule']> };
}

const mentions = (data: unknown, name: string): boolean =>
  typeof data === 'object' && data !== null ? Object.values(data).some((part) => mentions(part, name)) : data === name;

const cited = ({ rule, code, message }: Refusal): string => `${rule ?? code}: ${message}`;

/**
 * A position under test. Every method returns a new trial, so one position can be tried several ways, and a failure
 * is a plain `Error` with the board in its message, so any test runner will do.
 */
export class Trial<T extends GameTypes> {
  /** @internal */
  constructor(
    private readonly game: Game<T>,
    private readonly now: Moment<T>,
  ) {}

  /** The state after the last command. */
  get state(): T['state'] {
    return this.settled().state;
  }

  /** The events of the last `when`. */
  get events(): readonly T['event'][] {
    return this.settled().events;
  }

  /** The first pending decision. */
  get decision(): Decision<T> | undefined {
    return this.game.pending(this.state)[0];
  }

  /** Scripts the rolls of the next `when`, in order: a number for one die, a list for several. All must be used. */
  dice(...rolls: readonly (number | readonly number[])[]): Trial<T> {
    return this.scripted(rolls.map(asRoll));
  }

  /** Scripts draws, as `dice` does rolls. The two share one queue. */
  draws(...values: readonly string[]): Trial<T> {
    return this.scripted(values.map(asDraw));
  }

  /** Gives commands in turn. Only the last may be refused, and then `expectRefusal` must come next. */
  when(...commands: readonly T['command'][]): Trial<T> {
    const start = this.with({ ...this.accepted(), events: [] }).answerChance();
    const end = commands.reduce((trial: Trial<T>, command) => trial.apply(command), start);
    if (!end.now.refused) end.settled();
    return end;
  }

  /** Declines every decision, or takes its only answer, until the state fits the pattern. It counts as one `when`. */
  passUntil(pattern: Pattern<T['state']>): Trial<T> {
    let trial = this.with({ ...this.accepted(), events: [] });
    while (mismatch(pattern, trial.now.state, 'state')) {
      const { state } = trial.accepted();
      const [decision] = this.game.pending(state);
      const legal = decision ? this.game.legal(state, decision.side) : [];
      const pass = decision?.decline ?? (legal.length === 1 ? legal[0] : undefined);
      const obstacle = decision ? `the ${decision.kind} decision cannot be passed up` : 'the game is over';
      trial = pass ? trial.apply(pass) : trial.fail(`Cannot pass until ${JSON.stringify(pattern)}: ${obstacle}`);
    }
    return trial.expectAccepted();
  }

  /** The last command was refused under this rule, with a message that has this text. Play may go on from before it. */
  expectRefusal(rule: T['rule'], message: string | RegExp = ''): Trial<T> {
    const { refused, ...before } = this.now;
    if (!refused) return this.fail(`Expected a refusal under ${rule}, but the command was accepted`);
    const { refusal } = refused;
    // Unlike `test`, `search` keeps no place in a global pattern from one call to the next.
    const isWorded =
      typeof message === 'string' ? refusal.message.includes(message) : refusal.message.search(message) >= 0;
    if (refusal.rule !== rule || !isWorded) {
      const saying = message === '' ? '' : ` that says ${typeof message === 'string' ? `"${message}"` : message}`;
      this.fail(`Expected a refusal under ${rule}${saying}, but it was ${cited(refusal)}`);
    }
    return this.with(this.with(before).settled());
  }

  /** The last command was accepted. Every other expectation checks this too. */
  expectAccepted(): Trial<T> {
    return this.with(this.settled());
  }

  /** The last `when` gave events that fit these patterns, in this order, perhaps with others between. */
  expectEvents(...patterns: readonly Pattern<T['event']>[]): Trial<T> {
    let rest = this.events;
    for (const pattern of patterns) {
      const found = rest.findIndex((event) => !mismatch(pattern, event, 'event'));
      const { type } = pattern as { readonly type?: string };
      const near = rest.find((event) => event.type === type);
      if (found < 0)
        this.fail(
          `Expected an event like ${JSON.stringify(pattern)}${near ? `, but ${mismatch(pattern, near, 'its')}` : ''}`,
        );
      rest = rest.slice(found + 1);
    }
    return this;
  }

  /** No event of the last `when` fits the pattern. */
  expectNoEvent(pattern: Pattern<T['event']>): Trial<T> {
    const found = this.events.find((event) => !mismatch(pattern, event, 'event'));
    return found
      ? this.fail(`Expected no event like ${JSON.stringify(pattern)}, but: ${this.game.describe(found)}`)
      : this;
  }

  /** The state fits the pattern, which may leave out any field at any depth. */
  expectState(pattern: Pattern<T['state']>): Trial<T> {
    return this.expect(pattern, this.state, 'state');
  }

  /** The unit or HQ is on the map and fits the pattern or, given `null`, is known to the game and not on the map. */
  expectUnit(id: string, pattern: Pattern<UnitOf<T>> | null): Trial<T> {
    const { units, hqs = {} }: T['state'] & { readonly hqs?: T['state']['units'] } = this.state;
    const unit = [...Object.values(units), ...Object.values(hqs)].flat().find((each) => each.id === id);
    if (!unit && !this.now.past.some((part) => mentions(part, id)))
      this.fail(`There has been no unit ${JSON.stringify(id)} in this trial`);
    return this.expect(pattern, unit ?? null, id);
  }

  /** This side has a decision of this kind to make. */
  expectPending(side: T['side'], kind: T['question']): Trial<T> {
    const pending = this.game.pending(this.state);
    const isAsked = pending.some((decision) => decision.side === side && decision.kind === kind);
    return isAsked ? this : this.fail(`Expected the ${kind} decision to be pending for ${side}`);
  }

  /** What a side may do now; by default, the first that is pending. */
  legal(side: T['side'] | undefined = this.decision?.side): readonly T['command'][] {
    return side === undefined ? [] : this.game.legal(this.state, side);
  }

  /** The preview of a command, which must be legal. */
  preview(command: T['command']): Preview<T> {
    const result = this.game.preview(this.state, command);
    return isLeft(result)
      ? this.fail(`No preview of ${JSON.stringify(command)}, under ${cited(result.left)}`)
      : result.right;
  }

  private with(moment: Moment<T>): Trial<T> {
    return new Trial(this.game, moment);
  }

  private scripted(more: readonly ChanceCommand[]): Trial<T> {
    return this.with({ ...this.accepted(), script: [...this.now.script, ...more] });
  }

  private apply(command: T['command']): Trial<T> {
    const result = this.game.apply(this.accepted().state, command);
    if (isLeft(result)) return this.with({ ...this.now, refused: { command, refusal: result.left } });
    return this.with({
      ...this.now,
      state: result.right.state,
      events: [...this.now.events, ...result.right.events],
      past: [...this.now.past, result.right.events],
    }).answerChance();
  }

  private answerChance(): Trial<T> {
    const { state, events, script, past } = this.now;
    const asked = this.game.pending(state).find(({ side }) => side === 'chance');
    if (!asked) return this;
    const [answer, ...rest] = script;
    if (!answer)
      return this.fail(`A ${asked.kind} for ${asked.subject} (${asked.rule}) is needed, and none is scripted`);
    const result = this.game.apply(state, answer);
    if (isLeft(result)) return this.fail(doesNotFit(answer, result.left));
    return this.with({
      state: result.right.state,
      events: [...events, ...result.right.events],
      script: rest,
      past: [...past, result.right.events],
    }).answerChance();
  }

  private accepted(): Moment<T> {
    const { refused } = this.now;
    return refused
      ? this.fail(`${JSON.stringify(refused.command)} was refused under ${cited(refused.refusal)}`)
      : this.now;
  }

  private settled(): Moment<T> {
    const { script } = this.accepted();
    return script.length > 0 ? this.fail(neverUsed(script)) : this.now;
  }

  private expect(pattern: unknown, value: unknown, name: string): Trial<T> {
    const difference = mismatch(pattern, value, name);
    return difference ? this.fail(difference) : this;
  }

  private fail(message: string): never {
    const { state, events } = this.now;
    const log = events.map((event) => `  [${event.rule}] ${this.game.describe(event)}`);
    const pending = this.game.pending(state).map(({ side, kind, rule }) => `Pending: ${kind} for ${side} (${rule})`);
    throw new Error(
      [message, '', this.game.diagram(state), ...(log.length > 0 ? ['Events:', ...log] : []), ...pending].join('\n'),
    );
  }
}

const insistOnStart = (caller: string, game: unknown, options: unknown): void =>
  insistOn(caller, [...checkGame(game), ...checkArgument('options', optional(AnObject), options)]);

/** Starts a trial of a whole scenario. */
export function givenScenario<T extends GameTypes>(
  game: Game<T>,
  scenario: T['scenario'],
  options?: TrialOptions<T>,
): Trial<T> {
  insistOnStart('givenScenario', game, options);
  const state = valid(game.setup(scenario, { ...options, dice: 'manual' }));
  return new Trial(game, { state, events: [], script: [], past: [state] });
}

/** Starts a trial of a position stated in a few lines. */
export function given<T extends GameTypes>(game: Game<T>, position: T['sketch'], options?: TrialOptions<T>): Trial<T> {
  insistOnStart('given', game, options);
  return givenScenario(game, valid(game.sketch(position)), options);
}

/** Starts a trial of a game in progress, from its state or the text of its save, with scripted dice from here on. */
export function givenSave<T extends GameTypes>(
  game: Game<T>,
  save: T['state'] | string,
  options?: Pick<ForkOptions<T>, 'readings'>,
): Trial<T> {
  insistOnStart('givenSave', game, options);
  const saved = typeof save === 'string' ? valid(game.load(save)) : save;
  const { state, events } = valid(game.fork(saved, { ...options, dice: 'manual' }));
  return new Trial(game, { state, events, script: [], past: [saved, events] });
}
