// What a file or a folder is, by its content, and all that is wrong with it.
import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { flatMap, isLeft, map } from 'fp-ts/lib/Either.js';
import { isRecord, oneOf, shape } from '../core/codec.js';
import type { GameTypes } from '../core/contract.js';
import { RECORD_BULK, tooLong } from '../core/limits.js';
import { nearest } from '../core/nearest.js';
import { faultsIn, parseJson, type Problem, problem, problemsOf } from '../core/problem.js';
import { type BoardData, parseBoard } from '../hex/board.js';
import { type FileProblem, type Files, inFile, type Read } from '../import/files.js';
import { MAIN_FILE } from '../import/folder/sources.js';
import { decodeText } from '../import/text.js';
import { findTiled } from '../import/tiled/read.js';
import { isVaslMember, readVaslBoard } from '../import/vasl/board.js';
import { describeUnmodelled } from '../import/vasl/unmodelled.js';
import { startsAsXml } from '../import/xml.js';
import { kindOfGameFile } from '../tools/history/file.js';
import { openHistory } from '../tools/history/history.js';
import { readRecord, startOf } from '../tools/history/record.js';
import { contentsOf, readBytes } from './files.js';
import { readFolder } from './folder.js';
import type { Games, Playable } from './games.js';
import { UsageError } from './terminal.js';

export interface Inspection {
  /** Such as `a save of asl`. */
  readonly kind: string;
  readonly problems: readonly FileProblem[];
  /** What is no fault, though its owner should know of it. */
  readonly notes: readonly FileProblem[];
}

type Json = Readonly<Record<string, unknown>>;

const UNKNOWN = 'a file of no known kind';
const KINDS = 'a scenario, a save, a record, a Tiled map or a VASL board';

const ofRead = (kind: string, read: Read<{ readonly notes: readonly FileProblem[] }>): Inspection =>
  isLeft(read) ? { kind, problems: read.left, notes: [] } : { kind, problems: [], notes: read.right.notes };

const ofProblems = (kind: string, file: string, problems: readonly Problem[]): Inspection => ({
  kind,
  problems: inFile(file, problems),
  notes: [],
});

const ofTiled = (file: string): Inspection => ofRead('a Tiled map', findTiled(contentsOf, file));

function ofVasl(file: string, contents: Uint8Array | Files): Inspection {
  const read = readVaslBoard(file, contents);
  const unmodelled = isLeft(read) ? [] : read.right.unmodelled;
  const notes = inFile(
    file,
    unmodelled.map((each) => problem('unmodelled', '', describeUnmodelled(each))),
  );
  return ofRead('a VASL board', map(() => ({ notes }))(read));
}

function recordProblems<T extends GameTypes>({ game }: Playable<T>, json: Json): readonly Problem[] {
  return problemsOf(
    flatMap(readRecord<T>(json), (record) => flatMap(openHistory(game, record), () => startOf(game, record))),
  );
}

/** A file with a slip in the name of its game is still checked as that game's, which reports the slip with the rest. */
function ofGameFile(file: string, json: Json, games: Games): Inspection {
  const what = kindOfGameFile(json);
  const withGame = games.get((typeof json.game === 'string' ? nearest(json.game, games.keys()) : undefined) ?? '');
  if (!withGame) {
    return ofProblems(`a ${what}`, file, faultsIn(shape({ game: oneOf([...games.keys()]) }), { game: json.game }));
  }
  return withGame((playable) => {
    const { game, options } = playable;
    const check = {
      record: () => recordProblems(playable, json),
      save: () => problemsOf(game.load(game.save(json as never))),
      scenario: () => problemsOf(game.setup(json, options('check', false))),
    };
    return ofProblems(`a ${what} of ${game.id}`, file, check[what]());
  });
}

function ofJson(file: string, json: unknown, games: Games): Inspection {
  const refuse = (message: string): Inspection => ofProblems(UNKNOWN, file, [problem('unknown-kind', '', message)]);
  if (!isRecord(json)) return refuse(`this is JSON, but not ${KINDS}`);
  const has = (...keys: readonly string[]): boolean => keys.some((key) => key in json);
  if (has('sheets')) return ofFolder(dirname(file));
  if (json.kind === 'copy') return refuse("this is one side's copy of a game; check the record that it was made from");
  if (has('game', 'title', 'agenda', 'moves')) return ofGameFile(file, json, games);
  if (has('orientation', 'layers', 'tilewidth')) return ofTiled(file);
  if (has('layout', 'legend')) return ofProblems('a board', file, problemsOf(parseBoard(json as BoardData)));
  return refuse(`this is JSON, but not ${KINDS}`);
}

function ofFile(file: string, games: Games): Inspection {
  const bytes = readBytes(file);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) return ofVasl(file, bytes);
  if (startsAsXml(bytes)) return ofTiled(file);
  const text = decodeText(file, bytes);
  if (isLeft(text)) return ofRead(UNKNOWN, text);
  if (!/^\s*[[{]/.test(text.right)) {
    const message = `this is not ${KINDS}; to check a sheet, name its folder`;
    return ofProblems(UNKNOWN, file, [problem('unknown-kind', '', message)]);
  }
  const json = parseJson(text.right, RECORD_BULK);
  return isLeft(json) ? ofProblems(UNKNOWN, file, json.left) : ofJson(file, json.right, games);
}

function ofFolder(folder: string): Inspection {
  const names = readdirSync(folder);
  const members = names.filter(isVaslMember);
  if (members.length > 0 && !names.some((name) => name.toLowerCase() === MAIN_FILE)) {
    return ofVasl(folder, Object.fromEntries(members.map((name) => [name, contentsOf(join(folder, name)) ?? ''])));
  }
  return ofRead("a scenario's folder", readFolder(folder));
}

export function inspect(path: string, games: Games): Inspection {
  try {
    const found = statSync(path);
    if (found.isDirectory()) return ofFolder(path);
    if (!found.isFile()) throw new UsageError(`${path}: it is neither a file nor a folder`);
    if (found.size <= RECORD_BULK.size) return ofFile(path, games);
    return ofProblems(UNKNOWN, path, [problem('too-large', '', tooLong(RECORD_BULK))]);
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new UsageError(`${path}: cannot read it: ${error.message}`);
  }
}
