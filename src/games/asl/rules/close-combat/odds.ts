// The odds of a Close Combat attack, and its DRM against each target (A11.11).
import { sum } from '../../../../core/lists.js';
import type { State, Unit } from '../../state.js';
import { closeCombatOdds } from '../../tables.js';
import { enemyOf } from '../../terms.js';
import type { Modifier } from '../../types.js';
import { drm, specialModifiers, times, totalOf } from '../modifiers.js';
import { leadershipOf } from '../morale/levels.js';
import { excessOf, isHero, isInexperienced, isSmc, nationOf, typeOf } from '../personnel.js';
import { prisonersOf, refOf } from '../units.js';
import { atLiberty, companyOf, fightersAmong, fightersOf, fightOf, isCalled, isWithdrawing } from './fight.js';
import { handToHandDrm } from './hand-to-hand.js';
import type { Attack, Effect } from './terms.js';

export interface Target {
  readonly unit: Unit;
  /** Those that hold against this target alone. */
  readonly modifiers: readonly Modifier[];
  /** Its own and the attack's together. */
  readonly drm: number;
}

export interface Reckoned {
  readonly attackers: readonly Unit[];
  readonly attack: number;
  readonly defence: number;
  readonly odds: string;
  readonly kill: number;
  readonly modifiers: readonly Modifier[];
  readonly targets: readonly Target[];
}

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

const scaled = (figure: number, multipliers: readonly Modifier[]): number =>
  multipliers.reduce((product, { value }) => product * value, figure);

/** A special rule that holds for only some of the attackers counts only if it hinders them (A.5). */
function specialDrm(state: State, attackers: readonly Unit[]): Modifier[] {
  const each = attackers.map((unit) => specialModifiers(state, 'close-combat', unit));
  const keyOf = ({ label, value }: Modifier): string => `${label ?? ''} ${value}`;
  const distinct = [...new Map(each.flat().map((modifier) => [keyOf(modifier), modifier])).values()];
  return distinct.filter((one) => one.value > 0 || each.every((own) => own.map(keyOf).includes(keyOf(one))));
}

function attackDrm(state: State, { side, leader: name }: Attack, attackers: readonly Unit[]): Modifier[] {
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
    ...drm(
      atLiberty(attackers).length > 0 && excessOf(state, atLiberty(companyOf(state, side))),
      'A5.12',
      'attacker is overstacked',
    ),
    ...drm(fightOf(state).ambusher === side && -1, 'A11.4', 'attack by the ambusher'),
    ...handToHandDrm(state, attackers),
    ...specialDrm(state, attackers),
  ];
}

function targetDrm(state: State, { capture }: Attack, unit: Unit): Modifier[] {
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
    ...drm(!isPrisoner && -excessOf(state, atLiberty(company)), 'A5.131', 'target is overstacked'),
    ...drm(fightOf(state).ambusher === unit.side && 1, 'A11.4', 'attack on the ambusher'),
    ...(capture
      ? capturing
      : drm(haplessConscripts && quality === 'conscript' && -1, 'A25.212', 'early-war Conscripts')),
  ];
}

/** An attack as it stands, among the units that are still there; `undefined` if either part has gone. */
export function reckon(state: State, declared: Attack): Reckoned | undefined {
  const attackers = fightersAmong(state, declared.side, declared.attackers);
  const defenders = fightersAmong(state, enemyOf(declared.side), declared.defenders);
  if (attackers.length === 0 || defenders.length === 0) return undefined;
  const concealment = times(defenders.some(({ concealed }) => concealed) && 0.5, 'A11.19', 'target is concealed');
  const firepower = sum(attackers.map((unit) => scaled(strengthOf(state, unit), halvingsOf(state, unit, defenders))));
  const attack = scaled(firepower, concealment);
  const defence = sum(defenders.map((unit) => strengthOf(state, unit)));
  const { odds, ...column } = closeCombatOdds(state.scenario.components, attack, defence);
  const kill = fightOf(state).handToHand ? column.handToHand : column.kill;
  const common = attackDrm(state, declared, attackers);
  const targets = defenders.map((unit): Target => {
    const modifiers = targetDrm(state, declared, unit);
    return { unit, modifiers, drm: Math.round(totalOf([...common, ...modifiers])) };
  });
  const modifiers = [...attackers.flatMap((unit) => halvingsOf(state, unit, defenders)), ...concealment, ...common];
  return { attackers, attack, defence, odds, kill, modifiers, targets };
}

/** A11.11, A20.22 */
export function effectOf({ capture }: Attack, kill: number, final: number): Effect {
  if (final > kill) return 'none';
  if (capture) return final < kill ? 'captured' : 'partial-capture';
  return final < kill ? 'eliminated' : 'partial-kill';
}
