// What the end phase gives the game as a whole.
import { agendaOf } from '../../../../core/agenda.js';
import { sum, tally } from '../../../../core/lists.js';
import type { State } from '../../state.js';
import type { Nation } from '../../terms.js';
import type { Modifier, Preview, Section } from '../../types.js';
import { chanceOfAtMost, eitherWay } from '../bookkeeping/support.js';
import { ENTERS_ON, persuasionModifiers } from './france.js';
import { unseenObjectives } from './objectives.js';
import { bandOf, loyaltyModifiers } from './withdrawal.js';

const totalOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ value }) => value));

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

const IN_ELIMINATION = [
  '8.1',
  'Forces are taken off the map by choice only in the friendly elimination phase',
] as const;

export const politics: Section = {
  timing: {
    recall: IN_ELIMINATION,
    eliminate: IN_ELIMINATION,
    'recall-hq': IN_ELIMINATION,
    claim: ['8.2.4', 'Objectives are claimed in the victory check phase, and by NATO only when it is on the offensive'],
    relieve: ['14.4', 'A commander is relieved in the reinforcement phase or, in disgrace, in the politics phase'],
    appoint: ['14.4', 'A posture is chosen only for a new commander'],
    reassure: ['17.0', 'Victory points are spent on a nation just before it rolls to stay in the war'],
    persuade: ['19.1', 'NATO may try to persuade a neutral France once, at the end of the politics phase'],
  },
  preview(command, { state }) {
    if (command.type === 'persuade') return previewPersuasion(state, command.points);
    return command.type === 'reassure' || command.type === 'pass' ? previewLoyalty(state) : undefined;
  },
  check(state, findings) {
    const { objectives, claimed, scenario } = state;
    const mix = tally(scenario.charts.mix.objectives);
    for (const [value, seen] of tally([...claimed, ...objectives.flatMap((each) => each.value ?? [])])) {
      const message = `${seen} objectives are worth ${value}, and the mix has ${mix.get(value) ?? 0}`;
      findings.insist(seen <= (mix.get(value) ?? 0), 'beyond-the-mix', 'objectives', message);
    }
    const faceDown = objectives.filter(({ value }) => value === undefined).length;
    const left = unseenObjectives(state).length;
    findings.insist(
      faceDown <= left,
      'beyond-the-mix',
      'objectives',
      `${faceDown} objectives are face down, and the mix has ${left} left`,
    );
  },
};
