import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { examplesIn } from '../support/examples.js';

describe.each(['guide-embedding', 'guide-tools', 'guide-rulings', 'presenter'])('docs/%s.md', (name) => {
  const page = fileURLToPath(new URL(`../../docs/${name}.md`, import.meta.url));
  const examples = examplesIn(page);

  test('has examples, and each checks something', () => {
    expect(examples).not.toEqual([]);
    for (const { code } of examples) expect(code).toMatch(/^assert[.(]|\.expect[A-Z]/m);
  });

  test.each(examples)('the example on line $line runs', async ({ line }) => {
    await import(`${page}?example=${line}`);
  });
});
