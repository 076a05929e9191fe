import { problemsOf } from '../../../core/problem.js';
import { assault } from '../../../games/assault/game.js';
import { Scenario } from '../../../games/assault/scenario.js';
import { ARMS, SIDES } from '../../../games/assault/terms.js';
import { wordCell } from '../../sheets/cells.js';
import { terrainOn, valueOf } from '../fields.js';
import type { Layout } from '../layout.js';
import { tiledMaps } from '../maps.js';
import { grouped, list, named } from '../sheet.js';

const card = valueOf('components.units.cards.*.id');

export const assaultLayout: Layout = {
  check: (scenario) => problemsOf(assault.setup(scenario as Scenario, { dice: 'manual' })),
  maps: tiledMaps('battles.*.board'),
  sheets: [
    named(Scenario, 'dice', 'components.dice', 'die', { names: ['R', 'Y', 'G', 'B'], heading: 'face' }),
    named(Scenario, 'terrain', 'components.terrain.hexes', 'terrain', {
      nameCell: terrainOn('battles.*.board'),
      apart: { hill: { costs: 'components.terrain.hill.costs', cover: 'components.terrain.hill.cover' } },
    }),
    named(Scenario, 'spotting', 'components.spotting', 'target', { names: ARMS }),
    named(Scenario, 'fire-modes', 'components.fireModes', 'mode', { names: ['firing', 'turret', 'moving'] }),
    list(Scenario, 'units', 'components.units.cards', {
      headings: { points: ['points', 'points at half'] },
      cells: { dismounted: card, class: () => wordCell },
    }),
    list(Scenario, 'formations', 'components.formations.cards', {
      cells: { units: card, kind: () => wordCell },
    }),
    grouped(Scenario, 'command-cards', 'components.decks.neutral', 'deck', {
      heading: 'card',
      groups: () => [...SIDES, 'neutral'].map((deck) => [deck, ['components', 'decks', deck]]),
    }),
  ],
};
