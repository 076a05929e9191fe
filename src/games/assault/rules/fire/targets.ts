// 7.1, 10.0, 10.1, 10.6 and 10.11: what a unit can fire at.
import { bar } from '../../../../core/citation.js';
import { houseKey } from '../../../../core/house.js';
import { isInArc } from '../../../../hex/facing.js';
import type { Hex } from '../../../../hex/grid.js';
import type { Sight } from '../../../../hex/sight.js';
import { bandAt, barsShot } from '../../../../systems/fire/range.js';
import type { RuleId } from '../../citations.js';
import type { UnitCard } from '../../components.js';
import { boardOf, cardOf, theatreOf, profileOf } from '../../theatre.js';
import type { State, Unit } from '../../state.js';
import { type Assault, type Bar, swap } from '../../types.js';
import { hasCard } from '../cards/effects.js';
import { isRider } from '../movement/transport.js';
import { has, hexOf, isArmoured, isArtillery, isInfantry, isVehicle, rangeBetween, standingIn } from '../units.js';
import { isBlocked, sightBetween } from './sight.js';
import { isUnseen } from './spotting.js';

type Policy = Assault['policies']['fire']['policy'];
type Weapon = ReturnType<Policy['weapon']>;
export type Kind = Assault['policies']['fire']['subject'];

const hasAllRoundArc = (state: State, unit: Unit): boolean =>
  isInfantry(state, unit) || has(state, unit, 'multiturret') || has(state, unit, 'pivot');

export const covers = (state: State, unit: Unit, hex: Hex): boolean =>
  hasAllRoundArc(state, unit) || isInArc(boardOf(state), hexOf(state, unit), unit.facing, hex);

function barsArc(state: State, unit: Unit, hex: Hex): Bar | undefined {
  if ((isVehicle(state, unit) && !has(state, unit, 'no-turret')) || covers(state, unit, hex)) return undefined;
  return bar('out-of-arc', '10.6', 'must turn to bring that into its arc');
}

/** An unarmoured vehicle is fired at as infantry is (4.2.2). */
export const bandsAgainst = (state: State, firer: Unit, target: Unit): UnitCard['soft'] =>
  isArmoured(state, target) ? profileOf(state, firer).hard : profileOf(state, firer).soft;

export const MOST_STRETCH = 2;

/** The hexes that a card adds to the last band. */
const stretchOf = (state: State, firer: Unit): number =>
  hasCard(state, firer, 'ranged-fire-training') ? MOST_STRETCH : hasCard(state, firer, 'careful-aim') ? 1 : 0;

export const longestShot = (state: State, firer: Unit): number =>
  profileOf(state, firer).range + stretchOf(state, firer);

function directBands(state: State, firer: Unit, target: Unit): UnitCard['soft'] {
  const bands = bandsAgainst(state, firer, target);
  const more = stretchOf(state, firer);
  const last = more > 0 ? bands.at(-1) : undefined;
  return last?.upTo ? bands.with(-1, { ...last, upTo: last.upTo + more }) : bands;
}

function supportWeapon(state: State, firer: Unit): Weapon {
  const { support } = cardOf(state, firer);
  return { bands: support ? [{ upTo: support.most, dice: support.dice }] : [], least: support?.least ?? 1 };
}

function barsFirer(unit: Unit): Bar | undefined {
  if (unit.carrier !== null) return bar('passenger', '9.11', 'cannot fire while it is carried');
  return unit.melee ? bar('in-close-combat', '10.0', 'cannot fire out of close combat') : undefined;
}

function barsTarget(state: State, firer: Unit, target: Unit, isDirect: boolean): Bar | undefined {
  if (target.side === firer.side) return bar('not-an-enemy', '10.0', 'cannot fire at its own side');
  if (target.carrier !== null && !isRider(state, target))
    return bar('passenger', '10.10', `can fire only at the vehicle that carries ${target.name}`);
  const friends = standingIn(state, firer.side, target.hex);
  const mayFireIn = (): boolean => isDirect && isInfantry(state, firer) && !isArtillery(state, target);
  if (friends.length > 0 && !(mayFireIn() && friends.every((friend) => isVehicle(state, friend)))) {
    return bar(
      'into-close-combat',
      '10.11',
      'cannot fire into that close combat: only infantry can, at infantry or a vehicle, where its own side has just vehicles',
    );
  }
  return isVehicle(state, target) && isUnseen(state, target)
    ? bar('hidden', 'trait-hidden', `cannot spot ${target.name}`)
    : undefined;
}

const ENCLOSED: Bar = bar('enclosed', '7.1', 'cannot fire indirectly out of heavy forest or a building');
const NO_DICE: Bar = bar('out-of-range', '10.1', 'has no dice at that range');

export const barsLobber = (state: State, firer: Unit): Bar | undefined =>
  theatreOf(state).terrain(hexOf(state, firer)).enclosed ? ENCLOSED : barsFirer(firer);

const barsLobbing = (state: State, firer: Unit, hex: Hex): Bar | undefined =>
  barsLobber(state, firer) ?? barsArc(state, firer, hex);

interface Terms {
  /** Leaves out the arc, for a unit that has yet to make its free turn. */
  readonly mayTurn?: boolean;
  /** The dice, which only a strike that is being made has. */
  readonly modifiers?: Policy['modifiers'];
}

const weaponOf = (state: State, kind: Kind, firer: Unit, target: Unit): Weapon =>
  kind === 'direct' ? { bands: directBands(state, firer, target), least: 1 } : supportWeapon(state, firer);

const barsAiming = (state: State, kind: Kind, firer: Unit, target: Unit, mayTurn = false): Bar | undefined =>
  kind === 'direct'
    ? (barsFirer(firer) ??
      barsTarget(state, firer, target, true) ??
      (mayTurn ? undefined : barsArc(state, firer, hexOf(state, target))))
    : (barsTarget(state, firer, target, false) ?? barsLobbing(state, firer, hexOf(state, target)));

const bookFire = (state: State, kind: Kind, { mayTurn, modifiers = () => [] }: Terms = {}): Policy => ({
  board: boardOf(state),
  weapon: (firer, target) => weaponOf(state, kind, firer, target),
  sight: (from, to) => sightBetween(state, from, to),
  bars: (firer, target) => barsAiming(state, kind, firer, target, mayTurn),
  modifiers,
});

export const firePolicy = (state: State, kind: Kind, terms?: Terms): Policy =>
  swap(state, 'fire', bookFire(state, kind, terms), kind);

export const isOutOfSight = (state: State, kind: Kind, from: Hex, to: Hex): boolean =>
  houseKey(state) ? firePolicy(state, kind).sight(from, to).blocked : isBlocked(state, from, to);

/** Past the last band, a card has stretched it. */
function bandOf(state: State, kind: Kind, firer: Unit, target: Unit): UnitCard['soft'][number] {
  const { bands } = firePolicy(state, kind).weapon(firer, target);
  return bandAt(bands, rangeBetween(state, firer, target)) ?? bands.at(-1) ?? { upTo: 0, dice: '' };
}

export const diceAt = (state: State, kind: Kind, firer: Unit, target: Unit): string =>
  bandOf(state, kind, firer, target).dice;

export const aimOf = (
  state: State,
  kind: Kind,
  firer: Unit,
  target: Unit,
): Parameters<Policy['modifiers']>[0][number] => ({
  firer,
  range: rangeBetween(state, firer, target),
  band: bandOf(state, kind, firer, target),
  sight: firePolicy(state, kind).sight(hexOf(state, firer), hexOf(state, target)),
});

type Cite = Readonly<Record<'range' | 'sight', RuleId>>;

const DIRECT: Cite = { range: '10.1', sight: '10.2' };
const INDIRECT: Cite = { range: '7.1', sight: '7.1' };
const OBSERVED: Cite = { range: '7.1', sight: '7.2' };

function barsWeapon(
  cite: Cite,
  { bands, least = 0 }: Weapon,
  range: number,
  sight: () => Pick<Sight, 'blocked'>,
): Bar | undefined {
  return (
    barsShot(cite, range, { least, most: bands.at(-1)?.upTo ?? 0 }, sight) ??
    (cite === DIRECT && bandAt(bands, range)?.dice === '' ? NO_DICE : undefined)
  );
}

/** The line of sight is the observer's, if there is one (7.1, 7.2). What only a house rule forbids is cited as one. */
function barsFire(state: State, kind: Kind, firer: Unit, eyes: Unit, target: Unit, mayTurn = false): Bar | undefined {
  const cite = kind === 'direct' ? DIRECT : eyes === firer ? INDIRECT : OBSERVED;
  const from = hexOf(state, eyes);
  const to = hexOf(state, target);
  const range = boardOf(state).distance(eyes === firer ? from : hexOf(state, firer), to);
  const byBook =
    barsAiming(state, kind, firer, target, mayTurn) ??
    barsWeapon(cite, weaponOf(state, kind, firer, target), range, () => ({ blocked: isBlocked(state, from, to) }));
  if (!houseKey(state)) return byBook;
  const { bars, weapon, sight } = firePolicy(state, kind, { mayTurn });
  const barring = bars(firer, target, [firer]) ?? barsWeapon(cite, weapon(firer, target), range, () => sight(from, to));
  return !barring || (byBook && (byBook.code !== barring.code || byBook.reason === barring.reason))
    ? barring
    : { ...barring, rule: 'house' };
}

export const barsDirect = (state: State, firer: Unit, target: Unit, mayTurn = false): Bar | undefined =>
  barsFire(state, 'direct', firer, firer, target, mayTurn);

export const barsIndirect = (state: State, firer: Unit, eyes: Unit, target: Unit): Bar | undefined =>
  barsFire(state, 'indirect', firer, eyes, target);

/** Smoke has a hex for its target, and so goes by the unit card's range (7.5). */
export function barsSmokeShot(state: State, firer: Unit, eyes: Unit, hex: Hex): Bar | undefined {
  const { support = { least: 1, most: 0 } } = cardOf(state, firer);
  const range = boardOf(state).distance(hexOf(state, firer), hex);
  return (
    barsLobbing(state, firer, hex) ??
    barsShot<RuleId>({ range: '7.5', sight: '7.5' }, range, support, () => ({
      blocked: isOutOfSight(state, 'indirect', hexOf(state, eyes), hex),
    }))
  );
}
