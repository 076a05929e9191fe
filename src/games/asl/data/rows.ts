/** The words of each line of a table written as text, without its blank lines or its line of headings. */
export const wordsOf = (table: string): string[][] =>
  table
    .split('\n')
    .map((line) => line.split(/\s+/).filter(Boolean))
    .filter((words) => words.length > 0)
    .slice(1);
