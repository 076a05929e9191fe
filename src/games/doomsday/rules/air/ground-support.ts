// 7.7.4.4: aircraft in a ground combat.
import { refusal } from '../../../../core/citation.js';
import { flag, integer, type Values } from '../../../../core/codec.js';
import { idsOf, sum } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Aircraft } from '../../counters.js';
import type { State } from '../../state.js';
import { Ids, Label, Nation, NATION_NAMES, sideOf } from '../../terms.js';
import { ask, type Play, type Refusal, type RollingPlay, step } from '../../types.js';
import { aircraftIn, aircraftName, checkInBox, sendHome, stillIn } from './aircraft.js';
import { interception } from './interception.js';
import { supportRating } from './ratings.js';
import { samFire } from './sam.js';

const RULE = '7.7.4.4';

const callFields = { nation: Nation, hex: Label, most: integer(1, 2) };
const flightFields = { ...callFields, sent: Ids };
type Flight = Values<typeof flightFields>;

/** A nation's aircraft that are still in the ground support box. */
const supportersOf = (state: State, nation: Nation): Aircraft[] =>
  aircraftIn(state, sideOf(nation), 'ground-support').filter((aircraft) => aircraft.nation === nation);

/** 10.2.7: the value set at allocation; 0 if the nation has no aircraft left in the box. */
export const groundSupportValue = (state: State, nation: Nation): number =>
  supportersOf(state, nation).length > 0 ? (state.groundSupport[nation] ?? 0) : 0;

const unsent = (state: State, { nation, sent }: Flight): string[] =>
  idsOf(supportersOf(state, nation)).filter((id) => !sent.includes(id));

const arrival = step('ground-support-arrival', { hex: Label, sent: Ids }, (play, { hex, sent }) => {
  const survivors = stillIn(play.state, 'ground-support', sent);
  if (survivors.length === 0) return;
  const ratings = survivors.map((aircraft) => supportRating(play.state, aircraft));
  const value = sum(ratings.map((rating) => rating.value));
  const modifiers = ratings.flatMap((rating) => rating.modifiers);
  play.set({ airSupport: value });
  play.emit({ type: 'ground-support-given', rule: RULE, aircraft: idsOf(survivors), hex, value, modifiers });
  sendHome(play, survivors, '10.4');
});

function takeOff(play: Play, { nation, hex, sent }: Flight): void {
  play.later(
    interception(sideOf(nation), 'ground-support', sent),
    ...sent.map((aircraft) => samFire({ aircraft, mission: 'ground-support' })),
    arrival({ hex, sent }),
  );
}

function send(play: Play, aircraft: string, before: Flight): void {
  const flight = { ...before, sent: [...before.sent, aircraft] };
  play.emit({ type: 'ground-support-sent', rule: RULE, aircraft, hex: flight.hex });
  if (flight.sent.length < flight.most && unsent(play.state, flight).length > 0) play.later(aircraftChoice(flight));
  else takeOff(play, flight);
}

function checkSending(
  state: State,
  { side, aircraft }: CommandOf<'send-aircraft'>,
  flight: Flight,
): Refusal | undefined {
  if (unsent(state, flight).includes(aircraft)) return undefined;
  const reason = flight.sent.includes(aircraft)
    ? 'has been sent already'
    : `is not of ${NATION_NAMES[flight.nation]}, and only one nation may support a combat`;
  return (
    checkInBox(state, side, aircraft, 'ground-support', RULE) ??
    refusal('cannot-support', RULE, `${aircraftName(state, aircraft)} ${reason}`, { units: [aircraft] })
  );
}

const aircraftChoice: MakeTask<Flight> = ask('ground-support-aircraft', flightFields, {
  side: (_, { nation }) => sideOf(nation),
  rule: RULE,
  isOpen: (state, flight) => unsent(state, flight).length > 0,
  about: (_, { hex, sent }) => ({ units: sent, hexes: [hex] }),
  decline: 'pass',
  options: (state, flight, side) =>
    unsent(state, flight).map((aircraft) => ({ type: 'send-aircraft', side, aircraft })),
  on: {
    'send-aircraft': { check: checkSending, answer: (play, { aircraft }, flight) => send(play, aircraft, flight) },
    pass: {
      check: (_state, _command, { sent }) =>
        sent.length > 0 ? undefined : refusal('aircraft-needed', RULE, 'At least one aircraft must answer the call'),
      answer: (play, _, flight) => takeOff(play, flight),
    },
  },
});

function rollForSupport(play: RollingPlay, nation: Nation, hex: string): boolean {
  const value = groundSupportValue(play.state, nation);
  const die = play.roll(RULE, '1d10', `${nation} ground support`).total;
  play.emit({ type: 'ground-support-rolled', rule: RULE, nation, hex, die, value, success: die <= value });
  return die <= value;
}

/**
 * The support roll, which is automatic at night (7.12), the choice of up to so many aircraft, interception and SAM
 * fire. It ends with `state.airSupport` at the sum of the survivors' tactical ratings, or 0.
 */
export const groundSupport = step(
  'ground-support',
  { ...callFields, automatic: flag },
  (play, { automatic, ...call }) => {
    const flight = { ...call, sent: [] };
    const [first, another] = unsent(play.state, flight);
    play.set({ airSupport: 0 });
    if (first === undefined || !(automatic || rollForSupport(play, call.nation, call.hex))) return;
    if (another === undefined) send(play, first, flight);
    else play.later(aircraftChoice(flight));
  },
);
