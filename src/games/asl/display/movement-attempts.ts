// What a click on a hex means to units that may move, advance or rout.
import { barred, isRefusal, refusal } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import type { CommandOf } from '../commands.js';
import { stackFor } from '../rules/movement/declarations.js';
import { type Route, routesFor, whyNotFor } from '../rules/movement/reach.js';
import { weaponTypeOf } from '../rules/personnel.js';
import { barsRouting } from '../rules/rout/strides.js';
import { boardOf, ownUnit, placeAt, placeOf, seenAt } from '../rules/units.js';
import { enemyOf } from '../terms.js';
import { moveLabel } from './movement-labels.js';
import { type Meaning, type Pointing, tried } from './pointing.js';
import { atTheDouble, flights, routOf } from './routes.js';
import { namerFor } from './words.js';

type Move = CommandOf<'move'>;

/** The cheapest way, then a single step by Assault Movement, then the cheapest way into a foxhole. */
function waysBy({ state, side }: Pointing, { hex, cost, command }: Route): Meaning[] {
  if (command.type !== 'move') return [];
  const priced = (move: Move): Meaning => ({ label: moveLabel(move, namerFor(state, side), cost), commands: [move] });
  const isPlain = !command.minimum && !command.doubleTime;
  const isDug = state.foxholes.some((each) => each.location === hex);
  const assaulting: Move = { ...command, ...(command.path.length > 1 && { path: [hex] }), assault: true };
  const entrenching: Move = { ...command, path: [...command.path, { foxhole: 'enter' }] };
  return [priced(command), ...tried(state, isPlain ? [assaulting, ...(isDug ? [entrenching] : [])] : [])];
}

export function moving(pointing: Pointing): Meaning[] {
  const { state, side, place, labels } = pointing;
  const stack = stackFor(state, side, idsOf(pointing.units));
  if (isRefusal(stack)) return [stack];
  const [board, units, from, to] = [boardOf(state), idsOf(stack), placeOf(state, stack[0]), place.label];
  const move = { type: 'move', side, units } as const;
  const ways = [...routesFor(state, side, units), ...atTheDouble(state, side, units)];
  const roads = board.crossings(from).filter((each) => each.to.road && board.crossing(each.to, place));
  const foxhole = stack[0].entrenched ? 'leave' : 'enter';
  const isHeld = seenAt(state, enemyOf(side), to).length > 0;
  const charges = stack.flatMap(({ weapons }) => weapons).filter((each) => weaponTypeOf(state, each).kind === 'dc');
  return [
    ...labels.flatMap((label) => ways.filter(({ hex }) => hex === label)).flatMap((each) => waysBy(pointing, each)),
    whyNotFor(state, side, units, to) ?? refusal('already-there', 'A4.1', `The stack is in ${to} already`, { units }),
    ...tried(state, [
      ...roads.map((road): Move => ({ ...move, path: [road.to.label, to], dash: true })),
      ...(from === place && state.foxholes.some(({ location }) => location === to)
        ? [{ ...move, path: [{ foxhole }] } as const]
        : []),
      ...(isHeld ? [{ ...move, path: [{ to, overrun: true }] } as const] : []),
      ...(isHeld && stack[0].mounted ? [{ type: 'charge', side, units, target: to } as const] : []),
      ...(isHeld ? charges : []).map(({ id }) => ({ type: 'place-dc', side, weapon: id, target: to }) as const),
    ]),
  ];
}

export function advancing({ state, side, units, labels }: Pointing): Meaning[] {
  const advance = { type: 'advance', side, ...(units.length > 0 && { units: idsOf(units) }) } as const;
  const isDug = (to: string): boolean => state.foxholes.some(({ location }) => location === to);
  return tried(
    state,
    labels.flatMap((to) => [{ ...advance, to }, ...(isDug(to) ? [{ ...advance, to, foxhole: true } as const] : [])]),
  );
}

export function routing({ state, side, units, place, labels }: Pointing): Meaning[] {
  const order = routOf(state, side, units);
  const unit = order && ownUnit(state, side, order.unit);
  if (!order || !unit) return [refusal('nothing-selected', 'A10.5', 'Pick the broken unit that is to rout')];
  const all = flights(state, side, units);
  const found = all.filter(({ location }) => labels.includes(location)).map(({ command }) => command);
  if (found.length > 0) return tried(state, found);
  const about = { units: [unit.id], hexes: [place.label] };
  const barring = state.rout ? undefined : barsRouting(state, unit);
  if (barring) return [barred(barring, unit.id, about)];
  // The last step, from as near as the unit can get, tells what stands in the way.
  const near = [{ location: unit.location, command: { ...order, path: [] } }, ...all].find(({ location }) =>
    boardOf(state).crossing(placeAt(state, location), place),
  );
  return near
    ? tried(state, [{ ...near.command, path: [...near.command.path, place.label] }])
    : [refusal('no-route', 'A10.51', `No rout that ${unit.id} may make leads to ${place.label}`, about)];
}
