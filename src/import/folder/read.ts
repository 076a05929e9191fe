// A folder, read back into a scenario.
import { flatMap, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { isRecord, listOf, oneOf } from '../../core/codec.js';
import { groupBy, inWords } from '../../core/lists.js';
import { didYouMean } from '../../core/nearest.js';
import { faultsIn, under } from '../../core/problem.js';
import { type FileProblem, type Files, inFile, type Read } from '../files.js';
import { LIMITS, refuse } from '../limits.js';
import { type AnyScenario, layoutOf } from './games/index.js';
import { readJson } from './json.js';
import type { Folder, Layout } from './layout.js';
import { copyOf, pathsLike, pathText, replaceAt, valueAt } from './paths.js';
import { joinLines, type OpenSheet, openSheet, SheetReading } from './read-sheet.js';
import type { Sheet } from './sheet.js';
import { locate, MAIN_FILE, pathsIn, type Source } from './sources.js';

/** A scenario that passed its checks, with the warnings that did not stop it. */
export interface ScenarioReading {
  readonly scenario: AnyScenario;
  /** What was passed over, and might be a mistake: a layer, a file, or a terrain that the game does not model. */
  readonly notes: readonly FileProblem[];
}

const SHEET_FILE = /\.(csv|tsv|tab|txt)$/i;
const WORKBOOK = /\.(xlsx?|ods|numbers)$/i;
/** No scenario has more maps. */
const MOST_MAPS = 100;

const stemOf = (file: string): string => file.replace(/\.\w+$/, '').toLowerCase();

/** Nothing, if the sheet is neither there nor expected. */
function findSheet(sheet: Sheet, folder: Folder, isListed: boolean): Read<OpenSheet> | undefined {
  const namesakes = folder.names.filter((name) => stemOf(name) === sheet.name);
  const [file, ...others] = namesakes.filter((name) => SHEET_FILE.test(name));
  const contents = file === undefined ? undefined : folder.find(file);
  if (file !== undefined && others.length > 0) {
    return refuse(file, 'ambiguous', `the folder has ${inWords(others)} too; keep only the one that is meant`);
  }
  if (file !== undefined && contents !== undefined) return openSheet(sheet, file, contents);
  if (!isListed) return undefined;
  const [wanted, workbook] = [`${sheet.name}.csv`, namesakes.find((name) => WORKBOOK.test(name))];
  const hint = workbook ? `; save ${workbook} as CSV` : didYouMean(wanted, folder.names);
  return refuse(wanted, 'no-such-file', `${MAIN_FILE} lists this sheet, and the folder does not have it${hint}`);
}

const notRead = (folder: Folder, { sheets }: Layout): FileProblem[] =>
  folder.names.flatMap((file) => {
    const isKnown = sheets.some(({ name }) => name === stemOf(file));
    const note = (message: string): FileProblem[] => [{ file, code: 'passed-over', path: '', message }];
    if (WORKBOOK.test(file) && isKnown) return note('a workbook is not read; save any change to it as CSV');
    return /^[^./][^/]*\.(csv|tsv)$/i.test(file) && !isKnown
      ? note('it is not read, since no sheet has that name')
      : [];
  });

function assemble(json: Readonly<Record<string, unknown>>, layout: Layout, folder: Folder): Read<ScenarioReading> {
  const { sheets: listed = [], $schema, ...base } = json;
  const Listed = listOf(oneOf(layout.sheets.map(({ name }) => name)));
  const problems = inFile(MAIN_FILE, under('sheets', faultsIn(Listed, listed)));
  const [inJson, sources, notes] = [pathsIn(base), new Map<string, Source>(), notRead(folder, layout)];

  for (const path of pathsLike(base, layout.maps.at).slice(0, MOST_MAPS)) {
    const read = layout.maps.read(valueAt(base, path), folder);
    if (!read) continue;
    replaceAt(base, path, isLeft(read) ? null : read.right.board);
    sources.set(pathText(path), isLeft(read) ? { file: MAIN_FILE, place: '', isInDoubt: true } : read.right.source);
    if (isLeft(read)) problems.push(...read.left);
    else notes.push(...read.right.notes);
  }
  const opened = layout.sheets.flatMap((sheet) => {
    const open = findSheet(sheet, folder, Array.isArray(listed) && listed.includes(sheet.name));
    if (open && isLeft(open)) problems.push(...open.left);
    return open && !isLeft(open) ? [open.right] : [];
  });
  const isFileLost = problems.length > 0;

  // Sheets name each other's rows, so a first reading finds the names and a second can spell them.
  const [first, scenario] = [copyOf(base), copyOf(base)];
  for (const open of opened) new SheetReading(open, first, base);
  for (const open of opened) {
    const reading = new SheetReading(open, scenario, first);
    problems.push(...reading.problems);
    for (const [path, source] of reading.sources) sources.set(path, source);
    if (open.sheet.isInLines) joinLines(scenario, open.sheet);
  }

  const hasGaps = problems.length > 0;
  const found = layout
    .check(scenario)
    .flatMap((each) => locate(each, sources, inJson))
    .filter(({ file, message }) => !(hasGaps && file === MAIN_FILE && /found (nothing|null)$/.test(message)))
    .filter(({ code }) => !(isFileLost && code === 'unknown-name'));
  const all = [...groupBy([...problems, ...found], ({ file }) => file).values()].flatMap(inOrder);
  return all.length > 0 ? left(all) : right({ scenario: scenario as AnyScenario, notes });
}

const rowOf = ({ path }: FileProblem): number => Number(/^row (\d+)/.exec(path)?.[1] ?? LIMITS.rows);
const inOrder = (problems: readonly FileProblem[]): FileProblem[] =>
  problems.toSorted((a, b) => rowOf(a) - rowOf(b)).slice(0, LIMITS.problems);

/** As `inspectScenario`, for files that are fetched as they are needed. Names match in any letter case. */
export function inspectFolder({ names, find }: Folder): Read<ScenarioReading> {
  const spelt = new Map(names.map((name) => [name.normalize().toLowerCase(), name]));
  const folder: Folder = {
    names,
    find: (path) => find(path) ?? find(spelt.get(path.normalize().toLowerCase()) ?? path),
  };
  if (!spelt.has(MAIN_FILE)) {
    return refuse(MAIN_FILE, 'no-such-file', 'the folder does not have this file; hexcounter export writes one');
  }
  return flatMap(readJson(MAIN_FILE, folder), (json) => {
    const layout = layoutOf(json);
    return isLeft(layout)
      ? left(inFile(MAIN_FILE, layout.left))
      : assemble(isRecord(json) ? json : {}, layout.right, folder);
  });
}

/** As `readScenario`, with notes on what it passed over, for showing to the folder's owner. */
export function inspectScenario(files: Files): Read<ScenarioReading> {
  const byName = new Map(Object.entries(isRecord(files) ? files : {}));
  return inspectFolder({ names: [...byName.keys()], find: (path) => byName.get(path) });
}

/** The scenario in a folder's files, which its game accepts, or else every problem at its file, row and column. */
export const readScenario = (files: Files): Read<AnyScenario> =>
  map(({ scenario }: ScenarioReading) => scenario)(inspectScenario(files));
