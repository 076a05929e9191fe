// One attack, from its declaration to the Residual FP that it leaves (A7.3).
import type { Values } from '../../../../core/codec.js';
import { idsOf, joined, sum } from '../../../../core/lists.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Side } from '../../terms.js';
import { type Play, type RollingPlay, step } from '../../types.js';
import { current, mark, markWeapon } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import type { DiceRoll } from '../dice.js';
import { fateAfter, isEmptyHanded, molCheck, molMishap, throwerIn, withMolotov } from '../flame/molotov.js';
import { calmAfterFire } from '../heat-of-battle/berserk.js';
import { isMmc } from '../personnel.js';
import { settle } from '../settle.js';
import { rangeBetween } from '../sight.js';
import { beforeSnipers, rollAttack } from '../snipers/activation.js';
import { findWeapon, placeAt, refOf, refsOf, unitsAt } from '../units.js';
import { protectiveCheck, runDry } from './aftermath.js';
import { type Aiming, mayHoldEnemy } from './aiming.js';
import { columnAfter, isThreatening, land } from './effects.js';
import { noteCrossfire } from './encirclement.js';
import { type Group, membersOf, namesOf } from './group.js';
import { layLane } from './lanes.js';
import { groupOf } from './muster.js';
import { chainsOf, regroup } from './regrouping.js';
import { leaveResidual, type Leavings } from './residual.js';
import { type Blow, blowsOn, coweringOf, lineOf, reckon, type Reckoned, type Shot, victimsIn } from './shot.js';
import { Attack } from './terms.js';
import { tellLine } from './tracing.js';
import { breakDown, gunsOf, man, markerNow, spend, tally } from './wear.js';

/** Stands for a unit's own firepower, where weapons go by their ids. */
const INHERENT = '';

const fields = { side: Side, attack: Attack };

const targetsOf = (state: State, { target, spray }: Aiming): Place[] =>
  spray === undefined ? [placeAt(state, target)] : [placeAt(state, target), placeAt(state, spray)];

const shotAt = (state: State, group: Group, attack: Aiming, to: Place): Shot => ({
  group,
  attack,
  to,
  isTraced: true,
  stack: unitsAt(state, enemyOf(group.side), to.label),
});

/** The part of a group that stands in these Locations. */
const partIn = (group: Group, places: readonly Place[]): Group => ({
  side: group.side,
  firers: group.firers.filter(({ place }) => places.includes(place)),
  directors: group.directors.filter(({ location }) => places.some(({ label }) => label === location)),
  places,
});

/** Dug in behind a wall or hedge, a unit is out of sight of all but those beside it or above it (A7.4). */
function isDugOutOfSight(state: State, shot: Shot, victim: Unit): boolean {
  const { group, to } = shot;
  const hides = (from: Place): boolean =>
    lineOf(state, shot, from).hexside !== null && from.level <= to.level && rangeBetween(state, from, to) > 1;
  return victim.entrenched === true && group.places.some(hides);
}

interface Struck {
  readonly to: Place;
  readonly blows: readonly Blow<Reckoned>[];
  readonly strengthOn: (victim?: Unit) => Reckoned;
}

function strikeAt(state: State, group: Group, attack: Aiming, to: Place): Struck[] {
  const shot = shotAt(state, group, attack, to);
  if (group.places.some((from) => lineOf(state, shot, from).blocked)) return [];
  const victims = victimsIn(state, group.side, to.label).filter((victim) => !isDugOutOfSight(state, shot, victim));
  const strengthOn = (victim?: Unit): Reckoned => reckon(state, shot, victim);
  return [{ to, blows: blowsOn(victims, strengthOn), strengthOn }];
}

/** A weapon that broke down leaves nothing, and one that kept its rate of fire only by giving that up (A8.221, A8.23). */
function leavingsOf(
  state: State,
  group: Group,
  { to, blows }: Struck,
  lost: readonly string[],
  cowering: number,
): Leavings {
  const strongest = blows
    .map(({ strength }) => strength)
    .reduce((best, each) => (each.firepower > best.firepower ? each : best));
  const shares = group.firers
    .map(({ weapon }, i) => ({ weapon: weapon?.id ?? INHERENT, firepower: strongest.shares[i] ?? 0 }))
    .filter(({ weapon }) => !lost.includes(weapon));
  const kept = shares.filter(({ weapon }) => findWeapon(state, weapon) && !findWeapon(state, weapon)?.weapon.fired);
  const firepower = sum(shares.filter((share) => !kept.includes(share)).map((share) => share.firepower));
  return { location: to.label, firepower, kept, cowering, outside: strongest.outside };
}

function lanesOf(state: State, group: Group, { lanes = [], target }: Aiming, stopped: readonly string[]): Task[] {
  return group.firers.flatMap(({ unit, weapon, place, firepower, range }) => {
    const strength = columnAfter(state, firepower, 1);
    if (!weapon || !lanes.includes(weapon.id) || strength === null) return [];
    if (stopped.includes(weapon.id) || stopped.includes(unit.id)) return [];
    return layLane({ weapon: weapon.id, unit: refOf(unit), from: place.label, target, range, firepower: strength });
  });
}

/** What the DR does to the firers, once it has done its work on the target. */
function backlashOf(state: State, group: Group, roll: DiceRoll): Task[] {
  const isProtective = group.firers.some(({ mode }) => mode === 'protective');
  const isDry = roll.total === 12 && state.scenario.sides[group.side].ammunitionShortage;
  if (!isProtective && !isDry) return [];
  const desperate = membersOf({ ...group, firers: group.firers.filter(({ mode }) => mode === 'protective') });
  const dry = group.firers.flatMap(({ unit, weapon }) => (isDry && !weapon && isMmc(state, unit) ? unit : []));
  return [
    ...(isProtective ? [protectiveCheck({ units: refsOf(desperate), dice: roll.dice })] : []),
    ...(dry.length > 0 ? [runDry({ units: refsOf(dry) })] : []),
  ];
}

/** Only fire within Normal Range that could cause a NMC counts toward Encirclement (A7.7). */
function encircle(play: Play, group: Group, attack: Aiming, struck: readonly Struck[], cowering: number): void {
  const { state } = play;
  if (state.phase === 'movement') return;
  const aimed = targetsOf(state, attack).map((to) => {
    const blows = struck.find((each) => each.to === to)?.blows ?? [];
    const isEarnest = blows.some(({ strength }) => isThreatening(state, strength, cowering));
    const close = group.firers.filter(({ place, range }) => isEarnest && rangeBetween(state, place, to) <= range);
    return { to, from: close.map(({ place }) => place) };
  });
  noteCrossfire(play, enemyOf(group.side), aimed);
}

/** Marks a group that has lost its attack before any DR. */
function forfeit(play: Play, group: Group, rule: 'A7.52' | 'A22.611'): void {
  const fired = markerNow(play.state);
  for (const { unit, weapon } of group.firers) {
    if (weapon) man(play, unit, weapon);
    if (weapon) markWeapon(play, weapon.id, rule, { fired });
    else mark(play, unit, rule, { fired });
  }
  for (const leader of group.directors) mark(play, leader, rule, { fired });
}

function fire(play: RollingPlay, declared: Group, attack: Aiming): void {
  const { state } = play;
  const thrower = throwerIn(state, declared, attack.mol);
  const checked = thrower ? molCheck(play, thrower) : 'failed';
  if (thrower && isEmptyHanded(withMolotov(state, declared, thrower, checked))) {
    tally(play, declared, attack);
    return forfeit(play, declared, 'A22.611');
  }
  const roll = rollAttack(play, declared.side, 'A7.3', attack.target);
  const fate = fateAfter(checked, roll);
  const group = withMolotov(state, declared, thrower, fate);
  const targets = thrower && isEmptyHanded(group) ? [] : targetsOf(state, attack);
  const struck = joined(targets.map((to) => strikeAt(state, group, attack, to)));
  const cowering = coweringOf(state, group);
  const cowered = roll.isDoubles && cowering > 0;
  play.emit({ type: 'fire-rolled', rule: cowered ? 'A7.9' : 'A7.3', firers: namesOf(group), dice: roll.dice, cowered });
  tally(play, group, attack);
  const cowed = spend(play, group, attack, placeAt(state, attack.target), roll, cowered);
  const broken = breakDown(play, gunsOf(group), roll.total);
  const isDry = roll.total === 12 && state.scenario.sides[group.side].ammunitionShortage;
  // A gun that lays a lane puts its fire there, and not into ordinary Residual FP.
  const lanes = attack.lanes && struck.length > 0 ? lanesOf(state, group, attack, [...broken, ...idsOf(cowed)]) : [];
  const lost = joined([broken, isDry ? [INHERENT] : [], lanes.length > 0 ? (attack.lanes ?? []) : []]);
  const leavings =
    state.phase === 'movement' &&
    !attack.snapShot &&
    struck.map((each) => leavingsOf(play.state, group, each, lost, cowered ? cowering : 0));
  encircle(play, group, attack, struck, cowering);
  const effects = joined([
    joined(struck.map(({ to, blows, strengthOn }) => land(play, 'A7.3', to.label, blows, roll, cowering, strengthOn))),
    thrower && fate === 'dropped' ? [molMishap({ unit: refOf(thrower) })] : [],
    backlashOf(state, group, roll),
    calmAfterFire(state, membersOf(group)),
    leavings ? [leaveResidual({ leavings })] : [],
    lanes,
  ]);
  play.later(...beforeSnipers(play, effects));
  play.later(settle());
}

const volley = step('volley', fields, (play, { side, attack }) => {
  const group = groupOf(play.state, side, attack.firers);
  if (group) fire(play, group, attack);
});

/** A later part of a group that a blocked line has split. With its target gone, it is only marked (A7.52). */
const laterVolley: MakeTask<Values<typeof fields>> = step('later-volley', fields, (play, { side, attack }) => {
  const { state } = play;
  const group = groupOf(state, side, attack.firers);
  if (!group) {
    const parts = regroup(state, side, attack.firers);
    return play.later(...parts.map((firers) => laterVolley({ side, attack: { ...attack, firers } })));
  }
  const hasTarget = targetsOf(state, attack).some((to) => mayHoldEnemy(state, side, to));
  if (hasTarget) play.later(volley({ side, attack }));
  else forfeit(play, group, 'A7.52');
});

/** Those whose line is blocked have fired all the same (A6.11). The rest fire as whatever groups they still make (A7.52). */
const traceLines = step('trace-lines', fields, (play, { side, attack }) => {
  const { state } = play;
  const group = groupOf(state, side, attack.firers);
  if (!group) return;
  // A firer who keeps his "?" must still show for a moment what he is (A12.14).
  for (const unit of membersOf(group).filter(({ concealed }) => concealed)) {
    play.emit({ type: 'shown', rule: 'A12.14', unit: refOf(unit), unitType: unit.type, location: unit.location });
  }
  const isBlind = (from: Place): boolean =>
    targetsOf(state, attack)
      .map((to) => {
        const { blocked } = lineOf(state, { attack, to, isTraced: true }, from);
        tellLine(play, from, to, blocked);
        return blocked;
      })
      .every(Boolean);
  const blind = group.places.filter(isBlind);
  if (blind.length === 0 || blind.length === group.places.length) {
    return play.later(volley({ side, attack: Object.assign({}, attack, { firers: namesOf(group) }) }));
  }
  const sighted = group.places.filter((place) => !blind.includes(place));
  const parts = [...chainsOf(state, blind), ...chainsOf(state, sighted)];
  const [first, ...rest] = parts.map((places) => ({
    side,
    attack: { ...attack, firers: namesOf(partIn(group, places)) },
  }));
  if (first) play.later(volley(first), ...rest.map(laterVolley));
});

/** The answer to a `fire` command. Firers lose concealment to an enemy who is in Good Order before the shot (A12.14). */
export function declare(play: Play, declared: Group, aiming: Aiming): void {
  const { side } = declared;
  const { state } = play;
  const thrower = throwerIn(state, declared, aiming.mol);
  for (const unit of membersOf(declared)) if (unit.hidden) unhide(play, unit, 'A12.31');
  const group = (play.state === state ? undefined : groupOf(play.state, side, namesOf(declared))) ?? declared;
  const attack = Object.assign({ firers: namesOf(group) }, aiming, thrower && { mol: refOf(current(play, thrower)) });
  const rule = state.phase === 'movement' ? 'A8.1' : 'A7.1';
  play.emit(Object.assign({ type: 'fire-declared', rule, side } as const, attack));
  play.later(...riskConcealment(membersOf(group), 'near', 'A12.14'));
  play.later(traceLines({ side, attack }));
}
