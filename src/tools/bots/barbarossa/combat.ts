// Which attacks to make, and the choices within a combat.
import { groupBy, idsOf, sum } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../../../games/barbarossa/commands.js';
import { strength } from '../../../games/barbarossa/queries.js';
import { unmetDuties } from '../../../games/barbarossa/rules/combat/duties.js';
import { assess, defendersOf, engage } from '../../../games/barbarossa/rules/combat/odds.js';
import { untilChanged } from '../../../games/barbarossa/rules/lines.js';
import { findUnit, isLeader } from '../../../games/barbarossa/rules/units.js';
import type { Combat, State, Unit } from '../../../games/barbarossa/state.js';
import type { Side } from '../../../games/barbarossa/terms.js';
import { boardOf } from '../../../games/barbarossa/theatre.js';
import { totalSteps } from '../../../systems/close-combat/losses.js';
import { combatChances } from '../../../systems/close-combat/table.js';
import { appealTo } from './appeal.js';
import { best, ofType } from '../choosing.js';
import { isCity } from './survey.js';

/** The Axis has few replacements, and its lost units count against it (19.3). */
const STEP_WORTH: Readonly<Record<Side, number>> = { axis: 1.2, soviet: 1 };
const RETREAT_WORTH = 0.5;
/** The least gain for which an attack is opened or an air unit is spent. */
const WORTHWHILE = 0.3;

const isForCity = (state: State, { hexes }: Combat): boolean =>
  hexes.some((hex) => isCity(state, boardOf(state).hex(hex)));

function expectedGain(state: State, combat: Combat): number {
  const { attackers, defenders, table, odds } = assess(state, combat);
  const worth = (units: readonly Unit[], steps: number): number =>
    Math.min(steps, totalSteps(units)) * STEP_WORTH[units[0]?.side ?? 'soviet'];
  const stake = isForCity(state, combat) ? 2 : 1;
  return sum(
    combatChances(table, odds, totalSteps(attackers)).map(({ result, probability }) => {
      const ground = result.retreat || result.defender >= totalSteps(defenders) ? RETREAT_WORTH : 0;
      return probability * (stake * (worth(defenders, result.defender) + ground) - worth(attackers, result.attacker));
    }),
  );
}

/** Attacks are declared a unit at a time, so the same ones are weighed again and again. */
const weighed = untilChanged(() => new Map<string, number>());

/** What the attacker can expect to gain from a combat, in Soviet steps. */
export function prospect(state: State, combat: Combat): number {
  const key = JSON.stringify([state.phase, combat.hexes, idsOf(combat.attackers).sort(), combat.air, combat.overrun]);
  const gain = weighed(state).get(key) ?? expectedGain(state, combat);
  weighed(state).set(key, gain);
  return gain;
}

/** A hex that can be attacked, the units that could still join in, and what they would add together. */
interface Opening {
  readonly picks: readonly CommandOf<'attack'>[];
  readonly isBegun: boolean;
  readonly gain: number;
}

function openings(state: State, side: Side, picks: readonly CommandOf<'attack'>[]): Opening[] {
  return [...groupBy(picks, ({ hexes }) => hexes[0] ?? '')].map(([hex, joining]) => {
    const declared = state.attacks.find(({ hexes }) => hexes.includes(hex))?.units ?? [];
    const worth = (units: readonly string[]): number =>
      units.length > 0 ? prospect(state, engage(state, side, { units, hexes: [hex] }, false)) : 0;
    const gain = worth([...declared, ...joining.flatMap(({ units }) => units)]) - worth(declared);
    return { picks: joining, isBegun: declared.length > 0, gain };
  });
}

/** It builds up one attack while more units help, then opens the next best, and last makes those that it must (10.2). */
export function declare(state: State, side: Side, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const picks = ofType(legal, 'attack');
  const all = openings(state, side, picks);
  const bestOf = (some: readonly Opening[], least?: number): Opening | undefined =>
    best(some, ({ gain }) => gain, least);
  const begun = all.filter(({ isBegun }) => isBegun);
  const { units: bound, hexes: owed } = unmetDuties(state);
  const duties = picks.filter(
    ({ units: [unit = ''], hexes: [hex = ''] }) => bound.includes(unit) || owed.includes(hex),
  );
  const opening =
    bestOf(begun, WORTHWHILE) ?? bestOf(all, WORTHWHILE) ?? bestOf(begun, 0) ?? bestOf(openings(state, side, duties));
  const targetsOf = ({ units: [unit] }: CommandOf<'attack'>): number =>
    picks.filter(({ units }) => units[0] === unit).length;
  return opening && best(opening.picks, (pick) => -targetsOf(pick));
}

export function support(state: State): PlayerCommand | undefined {
  const { combat } = state;
  if (!combat) return undefined;
  const change = prospect(state, { ...combat, air: true }) - prospect(state, combat);
  // While cities are still to be attacked, an air unit is kept for each.
  const kept = state.attacks.filter(({ hexes }) => isForCity(state, { ...combat, hexes })).length;
  const isSpare = isForCity(state, combat) || state.air > kept;
  return isSpare && Math.abs(change) >= WORTHWHILE ? { type: 'support', side: 'axis' } : undefined;
}

/** What it hurts to take a step from a unit: least from one that lives on, and most from a leader. */
const hurt = (unit: Unit): number =>
  isLeader(unit) ? 100 : strength(unit) + (unit.steps === 1 ? 20 : -strength({ ...unit, steps: unit.steps - 1 }));

export const sacrifice = (state: State, picks: readonly CommandOf<'lose' | 'eliminate'>[]): PlayerCommand | undefined =>
  best(picks, ({ unit: id }) => {
    const unit = findUnit(state, id);
    return unit ? -hurt(unit) : 0;
  });

/** The step that gains its unit the most, if that is more than `least`. */
function bestStep(
  state: State,
  steps: readonly CommandOf<'retreat' | 'advance'>[],
  least?: number,
): PlayerCommand | undefined {
  const gains = [...groupBy(steps, ({ unit }) => unit)].flatMap(([id, own]) => {
    const unit = findUnit(state, id);
    if (!unit) return [];
    const appeal = appealTo(state, unit);
    return own.map((step) => ({ step, gain: appeal(step.path[0] ?? unit.hex) - appeal(unit.hex) }));
  });
  return best(gains, ({ gain }) => gain, least)?.step;
}

/** It pays a step to hold a city that will still be held, or when there is no way back (10.6.1). */
export function giveGround(state: State, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const { combat } = state;
  const steps = ofType(legal, 'retreat').filter(({ path }) => path.length > 0);
  const isHeld = combat && isForCity(state, combat) && totalSteps(defendersOf(state, combat)) > 1;
  const hold = isHeld || steps.length === 0 ? sacrifice(state, ofType(legal, 'lose')) : undefined;
  return hold ?? bestStep(state, steps);
}

export const advance = (state: State, legal: readonly PlayerCommand[]): PlayerCommand | undefined =>
  bestStep(state, ofType(legal, 'advance'), 0);
