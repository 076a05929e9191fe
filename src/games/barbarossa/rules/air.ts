// Section 14.
import { refusal } from '../../../core/citation.js';
import { goOn, type MakeTask } from '../../../core/tasks.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { offMap } from '../../../systems/pieces.js';
import type { State } from '../state.js';
import { Count } from '../terms.js';
import { boardOf, theatreOf } from '../theatre.js';
import { ask, type Refusal } from '../types.js';
import { supplyCentres, untriedLeaders } from './units.js';

const AIR_RANGE = 8;

/** From the border, or from a supply centre (13.4, 14.1). */
function inAirRange(state: State): (hex: Hex) => boolean {
  const { board, depth } = theatreOf(state);
  const bases = supplyCentres(state).map(({ hex }) => board.hex(hex));
  return (hex) => depth(hex) <= AIR_RANGE || bases.some((base) => board.distance(base, hex) <= AIR_RANGE);
}

export const canSupport = (state: State, hexes: readonly string[]): boolean =>
  state.air > 0 && hexes.map(boardOf(state).hex).some(inAirRange(state));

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
      state.combat?.air === false &&
      canSupport(state, state.combat.hexes) &&
      untriedLeaders(state).length < untriedBelow,
    about: ({ combat }) => ({ hexes: combat?.hexes }),
    decline: 'decline',
    options: () => [{ type: 'support', side: 'axis' }],
    on: {
      decline: goOn,
      support: {
        answer(play) {
          const { combat, air } = play.state;
          if (!combat) return;
          play.set({ combat: { ...combat, air: true }, air: air - 1 });
          play.emit({ type: 'air-committed', rule: '14.1', hexes: combat.hexes, left: air - 1 });
        },
      },
    },
  },
);

function isTarget(state: State): (hex: Hex) => boolean {
  const [board, isInRange] = [boardOf(state), inAirRange(state)];
  return (hex) => isInRange(hex) && !state.interdicted.includes(board.label(hex));
}

function checkInterdiction(state: State, label: string): Refusal | undefined {
  const board = boardOf(state);
  const hex = board.hex(label);
  const about = { hexes: [label] };
  if (hex === NOWHERE) return offMap('14.3', label);
  if (!board.hasRoute('railway', hex)) return refusal('no-railway', '14.3', `There is no railway in ${label}`, about);
  if (state.interdicted.includes(label))
    return refusal('interdicted', '14.3', `An air unit is over ${label} already`, about);
  if (inAirRange(state)(hex)) return undefined;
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
