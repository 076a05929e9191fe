import type { Refusal } from './citation.js';
import type { Codec } from './codec.js';
import type { Applied, Game, GameTypes, Preview, Viewer } from './contract.js';
import type { Display } from './display/display.js';
import { memo } from './memo.js';
import type { Problem } from './problem.js';
import type { Anytime, Definition, Task } from './tasks.js';

/** A state without the parts that the core keeps. */
export type Position<T extends GameTypes> = Omit<T['state'], 'agenda' | 'dice'>;

/** All that a game gives the core, which makes a `Game` of it. */
export interface Rulebook<T extends GameTypes> extends Pick<
  Game<T>,
  'id' | 'sides' | 'sideNames' | 'rules' | 'scenarios' | 'describe' | 'sketch' | 'diagram'
> {
  readonly format: number;
  readonly readings?: Game<T>['readings'];
  /** A game without secrets needs none. */
  readonly showsSecret?: Game<T>['showsSecret'];
  /** Without it, views are taken to be private. */
  readonly hasPrivateViews?: boolean;
  /** Without it, every event is a `line`. */
  readonly rank?: Game<T>['rank'];
  /** What it leaves out is plain: words from the names of fields, and nothing to draw. */
  readonly display?: Partial<Display<T>>;
  readonly codecs: {
    readonly scenario: Codec<T['scenario']>;
    readonly options: Codec<T['options']>;
    readonly state: Codec<T['state']>;
    readonly command: Codec<T['command']>;
    readonly event: Codec<T['event']>;
    readonly view: Codec<T['view']>;
  };
  /** A shallow copy of a state. A spread does without it, but a game with dozens of fields runs faster with its own. */
  readonly copy?: (state: T['state']) => T['state'];
  readonly tasks: ReadonlyMap<string, Definition<T>>;
  readonly anytime?: Anytime<T>;
  /** The names of the policies that a house rule may swap. Without them, a misspelt one is not caught. */
  readonly policies?: readonly string[];

  /** The faults that a codec cannot see, such as a unit off the map. */
  readonly checkScenario: (scenario: T['scenario']) => readonly Problem[];
  /** The faults of a loaded state that its codec cannot see, such as a unit off the map. */
  readonly checkState: (state: T['state']) => readonly Problem[];

  /** The first position and the first tasks. It may not roll or draw. */
  readonly start: (scenario: T['scenario'], options: T['options']) => { position: Position<T>; tasks: readonly Task[] };
  /** The question that opens a game which would otherwise open on a roll. */
  readonly opening: Task;

  /** A better refusal than the pending decision's, for a command that has no place in it. */
  readonly misplaced: (state: T['state'], command: T['command']) => Refusal<T['rule']> | undefined;
  /** The event that tells a side that the rest of its whole command will not happen. */
  readonly dropped: (side: T['side'], picks: readonly T['command'][]) => T['event'];
  /** `foreseen` is what the command's answers do, without the steps that would follow them. */
  readonly preview: (command: T['command'], foreseen: Applied<T['state'], T['event']>) => Partial<Preview<T>>;

  /** The position without what the viewer may not know. The core adds the agenda and the decisions. */
  readonly view: (state: T['state'], viewer: Viewer<T['side']>) => Omit<T['view'], 'agenda' | 'pending'>;
  /** A position that fits a view, with its secrets invented from the seed. */
  readonly imagine: (scenario: T['scenario'], view: T['view'], seed: string) => Position<T>;
}

export const copyOf = <T extends GameTypes>(book: Rulebook<T>, state: T['state']): T['state'] =>
  book.copy ? book.copy(state) : { ...state };

/** Each field has held a number, so that the shape need not change when a `null` turns into one. */
const blankOf = memo((copy: (state: never) => object) => {
  const blank = copy({} as never) as Record<string, unknown>;
  for (const key in blank) blank[key] = 0;
  return blank;
});

/**
 * A state with these fields, in the one shape that `copy` gives. The rules, and `copy` itself, run much faster if they
 * never meet another.
 */
export function shaped<State extends object>(copy: ((state: State) => State) | undefined, fields: State): State {
  if (!copy) return { ...fields };
  const state = copy(blankOf(copy) as State);
  for (const key in state) state[key] = fields[key];
  return state;
}
