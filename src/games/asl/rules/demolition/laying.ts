// Placing and Setting a DC in the Movement Phase (A23.3, A23.7).
import { bar, barred, isBar, isRefusal, refusal } from '../../../../core/citation.js';
import { nullable } from '../../../../core/codec.js';
import { idsOf } from '../../../../core/lists.js';
import type { Handler } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { Count, enemyOf, Figure, Id, Label, type Side } from '../../terms.js';
import { type Asl, type Bar, type Modifier, type Play, type Refusal, step } from '../../types.js';
import { current, mark, note } from '../changes.js';
import { rollDie } from '../dice.js';
import { mayHoldEnemy } from '../fire/aiming.js';
import { barsFiring } from '../fire/group.js';
import { barsUser, isCharge, sappersOf, xNumberOf } from '../flame/stores.js';
import { noSuchLocation, noSuchUnit, specialBan, totalOf } from '../modifiers.js';
import { bestLeader, canLead, leadershipDrm } from '../morale/levels.js';
import { allowanceOf } from '../movement/allowance.js';
import { costOf, type Price } from '../movement/costs.js';
import { stackFor } from '../movement/declarations.js';
import { Mover } from '../movement/mover.js';
import { canGoOn, mustGoOn } from '../movement/onward.js';
import { plainPrice } from '../movement/policy.js';
import { exposeStack, muster, spend } from '../movement/spending.js';
import { isStack, mapStack, marching, marchOf, membersOf, movingStack } from '../movement/stack.js';
import { noteMarch, refuse, refuseStack, setOut, type Stack } from '../movement/stack.js';
import { barsManner, barsPaying } from '../movement/strides.js';
import { sizeOf } from '../personnel.js';
import { areAdjacent } from '../sight.js';
import { boardOf, findWeapon, ownUnit, ownWeapon, placeAt, placeOf } from '../units.js';
import { type Possessed, refsOf, unitsAt } from '../units.js';
import { announce, bearerDrm } from './blast.js';
import type { PlacedCharge } from './terms.js';

type Placing = CommandOf<'place-dc'>;
type Setting = CommandOf<'set-dc'>;

/** Who does the work, and the MF that it takes. */
export interface Work extends Possessed {
  readonly stack: Stack;
  readonly mf: number;
  readonly modifiers: readonly Modifier[];
}

function bearerOf(state: State, side: Side, id: string, rule: 'A23.3' | 'A23.7'): Possessed | Refusal {
  const held = ownWeapon(state, side, id);
  if (!held) return noSuchUnit(rule, id);
  const { unit, weapon } = held;
  const barring = isCharge(state, weapon) ? barsUser(unit, rule) : bar('not-a-dc', rule, 'is not a DC');
  if (barring) return barred(barring, id, { units: [unit.id] });
  if (unit.mounted !== undefined)
    return barred(bar('mounted', 'A13.4', 'can only be Thrown by Cavalry'), id, { units: [unit.id] });
  const unfit = unit.berserk
    ? bar('berserk', 'A15.431', 'is berserk, and can only Throw a DC')
    : barsFiring(state, unit);
  return refuse(unit, unfit) ?? held;
}

/** What it would cost the bearer to enter the Location, without Bypass. */
function placingPrice(state: State, bearer: Unit, to: Place): Price | Bar {
  const from = placeOf(state, bearer);
  if (to === from) return bar('own-location', 'A23.61', 'cannot Place a DC in its own Location');
  if (!areAdjacent(state, from, to)) return bar('not-adjacent', 'A23.3', `is not ADJACENT to ${to.label}`);
  if (!mayHoldEnemy(state, bearer.side, to)) return bar('no-target', 'A7.4', `has nobody to attack in ${to.label}`);
  return (
    specialBan(state, 'fire', bearer, to) ??
    barsManner(bearer, {}, undefined) ??
    plainPrice(new Mover(state, [bearer]), to)
  );
}

/** The whole moving stack waits for the bearer, unless some have been selected to split off with him. */
export function planPlacing(state: State, { side, weapon, target, assault }: Placing): Work | Refusal {
  const [held, to] = [bearerOf(state, side, weapon, 'A23.3'), boardOf(state).place(target)];
  if (isRefusal(held)) return held;
  if (!to) return noSuchLocation(target);
  const moving = state.selected[side].length > 0 ? [] : idsOf(movingStack(state));
  const picked = stackFor(state, side, [held.unit.id, ...(moving.includes(held.unit.id) ? moving : [])]);
  if (isRefusal(picked)) return picked;
  if (assault && picked.some((unit) => marchOf(unit).spent > 0 || (marchOf(unit).doubleTime ?? unit.berserk))) {
    return refuseStack(picked, bar('too-late', 'A4.61', 'can declare Assault Movement only first, and not in haste'));
  }
  const stack = assault ? mapStack(picked, (unit) => marching(unit, { assault })) : picked;
  const price = placingPrice(state, stack.find(({ id }) => id === held.unit.id) ?? held.unit, to);
  if (isBar(price)) return barred(price, held.unit.id, { units: [held.unit.id], hexes: [to.label] });
  const mf = costOf(price.modifiers);
  const after = mapStack(stack, (unit) => marching(unit, { spent: marchOf(unit).spent + mf, offRoad: true }));
  const unfinished = mustGoOn(after[0]);
  const stranded = unfinished && !canGoOn(state, after) ? refuseStack(stack, unfinished) : undefined;
  const refused = barsPaying(state, stack, mf, { ...price, isByRoad: false }) ?? stranded;
  return refused ?? { ...held, stack, mf, modifiers: price.modifiers };
}

/** It takes all the MF of the bearer, and of any leader who helps him. */
function planSetting(state: State, { side, weapon, leader: name }: Setting): Work | Refusal {
  const held = bearerOf(state, side, weapon, 'A23.7');
  if (isRefusal(held)) return held;
  if (state.selected[side].length > 0) {
    return refusal('unfinished', 'A23.7', 'The units that have been selected must act first');
  }
  const leader = name === undefined ? undefined : ownUnit(state, side, name);
  if (name !== undefined && (!leader || leader === held.unit || !canLead(state, leader))) {
    return noSuchUnit('A23.7', name);
  }
  const stack = stackFor(state, side, idsOf(leader ? [held.unit, leader] : [held.unit]));
  if (isRefusal(stack)) return stack;
  const mf = Math.min(...stack.map((unit) => allowanceOf(state, unit, stack).value));
  const isFresh = mf > 0 && marchOf(stack[0]).spent === 0 && marchOf(stack[0]).entered === 0;
  return isFresh
    ? { ...held, stack, mf, modifiers: [] }
    : refuseStack(stack, bar('out-of-points', 'A23.7', 'needs all its MF to Set a DC'));
}

export const settingDrm = (state: State, bearer: Unit, stack: readonly Unit[]): Modifier[] =>
  leadershipDrm(state, bestLeader(state, bearer, stack), bearer, 'A23.7');

function takeFromBearer(play: Play, { unit, weapon }: Possessed): void {
  note(play, unit, { weapons: unit.weapons.filter((each) => each !== weapon) });
}

export const placedBy = (state: State, { unit, weapon }: Possessed, to: Place): PlacedCharge => ({
  ...{ id: weapon.id, type: weapon.type, location: to.label, side: unit.side },
  dudOn: xNumberOf(state, unit, weapon),
  modifiers: bearerDrm(state, unit, to),
});

function place(play: Play, held: Possessed, location: string): void {
  const { state } = play;
  const { unit } = held;
  const charge = placedBy(state, held, placeAt(state, location));
  const { id } = charge;
  takeFromBearer(play, held);
  note(play, unit, { usedFtOrDc: true });
  for (const enemy of unitsAt(state, enemyOf(unit.side), location).filter(({ concealed }) => concealed)) {
    note(play, enemy, { concealedFrom: [...(enemy.concealedFrom ?? []), id] });
  }
  play.set({ placedCharges: [...state.placedCharges, charge] });
  play.emit({ type: 'dc-placed', rule: 'A23.3', weapon: id, location });
}

/** The work is done only if the bearer has come through the fire that it drew. With no `target`, the DC is Set. */
const finish = step('finish-dc', { stack: Count, weapon: Id, target: nullable(Label) }, (play, work) => {
  const { state } = play;
  const { weapon, target } = work;
  const held = findWeapon(state, weapon);
  const stack = membersOf(state, work.stack);
  if (target === null) noteMarch(play, stack, { halted: true });
  if (!held || !stack.includes(held.unit) || held.unit.broken || held.unit.pinned) {
    return play.emit({ type: 'dc-interrupted', rule: target === null ? 'A23.7' : 'A23.3', weapon });
  }
  if (target !== null) return place(play, held, target);
  const { id: by, side, location } = held.unit;
  const modifiers = settingDrm(state, held.unit, stack);
  const [die, drm] = [rollDie(play, 'A23.7', weapon), totalOf(modifiers)];
  const passed = die + drm <= sizeOf(state, held.unit);
  play.emit({ type: 'dc-set-roll', rule: 'A23.7', weapon, location, die, modifiers, drm, passed });
  if (!passed) return;
  takeFromBearer(play, held);
  const charge = { id: weapon, type: held.weapon.type, location, side, by, serial: state.serial, fresh: true } as const;
  play.set({ setCharges: [...state.setCharges, charge] });
});

const toil = step('work-on-dc', { stack: Count, mf: Figure, weapon: Id, target: nullable(Label) }, (play, work) => {
  const { mf, ...rest } = work;
  const units = membersOf(play.state, work.stack);
  if (isStack(units)) play.later(...exposeStack(play, units, mf, false), finish(rest), muster({ stack: work.stack }));
});

export const placing: Required<Handler<Asl, Placing, object>> = {
  check: (state, command) => [planPlacing(state, command)].find(isRefusal),
  answer(play, command) {
    const work = planPlacing(play.state, command);
    if (isRefusal(work)) return;
    const { weapon, assault } = command;
    const target = placeAt(play.state, command.target).label;
    const units = setOut(play, work.stack);
    if (assault) {
      play.emit({ type: 'move-declared', rule: 'A4.61', units: refsOf(units), manner: 'Assault Movement' });
      noteMarch(play, units, { assault });
    }
    const risks = announce(play, work.unit, 'A23.3', { weapon, location: target, manner: 'place' });
    spend(play, units, work.mf, 'A23.3', 'demolition');
    play.later(...risks, toil({ stack: marchOf(units[0]).stack, mf: work.mf, weapon, target }));
  },
};

export const setting: Required<Handler<Asl, Setting, object>> = {
  check: (state, command) => [planSetting(state, command)].find(isRefusal),
  answer(play, command) {
    const work = planSetting(play.state, command);
    if (isRefusal(work)) return;
    const { weapon } = command;
    const units = setOut(play, work.stack);
    const risks = announce(play, work.unit, 'A23.7', { weapon, location: work.unit.location, manner: 'set' });
    spend(play, units, work.mf, 'A23.7', 'demolition');
    for (const unit of units) mark(play, current(play, unit), 'A4.62', { hazardous: true });
    play.later(...risks, toil({ stack: marchOf(units[0]).stack, mf: work.mf, weapon, target: null }));
  },
};

export function layingOptions(state: State, side: Side): PlayerCommand[] {
  return sappersOf(state, side).flatMap((unit) =>
    idsOf(unit.weapons.filter((weapon) => isCharge(state, weapon))).flatMap((weapon) => {
      const placings = boardOf(state)
        .crossings(placeOf(state, unit))
        .map(({ to }): Placing => ({ type: 'place-dc', side, weapon, target: to.label }))
        .flatMap((command): Placing[] => [command, { ...command, assault: true }]);
      const alone: Setting = { type: 'set-dc', side, weapon };
      const settings = [alone, ...unitsAt(state, side, unit.location).map(({ id }) => ({ ...alone, leader: id }))];
      return [
        ...placings.filter((command) => !placing.check(state, command, {})),
        ...settings.filter((command) => !setting.check(state, command, {})),
      ];
    }),
  );
}
