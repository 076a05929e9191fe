import { setFlagsFromString } from 'node:v8';
import { expect, test } from 'vitest';
import { interned } from '../../src/core/interned.js';

setFlagsFromString('--allow-natives-syntax');
const haveOneShape = new Function('one', 'other', 'return %HaveSameMap(one, other)');

test.each(['IX Corps', '0304', '7', '__proto__', '', 'a long name '.repeat(9)])('%j is interned as itself', (name) => {
  expect(interned(name)).toBe(name);
});

test("the names of a large scenario do not cost the program's other objects their shared shapes", () => {
  for (let i = 0; i < 5000; i++) interned(`Corps ${i}`);
  const made = () => Object.assign({}, { aKeyOfTheHost: 1 });
  expect(haveOneShape(made(), made())).toBe(true);
});
