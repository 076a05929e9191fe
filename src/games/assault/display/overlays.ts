import { isLeft } from 'fp-ts/lib/Either.js';
import { openQuestion } from '../../../core/agenda.js';
import type { Display, Shading } from '../../../core/display/display.js';
import type { Overlay } from '../../../core/display/picture.js';
import { boardOf } from '../theatre.js';
import { reach, sight, whyNot } from '../queries.js';
import { mayMove } from '../rules/activation-checks.js';
import { moverOf } from '../rules/movement/moving.js';
import { areaOf, barsPlacing } from '../rules/set-up/placing.js';
import { checkOwn, enemiesIn, findUnit } from '../rules/units.js';
import type { Recruit, State } from '../state.js';
import type { Side } from '../terms.js';
import type { Assault } from '../types.js';

type Shade = Overlay['hexes'][number];

/** Where a counter from the tray may stand (5.8, 6.7). */
function shadeArea(state: State, recruit: Recruit): Shading<Assault> {
  const open = [...areaOf(state, recruit)].filter((hex) => !barsPlacing(state, recruit, hex));
  return { hexes: open.map((hex): Shade => ({ hex: boardOf(state).label(hex), tone: 'good' })), lines: [] };
}

/** Only for a side's own unit, since whether an enemy has a command point is a secret (4.9.2). */
function shadeReach(state: State, side: Side, id: string): Shading<Assault> {
  const recruit = state.reserve.find((each) => each.id === id && each.side === side);
  if (recruit && !findUnit(state, id) && openQuestion(state) === 'deployment') return shadeArea(state, recruit);
  const refused = checkOwn(state, { side, unit: id }, '9.0', () => undefined);
  const unit = findUnit(state, id);
  if (refused || !unit) return refused ?? { hexes: [], lines: [] };
  // A unit that is to fire and then move has nowhere to go until it has fired.
  const mover = moverOf(state);
  if (mover?.unit === unit && !mayMove(mover)) return { hexes: [], lines: [] };
  const shades = new Map<string, Shade>();
  for (const action of ['normal', 'fast'] as const) {
    for (const { hex, cost } of reach(state, id, action)) {
      const tone = enemiesIn(state, unit, hex).length > 0 ? 'bad' : action === 'fast' ? 'warning' : 'good';
      if (!shades.has(hex)) shades.set(hex, { hex, tone, text: `${cost}` });
    }
  }
  return (shades.size === 0 ? whyNot(state, id, unit.hex) : undefined) ?? { hexes: [...shades.values()], lines: [] };
}

/** Each hex that can be seen, with the defence dice that hindrances give it (10.9.2). */
function shadeField(state: State, from: string): Shading<Assault> {
  const board = boardOf(state);
  const hexes: Shade[] = [];
  for (const hex of board.hexes.map(board.label)) {
    const line = sight(state, from, hex);
    if (isLeft(line)) return line.left;
    if (hex === from || line.right.blocked) continue;
    const text = line.right.hindrances.map(({ dice }) => dice).join('');
    hexes.push(text ? { hex, tone: 'warning', text } : { hex, tone: 'good' });
  }
  return { hexes, lines: [] };
}

function shadeLine(state: State, from: string, to: string): Shading<Assault> {
  const line = sight(state, from, to);
  if (isLeft(line)) return line.left;
  const { blocked, hindrances } = line.right;
  return {
    hexes: [
      ...hindrances.map(({ hex, dice }): Shade => ({ hex, tone: 'warning', text: dice })),
      ...(blocked ? [{ hex: blocked.hex, tone: 'bad' } as const] : []),
    ],
    lines: [{ hexes: [from, to], tone: blocked ? 'bad' : hindrances.length > 0 ? 'warning' : 'good' }],
  };
}

export const overlays: Display<Assault>['overlays'] = {
  reach: (state, side, { units: [id] }) => (id === undefined ? { hexes: [], lines: [] } : shadeReach(state, side, id)),
  sight: (state, _, { from, to }) => (to === undefined ? shadeField(state, from) : shadeLine(state, from, to)),
};
