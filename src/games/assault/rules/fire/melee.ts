// 12.7 to 12.9: the dice of a blow in close combat.
import { type Aspect, aspectsOf } from '../../../../hex/facing.js';
import type { RuleId } from '../../citations.js';
import { boardOf } from '../../theatre.js';
import type { Clash } from '../../state.js';
import { hasCard } from '../cards/effects.js';
import { has, hexOf, isActivated, isAtLeast, isHalf, isInfantry, isVehicle } from '../units.js';
import { Pool, strongestFirst } from './dice.js';
import {
  addCards,
  addSpecial,
  armourOf,
  bare,
  closeDice,
  type Context,
  ifAny,
  type Pools,
  traitRerolls,
} from './reckoning.js';
import { coverOf } from './spotting.js';
import { covers } from './targets.js';

/** 12.7.3. */
function areasInMelee({ state, attacker, target }: Context, { how, mover, from }: Clash): readonly (Aspect | 'top')[] {
  if (isInfantry(state, attacker)) return ['top'];
  if (target.immobilised) return ['rear'];
  return how === 'resume' || target.id === mover
    ? ['front']
    : aspectsOf(boardOf(state), hexOf(state, target), target.facing, boardOf(state).hex(from));
}

/** 12.8.1 to 12.8.3. */
export function doublesInMelee(
  { state, attacker, target }: Context,
  { how, mover, from, exposed }: Clash,
): Pools['doubles'] {
  const keep = isHalf(state, attacker) ? 'weaker' : 'stronger';
  const isHolder = attacker.id !== mover;
  if (isHolder && how === 'start' && (isActivated(attacker) || exposed.includes(attacker.id)))
    return { keep, rule: '12.8.1', reason: 'having acted already' };
  if (attacker.immobilised || (isHolder && how !== 'resume' && !covers(state, attacker, boardOf(state).hex(from))))
    return { keep, rule: '12.8.2', reason: 'being taken in the flank' };
  return isVehicle(state, attacker) && isInfantry(state, target)
    ? { keep: 'stronger', rule: '12.8.3', reason: 'a vehicle against infantry' }
    : undefined;
}

/** 12.7.1. */
function coverInMelee({ state, target }: Context, { how, mover, exposed }: Clash): string {
  if (isVehicle(state, target) || exposed.includes(target.id)) return '';
  const cover = coverOf(state, target) + (isInfantry(state, target) && state.trenches.includes(target.hex) ? 'G' : '');
  return how === 'resume' ? strongestFirst(cover).slice(0, 1) : target.id === mover ? '' : cover;
}

export function ofMelee(context: Context, clash: Clash): Pools {
  const { state, attacker, target } = context;
  const attack = new Pool('attack')
    .add(closeDice(state, attacker, target), '12.8', 'the unit card')
    .add(isAtLeast(attacker, 'veteran') && 'B', '12.8.4', 'experience');
  addCards(attack, state, attacker, {
    panzerjager: isVehicle(state, target) && 'Y',
    uraaaah: clash.how === 'start' && clash.mover === attacker.id && 'G',
  });
  addSpecial(attack, 'attack', context, attacker);
  const defence = new Pool('defence')
    .add(
      armourOf(state, target, areasInMelee(context, clash)),
      isVehicle(state, target) ? '12.7.3' : '12.7',
      'the unit card',
    )
    .add(coverInMelee(context, clash), '12.7.1', 'terrain')
    .add(isAtLeast(target, 'hardened') && 'B', '12.7.4', 'experience');
  addCards(defence, state, target, { 'field-post-arrived': 'B' });
  addSpecial(defence, 'defence', context, target);
  return { attack, defence, doubles: doublesInMelee(context, clash), rerolls: meleeRerolls(context), sift: undefined };
}

const meleeRerolls = (context: Context): RuleId[] => [
  ...traitRerolls(context),
  ...ifAny(
    [
      has(context.state, context.attacker, 'tank-busters') && isVehicle(context.state, context.target),
      'trait-tank-busters',
    ],
    [hasCard(context.state, context.attacker, 'tough-fighters'), 'card-tough-fighters'],
  ),
];

export function ofRunningGear(context: Context): Pools {
  const {
    state,
    fight: { clash },
    attacker,
    target,
  } = context;
  const isRushed = clash?.how === 'start' && clash.fast && clash.mover === attacker.id;
  const pools = bare('G', 'B', '12.9', 'going for the running gear');
  addCards(pools.defence, state, target, { 'field-post-arrived': 'B' });
  return { ...pools, rerolls: meleeRerolls(context), sift: isRushed ? { symbols: /[CDS]/, rule: '12.9' } : undefined };
}
