// The JSON files of a folder.
import { flatMap, mapLeft } from 'fp-ts/lib/Either.js';
import { isRecord } from '../../core/codec.js';
import { parseJson, type Problem } from '../../core/problem.js';
import { inFile, type Read } from '../files.js';
import { readText } from '../text.js';
import type { Folder } from './layout.js';
import { missing } from './maps.js';

const WIDTH = 120;

export function readJson(file: string, folder: Folder): Read<unknown> {
  const contents = folder.find(file);
  if (contents === undefined) return missing(file, folder);
  const named = mapLeft((problems: readonly Problem[]) => inFile(file, problems));
  return flatMap(readText(file, contents), (text) => named(parseJson(text)));
}

function written(value: unknown, indent: string, before = ''): string {
  const isList = Array.isArray(value);
  if (!isList && !isRecord(value)) return `${before}${JSON.stringify(value)}`;
  const inner = `${indent}  `;
  const parts = Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([key, part]) => written(part, inner, isList ? '' : `${JSON.stringify(key)}: `));
  const [open, close] = isList ? '[]' : '{}';
  const line = `${before}${open}${parts.join(', ')}${close}`;
  if (parts.length === 0 || (indent.length + line.length < WIDTH && !line.includes('\n'))) return line;
  return `${before}${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** JSON for a person to edit: whatever fits on a line is on one. */
export const writeJson = (value: unknown): string => `${written(value, '')}\n`;
