import type { Part } from '../../../core/codec.js';
import { problemsOf } from '../../../core/problem.js';
import { barbarossa } from '../../../games/barbarossa/game.js';
import { Scenario } from '../../../games/barbarossa/scenario.js';
import { Forecast, Order, SIDES } from '../../../games/barbarossa/terms.js';
import { columnName } from '../../../systems/close-combat/table.js';
import { choiceCell, codeCell, like, spellings } from '../../sheets/cells.js';
import { hexOnBoard, keyOf, terrainOn, valueOf } from '../fields.js';
import type { Layout } from '../layout.js';
import { tiledMaps } from '../maps.js';
import { chart, list, named } from '../sheet.js';

const FACES = ['1', '2', '3', '4', '5', '6'];
/** From 1-4 to 10-1 (10.3.6). */
const ODDS = Array.from({ length: 13 }, (_, i) => columnName(i - 3));

const namesOf = ({ form }: Part): string[] => (form?.kind === 'choice' ? form.values.map(String) : []);
const findForecast = spellings(namesOf(Forecast));

const result = codeCell('a result such as 1/0 or 0/2R', like(/^[\d-]\/[\d-]R?$/), '/');
const weather = codeCell(`the weather (${namesOf(Forecast).join(', ')}), a colon and the air units`, (code) => {
  const [, name = '', air] = /^([^\d:]+):?(\d\d?)$/.exec(code) ?? [];
  const forecast = findForecast(name);
  return forecast && `${forecast}:${air}`;
});

const placing = { hex: hexOnBoard, area: keyOf('board.regions'), revealed: valueOf('counters.leaders.roster.*.id') };

export const barbarossaLayout: Layout = {
  check: (scenario) => problemsOf(barbarossa.setup(scenario as Scenario, { dice: 'manual' })),
  maps: tiledMaps('board'),
  sheets: [
    named(Scenario, 'terrain', 'charts.terrain.hexes', 'terrain', {
      nameCell: terrainOn('board'),
      headings: { costs: ['Axis foot', 'Axis mechanised', 'Soviet foot', 'Soviet tanks'] },
      apart: {
        road: { costs: 'charts.terrain.road' },
        river: { costs: 'charts.terrain.river.costs', defence: 'charts.terrain.river.defence' },
      },
    }),
    ...SIDES.map((side) =>
      chart(`results-${side}`, `charts.results.${side}`, 'die', { first: 1, count: 6, columns: ODDS, cell: result }),
    ),
    chart('weather', 'charts.weather.turns', 'turn', { first: 1, columns: FACES, cell: weather }),
    chart('hitler-orders', 'charts.orders.turns', 'turn', {
      first: 2,
      columns: FACES,
      cell: choiceCell([...namesOf(Order), '-']),
    }),
    list(Scenario, 'units', 'counters.units', {
      headings: { strengths: ['strength', 'second step', 'third step', 'fourth step'] },
      cells: placing,
    }),
    list(Scenario, 'leaders', 'counters.leaders.roster'),
    list(Scenario, 'leader-posts', 'counters.leaders.posts', { cells: placing }),
  ],
};
