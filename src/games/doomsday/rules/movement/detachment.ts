// 14.1: a Soviet division makes a regiment, or a cadre a battalion, at any point in its move.
import { bar } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import type { Nation } from '../../terms.js';
import type { Bar, Play } from '../../types.js';
import { loseSize } from '../bookkeeping/attrition.js';
import { place } from '../bookkeeping/boxes.js';
import { sizeOf } from '../forces.js';
import { facesIn } from '../posts.js';
import { isFallout } from './costs.js';
import { after, DECLARED, isUnit, type Mover } from './mover.js';
import type { Segment } from './terms.js';

const FULL_DIVISION = 6;
/** A third loss would eliminate the parent (13.2.2). */
const MOST_LOSSES = 2;
/** France gets its battalions as it enters the war (19.2). */
const WITH_BATTALIONS: readonly Nation[] = ['us', 'west-germany', 'uk', 'france'];

function offspringOf(force: Force): 'regiment' | 'battalion' | undefined {
  if (force.kind === 'division')
    return force.nation === 'ussr' && force.size === FULL_DIVISION ? 'regiment' : undefined;
  return force.kind === 'cadre' && WITH_BATTALIONS.includes(force.nation) ? 'battalion' : undefined;
}

const NO_PARENT = bar(
  'cannot-detach',
  '14.1',
  'is neither a Soviet division of size 6 nor a cadre that has battalions',
);
const TOO_SMALL = bar('too-small', '14.1', 'has no size to spare for a detachment');
const IN_FALLOUT = bar('fallout', '10.3.5', 'cannot leave a detachment in fallout');

function barsParent(state: State, mover: Mover): Bar | undefined {
  if (!isUnit(mover) || !offspringOf(mover.force)) return NO_PARENT;
  const { force, move } = mover;
  if (move.declared) return DECLARED;
  if (sizeOf(force) <= 1 || force.sizeLoss === MOST_LOSSES) return TOO_SMALL;
  return isFallout(state, force.at) ? IN_FALLOUT : undefined;
}

function isOffspring(state: State, force: Force, id: string): boolean {
  const face = facesIn(state.scenario).get(id);
  return face?.nation === force.nation && face.kind === offspringOf(force);
}

export const barsDetaching = (state: State, mover: Mover, { counter }: CommandOf<'detach'>): Bar | undefined =>
  barsParent(state, mover) ??
  (state.boxes.available.includes(counter) && isOffspring(state, mover.force, counter)
    ? undefined
    : bar(
        'not-available',
        '14.1',
        `has no ${offspringOf(mover.force) ?? 'unit'} ${quote(counter)} in the available box`,
      ));

export function detachmentsOf(state: State, mover: Mover): PlayerCommand[] {
  if (barsParent(state, mover)) return [];
  const { side, id: unit } = mover.force;
  const found: PlayerCommand[] = [];
  for (const counter of state.boxes.available)
    if (isOffspring(state, mover.force, counter)) found.push({ type: 'detach', side, unit, counter });
  return found;
}

export function detach(play: Play, mover: Mover, { unit, counter }: CommandOf<'detach'>): Segment {
  play.emit({ type: 'detached', rule: '14.1', unit, counter });
  loseSize(play, unit, '14.1');
  place(play, counter, mover.force.hex, '14.1', { spent: true });
  return after(mover, {});
}
