// Making modifiers and refusals, and the scenario's special rules.
import { refusal } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import { holds, specialBar, specialModifier } from '../../../core/special.js';
import type { RuleId } from '../citations.js';
import type { Place } from '../map/index.js';
import type { ACTS, FIGURES, SpecialRule } from '../scenario.js';
import type { State, Unit } from '../state.js';
import type { Bar, Modifier, Refusal } from '../types.js';
import { typeOf } from './personnel.js';
import { placeOf } from './units.js';

/** An addition to a roll, or to another figure; nothing if it is zero or its cause does not hold. */
export const drm = (value: number | false | undefined, rule: RuleId, reason: string, of = 'roll'): Modifier[] =>
  value ? [{ rule, reason, of, op: 'add', value }] : [];

export const times = (value: number | false | undefined, rule: RuleId, reason: string, of = 'firepower'): Modifier[] =>
  value && value !== 1 ? [{ rule, reason, of, op: 'multiply', value }] : [];

/** As `drm`, for a list that is being made. */
export function addDrm(modifiers: Modifier[], value: number, rule: RuleId, reason: string): void {
  if (value !== 0) modifiers.push({ rule, reason, of: 'roll', op: 'add', value });
}

/** Adds more to a list that is being made, and returns their total. */
export function append(modifiers: Modifier[], more: readonly Modifier[] | undefined): number {
  if (!more || more.length === 0) return 0;
  for (const modifier of more) modifiers.push(modifier);
  return totalOf(more);
}

/** Every DRM counts (A.17). */
export function totalOf(modifiers: readonly Modifier[]): number {
  let total = 0;
  for (let i = 0; i < modifiers.length; i++) total += (modifiers[i] as Modifier).value;
  return total;
}

/** Says the same of a unit that the enemy has, so that a guess at its name learns nothing. */
export const noSuchUnit = (rule: RuleId, name: string): Refusal =>
  refusal('no-such-unit', rule, `You have no unit or weapon ${quote(name)} that could do that`);

export const noSuchLocation = (label: string): Refusal =>
  refusal('no-such-hex', 'A2.2', `There is no Location ${quote(label)} on the map`);

type Figure = (typeof FIGURES)[number];
type Act = (typeof ACTS)[number];

function rulesFor(state: State, unit: Unit, place: Place | undefined): readonly SpecialRule[] {
  const { special = [] } = state.scenario;
  const { terrain, hex } = place ?? placeOf(state, unit);
  const { turn, phase } = state;
  const nation = [typeOf(state, unit).nation];
  return special.filter((rule) =>
    holds(rule, {
      side: [unit.side],
      nation,
      turn: [turn],
      phase: [phase],
      terrain,
      hex: [hex],
    }),
  );
}

/** What the special rules add to a figure. The Location is the one entered or fired at, and otherwise the unit's own. */
export const specialModifiers = (state: State, to: Figure, unit: Unit, place?: Place): Modifier[] =>
  state.scenario.special ? additionsTo(state, to, unit, place) : [];

const additionsTo = (state: State, to: Figure, unit: Unit, place: Place | undefined): Modifier[] =>
  rulesFor(state, unit, place).flatMap((rule) =>
    rule.add?.to === to
      ? specialModifier(rule, to === 'cost' || to === 'allowance' ? to : 'roll', 'add', rule.add.value)
      : [],
  );

export const specialBan = (state: State, act: Act, unit: Unit, place?: Place): Bar | undefined =>
  state.scenario.special && banOn(state, act, unit, place);

function banOn(state: State, act: Act, unit: Unit, place: Place | undefined): Bar | undefined {
  if (!state.scenario.special?.some(({ forbid }) => forbid === act)) return undefined;
  const rule = rulesFor(state, unit, place).find(({ forbid }) => forbid === act);
  return rule && specialBar(rule, act === 'enter' ? 'may not enter that Location' : `may not ${act}`);
}
