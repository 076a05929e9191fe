// A whole scenario from a few lines, for stating the position behind a ruling.
import { flatMap, right } from 'fp-ts/lib/Either.js';
import { codec, isRecord, listOf, shape } from '../../core/codec.js';
import type { Checked } from '../../core/problem.js';
import { type BoardSketch, boardSketchFields, decodeWorked, sketchBoard } from '../../hex/sketch.js';
import type { Components, UnitCard } from './components.js';
import { components } from './data/components.js';
import type { Battle, Scenario, SpecialRule, Standing, Start } from './scenario.js';
import { SIDES } from './terms.js';

/** A unit of a bundled card. `with` changes that card for this unit alone, so that a ruling need not rest on a stand-in. */
export interface SketchUnit extends Standing {
  readonly with?: Partial<Omit<UnitCard, 'id'>>;
}

/**
 * A position on a small board of clear hexes, in the action phase of turn 2 with the Germans to go, unless it says
 * otherwise. Each unit has a command point on its card, unless `commandPoints` gives its side's.
 */
export interface Sketch extends Omit<Start, 'units'>, Omit<BoardSketch, 'hexsides' | 'routes' | 'places'> {
  readonly units?: readonly SketchUnit[];
  readonly battle?: Partial<Battle>;
  readonly components?: Partial<Components>;
  readonly special?: readonly SpecialRule[];
}

const Worked = shape({}, { ...boardSketchFields, units: listOf(codec<object>('a unit', isRecord)) });

function scenarioOf(position: Sketch): Scenario {
  const {
    units = [],
    columns,
    rows,
    firstColumn,
    firstRow,
    terrain,
    regions,
    battle,
    components: own,
    special,
    ...start
  } = position;
  const box = { ...components, ...own };
  const printed = Array.isArray(box.units?.cards) ? (box.units.cards as readonly UnitCard[]) : [];
  const variants = units.flatMap(({ id, card, with: changes }) =>
    changes
      ? printed.filter((each) => each.id === card).map((each) => ({ ...each, ...changes, id: `${card}:${id}` }))
      : [],
  );
  const cards = [...printed, ...variants];
  const standing = units.map(({ with: changes, ...unit }) => ({
    ...unit,
    card: variants.find(({ id }) => id === `${unit.card}:${unit.id}`)?.id ?? unit.card,
  }));
  const points = SIDES.map(
    (side) =>
      [
        side,
        standing.map(({ card }) => card).filter((card) => cards.some((each) => each.id === card && each.side === side)),
      ] as const,
  );
  return {
    game: 'assault',
    format: 1,
    title: 'A sketch',
    components: { ...box, units: { ...box.units, cards } },
    battles: [
      {
        id: 'sketch',
        title: 'A sketch',
        origin: 'stand-in',
        board: sketchBoard({ columns, rows, firstColumn, firstRow, terrain, regions }),
        turns: 8,
        objectives: [],
        setUp: 'alternate',
        forces: [],
        victory: { type: 'majority' },
        start: {
          turn: 2,
          phase: 'action',
          initiative: 'german',
          ...start,
          units: standing,
          commandPoints: { ...Object.fromEntries(points), ...start.commandPoints },
        },
        ...battle,
      },
    ],
    ...(special && { special }),
  };
}

export const sketch = (position: Sketch): Checked<Scenario> =>
  flatMap(decodeWorked(Worked, position), () => right(scenarioOf(position)));

/** A unit for a sketch: its id, the id of its card, its hex, and any markers. */
export const unit = (id: string, card: string, hex: string, more?: Partial<SketchUnit>): SketchUnit => ({
  id,
  card,
  hex,
  ...more,
});
