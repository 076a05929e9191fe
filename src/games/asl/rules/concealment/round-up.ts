// The surrender of the broken in a building that Mopping Up has secured (A12.153).
import { refusal } from '../../../../core/citation.js';
import type { State, Unit } from '../../state.js';
import { Label, Ref, type Side } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { canGuard, capture, setFree } from '../rout/prisoners.js';
import { findUnit, findUnits, ownUnit, placeOf, unitsWhere } from '../units.js';

const indoors = unitsWhere((unit, state) => placeOf(state, unit).house !== null);

export const unitsIn = (state: State, side: Side, house: string | null): Unit[] =>
  indoors(state, side).filter((unit) => placeOf(state, unit).house === house);

interface Captive {
  readonly unit: string;
  readonly house: string;
}

function guardsFor(state: State, { unit, house }: Captive): Unit[] {
  const captives = findUnits(state, [unit]);
  return unitsIn(state, state.attacker, house).filter((guard) => canGuard(state, guard, captives));
}

/** A unit that nobody has room for goes free, unarmed (A20.5). */
function takePrisoner(play: Play, { unit }: Captive, guard: Unit | undefined): void {
  const captive = findUnit(play.state, unit);
  if (captive && guard) capture(play, captive, guard, 'A12.153');
  else if (captive) setFree(play, captive, 'A20.51');
}

const roundUp = ask(
  'round-up',
  { unit: Ref, house: Label },
  {
    side: ({ attacker }) => attacker,
    rule: 'A12.153',
    about: (_, { unit }) => ({ units: [unit] }),
    decline: 'pass',
    options: (state, captive, side) =>
      guardsFor(state, captive).map(({ id }) => ({ type: 'round-up', side, guard: id })),
    on: {
      pass: {
        check: (state, _, captive) =>
          guardsFor(state, captive).length > 0
            ? refusal('must-guard', 'A12.153', `Name the unit to which ${captive.unit} surrenders`)
            : undefined,
        answer: (play, _, captive) => takePrisoner(play, captive, undefined),
      },
      'round-up': {
        check: (state, { side, guard }, captive) =>
          guardsFor(state, captive).some((unit) => unit === ownUnit(state, side, guard))
            ? undefined
            : refusal('no-guard', 'A12.153', `Only a unit in the building with room for ${captive.unit} can guard it`),
        answer: (play, { side, guard }, captive) => takePrisoner(play, captive, ownUnit(play.state, side, guard)),
      },
    },
  },
);

/** The ATTACKER is not asked when everyone can see that he has only one unit in the building. */
export const handOver = step('hand-over-captive', { unit: Ref, house: Label }, (play, captive) => {
  const { state } = play;
  const isAlone = !state.hiding.includes(state.attacker) && unitsIn(state, state.attacker, captive.house).length === 1;
  if (isAlone) takePrisoner(play, captive, guardsFor(state, captive)[0]);
  else play.later(roundUp(captive));
});
