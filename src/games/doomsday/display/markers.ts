// The markers that lie on the map.
import { counted, inWords, signed } from '../../../core/lists.js';
import type { Marker } from '../../../core/display/picture.js';
import type { ChitFace } from '../charts.js';
import type { Chit } from '../rules/combat/terms.js';
import { controllerOf } from '../rules/control.js';
import { findUnit } from '../rules/forces.js';
import type { State } from '../state.js';
import { ATTACK_NAMES, NATION_NAMES, SIDE_NAMES, sideOf } from '../terms.js';

export const FIELDWORK_NAMES = { 'dug-in': 'Dug In', entrenched: 'Entrenched' } as const;

export const chitInWords = ({ die, modifier, support, advance, event }: ChitFace): string =>
  `D${die}${signed(modifier)}, support ${support}, advance ${advance}${event ? `, event ${event}` : ''}`;

/** A chit lies on its target. It is drawn as an arrow for as long as its combat is still to be fought. */
function chitMarker(state: State, { side, unit, hex, attack, face, fought }: Chit): Marker {
  const from = fought ? undefined : findUnit(state, unit)?.hex;
  const text = attack.slice(0, 4).toUpperCase();
  const name = `${ATTACK_NAMES[attack]} on ${hex}: ${fought ? 'fought' : chitInWords(face)}`;
  return from
    ? { kind: 'attack', hex: from, toward: [hex], side, text, name }
    : { kind: 'note', hex, side, text, name };
}

function sitesOf({ scenario: { sites }, overrun }: State): Marker[] {
  const sources = sites.sources.map(({ hex, nations }): Marker => {
    const name = `supply source of ${inWords(nations.map((nation) => NATION_NAMES[nation]))}`;
    return { kind: 'note', hex, text: 'SRC', name, ...(nations[0] && { side: sideOf(nations[0]) }) };
  });
  const airfields = sites.airfields.map(({ hex, worth }): Marker => {
    const [text, name] = overrun.includes(hex) ? ['AF×', 'overrun airfield'] : ['AF', counted(worth, 'airfield')];
    return { kind: 'note', hex, text, name };
  });
  return [...sources, ...airfields];
}

const inEach = (hexes: readonly string[], kind: Marker['kind'], text: string, name: string): Marker[] =>
  hexes.map((hex) => ({ kind, hex, text, name }));

export const markersOf = (state: State): Marker[] => [
  ...sitesOf(state),
  ...state.captured.map((hex): Marker => {
    const side = controllerOf(state, hex);
    return { kind: 'control', hex, side, text: side === 'pact' ? 'WP' : 'NATO', name: `taken by ${SIDE_NAMES[side]}` };
  }),
  ...state.objectives.map(({ hex, value }): Marker => {
    const name = value === undefined ? 'face-down objective' : `objective worth ${counted(value, 'victory point')}`;
    return { kind: 'objective', hex, side: controllerOf(state, hex), text: `${value ?? '?'}`, name };
  }),
  ...state.fieldworks.map(({ hex, side, kind }): Marker => {
    return { kind: 'works', hex, side, text: kind === 'dug-in' ? 'DUG' : 'ENT', name: FIELDWORK_NAMES[kind] };
  }),
  ...state.chemicals.flatMap(({ hex, persistent }) =>
    inEach([hex], 'hazard', persistent ? 'PERS' : 'CHEM', persistent ? 'persistent chemicals' : 'chemical attack'),
  ),
  ...inEach(state.fallout, 'hazard', 'NUKE', 'fallout'),
  ...inEach(state.night === null ? [] : [state.night], 'note', 'NGT', 'night battle'),
  ...inEach(state.reconnoitred, 'note', 'RECC', 'reconnoitred by NATO'),
  ...state.chits.map((chit) => chitMarker(state, chit)),
];
