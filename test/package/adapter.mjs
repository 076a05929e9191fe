// The adapter loads in both formats, in a project that has no boardgame.io.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { barbarossa } from 'hexcounter/barbarossa';
import * as imported from 'hexcounter/boardgame-io';

const require = createRequire(import.meta.url);
assert.throws(() => require.resolve('boardgame.io'), { code: 'MODULE_NOT_FOUND' });

for (const { toBoardgameIo } of [imported, require('hexcounter/boardgame-io')]) {
  const { name, validateSetupData } = toBoardgameIo(barbarossa);
  assert.equal(name, 'barbarossa');
  assert.equal(validateSetupData({ scenario: 'teaching' }, 2), undefined);
  assert.match(validateSetupData({ options: { seed: 'mine' } }, 2), /the server chooses the dice/);
}
console.log('The adapter loads without boardgame.io');
