import { lstatSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from '../core/codec.js';
import type { GameTypes } from '../core/contract.js';
import { counted } from '../core/lists.js';
import type { Files } from '../import/files.js';
import { exportScenario } from '../import/folder/export.js';
import type { AnyScenario } from '../import/folder/games/index.js';
import { catalogue, type Command, findGame, findScenario, parse } from './command.js';
import { needFolder, orComplain } from './files.js';
import type { Playable } from './games.js';
import { STATUS, type Terminal, UsageError } from './terminal.js';

const HELP = `Usage: hexcounter export GAME SCENARIO FOLDER

Writes a scenario as files to type over: a map for Tiled, its charts and counters as CSV, and the rest in scenario.json.
hexcounter check, play and simulate take the folder as a scenario.

  SCENARIO  a bundled scenario, or a scenario's JSON file or folder
  FOLDER    it is made if need be. If it has a file of the same name as any of these, nothing is written`;

/** Writes every file or none, and only new ones. */
function writeAll(folder: string, files: Files): void {
  needFolder(folder, { make: true });
  const paths = Object.entries(files).map(([name, contents]) => [join(folder, name), contents] as const);
  const [taken] = paths.find(([path]) => lstatSync(path, { throwIfNoEntry: false })) ?? [];
  if (taken !== undefined) throw new UsageError(`${taken}: it exists already, and export writes only new files`);
  paths.forEach(([path, contents], i) => {
    try {
      writeFileSync(path, contents, { flag: 'wx' });
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      for (const [written] of paths.slice(0, code === 'EEXIST' ? i : i + 1)) rmSync(written, { force: true });
      throw new UsageError(`${path}: cannot write it: ${message}`);
    }
  });
}

function exportTo<T extends GameTypes>(
  playable: Playable<T>,
  source: string,
  folder: string,
  terminal: Terminal,
): number {
  const { game } = playable;
  const { scenario } = findScenario(playable, source, terminal);
  // The scenario may be sound, but of another game than the one named.
  orComplain(source, game.setup(scenario, playable.options('export', false)));
  const files = orComplain(source, exportScenario(scenario as AnyScenario));
  const names = Object.keys(files);
  writeAll(folder, files);
  terminal.print(`Wrote ${counted(names.length, 'file')} in ${folder}: ${names.join(', ')}`);
  return STATUS.fine;
}

export const exportCommand: Command = {
  summary: 'write a scenario as a map and spreadsheets to type over',
  help: (games) => `${HELP}\n\n${catalogue(games)}`,
  run(args, { games, terminal }) {
    const [id, source, folder, extra] = parse('export', args, {}).positionals;
    const withGame = findGame(games, id);
    if (!source || !folder) throw new UsageError('name a game, a scenario and a folder; try hexcounter export --help');
    if (extra !== undefined) throw new UsageError(`export takes one folder, so ${quote(extra)} is one too many`);
    return withGame((playable) => exportTo(playable, source, folder, terminal));
  },
};
