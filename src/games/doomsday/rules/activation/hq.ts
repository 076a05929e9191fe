// 7.10, 7.5.5, 12.3: an HQ moves, or stays where it is and is refreshed.
import { bar } from '../../../../core/citation.js';
import { flag, type Values } from '../../../../core/codec.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { Hq } from '../../counters.js';
import type { State } from '../../state.js';
import { Id, Label, MP, Side } from '../../terms.js';
import { ask, type Bar, type Play, step } from '../../types.js';
import { facesInterdiction, interdiction } from '../air/interdiction.js';
import { barsRefresh, refreshHq } from '../logistics/hq-refresh.js';
import { displacement } from '../movement/displacement.js';
import { movementSegment } from '../movement/segment.js';
import { hqPost } from '../muster.js';
import type { Post } from '../posts.js';
import { checkHq } from './eligibility.js';
import { RESERVE_ALLOWANCE } from './reserve.js';

export const HQ_ALLOWANCE = 10 * MP;

/** `hex` is where the HQ was activated. */
const turnFields = { side: Side, hq: Id, hex: Label, reserve: flag };
type HqTurn = Values<typeof turnFields>;

const ruleOf = ({ reserve }: HqTurn): RuleId => (reserve ? '7.5.5' : '7.10');

function barsRefreshing(state: State, hq: Post<Hq>, turn: HqTurn): Bar | undefined {
  if (hq.id !== turn.hq) return bar('not-activated', ruleOf(turn), 'is not the activated HQ');
  if (hq.hex !== turn.hex) return bar('moved', ruleOf(turn), 'has moved since it was activated');
  return barsRefresh(state, hq);
}

function moveHq(play: Play, { side, hq: id, reserve }: HqTurn): void {
  const hq = hqPost(play.state, id);
  if (!hq || hq.interdicted) return;
  const segment = reserve ? 'reserve-hq' : 'hq';
  const allowance = reserve ? RESERVE_ALLOWANCE : HQ_ALLOWANCE;
  play.later(movementSegment({ side, segment, movers: [id], allowance }));
}

/** The enemy's chance to interdict. It marks the HQ if it succeeds (10.4.2). */
const exposure = (state: State, side: Side, hq: string): Task[] =>
  facesInterdiction(state, side) ? [interdiction({ side, action: 'hq', forces: [hq] })] : [];

/** An interdicted HQ pays nothing. */
const completeRefresh = step('complete-hq-refresh', turnFields, (play, turn) => {
  const hq = hqPost(play.state, turn.hq);
  if (hq && !barsRefreshing(play.state, hq, turn)) refreshHq(play, hq, ruleOf(turn));
});

function mayRefresh(state: State, turn: HqTurn): boolean {
  const hq = hqPost(state, turn.hq);
  return hq?.side === turn.side && !barsRefreshing(state, hq, turn);
}

/** An HQ does one or the other, so declining to refresh it is what lets it move. */
const hqRefresh: MakeTask<HqTurn> = ask('hq-refresh', turnFields, {
  side: (_, { side }) => side,
  rule: (_, turn) => ruleOf(turn),
  about: (_, { hq, hex }) => ({ units: [hq], hexes: [hex] }),
  decline: 'pass',
  options: (state, turn, side) => (mayRefresh(state, turn) ? [{ type: 'refresh-hq', side, hq: turn.hq }] : []),
  on: {
    'refresh-hq': {
      check: (state, command, turn) =>
        checkHq(state, command, ruleOf(turn), (_, hq) => barsRefreshing(state, hq, turn)),
      answer: (play, { side, hq }, turn) => play.later(...exposure(play.state, side, hq), completeRefresh(turn)),
    },
    pass: { answer: (play, _, turn) => moveHq(play, turn) },
  },
});

export const hqSegment: MakeTask<HqTurn> = step('hq-segment', turnFields, (play, turn) => {
  if (mayRefresh(play.state, turn)) play.later(hqRefresh(turn));
  else moveHq(play, turn);
});

const completeRelocation = step('complete-relocation', { hq: Id }, (play, { hq }) => {
  if (!hqPost(play.state, hq)?.interdicted) play.later(displacement({ hq }));
});

export function relocate(play: Play, side: Side, hq: string): void {
  play.later(...exposure(play.state, side, hq), completeRelocation({ hq }));
}
