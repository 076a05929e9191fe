// Two numbers, such as the odds 3-1, that a spreadsheet took for a date or a time.
import { plainText } from './typing.js';

export type Pair = readonly [number, number];

export interface Dated {
  readonly pair: Pair;
  /** How it is written. One spreadsheet writes the dates of one form alike, so one that is known explains the rest. */
  readonly form: 'month-and-day' | 'figures' | 'certain';
}

/** For each form of date in a file, whether its pair is the reverse of what was typed, if anything shows that. */
export type DateOrder = Readonly<Partial<Record<Dated['form'], 'same' | 'reversed'>>>;

/** In English, German, French, Spanish, Italian, Dutch and Portuguese. */
const MONTHS = [
  'jan|january|januar|jän|janv|ene|gen',
  'feb|february|februar|févr|fév|fev',
  'mar|march|mär|mrz|märz|mars|mrt',
  'apr|april|avr|abr',
  'may|mai|mag|mei',
  'jun|june|juni|juin|giu',
  'jul|july|juli|juil|lug',
  'aug|august|août|ago',
  'sep|sept|september|set',
  'oct|october|okt|oktober|ott|out',
  'nov|november',
  'dec|december|dez|dezember|déc|dic',
].map((names) => names.split('|'));

const LONGEST_DATE = 40;
const DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/** A spreadsheet's numbers for the first days of 2000 and 2100. */
const [FIRST_SERIAL, LAST_SERIAL] = [36_526, 73_051];
const MINUTES_IN_DAY = 24 * 60;

function dated(form: Dated['form'], first: number, second: number, year?: number | string): Dated | undefined {
  // No day is over 31, so 3/45 becomes March 1945: `Mar-45`, or the first of that month in full.
  if (form === 'month-and-day' && first > 0 && first <= 12 && second > 31 && year === undefined) {
    return { form: 'certain', pair: [first, second] };
  }
  if (Number(year) > 1931 && Number(year) < 2000 && Math.min(first, second) === 1 && Math.max(first, second) <= 12) {
    return { form: 'certain', pair: [Math.max(first, second), Number(year) % 100] };
  }
  if (Math.min(first, second) > 12 || Math.max(first, second) > 31 || first === 0) return undefined;
  // No day is 0, so 2/0 becomes February 2000.
  const isNought = second === 0 || (Number(year) % 2000 === 0 && Math.min(first, second) === 1);
  return isNought ? { form: 'certain', pair: [Math.max(first, second), 0] } : { form, pair: [first, second] };
}

function fromSerial(serial: number): Dated | undefined {
  let day = serial - FIRST_SERIAL + 1;
  for (let month = 0; day > 0 && serial < LAST_SERIAL; month++) {
    const length = (DAYS[month % 12] ?? 0) + (month % 48 === 1 ? 1 : 0);
    if (day <= length) return dated('month-and-day', (month % 12) + 1, day, Math.floor(month / 12));
    day -= length;
  }
  return undefined;
}

/** A time is kept as a part of a day, so 3:1 is 0.125694444. */
function fromFraction(fraction: number): Dated | undefined {
  const exact = fraction * MINUTES_IN_DAY;
  const [hours, minutes] = [Math.floor(Math.round(exact) / 60), Math.round(exact) % 60];
  const isOdds = Math.abs(exact - Math.round(exact)) < 0.001 && hours > 0 && minutes > 0 && minutes < 10;
  return isOdds ? { form: 'certain', pair: [hours, minutes] } : undefined;
}

function withMonthName(text: string): Dated | undefined {
  const early = /^(?<day>\d\d?)[-./ ]+(?<name>\p{L}+)\.?(?:[-./ ]+(?<year>\d\d|\d{4}))?$/u;
  const late = /^(?<name>\p{L}+)[-./ ]+(?<day>\d\d?)(?:[-,/ ]+(?<year>\d\d|\d{4}))?$/u;
  const { day, name = '', year } = (early.exec(text) ?? late.exec(text))?.groups ?? {};
  return dated('month-and-day', MONTHS.findIndex((names) => names.includes(name)) + 1, Number(day), year);
}

/** The date or time that this text is, if it is one. A bare `3-1` or `3:2` is neither. */
export function dateIn(cell: string): Dated | undefined {
  if (cell.length > LONGEST_DATE) return undefined;
  const whole = plainText(cell).toLowerCase();
  const [, hours, minutes] = /^(\d\d?):(0\d)(?::00)?(?: ?am)?$/.exec(whole) ?? [];
  if (hours) return { form: 'certain', pair: [Number(hours), Number(minutes)] };
  if (/^\d{5}$/.test(whole)) return fromSerial(Number(whole));
  if (/^0[.,]\d{4,}$/.test(whole)) return fromFraction(Number(whole.replace(',', '.')));
  const text = whole.replace(/[ t](0?0:00(:00)?|12:00(:00)? am)$/, '');
  const [, year, month, day] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(?:(\d{4})年)?(\d\d?)月(\d\d?)日$/.exec(text) ?? [];
  if (month) return dated('month-and-day', Number(month), Number(day), year);
  const [, first, , second, last] = /^(\d\d?)([-/.])(\d\d?)\2(\d\d|\d{4})$/.exec(text) ?? [];
  return first ? dated('figures', Number(first), Number(second), last) : withMonthName(text);
}

/** What may have been typed: 1 March is 3-1 in America and Japan, and 1-3 in Europe. */
export function typedAs({ form, pair: [first, second] }: Dated, order: DateOrder = {}): Pair[] {
  const known = form === 'certain' || first === second ? 'same' : order[form];
  const pairs: Readonly<Record<string, Pair>> = { same: [first, second], reversed: [second, first] };
  return Object.entries(pairs).flatMap(([way, pair]) => (way === (known ?? way) ? [pair] : []));
}
