// Finding aircraft, and changing what lies on the air displays.
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { findEach, replacedAt } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { type Draft, withField } from '../../../../core/records.js';
import type { RuleId } from '../../citations.js';
import type { AirBox, Aircraft, AircraftCounter } from '../../counters.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { type Base, BASES, enemyOf, type Side, SIDE_NAMES, sideOf, withSide } from '../../terms.js';
import type { Airfields } from '../../tracks.js';
import type { Play, Refusal } from '../../types.js';
import { isAtWar } from '../forces.js';
import { BOX_NAMES } from './terms.js';

/** Each side's aircraft keep the scenario's order all game. */
const placesIn = memo(({ counters }: Scenario) => {
  const counts = { pact: 0, nato: 0 };
  return new Map(
    counters.aircraft.map(({ id, nation }) => [id, { side: sideOf(nation), place: counts[sideOf(nation)]++ }]),
  );
});

export const aircraftOf = ({ aircraft }: State, side: Side): readonly Aircraft[] =>
  side === 'pact' ? aircraft.pact : aircraft.nato;

export function findAircraft(state: State, id: string): Aircraft | undefined {
  const found = placesIn(state.scenario).get(id);
  return found && aircraftOf(state, found.side)[found.place];
}

export const aircraftName = (state: State, id: string): string => findAircraft(state, id)?.name ?? id;

/** A side's aircraft in a box, but for those of a nation that is not in the war. */
export const aircraftIn = (state: State, side: Side, box: AirBox): Aircraft[] =>
  aircraftOf(state, side).filter((aircraft) => aircraft.box === box && isAtWar(state, aircraft.nation));

/** Whether any of `aircraftIn` passes a test. */
export function hasAircraftIn(
  state: State,
  side: Side,
  box: AirBox,
  test?: (state: State, aircraft: Aircraft) => boolean,
): boolean {
  const own = aircraftOf(state, side);
  for (let i = 0; i < own.length; i++) {
    const aircraft = own[i] as Aircraft;
    if (aircraft.box === box && isAtWar(state, aircraft.nation) && (!test || test(state, aircraft))) return true;
  }
  return false;
}

/** An aircraft, if it is still in a box. */
export function stillThere(state: State, box: AirBox, id: string): Aircraft | undefined {
  const aircraft = findAircraft(state, id);
  return aircraft?.box === box ? aircraft : undefined;
}

/** Those of these aircraft that are still in a box. */
export const stillIn = (state: State, box: AirBox, ids: readonly string[]): Aircraft[] =>
  findEach(ids, (id) => stillThere(state, box, id));

/** The refusal of a command that names something other than a side's aircraft in a box. */
export function checkInBox(state: State, side: Side, id: string, box: AirBox, rule: RuleId): Refusal | undefined {
  const aircraft = findAircraft(state, id);
  if (aircraft?.side !== side)
    return refusal('no-such-aircraft', rule, `There is no aircraft ${quote(id)} of ${SIDE_NAMES[side]}`);
  const { name, nation } = aircraft;
  if (!isAtWar(state, nation)) {
    const cited = state.withdrawn.includes(nation) ? '17.0' : '19.0';
    return refusal('not-at-war', cited, `${name} cannot fly: its nation is not in the war`, { units: [id] });
  }
  return aircraft.box === box
    ? undefined
    : refusal('wrong-box', rule, `${name} is not in the ${BOX_NAMES[box]} box`, { units: [id] });
}

/** Every aircraft is made here, so that they come in few shapes. */
export function aircraftFrom(
  { id, name, nation, model }: AircraftCounter,
  box: AirBox,
  { ace, reduced }: Pick<Aircraft, 'ace' | 'reduced'>,
): Aircraft {
  const aircraft: Draft<Aircraft> = {
    box,
    id,
    name,
    nation,
    model,
    side: sideOf(nation),
  };
  if (ace) aircraft.ace = ace;
  if (reduced) aircraft.reduced = reduced;
  return aircraft;
}

function replaceAircraft(play: Play, after: Aircraft): void {
  const { state } = play;
  const found = placesIn(state.scenario).get(after.id);
  if (found)
    play.set({
      aircraft: withSide(state.aircraft, found.side, replacedAt(aircraftOf(state, found.side), found.place, after)),
    });
}

/** An ace goes out of play with its aircraft (13.3.3), and a Reforger transport comes back whole (10.3.6). */
export function moveAircraft(play: Play, id: string, box: AirBox, rule: RuleId): void {
  const aircraft = findAircraft(play.state, id);
  if (!aircraft || aircraft.box === box) return;
  const keepsMarkers = box !== 'removed' && box !== 'reinforcements';
  replaceAircraft(play, aircraftFrom(aircraft, box, keepsMarkers ? aircraft : {}));
  play.emit({ type: 'aircraft-moved', rule, aircraft: id, box });
}

/** Returns aircraft to the available box, where they stay until the next allocation. */
export function sendHome(play: Play, aircraft: readonly Aircraft[], rule: RuleId): void {
  for (const { id } of aircraft) moveAircraft(play, id, 'available', rule);
}

/** A full aircraft is reduced and damaged, and a reduced one is lost (10.3.1.2, 10.5). */
export function hitAircraft(play: Play, aircraft: Aircraft, rule: RuleId): void {
  if (!aircraft.reduced) {
    replaceAircraft(play, aircraftFrom(aircraft, aircraft.box, { ace: aircraft.ace, reduced: true }));
    play.emit({ type: 'aircraft-reduced', rule, aircraft: aircraft.id });
  }
  moveAircraft(play, aircraft.id, aircraft.reduced ? 'removed' : 'damaged', rule);
}

/** 13.3.3 */
export function makeAce(play: Play, id: string): void {
  const aircraft = findAircraft(play.state, id);
  if (!aircraft) return;
  replaceAircraft(play, aircraftFrom(aircraft, aircraft.box, { ace: true, reduced: aircraft.reduced }));
  play.emit({ type: 'ace-joined', rule: '13.3.3', aircraft: id });
}

const BASES_OF = {
  pact: BASES.filter((base) => sideOf(base) === 'pact'),
  nato: BASES.filter((base) => sideOf(base) === 'nato'),
};

export const basesOf = (side: Side): readonly Base[] => BASES_OF[side];

export const hasAirfields = ({ airfields }: State, base: Base): boolean =>
  airfields[base].intact + airfields[base].damaged > 0;

/** The boxes that a side may strike: any of the enemy's, but for the French one where it is not set up (19.0). */
export const enemyBases = (state: State, side: Side): Base[] =>
  basesOf(enemyOf(side)).filter((base) => base !== 'france' || hasAirfields(state, base));

/** Sets these figures of an airfield box, with an event. */
export function changeAirfields(play: Play, base: Base, changes: Partial<Airfields>, rule: RuleId): void {
  const before = play.state.airfields[base];
  // Each figure by name, so that every box keeps one shape.
  const { intact, damaged, fallout, chemical, persistent } = before;
  const airfields = Object.assign({ intact, damaged, fallout, chemical, persistent }, changes);
  if (!(Object.keys(changes) as (keyof Airfields)[]).some((name) => airfields[name] !== before[name])) return;
  play.set({ airfields: withField(play.state.airfields, base, airfields) });
  play.emit({ type: 'airfields-changed', rule, base, airfields });
}

/** Flips so many intact airfields, or as many as there are. */
export function damageAirfields(play: Play, base: Base, count: number, rule: RuleId): void {
  const { intact, damaged } = play.state.airfields[base];
  const flipped = Math.min(count, intact);
  changeAirfields(play, base, { intact: intact - flipped, damaged: damaged + flipped }, rule);
}

/** Takes so many out of the game, starting with one kind. */
export function removeAirfields(
  play: Play,
  base: Base,
  count: number,
  first: 'intact' | 'damaged',
  rule: RuleId,
): void {
  const box = play.state.airfields[base];
  const second = first === 'intact' ? 'damaged' : 'intact';
  const taken = Math.min(count, box[first]);
  changeAirfields(
    play,
    base,
    { [first]: box[first] - taken, [second]: Math.max(0, box[second] - (count - taken)) },
    rule,
  );
}
