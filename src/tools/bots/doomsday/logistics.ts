// Supply, replacements and politics.
import type { PlayerCommand } from '../../../games/doomsday/commands.js';
import type { Hq, Unit } from '../../../games/doomsday/counters.js';
import { findUnit } from '../../../games/doomsday/rules/forces.js';
import { refreshCost } from '../../../games/doomsday/rules/logistics/hq-refresh.js';
import type { State } from '../../../games/doomsday/state.js';
import { theatreOf } from '../../../games/doomsday/theatre.js';
import { byHq, byUnit, isOutOfPlace, SPARE_REPLACEMENTS, workNear } from './activation.js';
import { best } from '../choosing.js';
import { accept, type Answer, type Answers, listed } from './choice.js';
import { enemyDistance, isObjective } from './ground.js';

/** NATO digs in on the objectives that the enemy is nearest to, twice at most in each. */
function needOfWorks(state: State, { side, hex }: Unit): number {
  const works = state.fieldworks.filter((work) => work.hex === hex).length;
  return side === 'nato' && isObjective(state, hex) && works < 2
    ? 1 / (enemyDistance(state, side, hex) + 4 * works)
    : 0;
}

/** Supply that is not spent now is lost (4.6), so anything that is of use is bought, the most useful first. */
function purchaseWorth(state: State, command: PlayerCommand): number {
  const need = (hq: Hq): number =>
    (1 + workNear(state, hq) + (isOutOfPlace(state, hq) ? 6 : 0)) / refreshCost(state, hq);
  switch (command.type) {
    case 'improve-infrastructure':
      return state.hqs[command.side].some(({ spent }) => !spent) ? 100 : 1;
    case 'refresh-hq':
      return byHq(state, need)(command);
    case 'clear-refugees':
      return state.refugees.waiting > 1 ? 4 : 0.2;
    case 'end-shortage':
      return command.snafu === 'no-fuel' ? 3 : 1.5;
    case 'restore-sam':
      return 0.3;
    case 'fortify':
      return command.kind === 'dug-in' && state.units[command.side].some((unit) => needOfWorks(state, unit) > 0)
        ? 2
        : 0;
    default:
      return 0;
  }
}

/** A cadre comes back first, since its division has no line without it (12.2.2). */
const rebuilding: Answer = (seat, state) => {
  const hasSpare = state.tracks[seat.side].replacements > 2 * SPARE_REPLACEMENTS;
  const worth = (id: string): number => (theatreOf(state).counters.get(id)?.kind === 'cadre' ? 2 : Number(hasSpare));
  return best(listed(seat, 'rebuild'), ({ unit }) => worth(unit), 0);
};

/** At its own HQ if it can be, or else at the one nearest the front. */
const depot: Answer = (seat, state) =>
  best(listed(seat, 'rebuild'), (command) => {
    const own = theatreOf(state).counters.get(command.unit)?.hq;
    return byHq(state, ({ id, side, hex }) => (id === own ? 0 : -enemyDistance(state, side, hex)))(command);
  });

export const LOGISTICS: Answers = {
  'air-resupply': (seat, state) => listed(seat, 'resupply-by-air').find(({ unit }) => findUnit(state, unit)?.size),
  rebuilding,
  'rebuilding-hq': depot,
  'cadre-transfer': (seat, state) =>
    best(
      listed(seat, 'transfer-size'),
      byUnit(state, ({ hex }) => Number(isObjective(state, hex))),
      0,
    ),
  'airfield-repair': accept,
  supply: ({ legal }, state) => best(legal, (command) => purchaseWorth(state, command), 0),
  fieldworks: (seat, state) =>
    best(
      listed(seat, 'fortify'),
      byUnit(state, (unit) => needOfWorks(state, unit)),
    ),
  objectives: accept,
  'french-entry': (seat) => listed(seat, 'persuade').find(({ points }) => points === 0),
};
