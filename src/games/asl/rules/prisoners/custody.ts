// Transferring, abandoning and exchanging prisoners, in their captors' own Rally and Advance Phases (A20.5, A20.51).
import { bar, barred, refusal } from '../../../../core/citation.js';
import type { Handler, Handlers, Task } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import { catalogue } from '../../catalogue.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Asl, Bar, Play, Refusal } from '../../types.js';
import { current, note, removeUnit } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { noSuchUnit } from '../modifiers.js';
import { split } from '../morale/casualties.js';
import { areKin, isGoodOrder, isMmc, isSquad, typeOf } from '../personnel.js';
import { canGuard, putUnder, release } from '../rout/prisoners.js';
import { settle } from '../settle.js';
import { captivesOf, ownUnit, prisonersOf, refOf, unitsAt } from '../units.js';
import { levyOf } from './rearming.js';

type Order = CommandOf<'transfer-prisoner' | 'abandon-prisoner' | 'exchange-prisoners'>;

interface Custody {
  readonly prisoner: Unit;
  readonly guard: Unit;
}

function custodyOf(state: State, { side, unit }: Order): Custody | undefined {
  const prisoner = ownUnit(state, enemyOf(side), unit);
  const guard = prisoner?.guard === undefined ? undefined : ownUnit(state, side, prisoner.guard);
  return guard && prisoner && { prisoner, guard };
}

const refuse = (unit: Unit, barring: Bar | false | undefined): Refusal | undefined =>
  barring ? barred(barring, unit.id, { units: [unit.id] }) : undefined;

/** Prisoners change hands as a SW does (A4.431), but at no cost to either unit. */
const barsHolder = (unit: Unit): Refusal | undefined =>
  refuse(unit, (!isGoodOrder(unit) || unit.pinned) && bar('cannot-handle', 'A20.5', 'is pinned, or not in Good Order'));

function barsTime(state: State, side: Side): Refusal | undefined {
  const hasBegun = state.selected[side].length > 0 || (state.phase === 'advance' && state.advanceBegun);
  if (side === state.attacker && !hasBegun) return undefined;
  return refusal('wrong-time', 'A20.5', 'A Guard sees to that in his own Rally Phase, or as his Advance Phase starts');
}

function barsTransferring(state: State, { prisoner, guard }: Custody, to: string): Refusal | undefined {
  const taker = ownUnit(state, guard.side, to);
  if (!taker) return noSuchUnit('A20.5', to);
  const isApart = taker === guard || !unitsAt(state, guard.side, guard.location).includes(taker);
  const isFull = !canGuard(state, taker, [prisoner]);
  return (
    refuse(prisoner, isApart && bar('not-stacked', 'A20.5', 'can go only to another unit in its Location')) ??
    barsHolder(taker) ??
    refuse(taker, isFull && bar('too-many-prisoners', 'A20.51', `is unarmed, or has no room for ${prisoner.id}`)) ??
    refuse(prisoner, prisoner.passedOn === state.phase && bar('changed-hands', 'A20.5', 'has just changed hands'))
  );
}

const squadFor = (state: State, half: Unit): string | undefined =>
  catalogue(state.scenario.components).squadOf(half.type)?.id ?? levyOf(state, half, 'squad');

function barsExchanging(state: State, { prisoner, guard }: Custody, name: string | undefined): Refusal | undefined {
  const no = (reason: string): Bar => bar('cannot-exchange', 'A20.51', reason);
  const other = prisonersOf(state, guard).find(({ id }) => id === name && id !== prisoner.id);
  const done = [prisoner, other].find((unit) => unit?.exchanged === state.phase);
  if (done) return refuse(done, no('has just been exchanged'));
  if (name === undefined) {
    const { halfSquad: type } = typeOf(state, prisoner);
    if (type === undefined) return refuse(prisoner, no('is not a squad'));
    const half = { ...prisoner, type };
    return refuse(guard, !canGuard(state, guard, [half, half]) && no('has no room for two half-squads'));
  }
  const isHalf = (unit: Unit): boolean =>
    isMmc(state, unit) &&
    !isSquad(state, unit) &&
    areKin(state, typeOf(state, unit).nation, typeOf(state, prisoner).nation);
  const isPair = other !== undefined && [prisoner, other].every(isHalf) && squadFor(state, prisoner) !== undefined;
  return refuse(
    prisoner,
    !isPair && no('makes a squad only as one of two half-squads or crews of one nation and Guard'),
  );
}

function barsOrder(state: State, order: Order): Refusal | undefined {
  const custody = custodyOf(state, order);
  if (!custody) return refusal('no-such-prisoner', 'A20.5', `You hold no prisoner ${order.unit}`);
  const refused = barsTime(state, order.side) ?? barsHolder(custody.guard);
  if (refused || order.type === 'abandon-prisoner') return refused;
  return order.type === 'transfer-prisoner'
    ? barsTransferring(state, custody, order.to)
    : barsExchanging(state, custody, order.other);
}

function transfer(play: Play, { prisoner, guard }: Custody, to: string): void {
  const named = ownUnit(play.state, guard.side, to);
  if (!named) return;
  const taker = unhide(play, named, 'A12.141');
  putUnder(play, prisoner, taker);
  note(play, prisoner, { passedOn: play.state.phase });
  play.emit({ type: 'guard-changed', rule: 'A20.5', unit: prisoner.id, guard: refOf(taker) });
  play.later(...riskConcealment([guard, taker], 'near', 'A12.141'));
}

function abandon(play: Play, { prisoner }: Custody): void {
  release(play, prisoner, 'A20.53');
  if (current(play, prisoner).unarmed) note(play, prisoner, { abandoned: true });
}

function exchange(play: Play, { prisoner }: Custody, name: string | undefined): void {
  note(play, prisoner, { exchanged: play.state.phase });
  const other = name === undefined ? undefined : ownUnit(play.state, prisoner.side, name);
  const type = other && squadFor(play.state, prisoner);
  if (other && type) {
    note(play, prisoner, { type });
    removeUnit(play, other);
    play.emit({ type: 'recombined', rule: 'A20.51', unit: prisoner.id, other: other.id, unitType: type });
  } else split(play, prisoner, 'A20.51');
}

function obey(play: Play, order: Order): void {
  const custody = custodyOf(play.state, order);
  if (!custody) return;
  if (order.type === 'transfer-prisoner') transfer(play, custody, order.to);
  else if (order.type === 'abandon-prisoner') abandon(play, custody);
  else exchange(play, custody, order.other);
  play.later(settle());
}

export function custodyOptions(state: State, side: Side): PlayerCommand[] {
  const held = captivesOf(state, enemyOf(side));
  if (held.length === 0) return [];
  return held
    .flatMap(({ id: unit, location }): Order[] => [
      ...unitsAt(state, side, location).map(({ id }): Order => ({ type: 'transfer-prisoner', side, unit, to: id })),
      { type: 'abandon-prisoner', side, unit },
      { type: 'exchange-prisoners', side, unit },
      ...held.map(({ id }): Order => ({ type: 'exchange-prisoners', side, unit, other: id })),
    ])
    .filter((order) => !barsOrder(state, order));
}

/** The handlers of these commands, for a question that `again` puts once more. */
export function custodyHandlers<Payload>(again: (payload: Payload) => Task): Handlers<Asl, Payload> {
  const handler: Handler<Asl, Order, Payload> = {
    check: barsOrder,
    answer(play, order, payload) {
      obey(play, order);
      play.later(again(payload));
    },
  };
  return { 'transfer-prisoner': handler, 'abandon-prisoner': handler, 'exchange-prisoners': handler };
}
