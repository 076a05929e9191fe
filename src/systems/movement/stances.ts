/** A way to get into a stance, and the commands that lead there. */
export interface Manoeuvre<Stance, Pick> {
  readonly stance: Stance;
  readonly picks: readonly Pick[];
}

/**
 * Every stance that a mover can get into, cheapest first, for games in which a hex alone does not say what a unit
 * can do next, as when it has a facing. It is lazy, so a search for any one way stops early.
 */
export function* manoeuvres<Stance extends { readonly spent: number }, Pick>(
  start: Stance,
  next: (stance: Stance) => readonly (readonly [Pick, Stance])[],
  keyOf: (stance: Stance) => string | number,
): Generator<Manoeuvre<Stance, Pick>> {
  const open: Manoeuvre<Stance, Pick>[] = [{ stance: start, picks: [] }];
  const seen = new Set<string | number>();
  for (let now = open.shift(); now; now = open.shift()) {
    if (seen.size === seen.add(keyOf(now.stance)).size) continue;
    yield now;
    for (const [pick, stance] of next(now.stance)) {
      const place = open.findLastIndex((other) => other.stance.spent <= stance.spent) + 1;
      open.splice(place, 0, { stance, picks: [...now.picks, pick] });
    }
  }
}
