// 3.6, 13.4: what the other rules ask about a force's line of communication.
import { houseKey } from '../../../../core/house.js';
import { latest } from '../../../../core/memo.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { waysNow } from '../../theatre.js';
import { isHq, placeOf } from '../forces.js';
import { hqMuster, unitMuster } from '../muster.js';
import { BookLines, type Chain, Heeding, type Lines } from './lines.js';
import { armyOf, houseLines } from './policy.js';
import type { Post } from '../posts.js';
import { groundOf } from './trace.js';

const linesUnderHouseRules = latest(houseLines);

const bookLines = (state: State, side: Side): Lines =>
  new BookLines(armyOf(state, side), groundOf(state, side), waysNow(state), state.scenario.sites.sourceRange);

/** Keeps a side's lines for as long as all that they depend on stands. */
function keeper(side: Side): (state: State) => Lines {
  let last: { state: State; readonly read: readonly object[]; readonly lines: Lines } | undefined;
  return (state) => {
    if (last?.state === state) return last.lines;
    const enemy = enemyOf(side);
    const read = [
      unitMuster(state, side).standing,
      hqMuster(state, side).standing,
      unitMuster(state, enemy).footprint,
      hqMuster(state, enemy).footprint,
      state.fallout,
    ];
    if (last?.read.every((each, i) => each === read[i])) last.state = state;
    else last = { state, read, lines: bookLines(state, side) };
    return last.lines;
  };
}
const [pactLines, natoLines] = [keeper('pact'), keeper('nato')];

export function linesOf(state: State, side: Side): Lines {
  if (houseKey(state)) return linesUnderHouseRules(state, side);
  return side === 'pact' ? pactLines(state) : natoLines(state);
}

/** A force that is not on the map has no line. */
function chainOf(state: State, force: Force, heeding: Heeding): Chain | undefined {
  const { side } = force;
  const place = placeOf(state, force.id);
  const { posts } = isHq(force) ? hqMuster(state, side) : unitMuster(state, side);
  return place < 0 ? undefined : linesOf(state, side).chainOf(posts[place] as Post, heeding);
}

/** As `hasLine`, for asking of many of a side's forces. */
export function contactOf(state: State, side: Side): (post: Post) => boolean {
  const lines = linesOf(state, side);
  return (post) => !post.outOfContact && lines.chainOf(post, Heeding.contact) !== undefined;
}

/** Whether the ground allows a chain, whatever the markers say. The communications phase asks this (4.2.1). */
export const canTrace = (state: State, post: Post): boolean =>
  linesOf(state, post.side).chainOf(post, Heeding.nothing) !== undefined;

/** The superiors that a force's line runs through. An Out of Contact marker anywhere on it denies the line (13.4). */
export const lineOf = (state: State, force: Force): Chain | undefined =>
  force.outOfContact ? undefined : chainOf(state, force, Heeding.contact);

export const hasLine = (state: State, force: Force): boolean => lineOf(state, force) !== undefined;

/** Whether every line that a force has runs through an interdicted HQ. */
export const isHindered = (state: State, force: Force): boolean =>
  (lineOf(state, force)?.some(({ interdicted }) => interdicted) ?? false) &&
  !chainOf(state, force, Heeding.interdiction);

/** What a purchase for this force costs: double, if its line must run through an interdicted HQ (3.6.8, 13.4). */
export const supplyCost = (state: State, force: Force, cost: number): number =>
  isHindered(state, force) ? cost * 2 : cost;
