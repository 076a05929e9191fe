// What fire and close combat share in reckoning their dice.
import type { Aspect } from '../../../../hex/facing.js';
import type { Single } from '../../../../systems/fire/symbols.js';
import type { RuleId } from '../../citations.js';
import { cardOf } from '../../theatre.js';
import type { Fight, State, Strike, Unit } from '../../state.js';
import { type Card, CARD_NAMES } from '../../terms.js';
import { hasCard } from '../cards/effects.js';
import { specialRules } from '../special.js';
import { has, hexOf } from '../units.js';
import { diceValue, Pool } from './dice.js';
import { bandsAgainst } from './targets.js';

export interface Pools {
  readonly attack: Pool;
  readonly defence: Pool;
  /** Which symbol of a double success counts, if not both, and why. */
  readonly doubles:
    { readonly keep: 'stronger' | 'weaker'; readonly rule: RuleId; readonly reason: string } | undefined;
  /** The rule behind each attack die that may be rolled again. */
  readonly rerolls: readonly RuleId[];
  /** For dice that must first show one of these symbols to be rolled at all. */
  readonly sift: { readonly symbols: RegExp; readonly rule: RuleId } | undefined;
}

export interface Context {
  readonly state: State;
  readonly fight: Fight;
  readonly strike: Strike;
  readonly attacker: Unit;
  readonly target: Unit;
}

export const closeDice = (state: State, attacker: Unit, target: Unit): string =>
  bandsAgainst(state, attacker, target).find(({ upTo }) => upTo === 0)?.dice ?? '';

export const hasLastShot = (state: State, gun: Unit, target: Unit): boolean =>
  !gun.morale && gun.marker !== 'fast' && gun.marker !== 'delayed' && closeDice(state, gun, target) !== '';

export function armourOf(state: State, unit: Unit, areas: readonly (Aspect | 'top')[]): string {
  const { defence } = cardOf(state, unit);
  if (typeof defence === 'string') return defence;
  // A line along a boundary meets the weaker area (10.9.3).
  return areas.map((area) => defence[area]).sort((one, other) => diceValue(one) - diceValue(other))[0] ?? defence.front;
}

export function addCards(pool: Pool, state: State, unit: Unit, dice: Partial<Record<Card, string | false>>): void {
  for (const card of Object.keys(dice) as Card[])
    if (hasCard(state, unit, card)) pool.add(dice[card], `card-${card}`, CARD_NAMES[card]);
}

export function addSpecial(pool: Pool, role: 'attack' | 'defence', { state, target }: Context, unit: Unit): void {
  for (const { pool: which, dice, label } of specialRules(state, 'dice', unit, hexOf(state, target)))
    pool.add(which === role && dice, 'special', label, label);
}

export const ifAny = (...causes: readonly (readonly [boolean, RuleId])[]): RuleId[] =>
  causes.filter((cause) => cause[0]).map((cause) => cause[1]);

export const traitRerolls = ({ state, attacker, target }: Context): RuleId[] =>
  ifAny([has(state, attacker, 'rapid-fire'), 'trait-rapid-fire'], [has(state, target, 'tall'), 'trait-tall']);

export const bare = (attack: string, defence: string, rule: RuleId, reason: string): Pools => ({
  attack: new Pool('attack').add(attack, rule, reason),
  defence: new Pool('defence').add(defence, rule, reason),
  doubles: undefined,
  rerolls: [],
  sift: undefined,
});

export const singleOf = (doubles: Pools['doubles']): Single =>
  doubles?.keep === 'weaker' ? 'weaker' : doubles !== undefined;
