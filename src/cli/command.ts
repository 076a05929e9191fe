// What the commands share: their shape, and the reading of their arguments.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { isLeft } from 'fp-ts/lib/Either.js';
import { isRecord, quote } from '../core/codec.js';
import type { GameTypes } from '../core/contract.js';
import { inWords } from '../core/lists.js';
import { didYouMean } from '../core/nearest.js';
import { MAIN_FILE } from '../import/folder/sources.js';
import { fileLine, readJson } from './files.js';
import { isFolder, readFolder } from './folder.js';
import type { Games, Playable, WithGame } from './games.js';
import { type Terminal, UsageError } from './terminal.js';

export interface Host {
  readonly terminal: Terminal;
  readonly games: Games;
  /** The built module that plays these games on other threads. */
  readonly worker: URL;
}

export interface Command {
  /** What it does, in a line. */
  readonly summary: string;
  readonly help: (games: Games) => string;
  /** Gives the exit status. */
  readonly run: (args: readonly string[], host: Host) => number | Promise<number>;
}

export function parse<const Options extends NonNullable<ParseArgsConfig['options']>>(
  command: string,
  args: readonly string[],
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true }>> {
  try {
    const parsed = parseArgs({ args: [...args], options, allowPositionals: true });
    const [empty] = Object.entries(parsed.values).find(([, value]) => value === '') ?? [];
    if (empty !== undefined) throw new Error(`--${empty} needs some text`);
    return parsed;
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}; try hexcounter ${command} --help`);
  }
}

export function wholeNumber(option: string, given: string, least: number, most: number): number {
  const value = /^\d+$/.test(given) ? Number(given) : NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(`${option} needs a whole number from ${least} to ${most}, not ${quote(given)}`);
}

export function catalogue(games: Games): string {
  const lines = [...games].map(([id, withGame]) =>
    withGame(({ game }) => `  ${id}: ${Object.keys(game.scenarios).join(', ')} (sides: ${game.sides.join(', ')})`),
  );
  return ['Games and their scenarios:', ...lines].join('\n');
}

export function findGame(games: Games, id: string | undefined, place = ''): WithGame {
  const withGame = games.get(id ?? '');
  if (withGame) return withGame;
  const cause = id === undefined ? 'name a game' : `there is no game ${quote(id)}`;
  throw new UsageError(
    `${place}${cause}; the games are: ${[...games.keys()].join(', ')}${didYouMean(id, games.keys())}`,
  );
}

/** The game that `GAME [SCENARIO]` names. */
export function gameNamed(command: string, games: Games, [id, , extra]: readonly string[]): WithGame {
  const withGame = findGame(games, id);
  if (extra === undefined) return withGame;
  throw new UsageError(`${command} takes a game and one scenario, so ${quote(extra)} is one too many`);
}

/** A folder's scenario. Its `scenario.json` stands for the folder, unless that is a whole scenario by itself. */
export function scenarioAt(path: string, game: string | undefined, { complain }: Terminal): unknown {
  if (!isFolder(path)) {
    const json = readJson(path);
    if (basename(path) !== MAIN_FILE || !isRecord(json) || json.sheets === undefined) return json;
  }
  const read = readFolder(isFolder(path) ? path : dirname(path));
  if (isLeft(read)) throw new UsageError(read.left.map(fileLine).join('\n'));
  const { scenario, notes } = read.right;
  if (game !== undefined && scenario.game !== game) {
    throw new UsageError(`${path}: it is a scenario of ${scenario.game}, not of ${game}`);
  }
  for (const note of notes) complain(`hexcounter: note: ${fileLine(note)}`);
  return scenario;
}

/** A bundled scenario, by default the first, or whatever a file or a folder holds, which is for `setup` to check. */
export function findScenario<T extends GameTypes>(
  { game }: Playable<T>,
  given: string | undefined,
  terminal: Terminal,
): { readonly name: string; readonly scenario: T['scenario'] } {
  const bundled = new Map(Object.entries(game.scenarios));
  const name = given ?? Object.keys(game.scenarios)[0] ?? '';
  if (bundled.has(name) && existsSync(join(name, MAIN_FILE))) {
    terminal.complain(`hexcounter: note: this is the bundled ${name}; for the folder of that name, write ./${name}`);
  }
  const scenario =
    bundled.get(name) ?? (existsSync(name) ? (scenarioAt(name, game.id, terminal) as T['scenario']) : undefined);
  if (scenario !== undefined) return { name, scenario };
  throw new UsageError(
    `${quote(name)} is neither a file nor a scenario of ${game.id}, which has ${inWords([...bundled.keys()])}${didYouMean(name, bundled.keys())}`,
  );
}
