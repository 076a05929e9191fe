// A side's lines as a policy of the supply system, and as they run once a house rule has altered that policy.
import { type ChainPolicy, chains, type Link } from '../../../../systems/supply/chain.js';
import { isSupplied, traceSupply } from '../../../../systems/supply/supply.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import { theatreOf, waysNow } from '../../theatre.js';
import { swap } from '../../types.js';
import { type Post, postFor } from '../posts.js';
import { isTop, sourcesOf, superiorsOf } from './echelons.js';
import { Heeding, isUsable, type Lines } from './lines.js';
import { roadNetwork } from './roads.js';
import { groundOf, rangeNetwork } from './trace.js';

export function supplyPolicy(state: State, side: Side): ChainPolicy<Force> {
  const [theatre, ground] = [theatreOf(state), groundOf(state, side)];
  function* links(force: Force): Generator<Link<Force>> {
    const post = postFor(state, force);
    for (const { stored: superior, at, range } of superiorsOf(state, post)) {
      yield { superior, network: rangeNetwork(ground, [at], range) };
    }
    const sources = sourcesOf(theatre, post);
    if (isTop(post)) yield { network: roadNetwork(waysNow(state), ground, post.at, sources) };
    yield { network: rangeNetwork(ground, sources, state.scenario.sites.sourceRange) }; // 3.6.3
  }
  return swap(state, 'supply', { board: theatre.board, links }, side);
}

/** A house rule may lengthen a range or cheapen a step, so these take none of the book's short cuts. */
export function houseLines(state: State, side: Side): Lines {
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
    [...links(post.stored)].find((link) => isWanted(link) && isSupplied(board, link.network, post.at));
  return {
    hasChain: (post, heeding) => tracers[heeding]?.(post.stored) !== undefined,
    chainOf: (post, heeding) => tracers[heeding]?.(post.stored)?.map((superior) => postFor(state, superior)),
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
