// Infantry OVR (A4.15 to A4.152).
import { bar, isRefusal, refusal } from '../../../../core/citation.js';
import { sum } from '../../../../core/lists.js';
import { goOn } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { Count, enemyOf, Label, Ref } from '../../terms.js';
import { ask, type Modifier, type Refusal, type RollingPlay, step } from '../../types.js';
import { dropWeapon, relocate } from '../changes.js';
import { overrunCombat } from '../close-combat/overrun.js';
import { coverFrom } from '../cover.js';
import { drm } from '../modifiers.js';
import { rollCheck } from '../morale/checks.js';
import { canLead, checkLeader, inCheckOrder, leadershipDrm, moraleOf } from '../morale/levels.js';
import { isGoodOrder, isMmc } from '../personnel.js';
import { settle } from '../settle.js';
import { lineBetween, smokeAt } from '../sight.js';
import { nextSniper } from '../snipers/attack.js';
import { boardOf, defenderOf, findUnit, placeAt, placeOf, refsOf, seenAt, unconcealedAt } from '../units.js';
import { blockersAt } from './bypass.js';
import { type Arrival, arrivalFields, originOf } from './arrival.js';
import { arrive, forceBack, putBack } from './detection.js';
import { barsCarrying, barsOverrunning, canOverrun } from './entering.js';
import { exposeStack, muster, retire, spend, takeStride } from './spending.js';
import { barsStirring, isStack, marchOf, membersOf, noteMarch, refuseStack, type Stack } from './stack.js';
import { barsPaying, planStride } from './strides.js';
import { Stride, Testing } from './terms.js';

export interface Test {
  readonly unit: Unit;
  readonly morale: number;
  readonly modifiers: readonly Modifier[];
}

/** The NTCs that an OVR calls for, each with the TEM and the Hindrances of the SMC's Location. */
export function overrunTests(state: State, stack: Stack, from: Place, to: Place, testing: Testing): Test[] {
  const [smc] = blockersAt(state, stack[0], to);
  if (!smc) return [];
  const { chart } = boardOf(state);
  const posture = smc.entrenched ? { entrenched: smc.entrenched } : {};
  const cover = [
    ...coverFrom(state, from, to, lineBetween(state, from, to), posture).modifiers,
    ...drm(sum(to.terrain.map((each) => chart[each].hindrance)) + smokeAt(state, to), 'A4.15', 'Hindrance'),
  ];
  const leaders = inCheckOrder(state, stack).filter((unit) => testing === true && canLead(state, unit));
  const tested = leaders.length > 0 ? leaders.slice(0, 1) : stack.filter((unit) => canOverrun(state, unit));
  return tested.map((unit) => ({
    unit,
    morale: moraleOf(state, unit),
    modifiers: [...cover, ...leadershipDrm(state, checkLeader(state, unit, stack), unit, 'A10.21')],
  }));
}

/** The units that balk. A leader who fails stops them all, as does the failure of every MMC. */
function balking(play: RollingPlay, stack: Stack, tests: readonly Test[]): readonly Unit[] {
  const failed = tests
    .filter(({ unit, morale, modifiers }) => rollCheck(play, 'task-check', unit, 'A4.15', morale, modifiers).margin > 0)
    .map(({ unit }) => unit);
  return failed.length > 0 && failed.length === tests.length ? stack : failed;
}

/** An OVR of a Known SMC: the NTC comes before the step. */
export const attemptOverrun = step('attempt-overrun', { stack: Count, stride: Stride }, (play, { stack, stride }) => {
  const { state } = play;
  const units = membersOf(state, stack);
  if (!isStack(units)) return;
  const [from, to] = [placeOf(state, units[0]), placeAt(state, stride.to ?? '')];
  const balked = balking(play, units, overrunTests(state, units, from, to, stride.overrun ?? true));
  const going = units.filter((unit) => !balked.includes(unit));
  noteMarch(play, balked, { halted: true });
  const plan = isStack(going) && planStride(play.state, going, { ...stride, overrun: true });
  if (!plan || isRefusal(plan)) return play.later(muster({ stack }));
  retire(play, balked);
  takeStride(play, going, plan);
  play.later(arrive({ stack, origin: originOf(going[0]), mf: plan.mf, isEntering: plan.isEntering, isOverrun: true }));
});

/** An OVR of a SMC who has only just been revealed: the NTC is taken in his Location. */
const overrunRevealed = step(
  'overrun-revealed',
  { ...arrivalFields, testing: Testing },
  (play, { testing, ...arrival }) => {
    const { state } = play;
    const units = membersOf(state, arrival.stack);
    if (!isStack(units)) return;
    const [from, to] = [placeAt(state, arrival.origin.location), placeOf(state, units[0])];
    const balked = balking(play, units, overrunTests(state, units, from, to, testing));
    const going = units.filter((unit) => !balked.includes(unit));
    if (!isStack(going)) return play.later(forceBack(arrival));
    if (isStack(balked)) putBack(play, balked, arrival.origin);
    retire(play, balked);
    spend(play, going, arrival.mf, 'A4.15', 'overrun');
    play.later(arrive({ ...arrival, mf: 2 * arrival.mf, isOverrun: true }));
  },
);

function barsLateOverrun(state: State, { each }: CommandOf<'overrun'>, { stack, mf }: Arrival): Refusal | undefined {
  const units = membersOf(state, stack);
  if (!isStack(units)) return refusal('no-units', 'A4.15', 'No unit is left to OVR');
  const { halted, dash } = marchOf(units[0]);
  const obstacle =
    (halted ?? dash)
      ? bar('no-overrun', 'A4.15', 'can spend no more MF')
      : barsOverrunning(state, units, each ? 'each' : true);
  return obstacle ? refuseStack(units, obstacle) : barsPaying(state, units, mf);
}

export const offerOverrun = ask('overrun', arrivalFields, {
  side: ({ attacker }) => attacker,
  rule: 'A12.15',
  about: (state, { stack }) => ({ units: refsOf(membersOf(state, stack)).sort() }),
  decline: 'pass',
  options: (state, arrival, side) =>
    [{ type: 'overrun', side } as const, { type: 'overrun', side, each: true } as const].filter(
      (command) => !barsLateOverrun(state, command, arrival),
    ),
  on: {
    pass: { answer: (play, _, arrival) => play.later(forceBack(arrival)) },
    overrun: {
      check: barsLateOverrun,
      answer: (play, { each }, arrival) => play.later(overrunRevealed({ ...arrival, testing: each ? 'each' : true })),
    },
  },
});

/** The Accessible Locations free of the enemy, and of those only the ones with cover if there are any (A4.151). */
function refugesOf(state: State, ref: string): string[] {
  const smc = findUnit(state, ref);
  if (!smc || !isGoodOrder(smc) || barsStirring(smc, 'A4.151')) return [];
  const free = boardOf(state)
    .crossings(placeOf(state, smc))
    .map(({ to }) => to)
    .filter(({ label, mf }) => mf !== 'all' && seenAt(state, enemyOf(smc.side), label).length === 0);
  const covered = free.filter(({ terrain }) => !terrain.includes('open'));
  return (covered.length > 0 ? covered : free).map(({ label }) => label);
}

const flight = ask(
  'overrun-flight',
  { smc: Ref },
  {
    side: ({ attacker }) => attacker,
    rule: 'A4.151',
    isOpen: (state, { smc }) => refugesOf(state, smc).length > 0,
    about: (state, { smc }) => ({ units: [smc], hexes: refugesOf(state, smc) }),
    options: (state, { smc }, side) => refugesOf(state, smc).map((to) => ({ type: 'drive-off', side, to })),
    on: {
      'drive-off': {
        check: (state, { to }, { smc }) =>
          refugesOf(state, smc).includes(boardOf(state).place(to)?.label ?? '')
            ? undefined
            : refusal('no-refuge', 'A4.151', `${smc} can flee only to ${refugesOf(state, smc).join(', ')}`),
        answer: (play, { to }, { smc }) => play.later(flee({ smc, to: placeAt(play.state, to).label })),
      },
    },
  },
);

const flee = step('flee-overrun', { smc: Ref, to: Label }, (play, { smc, to }) => {
  const unit = findUnit(play.state, smc);
  if (!unit) return;
  if (barsCarrying(play.state, unit)) for (const { id } of unit.weapons) dropWeapon(play, id, 'A4.42');
  relocate(play, unit, to);
  play.emit({ type: 'fled', rule: 'A4.151', unit: smc, from: unit.location, location: to });
});

/** To stand is to pass: the SMC may then fire in the usual way. */
const reaction = ask(
  'overrun-reaction',
  { smc: Ref },
  {
    side: defenderOf,
    rule: 'A4.151',
    isOpen: (state, { smc }) => refugesOf(state, smc).length > 0,
    about: (_, { smc }) => ({ units: [smc] }),
    decline: 'pass',
    options: (_, __, side) => [{ type: 'flee', side }],
    on: { pass: goOn, flee: { answer: (play, _, payload) => play.later(flight(payload)) } },
  },
);

/** A4.152 */
const fightItOut = step('overrun-fight', { stack: Count }, (play, { stack }) => {
  const { state } = play;
  const units = membersOf(state, stack).filter(({ broken }) => !broken);
  // It takes a MMC, except against the unarmed (A20.54).
  const fighter = units.find((unit) => {
    const foes = unconcealedAt(state, enemyOf(unit.side), unit.location);
    return foes.length > 0 && (isMmc(state, unit) || foes.every(({ unarmed }) => unarmed));
  });
  if (fighter) {
    play.later(overrunCombat({ location: fighter.location, attackers: refsOf(units) }), settle());
  } else if (units[0] && blockersAt(state, units[0], placeOf(state, units[0])).length > 0) {
    noteMarch(play, units, { halted: true });
  }
});

export const underFire = step('overrun-under-fire', arrivalFields, (play, { stack, mf, isEntering }) => {
  const units = membersOf(play.state, stack);
  if (isStack(units)) play.later(...exposeStack(play, units, mf, isEntering), fightItOut({ stack }), muster({ stack }));
});

/** The stack is in the SMC's Location. He chooses before anyone fires, but for a Sniper whom the NTC woke (A4.151). */
export const pressOverrun = step('press-overrun', arrivalFields, (play, arrival) => {
  const { state } = play;
  const [unit] = membersOf(state, arrival.stack);
  const [smc] = unit ? blockersAt(state, unit, placeOf(state, unit)) : [];
  play.later(nextSniper(), ...(smc ? [reaction({ smc: smc.id })] : []), underFire(arrival));
});
