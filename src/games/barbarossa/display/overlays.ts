import type { Display, Shading } from '../../../core/display/display.js';
import type { Overlay } from '../../../core/display/picture.js';
import { reach, supply, whyNot, zoc } from '../queries.js';
import type { State } from '../state.js';
import { MODES, type Side } from '../terms.js';
import type { Barbarossa } from '../types.js';
import { ownUnits, partiesOf, type Picked, withStack } from './moves.js';

type Shade = Overlay['hexes'][number];

/** Each hex by the first mode that gets there. Those that normal movement does not reach are set apart. */
function reachOf(state: State, party: Picked): Map<string, Shade> {
  const shades = new Map<string, Shade>();
  for (const mode of MODES) {
    for (const { hex, cost } of reach(withStack(state, party), party[0].id, mode)) {
      const text = mode === 'rail' || mode === 'sea' ? mode : `${cost}`;
      if (!shades.has(hex)) shades.set(hex, { hex, tone: mode === 'normal' ? 'good' : 'warning', text });
    }
  }
  return shades;
}

/** Where all of the units can go, at the cost to the first. */
function shadeReach(state: State, side: Side, ids: readonly string[]): Shading<Barbarossa> {
  const units = ownUnits(state, side, ids);
  if ('code' in units) return units;
  const [first, ...others] = partiesOf(units).map((party) => reachOf(state, party));
  const hexes = [...(first?.values() ?? [])].filter(({ hex }) => others.every((other) => other.has(hex)));
  const barred = hexes.length > 0 ? undefined : units.map(({ id, hex }) => whyNot(state, id, hex)).find(Boolean);
  return barred ?? { hexes, lines: [] };
}

/** A stack's units mostly share a line, which is drawn once. */
function shadeSupply(state: State, of: Side): Shading<Barbarossa> {
  const hexes = new Map<string, Shade>();
  const lines = new Map<string, Overlay['lines'][number]>();
  for (const [i, { cutOff, line, supply: way }] of supply(state, of).entries()) {
    const hex = state.units[of][i]?.hex ?? '';
    if (cutOff) hexes.set(hex, { hex, tone: 'bad', text: line ? 'OOS' : 'LOC' });
    else if (!hexes.has(hex)) hexes.set(hex, { hex, tone: 'good', ...(way && { text: `${way.cost}/${way.range}` }) });
    const path = line && (way?.path ?? line);
    if (path && path.length > 1) lines.set(path.join(), { hexes: path, tone: cutOff ? 'warning' : 'good' });
  }
  return { hexes: [...hexes.values()], lines: [...lines.values()] };
}

export const overlays: Display<Barbarossa>['overlays'] = {
  reach: (state, side, { units }) => shadeReach(state, side, units),
  zoc: (state, _, { of }) => ({
    hexes: zoc(state, of).map(({ hex, antiArmour }): Shade =>
      antiArmour ? { hex, tone: 'bad', text: 'AT' } : { hex, tone: 'warning' },
    ),
    lines: [],
  }),
  supply: (state, _, { of }) => shadeSupply(state, of),
};
