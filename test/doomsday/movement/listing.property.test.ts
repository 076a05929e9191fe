import { isRight } from 'fp-ts/lib/Either.js';
import { doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { forGames } from '../random.js';

const MODES = ['cross-country', 'road-column'];
const pad = (number) => `${number}`.padStart(2, '0');

/** Every single order that could be given to a force, and many that could not. */
function ordersFor({ id: unit, side, hex: from }) {
  const [column, row] = [Number(from.slice(0, 2)), Number(from.slice(2))];
  const near = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => pad(column + x) + pad(row + y)));
  const toward = (hex) => [
    { type: 'move', path: [hex] },
    { type: 'bridge-river', hex },
    ...['meeting', 'hasty', 'prepared', 'deliberate'].map((attack) => ({ type: 'attack', hex, attack })),
    ...[6, 10].map((die) => ({ type: 'brush-aside', hex, die })),
  ];
  return [
    ...MODES.flatMap((mode) => [...near.flatMap(toward), { type: 'take-mode' }].map((order) => ({ ...order, mode }))),
    { type: 'deploy' },
    ...['forest', 'town', 'hills', 'city'].map((terrain) => ({ type: 'deploy', terrain })),
    ...['Bn', 'Rgt', 'VDV'].map((counter) => ({ type: 'detach', counter })),
  ].map((order) => ({ ...order, side, unit }));
}

const keyOf = (command) => JSON.stringify(Object.entries(command).sort());

test('a force that is moving may do exactly what is listed for it', () => {
  let compared = 0;
  forGames(8, 250, (moments) => {
    for (const { state, command, options } of moments) {
      const listed = options.filter(({ type }) => type !== 'pass' && type !== 'select-mover');
      if (doomsday.pending(state)[0].kind !== 'movement' || !listed.includes(command)) continue;
      const force = [...state.units[command.side], ...state.hqs[command.side]].find(({ id }) => id === command.unit);
      const accepted = ordersFor(force).filter((order) => isRight(doomsday.apply(state, order)));
      expect(accepted.map(keyOf).sort()).toEqual(listed.map(keyOf).sort());
      compared++;
    }
  });
  expect(compared).toBeGreaterThan(0);
}, 60_000);
