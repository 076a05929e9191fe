// What sets one kind of wave apart. The chain, the heading and the Impulses (A25.23 to A25.234) are common to all.
//
// To add a kind, put its name in `WAVE_NAMES` and its `WaveKind` in `KINDS`. It is
// then listed, declared with `{ type: 'wave', kind }`, and moved like any other. A unit pays for its steps through
// `planStride`, so mounted costs and allowances apply by themselves.
import { bar } from '../../../../core/citation.js';
import type { Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import { type Crossing, distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Play } from '../../types.js';
import { barsRiding, chargeInWave, isWithinRide, spurWave } from '../cavalry/wave.js';
import { note } from '../changes.js';
import { blockersAt } from '../movement/bypass.js';
import { settingOut } from '../movement/stack.js';
import { capacityOf, nationOf, portageOf } from '../personnel.js';
import { areAdjacent } from '../sight.js';
import { boardOf, placeOf, stackIn } from '../units.js';
import type { WaveName } from './terms.js';

export interface WaveKind {
  readonly rule: RuleId;
  /** The least average of MMC in each hex of the chain. */
  readonly mmcPerHex: number;
  /** The least strength in every hex of the chain, in squads. */
  readonly squadsPerHex?: number;
  /** What keeps out a unit that is in Good Order, on the map, no Guard, and yet to move. */
  readonly barsJoining: (state: State, unit: Unit) => Bar | undefined;
  /** Whether an enemy in its sight is near enough to be the target. */
  readonly isInReach: (state: State, unit: Unit, target: Place) => boolean;
  /** Done once, as the units set out. */
  readonly begin: (play: Play, units: readonly Unit[]) => void;
  /** What those who have just entered a Location do there, once they have been fired on and before any OVR. */
  readonly afterEntering?: (state: State, units: readonly Unit[]) => Task[];
  /** Whether the enemy in its Location takes it out of the wave (A25.234). */
  readonly isHeld: (state: State, unit: Unit) => boolean;
}

const FARTHEST_TARGET = 8;

function barsRushing(state: State, unit: Unit): Bar | undefined {
  if (!nationOf(state, unit).humanWave) return bar('no-wave', 'A25.23', 'is of a nation that makes no Human Waves');
  if (unit.mounted) return bar('no-wave', 'A25.23', 'is mounted');
  const here = placeOf(state, unit);
  const board = boardOf(state);
  const isHeld = (there: Place): boolean => stackIn(state, enemyOf(unit.side), there).some(({ hidden }) => !hidden);
  const isAdjacent = ({ to }: Crossing): boolean => isHeld(to) && areAdjacent(state, here, to);
  if (board.storeys(here).some(isHeld) || board.crossings(here).some(isAdjacent)) {
    return bar('no-wave', 'A25.23', 'is ADJACENT to the enemy, or in his hex');
  }
  const isOverladen = portageOf(state, unit.weapons) > capacityOf(state, settingOut(unit));
  return isOverladen ? bar('overladen', 'A25.232', 'must first drop what is over its IPC') : undefined;
}

export const KINDS: Readonly<Record<WaveName, WaveKind>> = {
  human: {
    rule: 'A25.23',
    mmcPerHex: 2,
    barsJoining: barsRushing,
    isInReach: (state, unit, target) => distance(placeOf(state, unit), target) <= FARTHEST_TARGET,
    begin(play, units) {
      for (const unit of units) note(play, unit, { elated: true });
    },
    isHeld: (state, unit) => blockersAt(state, unit, placeOf(state, unit)).length > 0,
  },
  cavalry: {
    rule: 'A13.62',
    mmcPerHex: 1,
    squadsPerHex: 1,
    barsJoining: (state, unit) => barsRiding(state, unit),
    isInReach: (state, unit, target) => isWithinRide(state, unit, target),
    begin: (play, units) => spurWave(play, units),
    afterEntering: (state, units) => chargeInWave(state, units),
    isHeld: (_, unit) => unit.mounted === undefined,
  },
};
