// Moving: each force goes to the best hex in its reach that keeps its line, and there attacks or takes cover.
import type { CommandOf, PlayerCommand } from '../../../games/doomsday/commands.js';
import type { Force, Unit } from '../../../games/doomsday/counters.js';
import { effectiveSize, findHq, findUnit, unitsIn } from '../../../games/doomsday/rules/forces.js';
import { barsBrushing, barsDeclaring } from '../../../games/doomsday/rules/movement/attacks.js';
import { isFallout, policyOf } from '../../../games/doomsday/rules/movement/costs.js';
import { deploymentsOf } from '../../../games/doomsday/rules/movement/deployment.js';
import { isUnderWay, isUnit, modesOf, type Mover, pointsLeft } from '../../../games/doomsday/rules/movement/mover.js';
import { segmentOf } from '../../../games/doomsday/rules/movement/reach.js';
import { moverNamed } from '../../../games/doomsday/rules/movement/segment.js';
import type { State } from '../../../games/doomsday/state.js';
import { ATTACKS, enemyOf, type Mode } from '../../../games/doomsday/terms.js';
import { boardOf, theatreOf } from '../../../games/doomsday/theatre.js';
import { cheapest } from '../../../hex/search.js';
import { best } from '../choosing.js';
import { type Answer, type Answers, listed } from './choice.js';
import {
  chargesOf,
  enemyDistance,
  goalOf,
  hasRoom,
  hexesBetween,
  isObjective,
  isPost,
  keepsLine,
  march,
  stationWorth,
} from './ground.js';
import { edgeOf } from './odds.js';

/** What a hex offers, in movement points of progress towards the goal. */
const WORTH = { post: 12, attack: 4, objective: 6, joining: 4, staying: 0.4 };

/** The least edge at which each side attacks. For an objective it takes a little less. */
const GOOD_ODDS = { pact: 0.5, nato: 2 };
const FOR_AN_OBJECTIVE = 1.5;

/** Within so many hexes of the enemy, cover matters more than speed. */
const NEAR = 3;

const HEAVIEST_FIRST = ATTACKS.toReversed();

/** A hex where a force could end its move. Staying where it is has no mode. */
interface Stop {
  readonly hex: string;
  /** In sixths of a point. */
  readonly cost: number;
  readonly mode?: Mode;
  readonly path?: () => string[];
}

/** As the `reach` query, but it shuns fallout and works out only the path that is taken. */
function stopsOf(state: State, mover: Mover, mode: Mode): Stop[] {
  const { board, step } = policyOf(state, mover, mode);
  const found = cheapest(
    board,
    [board.hex(mover.force.hex)],
    (from, direction, to) => {
      const cost = step(from, direction, to);
      return typeof cost === 'number' && !isFallout(state, to) ? cost : Infinity;
    },
    pointsLeft(mover),
  );
  return found.hexes.slice(1).map((hex) => ({
    hex: boardOf(state).label(hex),
    cost: found.cost(hex),
    mode,
    path: () => found.trail(hex).slice(0, -1).reverse().map(board.label),
  }));
}

/** The unit as it would stand after going there. */
function arrived(mover: Mover<Unit>, { hex, cost, mode }: Stop): Mover<Unit> {
  if (!mode) return mover;
  const { terrain: _, ...unit } = mover.force;
  const move = { ...mover.move, mode, spent: mover.move.spent + cost };
  return { ...mover, force: { ...unit, hex, mode }, move };
}

/** The heaviest attack that a unit can pay for, on the neighbour that is most worth it. */
function bestAttack(state: State, mover: Mover<Unit>): { command: CommandOf<'attack'>; worth: number } | undefined {
  const { force } = mover;
  const [mode] = modesOf(mover);
  if (mover.segment.kind !== 'initial' || !mode || effectiveSize(force) === 0) return undefined;
  const board = boardOf(state);
  const isHeld = (hex: string): boolean => unitsIn(state, enemyOf(force.side), hex).length > 0;
  const targets = board.neighbours(board.hex(force.hex)).map(board.label).filter(isHeld);
  const attacks = targets.flatMap((hex) => {
    const command = HEAVIEST_FIRST.map(
      (attack) => ({ type: 'attack', side: force.side, unit: force.id, hex, attack, mode }) as const,
    ).find((each) => !barsDeclaring(state, mover, each));
    if (!command) return [];
    const isPrize = isObjective(state, hex);
    const edge = edgeOf(state, { ...force, mode }, hex, command.attack);
    const margin = edge - GOOD_ODDS[force.side] + (isPrize ? FOR_AN_OBJECTIVE : 0);
    const worth = WORTH.attack + Math.min(margin, 4) / 2 + (isPrize ? WORTH.objective : 0);
    return margin < 0 ? [] : [{ command, worth }];
  });
  return best(attacks, ({ worth }) => worth);
}

const coverIn = (state: State, terrain?: string): number => theatreOf(state).row(terrain).defence;

const coverFrom = (state: State, command?: PlayerCommand): number =>
  command?.type === 'deploy' ? coverIn(state, command.terrain) : 0;

const bestCover = (state: State, commands: readonly PlayerCommand[]): PlayerCommand | undefined =>
  best(commands, (command) => coverFrom(state, command));

/** What a unit could do in a hex near the enemy: attack, join a combat, take cover. */
function tacticalWorth(state: State, mover: Mover<Unit>): number {
  const { hex, side, terrain } = mover.force;
  const cover = Math.max(coverIn(state, terrain), coverFrom(state, bestCover(state, deploymentsOf(state, mover))));
  const joins = state.chits.some((chit) => !chit.fought && hexesBetween(state, hex, chit.hex) <= 1);
  const action = Math.max(bestAttack(state, mover)?.worth ?? 0, joins ? WORTH.joining : 0);
  return action + cover * (side === 'nato' ? 0.8 : 0.3);
}

function unitWorth(state: State, mover: Mover<Unit>): (stop: Stop) => number {
  const unit = mover.force;
  const [charges, goal] = [chargesOf(state, unit), goalOf(state, unit)];
  const isLeading = charges.length > 0;
  return (stop) => {
    const { hex } = stop;
    const progress = isLeading ? stationWorth(state, unit, charges, hex) : -march(state, hex, goal);
    const post = isPost(state, unit, hex) && (isLeading || hex === goal || unit.side === 'pact') ? WORTH.post : 0;
    const isNear = post > 0 || enemyDistance(state, unit.side, hex) <= NEAR;
    return progress + (isLeading ? post / 4 : post) + (isNear ? tacticalWorth(state, arrived(mover, stop)) : 0);
  };
}

function hqWorth(state: State, hq: Force): (stop: Stop) => number {
  const charges = chargesOf(state, hq);
  return ({ hex }) => stationWorth(state, hq, charges, hex);
}

/** The best stop that has a line. A force that can find none holds its objective, or else makes for an HQ. */
function bestStop(state: State, mover: Mover): Stop {
  const { force } = mover;
  const here: Stop = { hex: force.hex, cost: 0 };
  if (isUnit(mover) && isPost(state, mover.force) && hasRoom(state, mover.force, force.hex)) return here;
  const worthOf = isUnit(mover) ? unitWorth(state, mover) : hqWorth(state, force);
  const modes = modesOf(mover);
  const isRear = modes.length > 1 && enemyDistance(state, force.side, force.hex) > 2 * NEAR;
  const moves = (isRear ? (['road-column'] as const) : modes).flatMap((mode) => stopsOf(state, mover, mode));
  const ranked = [here, ...moves]
    .filter(({ hex }) => !isUnit(mover) || hasRoom(state, mover.force, hex))
    .map((stop) => ({ stop, worth: worthOf(stop) + (stop === here ? WORTH.staying : -stop.cost / 600) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ stop }) => stop);
  const hqs = state.hqs[force.side].filter(({ id }) => id !== force.id);
  const nearness = ({ hex }: Stop): number => -Math.min(...hqs.map((hq) => hexesBetween(state, hex, hq.hex)));
  return ranked.find(({ hex }) => keepsLine(state, force, hex)) ?? best(ranked, nearness) ?? ranked[0] ?? here;
}

/** Defenders with no size of their own are not worth a chit. */
function brushing(state: State, mover: Mover<Unit>, attack: CommandOf<'attack'>): PlayerCommand | undefined {
  const { type: _, attack: __, ...order } = attack;
  const command = { ...order, type: 'brush-aside', die: 6 } as const;
  const isToken = unitsIn(state, enemyOf(order.side), order.hex).every(({ size }) => size === 0);
  return isToken && !barsBrushing(state, mover, command) ? command : undefined;
}

/** A unit that is far from the enemy stays on the move, for the sake of its bonus movement (7.6). */
function halt(state: State, mover: Mover<Unit>): PlayerCommand | undefined {
  const { force, segment } = mover;
  const attack = bestAttack(state, mover)?.command;
  if (attack) return brushing(state, mover, attack) ?? attack;
  const isMarching = enemyDistance(state, force.side, force.hex) > 1 && !isPost(state, force);
  const cover = bestCover(state, deploymentsOf(state, mover));
  const gain = coverFrom(state, cover) - coverIn(state, force.terrain);
  if (segment.kind === 'initial' && force.mode && isMarching) {
    const isDefending = force.side === 'nato' && enemyDistance(state, force.side, force.hex) <= NEAR;
    return isDefending && gain > 0 ? cover : undefined;
  }
  return gain > 0 || force.mode === 'road-column' ? cover : undefined;
}

/** A unit plans its move once. One that is under way has arrived, or was selected only to be passed over. */
function orderFor(state: State, mover: Mover): PlayerCommand | undefined {
  const { side, id: unit } = mover.force;
  if (isUnit(mover) && isUnderWay(mover)) return halt(state, mover);
  const { path, mode } = bestStop(state, mover);
  if (path && mode) return { type: 'move', side, unit, path: path(), mode };
  return isUnit(mover) ? halt(state, mover) : undefined;
}

/** The force that is moving comes first, and cadres last, so that they follow their brigades. */
const movement: Answer = (seat, state) => {
  const segment = segmentOf(state);
  if (!segment) return undefined;
  const turnOf = (id: string): number =>
    id === segment.move?.unit ? 0 : findUnit(state, id)?.kind === 'cadre' ? 2 : 1;
  const ids = (seat.decision.units ?? []).toSorted((a, b) => turnOf(a) - turnOf(b));
  for (const id of ids) {
    const mover = moverNamed(state, segment, id);
    const order = 'code' in mover ? undefined : orderFor(state, mover);
    const skip = id === ids.at(-1) ? undefined : listed(seat, 'select-mover').find(({ unit }) => unit === id);
    if (order ?? skip) return order ?? skip;
  }
  return undefined;
};

const displacement: Answer = (seat, state) =>
  best(listed(seat, 'displace'), ({ hq: id, hex }) => {
    const hq = findHq(state, id);
    return hq ? stationWorth(state, hq, chargesOf(state, hq), hex) + (keepsLine(state, hq, hex) ? 20 : 0) : 0;
  });

export const MOVEMENT: Answers = {
  movement,
  displacement,
  'interdicted-column': (seat, state) => bestCover(state, listed(seat, 'deploy')),
};
