// One unit's own firepower, or one of its weapons, as it would fire now (A7.1, A7.35, A8.3, A8.4, A9.1).
import { bar } from '../../../../core/citation.js';
import type { Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import type { Bar } from '../../types.js';
import { isRiddenInto } from '../cavalry/horses.js';
import { barsFlamethrower } from '../flame/flamethrower.js';
import { isCharge, isFlamethrower } from '../flame/stores.js';
import { armsOf, firingTypeOf, isSmc, typeOf } from '../personnel.js';
import { placeOf } from '../units.js';
import { isFixedByFiring } from './arcs.js';
import { type Halving, handicapsOf } from './firepower.js';
import { canMan } from './group.js';

/** `again` is Subsequent First Fire, or Final Fire under a First Fire marker; `protective` is FPF. */
export type Mode = 'fresh' | 'again' | 'protective';

/** A unit's own firepower, or one of its weapons, as it is picked. */
export interface Part {
  readonly unit: Unit;
  readonly weapon: Weapon | undefined;
}

/** A part, with all that is true of its fire whatever the target. */
export interface Firer extends Part {
  /** The second SMC on a machine gun (A9.12). */
  readonly loader: Unit | undefined;
  readonly place: Place;
  readonly mode: Mode;
  readonly firepower: number;
  readonly range: number;
  /** The farthest that it could attack. Beyond it `barsFirer` always objects. */
  readonly reach: number;
  readonly handicaps: readonly Halving[];
  readonly isFlame: boolean;
  /** Whether this shot would fix its Covered Arc (A9.21). */
  readonly fixesArc: boolean;
  /** Whether it is a weapon, or a squad that is capable of Spraying Fire (A7.34, A9.5). */
  readonly sprays: boolean;
  /** Whether it has Assault Fire within Normal Range (A7.36). */
  readonly assaults: boolean;
  /** The firepower of its Molotov Cocktail, which nothing modifies (A22.611). */
  readonly mol: number;
}

/** A part that may fire in this mode. */
export function readied(state: State, part: Part, mode: Mode, loader?: Unit): Firer {
  const { unit, weapon } = part;
  const { phase } = state;
  const place = placeOf(state, unit);
  const gun = weapon && firingTypeOf(state, weapon);
  const men = weapon ? undefined : typeOf(state, unit);
  const { firepower, range } = gun ?? armsOf(state, unit);
  return {
    unit,
    weapon,
    loader,
    place,
    mode,
    firepower,
    range,
    reach: mode === 'fresh' ? 2 * range : mode === 'again' && phase === 'movement' ? range : 1,
    handicaps: handicapsOf(state, part, mode, loader),
    isFlame: weapon !== undefined && isFlamethrower(state, weapon),
    fixesArc: gun !== undefined && weapon?.arc === undefined && isFixedByFiring(gun, place),
    sprays: men === undefined || Boolean(men.sprayingFire),
    assaults: phase === 'advancing-fire' && Boolean(men?.assaultFire) && !unit.opportunity && !unit.mounted,
    mol: 0,
  };
}

function modeOf(state: State, { unit, weapon }: Part, picks: readonly Part[]): Mode | Bar {
  const { phase } = state;
  const { fired } = unit;
  if (phase === 'movement' && fired === 'final') return 'protective';
  // TPBF at Cavalry that has ridden in is FPF, whatever the unit has done before (A13.351).
  if (state.exposure && !unit.mounted && isRiddenInto(state, unit.location)) return 'protective';
  // A weapon that joins its unit's Subsequent First Fire shares in it, even with its rate of fire kept (A8.3).
  if (phase === 'movement' && weapon && hasFirstFired(unit, picks)) return 'again';
  if (weapon ? canMan(state, unit, weapon) : !fired) return 'fresh';
  if ((weapon?.fired ?? fired) === 'first') return 'again';
  if (weapon && !weapon.fired) return bar('no-hands', 'A7.35', 'has nobody free to fire it');
  const rule = phase === 'defensive-fire' ? 'A8.4' : weapon?.used ? 'A9.2' : 'A7.1';
  return bar('has-fired', rule, 'has no fire left in this Player Turn');
}

const hasFirstFired = (unit: Unit, picks: readonly Part[]): boolean =>
  picks.some((pick) => pick.unit === unit && (pick.weapon ?? unit).fired === 'first');

const holdsLane = ({ lanes }: State, { weapons }: Unit): boolean =>
  lanes.some((lane) => weapons.some(({ id }) => id === lane.weapon));

function barsWeapon(state: State, unit: Unit, weapon: Weapon, mode: Mode): Bar | undefined {
  const type = firingTypeOf(state, weapon);
  if (unit.mounted) return bar('mounted', 'A13.4', 'cannot be used from horseback');
  if (weapon.malfunctioned) return bar('malfunctioned', 'A9.7', 'has malfunctioned');
  if (isCharge(state, weapon)) return bar('not-fired', 'A23.1', 'is Placed, Thrown or Set, and never fired');
  if (!type) return bar('dismantled', 'A9.8', 'is dismantled');
  if (state.phase === 'advancing-fire' && weapon.carried && (type.kind === 'mmg' || type.kind === 'hmg')) {
    return bar('carried', 'A4.41', 'was moved in this turn, and is too heavy to fire yet');
  }
  return isFlamethrower(state, weapon) ? barsFlamethrower(state, unit, mode) : undefined;
}

export function firerOf(state: State, part: Part, picks: readonly Part[], loader: Unit | undefined): Firer | Bar {
  const { unit, weapon } = part;
  const mode = modeOf(state, part, picks);
  if (typeof mode !== 'string') return mode;
  const barring = weapon && barsWeapon(state, unit, weapon, mode);
  if (barring) return barring;
  if (mode !== 'fresh' && holdsLane(state, unit)) return bar('holding-lane', 'A9.223', 'is tied to a Fire Lane');
  if (weapon && mode !== 'fresh' && isSmc(state, unit) && !loader) {
    return bar('lone-smc', 'A9.3', 'cannot give Sustained Fire with one man');
  }
  return readied(state, part, mode, loader);
}
