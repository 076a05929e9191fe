// A shot from the IFT DR to the fate of one MMC that has no leader with it.
import { sum } from '../../../core/lists.js';
import { byTable, type TableResult, type TableShot } from '../../../systems/fire/table.js';
import { rollsOf, type Volley } from '../../../systems/fire/volley.js';
import type { RuleId } from '../citations.js';
import { rollOf } from '../rules/dice.js';
import { verdictOf } from '../rules/morale/verdict.js';
import { type FireResult, resultIn } from '../tables.js';
import type { Modifier } from '../types.js';

export const FATES = [
  'unharmed',
  'pinned',
  'broken',
  'reduced',
  'reduced-and-pinned',
  'reduced-and-broken',
  'eliminated',
] as const;
/** What an attack leaves of its target, once any check has been rolled. */
export type Fate = (typeof FATES)[number];

/** What the IFT gives, and the Original DR of the check that it may call for. */
export interface Hit extends TableResult<RuleId> {
  readonly check: number;
}

const CHECKS = rollsOf([6, 6]).map(sum);

/** The IFT DR, and then the DR of the check. `cowering` is the shift that doubles bring (A7.9). */
export function volleyOf(shot: TableShot<RuleId>, cowering: number): Volley<Hit, RuleId> {
  const cowers: Modifier[] =
    cowering > 0 ? [{ rule: 'A7.9', reason: 'cowering', of: 'column', op: 'shift', value: -cowering }] : [];
  const volley = byTable({ ...shot, onRoll: (dice) => (rollOf(dice).isDoubles ? cowers : []) });
  return {
    ...volley,
    dice: [...volley.dice, 6, 6],
    read: (roll) => ({ ...volley.read(roll.slice(0, 2)), check: sum(roll.slice(2)) }),
    chances: () =>
      volley
        .chances()
        .flatMap(({ value, probability }) =>
          CHECKS.map((check) => ({ value: { ...value, check }, probability: probability / CHECKS.length })),
        ),
  };
}

export interface Victim {
  /** On the side that is up. */
  readonly morale: number;
  /** The morale of its half-squad; `undefined` for a unit that Casualty Reduction eliminates. */
  readonly halfMorale: number | undefined;
  readonly isBroken: boolean;
  /** Of its checks, such as a leader's. */
  readonly drm: number;
}

const AFTER_REDUCTION = { unharmed: 'reduced', pinned: 'reduced-and-pinned', broken: 'reduced-and-broken' } as const;

/** A7.8, A10.3, A10.31 */
function afterCheck({ morale, halfMorale, isBroken, drm }: Victim, number: number, check: number): Fate {
  const canHalve = halfMorale !== undefined;
  switch (verdictOf(check, check + number + drm - morale)) {
    case 'passed':
      return 'unharmed';
    case 'only-just':
      return isBroken ? 'unharmed' : 'pinned';
    case 'failed':
      return !isBroken ? 'broken' : canHalve ? 'reduced' : 'eliminated';
    case 'casualty':
      return canHalve && !isBroken ? 'reduced-and-broken' : 'eliminated';
  }
}

/** A7.301 to A7.306 */
export function fateOf(victim: Victim, { cell, check }: Hit): Fate {
  const { kind, number } = resultIn(cell);
  if (kind === 'none') return 'unharmed';
  if (kind === 'PTC') return !victim.isBroken && check + victim.drm > victim.morale ? 'pinned' : 'unharmed';
  if (kind === 'MC') return afterCheck(victim, number, check);
  if (kind === 'KIA' || victim.halfMorale === undefined) return 'eliminated';
  const fate = afterCheck({ ...victim, morale: victim.halfMorale, halfMorale: undefined }, number, check);
  return fate === 'unharmed' || fate === 'pinned' || fate === 'broken' ? AFTER_REDUCTION[fate] : fate;
}

const RULES: Readonly<Record<FireResult['kind'], RuleId>> = {
  KIA: 'A7.301',
  K: 'A7.302',
  MC: 'A7.304',
  PTC: 'A7.305',
  none: 'A7.306',
};

export const ruleBehind = ({ cell }: Hit): RuleId => (cell === 'NMC' ? 'A7.303' : RULES[resultIn(cell).kind]);
