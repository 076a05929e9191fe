import { parseXml, XmlElement as Parsed, XmlError, XmlText } from '@rgrove/parse-xml';
import { flatMap, right } from 'fp-ts/lib/Either.js';
import type { Contents, Read } from './files.js';
import { LIMITS, refuse } from './limits.js';
import { isBytes, readText } from './text.js';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly XmlElement[];
  /** The text directly inside it, as it stands. */
  readonly text: string;
}

export const childrenNamed = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  parent?.children.filter((child) => child.name === name) ?? [];

export const childNamed = (parent: XmlElement | undefined, name: string): XmlElement | undefined =>
  parent?.children.find((child) => child.name === name);

const LONGEST_DECLARATION = 200;

function declaredEncoding(contents: Contents): string | undefined {
  if (!isBytes(contents)) return undefined;
  const start = String.fromCharCode(...contents.subarray(0, LONGEST_DECLARATION));
  return /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(start)?.[1];
}

/** Whether the first character, after any byte-order mark and spaces, is `<`. */
export function startsAsXml(contents: Contents): boolean {
  if (typeof contents === 'string') return contents.trimStart().startsWith('<');
  return isBytes(contents) && contents.find((byte) => byte > 0x20 && byte < 0x80) === 0x3c;
}

function hasTooManyElements(text: string): boolean {
  const opening = /<[^/]/g;
  let count = 0;
  while (count <= LIMITS.elements && opening.test(text)) count++;
  return count > LIMITS.elements;
}

/** Throws a `RangeError` past the limit, as the parser does when it runs out of stack. */
function plain({ name, attributes, children }: Parsed, depth: number): XmlElement {
  if (depth > LIMITS.nesting) throw new RangeError();
  return {
    name,
    attributes,
    children: children.filter((child) => child instanceof Parsed).map((child) => plain(child, depth + 1)),
    text: children.map((child) => (child instanceof XmlText ? child.text : '')).join(''),
  };
}

function parse(file: string, text: string): Read<XmlElement> {
  if (hasTooManyElements(text)) return refuse(file, 'too-large', `it has more than ${LIMITS.elements} XML elements`);
  const trimmed = text.trimStart();
  try {
    const { root } = parseXml(trimmed);
    return root ? right(plain(root, 1)) : refuse(file, 'not-xml', 'it has no XML element');
  } catch (error) {
    if (!(error instanceof XmlError)) {
      return refuse(file, 'too-deep', `its elements are nested more than ${LIMITS.nesting} deep`);
    }
    const place = `line ${error.line + text.slice(0, text.length - trimmed.length).split('\n').length - 1}`;
    const cause = error.message.replace(/ \(line \d+, column \d+\)[^]*/, '').slice(0, LONGEST_DECLARATION);
    const entity = /^Named entity isn't defined: (.*)/.exec(cause)?.[1];
    return entity === undefined
      ? refuse(file, 'not-xml', `not XML, or cut short: ${cause}`, place)
      : refuse(file, 'xml-entity', `entities such as ${entity} are never expanded; write the text itself`, place);
  }
}

/** The root of an XML file. Only XML's own five entities and numbered characters are read, and nothing is fetched. */
export const readXml = (file: string, contents: Contents): Read<XmlElement> =>
  flatMap(readText(file, contents, declaredEncoding(contents)), (text) => parse(file, text));
