import { describe, expect, it } from 'vitest';
import { assault } from '../../src/games/assault/index.js';
import { exportScenario, hexCell, oddsCell, readTable, textCell, writeTable } from '../../src/import/index.js';
import { read } from './folder-support.js';

const readCell = (cell, text) =>
  readTable('a.csv', `n;value\n1;${text}`, [
    { heading: 'n', cell: textCell },
    { heading: 'value', cell },
  ]);
const valueOf = (cell, text) => readCell(cell, text).right?.[0].values.value;

describe('full-width digits', () => {
  it('are plain digits in ids and names too', () => {
    const files = exportScenario(assault.scenarios['infantry-training']).right;
    const wide = files['units.csv'].replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);
    expect(read({ ...files, 'units.csv': wide })).toEqual(read(files));
  });

  it('are kept in text that was exported with them', () => {
    const table = readTable('a.csv', writeTable([['name'], ['第１軍']]).right, [{ heading: 'name', cell: textCell }]);
    expect(table.right[0].values.name).toBe('第１軍');
  });
});

describe('what a spreadsheet has changed', () => {
  it.each(['46266', 'Feb-64', 'Mrz 45'])('is not taken for a name: %s', (text) => {
    expect(readCell(textCell, text).left).toMatchObject([
      { code: 'changed-by-spreadsheet', path: 'row 2, column B (value)' },
    ]);
    expect(valueOf(textCell, `'${text}`)).toBe(text);
  });

  it.each(['12345', 'MG 34', 'T-34', '0.5'])('leaves the name %s alone', (text) => {
    expect(valueOf(textCell, text)).toBe(text);
  });

  it.each(['Dez 38', '01.12.1938', '1938-12-01'])('gives hex 12.38 back from %s', (text) => {
    expect(valueOf(hexCell(['12.01', '12.38']), text)).toBe('12.38');
  });

  it.each([
    ['0.126388889', '3:2'],
    ['0,04375', '1:3'],
    ['0.417361111', '10:1'],
    ['0.1264', undefined],
  ])('reads the part of a day %s as the odds %s', (text, odds) => {
    expect(valueOf(oddsCell(':'), text)).toBe(odds);
  });
});
