// What leaving the map is worth (A26.221, A26.23).
import { idsOf, sum } from '../../../../core/lists.js';
import type { State, Unit } from '../../state.js';
import type { Play } from '../../types.js';
import { exitHorses } from '../cavalry/counters.js';
import { removeUnit } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { countCasualties } from '../morale/casualties.js';
import { pointsOf, typeOf } from '../personnel.js';
import { isFriendlyEdge } from '../prisoners/edges.js';
import { placesAlong } from '../set-up/areas.js';
import { findUnit, placeOf, prisonersOf } from '../units.js';
import { victoryOf } from './objectives.js';

const isInExitArea = (state: State, unit: Unit): boolean =>
  (victoryOf(state)?.exits ?? []).some(
    (exit) => exit.side === unit.side && placesAlong(state.scenario, exit).includes(placeOf(state, unit)),
  );

/** A broken unit earns nothing by leaving (A26.23), and nor does a hero (A26.211). */
const exitValueOf = (state: State, unit: Unit): number =>
  unit.broken || typeOf(state, unit).kind === 'hero' ? 0 : pointsOf(state, unit);

function leave(play: Play, unit: Unit): void {
  const { state } = play;
  const { side, id, location } = unit;
  const isExit = isInExitArea(state, unit);
  const isHomeward = (): boolean =>
    placeOf(state, unit).edges.some((edge) => isFriendlyEdge(state.scenario, side, edge));
  // By any other edge, a Guard leaves without his prisoners (A20.53).
  const prisoners = prisonersOf(state, unit).filter(() => isExit || isHomeward());
  const captured = sum(prisoners.map((prisoner) => pointsOf(state, prisoner)));
  const [own, escorted] = isExit ? [exitValueOf(state, unit), captured] : [0, 0];
  // Any other way off the map counts as elimination, except for a Guard (A26.221).
  const lost = isExit || prisoners.length > 0 ? 0 : pointsOf(state, unit);
  const before = state.exited[side];
  const after = {
    units: before.units + own,
    prisoners: before.prisoners + escorted,
    evacuated: before.evacuated + captured,
  };
  for (const each of [unit, ...prisoners]) removeUnit(play, each);
  countCasualties(play, unit, lost);
  play.set({ exited: { ...state.exited, [side]: after } });
  play.emit({
    type: 'left-map',
    rule: isExit ? 'A26.23' : 'A26.221',
    unit: id,
    location,
    weapons: idsOf(unit.weapons),
    prisoners: idsOf(prisoners),
    points: own + escorted,
    lost,
  });
}

/** Takes units off the map from their Location, with their prisoners (A2.6). Each shows what it is, to be counted. */
export function leaveMap(play: Play, units: readonly Unit[]): void {
  exitHorses(play, units);
  for (const stale of units) {
    reveal(play, stale, 'A2.6');
    const unit = findUnit(play.state, stale.id);
    if (unit) leave(play, unit);
  }
}
