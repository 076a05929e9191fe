// Positions for rulings on combat, leaders and air units, with charts of their own so that no stand-in matters.
import { barbarossa, leader } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';

const NO = 'prohibited';

/** The shifts for city, town and forest are those of 10.4.1 and 10.4.2. */
export const terrainChart = {
  origin: 'stand-in',
  hexes: {
    clear: { costs: [1, 1, 1, 1] },
    forest: { costs: [2, NO, 2, NO], defence: 1, attack: 1 },
    town: { costs: [1, 1, 1, 1], defence: 1, attack: 1, settlement: 'town' },
    city: { costs: [1, 1, 1, 1], defence: 2, attack: 1, settlement: 'city' },
  },
  road: [1, 1, 1, 1],
  river: { costs: [1, 1, 1, 1], defence: 1 },
};

/** A weather table with the same line for every turn. */
export const weatherChart = (line) => ({ origin: 'stand-in', turns: Array(10).fill(line) });

const calm = {
  terrain: terrainChart,
  weather: weatherChart('clear:0 '.repeat(6)),
  orders: { origin: 'stand-in', turns: Array(9).fill('- - - - - -') },
};

/** Unless the sketch says otherwise, combats hurt nobody, and new turns bring fair weather and no order. */
export const position = (sketch, options) =>
  given(barbarossa, { result: '0/0', ...sketch, charts: { ...calm, ...sketch.charts } }, options);

export const axisCombat = (sketch, options) => position({ phase: 'axis-combat', ...sketch }, options);

/** On turn 7 the Axis moves next, so play stops there and does not run on into a new turn. */
export const sovietCombat = (sketch, options) => position({ turn: 7, phase: 'soviet-combat', ...sketch }, options);

/** Commands the whole front from the rear, which keeps 10.4.7 out of a ruling. */
export const stavka = leader('Stavka', '0905', 9);

/** The fields of a two-step counter with this full strength. */
export const worth = (strength, more = {}) => ({ strengths: [strength, 1], ...more });

/** Declares one combat, in one command or several, and rolls for it. */
export const fight = (trial, ...attacks) =>
  trial.dice(1).when(...attacks, { type: 'end-phase', side: attacks[0].side });

export const combatsOf = (trial) => trial.events.filter(({ type }) => type === 'combat-resolved');

/** The column that a combat is rolled on, such as `3-1`. */
export const columnOf = (trial, ...attacks) => combatsOf(fight(trial, ...attacks))[0].column;
