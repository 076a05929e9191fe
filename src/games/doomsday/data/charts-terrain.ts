// A stand-in: the rulebook does not print the terrain effects chart. It gives only that a primary tank gains 3 against a
// city, or 1 at Half; that such tanks take a loss; that cities, rivers and canals hinder; and that a river can close a
// retreat (7.7.2, 7.7.4.2, 7.8, 16.4).
import type { Charts, TerrainRow } from '../charts.js';

/** Each list has the modifiers at full strength and at -1, -2 and Half: first as primary equipment, then as secondary. */
function row(
  name: string,
  deploy: number,
  defence: number,
  tank: string,
  carrier: string,
  more?: Partial<TerrainRow>,
): TerrainRow {
  const bySlot = (line: string): TerrainRow['tank'] => {
    const figures = (line.match(/\d/g) ?? []).map(Number);
    return { primary: figures.slice(0, 4), secondary: figures.slice(4) };
  };
  return { name, deploy, defence, tank: bySlot(tank), carrier: bySlot(carrier), ...more };
}

export const terrain: Charts['terrain'] = {
  origin: 'stand-in',
  rows: [
    row('city', 2, 3, '3 2 2 1 / 2 1 1 0', '4 3 3 2 / 2 2 1 1', { artillery: -1, tankLoss: 1 }),
    row('mountain', 3, 3, '2 2 1 1 / 1 1 0 0', '3 2 2 1 / 2 1 1 0', { artillery: -1 }),
    row('town', 1, 2, '4 3 2 2 / 2 2 1 1', '4 3 3 2 / 2 2 1 1'),
    row('forest', 1, 2, '3 3 2 1 / 2 1 1 1', '4 3 2 2 / 2 2 1 1'),
    row('hills', 1, 1, '5 4 3 2 / 3 2 2 1', '3 3 2 1 / 2 1 1 1'),
    row('marsh', 2, 1, '2 2 1 1 / 1 1 0 0', '3 2 2 1 / 2 1 1 0'),
    row('clear', 0, 0, '6 5 4 3 / 3 3 2 1', '3 3 2 1 / 2 2 1 1'),
  ],
  prohibited: ['sea', 'lake', 'alpine'],
  rivers: {
    'minor-river': { cost: 1, attack: -1 },
    canal: { cost: 1, attack: -1 },
    'major-river': { cost: 3, attack: -3, noRetreat: true },
  },
  bridges: true,
};
