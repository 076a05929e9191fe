// Short ways to try a nation's traits.
import { unit } from 'hexcounter/asl';
import { nationNamed, typeOf } from '../../src/games/asl/rules/personnel.js';
import { allied, at, axis, elr, weapon } from './positions.js';
import { dr, eventsOf, fire, suffering } from './volleys.js';

/** A unit of any nation, on the Axis side in D2 or on the Allied side in D5. */
export const ours = (id, type, more?) => unit(id, type, 'D2', { side: 'axis', ...more });
export const theirs = (id, type, more?) => unit(id, type, 'D5', { side: 'allied', ...more });
export const BROKEN = { broken: true };

export const rph = (units, scenario?) => at({ phase: 'rally', units, scenario });
export const rally = (name, leader?) => axis('rally', { unit: name, ...(leader && { leader }) });
export const endPhase = [axis('pass'), allied('pass')];

/** What a unit becomes when it fails a NMC by more than an ELR of 0. */
export function replacementOf(type) {
  const trial = suffering('NMC', [theirs('x', type)], [dr(11)], { scenario: elr(0) });
  const [left] = trial.state.units.allied;
  return left.disrupted ? 'disrupted' : left.type;
}

/** The morale that a broken unit rallies against, facing these enemy types. */
export function brokenMoraleOf(type, enemies = ['russian-4-4-7'], scenario?) {
  const others = enemies.map((each, i) => theirs(`e${i}`, each, { location: 'Z5' }));
  return rph([ours('s', type, BROKEN), ...others], scenario).preview(rally('s')).totals.morale;
}

/** Whether doubles shift the attack of a lone unit. */
export function cowers(type) {
  const trial = at({ units: [ours('a', type), theirs('x', 'russian-4-4-7', { location: 'D4' })] });
  const columnOn = (dice) => eventsOf(trial.dice(dice).when(fire('a', 'D4')), 'fire-result')[0].column;
  return columnOn([6, 6]) !== columnOn([6, 5]);
}

export function hasAssaultFire(type, scenario?) {
  const units = [ours('a', type), theirs('x', 'russian-4-4-7', { location: 'D4' })];
  const { modifiers } = at({ phase: 'advancing-fire', units, scenario }).preview(fire('a', 'D4'));
  return modifiers.some(({ rule }) => rule === 'A7.36');
}

/** A lone unit's Ambush drm: -1 if it is Stealthy and +1 if it is Lax. */
export function ambushDrm(type) {
  const units = [ours('a', type), theirs('x', 'american-6-6-6', { location: 'D2' })];
  const trial = at({ phase: 'close-combat', terrain: { woods: 'D2' }, units })
    .dice(3, 3)
    .when(axis('begin'));
  const { modifiers } = eventsOf(trial, 'ambush-rolled').find(({ side }) => side === 'axis');
  return modifiers.reduce((total, { value }) => total + value, 0);
}

/** The unit's gun after it has fired, out of harm's reach, with this DR; `undefined` if it is destroyed. */
export function afterFiring(type, gun, dice, { scenario = {}, friends = [] as unknown[] } = {}) {
  const units = [ours('a', type, { weapons: [weapon('mg', gun)] }), theirs('x', 'dummy'), ...friends];
  return at({ units, scenario, terrain: { 'stone-building': 'D5' } })
    .dice(dice)
    .when(fire('mg', 'D5')).state.units.axis[0].weapons[0];
}

/** Whether a gun with a ROF of 1 or more loses one of it, as a captured gun does (A21.12). */
export function losesRate(type, gun, more?) {
  const { rof } = at({
    units: [ours('a', type, { weapons: [weapon('mg', gun)] })],
  }).state.scenario.components.weapons.types.find(({ id }) => id === gun);
  return afterFiring(type, gun, [rof, 6], more).fired !== undefined;
}

const stateOf = (types, enemies, scenario) =>
  at({
    units: [...types.map((type, i) => ours(`a${i}`, type)), ...enemies.map((type, i) => theirs(`e${i}`, type))],
    scenario,
  }).state;

/** The first of these types, and its nation, as they stand in a scenario. */
export const typeIn = (types, scenario?) => typeOf(stateOf(types, [], scenario), { type: types[0] });
export function nationIn(type, enemies: string[] = [], scenario?) {
  const state = stateOf([type], enemies, scenario);
  return nationNamed(state, typeOf(state, { type }).nation);
}

export const noQuarterIn = (type, enemy, scenario?) => stateOf([type], [enemy], scenario).noQuarter;

/** Whether a broken unit with no way out surrenders to this enemy. */
export function surrendersTo(type, enemy, scenario?) {
  const units = [theirs('x', type, { location: 'E5', broken: true, dm: true }), ours('g', enemy, { location: 'E4' })];
  const trial = at({ phase: 'rout', units, scenario });
  const asked =
    trial.decision.kind === 'surrender' || trial.decision.side === 'allied' ? trial : trial.when(axis('pass'));
  return asked.decision.kind === 'surrender';
}

/** The DRM of a Close Combat attack on a unit. */
export function closeCombatDrm(type, more?, scenario?) {
  const units = [ours('a', 'german-4-6-7'), theirs('x', type, { location: 'D2' })];
  return at({ phase: 'close-combat', units, scenario }).preview(
    axis('attack', { attackers: ['a'], defenders: ['x'], ...more }),
  ).totals.drm;
}
