// Residual Firepower: leaving it, and walking into it (A8.2).
import { refusal } from '../../../../core/citation.js';
import { listOf, shape, type TypeOf } from '../../../../core/codec.js';
import { sum, unique } from '../../../../core/lists.js';
import { goOn, type Task } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { residualFor } from '../../tables.js';
import { Count, Figure, Id, Label } from '../../terms.js';
import { ask, type Play, type RollingPlay, step } from '../../types.js';
import { markWeapon, note } from '../changes.js';
import { coverWithin } from '../cover.js';
import type { DiceRoll } from '../dice.js';
import { drm, totalOf } from '../modifiers.js';
import { settle } from '../settle.js';
import { smokeAt } from '../sight.js';
import { rollAttack } from '../snipers/activation.js';
import { overstacking, stackOf } from '../stacking.js';
import { defenderOf, placeAt } from '../units.js';
import { columnAfter, land } from './effects.js';
import { movementDrm, postureOf, type Strength } from './shot.js';
import { Residual } from './terms.js';
import { type Blow, blowsOn, victimsIn } from './victims.js';

/** What an attack can leave in one Location. `kept` are its weapons that still have their rate of fire. */
const Leavings = shape({
  location: Label,
  firepower: Figure,
  kept: listOf(shape({ weapon: Id, firepower: Figure })),
  cowering: Count,
  outside: Count,
});
export type Leavings = TypeOf<typeof Leavings>;

function residualAt({ residual }: State, location: string): number {
  for (const counter of residual) if (counter.location === location) return counter.firepower;
  return 0;
}

function counterFor(state: State, { cowering, outside }: Leavings, firepower: number): number {
  const column = columnAfter(state, firepower, cowering);
  return column === null ? 0 : residualFor(state.scenario.components, column, outside);
}

/** A Location keeps only its largest counter (A8.21). */
function place(play: Play, leavings: Leavings): void {
  const { state } = play;
  const counter = { location: leavings.location, firepower: counterFor(state, leavings, leavings.firepower) };
  if (counter.firepower <= residualAt(state, counter.location) || !Residual.is(counter)) return;
  play.set({ residual: [...state.residual.filter(({ location }) => location !== counter.location), counter] });
  play.emit({ type: 'residual-placed', rule: 'A8.2', ...counter });
}

const fields = { leavings: listOf(Leavings) };
const keptIn = (leavings: readonly Leavings[]): string[] =>
  unique(leavings.flatMap(({ kept }) => kept.map(({ weapon }) => weapon)));

function couldGrow(state: State, leavings: Leavings): boolean {
  const most = leavings.firepower + sum(leavings.kept.map(({ firepower }) => firepower));
  return counterFor(state, leavings, most) > residualAt(state, leavings.location);
}

/** A weapon keeps its rate of fire or leaves Residual FP, and not both (A8.23). */
const offer = ask('residual', fields, {
  side: defenderOf,
  rule: 'A8.23',
  isOpen: (state, { leavings }) => leavings.some((each) => couldGrow(state, each)),
  about: (_, { leavings }) => ({ hexes: leavings.map(({ location }) => location) }),
  decline: 'pass',
  options: (_, { leavings }, side) => keptIn(leavings).map((weapon) => ({ type: 'leave-residual', side, weapon })),
  on: {
    pass: goOn,
    'leave-residual': {
      check: (_, { weapon }, { leavings }) =>
        keptIn(leavings).includes(weapon)
          ? undefined
          : refusal('no-rate', 'A8.23', `${weapon} kept no rate of fire in that attack`),
      answer(play, { weapon }, { leavings }) {
        markWeapon(play, weapon, 'A8.23', { fired: 'first' });
        const given = leavings.map((each) => ({
          ...each,
          firepower: each.firepower + (each.kept.find((gun) => gun.weapon === weapon)?.firepower ?? 0),
          kept: each.kept.filter((gun) => gun.weapon !== weapon),
        }));
        play.later(leaveResidual({ leavings: given }));
      },
    },
  },
});

export const leaveResidual = step('leave-residual', fields, (play, { leavings }) => {
  for (const each of leavings) place(play, each);
  play.later(offer({ leavings }));
});

export const sufferedOtherwise = ({ suffered = [] }: Unit, by: string): NonNullable<Unit['suffered']> =>
  suffered.filter((each) => each.by !== by);

const isDue = ({ suffered = [] }: Unit, by: string, { firepower, drm }: Strength): boolean =>
  !suffered.some((before) => before.by === by && before.firepower >= firepower && before.drm <= drm);

/**
 * Attacks the moving units with fire that is already lying there. It does so once in a Location, unless it has grown
 * or they have become more vulnerable (A8.22). Returns the DR, if there was one.
 */
export function sweepMovers(
  play: RollingPlay,
  rule: 'A8.2' | 'A9.222' | 'A9.221',
  by: string,
  blows: readonly Blow[],
): { roll?: DiceRoll; tasks: Task[] } {
  const { exposure } = play.state;
  const due = blows
    .map(({ victims, strength }) => ({ strength, victims: victims.filter((unit) => isDue(unit, by, strength)) }))
    .filter(({ victims }) => victims.length > 0);
  // Prisoners are attacked only along with their Guard.
  if (!exposure || !due.some(({ victims }) => victims.some(({ exposed }) => exposed))) return { tasks: [] };
  for (const { victims, strength } of due) {
    const now = { by, firepower: strength.firepower, drm: strength.drm };
    for (const unit of victims.filter(({ exposed }) => exposed)) {
      note(play, unit, { suffered: [...sufferedOtherwise(unit, by), now] });
    }
  }
  const roll = rollAttack(play, defenderOf(play.state), rule, exposure.location);
  play.emit({ type: 'fire-rolled', rule, firers: [by], dice: roll.dice, cowered: false });
  return { roll, tasks: land(play, rule, exposure.location, due, roll, 0) };
}

export const overstackDrm = (state: State, victim: Unit | undefined): Strength['modifiers'] =>
  victim && victim.guard === undefined ? overstacking(state, stackOf(state, victim), 'target') : [];

/** Only what covers the whole Location counts, and it counts even for a unit in Bypass. */
export const residualFire = step('residual-fire', {}, (play) => {
  const { state } = play;
  const firepower = state.exposure ? residualAt(state, state.exposure.location) : 0;
  if (!state.exposure || firepower === 0) return;
  const to = placeAt(state, state.exposure.location);
  const blows = blowsOn(victimsIn(state, defenderOf(state), to.label), (victim): Strength => {
    const { bypass, ...posture } = postureOf(state, to, victim);
    const cover = coverWithin(state, to, posture);
    const smoke = drm(smokeAt(state, to), 'A24.2', 'smoke');
    const moving = movementDrm(state, victim, cover.isOpen && smoke.length === 0);
    const modifiers = [...cover.modifiers, ...smoke, ...moving, ...overstackDrm(state, victim)];
    return { firepower, modifiers, drm: totalOf(modifiers) };
  });
  play.later(...sweepMovers(play, 'A8.2', 'Residual FP', blows).tasks, settle());
});
