// Compressed data, unpacked no further than a limit.
import { Gunzip, type UnzipFileInfo, unzipSync, Unzlib } from 'fflate';
import { right } from 'fp-ts/lib/Either.js';
import { sum } from '../core/lists.js';
import type { Read } from './files.js';
import { inMegabytes, LIMITS, refuse, tooLarge } from './limits.js';
import { isBytes } from './text.js';

/** Deflate packs about a thousand to one at best, so one sip overshoots a limit by 16 MB at most. */
const SIP = 16_384;
/** No block is this many sips long, so a stream that gives nothing for so long has ended. */
const MOST_DRY_SIPS = 8;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** The checksum of gzip and PNG. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = (CRC_TABLE[(crc ^ (bytes[i] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let i = 0; i < bytes.length; i++) {
    low = (low + (bytes[i] ?? 0)) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 0x10000 + low;
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sum(parts.map(({ length }) => length)));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export type Compression = 'zlib' | 'gzip';

/** fflate does not compare checksums, and a damaged stream often unpacks to the wrong bytes without complaint. */
function isIntact(packed: Uint8Array, unpacked: Uint8Array, compression: Compression): boolean {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  return compression === 'zlib'
    ? view.getUint32(packed.length - 4) === adler32(unpacked)
    : view.getUint32(packed.length - 8, true) === crc32(unpacked);
}

/** Unpacks a zlib or gzip stream, and stops as soon as it has given more than `most` bytes. */
export function inflate(
  file: string,
  packed: Uint8Array,
  compression: Compression,
  most: number = LIMITS.unpackedSize,
): Read<Uint8Array> {
  const damaged = refuse(file, 'damaged', `its ${compression} data is damaged or cut short`);
  const parts: Uint8Array[] = [];
  let [size, drySips] = [0, 0];
  const keep = (part: Uint8Array): void => {
    parts.push(part);
    size += part.length;
    if (part.length > 0) drySips = 0;
  };
  try {
    const stream = compression === 'zlib' ? new Unzlib(keep) : new Gunzip(keep);
    for (let at = 0; at < packed.length; at += SIP) {
      if (++drySips > MOST_DRY_SIPS) return damaged;
      stream.push(packed.subarray(at, at + SIP), at + SIP >= packed.length);
      if (size > most) return refuse(file, 'too-large', `it unpacks to more than the limit of ${inMegabytes(most)}`);
    }
    const unpacked = joinBytes(parts);
    return isIntact(packed, unpacked, compression) ? right(unpacked) : damaged;
  } catch {
    return damaged;
  }
}

/** The files of a zip archive, by their paths. Only those that are `wanted` are unpacked, or count towards the limit. */
export function readZip(
  file: string,
  archive: Uint8Array,
  wanted: (path: string) => boolean = () => true,
): Read<Readonly<Record<string, Uint8Array>>> {
  if (!isBytes(archive)) return refuse(file, 'not-zip', 'expected the bytes of a zip archive, as a Uint8Array');
  if (archive.length > LIMITS.fileSize) return tooLarge(file, archive.length);
  let [entries, unpacked] = [0, 0];
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    const isWanted = !name.endsWith('/') && wanted(name);
    if (isWanted) unpacked += Math.max(size, originalSize);
    if (++entries > LIMITS.entries || unpacked > LIMITS.unpackedSize) throw new RangeError();
    // Packing adds next to nothing, so an entry much larger than its contents understates them.
    if (isWanted && size > originalSize * 1.2 + 64) throw new RangeError();
    return isWanted;
  };
  try {
    return right(unzipSync(archive, { filter }));
  } catch {
    if (entries > LIMITS.entries) return refuse(file, 'too-large', `it holds more than ${LIMITS.entries} files`);
    return unpacked > LIMITS.unpackedSize
      ? refuse(file, 'too-large', `it unpacks to more than the limit of ${inMegabytes(LIMITS.unpackedSize)}`)
      : refuse(file, 'not-zip', 'it is not a zip archive, or is damaged or cut short');
  }
}
