// 10.8 and 10.9: the dice of a strike. The roll and the preview both come here.
import { houseKey } from '../../../../core/house.js';
import { aspectsOf } from '../../../../hex/facing.js';
import type { Hex } from '../../../../hex/grid.js';
import type { RuleId } from '../../citations.js';
import { allDefenceDice, boardOf, cardOf } from '../../theatre.js';
import type { Fight, State, Strike } from '../../state.js';
import { type Modifier, swap } from '../../types.js';
import { hasCard } from '../cards/effects.js';
import { isRunning } from '../movement/fallback.js';
import { findUnit, has, hexOf, isAtLeast, isHalf, isInfantry, isVehicle } from '../units.js';
import { Pool, strongestFirst } from './dice.js';
import { doublesInMelee, ofMelee, ofRunningGear } from './melee.js';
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
import { hindranceDice, isClear } from './sight.js';
import { coverOf, showing } from './spotting.js';
import { aimOf, diceAt, firePolicy } from './targets.js';

const SHELTERS = { 'tactical-training': 'Y', 'take-cover': 'Y', 'camouflage-master': 'G', 'field-post-arrived': 'B' };

const cardRerolls = ({ state, attacker, target }: Context): RuleId[] =>
  ifAny(
    [hasCard(state, attacker, 'gunner') && isVehicle(state, target), 'card-gunner'],
    [hasCard(state, attacker, 'armor-piercing') && isVehicle(state, target), 'card-armor-piercing'],
    [hasCard(state, attacker, 'careful-aim'), 'card-careful-aim'],
  );

function hindrancesBetween(state: State, from: Hex, to: Hex): string {
  if (!houseKey(state) && isClear(state, from, to)) return '';
  const { hindering } = firePolicy(state, 'direct').sight(from, to);
  return hindering.map((hex) => hindranceDice(state, hex, from, to)).join('');
}

/** The dice that a target has from anything but its own card and command cards. */
function addCircumstances(pool: Pool, context: Context, own: string): void {
  const { state, strike, attacker, target } = context;
  const from = hexOf(state, attacker);
  const to = hexOf(state, target);
  const isIndirect = strike.kind === 'indirect';
  const vehicle = isVehicle(state, target);
  const marker = showing(state, target);
  const isPlainFire = hasCard(state, attacker, 'steel-waltz') || hasCard(state, attacker, 'skilled-advance');
  const modes = state.scenario.components.fireModes[isPlainFire && strike.mode === 'moving' ? 'firing' : strike.mode];
  const hasCover = !isRunning(state, target); // 13.3
  pool
    .add(isAtLeast(target, 'hardened') && 'B', '10.9.8', 'experience')
    .add(isIndirect && vehicle && own.includes('B') && 'Y', '7.3', 'a vehicle under indirect fire')
    .add(hasCover && coverOf(state, target), '10.9.1', 'terrain')
    .add(!isIndirect && hindrancesBetween(state, from, to), '10.9.2', 'a hindered line of sight')
    .add(!strike.spotted && modes.unspotted, '10.9.5', 'firing blind')
    .add(
      strike.spotted && (vehicle && marker === 'fast' ? modes.fastVehicle : modes.plain),
      '10.9.4',
      vehicle && marker === 'fast' ? 'a fast vehicle' : 'the way of firing',
    )
    .add(hasCover && isInfantry(state, target) && state.trenches.includes(target.hex) && 'G', '10.9.6', 'a trench')
    .add(!vehicle && target.morale === 'suppressed' && 'G', '10.9.6', 'lying low');
  addSpecial(pool, 'defence', context, target);
}

function defenceAgainstFire(context: Context): Pool {
  const { state, strike, attacker, target } = context;
  const from = hexOf(state, attacker);
  const to = hexOf(state, target);
  const isIndirect = strike.kind === 'indirect';
  const vehicle = isVehicle(state, target);
  const own = armourOf(state, target, isIndirect ? ['top'] : aspectsOf(boardOf(state), to, target.facing, from));
  const pool = new Pool('defence').add(own, vehicle ? '10.9.3' : '10.7.1', 'the unit card');
  addCards(pool, state, target, SHELTERS);
  // Riders gain nothing from where they are, but lose dice as anyone does (10.10.1).
  if (target.carrier === null) addCircumstances(pool, context, own);
  const marker = showing(state, target);
  return pool
    .lose(marker === 'digging', 'weakest', '10.9.6', 'digging in', 1)
    .lose(marker === 'fast' && !vehicle, 'weakest', '10.9.6', 'a fast action', 1)
    .lose(isIndirect, 'weakest', 'trait-indirect-fire', 'indirect fire')
    .lose(target.melee !== null && !vehicle, 'weakest', '10.11', 'being in close combat')
    .lose(has(state, attacker, 'sniper') && !vehicle, 'strongest', 'trait-sniper', 'a sniper')
    .lose(hasCard(state, target, 'heroism'), 'strongest', 'card-heroism', 'Heroism');
}

const doublesInFire = ({ state, attacker }: Context): Pools['doubles'] =>
  isHalf(state, attacker) ? { keep: 'stronger', rule: '10.8.1', reason: 'half strength' } : undefined;

function ofFire(context: Context): Pools {
  const { state, strike, attacker, target } = context;
  const isIndirect = strike.kind === 'indirect';
  const attack = new Pool('attack');
  if (strike.dice !== null) attack.add(strike.dice, '10.11', 'the dice that showed a symbol');
  else {
    attack
      .add(
        diceAt(state, isIndirect ? 'indirect' : 'direct', attacker, target),
        isIndirect ? '7.1' : '10.1',
        'the unit card',
      )
      .add(isAtLeast(attacker, 'veteran') && 'B', '10.8.3', 'experience');
    addCards(attack, state, attacker, { 'well-drilled': 'G' });
    addSpecial(attack, 'attack', context, attacker);
    attack.lose(attacker.winded, 'weakest', '10.8.1', 'a fast action last turn');
  }
  return {
    attack,
    defence: defenceAgainstFire(context),
    doubles: doublesInFire(context),
    rerolls: strike.kind === 'stray' ? [] : [...traitRerolls(context), ...cardRerolls(context)],
    sift: isIndirect && isVehicle(state, target) ? { symbols: /[CD]/, rule: '7.3' } : undefined,
  };
}

/** Every die of a pool is one of its modifiers, so a house rule changes the dice by changing those. */
function withHouseDice({ state, fight, strike, attacker, target }: Context, pools: Pools): Pools {
  if (!houseKey(state)) return pools;
  const kind = strike.kind === 'indirect' ? 'indirect' : 'direct';
  const book = (): Modifier[] => [...pools.attack.modifiers, ...pools.defence.modifiers];
  const policy = fight.clash
    ? swap(state, 'closeCombat', { board: boardOf(state), modifiers: book }, attacker)
    : firePolicy(state, kind, { modifiers: book });
  const modifiers = policy.modifiers([aimOf(state, kind, attacker, target)], target);
  // Stray dice have had the firer's changes already (10.11).
  const attack = strike.kind === 'stray' ? pools.attack : Pool.of('attack', modifiers);
  return { ...pools, attack, defence: Pool.of('defence', modifiers) };
}

const BARE: readonly Strike['kind'][] = ['terrain', 'last-shot', 'daredevil', 'running-gear'];

/** The `doubles` of `poolsOf`, which is all that is needed of it once the dice are down. */
export function doublesOf(state: State, fight: Fight, strike: Strike): Pools['doubles'] {
  const attacker = findUnit(state, strike.attacker);
  const target = findUnit(state, strike.target);
  if (!attacker || !target || BARE.includes(strike.kind)) return undefined;
  const context = { state, fight, strike, attacker, target };
  return fight.clash ? doublesInMelee(context, fight.clash) : doublesInFire(context);
}

/** `undefined` if either unit has left the map. */
export function poolsOf(state: State, fight: Fight, strike: Strike): Pools | undefined {
  const attacker = findUnit(state, strike.attacker);
  const target = findUnit(state, strike.target);
  if (target && strike.kind === 'terrain')
    return bare(
      strike.dice ?? '',
      strongestFirst(allDefenceDice(cardOf(state, target))).slice(0, 1),
      '9.10.1',
      'the terrain',
    );
  if (!attacker || !target) return undefined;
  const context = { state, fight, strike, attacker, target };
  const { clash } = fight;
  switch (strike.kind) {
    case 'last-shot': {
      const pools = bare(
        closeDice(state, attacker, target),
        armourOf(state, target, ['front']),
        '9.10.3',
        'a last shot',
      );
      addCards(pools.attack, state, attacker, { 'well-drilled': 'G' });
      addCards(pools.defence, state, target, SHELTERS);
      return { ...pools, rerolls: cardRerolls(context) };
    }
    case 'daredevil':
      return bare('G', '', 'card-daredevil', 'Daredevil');
    case 'running-gear':
      return ofRunningGear(context);
    default:
      return withHouseDice(context, clash ? ofMelee(context, clash) : ofFire(context));
  }
}
