// The Infantry Fire Table (A7.3) and its incremental form (A7.37). The rulebook prints neither: the figures follow
// players' transcriptions of the published charts, and agree with every cell that the book's examples show.
import { NO_EFFECT } from '../../../systems/fire/table.js';
import type { FireChart } from '../components.js';
import { wordsOf } from './rows.js';

/** A row for each Final DR, from 0 or less to 15 or more. */
export const fire: FireChart = {
  origin: 'published',
  dice: [6, 6],
  columns: [1, 2, 4, 6, 8, 12, 16, 20, 24, 30, 36],
  firstRow: 0,
  rows: [
    '1KIA 2KIA 2KIA 3KIA 3KIA 3KIA 4KIA 4KIA 5KIA 6KIA 7KIA',
    'K/1  1KIA 1KIA 2KIA 2KIA 2KIA 3KIA 3KIA 4KIA 5KIA 6KIA',
    '1MC  K/1  K/2  1KIA 1KIA 1KIA 2KIA 2KIA 3KIA 4KIA 5KIA',
    '1MC  1MC  2MC  K/2  K/2  K/3  1KIA 1KIA 2KIA 3KIA 4KIA',
    'NMC  1MC  1MC  2MC  2MC  3MC  K/3  K/4  1KIA 2KIA 3KIA',
    'PTC  NMC  1MC  1MC  2MC  2MC  3MC  4MC  K/4  1KIA 2KIA',
    '-    PTC  NMC  1MC  1MC  2MC  2MC  3MC  4MC  K/4  1KIA',
    '-    -    PTC  NMC  1MC  1MC  2MC  2MC  3MC  4MC  K/4',
    '-    -    -    PTC  NMC  1MC  1MC  2MC  2MC  3MC  4MC',
    '-    -    -    -    PTC  NMC  1MC  1MC  2MC  2MC  3MC',
    '-    -    -    -    -    PTC  NMC  1MC  1MC  2MC  2MC',
    '-    -    -    -    -    -    PTC  NMC  1MC  1MC  2MC',
    '-    -    -    -    -    -    -    PTC  NMC  1MC  1MC',
    '-    -    -    -    -    -    -    -    PTC  NMC  1MC',
    '-    -    -    -    -    -    -    -    -    PTC  NMC',
    '-    -    -    -    -    -    -    -    -    -    PTC',
  ].map((row) => row.split(/ +/).join(' ')),
  vehicleLine: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
};

/** Turned on its side to fit the page: a line is one column, from its firepower down to its last result. */
const INCREMENTAL = wordsOf(`
  FP   0    1    2    3    4    5    6    7    8    9    10   11   12   13   14   15
  1    1KIA K/1  1MC  1MC  NMC  PTC
  1.5  1KIA K/1  K/1  1MC  NMC  PTC
  2    2KIA 1KIA K/1  1MC  1MC  NMC  PTC
  2.5  2KIA 1KIA K/2  2MC  1MC  NMC  PTC
  3    2KIA 1KIA K/2  2MC  1MC  NMC  PTC  PTC
  3.5  2KIA 1KIA K/2  2MC  1MC  NMC  NMC  PTC
  4    2KIA 1KIA K/2  2MC  1MC  1MC  NMC  PTC
  4.5  2KIA 1KIA K/2  2MC  2MC  1MC  NMC  PTC
  5    2KIA 1KIA K/2  2MC  2MC  1MC  NMC  PTC  PTC
  6    3KIA 2KIA 1KIA K/2  2MC  1MC  1MC  NMC  PTC
  7    3KIA 2KIA 1KIA K/2  2MC  2MC  1MC  NMC  PTC  PTC
  8    3KIA 2KIA 1KIA K/2  2MC  2MC  1MC  1MC  NMC  PTC
  9    3KIA 2KIA 1KIA K/3  3MC  2MC  1MC  1MC  NMC  PTC
  10   3KIA 2KIA 1KIA K/3  3MC  2MC  1MC  1MC  NMC  PTC  PTC
  11   3KIA 2KIA 1KIA K/3  3MC  2MC  1MC  1MC  1MC  NMC  PTC
  12   3KIA 2KIA 1KIA K/3  3MC  2MC  2MC  1MC  1MC  NMC  PTC
  13   3KIA 2KIA 1KIA K/3  3MC  3MC  2MC  1MC  1MC  NMC  PTC
  14   3KIA 2KIA 1KIA K/3  3MC  3MC  2MC  2MC  1MC  NMC  PTC
  15   4KIA 3KIA 2KIA 1KIA K/3  3MC  2MC  2MC  1MC  NMC  PTC  PTC
  16   4KIA 3KIA 2KIA 1KIA K/3  3MC  2MC  2MC  1MC  1MC  NMC  PTC
  17   4KIA 3KIA 2KIA 1KIA K/3  3MC  2MC  2MC  2MC  1MC  NMC  PTC
  18   4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  NMC  PTC
  19   4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  NMC  NMC  PTC
  20   4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  1MC  NMC  PTC
  21   4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  3MC  2MC  2MC  1MC  NMC  PTC
  22   4KIA 3KIA 2KIA 1KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  NMC  PTC
  23   5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  NMC  PTC
  24   5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  1MC  NMC  PTC
  25   5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  2MC  1MC  NMC  PTC
  26   5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  3MC  2MC  2MC  1MC  NMC  PTC
  27   5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  4MC  3MC  2MC  2MC  1MC  NMC  PTC  PTC
  28   5KIA 4KIA 3KIA 2KIA 1KIA K/4  K/4  4MC  3MC  2MC  2MC  1MC  NMC  NMC  PTC
  29   5KIA 4KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  NMC  NMC  PTC
  30   6KIA 5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  1MC  NMC  PTC
  31   6KIA 5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  1MC  NMC  PTC  PTC
  32   6KIA 5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  3MC  2MC  2MC  1MC  NMC  PTC  PTC
  33   6KIA 5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  4MC  3MC  2MC  2MC  1MC  NMC  NMC  PTC
  34   6KIA 5KIA 4KIA 3KIA 2KIA 1KIA K/4  K/4  4MC  3MC  2MC  2MC  1MC  1MC  NMC  PTC
  35   6KIA 5KIA 4KIA 3KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  1MC  NMC  PTC
  36   7KIA 6KIA 5KIA 4KIA 3KIA 2KIA 1KIA K/4  4MC  3MC  2MC  2MC  1MC  1MC  NMC  PTC
`);

export const incrementalFire: FireChart = {
  origin: 'published',
  dice: [6, 6],
  columns: INCREMENTAL.map(([firepower]) => Number(firepower)),
  firstRow: 0,
  rows: fire.rows.map((_, finalDR) => INCREMENTAL.map((column) => column[finalDR + 1] ?? NO_EFFECT).join(' ')),
};
