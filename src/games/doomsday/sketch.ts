// A whole scenario from a few lines, for stating the position behind a ruling.
import { isLeft, map } from 'fp-ts/lib/Either.js';
import { type Codec, codec, isRecord, listOf, recordOf, shape } from '../../core/codec.js';
import type { Checked } from '../../core/problem.js';
import { makeGrid } from '../../hex/grid.js';
import { type BoardSketch, boardSketchFields, decodeWorked, sketchBoard, sketchLayout } from '../../hex/sketch.js';
import type { Capability, Charts, ChitFace } from './charts.js';
import type { AircraftCounter, Counter, HqCounter, UnitCounter } from './counters.js';
import { charts } from './data/charts.js';
import { isHq } from './rules/forces.js';
import { FORMAT, Scenario, type Sites, type Start } from './scenario.js';
import { type Nation, NATIONS_OF } from './terms.js';
import { parseTheatre } from './theatre.js';

/**
 * A position on a small board of clear hexes, in the Warsaw Pact activation phase of turn 2 unless it says otherwise.
 * The last column is East Germany and the rest West Germany, but for the hexes that `regions` gives to another country. Every hex of the first
 * column is a source for all of NATO, and of the last for all of the Warsaw Pact, with a range of 99, so that a force
 * has its line until `sites` says otherwise. A named hex is a city.
 */
export interface Sketch extends Partial<Start>, BoardSketch {
  /** Units and HQs. */
  readonly units?: readonly Counter[];
  readonly aircraft?: readonly AircraftCounter[];
  readonly sites?: Partial<Sites>;
  /** Makes every chit alike: a D6 with no modifier, support A, no event and no exploitation, but for what is given. */
  readonly chit?: Partial<ChitFace>;
  /** More rows for the aircraft capability chart, so that a ruling need not rest on a stand-in rating. */
  readonly models?: Readonly<Record<string, Capability>>;
  /** Figures in place of those on a nation's player aid. */
  readonly values?: Partial<Record<Nation, Partial<Charts['support']['nations'][Nation]>>>;
  readonly charts?: Partial<Charts>;
  readonly schedule?: Scenario['schedule'];
  readonly victory?: Partial<Scenario['victory']>;
  readonly special?: Scenario['special'];
}

const COPIES = 12;

function chitsLike(chit: Partial<ChitFace>): Charts['chits'] {
  const face: ChitFace = { die: 6, modifier: 0, support: 'A', advance: 0, ...chit };
  return {
    origin: 'stand-in',
    light: [{ id: 'light', count: COPIES, meeting: face, hasty: face }],
    heavy: [{ id: 'heavy', count: COPIES, prepared: face, deliberate: face }],
  };
}

function chartsOf({ chit, models, values = {}, charts: own }: Sketch): Charts {
  const nations = { ...charts.support.nations };
  for (const nation of Object.keys(values) as Nation[]) nations[nation] = { ...nations[nation], ...values[nation] };
  return {
    ...charts,
    ...(chit && { chits: chitsLike(chit) }),
    support: { ...charts.support, nations },
    air: { ...charts.air, models: { ...charts.air.models, ...models } },
    ...own,
  };
}

function groundOf(position: Sketch): Pick<Scenario, 'board' | 'sites'> {
  const { columns = 10, rows = 10, regions = {} } = position;
  const grid = makeGrid(sketchLayout(position), columns, rows, () => true);
  const labels = (isWanted: (column: number) => boolean): string[] =>
    grid.hexes.filter((hex) => isWanted(hex % columns)).map(grid.label);
  const [west, east] = [labels((column) => column === 0), labels((column) => column === columns - 1)];
  const countries = { 'west-germany': labels(() => true), 'east-germany': east };
  return {
    board: sketchBoard({ ...position, regions: { ...countries, ...regions } }, 'city'),
    sites: {
      origin: 'stand-in',
      sources: [
        ...west.map((hex) => ({ hex, nations: NATIONS_OF.nato })),
        ...east.map((hex) => ({ hex, nations: NATIONS_OF.pact })),
      ],
      sourceRange: 99,
      airfields: [],
      ...position.sites,
    },
  };
}

function scenarioOf(position: Sketch): Scenario {
  const { columns, rows, firstColumn, firstRow, terrain, hexsides, routes, regions, places, sites, ...rest } = position;
  const {
    units = [],
    aircraft = [],
    chit,
    models,
    values,
    charts: _,
    schedule = [],
    victory,
    special,
    ...start
  } = rest;
  return {
    game: 'doomsday',
    format: FORMAT,
    title: 'A sketch',
    ...groundOf(position),
    charts: chartsOf(position),
    counters: {
      origin: 'stand-in',
      units: units.filter((counter): counter is UnitCounter => !isHq(counter)),
      hqs: units.filter((counter): counter is HqCounter => isHq(counter)),
      aircraft,
    },
    schedule,
    start: { turn: 2, phase: 'pact-activation', ...start },
    victory: { origin: 'stand-in', lastTurn: 12, france: true, ...victory },
    ...(special && { special }),
  };
}

/** Leaves out the default sources that the sketch's own terrain has put under water or in a neutral country. */
function withOpenSources(scenario: Scenario): Scenario {
  const theatre = Scenario.is(scenario) ? parseTheatre(scenario) : undefined;
  if (!theatre || isLeft(theatre)) return scenario;
  const { board, isClosed, isNeutral } = theatre.right;
  const sources = scenario.sites.sources.filter(({ hex }) => !isClosed(board.hex(hex)) && !isNeutral(board.hex(hex)));
  return { ...scenario, sites: { ...scenario.sites, sources } };
}

const Fields: Codec<object> = codec('an object', isRecord);

const Worked = shape(
  {},
  {
    ...boardSketchFields,
    units: listOf(Fields),
    sites: Fields,
    chit: Fields,
    models: Fields,
    values: recordOf(Fields),
    charts: Fields,
    victory: Fields,
  },
);

export const sketch = (position: Sketch): Checked<Scenario> =>
  map(() => (position.sites?.sources ? scenarioOf(position) : withOpenSources(scenarioOf(position))))(
    decodeWorked(Worked, position),
  );
