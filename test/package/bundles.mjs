// Bundles each installed game for a browser, alone and with all that a UI might add. It is given the path of esbuild.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';

const { buildSync } = createRequire(import.meta.url)(process.argv[2]);

const GAMES = ['barbarossa', 'assault', 'asl', 'doomsday'];
const LIBRARIES = ['hexcounter', 'fp-ts', 'io-ts', 'seedrandom'];

const alone = (game) => `export * from 'hexcounter/${game}';`;
const equipped = (game) => `${alone(game)}
  export * as svg from 'hexcounter/svg';
  export * as tools from 'hexcounter/tools';
  export * as online from 'hexcounter/boardgame-io';
  export { ${game}Bot as bot } from 'hexcounter/bots';`;

/** The games that have a module in a built file, or whose bots have. Our bundler heads each module with its path. */
const gamesIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^\/\/ src\/(?:games|tools\/bots)\/(\w+)\//gm)].map(([, game]) => game);

/** For a browser, esbuild refuses any of Node's modules. */
function bundle(game, contents) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    platform: 'browser',
    globalName: 'bundled',
    minify: true,
    metafile: true,
    write: false,
  });
  const [{ inputs, imports }] = Object.values(metafile.outputs);
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0 && file.includes('node_modules/'));
  assert.deepEqual(imports, []);
  assert.deepEqual([...new Set(files.flatMap(gamesIn))], [game], `the games in a bundle of ${game}`);
  const strangers = files.filter((file) => !LIBRARIES.includes(/.*node_modules\/([^/]+)/.exec(file)[1]));
  assert.deepEqual(strangers, [], `other libraries in a bundle of ${game}`);
  return outputFiles[0].text;
}

/** Each runs where there is only the language itself, and none of Node's globals. */
const startOf = (game) => `
  const game = bundled.${game};
  const [scenario] = Object.values(game.scenarios);
  const state = game.setup(scenario, { seed: 'browser' }).right;
  const [{ side }] = game.pending(state);`;
const PLAY = `game.apply(game.load(game.save(state)).right, game.legal(state, side)[0])._tag`;
const USE = `[
  game.apply(state, bundled.bot(bundled.tools.seatAt(game, state, side, 'browser')))._tag,
  bundled.svg.drawView(game, scenario, game.view(state, side))._tag,
  typeof bundled.online.toBoardgameIo(game),
].join()`;

const kB = ({ length }) => `${Math.round(length / 1000)} kB`;
const sizeOf = (code) => `${kB(new globalThis.TextEncoder().encode(code))} minified, ${kB(gzipSync(code))} gzipped`;

for (const game of GAMES) {
  const [least, most] = [alone, equipped].map((source) => bundle(game, source(game)));
  assert.equal(runInNewContext(`${least}${startOf(game)}${PLAY}`), 'Right');
  assert.equal(runInNewContext(`${most}${startOf(game)}${USE}`), 'Right,Right,object');
  console.log(`${game}: ${sizeOf(least)}; with svg, tools, its bot and boardgame-io: ${sizeOf(most)}`);
}
