// A leader who is created in Close Combat (A18.12).
import type { State, Unit } from '../../state.js';
import { closeCombatOdds } from '../../tables.js';
import { enemyOf } from '../../terms.js';
import type { Play, RollingPlay } from '../../types.js';
import { fightersAmong, fightOf, isAmong, isCalled, isWithdrawing, record } from '../close-combat/fight.js';
import type { Reckoned } from '../close-combat/odds.js';
import type { Attack } from '../close-combat/terms.js';
import { selectUnits } from '../dice.js';
import { leadershipOf } from '../morale/levels.js';
import { isMmc, typeOf } from '../personnel.js';
import { refOf } from '../units.js';
import { createLeader } from './creation.js';

/** He must direct the attack, good or bad, unless a better leader does so already or anyone is berserk (A10.72, A11.141). */
function directs(state: State, leader: Unit, attack: Attack, attackers: readonly Unit[]): boolean {
  const director = attackers.find((unit) => isCalled(unit, attack.leader));
  const isOutranked = director !== undefined && leadershipOf(state, director) <= leadershipOf(state, leader);
  return !isOutranked && !attackers.some(({ berserk }) => berserk);
}

/** Writes him into the fight as if he had stood with his partner from the start. */
function enlist(play: Play, leader: Unit, partner: Unit, index: number, attackers: readonly Unit[]): void {
  const { state } = play;
  const { only, shown, pairs, attacks } = fightOf(state);
  const ref = refOf(leader);
  const joined = (attack: Attack, i: number): Attack => {
    if (isAmong(partner, attack.defenders)) return { ...attack, defenders: [...attack.defenders, ref] };
    if (i !== index) return attack;
    return {
      ...attack,
      attackers: [...attack.attackers, ref],
      ...(directs(state, leader, attack, attackers) && { leader: ref }),
    };
  };
  record(play, {
    only: only && [...only, ref],
    shown: leader.concealed ? [...shown, { unit: ref, type: leader.type }] : shown,
    pairs: [...pairs, { unit: ref, with: refOf(partner) }],
    attacks: attacks.map(joined),
  });
}

/** The MMC of highest BPV gives the drm, and Random Selection gives the one that he defends with (A18.2). */
export function promoteInCombat(
  play: RollingPlay,
  index: number,
  { attackers, attack, defence }: Reckoned,
): Unit | undefined {
  const { state } = play;
  const bpvOf = (unit: Unit): number => typeOf(state, unit).bpv ?? 0;
  const mmc = attackers.filter((unit) => isMmc(state, unit));
  const [base] = mmc.toSorted((one, other) => bpvOf(other) - bpvOf(one));
  const { belowEven } = closeCombatOdds(state.scenario.components, attack, defence);
  const leader = base && createLeader(play, base, 'A18.12', belowEven);
  if (!leader) return undefined;
  const [partner = base] = selectUnits(play, mmc);
  enlist(play, leader, partner, index, attackers);
  return leader;
}

/** Whether an attack that was rolled before he appeared is changed by him. One that Infiltration has broken up stands. */
export function needsRefiguring(state: State, attack: Attack, leader: Unit): boolean {
  const { side, dice, suffered, attackers, defenders } = attack;
  if (side === leader.side || !dice || suffered) return false;
  const targets = fightersAmong(state, enemyOf(side), defenders);
  const isWhole = targets.length + fightersAmong(state, side, attackers).length === defenders.length + attackers.length;
  return isWhole && targets.some((unit) => unit.id === leader.id || isWithdrawing(state, unit));
}
