// Command cards and re-rolls. Only the cards whose use needs no plan are played; the rest are discarded.
import type { CommandOf, PlayerCommand } from '../../../games/assault/commands.js';
import { cardOf } from '../../../games/assault/theatre.js';
import { strikeBy } from '../../../games/assault/rules/fire/re-rolls.js';
import { findUnit } from '../../../games/assault/rules/units.js';
import type { State } from '../../../games/assault/state.js';
import { type Action, type Card, enemyOf, type Side } from '../../../games/assault/terms.js';
import { best, ofType } from '../choosing.js';

type Legal = readonly PlayerCommand[];

const MENDING: readonly Card[] = [
  'engineering',
  'fanatical-resistance',
  'indoctrinated',
  'maintenance',
  'medic',
  'motivating-speech',
];
const ANSWERS: readonly Card[] = [
  'camouflage-master',
  'daredevil',
  'field-post-arrived',
  'miscommunication',
  'motivating-speech',
  'rasputiza',
  'tactical-training',
  'take-cover',
];
const BOOSTS: Partial<Record<Action, readonly Card[]>> = {
  fire: ['armor-piercing', 'careful-aim', 'gunner', 'well-drilled', 'well-prepared'],
  'move-fire': ['skilled-advance', 'steel-waltz'],
  fast: ['commissars-speech'],
  resume: ['panzerjager', 'tough-fighters'],
};
const USEFUL: readonly Card[] = [...MENDING, ...ANSWERS, ...Object.values(BOOSTS).flat(), 'attack-pressed', 'illusion'];

const plays = (legal: Legal, cards: readonly Card[]): CommandOf<'play'>[] =>
  ofType(legal, 'play').filter(({ card }) => cards.includes(card));

export const discard = (legal: Legal): PlayerCommand | undefined =>
  ofType(legal, 'discard').find(({ card }) => !USEFUL.includes(card));

export const answer = (legal: Legal): PlayerCommand | undefined => plays(legal, ANSWERS)[0];

/** Restores the most valuable unit that it can. */
export const mending = (state: State, legal: Legal): PlayerCommand | undefined =>
  best(plays(legal, MENDING), ({ unit: id }) => {
    const unit = findUnit(state, id);
    return unit ? (cardOf(state, unit).points[0] ?? 0) : 0;
  });

/** A card that helps the activation which is about to be made. */
export const boost = (legal: Legal, { unit, action }: CommandOf<'activate'>): PlayerCommand | undefined =>
  plays(legal, BOOSTS[action] ?? []).find((play) => play.unit === unit);

/** Rolls again its own strongest blank, or an enemy's critical hit. */
export function reRoll(state: State, side: Side, legal: Legal): PlayerCommand | undefined {
  const faceOf = (of: Side, die = 0): string => strikeBy(state, of)?.roll?.faces[die] ?? '';
  return (
    [...ofType(legal, 're-roll'), ...plays(legal, ['attack-pressed'])].find(({ die }) => faceOf(side, die) === '-') ??
    plays(legal, ['illusion']).find(({ die }) => faceOf(enemyOf(side), die).includes('C'))
  );
}
