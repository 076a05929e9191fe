// How a game puts itself into words and pictures. All of it may use only what the side in question knows.
import type { About, Refusal } from '../citation.js';
import type { Decision, GameTypes, Preview } from '../contract.js';
import { capitalised } from '../lists.js';
import type { Atlas, Badge, Overlay, OverlayQuery, Scene } from './picture.js';

/** Commands that a side might give one after another, and what to call them together. */
export interface Attempt<T extends GameTypes> {
  readonly label: string;
  readonly commands: readonly T['command'][];
}

/** What an overlay shows, or why it may not be seen. */
export type Shading<T extends GameTypes> = Omit<Overlay, 'type'> | Refusal<T['rule']>;

type Shader<T extends GameTypes, Type> = (
  state: T['state'],
  side: T['side'],
  query: Extract<OverlayQuery<T['side']>, { type: Type }>,
) => Shading<T>;

/** One of a preview's totals in words. */
export interface Total {
  readonly name: string;
  readonly value: string;
}

/** A game's words and pictures. The core has checked every argument's shape, but not that a command is legal. */
export interface Display<T extends GameTypes> {
  /** For a side's decision; the core words those of chance. */
  readonly prompt: (state: T['state'], decision: Decision<T> & { readonly side: T['side'] }) => string;
  /** A player's command in a few words, unlike those of any other that is legal with it. */
  readonly label: (state: T['state'], command: T['command']) => string;
  /** The units and hexes to highlight. The core drops repeats. */
  readonly concerns: (state: T['state'], command: T['command']) => About;
  /** One outcome of a preview, in a few words. */
  readonly describeResult: (result: T['result']) => string;
  /** One of a preview's totals, which may depend on the others; `undefined` leaves it as its key and its number. */
  readonly describeTotal: (
    state: T['state'],
    key: string,
    value: number,
    totals: Preview<T>['totals'],
  ) => Total | undefined;
  /** An event with the scenario's names, which are no secret. Without it, an event reads as `describe` has it. */
  readonly narrate?: (scenario: T['scenario'], event: T['event']) => string;

  /** The map to draw, of a scenario that has passed its checks. */
  readonly atlas: (scenario: T['scenario']) => Atlas;
  /** `state` is imagined from the view, for the rules' own functions to read. Show nothing that the view does not. */
  readonly scene: (state: T['state'], view: T['view']) => Scene;
  /** Only those that the game has. */
  readonly overlays: { readonly [Type in OverlayQuery['type']]?: Shader<T, Type> };
  /**
   * What a player could mean by pointing these units at a hex, the likeliest first, with a refusal for what is known
   * not to work. The core tries each attempt, so a game need not check them.
   */
  readonly attempts: (
    state: T['state'],
    side: T['side'],
    units: readonly string[],
    hex: string,
  ) => readonly (Attempt<T> | Refusal<T['rule']>)[];
}

/** "end-phase" as "end phase". */
export const spaced = (name: string): string => name.replaceAll('-', ' ');

/** A number to two places at most, with a true minus sign. */
const figure = (value: number): string => String(Math.round(value * 100) / 100).replace('-', '−');

/** Ways to read a total: as it is, as what is added to a roll, as the highest roll that succeeds, and as a chance. */
export const TOTAL = {
  count: (name: string, value: number): Total => ({ name, value: figure(value) }),
  modifier: (name: string, value: number): Total => ({ name, value: `${value < 0 ? '' : '+'}${figure(value)}` }),
  atMost: (name: string, value: number): Total => ({ name, value: `${figure(value)} or less` }),
  chance: (name: string, value: number): Total => ({ name, value: `${Math.round(value * 100)}%` }),
};

/** Reads totals by a table of their keys. */
export function totalsBy(
  table: Readonly<Record<string, readonly [name: string, as?: keyof typeof TOTAL]>>,
): (key: string, value: number) => Total | undefined {
  const rows = new Map(Object.entries(table));
  return (key, value) => {
    const [name, as = 'count'] = rows.get(key) ?? [];
    return name === undefined ? undefined : TOTAL[as](name, value);
  };
}

/** A badge for a counter to bear, if its cause is there. */
export const badge = (cause: unknown, text: string, name: string): Badge[] => (cause ? [{ text, name }] : []);

/** A track for a scene, if it has anything to show. */
export const track = (name: string, value: string | false | null): Scene['tracks'] => (value ? [{ name, value }] : []);

function spelledOut(value: unknown): string {
  if (Array.isArray(value)) return value.map(spelledOut).join(' ');
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.entries(value)
    .map(([key, each]) => `${key} ${spelledOut(each)}`)
    .join(', ');
}

const namesIn = (command: object, keys: readonly string[]): string[] =>
  Object.entries(command)
    .flatMap(([key, value]: [string, unknown]) => (keys.includes(key) ? [value].flat() : []))
    .filter((each) => typeof each === 'string');

/** What a game gets for whatever it leaves out: words made from the names of its fields, and nothing to draw. */
export const PLAIN_DISPLAY: Display<GameTypes> = {
  prompt: (_, { kind }) => `${capitalised(spaced(kind))}: choose what to do.`,
  label: (_, { type, side, decision, ...fields }) =>
    [capitalised(spaced(type)), spelledOut(fields)].filter(Boolean).join(': '),
  concerns: (_, command) => ({
    units: namesIn(command, ['unit', 'units']),
    hexes: namesIn(command, ['hex', 'hexes', 'path']),
  }),
  describeResult: spelledOut,
  describeTotal: () => undefined,
  atlas: () => ({ title: '', layout: { hexes: 'flat', shifted: 'odd' }, hexes: [], hexsides: [], routes: [] }),
  scene: () => ({ tracks: [], counters: [], markers: [], trays: [] }),
  overlays: {},
  attempts: () => [],
};
