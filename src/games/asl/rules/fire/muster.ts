// Making a Fire Group of the units and weapons that have been picked (A7.5, A9.12).
import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { bar } from '../../../../core/citation.js';
import { areSame } from '../../../../core/memo.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { noSuchUnit } from '../modifiers.js';
import { leadershipOf } from '../morale/levels.js';
import { isHero, isLeader, isMachineGun, isSmc } from '../personnel.js';
import { ownUnit, ownWeapon } from '../units.js';
import { type Fault, faultIn, faultOf, isFault } from './faults.js';
import { blindReachOf } from './firepower.js';
import { type Firer, firerOf, type Part } from './firer.js';
import { barsFiring, type Group } from './group.js';

/** A hero who is also a leader directs if that does more good than his own fire, and has someone to direct (A15.21). */
function directs(state: State, unit: Unit, picks: readonly Part[]): boolean {
  if (!isLeader(state, unit)) return false;
  return !isHero(state, unit) || (hasCompany(unit, picks) && leadershipOf(state, unit) < -1);
}

const hasCompany = (unit: Unit, picks: readonly Part[]): boolean =>
  picks.some((other) => other.unit !== unit && other.unit.location === unit.location);

const unknown = (name: string): Fault => ({ code: 'no-such-unit', refusal: () => noSuchUnit('A7.1', name) });

function partNamed(state: State, side: Side, name: string): Part | undefined {
  const held = ownWeapon(state, side, name);
  const unit = held ? held.unit : ownUnit(state, side, name);
  return unit && { unit, weapon: held?.weapon };
}

/** For each pick that is a SMC's machine gun, the other SMC who helps him to fire it (A9.12). */
function loadersFor(state: State, picks: readonly Part[]): (Unit | undefined)[] {
  const loaders: (Unit | undefined)[] = [];
  for (const { unit: gunner, weapon: gun } of picks) {
    const isShortHanded =
      gun && isSmc(state, gunner) && isMachineGun(state, gun) && !(isHero(state, gunner) && gunner.fired === undefined);
    loaders.push(isShortHanded ? loaderFor(state, gunner, picks, loaders) : undefined);
  }
  return loaders;
}

const loaderFor = (
  state: State,
  gunner: Unit,
  picks: readonly Part[],
  busy: readonly (Unit | undefined)[],
): Unit | undefined =>
  picks.find(
    ({ unit, weapon }) =>
      !weapon &&
      !unit.mounted &&
      isSmc(state, unit) &&
      unit !== gunner &&
      unit.location === gunner.location &&
      !busy.includes(unit),
  )?.unit;

function gather(state: State, side: Side, names: readonly string[]): Group | Fault {
  const picks: Part[] = [];
  for (const name of names) {
    const part = partNamed(state, side, name);
    if (!part) return unknown(name);
    const { unit, weapon } = part;
    for (const pick of picks) {
      if (pick.unit === unit && pick.weapon === weapon)
        return faultOf(bar('repeated-id', 'A7.33', 'is named twice'), unit, name);
    }
    const barring = barsFiring(state, unit);
    if (barring) return faultOf(barring, unit);
    picks.push(part);
  }
  const loaders = picks.length > 1 ? loadersFor(state, picks) : undefined;
  const firers: Firer[] = [];
  const directors: Unit[] = [];
  const places: Place[] = [];
  for (let i = 0; i < picks.length; i++) {
    const pick = picks[i] as Part;
    if (!pick.weapon && loaders?.includes(pick.unit)) continue;
    if (!pick.weapon && directs(state, pick.unit, picks)) directors.push(pick.unit);
    else {
      const firer = firerOf(state, pick, picks, loaders?.[i]);
      if ('code' in firer) return faultOf(firer, pick.unit, pick.weapon?.id);
      firers.push(firer);
      if (!places.includes(firer.place)) places.push(firer.place);
    }
  }
  const blindReach = places.length === 1 && !firers[0]?.isFlame ? blindReachOf(firers) : undefined;
  const group = { side, firers, directors, places, blindReach };
  return faultIn(state, group) ?? group;
}

/** A group, with all that `gather` read to make it. The state itself is not kept: it may be a draft, soon revoked. */
interface Mustered extends Pick<State, 'scenario' | 'units' | 'phase' | 'attacker' | 'exposure' | 'lanes'> {
  readonly side: Side;
  readonly names: readonly string[];
  readonly group: Group | Fault;
}

// An attack names its firers at each of its steps, and they have seldom changed in between.
let last: Mustered | undefined;

/** Makes a Fire Group of the named units and weapons. */
export function assemble(state: State, side: Side, names: readonly string[]): Group | Fault {
  const { scenario, units, phase, attacker, exposure, lanes } = state;
  if (
    last?.units !== units ||
    last.scenario !== scenario ||
    last.phase !== phase ||
    last.attacker !== attacker ||
    last.exposure !== exposure ||
    last.lanes !== lanes ||
    last.side !== side ||
    !areSame(last.names, names)
  ) {
    last = { scenario, units, phase, attacker, exposure, lanes, side, names, group: gather(state, side, names) };
  }
  return last.group;
}

export function muster(state: State, side: Side, names: readonly string[]): Either<Refusal, Group> {
  const group = assemble(state, side, names);
  return isFault(group) ? left(group.refusal()) : right(group);
}

export function groupOf(state: State, side: Side, names: readonly string[]): Group | undefined {
  const group = assemble(state, side, names);
  return isFault(group) || group.firers.length === 0 ? undefined : group;
}
