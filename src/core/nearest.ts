// The name that was probably meant, for a message about one that is unknown.

/** Longer text is no name, and would be slow to compare. */
const LONGEST_NAME = 80;
const LETTERS_A_SLIP = 3;
const MOST_SLIPS = 3;

/** Letter case, accents, full-width forms and the marks between words count for nothing. */
const plain = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\s_-]/g, '');

/** How many letters must be added, dropped, changed or swapped with a neighbour. Past `most`, it gives up. */
function slipsBetween(one: string, other: string, most: number): number {
  if (Math.abs(one.length - other.length) > most) return Infinity;
  const at = (row: readonly number[], j: number): number => row[j] ?? Infinity;
  let earlier: number[] = [];
  let last = Array.from({ length: other.length + 1 }, (_, j) => j);
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    for (let j = 1; j <= other.length; j++) {
      const changed = at(last, j - 1) + (one[i - 1] === other[j - 1] ? 0 : 1);
      const swapped = one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1] ? at(earlier, j - 2) + 1 : Infinity;
      row.push(Math.min(changed, swapped, at(last, j) + 1, at(row, j - 1) + 1));
    }
    if (Math.min(...row) > most) return Infinity;
    [earlier, last] = [last, row];
  }
  return at(last, other.length);
}

/** The known name that is fewest slips from this one, the first of equals, if any is near enough to have been meant. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const given = plain(name);
  let most = Math.min(MOST_SLIPS, Math.floor(given.length / LETTERS_A_SLIP));
  let best: string | undefined;
  for (const each of known) {
    const slips = each.length > LONGEST_NAME ? Infinity : slipsBetween(given, plain(each), most);
    if (slips === 0) return each;
    if (slips <= most) [best, most] = [each, slips - 1];
  }
  return best;
}

/** The end of a message: `; did you mean "forest"?`, or else `otherwise` when no name is near. */
export function didYouMean(name: unknown, known: Iterable<string>, otherwise = ''): string {
  const meant = typeof name === 'string' ? nearest(name, known) : undefined;
  return meant === undefined ? otherwise : `; did you mean ${JSON.stringify(meant)}?`;
}
