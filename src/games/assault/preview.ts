import type { Applied, Preview } from '../../core/contract.js';
import { sum } from '../../core/lists.js';
import { type Chance, type Marks, mergeChances, opposedChances, poolChances } from '../../systems/fire/symbols.js';
import type { PlayerCommand } from './commands.js';
import type { Event } from './events.js';
import { usesCards } from './theatre.js';
import { UNHARMED } from './rules/elimination.js';
import { eachDie, facesOf } from './rules/fire/dice.js';
import { newStrike } from './rules/fire/fight.js';
import { poolsOf } from './rules/fire/pools.js';
import { type Pools, singleOf } from './rules/fire/reckoning.js';
import { adjustments, needsFollowUp, resultOf, strongestOf, withAfter, withBefore } from './rules/fire/results.js';
import { chanceToSpot, spottingOf } from './rules/fire/spotting.js';
import { moverOf } from './rules/movement/moving.js';
import { allowanceOf } from './rules/movement/allowance.js';
import { enemiesIn, findUnit, isInfantry, isVehicle, passengersOf, rangeBetween } from './rules/units.js';
import type { Clash, Fight, State, Strike, Unit } from './state.js';
import type { Assault, Result } from './types.js';

type Part = Partial<Preview<Assault>>;
type Assumption = Preview<Assault>['assumes'][number];

const assuming = (holds: boolean, rule: Assumption['rule'], reason: string): Assumption[] =>
  holds ? [{ rule, reason }] : [];

const plainChances = (state: State, dice: string): readonly Chance<Marks>[] =>
  poolChances(eachDie(dice).map((die) => facesOf(state, die)));

/** A die that must first show something is one die of 36 faces. */
const attackChances = (state: State, { attack, doubles, sift }: Pools): readonly Chance<Marks>[] =>
  poolChances(
    eachDie(attack.dice).map((die) => {
      const faces = facesOf(state, die);
      return sift
        ? faces.flatMap((first) => (sift.symbols.test(first) ? faces : faces.map(() => '-' as const)))
        : faces;
    }),
    singleOf(doubles),
  );

/** The chance that every die is sifted out, so that the attack comes to nothing at all. */
const chanceOfNoDice = (state: State, { attack, sift }: Pools): number =>
  !sift
    ? 0
    : eachDie(attack.dice).reduce(
        (chance, die) => (chance * facesOf(state, die).filter((face) => !sift.symbols.test(face)).length) / 6,
        1,
      );

function strikeChances(state: State, fight: Fight, strike: Strike, target: Unit, pools: Pools): Chance<Result>[] {
  const { before, after } = adjustments(state, fight, strike, target);
  const none = chanceOfNoDice(state, pools);
  const rolled = attackChances(state, pools).map(({ value, probability }) => ({
    value: withBefore(value, before),
    probability: probability - (strongestOf(value) ? 0 : none),
  }));
  const left = opposedChances(rolled, plainChances(state, pools.defence.dice)).map(({ value, probability }) => ({
    value: withAfter(value, after),
    probability,
  }));
  const followUps = new Map<number, readonly Chance<ReturnType<typeof strongestOf>>[]>();
  const followUpsOf = (count: number): readonly Chance<ReturnType<typeof strongestOf>>[] => {
    const rolls = (): Chance<Marks>[] => [
      ...opposedChances(plainChances(state, 'G'.repeat(count)), plainChances(state, 'B'.repeat(count))),
    ];
    const known =
      followUps.get(count) ??
      mergeChances(
        rolls().map(({ value, probability }) => ({ value: strongestOf(value), probability })),
        String,
      );
    followUps.set(count, known);
    return known;
  };
  return [
    { value: UNHARMED, probability: none },
    ...left.flatMap(({ value: marks, probability }) =>
      (needsFollowUp(state, strike, target, marks) ? followUpsOf(marks.C) : [{ value: null, probability: 1 }]).map(
        (followUp) => ({
          value: resultOf(state, strike, target, marks, followUp.value),
          probability: probability * followUp.probability,
        }),
      ),
    ),
  ];
}

/** What the first strike of a fight that has yet to be rolled does to its target. */
function ofFight(state: State, fight: Fight, isBeforeSpotting: boolean): Part {
  const [strike] = fight.strikes;
  const [attacker, target, spotter] = [
    findUnit(state, strike?.attacker),
    findUnit(state, strike?.target),
    findUnit(state, strike?.spotter),
  ];
  const pools = strike && poolsOf(state, fight, strike);
  if (!strike || !attacker || !target || !pools) return {};
  const spotting = isBeforeSpotting && spotter ? spottingOf(state, spotter, target) : undefined;
  const seen = spotting ? chanceToSpot(spotting) : 1;
  const blind = { ...strike, spotted: false };
  const blindPools = seen < 1 && !isVehicle(state, target) ? poolsOf(state, fight, blind) : undefined;
  const weighted = (chances: readonly Chance<Result>[], weight: number): Chance<Result>[] =>
    chances.map(({ value, probability }) => ({ value, probability: probability * weight }));
  const chances = [
    ...weighted(strikeChances(state, fight, strike, target, pools), seen),
    ...weighted(
      blindPools ? strikeChances(state, fight, blind, target, blindPools) : [{ value: UNHARMED, probability: 1 }],
      1 - seen,
    ),
  ];
  const { before, after } = adjustments(state, fight, strike, target);
  return {
    modifiers: [
      ...(spotting?.modifiers ?? []),
      ...pools.attack.modifiers,
      ...pools.defence.modifiers,
      ...before,
      ...after,
    ],
    totals: {
      range: rangeBetween(state, attacker, target),
      spotting: seen,
      attackDice: pools.attack.dice.length,
      defenceDice: pools.defence.dice.length,
    },
    outcomes: mergeChances(
      chances.filter(({ probability }) => probability > 1e-15),
      ({ eliminated, damage, morale, immobilised }) => `${eliminated} ${damage} ${morale} ${immobilised}`,
    ).map(({ value, probability }) => ({ result: value, probability })),
    assumes: [
      ...assuming(usesCards(state), '8.3', 'no further card is played'),
      ...pools.rerolls.map((rule) => ({ rule, reason: 'no die is rolled again' })),
    ],
  };
}

function ofMove({ state, events }: Applied<State, Event>): Part {
  const steps = events.flatMap((event) =>
    event.type === 'moved' ? [{ hex: event.to, cost: event.cost, rule: event.rule }] : [],
  );
  const cost = sum(events.map((event) => ('cost' in event ? event.cost : 0)));
  const assumes = assuming(
    state.phase === 'action' && steps.length > 0,
    '8.2',
    'neither reaction fire nor the terrain stops the unit',
  );
  const byHouse = events.flatMap((event) => (event.type === 'moved' ? (event.modifiers ?? []) : []));
  const mover = moverOf(state);
  if (!mover || !events.some((event) => 'unit' in event && event.unit === mover.unit.id))
    return { steps, modifiers: byHouse, totals: { cost }, assumes };
  const { value, modifiers } = allowanceOf(mover, mover.activation.reversed);
  return {
    steps,
    modifiers: [...modifiers, ...byHouse],
    totals: { cost, allowance: value, left: Math.max(0, value - mover.activation.spent) },
    assumes,
  };
}

/** The active unit's blow in the close combat that it has entered or resumed, if just one enemy awaits it (12.1 to 12.3). */
function ofCloseCombat({ state, events }: Applied<State, Event>): Part {
  const { unit, activation } = moverOf(state) ?? {};
  const from = activation?.action === 'resume' ? unit?.hex : events.findLast((event) => event.type === 'moved')?.from;
  if (!unit || !activation?.over || unit.morale || from === undefined) return {};
  const [enemy, other] = enemiesIn(state, unit, unit.hex);
  if (!enemy || other || enemy.morale || passengersOf(state, enemy).length > 0) return {};
  const how = activation.action === 'resume' ? 'resume' : enemy.melee ? 'reinforce' : 'start';
  const clash: Clash = { how, mover: unit.id, from, fast: activation.action === 'fast', exposed: [] };
  const strikes = [newStrike('melee', unit.id, enemy.id), newStrike('melee', enemy.id, unit.id)];
  const blow = ofFight(state, { strikes, clash, cards: [] }, false);
  const hasAim = isInfantry(state, unit) && isVehicle(state, enemy);
  return {
    ...blow,
    assumes: [...(blow.assumes ?? []), ...assuming(hasAim, '12.9', 'the infantry strikes at the hull')],
  };
}

function ofActiveMove(foreseen: Applied<State, Event>): Part {
  const [move, blow] = [ofMove(foreseen), ofCloseCombat(foreseen)];
  return {
    ...move,
    ...blow,
    modifiers: [...(move.modifiers ?? []), ...(blow.modifiers ?? [])],
    totals: { ...move.totals, ...blow.totals },
    assumes: [...(move.assumes ?? []), ...(blow.assumes ?? [])],
  };
}

export function preview(command: PlayerCommand, foreseen: Applied<State, Event>): Part {
  const { state } = foreseen;
  if (command.type === 'move' && command.unit === state.activation?.unit) return ofActiveMove(foreseen);
  if (command.type === 'move' || command.type === 'turn') return ofMove(foreseen);
  if (command.type === 'activate' && command.action === 'resume') return ofCloseCombat(foreseen);
  const fight = state.fights.at(-1);
  const isRollNext =
    ['fire', 'choose', 'decline'].includes(command.type) && fight?.strikes.every(({ roll }) => roll === null);
  return fight && isRollNext ? ofFight(state, fight, command.type === 'fire') : {};
}
