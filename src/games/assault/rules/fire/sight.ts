// 10.2 to 10.4.
import { memo } from '../../../../core/memo.js';
import { type Hex } from '../../../../hex/grid.js';
import { type Sight, traceSight } from '../../../../hex/sight.js';
import { boardOf, type Field, fieldOf } from '../../field.js';
import type { State } from '../../state.js';
import { diceValue } from './dice.js';

/** Three hindering hexes or smoke markers, in any mix, block a line (10.3). */
const BLOCKED_AT = 3;

export const smokeIn = (state: State, hex: Hex): number =>
  state.smoke.length === 0 ? 0 : state.smoke.filter((label) => label === boardOf(state).label(hex)).length;

const levelOf = (state: State, hex: Hex): number => Number(fieldOf(state).hill(hex) > 0);

/** What a hex's own terrain does to a line: nothing if the higher end can see over it (10.4). */
function screenOf(state: State, hex: Hex, from: Hex, to: Hex): string | undefined {
  const { terrain, hill } = fieldOf(state);
  // A unit's own hill never stands in its way. Any other does.
  if (hill(hex) && hill(hex) !== hill(from) && hill(hex) !== hill(to)) return 'blocks';
  const { sight, height = 0 } = terrain(hex);
  return levelOf(state, hex) + height >= Math.max(levelOf(state, from), levelOf(state, to)) ? sight : undefined;
}

/** The defence dice that one hex on a line gives (10.9.2). */
export function hindranceDice(state: State, hex: Hex, from: Hex, to: Hex): string {
  const screen = screenOf(state, hex, from, to) ?? '';
  return (screen === 'blocks' ? '' : screen) + state.scenario.components.terrain.smoke.repeat(smokeIn(state, hex));
}

export const sightBetween = (state: State, from: Hex, to: Hex): Sight =>
  traceSight(
    {
      board: boardOf(state),
      eye: (hex) => levelOf(state, hex),
      // Smoke rises above every hill, so heights are weighed here, for the terrain alone.
      obstacle(hex) {
        const screen = screenOf(state, hex, from, to);
        const hindrance = Number(screen !== undefined && screen !== 'blocks') + smokeIn(state, hex);
        return { height: Infinity, blocks: screen === 'blocks', hindrance };
      },
      blockedAt: BLOCKED_AT,
      worse: (one, other) =>
        diceValue(hindranceDice(state, one, from, to)) - diceValue(hindranceDice(state, other, from, to)),
    },
    from,
    to,
  );

/** Whether the terrain alone blocks each line that has been asked about, which is the same for the whole battle. */
const linesOn = memo<Field, Map<number, boolean>>(() => new Map());

function isBlockedByTerrain(state: State, from: Hex, to: Hex): boolean {
  const field = fieldOf(state);
  const [lines, key] = [linesOn(field), Math.min(from, to) * field.board.size + Math.max(from, to)];
  let blocked = lines.get(key);
  if (blocked === undefined) lines.set(key, (blocked = sightBetween({ ...state, smoke: [] }, from, to).blocked));
  return blocked;
}

/** No hex that a line crosses is further out of the way than this. */
const DETOUR = 2;

/** As `sightBetween(...).blocked`, but a line is traced again only if there is smoke near it. */
export function isBlocked(state: State, from: Hex, to: Hex): boolean {
  if (isBlockedByTerrain(state, from, to)) return true;
  if (state.smoke.length === 0) return false;
  const { hex, distance } = boardOf(state);
  const isNear = (label: string): boolean =>
    distance(from, hex(label)) + distance(hex(label), to) <= distance(from, to) + DETOUR;
  return state.smoke.some(isNear) && sightBetween(state, from, to).blocked;
}
