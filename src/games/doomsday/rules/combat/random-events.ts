// 3.10, 7.7.5: the event on a chit, and the Night Battle marker (7.12).
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { idsOf, unique, without } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { ChitFace } from '../../charts.js';
import type { Readings } from '../../readings.js';
import type { State } from '../../state.js';
import { enemyOf, Label } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { findUnit, unitsIn } from '../forces.js';
import { drawSnafu } from '../losses/snafu.js';
import { reporters } from '../politics/objectives.js';
import { chitIn } from './chits.js';
import { boundAttackers, dropOuts } from './participants.js';
import { changeCombat } from './procedure.js';
import { type Chit, type RandomEvent, ROLES } from './terms.js';

/** The highest roll that brings reporters, and a draw for the defender. On every table 6 is the attacker's last. */
const TABLES = { A: [1, 2], B: [2, 4], C: [3, 4] } as const;

function eventOf(table: keyof typeof TABLES, die: number): RandomEvent {
  const [press, defender] = TABLES[table];
  if (die <= press) return 'reporters';
  if (die <= defender) return 'defender-snafu';
  return die <= 6 ? 'attacker-snafu' : 'night';
}

/** Where the marker could go, other than where it is. */
const nightHexes = ({ units, night }: State): string[] =>
  without(unique(units.pact.filter(({ spent }) => spent).map(({ hex }) => hex)), night ?? '');

function placeNight(play: Play, hex: string): void {
  play.set({ night: hex });
  changeCombat(play, { night: play.state.combat?.hex === hex });
  play.emit({ type: 'night-placed', rule: '7.12', hex });
}

const nightBattle = ask(
  'night-battle',
  {},
  {
    side: 'nato',
    rule: '7.12',
    isOpen: (state) => nightHexes(state).length > 0,
    about: (state) => ({ hexes: nightHexes(state) }),
    options: (state) => nightHexes(state).map((hex) => ({ type: 'place-night', side: 'nato', hex })),
    decline: 'pass',
    on: {
      'place-night': {
        check(state, { hex }) {
          if (hex === state.night)
            return refusal('night-there', '7.12', `The Night Battle marker is on ${hex} already`);
          const message = `There is no spent Warsaw Pact unit in ${quote(hex)}`;
          return nightHexes(state).includes(hex) ? undefined : refusal('no-spent-unit', '7.12', message);
        },
        answer: (play, { hex }) => placeNight(play, hex),
      },
      pass: {
        ...goOn,
        check: ({ night }) =>
          night === null ? refusal('must-place', '7.12', 'NATO must place the Night Battle marker') : undefined,
      },
    },
  },
);

function nightFalls(play: Play): void {
  const [first, second] = nightHexes(play.state);
  if (first !== undefined && second === undefined && play.state.night === null) placeNight(play, first);
  else play.later(nightBattle());
}

/** Whether this chit has an event, and this is its moment: 3.10 puts it on the draw, and 7.7.2 in the combat. */
export const isEventDue = ({ readings }: State, { event }: ChitFace, moment: Readings['randomEvents']): boolean =>
  event !== undefined && readings.randomEvents === moment;

/** Both sides' units in the combat or, until it begins, those that will have no choice (7.7.4.1). */
function exposedTo(state: State, { unit, side, hex }: Chit): string[] {
  if (state.combat) return [...state.combat.attacker.units, ...state.combat.defender.units];
  const declarer = findUnit(state, unit);
  return idsOf([...(declarer ? boundAttackers(state, declarer, hex) : []), ...unitsIn(state, enemyOf(side), hex)]);
}

export const randomEvent: MakeTask<{ hex: string }> = step('random-event', { hex: Label }, (play, { hex }) => {
  const chit = chitIn(play.state, hex);
  if (!chit) return;
  const { event: table, ...face } = chit.face;
  if (!table) return;
  changeCombat(play, { face });
  const die = play.roll('7.7.5', '1d10', `the random event in ${hex}`).total;
  const effect = eventOf(table, die);
  play.emit({ type: 'random-event', rule: '7.7.5', hex, table, die, effect });
  if (effect === 'reporters') return play.later(reporters({ hex }));
  if (effect === 'night') return nightFalls(play);
  const drawer = effect === 'attacker-snafu' ? chit.side : enemyOf(chit.side);
  play.later(
    drawSnafu({ drawer, cause: 'event', units: exposedTo(play.state, chit) }),
    ...ROLES.map((role) => dropOuts({ role })),
  );
});
