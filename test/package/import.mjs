// Uses the installed readers, schemas and `check`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { barbarossa } from 'hexcounter/barbarossa';
import * as imported from 'hexcounter/import';

const require = createRequire(import.meta.url);
const hexcounter = (...words) =>
  spawnSync('npx', ['--no', '--', 'hexcounter', ...words], { encoding: 'utf8', maxBuffer: 2 ** 28 });

const map = `<map orientation="hexagonal" width="2" height="1" tilewidth="32" tileheight="28" hexsidelength="16"
    staggeraxis="x" staggerindex="odd">
  <tileset firstgid="1" name="ground" tilecount="1">
    <tile id="0"><properties><property name="terrain" value="forest"/></properties></tile>
  </tileset>
  <layer name="Ground" width="2" height="1"><data encoding="csv">1,1</data></layer>
</map>`;
for (const { readTiled } of [imported, require('hexcounter/import')]) {
  assert.deepEqual(Object.values(readTiled({ 'map.tmx': map }, 'map.tmx').right.legend), ['forest']);
}

for (const game of ['asl', 'assault', 'barbarossa', 'doomsday']) {
  assert.deepEqual(require(`hexcounter/schemas/${game}.json`).properties.game, { enum: [game] });
}
assert.deepEqual(JSON.parse(hexcounter('schema', 'asl').stdout), require('hexcounter/schemas/asl.json'));

const scenario = { $schema: require.resolve('hexcounter/schemas/barbarossa.json'), ...barbarossa.scenarios.teaching };
writeFileSync('sound.json', JSON.stringify(scenario));
writeFileSync('faulty.json', JSON.stringify({ ...scenario, specail: [] }));
assert.equal(hexcounter('check', 'sound.json').status, 0);
const faulty = hexcounter('check', 'faulty.json');
assert.equal(faulty.status, 1);
assert.match(faulty.stdout, /did you mean "special"\?/);
console.log('The readers load both ways, each game has its schema, and the command checks files');
