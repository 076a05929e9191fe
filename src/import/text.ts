// Text as editors and spreadsheets save it.
import { right } from 'fp-ts/lib/Either.js';
import type { Contents, Read } from './files.js';
import { LIMITS, refuse, tooLarge } from './limits.js';

const SAMPLE = 4096;
/** Bytes 0x80 to 0x9F of Windows-1252, which some versions of Node decode as control characters. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const NOT_IN_WINDOWS = [0x81, 0x8d, 0x8f, 0x90, 0x9d];

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    const text = decoder.decode(bytes);
    if (decoder.encoding !== 'windows-1252') return text;
    return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
  } catch {
    return undefined;
  }
}

/** A byte-order mark settles it. So do zero bytes, which only the ASCII characters of UTF-16 have. */
function unicodeOf(bytes: Uint8Array): string | undefined {
  const [first, second, third] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE);
  const asciiAt = (parity: number): number =>
    sample.filter((byte, i) => i % 2 === parity && sample[i ^ 1] === 0 && byte > 0 && byte < 0x80).length;
  const [little, big] = [asciiAt(0), asciiAt(1)];
  // One stray zero in an ordinary file must not turn the whole of it into Chinese.
  if (Math.max(little, big) * 40 <= sample.length) return undefined;
  return little >= big ? 'utf-16le' : 'utf-16be';
}

const isHalfWidthKana = (byte: number): boolean => byte >= 0xa1 && byte <= 0xdf;
const isLetter = (byte = 0): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

/**
 * Western text can be valid Shift-JIS by chance: an accent or a quotation mark swallows the next letter, and makes one
 * rare kanji in the middle of a Latin word. Japanese comes in runs of kana and common kanji. Each run has a vote.
 */
function looksJapanese(bytes: Uint8Array): boolean {
  if (NOT_IN_WINDOWS.some((byte) => bytes.includes(byte))) return true;
  let votes = 0;
  for (let at = 0; at < bytes.length; at++) {
    const start = at;
    let [kana, common, all] = [0, 0, 0];
    for (let byte = bytes[at] ?? 0; byte >= 0x80; byte = bytes[at] ?? 0) {
      if (byte <= 0x83) kana++;
      if (byte >= 0x88 && byte <= 0x98) common++;
      all++;
      at += isHalfWidthKana(byte) ? 1 : 2;
    }
    if (all === 0) continue;
    const isInWord = isLetter(bytes[start - 1]) || isLetter(bytes[at]);
    votes += kana > 0 || common > 1 || (!isInWord && (common > 0 || all > 2)) ? 1 : -1;
  }
  return votes > 0;
}

/** UTF-8 with a few bad bytes is damaged. Read as anything else, all its good characters would be garbled. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  let balance = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x80) balance += code === 0xfffd ? -1 : 1;
  }
  return balance > 0;
}

function decodeLegacy(bytes: Uint8Array): string | undefined {
  if (isMostlyUtf8(bytes)) return undefined;
  const japanese = looksJapanese(bytes) ? decodeAs('shift_jis', bytes) : undefined;
  if (japanese !== undefined) return japanese;
  return NOT_IN_WINDOWS.some((byte) => bytes.includes(byte)) ? undefined : decodeAs('windows-1252', bytes);
}

function decode(bytes: Uint8Array, declared: string | undefined): string | undefined {
  const unicode = unicodeOf(bytes);
  if (unicode !== undefined) return decodeAs(unicode, bytes);
  // Editors change a file's encoding and leave its declaration alone, so that counts only when UTF-8 fails.
  const named = declared === undefined || /^(utf|ucs|unicode)/i.test(declared) ? undefined : declared;
  return decodeAs('utf-8', bytes) ?? (named && decodeAs(named, bytes)) ?? decodeLegacy(bytes);
}

/** Unlike `instanceof`, this knows the bytes of another frame or worker. */
export const isBytes = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === '[object Uint8Array]';

/** As `readText`, for a file of any size. */
export function decodeText(file: string, contents: Contents, declared?: string): Read<string> {
  if (typeof contents !== 'string' && [0x50, 0x4b, 3, 4].every((byte, i) => contents[i] === byte)) {
    return refuse(file, 'not-text', 'this is a zip archive or a workbook, not text; unpack it, or save it as CSV');
  }
  const text = typeof contents === 'string' ? contents : decode(contents, declared);
  if (text === undefined || text.includes('\0')) {
    const cause = 'it is damaged, or is not text in UTF-8, UTF-16, Shift-JIS or Windows-1252';
    return refuse(file, 'not-text', `${cause}; save it as UTF-8`);
  }
  return right(text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n'));
}

/**
 * The text of a file in UTF-8, UTF-16, Shift-JIS or Windows-1252, with no byte-order mark and with `\n` at the end of
 * each line. `declared` is the encoding that the file itself names, if it does.
 */
export function readText(file: string, contents: Contents, declared?: string): Read<string> {
  if (typeof contents !== 'string' && !isBytes(contents)) {
    return refuse(file, 'not-text', 'expected the text of a file, or its bytes as a Uint8Array');
  }
  if (contents.length > LIMITS.fileSize) return tooLarge(file, contents.length);
  return decodeText(file, contents, declared);
}
