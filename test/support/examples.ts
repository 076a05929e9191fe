// The JavaScript examples of a page, as modules that the tests can import.
import { readFileSync } from 'node:fs';

/** Each keeps the line numbers that it has in the page. */
export function examplesIn(page: string) {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^```js\n(.*?)^```/gms)].map(({ 1: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    return { line, code: '\n'.repeat(line) + code };
  });
}

/** A plugin for Vite, by which `page.md?example=12` is the example that opens on line 12. */
export const pageExamples = {
  name: 'page-examples',
  enforce: 'pre' as const,
  load(id: string) {
    const [, page, opening] = /^(.*\.md)\?example=(\d+)$/.exec(id) ?? [];
    return page && examplesIn(page).find(({ line }) => line === Number(opening))?.code;
  },
};
