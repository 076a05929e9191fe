// 16.0: the roll against a national support value, which wears down with each failure.
import { bar } from '../../../../core/citation.js';
import { withField } from '../../../../core/records.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import type { Asset, Nation } from '../../terms.js';
import type { Bar, Preview, RollingPlay } from '../../types.js';
import { isAtWar } from '../forces.js';

/** Its reason follows the nation's name. */
export function barsSupport(state: State, nation: Nation, asset: Asset): Bar | undefined {
  if (!isAtWar(state, nation))
    return bar('not-at-war', state.withdrawn.includes(nation) ? '17.0' : '19.0', 'is not in the war');
  const name = asset === 'ssm' ? 'SSM' : asset;
  return state.support[nation][asset] > 0 ? undefined : bar('no-support', '16.0', `has no ${name} support left`);
}

export interface SupportRoll {
  readonly nation: Nation;
  readonly asset: Asset;
  readonly rule: RuleId;
  /** What it is for, as a sentence would name it. */
  readonly subject: string;
  /** Added to the die. */
  readonly modifier?: number;
}

export function rollSupport(play: RollingPlay, { nation, asset, rule, subject, modifier = 0 }: SupportRoll): boolean {
  const { support } = play.state;
  const value = support[nation][asset];
  const die = play.roll(rule, '1d10', subject).total;
  const success = die + modifier <= value;
  const left = success ? value : Math.max(0, value - 1);
  if (!success) play.set({ support: withField(support, nation, withField(support[nation], asset, left)) });
  play.emit({ type: 'support-rolled', rule, nation, asset, subject, die, modifier, value, success, left });
  return success;
}

/** The chance that a die of so many faces shows this or less. */
export const chanceOfAtMost = (value: number, faces = 10): number => Math.max(0, Math.min(faces, value)) / faces;

/** A preview's outcomes for something that either succeeds or fails. */
export const eitherWay = (
  probability: number,
  success = 'success',
  failure = 'failure',
): NonNullable<Preview['outcomes']> =>
  [
    { result: { effect: success }, probability },
    { result: { effect: failure }, probability: 1 - probability },
  ].filter((outcome) => outcome.probability > 0);
