// What a click on a hex means to units that may fire, or attack in Close Combat.
import { isRight } from 'fp-ts/lib/Either.js';
import { refusal } from '../../../core/citation.js';
import { idsOf, unique, without } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { fightersOf, fightOf, groupOf } from '../rules/close-combat/fight.js';
import { attacksBy, order } from '../rules/fire/orders.js';
import { isLeader, weaponTypeOf } from '../rules/personnel.js';
import { findUnit, ownUnit, ownWeapon, refsOf, seenAt } from '../rules/units.js';
import type { State } from '../state.js';
import { enemyOf } from '../terms.js';
import { unitsBehind } from './asked.js';
import { label } from './labels.js';
import { type Meaning, type Pointing, tried } from './pointing.js';

type Fire = CommandOf<'fire'>;

const fireBy = (aim: Fire, firers: readonly string[]): Fire => ({ ...aim, ...(firers.length > 0 && { firers }) });

/** The picked units with each weapon that they can fire too, if need be in place of their own firepower (A7.35). */
function fullyArmed(state: State, aim: Fire, names: readonly string[]): readonly string[] {
  let firers = names;
  for (const unit of unitsBehind(state, aim.side, names)) {
    for (const { id } of unit.weapons) {
      const groups = [firers, without(firers, unit.id)].map((others) => [...others, id]);
      firers = groups.find((group) => isRight(order(state, fireBy(aim, group)))) ?? firers;
    }
  }
  return firers;
}

function shotsAt({ state, side, names }: Pointing, target: string): Fire[] {
  const selected = state.selected[side];
  const picked = unique(names.map((name) => ownUnit(state, side, name)?.id ?? name)).filter(
    (name) => !selected.includes(name),
  );
  const aim: Fire = { type: 'fire', side, target };
  const isChosen = picked.some((name) => ownWeapon(state, side, name));
  return unique([isChosen ? picked : fullyArmed(state, aim, picked), picked]).flatMap((firers) => {
    const manners = [...attacksBy(state, side, [...selected, ...firers])]
      .map((aiming) => (aiming.spray === target ? { ...aiming, target, spray: aiming.target } : aiming))
      .filter((aiming) => aiming.target === target)
      .filter(({ spray }) => spray === undefined || seenAt(state, enemyOf(side), spray).length > 0);
    return (manners.length > 0 ? manners : [{}]).map((aiming) => fireBy({ ...aim, ...aiming }, firers));
  });
}

export function firing(pointing: Pointing): Meaning[] {
  const { state, side, units, place, labels } = pointing;
  const held = labels.filter((each) => seenAt(state, enemyOf(side), each).length > 0);
  const charges = units.flatMap(({ weapons }) => weapons).filter((each) => weaponTypeOf(state, each).kind === 'dc');
  return tried(
    state,
    (held.length > 0 ? held : [place.label]).flatMap((target): PlayerCommand[] => [
      ...shotsAt(pointing, target),
      ...charges.map(({ id }) => ({ type: 'throw-dc', side, weapon: id, target }) as const),
    ]),
  );
}

/** An attack on all the enemy or on each of his groups, with each leader directing, and then as an attempt to capture. */
export function attacking({ state, side, units, labels, place }: Pointing): Meaning[] {
  const { location, engaged, attacks } = fightOf(state);
  if (!labels.includes(location)) {
    const message = `The Close Combat being fought is in ${location}`;
    return [refusal('wrong-location', 'A11.12', message, { hexes: [place.label] })];
  }
  const selected = state.selected[side];
  const party = unique([...unitsBehind(state, side, selected), ...units].flatMap((unit) => groupOf(state, unit)));
  if (party.length === 0) return [refusal('nothing-selected', 'A11.12', 'Pick the units that are to attack')];
  const groups = fightersOf(state, enemyOf(side))
    .map((unit) => refsOf(groupOf(state, unit)))
    .filter((refs) => !attacks.some(({ defenders }) => refs.some((ref) => defenders.includes(ref))));
  const targets = new Map(
    [groups.flat(), ...groups]
      .map((refs) => unique([...engaged, ...refs]))
      .map((refs) => [refs.toSorted().join(), refs]),
  );
  const leaders = party.filter((unit) => isLeader(state, unit)).map(({ id }) => ({ leader: id }));
  const manners = [{}, { capture: true } as const].flatMap((aim) =>
    [...leaders, {}].map((led) => ({ ...led, ...aim })),
  );
  return manners.flatMap((manner) =>
    [...targets.values()].map((defenders) => {
      const last = { type: 'attack', side, ...manner } as const;
      const whole = { ...last, attackers: idsOf(party), defenders };
      if (selected.length === 0) return { label: label(state, whole), commands: [whole] };
      // An attack that has been begun can be finished only a pick at a time.
      const picks: PlayerCommand[] = [
        ...firstsOf(state, idsOf(party), selected).map((counter) => ({ type: 'select', side, counter }) as const),
        ...firstsOf(state, defenders, engaged).map((unit) => ({ type: 'engage', side, unit }) as const),
      ];
      return { label: label(state, whole), commands: [...picks, last] };
    }),
  );
}

/** One name for each group that has yet to be picked. */
const firstsOf = (state: State, names: readonly string[], picked: readonly string[]): string[] =>
  names.filter((name, i) => {
    const unit = findUnit(state, name);
    const mates = unit ? groupOf(state, unit) : [];
    return ![...picked, ...names.slice(0, i)].some((other) => mates.some((mate) => mate === findUnit(state, other)));
  });
