import type { Preview } from '../../../../core/contract.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Asl, Previewer, Result } from '../../types.js';
import { foreseenOnHorses } from '../cavalry/targets.js';
import { mayInspect } from '../concealment/covering.js';
import { diceOutcomes, type DiceRoll, eitherOutcomes } from '../dice.js';
import { type Fate, fateAfter, isEmptyHanded, molNumber, throwerIn, withMolotov } from '../flame/molotov.js';
import { withFlamethrowers } from '../flame/vulnerability.js';
import { placeAt, refsOf } from '../units.js';
import { foreseenShot, seenVictims } from './aiming.js';
import { columnAfter, read } from './effects.js';
import { groupOf } from './muster.js';
import { coweringOf, reckon, type Strength } from './shot.js';
import { type Blow, blowsOn } from './victims.js';

/** An attack on one Location, as its side can foresee it. */
export interface Foresight {
  readonly blows: readonly Blow[];
  readonly onHorses: ReturnType<typeof foreseenOnHorses>;
}

/** It counts the FT that the side knows its targets to carry (A22.4). */
export function foresight(
  state: State,
  side: Side,
  location: string,
  victims: readonly Unit[],
  strengthOn: (victim?: Unit) => Strength,
): Foresight {
  const blows = blowsOn(victims, strengthOn);
  const isKnown = (unit: Unit): boolean => unit.side === side || (!unit.concealed && mayInspect(state, side, unit));
  return {
    blows: withFlamethrowers(state, blows, isKnown),
    onHorses: foreseenOnHorses(state, location, blows, strengthOn),
  };
}

export function resultOf(state: State, struck: readonly Foresight[], roll: DiceRoll, cowering: number): Result {
  const men = struck
    .flatMap(({ blows }) => blows)
    .map(({ victims, strength }) => ({
      units: refsOf(victims),
      effect: read(state, strength, roll, cowering).result.text,
    }));
  const targets = [...men, ...struck.flatMap(({ onHorses }) => onHorses(roll, cowering))];
  return { effect: targets[0]?.effect ?? '-', ...(targets.length > 1 && { targets }) };
}

export const unknownsOf = (blows: readonly Blow[]): Preview<Asl>['assumes'] =>
  blows.some(({ victims }) => victims.length === 0 || victims.some(({ concealed }) => concealed))
    ? [{ rule: 'A12.13', reason: 'what is concealed there is real, and is not overstacked' }]
    : [];

/**
 * The figures are those against the first targets, with any MOL thrown. Each outcome's `targets` has those that fare
 * otherwise.
 */
export const previewFire: Previewer = (_, { state, events }) => {
  const declared = events.find((event) => event.type === 'fire-declared');
  const group = declared && groupOf(state, declared.side, declared.firers);
  if (!declared || !group) return undefined;
  const thrower = throwerIn(state, group, declared.mol);
  const struckIf = (fate: Fate): Foresight[] => {
    const armed = withMolotov(state, group, thrower, fate);
    if (thrower && isEmptyHanded(armed)) return [];
    return [declared.target, declared.spray ?? []].flat().map((label) => {
      const shot = foreseenShot(state, armed, declared, placeAt(state, label));
      return foresight(state, group.side, label, seenVictims(state, shot), (victim) => reckon(state, shot, victim));
    });
  };
  const struck = struckIf('thrown');
  const blows = struck.flatMap((each) => each.blows);
  const [first] = blows;
  if (!first) return undefined;
  const cowering = coweringOf(state, group);
  const { firepower, modifiers, drm } = first.strength;
  const [failed, dropped] = thrower ? [struckIf('failed'), struckIf('dropped')] : [struck, struck];
  const plain = diceOutcomes((roll) => resultOf(state, failed, roll, cowering));
  const withMol = (roll: DiceRoll): Result => {
    if (fateAfter('thrown', roll) === 'thrown') return resultOf(state, struck, roll, cowering);
    const result = resultOf(state, dropped, roll, cowering);
    return { ...result, effect: result.effect === '-' ? 'mishap' : `${result.effect} and mishap` };
  };
  const mol = thrower && molNumber(state, thrower);
  return {
    modifiers,
    totals: { firepower, column: columnAfter(state, firepower, 0) ?? 0, roll: drm, cowering, ...(mol && { mol }) },
    outcomes: mol ? eitherOutcomes(mol / 6, diceOutcomes(withMol), plain) : plain,
    assumes: [
      ...(state.options.freeSight
        ? []
        : [{ rule: 'A6.11' as const, reason: 'the line of fire is clear and unhindered' }]),
      ...unknownsOf(blows),
    ],
  };
};
