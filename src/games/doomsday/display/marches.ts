// What pointing forces at a hex means while they may move: to go there, to deploy there, or to attack it.
import type { Attempt } from '../../../core/display/display.js';
import { unique } from '../../../core/lists.js';
import type { Reached } from '../../../systems/movement/reach.js';
import type { PlayerCommand } from '../commands.js';
import { unitsIn } from '../rules/forces.js';
import { attacksOf, barsDeclaring } from '../rules/movement/attacks.js';
import { deploymentsOf } from '../rules/movement/deployment.js';
import { bridgingsOf } from '../rules/movement/engineers.js';
import { barsMode, isUnit, modeOf, type Mover, refuse } from '../rules/movement/mover.js';
import { checkReaching, reachOf } from '../rules/movement/reach.js';
import { newPost } from '../rules/posts.js';
import type { State } from '../state.js';
import { enemyOf, inPoints, type Mode, MODES, type Side } from '../terms.js';
import { boardOf } from '../theatre.js';
import type { Doomsday, Refusal } from '../types.js';
import { orderInWords } from './labels-movement.js';
import { type Prospect, prospectOf } from './prospect.js';
import { inMode, placeOf } from './words.js';

export type Tried = Attempt<Doomsday> | Refusal;
type Movers = Prospect['movers'];

/** The modes that all of them may take, the leader's present one first. */
export const modesFor = (movers: Movers): Mode[] =>
  unique([modeOf(movers[0]), ...MODES]).filter((mode) => movers.every((mover) => !barsMode(mover, mode)));

const moveAlong = ({ force }: Mover, { path }: Reached, mode: Mode): PlayerCommand => ({
  type: 'move',
  side: force.side,
  unit: force.id,
  path,
  mode,
});

/** Each hex that all of them can reach, with the way of each and the greatest cost. */
export function reachTogether(
  state: State,
  movers: Movers,
  mode: Mode,
): Map<string, { readonly cost: number; readonly ways: readonly Reached[] }> {
  const reaches = movers.map((mover) => new Map(reachOf(state, mover, mode).map((way) => [way.hex, way])));
  return new Map(
    [...(reaches[0]?.keys() ?? [])].flatMap((hex) => {
      const ways = reaches.flatMap((each) => each.get(hex) ?? []);
      return ways.length < movers.length ? [] : [[hex, { cost: Math.max(...ways.map(({ cost }) => cost)), ways }]];
    }),
  );
}

/** A force as it would stand at the end of a way. */
const arrived = (state: State, mover: Mover, { hex, cost }: Reached, mode: Mode): Mover => ({
  ...mover,
  force: newPost(mover.force.face, mover.force, hex, boardOf(state).hex(hex), isUnit(mover) ? { mode } : {}),
  move: { ...mover.move, mode, spent: mover.move.spent + cost },
});

const goingTo = (state: State, { hex, cost }: Pick<Reached, 'hex' | 'cost'>, mode: Mode): string =>
  `Move to ${placeOf(state, hex)}${inMode(mode)} (${inPoints(cost)} MP)`;

const atOnce = (state: State, mover: Mover, orders: readonly PlayerCommand[]): Tried[] =>
  orders.map((order) => ({ label: orderInWords(state, mover, order), commands: [order] }));

/** Each of the orders that a force could give once it has gone this way. */
function onArrival(
  state: State,
  mover: Mover,
  [way, mode]: readonly [Reached, Mode],
  ordersOf: (there: Mover) => readonly PlayerCommand[],
): Tried[] {
  const there = arrived(state, mover, way, mode);
  return ordersOf(there).map((order) => ({
    label: `${goingTo(state, way, mode)}. ${orderInWords(state, there, order)}`,
    commands: [moveAlong(mover, way, mode), order],
  }));
}

const aimedAt = (hex: string, orders: readonly PlayerCommand[]): PlayerCommand[] =>
  orders.filter((order) => 'hex' in order && order.hex === hex);

/** A unit that is not yet next to its target goes by the cheapest way from which it can attack. */
function attacks(state: State, mover: Mover, hex: string): Tried[] {
  const board = boardOf(state);
  const { side, id: unit } = mover.force;
  const isNext = (from: string): boolean => board.distance(board.hex(from), board.hex(hex)) === 1;
  const attacksBy = (attacker: Mover): PlayerCommand[] => aimedAt(hex, attacksOf(state, attacker));
  const whyNotBy = (attacker: Mover, mode: Mode): Refusal[] => {
    const cheapest = { type: 'attack', side, unit, hex, attack: 'meeting', mode } as const;
    return [refuse(attacker, barsDeclaring(state, attacker, cheapest), hex) ?? []].flat();
  };
  if (isNext(mover.force.hex)) return [...atOnce(state, mover, attacksBy(mover)), ...whyNotBy(mover, modeOf(mover))];
  const approaches = modesFor([mover]).flatMap((mode) => {
    const ways = reachOf(state, mover, mode)
      .filter((way) => isNext(way.hex))
      .sort((one, other) => one.cost - other.cost);
    const way = ways.find((each) => attacksBy(arrived(state, mover, each, mode)).length > 0) ?? ways[0];
    return way
      ? [...onArrival(state, mover, [way, mode], attacksBy), ...whyNotBy(arrived(state, mover, way, mode), mode)]
      : [];
  });
  return [...approaches, ...whyNotBy(mover, modeOf(mover))];
}

function moves(state: State, movers: Movers, hex: string): Tried[] {
  const [lead] = movers;
  const isAlone = movers.length === 1;
  const inTerrain = (there: Mover): PlayerCommand[] => deploymentsOf(state, there).filter((each) => 'terrain' in each);
  const [plain, deploying]: [Tried[], Tried[]] = [[], []];
  for (const mode of modesFor(movers)) {
    const { cost = 0, ways = [] } = reachTogether(state, movers, mode).get(hex) ?? {};
    const commands = movers.flatMap((mover, i) => (ways[i] ? moveAlong(mover, ways[i], mode) : []));
    if (!ways[0]) continue;
    plain.push({ label: goingTo(state, { hex, cost }, mode), commands });
    if (isAlone) deploying.push(...onArrival(state, lead, [ways[0], mode], inTerrain));
  }
  const crossings = isAlone ? atOnce(state, lead, aimedAt(hex, bridgingsOf(state, lead))) : [];
  const found = [...plain, ...deploying, ...crossings];
  const mode = modesFor(movers)[0] ?? modeOf(lead);
  return found.length > 0
    ? found
    : movers.flatMap((mover) => refuse(mover, barsMode(mover, mode)) ?? checkReaching(state, mover, mode, hex) ?? []);
}

function meanings(state: State, movers: Movers, hex: string): Tried[] {
  const [lead] = movers;
  if (unitsIn(state, enemyOf(lead.force.side), hex).length > 0) return attacks(state, lead, hex);
  return lead.force.hex === hex ? atOnce(state, lead, deploymentsOf(state, lead)) : moves(state, movers, hex);
}

/** Of several units, only the first declares an attack: the others may join its combat (7.7.4.1). */
export function marches(state: State, side: Side, units: readonly string[], hex: string): Tried[] {
  const prospect = prospectOf(state, side, units);
  if ('code' in prospect) return [prospect];
  const { first, caution, movers } = prospect;
  return meanings(state, movers, hex).map((tried) =>
    'code' in tried || !caution
      ? tried
      : { label: `${caution}. ${tried.label}`, commands: [...first, ...tried.commands] },
  );
}
