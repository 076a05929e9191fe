// 7.7.4: what size, terrain and each kind of support are worth. The combat and its previews both read them here.
import { sum } from '../../../../core/lists.js';
import type { TerrainRow } from '../../charts.js';
import type { RuleId } from '../../citations.js';
import type { Hq } from '../../counters.js';
import type { State } from '../../state.js';
import { type Attack, HALF } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { type Modifier, swap } from '../../types.js';
import { samValue } from '../air/sam.js';
import { postureAt } from '../commanders.js';
import { effectiveSize, findHq, findUnit, hasSnafu, lossOf, unitsNamed } from '../forces.js';
import { specialDrms } from '../special.js';
import type { Stand } from './procedure.js';
import type { Combat, Obstacle, Party, Role } from './terms.js';

/** The figure that a side's modifiers are `of`. */
export const ROLLS = { attacker: 'attack', defender: 'defence' } as const;

export const drm = (role: Role, rule: RuleId, reason: string, value: number): Modifier[] =>
  value === 0 ? [] : [{ rule, reason, of: ROLLS[role], op: 'add', value }];

export const totalOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ value }) => value));

/** The terrain that the defending unit is deployed in, which counts for both sides (7.7.4.1 B, 7.7.4.2). */
export function groundOf(state: State, { defender }: Combat): TerrainRow {
  const unit = findUnit(state, defender.lead);
  return theatreOf(state).row(unit?.mode ? undefined : unit?.terrain);
}

/** A deliberate attack doubles the attackers (7.7.4.1). */
export function sizesOf(state: State, combat: Combat): { readonly attack: number; readonly defence: number } {
  const size = ({ units }: Party): number => sum(unitsNamed(state, units).map(effectiveSize));
  return { attack: size(combat.attacker) * (combat.attack === 'deliberate' ? 2 : 1), defence: size(combat.defender) };
}

/** The least ratio of each column of the size table, from the best. Below them all it is -3. */
const COLUMNS = [
  [4, 3],
  [3, 2],
  [2, 1],
  [3 / 2, 0],
  [1, -1],
  [1 / 2, -2],
] as const;
const WORST_COLUMN = -3;
const AGAINST_SIZE_0 = 4;

function sizeModifier(state: State, combat: Combat): Modifier[] {
  const { attack, defence } = sizesOf(state, combat);
  const reason = `size ${attack} against ${defence}`;
  if ((attack === 0) !== (defence === 0))
    return drm(attack > 0 ? 'attacker' : 'defender', '7.7.4.1', reason, AGAINST_SIZE_0);
  const ratio = attack === defence ? 1 : attack / defence;
  return drm('attacker', '7.7.4.1', reason, COLUMNS.find(([least]) => ratio >= least)?.[1] ?? WORST_COLUMN);
}

/** The river between the unit that declared and the combat hex (16.4.2). */
function riverModifier(state: State, { attacker, hex }: Combat): Modifier[] {
  const { board, river } = theatreOf(state);
  const from = board.hex(findUnit(state, attacker.lead)?.hex ?? '');
  const way = board.direction(from, board.hex(hex));
  const water = way === undefined ? undefined : river(from, way);
  if (!water) return [];
  return drm(
    'attacker',
    '16.4.2',
    `across a ${water.replace('-', ' ')}`,
    state.scenario.charts.terrain.rivers[water].attack,
  );
}

function terrainModifier(state: State, combat: Combat): Modifier[] {
  const { name, defence } = groundOf(state, combat);
  return name === 'clear' ? [] : drm('defender', '7.7.4.1', `deployed in ${name} terrain`, defence);
}

/** The modifiers that need no roll: the chit's, size, terrain, a river and the scenario's own. */
export function standingModifiers(state: State, combat: Combat): Modifier[] {
  const hex = theatreOf(state).board.hex(combat.hex);
  const special = (role: Role): Modifier[] =>
    specialDrms(state, ROLLS[role], unitsNamed(state, combat[role].units), hex, ROLLS[role]);
  const modifiers = [
    ...drm('attacker', '7.7.3', 'the combat chit', combat.face.modifier),
    ...sizeModifier(state, combat),
    ...terrainModifier(state, combat),
    ...riverModifier(state, combat),
    ...special('attacker'),
    ...special('defender'),
  ];
  return [...swap(state, 'closeCombat', { modifiers }, combat).modifiers];
}

/** A D10 that must come to `value` or less with its `modifier`, and what success adds to the combat. */
export interface Attempt {
  readonly value: number;
  readonly modifier: number;
  readonly isAutomatic: boolean;
  readonly gain: readonly Modifier[];
}

/** 7.12 */
export const ownsTheNight = ({ combat, own }: Stand): boolean => combat.night && own.side === 'nato';

type Equipment = NonNullable<Party['equipment']>;

/** The figure on the player aid, which no loss changes (1.2.2). */
export const equipmentValue = ({ scenario }: State, { nation, model }: Equipment): number =>
  scenario.charts.support.nations[nation].equipment[model] ?? 0;

export const classOf = ({ scenario }: State, { model }: Equipment): 'tank' | 'carrier' =>
  scenario.charts.support.models[model] === 'tank' ? 'tank' : 'carrier';

/** Losses pick the entry of the terrain chart (7.7.4.2), and Low Ammo its secondary column (13.1.2). */
export function equipmentAttempt(stand: Stand): Attempt | undefined {
  const { state, combat, role, own } = stand;
  const unit = own.equipment && findUnit(state, own.equipment.unit);
  if (!own.equipment || !unit) return undefined;
  const { slot, model } = own.equipment;
  const columns = groundOf(state, combat)[classOf(state, own.equipment)];
  const bonus = columns[hasSnafu(unit, 'low-ammo') ? 'secondary' : slot][lossOf(unit, slot)] ?? 0;
  return {
    value: equipmentValue(state, own.equipment),
    modifier: 0,
    isAutomatic: ownsTheNight(stand),
    gain: drm(role, '7.7.4.2', `the ${model} of ${unit.name}`, bonus),
  };
}

/** The nation's figure, less the HQ's loss marker (13.2.3). */
function artilleryValue({ scenario }: State, { nation, artilleryLoss = 0 }: Hq): number {
  const full = scenario.charts.support.nations[nation].artillery;
  if (artilleryLoss < HALF) return Math.max(0, full - artilleryLoss);
  return artilleryLoss === HALF ? Math.floor(full / 2) : 0;
}

const DEFENSIVE_FIRE: Readonly<Record<Attack, number>> = { meeting: 3, hasty: 4, prepared: 4, deliberate: 5 };

export function artilleryAttempt(stand: Stand): Attempt | undefined {
  const { state, combat, role, own } = stand;
  const hq = own.artillery === undefined || own.denied ? undefined : findHq(state, own.artillery);
  if (!hq) return undefined;
  const bonus =
    role === 'defender'
      ? DEFENSIVE_FIRE[combat.attack]
      : (combat.face.support === 'A' ? 3 : 4) + (groundOf(state, combat).artillery ?? 0);
  return {
    value: artilleryValue(state, hq),
    modifier: postureAt(state, own.side, hq.hex) === 'defensive' ? -1 : 0, // 14.4
    isAutomatic: ownsTheNight(stand),
    gain: drm(role, '7.7.4.3', `the artillery of ${hq.name}`, bonus),
  };
}

/** What the enemy's SAMs add to a helicopter roll (7.7.4.5). */
export const flakOf = ({ state, enemy }: Stand): number => Math.max(0, samValue(state, enemy.side) - 2);

export const ENGINEERING = {
  river: { rule: '16.4.2', modifier: 0 },
  city: { rule: '16.4.3', modifier: 3 },
} as const;

/** The modifier that undoes a river's or a city's; none if the attack does not meet that obstacle. */
export function engineersGain(state: State, combat: Combat, obstacle: Obstacle): Modifier[] {
  const inCity = (): Modifier[] => (groundOf(state, combat).name === 'city' ? terrainModifier(state, combat) : []);
  return (obstacle === 'river' ? riverModifier(state, combat) : inCity()).map((modifier) => ({
    ...modifier,
    rule: ENGINEERING[obstacle].rule,
    reason: `engineers against the ${obstacle}`,
    value: -modifier.value,
  }));
}
