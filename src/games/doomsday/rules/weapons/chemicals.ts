// 18.1, 16.4.4: chemical markers, from their placing to their removal.
import { refusal } from '../../../../core/citation.js';
import { unique } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { BASES, Count, MP } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { changeAirfields } from '../air/aircraft.js';
import { barsSupport, rollSupport } from '../bookkeeping/support.js';
import { addRefugees, score } from '../bookkeeping/tracks.js';
import { Place, targetName } from './terms.js';

const COST_TO_LEAVE = 3 * MP;

/** The highest D6 that takes a persistent marker off. */
const DISPERSES_ON = 3;

type Marker = State['chemicals'][number];

const isIn =
  (hex: string, persistent: boolean) =>
  (marker: Marker): boolean =>
    marker.hex === hex && (marker.persistent ?? false) === persistent;

const kindOf = (persistent: boolean): 'persistent' | 'chemical' => (persistent ? 'persistent' : 'chemical');

const markersOn = (state: State, place: Place, persistent: boolean): number =>
  place.type === 'hex'
    ? state.chemicals.filter(isIn(place.hex, persistent)).length
    : state.airfields[place.base][kindOf(persistent)];

const placesWith = (state: State, persistent: boolean): Place[] =>
  [
    ...unique(state.chemicals.map(({ hex }) => hex)).map((hex): Place => ({ type: 'hex', hex })),
    ...BASES.map((base): Place => ({ type: 'airfields', base })),
  ].filter((place) => markersOn(state, place, persistent) > 0);

function setMarkers(play: Play, place: Place, persistent: boolean, count: number, rule: RuleId): void {
  if (place.type === 'airfields') return changeAirfields(play, place.base, { [kindOf(persistent)]: count }, rule);
  const { hex } = place;
  const others = play.state.chemicals.filter((marker) => !isIn(hex, persistent)(marker));
  const marker: Marker = persistent ? { hex, persistent } : { hex };
  play.set({ chemicals: [...others, ...Array.from({ length: count }, () => marker)] });
}

function removeMarkers(play: Play, place: Place, persistent: boolean, most: number, rule: RuleId): void {
  const present = markersOn(play.state, place, persistent);
  const count = Math.min(present, most);
  if (count === 0) return;
  play.emit({ type: 'chemicals-removed', rule, place, persistent, count });
  setMarkers(play, place, persistent, present - count, rule);
}

/** What a chemical hit costs, on top of the point for the attack (18.1, 14.5). */
export function payForChemicals(play: Play, persistent: boolean): void {
  if (persistent) score(play, 'nato', 1, '18.1');
  addRefugees(play);
}

export const chemicalMarker = ask(
  'chemical-marker',
  { place: Place },
  {
    side: 'pact',
    rule: '18.1',
    about: (_, { place }) => ({ hexes: place.type === 'hex' ? [place.hex] : [] }),
    options: () => [false, true].map((persistent) => ({ type: 'contaminate', side: 'pact', persistent })),
    on: {
      contaminate: {
        answer(play, { persistent }, { place }) {
          play.emit({ type: 'chemicals-placed', rule: '18.1', place, persistent });
          setMarkers(play, place, persistent, markersOn(play.state, place, persistent) + 1, '18.1');
          payForChemicals(play, persistent);
        },
      },
    },
  },
);

/** 18.1: the sixths of a point that a unit pays on top to leave a hex. */
export const costToLeave = ({ chemicals }: State, hex: string): number =>
  chemicals.some((marker) => marker.hex === hex) ? COST_TO_LEAVE : 0;

/** 18.1: a unit has paid that. Persistent markers stay. */
export const leaveChemicals = (play: Play, hex: string): void =>
  removeMarkers(play, { type: 'hex', hex }, false, Infinity, '18.1');

/** Rolls for each of a place's persistent markers in turn. */
const weatherMarker: MakeTask<{ place: Place; left: number }> = step(
  'weather-chemical-marker',
  { place: Place, left: Count },
  (play, { place, left }) => {
    const die = play.roll('18.1', '1d6', `the persistent chemicals on ${targetName(place)}`).total;
    const success = die <= DISPERSES_ON;
    play.emit({ type: 'chemicals-weathered', rule: '18.1', place, die, needed: DISPERSES_ON, success });
    if (success) removeMarkers(play, place, true, 1, '18.1');
    if (left > 1) play.later(weatherMarker({ place, left: left - 1 }));
  },
);

/** As an SSM phase opens, the chemical attack markers go and the persistent ones are rolled for. */
export const weatherChemicals = step('weather-chemicals', {}, (play) => {
  for (const place of placesWith(play.state, false)) removeMarkers(play, place, false, Infinity, '18.1');
  for (const place of placesWith(play.state, true))
    play.later(weatherMarker({ place, left: markersOn(play.state, place, true) }));
});

const clearing = step('clear-chemicals', { place: Place }, (play, { place }) => {
  const subject = `clearing ${targetName(place)}`;
  if (rollSupport(play, { nation: 'us', asset: 'engineer', rule: '16.4.4', subject }))
    removeMarkers(play, place, true, 1, '16.4.4');
});

export const decontamination: MakeTask = ask(
  'decontamination',
  {},
  {
    side: 'nato',
    rule: '16.4.4',
    isOpen: (state) => !barsSupport(state, 'us', 'engineer') && placesWith(state, true).length > 0,
    about: (state) => ({
      hexes: placesWith(state, true).flatMap((place) => (place.type === 'hex' ? [place.hex] : [])),
    }),
    decline: 'pass',
    options: (state) => placesWith(state, true).map((place) => ({ type: 'decontaminate', side: 'nato', place })),
    on: {
      decontaminate: {
        check: (state, { place }) =>
          markersOn(state, place, true) > 0
            ? undefined
            : refusal('no-chemicals', '16.4.4', `There are no persistent chemicals on ${targetName(place)}`),
        answer: (play, { place }) => play.later(clearing({ place }), decontamination()),
      },
      pass: goOn,
    },
  },
);
