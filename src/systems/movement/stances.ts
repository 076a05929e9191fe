import { spread } from '../../hex/links.js';
import { type Bucket, enqueue } from '../../hex/search.js';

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
  /** Each step from a stance that has been reached for `spent`, where it leads, and its cost, which is not below 0. */
  readonly next: (stance: Stance, spent: number) => readonly (readonly [Pick, Stance, number])[];
  readonly keyOf: (stance: Stance) => string | number;
  readonly isGoal: (stance: Stance) => boolean;
  /** The least that the rest of the way could cost. No step may lower it by more than that step's cost. */
  readonly estimate: (stance: Stance) => number;
}

/** A stance that a quest has reached, with the steps into it that tie for the cheapest so far. */
interface Reached<Stance, Pick> {
  readonly stance: Stance;
  readonly cost: number;
  readonly from: Reached<Stance, Pick>[];
  readonly picks: Pick[];
  /** A cheaper way to it has been found since. */
  isBettered: boolean;
}

/** The first steps of all the cheapest ways to a goal, for a mover that must take one. None if there is no way. */
export function bestFirstSteps<Stance, Pick>(start: Stance, quest: Quest<Stance, Pick>): Pick[] {
  type Way = Reached<Stance, Pick>;
  const first: Way = { stance: start, cost: 0, from: [], picks: [], isBettered: false };
  const best = new Map([[quest.keyOf(start), first]]);
  const goOn = (from: Way, rank: Bucket<Way>): void => {
    for (const step of quest.next(from.stance, from.cost)) {
      const stance = step[1];
      const cost = from.cost + step[2];
      const key = quest.keyOf(stance);
      const rival = best.get(key);
      if (rival && cost >= rival.cost) {
        if (cost > rival.cost) continue;
        rival.from.push(from);
        rival.picks.push(step[0]);
        continue;
      }
      if (rival) rival.isBettered = true;
      const way = { stance, cost, from: [from], picks: [step[0]], isBettered: false };
      best.set(key, way);
      enqueue(rank, cost + quest.estimate(stance), way);
    }
  };
  const goals: Way[] = [];
  let rank: Bucket<Way> | undefined = { cost: quest.estimate(start), waiting: [first], next: undefined };
  for (; rank && goals.length === 0; rank = rank.next) {
    for (const way of rank.waiting) {
      if (way.isBettered) continue;
      if (quest.isGoal(way.stance)) goals.push(way);
      else goOn(way, rank);
    }
  }
  const firsts: Pick[] = [];
  for (const { from, picks } of spread(goals, (way) => way.from)) {
    for (let i = 0; i < from.length; i++) if (from[i] === first) firsts.push(picks[i] as Pick);
  }
  return firsts;
}
