// Runs every JavaScript example in the pages that it is given.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

let count = 0;
for (const page of process.argv.slice(2)) {
  for (const [, code] of readFileSync(page, 'utf8').matchAll(/^```js\n(.*?)^```/gms)) {
    const file = `${basename(page)}.${++count}.mjs`;
    writeFileSync(file, code);
    execFileSync(process.execPath, [file], { stdio: ['ignore', 'ignore', 'inherit'] });
  }
}
assert(count > 0, 'the pages have no examples');
console.log(`The docs' ${count} examples run`);
