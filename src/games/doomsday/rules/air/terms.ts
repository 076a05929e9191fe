// What this section adds to the game's commands, events and state.
import { modifierCodec } from '../../../../core/citation.js';
import { flag, forSome, integer, listOf, nullable, oneOf, shape, type TypeOf } from '../../../../core/codec.js';
import { counted, EMPTY, inWords } from '../../../../core/lists.js';
import type { Sentences } from '../../../../core/sections.js';
import { RuleId } from '../../citations.js';
import { AirBox } from '../../counters.js';
import {
  Base,
  Count,
  Die,
  Figure,
  Id,
  Ids,
  Label,
  Mission,
  Nation,
  NATION_NAMES,
  NATIONS,
  Side,
  SIDE_NAMES,
} from '../../terms.js';
import { Airfields } from '../../tracks.js';

export const QUESTIONS = [
  'air-allocation',
  'air-mission',
  'spare-fighters',
  'air-combat',
  'air-target',
  'clear-bounce-box',
  'free-attack-box',
  'free-attack',
  'mission-order',
  'airfield-strike-target',
  'interdiction',
  'interdiction-target',
  'interception',
  'ground-support-aircraft',
  'reconnaissance',
  'reconnaissance-hex',
] as const;

/** The missions that roll a D6 on a strike table (10.3.2 to 10.3.4). */
export const STRIKES = ['infrastructure-strike', 'airfield-strike', 'sam-suppression'] as const;
export const Strike = oneOf(STRIKES);
export type Strike = TypeOf<typeof Strike>;

/** The rows of the interdiction table (10.4.2). */
export const Interdicted = oneOf(['hq', 'refresh', 'support', 'replacements', 'road-column']);
export type Interdicted = TypeOf<typeof Interdicted>;

/** 10.2.7 */
export const MOST_GROUND_SUPPORT = 9;

export const BOX_NAMES: Readonly<Record<AirBox, string>> = {
  reinforcements: 'reinforcements',
  available: 'available',
  damaged: 'damaged',
  removed: 'removed',
  'air-superiority': 'air superiority',
  'infrastructure-strike': 'infrastructure strike',
  'airfield-strike': 'airfield strike',
  'sam-suppression': 'SAM suppression',
  'nuclear-strike': 'nuclear strike',
  reforger: 'Reforger',
  bounce: 'bounce',
  interdiction: 'interdiction',
  'ground-support': 'ground support',
  reconnaissance: 'reconnaissance',
};

/** A command that leaves out its optional field is asked for it next. */
export const commands = {
  'assign-mission': shape({ aircraft: Id }, { mission: Mission }),
  'move-to-bounce': shape({ aircraft: Id }),
  shoot: shape({ aircraft: Id }, { target: Id }),
  /** Sends an enemy aircraft home from the bounce box or, if it names none, all of them. */
  'drive-off': shape({}, { aircraft: Id }),
  'attack-mission': shape({ mission: Mission }),
  'resolve-mission': shape({ owner: Side, mission: Mission }),
  'strike-airfields': shape({ base: Base }),
  interdict: shape({ aircraft: Id }, { target: Id }),
  intercept: shape({ aircraft: Id }),
  'send-aircraft': shape({ aircraft: Id }),
  reconnoitre: shape({ aircraft: Id }, { hex: Label }),
};

const modifiers = listOf(modifierCodec(RuleId));
/** A die against an aircraft's rating, which has its modifiers in it already. */
const rolled = { aircraft: Id, die: Die, rating: Figure, modifiers };

export const events = {
  /** An aircraft that goes out of play loses its ace, and is no longer reduced. */
  'aircraft-moved': shape({ aircraft: Id, box: AirBox }),
  'aircraft-reduced': shape({ aircraft: Id }),
  'ace-joined': shape({ aircraft: Id }),
  'airfields-changed': shape({ base: Base, airfields: Airfields }),
  'airfield-overrun': shape({ hex: Label, unit: Id }),
  'awacs-rolled': shape({ side: Side, die: Die, value: Count, success: flag }),
  'awacs-reduced': shape({ side: Side, left: Count }),
  'awacs-advantage': shape({ side: nullable(Side) }),
  'aircraft-repair-rolled': shape({ aircraft: Id, die: Die, value: Count, success: flag }),
  'ground-support-set': shape({ nation: Nation, value: Count }),
  'aircraft-fired': shape({ ...rolled, target: Id, hit: flag }),
  'sam-fired': shape({ aircraft: Id, die: Die, value: Figure, modifiers, hit: flag }),
  'mission-began': shape({ side: Side, mission: Mission, aircraft: Ids }),
  'airfields-targeted': shape({ side: Side, base: Base }),
  'strike-rolled': shape({ ...rolled, mission: Strike, hits: integer(0, 2) }),
  /** `value` is the side's SAM value afterwards. */
  'sams-suppressed': shape({ side: Side, count: Count, value: Count }),
  'interdiction-declared': shape({ aircraft: Id, target: Id, action: Interdicted }),
  'interdiction-rolled': shape({ ...rolled, target: Id, success: flag }),
  'interceptor-committed': shape({ aircraft: Id }),
  'ground-support-rolled': shape({ nation: Nation, hex: Label, die: Die, value: Count, success: flag }),
  'ground-support-sent': shape({ aircraft: Id, hex: Label }),
  'ground-support-given': shape({ aircraft: Ids, hex: Label, value: Count, modifiers }),
  'reconnaissance-declared': shape({ aircraft: Id, hex: Label }),
  'hex-reconnoitred': shape({ hex: Label }),
  'reconnaissance-lapsed': shape({ hexes: listOf(Label) }),
};

export const INTERDICTED_ACTIONS: Readonly<Record<Interdicted, string>> = {
  hq: 'moves or refreshes',
  refresh: 'refreshes',
  support: 'calls for support',
  replacements: 'draws on replacements',
  'road-column': 'moves in road column',
};

const against = (die: number, value: number, words: string): string => `rolls ${die} against ${value}, and ${words}`;
const tried = (success: boolean): string => (success ? 'succeeds' : 'fails');

export const sentences: Sentences<typeof events> = {
  'aircraft-moved': ({ aircraft, box }) =>
    box === 'removed' ? `${aircraft} is out of play` : `${aircraft} goes to the ${BOX_NAMES[box]} box`,
  'aircraft-reduced': ({ aircraft }) => `${aircraft} is reduced`,
  'ace-joined': ({ aircraft }) => `An ace joins ${aircraft}`,
  'airfields-changed': ({ base, airfields: { intact, damaged, fallout, chemical, persistent } }) =>
    `The airfield box of ${NATION_NAMES[base]} has ${inWords([
      counted(intact, 'intact airfield'),
      `${damaged} damaged`,
      ...(fallout > 0 ? [counted(fallout, 'fallout marker')] : []),
      ...(chemical > 0 ? [counted(chemical, 'chemical marker')] : []),
      ...(persistent > 0 ? [counted(persistent, 'persistent chemical marker')] : []),
    ])}`,
  'airfield-overrun': ({ hex, unit }) => `${unit} overruns the airfield in ${hex}`,
  'awacs-rolled': ({ side, die, value, success }) =>
    `For AWACS, ${SIDE_NAMES[side]} ${against(die, value, tried(success))}`,
  'awacs-reduced': ({ side, left }) => `The AWACS value of ${SIDE_NAMES[side]} falls to ${left}`,
  'awacs-advantage': ({ side }) => `${side ? SIDE_NAMES[side] : 'Neither side'} has the AWACS advantage`,
  'aircraft-repair-rolled': ({ aircraft, die, value, success }) =>
    `${aircraft} ${against(die, value, success ? 'is repaired' : 'stays damaged')}`,
  'ground-support-set': ({ nation, value }) => `${NATION_NAMES[nation]} has a ground support value of ${value}`,
  'aircraft-fired': ({ aircraft, target, die, rating, hit }) =>
    `${aircraft} ${against(die, rating, `${hit ? 'hits' : 'misses'} ${target}`)}`,
  'sam-fired': ({ aircraft, die, value, hit }) =>
    `SAM fire ${against(die, value, `${hit ? 'hits' : 'misses'} ${aircraft}`)}`,
  'mission-began': ({ side, mission, aircraft }) =>
    `${SIDE_NAMES[side]} flies its ${BOX_NAMES[mission]} mission with ${inWords(aircraft)}`,
  'airfields-targeted': ({ side, base }) => `${SIDE_NAMES[side]} strikes at the airfields of ${NATION_NAMES[base]}`,
  'strike-rolled': ({ aircraft, die, rating, hits }) =>
    `${aircraft} ${against(die, rating, hits > 0 ? `scores ${counted(hits, 'hit')}` : 'misses')}`,
  'sams-suppressed': ({ side, count, value }) =>
    `${SIDE_NAMES[side]} has ${counted(count, 'SAM marker')} suppressed, leaving a SAM value of ${value}`,
  'interdiction-declared': ({ aircraft, target, action }) =>
    `${aircraft} tries to interdict ${target} as it ${INTERDICTED_ACTIONS[action]}`,
  'interdiction-rolled': ({ aircraft, target, die, rating, success }) =>
    `${aircraft} ${against(die, rating, `${success ? 'interdicts' : 'fails to interdict'} ${target}`)}`,
  'interceptor-committed': ({ aircraft }) => `${aircraft} is sent to intercept`,
  'ground-support-rolled': ({ nation, hex, die, value, success }) =>
    `For ground support in ${hex}, ${NATION_NAMES[nation]} ${against(die, value, tried(success))}`,
  'ground-support-sent': ({ aircraft, hex }) => `${aircraft} flies in support to ${hex}`,
  'ground-support-given': ({ aircraft, hex, value }) =>
    `Ground support by ${inWords(aircraft)} adds ${value} to the combat in ${hex}`,
  'reconnaissance-declared': ({ aircraft, hex }) => `${aircraft} flies reconnaissance over ${hex}`,
  'hex-reconnoitred': ({ hex }) => `NATO has reconnoitred ${hex}`,
  'reconnaissance-lapsed': ({ hexes }) => `The reconnaissance of ${inWords(hexes)} is out of date`,
};

export const stateFields = {
  /** The forces against which the last interdiction succeeded (10.4.2). */
  thwarted: Ids,
  /** What the last call for ground support adds to its combat (7.7.4.4). */
  airSupport: Count,
  /** The ground support markers, as set at allocation (10.2.7). A nation that is left out has 0. */
  groundSupport: forSome(NATIONS, integer(0, MOST_GROUND_SUPPORT)),
  /** The hexes that NATO has reconnoitred in this turn (10.4.4). */
  reconnoitred: listOf(Label),
};
export const initial = { thwarted: EMPTY, airSupport: 0, groundSupport: {}, reconnoitred: EMPTY };
