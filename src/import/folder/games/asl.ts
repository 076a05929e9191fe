import { problemsOf } from '../../../core/problem.js';
import { asl } from '../../../games/asl/game.js';
import { type Hexside, TERRAINS } from '../../../games/asl/map/chart.js';
import { Scenario } from '../../../games/asl/scenario.js';
import { parseFireResult } from '../../../games/asl/tables.js';
import { codeCell, oddsCell } from '../../sheets/cells.js';
import { aslMaps } from '../asl-maps.js';
import { fieldAt, fieldsOf, partAt, valueOf } from '../fields.js';
import type { Layout } from '../layout.js';
import { pathsLike, valueAt } from '../paths.js';
import { chart, grouped, list, named, type Sheet } from '../sheet.js';

const result = codeCell('a result such as -, PTC, NMC, 2MC, K/2 or 1KIA', (code) => parseFireResult(code)?.text);
const nation = valueOf('components.nations.*.id');
const unitType = valueOf('components.units.types.*.id');
const weaponType = valueOf('components.weapons.types.*.id');

const fireTable = (name: string, at: string): Sheet =>
  chart(name, `${at}.rows`, 'DR', { first: `${at}.firstRow`, columns: `${at}.columns`, cell: result });

const hexside = (name: Hexside): Record<string, string> => ({
  mf: `map.terrain.${name}.mf`,
  tem: `map.terrain.${name}.tem`,
});

const forcesWith = (field: string) => (scenario: unknown) =>
  pathsLike(scenario, 'forces.*').map((at) => {
    const id = valueAt(scenario, [...at, 'id']);
    return [typeof id === 'string' ? id : '', [...at, field]] as const;
  });

const months = (name: string): string[] => [`${name} from`, `${name} until`];

export const aslLayout: Layout = {
  check: (scenario) => problemsOf(asl.setup(scenario as Scenario, { dice: 'manual' })),
  maps: aslMaps,
  sheets: [
    named(Scenario, 'terrain', 'map.terrain', 'terrain', {
      names: TERRAINS,
      apart: { wall: hexside('wall'), hedge: hexside('hedge') },
      fields: [
        ...fieldsOf(partAt(Scenario, 'map.terrain.open'), {
          headings: { season: months('season'), mfSeason: months('mf season'), inLeaf: months('in leaf') },
        }),
        ...fieldAt(Scenario, 'cavalry mf', 'map.terrain.cavalry.open', { path: ['map', 'terrain', 'cavalry', '*'] }),
      ],
    }),
    fireTable('fire-table', 'components.fire'),
    fireTable('incremental-fire-table', 'components.incrementalFire'),
    list(Scenario, 'close-combat', 'components.closeCombat.odds', {
      fields: [
        ...fieldAt(Scenario, 'odds', 'components.closeCombat.odds.*', { cell: () => oddsCell(':') }),
        ...fieldAt(Scenario, 'kill', 'components.closeCombat.kill.*'),
        ...fieldAt(Scenario, 'hand-to-hand', 'components.closeCombat.handToHand.*'),
      ],
    }),
    list(Scenario, 'unit-types', 'components.units.types', {
      cells: { nation, halfSquad: unitType, replacedBy: unitType, hardensTo: unitType },
    }),
    list(Scenario, 'weapon-types', 'components.weapons.types', { cells: { nation, dismantledAs: weaponType } }),
    grouped(Scenario, 'units', 'forces.*.units', 'force', { groups: forcesWith('units'), cells: { type: unitType } }),
    grouped(Scenario, 'weapons', 'forces.*.weapons', 'force', {
      groups: forcesWith('weapons'),
      cells: { type: weaponType },
      isOptional: true,
    }),
  ],
};
