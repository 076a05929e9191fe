// 15.1.2: the divisions that fly in to their equipment.
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { idsOf, inWords, unique } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { Count } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { moveAircraft } from '../air/aircraft.js';
import { place, putInBox } from '../bookkeeping/boxes.js';
import { moveTrack } from '../bookkeeping/tracks.js';
import { awaited, isLost, type Line } from './schedule.js';

type Division = Line<'reforger'>;

const REPLACEMENTS_IN_LIEU = 4;

const inTransit = (state: State, { ids }: Division): string[] =>
  unique(ids).filter((id) => state.boxes.reforger.includes(id));

export const isInTransit = (state: State, division: Division): boolean =>
  state.boxes.reforger.some((id) => division.ids.includes(id));

const divisionsIn = memo(({ schedule }: Scenario) => schedule.filter((line) => line.type === 'reforger'));

const waiting = (state: State): Division[] =>
  state.boxes.reforger.length === 0 ? [] : divisionsIn(state.scenario).filter((line) => isInTransit(state, line));

const compensate = (play: Play): void => void moveTrack(play, 'nato', 'replacements', REPLACEMENTS_IN_LIEU, '15.1.2');

/** The division is out of the game. NATO gets its replacements when it falls due, so at once if it is due already. */
export function losePomcus(play: Play, division: Division): void {
  const due = inTransit(play.state, division);
  for (const id of [...due, ...idsOf(awaited(play.state, division.ids))]) putInBox(play, id, 'removed', '15.1.2');
  if (due.length > 0) compensate(play);
}

export function callUp(play: Play, division: Division): void {
  if (isLost(play.state, 'nato', division.pomcus)) {
    for (const { id } of awaited(play.state, division.ids)) putInBox(play, id, 'removed', '15.1.2');
    return compensate(play);
  }
  for (const { id } of awaited(play.state, division.ids)) putInBox(play, id, 'reforger', '15.1.2');
}

/** A transport comes even for a division that is lost, if another waits for it. */
export function readyTransport(play: Play, { transport }: Division): void {
  if (transport !== undefined && waiting(play.state).length > 0) moveAircraft(play, transport, 'available', '15.1.2');
}

const namesWaiting = (state: State): string[] => unique(waiting(state).map(({ division }) => division));

function land(play: Play, name: string): void {
  for (const line of waiting(play.state).filter(({ division }) => division === name)) {
    for (const id of inTransit(play.state, line)) place(play, id, line.pomcus, '15.1.2');
  }
}

/** Ends the strategic missions: one division lands if any transport got through, and every transport leaves play. */
export const reforgerArrival = step('reforger-arrival', { flights: Count }, (play, { flights }) => {
  const { aircraft, scenario } = play.state;
  for (const { id, model, box } of aircraft.nato) {
    if (box !== 'reinforcements' && scenario.charts.air.models[model]?.reforger)
      moveAircraft(play, id, 'reinforcements', '15.1.2');
  }
  for (const division of waiting(play.state)) {
    if (isLost(play.state, 'nato', division.pomcus)) losePomcus(play, division);
  }
  const [first, second] = flights > 0 ? namesWaiting(play.state) : [];
  if (second !== undefined) play.later(reforgerDivision());
  else if (first !== undefined) land(play, first);
});

const reforgerDivision = ask(
  'reforger-division',
  {},
  {
    side: 'nato',
    rule: '15.1.2',
    isOpen: (state) => waiting(state).length > 0,
    about: (state) => ({ units: state.boxes.reforger, hexes: waiting(state).map(({ pomcus }) => pomcus) }),
    options: (state) => namesWaiting(state).map((division) => ({ type: 'land-division', side: 'nato', division })),
    on: {
      'land-division': {
        check(state, { division }) {
          const names = namesWaiting(state);
          const message = `The Reforger box holds ${inWords(names)}, and not ${quote(division)}`;
          return names.includes(division) ? undefined : refusal('not-waiting', '15.1.2', message);
        },
        answer: (play, { division }) => land(play, division),
      },
    },
  },
);
