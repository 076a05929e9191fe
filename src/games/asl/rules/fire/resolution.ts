// One attack, from its declaration to the Residual FP that it leaves (A7.3).
import type { Values } from '../../../../core/codec.js';
import { pushAll } from '../../../../core/lists.js';
import { areSame } from '../../../../core/memo.js';
import { overlaid } from '../../../../core/records.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import type { Event } from '../../events.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Side } from '../../terms.js';
import { type Play, type RollingPlay, step } from '../../types.js';
import { current, mark, markWeapon } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { fateAfter, isEmptyHanded, molCheck, molMishap, throwerIn, withMolotov } from '../flame/molotov.js';
import { calmAfterFire } from '../heat-of-battle/berserk.js';
import { settle } from '../settle.js';
import { beforeSnipers, rollAttack } from '../snipers/activation.js';
import { placeAt, refOf, stackIn } from '../units.js';
import { type Aiming, mayHoldEnemy } from './aiming.js';
import { land } from './effects.js';
import { type Crossfire, noteCrossfire } from './encirclement.js';
import type { Firer } from './firer.js';
import { type Group, membersOf, namesOf } from './group.js';
import { groupOf } from './muster.js';
import { chainsOf, regroup } from './regrouping.js';
import { backlashOf, crossfireOf, lingeringOf, type Struck } from './sequel.js';
import { coweringOf, lineOf, reckon, type Reckoned, type Shot } from './shot.js';
import { Attack } from './terms.js';
import { tellLine } from './tracing.js';
import { blowsOn, victimsIn } from './victims.js';
import { breakDown, cower, gunsOf, man, markerNow, spend, tally } from './wear.js';

const fields = { side: Side, attack: Attack };

const targetsOf = (state: State, { target, spray }: Aiming): Place[] =>
  spray === undefined ? [placeAt(state, target)] : [placeAt(state, target), placeAt(state, spray)];

/** The part of a group that stands in these Locations. */
const partIn = (group: Group, places: readonly Place[]): Group => ({
  side: group.side,
  firers: group.firers.filter(({ place }) => places.includes(place)),
  directors: group.directors.filter(({ location }) => places.some(({ label }) => label === location)),
  places,
});

/** Dug in behind a wall or hedge, a unit is out of sight of all but those beside it or above it (A7.4). */
function isDugOutOfSight(state: State, shot: Shot): boolean {
  const { group, to } = shot;
  const hides = (from: Place): boolean =>
    lineOf(state, shot, from).hexside !== null && from.level <= to.level && distance(from, to) > 1;
  return group.places.some(hides);
}

/** An attack `isVoid` if it had nothing but a MOL, and that has not been thrown (A22.611). */
function strikeAt(state: State, group: Group, attack: Aiming, to: Place, isVoid: boolean): Struck {
  const shot = { group, attack, to, isTraced: true, stack: stackIn(state, enemyOf(group.side), to) };
  const strengthOn = (victim?: Unit): Reckoned => reckon(state, shot, victim);
  for (const from of group.places)
    if (isVoid || lineOf(state, shot, from).blocked) return { to, blows: [], strengthOn };
  const victims: Unit[] = [];
  for (const victim of victimsIn(state, group.side, to.label)) {
    if (!victim.entrenched || !isDugOutOfSight(state, shot)) victims.push(victim);
  }
  return { to, blows: blowsOn(victims, strengthOn), strengthOn };
}

function encircle(play: Play, group: Group, struck: readonly Struck[], cowering: number): void {
  const aimed: Crossfire[] = [];
  for (const each of struck) aimed.push(crossfireOf(play.state, group, each, cowering));
  noteCrossfire(play, enemyOf(group.side), aimed);
}

const isProtective = ({ mode }: Firer): boolean => mode === 'protective';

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
  const fate = thrower ? fateAfter(checked, roll) : checked;
  const group = thrower ? withMolotov(state, declared, thrower, fate) : declared;
  const targets = targetsOf(state, attack);
  const struck: Struck[] = [];
  const isVoid = thrower !== undefined && isEmptyHanded(group);
  for (const to of targets) struck.push(strikeAt(state, group, attack, to, isVoid));
  const cowering = coweringOf(state, group);
  const cowered = roll.isDoubles && cowering > 0;
  play.emit({ type: 'fire-rolled', rule: cowered ? 'A7.9' : 'A7.3', firers: namesOf(group), dice: roll.dice, cowered });
  tally(play, group, attack);
  spend(play, group, attack, targets[0] as Place, roll);
  const cowed = cowered ? cower(play, group) : [];
  const broken = breakDown(play, gunsOf(group), roll.total);
  const isDry = roll.total === 12 && state.scenario.sides[group.side].ammunitionShortage === true;
  const lingering =
    state.phase === 'movement'
      ? lingeringOf(play.state, { group, attack, struck, cowering: cowered ? cowering : 0, cowed, broken, isDry })
      : undefined;
  if (state.phase !== 'movement') encircle(play, group, struck, cowering);
  const effects: Task[] = [];
  for (const { to, blows, strengthOn } of struck) {
    if (blows.length > 0) pushAll(effects, land(play, 'A7.3', to.label, blows, roll, cowering, strengthOn));
  }
  if (thrower && fate === 'dropped') effects.push(molMishap({ unit: refOf(thrower) }));
  if (isDry || group.firers.some(isProtective)) pushAll(effects, backlashOf(state, group, roll, isDry));
  if (state.phase === 'advancing-fire') pushAll(effects, calmAfterFire(state, membersOf(group)));
  if (lingering) pushAll(effects, lingering);
  for (const task of beforeSnipers(play, effects)) play.later(task);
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

/** Tells what the lines from one Location meet, and returns whether they are all blocked. */
function isBlind(play: Play, attack: Aiming, from: Place): boolean {
  let isBlocked = true;
  for (const to of targetsOf(play.state, attack)) {
    const { blocked } = lineOf(play.state, { attack, to, isTraced: true }, from);
    tellLine(play, from, to, blocked);
    isBlocked &&= blocked !== null;
  }
  return isBlocked;
}

function splitUp(play: Play, group: Group, attack: Attack, blind: readonly Place[]): void {
  const sighted = group.places.filter((place) => !blind.includes(place));
  const parts = [...chainsOf(play.state, blind), ...chainsOf(play.state, sighted)];
  const [first, ...rest] = parts.map((places) => ({
    side: group.side,
    attack: { ...attack, firers: namesOf(partIn(group, places)) },
  }));
  if (first) play.later(volley(first), ...rest.map(laterVolley));
}

/** Those whose line is blocked have fired all the same (A6.11). The rest fire as whatever groups they still make (A7.52). */
const traceLines = step('trace-lines', fields, (play, { side, attack }) => {
  const group = groupOf(play.state, side, attack.firers);
  if (!group) return;
  // A firer who keeps his "?" must still show for a moment what he is (A12.14).
  for (const unit of membersOf(group)) {
    if (unit.concealed)
      play.emit({ type: 'shown', rule: 'A12.14', unit: refOf(unit), unitType: unit.type, location: unit.location });
  }
  const blind: Place[] = [];
  for (const from of group.places) if (isBlind(play, attack, from)) blind.push(from);
  if (blind.length > 0 && blind.length < group.places.length) return splitUp(play, group, attack, blind);
  const firers = namesOf(group);
  play.later(volley({ side, attack: areSame(firers, attack.firers) ? attack : Object.assign({}, attack, { firers }) }));
});

type Declared = Extract<Event, { type: 'fire-declared' }>;

/** The answer to a `fire` command. Firers lose concealment to an enemy who is in Good Order before the shot (A12.14). */
export function declare(play: Play, declared: Group, aiming: Aiming): void {
  const { side } = declared;
  const { state } = play;
  const thrower = throwerIn(state, declared, aiming.mol);
  const members = membersOf(declared);
  for (const unit of members) if (unit.hidden) unhide(play, unit, 'A12.31');
  const group = (play.state === state ? undefined : groupOf(play.state, side, namesOf(declared))) ?? declared;
  const attack = overlaid<Attack>({ firers: namesOf(group), target: aiming.target }, aiming);
  if (thrower) overlaid(attack, { mol: refOf(current(play, thrower)) });
  const rule = state.phase === 'movement' ? 'A8.1' : 'A7.1';
  play.emit(
    overlaid<Declared>({ type: 'fire-declared', rule, side, firers: attack.firers, target: attack.target }, attack),
  );
  const shown = group === declared ? members : membersOf(group);
  for (const task of riskConcealment(shown, 'near', 'A12.14')) play.later(task);
  play.later(traceLines({ side, attack }));
}
