// Who may fire together (A7.35, A7.5, A9.12).
import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { bar, barred } from '../../../../core/citation.js';
import { areSame } from '../../../../core/memo.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { noSuchUnit } from '../modifiers.js';
import { canLead, leadershipOf } from '../morale/levels.js';
import { canInfluence, handsOf, hasFired, isHero } from '../personnel.js';
import { isLeader, isMachineGun, isSmc, nationOf, typeOf } from '../personnel.js';
import { ownUnit, ownWeapon } from '../units.js';
import { blindReachOf } from './firepower.js';
import { type Firer, firerOf, type Part } from './firer.js';
import { barsFiring, chainFrom, type Group, handsSpent } from './group.js';

/** A squad has two hands and any other unit one, and fresh fire also counts what they have done already (A7.35). */
function isOverworked(state: State, unit: Unit, firers: readonly Firer[]): boolean {
  let own = 0;
  let taken = 0;
  let isFinal = false;
  for (const firer of firers) {
    if (firer.unit !== unit) continue;
    own++;
    if (firer.mode === 'fresh' && !firer.weapon?.used) taken++;
    isFinal ||= firer.mode === 'again' && state.phase === 'defensive-fire';
  }
  const hands = handsOf(state, unit);
  if (isFinal && handsSpent(unit) + own > hands) return true;
  return own > hands || (taken > 0 && (unit.manned ?? 0) + (unit.fired ? 1 : 0) + taken > hands);
}

/** A leader stays with the one unit or group that he first directed (A7.53). */
function barsHelping(leader: Unit, helped: readonly Firer[]): Bar | undefined {
  if (!hasFired(leader)) return undefined;
  const isSame = helped.every(({ unit, weapon }) => leader.directed?.includes(weapon?.id ?? unit.id));
  return isSame ? undefined : bar('has-directed', 'A7.53', 'may direct again only what he has directed already');
}

function barsDirector(state: State, leader: Unit, group: Group): Bar | undefined {
  const here = group.firers.filter(({ unit }) => unit.location === leader.location);
  if (leader.berserk) return bar('berserk', 'A15.41', 'is berserk, and leads nobody');
  if (!canLead(state, leader)) return bar('pinned', 'A7.831', 'is pinned, and cannot direct fire');
  if (here.length === 0) return bar('no-firepower', 'A7.5', 'has no firepower, and nobody in his Location to direct');
  if (group.firers.some(({ unit }) => unit === leader)) return bar('firing', 'A9.12', 'cannot both fire and direct');
  if (group.firers.some(({ unit }) => unit.berserk)) return bar('berserk', 'A15.42', 'cannot direct the berserk');
  if (!here.some(({ unit }) => canInfluence(state, leader, unit))) {
    return bar(
      'no-influence',
      here.every(({ unit }) => typeOf(state, unit).commissar) ? 'A25.221' : 'A25.24',
      'cannot lead those who are firing',
    );
  }
  if (group.directors.some((other) => other !== leader && other.location === leader.location)) {
    return bar('two-leaders', 'A10.7', 'cannot add his leadership to that of another');
  }
  return barsHelping(leader, group.firers);
}

function barsSharing(state: State, { unit, place }: Firer, chain: readonly Place[]): Bar | undefined {
  if (unit.berserk) return bar('berserk', 'A7.54', 'is berserk, and fires only with its own Location');
  if (nationOf(state, unit).onlyEliteFireGroups && typeOf(state, unit).class !== 'elite') {
    return bar('not-elite', 'A25.931', 'is not elite, and fires only with its own Location');
  }
  return chain.includes(place)
    ? undefined
    : bar('not-adjacent', 'A7.5', 'is not ADJACENT to the rest of the Fire Group');
}

const isFlame = (firer: Firer): boolean => firer.isFlame;

function faultIn(state: State, group: Group): Fault | undefined {
  const { firers, directors, places } = group;
  if (firers.length > 1 && firers.some(isFlame)) {
    return faultOf(
      bar('fires-alone', 'A22.31', 'cannot share an attack in which a FT fires'),
      (firers[1] as Firer).unit,
    );
  }
  const chain = places.length > 1 ? chainFrom(state, places) : undefined;
  for (const firer of firers) {
    const { unit } = firer;
    if (isOverworked(state, unit, firers)) {
      return faultOf(
        bar('no-hands', handsOf(state, unit) > 1 ? 'A7.351' : 'A7.352', 'cannot fire so many things'),
        unit,
      );
    }
    const barring = chain && barsSharing(state, firer, chain);
    if (barring) return faultOf(barring, unit);
  }
  for (const leader of directors) {
    const barring = barsDirector(state, leader, group);
    if (barring) return faultOf(barring, leader);
  }
  for (const firer of firers) {
    const barring = firer.loader && barsHelping(firer.loader, [firer]);
    if (barring && firer.loader) return faultOf(barring, firer.loader);
  }
  return undefined;
}

/** A hero who is also a leader directs if that does more good than his own fire, and has someone to direct (A15.21). */
function directs(state: State, unit: Unit, picks: readonly Part[]): boolean {
  if (!isLeader(state, unit)) return false;
  return !isHero(state, unit) || (hasCompany(unit, picks) && leadershipOf(state, unit) < -1);
}

const hasCompany = (unit: Unit, picks: readonly Part[]): boolean =>
  picks.some((other) => other.unit !== unit && other.unit.location === unit.location);

/** Why some picks make no group. Most are only counted, so the sentence is made when it is wanted. */
export interface Fault {
  readonly code: string;
  readonly refusal: () => Refusal;
}

export const isFault = (group: Group | Fault): group is Fault => 'code' in group;

const faultOf = (barring: Bar, unit: Unit, name = unit.id): Fault => ({
  code: barring.code,
  refusal: () => barred(barring, name, { units: [unit.id] }),
});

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
