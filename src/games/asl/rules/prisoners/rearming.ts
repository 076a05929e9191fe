// Rearming (A20.551).
import { idsOf } from '../../../../core/lists.js';
import type { Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { UnitKind } from '../../components.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { note } from '../changes.js';
import { noSuchUnit } from '../modifiers.js';
import { replace } from '../morale/casualties.js';
import { isArmed, isSmc, isSquad, nationOf, sizeOf, typeOf } from '../personnel.js';
import { ownUnit, refOf, seenAt } from '../units.js';
import { type Spoil, spoilFields } from './terms.js';

const FROM_LOWEST = ['conscript', 'green', 'second', 'first', 'none', 'elite'];

/** The Conscripts or Green troops of a unit's nation or, if it has neither, the lowest class that it has. */
export function levyOf(state: State, unit: Unit, kind: UnitKind): string | undefined {
  const { id, kin } = nationOf(state, unit);
  const types = state.scenario.components.units.types.filter((type) => type.kind === kind);
  const [own, shared] = [id, kin].map((nation) => types.filter((type) => type.nation === nation));
  return [...(own ?? []), ...(shared ?? [])].sort(
    (one, other) => FROM_LOWEST.indexOf(one.class) - FROM_LOWEST.indexOf(other.class),
  )[0]?.id;
}

/** A prisoner who takes up arms is a prisoner no longer. */
export function rearm(play: Play, unit: Unit, rule: RuleId): void {
  const { state } = play;
  const type = isSmc(state, unit) ? undefined : levyOf(state, unit, isSquad(state, unit) ? 'squad' : 'half-squad');
  note(play, unit, { unarmed: undefined, guard: undefined, abandoned: undefined });
  play.emit({ type: 'rearmed', rule, unit: refOf(unit) });
  if (type !== undefined && type !== typeOf(state, unit).id) replace(play, unit, type, rule);
}

const unarmedAt = (state: State, { side, location }: Pick<Spoil, 'side' | 'location'>): Unit[] =>
  state.units[side].filter((unit) => unit.unarmed && unit.location === location && !unit.concealed && !unit.offboard);

/** What a unit that is being eliminated or captured leaves to its unarmed enemies, if there are any. */
export function spoilsOf(state: State, lost: Unit, location = lost.location): Spoil[] {
  const side = enemyOf(lost.side);
  const unarmed = idsOf(unarmedAt(state, { side, location }));
  if (!isArmed(lost) || unarmed.length === 0) return [];
  const attack = state.fight?.attacks.find(({ defenders }) =>
    defenders.some((name) => [lost.id, lost.handle].includes(name)),
  );
  const among = unarmed.filter((id) => attack?.attackers.includes(id));
  return [{ side, location, size: sizeOf(state, lost), among }];
}

export function leaveSpoils(play: Play, spoils: readonly Spoil[]): void {
  if (spoils.length > 0) play.set({ spoils: [...play.state.spoils, ...spoils] });
}

/** Those who won the arms have them at once. Others must be at liberty, with no enemy left in the Location. */
function claimants(state: State, spoil: Spoil): Unit[] {
  const { side, location, size, among } = spoil;
  const able = unarmedAt(state, spoil).filter((unit) => sizeOf(state, unit) <= size);
  const winners = able.filter(({ id, guard, escaping }) => among.includes(id) && (guard === undefined || escaping));
  const isClear = seenAt(state, enemyOf(side), location).length === 0;
  return winners.length > 0 ? winners : able.filter(({ guard }) => isClear && guard === undefined);
}

function rearmFirst(play: Play, spoil: Spoil): void {
  for (const unit of claimants(play.state, spoil).slice(0, 1)) rearm(play, unit, 'A20.551');
}

/** To pass is to rearm the first unit that is listed. */
const chooseRearmed = ask('rearming', spoilFields, {
  side: (_, { side }) => side,
  rule: 'A20.551',
  about: (state, spoil) => ({ units: idsOf(claimants(state, spoil)), hexes: [spoil.location] }),
  decline: 'pass',
  options: (state, spoil, side) => claimants(state, spoil).map(({ id }) => ({ type: 'rearm', side, unit: id })),
  on: {
    pass: { answer: (play, _, spoil) => rearmFirst(play, spoil) },
    rearm: {
      check: (state, { unit }, spoil) =>
        idsOf(claimants(state, spoil)).includes(unit) ? undefined : noSuchUnit('A20.551', unit),
      answer(play, { side, unit: name }) {
        const unit = ownUnit(play.state, side, name);
        if (unit) rearm(play, unit, 'A20.551');
      },
    },
  },
});

export const takeSpoil = step('take-spoil', spoilFields, (play, spoil) => {
  if (claimants(play.state, spoil).length > 1) play.later(chooseRearmed(spoil));
  else rearmFirst(play, spoil);
});

/** The tasks that share out the spoils, once every check of the attack that left them has been taken. */
export function claimSpoils(play: Play): Task[] {
  const { spoils, ordeal } = play.state;
  if (spoils.length === 0 || ordeal) return [];
  play.set({ spoils: [] });
  return spoils.map((spoil) => takeSpoil(spoil));
}
