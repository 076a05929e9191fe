// What a berserk unit throws away before it charges (A15.431).
import { refusal } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { Ref, Refs } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { current, dropWeapon } from '../changes.js';
import { capacityOf, portageOf } from '../personnel.js';
import { findUnit, findUnits, refsOf } from '../units.js';
import { chargersOf } from './charge.js';

const HEAVIEST_KEPT = 1;

const isOverladen = (state: State, unit: Unit): boolean => portageOf(state, unit.weapons) > capacityOf(state, unit);

const weaponsOf = (state: State, ref: string): string[] => idsOf(findUnit(state, ref)?.weapons ?? []);

function shed(play: Play, unit: string, weapon: string | undefined): void {
  if (weapon === undefined) return;
  dropWeapon(play, weapon, 'A15.431');
  play.later(shedLoads({ units: [unit] }));
}

/** The owner picks which of its light weapons goes. To pass is to drop the last. */
const chooseLoad = ask(
  'berserk-load',
  { unit: Ref },
  {
    side: ({ attacker }) => attacker,
    rule: 'A15.431',
    about: (_, { unit }) => ({ units: [unit] }),
    decline: 'pass',
    options: (state, { unit }, side) => weaponsOf(state, unit).map((weapon) => ({ type: 'drop', side, weapon })),
    on: {
      pass: { answer: (play, _, { unit }) => shed(play, unit, weaponsOf(play.state, unit).at(-1)) },
      drop: {
        check: (state, { weapon }, { unit }) =>
          weaponsOf(state, unit).includes(weapon)
            ? undefined
            : refusal('cannot-drop', 'A15.431', `${unit} must drop a weapon of its own`, { units: [unit] }),
        answer: (play, { weapon }, { unit }) => shed(play, unit, weapon),
      },
    },
  },
);

export const shedLoads: MakeTask<{ readonly units: readonly string[] }> = step(
  'shed-loads',
  { units: Refs },
  (play, { units }) => {
    const { state } = play;
    for (const unit of findUnits(state, units)) {
      const limit = Math.min(HEAVIEST_KEPT, capacityOf(state, unit));
      for (const weapon of unit.weapons) if (portageOf(state, [weapon]) > limit) dropWeapon(play, weapon.id, 'A15.431');
      if (isOverladen(state, current(play, unit))) play.later(chooseLoad({ unit: unit.id }));
    }
  },
);

export const readyCharges = step('ready-charges', {}, (play) => {
  const charging = chargersOf(play.state, play.state.attacker);
  if (charging.length > 0) play.later(shedLoads({ units: refsOf(charging) }));
});
