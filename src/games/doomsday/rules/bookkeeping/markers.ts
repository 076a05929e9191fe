// Putting markers on forces and taking them off.
import type { RuleId } from '../../citations.js';
import type { Side } from '../../terms.js';
import type { Play } from '../../types.js';
import { forcePost, repost, repostAll, unitPost } from '../muster.js';
import { newPost, type Post } from '../posts.js';
import type { Marks } from './terms.js';

/** Those of the wanted markers that would change a force, if any would. */
function differing(post: Post, wanted: Marks): Marks | undefined {
  let marks: Record<string, unknown> | undefined;
  let name: keyof Marks;
  for (name in wanted) {
    const value = wanted[name];
    if (value !== undefined && value !== (post[name] ?? null)) (marks ??= {})[name] = value;
  }
  return marks;
}

/** Changes the markers of a force, if it is still on the map, and tells of those that differ. */
export function mark(play: Play, id: string, rule: RuleId, wanted: Marks): void {
  const post = forcePost(play.state, id);
  const marks = post && differing(post, wanted);
  if (!marks) return;
  repost(play, post, newPost(post.face, post, post.hex, post.at, marks));
  play.emit({ type: 'marked', rule, id, marks });
}

/** As `mark`, for some of a side's units at once. These markers bear on no zone and no line. */
export function markEach(
  play: Play,
  side: Side,
  ids: readonly string[],
  rule: RuleId,
  wanted: Pick<Marks, 'spent' | 'mode' | 'terrain'>,
): void {
  const changed: Post[] = [];
  for (const id of ids) {
    const post = unitPost(play.state, id);
    const marks = post?.side === side && differing(post, wanted);
    if (!marks) continue;
    changed.push(newPost(post.face, post, post.hex, post.at, marks));
    play.emit({ type: 'marked', rule, id, marks });
  }
  if (changed.length > 0) repostAll(play, side, changed);
}
