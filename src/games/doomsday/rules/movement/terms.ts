// What this section adds to the game's commands, events and state.
import { modifierCodec } from '../../../../core/citation.js';
import { decimal, flag, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import type { Sentences } from '../../../../core/sections.js';
import { RuleId } from '../../citations.js';
import { Attack, Count, Id, Ids, inPoints, Label, Mode, MP, Side } from '../../terms.js';

export const QUESTIONS = ['movement', 'interdicted-column', 'displacement'] as const;

export const SegmentKind = oneOf(['initial', 'out-of-contact', 'reserve', 'bonus', 'exploitation', 'hq', 'reserve-hq']);
export type SegmentKind = TypeOf<typeof SegmentKind>;

/** The rule that gives each kind of segment its allowance. */
export const SEGMENT_RULES: Readonly<Record<SegmentKind, RuleId>> = {
  initial: '7.4.1',
  'out-of-contact': '7.1',
  reserve: '7.5.1',
  bonus: '7.6',
  exploitation: '7.7.12',
  hq: '7.10',
  'reserve-hq': '7.5.1',
};

/** One force's move in progress. */
export const Move = shape({
  unit: Id,
  /** In sixths of a point. */
  spent: Count,
  /** The mode that it has taken in this move. */
  mode: nullable(Mode),
  /** Whether it has placed a combat chit. */
  declared: flag,
  /** The hexsides at which its engineers have had their one attempt (16.4.2). */
  tried: listOf(text),
});
export type Move = TypeOf<typeof Move>;

/** A segment in progress. It lives on the agenda, because exploitation may come in the middle of another (7.4.4). */
export const segmentFields = {
  side: Side,
  kind: SegmentKind,
  /** In sixths of a point. */
  allowance: Count,
  /** The forces that may move. */
  movers: Ids,
  /** Those whose moves have begun or are over. */
  begun: Ids,
  move: nullable(Move),
  /** The column that reserves may not pass (7.5.4). */
  front: nullable(Count),
};
export const Segment = shape(segmentFields);
export type Segment = TypeOf<typeof Segment>;

/** A command for a force that is not the one moving ends that one's move. `unit` may name an HQ. */
export const commands = {
  /** Begins a force's move. Any other command for it does so too. */
  'select-mover': shape({ unit: Id }),
  /** Without a mode, a unit keeps the one that it is in, or else goes cross-country. */
  move: shape({ unit: Id, path: listOf(Label, 1, 99) }, { mode: Mode }),
  /** Takes a mode without moving, as a unit must if it is to have bonus movement (7.6). */
  'take-mode': shape({ unit: Id, mode: Mode }),
  /** Without a terrain, in the clear. */
  deploy: shape({ unit: Id }, { terrain: text }),
  attack: shape({ unit: Id, hex: Label, attack: Attack }, { mode: Mode }),
  /** The special attack on defenders of size 0 (7.7.4.1). */
  'brush-aside': shape({ unit: Id, hex: Label, die: oneOf([6, 10]) }, { mode: Mode }),
  /** Rolls for engineers at a river or canal, and crosses to this hex if they succeed (16.4.2). */
  'bridge-river': shape({ unit: Id, hex: Label }, { mode: Mode }),
  /** Makes this regiment or battalion from the available box (14.1). */
  detach: shape({ unit: Id, counter: Id }),
  /** An interdicted column loses a size rather than deploy (10.4.2). */
  'stay-in-column': shape({ unit: Id }),
  displace: shape({ hq: Id, hex: Label }),
};

/** In movement points, so perhaps a half or a third. */
const Points = decimal(0, 1_000_000);

export const events = {
  /** `modifiers` are what the step cost beyond the hex or the road. */
  moved: shape({
    unit: Id,
    from: Label,
    to: Label,
    cost: Points,
    left: Points,
    modifiers: listOf(modifierCodec(RuleId)),
  }),
  'points-spent': shape({ unit: Id, on: text, cost: Points, left: Points }),
  detached: shape({ unit: Id, counter: Id }),
  /** `to` is `null` for an HQ that is forced off the map. */
  'hq-displaced': shape({ hq: Id, from: Label, to: nullable(Label) }),
};

const written = (points: number): string => inPoints(Math.round(points * MP));

export const sentences: Sentences<typeof events> = {
  moved: ({ unit, from, to, cost, left }) =>
    `${unit} moves from ${from} to ${to} for ${written(cost)} MP, and has ${written(left)} left`,
  'points-spent': ({ unit, on, cost, left }) =>
    `${unit} spends ${written(cost)} MP on ${on}, and has ${written(left)} left`,
  detached: ({ unit, counter }) => `${unit} detaches ${counter}`,
  'hq-displaced': ({ hq, from, to }) => `${hq} is displaced from ${from} ${to === null ? 'off the map' : `to ${to}`}`,
};

export const stateFields = {};
export const initial = {};
