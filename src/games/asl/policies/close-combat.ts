// One Close Combat attack, as the close combat system's policy.
import { bar } from '../../../core/citation.js';
import type { KillAttack, KillPolicy } from '../../../systems/close-combat/kill.js';
import type { RuleId } from '../citations.js';
import { fightOf } from '../rules/close-combat/fight.js';
import { closeCombatPolicy } from '../rules/close-combat/odds.js';
import type { Fighting } from '../rules/house.js';
import { canLead, leadershipOf } from '../rules/morale/levels.js';
import { boardOf } from '../rules/units.js';
import type { State, Unit } from '../state.js';
import type { Bar } from '../types.js';
import { barsPiece, type Fighter, unitOf, withUnits } from './bench.js';

export type CloseCombat = KillPolicy<Fighter, RuleId>;

function barsSide(fighter: Fighter, { attackers }: KillAttack<Fighter>): Bar | undefined {
  const isAttacking = attackers.includes(fighter);
  if (isAttacking !== (fighter.side === attackers[0]?.side)) {
    return bar(
      'wrong-side',
      'A11.1',
      isAttacking ? 'cannot attack together with its enemy' : 'cannot be attacked by its own side',
    );
  }
  return isAttacking && fighter.broken ? bar('broken', 'A11.16', 'is broken, and cannot attack') : undefined;
}

/** Only those in the attack are in the Location. The best leader among the attackers directs, if that helps (A11.141). */
export function killPolicy(empty: State, handToHand: boolean): CloseCombat {
  const location = boardOf(empty).places[0]?.label ?? '';
  const bench = { ...empty, fight: { ...fightOf(empty), location, handToHand } };
  const place = (fighter: Fighter): Unit => unitOf(fighter, location);
  const staged = (attack: KillAttack<Fighter>): [Fighting, KillAttack<Unit>] => {
    const [attackers, defenders] = [attack.attackers.map(place), attack.defenders.map(place)];
    const units = [...attackers, ...defenders];
    const shown = units.filter(({ concealed }) => concealed).map(({ id, type }) => ({ unit: id, type }));
    const state = withUnits({ ...bench, fight: { ...bench.fight, shown } }, units);
    const [leader] = attackers
      .filter((unit) => canLead(state, unit) && leadershipOf(state, unit) < 0)
      .sort((one, other) => leadershipOf(state, one) - leadershipOf(state, other));
    const manner = { side: attackers[0]?.side ?? 'axis', ...(leader && { leader: leader.id }) };
    return [closeCombatPolicy(state, manner), { attackers, defenders }];
  };
  const { table, strength, cite } = closeCombatPolicy(bench, { side: 'axis' });
  return {
    table,
    cite,
    strength: (fighter) => strength(place(fighter)),
    bars: (fighter, attack) => barsPiece(bench, fighter) ?? barsSide(fighter, attack),
    share(fighter, attack) {
      const [policy, units] = staged(attack);
      return policy.share(place(fighter), units);
    },
    modifiers(attack) {
      const [policy, units] = staged(attack);
      return policy.modifiers(units);
    },
    against(fighter, attack) {
      const [policy, units] = staged(attack);
      return policy.against(place(fighter), units);
    },
  };
}
