/** The seekers that have one choice, and the last newcomer for whom it was tried. */
interface Bench {
  readonly seated: number[];
  readonly room: number;
  triedFor: number;
}

/**
 * The most seekers that can each be given one of their choices, where a choice takes `room(choice)` seekers. It tells
 * whether a half-made set of picks can still be completed.
 */
export function mostMatched<Choice>(
  choices: readonly (readonly Choice[])[],
  room: (choice: Choice) => number = () => 1,
): number {
  const benches = new Map<Choice, Bench>();
  function benchOf(choice: Choice): Bench {
    let bench = benches.get(choice);
    if (!bench) benches.set(choice, (bench = { seated: [], room: room(choice), triedFor: -1 }));
    return bench;
  }
  function seat(seeker: number, newcomer: number): boolean {
    const own = choices[seeker] as readonly Choice[];
    for (const choice of own) {
      const bench = benchOf(choice);
      if (bench.seated.length >= bench.room) continue;
      bench.seated.push(seeker);
      return true;
    }
    for (const choice of own) {
      const bench = benchOf(choice);
      if (bench.triedFor === newcomer) continue;
      bench.triedFor = newcomer;
      const displaced = bench.seated.findIndex((holder) => seat(holder, newcomer));
      if (displaced < 0) continue;
      bench.seated[displaced] = seeker;
      return true;
    }
    return false;
  }
  let matched = 0;
  for (let seeker = 0; seeker < choices.length; seeker++) if (seat(seeker, seeker)) matched++;
  return matched;
}
