// Who may attack whom in Close Combat, and with whom (A11.12, A11.14).
import { barred, bar, refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { idsOf, inWords, repeatsIn } from '../../../../core/lists.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { noSuchUnit } from '../modifiers.js';
import { canLead } from '../morale/levels.js';
import { isMmc } from '../personnel.js';
import { findUnits, refOf } from '../units.js';
import { fightersAmong, fightersOf, fightOf, groupOf, isAmong, isWithdrawing, ownFighter } from './fight.js';

export type Declaration = CommandOf<'attack'>;

function barsUnit(state: State, unit: Unit): Bar | undefined {
  const { attacks, abstaining, only, isBreakout } = fightOf(state);
  if (isBreakout !== (unit.escaping ?? false))
    return bar('out-of-turn', 'A11.33', 'must keep its turn: escaping prisoners make all their attacks first');
  if (unit.broken) return bar('broken', 'A11.16', 'is broken, and cannot attack');
  if (isWithdrawing(state, unit)) return bar('withdrawing', 'A11.2', 'is withdrawing, and cannot attack');
  if (isAmong(unit, abstaining)) return bar('not-committed', 'A11.19', 'chose to stay concealed rather than attack');
  if (only && unit.struck) return bar('has-attacked', 'A4.152', 'has already attacked in this Movement Phase');
  if (attacks.some(({ attackers }) => isAmong(unit, attackers)))
    return bar('has-attacked', 'A11.12', 'may attack only once in a phase');
  return guardsOf(state, [unit]).every((guard) => mayBeAttacked(state, guard))
    ? undefined
    : bar('guard-attacked', 'A20.55', 'must attack its Guard, who has been attacked already');
}

const guardsOf = (state: State, units: readonly Unit[]): Unit[] =>
  findUnits(
    state,
    units.flatMap(({ guard }) => guard ?? []),
  );

export function barsAttacker(state: State, unit: Unit): Bar | undefined {
  const isStranded = groupOf(state, unit).some((partner) => isMmc(state, partner) && barsUnit(state, partner));
  return (
    barsUnit(state, unit) ??
    (isStranded ? bar('partner-cannot-attack', 'A11.14', 'can attack only with the MMC that he joined') : undefined)
  );
}

/** The unit and those that must attack with it. */
export const partyOf = (state: State, unit: Unit): Unit[] =>
  groupOf(state, unit).filter((each) => !barsAttacker(state, each));

export const mayBeAttacked = (state: State, unit: Unit): boolean =>
  !fightOf(state).attacks.some(({ defenders }) => isAmong(unit, defenders));

/** The unit and those that defend with it. */
export const targetWith = (state: State, unit: Unit): Unit[] =>
  groupOf(state, unit).filter((each) => mayBeAttacked(state, each));

export const selectedOf = (state: State, side: Side): Unit[] => fightersAmong(state, side, state.selected[side]);

export const enemyNamed = (state: State, side: Side, ref: string): Unit | undefined =>
  fightersOf(state, enemyOf(side)).find((unit) => refOf(unit) === ref);

/** Why a unit may not join those already picked. */
export function barsJoining(state: State, side: Side, name: string, picked: readonly Unit[]): Refusal | undefined {
  const unit = ownFighter(state, side, name);
  if (!unit) return noSuchUnit('A11.1', name);
  const about = { units: [unit.id] };
  const barring = barsAttacker(state, unit);
  if (barring) return barred(barring, unit.id, about);
  if (idsOf(picked).includes(unit.id))
    return refusal('already-selected', 'A11.12', `${name} is in the attack already`, about);
  const hasMmc = (units: readonly Unit[]): boolean => units.some((each) => isMmc(state, each));
  if (picked.length === 0 || (hasMmc(picked) && hasMmc(partyOf(state, unit)))) return undefined;
  return refusal('stands-alone', 'A11.14', 'A SMC can add to an attack only with the unit that he joined', about);
}

function barsTarget(state: State, side: Side, ref: string, picked: readonly string[]): Refusal | undefined {
  const unit = enemyNamed(state, side, ref);
  if (!unit) return refusal('no-such-target', 'A11.1', `There is no enemy unit ${quote(ref)} in this Close Combat`);
  if (mayBeAttacked(state, unit) && !isAmong(unit, picked)) return undefined;
  return refusal('already-attacked', 'A11.12', `${ref} may be attacked only once in a phase`, { units: [ref] });
}

function barsManner(
  state: State,
  { side, leader, capture }: Declaration,
  attackers: readonly Unit[],
  defenders: readonly Unit[],
): Refusal | undefined {
  const spared = guardsOf(state, attackers).find(({ id }) => !idsOf(defenders).includes(id));
  if (spared)
    return refusal('guard-first', 'A20.55', `Prisoners must attack their Guard, ${refOf(spared)}, with any others`);
  const isBerserk = attackers.some(({ berserk }) => berserk);
  if (capture && isBerserk) return refusal('berserk', 'A20.22', 'Berserk units take no prisoners');
  if (capture && defenders.some(({ berserk }) => berserk))
    return refusal('berserk', 'A20.2', 'Berserk units cannot be captured');
  if (leader === undefined) return undefined;
  const director = ownFighter(state, side, leader);
  if (!director) return noSuchUnit('A11.141', leader);
  const refuse = (reason: string): Refusal =>
    refusal('cannot-direct', 'A11.141', `${leader} ${reason}`, { units: [leader] });
  if (!idsOf(attackers).includes(director.id)) return refuse('can direct only an attack in which he takes part');
  if (!canLead(state, director)) return refuse('is not a leader who is able to direct');
  if (attackers.length === 1) return refuse('cannot direct his own attack');
  return isBerserk ? refuse('cannot direct berserk units') : undefined;
}

/** The first unit of each group among those named, in their order. */
export function firstsOf(units: readonly Unit[], groupFor: (unit: Unit) => readonly Unit[]): Unit[] {
  return units.filter((unit, i) => !units.slice(0, i).some((earlier) => idsOf(groupFor(earlier)).includes(unit.id)));
}

function barsSplitting(
  units: readonly Unit[],
  groupFor: (unit: Unit) => readonly Unit[],
  nameOf: (unit: Unit) => string,
): Refusal | undefined {
  const group = units.map(groupFor).find((each) => each.some(({ id }) => !idsOf(units).includes(id)));
  const names = group?.map(nameOf);
  return names && refusal('split-pair', 'A11.14', `${inWords(names)} fight as one`, { units: names });
}

export const attackersIn = (state: State, { side, attackers = [] }: Declaration): Unit[] =>
  attackers.flatMap((name) => ownFighter(state, side, name) ?? []);

export const defendersIn = (state: State, { side, defenders = [] }: Declaration): Unit[] =>
  defenders.flatMap((ref) => enemyNamed(state, side, ref) ?? []);

export function barsWhole(state: State, command: Declaration): Refusal | undefined {
  const { side, attackers: names, defenders: refs } = command;
  if (!names || !refs)
    return refusal('incomplete-attack', 'A11.12', 'A whole attack names its attackers and its defenders');
  if (state.selected[side].length > 0)
    return refusal('unfinished', 'A11.12', 'The attack that has been begun must be declared first');
  const [attackers, defenders] = [attackersIn(state, command), defendersIn(state, command)];
  const party = (unit: Unit): Unit[] => partyOf(state, unit);
  const parties = firstsOf(attackers, party);
  const refusals = [
    ...names.map((name) => barsJoining(state, side, name, [])),
    ...refs.map((ref, i) => barsTarget(state, side, ref, refs.slice(0, i))),
    repeatsIn(idsOf(attackers)).length > 0
      ? refusal('already-selected', 'A11.12', 'An attacker is named twice')
      : undefined,
    barsSplitting(attackers, party, ({ id }) => id),
    barsSplitting(defenders, (unit) => targetWith(state, unit), refOf),
    ...parties.map(({ id }, i) => barsJoining(state, side, id, parties.slice(0, i).flatMap(party))),
  ];
  return refusals.find(Boolean) ?? barsManner(state, command, attackers, defenders);
}

export const isWhole = ({ attackers, defenders }: Declaration): boolean =>
  attackers !== undefined || defenders !== undefined;

export function barsAttack(state: State, command: Declaration): Refusal | undefined {
  if (isWhole(command)) return barsWhole(state, command);
  if (fightOf(state).engaged.length === 0)
    return refusal('incomplete-attack', 'A11.12', 'Select the attackers and engage a target first');
  const { side } = command;
  return barsManner(
    state,
    command,
    selectedOf(state, side),
    fightersAmong(state, enemyOf(side), fightOf(state).engaged),
  );
}

export function barsEngaging(state: State, { side, unit }: CommandOf<'engage'>): Refusal | undefined {
  if (state.selected[side].length === 0) return refusal('incomplete-attack', 'A11.12', 'Select an attacker first');
  return barsTarget(state, side, unit, fightOf(state).engaged);
}
