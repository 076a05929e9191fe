// The many ways in which people type the same thing.

const narrow = (wide: string): string => String.fromCharCode(wide.charCodeAt(0) - 0xfee0);

export const plainDigits = (text: string): string => text.replace(/[０-９]/g, narrow);

/**
 * Full-width forms, dashes and spaces made plain. Unicode's own folding goes too far: it would read a 2 with a
 * footnote mark as 21.
 */
export const plainText = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, narrow)
    .replace(/[\u2010-\u2015\u2212]|(?<![\u3040-\u30ff])\u30fc/g, '-')
    .replace(/[¼½¾]/g, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replace(/\u2044/g, '/')
    .replace(/\s+/g, ' ')
    .trim();

/** What is left of a name when letter case and the marks between its words count for nothing. */
export const folded = (text: string): string =>
  plainText(text)
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=\d) ?[-: ] ?(?=\d)/g, ':')
    .replace(/(?<=.)[ _-]/g, '');

/** Is 1,250 a thousand and more, or one and a quarter? */
export const mayHaveThousands = (text: string): boolean => /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plainText(text));

/** `2`, `+2`, `1.5`, `1,5`, `1 1/2` or `1½`. */
export function numberIn(text: string): number | undefined {
  const [, sign, figure = ''] = /^([+-]?) ?(.*)$/.exec(plainText(text)) ?? [];
  const [, whole = 0, above, below] = /^(?:(\d+) )?([1-3])\/([24])$/.exec(figure) ?? [];
  const isDecimal = /^(\d+([.,]\d*)?|[.,]\d+)$/.test(figure) && !mayHaveThousands(figure);
  const size = isDecimal ? Number(figure.replace(',', '.')) : Number(whole) + Number(above) / Number(below);
  if (!Number.isFinite(size)) return undefined;
  return sign === '-' ? 0 - size : size;
}

const YES = ['yes', 'y', 'x', '1', '✓', '○', 'true', 'wahr', 'vrai', 'vero', 'verdadero', 'waar', 'ja', 'oui'];
const NO = ['no', 'n', '-', '0', 'false', 'falsch', 'faux', 'falso', 'onwaar', 'nein', 'non'];

/** A spreadsheet saves true and false in its own language. */
export function flagIn(text: string): boolean | undefined {
  const word = folded(text);
  return YES.includes(word) || (NO.includes(word) ? false : undefined);
}
