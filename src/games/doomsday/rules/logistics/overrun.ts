// 15.1.1, 15.1.2: the arrival hexes that are lost for good once an enemy unit has entered them.
import { groupBy } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { enemyOf, type Side, sideOf } from '../../terms.js';
import type { Play } from '../../types.js';
import type { Post } from '../posts.js';
import { isInTransit, losePomcus } from './reforger.js';
import { awaited, isMarkedLost, isSource, type Line } from './schedule.js';

type Sited = Line<'forces' | 'reforger'>;

const linesByHex = memo(({ schedule }: Scenario) =>
  groupBy(
    schedule.filter((line): line is Sited => line.type === 'forces' || line.type === 'reforger'),
    (line) => (line.type === 'forces' ? line.hex : line.pomcus),
  ),
);

/** What is due at a source, and territorials, can come in elsewhere. */
function isAtStake(state: State, side: Side, line: Sited): boolean {
  if (line.type === 'forces' && (line.fallback !== undefined || isSource(state, line.hex))) return false;
  if (line.type === 'reforger' && side === 'nato' && isInTransit(state, line)) return true;
  return awaited(state, line.ids).some(({ nation }) => sideOf(nation) === side);
}

export function overrunArrivals(play: Play, entered: Post): void {
  const { hex } = entered;
  const side = enemyOf(entered.side);
  const here = linesByHex(play.state.scenario).get(hex);
  if (!here || entered.isHq || isMarkedLost(play.state, side, hex)) return;
  const lines = here.filter((line) => isAtStake(play.state, side, line));
  const divisions = lines.filter((line) => line.type === 'reforger');
  if (lines.length === 0) return;
  play.set({ lostSites: [...play.state.lostSites, { side, hex }] });
  play.emit({ type: 'arrival-hex-overrun', rule: divisions.length > 0 ? '15.1.2' : '15.1.1', side, hex });
  for (const line of divisions) losePomcus(play, line);
}
