// 10.4.4: NATO's reconnaissance missions.
import { refusal } from '../../../../core/citation.js';
import { idsOf, unique } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { NOWHERE } from '../../../../hex/grid.js';
import type { CommandOf } from '../../commands.js';
import type { State } from '../../state.js';
import { Id, Label } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { noSuchHex } from '../weapons/targets.js';
import { aircraftIn, aircraftName, checkInBox, hasAircraftIn, moveAircraft } from './aircraft.js';
import { interception } from './interception.js';

const RULE = '10.4.4';

/** Whether NATO has reconnoitred this hex in this turn. */
export const isReconnoitred = ({ reconnoitred }: State, hex: string): boolean => reconnoitred.includes(hex);

const scoutsOf = (state: State): string[] => idsOf(aircraftIn(state, 'nato', 'reconnaissance'));

export const canReconnoitre = (state: State): boolean => hasAircraftIn(state, 'nato', 'reconnaissance');

/** No SAM fires, and an aircraft that survives interception succeeds. */
const overflight = step('overflight', { aircraft: Id, hex: Label }, (play, { aircraft, hex }) => {
  if (!scoutsOf(play.state).includes(aircraft)) return;
  play.set({ reconnoitred: unique([...play.state.reconnoitred, hex]) });
  play.emit({ type: 'hex-reconnoitred', rule: RULE, hex });
  moveAircraft(play, aircraft, 'available', '10.4');
});

const checkFlight = (state: State, { side, aircraft, hex }: CommandOf<'reconnoitre'>): Refusal | undefined =>
  checkInBox(state, side, aircraft, 'reconnaissance', RULE) ??
  (hex !== undefined && boardOf(state).hex(hex) === NOWHERE ? noSuchHex(RULE, hex) : undefined);

function fly(play: Play, { aircraft, hex }: CommandOf<'reconnoitre'>): void {
  if (hex === undefined) return play.later(hexChoice({ aircraft }));
  play.emit({ type: 'reconnaissance-declared', rule: RULE, aircraft, hex });
  play.later(interception('nato', 'reconnaissance', [aircraft]), overflight({ aircraft, hex }), reconnaissance());
}

const hexChoice: MakeTask<{ aircraft: string }> = ask(
  'reconnaissance-hex',
  { aircraft: Id },
  {
    side: 'nato',
    rule: RULE,
    isOpen: (state, { aircraft }) => scoutsOf(state).includes(aircraft),
    about: (_, { aircraft }) => ({ units: [aircraft] }),
    options(state, { aircraft }, side) {
      const { hexes, label } = boardOf(state);
      return hexes.map((hex) => ({ type: 'reconnoitre', side, aircraft, hex: label(hex) }));
    },
    on: {
      reconnoitre: {
        check: (state, command, { aircraft }) =>
          command.aircraft === aircraft && command.hex !== undefined
            ? checkFlight(state, command)
            : refusal('hex-needed', RULE, `Name a hex for ${aircraftName(state, aircraft)} first`, {
                units: [aircraft],
              }),
        answer: fly,
      },
    },
  },
);

/** NATO's chance to fly what it has left in the reconnaissance box. Tactical missions belong to activation (10.2.6). */
export const reconnaissance: MakeTask = ask(
  'reconnaissance',
  {},
  {
    side: 'nato',
    rule: RULE,
    isOpen: canReconnoitre,
    about: (state) => ({ units: scoutsOf(state) }),
    decline: 'pass',
    options: (state, _, side) => scoutsOf(state).map((aircraft) => ({ type: 'reconnoitre', side, aircraft })),
    on: { pass: goOn, reconnoitre: { check: checkFlight, answer: fly } },
  },
);
