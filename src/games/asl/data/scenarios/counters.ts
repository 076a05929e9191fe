/** `numbered('g', 2, 'german-4-6-7')` is g1 and g2. */
export const numbered = (prefix: string, count: number, type: string): { id: string; type: string }[] =>
  Array.from({ length: count }, (_, i) => ({ id: `${prefix}${i + 1}`, type }));
