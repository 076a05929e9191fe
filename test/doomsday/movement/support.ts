import { army, charts, corps, type Counter, type Mode, type Side, type Sketch } from 'hexcounter/doomsday';
import type { Attack } from '../../../src/games/doomsday/terms.js';
import { activating, type Game, pass, position } from '../support.js';

const row = (name: string, deploy: number, more = {}) => {
  const none = { primary: [0, 0, 0, 0], secondary: [0, 0, 0, 0] };
  return { name, deploy, defence: 0, tank: none, carrier: none, ...more };
};

/** The book prints none of these costs, so the rulings here pin their own. */
export const terrain = {
  ...charts.terrain,
  rows: [row('city', 2), row('forest', 1), row('marsh', 1, { noDeployment: true }), row('clear', 0)],
  prohibited: ['lake'],
  rivers: {
    'minor-river': { cost: 1, attack: 0 },
    canal: { cost: 2, attack: 0 },
    'major-river': { cost: 5, attack: 0 },
  },
  bridges: true,
};

/** The Warsaw Pact's HQ stands in 0701, and has activated these units, or else the first. */
export function moving(units: Counter[], more: Sketch = {}, ids = [units[0]?.id ?? ''], options = {}): Game {
  const start = position(
    { rows: 20, chit: {}, charts: { terrain }, units: [...units, army('HQ', '0701')], ...more },
    options,
  );
  return activating(start, 'pact', 'HQ', ...ids);
}

/** NATO's HQ stands in 0301, and has activated the first unit. */
export function natoMoving(units: Counter[], more: Sketch = {}, hq = corps('V', '0301')): Game {
  const start = position({ phase: 'nato-activation', chit: {}, charts: { terrain }, units: [...units, hq], ...more });
  return activating(start, 'nato', hq.id, units[0]?.id ?? '');
}

/** Declines everything until the movement segment of this rule. */
export function until(trial: Game, rule: string): Game {
  const { decision } = trial;
  if (decision?.kind === 'movement' && decision.rule === rule) return trial;
  return until(trial.when(pass(decision?.side as Side)), rule);
}

export const move = (unit: string, path: string, mode?: Mode, side: Side = 'pact') =>
  ({ type: 'move', side, unit, path: path.split(' '), ...(mode && { mode }) }) as const;

export const column = (unit: string, path: string, side: Side = 'pact') => move(unit, path, 'road-column', side);

export const natoMove = (unit: string, path: string) => move(unit, path, undefined, 'nato');

export const deploy = (unit: string, terrain?: string, side: Side = 'pact') =>
  ({ type: 'deploy', side, unit, ...(terrain && { terrain }) }) as const;

export const attack = (unit: string, hex: string, kind: Attack, mode?: Mode) =>
  ({ type: 'attack', side: 'pact', unit, hex, attack: kind, ...(mode && { mode }) }) as const;

export const takeMode = (unit: string, mode: Mode) => ({ type: 'take-mode', side: 'pact', unit, mode }) as const;

/** The hexes of a column from one row to another, as a path. */
export const down = (column: string, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => `${column}${String(from + i).padStart(2, '0')}`).join(' ');

export const costs = (trial: Game, command: Parameters<Game['preview']>[0]) =>
  trial.preview(command).steps.map(({ cost }) => cost);

export const listed = (trial: Game, type: string) => trial.legal().filter((command) => command.type === type);

export const stepsListed = (trial: Game) => [
  ...new Set(trial.legal().flatMap((command) => (command.type === 'move' ? command.path : []))),
];
