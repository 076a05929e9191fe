// Whom a Sniper hits in a Location, and what his dr does (A14.2, A14.23, A14.3).
import { refusal } from '../../../../core/citation.js';
import type { Values } from '../../../../core/codec.js';
import { idsOf, inWords } from '../../../../core/lists.js';
import type { State, Unit } from '../../state.js';
import { Die, enemyOf, Label, Refs, Side } from '../../terms.js';
import { ask, type Play, type RollingPlay, step } from '../../types.js';
import { mark } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { rollDie, selectAtRandom } from '../dice.js';
import { breakUnit, canBreak, eliminate, pin, reduce, wound } from '../morale/casualties.js';
import { beginOrdeal, leaderLoss } from '../morale/checks.js';
import { isDummy, isSmc } from '../personnel.js';
import { salvageFrom } from '../rally/recovery.js';
import { findUnit, findUnits, placeAt, refOf, unitsAt } from '../units.js';
import { eliminateSniper, pinSniper } from './counter.js';
import { targetsAt } from './targets.js';

/** The name of a concealed stack, which is one target however many it holds (A14.23). */
const STACK = '?';

const shotFields = { side: Side, die: Die, location: Label };
type Shot = Values<typeof shotFields>;

/** The Sniper dr, which nothing modifies. It is undefined if it has no effect. */
export function rollShot(play: RollingPlay, side: Side, target?: string): number | undefined {
  const die = rollDie(play, 'A14.3', target ?? `the ${side} Sniper`);
  const effective = die <= 2;
  play.emit({ type: 'sniper-roll', rule: 'A14.3', side, die, effective, ...(target !== undefined && { target }) });
  return effective ? die : undefined;
}

function hit(play: RollingPlay, unit: Unit, die: number): void {
  const { state } = play;
  play.emit({
    type: 'sniped',
    rule: 'A14.3',
    side: enemyOf(unit.side),
    unit: refOf(unit),
    location: unit.location,
    die,
  });
  if (die === 2) return isSmc(state, unit) ? wound(play, unit) : pin(play, unit, 'A14.3');
  if (isSmc(state, unit)) eliminate(play, unit, 'A14.3');
  else if (canBreak(state, unit)) breakUnit(play, unit, 'A14.3');
  else reduce(play, unit, 'A14.3');
}

/** The first of several targets takes the dr that has been rolled, and each other one a dr of its own (A14.2). */
function inTurn(
  play: RollingPlay,
  shot: Shot,
  names: readonly string[],
  strike: (name: string, die: number) => Unit[],
): Unit[] {
  return names.flatMap((name, i) => {
    const die = i === 0 ? shot.die : rollShot(play, shot.side, name);
    return die === undefined ? [] : strike(name, die);
  });
}

const targetsOf = (state: State, { side, location }: Shot): Unit[] => targetsAt(state, side, placeAt(state, location));

/** Only the number of real units is told, so they go by numbers and not by their handles (A14.23). */
function hitStack(play: RollingPlay, shot: Shot): Unit[] {
  const stack = targetsOf(play.state, shot)
    .filter(({ concealed }) => concealed)
    .sort((one, other) => (refOf(one) < refOf(other) ? -1 : 1));
  const real = new Map(stack.filter((unit) => !isDummy(unit)).map((unit, i) => [`concealed unit ${i + 1}`, unit]));
  play.emit({ type: 'targets-declared', rule: 'A14.23', location: shot.location, count: real.size });
  if (real.size === 0) for (const dummy of stack) reveal(play, dummy, 'A14.23');
  return inTurn(play, shot, selectAtRandom(play, [...real.keys()], String), (name, die) =>
    hitOne(play, real.get(name), die),
  );
}

function hitOne(play: RollingPlay, unit: Unit | undefined, die: number): Unit[] {
  if (unit) hit(play, unit, die);
  return unit ? [unit] : [];
}

/** A10.62 */
function unnerve(play: Play, { side, location }: Shot): void {
  const broken = unitsAt(play.state, enemyOf(side), location).filter((unit) => unit.broken);
  for (const unit of broken) mark(play, unit, 'A14.3', { dm: true });
}

/** It is no Defensive First Fire, so a leader's loss shakes his whole Location, whoever is moving (A10.2). */
const strike = step('sniper-strike', { ...shotFields, targets: Refs }, (play, { targets, ...shot }) => {
  unnerve(play, shot);
  beginOrdeal(play, null, shot.side);
  const victims = inTurn(play, shot, targets, (name, die) =>
    name === STACK ? hitStack(play, { ...shot, die }) : hitOne(play, findUnit(play.state, name), die),
  );
  const left = findUnits(play.state, idsOf(victims));
  const fallen = victims.filter(({ id }) => !idsOf(left).includes(id));
  play.later(...riskConcealment(left, 'seen', 'A12.14'), leaderLoss(), ...fallen.map(salvageFrom));
});

const choosing = ask(
  'sniper-victim',
  { ...shotFields, targets: Refs },
  {
    side: (_, { side }) => side,
    rule: 'A14.2',
    about: (_, { location, targets }) => ({ hexes: [location], units: targets.filter((name) => name !== STACK) }),
    decline: 'pass',
    options: (_, { side, targets }) => targets.map((target) => ({ type: 'snipe-first', side, target })),
    on: {
      pass: { answer: (play, _, shot) => play.later(strike(shot)) },
      'snipe-first': {
        check: (_, { target }, { targets }) =>
          targets.includes(target)
            ? undefined
            : refusal('no-target', 'A14.2', `The target must be ${inWords(targets, 'or')}`),
        answer: (play, { target }, shot) =>
          play.later(strike({ ...shot, targets: [target, ...shot.targets.filter((name) => name !== target)] })),
      },
    },
  },
);

export const shootUnits = step('sniper-selection', shotFields, (play, shot) => {
  const here = targetsOf(play.state, shot);
  const open = idsOf(here.filter(({ concealed }) => !concealed));
  const targets = selectAtRandom(play, open.length < here.length ? [...open, STACK] : open, String);
  play.later((targets.length > 1 ? choosing : strike)({ ...shot, targets }));
});

/** A14.31 */
export const shootSniper = step('sniper-duel', shotFields, (play, shot) => {
  unnerve(play, shot);
  (shot.die === 1 ? eliminateSniper : pinSniper)(play, enemyOf(shot.side), 'A14.31');
});
