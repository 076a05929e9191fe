// 10.3: one combat, from air support to the advance. An overrun is fought the same way (9.4).
import { idsOf } from '../../../../core/lists.js';
import { totalSteps } from '../../../../systems/close-combat/losses.js';
import { columnName, isHopeless, resultOf } from '../../../../systems/close-combat/table.js';
import type { MakeTask } from '../../../../core/tasks.js';
import { combatWith } from '../../copy.js';
import type { Attack } from '../../state.js';
import { phasing, type Side } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { airSupport } from '../air.js';
import { freeFinns } from '../allies.js';
import { revealWindow } from '../leaders/windows.js';
import { eachName, isFinnish, untriedPosts } from '../units.js';
import { advance } from './advance.js';
import { payLosses } from './losses.js';
import { assess, engage } from './odds.js';
import { combatPolicy, ruleOn } from './policy.js';
import { retreat } from './retreat.js';

const roll = step('roll-combat', {}, (play) => {
  const { combat } = play.state;
  if (!combat) return;
  const { attackers, defenders, table, modifiers, odds } = assess(play.state, combat);
  const { side, hexes } = combat;
  if (attackers.length === 0 || defenders.length === 0)
    return play.emit({ type: 'attack-cancelled', rule: '10.3.2', hexes });
  const die = isHopeless(table, odds) ? null : play.roll('10.3.7', '1d6', `the attack on ${hexes.join(' and ')}`).total;
  const result = resultOf(table, odds, die ?? 1, totalSteps(attackers));
  play.emit({
    type: 'combat-resolved',
    rule: die === null ? '10.3.6' : ruleOn(play.state, combat, 'table', combatPolicy(play.state, combat).cite.roll),
    side,
    attackers: { units: idsOf(attackers), names: eachName(attackers) },
    defenders: { units: idsOf(defenders), names: eachName(defenders) },
    hexes,
    attack: odds.attack,
    defence: odds.defence,
    ratio: odds.ratio,
    column: columnName(odds.column),
    modifiers,
    die,
    result,
  });
  play.set({ combat: combatWith(combat, { owed: result }) });
  if (defenders.some(isFinnish)) freeFinns(play);
  play.later(payLosses(), revealWindow({ before: 'retreat' }), retreat(), advance());
});

const endCombat = step('end-combat', {}, (play) => play.set({ combat: null }));

export function fight(play: Play, side: Side, attack: Attack, isOverrun: boolean): void {
  play.set({ combat: engage(play.state, side, attack, isOverrun) });
  const untried = untriedPosts(play.state).length;
  // Each side gets to answer the other: the Soviets see the air unit, and the Axis sees any leader that they reveal.
  play.later(
    airSupport({ untriedBelow: untried + 1 }),
    revealWindow({ before: 'roll' }),
    airSupport({ untriedBelow: untried }),
    roll(),
    endCombat(),
  );
}

/** In the order of their declaration (10.3.2). */
export const nextAttack: MakeTask = step('next-attack', {}, (play) => {
  const attack = play.state.attacks[0];
  if (!attack) return;
  play.set({ attacks: play.state.attacks.slice(1) });
  fight(play, phasing(play.state.phase), attack, false);
  play.later(nextAttack());
});
