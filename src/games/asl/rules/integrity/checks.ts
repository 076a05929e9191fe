// The Integrity Check, and regaining ELR (A16.2 to A16.3).
import type { MakeTask } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { Drm, Side } from '../../terms.js';
import { type Modifier, type Play, type RollingPlay, step } from '../../types.js';
import { inPrivate } from '../changes.js';
import { rollDice } from '../dice.js';
import { drm, totalOf } from '../modifiers.js';
import { leadershipOf } from '../morale/levels.js';
import { isGoodOrder, isLeader } from '../personnel.js';
import { unitsOf } from '../units.js';
import type { Integrity } from './terms.js';

export function noteIntegrity(play: Play, side: Side, changes: Partial<Integrity>): void {
  const { integrity } = play.state;
  const own = integrity[side];
  if (own) play.set({ integrity: { ...integrity, [side]: { ...own, ...changes } } });
}

function shiftElr(play: Play, side: Side, { elrLost }: Integrity, by: 1 | -1): void {
  const elr = play.state.elr[side] + by;
  if (elr < 0 || elr > 6 || by > elrLost) return;
  play.set({ elr: { ...play.state.elr, [side]: elr } });
  noteIntegrity(play, side, { elrLost: elrLost - by });
  play.emit({ type: 'elr-changed', rule: by > 0 ? 'A16.3' : 'A16.21', side, elr });
}

/** Of two who are as good, one in plain view, so that the roll can be told to all. */
const bestLeaderOf = (state: State, side: Side): Unit | undefined =>
  unitsOf(state, side)
    .filter((unit) => isLeader(state, unit) && isGoodOrder(unit))
    .sort(
      (a, b) => leadershipOf(state, a) - leadershipOf(state, b) || Number(a.concealed ?? 0) - Number(b.concealed ?? 0),
    )[0];

const helpful = (modifiers: readonly Modifier[]): Modifier[] => modifiers.filter(({ value }) => value < 0);

/** One DR. A 12 or more costs a level; for a 2 or less, which regains one, only the negative DRM count (A16.3). */
function rollFor(play: RollingPlay, side: Side, rule: 'A16.2' | 'A16.3', more: readonly Modifier[]): void {
  const { state } = play;
  const own = state.integrity[side];
  if (!own) return;
  const leader = bestLeaderOf(state, side);
  const all = [
    ...drm(own.basesLost, 'A16.2', 'Integrity Bases lost'),
    ...(leader
      ? drm(leadershipOf(state, leader), 'A16.2', 'the best leader')
      : drm(1, 'A16.2', 'no Good Order leader')),
    ...more,
  ];
  const modifiers = rule === 'A16.2' ? all : helpful(all);
  const { dice, total } = rollDice(play, rule, `the ${side} ELR`);
  play.emit({ type: 'integrity-check', rule, side, dice, modifiers, drm: totalOf(modifiers), ...inPrivate(leader) });
  if (total + totalOf(helpful(modifiers)) <= 2) {
    noteIntegrity(play, side, { basesLost: 0 });
    play.emit({ type: 'integrity-restored', rule: 'A16.3', side });
    shiftElr(play, side, own, 1);
  } else if (rule === 'A16.2' && total + totalOf(modifiers) >= 12) shiftElr(play, side, own, -1);
}

/** One check for each Integrity Base that the tally has reached (A16.1). */
export const integrityCheck: MakeTask<{ readonly side: Side }> = step(
  'integrity-check',
  { side: Side },
  (play, { side }) => {
    const own = play.state.integrity[side];
    if (!own || own.tally < own.base) return;
    const after = { tally: own.tally - own.base, basesLost: own.basesLost + 1 };
    noteIntegrity(play, side, after);
    play.emit({ type: 'integrity-base-lost', rule: 'A16.1', side, ...after });
    rollFor(play, side, 'A16.2', []);
    play.later(integrityCheck({ side }));
  },
);

const regain = step('regain-elr', { side: Side, bonus: Drm }, (play, { side, bonus }) =>
  rollFor(play, side, 'A16.3', drm(bonus, 'A16.3', 'reinforcements')),
);

/** For reinforcements, or a leader's Battle Hardening. It can do no harm, so it is made whenever it could do good. */
export function attemptRegain(play: Play, side: Side, bonus = 0): void {
  const own = play.state.integrity[side];
  if (own && own.basesLost + own.elrLost > 0) play.later(regain({ side, bonus }));
}
