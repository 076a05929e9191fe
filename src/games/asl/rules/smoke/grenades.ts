// Placing smoke grenades in the Movement Phase (A24.1).
import { bar, isRefusal } from '../../../../core/citation.js';
import { listOf, type Values } from '../../../../core/codec.js';
import type { Handler, MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { Count, Figure, type Side } from '../../terms.js';
import { ask, type Asl, type Play, type Refusal, step } from '../../types.js';
import { changed, current, inPrivate } from '../changes.js';
import { riskConcealment } from '../concealment/loss.js';
import { rollDie } from '../dice.js';
import { noSuchLocation, noSuchUnit, totalOf } from '../modifiers.js';
import { barsDeclaring, stackWith } from '../movement/declarations.js';
import { linger } from '../movement/loads.js';
import { canGoOn, mustGoOn } from '../movement/onward.js';
import { spend } from '../movement/spending.js';
import { isStack, mapStack, marching, marchOf, membersOf, noteMarch } from '../movement/stack.js';
import { refuse, refuseAny, setOut, type Stack } from '../movement/stack.js';
import { barsManner, barsPaying } from '../movement/strides.js';
import { settle } from '../settle.js';
import { boardOf, findUnit, findUnits, ownUnit, placeAt, placeOf, refOf, refsOf } from '../units.js';
import { dispersedDrm } from './clouds.js';
import { burn } from './phosphorus.js';
import { barsLanding, barsTarget, barsThrower, exponentOf, FUMBLE, grenadeCost } from './placing.js';
import { grenadeDrm, isLobbed, isMarsh, reachesUp, withinThrow } from './placing.js';
import { Grenade } from './terms.js';
import { tellSmoke } from './weather.js';

type Throw = CommandOf<'smoke'>;

/** The grenades that a stack has declared for one expenditure, which is that of the dearest (A4.2). */
const salvoFields = { stack: Count, mf: Figure, grenades: listOf(Grenade) };
type Salvo = Values<typeof salvoFields>;

/** The stack must be able to pay, and then still to get out of any Bypass (A4.3, A4.32). */
function barsSpending(state: State, stack: Stack, mf: number): Refusal | undefined {
  const paid = (unit: Unit): Unit => marching(unit, { spent: marchOf(unit).spent + mf, offRoad: true });
  const unfinished = mustGoOn(stack[0]);
  return (
    refuse(stack[0], barsManner(stack[0], {}, undefined)) ??
    barsPaying(state, stack, mf) ??
    (unfinished && !canGoOn(state, mapStack(stack, paid)) ? refuse(stack[0], unfinished) : undefined)
  );
}

function barsThrowing(
  state: State,
  stack: Stack,
  { side, unit: name, to: label, wp, assault }: Throw,
): Refusal | undefined {
  const unit = stack.find(({ id }) => id === ownUnit(state, side, name)?.id);
  if (!unit) return noSuchUnit('A24.1', name);
  if (unit.offboard) return refuse(unit, bar('offboard', 'A2.52', 'can do nothing until it enters'));
  const to = boardOf(state).place(label);
  if (!to) return noSuchLocation(label);
  const ready = assault ? mapStack(stack, (each) => marching(each, { assault })) : stack;
  return (
    refuse(unit, barsThrower(state, unit, wp) ?? barsTarget(state, unit, to), [to.label]) ??
    refuseAny(stack, (each) => assault && barsDeclaring(each, { assault })) ??
    barsSpending(state, ready, grenadeCost(unit, to.label))
  );
}

/** The attempts open to the squads of a stack. */
export function throwsOf(state: State, side: Side, stack: Stack): Throw[] {
  const throwers = stack.filter((unit) => !barsThrower(state, unit) && !unit.offboard);
  if (throwers.length === 0) return [];
  const { spent, assault } = marchOf(stack[0]);
  const mayAssault = spent === 0 && !assault && !stack.some((each) => barsDeclaring(each, { assault: true }));
  const assaulting = mayAssault && mapStack(stack, (each) => marching(each, { assault: true }));
  const paces = new Map<number, readonly (true | undefined)[]>();
  /** Whether it could pay as it is, and in Assault Movement. */
  const pacesFor = (mf: number): readonly (true | undefined)[] => {
    const open = paces.get(mf) ?? [
      ...(barsSpending(state, stack, mf) ? [] : [undefined]),
      ...(!assaulting || barsSpending(state, assaulting, mf) ? [] : [true as const]),
    ];
    paces.set(mf, open);
    return open;
  };
  const throws: Throw[] = [];
  for (const unit of throwers) {
    const kinds = barsThrower(state, unit, true) ? [undefined] : [undefined, true as const];
    for (const place of withinThrow(state, unit)) {
      if (barsLanding(state, unit, place)) continue;
      const plain: Throw = { type: 'smoke', side, unit: unit.id, to: place.label };
      for (const pace of pacesFor(grenadeCost(unit, place.label))) {
        for (const wp of kinds) throws.push(changed(plain, { wp, assault: pace }));
      }
    }
  }
  return throws;
}

const attempt = step('place-grenade', { grenade: Grenade }, (play, { grenade: { unit: ref, to, wp } }) => {
  const { state } = play;
  const unit = findUnit(state, ref);
  // Another grenade of the same stack may have been WP, and have broken or pinned it.
  if (!unit || unit.broken || unit.pinned) return;
  const [from, name] = [placeOf(state, unit), refOf(unit)];
  const [die, modifiers, exponent] = [rollDie(play, 'A24.1', name), grenadeDrm(unit), exponentOf(state, unit, wp)];
  const figures = { die, modifiers, drm: totalOf(modifiers), exponent, passed: die + totalOf(modifiers) <= exponent };
  play.emit({ type: 'grenade-rolled', rule: 'A24.1', unit: name, ...figures, ...inPrivate(unit) });
  if (die === FUMBLE) noteMarch(play, [unit], { halted: true });
  if (!figures.passed) return;
  let landing = placeAt(state, to);
  if (isLobbed(from, landing)) {
    const lob = rollDie(play, 'A24.1', `${name} to ${to}`);
    play.emit({ type: 'grenade-lobbed', rule: 'A24.1', unit: name, to, die: lob, passed: reachesUp(lob) });
    if (!reachesUp(lob)) landing = from;
  }
  if (isMarsh(landing)) return;
  const kind = wp ? { wp } : {};
  const smoke = { location: landing.label, drm: dispersedDrm(kind), grenade: true, ...kind } as const;
  play.set({ smoke: [...state.smoke, smoke] });
  tellSmoke(play, 'smoke-placed', wp ? 'A24.3' : 'A24.1', smoke);
  if (wp) burn(play, from.label, landing.label);
});

/** The SMOKE is in place before the DEFENDER fires for the MF that it has cost. */
const throwAll = step('throw-grenades', salvoFields, (play, { stack, mf, grenades }) => {
  const members = membersOf(play.state, stack);
  if (!isStack(members)) return;
  spend(play, members, mf, 'A24.1', 'smoke');
  noteMarch(play, members, { onSmoke: (marchOf(members[0]).onSmoke ?? 0) + mf });
  const throwers = findUnits(
    play.state,
    grenades.map(({ unit }) => unit),
  );
  play.later(
    ...riskConcealment(throwers, 'near', 'A12.141'),
    ...grenades.map((grenade) => attempt({ grenade })),
    settle(),
    linger({ stack, mf }),
  );
});

/** Adds a squad's grenade to those of its stack. Whether another could follow is judged as the enemy would judge it. */
function declareGrenade(play: Play, unit: Unit, { to: label, wp }: Throw, salvo: Salvo): void {
  const grenade = { unit: refOf(unit), to: placeAt(play.state, label).label, ...(wp && { wp }) };
  const mf = grenadeCost(unit, grenade.to);
  noteMarch(play, [unit], { threw: true });
  play.emit({ type: 'grenade-declared', rule: wp ? 'A24.3' : 'A24.1', ...grenade, mf });
  const mayJoin = (other: Unit): boolean => (other.concealed ? !marchOf(other).threw : !barsThrower(play.state, other));
  const next = membersOf(play.state, salvo.stack).some(mayJoin) ? moreGrenades : throwAll;
  play.later(next({ stack: salvo.stack, mf: Math.max(mf, salvo.mf), grenades: [...salvo.grenades, grenade] }));
}

function barsJoining(state: State, command: Throw, salvo: Salvo): Refusal | undefined {
  const stack = membersOf(state, salvo.stack);
  if (!isStack(stack)) return noSuchUnit('A24.1', command.unit);
  const settled = bar('too-late', 'A4.2', 'moves with the stack, and in the manner, that its first grenade has fixed');
  return (command.assault ?? command.units) ? refuse(stack[0], settled) : barsThrowing(state, stack, command);
}

/** Squads that throw for the same MF declare it before any of them rolls (A4.2). */
const moreGrenades: MakeTask<Salvo> = ask('grenades', salvoFields, {
  side: ({ attacker }) => attacker,
  rule: 'A24.1',
  about: (state, { stack }) => ({ units: refsOf(membersOf(state, stack)) }),
  decline: 'pass',
  options(state, salvo, side) {
    const stack = membersOf(state, salvo.stack);
    return isStack(stack) ? throwsOf(state, side, stack).filter(({ assault }) => !assault) : [];
  },
  on: {
    pass: { answer: (play, _, salvo) => play.later(throwAll(salvo)) },
    smoke: {
      check: barsJoining,
      answer(play, command, salvo) {
        const unit = ownUnit(play.state, command.side, command.unit);
        if (unit) declareGrenade(play, unit, command, salvo);
      },
    },
  },
});

export const throwing: Required<Handler<Asl, Throw, object>> = {
  check(state, command) {
    const stack = stackWith(state, command.side, command.unit, command.units);
    return isRefusal(stack) ? stack : barsThrowing(state, stack, command);
  },
  answer(play, command) {
    const { side, unit: name, units: names, assault } = command;
    const [picked, unit] = [stackWith(play.state, side, name, names), ownUnit(play.state, side, name)];
    if (isRefusal(picked) || !unit) return;
    const units = setOut(play, picked);
    if (assault && !marchOf(units[0]).assault) {
      play.emit({ type: 'move-declared', rule: 'A4.61', units: refsOf(units), manner: 'Assault Movement' });
      noteMarch(play, units, { assault });
    }
    declareGrenade(play, current(play, unit), command, { stack: marchOf(units[0]).stack, mf: 0, grenades: [] });
  },
};
