import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/import/limits.js';
import { readText } from '../../src/import/text.js';
import { inflate, readZip } from '../../src/import/unpack.js';
import { childNamed, readXml } from '../../src/import/xml.js';

const raw = (text) => Buffer.from(text, 'latin1');
const codeOf = (read) => read.left?.[0].code;

describe('text', () => {
  const text = 'hex,name\n0304,Köln 東京\n';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['a string with a mark and CR', `\uFEFF${text.replaceAll('\n', '\r')}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['big-endian UTF-16 with no mark', Buffer.from(text, 'utf16le').swap16()],
  ])('in %s', (_, contents) => expect(readText('f', contents).right).toBe(text));

  // Most of these are valid in both encodings.
  test.each([
    ['K\xf6nigsberg', 'Königsberg'],
    ['Orl\xe9ans', 'Orléans'],
    ['\xc9vreux,\xbd', 'Évreux,½'],
    ['Hitler\x92s order', 'Hitler’s order'],
    ['Gr\xf6\xdfe', 'Größe'],
    ['\x8eilina', 'Žilina'],
    ['1\x962 \x80', '1–2 €'],
    ['a,\x90\x58', 'a,森'],
    ['a,\x8e\x52', 'a,山'],
    ['\x95\xbd\x92\x6e,1', '平地,1'],
    ['IX\x8c\x52\x92\x63', 'IX軍団'],
    ['\x83\x82\x83\x58\x83\x4e\x83\x8f', 'モスクワ'],
    ['\xd3\xbd\xb8\xdc', 'ﾓｽｸﾜ'],
    ['\x82\x50\x82\x51', '１２'],
  ])('in Windows-1252 or Shift-JIS (%#)', (bytes, meant) => expect(readText('f', raw(bytes)).right).toBe(meant));

  test.each([
    ['damaged UTF-8', Buffer.concat([Buffer.from('Köln, Görlitz, Zürich'), raw('\xff')])],
    ['UTF-16 cut short', Buffer.from('\uFEFFhex', 'utf16le').subarray(0, -1)],
    ['a stray zero', raw(`${'hex,name\n'.repeat(9)}\0`)],
    ['a workbook', zipSync({ a: raw('a') })],
    ['no file at all', undefined],
  ])('is not %s', (_, contents) => expect(codeOf(readText('f', contents))).toBe('not-text'));

  test('has a limit', () => expect(codeOf(readText('f', new Uint8Array(LIMITS.fileSize + 1)))).toBe('too-large'));
});

describe('XML', () => {
  test('has attributes, children and text, in the encoding that it declares', () => {
    const root = readXml(
      'f',
      raw('\n<?xml version="1.0" encoding="ISO-8859-2"?><a b="\xa3&amp;&#65;"><c>x<![CDATA[<]]></c></a>'),
    ).right;
    expect([root.attributes.b, childNamed(root, 'c').text]).toEqual(['Ł&A', 'x<']);
  });

  test('never has its entities expanded', () => {
    expect(readXml('f', '<!DOCTYPE a [<!ENTITY b "c">]>\n<a>&b;</a>').left).toMatchObject([
      { code: 'xml-entity', path: 'line 2' },
    ]);
  });

  test('has limits', () => {
    const nested = (depth) => codeOf(readXml('f', '<a>'.repeat(depth) + '</a>'.repeat(depth)));
    expect([64, 65, 100_000].map(nested)).toEqual([undefined, 'too-deep', 'too-deep']);
    expect(codeOf(readXml('f', `<a>${'<b/>'.repeat(LIMITS.elements)}</a>`))).toBe('too-large');
  });
});

describe('compressed data', () => {
  const noise = Uint8Array.from(fc.sample(fc.noBias(fc.nat(255)), { seed: 1, numRuns: 40_000 }));

  test.each([
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('in %s is unpacked whole, checked and bounded', (format, pack) => {
    // These sizes put the end of the stream on either side of the end of a sip.
    for (let size = 16_355; size < 16_385; size++) {
      expect(inflate('f', pack(noise.subarray(0, size)), format).right?.length).toBe(size);
    }
    const packed = pack(noise);
    expect(Buffer.compare(inflate('f', packed, format, noise.length).right, noise)).toBe(0);
    expect(codeOf(inflate('f', packed, format, noise.length - 1))).toBe('too-large');
    expect(codeOf(inflate('f', packed.with(999, packed[999] ^ 1), format))).toBe('damaged');
    expect(codeOf(inflate('f', packed.subarray(0, -9), format))).toBe('damaged');
  });

  test('in a zip archive is unpacked only if it is wanted and within the limit', () => {
    const archive = Buffer.from(zipSync({ big: noise, 'in/small': raw('ab') }));
    expect(Object.keys(readZip('f', archive, (path) => path !== 'big').right)).toEqual(['in/small']);
    expect(codeOf(readZip('f', archive.subarray(0, 999)))).toBe('not-zip');
    archive.writeUInt32LE(1, archive.indexOf('PK\x01\x02') + 24);
    expect(codeOf(readZip('f', archive))).toBe('not-zip');
    const zeros = zipSync({ zeros: [new Uint8Array(100_000), { level: 0 }] });
    Buffer.from(zeros.buffer).writeUInt32LE(
      LIMITS.unpackedSize + 1,
      Buffer.from(zeros.buffer).indexOf('PK\x01\x02') + 24,
    );
    expect(codeOf(readZip('f', zeros))).toBe('too-large');
  });
});

test('no change to a file makes its reader throw', () => {
  const xml = Buffer.from('<?xml version="1.0" encoding="UTF-8"?><a b="ö"><c>&amp;</c></a>');
  const readers = [
    [xml, readText],
    [xml, readXml],
    [deflateSync(xml), (file, bytes) => inflate(file, bytes, 'zlib')],
    [gzipSync(xml), (file, bytes) => inflate(file, bytes, 'gzip')],
    [zipSync({ xml }), readZip],
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(999), fc.nat(255)), { maxLength: 4 }), (changes) => {
      for (const [clean, read] of readers) {
        const bytes = changes.reduce((all, [at, byte]) => all.with(at % all.length, byte), Uint8Array.from(clean));
        expect(['Left', 'Right']).toContain(read('f', bytes)._tag);
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});
