// 10.2 to 10.4.
import { type Hex } from '../../../../hex/grid.js';
import { type Sight, traceSight } from '../../../../hex/sight.js';
import { boardOf, fieldOf } from '../../field.js';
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
