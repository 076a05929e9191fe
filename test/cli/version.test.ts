import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { hexcounter, scratch } from './support.js';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const { folder, file } = scratch();

test("--version prints the package's version alone", async () => {
  expect(await hexcounter('--version')).toEqual({ status: 0, out: version, err: '' });
});

test('--help tells of --version', async () => {
  expect((await hexcounter('--help')).out).toContain('hexcounter --version');
});

test("once bundled, it gives its own version and not that of the user's project", async () => {
  file('package.json', '{ "version": "99.0.0" }');
  const outfile = join(folder, 'cli.mjs');
  const entryPoints = [fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url))];
  // Some libraries that are bundled here are CommonJS, and require Node's own modules.
  const banner = { js: "const require = (await import('node:module')).createRequire(import.meta.url);" };
  await build({ entryPoints, bundle: true, platform: 'node', format: 'esm', banner, outfile });
  expect(execFileSync(process.execPath, [outfile, '--version'], { cwd: folder, encoding: 'utf8' })).toBe(
    `${version}\n`,
  );
});
