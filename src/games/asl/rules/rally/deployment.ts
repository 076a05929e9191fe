// Deploying a squad and Recombining half-squads (A1.31, A1.32).
import { bar } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import { catalogue } from '../../catalogue.js';
import type { State, Unit } from '../../state.js';
import { Side } from '../../terms.js';
import { type Bar, type Modifier, type Play, type Refusal, step } from '../../types.js';
import { poolHorses } from '../cavalry/counters.js';
import { current, inPrivate, mark, note, removeUnit } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { rollDice } from '../dice.js';
import { drm, noSuchUnit, specialBan, specialModifiers, totalOf } from '../modifiers.js';
import { split } from '../morale/casualties.js';
import { leadershipDrm, leadershipOf, moraleOf } from '../morale/levels.js';
import { unlessOverruled } from '../nations/commissars.js';
import { isGoodOrder, mayDeploy, nationOf, typeOf } from '../personnel.js';
import { settle } from '../settle.js';
import { ownUnit, prisonersOf, refOf } from '../units.js';
import {
  act,
  attempt,
  barsAction,
  barsLeader,
  barsStep,
  partyOf,
  reachStep,
  refused,
  stackedWith,
  takeParty,
} from './actions.js';
import { areStacked, OFFBOARD } from './possession.js';

export const isGuard = (state: State, unit: Unit): boolean => prisonersOf(state, unit).length > 0;

const deploysFreely = (state: State, unit: Unit): boolean => nationOf(state, unit).deploys === 'freely';

export const needsLeaderToDeploy = (state: State, squad: Unit): boolean =>
  !squad.unarmed && !deploysFreely(state, squad);

function barsDeployingAlone(state: State, squad: Unit): Bar | undefined {
  if (squad.offboard) return bar('no-leader', 'A2.52', 'needs a leader in its stack to Deploy offboard');
  if (needsLeaderToDeploy(state, squad)) return bar('no-leader', 'A1.31', 'needs a leader to Deploy');
  const leaders = stackedWith(state, squad).filter(({ id }) => !barsLeader(state, id, squad, 'A1.31'));
  if (leaders.length === 0 || leaders.some((leader) => leadershipOf(state, leader, squad) === 0)) return undefined;
  return bar('leader-present', 'A10.72', 'must take its Task Check under a leader who is with it');
}

/** A Guard Deploys whenever it likes, with no leader and no check, whatever its nation (A20.5). */
export function barsDeploying(state: State, { side, unit: name, leader }: CommandOf<'deploy'>): Refusal | undefined {
  const squad = ownUnit(state, side, name);
  if (!squad) return noSuchUnit('A1.31', name);
  const barring = (code: string, rule: Bar['rule'], reason: string): Refusal | undefined =>
    refused(squad, bar(code, rule, reason));
  if (typeOf(state, squad).halfSquad === undefined || !isGoodOrder(squad)) {
    return barring('not-a-squad', 'A1.31', 'is not a Good Order squad');
  }
  const banned = refused(squad, specialBan(state, 'deploy', squad));
  if (banned) return banned;
  if (isGuard(state, squad)) {
    return leader === undefined ? undefined : barring('is-guard', 'A20.5', 'is a Guard, and Deploys with no leader');
  }
  if (side !== state.attacker) return barring('wrong-time', 'A1.31', 'may Deploy only in its own Rally Phase');
  const nation = nationOf(state, squad);
  if (!mayDeploy(state, squad)) {
    const what = nation.deploys === 'never' ? nation.name : `${nation.name} and not elite`;
    return barring('never-deploys', 'A1.31', `is ${what}, and may not Deploy`);
  }
  return (
    refused(squad, barsAction(squad)) ??
    barsStep(state, 'deploy', 'A3.1') ??
    (leader === undefined
      ? refused(squad, barsDeployingAlone(state, squad))
      : barsLeader(state, leader, squad, 'A1.31'))
  );
}

export const deployModifiers = (state: State, squad: Unit, leader: Unit | undefined): Modifier[] => [
  ...leadershipDrm(state, unlessOverruled(state, leader, squad), squad, 'A1.31'),
  ...drm(!leader && !squad.unarmed && 1, 'A1.31', 'no leader'),
  ...specialModifiers(state, 'morale', squad),
];

/** The first half keeps the weapons, until the player Transfers any to the second. */
function divide(play: Play, squad: Unit, rule: 'A1.31' | 'A20.5'): void {
  note(play, squad, { action: { kind: 'deploy', squad: squad.id } });
  split(play, squad, rule);
  play.later(settle());
}

const deployRoll = step('deploy-roll', { side: Side }, (play, { side }) => {
  const [squad, leader] = takeParty(play, side);
  if (!squad) return;
  const { state } = play;
  const { dice, total } = rollDice(play, 'A1.31', refOf(squad));
  const [morale, modifiers] = [moraleOf(state, squad), deployModifiers(state, squad, leader)];
  const passed = total + totalOf(modifiers) <= morale;
  play.emit({
    type: 'task-check',
    rule: 'A1.31',
    unit: refOf(squad),
    dice,
    modifiers,
    drm: totalOf(modifiers),
    morale,
    passed,
    ...inPrivate(squad.concealed ? squad : leader),
  });
  if (passed) divide(play, squad, 'A1.31');
});

export function deploy(play: Play, { side, unit, leader }: CommandOf<'deploy'>): void {
  const party = partyOf(play.state, side, [unit, leader]).map((each) => act(play, each, { kind: 'deploy' }));
  const [squad] = party;
  if (squad && isGuard(play.state, squad)) return divide(play, squad, 'A20.5');
  reachStep(play, 'deploy');
  attempt(play, side, party, deployRoll({ side }));
}

const squadOf = ({ scenario }: State, half: Unit): string | undefined =>
  catalogue(scenario.components).squadOf(half.type)?.id;

function barsHalf(state: State, half: Unit): Bar | undefined {
  if (!squadOf(state, half) || !isGoodOrder(half)) return bar('not-a-half', 'A1.32', 'is not a Good Order half-squad');
  return half.offboard ? OFFBOARD : barsAction(half);
}

const APART = bar('apart', 'A2.8', 'must be in the same foxhole as the others, or outside it with them');

function barsPair(one: Unit, other: Unit): Bar | undefined {
  if (one === other || one.type !== other.type || one.unarmed !== other.unarmed) {
    return bar('unlike', 'A1.32', 'can Recombine only with another half-squad of its own nation and type');
  }
  if (!one.mounted !== !other.mounted)
    return bar('unlike', 'A13.32', 'can Recombine only if both or neither are mounted');
  if (!areStacked(one, other)) return bar('not-stacked', 'A1.32', `is not in the Location of ${other.id}`);
  return one.entrenched === other.entrenched ? undefined : APART;
}

/** One leader may Recombine any number of pairs as his one action. */
export function barsRecombining(state: State, command: CommandOf<'recombine'>): Refusal | undefined {
  const [one, other] = [command.unit, command.other].map((name) => ownUnit(state, command.side, name));
  if (!one || !other) return noSuchUnit('A1.32', one ? command.other : command.unit);
  const found =
    refused(one, barsHalf(state, one)) ??
    refused(other, barsHalf(state, other)) ??
    refused(one, barsPair(one, other)) ??
    barsStep(state, 'start', 'A1.32');
  if (found) return found;
  if (command.leader === undefined) {
    const isExempt = one.unarmed ?? (isGuard(state, one) || isGuard(state, other) || deploysFreely(state, one));
    return isExempt ? undefined : refused(one, bar('no-leader', 'A1.32', 'needs a leader to Recombine'));
  }
  const leader = ownUnit(state, command.side, command.leader);
  return (
    barsLeader(state, command.leader, one, 'A1.32', 'recombine') ??
    (leader && leader.entrenched !== one.entrenched ? refused(leader, APART) : undefined)
  );
}

/** The squad has a virtue only if both halves had it, and a handicap if either did. */
function merge(play: Play, one: Unit, other: Unit, type: string): void {
  for (const prisoner of prisonersOf(play.state, other)) note(play, prisoner, { guard: one.id });
  poolHorses(play, one, other);
  const elrs = [one.elr, other.elr].filter((elr) => elr !== undefined);
  note(play, one, {
    type,
    weapons: [...one.weapons, ...other.weapons],
    fanatic: one.fanatic && other.fanatic,
    stealthy: one.stealthy && other.stealthy,
    lax: one.lax ?? other.lax,
    elr: elrs.length > 0 ? Math.min(...elrs) : undefined,
  });
  removeUnit(play, other);
  play.emit({
    type: 'recombined',
    rule: 'A1.32',
    unit: refOf(one),
    other: refOf(other),
    ...(!one.concealed && { unitType: type }),
  });
  mark(play, one, 'A1.32', { cx: one.cx ?? other.cx, pinned: one.pinned ?? other.pinned, ti: one.ti ?? other.ti });
}

export function recombine(play: Play, command: CommandOf<'recombine'>): void {
  const [one, other, ...leaders] = partyOf(play.state, command.side, [command.unit, command.other, command.leader]).map(
    (each) => act(play, each, { kind: 'recombine' }),
  );
  const type = one && squadOf(play.state, one);
  if (!one || !other || !type) return;
  if (one.concealed !== other.concealed) for (const half of [one, other]) reveal(play, half, 'A1.32');
  merge(play, current(play, one), current(play, other), type);
  play.later(...riskConcealment([current(play, one), ...leaders], 'near', 'A12.141'), settle());
}
