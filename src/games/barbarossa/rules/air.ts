// Section 14.
import { refusal } from '../../../core/citation.js';
import { goOn, type MakeTask } from '../../../core/tasks.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { offMap } from '../../../systems/pieces.js';
import { combatWith } from '../copy.js';
import type { State } from '../state.js';
import { Count } from '../terms.js';
import { boardOf, theatreOf } from '../theatre.js';
import { ask, type Refusal } from '../types.js';
import { supplyCentres, untriedPosts } from './units.js';

const AIR_RANGE = 8;

/** From the border, or from a supply centre (13.4, 14.1). */
function isInAirRange(state: State, hex: Hex): boolean {
  const { board, depth } = theatreOf(state);
  return (
    depth(hex) <= AIR_RANGE ||
    supplyCentres(state).some((base) => board.distance(board.hex(base.hex), hex) <= AIR_RANGE)
  );
}

export const canSupport = (state: State, hexes: readonly string[]): boolean =>
  state.air > 0 && hexes.some((hex) => isInAirRange(state, boardOf(state).hex(hex)));

/** Why the Axis is not being offered an air unit for the combat in hand. */
export function whyNoSupport(state: State): Refusal {
  const { air, combat } = state;
  if (air === 0) return refusal('no-air', '14.0', 'The Axis has no air unit left this turn');
  if (combat?.air)
    return refusal('one-air-unit', '10.4.5', 'A combat takes only one air unit', { hexes: combat.hexes });
  const message = `Air units support a combat just before its roll, within ${AIR_RANGE} hexes of the border or a supply centre`;
  return refusal('no-air-support', '14.1', message);
}

/** One air unit a combat, in attack or defence (10.4.5). It is asked again only if a leader has been revealed since. */
export const airSupport = ask(
  'air-support',
  { untriedBelow: Count },
  {
    side: 'axis',
    rule: '10.4.5',
    isOpen: (state, { untriedBelow }) =>
      state.combat?.air === false && canSupport(state, state.combat.hexes) && untriedPosts(state).length < untriedBelow,
    about: ({ combat }) => ({ hexes: combat?.hexes }),
    decline: 'decline',
    options: () => [{ type: 'support', side: 'axis' }],
    on: {
      decline: goOn,
      support: {
        answer(play) {
          const { combat, air } = play.state;
          if (!combat) return;
          play.set({ combat: combatWith(combat, { air: true }), air: air - 1 });
          play.emit({ type: 'air-committed', rule: '14.1', hexes: combat.hexes, left: air - 1 });
        },
      },
    },
  },
);

const isTarget =
  (state: State) =>
  (hex: Hex): boolean =>
    isInAirRange(state, hex) && !state.interdicted.includes(boardOf(state).label(hex));

function checkInterdiction(state: State, label: string): Refusal | undefined {
  const board = boardOf(state);
  const hex = board.hex(label);
  const about = { hexes: [label] };
  if (hex === NOWHERE) return offMap('14.3', label);
  if (!board.hasRoute('railway', hex)) return refusal('no-railway', '14.3', `There is no railway in ${label}`, about);
  if (state.interdicted.includes(label))
    return refusal('interdicted', '14.3', `An air unit is over ${label} already`, about);
  if (isInAirRange(state, hex)) return undefined;
  return refusal(
    'out-of-range',
    '14.1',
    `${label} is more than ${AIR_RANGE} hexes from the border and every supply centre`,
    about,
  );
}

/** Before any Soviet unit moves, the Axis may close railway hexes for the phase (14.3). */
export const interdiction: MakeTask = ask(
  'interdiction',
  {},
  {
    side: 'axis',
    rule: '14.3',
    isOpen: (state) => state.air > 0 && theatreOf(state).railways.some(isTarget(state)),
    decline: 'decline',
    options: (state) =>
      theatreOf(state)
        .railways.filter(isTarget(state))
        .map(boardOf(state).label)
        .map((hex) => ({ type: 'interdict', side: 'axis', hex })),
    on: {
      decline: goOn,
      interdict: {
        check: (state, { hex }) => checkInterdiction(state, hex),
        answer(play, { hex }) {
          play.set({ interdicted: [...play.state.interdicted, hex], air: play.state.air - 1 });
          play.emit({ type: 'rail-interdicted', rule: '14.3', hex, left: play.state.air });
          play.later(interdiction());
        },
      },
    },
  },
);
