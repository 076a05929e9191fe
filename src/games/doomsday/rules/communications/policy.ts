// A side's lines as a policy of the supply system, and as they run once a house rule has altered that policy.
import { type ChainPolicy, chains, type Link } from '../../../../systems/supply/chain.js';
import { isSupplied, traceSupply } from '../../../../systems/supply/supply.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import { boardOf, waysNow } from '../../theatre.js';
import { swap } from '../../types.js';
import { cadreIn, hqIn, hqMuster, unitMuster } from '../muster.js';
import { faceOf, type Post, postOf } from '../posts.js';
import { type Army, isTop, sourcesOf, superiorsOf } from './echelons.js';
import { Heeding, isUsable, type Lines } from './lines.js';
import { roadNetwork } from './roads.js';
import { groundOf, rangeNetwork } from './trace.js';

export function armyOf(state: State, side: Side): Army {
  const units = unitMuster(state, side);
  const hqs = hqMuster(state, side);
  return {
    theatre: units.theatre,
    hqs: hqs.posts,
    units: units.posts,
    hqNamed: (id) => hqIn(hqs, state.scenario, id),
    cadreOf: ({ division }) => cadreIn(units, state.scenario, division),
  };
}

/** A policy may be asked about a force that is only imagined. */
const postFor = (state: State, force: Force): Post => postOf(force, faceOf(force), boardOf(state).hex(force.hex));

export function supplyPolicy(state: State, side: Side): ChainPolicy<Force> {
  const [army, ground] = [armyOf(state, side), groundOf(state, side)];
  function* links(force: Force): Generator<Link<Force>> {
    const post = postFor(state, force);
    for (const { force: superior, at, range } of superiorsOf(army, post)) {
      yield { superior, network: rangeNetwork(ground, [at], range) };
    }
    const sources = sourcesOf(army.theatre, post);
    if (isTop(post)) yield { network: roadNetwork(waysNow(state), ground, post.at, sources) };
    yield { network: rangeNetwork(ground, sources, state.scenario.sites.sourceRange) }; // 3.6.3
  }
  return swap(state, 'supply', { board: army.theatre.board, links }, side);
}

/** A house rule may lengthen a range or cheapen a step, so these take none of the book's short cuts. */
export function houseLines(state: State, side: Side): Lines {
  const army = armyOf(state, side);
  const { board, links } = supplyPolicy(state, side);

  const tracers = Object.values(Heeding).map((heeding) =>
    chains<Force>({
      board,
      *links(force) {
        for (const link of links(force))
          if (!link.superior || isUsable(postFor(state, link.superior), heeding)) yield link;
      },
    }),
  );
  const firstLink = (post: Post, isWanted: (link: Link<Force>) => boolean): Link<Force> | undefined =>
    [...links(post.force)].find((link) => isWanted(link) && isSupplied(board, link.network, post.at));
  return {
    army,
    chainOf: (post, heeding) => tracers[heeding]?.(post.force)?.map((superior) => postFor(state, superior)),
    firstReached(post) {
      const superior = firstLink(post, (link) => link.superior !== undefined)?.superior;
      return superior && postFor(state, superior);
    },
    legOf(post, superior) {
      const link = firstLink(post, (each) => each.superior?.id === superior?.id);
      return link ? traceSupply(board, link.network).trail(post.at) : [];
    },
  };
}
