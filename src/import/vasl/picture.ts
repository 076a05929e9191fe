// `LOSData`: the terrain and level of every pixel of a board, and its stairwells.
import { flatMap, right } from 'fp-ts/lib/Either.js';
import { MOST_COLUMNS, MOST_ROWS } from '../../games/asl/map/board.js';
import type { Contents, Read } from '../files.js';
import { LIMITS, refuse, tooLarge } from '../limits.js';
import { isBytes } from '../text.js';
import { inflate } from '../unpack.js';

export interface Picture {
  /** In hexes. */
  readonly columns: number;
  readonly rows: number;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** Pixel by pixel, down each column in turn. */
  readonly codes: Uint8Array;
  readonly levels: Int8Array;
  /** Hex by hex, down each column in turn. */
  readonly stairs: Uint8Array;
}

const JAVA_STREAM = [0xac, 0xed, 0x00, 0x05];
const SHORT_BLOCK = 0x77;
const LONG_BLOCK = 0x7a;
const HEADER = 16;
/** A level is written as one digit. */
const HIGHEST = 9;

const isJavaStream = (bytes: Uint8Array): boolean => JAVA_STREAM.every((byte, i) => bytes[i] === byte);
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Java writes plain data in blocks, each with a tag and a length. */
function joinBlocks(file: string, stream: Uint8Array): Read<Uint8Array> {
  if (!isJavaStream(stream)) return refuse(file, 'not-vasl', 'it is not the sight data of a VASL board');
  const [view, joined] = [viewOf(stream), new Uint8Array(stream.length)];
  let size = 0;
  for (let at = JAVA_STREAM.length; at < stream.length;) {
    const isLong = stream[at] === LONG_BLOCK;
    if (!isLong && stream[at] !== SHORT_BLOCK) {
      return refuse(file, 'not-vasl', 'it is damaged, or in a format other than that of VASL 6', `byte ${at}`);
    }
    const start = at + (isLong ? 5 : 2);
    const end = start > stream.length ? Infinity : start + (isLong ? view.getUint32(at + 1) : view.getUint8(at + 1));
    if (end > stream.length) return refuse(file, 'damaged', 'it is cut short', `byte ${at}`);
    for (at = start; at < end; at++) joined[size++] = stream[at] ?? 0;
  }
  return right(joined.subarray(0, size));
}

function pictureIn(file: string, data: Uint8Array): Read<Picture> {
  if (data.length < HEADER) return refuse(file, 'damaged', 'it is cut short');
  const [columns = 0, rows = 0, width = 0, height = 0] = [0, 4, 8, 12].map((at) => viewOf(data).getInt32(at));
  if (columns < 2 || rows < 1 || columns > MOST_COLUMNS || rows > MOST_ROWS) {
    const message = `it has ${columns} by ${rows} hexes, and a board has from 2 by 1 to ${MOST_COLUMNS} by ${MOST_ROWS}`;
    return refuse(file, columns < 2 || rows < 1 ? 'damaged' : 'too-large', message);
  }
  const pixels = width * height;
  const due = HEADER + 2 * pixels + columns * rows + (columns >> 1);
  if (width < 1 || height < 1 || data.length !== due) {
    const size = `${columns} by ${rows} hexes in ${width} by ${height} pixels`;
    return refuse(file, 'damaged', `its ${data.length} bytes do not make ${size}`);
  }
  const [codes, levels] = [new Uint8Array(pixels), new Int8Array(pixels)];
  for (let i = 0; i < pixels; i++) {
    levels[i] = data[HEADER + 2 * i] ?? 0;
    codes[i] = data[HEADER + 2 * i + 1] ?? 0;
    if (Math.abs(levels[i] ?? 0) > HIGHEST) {
      const message = `its level is ${levels[i]}, and levels run from -${HIGHEST} to ${HIGHEST}`;
      return refuse(file, 'bad-level', message, `pixel ${Math.floor(i / height)}, ${i % height}`);
    }
  }
  return right({ columns, rows, width, height, codes, levels, stairs: data.slice(HEADER + 2 * pixels) });
}

export function readPicture(file: string, contents: Contents): Read<Picture> {
  if (!isBytes(contents)) return refuse(file, 'not-vasl', 'it is not text: give its bytes, as a Uint8Array');
  if (contents.length > LIMITS.fileSize) return tooLarge(file, contents.length);
  // Some archivers unpack the gzip inside the zip as well.
  const stream = isJavaStream(contents) ? right(contents) : inflate(file, contents, 'gzip');
  return flatMap(
    flatMap(stream, (bytes) => joinBlocks(file, bytes)),
    (data) => pictureIn(file, data),
  );
}
