// One VASL board, from its archive or its unpacked files.
import { flatMap, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { quote } from '../../core/codec.js';
import { groupBy, inWords } from '../../core/lists.js';
import { faultsIn, type Problem, problem, problemsOf } from '../../core/problem.js';
import { Board, LETTERS } from '../../games/asl/map/index.js';
import { hexName, sheetOf } from '../../games/asl/map/sheet.js';
import { type Contents, type FileProblem, type Files, inFile, type Read } from '../files.js';
import { LIMITS, refuse } from '../limits.js';
import { isBytes } from '../text.js';
import { readZip } from '../unpack.js';
import { artworkOf, MOST_RUNS } from './artwork.js';
import { joinsOf, namesOf } from './hexsides.js';
import { type Metadata, readMetadata } from './metadata.js';
import { type Picture, readPicture } from './picture.js';
import { type Plot, plotsOf } from './plots.js';
import { spotsOf, type Survey, surveyOf } from './survey.js';
import { type Unmodelled, unmodelledOn } from './unmodelled.js';

/** A VASL archive as an ASL board, with the terrain on it that the game has no rules for. */
export interface VaslBoard {
  readonly board: Board;
  /** Tell the players of these: the board plays without their rules. */
  readonly unmodelled: readonly Unmodelled[];
}

const METADATA = 'BoardMetadata.xml';
const SIGHT_DATA = 'LOSData';
const LONGEST_ID = 8;

const isNamed = (path: string, name: string): boolean =>
  path.split(/[/\\]/).at(-1)?.toLowerCase() === name.toLowerCase();

/** Whether a file of an archive or a folder is one of the two that are read. */
export const isVaslMember = (path: string): boolean => isNamed(path, METADATA) || isNamed(path, SIGHT_DATA);

function filesOf(file: string, contents: Uint8Array | Files): Read<Files> {
  if (isBytes(contents)) return readZip(file, contents, isVaslMember);
  const given: unknown = contents;
  if (typeof given === 'object' && given !== null && !(given instanceof ArrayBuffer)) return right(contents);
  return refuse(file, 'not-vasl', 'expected the bytes of a board’s archive as a Uint8Array, or its files by name');
}

function readMember<A>(
  file: string,
  files: Files,
  name: string,
  read: (file: string, contents: Contents) => Read<A>,
): Read<A> {
  const [member, ...others] = Object.entries(files).filter(([path]) => isNamed(path, name));
  if (!member) return refuse(file, 'not-vasl', `it has no ${name}, which a board for VASL 6 or later has`);
  if (others.length === 0) return read(`${file}/${member[0]}`, member[1]);
  const paths = inWords([member, ...others].slice(0, 3).map(([path]) => quote(path)));
  return refuse(file, 'several-boards', `it holds several boards, as ${paths} show; give each on its own`);
}

/** VASL's `01` is the 1 of 1F5. */
const idOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^0-9a-z]/g, '')
    .replace(/^0+(?=\d)/, '')
    .slice(0, LONGEST_ID);

const wordOf = ({ terrain, level }: Plot): string =>
  `${terrain.map((each) => LETTERS[each]).join('') || LETTERS.open}${level || ''}`;

function boardOf(file: string, survey: Survey, { name, notes }: Metadata, id: string): Read<VaslBoard> {
  const artwork = artworkOf(survey);
  if (!artwork) return refuse(file, 'too-large', `its picture has more than ${MOST_RUNS} runs of like pixels`);
  const plots = plotsOf(survey, notes);
  const lines = groupBy(plots, ({ half }) => half);
  const storeys = [...groupBy(plots, (plot) => plot.storeys)].filter(([count]) => count > 0);
  const stairs = plots.filter((plot) => plot.stairs);
  const board: Board = {
    origin: 'published',
    ...(id !== '' && { id }),
    name: `VASL board ${name}`.trim(),
    rows: Array.from({ length: lines.size }, (_, half) => lines.get(half)?.map(wordOf).join(' ') ?? ''),
    storeys: Object.fromEntries(storeys.map(([count, hexes]) => [namesOf(hexes), count])),
    stairs: stairs.length > 0 ? [namesOf(stairs)] : [],
    ...joinsOf(survey, plots),
    artwork,
  };
  const malformed = faultsIn(Board, board);
  const problems = malformed.length > 0 ? malformed : sheetOf(board).problems;
  if (problems.length > 0) return left(inFile(file, problems.slice(0, LIMITS.problems)));
  return right({ board, unmodelled: unmodelledOn(file, survey, plots, notes, id) });
}

function strayNotes(picture: Picture, { notes }: Metadata): Problem[] {
  const names = new Set(spotsOf(picture).map(hexName));
  return notes
    .filter(({ hex }) => !names.has(hex))
    .slice(0, LIMITS.problems)
    .map(({ hex, kind }) => problem('no-such-hex', kind.name, `there is no hex ${quote(hex)} on the board`));
}

const problemsIn = (read: Read<unknown>): readonly FileProblem[] => (isLeft(read) ? read.left : []);

/**
 * Reads a VASL board for the game of ASL. `contents` is its zip archive, or its unpacked files by name, and `file` is
 * what to call it in a problem. Its hexes are named after `id`, which is by default the board's own number.
 */
export function readVaslBoard(file: string, contents: Uint8Array | Files, id?: string): Read<VaslBoard> {
  return flatMap(filesOf(file, contents), (files) => {
    const metadata = readMember(file, files, METADATA, readMetadata);
    const picture = readMember(file, files, SIGHT_DATA, readPicture);
    if (isLeft(metadata) || isLeft(picture)) return left([...problemsIn(metadata), ...problemsIn(picture)]);
    const survey = surveyOf(picture.right, metadata.right);
    const problems = [...problemsOf(survey), ...strayNotes(picture.right, metadata.right)];
    if (isLeft(survey) || problems.length > 0) return left(inFile(`${file}/${METADATA}`, problems));
    return boardOf(file, survey.right, metadata.right, id ?? idOf(metadata.right.name));
  });
}
