// What a result on the IFT does to those whom it hits (A7.301 to A7.306).
import { listOf } from '../../../../core/codec.js';
import { groupBy, idsOf, unique } from '../../../../core/lists.js';
import type { Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { columnFor, type FireResult, fireResult, shiftLeft } from '../../tables.js';
import { Id, Label, Side } from '../../terms.js';
import { type RollingPlay, step } from '../../types.js';
import { hitHorses, type StrengthOn } from '../cavalry/targets.js';
import { destroyWeapon, mark, markWeapon } from '../changes.js';
import { reveal, unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { type DiceRoll, rollDie, selectUnits } from '../dice.js';
import { hasXNumber } from '../flame/stores.js';
import { withFlamethrowers } from '../flame/vulnerability.js';
import { breakUnit, canBreak, eliminate, reduce } from '../morale/casualties.js';
import { beginOrdeal, leaderLoss, shelveOrdeal, takeChecks } from '../morale/checks.js';
import { isDummy, isSmc } from '../personnel.js';
import { lyingAt } from '../rally/possession.js';
import { salvage } from '../rally/recovery.js';
import { settle } from '../settle.js';
import { findUnits, refsOf } from '../units.js';
import type { Strength } from './shot.js';
import type { Blow } from './victims.js';

export interface Reading {
  readonly column: number | null;
  readonly total: number;
  readonly result: FireResult;
}

export function columnAfter({ scenario, options }: State, firepower: number, shifts: number): number | null {
  const column = columnFor(scenario.components, options.incrementalFire, firepower);
  return column === null ? null : shiftLeft(scenario.components, column, shifts);
}

const resultAt = ({ scenario, options }: State, column: number | null, total: number): FireResult =>
  fireResult(scenario.components, options.incrementalFire, column, total);

/** `cowering` is the shift that doubles would bring. */
export function read(
  state: State,
  { firepower, drm }: Strength,
  roll: Pick<DiceRoll, 'total' | 'isDoubles'>,
  cowering: number,
): Reading {
  const column = columnAfter(state, firepower, roll.isDoubles ? cowering : 0);
  return { column, total: roll.total + drm, result: resultAt(state, column, roll.total + drm) };
}

// Doubles may cower, so the lowest DR is not always the best.
const LOWEST_DOUBLES = { total: 2, isDoubles: true };
const LOWEST_OTHER = { total: 3, isDoubles: false };

const harms = ({ result: { kind } }: Reading): boolean => kind !== 'none' && kind !== 'PTC';

/** Whether some roll would give at least a NMC, which is what DM and Encirclement ask of an attack (A7.7, A10.62). */
export const isThreatening = (state: State, strength: Strength, cowering: number): boolean =>
  harms(read(state, strength, LOWEST_OTHER, cowering)) || harms(read(state, strength, LOWEST_DOUBLES, cowering));

/** A9.74 */
function hitWeapons(play: RollingPlay, unit: Unit, column: number | null): void {
  for (const weapon of unit.weapons) {
    const { id } = weapon;
    const isFrail = weapon.malfunctioned ?? hasXNumber(play.state, weapon);
    const die = rollDie(play, 'A9.74', id);
    const { kind, text } = resultAt(play.state, column, die);
    play.emit({ type: 'destruction-roll', rule: 'A9.74', weapon: id, die, result: text });
    if (kind === 'KIA' || (kind === 'K' && isFrail)) destroyWeapon(play, id, 'A9.74');
    else if (kind === 'K') markWeapon(play, id, 'A9.74', { malfunctioned: true });
  }
}

/** A7.301 */
function kill(
  play: RollingPlay,
  victims: readonly Unit[],
  count: number,
  columnOf: (unit: Unit) => number | null,
): void {
  const killed = selectUnits(play, victims, count);
  for (const unit of killed) {
    reveal(play, unit, 'A12.14');
    hitWeapons(play, unit, columnOf(unit));
    eliminate(play, unit, 'A7.301');
  }
  for (const unit of victims.filter((each) => !killed.includes(each))) {
    if (canBreak(play.state, unit)) breakUnit(play, unit, 'A7.301');
    else reduce(play, unit, 'A7.301');
  }
}

/** Applies what is at once, and returns those who must still check. A man just wounded does not (A7.302). */
function strike(
  play: RollingPlay,
  hit: readonly Unit[],
  { kind, number }: FireResult,
  columnOf: (unit: Unit) => number | null,
): readonly Unit[] {
  if (kind === 'PTC' || kind === 'MC') return hit;
  for (const dummy of hit.filter(isDummy)) reveal(play, dummy, 'A12.14');
  const victims = hit.filter((unit) => !isDummy(unit));
  if (kind === 'KIA') {
    kill(play, victims, number, columnOf);
    return [];
  }
  const reduced = selectUnits(play, victims);
  for (const unit of reduced) reduce(play, unit, 'A7.302');
  return victims.filter((unit) => !(reduced.includes(unit) && isSmc(play.state, unit)));
}

export const lyingIn = (state: State, location: string): string[] => idsOf(lyingAt(state, location));

/** A SMC may snatch up a weapon of those who have just fallen (A4.44). `before` lay there already. */
export const afterFalling = step(
  'after-falling',
  { location: Label, side: Side, before: listOf(Id) },
  (play, { location, side, before }) => {
    play.later(
      salvage({ location, side, weapons: lyingIn(play.state, location).filter((id) => !before.includes(id)) }),
    );
  },
);

/** A unit that a result has found. */
interface Hit {
  readonly unit: Unit;
  readonly reading: Reading;
}

/** A unit that must take a check, with the # of a MC, or `null` for a PTC. */
interface Check {
  readonly unit: Unit;
  readonly number: number | null;
}

/** Applies each result to all whom it has found, and returns the checks of those who are left. */
function harm(play: RollingPlay, hits: readonly Hit[]): Check[] {
  const columnOf = (unit: Unit): number | null => hits.find((hit) => hit.unit === unit)?.reading.column ?? null;
  const checks = [...groupBy(hits, ({ reading }) => reading.result.text).values()].flatMap((alike) => {
    const { result } = (alike[0] as Hit).reading;
    const units = alike.map(({ unit }) => unit);
    const number = result.kind === 'PTC' ? null : result.number;
    return strike(play, units, result, columnOf).map(({ id }) => ({ id, number }));
  });
  return checks.flatMap(({ id, number }) => findUnits(play.state, [id]).map((unit) => ({ unit, number })));
}

/** All that follows from some hits, with the tasks of any horses that they have made bolt. */
function ordeal(
  play: RollingPlay,
  location: string,
  blows: readonly Blow[],
  hits: readonly Hit[],
  stampede: readonly Task[],
): Task[] {
  const before = lyingIn(play.state, location);
  const isFirstFire = play.state.phase === 'movement';
  beginOrdeal(play, isFirstFire ? findUnits(play.state, idsOf(blows.flatMap(({ victims }) => victims))) : null);
  const checks = harm(play, hits);
  const checkers = checks.map(({ unit }) => unit);
  return [
    ...shelveOrdeal(play),
    ...riskConcealment(checkers, 'seen', 'A12.14'),
    takeChecks({ units: refsOf(checkers), numbers: checks.map(({ number }) => number) }),
    leaderLoss(),
    ...stampede,
    ...unique(hits.map(({ unit }) => unit.side)).map((side) => afterFalling({ location, side, before })),
    settle(),
  ];
}

const isHidden = ({ hidden }: Unit): boolean => hidden === true;

/** Reads one roll against a Location, applies it, and returns the tasks that finish it. */
export function land(
  play: RollingPlay,
  rule: RuleId,
  location: string,
  blows: readonly Blow[],
  roll: DiceRoll,
  cowering: number,
  strengthOn?: StrengthOn,
): Task[] {
  // A concealed unit owns up to its FT only if the attack then has an effect.
  const isTold = ({ concealed }: Unit, strength: Strength): boolean =>
    !concealed || read(play.state, strength, roll, cowering).result.kind !== 'none';
  const hits: Hit[] = [];
  for (const { victims, strength } of withFlamethrowers(play.state, blows, isTold)) {
    const reading = read(play.state, strength, roll, cowering);
    const { column, total, result } = reading;
    if (result.kind === 'none' && victims.some(isHidden)) continue;
    const placed: Unit[] = [];
    for (const unit of victims) placed.push(unhide(play, unit, 'A12.13'));
    const { firepower, modifiers, drm } = strength;
    const units = refsOf(placed);
    play.emit({
      type: 'fire-result',
      rule,
      location,
      units,
      firepower,
      column,
      modifiers,
      drm,
      total,
      result: result.text,
    });
    for (const unit of placed) {
      if (unit.broken && isThreatening(play.state, strength, cowering)) mark(play, unit, 'A10.62', { dm: true });
      if (result.kind !== 'none') hits.push({ unit, reading });
    }
  }
  const stampede = hitHorses(play, location, blows, roll, cowering, strengthOn);
  return hits.length === 0 ? stampede : ordeal(play, location, blows, hits, stampede);
}
