import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { choiceCell, flagCell, hexCell, LIMITS, listCell, numberCell, oddsCell } from '../../src/import/index.js';
import { readTable, textCell, writeTable } from '../../src/import/index.js';
import { codeCell, like } from '../../src/import/sheets/cells.js';

const COLUMNS = [
  { heading: 'name', cell: textCell },
  { heading: 'kind', cell: choiceCell(['infantry', 'supply-centre']) },
  { heading: 'movement cost', cell: numberCell },
  { heading: 'hex', cell: hexCell(['0304', '1210']), optional: true },
];
const CLEAN = 'name,kind,movement cost,hex\nKöln,infantry,1.5,0304\n"Depot, east",supply-centre,-2,\n';
const VALUES = [
  { name: 'Köln', kind: 'infantry', 'movement cost': 1.5, hex: '0304' },
  { name: 'Depot, east', kind: 'supply-centre', 'movement cost': -2 },
];

const valuesOf = (contents, columns = COLUMNS) => {
  const read = readTable('t.csv', contents, columns);
  return read.left ?? read.right.map(({ values }) => values);
};
const faultsOf = (contents, columns = COLUMNS) =>
  readTable('t.csv', contents, columns).left?.map(({ path, message }) => `${path}: ${message}`);
const cellOf = (cell, text) => {
  const [only] = valuesOf(`a\tb\n${text}\tx`, [
    { heading: 'a', cell },
    { heading: 'b', cell: textCell },
  ]);
  return only.a ?? only.code;
};

describe('files as people save them', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      'a byte-order mark': Buffer.from(`\ufeff${CLEAN}`),
      'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'Windows-1252': Buffer.from(CLEAN, 'latin1'),
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      tabs: 'name\tkind\tmovement cost\thex\nKöln\tinfantry\t1.5\t0304\nDepot, east\tsupply-centre\t-2',
      'semicolons and decimal commas':
        'sep=;\nname;kind;movement cost;hex\nKöln;infantry;1,5;304\nDepot, east;supply-centre;-2,00;',
      'empty rows': `\n,,,\n${CLEAN.replaceAll('\n', '\n\n , ,,\n')}`,
      'empty columns': CLEAN.replace(/^(.+)$/gm, ',$1,,'),
      'a title': `Units; by name, kind and hex\nname\n\n${CLEAN}`,
      'letter case': CLEAN.replace('name,kind,movement cost', 'NAME,Kind,Movement_Cost').replace(
        'supply-centre',
        'Supply Centre',
      ),
      'stray spaces':
        ' name , kind,movement  cost,hex \nKöln\u00a0, infantry ,1.5 , 0304\n "Depot, east" ,supply-centre, - 2,',
      'full-width forms': CLEAN.replace('1.5,0304', '１．５,０３０４').replace('-2', '−２').replace('hex', 'ｈｅｘ'),
      'another order, and notes':
        'hex,Notes,movement cost,kind,name\n="0304",ok,1½,infantry,Köln\n,,-2,supply-centre,"Depot, east"',
      'a million empty rows': CLEAN + ',,,\n'.repeat(1_000_000),
    }),
  )('%s', (_, contents) => expect(valuesOf(contents)).toEqual(VALUES));

  test('Shift-JIS', () => {
    const tank = [0x90, 0xed, 0x8e, 0xd4];
    const bytes = Buffer.from([
      ...Buffer.from('name,kind,movement cost\r\n'),
      ...tank,
      ...Buffer.from(',infantry,'),
      0x82,
      0x52,
    ]);
    expect(valuesOf(bytes)).toEqual([{ name: '戦車', kind: 'infantry', 'movement cost': 3 }]);
  });
});

describe('what a spreadsheet has changed', () => {
  const dotted = hexCell(['23.30', '23.03', '13.10', '10.11', '11.10']);
  const result = codeCell('a result', like(/^\d\/\d$/), '/');
  test.each([
    [hexCell(['0304']), '304', '0304'],
    [hexCell(['0304']), '304.00', '0304'],
    [hexCell(['1E5']), '1.00E+05', 'changed-by-spreadsheet'],
    [dotted, '23.3', '23.30'],
    [dotted, '23,03', '23.03'],
    [dotted, '13. Okt', '13.10'],
    [dotted, '10. Nov', 'ambiguous'],
    [oddsCell('-'), '3 : 1', '3-1'],
    [oddsCell('-'), '1-Jan', '1-1'],
    [oddsCell('-'), '1-Mar', 'ambiguous'],
    [oddsCell('-'), '3/1/2026', 'ambiguous'],
    [oddsCell(':'), '3:02', '3:2'],
    [oddsCell(':'), '10:01:00 AM', '10:1'],
    [result, 'Feb-00', '2/0'],
    [result, '1/1/2000', '1/0'],
    [result, '1/1/2026', '1/1'],
    [result, '2-Jan', 'ambiguous'],
    [textCell, '1-Sep', 'changed-by-spreadsheet'],
    [textCell, '4/6/2007', 'changed-by-spreadsheet'],
    [textCell, '#NAME?', 'changed-by-spreadsheet'],
    [textCell, "'1-Sep", '1-Sep'],
    [textCell, '4-6-7', '4-6-7'],
    [textCell, 'V\u00a0Corps', 'V Corps'],
    [numberCell, '01. Mai', 'changed-by-spreadsheet'],
    [numberCell, '1,250', 'ambiguous'],
    [numberCell, '2¹', 'malformed'],
    [numberCell, '0x10', 'malformed'],
    [flagCell, 'WAHR', true],
    [flagCell, 'No', false],
    [flagCell, 'maybe', 'malformed'],
    [listCell(choiceCell(['a', 'b'])), 'A; b,', ['a', 'b']],
  ])('cell %#', (cell, text, expected) => expect(cellOf(cell, text)).toEqual(expected));

  const odds = ['1-2', '1-1', '2-1', '3-1'].map((heading) => ({ heading, cell: result }));
  const ROW = { '1-2': '2/1', '1-1': '1/1', '2-1': '1/2', '3-1': '0/2' };
  test.each([
    '2-Jan,1-Jan,1-Feb,1-Mar\n1-Feb,1-Jan,2-Jan,0/2',
    '01-Feb,01-Jan,02-Jan,03-Jan\n02-Jan,01-Jan,01-Feb,0/2',
    '01. Feb;01. Jan;02. Jan;03. Jan\n02. Jan;01. Jan;01. Feb;0/2',
    '1月2日,1月1日,2月1日,3月1日\n2月1日,1月1日,1月2日,0/2',
    '1/2/2026,1/1/2026,2/1/2026,3/1/2026\n2/1/2026,1/1/2026,1/2/2026,0/2',
    '2026-01-02,2026-01-01,2026-02-01,2026-03-01\n2026-02-01,2026-01-01,2026-01-02,0/2',
    '46024,46023,46054,46082\n46054,46023,46024,0/2',
    '1:2,1:1,1-Feb,3:1\n2/1,1/1,1/2,0/2',
  ])('the header shows whether the day or the month came first: %s', (text) =>
    expect(valuesOf(text, odds)).toEqual([ROW]),
  );

  test('a header that does not show it is refused, cell by cell', () =>
    expect(faultsOf('2-Jan,1-1,1-Feb,3-1\n2/1,1/1,1/2,0/2', odds).slice(0, 2)).toEqual([
      expect.stringMatching(/^row 1, column A: "2-Jan" was turned into a date/),
      expect.stringMatching(/^row 1, column C: "1-Feb" was turned into a date/),
    ]));
});

describe('nothing is passed over', () => {
  test('every fault has its row and column', () =>
    expect(faultsOf('Title\n\nname,kind,movement cost,hexx\nA,infnatry,,\nB,infantry,1,5,0304')).toEqual([
      'row 3, column D: there is no column "hexx"; did you mean "hex"?',
      expect.stringMatching(/^row 5, column E: "0304" is under no heading/),
      'row 4, column B (kind): expected infantry or supply-centre, found "infnatry"; did you mean "infantry"?',
      'row 4, column C (movement cost): this cell is empty',
    ]));

  test.each([
    ['', /no header row/],
    ['name,kind\nA,infantry', /no column "movement cost"/],
    ['name,kind,movement cost,Kind', /column D: "kind" is given twice/],
    [`A,infantry,1\n${CLEAN}`, /^row 1: this row is above the header/],
    [`${CLEAN}"open,infantry,1\nB,infantry,1`, /^row 4: a quotation mark is not closed/],
    [CLEAN + 'a\n'.repeat(LIMITS.rows), /over 100000 rows/],
    [CLEAN + 'a,'.repeat(LIMITS.columns + 1), /over 1000 columns/],
  ])('refusal %#', (text, message) => expect(faultsOf(text)[0]).toMatch(message));

  test('no mutation throws', () => {
    const edit = fc.tuple(fc.nat(CLEAN.length), fc.nat(3), fc.oneof(fc.constantFrom(...'",;\t\n\'=\0'), fc.string()));
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
        const text = edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), CLEAN);
        const read = readTable('t.csv', Buffer.from(text), COLUMNS);
        expect(read.right ?? read.left[0].message).toBeTruthy();
      }),
      { seed: 8, numRuns: 500 },
    );
  });
});

describe('writing', () => {
  test('text that a spreadsheet would run or change is marked, and numbers are not', () => {
    const risky = ['=1+1', '+x', '-', '@SUM(A1)', '\t=1', '3-1', '1/2', '0304', '23.30', '1E5', '3:2', 'Mar 1', 'TRUE'];
    const [cells] = Papa.parse(writeTable([[...risky, -1, 1.5, 'IX Corps']]).right, { delimiter: ',' }).data;
    expect(cells).toEqual([...risky.map((text) => `'${text}`), '-1', '1.5', 'IX Corps']);
  });

  test('any text reads back the same', () => {
    const unit = fc.constantFrom(...'\'"=-, ;\t\n1/#aé戦’', 'Mar', '#REF!');
    const columns = ['a', 'b'].map((heading) => ({ heading, cell: textCell }));
    fc.assert(
      fc.property(fc.string({ unit, minLength: 1 }), fc.string({ unit, minLength: 1 }), (a, b) => {
        expect(
          valuesOf(
            Buffer.from(
              writeTable([
                ['a', 'b'],
                [a, b],
              ]).right,
            ),
            columns,
          ),
        ).toEqual([{ a, b }]);
      }),
      { seed: 8, numRuns: 1000 },
    );
  });
});

describe('bad arguments', () => {
  test.each([
    [undefined, 'columns: expected a list of 1 to 1000, found nothing'],
    [[], 'columns: expected a list of 1 to 1000, found a list of 0'],
    [['name'], 'columns[0]: expected an object, found "name"'],
    [[{ cell: textCell }], 'columns[0].heading: expected some text, found nothing'],
    [
      [{ heading: 'name', cell: choiceCell }],
      'columns[0].cell: expected a kind of cell, such as textCell or numberCell, found a function',
    ],
  ])('the columns %j', (columns, line) => {
    const { left } = readTable('t.csv', CLEAN, columns);
    expect(left.map(({ file, path, message }) => `${file}: ${path}: ${message}`)).toEqual([`t.csv: ${line}`]);
  });

  test('a table needs the name of its file', () => {
    expect(readTable(undefined, CLEAN, COLUMNS).left).toEqual([
      { file: '', code: 'malformed', path: 'file', message: 'expected some text, found nothing' },
    ]);
  });

  test.each([
    [() => choiceCell('a'), 'choiceCell expected a list of words or numbers, found "a"'],
    [() => hexCell([304]), 'hexCell expected a list of labels, found a list of 1'],
    [() => oddsCell(), 'oddsCell expected "-" or ":", found nothing'],
    [() => listCell(), 'listCell expected a kind of cell, such as textCell or numberCell, found nothing'],
  ])('a cell that was made wrongly says so: %s', (make, message) => {
    expect(readTable('t.csv', 'a\n3-1', [{ heading: 'a', cell: make() }]).left).toEqual([
      { file: 't.csv', code: 'malformed', path: 'row 2, column A (a)', message },
    ]);
  });

  test.each([
    [undefined, 'rows', 'expected a list, found nothing'],
    [[['a'], 'b'], 'rows[1]', 'expected a list of 0 to 1000, found "b"'],
    [[['a', null]], 'rows[0][1]', 'expected text or a number, found null'],
    [[[NaN]], 'rows[0][0]', 'expected text or a number, found NaN'],
  ])('the rows %j', (rows, path, message) => {
    expect(writeTable(rows).left).toEqual([{ code: 'malformed', path, message }]);
  });
});
