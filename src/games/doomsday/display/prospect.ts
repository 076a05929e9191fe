// The segment in which some forces would move, and the picks that must come before it (7.1 to 7.3, 7.5, 7.10).
import { barred, refusal } from '../../../core/citation.js';
import { flag } from '../../../core/codec.js';
import { idsOf } from '../../../core/lists.js';
import type { PlayerCommand } from '../commands.js';
import type { Force, Hq } from '../counters.js';
import {
  barsActing,
  barsHq,
  barsLoneUnit,
  barsReserveHq,
  checkHq,
  checkUnit,
} from '../rules/activation/eligibility.js';
import { HQ_ALLOWANCE } from '../rules/activation/hq.js';
import { barsUnit } from '../rules/activation/joining.js';
import { RESERVE_ALLOWANCE } from '../rules/activation/reserve.js';
import { ALLOWANCES } from '../rules/activation/segments.js';
import type { Activation } from '../rules/activation/terms.js';
import { hasChoice, ruleOf } from '../rules/activation/units.js';
import { findForce, findHq, mayCommand, notOnMap } from '../rules/forces.js';
import type { Mover } from '../rules/movement/mover.js';
import { notMoving, segmentOf } from '../rules/movement/reach.js';
import { moverNamed, newSegment } from '../rules/movement/segment.js';
import type { Segment } from '../rules/movement/terms.js';
import { hqPost, unitPost } from '../rules/muster.js';
import type { State } from '../state.js';
import { Id, Side } from '../terms.js';
import { boardOf } from '../theatre.js';
import type { Refusal } from '../types.js';
import { activationOf, asked, questionOf } from './asked.js';
import { nameOf, namesOf } from './words.js';

interface Opening {
  readonly segment: Segment;
  readonly first: readonly PlayerCommand[];
  /** What the first commands give up, as a sentence, since it is more than a move would suggest. */
  readonly caution?: string;
}

export interface Prospect extends Opening {
  /** In the order that they would move. */
  readonly movers: readonly [Mover, ...Mover[]];
}

/** Activates those of these units that are not yet chosen, and then no more. */
function closing(state: State, open: Activation, ids: readonly string[]): Opening | Refusal {
  const { side, hq, reserve } = open;
  const added = ids.filter((id) => id !== hq && !open.chosen.includes(id));
  let activation = open;
  for (const unit of added) {
    const refused = checkUnit(state, { side, unit }, ruleOf(open), (each) => barsUnit(state, activation, each));
    if (refused) return refused;
    activation = { ...activation, chosen: [...activation.chosen, unit] };
  }
  const movers = reserve ? activation.chosen : [...state.activated, ...added];
  const first = added.map((unit): PlayerCommand => ({ type: 'activate', side, unit }));
  const isOpen = hasChoice(reserve ? state : { ...state, activated: movers }, activation);
  const kind = reserve ? 'reserve' : hq === null ? 'out-of-contact' : 'initial';
  const allowance = kind === 'reserve' ? RESERVE_ALLOWANCE : ALLOWANCES[kind];
  const { length } = activation.chosen;
  const chosen = length > 2 ? `${length} units` : namesOf(state, activation.chosen);
  return {
    segment: newSegment(state, { side, kind, allowance, movers }),
    first: isOpen ? [...first, { type: 'pass', side }] : first,
    caution: hq === null ? `${chosen} acts alone` : `${nameOf(state, hq)} activates ${isOpen ? 'only ' : ''}${chosen}`,
  };
}

const preceded = (command: PlayerCommand, opening: Opening | Refusal): Opening | Refusal =>
  'code' in opening ? opening : { ...opening, first: [command, ...opening.first] };

function under(state: State, hq: Hq, reserve: boolean, ids: readonly string[]): Opening | Refusal {
  const { side, id } = hq;
  const command = { type: 'activate-hq', side, hq: id } as const;
  return (
    checkHq(state, command, reserve ? '7.5.1' : '7.1', reserve ? barsReserveHq : barsHq) ??
    preceded(command, closing(state, { side, hq: id, reserve, chosen: [], missed: [] }, ids))
  );
}

/** The HQ whose stripe a force bears, and then the others that may command it, the nearest first. */
function hqsFor(state: State, force: Force): Hq[] {
  const board = boardOf(state);
  const away = ({ id, hex }: Hq): number =>
    id === force.hq ? -1 : board.distance(board.hex(hex), board.hex(force.hex));
  return state.hqs[force.side]
    .filter((hq) => mayCommand(state, hq, force))
    .sort((one, other) => away(one) - away(other));
}

function activating(state: State, side: Side, ids: readonly string[], reserve: boolean): Opening | Refusal {
  const [unit] = ids.flatMap((id) => unitPost(state, id) ?? []);
  const [picked] = ids.flatMap((id) => hqPost(state, id) ?? []);
  if (!unit) return notMoving(ids);
  const idle = barsActing(state, unit, reserve ? '7.5.1' : '7.2');
  if (idle) return barred(idle, unit.name, { units: [unit.id] });
  if (!reserve && !picked && !barsLoneUnit(state, unit)) {
    const alone = { side, hq: null, reserve, chosen: [unit.id], missed: [] };
    return preceded({ type: 'activate', side, unit: unit.id }, closing({ ...state, activated: [unit.id] }, alone, ids));
  }
  let refused: Refusal | undefined;
  for (const hq of picked ? [picked] : hqsFor(state, unit)) {
    const opening = under(state, hq, reserve, ids);
    if (!('code' in opening)) return opening;
    refused ??= opening;
  }
  return refused ?? refusal('no-hq', '7.1', `${unit.name} has no HQ that may activate it`, { units: [unit.id] });
}

/** An HQ moves by declining to refresh (7.10). */
function unrefreshed(state: State, { id, side, name }: Hq): Opening {
  const [kind, allowance] = asked(state, 'reserve', flag)
    ? (['reserve-hq', RESERVE_ALLOWANCE] as const)
    : (['hq', HQ_ALLOWANCE] as const);
  const segment = newSegment(state, { side, kind, allowance, movers: [id] });
  return { segment, first: [{ type: 'pass', side }], caution: `${name} stays spent` };
}

function openingOf(state: State, side: Side, ids: readonly string[]): Opening | Refusal {
  const question = asked(state, 'side', Side) === side ? questionOf(state) : undefined;
  const [activation, hq] = [question && activationOf(state), findHq(state, asked(state, 'hq', Id) ?? '')];
  if (activation) return closing(state, activation, ids);
  if (question === 'hq-refresh' && hq) return unrefreshed(state, hq);
  if (question === 'hq-activation' || question === 'reserve-activation')
    return activating(state, side, ids, question === 'reserve-activation');
  const segment = segmentOf(state);
  return segment?.side === side ? { segment, first: [] } : notMoving(ids);
}

/** With no forces named, it is that of the one that is moving, or else of the only one that could. */
export function prospectOf(state: State, side: Side, ids: readonly string[]): Prospect | Refusal {
  const stranger = ids.find((id) => findForce(state, id)?.side !== side);
  if (stranger !== undefined) return notOnMap('7.4.1', side, stranger, 'unit or HQ');
  const opening = openingOf(state, side, ids);
  if ('code' in opening) return opening;
  const { segment } = opening;
  const moving = segment.move?.unit;
  const waiting = segment.movers.filter((id) => !segment.begun.includes(id));
  const implied = moving ? [moving] : waiting.length === 1 ? waiting : [];
  // An HQ that is picked with its units only says who is to activate them.
  const units = ids.filter((id) => !idsOf(state.hqs[side]).includes(id) || segment.movers.includes(id));
  const named = units.length > 0 ? units : ids.length > 0 ? ids : implied;
  const found = [...new Set(moving && named.includes(moving) ? [moving, ...named] : named)].map((id) =>
    moverNamed(state, segment, id),
  );
  const [lead, ...rest] = found.flatMap((each) => ('code' in each ? [] : each));
  const refused = found.find((each) => 'code' in each);
  if (refused) return refused;
  return lead
    ? { ...opening, movers: [lead, ...rest] }
    : refusal('nothing-selected', '7.4.1', 'Pick a unit to move first');
}
