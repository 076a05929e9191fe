// 10.5: SAM fire.
import { oneOf, type TypeOf } from '../../../../core/codec.js';
import type { State } from '../../state.js';
import { enemyOf, Id, type Side, withSide } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { hitAircraft, stillThere } from './aircraft.js';
import type { Rating } from './ratings.js';
import { BOX_NAMES, STRIKES } from './terms.js';

/** The missions that SAMs fire at. */
const Exposed = oneOf([...STRIKES, 'interdiction', 'ground-support']);
export type Exposed = TypeOf<typeof Exposed>;

const MARKERS_A_POINT = { nato: 3, pact: 4 } as const;

/** Suppressed markers do not count (10.3.4). */
export const samValue = ({ sams }: State, side: Side): number => Math.floor(sams[side].ready / MARKERS_A_POINT[side]);

/** The roll at which the enemy's SAMs hit an aircraft of this side on a mission. */
export function samThreat(state: State, side: Side, mission: Exposed): Rating {
  const base = samValue(state, enemyOf(side));
  const less = state.scenario.charts.air.sam[mission];
  if (base === 0 || less === 0) return { value: base, modifiers: [] };
  const reason = `the ${BOX_NAMES[mission]} mission`;
  return { value: base - less, modifiers: [{ rule: '10.5', reason, of: 'sam', op: 'add', value: -less }] };
}

/** One shot at an aircraft that is still on its mission. No die is rolled if none could hit. */
export const samFire = step('sam-fire', { aircraft: Id, mission: Exposed }, (play, { aircraft: id, mission }) => {
  const aircraft = stillThere(play.state, mission, id);
  if (!aircraft) return;
  const { value, modifiers } = samThreat(play.state, aircraft.side, mission);
  if (value < 1) return;
  const die = play.roll('10.5', '1d10', id).total;
  play.emit({ type: 'sam-fired', rule: '10.5', aircraft: id, die, value, modifiers, hit: die <= value });
  if (die <= value) hitAircraft(play, aircraft, '10.5');
});

/** 10.3.4: so many markers, or as many as are left. */
export function suppressSams(play: Play, side: Side, most: number): void {
  const { sams } = play.state;
  const { ready, suppressed } = sams[side];
  const count = Math.min(most, ready);
  if (count === 0) return;
  play.set({ sams: withSide(sams, side, { ready: ready - count, suppressed: suppressed + count }) });
  play.emit({ type: 'sams-suppressed', rule: '10.3.4', side, count, value: samValue(play.state, side) });
}
