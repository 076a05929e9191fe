// 3.6, 13.4: what the other rules ask about a force's line of communication.
import { houseKey } from '../../../../core/house.js';
import { latest } from '../../../../core/memo.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import { waysNow } from '../../theatre.js';
import { forcePost, hqMuster, unitMuster } from '../muster.js';
import type { Post } from '../posts.js';
import { BookLines, type Chain, Heeding, type Lines } from './lines.js';
import { armyOf, houseLines } from './policy.js';
import type { Ground } from './search.js';
import { groundOf } from './trace.js';

const linesUnderHouseRules = latest(houseLines);

/** Keeps a side's lines for as long as all that they depend on stands. */
class Keeper {
  private state: State | undefined;
  private last:
    { readonly units: object; readonly hqs: object; readonly ground: Ground; readonly lines: Lines } | undefined;

  linesIn(state: State, side: Side): Lines {
    const { last } = this;
    if (last && state === this.state) return last.lines;
    this.state = state;
    const units = unitMuster(state, side).standing;
    const hqs = hqMuster(state, side).standing;
    const ground = groundOf(state, side);
    if (last?.units === units && last.hqs === hqs && last.ground === ground) return last.lines;
    const lines = new BookLines(armyOf(state, side), ground, waysNow(state), state.scenario.sites.sourceRange);
    this.last = { units, hqs, ground, lines };
    return lines;
  }
}
const KEEPERS = { pact: new Keeper(), nato: new Keeper() };

export function linesOf(state: State, side: Side): Lines {
  if (houseKey(state)) return linesUnderHouseRules(state, side);
  return (side === 'pact' ? KEEPERS.pact : KEEPERS.nato).linesIn(state, side);
}

/** A force that is not on the map has no line. */
function chainOf(state: State, force: Force, heeding: Heeding): Chain | undefined {
  const post = forcePost(state, force.id);
  return post && linesOf(state, post.side).chainOf(post, heeding);
}

/** As `hasLine`, for a force of one of the state's musters. */
export const isInContact = (state: State, post: Post): boolean =>
  !post.outOfContact && linesOf(state, post.side).chainOf(post, Heeding.contact) !== undefined;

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
