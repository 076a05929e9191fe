// 11.1: who an untried leader is stays undecided until it is turned over. A shuffle of face-down counters makes a cup,
// and a counter in it may itself be an unknown from an earlier cup. So the chances are those of the real counters.
import { lessOne, plus, replacedAt } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import { leadersWith } from '../../copy.js';
import type { FaceDown, Leaders, Unit } from '../../state.js';
import type { Theatre } from '../../theatre.js';
import type { RollingPlay } from '../../types.js';

export const STARTING_CUP = 0;
export const LATER_CUP = 1;

type Cups = Leaders['cups'];
type Chances = ReadonlyMap<string, number>;

const chancesByCup = latest((cups: Cups) => new Array<Chances | undefined>(cups.length).fill(undefined));

function chancesIn(cups: Cups, cup: number): Chances {
  const counters = cups[cup] ?? [];
  const chances = new Map<string, number>();
  const add = (chance: number, id: string): unknown =>
    chances.set(id, (chances.get(id) ?? 0) + chance / counters.length);
  for (const counter of counters) {
    if (typeof counter === 'string') add(1, counter);
    else if (counter < cup) identitiesIn(cups, counter).forEach(add);
  }
  return chances;
}

/** The chance that a counter from this cup is each leader. */
export const identitiesIn = (cups: Cups, cup: number): Chances => (chancesByCup(cups)[cup] ??= chancesIn(cups, cup));

/** The highest rating in each cup; -1 where no leader in it has one. */
export const bestRatings = latest((cups: Cups, roster: Theatre['roster']): readonly number[] => {
  const best: number[] = [];
  for (const counters of cups) {
    let highest = -1;
    for (const counter of counters) {
      const rating = typeof counter === 'string' ? roster.get(counter)?.rating : best[counter];
      if (typeof rating === 'number' && rating > highest) highest = rating;
    }
    best.push(highest);
  }
  return best;
});

/** Takes a known leader out of a cup. If it could have come in from two earlier cups, chance says from which. */
function takeOut(play: RollingPlay, cups: Cups, cup: number, leader: string): Cups {
  const counters = cups[cup] ?? [];
  const less = (counter: FaceDown, from: Cups): Cups => replacedAt(from, cup, lessOne(counters, counter));
  if (counters.includes(leader)) return less(leader, cups);
  const ways = new Map<string, number>();
  for (const earlier of counters) {
    const chance = typeof earlier === 'number' && identitiesIn(cups, earlier).get(leader);
    if (chance) ways.set(`${earlier}`, (ways.get(`${earlier}`) ?? 0) + chance);
  }
  const earlier = Number(play.draw('11.1.3', ways, `the cup that ${leader} came through`));
  return less(earlier, takeOut(play, cups, earlier, leader));
}

export function drawIdentity(play: RollingPlay, unit: Unit, cup: number): string {
  const { leaders } = play.state;
  const leader = play.draw('11.1.4', identitiesIn(leaders.cups, cup), unit.id);
  play.set({ leaders: leadersWith(leaders, { cups: takeOut(play, leaders.cups, cup, leader) }) });
  return leader;
}

/** Mixes the pool and takes one counter from it (5.4.1). */
export function takeFromPool({ cups, pool, unarrived, eliminated, issued }: Leaders): {
  leaders: Leaders;
  cup: number;
} {
  const [first] = pool;
  const isMixed = typeof first === 'number' && pool.every((counter) => counter === first);
  const cup = isMixed ? first : cups.length;
  return {
    cup,
    leaders: {
      cups: isMixed ? cups : plus(cups, pool),
      pool: pool.slice(1).map(() => cup),
      unarrived,
      eliminated,
      issued,
    },
  };
}
