// 3.6, 13.4: what the other rules ask about a force's line of communication.
import { houseKey } from '../../../../core/house.js';
import { latest } from '../../../../core/memo.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import { forcePost, hqMuster, unitMuster } from '../muster.js';
import type { Post } from '../posts.js';
import { BookLines, Heeding, type Lines } from './lines.js';
import { houseLines } from './policy.js';
import { groundOf } from './trace.js';

const linesUnderHouseRules = latest(houseLines);

/** Keeps a side's lines for as long as all that they depend on stands. */
class Keeper {
  private last: { readonly units: object; readonly hqs: object; readonly lines: BookLines } | undefined = undefined;

  linesIn(state: State, side: Side): Lines {
    const { last } = this;
    if (last?.lines.state === state) return last.lines;
    const units = unitMuster(state, side).standing;
    const hqs = hqMuster(state, side).standing;
    const ground = groundOf(state, side);
    const stands = last?.units === units && last.hqs === hqs && last.lines.ground === ground;
    const lines = stands ? last.lines : new BookLines(state, ground);
    if (!stands) this.last = { units, hqs, lines };
    lines.state = state;
    return lines;
  }
}

const KEEPERS = { pact: new Keeper(), nato: new Keeper() };

export function linesOf(state: State, side: Side): Lines {
  if (houseKey(state)) return linesUnderHouseRules(state, side);
  return (side === 'pact' ? KEEPERS.pact : KEEPERS.nato).linesIn(state, side);
}

/** For a force of one of the state's musters. An Out of Contact marker anywhere on its line denies the line (13.4). */
export const isInContact = (state: State, post: Post): boolean =>
  !post.outOfContact && linesOf(state, post.side).hasChain(post, Heeding.contact);

/** Whether the ground allows a chain, whatever the markers say. The communications phase asks this (4.2.1). */
export const canTrace = (state: State, post: Post): boolean =>
  linesOf(state, post.side).hasChain(post, Heeding.nothing);

/** A force that is not on the map has no line. */
export function hasLine(state: State, { id }: Force): boolean {
  const post = forcePost(state, id);
  return post !== undefined && isInContact(state, post);
}

/** Whether every line that a force has runs through an interdicted HQ. */
export function isHindered(state: State, { id }: Force): boolean {
  const post = forcePost(state, id);
  // Few HQs are ever interdicted, which saves a second trace.
  if (!post || !hqMuster(state, post.side).posts.some(({ interdicted }) => interdicted)) return false;
  return isInContact(state, post) && !linesOf(state, post.side).hasChain(post, Heeding.interdiction);
}

/** What a purchase for this force costs: double, if its line must run through an interdicted HQ (3.6.8, 13.4). */
export const supplyCost = (state: State, force: Force, cost: number): number =>
  isHindered(state, force) ? cost * 2 : cost;
