// Reach and sight. Infantry has no zones of control and no supply.
import { isLeft } from 'fp-ts/lib/Either.js';
import { isRefusal } from '../../../core/citation.js';
import type { Display, Shading } from '../../../core/display/display.js';
import { groupBy, idsOf, signed } from '../../../core/lists.js';
import type { Overlay, Tone } from '../../../core/display/picture.js';
import { type LineOfSight, sight } from '../queries.js';
import { noSuchUnit } from '../rules/modifiers.js';
import { moversFor, routesFor } from '../rules/movement/reach.js';
import { barsGround } from '../rules/set-up/placing.js';
import { type Counter, reserveOf } from '../rules/set-up/reserve.js';
import { hindranceIn } from '../rules/sight.js';
import { boardOf, placeAt } from '../rules/units.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import type { Asl, Refusal } from '../types.js';
import { pickedBy, unitsBehind } from './asked.js';
import { atTheDouble, barsFlight, flights } from './routes.js';

type Cell = Overlay['hexes'][number];

/** A hex is shaded once, by the first of its Locations that is listed. */
const onePerHex = (state: State, cells: readonly Cell[]): Shading<Asl> => ({
  hexes: [...groupBy(cells, ({ hex }) => placeAt(state, hex).hex).values()].flatMap((alike) => alike.slice(0, 1)),
  lines: [],
});

const inTray = (state: State, side: Side, name: string | undefined): Counter | undefined =>
  state.muster?.side === side ? reserveOf(state).counters.find(({ id }) => id === name) : undefined;

/** Where a counter from the tray may set up. */
function setUpArea(state: State, side: Side, names: readonly string[]): Cell[] | undefined {
  const [name] = names.length > 0 ? names : pickedBy(state, side);
  const counter = inTray(state, side, name);
  if (!counter) return undefined;
  return boardOf(state).places.flatMap((place) =>
    barsGround(state, counter, place) ? [] : { hex: place.label, tone: 'good' },
  );
}

/** A warning is for what tires the units (A4.134, A4.5), and for where a rout must go on. */
function reachOf(state: State, side: Side, units: readonly Unit[]): Cell[] {
  const cell = (hex: string, cost: number, isFree: boolean): Cell => ({
    hex,
    tone: isFree ? 'good' : 'warning',
    text: `${cost}`,
  });
  const cells = [
    ...[...routesFor(state, side, idsOf(units)), ...atTheDouble(state, side, idsOf(units))].map(
      ({ hex, cost, command }) =>
        cell(hex, cost, command.type === 'advance' || !(command.minimum ?? command.doubleTime)),
    ),
    ...flights(state, side, units).map(({ location, cost, isEnd }) => cell(location, cost, isEnd)),
  ];
  return cells.sort((one, other) => Number(one.tone !== 'good') - Number(other.tone !== 'good'));
}

/** Why units cannot move, advance or rout at this time, wherever they would go. */
function barsGoing(state: State, side: Side, units: readonly Unit[]): Refusal | undefined {
  if (state.phase === 'rout' && !state.outcome) return barsFlight(state, side, units);
  const stack = moversFor(state, side, idsOf(units));
  return isRefusal(stack) ? stack : undefined;
}

/** Only the side's own counters are looked for, so an enemy's, seen or not, is refused like a name that nobody has. */
function shadeReach(state: State, side: Side, names: readonly string[]): Shading<Asl> {
  const stranger = names.find((name) => !inTray(state, side, name) && unitsBehind(state, side, [name]).length === 0);
  if (stranger !== undefined) return noSuchUnit('A4.1', stranger);
  const area = setUpArea(state, side, names);
  if (area) return onePerHex(state, area);
  const units = unitsBehind(state, side, names);
  const refused = units.length > 0 ? barsGoing(state, side, units) : undefined;
  return refused ?? onePerHex(state, reachOf(state, side, units));
}

const toneOf = ({ blocked, hindrances }: LineOfSight): Tone =>
  blocked ? 'bad' : hindrances.length > 0 ? 'warning' : 'good';

function lineTo(state: State, from: string, to: string): Shading<Asl> {
  const seen = sight(state, from, to);
  if (isLeft(seen)) return seen.left;
  const { blocked, hindrances, range } = seen.right;
  const tone = toneOf(seen.right);
  const between: Cell[] = blocked
    ? [{ hex: blocked.hex, tone }]
    : hindrances.map(({ hex, drm }) => ({ hex, tone, text: signed(drm) }));
  return { hexes: [...between, { hex: to, tone, text: `${range}` }], lines: [{ hexes: [from, to], tone }] };
}

function allInSight(state: State, from: string): Shading<Asl> {
  const cells: Cell[] = [];
  for (const { label, storey } of boardOf(state).places) {
    const seen = sight(state, from, label);
    if (isLeft(seen)) return seen.left;
    const { blocked, hindrances } = seen.right;
    const text = [storey > 0 && `L${storey}`, hindrances.length > 0 && signed(hindranceIn(hindrances))].filter(Boolean);
    if (!blocked) cells.push({ hex: label, tone: toneOf(seen.right), ...(text.length > 0 && { text: text.join('') }) });
  }
  return onePerHex(state, cells);
}

export const overlays: Display<Asl>['overlays'] = {
  reach: (state, side, { units }) => shadeReach(state, side, units),
  sight: (state, _, { from, to }) => (to === undefined ? allInSight(state, from) : lineTo(state, from, to)),
};
