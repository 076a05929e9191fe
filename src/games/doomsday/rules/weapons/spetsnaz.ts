// 14.3: the Spetsnaz go in before the first turn, one after another.
import type { MakeTask } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { Label } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { ask, type Preview, step } from '../../types.js';
import { availableOf, place, putInBox } from '../bookkeeping/boxes.js';
import { chanceOfAtMost, eitherWay } from '../bookkeeping/support.js';
import { hqsIn } from '../forces.js';
import { isInEnemyZone } from '../zoc.js';
import { openHexes, refusesHex } from './ground.js';

const waiting = (state: State): string[] => availableOf(state, 'spetsnaz');

/** The highest D6 that succeeds. Of the cases that fit a hex, the hardest applies. */
function neededFor(state: State, hex: string): number {
  if (state.scenario.sites.airfields.some((airfield) => airfield.hex === hex)) return 1;
  if (hqsIn(state, 'nato', hex).length > 0) return 2;
  return isInEnemyZone(state, 'pact', boardOf(state).hex(hex)) ? 3 : 4;
}

const infiltration = step('infiltration', { hex: Label }, (play, { hex }) => {
  const [unit] = waiting(play.state);
  if (unit === undefined || refusesHex(play.state, 'pact', hex, '14.3')) return;
  const [die, needed] = [play.roll('14.3', '1d6', unit).total, neededFor(play.state, hex)];
  const success = die <= needed;
  play.emit({ type: 'infiltration-rolled', rule: '14.3', unit, hex, die, needed, success });
  if (success) place(play, unit, hex, '14.3', { spent: true });
  else putInBox(play, unit, 'removed', '14.3');
});

export const spetsnazPlacement: MakeTask = ask(
  'spetsnaz',
  {},
  {
    side: 'pact',
    rule: '14.3',
    isOpen: (state) => waiting(state).length > 0,
    about: (state) => ({ units: waiting(state).slice(0, 1) }),
    decline: 'pass',
    options: (state) => openHexes(state, 'pact', '14.3').map((hex) => ({ type: 'infiltrate', side: 'pact', hex })),
    on: {
      infiltrate: {
        check: (state, { hex }) => refusesHex(state, 'pact', hex, '14.3'),
        answer: (play, { hex }) => play.later(infiltration({ hex }), spetsnazPlacement()),
      },
      pass: {
        // They have no later chance.
        answer(play) {
          for (const unit of waiting(play.state)) putInBox(play, unit, 'removed', '14.3');
        },
      },
    },
  },
);

export function previewInfiltration(state: State, hex: string): Preview {
  const needed = neededFor(state, hex);
  return { totals: { needed }, outcomes: eitherWay(chanceOfAtMost(needed, 6)) };
}
