// Writes shapes and declarations so that a small change to a type is a small change to the text.
import ts from 'typescript';
import { tagOf } from './shapes.js';

const WIDTH = 110;
/** A shape that is shorter than this is clearer in full than by reference. */
const BRIEF = 48;

const indented = (text) => text.replace(/^/gm, '  ');
const fits = (text) => text.length <= WIDTH && !text.includes('\n');

/** Words share a line only with those that start alike, so that a new one does not move all the rest. */
function inRuns(words) {
  const runs = new Map();
  for (const word of words) {
    const [start] = /^"?(\w?\d+|.)/.exec(word);
    runs.set(start, [...(runs.get(start) ?? []), word]);
  }
  return [...runs.values()].flatMap((run) => `| ${run.join(' | ')} `.match(/\| .{1,108}(?= \|| $)/g));
}

/** The labels of the fields that are the same in every member of a long union. */
function commonTo({ form, parts }) {
  if (form !== 'union' || parts.length < 4 || parts.some((part) => part.form !== 'object')) return [];
  const [first] = parts;
  return first.labels.filter((label, i) => parts.every((it) => it.parts[it.labels.indexOf(label)] === first.parts[i]));
}

/** `nameOf` names a symbol, and `aliasOf` a shape that is exported. Any other that recurs is named by its first place. */
export function writer(nameOf, aliasOf) {
  const places = new Map();

  function write(shape, place, omitted) {
    if (shape.outline.length < BRIEF) return spell(shape, place, omitted);
    const known = aliasOf(shape) ?? places.get(shape);
    if (known) return known;
    if (shape.form === 'object' || shape.form === 'union') places.set(shape, `(as ${place})`);
    return spell(shape, place, omitted);
  }

  function spell(shape, place, omitted = []) {
    const { form, text, symbol, parts, labels } = shape;
    const common = commonTo(shape);
    const placeOf = (part, i) =>
      form === 'list'
        ? `${place}[]`
        : `${place}.${(labels[i] || tagOf(part) || `${i}`).replace(/^mutable |"|\??: $/g, '')}`;
    const written = parts.flatMap((part, i) =>
      omitted.includes(labels[i]) ? [] : (labels[i] ?? '') + write(part, placeOf(part, i), common),
    );
    if (common.length > 0) {
      const each = spell(
        parts[0],
        place,
        parts[0].labels.filter((label) => !common.includes(label)),
      );
      return `${each} and one of\n${indented(written.map((member) => `| ${member}`).join('\n'))}`;
    }
    const line = written.join({ object: '; ', union: ' | ', intersection: ' & ' }[form] ?? ', ');
    switch (form) {
      case 'word':
        return text;
      case 'named':
        return parts.length > 0 ? `${nameOf(symbol)}<${line}>` : nameOf(symbol);
      case 'list':
        return `List<${line}>`;
      case 'tuple':
        return `${text}[${line}]`;
      case 'function':
        return `${text}(${written.slice(0, -1).join(', ')}) => ${written.at(-1)}`;
      case 'object':
        return fits(line) ? `{ ${line} }` : `{\n${indented(written.join('\n'))}\n}`;
      case 'union': {
        if (fits(line)) return line;
        const areWords = parts.every((part) => part.form === 'word');
        return `\n${indented((areWords ? inRuns(written) : written.map((member) => `| ${member}`)).join('\n'))}`;
      }
      default:
        return line;
    }
  }

  return { write, spell };
}

const has = (node, kind) => node.modifiers?.some((modifier) => modifier.kind === kind);

/** A declaration as it was written, without comments or private members, and with `nameOf` each name in it. */
export function asWritten(declaration, checker, nameOf) {
  const { text } = declaration.getSourceFile();

  function copy(node) {
    if (ts.isJSDoc(node) || has(node, ts.SyntaxKind.PrivateKeyword)) return '';
    const space = text.slice(node.pos, node.getStart()).replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
    const isField = (it) => ts.isPropertySignature(it) || ts.isPropertyDeclaration(it);
    if (node.kind === ts.SyntaxKind.ReadonlyKeyword && isField(node.parent)) return `${space}\0`;
    if (ts.isIdentifier(node) || ts.isQualifiedName(node)) {
      const symbol = checker.getSymbolAtLocation(node);
      return space + ((symbol && nameOf(symbol)) ?? node.getText());
    }
    const children = node.getChildren();
    if (children.length === 0) return node.pos === node.end ? '' : space + node.getText();
    const whole = children.map(copy).join('');
    return isField(node) && !has(node, ts.SyntaxKind.ReadonlyKeyword) ? whole.replace(/\S/, 'mutable $&') : whole;
  }

  return copy(declaration)
    .replaceAll('\0 ', '')
    .replace(/\n\s*\n/g, '\n')
    .replace(/^\s*(export )?(declare )?|;$/g, '')
    .replace(/\{\s+((?:[^{}\n]+\n\s*){1,4})\}/g, (block, fields) => {
      const line = `{ ${fields.replace(/\s+/g, ' ').replace(/;? $/, '')} }`;
      return line.length < BRIEF * 1.5 ? line : block;
    })
    .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2))
    .replace(/;$/gm, '');
}
