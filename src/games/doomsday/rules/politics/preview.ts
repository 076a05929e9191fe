// The odds and prices of the end phase's commands.
import { agendaOf } from '../../../../core/agenda.js';
import { counted, groupBy, lessOne, sum, tally } from '../../../../core/lists.js';
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import type { Nation } from '../../terms.js';
import type { Foreseen, Preview } from '../../types.js';
import { chanceOfAtMost, eitherWay } from '../bookkeeping/support.js';
import { totalOf } from '../combat/modifiers.js';
import { ENTERS_ON, persuasionModifiers } from './france.js';
import { unseenObjectives } from './objectives.js';
import { OPPOSITE_ON, RELIEF_PRICE } from './relief.js';
import { bandOf, loyaltyModifiers } from './withdrawal.js';

function previewLoyalty(state: State): Preview | undefined {
  const next = agendaOf(state).tasks.at(-1);
  if (next?.task !== 'loyalty-roll') return undefined;
  const { nation, paid } = next.payload as { nation: Nation; paid: number };
  const leavesOn = bandOf(state, nation)?.leavesOn ?? 0;
  const modifiers = loyaltyModifiers(state, nation, paid);
  const chance = leavesOn === 'always' ? 1 : chanceOfAtMost(leavesOn - totalOf(modifiers), 6);
  return { modifiers, totals: { roll: totalOf(modifiers) }, outcomes: eitherWay(chance, 'leaves', 'stays') };
}

function previewPersuasion(state: State, points: number): Preview {
  const modifiers = persuasionModifiers(state, points);
  const outcomes = eitherWay(chanceOfAtMost(ENTERS_ON - totalOf(modifiers)), 'enters', 'stays-neutral');
  return { modifiers, totals: { roll: totalOf(modifiers) }, outcomes };
}

/** A change is free, and rolled for, only in the politics phase. */
const previewRelief = ({ phase }: State): Preview =>
  phase === 'politics'
    ? { totals: { cost: 0 }, outcomes: eitherWay(chanceOfAtMost(OPPOSITE_ON, 6), 'opposite-posture', 'chosen-posture') }
    : { totals: { cost: RELIEF_PRICE } };

/** The chance of each total of so many draws from these values. */
function totalsOf(cup: readonly number[], draws: number): (readonly [total: number, chance: number])[] {
  if (draws === 0) return [[0, 1]];
  return [...tally(cup)].flatMap(([value, count]) =>
    totalsOf(lessOne(cup, value), draws - 1).map(
      ([total, chance]) => [value + total, (chance * count) / cup.length] as const,
    ),
  );
}

function previewClaim(state: State, hex: string): Preview {
  const here = state.objectives.filter((each) => each.hex === hex);
  const known = here.flatMap(({ value }) => value ?? []);
  const drawn = groupBy(totalsOf(unseenObjectives(state), here.length - known.length), ([total]) => sum(known) + total);
  return {
    totals: { points: sum(known) },
    outcomes: [...drawn].map(([points, ways]) => ({
      result: { effect: counted(points, 'victory point') },
      probability: sum(ways.map(([, chance]) => chance)),
    })),
  };
}

export function previewPolitics(command: PlayerCommand, { state }: Foreseen): Preview | undefined {
  switch (command.type) {
    case 'claim':
      return previewClaim(state, command.hex);
    case 'relieve':
      return previewRelief(state);
    case 'reassure':
    case 'pass':
      return previewLoyalty(state);
    case 'persuade':
      return previewPersuasion(state, command.points);
    default:
      return undefined;
  }
}
