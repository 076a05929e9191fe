// Defensive First Fire: what each expenditure of MF draws (A8.1).
import { joined, unique } from '../../../../core/lists.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { type Side, SIDES } from '../../terms.js';
import { ask, type Play, type Refusal } from '../../types.js';
import { markedWith, note, sweep } from '../changes.js';
import { aimsAt } from '../cover.js';
import { barsThrow, throwCharge, throwOptions } from '../demolition/throwing.js';
import { mightFlame } from '../flame/flamethrower.js';
import { rangeBetween, sees } from '../sight.js';
import { boardOf, defenderOf, placeAt, placeOf, refsOf, unitsAt, unitsOf } from '../units.js';
import { duties, mustFire } from './duties.js';
import { laneFire } from './lanes.js';
import { hasShotLeft } from './limits.js';
import { fireOptions, firing, unfinished } from './orders.js';
import { residualFire } from './residual.js';
import type { Spending } from './terms.js';

/** Records that these units have just spent MF. What they spend in one Location adds up. */
export function expose(play: Play, units: readonly Unit[], spending: Spending): void {
  const last = play.state.exposure;
  const isStaying = last?.location === spending.location && !spending.entering;
  // A lane that has attacked a unit gets no Snap Shot at it as it leaves (A9.221).
  const snapShots = unique(joined(units.map(({ suffered = [] }) => suffered.map(({ by }) => by))));
  const earlier = isStaying ? last : { spent: 0, shots: [] };
  for (const side of SIDES) {
    for (const unit of markedWith(play.state, side, 'exposed')) {
      if (!units.some(({ id }) => id === unit.id)) note(play, unit, { exposed: undefined });
    }
  }
  for (const unit of units)
    note(play, unit, spending.entering ? { exposed: true, suffered: undefined } : { exposed: true });
  play.set({
    volleys: [],
    exposure: Object.assign({ spent: earlier.spent + spending.mf, shots: earlier.shots, snapShots }, spending),
  });
}

export function endExposure(play: Play): void {
  sweep(play, ['exposed']);
  play.set({ volleys: [], exposure: null });
}

const moversOf = (state: State): Unit[] =>
  state.exposure ? unitsAt(state, state.attacker, state.exposure.location).filter(({ exposed }) => exposed) : [];

/** Judged by what the ATTACKER can see, and without tracing a line unless lines are free (A6.11). */
function mightFire(state: State): boolean {
  const { exposure } = state;
  if (!exposure || moversOf(state).length === 0) return false;
  if (state.hiding.includes(defenderOf(state))) return true;
  const to = placeAt(state, exposure.location);
  const crossed =
    exposure.from === undefined ? null : boardOf(state).crossing(to, placeAt(state, exposure.from))?.direction;
  const aims = joined([aimsAt(state, to, exposure), typeof crossed === 'number' ? [{ hexside: crossed }] : []]);
  const isInSight = (unit: Unit): boolean =>
    unit.location === to.label || aims.some((aim) => sees(state, placeOf(state, unit), to, aim));
  const isAble = (unit: Unit): boolean =>
    !(unit.hidden ?? unit.broken ?? unit.melee ?? unit.ti ?? unit.unarmed) &&
    (unit.fired !== 'final' || rangeBetween(state, placeOf(state, unit), to) <= 1) &&
    (hasShotLeft(state, unit) || mightFlame(state, unit, to)) &&
    (!state.options.freeSight || isInSight(unit));
  return unitsOf(state, defenderOf(state)).some(isAble);
}

/** What must be done before anything but an attack by a Fire Group. */
const barsAside = (state: State, side: Side): Refusal | undefined =>
  duties(state, side).length > 0 ? mustFire() : unfinished(state, side);

const firstFire: MakeTask = ask(
  'first-fire',
  {},
  {
    side: defenderOf,
    rule: 'A8.1',
    isOpen: mightFire,
    about: (state) => ({
      units: refsOf(moversOf(state)).sort(),
      hexes: state.exposure ? [state.exposure.location] : [],
    }),
    decline: 'pass',
    options: (state, _, side) =>
      joined([fireOptions(state, side), throwOptions(state, side).filter(() => !barsAside(state, side))]),
    on: {
      ...firing(() => firstFire()),
      'throw-dc': {
        check: (state, command) => barsAside(state, command.side) ?? barsThrow(state, command),
        answer(play, command) {
          throwCharge(play, command);
          play.later(firstFire());
        },
      },
      pass: {
        check: (state, { side }) => barsAside(state, side),
        answer: () => undefined,
      },
    },
  },
);

/** Residual FP attacks first, then Fire Lanes, and then whoever the DEFENDER chooses (A8.22, A9.222). */
export const drawFire = (): Task[] => [residualFire(), laneFire(), firstFire()];

/** A stack that declares its move over may still be fired on as moving (A8.11). */
export const lastShots = (): Task[] => [firstFire()];
