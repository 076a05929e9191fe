// Defensive First Fire: what each expenditure of MF draws (A8.1).
import type { MakeTask, Task } from '../../../../core/tasks.js';
import type { PlayerCommand } from '../../commands.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { type Side, SIDES } from '../../terms.js';
import { ask, type Play, type Refusal } from '../../types.js';
import { note, sweep } from '../changes.js';
import { aimsAt } from '../cover.js';
import { barsThrow, throwCharge, throwOptions } from '../demolition/throwing.js';
import { mightFlame } from '../flame/flamethrower.js';
import { sees } from '../sight.js';
import { boardOf, defenderOf, markedWith, placeAt, placeOf, refOf, stackIn, unitsAt, unitsOf } from '../units.js';
import { duties, mustFire } from './duties.js';
import { laneFire } from './lanes.js';
import { hasShotLeft } from './limits.js';
import { fireOptions, firing, unfinished } from './orders.js';
import { residualFire } from './residual.js';
import type { Exposure, Spending } from './terms.js';

const isAmong = ({ id }: Unit, units: readonly Unit[]): boolean => units.some((unit) => unit.id === id);

/** Records that these units have just spent MF. What they spend in one Location adds up. */
export function expose(play: Play, units: readonly Unit[], spending: Spending): void {
  const last = play.state.exposure;
  const isStaying = last?.location === spending.location && !spending.entering;
  const snapShots: string[] = [];
  for (const { suffered } of units) {
    // A lane that has attacked a unit gets no Snap Shot at it as it leaves (A9.221).
    if (suffered) for (const { by } of suffered) if (!snapShots.includes(by)) snapShots.push(by);
  }
  for (const side of SIDES) {
    for (const unit of markedWith(play.state, side, 'exposed')) {
      if (!isAmong(unit, units)) note(play, unit, { exposed: undefined });
    }
  }
  for (const unit of units)
    note(play, unit, spending.entering ? { exposed: true, suffered: undefined } : { exposed: true });
  const spent = (isStaying ? last.spent : 0) + spending.mf;
  play.set({
    volleys: [],
    exposure: Object.assign({ spent, shots: isStaying ? last.shots : [], snapShots }, spending),
  });
}

export function endExposure(play: Play): void {
  sweep(play, ['exposed']);
  play.set({ volleys: [], exposure: null });
}

const isExposed = ({ exposed }: Unit): boolean => exposed === true;

function moversOf(state: State): string[] {
  const refs: string[] = [];
  for (const unit of state.exposure ? unitsAt(state, state.attacker, state.exposure.location) : []) {
    if (unit.exposed) refs.push(refOf(unit));
  }
  return refs.length > 1 ? refs.sort() : refs;
}

function seesMovers(state: State, unit: Unit, exposure: Exposure, to: Place): boolean {
  const hexside =
    exposure.from === undefined ? null : boardOf(state).crossing(to, placeAt(state, exposure.from))?.direction;
  const aims = [...aimsAt(state, to, exposure), ...(typeof hexside === 'number' ? [{ hexside }] : [])];
  return unit.location === to.label || aims.some((aim) => sees(state, placeOf(state, unit), to, aim));
}

/** Judged by what the ATTACKER can see, and without tracing a line unless lines are free (A6.11). */
function mightFire(state: State): boolean {
  const { exposure } = state;
  if (!exposure) return false;
  const to = placeAt(state, exposure.location);
  if (!stackIn(state, state.attacker, to).some(isExposed)) return false;
  if (state.hiding.includes(defenderOf(state))) return true;
  for (const unit of unitsOf(state, defenderOf(state))) {
    const isAble =
      !(unit.hidden ?? unit.broken ?? unit.melee ?? unit.ti ?? unit.unarmed) &&
      (unit.fired !== 'final' || distance(placeOf(state, unit), to) <= 1) &&
      (hasShotLeft(state, unit) || mightFlame(state, unit, to));
    if (isAble && (!state.options.freeSight || seesMovers(state, unit, exposure, to))) return true;
  }
  return false;
}

/** What must be done before anything but an attack by a Fire Group. */
const barsAside = (state: State, side: Side): Refusal | undefined =>
  duties(state, side).length > 0 ? mustFire() : unfinished(state, side);

function optionsOf(state: State, side: Side): PlayerCommand[] {
  const commands = fireOptions(state, side);
  const throws = throwOptions(state, side);
  return throws.length === 0 || barsAside(state, side) ? commands : commands.concat(throws);
}

const firstFire: MakeTask = ask(
  'first-fire',
  {},
  {
    side: defenderOf,
    rule: 'A8.1',
    isOpen: mightFire,
    about: (state) => ({ units: moversOf(state), hexes: state.exposure ? [state.exposure.location] : [] }),
    decline: 'pass',
    options: (state, _, side) => optionsOf(state, side),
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
