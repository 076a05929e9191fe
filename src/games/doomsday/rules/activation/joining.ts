// 5.3 to 5.5, 6.3 to 6.5, 7.2, 7.3: which units may join an activation.
import { bar } from '../../../../core/citation.js';
import { counted } from '../../../../core/lists.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { NATION_NAMES } from '../../terms.js';
import type { Bar } from '../../types.js';
import { postureAt } from '../commanders.js';
import { cadreOf, commands } from '../forces.js';
import { unitMuster } from '../muster.js';
import type { Post } from '../posts.js';
import { barsActing, barsReserve, loneRule, RULES } from './eligibility.js';
import { ACTIVATION_RANGE, type Selection, selectionOf } from './selection.js';
import type { Activation } from './terms.js';

const MARKED = bar('out-of-contact', '13.4', 'is out of contact, and can only be activated alone');
const CHOSEN = bar('already-activated', '7.2', 'is activated already');

const isCommanded = ({ theatre, hq }: Selection, { nation, at }: Post): boolean =>
  commands(hq, nation, theatre.sector(at));

function barsCommand(selection: Selection, unit: Post): Bar | undefined {
  if (isCommanded(selection, unit)) return undefined;
  const { hq } = selection;
  if (hq.sector === undefined) {
    const reason = `cannot be activated by ${hq.name}, which commands only the units of ${NATION_NAMES[hq.nation]}`;
    return bar('other-nation', RULES[hq.side].nation, reason);
  }
  return unit.nation === 'france'
    ? bar('other-nation', '19.2', 'answers only to a French HQ')
    : bar('other-sector', '12.0', `is outside the sector of ${hq.name}`);
}

function barsRange(selection: Selection, unit: Post): Bar | undefined {
  if (selection.isNear(unit)) return undefined;
  const { state, activation, hq } = selection;
  const { chosen, reserve } = activation;
  const cadre = cadreOf(state, unit);
  const reason = `is more than ${ACTIVATION_RANGE} movement points from ${hq.name}`;
  return cadre && chosen.includes(cadre.id)
    ? bar('out-of-range', reserve ? '7.5.1' : '7.3', `${reason}, and outside the command range of ${cadre.name}`)
    : bar('out-of-range', reserve ? '7.5.1' : RULES[hq.side].range, reason);
}

function barsNumber(selection: Selection, unit: Post<Unit>): Bar | undefined {
  if (selection.hasRoom(unit)) return undefined;
  const { state, activation, hq, most } = selection;
  const posture = postureAt(state, hq.side, hq.hex);
  const reason = `is one too many: ${hq.name} may activate ${counted(most, 'unit')}`;
  return posture
    ? bar('too-many', '14.4', `${reason} while its commander is ${posture}`)
    : bar('too-many', activation.reserve ? '7.5.1' : RULES[hq.side].limit, reason);
}

const barsItself = ({ state, activation }: Selection, unit: Post<Unit>): Bar | undefined =>
  activation.chosen.includes(unit.id) ? CHOSEN : barsActing(state, unit, activation.reserve ? '7.5.1' : '7.2');

const barsContact = ({ state, activation }: Selection, unit: Post<Unit>): Bar | undefined =>
  activation.reserve ? barsReserve(state, unit, activation.chosen) : unit.outOfContact ? MARKED : undefined;

export function barsUnit(state: State, activation: Activation, unit: Post<Unit>): Bar | undefined {
  const selection = selectionOf(state, activation);
  if (!selection) {
    const reason = 'cannot join the activation of a unit that acts alone';
    return activation.chosen.includes(unit.id) ? CHOSEN : bar('too-many', loneRule(unit.side), reason);
  }
  return (
    barsItself(selection, unit) ??
    (selection.cadreOver(unit) ? undefined : (barsCommand(selection, unit) ?? barsRange(selection, unit))) ??
    barsNumber(selection, unit) ??
    barsContact(selection, unit)
  );
}

/** What `barsUnit` lets through, with the quickest tests first and no sentences. */
const mayJoin = (selection: Selection, unit: Post<Unit>): boolean =>
  !unit.spent &&
  !unit.outOfContact &&
  selection.mightInclude(unit) &&
  !barsItself(selection, unit) &&
  selection.hasRoom(unit) &&
  (selection.cadreOver(unit) !== undefined || (isCommanded(selection, unit) && selection.isNear(unit))) &&
  !barsContact(selection, unit);

export function joiners(state: State, activation: Activation): Post<Unit>[] {
  const selection = selectionOf(state, activation);
  return selection ? unitMuster(state, activation.side).posts.filter((unit) => mayJoin(selection, unit)) : [];
}

/** Where in its side's list the last joiner was found. The next is likely to be near it, so the search starts there. */
let lastFound = 0;

export function hasJoiner(state: State, activation: Activation): boolean {
  const selection = selectionOf(state, activation);
  if (!selection?.hasAnyRoom()) return false;
  const { posts } = unitMuster(state, activation.side);
  for (let i = 0; i < posts.length; i++) {
    const place = (lastFound + i) % posts.length;
    if (!mayJoin(selection, posts[place] as Post<Unit>)) continue;
    lastFound = place;
    return true;
  }
  return false;
}
