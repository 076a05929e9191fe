// Several VASL boards, joined, turned and cropped (A2.1).
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import type { Problem } from '../../core/problem.js';
import { terrainChart } from '../../games/asl/data/terrain.js';
import { MOST_BOARDS, type Placement } from '../../games/asl/map/board.js';
import { checkMap, type MapData, mapOf } from '../../games/asl/map/index.js';
import type { FileProblem, Files, Read } from '../files.js';
import { refuse } from '../limits.js';
import { readVaslBoard } from './board.js';
import type { Unmodelled } from './unmodelled.js';

/** A board as `readVaslBoard` takes it, and how it lies, as in a scenario's `map.boards`. */
export interface VaslPlacement extends Omit<Placement, 'board'> {
  readonly file: string;
  readonly contents: Uint8Array | Files;
  readonly id?: string;
}

/** VASL boards laid out together, with the terrain on them that the game has no rules for. */
export interface VaslMap {
  /** Ready to be a scenario's `map`, with the bundled terrain chart. */
  readonly map: MapData;
  /** Only in the hexes that are in play. */
  readonly unmodelled: readonly Unmodelled[];
}

const isPlacement = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && 'file' in value && typeof value.file === 'string';

/** Moves a problem of `boards[2]` to the file of that board. */
function atItsFile(placements: readonly VaslPlacement[], fault: Problem): FileProblem {
  const [, index = '0', path = fault.path] = /^boards\[(\d+)\]\.?(?:board\.)?(.*)/.exec(fault.path) ?? [];
  return { ...fault, path, file: placements[Number(index)]?.file ?? '' };
}

/** Reads VASL boards into one map. Each lies south of the one before, unless it has `across` or `down`. */
export function readVaslMap(placements: readonly VaslPlacement[]): Read<VaslMap> {
  const given: unknown = placements;
  if (
    !Array.isArray(given) ||
    given.length < 1 ||
    given.length > MOST_BOARDS ||
    !Array.from(given).every(isPlacement)
  ) {
    return refuse('', 'malformed', `expected a list of 1 to ${MOST_BOARDS} boards, each with a file and its contents`);
  }
  const [problems, boards, unmodelled]: [FileProblem[], Placement[], Unmodelled[]] = [[], [], []];
  for (const { file, contents, id, ...lie } of placements) {
    const read = readVaslBoard(file, contents, id);
    if (isLeft(read)) problems.push(...read.left);
    else {
      boards.push({ ...lie, board: read.right.board });
      unmodelled.push(...read.right.unmodelled);
    }
  }
  if (problems.length > 0) return left(problems);
  const map = { boards, terrain: terrainChart };
  const faults = checkMap(map);
  if (faults.length > 0) return left(faults.map((fault) => atItsFile(placements, fault)));
  const { place } = mapOf(map);
  const inPlay = unmodelled.map((each) => ({ ...each, hexes: each.hexes.filter((hex) => place(hex)) }));
  return right({ map, unmodelled: inPlay.filter(({ hexes }) => hexes.length > 0) });
}
