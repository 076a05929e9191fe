import { flatMap, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { type Agenda, agendaOf } from './agenda.js';
import { apply, preview } from './apply.js';
import { AList, AnObject, checkFields, insistOn } from './arguments.js';
import { chancesOf } from './chance.js';
import { malformed } from './citation.js';
import { isRecord, text } from './codec.js';
import type { BaseCommand, Decision, Game, GameTypes, Viewer } from './contract.js';
import { legal, pending } from './decisions.js';
import { detached } from './detached.js';
import { houseCodeOf, houseNamesOf, type HouseRule, nameHouseRules } from './house.js';
import { presenter } from './display/presenter.js';
import { bounded, faultsIn, problem, under } from './problem.js';
import type { Rulebook } from './rulebook.js';
import { imagine, invent, load, save } from './save.js';
import { adopter, forker, setup } from './setup.js';

const NONE = Object.freeze([]) as never[];

function agendaSeenBy(agenda: Agenda, viewer: string): Agenda {
  const owner = (agenda.remainder[0] as BaseCommand | undefined)?.side;
  if (viewer === 'referee') return agenda;
  const { awaiting, remainder } = agenda;
  return {
    ...agenda,
    awaiting:
      awaiting?.type === 'draw' && awaiting.secret
        ? { ...awaiting, values: [{ value: 'secret', weight: 1 }] }
        : awaiting,
    remainder: viewer === owner ? remainder : [],
  };
}

/** Whether a side may decline can hang on its secrets, such as picks that it has not yet acted on. */
function decisionSeenBy<T extends GameTypes>(decision: Decision<T>, viewer: string): Decision<T> {
  const { decline, ...open } = decision;
  return viewer === 'referee' || viewer === decision.side ? decision : open;
}

/** Makes the public contract out of a game's rules. */
export function defineGame<T extends GameTypes>(book: Rulebook<T>): Game<T> {
  insistOn('defineGame', checkFields('book', { id: text, sides: AList, codecs: AnObject, tasks: AnObject }, book));
  return gameOf(book, []);
}

function gameOf<T extends GameTypes>(book: Rulebook<T>, house: readonly HouseRule<T>[]): Game<T> {
  const { id, sides, sideNames, rules, scenarios, readings = {} } = book;
  const adopt = adopter(book, house);
  const fork = forker(book);
  const houseRules = house.map(({ name }) => name);

  // A full check of a state is `load`'s job. This one catches the wrong thing passed, such as a view or an Either.
  function admitted(state: T['state']): T['state'] | undefined {
    if (!isRecord(state) || state.game !== id || state.format !== book.format) return undefined;
    if (!isRecord(state.dice) || !isRecord(state.scenario)) return undefined;
    if (house.length === 0) return houseNamesOf(state.scenario).length === 0 ? state : undefined;
    if (houseCodeOf(state.scenario) === house) return state;
    const scenario = adopt(state.scenario, true);
    return isLeft(scenario) ? undefined : { ...state, scenario: scenario.right };
  }

  /** A function of a state, which gives this answer for anything else. */
  const ofState =
    <Rest extends readonly unknown[], A>(otherwise: NoInfer<A>, answer: (state: T['state'], ...rest: Rest) => A) =>
    (input: T['state'], ...rest: Rest): A => {
      const state = admitted(input);
      return state ? answer(state, ...rest) : detached(otherwise);
    };
  const expected = `expected a state of ${id}, with ${nameHouseRules(houseRules)}, from setup, apply, load or imagine`;
  const refused = left(malformed(`Malformed state: ${expected}`));
  const faulty = left([problem('malformed', 'state', expected)]);

  const view = (state: T['state'], viewer: Viewer<T['side']>): T['view'] => ({
    ...book.view(state, viewer),
    pending: pending(book, state).map((decision) => decisionSeenBy(decision, viewer)),
    agenda: agendaSeenBy(agendaOf(state), viewer),
  });

  const describe: Game<T>['describe'] = (event) =>
    book.codecs.event.is(event) ? book.describe(event) : `Not an event of ${id}.`;

  return {
    id,
    sides,
    sideNames,
    rules,
    scenarios,
    readings,
    hasPrivateViews: book.hasPrivateViews ?? true,
    houseRules,
    withHouseRules: (...more) => gameOf(book, [...house, ...more.map((rule) => ({ ...rule }))]),
    setup: (scenario, options) => setup(book, adopt(scenario), options),
    // These four are written out, as each call in `ofState` goes to many places and cannot be inlined.
    pending(input) {
      const state = admitted(input);
      return state ? pending(book, state) : NONE;
    },
    legal(input, side) {
      const state = admitted(input);
      return state ? legal(book, state, side) : NONE;
    },
    apply(input, command) {
      const state = admitted(input);
      return state ? apply(book, state, command) : detached(refused);
    },
    outcome: (input) => admitted(input)?.outcome ?? undefined,
    chances: ofState(NONE, (state) => {
      const { awaiting } = agendaOf(state);
      return awaiting ? chancesOf(awaiting) : [];
    }),
    preview: ofState(refused, (state, command) => preview(book, state, command)),
    view: ofState(Object.freeze({}) as T['view'], view),
    redact: (events, viewer) =>
      (Array.isArray(events) ? (events as readonly T['event'][]) : []).filter(
        (event) => isRecord(event) && (viewer === 'referee' || (event.seenBy?.includes(viewer) ?? true)),
      ),
    imagine: (scenario, seen, seed) => imagine(book, adopt(scenario), seen, seed),
    guess: ofState(faulty, (state, viewer, seed) =>
      text.is(seed)
        ? right(invent(book, state.scenario, view(state, viewer), seed))
        : left(under('seed', faultsIn(text, seed))),
    ),
    showsSecret: (event) => book.showsSecret !== undefined && book.codecs.event.is(event) && book.showsSecret(event),
    describe,
    rank: (event) => (book.rank && book.codecs.event.is(event) ? book.rank(event) : 'line'),
    fork: ofState(faulty, fork),
    save,
    load: (json) => load(book, adopt, json),
    // A sketch is the caller's to edit, and would otherwise share the bundled charts.
    sketch: (position) =>
      flatMap(book.sketch(position), (scenario) => map(() => detached(scenario))(bounded(scenario))),
    diagram: ofState(`Not a state of ${id}.`, book.diagram),
    ...presenter(book, { adopt, admitted, view, describe, expected }),
  };
}
