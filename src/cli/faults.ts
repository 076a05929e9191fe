// Telling of a game that went wrong, and keeping its record.
import { join } from 'node:path';
import type { GameTypes } from '../core/contract.js';
import type { Fault } from '../tools/match.js';
import { writeNew } from './files.js';
import { oneLine, UsageError } from './terminal.js';

const LONGEST_SEED = 60;

const KINDS = { crash: 'a crash', 'dead-end': 'a dead end', refused: 'a refused command', endless: 'endless play' };

export const describeFault = ({
  kind = 'crash',
  message,
}: {
  readonly kind?: Fault<GameTypes>['kind'];
  readonly message: string;
}): string => `${KINDS[kind]}: ${oneLine(message)}`;

/** Where the record of a fault goes. A seed may hold anything, so only its letters and digits are used. */
export const faultPath = (folder: string, game: string, seed: string): string =>
  join(folder, `${game}-${seed.replace(/[^a-z\d]+/gi, '-').slice(-LONGEST_SEED)}.record.json`);

/** Writes the record of a fault, and says what became of it. A full disk does not hide the fault or stop a run. */
export function keepRecord(path: string, json: string): string {
  try {
    return `see hexcounter replay ${writeNew(path, json)}`;
  } catch (error) {
    if (error instanceof UsageError) return `no record was kept: ${error.message}`;
    throw error;
  }
}
