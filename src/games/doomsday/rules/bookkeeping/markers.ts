// Putting markers on forces and taking them off.
import type { RuleId } from '../../citations.js';
import type { Play } from '../../types.js';
import { forcePost, repost } from '../muster.js';
import { newPost } from '../posts.js';
import type { Marks } from './terms.js';

/** Changes the markers of a force, if it is still on the map, and tells of those that differ. */
export function mark(play: Play, id: string, rule: RuleId, wanted: Marks): void {
  const post = forcePost(play.state, id);
  if (!post) return;
  let marks: Record<string, unknown> | undefined;
  let name: keyof Marks;
  for (name in wanted) {
    const value = wanted[name];
    if (value !== undefined && value !== (post[name] ?? null)) (marks ??= {})[name] = value;
  }
  if (!marks) return;
  repost(play, post, newPost(post.face, post, post.hex, post.at, marks));
  play.emit({ type: 'marked', rule, id, marks });
}
