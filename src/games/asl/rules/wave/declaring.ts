// Declaring a wave (A25.23, A25.231). Its units are picked with `select`, as those of a stack are.
import { refusal } from '../../../../core/citation.js';
import { idsOf, joined, plus, unique } from '../../../../core/lists.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Play, Refusal } from '../../types.js';
import { current, note } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { barsWaiting } from '../heat-of-battle/charge.js';
import { noSuchLocation, noSuchUnit } from '../modifiers.js';
import { isStack, mapStack, movingStack, setOut } from '../movement/stack.js';
import { settle } from '../settle.js';
import { boardOf, ownUnit, placeAt, selectedUnits, selectionOf } from '../units.js';
import { barsChain, canFormChain, FEWEST_HEXES, linkedWith, targetsOf } from './chain.js';
import { headingsFor } from './heading.js';
import { beginImpulse } from './impulse.js';
import { KINDS } from './kinds.js';
import { type Heading, WAVE_NAMES } from './terms.js';

type Declaration = CommandOf<'wave'>;

function barsStarting(state: State): Refusal | undefined {
  const units = idsOf(movingStack(state));
  return units.length > 0
    ? refusal('unfinished', 'A4.2', 'The move that is under way must be ended first', { units })
    : barsWaiting(state);
}

const unitsFor = (state: State, { side, units = [] }: Declaration): Unit[] =>
  unique([...selectedUnits(state, side), ...units.flatMap((name) => ownUnit(state, side, name) ?? [])]);

const headingOf = (state: State, { target, clock, hand = 'left' }: Declaration): Heading => ({
  target: placeAt(state, target).label,
  clock,
  ...(clock % 2 === 1 && { hand }),
});

/** The units that might be in one wave with this one. No other may join it. */
export const waveMates = (state: State, head: Unit): readonly Unit[] =>
  movingStack(state).length > 0 ? [] : joined(WAVE_NAMES.map((kind) => linkedWith(state, KINDS[kind], head)));

/** Whether a unit may be selected for a wave, with those that are selected already. */
export function mayJoinWave(state: State, side: Side, name: string): boolean {
  const [unit, picked] = [ownUnit(state, side, name), selectedUnits(state, side)];
  if (!unit || picked.includes(unit) || movingStack(state).length > 0) return false;
  return WAVE_NAMES.some((kind) => canFormChain(state, KINDS[kind], plus(picked, unit))) && !barsStarting(state);
}

export function barsWave(state: State, command: Declaration): Refusal | undefined {
  const { side, units: names = [], kind: name = 'human' } = command;
  const kind = KINDS[name];
  const unknown = names.find((each) => !ownUnit(state, side, each));
  if (unknown !== undefined) return noSuchUnit(kind.rule, unknown);
  const units = unitsFor(state, command);
  const refused = barsStarting(state) ?? barsChain(state, kind, units);
  if (refused) return refused;
  const to = boardOf(state).place(command.target);
  if (!to) return noSuchLocation(command.target);
  const about = { hexes: [to.label] };
  if (!units.some((unit) => targetsOf(state, kind, unit).includes(to))) {
    return refusal(
      'no-target',
      kind.rule,
      `No unit of the wave has an enemy in ${to.label} in sight and in reach`,
      about,
    );
  }
  const { target, clock, hand } = headingOf(state, command);
  return headingsFor(state, kind, units).some(
    (each) => each.target === target && each.clock === clock && each.hand === hand,
  )
    ? undefined
    : refusal('no-heading', 'A25.231', `Another line to ${target} passes nearer to the wave`, about);
}

export function waveOptions(state: State, side: Side): Declaration[] {
  if (selectionOf(state, side).length < FEWEST_HEXES) return [];
  const units = selectedUnits(state, side);
  return WAVE_NAMES.filter((kind) => !barsChain(state, KINDS[kind], units) && !barsStarting(state)).flatMap((kind) =>
    headingsFor(state, KINDS[kind], units).map((heading): Declaration => ({ type: 'wave', side, kind, ...heading })),
  );
}

export function declareWave(play: Play, command: Declaration): void {
  const { kind = 'human' } = command;
  const picked = unitsFor(play.state, command);
  if (!isStack(picked)) return;
  const { rule, begin } = KINDS[kind];
  const heading = headingOf(play.state, command);
  for (const unit of picked) reveal(play, unit, rule);
  play.emit({ type: 'wave-declared', rule, kind, units: idsOf(picked), heading });
  const units = setOut(
    play,
    mapStack(picked, (unit) => current(play, unit)),
  );
  for (const unit of units) note(play, unit, { surge: { began: unit.location }, waved: true });
  play.set({ wave: { kind, heading, impulse: 0, mf: 0, shots: [] } });
  begin(play, units);
  play.later(settle(), beginImpulse());
}
