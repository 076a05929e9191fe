import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { afterAll, expect } from 'vitest';
import { GAMES } from '../../src/cli/games.js';
import { run } from '../../src/cli/run.js';

/** A folder that goes when the file's tests are over, and a way to write in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'hexcounter-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const file = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return { folder, file };
}

/** Node 20 cannot run TypeScript on a thread, so a worker is built first, as the package's is. */
export async function buildWorker(source, folder, name) {
  const outfile = join(folder, `${name}.mjs`);
  await build({ entryPoints: [fileURLToPath(source)], bundle: true, platform: 'node', format: 'esm', outfile });
  return pathToFileURL(outfile);
}

export const commandLine =
  ({ games = GAMES, worker = undefined, progress = undefined } = {}) =>
  async (...args) => {
    const [out, err] = [[], []];
    const terminal = { print: (line) => out.push(line), complain: (line) => err.push(line), progress };
    const status = await run(args, { terminal, games, worker });
    return { status, out: out.join('\n'), err: err.join('\n') };
  };

export const hexcounter = commandLine();

export function expectComplaint({ status, out, err }, message) {
  expect({ status, out, lines: err.split('\n').length }).toEqual({ status: 2, out: '', lines: 1 });
  expect(err).toContain(message);
}
