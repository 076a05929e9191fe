// What the enemy can do to a unit as it routs (A10.53, A10.533).
import { flag } from '../../../../core/codec.js';
import { goOn } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Label, Refs, Side } from '../../terms.js';
import { ask, type Modifier, type Play, step } from '../../types.js';
import { mark, relocate } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { heatAfter } from '../heat-of-battle/roll.js';
import { eliminate } from '../morale/casualties.js';
import { rollCheck, suffer } from '../morale/checks.js';
import { checkLeader, leadershipDrm, moraleOf } from '../morale/levels.js';
import { detect } from '../movement/detection.js';
import { sees } from '../sight.js';
import { findUnit, findUnits, placeAt, placeOf, refsOf, unitsAt, unitsWhere } from '../units.js';
import type { Rout } from './terms.js';
import { armedEnemies, interdictorsOf, isNextTo } from './threats.js';

/** The routing unit, and the leaders who go with it. */
export const partyOf = (state: State): Unit[] =>
  state.rout ? findUnits(state, [state.rout.unit].concat(state.rout.leaders)) : [];

function halt(play: Play, halted: NonNullable<Rout['halted']>): void {
  if (play.state.rout) play.set({ rout: { ...play.state.rout, halted } });
}

const lurkersOf = unitsWhere(({ concealed, hidden }) => concealed && !hidden);

/** A concealed unit may `reveal` itself here, to Interdict these units or to turn their rout (A10.533). */
export const watchRout = ask(
  'rout-watch',
  { side: Side, units: Refs },
  {
    side: (_, { side }) => side,
    rule: 'A10.533',
    isOpen: (state, { side, units }) =>
      findUnits(state, units).some((unit) => {
        const place = placeOf(state, unit);
        const isWatching = (enemy: Unit): boolean =>
          isNextTo(state, place, enemy) || sees(state, placeOf(state, enemy), place);
        return state.hiding.includes(side) || lurkersOf(state, side).some(isWatching);
      }),
    about: (_, { units }) => ({ units }),
    decline: 'pass',
    on: { pass: goOn },
  },
);

/** An enemy whom it did not know of sends it back, and its rout ends there (A10.533). */
export const stumble = step('rout-stumble', { from: Label, wasEntrenched: flag }, (play, { from, wasEntrenched }) => {
  const party = partyOf(play.state);
  const [unit] = party;
  if (!unit) return;
  const { id, side, location } = unit;
  const lurkers = unitsAt(play.state, enemyOf(side), location).filter(({ concealed }) => concealed);
  detect(play, lurkers);
  if (!armedEnemies(play.state, side).some((enemy) => enemy.location === location)) return;
  for (const each of party) relocate(play, each, from, { entrenched: wasEntrenched || undefined });
  play.emit({ type: 'rout-repulsed', rule: 'A10.533', unit: id, from: location, location: from });
  for (const each of party) reveal(play, each, 'A12.15');
  halt(play, 'repulsed');
});

/** Only a leader who routs with it helps (A10.711). */
export const interdictionDrm = (state: State, unit: Unit, leaders: readonly Unit[]): Modifier[] =>
  leadershipDrm(state, checkLeader(state, unit, leaders), unit, 'A10.711');

/** One NMC for the hex, however many could fire on it (A10.53). */
export const interdict = step('interdict', { from: Label, isBare: flag }, (play, { from, isBare }) => {
  const { state } = play;
  const unit = state.rout && !state.rout.halted ? findUnit(state, state.rout.unit) : undefined;
  if (!unit) return;
  const by = interdictorsOf(state, armedEnemies(state, unit.side), {
    unit: unit.id,
    from: placeAt(state, from),
    to: placeOf(state, unit),
    bare: isBare || undefined,
    entrenched: unit.entrenched,
  });
  if (by.length === 0) return;
  const leaders = partyOf(state).slice(1);
  play.emit({ type: 'interdicted', rule: 'A10.53', unit: unit.id, location: unit.location, by: refsOf(by) });
  const modifiers = interdictionDrm(state, unit, leaders);
  const check = rollCheck(play, 'morale-check', unit, 'A10.53', moraleOf(state, unit), modifiers);
  if (check.margin > 0 || check.roll.total === 12) {
    suffer(play, unit, check);
    for (const leader of leaders) eliminate(play, leader, 'A10.711');
    return;
  }
  play.later(...heatAfter(state, unit, check.roll.total));
  if (check.margin === 0) {
    mark(play, unit, 'A10.53', { pinned: true });
    halt(play, 'pinned');
  }
});
