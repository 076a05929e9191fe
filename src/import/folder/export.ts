import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { isRecord, quote } from '../../core/codec.js';
import { type Checked, problem, under } from '../../core/problem.js';
import type { Contents, Files } from '../files.js';
import { type AnyScenario, layoutOf } from './games/index.js';
import { writeJson } from './json.js';
import { copyOf, pathsLike, pathText, replaceAt } from './paths.js';
import { MAIN_FILE } from './sources.js';
import { writeSheet } from './write-sheet.js';

/**
 * A scenario as files to type over: a Tiled map, CSV sheets, and `scenario.json` with the rest. `readScenario` gives
 * back a scenario that plays the same. One that its game's `setup` refuses gives the same problems.
 */
export function exportScenario(scenario: AnyScenario): Checked<Files> {
  if (!isRecord(scenario)) return left([problem('malformed', '', `expected a scenario, found ${quote(scenario)}`)]);
  const layout = layoutOf(scenario);
  if (isLeft(layout)) return layout;
  const problems = layout.right.check(scenario);
  if (problems.length > 0) return left(problems);
  const { maps, sheets } = layout.right;
  const files: Record<string, Contents> = {};
  let rest = copyOf(scenario);
  for (const path of pathsLike(scenario, maps.at)) {
    const written = maps.write(scenario, path);
    if (isLeft(written)) return left(under(pathText(path.slice(0, -1)), written.left));
    Object.assign(files, written.right.files);
    replaceAt(rest, path, written.right.reference);
  }
  const names: string[] = [];
  for (const sheet of sheets) {
    const written = writeSheet(sheet, rest, scenario);
    if (!written) continue;
    rest = written.rest;
    files[`${sheet.name}.csv`] = written.csv;
    names.push(sheet.name);
  }
  return right({ [MAIN_FILE]: writeJson({ ...(rest as object), sheets: names }), ...files });
}
