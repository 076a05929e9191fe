// 13.2.1, 13.2.3: the losses that the schedule makes good.
import { refusal } from '../../../../core/citation.js';
import { integer } from '../../../../core/codec.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { Id, NONE_LEFT, type Slot, SLOTS } from '../../terms.js';
import { ask, step } from '../../types.js';
import { loseArtillery, loseEquipment } from '../bookkeeping/attrition.js';
import { counterName, findUnit, lossOf } from '../forces.js';

const refit = { id: Id, levels: integer(0, NONE_LEFT) };

function wornSlots(state: State, id: string): Slot[] {
  const unit = findUnit(state, id);
  return SLOTS.filter((slot) => unit && lossOf(unit, slot) > 0);
}

/** The owner shares out a unit's levels only if they will not cover both kinds of its equipment. */
export const refitting: MakeTask<{ id: string; levels: number }> = step('refitting', refit, (play, { id, levels }) => {
  const unit = findUnit(play.state, id);
  if (!unit) return loseArtillery(play, id, -levels, '13.2.3');
  if (levels === 0) return;
  const slots = wornSlots(play.state, id);
  if (slots.length > 1 && levels < lossOf(unit, 'primary') + lossOf(unit, 'secondary'))
    play.later(refitChoice({ id, levels }));
  else for (const slot of slots) loseEquipment(play, id, slot, -levels, '13.2.1');
});

const refitChoice = ask('refit', refit, {
  side: (state, { id }) => findUnit(state, id)?.side ?? 'nato',
  rule: '13.2.1',
  isOpen: (state, { id, levels }) => levels > 0 && wornSlots(state, id).length > 0,
  about: (_, { id }) => ({ units: [id] }),
  options: (state, { id }, side) => wornSlots(state, id).map((slot) => ({ type: 'refit', side, slot })),
  on: {
    refit: {
      check: (state, { slot }, { id }) =>
        wornSlots(state, id).includes(slot)
          ? undefined
          : refusal('no-loss', '13.2.1', `${counterName(state, id)} has lost no ${slot} equipment`, { units: [id] }),
      answer(play, { slot }, { id, levels }) {
        loseEquipment(play, id, slot, -1, '13.2.1');
        play.later(refitting({ id, levels: levels - 1 }));
      },
    },
  },
});
