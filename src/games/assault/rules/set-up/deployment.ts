// 5.8 and 6.7: the order in which the sides place their counters.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { oneOf, quote } from '../../../../core/codec.js';
import { without } from '../../../../core/lists.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import { CORNERS } from '../../../../hex/facing.js';
import type { Hex } from '../../../../hex/grid.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import { battleOf, boardOf, cardOf, sideOf } from '../../theatre.js';
import { type Recruit, type State, type Unit, withSide } from '../../state.js';
import { COLOURS, enemyOf, Side, SIDES } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { dig } from '../organisation.js';
import { rollOff } from '../initiative.js';
import { altered, findUnit, isInfantry, setUnits, unitOf } from '../units.js';
import { findOwn, standingAt } from '../whereabouts.js';
import { turnUp } from './muster.js';
import { areaOf, barsPlacing, canPlace, findPlaceable, placeable, Stage } from './placing.js';

/** One side places all; the sides alternate, from this one; or both place at once. */
const Order = { stage: Stage, side: Side, how: oneOf(['whole', 'alternate', 'secret']) };
interface Order {
  readonly stage: Stage;
  readonly side: Side;
  readonly how: 'whole' | 'alternate' | 'secret';
}

function placing(state: State, { stage, side, how }: Order): Side[] {
  if (how === 'secret') return SIDES.filter((each) => !state.ready.includes(each));
  if (canPlace(state, side, stage)) return [side];
  return how === 'alternate' && canPlace(state, enemyOf(side), stage) ? [enemyOf(side)] : [];
}

/** The counter as a command would have it stand: on foot, if a mounted patrol dismounts. */
function asPlaced(state: State, recruit: Recruit, dismount = false): Recruit {
  const card = dismount ? cardOf(state, recruit).dismounted : undefined;
  return card === undefined ? recruit : { ...recruit, card, name: `${cardOf(state, { card }).name} ${recruit.id}` };
}

function placings(state: State, chosen: Recruit): PlayerCommand[] {
  const { side, id: unit } = chosen;
  const mayDismount = state.phase === 'set-up' && cardOf(state, chosen).dismounted !== undefined;
  const listed: CommandOf<'place'>[] = [];
  const offer = (recruit: Recruit, at: Hex): void => {
    const hex = boardOf(state).label(at);
    const add = (place: CommandOf<'place'>): number =>
      listed.push(recruit === chosen ? place : Object.assign(place, { dismount: true }));
    if (barsPlacing(state, recruit, at)) {
      for (const carrier of standingAt(state, side, at))
        if (!barsPlacing(state, recruit, at, carrier)) add({ type: 'place', side, unit, hex, carrier: carrier.id });
    } else if (isInfantry(state, recruit)) add({ type: 'place', side, unit, hex });
    else for (const facing of CORNERS) add({ type: 'place', side, unit, hex, facing });
  };
  const onFoot = mayDismount ? asPlaced(state, chosen, true) : undefined;
  for (const at of areaOf(state, chosen)) {
    offer(chosen, at);
    if (onFoot) offer(onFoot, at);
  }
  return listed;
}

function checkChosen(
  state: State,
  { side, unit: id }: CommandOf<'select' | 'place'>,
  { stage }: Order,
  check?: (recruit: Recruit) => Refusal | undefined,
): Refusal | undefined {
  const recruit = findPlaceable(state, side, stage, id);
  const selected = state.selected[side];
  if (!recruit) return refusal('not-available', '5.8', `No unit ${quote(id)} can be placed now`);
  return selected === null || (check && selected === id)
    ? check?.(recruit)
    : refusal('unfinished', '5.8', 'The selected unit must be placed first', { units: [selected] });
}

const checkPlace = (state: State, command: CommandOf<'place'>, order: Order): Refusal | undefined =>
  checkChosen(state, command, order, (chosen) => {
    const { hex: label, facing, carrier: id, dismount } = command;
    const [hex, recruit] = [boardOf(state).hex(label), asPlaced(state, chosen, dismount)];
    // Only the side's own units are looked at, since the enemy's may be behind a screen.
    const carrier = id === undefined ? undefined : findOwn(state, command.side, id);
    const barring =
      (areaOf(state, chosen).has(hex)
        ? undefined
        : bar('outside-area', '5.8', `must be placed in its own area, which ${label} is not in`)) ??
      (dismount && (recruit === chosen || state.phase !== 'set-up')
        ? bar('not-mounted', 'trait-mounted-patrol', 'cannot dismount')
        : undefined) ??
      (id !== undefined && !carrier
        ? bar('no-transport', '5.8', `has no vehicle ${quote(id)} to be loaded on`)
        : undefined) ??
      ((facing === undefined) === (carrier !== undefined || isInfantry(state, recruit))
        ? undefined
        : bar('facing', '5.8', 'needs a facing if, and only if, it is a gun or a vehicle on the ground')) ??
      barsPlacing(state, recruit, hex, carrier);
    return barring && barred(barring, chosen.name, { units: [chosen.id], hexes: [label] });
  });

function tell(play: Play, unit: Unit, secrecy?: { readonly seenBy: readonly Side[] } | { readonly shown: true }): void {
  const { hex, facing, carrier } = unit;
  play.emit({
    type: 'placed',
    rule: play.state.phase === 'set-up' ? '5.8' : '6.7',
    unit: unit.id,
    name: unit.name,
    hex,
    facing,
    carrier,
    ...secrecy,
  });
}

const setSelected = (play: Play, side: Side, id: string | null): void =>
  play.set({ selected: withSide(play.state.selected, side, id) });

const markReady = (play: Play): void =>
  play.set({
    ready: SIDES.filter((side) => play.state.ready.includes(side) || !canPlace(play.state, side, 'main')),
  });

const clearPlaced = (play: Play): void =>
  play.set({ reserve: play.state.reserve.filter(({ id }) => !findUnit(play.state, id)) });

const deployment: MakeTask<Order> = ask('deployment', Order, {
  side: placing,
  rule: ({ phase }) => (phase === 'set-up' ? '5.8' : '6.7'),
  isOpen: (state, order) => placing(state, order).length > 0,
  options(state, { stage }, side) {
    const chosen = findPlaceable(state, side, stage, state.selected[side]);
    return chosen
      ? placings(state, chosen)
      : placeable(state, side, stage).map(({ id }) => ({ type: 'select', side, unit: id }));
  },
  picks: (state, command, order) =>
    command.type === 'place' && state.selected[command.side] === null && !checkPlace(state, command, order)
      ? [{ type: 'select', side: command.side, unit: command.unit }, command]
      : undefined,
  on: {
    select: {
      check: (state, command, order) => checkChosen(state, command, order),
      answer(play, { side, unit }, order) {
        setSelected(play, side, unit);
        play.later(deployment(order.how === 'secret' ? order : { ...order, side }));
      },
    },
    place: {
      check: checkPlace,
      answer(play, { side, unit: id, hex, facing = 0, carrier = null, dismount }, order) {
        const recruit = play.state.reserve.find((each) => each.id === id);
        if (!recruit) return;
        const unit = altered(unitOf(asPlaced(play.state, recruit, dismount), hex), { facing, carrier });
        setUnits(play, side, (units) => [...units, unit]);
        setSelected(play, side, null);
        tell(play, unit, order.how === 'secret' ? { seenBy: [side] } : undefined);
        if (order.how === 'secret') markReady(play);
        else play.set({ reserve: without(play.state.reserve, recruit) });
        play.later(
          deployment({
            ...order,
            side: order.how === 'alternate' ? enemyOf(side) : order.how === 'whole' ? side : 'german',
          }),
        );
      },
    },
  },
});

const raiseScreen = step('raise-screen', {}, (play) => {
  play.set({ screened: true });
  markReady(play);
});

const lowerScreen = step('lower-screen', {}, (play) => {
  for (const unit of play.state.reserve.flatMap(({ id }) => findUnit(play.state, id) ?? []))
    tell(play, unit, { shown: true });
  clearPlaced(play);
  play.set({ screened: false, ready: [] });
});

const whole = (stage: Stage, side: Side): Task => deployment({ stage, side, how: 'whole' });

export const inTurn = (stage: Stage, side: Side): Task[] => [whole(stage, side), whole(stage, enemyOf(side))];

const entrench = step('entrench', {}, (play) => {
  for (const colour of COLOURS) {
    const infantry = play.state.units[sideOf(play.state, colour)].filter(
      (unit) => isInfantry(play.state, unit) && unit.carrier === null,
    );
    for (const { hex } of infantry.slice(0, battleOf(play.state).dugIn?.[colour] ?? 0)) dig(play, hex, '5.8');
  }
});

export const deploy = step('deploy', {}, (play) => {
  const { setUp } = battleOf(play.state);
  if (play.state.reserve.length + play.state.faceDown.length === 0) return;
  const side =
    setUp === 'alternate'
      ? rollOff(play, '5.8', 'placing first')
      : sideOf(play.state, setUp === 'red-first' ? 'red' : 'blue');
  const second = enemyOf(side);
  const mounted = [turnUp({ side }), ...inTurn('mounted', side)];
  // Formations that are face down stay so for as long as their side has nothing to place.
  const lateComers = [turnUp({ side: second }), whole('mounted', second)];
  const main =
    setUp === 'secret'
      ? [...lateComers, raiseScreen(), deployment({ stage: 'main', side: 'german', how: 'secret' }), lowerScreen()]
      : setUp === 'alternate'
        ? [...lateComers, deployment({ stage: 'main', side, how: 'alternate' })]
        : [whole('main', side), ...lateComers, whole('main', second)];
  play.later(...mounted, ...main, ...inTurn('recon', side), entrench());
});
