// 7.0: the segments of an activation, once its units have been chosen.
import { oneOf } from '../../../../core/codec.js';
import { EMPTY, idsOf } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { enemyOf, Ids, MP, Side, SIDES } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { markEach } from '../bookkeeping/markers.js';
import { combatSegment } from '../combat/declaration.js';
import { cadreRebuilding } from '../logistics/rebuilding.js';
import { movementSegment } from '../movement/segment.js';
import { hqPost, unitMuster, unitPost } from '../muster.js';
import { facesIn } from '../posts.js';
import { hqSegment } from './hq.js';
import { reserveActivation } from './reserve.js';
import { stackingCheck } from './stacking.js';

/** In sixths of a point (7.1, 7.4.1, 7.6). */
export const ALLOWANCES = { initial: 5 * MP, 'out-of-contact': 5 * MP, bonus: 3 * MP };

const moveActivated = step(
  'move-activated',
  { side: Side, segment: oneOf(['initial', 'out-of-contact', 'bonus']) },
  (play, { side, segment }) => {
    const movers = play.state.activated.filter((id) => unitPost(play.state, id));
    if (movers.length > 0) play.later(movementSegment({ side, segment, movers, allowance: ALLOWANCES[segment] }));
  },
);

/** The errata turn units spent at the end of their activation, which is in time for the stacking check. */
const spendActivated = step('spend-activated', {}, (play) => {
  for (const side of SIDES) markEach(play, side, play.state.activated, '7.2', { spent: true });
});

const cadresAmong = latest((ids: readonly string[], scenario: Scenario): readonly string[] =>
  ids.filter((id) => facesIn(scenario).get(id)?.kind === 'cadre'),
);

const fallenCadres = (state: State): readonly string[] => cadresAmong(state.boxes.replacements, state.scenario);

/** 7.11: every unit that is not deployed, the reserves too (3.13), deploys in the clear. */
function bivouac(play: Play): void {
  for (const side of SIDES) {
    const undeployed = unitMuster(play.state, side).posts.filter(({ mode }) => mode);
    markEach(play, side, idsOf(undeployed), '7.11', { mode: null, terrain: null });
  }
}

/** `fallen` are the cadres that were lost before it began, which must wait for the reinforcement phase (12.2.2). */
const endActivation = step('end-activation', { side: Side, fallen: Ids }, (play, { side, fallen }) => {
  bivouac(play);
  play.set({ activated: EMPTY, recovering: EMPTY, advanced: EMPTY });
  play.emit({ type: 'activation-ended', rule: '7.0', side });
  const lost = fallenCadres(play.state).filter((id) => !fallen.includes(id));
  if (lost.length === 0) return;
  for (const owner of [side, enemyOf(side)]) {
    const cadres = lost.filter((id) => facesIn(play.state.scenario).get(id)?.side === owner);
    if (cadres.length > 0) play.later(cadreRebuilding({ side: owner, cadres }));
  }
});

/** With no HQ, the unit is out of contact: it has no bonus movement and no combat (7.1, 13.4). */
export function carryOut(play: Play, side: Side, hqId: string | null): void {
  const hq = hqId === null ? undefined : hqPost(play.state, hqId);
  play.later(
    moveActivated({ side, segment: hq ? 'initial' : 'out-of-contact' }),
    reserveActivation({ side: enemyOf(side) }),
  );
  if (hq) play.later(moveActivated({ side, segment: 'bonus' }), combatSegment({ side }));
  play.later(spendActivated(), stackingCheck({ side }));
  if (hq) play.later(hqSegment({ side, hq: hq.id, hex: hq.hex, reserve: false }));
  play.later(endActivation({ side, fallen: fallenCadres(play.state) }));
}
