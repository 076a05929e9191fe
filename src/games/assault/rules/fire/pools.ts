// 10.8 and 10.9: the dice of a strike. The roll and the preview both come here.
import { type Aspect, aspectsOf } from '../../../../hex/facing.js';
import type { RuleId } from '../../citations.js';
import { boardOf, cardOf } from '../../field.js';
import type { Fight, State, Strike, Unit } from '../../state.js';
import { type Card, CARD_NAMES } from '../../terms.js';
import { hasCard } from '../cards/effects.js';
import { isRunning } from '../movement/fallback.js';
import { specialRules } from '../special.js';
import { allDefenceDice, findUnit, has, hexOf, isAtLeast, isHalf, isInfantry, isVehicle } from '../units.js';
import { diceValue, Pool, strongestFirst } from './dice.js';
import { ofMelee, ofRunningGear } from './melee.js';
import { hindranceDice, sightBetween } from './sight.js';
import { coverOf, showing } from './spotting.js';
import { bandsAgainst, directDice } from './targets.js';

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
  for (const [card, added] of Object.entries(dice) as [Card, string | false][])
    pool.add(hasCard(state, unit, card) && added, `card-${card}`, CARD_NAMES[card]);
}

export function addSpecial(pool: Pool, role: 'attack' | 'defence', { state, target }: Context, unit: Unit): void {
  for (const { pool: which, dice, label } of specialRules(state, 'dice', unit, hexOf(state, target)))
    pool.add(which === role && dice, 'special', label, label);
}

const SHELTERS = { 'tactical-training': 'Y', 'take-cover': 'Y', 'camouflage-master': 'G', 'field-post-arrived': 'B' };

export const ifAny = (...causes: readonly (readonly [boolean, RuleId])[]): RuleId[] =>
  causes.filter(([holds]) => holds).map(([, rule]) => rule);

const cardRerolls = ({ state, attacker, target }: Context): RuleId[] =>
  ifAny(
    [hasCard(state, attacker, 'gunner') && isVehicle(state, target), 'card-gunner'],
    [hasCard(state, attacker, 'armor-piercing') && isVehicle(state, target), 'card-armor-piercing'],
    [hasCard(state, attacker, 'careful-aim'), 'card-careful-aim'],
  );

export const traitRerolls = ({ state, attacker, target }: Context): RuleId[] =>
  ifAny([has(state, attacker, 'rapid-fire'), 'trait-rapid-fire'], [has(state, target, 'tall'), 'trait-tall']);

/** The dice that a target has from anything but its own card and command cards. */
function addCircumstances(pool: Pool, context: Context, own: string): void {
  const { state, strike, attacker, target } = context;
  const [from, to] = [hexOf(state, attacker), hexOf(state, target)];
  const [isIndirect, vehicle] = [strike.kind === 'indirect', isVehicle(state, target)];
  const marker = showing(state, target);
  const isPlainFire = hasCard(state, attacker, 'steel-waltz') || hasCard(state, attacker, 'skilled-advance');
  const modes = state.scenario.components.fireModes[isPlainFire && strike.mode === 'moving' ? 'firing' : strike.mode];
  const hasCover = !isRunning(state, target); // 13.3
  pool
    .add(isAtLeast(target, 'hardened') && 'B', '10.9.8', 'experience')
    .add(isIndirect && vehicle && own.includes('B') && 'Y', '7.3', 'a vehicle under indirect fire')
    .add(hasCover && coverOf(state, target), '10.9.1', 'terrain')
    .add(
      !isIndirect &&
        sightBetween(state, from, to)
          .hindering.map((hex) => hindranceDice(state, hex, from, to))
          .join(''),
      '10.9.2',
      'a hindered line of sight',
    )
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
  const [from, to] = [hexOf(state, attacker), hexOf(state, target)];
  const [isIndirect, vehicle] = [strike.kind === 'indirect', isVehicle(state, target)];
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

function ofFire(context: Context): Pools {
  const { state, strike, attacker, target } = context;
  const isIndirect = strike.kind === 'indirect';
  const attack = new Pool('attack');
  if (strike.dice !== null) attack.add(strike.dice, '10.11', 'the dice that showed a symbol');
  else {
    attack
      .add(
        isIndirect ? cardOf(state, attacker).support?.dice : directDice(state, attacker, target),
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
    doubles: isHalf(state, attacker) ? { keep: 'stronger', rule: '10.8.1', reason: 'half strength' } : undefined,
    rerolls: strike.kind === 'stray' ? [] : [...traitRerolls(context), ...cardRerolls(context)],
    sift: isIndirect && isVehicle(state, target) ? { symbols: /[CD]/, rule: '7.3' } : undefined,
  };
}

export const bare = (attack: string, defence: string, rule: RuleId, reason: string): Pools => ({
  attack: new Pool('attack').add(attack, rule, reason),
  defence: new Pool('defence').add(defence, rule, reason),
  doubles: undefined,
  rerolls: [],
  sift: undefined,
});

/** `undefined` if either unit has left the map. */
export function poolsOf(state: State, fight: Fight, strike: Strike): Pools | undefined {
  const [attacker, target] = [findUnit(state, strike.attacker), findUnit(state, strike.target)];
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
      return clash ? ofMelee(context, clash) : ofFire(context);
  }
}
