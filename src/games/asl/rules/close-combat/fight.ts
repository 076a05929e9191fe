// The record of the Close Combat in hand, and who takes part in it.
import { groupBy } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { About } from '../../../../core/citation.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { type Side, SIDES } from '../../terms.js';
import type { Play } from '../../types.js';
import { changed } from '../changes.js';
import { split } from '../morale/casualties.js';
import { ownUnit, rebelsAt, refOf, refsOf, unitsAt } from '../units.js';
import type { Attack, Fight } from './terms.js';

const NO_FIGHT: Fight = {
  location: '',
  only: null,
  shown: [],
  ambusher: null,
  handToHand: false,
  isBreakout: false,
  pairs: [],
  withdrawing: [],
  abstaining: [],
  engaged: [],
  attacks: [],
};

export const fightOf = (state: State): Fight => state.fight ?? NO_FIGHT;

export function beginFight(play: Play, rule: RuleId, location: string, only: Fight['only'] = null): void {
  const { state } = play;
  const isMelee = SIDES.some((side) => unitsAt(state, side, location).some(({ melee }) => melee));
  play.set({ fight: { ...NO_FIGHT, location, only, handToHand: isMelee && state.handToHand.includes(location) } });
  play.emit({ type: 'close-combat-began', rule, location });
}

export function record(play: Play, changes: Partial<Fight>): void {
  if (play.state.fight) play.set({ fight: changed(play.state.fight, changes) });
}

export function recordAttack(play: Play, index: number, changes: Partial<Attack>): void {
  const { attacks } = fightOf(play.state);
  record(play, { attacks: attacks.map((attack, i) => (i === index ? { ...attack, ...changes } : attack)) });
}

/** A unit that has lost its "?" still answers to its handle. */
export const isCalled = (unit: Unit, name: string | undefined): boolean =>
  name !== undefined && (name === unit.id || name === unit.handle);

export const isAmong = (unit: Unit, names: readonly string[]): boolean => names.some((name) => isCalled(unit, name));

/** A side's units in the Location as both players know them, so that nothing reckoned from them tells a secret. */
export function companyOf(state: State, side: Side): Unit[] {
  const { location, shown } = fightOf(state);
  const escapers = rebelsAt(state, side, location).filter(({ escaping }) => escaping);
  return [...unitsAt(state, side, location), ...escapers].flatMap((unit) => {
    if (!unit.concealed) return unit;
    const seen = shown.find((each) => isCalled(unit, each.unit));
    return seen ? changed(unit, { type: seen.type, wounded: seen.wounded, heroic: seen.heroic }) : [];
  });
}

/** Those of them that take part. Concealed units come last and by handle, as a view lists them. */
export const fightersOf = latest((state: State, side: Side): readonly Unit[] => {
  const { only } = fightOf(state);
  const all = companyOf(state, side).filter((unit) => !only || isAmong(unit, only));
  const covered = all.filter(({ concealed }) => concealed).sort((one, other) => (refOf(one) < refOf(other) ? -1 : 1));
  return [...all.filter(({ concealed }) => !concealed), ...covered];
});

export const fightersAmong = (state: State, side: Side, names: readonly string[]): Unit[] =>
  fightersOf(state, side).filter((unit) => isAmong(unit, names));

/** One of a side's own fighters, as a command names it. */
export function ownFighter(state: State, side: Side, name: string): Unit | undefined {
  const id = ownUnit(state, side, name)?.id;
  return fightersOf(state, side).find((unit) => unit.id === id);
}

/** Prisoners count toward no stacking limit, and have no part in an Ambush (A20.51). */
export const atLiberty = (units: readonly Unit[]): Unit[] => units.filter(({ guard }) => guard === undefined);

/** Each attack is resolved as soon as it is declared (A11.3). */
export const isSequential = (state: State): boolean => fightOf(state).isBreakout || fightOf(state).ambusher !== null;

export const isJoined = (state: State): boolean => SIDES.every((side) => fightersOf(state, side).length > 0);

export const isWithdrawing = (state: State, unit: Unit): boolean => isAmong(unit, fightOf(state).withdrawing);

export function stopWithdrawing(play: Play, unit: Unit): void {
  record(play, { withdrawing: fightOf(play.state).withdrawing.filter((name) => !isCalled(unit, name)) });
}

/** Splits a squad, whose second half has the same part in the fight as the first. It returns that half. */
export function divide(play: Play, squad: Unit, rule: RuleId): Unit {
  const half = split(play, squad, rule);
  const { only, withdrawing, attacks } = fightOf(play.state);
  const both = (names: readonly string[]): readonly string[] =>
    isAmong(squad, names) ? [...names, refOf(half)] : names;
  record(play, {
    only: only && both(only),
    withdrawing: both(withdrawing),
    attacks: attacks.map((attack) => ({
      ...attack,
      attackers: both(attack.attackers),
      defenders: both(attack.defenders),
    })),
  });
  return half;
}

/**
 * The sets of units that attack and defend as one: a unit with the SMC on it. A SMC stands apart from his partner if
 * only one of them is concealed (A11.14), or only one is withdrawing (A11.2).
 */
const groupsOf = latest((state: State, side: Side): readonly (readonly Unit[])[] => {
  const { pairs } = fightOf(state);
  const fighters = fightersOf(state, side);
  const keyOf = (unit: Unit): string => {
    const partner = pairs.find((pair) => isCalled(unit, pair.unit))?.with;
    const base = partner === undefined ? unit.id : (fighters.find((each) => isCalled(each, partner))?.id ?? partner);
    return `${unit.concealed ? '?' : '-'}${isWithdrawing(state, unit) ? 'w' : '-'}${base}`;
  };
  return [...groupBy(fighters, keyOf).values()];
});

export const groupOf = (state: State, unit: Unit): readonly Unit[] =>
  groupsOf(state, unit.side).find((group) => group.some(({ id }) => id === unit.id)) ?? [unit];

export const aboutFight = (state: State, { side }: { readonly side: Side }): About => ({
  units: refsOf(fightersOf(state, side)),
  hexes: [fightOf(state).location],
});
