// Leaving a Close Combat: from Melee (A11.2), by Infiltration (A11.22), and after an Ambush (A11.41).
import { bar, barred, refusal } from '../../../../core/citation.js';
import { goOn, type Handlers, type Question, type Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { Refs, Side } from '../../terms.js';
import { ask, type Asl, type Bar, type Play, type Refusal, step } from '../../types.js';
import { dropWeapon } from '../changes.js';
import { noSuchLocation, noSuchUnit } from '../modifiers.js';
import { capacityOf, portageOf } from '../personnel.js';
import { boardOf, ownWeapon, prisonersOf, refOf } from '../units.js';
import { hasAdvanced } from './ambush.js';
import { aboutFight, fightersOf, fightOf, isAmong, isJoined, isWithdrawing, ownFighter, record } from './fight.js';
import { isDoomed } from './losses.js';
import { barsWay, depart, waysOut } from './ways-out.js';

function barsLeaving(unit: Unit, rule: RuleId): Bar | undefined {
  if (unit.pinned) return bar('pinned', rule, 'is pinned, and cannot withdraw');
  if (unit.berserk) return bar('berserk', rule, 'is berserk, and never withdraws');
  return unit.disrupted && bar('disrupted', 'A19.12', 'is Disrupted, and cannot withdraw');
}

const isOverloaded = (state: State, unit: Unit): boolean => portageOf(state, unit.weapons) > capacityOf(state, unit);

const overload = ({ id }: Unit): Refusal =>
  refusal('overloaded', 'A11.21', `${id} must drop what it cannot carry within its IPC`, { units: [id] });

/** The `drop` command of a question, where `mayDrop` says whose weapons it may name. */
function dropping<Payload>(
  mayDrop: (state: State, unit: Unit, payload: Payload) => boolean,
  again: (payload: Payload) => Task,
): { on: Handlers<Asl, Payload>; options: (state: State, payload: Payload, side: Side) => PlayerCommand[] } {
  const check = (state: State, { side, weapon }: CommandOf<'drop'>, payload: Payload): Refusal | undefined => {
    const holder = ownWeapon(state, side, weapon)?.unit;
    const unit = holder && ownFighter(state, side, holder.id);
    if (!unit) return noSuchUnit('A4.43', weapon);
    if (mayDrop(state, unit, payload)) return undefined;
    return refusal('cannot-drop', 'A4.43', `${unit.id} may not drop a weapon now`, { units: [unit.id] });
  };
  const answer = (play: Play, { weapon }: CommandOf<'drop'>, payload: Payload): void => {
    dropWeapon(play, weapon, 'A4.43');
    play.later(again(payload));
  };
  return {
    on: { drop: { check, answer } },
    options: (state, payload, side) =>
      fightersOf(state, side)
        .filter((unit) => mayDrop(state, unit, payload))
        .flatMap(({ weapons }) => weapons.map(({ id }) => ({ type: 'drop', side, weapon: id }) as const)),
  };
}

function barsDeclaring(state: State, unit: Unit): Bar | undefined {
  if (!unit.melee || hasAdvanced(state, unit))
    return bar('not-in-melee', 'A11.2', 'can withdraw only from a Melee that it was already in');
  if (isWithdrawing(state, unit)) return bar('withdrawing', 'A11.2', 'has declared its withdrawal already');
  return barsLeaving(unit, 'A11.2');
}

function barsDeclaration(state: State, { side, unit: name, to, foxhole }: CommandOf<'withdraw'>): Refusal | undefined {
  const unit = ownFighter(state, side, name);
  if (!unit) return noSuchUnit('A11.2', name);
  const barring =
    barsDeclaring(state, unit) ??
    (waysOut(state, unit).length > 0 ? undefined : bar('no-way-out', 'A11.21', 'has nowhere to withdraw to')) ??
    ((to ?? foxhole) === undefined
      ? undefined
      : bar('too-early', 'A11.2', 'picks its Location only once it has survived the attacks'));
  return barring && barred(barring, name, { units: [unit.id] });
}

function declareWithdrawal(play: Play, unit: Unit, rule: RuleId): void {
  record(play, { withdrawing: [...fightOf(play.state).withdrawing, refOf(unit)] });
  play.emit({ type: 'withdrawal-declared', rule, unit: refOf(unit) });
}

/** A broken unit drops only what it must (A4.43). */
const mayLighten = (state: State, unit: Unit): boolean =>
  isWithdrawing(state, unit) && unit.weapons.length > 0 && (!unit.broken || isOverloaded(state, unit));

const lightening = dropping(mayLighten, (payload: { readonly side: Side }): Task => meleeWithdrawal(payload));

const meleeWithdrawal = ask(
  'melee-withdrawal',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A11.2',
    isOpen: (state, { side }) =>
      fightersOf(state, side).some((unit) => !barsDeclaring(state, unit) || mayLighten(state, unit)),
    about: aboutFight,
    decline: 'pass',
    options: (state, payload, side) => [
      ...fightersOf(state, side)
        .map(({ id }) => ({ type: 'withdraw', side, unit: id }) as const)
        .filter((command) => !barsDeclaration(state, command)),
      ...lightening.options(state, payload, side),
    ],
    on: {
      ...lightening.on,
      pass: {
        ...goOn,
        check(state, { side }) {
          const laden = fightersOf(state, side).find((unit) => isWithdrawing(state, unit) && isOverloaded(state, unit));
          return laden && overload(laden);
        },
      },
      withdraw: {
        check: barsDeclaration,
        answer(play, { side, unit: name }) {
          const unit = ownFighter(play.state, side, name);
          if (unit) declareWithdrawal(play, unit, 'A11.2');
          play.later(meleeWithdrawal({ side }));
        },
      },
    },
  },
);

/** A broken unit in Melee must try, unless it is a Guard (A11.16). The others may. */
export const declareWithdrawals = step('declare-withdrawals', { side: Side }, (play, { side }) => {
  const { state } = play;
  if (!isJoined(state)) return;
  for (const unit of fightersOf(state, side)) {
    if (unit.broken && !barsDeclaring(state, unit) && prisonersOf(state, unit).length === 0)
      declareWithdrawal(play, unit, 'A11.16');
  }
  play.later(meleeWithdrawal({ side }));
});

interface Exit<Payload> {
  readonly rule: RuleId;
  /** Why a unit has no part in this chance to leave. It reads only public facts. */
  readonly bars: (state: State, unit: Unit, payload: Payload) => Bar | undefined;
  readonly again: (payload: Payload) => Task;
  /** A declared withdrawal cannot be taken back (A11.3). */
  readonly isBinding?: boolean;
}

/** The question in which a side's units leave at once, one by one. */
function exit<Payload extends { readonly side: Side }>({
  rule,
  bars,
  again,
  isBinding,
}: Exit<Payload>): Question<Asl, Payload> {
  const barsUnit = (state: State, unit: Unit, payload: Payload): Bar | undefined =>
    bars(state, unit, payload) ?? barsLeaving(unit, rule);
  const leavers = (state: State, payload: Payload): Unit[] =>
    fightersOf(state, payload.side).filter((unit) => !barsUnit(state, unit, payload));
  const unloading = dropping<Payload>(
    (state, unit, payload) =>
      !barsUnit(state, unit, payload) && isOverloaded(state, unit) && waysOut(state, unit).length > 0,
    again,
  );
  return {
    side: (_, { side }) => side,
    rule,
    isOpen: (state, payload) => leavers(state, payload).length > 0,
    about: (state, payload) => ({ units: leavers(state, payload).map(refOf), hexes: [fightOf(state).location] }),
    decline: 'pass',
    options: (state, payload, side) => [
      ...leavers(state, payload)
        .filter((unit) => !isOverloaded(state, unit))
        .flatMap((unit) =>
          waysOut(state, unit).map((way) => ({ type: 'withdraw', side, unit: unit.id, ...way }) as const),
        ),
      ...unloading.options(state, payload, side),
    ],
    on: {
      ...unloading.on,
      pass: {
        ...goOn,
        check(state, _, payload) {
          const unit = isBinding ? leavers(state, payload).find((each) => waysOut(state, each).length > 0) : undefined;
          return (
            unit &&
            refusal('must-withdraw', 'A11.3', `${unit.id} cannot take back its withdrawal`, { units: [unit.id] })
          );
        },
      },
      withdraw: {
        check(state, { side, unit: name, to, foxhole }, payload) {
          const unit = ownFighter(state, side, name);
          if (!unit) return noSuchUnit(rule, name);
          if (to === undefined) return refusal('no-destination', 'A11.21', `Say to which Location ${name} withdraws`);
          const place = boardOf(state).place(to);
          if (!place) return noSuchLocation(to);
          const barring = barsUnit(state, unit, payload);
          if (barring) return barred(barring, name, { units: [unit.id], hexes: [place.label] });
          const way = { to: place.label, ...(foxhole && { foxhole }) };
          return barsWay(state, unit, way) ?? (isOverloaded(state, unit) ? overload(unit) : undefined);
        },
        answer(play, { side, unit: name, to = '', foxhole }, payload) {
          const [unit, place] = [ownFighter(play.state, side, name), boardOf(play.state).place(to)];
          if (unit && place)
            play.later(
              depart({ unit: refOf(unit), to: place.label, entrenches: foxhole === true, rule }),
              again(payload),
            );
        },
      },
    },
  };
}

/** Those that declared a withdrawal, and have come through unharmed, now go. */
export const withdrawal = ask(
  'withdrawal',
  { side: Side },
  exit({
    rule: 'A11.21',
    bars: (state, unit) =>
      isWithdrawing(state, unit) ? undefined : bar('not-withdrawing', 'A11.2', 'has no withdrawal to make'),
    again: (payload): Task => withdrawal(payload),
    isBinding: true,
  }),
);

export const infiltration = ask(
  'infiltration',
  { side: Side, units: Refs },
  exit({
    rule: 'A11.22',
    bars(state, unit, { units }) {
      if (!isAmong(unit, units)) return bar('not-infiltrating', 'A11.22', 'had no part in the attack');
      return isDoomed(state, unit)
        ? bar('already-lost', 'A11.22', 'has already been eliminated or captured')
        : undefined;
    },
    again: (payload): Task => infiltration(payload),
  }),
);

export const ambushWithdrawal = ask(
  'ambush-withdrawal',
  { side: Side },
  exit({
    rule: 'A11.41',
    bars(_, unit) {
      if (unit.escaping) return bar('prisoner', 'A11.41', 'had no part in the Ambush');
      return unit.melee && bar('in-melee', 'A11.41', 'is held in Melee');
    },
    again: (payload): Task => ambushWithdrawal(payload),
  }),
);
