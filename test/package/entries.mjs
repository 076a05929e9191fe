// Checks how the installed package is built: no module twice in one format, and no worker pool in the library.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
const dist = join(dirname(require.resolve('hexcounter/package.json')), 'dist');

for (const ending of ['.js', '.cjs']) {
  const holders = new Map();
  for (const file of readdirSync(dist).filter((name) => name.endsWith(ending))) {
    const code = readFileSync(join(dist, file), 'utf8');
    assert(
      file === 'cli.js' || !/(from |import ?\(?|require\()['"]piscina['"]/.test(code),
      `${file} uses the command's worker pool`,
    );
    // The bundler heads the code of each module with its path.
    for (const [, source] of code.matchAll(/^\/\/ (src\/\S+\.ts)$/gm)) {
      assert.equal(holders.get(source) ?? file, file, `${source} is in both ${holders.get(source)} and ${file}`);
      holders.set(source, file);
    }
  }
  assert(holders.has('src/games/doomsday/game.ts'), `the ${ending} files do not name their modules`);
}

/** The libraries that loading a file loads, through any chunks. */
function librariesOf(file, seen = new Set()) {
  if (seen.has(file)) return [];
  seen.add(file);
  const code = readFileSync(join(dist, file), 'utf8');
  return [...code.matchAll(/(?:from |import ?\(?|require\()['"]([^'"\s]+)['"]/g)].flatMap(([, name]) =>
    name.startsWith('./') ? librariesOf(name, seen) : [name],
  );
}

const READERS = ['@rgrove/parse-xml', 'fflate', 'papaparse'];
for (const ending of ['.js', '.cjs']) {
  const readersOf = (entry) => READERS.filter((name) => librariesOf(entry + ending).includes(name));
  assert.deepEqual(readersOf('import'), READERS);
  for (const entry of ['index', 'asl', 'assault', 'barbarossa', 'doomsday', 'systems', 'testing', 'tools', 'bots']) {
    assert.deepEqual(readersOf(entry), [], `${entry}${ending} loads a library of hexcounter/import`);
  }
}
console.log('Each module is in one file of each format, and no game loads the libraries of the readers');
