// Lays the boards out (A2.1), and says what is wrong with a map.
import { quote } from '../../../core/codec.js';
import { Findings } from '../../../core/findings.js';
import { groupBy, sum, unique } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { faultsIn, type Problem, under } from '../../../core/problem.js';
import { DIRECTIONS } from '../../../hex/layout.js';
import { spread } from '../../../hex/links.js';
import { MapData, type Placement } from './board.js';
import { keyOf, type Spot, step } from './geometry.js';
import { type Cell, hexName, type Sheet, sheetOf } from './sheet.js';

/** One board's share of a hex, and where on the map that lies. */
export interface Part extends Spot {
  readonly sheet: Sheet;
  readonly cell: Cell;
  readonly turned: boolean;
  readonly across: number;
  readonly down: number;
}

interface Slot {
  readonly placement: Placement;
  readonly sheet: Sheet;
  readonly across: number;
  readonly down: number;
}

function slotsOf({ boards }: MapData): Slot[] {
  const slots: Slot[] = [];
  for (const placement of boards) {
    const last = placement.across === undefined && placement.down === undefined ? slots.at(-1) : undefined;
    const { across = last?.across ?? 0, down = last ? last.down + 1 : 0 } = placement;
    slots.push({ placement, sheet: sheetOf(placement.board), across, down });
  }
  return slots;
}

const columnNames = ({ columns }: Sheet): string[] =>
  Array.from({ length: columns }, (_, column) => hexName({ column, half: 0 }).slice(0, -1));

function inPlay({ placement: { crop = {} }, sheet }: Slot): Cell[] {
  const names = columnNames(sheet);
  const [west = 0, east = Infinity] = crop.columns?.map((name) => names.indexOf(name)) ?? [];
  const [north = 0, south = Infinity] = crop.rows ?? [];
  return sheet.cells.filter(({ column, row }) => column >= west && column <= east && row >= north && row <= south);
}

/** The parts of each board, in the order of the list. */
const layOut = memo((data: MapData): Part[][] => {
  const slots = slotsOf(data);
  const before = (slot: Slot, axis: 'across' | 'down', size: (sheet: Sheet) => number): number => {
    const earlier = slots.filter((other) => other[axis] < slot[axis]);
    const bands = [...groupBy(earlier, (other) => other[axis]).values()];
    return sum(bands.map((band) => Math.max(...band.map(({ sheet }) => size(sheet)))));
  };
  return slots.map((slot) => {
    const { sheet, across, down } = slot;
    const turned = slot.placement.turned ?? false;
    const west = before(slot, 'across', ({ columns }) => columns - 1);
    const north = before(slot, 'down', ({ halves }) => halves);
    return inPlay(slot).map((cell) => ({
      column: west + (turned ? sheet.columns - 1 - cell.column : cell.column),
      half: north + (turned ? sheet.halves - cell.half : cell.half),
      sheet,
      cell,
      turned,
      across,
      down,
    }));
  });
});

/** A printed name beats none, and row 0 has none; then the northern board names the hex, or else the eastern (A2.2). */
const byRightToName = (a: Part, b: Part): number =>
  Number(a.cell.row === 0) - Number(b.cell.row === 0) || a.down - b.down || b.across - a.across;

/** The parts of each hex, from the west and then from the north. The first part names its hex. */
export const joinedParts = (data: MapData): Part[][] =>
  [...groupBy(layOut(data).flat(), keyOf)].sort(([a], [b]) => a - b).map(([, parts]) => parts.sort(byRightToName));

function checkSlots(found: Findings, slots: readonly Slot[]): void {
  slots.forEach((slot, i) => {
    const { placement, sheet, across, down } = slot;
    const path = `boards[${i}]`;
    found.problems.push(...under(`${path}.board`, sheet.problems));
    const { id } = placement.board;
    const earlier = slots.slice(0, i);
    const isNamed = id !== undefined || slots.length === 1;
    found.insist(isNamed, 'malformed', `${path}.board.id`, 'each board needs an id when there are several');
    const isNew = id === undefined || earlier.every((other) => other.sheet.board.id !== id);
    found.insist(isNew, 'repeated-id', `${path}.board.id`, `${quote(id)} is given twice`);
    const isFree = earlier.every((other) => other.across !== across || other.down !== down);
    found.insist(isFree, 'boards-overlap', path, `another board already lies ${across} across and ${down} down`);
    if (sheet.problems.length > 0) return;
    const isKnown = (placement.crop?.columns ?? []).every((name, end) =>
      found.oneOf(`${path}.crop.columns[${end}]`, 'column', name, columnNames(sheet)),
    );
    const message = 'this leaves no hexes: give the first column or row, then the last';
    if (isKnown) found.insist(inPlay(slot).length > 0, 'malformed', `${path}.crop`, message);
  });
}

function checkJoins(found: Findings, boards: readonly (readonly Part[])[]): void {
  const spots = new Map(boards.flat().map((part) => [keyOf(part), part]));
  const first = boards.flat().slice(0, 1);
  const beside = (spot: Spot): Spot[] => DIRECTIONS.flatMap((way) => spots.get(keyOf(step(spot, way))) ?? []);
  const reached = new Set([...spread<Spot>(first, beside)].map(keyOf));
  boards.forEach((parts, i) => {
    const meshes = unique([...first, ...parts].map(({ column, half }) => (column + half) % 2)).length < 2;
    const message = meshes ? 'it is cut off from the first board' : 'its hexes do not line up with the first board’s';
    found.insist(
      parts.every((part) => reached.has(keyOf(part))),
      'boards-apart',
      `boards[${i}]`,
      message,
    );
  });
}

/** Everything that is wrong with a map. `mapOf` takes only one that has nothing. */
export function checkMap(data: MapData): Problem[] {
  const found = new Findings();
  found.problems.push(...faultsIn(MapData, data));
  if (found.problems.length === 0) checkSlots(found, slotsOf(data));
  if (found.problems.length === 0 && data.boards.length > 1) checkJoins(found, layOut(data));
  return found.problems;
}
