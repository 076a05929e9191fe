import { listOf, nullable, shape, type TypeOf, union } from '../../core/codec.js';
import type { NamedUnion } from '../../core/named.js';
import { RuleId } from './citations.js';
import { PlayerCommand } from './commands.js';
import { events } from './sections.js';
import { Count, Phase, Side } from './terms.js';

/** Something that happened, told apart by `type`, with its rule. `seenBy` limits who may be told. */
export const Event = union(shape({ rule: RuleId }, { seenBy: listOf(Side) }), {
  'phase-began': shape({ turn: Count, attacker: Side, phase: Phase }),
  'remainder-dropped': shape({ side: Side, picks: listOf(PlayerCommand) }),
  'game-ended': shape({ winner: nullable(Side) }),
  ...events,
});
export type Event = NamedUnion<TypeOf<typeof Event>>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
