import { spread } from '../../hex/links.js';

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

/** A search for a goal among stances. */
export interface Quest<Stance, Pick> {
  /** Each step from a stance, where it leads, and its cost, which is above 0. */
  readonly next: (stance: Stance) => readonly (readonly [Pick, Stance, number])[];
  readonly keyOf: (stance: Stance) => string | number;
  readonly isGoal: (stance: Stance) => boolean;
  /** The least that the rest of the way could cost. No step may lower it by more than that step's cost. */
  readonly estimate: (stance: Stance) => number;
}

/** The first steps of all the cheapest ways to a goal, for a mover that must take one. None if there is no way. */
export function bestFirstSteps<Stance, Pick>(start: Stance, quest: Quest<Stance, Pick>): Pick[] {
  interface Way {
    readonly stance: Stance;
    readonly key: string | number;
    readonly cost: number;
    readonly spent: number;
    readonly last?: { readonly from: Way; readonly pick: Pick };
  }
  // For each stance, the ways into it that tie for the cheapest so far.
  const best = new Map<string | number, Way[]>();
  const next = (from: Way): (readonly [Pick, Way])[] => {
    const onward: (readonly [Pick, Way])[] = [];
    for (const [pick, stance, cost] of quest.isGoal(from.stance) ? [] : quest.next(from.stance)) {
      const key = quest.keyOf(stance);
      const total = from.cost + cost;
      const rivals = best.get(key);
      const least = rivals?.[0]?.cost ?? Infinity;
      if (total > least) continue;
      const way = { stance, key, cost: total, spent: total + quest.estimate(stance), last: { from, pick } };
      if (total === least) rivals?.push(way);
      else {
        best.set(key, [way]);
        onward.push([pick, way]);
      }
    }
    return onward;
  };
  const first: Way = { stance: start, key: quest.keyOf(start), cost: 0, spent: quest.estimate(start) };
  best.set(first.key, [first]);
  const goals: Way[] = [];
  for (const { stance: way } of manoeuvres(first, next, ({ key }) => key)) {
    if (way.spent > (goals[0]?.spent ?? Infinity)) break;
    if (quest.isGoal(way.stance)) goals.push(way);
  }
  const stepsInto = ({ key }: Way): NonNullable<Way['last']>[] =>
    (best.get(key) ?? []).flatMap(({ last }) => last ?? []);
  return [...spread(goals, (way) => stepsInto(way).map(({ from }) => from))]
    .flatMap(stepsInto)
    .flatMap(({ from, pick }) => (from === first ? [pick] : []));
}
