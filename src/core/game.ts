import { left } from 'fp-ts/lib/Either.js';
import { type Agenda, agendaOf } from './agenda.js';
import { apply, preview } from './apply.js';
import { chancesOf } from './chance.js';
import { malformed } from './citation.js';
import { isRecord } from './codec.js';
import type { BaseCommand, Decision, Game, GameTypes, Viewer } from './contract.js';
import { legal, pending } from './decisions.js';
import type { Rulebook } from './rulebook.js';
import { imagine, load, save } from './save.js';
import { adopter, setup } from './setup.js';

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
  const { id, sides, rules, scenarios, sketch } = book;
  const adopt = adopter(book);
  // A full check of a state is `load`'s job. This one catches the wrong thing passed, such as a view or an Either.
  const isState = (state: unknown): boolean =>
    isRecord(state) && state.game === id && state.format === book.format && isRecord(state.dice);
  const notState = left(malformed(`Malformed state: expected a state of ${id}, from setup, apply, load or imagine`));

  const view = (state: T['state'], viewer: Viewer<T['side']>): T['view'] =>
    ({
      ...(isState(state) && {
        ...book.view(state, viewer),
        pending: pending(book, state).map((decision) => decisionSeenBy(decision, viewer)),
        agenda: agendaSeenBy(agendaOf(state), viewer),
      }),
    }) as T['view'];

  return {
    id,
    sides,
    rules,
    scenarios,
    setup: (scenario, options) => setup(book, adopt(scenario), options),
    pending: (state) => (isState(state) ? pending(book, state) : []),
    legal: (state, side) => (isState(state) ? legal(book, state, side) : []),
    chances: (state) => {
      const awaiting = isState(state) && agendaOf(state).awaiting;
      return awaiting ? chancesOf(awaiting) : [];
    },
    apply: (state, command) => (isState(state) ? apply(book, state, command) : notState),
    preview: (state, command) => (isState(state) ? preview(book, state, command) : notState),
    outcome: (state) => (isState(state) ? (state.outcome ?? undefined) : undefined),
    view,
    redact: (events, viewer) =>
      (Array.isArray(events) ? (events as readonly T['event'][]) : []).filter(
        (event) => isRecord(event) && (viewer === 'referee' || (event.seenBy?.includes(viewer) ?? true)),
      ),
    imagine: (scenario, seen, seed) => imagine(book, adopt(scenario), seen, seed),
    describe: (event) => (book.codecs.event.is(event) ? book.describe(event) : `Not an event of ${id}.`),
    save,
    load: (json) => load(book, adopt, json),
    sketch,
    diagram: (state) => (isState(state) ? book.diagram(state) : `Not a state of ${id}.`),
  };
}
