// Fire at horses, which is read on the Vehicle line with the DR that the men suffer (A7.308, A7.309, A13.511).
import { listOf } from '../../../../core/codec.js';
import { groupBy, idsOf } from '../../../../core/lists.js';
import type { Task } from '../../../../core/tasks.js';
import { killEffect } from '../../../../systems/close-combat/kill.js';
import { columnReached } from '../../../../systems/fire/table.js';
import type { State, Unit } from '../../state.js';
import { fireResult } from '../../tables.js';
import { Id } from '../../terms.js';
import { type Modifier, type Result, type RollingPlay, step } from '../../types.js';
import { changed, current, note } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { type DiceRoll, rollDie, selectAtRandom, selectUnits } from '../dice.js';
import { read } from '../fire/effects.js';
import type { Strength } from '../fire/shot.js';
import type { Blow } from '../fire/victims.js';
import { totalOf } from '../modifiers.js';
import { split } from '../morale/casualties.js';
import { isSquad } from '../personnel.js';
import { settle } from '../settle.js';
import { findUnits } from '../units.js';
import { quietly, removeHorse, resize } from './counters.js';
import { findHorse, HORSES, isCovered, keepersOf, looseAt, ridersOf, sizeFor } from './horses.js';
import type { Horse, HorseResult } from './terms.js';
import { bailOut } from './upkeep.js';

export type StrengthOn = (victim: Unit) => Strength;

/** The DRM for being Cavalry, for moving, and for Hazardous Movement. */
const FOR_MEN: readonly Modifier['rule'][] = ['A13.5', 'A4.6', 'A4.62'];

function againstHorses({ firepower, modifiers, drm }: Strength): Strength {
  const spared = modifiers.filter(({ rule }) => FOR_MEN.includes(rule));
  return { firepower, modifiers: modifiers.filter((each) => !spared.includes(each)), drm: drm - totalOf(spared) };
}

interface Target {
  readonly horse: Horse;
  readonly strength: Strength;
}

/** Horses are attacked with whoever has them. Loose ones are not moving, so First Fire passes them by (A8.1). */
function targetsOf(state: State, location: string, blows: readonly Blow[], strengthOn?: StrengthOn): Target[] {
  const victims = blows.flatMap((blow) => blow.victims);
  const isGeneral = state.phase !== 'movement' || victims.some(({ side }) => side !== state.attacker);
  const loose = isGeneral ? looseAt(state, location) : [];
  return state.horses.flatMap((horse) => {
    const ids = horse.location === location ? idsOf(keepersOf(state, horse)) : [];
    const keeper = victims.find(({ id }) => ids.includes(id));
    const blow = keeper ? blows.find((each) => each.victims.includes(keeper)) : loose.includes(horse) && blows[0];
    if (!blow) return [];
    const figure = changed<Unit>(keeper ?? { id: horse.id, side: horse.side, type: HORSES, location, weapons: [] }, {
      type: HORSES,
      entrenched: undefined,
    });
    const isRidden = keeper?.mounted === horse.id;
    const strength = strengthOn?.(isRidden ? keeper : changed(figure, { mounted: undefined })) ?? blow.strength;
    return { horse, strength: againstHorses(strength) };
  });
}

interface Reading {
  readonly column: number;
  readonly kill: number;
  readonly total: number;
  /** The column's highest KIA number, which is the most counters that one DR can harm. */
  readonly most: number;
  readonly result: HorseResult;
}

const ON_HORSES = { eliminated: 'eliminated', 'partial-kill': 'reduced', none: '-' } as const;

/** An incremental column uses the Kill Number of the standard one at or below it. */
function readLine(state: State, strength: Strength, roll: DiceRoll, cowering: number): Reading | undefined {
  const { components } = state.scenario;
  const { columns, vehicleLine = [], firstRow } = components.fire;
  const { column, total } = read(state, strength, roll, cowering);
  const kill = vehicleLine[columnReached(columns, column ?? 0)];
  if (column === null || kill === undefined) return undefined;
  const most = Math.max(1, fireResult(components, state.options.incrementalFire, column, firstRow).number);
  return { column, kill, total, most, result: ON_HORSES[killEffect(kill, total)] };
}

/** For a preview: what a DR would do to the horses that can be seen. */
export function foreseenOnHorses(
  state: State,
  location: string,
  blows: readonly Blow[],
  strengthOn: StrengthOn,
): (roll: DiceRoll, cowering: number) => NonNullable<Result['targets']> {
  const seen = targetsOf(state, location, blows, strengthOn).filter(({ horse }) => !isCovered(state, horse));
  return (roll, cowering) =>
    seen.map(({ horse, strength }) => ({
      units: [horse.id],
      effect: readLine(state, strength, roll, cowering)?.result ?? '-',
    }));
}

/** Each SMC and weapon was with the half that is lost on a dr of 4 or more. */
const isWithLost = (play: RollingPlay, id: string): boolean => rollDie(play, 'A13.511', id) > 3;

/** A squad's counter becomes a half-squad's, and its squad Deploys so that one half may Bail Out. */
function halve(play: RollingPlay, horse: Horse): void {
  const riders = ridersOf(play.state, horse);
  resize(play, horse, 'half-squad', 'A13.511');
  const squad = riders.find((unit) => isSquad(play.state, unit) && !unit.broken);
  if (squad) split(play, squad, 'A13.511');
  const halves = ridersOf(play.state, horse).filter((unit) => sizeFor(play.state, unit) === 'half-squad');
  let thrown = halves.length > 1 ? halves : halves.filter(({ id }) => isWithLost(play, id));
  while (thrown.length > 1) thrown = selectUnits(play, thrown);
  if (squad) {
    const lost = squad.weapons.filter(({ id }) => isWithLost(play, id));
    const kept = squad.weapons.filter((weapon) => !lost.includes(weapon));
    for (const half of halves) note(play, half, { weapons: thrown.includes(half) ? lost : kept });
  }
  const smc = riders.filter((unit) => sizeFor(play.state, unit) === 'smc' && !unit.broken);
  const fallen = [...thrown, ...smc.filter(({ id }) => isWithLost(play, id))];
  bailOut(
    play,
    fallen.map((unit) => current(play, unit)),
    'A13.511',
  );
}

/** It follows the riders' own checks. Horses that have bolted since they were picked are past harm. */
const harmHorses = step('harm-horses', { eliminated: listOf(Id), reduced: listOf(Id) }, (play, harmed) => {
  for (const id of [...harmed.eliminated, ...harmed.reduced]) {
    const horse = findHorse(play.state, id);
    if (!horse) continue;
    if (horse.size === 'squad' && harmed.reduced.includes(id)) halve(play, horse);
    else {
      const riders = ridersOf(play.state, horse);
      removeHorse(play, horse, 'A13.511', 'killed');
      bailOut(play, riders, 'A13.511');
    }
  }
  play.later(settle());
});

const UNLIKELY: readonly HorseResult[] = ['eliminated', 'eliminated', 'reduced'];

/** An Original 2 may always do harm, and its dr stands only if it does more (A7.309). */
function withUnlikelyKill(play: RollingPlay, location: string, roll: DiceRoll, reading: Reading): Reading {
  if (roll.total !== 2 || reading.result === 'eliminated') return reading;
  const die = rollDie(play, 'A7.309', location);
  const result = UNLIKELY[die - 1] ?? '-';
  play.emit({ type: 'unlikely-kill', rule: 'A7.309', location, die, result });
  return result === '-' ? reading : { ...reading, result, most: 1 };
}

/** Picks the counters that an attack harms, and returns the task that harms them. */
export function hitHorses(
  play: RollingPlay,
  location: string,
  blows: readonly Blow[],
  roll: DiceRoll,
  cowering: number,
  strengthOn?: StrengthOn,
): Task[] {
  if (play.state.horses.length === 0) return [];
  const { state } = play;
  const keyOf = ({ horse, strength }: Target): string =>
    `${strength.firepower} ${strength.drm} ${isCovered(state, horse)}`;
  const harmed = { eliminated: [] as string[], reduced: [] as string[] };
  for (const alike of groupBy(targetsOf(state, location, blows, strengthOn), keyOf).values()) {
    const [first] = alike;
    const reading = first && readLine(state, first.strength, roll, cowering);
    if (!first || !reading) continue;
    const horses = alike.map(({ horse }) => horse);
    const { column, kill, total } = reading;
    const figures = { column, kill, total, result: reading.result };
    const { modifiers, drm } = first.strength;
    if (reading.result !== '-' || roll.total === 2) {
      const keepers = horses.flatMap((horse) => idsOf(keepersOf(state, horse)));
      for (const unit of findUnits(play.state, keepers)) reveal(play, unit, 'A12.2');
    }
    const told = { horses: idsOf(horses), location, modifiers, drm, ...figures, ...quietly(play.state, first.horse) };
    play.emit({ type: 'horses-attacked', rule: 'A7.308', ...told });
    const { result, most } = withUnlikelyKill(play, location, roll, reading);
    if (result === '-') continue;
    const count = result === 'reduced' ? 1 : most - harmed.eliminated.length;
    if (count > 0) harmed[result].push(...idsOf(selectAtRandom(play, horses, ({ id }) => id, count)));
  }
  return harmed.eliminated.length + harmed.reduced.length > 0 ? [harmHorses(harmed)] : [];
}
