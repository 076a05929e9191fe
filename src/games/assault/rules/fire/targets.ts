// 7.1, 10.0, 10.1, 10.6 and 10.11: what a unit can fire at.
import { bar } from '../../../../core/citation.js';
import { houseKey } from '../../../../core/house.js';
import { isInArc } from '../../../../hex/facing.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { bandAt, barsShot } from '../../../../systems/fire/range.js';
import type { RuleId } from '../../citations.js';
import type { UnitCard } from '../../components.js';
import { boardOf, cardOf, fieldOf, profileOf } from '../../field.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { type Assault, type Bar, swap } from '../../types.js';
import { hasCard } from '../cards/effects.js';
import { isRider } from '../movement/transport.js';
import { has, hexOf, isArmoured, isArtillery, isInfantry, isVehicle, rangeBetween, standingIn } from '../units.js';
import { unitsOf, whereabouts } from '../whereabouts.js';
import { isBlocked, sightBetween } from './sight.js';
import { isUnseen } from './spotting.js';

type Policy = Assault['policies']['fire']['policy'];
export type Kind = Assault['policies']['fire']['subject'];

export const hasAllRoundArc = (state: State, unit: Unit): boolean =>
  isInfantry(state, unit) || has(state, unit, 'multiturret') || has(state, unit, 'pivot');

export const covers = (state: State, unit: Unit, hex: Hex): boolean =>
  hasAllRoundArc(state, unit) || isInArc(boardOf(state), hexOf(state, unit), unit.facing, hex);

export function barsArc(state: State, unit: Unit, hex: Hex): Bar | undefined {
  if (covers(state, unit, hex) || (isVehicle(state, unit) && !has(state, unit, 'no-turret'))) return undefined;
  return bar('outside-arc', '10.6', 'must turn to bring that into its arc');
}

/** An unarmoured vehicle is fired at as infantry is (4.2.2). */
export const bandsAgainst = (state: State, firer: Unit, target: Unit): UnitCard['soft'] =>
  cardOf(state, firer)[isArmoured(state, target) ? 'hard' : 'soft'];

const MOST_STRETCH = 2;

/** A card stretches the last band. */
function directBands(state: State, firer: Unit, target: Unit): UnitCard['soft'] {
  const bands = bandsAgainst(state, firer, target);
  const last = bands.at(-1);
  const more = hasCard(state, firer, 'ranged-fire-training')
    ? MOST_STRETCH
    : hasCard(state, firer, 'careful-aim')
      ? 1
      : 0;
  return last?.upTo && more > 0 ? bands.with(-1, { ...last, upTo: last.upTo + more }) : bands;
}

function supportWeapon(state: State, firer: Unit): ReturnType<Policy['weapon']> {
  const { support } = cardOf(state, firer);
  return { bands: support ? [{ upTo: support.most, dice: support.dice }] : [], least: support?.least ?? 1 };
}

export function barsFirer(unit: Unit): Bar | undefined {
  if (unit.carrier !== null) return bar('passenger', '9.11', 'cannot fire while it is carried');
  return unit.melee ? bar('in-close-combat', '10.0', 'cannot fire out of close combat') : undefined;
}

function barsTarget(state: State, firer: Unit, target: Unit, isDirect: boolean): Bar | undefined {
  if (target.side === firer.side) return bar('friendly-target', '10.0', 'cannot fire at its own side');
  if (target.carrier !== null && !(isDirect && isRider(state, target)))
    return bar('passenger', '10.10', `can fire only at the vehicle that carries ${target.name}`);
  const friends = standingIn(state, firer.side, target.hex);
  const mayFireIn = isDirect && isInfantry(state, firer) && !isArtillery(state, target);
  if (friends.length > 0 && !(mayFireIn && friends.every((friend) => isVehicle(state, friend)))) {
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
  fieldOf(state).terrain(hexOf(state, firer)).enclosed ? ENCLOSED : barsFirer(firer);

const barsLobbing = (state: State, firer: Unit, hex: Hex): Bar | undefined =>
  barsLobber(state, firer) ?? barsArc(state, firer, hex);

interface Terms {
  /** Leaves out the arc, for a unit that has yet to make its free turn. */
  readonly mayTurn?: boolean;
  /** The dice, which only a strike that is being made has. */
  readonly modifiers?: Policy['modifiers'];
}

const bookFire = (state: State, kind: Kind, { mayTurn, modifiers = () => [] }: Terms = {}): Policy => ({
  board: boardOf(state),
  weapon: (firer, target) =>
    kind === 'direct' ? { bands: directBands(state, firer, target), least: 1 } : supportWeapon(state, firer),
  sight: (from, to) => sightBetween(state, from, to),
  bars: (firer, target) =>
    kind === 'direct'
      ? (barsFirer(firer) ??
        barsTarget(state, firer, target, true) ??
        (mayTurn ? undefined : barsArc(state, firer, hexOf(state, target))))
      : (barsTarget(state, firer, target, false) ?? barsLobbing(state, firer, hexOf(state, target))),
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

const CITE: Cite = { range: '10.1', sight: '10.2' };

/** The line of sight is the observer's, if there is one (7.1, 7.2). What only a house rule forbids is cited as one. */
function barsFire(
  state: State,
  kind: Kind,
  [firer, eyes, target]: readonly [Unit, Unit, Unit],
  cite: Cite,
  terms?: Terms,
): Bar | undefined {
  const from = hexOf(state, eyes);
  const to = hexOf(state, target);
  const barsBy = ({ bars, weapon, sight }: Policy): Bar | undefined => {
    const barring = bars(firer, target, [firer]);
    if (barring) return barring;
    const { bands, least = 0 } = weapon(firer, target);
    const range = rangeBetween(state, firer, target);
    const most = bands.at(-1)?.upTo ?? 0;
    return (
      barsShot(cite, range, { least, most }, () =>
        houseKey(state) ? sight(from, to) : { blocked: isBlocked(state, from, to) },
      ) ?? (kind === 'direct' && bandAt(bands, range)?.dice === '' ? NO_DICE : undefined)
    );
  };
  const book = bookFire(state, kind, terms);
  const policy = swap(state, 'fire', book, kind);
  const barring = barsBy(policy);
  if (!barring || policy === book) return barring;
  const byBook = barsBy(book);
  return byBook && (byBook.code !== barring.code || byBook.reason === barring.reason)
    ? barring
    : { ...barring, rule: 'house' };
}

export const barsDirect = (state: State, firer: Unit, target: Unit, mayTurn = false): Bar | undefined =>
  barsFire(state, 'direct', [firer, firer, target], CITE, { mayTurn });

export const barsIndirect = (state: State, firer: Unit, eyes: Unit, target: Unit): Bar | undefined =>
  barsFire(state, 'indirect', [firer, eyes, target], { range: '7.1', sight: eyes === firer ? '7.1' : '7.2' });

/** A quick no, for the many shots that are too long for any card or have no line. A house rule may allow anything. */
export const isHopeless = (state: State, range: number, at: Hex, eyes: Hex, to: Hex): boolean =>
  !houseKey(state) && (boardOf(state).distance(at, to) > range || isBlocked(state, eyes, to));

export const longestShot = (state: State, firer: Unit): number => profileOf(state, firer).range + MOST_STRETCH;

function targetsOf(
  state: State,
  firer: Unit,
  eyes: Unit,
  range: number,
  most: number,
  bars: (target: Unit) => Bar | undefined,
): Unit[] {
  const at = hexOf(state, firer);
  const from = hexOf(state, eyes);
  const side = enemyOf(firer.side);
  const enemies = unitsOf(state, side);
  const { hexes } = whereabouts(state, side);
  const found: Unit[] = [];
  for (let place = 0; place < enemies.length && found.length < most; place++) {
    const target = enemies[place];
    if (target && !isHopeless(state, range, at, from, hexes[place] ?? NOWHERE) && !bars(target)) found.push(target);
  }
  return found;
}

/** These two give the first `most` of the targets. */
export const directTargets = (state: State, firer: Unit, mayTurn = false, most = Infinity): Unit[] =>
  targetsOf(state, firer, firer, longestShot(state, firer), most, (target) =>
    barsDirect(state, firer, target, mayTurn),
  );

export const indirectTargets = (state: State, firer: Unit, eyes: Unit, most = Infinity): Unit[] =>
  targetsOf(state, firer, eyes, cardOf(state, firer).support?.most ?? 0, most, (target) =>
    barsIndirect(state, firer, eyes, target),
  );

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
