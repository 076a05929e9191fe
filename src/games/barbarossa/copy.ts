import { overlaid } from '../../core/records.js';
import type { Combat, Leaders, Move, State } from './state.js';

/** Each field by name, which is ten times as quick as a spread of so many. Every change of a state begins with one. */
export const copy = (state: State): State => ({
  game: state.game,
  format: state.format,
  readings: state.readings,
  turn: state.turn,
  phase: state.phase,
  weather: state.weather,
  forecast: state.forecast,
  units: state.units,
  undeployed: state.undeployed,
  waiting: state.waiting,
  eliminated: state.eliminated,
  leaders: state.leaders,
  control: state.control,
  taken: state.taken,
  orders: state.orders,
  ordersMissed: state.ordersMissed,
  victoryPoints: state.victoryPoints,
  finnsFree: state.finnsFree,
  romaniansFree: state.romaniansFree,
  militia: state.militia,
  air: state.air,
  railPoints: state.railPoints,
  seaMoveUsed: state.seaMoveUsed,
  idle: state.idle,
  cutOff: state.cutOff,
  unsupplied: state.unsupplied,
  moved: state.moved,
  interdicted: state.interdicted,
  replacementsSpent: state.replacementsSpent,
  selected: state.selected,
  move: state.move,
  attacks: state.attacks,
  combat: state.combat,
  outcome: state.outcome,
  scenario: state.scenario,
  agenda: state.agenda,
  dice: state.dice,
});

/** The state as it would be with these changes. */
export const supposing = (state: State, changes: Partial<State>): State => overlaid(copy(state), changes);

// Likewise for the parts that change at every step of a move or a combat.

export const moveWith = (move: Move, changes: Partial<Move>): Move => {
  const { units, from, path, mode, allowances, spent, halted, antiArmour } = move;
  return overlaid({ units, from, path, mode, allowances, spent, halted, antiArmour }, changes);
};

export const combatWith = (combat: Combat, changes: Partial<Combat>): Combat => {
  const { side, overrun, hexes, attackers, defenders, air, owed, hurt, retreating, advanced, advancePath } = combat;
  return overlaid(
    { side, overrun, hexes, attackers, defenders, air, owed, hurt, retreating, advanced, advancePath },
    changes,
  );
};

export const leadersWith = (leaders: Leaders, changes: Partial<Leaders>): Leaders => {
  const { cups, pool, unarrived, eliminated, issued } = leaders;
  return overlaid({ cups, pool, unarrived, eliminated, issued }, changes);
};
