// The tracks of the player aids and the air displays, in words.
import { track } from '../../../core/display/display.js';
import { capitalised, counted, inWords, sum } from '../../../core/lists.js';
import type { Scene } from '../../../core/display/picture.js';
import { basesOf, hasAirfields } from '../rules/air/aircraft.js';
import { counterName } from '../rules/forces.js';
import { currentMover, pointsLeft } from '../rules/movement/mover.js';
import { segmentOf } from '../rules/movement/reach.js';
import type { State } from '../state.js';
import { type Base, COMMANDS, inPoints, NATION_NAMES, PHASE_NAMES, type Side, SIDE_NAMES, SIDES } from '../terms.js';

/** A track is left out while it has no value. */
type Track = readonly [name: string, value: string | false | null | undefined];

export const SHORT_NAMES: Readonly<Record<Side, string>> = { pact: 'Warsaw Pact', nato: 'NATO' };

const bySide = (value: (side: Side) => number): string =>
  SIDES.map((side) => `${SHORT_NAMES[side]} ${value(side)}`).join(', ');

function pointsOfMover(state: State): string | undefined {
  const segment = segmentOf(state);
  const mover = segment && currentMover(state, segment);
  return mover && `${mover.force.name}: ${inPoints(pointsLeft(mover))} of ${inPoints(mover.segment.allowance)}`;
}

function airfieldsOf(state: State, side: Side): Track {
  const bases = basesOf(side).filter((base) => hasAirfields(state, base));
  const described = (base: Base): string => {
    const { intact, ...harm } = state.airfields[base];
    const marks = Object.entries(harm).flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []));
    return `${capitalised(NATION_NAMES[base])} ${intact}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
  };
  return [`${SHORT_NAMES[side]} airfields`, bases.map(described).join(', ')];
}

const commandersOf = ({ commanders }: State): string =>
  COMMANDS.flatMap((command) => {
    const posture = commanders[command]?.posture;
    return posture ? `${command.toUpperCase()} ${posture}` : [];
  }).join(', ');

export function tracksOf(state: State): Scene['tracks'] {
  const { tracks, sams, outcome, bill, refugees, warheads } = state;
  const hasSams = sum(SIDES.map((side) => sams[side].ready + sams[side].suppressed)) > 0;
  const all: readonly Track[] = [
    ['Turn', `${state.turn} of ${state.scenario.victory.lastTurn}`],
    ['Phase', capitalised(PHASE_NAMES[state.phase])],
    ['Weather', capitalised(state.weather)],
    ['Result', outcome && (outcome.winner ? `${capitalised(SIDE_NAMES[outcome.winner])} wins` : 'A draw')],
    ['Victory points', bySide((side) => tracks[side].victoryPoints)],
    ['Infrastructure', bySide((side) => tracks[side].infrastructure)],
    ['Supply', bySide((side) => tracks[side].supply)],
    ['Replacements', bySide((side) => tracks[side].replacements)],
    ['Movement points', pointsOfMover(state)],
    ['Combat', state.combat && `${counterName(state, state.combat.attacker.lead)} against ${state.combat.hex}`],
    ['Losses to pay', bill && `${SHORT_NAMES[bill.side]} ${bill.owed}`],
    ['AWACS advantage', state.advantage && SHORT_NAMES[state.advantage]],
    ['SAMs ready', hasSams && bySide((side) => sams[side].ready)],
    ...SIDES.map((side) => airfieldsOf(state, side)),
    ['Refugees', refugees.waiting > 0 && counted(refugees.waiting, 'marker')],
    ['Nuclear weapons', inWords(warheads.map(({ nation }) => `one of ${NATION_NAMES[nation]}`))],
    ['Commanders', commandersOf(state)],
    ['France', state.scenario.victory.france && (state.franceEntered === null ? 'Neutral' : 'At war')],
    ['Out of the war', inWords(state.withdrawn.map((nation) => NATION_NAMES[nation]))],
  ];
  return all.flatMap(([name, value]) => track(name, value ? capitalised(value) : null));
}
