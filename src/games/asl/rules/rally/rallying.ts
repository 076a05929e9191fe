// Rallying broken units (A10.6 to A10.64, A10.71, A18.11), and keeping them under DM (A10.62).
import { bar } from '../../../../core/citation.js';
import { joined } from '../../../../core/lists.js';
import type { CommandOf } from '../../commands.js';
import { isBuilding } from '../../map/chart.js';
import type { State, Unit } from '../../state.js';
import { Side, SIDES } from '../../terms.js';
import { type Bar, type Modifier, type Play, type Refusal, step } from '../../types.js';
import { inPrivate, mark, note } from '../changes.js';
import { rollDice } from '../dice.js';
import { heatAfter } from '../heat-of-battle/roll.js';
import { drm, noSuchUnit, specialBan, specialModifiers, totalOf } from '../modifiers.js';
import { reduce } from '../morale/casualties.js';
import { beginOrdeal, leaderLoss } from '../morale/checks.js';
import { leadershipDrm, moraleOf } from '../morale/levels.js';
import { barsRallyBy } from '../nations/commissars.js';
import { discipline } from '../nations/discipline.js';
import { canInfluence, isCommissar, isMmc, typeOf } from '../personnel.js';
import { createLeader, PROMOTES } from '../promotions/creation.js';
import { isInPlay } from '../roster.js';
import { settle } from '../settle.js';
import { overstackOf } from '../stacking.js';
import { markedWith, ownUnit, placeOf, refOf } from '../units.js';
import {
  act,
  attempt,
  barsLeader,
  barsStep,
  isFitLeader,
  partyOf,
  reachStep,
  refused,
  stackedWith,
  takeParty,
} from './actions.js';
import { OFFBOARD } from './possession.js';
import { salvageFrom } from './recovery.js';

const isSheltered = (state: State, unit: Unit): boolean =>
  placeOf(state, unit).terrain.some((terrain) => terrain === 'woods' || isBuilding(terrain));

/** The ATTACKER's first MMC to try may Self-Rally, whether or not it has the capability (A18.11). */
const hasFreeSelfRally = (state: State, unit: Unit): boolean =>
  unit.side === state.attacker && isMmc(state, unit) && !state.rallying?.hasMmcTried;

function barsSelfRally(state: State, unit: Unit): Bar | undefined {
  if (stackedWith(state, unit).some((other) => isFitLeader(state, other) && canInfluence(state, other, unit))) {
    return bar('leader-present', 'A10.63', 'may not Self-Rally with a Good Order leader in its Location');
  }
  if (unit.disrupted) return bar('disrupted', 'A19.12', 'is Disrupted, and only a leader can rally it');
  if (typeOf(state, unit).selfRally || hasFreeSelfRally(state, unit)) return undefined;
  return bar('no-self-rally', 'A10.63', "cannot Self-Rally: only the ATTACKER's first MMC to try needs no capability");
}

function barsRallying(state: State, unit: Unit): Bar | undefined {
  if (!unit.broken || unit.guard !== undefined) return bar('not-broken', 'A10.6', 'is not a broken unit at liberty');
  if (unit.offboard) return OFFBOARD;
  if (unit.melee) return bar('in-melee', 'A11.15', 'is held in Melee');
  if (unit.action) return bar('already-tried', 'A10.6', 'has had its one attempt of this Player Turn');
  return specialBan(state, 'rally', unit);
}

/** A leader who has just rallied may go on to rally others, and all his attempts are one action (A10.71). */
export function barsRally(state: State, { side, unit: name, leader }: CommandOf<'rally'>): Refusal | undefined {
  const unit = ownUnit(state, side, name);
  if (!unit) return noSuchUnit('A10.6', name);
  return (
    refused(unit, barsRallying(state, unit)) ??
    barsStep(state, 'rally', 'A10.62') ??
    refused(unit, barsRallyBy(state, unit, partyOf(state, side, [leader])[0])) ??
    (leader === undefined
      ? refused(unit, barsSelfRally(state, unit))
      : barsLeader(state, leader, unit, 'A10.6', 'rally', 'lead'))
  );
}

export const rallyModifiers = (state: State, unit: Unit, leader: Unit | undefined): Modifier[] => [
  ...leadershipDrm(state, leader, unit, 'A10.6'),
  ...drm(isSheltered(state, unit) && -1, 'A10.61', 'woods or building'),
  ...drm(unit.dm && !(leader && isCommissar(state, leader)) && 4, 'A10.62', 'DM'),
  ...drm(!leader && 1, 'A10.63', 'Self-Rally'),
  ...specialModifiers(state, 'rally', unit),
];

export function rallyResult(
  state: State,
  unit: Unit,
  leader: Unit | undefined,
  original: number,
): 'rallied' | 'failed' | 'fate' {
  if (original === 12) return 'fate';
  if (original === 2 && !leader && hasFreeSelfRally(state, unit)) return 'rallied';
  return original + totalOf(rallyModifiers(state, unit, leader)) <= moraleOf(state, unit) ? 'rallied' : 'failed';
}

const rallyRoll = step('rally-roll', { side: Side }, (play, { side }) => {
  const [unit, leader] = takeParty(play, side);
  if (!unit) return;
  const { state } = play;
  const { dice, total } = rollDice(play, 'A10.6', unit.id);
  const modifiers = rallyModifiers(state, unit, leader);
  const result = rallyResult(state, unit, leader, total);
  if (state.rallying && isMmc(state, unit)) play.set({ rallying: { ...state.rallying, hasMmcTried: true } });
  play.emit({
    type: 'rally-attempt',
    rule: leader ? 'A10.6' : 'A10.63',
    unit: unit.id,
    ...(leader && { leader: refOf(leader) }),
    dice,
    modifiers,
    drm: totalOf(modifiers),
    morale: moraleOf(state, unit),
    result,
    ...inPrivate(leader),
  });
  if (result === 'rallied') mark(play, unit, 'A10.6', { broken: undefined, dm: undefined, disrupted: undefined });
  if (total === PROMOTES && !leader && hasFreeSelfRally(state, unit)) createLeader(play, unit, 'A18.11');
  if (result === 'fate') {
    beginOrdeal(play, null);
    reduce(play, unit, 'A10.64');
    play.later(leaderLoss(), salvageFrom(unit));
  }
  if (result !== 'rallied' && leader && isCommissar(state, leader)) play.later(discipline({ unit: unit.id }));
  if (leader) play.later(...heatAfter(state, unit, total));
  play.later(settle());
});

export function rally(play: Play, { side, unit, leader }: CommandOf<'rally'>): void {
  const party = partyOf(play.state, side, [unit, leader]).map((each, i) =>
    act(play, each, { kind: i === 0 ? 'rally' : 'lead' }),
  );
  reachStep(play, 'rally');
  attempt(play, side, party, rallyRoll({ side }));
}

export function barsKeepingDm(state: State, { side, unit: name }: CommandOf<'keep-dm'>): Refusal | undefined {
  const unit = ownUnit(state, side, name);
  if (!unit) return noSuchUnit('A10.62', name);
  if (!unit.dm || unit.keepsDm || !isInPlay(unit)) {
    return refused(unit, bar('no-dm', 'A10.62', 'is not about to lose DM'));
  }
  if (!isSheltered(state, unit) || overstackOf(state, unit) > 0) return undefined;
  return refused(unit, bar('sheltered', 'A10.62', 'may keep DM in woods or a building only if overstacked'));
}

export function keepDm(play: Play, { side, unit: name }: CommandOf<'keep-dm'>): void {
  const unit = ownUnit(play.state, side, name);
  if (!unit) return;
  note(play, unit, { keepsDm: true });
  reachStep(play, 'end');
  play.emit({ type: 'dm-kept', rule: 'A10.62', unit: unit.id });
}

export function removeDm(play: Play): void {
  for (const unit of joined(SIDES.map((side) => markedWith(play.state, side, 'dm')))) {
    if (!unit.keepsDm) mark(play, unit, 'A10.62', { dm: undefined });
  }
}
