/**
 * The most seekers that can each be given one of their choices, where a choice takes `room(choice)` seekers. It tells
 * whether a half-made set of picks can still be completed.
 */
export function mostMatched<Choice>(
  choices: readonly (readonly Choice[])[],
  room: (choice: Choice) => number = () => 1,
): number {
  const holders = new Map<Choice, number[]>();
  const seat = (seeker: number, tried: Set<Choice>): boolean => {
    const own = choices[seeker] ?? [];
    const free = own.find((choice) => (holders.get(choice)?.length ?? 0) < room(choice));
    if (free !== undefined) {
      holders.set(free, [...(holders.get(free) ?? []), seeker]);
      return true;
    }
    for (const choice of own) {
      if (tried.has(choice)) continue;
      tried.add(choice);
      const seated = holders.get(choice) ?? [];
      const displaced = seated.findIndex((holder) => seat(holder, tried));
      if (displaced < 0) continue;
      seated[displaced] = seeker;
      return true;
    }
    return false;
  };
  return choices.filter((_, seeker) => seat(seeker, new Set())).length;
}
