// 13.1.1, 13.1.2: drawing SNAFU markers, and what each does as it is placed.
import { refusal } from '../../../../core/citation.js';
import { listOf, oneOf, type Values } from '../../../../core/codec.js';
import { EMPTY, findEach, inWords, lessOne, without } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf } from '../../commands.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, Ids, Side, type Snafu } from '../../terms.js';
import { ask, type Play, type Refusal, type RollingPlay, step } from '../../types.js';
import { mark } from '../bookkeeping/markers.js';
import { counterName, hasSnafu } from '../forces.js';
import { unitPost } from '../muster.js';
import { FACES, markerOf, MARKERS, markersLeft } from './cup.js';
import { FACE_NAMES, markerName, type SnafuFace, SnafuMarker } from './terms.js';

const drawFields = {
  drawer: Side,
  cause: oneOf(['out-of-contact', 'disrupted', 'routed', 'event', 'key-leader']),
  units: Ids,
};
const handFields = { drawer: Side, units: Ids, markers: listOf(SnafuMarker, 0, 2) };
type Hand = Values<typeof handFields>;
type Placing = CommandOf<'place-snafu'>;

/** Sends a marker back to the cup. */
export function removeSnafu(play: Play, id: string, snafu: Snafu, rule: RuleId): void {
  const snafus = unitPost(play.state, id)?.snafus;
  if (!snafus?.includes(snafu)) return;
  const kept = without(snafus, snafu);
  mark(play, id, rule, { snafus: kept.length > 0 ? kept : null });
}

const putBack = (play: Play, marker: SnafuMarker, rule: RuleId): void =>
  play.emit({ type: 'snafu-returned', rule, marker });

function drawMarkers(play: RollingPlay, count: number, subject: string): SnafuMarker[] {
  const cup = new Map<string, number>();
  markersLeft(play.state).forEach((left, i) => left > 0 && cup.set(MARKERS[i] as SnafuMarker, left));
  const drawn: SnafuMarker[] = [];
  while (drawn.length < count && cup.size > 0) {
    const marker = play.draw('13.1.1', cup, subject) as SnafuMarker;
    const left = (cup.get(marker) ?? 0) - 1;
    if (left > 0) cup.set(marker, left);
    else cup.delete(marker);
    drawn.push(marker);
  }
  return drawn;
}

/** A marker affects only its own side's units (13.1). */
function placings(state: State, { drawer, units, markers }: Hand): Placing[] {
  const left = markersLeft(state);
  const held = markers.filter((marker) => (left[MARKERS.indexOf(marker)] ?? 0) > 0);
  const found: Placing[] = [];
  for (const unit of units) {
    const side = unitPost(state, unit)?.side;
    for (const snafu of FACES)
      if (side && held.includes(markerOf(side, snafu))) found.push({ type: 'place-snafu', side: drawer, unit, snafu });
  }
  return found;
}

function barsPlacing(state: State, { unit: id, snafu }: Placing, hand: Hand): Refusal | undefined {
  if (placings(state, hand).some((each) => each.unit === id && each.snafu === snafu)) return undefined;
  const [unit, name, about] = [unitPost(state, id), counterName(state, id), { units: [id] }];
  if (!unit || !hand.units.includes(id))
    return refusal('not-eligible', '13.1.1', `The marker was not drawn for ${name}`, about);
  const drawn = inWords(hand.markers.map(markerName));
  return hand.markers.includes(markerOf(enemyOf(unit.side), snafu))
    ? refusal('wrong-side', '13.1', `${name} cannot take the other side's ${FACE_NAMES[snafu]} marker`, about)
    : refusal('not-drawn', '13.1.1', `${FACE_NAMES[snafu]} is not a face of what was drawn: ${drawn}`, about);
}

function loseKeyLeader(play: Play, { id, side }: Unit): void {
  mark(play, id, '13.1.2', { outOfContact: true });
  removeSnafu(play, id, 'great-leader', '13.1.2');
  putBack(play, markerOf(side, 'key-leader'), '13.1.2');
  play.later(drawSnafu({ drawer: enemyOf(side), cause: 'key-leader', units: [id] }));
}

function afflict(play: Play, unit: Unit, snafu: SnafuFace): void {
  if (snafu === 'key-leader') return loseKeyLeader(play, unit);
  if (hasSnafu(unit, snafu)) return putBack(play, markerOf(unit.side, snafu), '13.1.2');
  const deploys = snafu === 'no-fuel' || (snafu === 'low-fuel' && unit.mode === 'road-column');
  mark(play, unit.id, '13.1.2', { snafus: [...(unit.snafus ?? []), snafu], mode: deploys ? null : undefined });
}

/** Only one marker is placed, however many were drawn. */
function place(play: Play, { side, unit: id, snafu }: Placing, { markers }: Hand): void {
  const unit = unitPost(play.state, id);
  if (!unit) return;
  play.emit({ type: 'snafu-placed', rule: '13.1.1', side, unit: id, snafu });
  afflict(play, unit, snafu);
  for (const marker of lessOne(markers, markerOf(unit.side, snafu))) putBack(play, marker, '13.1.1');
}

const placeSnafu = ask('snafu', handFields, {
  side: (_, { drawer }) => drawer,
  rule: '13.1.1',
  isOpen: (state, hand) => placings(state, hand).length > 0,
  about: (_, { units }) => ({ units }),
  options: placings,
  on: { 'place-snafu': { check: barsPlacing, answer: place } },
});

/**
 * 13.1.1: the drawer draws for these units: the one that is out of contact, disrupted or routed or, for an event, all
 * of both sides in the combat.
 */
export const drawSnafu: MakeTask<Values<typeof drawFields>> = step(
  'draw-snafu',
  drawFields,
  (play, { drawer, cause, units }) => {
    const names = findEach(units, (id) => unitPost(play.state, id)?.name);
    if (names.length === 0) return;
    const markers = drawMarkers(play, cause === 'routed' ? 2 : 1, inWords(names));
    play.emit({ type: 'snafu-drawn', rule: '13.1.1', side: drawer, markers });

    const hand = { drawer, units, markers };
    const isIgnored = cause === 'key-leader' && markers.some((marker) => marker.endsWith('key-leader'));
    const open = isIgnored ? EMPTY : placings(play.state, hand);
    if (open.length > 1) play.later(placeSnafu(hand));
    else if (open.length > 0) place(play, open[0] as Placing, hand);
    else for (const marker of markers) putBack(play, marker, isIgnored ? '13.1.2' : '13.1.1');
  },
);
