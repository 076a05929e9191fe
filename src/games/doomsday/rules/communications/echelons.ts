// 3.6.3 to 3.6.5: who may trace to whom.
import { EMPTY } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import type { State } from '../../state.js';
import { type Nation, NATIONS, type Sector } from '../../terms.js';
import type { Theatre } from '../../theatre.js';
import { commands } from '../forces.js';
import { cadrePost, hqMuster, hqPost } from '../muster.js';
import { facesIn, type Post } from '../posts.js';

/** French units trace only through French HQs (19.2), so each of those is the top of a chain. */
export const isTop = (post: Post): boolean => post.kind === 'army-group' || (post.nation === 'france' && post.isHq);

export const needsCadre = (post: Post): boolean => post.division !== undefined && post.kind !== 'cadre';

const hasSectorStripe = (state: State, { side, hq }: Post): boolean =>
  side === 'nato' && hq !== undefined && facesIn(state.scenario).get(hq)?.kind === 'army-group';

const listed = (superior: Post | undefined): readonly Post[] => (superior ? [superior] : EMPTY);

function hqsAbove(state: State, post: Post): readonly Post[] {
  const { side, nation, hq: stripe } = post;
  const own = post.isHq || stripe === undefined ? undefined : hqPost(state, stripe);
  // Whoever traces straight to a NATO army group uses that of the sector where it stands, whatever its stripe (3.6.5).
  const wantsGroup = post.isHq || (own ? side === 'nato' && own.kind === 'army-group' : hasSectorStripe(state, post));
  if (!wantsGroup && stripe !== undefined && (side === 'nato' || nation === 'ussr')) return listed(own);
  const { theatre, posts } = hqMuster(state, side);
  const sector = theatre.sector(post.at);
  const found: Post[] = [];
  for (const hq of posts) {
    // A unit with no stripe may use any HQ that commands it, and a Soviet ally's any such army besides its own HQ.
    const isAbove = wantsGroup
      ? hq.kind === 'army-group' && (side === 'pact' || commands(hq, nation, sector))
      : hq === own || ((stripe === undefined || hq.kind === 'army') && commands(hq, nation, sector));
    if (isAbove) found.push(hq);
  }
  return found;
}

/** The forces that this one may trace to. */
export function superiorsOf(state: State, post: Post): readonly Post[] {
  if (needsCadre(post)) return listed(cadrePost(state, post.division, post.side));
  const hqs = isTop(post) ? EMPTY : hqsAbove(state, post);
  return post.nation === 'france' ? hqs.filter(({ nation }) => nation === 'france') : hqs;
}

type Sources = Readonly<Record<Sector | 'all', readonly Hex[]>>;

const sourcesIn = memo(({ sources, sector }: Theatre) => {
  const of = (nation: Nation): Sources => ({
    all: sources(nation),
    northag: sources(nation).filter((hex) => sector(hex) === 'northag'),
    centag: sources(nation).filter((hex) => sector(hex) === 'centag'),
  });
  return new Map(NATIONS.map((nation) => [nation, of(nation)]));
});

/** Its own nation's sources, on its side of the NORTHAG/CENTAG boundary. A division's units need their cadre (12.2.2). */
export function sourcesOf(theatre: Theatre, post: Post): readonly Hex[] {
  if (needsCadre(post)) return EMPTY;
  const { all, northag, centag } = sourcesIn(theatre).get(post.nation) as Sources;
  if (post.side === 'pact' || post.nation === 'france') return all;
  return (post.sector ?? theatre.sector(post.at)) === 'northag' ? northag : centag;
}
