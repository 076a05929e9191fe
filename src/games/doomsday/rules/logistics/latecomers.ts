// The forces that come in a turn late: delayed reinforcements (15.1.1, 15.1.4) and HQs driven off the map (12.3).
import { refusal } from '../../../../core/citation.js';
import { nullable, quote } from '../../../../core/codec.js';
import { idsOf, inWords } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { RuleId } from '../../citations.js';
import type { Arrival, Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { Id, Label, type Side, sideOf } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { ask, type Play, step } from '../../types.js';
import { place, putInBox } from '../bookkeeping/boxes.js';
import { counterName, isHq } from '../forces.js';
import { hqPost } from '../muster.js';
import { awaited, isBarredTo, sourcesFor, turnOf } from './schedule.js';

interface Latecomer {
  readonly id: string;
  /** The hex that it was barred from, which it may not use now; `null` for a displaced HQ. */
  readonly barredFrom: string | null;
}
const latecomer = { id: Id, barredFrom: nullable(Label) };

const idsIn = (line: Arrival): readonly string[] =>
  'ids' in line ? line.ids : line.type === 'exchange' ? [line.in] : [];

const hqLines = memo(({ counters, schedule }: Scenario) =>
  counters.hqs.map(({ id }) => ({ id, lines: schedule.filter((line) => idsIn(line).includes(id)) })),
);

/** An HQ in the reinforcements box that no line of the schedule is still to bring. */
const displacedHqs = (state: State): string[] =>
  idsOf(
    hqLines(state.scenario).filter(
      ({ id, lines }) =>
        !hqPost(state, id) &&
        !lines.some((line) => turnOf(state, line) >= state.turn) &&
        !state.delayed.some((late) => late.id === id) &&
        state.boxes.reinforcements.includes(id),
    ),
  );

/** The HQs come first, since territorials may be waiting for one. */
export function recallLatecomers(play: Play): void {
  const { delayed } = play.state;
  play.later(
    ...displacedHqs(play.state).map((id) => toSource({ id, barredFrom: null })),
    ...delayed.map(({ id, hex, fallback }) =>
      fallback === undefined ? toSource({ id, barredFrom: hex }) : toHq({ id, hex, fallback }),
    ),
  );
  if (delayed.length > 0) play.set({ delayed: [] });
}

function sideOfCounter(state: State, id: string): Side {
  const counter = theatreOf(state).counters.get(id);
  return counter ? sideOf(counter.nation) : 'nato';
}

function openSources(state: State, { id, barredFrom }: Latecomer): string[] {
  const counter = awaited(state, [id])[0];
  return counter
    ? sourcesFor(state, counter.nation).filter((hex) => hex !== barredFrom && !isBarredTo(state, counter, hex))
    : [];
}

const ruleFor = ({ barredFrom }: Latecomer): RuleId => (barredFrom === null ? '12.3' : '15.1.1');

const comeIn = (play: Play, late: Latecomer, hex: string): void => place(play, late.id, hex, ruleFor(late));

/** With no source open, a unit is out of the game, and an HQ waits for another turn. */
const toSource = step('late-arrival', latecomer, (play, late) => {
  const [counter] = awaited(play.state, [late.id]);
  const [first, second] = openSources(play.state, late);
  if (second !== undefined) play.later(arrivalSource(late));
  else if (first !== undefined) comeIn(play, late, first);
  else if (counter && !isHq(counter)) putInBox(play, late.id, 'removed', '15.1.1');
});

const arrivalSource = ask('arrival-source', latecomer, {
  side: (state, { id }) => sideOfCounter(state, id),
  rule: (_, late) => ruleFor(late),
  isOpen: (state, late) => openSources(state, late).length > 0,
  about: (state, late) => ({ units: [late.id], hexes: openSources(state, late) }),
  options: (state, late, side) => openSources(state, late).map((hex) => ({ type: 'arrive', side, hex })),
  on: {
    arrive: {
      check(state, { hex }, late) {
        const hexes = openSources(state, late);
        if (hexes.includes(hex)) return undefined;
        const message = `${counterName(state, late.id)} may arrive at ${inWords(hexes, 'or')}, and not at ${quote(hex)}`;
        return refusal('not-a-source', ruleFor(late), message, { units: [late.id], hexes });
      },
      answer: (play, { hex }, late) => comeIn(play, late, hex),
    },
  },
});

/** 15.1.4. While the HQ is off the map, the unit goes on waiting. */
const toHq = step('territorial-arrival', { id: Id, hex: Label, fallback: Id }, (play, late) => {
  if (awaited(play.state, [late.id]).length === 0) return;
  const hq = hqPost(play.state, late.fallback);
  if (hq) place(play, late.id, hq.hex, '15.1.4');
  else play.set({ delayed: [...play.state.delayed, late] });
});
