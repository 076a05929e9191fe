// 7.2, 7.3: choosing the units of an activation, a pick at a time.
import { EMPTY, plus } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { Id, type Side } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { mark } from '../bookkeeping/markers.js';
import { findUnit } from '../forces.js';
import { unitPost } from '../muster.js';
import { checkUnit, loneRule } from './eligibility.js';
import { barsUnit, hasJoiner, joiners } from './joining.js';
import { barsRally, barsReEquipping, barsSupplies, flyInSupplies, rally, recoveries, reEquip } from './recovery.js';
import { moveReserves } from './reserve.js';
import { carryOut } from './segments.js';
import { selectionOf } from './selection.js';
import { type Activation, activationFields, Shortage } from './terms.js';

export const ruleOf = ({ side, hq, reserve }: Activation): RuleId =>
  reserve ? '7.5.1' : hq === null ? loneRule(side) : '7.2';

export const hasChoice = (state: State, activation: Activation): boolean =>
  hasJoiner(state, activation) || recoveries(state, activation).length > 0;

const close = (play: Play, activation: Activation): void =>
  activation.reserve ? moveReserves(play, activation) : carryOut(play, activation.side, activation.hq);

/** Asks for the next pick, or goes on with the activation when there is none to make. */
function proceed(play: Play, activation: Activation): void {
  if (hasChoice(play.state, activation)) play.later(unitActivation(activation));
  else close(play, activation);
}

/** 7.1, 7.5.3: an HQ is spent from the moment that it is activated. */
export function activateHq(play: Play, side: Side, id: string, reserve: boolean): void {
  play.emit({ type: 'hq-activated', rule: reserve ? '7.5.1' : '7.1', side, hq: id, reserve });
  mark(play, id, reserve ? '7.5.3' : '7.1', { spent: true });
  proceed(play, { side, hq: id, reserve, chosen: EMPTY, missed: EMPTY });
}

function activateUnit(play: Play, activation: Activation, unit: string): void {
  const { side, hq, reserve, chosen, missed } = activation;
  const post = unitPost(play.state, unit);
  const cadre = post?.division === undefined ? undefined : selectionOf(play.state, activation)?.cadreOver(post)?.id;
  const rule = cadre !== undefined && !reserve ? '7.3' : ruleOf(activation);
  play.emit({ type: 'unit-activated', rule, side, unit, by: cadre ?? hq });
  if (!reserve) play.set({ activated: plus(play.state.activated, unit) });
  proceed(play, { side, hq, reserve, chosen: plus(chosen, unit), missed });
}

/** 5.7, 6.7 */
export const activateAlone = (play: Play, side: Side, id: string): void =>
  activateUnit(play, { side, hq: null, reserve: false, chosen: EMPTY, missed: EMPTY }, id);

const supplyFlight: MakeTask<Activation & { unit: string; marker: Shortage }> = step(
  'supply-flight',
  { ...activationFields, unit: Id, marker: Shortage },
  (play, { unit, marker, ...activation }) => {
    const supplied = findUnit(play.state, unit);
    const isMissed = supplied && !flyInSupplies(play, supplied, marker);
    proceed(play, isMissed ? { ...activation, missed: [...activation.missed, { unit, marker }] } : activation);
  },
);

const unitActivation: MakeTask<Activation> = ask('unit-activation', activationFields, {
  side: (_, { side }) => side,
  rule: (_, activation) => ruleOf(activation),
  about: (_, { hq, chosen }) => ({ units: hq === null ? chosen : [hq, ...chosen] }),
  decline: 'pass',
  options: (state, activation, side) =>
    joiners(state, activation)
      .map(({ id }): PlayerCommand => ({ type: 'activate', side, unit: id }))
      .concat(recoveries(state, activation)),
  on: {
    activate: {
      check: (state, command, activation) =>
        checkUnit(state, command, ruleOf(activation), (unit) => barsUnit(state, activation, unit)),
      answer: (play, { unit }, activation) => activateUnit(play, activation, unit),
    },
    rally: {
      check: (state, command, activation) =>
        checkUnit(state, command, '11.1', (unit) => barsRally(state, activation, unit)),
      answer(play, { unit: id }, activation) {
        const unit = findUnit(play.state, id);
        if (unit) rally(play, unit);
        proceed(play, activation);
      },
    },
    're-equip': {
      check: (state, command, activation) =>
        checkUnit(state, command, '15.2', (unit) => barsReEquipping(state, activation, unit, command.slot)),
      answer(play, { unit: id, slot }, activation) {
        const unit = findUnit(play.state, id);
        if (unit) reEquip(play, unit, slot);
        proceed(play, activation);
      },
    },
    'fly-in-supplies': {
      check: (state, command, activation) =>
        checkUnit(state, command, '16.1.1', (unit) => barsSupplies(state, activation, unit, command.marker)),
      answer: (play, { unit, marker }, activation) => play.later(supplyFlight({ ...activation, unit, marker })),
    },
    pass: { answer: (play, _, activation) => close(play, activation) },
  },
});
