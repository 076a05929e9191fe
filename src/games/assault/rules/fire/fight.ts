// 10.7 and 12.4: spot, play cards, roll, roll again, compare, and take the hits together.
import { replacedAt } from '../../../../core/lists.js';
import { overlaid } from '../../../../core/records.js';
import { cancel, marksOf } from '../../../../systems/fire/symbols.js';
import type { RuleId } from '../../citations.js';
import type { Clash, Fight, State, Strike, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { type Play, type Result, type RollingPlay, step } from '../../types.js';
import { cardWindow } from '../cards/playing.js';
import { inflict } from '../elimination.js';
import { findUnit, friendsIn, isVehicle } from '../units.js';
import { eachDie, rollDice } from './dice.js';
import { doublesOf, poolsOf } from './pools.js';
import { reRolling } from './re-rolls.js';
import { singleOf } from './reckoning.js';
import { adjustments, followUpOf, isShot, needsFollowUp, resultOf, withAfter, withBefore } from './results.js';
import { spottingOf } from './spotting.js';

const RULES: Readonly<Record<Strike['kind'], { readonly declared: RuleId; readonly taken: RuleId }>> = {
  direct: { declared: '10.0', taken: '10.7.3' },
  indirect: { declared: '7.1', taken: '7.4' },
  stray: { declared: '10.11', taken: '10.7.3' },
  'last-shot': { declared: '9.10.3', taken: '10.7.3' },
  terrain: { declared: '9.10.1', taken: '9.10.2' },
  melee: { declared: '12.4', taken: '12.5' },
  'running-gear': { declared: '12.9', taken: '12.9' },
  daredevil: { declared: 'card-daredevil', taken: 'card-daredevil' },
};

export const newStrike = (kind: Strike['kind'], attacker: string | null, target: string): Strike => ({
  kind,
  attacker,
  target,
  spotter: null,
  mode: 'firing',
  spotted: true,
  dice: null,
  roll: null,
});

/** It is copied field by field, to keep to one shape. */
export const revised = (
  { kind, attacker, target, spotter, mode, spotted, dice, roll }: Strike,
  changes: Partial<Strike>,
): Strike => overlaid<Strike>({ kind, attacker, target, spotter, mode, spotted, dice, roll }, changes);

export const fightOf = (state: State): Fight | undefined => state.fights.at(-1);

export function setFight(play: Play, changes: Partial<Fight>): void {
  const now = fightOf(play.state);
  if (!now) return;
  const { strikes = now.strikes, clash = now.clash, cards = now.cards } = changes;
  const { fights } = play.state;
  play.set({ fights: replacedAt(fights, fights.length - 1, { strikes, clash, cards }) });
}

export function announce(play: Play, { kind, attacker, target: id }: Strike): void {
  const [name = 'The terrain', target] = [findUnit(play.state, attacker)?.name, findUnit(play.state, id)];
  if (target)
    play.emit({
      type: 'attacked',
      rule: RULES[kind].declared,
      unit: attacker,
      name,
      target: target.id,
      targetName: target.name,
      kind,
    });
}

/** A close combat is off if a card has driven either unit out of it. */
function isOn(state: State, { strikes, clash }: Fight): boolean {
  const attacker = findUnit(state, strikes[0]?.attacker);
  const target = findUnit(state, strikes[0]?.target);
  return !clash || (attacker !== undefined && attacker.hex === target?.hex);
}

const roll = step('roll-strikes', {}, (play) => {
  const now = fightOf(play.state);
  if (!now || !isOn(play.state, now)) return;
  const strikes = now.strikes.map((strike): Strike => {
    const pools = poolsOf(play.state, now, strike);
    const target = findUnit(play.state, strike.target);
    if (!pools || !target) return strike;
    let { dice } = pools.attack;
    if (pools.sift) {
      const { symbols, rule } = pools.sift;
      const faces = rollDice(play, rule, dice, `against ${target.id}, first`);
      const kept = eachDie(dice)
        .filter((_, i) => symbols.test(faces[i] ?? ''))
        .join('');
      play.emit({ type: 'dice-sifted', rule, dice, faces, kept });
      if ((dice = kept) === '') return strike;
    }
    const faces = rollDice(play, '10.7.1', dice, `against ${target.id}, attack`);
    const defence = rollDice(play, '10.7.1', pools.defence.dice, `for ${target.id}, defence`);
    const modifiers = [...pools.attack.modifiers, ...pools.defence.modifiers];
    play.emit({
      type: 'dice-rolled',
      rule: '10.7.1',
      target: target.id,
      targetName: target.name,
      attack: dice,
      faces,
      defence: pools.defence.dice,
      defenceFaces: defence,
      modifiers,
    });
    return revised(strike, { roll: { dice, faces, defence, rerolled: [], rerolls: pools.rerolls } });
  });
  setFight(play, { strikes });
});

interface Blow {
  readonly strike: Strike;
  readonly target: Unit;
  readonly result: Result;
  readonly isCritical: boolean;
}

function compare(play: RollingPlay, now: Fight, strike: Strike): Blow | undefined {
  const { state } = play;
  const target = findUnit(state, strike.target);
  if (!strike.roll || !target) return undefined;
  const doubles = doublesOf(state, now, strike);
  const { before, after } = adjustments(state, now, strike, target);
  const rolled = withBefore(marksOf(strike.roll.faces, singleOf(doubles)), before);
  const marks = withAfter(cancel(rolled, marksOf(strike.roll.defence)), after);
  const single = doubles
    ? [
        {
          rule: doubles.rule,
          reason: `${doubles.reason}: only the ${doubles.keep} symbol of a double`,
          of: 'doubles',
          op: 'multiply' as const,
          value: 0.5,
        },
      ]
    : [];
  play.emit({
    type: 'hit',
    rule: '10.7.2',
    target: target.id,
    targetName: target.name,
    marks,
    modifiers: [...single, ...before, ...after],
  });
  let followUp = null;
  if (needsFollowUp(state, strike, target, marks)) {
    const rule = isVehicle(state, target) ? '10.7.6' : '10.7.5';
    const faces = rollDice(play, rule, 'G'.repeat(marks.C), `against ${target.id}, critical`);
    const defenceFaces = rollDice(play, rule, 'B'.repeat(marks.C), `for ${target.id}, critical`);
    followUp = followUpOf(marksOf(faces), marksOf(defenceFaces));
    play.emit({
      type: 'critical-rolled',
      rule,
      target: target.id,
      targetName: target.name,
      faces,
      defenceFaces,
      result: followUp,
    });
  }
  const result = resultOf(state, strike, target, marks, followUp);
  return { strike, target, result, isCritical: isShot(strike) && marks.C > 0 };
}

/** Infantry that fires at a vehicle in close combat risks its own side's vehicle with every die that showed (10.11). */
function strayOf(state: State, { strike, target }: Blow): Strike | undefined {
  const firer = findUnit(state, strike.attacker);
  if (!firer || strike.kind !== 'direct' || !strike.roll || !isVehicle(state, target)) return undefined;
  const [friend] = friendsIn(state, firer, target.hex);
  const { dice, faces } = strike.roll;
  const showed = eachDie(dice)
    .filter((_, i) => faces[i] !== '-')
    .join('');
  return friend && showed ? { ...newStrike('stray', firer.id, friend.id), mode: strike.mode, dice: showed } : undefined;
}

const resolve = step('resolve-strikes', {}, (play) => {
  const now = fightOf(play.state);
  if (!now) return;
  const blows = now.strikes.map((strike) => compare(play, now, strike)).filter((blow) => blow !== undefined);
  const strays = blows.map((blow) => strayOf(play.state, blow));
  play.set({ fights: play.state.fights.slice(0, -1) });
  for (const stray of strays) if (stray) resolveAtOnce(play, stray);
  for (const { strike, target, result, isCritical } of blows)
    inflict(play, target, result, RULES[strike.kind].taken, isCritical);
});

function open(play: Play, strikes: readonly Strike[], clash: Clash | null): void {
  play.set({ fights: [...play.state.fights, { strikes, clash, cards: [] }] });
  for (const strike of strikes) announce(play, strike);
}

/** For a strike that no card or trait can touch. */
export function resolveAtOnce(play: Play, strike: Strike): void {
  open(play, [strike], null);
  play.later(roll(), resolve());
}

function exchange(play: Play, first: Side): void {
  const sides = [first, enemyOf(first)];
  const windows = (fightOf(play.state)?.clash ? sides : [enemyOf(first)]).map((side) =>
    cardWindow({ side, moment: 'before-roll' }),
  );
  play.later(...windows, roll(), ...sides.map((side) => reRolling({ side })), resolve());
}

/** A vehicle that is not spotted cannot be fired at; anything else is fired at blind (10.5, 10.9.5). */
const spot = step('spot', {}, (play) => {
  const [strike] = fightOf(play.state)?.strikes ?? [];
  const spotter = findUnit(play.state, strike?.spotter);
  const target = findUnit(play.state, strike?.target);
  if (!strike || !spotter || !target) return play.set({ fights: play.state.fights.slice(0, -1) });
  const { rolls, needs, modifiers } = spottingOf(play.state, spotter, target);
  const dice: number[] = [];
  let spotted = needs <= 6;
  while (spotted && dice.length < rolls) {
    dice.push(play.roll('10.5', '1d6', `spotting ${target.id}`).total);
    spotted = dice.every((die) => die >= needs);
  }
  if (rolls > 0)
    play.emit({
      type: 'spotting-rolled',
      rule: '10.5',
      unit: spotter.id,
      name: spotter.name,
      target: target.id,
      targetName: target.name,
      dice,
      needs,
      modifiers,
      spotted,
    });
  if (!spotted && isVehicle(play.state, target)) return play.set({ fights: play.state.fights.slice(0, -1) });
  setFight(play, { strikes: [revised(strike, { spotted })] });
  exchange(play, spotter.side);
});

export function fight(play: Play, strikes: readonly [Strike, ...Strike[]], clash: Clash | null = null): void {
  open(play, strikes, clash);
  if (strikes[0].spotter !== null) play.later(spot());
  else exchange(play, findUnit(play.state, strikes[0].attacker)?.side ?? 'german');
}
