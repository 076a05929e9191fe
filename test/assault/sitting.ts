// Whole battles played with the least effort, for the rules that lie between the turns.
import { assault } from 'hexcounter/assault';
import { right } from '../support/play.js';

export const BASIC = { cards: false, commandPoints: false };

/** Declines, or else takes the first answer that leaves the objectives alone. */
function idle(state, { side, decline }) {
  const { objectives } = state.scenario.battles.find(({ id }) => id === state.battle);
  return decline ?? assault.legal(state, side).find(({ hex }) => !objectives.includes(hex));
}

/** A die shows what `rolls` has next for its rule. After that the Germans roll 2, and any other die is a 1. */
function chance(state, { kind, rule, subject }, rolls) {
  if (kind === 'draw') return assault.chances(state)[0].command;
  return { type: 'roll', side: 'chance', dice: [rolls[rule]?.shift() ?? (subject.startsWith('german') ? 2 : 1)] };
}

/** Plays on to the end, or until `until` holds. `answer` may give a command for any decision. */
export function playOn(from, { until = () => false, answer = () => undefined, rolls = {} } = {}) {
  const [events, asked, script] = [[], [], structuredClone(rolls)];
  let state = from;
  for (;;) {
    const [decision] = assault.pending(state);
    if (!decision || until(state, decision)) return { state, decision, events, asked };
    const command =
      answer(state, decision) ?? (decision.side === 'chance' ? chance(state, decision, script) : idle(state, decision));
    const applied = right(assault.apply(state, command));
    asked.push({ ...decision, turn: state.turn });
    events.push(...applied.events);
    state = applied.state;
  }
}

export const sit = (scenario, { options, ...how } = {}) =>
  playOn(right(assault.setup(scenario, { ...BASIC, ...options, dice: 'manual' })), how);

export const asking = (kind) => (_, decision) => decision.kind === kind;
export const atTurn = (turn) => (state) => state.turn === turn && state.phase !== 'set-up';
export const ofType = (events, type) => events.filter((event) => event.type === type);
export const cardsOf = (units) => units.map(({ card }) => card);

/** A bundled scenario, or one sector and what follows it, with some of its first battle changed. */
export function varied(name, changes, id) {
  const scenario = assault.scenarios[name];
  const first = scenario.battles.find((battle) => battle.id === (id ?? battle.id));
  const others = scenario.battles.filter((battle) => battle !== first);
  return { ...scenario, battles: [{ ...first, ...changes(first) }, ...others] };
}

/** The end of a battle's last turn, with so many objectives in one side's hands and the rest in the other's. */
export const ending = (side, count) => (battle) => ({
  start: {
    turn: battle.turns,
    phase: 'organisation',
    control: Object.fromEntries(
      battle.objectives.map((hex, i) => [hex, i < count === (side === 'german') ? 'german' : 'soviet']),
    ),
  },
});

export const force = (colour, fields) => ({ colour, areas: [colour], ...fields });
export const named = (colour, cards, more) =>
  force(colour, {
    type: 'named',
    german: cards.map((card) => `de-${card}`),
    soviet: cards.map((card) => `su-${card}`),
    ...more,
  });

/** A battle from its set-up. Blue has the two western columns and Red the two eastern. */
export const smallBattle = (battle, sketch = {}) =>
  right(
    assault.sketch({
      ...sketch,
      regions: { blue: '0101:0210', red: '0901:1010', ...sketch.regions },
      battle: { start: {}, ...battle },
    }),
  );
