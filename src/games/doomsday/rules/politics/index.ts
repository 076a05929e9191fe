// What the end phase gives the game as a whole.
import { tally } from '../../../../core/lists.js';
import type { Section } from '../../types.js';
import { unseenObjectives } from './objectives.js';
import { previewPolitics } from './preview.js';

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
  preview: previewPolitics,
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
