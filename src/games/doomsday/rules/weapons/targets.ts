// 16.2, 18.2: who holds missiles and nuclear weapons, and what they may be aimed at.
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { NOWHERE } from '../../../../hex/grid.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { type Base, enemyOf, type Nation, NATION_NAMES, type Side, sideOf } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import type { Play, Refusal } from '../../types.js';
import { enemyBases, hasAirfields } from '../air/aircraft.js';
import { findHq, findUnit, notOnMap } from '../forces.js';
import { hqMuster, unitMuster } from '../muster.js';
import { provokeFrance } from '../politics/invasion.js';
import type { Target } from './terms.js';

/** In the order of their requests (18.2). The Soviet Union holds the Warsaw Pact's values. */
export const POWERS: Readonly<Record<Side, readonly Nation[]>> = { pact: ['ussr'], nato: ['us', 'france', 'uk'] };

export const noSuchHex = (rule: RuleId, hex: string): Refusal =>
  refusal('no-such-hex', rule, `There is no hex ${quote(hex)} on the map`);

const ownBase = (rule: RuleId, base: Base): Refusal =>
  refusal('own-target', rule, `The airfields of ${NATION_NAMES[base]} are not the enemy's`);

export const ssmTargets = (state: State, side: Side): Target[] => [
  { type: 'infrastructure' },
  ...enemyBases(state, side)
    .filter((base) => hasAirfields(state, base))
    .map((base): Target => ({ type: 'airfields', base })),
  ...hqMuster(state, enemyOf(side)).posts.map(({ id }): Target => ({ type: 'hq', id })),
  ...unitMuster(state, enemyOf(side)).posts.map(({ id }): Target => ({ type: 'unit', id })),
];

export function refusesSsmTarget(state: State, side: Side, target: Target): Refusal | undefined {
  const enemy = enemyOf(side);
  switch (target.type) {
    case 'infrastructure':
      return undefined;
    case 'hex':
      return refusal('wrong-target', '16.2', 'Only a nuclear weapon is aimed at a hex: name a unit or an HQ in it');
    case 'unit':
      return findUnit(state, target.id)?.side === enemy ? undefined : notOnMap('16.2', enemy, target.id);
    case 'hq':
      return findHq(state, target.id)?.side === enemy ? undefined : notOnMap('16.2', enemy, target.id, 'HQ');
    case 'airfields':
      if (sideOf(target.base) === side) return ownBase('16.2', target.base);
      return hasAirfields(state, target.base)
        ? undefined
        : refusal('no-airfields', '16.2', `There are no airfields in the box of ${NATION_NAMES[target.base]}`);
  }
}

export function nuclearTargets(state: State, side: Side): Target[] {
  const { hexes, label } = boardOf(state);
  return [
    { type: 'infrastructure' },
    ...enemyBases(state, side).map((base): Target => ({ type: 'airfields', base })),
    ...hexes.map((hex): Target => ({ type: 'hex', hex: label(hex) })),
  ];
}

export function refusesNuclearTarget(state: State, side: Side, target: Target, rule: RuleId): Refusal | undefined {
  switch (target.type) {
    case 'infrastructure':
      return undefined;
    case 'hex':
      return boardOf(state).hex(target.hex) === NOWHERE ? noSuchHex(rule, target.hex) : undefined;
    case 'airfields':
      if (sideOf(target.base) === side) return ownBase(rule, target.base);
      return enemyBases(state, side).includes(target.base)
        ? undefined
        : refusal('no-airfields', '19.0', 'There are no airfields in the box of France');
    case 'unit':
    case 'hq':
      return refusal('wrong-target', rule, 'A nuclear weapon is aimed at a hex, not at a counter in it');
  }
}

/** An attack on the French airfield box, hit or miss, brings France into the war (19.1). */
export function noteAttack(play: Play, target: Target): void {
  if (target.type === 'airfields' && target.base === 'france') provokeFrance(play);
}
