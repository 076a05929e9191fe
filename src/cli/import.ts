import { isLeft } from 'fp-ts/lib/Either.js';
import { quote } from '../core/codec.js';
import { decode } from '../core/problem.js';
import type { FileProblem, Read } from '../import/files.js';
import { findTiled } from '../import/tiled/read.js';
import { TiledOptions } from '../import/tiled/sheet.js';
import { type Command, parse } from './command.js';
import { contentsOf, fileLine, orComplain, readJson } from './files.js';
import { fromVasl, isVasl, VASL_HELP, VASL_OPTIONS } from './import-vasl.js';
import { STATUS, UsageError } from './terminal.js';

const HELP = `Usage: hexcounter import FILE [--legend FILE]

Prints the board in a map as JSON, to be the board of a scenario. What it passes over is noted on stderr.

  FILE           a hexagonal Tiled map, .tmx or .tmj. Its outer tilesets are where it says, or beside it
  --legend FILE  JSON that gives terrain to tiles with no "terrain" property: { "TILESET:ID": "forest" }`;

const OPTIONS = { legend: { type: 'string' }, ...VASL_OPTIONS } as const;

/** What a file gave, and what its owner should know about it. */
interface Imported {
  readonly board: unknown;
  readonly notes: readonly FileProblem[];
}

function fromTiled([file = '', extra]: readonly string[], legend: string | undefined): Read<Imported> {
  if (extra !== undefined) throw new UsageError(`import takes one Tiled map, so ${quote(extra)} is one too many`);
  const options = legend === undefined ? {} : orComplain(legend, decode(TiledOptions, { legend: readJson(legend) }));
  return findTiled(contentsOf, file, options);
}

export const importCommand: Command = {
  summary: 'print the board in a map of your own as JSON',
  help: () => `${HELP}\n\n${VASL_HELP}`,
  run(args, { terminal }) {
    const { values, positionals: files } = parse('import', args, OPTIONS);
    if (files.length === 0) throw new UsageError("name a map's file; try hexcounter import --help");
    // The reader is chosen here, by what a file holds and never by its name.
    const areBoards = files.some(isVasl);
    const stray = Object.keys(values).find((option) => option in VASL_OPTIONS !== areBoards);
    if (stray !== undefined) {
      throw new UsageError(
        `--${stray} is for ${areBoards ? 'a Tiled map' : 'VASL boards'}, and ${quote(files[0])} is not one`,
      );
    }
    const imported = areBoards ? fromVasl(files, values) : fromTiled(files, values.legend);
    if (isLeft(imported)) throw new UsageError(imported.left.map(fileLine).join('\n'));
    for (const note of imported.right.notes) terminal.complain(`hexcounter: note: ${fileLine(note)}`);
    terminal.print(JSON.stringify(imported.right.board, null, 2));
    return STATUS.fine;
  },
};
