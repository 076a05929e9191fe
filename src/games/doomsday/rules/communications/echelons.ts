// 3.6.3 to 3.6.5: who may trace to whom.
import { memo } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import { type Nation, NATIONS, type Sector } from '../../terms.js';
import type { Theatre } from '../../theatre.js';
import { commands, isHq } from '../forces.js';
import type { Post } from '../posts.js';

/** One side's forces on the map. */
export interface Army {
  readonly theatre: Theatre;
  readonly hqs: readonly Post[];
  readonly units: readonly Post[];
  readonly hqNamed: (id: string) => Post | undefined;
  readonly cadreOf: (post: Post) => Post | undefined;
}

/** French units trace only through French HQs (19.2), so each of those is the top of a chain. */
export const isTop = (post: Post): boolean => post.kind === 'army-group' || (post.nation === 'france' && isHq(post));

export const needsCadre = (post: Post): boolean => post.division !== undefined && post.kind !== 'cadre';

const hasSectorStripe = ({ counters }: Theatre, { side, hq }: Post): boolean =>
  side === 'nato' && hq !== undefined && counters.get(hq)?.kind === 'army-group';

const listed = (superior: Post | undefined): readonly Post[] => (superior ? [superior] : []);

function hqsAbove({ theatre, hqs, hqNamed }: Army, post: Post): readonly Post[] {
  const sector = theatre.sector(post.at);
  // Whoever traces straight to a NATO army group uses that of the sector where it stands, whatever its stripe (3.6.5).
  if (isHq(post) || hasSectorStripe(theatre, post))
    return hqs.filter((hq) => hq.kind === 'army-group' && (hq.side === 'pact' || commands(hq, post.nation, sector)));
  if (post.hq === undefined) return hqs.filter((hq) => commands(hq, post.nation, sector));
  if (post.side === 'nato' || post.nation === 'ussr') return listed(hqNamed(post.hq));
  return hqs.filter((hq) => hq.id === post.hq || (hq.kind === 'army' && commands(hq, post.nation, sector)));
}

/** The forces that this one may trace to. */
export function superiorsOf(army: Army, post: Post): readonly Post[] {
  if (needsCadre(post)) return listed(army.cadreOf(post));
  const hqs = isTop(post) ? [] : hqsAbove(army, post);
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

const NONE: readonly Hex[] = [];

/** Its own nation's sources, on its side of the NORTHAG/CENTAG boundary. A division's units need their cadre (12.2.2). */
export function sourcesOf(theatre: Theatre, post: Post): readonly Hex[] {
  if (needsCadre(post)) return NONE;
  const { all, northag, centag } = sourcesIn(theatre).get(post.nation) as Sources;
  if (post.side === 'pact' || post.nation === 'france') return all;
  return (post.sector ?? theatre.sector(post.at)) === 'northag' ? northag : centag;
}
