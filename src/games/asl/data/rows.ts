/** The words of each line of a table written as text, without its blank lines or its line of headings. */
export const wordsOf = (table: string): string[][] =>
  table
    .split('\n')
    .map((line) => line.split(/\s+/).filter(Boolean))
    .filter((words) => words.length > 0)
    .slice(1);

/** The rows, which each begin with a nation, and a copy of them for each nation that has the same counters. */
export const sharedOut = (
  rows: readonly string[][],
  sharers: Readonly<Record<string, readonly string[]>>,
): string[][] => [
  ...rows,
  ...Object.entries(sharers).flatMap(([model, nations]) =>
    nations.flatMap((nation) => rows.filter(([first]) => first === model).map((row) => row.with(0, nation))),
  ),
];
