// Throwing a DC (A23.6 to A23.63).
import { bar, barred, refusal } from '../../../../core/citation.js';
import { unique } from '../../../../core/lists.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { CommandOf } from '../../commands.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Figure, Id, Label, Modifiers, Side } from '../../terms.js';
import { type Bar, type Modifier, type Play, type Refusal, step } from '../../types.js';
import { destroyWeapon, note } from '../changes.js';
import { type Cover, coverFrom } from '../cover.js';
import { mayHoldEnemy } from '../fire/aiming.js';
import { noteCrossfire } from '../fire/encirclement.js';
import { barsFiring, canMan } from '../fire/group.js';
import { leaveResidual } from '../fire/residual.js';
import { postureOf } from '../fire/shot.js';
import { countShots, man } from '../fire/wear.js';
import { barsUser, isCharge, sappersOf, xNumberOf } from '../flame/stores.js';
import { drm, noSuchLocation, noSuchUnit, specialBan, totalOf } from '../modifiers.js';
import { weaponTypeOf } from '../personnel.js';
import { settle } from '../settle.js';
import { areAdjacent, supposedLine } from '../sight.js';
import { beforeSnipers } from '../snipers/activation.js';
import { overstacking, stackOf } from '../stacking.js';
import { boardOf, findWeapon, ownWeapon, placeAt, placeOf, type Possessed, unconcealedAt } from '../units.js';
import { announce, bearerDrm, type Blast, blowsOf, explode } from './blast.js';

type Throw = CommandOf<'throw-dc'>;

/** From this many levels above the target, the thrower is out of the blast. */
const SAFE_HEIGHT = 2;
/** No DR reaches it: the second DR of a Thrown DC is never a dud (A23.4). */
const NEVER = 13;

const hasOutsideWall = (state: State, place: Place): boolean =>
  DIRECTIONS.some((way) => boardOf(state).beside(place, way)?.building !== place.building);

/** To an ADJACENT Location that is no higher, or down to the ground of its own hex or the next. */
function canReach(state: State, from: Place, to: Place): boolean {
  if (to.level > from.level || distance(from, to) > 1) return false;
  if (areAdjacent(state, from, to)) return true;
  if (to.storey > 0 || to.level === from.level) return false;
  return to.ground === from.ground ? hasOutsideWall(state, from) : !boardOf(state).sight(from, to).blocked;
}

function barsThrowing(state: State, { unit, weapon }: Possessed, to: Place): Bar | undefined {
  const from = placeOf(state, unit);
  if (!isCharge(state, weapon)) return bar('not-a-dc', 'A23.6', 'is not a DC');
  const barring = barsUser(unit, 'A23.6');
  if (barring) return barring;
  if (unit.fired === 'first' || (unit.fired && state.phase === 'movement')) {
    return bar('has-fired', 'A23.63', 'cannot be Thrown by a unit that is marked for First Fire');
  }
  if (!canMan(state, unit, weapon)) return bar('no-hands', 'A7.35', 'has nobody free to Throw it');
  if (to === from) return bar('own-location', 'A23.61', "cannot be Thrown into its bearer's own Location");
  if (!canReach(state, from, to)) return bar('out-of-range', 'A23.6', `cannot be Thrown as far as ${to.label}`);
  if (unconcealedAt(state, enemyOf(unit.side), from.label).length > 0) {
    return bar('enemy-present', 'A7.212', 'cannot be Thrown while the enemy is in its own Location');
  }
  return undefined;
}

export function barsThrow(state: State, { side, weapon, target }: Throw): Refusal | undefined {
  const [held, to] = [ownWeapon(state, side, weapon), boardOf(state).place(target)];
  if (!held) return noSuchUnit('A23.6', weapon);
  if (!to) return noSuchLocation(target);
  const { unit } = held;
  const about = { units: [unit.id], hexes: [to.label] };
  const unfit = barsFiring(state, unit) ?? specialBan(state, 'fire', unit, to);
  if (unfit) return barred(unfit, unit.id, about);
  const barring = barsThrowing(state, held, to);
  if (barring) return barred(barring, weapon, about);
  if (state.phase !== 'movement') {
    return mayHoldEnemy(state, side, to) ? undefined : refusal('no-target', 'A7.4', 'There is nobody there', about);
  }
  return state.exposure?.location === to.label
    ? undefined
    : refusal('not-moving', 'A8.1', 'First Fire can be aimed only at the units that have just spent MF', about);
}

export function throwOptions(state: State, side: Side): Throw[] {
  const sappers = sappersOf(state, side);
  return sappers.length === 0 ? [] : throwsBy(state, side, sappers);
}

function throwsBy(state: State, side: Side, sappers: readonly Unit[]): Throw[] {
  const board = boardOf(state);
  return sappers.flatMap((unit) =>
    unit.weapons
      .filter((weapon) => isCharge(state, weapon))
      .flatMap(({ id }) => {
        const from = placeOf(state, unit);
        const hexes = [from, ...DIRECTIONS.flatMap((way) => board.beside(from, way) ?? [])];
        const targets = unique(hexes.flatMap((hex) => board.storeys(hex)));
        return targets.map(({ label }): Throw => ({ type: 'throw-dc', side, weapon: id, target: label }));
      })
      .filter((command) => !barsThrow(state, command)),
  );
}

/** The DRM of a throw, beside TEM. `base` is +2 at the target and +3 at the thrower. */
const throwDrm = (state: State, unit: Unit, to: Place, base: 2 | 3): Modifier[] => [
  ...drm(base, 'A23.6', base === 2 ? 'Thrown' : "Thrown, at the thrower's Location"),
  ...drm(unit.mounted !== undefined && 1, 'A23.6', 'Thrown by Cavalry'),
  ...drm(state.phase === 'advancing-fire' && !unit.opportunity && 1, 'A23.62', 'Advancing Fire'),
  ...overstacking(state, stackOf(state, unit), 'thrower'),
  ...bearerDrm(state, unit, to),
];

/** Hexsides count, and Hindrances do not (A23.1). */
const coverBetween =
  (state: State, from: Place, to: Place) =>
  (victim?: Unit): Cover =>
    coverFrom(state, from, to, { ...supposedLine(state, from, to), hindrances: [] }, postureOf(state, to, victim));

export const thrownBlast = (state: State, { unit, weapon }: Possessed, to: Place): Blast => ({
  weapon: weapon.id,
  side: unit.side,
  rule: 'A23.6',
  to,
  firepower: weaponTypeOf(state, weapon).firepower,
  dudOn: xNumberOf(state, unit, weapon),
  modifiers: throwDrm(state, unit, to, 2),
  coverOf: coverBetween(state, placeOf(state, unit), to),
});

/** The thrower's own Location, with a DR of its own. */
const backblast = step(
  'dc-backblast',
  { weapon: Id, side: Side, from: Label, location: Label, firepower: Figure, modifiers: Modifiers },
  (play, { from, location, ...blast }) => {
    const { state } = play;
    const to = placeAt(state, location);
    const coverOf = coverBetween(state, placeAt(state, from), to);
    play.later(...(explode(play, { ...blast, rule: 'A23.6', to, dudOn: NEVER, coverOf }) ?? []), settle());
  },
);

const thrown = step('dc-thrown', { weapon: Id, target: Label }, (play, { weapon, target }) => {
  const { state } = play;
  const held = findWeapon(state, weapon);
  if (!held) return;
  const { unit } = held;
  const [from, to] = [placeOf(state, unit), placeAt(state, target)];
  const blast = thrownBlast(state, held, to);
  const effects = explode(play, blast);
  destroyWeapon(play, weapon, 'A23.4');
  noteCrossfire(play, enemyOf(unit.side), [{ to, from: effects ? [from] : [] }]);
  if (!effects) return play.later(settle());
  const { side, firepower } = blast;
  const modifiers = throwDrm(state, unit, to, 3);
  const leavings = {
    location: target,
    firepower: Math.max(...blowsOf(state, blast).map(({ strength }) => strength.firepower)),
    kept: [],
    cowering: 0,
    outside: blast.coverOf().hexside + totalOf(blast.modifiers.filter(({ value }) => value > 0)),
  };
  const isSafe = from.level - to.level >= SAFE_HEIGHT;
  const tasks = [
    ...effects,
    ...(isSafe ? [] : [backblast({ weapon, side, from: target, location: from.label, firepower, modifiers })]),
    ...(state.phase === 'movement' ? [leaveResidual({ leavings: [leavings] })] : []),
  ];
  play.later(...beforeSnipers(play, tasks), settle());
});

export function throwCharge(play: Play, { side, weapon, target }: Throw): void {
  const held = ownWeapon(play.state, side, weapon);
  if (!held) return;
  const location = placeAt(play.state, target).label;
  const risks = announce(play, held.unit, 'A23.6', { weapon, location, manner: 'throw' });
  man(play, held.unit, held.weapon);
  note(play, held.unit, { usedFtOrDc: true });
  countShots(play, held.unit);
  play.later(...risks, thrown({ weapon, target: location }));
}
