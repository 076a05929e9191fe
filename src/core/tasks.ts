// How a game writes its procedures: steps, which run by themselves, and questions, which wait for a side.
import type { About, Refusal } from './citation.js';
import { type Codec, type Fields, type NoFields, shape, type Values } from './codec.js';
import type { GameTypes } from './contract.js';

/** Something left to do. Its name and payload are part of the save format, and views show them: keep secrets out. */
export interface Task {
  readonly task: string;
  readonly payload: object;
}

/** The work of one `apply`. Its state is replaced, never mutated. */
export interface Play<T extends GameTypes> {
  readonly state: T['state'];
  /** Replaces these fields of the state. Tell of the change in an event. */
  set(changes: Partial<T['state']>): void;
  /** Adds to the events of this command, after those so far. */
  emit(event: T['event']): void;
  /** Does these tasks, in the order given, once this one is over and before anything that was already waiting. */
  later(...tasks: readonly Task[]): void;
}

/** The face of each die, from 1, and their sum. */
export interface Roll {
  readonly dice: readonly number[];
  readonly total: number;
}

/** Only a step may call on chance, because only a step can be run again when a manual roll comes in. */
export interface RollingPlay<T extends GameTypes> extends Play<T> {
  /**
   * Rolls dice such as `2d6`: at most four, of up to 20 faces. Manual answers are found by rule and subject, so let the
   * subject tell rolls apart.
   */
  roll(rule: T['rule'], dice: `${number}d${number}`, subject: string): Roll;
  /**
   * Draws one of the values, each as likely as its weight. Chance is not asked when there is only one. Draws of the
   * same `pool` in a step are like dice, whose order makes no difference, so exact odds may merge them.
   */
  draw(rule: T['rule'], weights: ReadonlyMap<string, number>, subject: string, pool?: string): string;
  /** As `draw`, from values that are themselves a secret, such as a deck's cards. Make only one in a step. */
  drawSecretly(rule: T['rule'], weights: ReadonlyMap<string, number>, subject: string): string;
}

/** How a question takes one type of command: `check` may refuse it, and `answer` carries it out. */
export interface Handler<T extends GameTypes, Command, Payload> {
  /** The refusal, if the rules forbid the command. Without a check, they allow it. */
  readonly check?: (state: T['state'], command: Command, payload: Payload) => Refusal<T['rule']> | undefined;
  /**
   * Does only what the side can foresee, and leaves all else to steps. Previews, and the check of a whole path, are
   * made by running answers without the steps that follow them.
   */
  readonly answer: (play: Play<T>, command: Command, payload: Payload) => void;
}

export type Handlers<T extends GameTypes, Payload> = {
  readonly [Type in T['command']['type']]?: Handler<T, Extract<T['command'], { type: Type }>, Payload>;
};

/** The handler of a command that only lets the agenda go on. */
export const goOn = {
  /** Changes nothing. */
  answer: (): void => undefined,
};

/** A decision as a game defines it: who is asked, under which rule, what is listed and what each answer does. */
export interface Question<T extends GameTypes, Payload> {
  /** Several sides decide at the same time. The first answer ends the question, so it asks the others again. */
  readonly side: T['side'] | ((state: T['state'], payload: Payload) => T['side'] | readonly T['side'][]);
  /** What the decision cites. */
  readonly rule: T['rule'] | ((state: T['state'], payload: Payload) => T['rule']);
  /** A question that is not open when its time comes is passed over. This must not depend on the side's secrets. */
  readonly isOpen?: (state: T['state'], payload: Payload) => boolean;
  /** The units and hexes that the decision names, for a UI to highlight. */
  readonly about?: (state: T['state'], payload: Payload) => About;
  /** The type of the command that declines. It is listed whenever its check passes. */
  readonly decline?: T['command']['type'];
  /** What `legal` lists, besides the decline. Each must pass its check. */
  readonly options?: (state: T['state'], payload: Payload, side: T['side']) => readonly T['command'][];
  /** The picks that a whole command stands for; `undefined` if it is a pick already. */
  readonly picks?: (state: T['state'], command: T['command'], payload: Payload) => readonly T['command'][] | undefined;
  readonly on: Handlers<T, Payload>;
}

/** What a side may do in any decision of its own, which then stays open. */
export interface Anytime<T extends GameTypes> {
  /** What `legal` adds to the list of whichever question is open. */
  readonly options: (state: T['state'], side: T['side']) => readonly T['command'][];
  readonly on: Handlers<T, object>;
}

/** A step or a question as `procedures` has registered it, with the codec that checks its payload in a save. */
export type Definition<T extends GameTypes> = { readonly payload: Codec<object> } & (
  | {
      /** What a step does when its time comes. */
      readonly run: (play: RollingPlay<T>, payload: object) => void;
      readonly question?: undefined;
    }
  | { readonly question: Question<T, object> }
);

/** Makes the task to put on an agenda. It takes a payload if the task has one. */
export type MakeTask<Payload = NoFields> = (...payload: keyof Payload extends never ? [] : [Payload]) => Task;

/** Registers a game's tasks: `step` for what runs by itself, and `ask` for what waits for a side. */
export interface Procedures<T extends GameTypes> {
  readonly definitions: ReadonlyMap<string, Definition<T>>;
  /** Defines a task that needs no player and may roll. Its name and payload go into saves. */
  readonly step: <Parts extends Fields>(
    name: string,
    payload: Parts,
    run: (play: RollingPlay<T>, payload: Values<Parts>) => void,
  ) => MakeTask<Values<Parts>>;
  /** Defines a task that waits for a side. Its name is the decision's `kind`. */
  readonly ask: <Parts extends Fields>(
    name: T['question'],
    payload: Parts,
    question: Question<T, Values<Parts>>,
  ) => MakeTask<Values<Parts>>;
}

/** One game's register of steps and questions. Defining one returns the function that puts it on an agenda. */
export function procedures<T extends GameTypes>(): Procedures<T> {
  const definitions = new Map<string, Definition<T>>();
  const define = (
    task: string,
    parts: Fields,
    run: unknown,
    question?: unknown,
  ): ((...payload: readonly object[]) => Task) => {
    if (definitions.has(task)) throw new Error(`two tasks are named ${task}`);
    definitions.set(task, { payload: shape(parts) as Codec<object>, run, question } as Definition<T>);
    const plain = { task, payload: {} };
    return (payload) => (payload ? { task, payload } : plain);
  };
  return {
    definitions,
    step: (name, payload, run) => define(name, payload, run),
    // Every question is given the same fields in the same order, which keeps the loop that reads them on the fast path.
    ask: (name, payload, { side, rule, isOpen, about, decline, options, picks, on }) =>
      define(name, payload, undefined, { side, rule, isOpen, about, decline, options, picks, on }),
  };
}
