// 7.1, 10.0, 10.1, 10.6 and 10.11: what a unit can fire at.
import { bar } from '../../../../core/citation.js';
import { isInArc } from '../../../../hex/facing.js';
import type { Hex } from '../../../../hex/grid.js';
import { bandAt, barsShot } from '../../../../systems/fire/range.js';
import type { RuleId } from '../../citations.js';
import type { UnitCard } from '../../components.js';
import { boardOf, cardOf, fieldOf } from '../../field.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { hasCard } from '../cards/effects.js';
import { isRider } from '../movement/transport.js';
import { has, hexOf, isArmoured, isArtillery, isInfantry, isVehicle, rangeBetween, standingIn } from '../units.js';
import { sightBetween } from './sight.js';
import { isUnseen } from './spotting.js';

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

function longestRange(state: State, firer: Unit, target: Unit): number {
  const printed = bandsAgainst(state, firer, target).at(-1)?.upTo ?? 0;
  return printed === 0
    ? 0
    : printed + (hasCard(state, firer, 'ranged-fire-training') ? 2 : hasCard(state, firer, 'careful-aim') ? 1 : 0);
}

/** Past the last band, a card has stretched it. */
export function directDice(state: State, firer: Unit, target: Unit): string {
  const bands = bandsAgainst(state, firer, target);
  return (bandAt(bands, rangeBetween(state, firer, target)) ?? bands.at(-1))?.dice ?? '';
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

type Cite = Readonly<Record<'range' | 'sight', RuleId>>;

const CITE: Cite = { range: '10.1', sight: '10.2' };

/** With `mayTurn` the arc is left out, for a unit that has yet to make its free turn. */
export function barsDirect(state: State, firer: Unit, target: Unit, mayTurn = false): Bar | undefined {
  const [from, to] = [hexOf(state, firer), hexOf(state, target)];
  const limits = { least: 1, most: longestRange(state, firer, target) };
  return (
    barsFirer(firer) ??
    barsTarget(state, firer, target, true) ??
    (mayTurn ? undefined : barsArc(state, firer, to)) ??
    barsShot(CITE, boardOf(state).distance(from, to), limits, () => sightBetween(state, from, to)) ??
    (directDice(state, firer, target) === '' ? bar('out-of-range', '10.1', 'has no dice at that range') : undefined)
  );
}

export const directTargets = (state: State, firer: Unit, mayTurn = false): Unit[] =>
  state.units[enemyOf(firer.side)].filter((target) => !barsDirect(state, firer, target, mayTurn));

/** For shells and for smoke. The line of sight is the observer's, if there is one (7.1, 7.2, 7.5). */
export function barsBombarding(state: State, firer: Unit, eyes: Unit, hex: Hex, cite: Cite): Bar | undefined {
  const { support = { least: 1, most: 0 } } = cardOf(state, firer);
  const from = hexOf(state, firer);
  if (fieldOf(state).terrain(from).enclosed)
    return bar('enclosed', '7.1', 'cannot fire indirectly out of heavy forest or a building');
  return (
    barsFirer(firer) ??
    barsArc(state, firer, hex) ??
    barsShot(cite, boardOf(state).distance(from, hex), support, () => sightBetween(state, hexOf(state, eyes), hex))
  );
}

export const barsIndirect = (state: State, firer: Unit, eyes: Unit, target: Unit): Bar | undefined =>
  barsTarget(state, firer, target, false) ??
  barsBombarding(state, firer, eyes, hexOf(state, target), { range: '7.1', sight: eyes === firer ? '7.1' : '7.2' });
