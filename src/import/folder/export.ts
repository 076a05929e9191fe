import { isLeft } from 'fp-ts/lib/Either.js';
import type { Contents, Files } from '../files.js';
import { type AnyScenario, layoutOf } from './games/index.js';
import { writeJson } from './json.js';
import { copyOf, pathsLike, replaceAt } from './paths.js';
import { MAIN_FILE } from './sources.js';
import { writeSheet } from './write-sheet.js';

/**
 * A scenario as files to type over: a Tiled map, CSV sheets, and `scenario.json` with the rest. `readScenario` gives
 * back a scenario that plays the same. One that its game's `setup` refuses gives no files.
 */
export function exportScenario(scenario: AnyScenario): Files {
  const layout = layoutOf(scenario);
  if (isLeft(layout) || layout.right.check(scenario).length > 0) return {};
  const { maps, sheets } = layout.right;
  const files: Record<string, Contents> = {};
  let rest = copyOf(scenario);
  for (const path of pathsLike(scenario, maps.at)) {
    const written = maps.write(scenario, path);
    Object.assign(files, written.files);
    replaceAt(rest, path, written.reference);
  }
  const names: string[] = [];
  for (const sheet of sheets) {
    const written = writeSheet(sheet, rest, scenario);
    if (!written) continue;
    rest = written.rest;
    files[`${sheet.name}.csv`] = written.csv;
    names.push(sheet.name);
  }
  return { [MAIN_FILE]: writeJson({ ...(rest as object), sheets: names }), ...files };
}
