// Reach, zones of control and lines of communication, as shading. The game has no lines of sight.
import type { Display, Shading } from '../../../core/display/display.js';
import { groupBy } from '../../../core/lists.js';
import type { Overlay, Tone } from '../../../core/display/picture.js';
import { zoc } from '../queries.js';
import { supply, type SupplyStatus } from '../rules/communications/report.js';
import { findForce, unitsIn } from '../rules/forces.js';
import { barsMode, modeOf, refuse } from '../rules/movement/mover.js';
import type { State } from '../state.js';
import { enemyOf, inPoints, type Side } from '../terms.js';
import type { Doomsday } from '../types.js';
import { modesFor, reachTogether } from './marches.js';
import { prospectOf } from './prospect.js';

const FRACTIONS: Readonly<Record<string, string>> = { '1/2': '½', '1/3': '⅓', '2/3': '⅔', '1/6': '⅙', '5/6': '⅚' };

/** In a hex, "4 1/2" would be misread. */
const compact = (points: string): string =>
  points.replace(/ ?(\d\/\d)$/, (whole, part: string) => FRACTIONS[part] ?? whole);

type Shaded = Overlay['hexes'][number];

/** A hex that can be reached only by a change to the other mode is a warning. */
function reachShading(state: State, side: Side, units: readonly string[]): Shading<Doomsday> {
  const prospect = prospectOf(state, side, units);
  if ('code' in prospect) return prospect;
  const { movers } = prospect;
  const modes = modesFor(movers);
  const shaded = modes.flatMap((mode, i) =>
    [...reachTogether(state, movers, mode)].map(([hex, { cost }]) => {
      const tone: Tone = i === 0 ? 'good' : 'warning';
      return { hex, tone, text: compact(inPoints(cost)) };
    }),
  );
  const halted = modes.length === 0 && refuse(movers[0], barsMode(movers[0], modeOf(movers[0])));
  return (
    halted || { hexes: [...groupBy(shaded, ({ hex }) => hex).values()].flatMap((same) => same.slice(0, 1)), lines: [] }
  );
}

/** A zone that a unit of the other side negates is only a warning (3.7.2). */
const zoneShading = (state: State, viewer: Side, of: Side): Shading<Doomsday> => ({
  hexes: zoc(state, of).map(({ hex }): Shaded => ({
    hex,
    tone: unitsIn(state, enemyOf(of), hex).length > 0 ? 'warning' : of === viewer ? 'good' : 'bad',
  })),
  lines: [],
});

const toneOf = ({ cutOff, doubled }: SupplyStatus): Tone => (cutOff ? 'bad' : doubled ? 'warning' : 'good');

/** A stack takes the tone of its worst case, and a broken link runs straight to the superior that it cannot reach. */
function supplyShading(state: State, of: Side): Shading<Doomsday> {
  const statuses = supply(state, of);
  const hexOf = (id: string | null): string[] => [findForce(state, id ?? '')?.hex ?? []].flat();
  const stacks = groupBy(statuses, ({ unit }) => hexOf(unit).join());
  const lines = statuses
    .map((status) => {
      const { line, broken } = status;
      return { hexes: line ?? (broken ? [broken.from, broken.to].flatMap(hexOf) : []), tone: toneOf(status) };
    })
    .filter(({ hexes }) => hexes.length > 1);
  return {
    hexes: [...stacks].map(([hex, stack]): Shaded => {
      const tones = stack.map(toneOf);
      if (tones.includes('bad')) return { hex, tone: 'bad' };
      return tones.includes('warning') ? { hex, tone: 'warning', text: '×2' } : { hex, tone: 'good' };
    }),
    lines: [...new Map(lines.map((line) => [`${line.tone} ${line.hexes.join()}`, line])).values()],
  };
}

export const overlays: Display<Doomsday>['overlays'] = {
  reach: (state, side, { units }) => reachShading(state, side, units),
  zoc: (state, side, { of }) => zoneShading(state, side, of),
  supply: (state, _, { of }) => supplyShading(state, of),
};
