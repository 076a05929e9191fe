// The cells of a tile layer, in each of the ways that Tiled saves them.
import { isLeft } from 'fp-ts/lib/Either.js';
import { quote } from '../../core/codec.js';
import { inflate } from '../unpack.js';
import { type Fields, numberOf } from './document.js';
import { COST } from './faults.js';

/** A rectangle of cells, row by row. A finite layer is one chunk. */
export interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Each is a tile's number in the map, under four bits that flip and turn it. 0 is an empty cell. */
  readonly gids: Uint32Array;
}

export const FLIPS = { across: 0x80000000, down: 0x40000000, turn60: 0x20000000, turn120: 0x10000000 } as const;

export const tileIn = (gid: number): number => gid & 0x0fffffff;

export function eachCell(chunks: readonly Chunk[], visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, gids } of chunks) {
    gids.forEach((gid, i) => {
      if (tileIn(gid) !== 0) visit(x + (i % width), y + Math.floor(i / width), gid);
    });
  }
}

const GID_BYTES = 4;
const ANOTHER_FORMAT =
  'in Tiled, set Map > Map Properties > Tile Layer Format to CSV or Base64 (zlib compressed), and save again';

function fromBase64(text: string): Uint8Array | undefined {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  } catch {
    return undefined;
  }
}

function fromBytes(chunk: Fields, compression: string, count: number): Uint32Array | undefined {
  let bytes = fromBase64(chunk.text('data'));
  if (!bytes) return chunk.fault('damaged', 'its base64 data is damaged');
  if (compression === 'zlib' || compression === 'gzip') {
    const unpacked = inflate(chunk.faults.file, bytes, compression, count * GID_BYTES);
    if (isLeft(unpacked)) {
      const [first] = unpacked.left;
      if (first?.code === 'damaged') return chunk.fault(first.code, first.message);
      // Each such layer costs far more than its size says, so the first ends the reading.
      return chunk.faults.halt('too-large', chunk.path, `its data unpacks to more than its ${count} cells`);
    }
    bytes = unpacked.right;
  }
  if (bytes.length % GID_BYTES !== 0) return chunk.fault('damaged', 'its data is cut short');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(bytes.length / GID_BYTES).map((_, i) => view.getUint32(i * GID_BYTES, true));
}

function fromList(chunk: Fields, width: number): Uint32Array | undefined {
  const { data } = chunk.entry;
  if (!Array.isArray(data)) return chunk.fault('malformed', `data should be a list of tiles, and is ${quote(data)}`);
  const numbers = data.map(numberOf);
  const gids = new Uint32Array(numbers);
  const bad = numbers.findIndex((number, i) => gids[i] !== number);
  if (bad < 0) return gids;
  const cell = `cell ${bad % width}, ${Math.floor(bad / width)}`;
  return chunk.fault('malformed', `${cell} should be the number of a tile, and is ${quote(data[bad])}`);
}

function readChunk(chunk: Fields, layer: Fields): Chunk[] {
  const [x, y] = [chunk.whole('x', undefined, 0), chunk.whole('y', undefined, 0)];
  const [width, height] = [chunk.whole('width', 1), chunk.whole('height', 1)];
  if (x === undefined || y === undefined || width === undefined || height === undefined) return [];
  const count = width * height;
  chunk.faults.spend(chunk.path, Math.max(count, COST.chunk));
  const gids =
    layer.text('encoding') === 'base64' ? fromBytes(chunk, layer.text('compression'), count) : fromList(chunk, width);
  if (gids?.length === count) return [{ x, y, width, gids }];
  if (gids) chunk.fault('wrong-size', `it has ${gids.length} cells, and ${width} by ${height} needs ${count}`);
  return [];
}

export function readChunks(
  layer: Fields,
  map: { readonly width: number; readonly height: number } | undefined,
): Chunk[] {
  const [encoding, compression] = [layer.text('encoding'), layer.text('compression')];
  if (!['', 'csv', 'base64'].includes(encoding)) {
    return layer.fault('unsupported', `the encoding ${quote(encoding)} cannot be read; ${ANOTHER_FORMAT}`) ?? [];
  }
  if (!['', 'zlib', 'gzip'].includes(compression)) {
    const name = compression === 'zstd' ? 'Zstandard (zstd)' : quote(compression);
    // The setting is the whole map's, so one message does for all its layers.
    return layer.faults.halt('unsupported', layer.path, `${name} compression cannot be read; ${ANOTHER_FORMAT}`);
  }
  const { chunks, data = '' } = layer.entry;
  const isEmpty = data === '' || (Array.isArray(data) && data.length === 0);
  if (chunks === undefined && (map || !isEmpty)) return readChunk(layer.part({ ...map, ...layer.entry }), layer);
  return layer.list('chunks').flatMap((entry) => {
    const chunk = layer.part(entry);
    return readChunk(layer.part(entry, `${layer.path}, chunk at ${chunk.text('x')}, ${chunk.text('y')}`), layer);
  });
}
