// The most that is taken from outside. Each limit is well above real use, and what is past one is refused at once.
const MEGABYTE = 2 ** 20;

/** How much JSON there may be: its characters, and its values of every kind. */
export interface Bulk {
  readonly size: number;
  readonly values: number;
}

/** For a scenario or a save. */
export const GAME_BULK: Bulk = { size: 32 * MEGABYTE, values: 2_000_000 };
/** For a record, which holds every event of a game. */
export const RECORD_BULK: Bulk = { size: 256 * MEGABYTE, values: 20_000_000 };

export const MOST_NESTING = 64;
export const MOST_HEXES = 250_000;
export const MOST_UNITS = 10_000;
/** A search for faults may stop when it has so many. */
export const MOST_FAULTS = 1000;

const TOO_DEEP = `lists and objects are nested more than ${MOST_NESTING} deep, which is the limit`;
export const tooLong = ({ size }: Bulk): string => `this is larger than ${size / MEGABYTE} MB, which is the limit`;
const tooMany = ({ values }: Bulk): string => `this has more than ${values} values, which is the limit`;

const [QUOTE, ESCAPE, COMMA, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [...'"\\,[]{}'].map((mark) => mark.charCodeAt(0));

/** The limit that JSON text is past, if any. It looks before the text is parsed, which could use up the memory. */
export function excessOfText(json: string, bulk: Bulk): string | undefined {
  if (json.length > bulk.size) return tooLong(bulk);
  let [depth, values, isQuoted] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const mark = json.charCodeAt(at);
    if (mark === QUOTE) isQuoted = !isQuoted;
    else if (isQuoted) at += mark === ESCAPE ? 1 : 0;
    else if (mark === CLOSE || mark === CLOSE_LIST) depth--;
    else if (mark === OPEN || mark === OPEN_LIST || mark === COMMA) {
      if (mark !== COMMA && ++depth > MOST_NESTING) return TOO_DEEP;
      if (++values > bulk.values) return tooMany(bulk);
    }
  }
  return undefined;
}

/** As `excessOfText`, for what is parsed already. A value that holds itself is nested too deep. */
export function excessOfValue(whole: unknown, bulk: Bulk): string | undefined {
  let [size, values] = [0, 0];
  function visit(value: unknown, depth: number): string | undefined {
    if (++values > bulk.values) return tooMany(bulk);
    if (typeof value === 'string') return (size += value.length) > bulk.size ? tooLong(bulk) : undefined;
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > MOST_NESTING) return TOO_DEEP;
    for (const part of Array.isArray(value) ? value : Object.values(value)) {
      const excess = visit(part, depth + 1);
      if (excess !== undefined) return excess;
    }
    return undefined;
  }
  return visit(whole, 1);
}
