// The odds of a Close Combat attack, and its DRM against each target (A11.11).
import { type KillFigures, killEffect, reckonKill } from '../../../../systems/close-combat/kill.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { killTableOf } from '../../tables.js';
import { enemyOf } from '../../terms.js';
import type { Modifier } from '../../types.js';
import { type Fighting, houseChange, swap } from '../house.js';
import { drm, specialModifiers, times } from '../modifiers.js';
import { leadershipOf } from '../morale/levels.js';
import { isHero, isInexperienced, isSmc, nationOf, typeOf } from '../personnel.js';
import { overstacking } from '../stacking.js';
import { prisonersOf, refOf } from '../units.js';
import { atLiberty, companyOf, fightersAmong, fightersOf, fightOf, isCalled, isWithdrawing } from './fight.js';
import { handToHandDrm } from './hand-to-hand.js';
import type { Attack, Effect } from './terms.js';

export interface Reckoned extends KillFigures<Unit, RuleId> {
  readonly attackers: readonly Unit[];
}

export type Target = Reckoned['targets'][number];

/** What an attack declares, beside who takes part. */
type Manner = Pick<Attack, 'side' | 'leader' | 'capture'>;

/** Weapons add nothing (A11.13), and a broken unit defends with its whole firepower (A11.16, A11.14, A20.5). */
const strengthOf = (state: State, unit: Unit): number =>
  isSmc(state, unit) || unit.unarmed ? 1 : typeOf(state, unit).firepower;

const halvingsOf = (state: State, unit: Unit, defenders: readonly Unit[]): Modifier[] => [
  ...times(unit.pinned && 0.5, 'A7.8', 'pinned', `firepower of ${refOf(unit)}`),
  ...times(
    prisonersOf(state, unit).length > 0 && atLiberty(defenders).length > 0 && 0.5,
    'A20.52',
    'guarding prisoners',
    `firepower of ${refOf(unit)}`,
  ),
];

/** A special rule that holds for only some of the attackers counts only if it hinders them (A.5). */
function specialDrm(state: State, attackers: readonly Unit[]): Modifier[] {
  const each = attackers.map((unit) => specialModifiers(state, 'close-combat', unit));
  const keyOf = ({ label, value }: Modifier): string => `${label ?? ''} ${value}`;
  const distinct = [...new Map(each.flat().map((modifier) => [keyOf(modifier), modifier])).values()];
  return distinct.filter((one) => one.value > 0 || each.every((own) => own.map(keyOf).includes(keyOf(one))));
}

function attackDrm(state: State, { side, leader: name }: Manner, attackers: readonly Unit[]): Modifier[] {
  const director = attackers.find((unit) => isCalled(unit, name));
  const led = attackers.filter((unit) => unit !== director);
  const leadership = director && led.length > 0 && Math.max(...led.map((unit) => leadershipOf(state, director, unit)));
  // A heroic leader who directs gives his leadership in place of his heroic DRM.
  const heroes = (leadership === false ? attackers : led).filter((unit) => isHero(state, unit));
  return [
    ...drm(leadership, 'A11.141', 'leadership'),
    ...drm(-heroes.length, 'A15.24', 'heroic'),
    ...drm(attackers.some(({ cx }) => cx) && 1, 'A4.51', 'attacker is CX'),
    ...drm(attackers.some(({ ti }) => ti) && 1, 'A4.8', 'attacker is TI'),
    ...overstacking(state, atLiberty(attackers).length > 0 ? atLiberty(companyOf(state, side)) : [], 'attacker'),
    ...drm(fightOf(state).ambusher === side && -1, 'A11.4', 'attack by the ambusher'),
    ...handToHandDrm(state, attackers),
    ...specialDrm(state, attackers),
  ];
}

function targetDrm(state: State, { capture }: Manner, unit: Unit): Modifier[] {
  const company = companyOf(state, unit.side);
  const isLeaving = isWithdrawing(state, unit);
  const isPrisoner = unit.guard !== undefined;
  const friends = fightersOf(state, unit.side);
  // Prisoners cover only one another.
  const covering = (isPrisoner ? friends : atLiberty(friends)).filter(
    (other) => !other.concealed && !isWithdrawing(state, other),
  );
  const [{ easilyCaptured, haplessConscripts }, { class: quality }] = [nationOf(state, unit), typeOf(state, unit)];
  const capturing = isInexperienced(state, unit, company)
    ? drm(-1, 'A19.35', 'capture of the Inexperienced')
    : drm(!easilyCaptured?.includes(quality) && 1, 'A20.22', 'capture attempt');
  return [
    ...drm(unit.broken && -2, 'A11.16', 'target is broken'),
    ...drm(isLeaving && -2, 'A11.2', 'target is withdrawing'),
    ...drm(isLeaving && covering.length, 'A11.2', 'units covering the withdrawal'),
    ...drm(unit.cx && -1, 'A4.51', 'target is CX'),
    ...drm(unit.ti && -1, 'A4.8', 'target is TI'),
    ...overstacking(state, isPrisoner ? [] : atLiberty(company), 'defender'),
    ...drm(fightOf(state).ambusher === unit.side && 1, 'A11.4', 'attack on the ambusher'),
    ...(capture
      ? capturing
      : drm(haplessConscripts && quality === 'conscript' && -1, 'A25.212', 'early-war Conscripts')),
  ];
}

/** An attack in the Close Combat in hand, as the close combat system's policy. */
export const closeCombatPolicy = (state: State, manner: Manner): Fighting => ({
  table: killTableOf(state.scenario.components, fightOf(state).handToHand),
  strength: (unit) => strengthOf(state, unit),
  share: (unit, { defenders }) => halvingsOf(state, unit, defenders),
  modifiers: ({ attackers, defenders }) => [
    ...times(defenders.some(({ concealed }) => concealed) && 0.5, 'A11.19', 'target is concealed'),
    ...attackDrm(state, manner, attackers),
  ],
  against: (unit) => targetDrm(state, manner, unit),
  cite: { roll: 'A11.11' },
});

/** An attack as it stands, among the units that are still there; `undefined` if either part has gone. */
export function reckon(state: State, declared: Attack): Reckoned | undefined {
  const attackers = fightersAmong(state, declared.side, declared.attackers);
  const defenders = fightersAmong(state, enemyOf(declared.side), declared.defenders);
  if (attackers.length === 0 || defenders.length === 0) return undefined;
  const book = closeCombatPolicy(state, declared);
  const policy = swap(state, 'closeCombat', book, declared.side);
  const figures = reckonKill(policy, { attackers, defenders });
  if (policy.table === book.table && policy.strength === book.strength) return { attackers, ...figures };
  // Another table or other strengths bring no modifier of their own to cite.
  const { kill } = reckonKill({ ...policy, table: book.table, strength: book.strength }, { attackers, defenders });
  const modifiers = [...figures.modifiers, ...houseChange(state, 'closeCombat', 'kill', figures.kill - kill)];
  return { attackers, ...figures, modifiers };
}

const CAPTURES = { eliminated: 'captured', 'partial-kill': 'partial-capture', none: 'none' } as const;

/** A11.11, A20.22 */
export const effectOf = ({ capture }: Attack, kill: number, final: number): Effect =>
  capture ? CAPTURES[killEffect(kill, final)] : killEffect(kill, final);
