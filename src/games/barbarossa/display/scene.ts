import { track } from '../../../core/display/display.js';
import { capitalised, counted, inWords, unique } from '../../../core/lists.js';
import type { Face, Marker, PlacedFace, Scene } from '../../../core/display/picture.js';
import { FORECASTS, ORDERS, PHASES, verdict } from '../describe.js';
import { claimantOf, controllerOf } from '../rules/control.js';
import { startingUnit } from '../rules/deployment.js';
import { allUnits, findUnits, isCombatUnit } from '../rules/units.js';
import { cityPoints, score } from '../rules/victory.js';
import type { Attack, State, Unit } from '../state.js';
import { MILITIA_CITIES, phasing, type Side, SIDE_NAMES, SIDES } from '../terms.js';
import { theatreOf } from '../theatre.js';
import { badgesOf, faceOf } from './faces.js';

const ADJECTIVES: Readonly<Record<Side, string>> = { axis: 'Axis', soviet: 'Soviet' };

function tracksOf(state: State): Scene['tracks'] {
  const { turn, phase, weather, forecast, railPoints, orders, leaders, outcome, scenario } = state;
  const called = MILITIA_CITIES.filter((city) => state.militia[city] === 'called');
  return [
    ...track('Result', outcome && capitalised(verdict(outcome))),
    ...track('Turn', `${turn} of ${scenario.victory.lastTurn}`),
    ...track('Phase', capitalised(PHASES[phase])),
    ...track('Weather', capitalised(FORECASTS[forecast === 'late-mud' ? forecast : weather])),
    ...track('Axis victory points', `${outcome?.victoryPoints ?? score(state).total}`),
    ...track('Air units', `${state.air}`),
    ...track('Rail points', SIDES.map((side) => `${ADJECTIVES[side]} ${railPoints[side]}`).join(', ')),
    ...track("Hitler's orders", capitalised(inWords(orders.map((order) => ORDERS[order])))),
    ...track('Leader pool', leaders.pool.length > 0 && counted(leaders.pool.length, 'leader')),
    ...track('Militia called out', inWords(called)),
  ];
}

function countersOf(state: State): PlacedFace[] {
  const acted = new Set([...state.moved, ...state.idle, ...state.attacks.flatMap(({ units }) => units)]);
  const isMoving = ({ id }: Unit): boolean => state.move?.units.includes(id) ?? false;
  const height = (unit: Unit): number => (isMoving(unit) ? 2 : Number(isCombatUnit(unit)));
  return allUnits(state)
    .toSorted((one, other) => height(one) - height(other))
    .map((unit) => ({
      ...faceOf(unit),
      hex: unit.hex,
      ...(acted.has(unit.id) && !isMoving(unit) && { spent: true }),
      badges: badgesOf(state, unit),
    }));
}

/** Each city that scores, each town that the Axis has won, and each that is about to change hands. */
function townMarkers(state: State): Marker[] {
  const { board, towns, thawed, axisCountries } = theatreOf(state);
  return [...towns].flatMap((town): Marker[] => {
    const hex = board.label(town);
    const [side, claimant] = [controllerOf(state, town), claimantOf(state, town)];
    const place = board.placeName(town);
    const held = `${place ?? hex}, controlled by ${SIDE_NAMES[side]}`;
    const points = cityPoints(place);
    const markers: Marker[] = [];
    if (thawed.terrain[town]?.settlement === 'city') {
      markers.push({ hex, side, kind: 'objective', text: `${points}`, name: `${held}: ${points} victory points` });
    } else if ((side === 'axis') !== axisCountries.has(town)) {
      markers.push({ hex, side, kind: 'control', text: ADJECTIVES[side].slice(0, 1), name: held });
    }
    if (claimant !== side) {
      markers.push({
        hex,
        side: claimant,
        kind: 'note',
        text: 'NEXT',
        name: `passes to ${SIDE_NAMES[claimant]} in the end phase`,
      });
    }
    return markers;
  });
}

function attackMarkers(state: State): Marker[] {
  const { combat, attacks, interdicted } = state;
  const arrows = (
    side: Side,
    from: readonly { hex: string }[],
    toward: Attack['hexes'],
    text: string,
    name: string,
  ): Marker[] =>
    unique(from.map(({ hex }) => hex)).map((hex) => ({
      hex,
      side,
      kind: 'attack',
      text,
      name: `${name} ${inWords(toward)}`,
      toward,
    }));
  const air = (hex: string, name: string): Marker => ({ hex, side: 'axis', kind: 'hazard', text: 'AIR', name });
  const side = phasing(state.phase);
  return [
    ...(combat
      ? arrows(combat.side, combat.attackers, combat.hexes, 'NOW', combat.overrun ? 'overrunning' : 'attacking')
      : []),
    ...attacks.flatMap(({ units, hexes }, i) =>
      arrows(side, findUnits(state, side, units), hexes, `${i + 1}`, 'will attack'),
    ),
    ...(combat?.air ? combat.hexes.slice(0, 1).map((hex) => air(hex, 'air support')) : []),
    ...interdicted.map((hex) => air(hex, 'railway closed by an air unit')),
  ];
}

function traysOf(state: State): Scene['trays'] {
  const { counters } = theatreOf(state);
  const trays = new Map<string, Face[]>();
  const lay = (ids: readonly string[], tray: (unit: Unit) => string): void => {
    for (const unit of ids.flatMap((id) => startingUnit(state.scenario, id) ?? [])) {
      const name = `${ADJECTIVES[unit.side]} ${tray(unit)}`;
      trays.set(name, [...(trays.get(name) ?? []), faceOf(unit)]);
    }
  };
  const arrival = (id: string): number => Math.max(state.turn, counters.get(id)?.arrives ?? 1);
  lay(state.undeployed, () => 'units to set up');
  lay(
    state.waiting.toSorted((one, other) => arrival(one) - arrival(other)),
    ({ id, kind }) => (kind === 'militia' ? 'militia' : `reinforcements, turn ${arrival(id)}`),
  );
  lay(state.eliminated, () => 'losses');
  return [...trays].map(([name, faces]) => ({ name, counters: faces }));
}

export const scene = (state: State): Scene => ({
  tracks: tracksOf(state),
  counters: countersOf(state),
  markers: [...townMarkers(state), ...attackMarkers(state)],
  trays: traysOf(state),
});
