// The whole `Rulebook` of a game without secrets, from its terms and the little that they cannot tell.
import { agendaOf } from '../core/agenda.js';
import { insistOn } from '../core/arguments.js';
import { Findings } from '../core/findings.js';
import { idsOf } from '../core/lists.js';
import type { Face } from '../core/display/picture.js';
import { type Problem, problemsOf, under } from '../core/problem.js';
import { readingCodecs } from '../core/readings.js';
import type { Position, Rulebook } from '../core/rulebook.js';
import { type Definition, goOn, procedures, type Task } from '../core/tasks.js';
import { checkOpenGame } from './arguments.js';
import { codecsOf } from './codecs.js';
import { displayOf } from './display.js';
import { boardOf, compiled } from './position.js';
import { diagramOf, sketchOf } from './sketch.js';
import { SENTENCES, type SentencesFor, type Stock } from './stock.js';
import type { Members, OpenScenario, OpenTypes, OpenUnit, Terms } from './terms.js';

/** What `openRulebook` needs that the terms cannot tell: the tasks, the scenarios and the wording of events. */
export interface OpenRules<T extends OpenTypes> {
  /** The `definitions` of its `procedures`. */
  readonly tasks: ReadonlyMap<string, Definition<T>>;
  /** A sketch takes the game's own fields of a scenario from the first of these. */
  readonly scenarios: Readonly<Record<string, T['scenario']>>;
  /** The position, where a scenario does not say otherwise. */
  readonly start: T['position'];
  readonly sequence: {
    /** Cited by the `pass` that opens a game which would otherwise open on a roll. */
    readonly rule: T['rule'];
    /** The first tasks. */
    readonly tasks: readonly Task[];
    /**
     * The other tasks that may come last on an agenda, because they end the game or begin its next round. Given these,
     * even none, a save whose agenda would run dry is refused.
     */
    readonly closing?: readonly Task[];
  };
  readonly sentences: SentencesFor<T['terms']['events'], T['side']>;
  /** Why a unit on the map cannot be as a scenario or a save has it, in words that follow its id. */
  readonly faultOf?: (state: Position<T>, unit: T['unit']) => string | undefined;
  /** How a unit's counter differs from the plain one, which shows its id and its numbers. */
  readonly face?: (state: T['state'], unit: T['unit']) => Partial<Omit<Face, 'id' | 'side'>>;
}

/** The figures of a command are those of what it declares. */
const preview: Rulebook<Stock>['preview'] = (_, { events }) => {
  const declared = events.filter((event) => event.type === 'declared');
  return {
    modifiers: declared.flatMap(({ modifiers }) => modifiers),
    totals: Object.fromEntries(declared.flatMap(({ totals }) => Object.entries(totals))),
    outcomes: declared.find(({ outcomes }) => outcomes.length > 0)?.outcomes ?? [],
    steps: events.filter((event) => event.type === 'stepped').map(({ to, cost, rule }) => ({ hex: to, cost, rule })),
  };
};

function stockRulebook(terms: Terms, own: OpenRules<Stock>): Rulebook<Stock> {
  const { id, format = 1, readings = {} } = terms;
  const sides = Object.keys(terms.sides);
  const titles = Object.entries({ ...terms.rules, house: 'A house rule' });
  const sentences: SentencesFor<Members> = { ...own.sentences, ...(SENTENCES as object) };
  const { rule, tasks, closing } = own.sequence;
  const { ask, definitions } = procedures<Stock>();
  const opening = ask('opening', {}, { side: sides[0] ?? '', rule, decline: 'pass', on: { pass: goOn } });

  const positionOf = (scenario: OpenScenario, options: object): Position<Stock> => ({
    ...own.start,
    ...scenario.start,
    game: id,
    format,
    scenario,
    units: Object.fromEntries(sides.map((side) => [side, scenario.units.filter((unit) => unit.side === side)])),
    readings: readingCodecs(readings).withDefaults((options as { readings?: Record<string, string> }).readings),
    outcome: null,
  });

  /** A game's own check may take it that every unit is on the map. */
  function checkUnits(state: Position<Stock>, placed: readonly (readonly [string, OpenUnit])[]): Problem[] {
    const found = new Findings();
    found.distinct(idsOf(placed.map(([, unit]) => unit)), (i) => `${placed[i]?.[0]}.id`);
    for (const [path, { hex }] of placed) found.onBoard(`${path}.hex`, boardOf(state), hex);
    for (const [path, unit] of found.problems.length > 0 ? [] : placed) {
      const fault = own.faultOf?.(state, unit);
      found.insist(fault === undefined, 'impossible-unit', path, `${unit.id} ${fault}`);
    }
    return found.problems;
  }

  function checkScenario(scenario: OpenScenario): Problem[] {
    const found = new Findings();
    found.problems.push(...under('board', problemsOf(compiled(scenario.board))));
    for (const [mark, name] of Object.entries(scenario.board.legend)) {
      found.oneOf(`board.legend.${mark}`, 'terrain', name, terms.terrain);
    }
    const placed = scenario.units.map((unit, i) => [`units[${i}]`, unit] as const);
    return found.problems.length > 0 ? found.problems : checkUnits(positionOf(scenario, {}), placed);
  }

  function checkState(state: Stock['state']): Problem[] {
    const found = new Findings();
    const [last] = agendaOf(state).tasks;
    if (last && closing) {
      const names = [...tasks.slice(-1), ...closing].map(({ task }) => task);
      found.oneOf('agenda.tasks[0].task', 'closing task', last.task, names);
    }
    const placed = Object.entries(state.units).flatMap(([side, units]) =>
      units.map((unit: OpenUnit, i) => {
        const path = `units.${side}[${i}]`;
        found.insist(unit.side === side, 'wrong-side', `${path}.side`, `${unit.id} is listed under ${side}`);
        return [path, unit] as const;
      }),
    );
    return found.problems.length > 0 ? found.problems : checkUnits(state, placed);
  }

  return {
    id,
    format,
    sides,
    sideNames: terms.sides,
    rules: Object.fromEntries(titles.map(([number, title]) => [number, { title }])),
    readings,
    scenarios: own.scenarios,
    codecs: codecsOf(terms, format),
    tasks: new Map([...definitions, ...own.tasks]),
    checkScenario,
    checkState,
    start: (scenario, options) => ({ position: positionOf(scenario, options), tasks }),
    opening: opening(),
    misplaced: () => undefined,
    dropped: (side) => ({ type: 'remainder-dropped', rule, side, seenBy: [side] }),
    preview,
    view: ({ scenario, agenda, dice, ...position }) => position,
    imagine(scenario, view) {
      const { pending, agenda, ...position } = view as Stock['view'] & Position<Stock> & { pending: unknown };
      return { ...position, scenario };
    },
    hasPrivateViews: false,
    describe: (event) => sentences[event.type]?.({ ...event }, (side) => terms.sides[side] ?? side) ?? event.type,
    sketch: (position) => sketchOf(terms, Object.values(own.scenarios)[0] ?? {}, position),
    diagram: (state) => diagramOf(terms, state),
    display: displayOf(terms, own.face),
  };
}

/** For `defineGame`. To change a default, such as `misplaced` or `preview`, spread the result and give your own. */
export function openRulebook<T extends OpenTypes>(terms: T['terms'], rules: OpenRules<T>): Rulebook<T> {
  insistOn('openRulebook', checkOpenGame(terms, rules));
  // The codecs that are made from the terms accept just the types that `TypesOf` derives, which no compiler can see.
  return stockRulebook(terms, rules as unknown as OpenRules<Stock>) as unknown as Rulebook<T>;
}
