// Molotov Cocktails against Personnel (A22.6 to A22.62).
import { bar, barred } from '../../../../core/citation.js';
import type { Findings } from '../../../../core/findings.js';
import { DIRECTIONS, opposite } from '../../../../hex/layout.js';
import type { Place } from '../../map/index.js';
import type { Scenario } from '../../scenario.js';
import type { State, Unit } from '../../state.js';
import { Ref } from '../../terms.js';
import { type Bar, type Modifier, type Refusal, type RollingPlay, step } from '../../types.js';
import { note } from '../changes.js';
import { type DiceRoll, rollDie } from '../dice.js';
import { closeness } from '../fire/firepower.js';
import type { Firer } from '../fire/firer.js';
import type { Group } from '../fire/group.js';
import type { Attack } from '../fire/terms.js';
import { drm, noSuchUnit, totalOf } from '../modifiers.js';
import { breakUnit, canBreak, reduce } from '../morale/casualties.js';
import { beginOrdeal, leaderLoss } from '../morale/checks.js';
import { hasFired, isMmc, isSmc, isSquad, typeOf } from '../personnel.js';
import { settle } from '../settle.js';
import { boardOf, findUnits, ownUnit, placeOf, refOf } from '../units.js';

const MOL_FP = 4;
const HIGHEST_PASS = 3;

/** How a MOL turns out: it is thrown, the check fails, or a coloured 6 drops it. */
export type Fate = 'thrown' | 'failed' | 'dropped';

export const hasMolotovs = (state: State, unit: Unit): boolean =>
  state.scenario.molotovs?.some(
    ({ side, nations }) => side === unit.side && (nations?.includes(typeOf(state, unit).nation) ?? true),
  ) ?? false;

export function checkMolotovs(findings: Findings, { molotovs = [], components }: Scenario): void {
  const known = components.nations.map(({ id }) => id);
  molotovs.forEach(({ nations = [] }, i) =>
    nations.forEach((id, j) => findings.oneOf(`molotovs[${i}].nations[${j}]`, 'nation', id, known)),
  );
}

const molModifiers = (state: State, unit: Unit): Modifier[] => [
  ...drm(isMmc(state, unit) && !isSquad(state, unit) && 1, 'A22.611', 'half-squad or crew', 'check'),
  ...drm(isSmc(state, unit) && 2, 'A22.611', 'SMC', 'check'),
  ...drm(unit.cx && 1, 'A22.611', 'CX', 'check'),
  ...drm(1, 'A22.611', 'target is no AFV', 'check'),
];

/** The highest Original dr that passes the MOL Check. */
export const molNumber = (state: State, unit: Unit): number => HIGHEST_PASS - totalOf(molModifiers(state, unit));

/** Two orchards, or woods that join. A road through them gives a way to reach those who are moving along it. */
function isScreenedByTrees(state: State, from: Place, to: Place): boolean {
  const board = boardOf(state);
  const way = DIRECTIONS.find((direction) => board.beside(from, direction) === to.ground);
  if (way === undefined) return false;
  const areBoth = (terrain: 'woods' | 'orchard'): boolean => [from, to].every((end) => end.terrain.includes(terrain));
  const isOnRoad = state.exposure?.location === to.label && state.exposure.road && board.crossing(from, to)?.road;
  const areJoined = areBoth('woods') && board.bypass(from, way) === null && board.bypass(to, opposite(way)) === null;
  return !isOnRoad && (areBoth('orchard') || areJoined);
}

function barsThrower(state: State, unit: Unit, own: readonly Firer[], to: Place): Bar | undefined {
  const no = (code: string, reason: string): Bar => bar(code, 'A22.611', reason);
  if (!hasMolotovs(state, unit)) return bar('no-mol', 'A22.6', 'has no Molotov Cocktails in this scenario');
  if (unit.pinned) return bar('pinned', 'A22.61', 'cannot use a MOL while pinned');
  if (molNumber(state, unit) < 1) return no('hopeless', 'could not pass a MOL Check against Personnel');
  if (hasFired(unit)) return no('has-fired', 'can use a MOL only with its first attack of the Player Turn');
  if (own.length !== 1 || own[0]?.weapon) return no('no-hands', 'must be in the attack, and with no other weapon');
  const from = placeOf(state, unit);
  if (closeness(state, from, to) === 1) return no('out-of-range', 'can add a MOL only to Point Blank Fire');
  return isScreenedByTrees(state, from, to) ? no('trees', 'cannot throw across a woods or orchard hexside') : undefined;
}

export function barsMolotov(
  state: State,
  group: Group,
  { mol, spray, snapShot }: Omit<Attack, 'firers'>,
  to: Place,
): Refusal | undefined {
  if (mol === undefined) return undefined;
  const unit = ownUnit(state, group.side, mol);
  if (!unit) return noSuchUnit('A22.61', mol);
  const own = group.firers.filter((firer) => firer.unit === unit);
  const barring =
    spray !== undefined || snapShot
      ? bar('no-mol', 'A22.611', 'cannot add a MOL to Spraying Fire or a Snap Shot')
      : barsThrower(state, unit, own, to);
  return barring && barred(barring, unit.id, { units: [unit.id], hexes: [to.label] });
}

export const throwerIn = (state: State, { side, firers }: Group, mol: string | undefined): Unit | undefined =>
  mol === undefined ? undefined : firers.find(({ unit }) => unit.id === ownUnit(state, side, mol)?.id)?.unit;

/** The group as it fires. A MOL is a SW, so only a squad has small arms to go with it (A7.352). */
export function withMolotov(state: State, group: Group, thrower: Unit | undefined, fate: Fate): Group {
  if (!thrower) return group;
  const armed = (firer: Firer): Firer => ({
    ...firer,
    firepower: fate !== 'dropped' && isSquad(state, thrower) ? firer.firepower : 0,
    mol: fate === 'thrown' ? MOL_FP : 0,
  });
  return { ...group, firers: group.firers.map((firer) => (firer.unit === thrower ? armed(firer) : firer)) };
}

/** Whether a group has nothing left to attack with. */
export const isEmptyHanded = ({ firers }: Group): boolean => firers.every(({ firepower, mol }) => !firepower && !mol);

export const fateAfter = (checked: Fate, { coloured }: DiceRoll): Fate =>
  checked === 'thrown' && coloured === 6 ? 'dropped' : checked;

/** Pass or fail, it is the use of a SW. */
export function molCheck(play: RollingPlay, unit: Unit): Fate {
  const modifiers = molModifiers(play.state, unit);
  const die = rollDie(play, 'A22.611', refOf(unit));
  const passed = die <= molNumber(play.state, unit);
  play.emit({ type: 'mol-check', rule: 'A22.611', unit: refOf(unit), die, modifiers, drm: totalOf(modifiers), passed });
  note(play, unit, { manned: 1 });
  return passed ? 'thrown' : 'failed';
}

/** A unit that cannot break suffers Casualty Reduction in its place (A15.42). */
export const molMishap = step('mol-mishap', { unit: Ref }, (play, { unit: ref }) => {
  for (const unit of findUnits(play.state, [ref])) {
    play.emit({ type: 'mol-mishap', rule: 'A22.6111', unit: refOf(unit) });
    beginOrdeal(play, null);
    if (canBreak(play.state, unit)) breakUnit(play, unit, 'A22.6111');
    else reduce(play, unit, 'A22.6111');
    play.later(leaderLoss(), settle());
  }
});
