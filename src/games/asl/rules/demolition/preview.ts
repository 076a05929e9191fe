// What a DC may do, as far as its side can tell.
import type { Preview } from '../../../../core/contract.js';
import type { CommandOf } from '../../commands.js';
import type { State } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Asl, Previewer } from '../../types.js';
import { diceOutcomes, dieOutcomes, eitherOutcomes } from '../dice.js';
import { columnAfter } from '../fire/effects.js';
import { foresight, resultOf, unknownsOf } from '../fire/preview.js';
import { specialModifiers, totalOf } from '../modifiers.js';
import { moraleOf } from '../morale/levels.js';
import { marchOf, membersOf } from '../movement/stack.js';
import { sizeOf } from '../personnel.js';
import { ownUnit, ownWeapon, placeAt, seenAt } from '../units.js';
import { type Blast, seenVictimsOf, strengthOf } from './blast.js';
import { detonatorDrm, placedBlast, placedNamed, setBlast, setNamed } from './detonation.js';
import { placedBy, settingDrm } from './laying.js';
import { thrownBlast } from './throwing.js';

type Foreseen = Pick<Preview<Asl>, 'modifiers' | 'totals' | 'outcomes' | 'assumes'>;

const UNHINDERED = { rule: 'A8.1', reason: 'no defensive fire stops the bearer' } as const;

function foresee(state: State, blast: Blast): Foreseen {
  const struck = foresight(state, blast.side, blast.to.label, seenVictimsOf(state, blast), (victim) =>
    strengthOf(state, blast, victim, true),
  );
  const { blows } = struck;
  const { firepower = blast.firepower, modifiers = [], drm = 0 } = blows[0]?.strength ?? {};
  return {
    modifiers,
    totals: { firepower, column: columnAfter(state, firepower, 0) ?? 0, roll: drm, dud: blast.dudOn },
    outcomes: diceOutcomes((roll) => (roll.total >= blast.dudOn ? 'dud' : resultOf(state, [struck], roll, 0))),
    assumes: unknownsOf(blows),
  };
}

function foreseeDetonation(state: State, { side, weapon, unit: name }: CommandOf<'detonate'>): Foreseen | undefined {
  const placed = placedNamed(state, weapon);
  if (placed) return foresee(state, placedBlast(state, placed));
  const [charge, unit] = [setNamed(state, weapon), ownUnit(state, side, name ?? '')];
  if (!charge || !unit) return undefined;
  const blown = foresee(state, setBlast(state, charge, unit, seenAt(state, enemyOf(side), charge.location)));
  const drm = totalOf([...detonatorDrm(state, unit), ...specialModifiers(state, 'morale', unit)]);
  const checks = diceOutcomes(({ total }) => (total + drm > moraleOf(state, unit) ? 'fails' : 'passes'));
  const fails = checks.every(({ result }) => result.effect === 'fails')
    ? 1
    : (checks.find(({ result }) => result.effect === 'fails')?.probability ?? 0);
  return {
    ...blown,
    outcomes: eitherOutcomes(fails, [{ result: { effect: 'fails NTC' }, probability: 1 }], blown.outcomes),
    assumes: [
      ...blown.assumes,
      ...(state.options.freeSight ? [] : [{ rule: 'A6.11', reason: 'it can see the DC' } as const]),
    ],
  };
}

/** That of a Placement shows the attack to come, against those who are there now. */
export const previewDemolition: Previewer = (command, { state, events }) => {
  if (command.type === 'detonate') return foreseeDetonation(state, command);
  if (command.type !== 'throw-dc' && command.type !== 'place-dc' && command.type !== 'set-dc') return undefined;
  const held = ownWeapon(state, command.side, command.weapon);
  if (!held) return undefined;
  const { unit } = held;
  if (command.type === 'throw-dc') return foresee(state, thrownBlast(state, held, placeAt(state, command.target)));
  const cost = events.find((event) => event.type === 'mf-spent')?.mf ?? 0;
  if (command.type === 'set-dc') {
    const modifiers = settingDrm(state, unit, membersOf(state, marchOf(unit).stack));
    const [roll, needs] = [totalOf(modifiers), sizeOf(state, unit)];
    const outcomes = dieOutcomes((die) => (die + roll <= needs ? 'set' : 'not set'));
    return { modifiers, totals: { cost, roll, needs }, outcomes, assumes: [UNHINDERED] };
  }
  const later: State = { ...state, phase: 'advancing-fire', exposure: null };
  const charge = placedBy(state, held, placeAt(state, command.target));
  const blown = foresee(later, { ...placedBlast(later, charge), isConcealed: ({ concealed }) => concealed === true });
  return { ...blown, totals: { ...blown.totals, cost }, assumes: [UNHINDERED, ...blown.assumes] };
};
