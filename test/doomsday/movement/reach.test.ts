import { isRight } from 'fp-ts/lib/Either.js';
import { brigade, division, doomsday, reach, whyNot } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { position } from '../support.js';
import { down, move, moving, until } from './support.js';

const A = division('A', '0502');
const rough = () =>
  moving([A, division('B', '0902'), brigade('X', '0404')], {
    terrain: { lake: '0603' },
    routes: { autobahn: down('05', 2, 20) },
    hexsides: { 'major-river': '0502|0501' },
    fallout: ['0506'],
    chemicals: [{ hex: '0602' }],
  });

test('reach gives the cheapest path and its cost in movement points', () => {
  expect(reach(rough().state, 'A', 'road-column')).toContainEqual({ hex: '0503', cost: 1 / 3, path: ['0503'] });
  expect(reach(moving([division('A', '0610')], { columns: 12 }).state, 'A')).toHaveLength(90);
  const moved = moving([A]).when(move('A', down('05', 3, 6)));
  expect(reach(moved.state, 'A').map(({ cost }) => cost)).toEqual([1, 1, 1, 1, 1, 1]);
  expect(Math.max(...reach(until(moved, '7.10').state, 'HQ').map(({ cost }) => cost))).toBe(10);
});

test.each(['cross-country', 'road-column'] as const)('reach, whyNot and the game agree on every hex in %s', (mode) => {
  const trial = rough();
  const reached = reach(trial.state, 'A', mode);
  for (const { path, cost } of reached) {
    const command = move('A', path.join(' '), mode);
    expect(trial.preview(command).totals.cost).toBe(cost);
    expect(isRight(doomsday.apply(trial.when(command).state, { type: 'pass', side: 'pact' }))).toBe(true);
  }
  const labels = ['01', '02', '03', '04', '05', '06', '07', '08', '09', '10'].flatMap((column) =>
    down(column, 1, 20).split(' '),
  );
  const open = labels.filter((hex) => hex !== '0502' && !whyNot(trial.state, 'A', hex, mode));
  expect(open).toEqual(reached.map(({ hex }) => hex).sort());
});

test('whyNot cites the rule in the way', () => {
  const { state } = rough();
  const cited = (unit: string, hex: string) => whyNot(state, unit, hex)?.rule;
  expect([cited('A', '0603'), cited('A', '0404'), cited('A', '0506'), cited('A', '0520')]).toEqual([
    '3.4.3',
    '3.4.1',
    '10.3.5',
    '7.4.1',
  ]);
  expect(whyNot(state, 'B', '0903')?.message).toBe('B is not activated to move now');
  expect(whyNot(position({ units: [A] }).state, 'A', '0503')?.code).toBe('wrong-time');
});

test('the queries answer junk without throwing', () => {
  const { state } = rough();
  for (const junk of [undefined, null, 7, {}, [], 'junk', { game: 'doomsday' }] as never[]) {
    expect([reach(junk, 'A'), reach(state, junk), reach(state, 'A', junk ?? 'x')]).toEqual([[], [], []]);
    for (const refused of [whyNot(junk, 'A', '0503'), whyNot(state, junk, '0503'), whyNot(state, 'A', junk)])
      expect(refused?.message).toBeTruthy();
  }
});
