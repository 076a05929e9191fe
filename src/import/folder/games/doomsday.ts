import { problemsOf } from '../../../core/problem.js';
import { doomsday } from '../../../games/doomsday/game.js';
import { Scenario } from '../../../games/doomsday/scenario.js';
import { BASES, NATIONS, SIDES } from '../../../games/doomsday/terms.js';
import { fieldAt, hexOnBoard, keyOf, terrainOn, valueOf } from '../fields.js';
import type { Layout } from '../layout.js';
import { tiledMaps } from '../maps.js';
import { pathOf } from '../paths.js';
import { list, named, type Sheet } from '../sheet.js';

const counter = valueOf('counters.units.*.id', 'counters.hqs.*.id', 'counters.aircraft.*.id');
const model = keyOf('charts.support.models');
const cells = {
  hex: hexOnBoard,
  pomcus: hexOnBoard,
  hq: counter,
  primary: model,
  secondary: model,
  terrain: valueOf('charts.terrain.rows.*.name'),
  division: valueOf('counters.units.*.division'),
};

const byLoss = (slot: string): string[] => [slot, `${slot} -1`, `${slot} -2`, `${slot} half`];
const equipmentOf = (nation: string): string => `charts.support.nations.${nation}.equipment`;

/** A row for each model, and a column for each nation that may have it. */
const equipment: Sheet = {
  ...named(Scenario, 'equipment', 'charts.support.models', 'model', {
    fields: [
      ...fieldAt(Scenario, 'kind', 'charts.support.models.*'),
      ...NATIONS.flatMap((nation) => fieldAt(Scenario, nation, `${equipmentOf(nation)}.*`, { optional: true })),
    ],
  }),
  holders: () => ['charts.support.models', ...NATIONS.map(equipmentOf)].map((at) => [pathOf(at), {}]),
};

export const doomsdayLayout: Layout = {
  check: (scenario) => problemsOf(doomsday.setup(scenario as Scenario, { dice: 'manual' })),
  maps: tiledMaps('board'),
  sheets: [
    list(Scenario, 'terrain', 'charts.terrain.rows', {
      headings: { primary: byLoss('primary'), secondary: byLoss('secondary') },
      cells: { name: terrainOn('board') },
    }),
    named(Scenario, 'rivers', 'charts.terrain.rivers', 'river', { names: ['minor-river', 'canal', 'major-river'] }),
    list(Scenario, 'light-chits', 'charts.chits.light'),
    list(Scenario, 'heavy-chits', 'charts.chits.heavy'),
    named(Scenario, 'support', 'charts.support.nations', 'nation', { names: NATIONS }),
    equipment,
    named(Scenario, 'aircraft-ratings', 'charts.air.models', 'model'),
    named(Scenario, 'air-bases', 'charts.air.bases', 'base', { names: BASES, heading: 'nations' }),
    named(Scenario, 'snafu-markers', 'charts.mix.snafu', 'side', { names: SIDES }),
    list(Scenario, 'supply-sources', 'sites.sources', { cells }),
    list(Scenario, 'airfields', 'sites.airfields', { cells }),
    list(Scenario, 'units', 'counters.units', { cells }),
    list(Scenario, 'hqs', 'counters.hqs', { cells }),
    list(Scenario, 'aircraft', 'counters.aircraft', { cells: { model: keyOf('charts.air.models') } }),
    list(Scenario, 'schedule', 'schedule', {
      cells: { ...cells, ids: counter, id: counter, fallback: counter, transport: counter, in: counter, out: counter },
    }),
  ],
};
