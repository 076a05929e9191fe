// SEAM: a placeholder, to be replaced by its owner.
import { oneOf } from '../../../../core/codec.js';
import { Ids, Side } from '../../terms.js';
import type { Snafu } from '../../terms.js';
import type { RuleId } from '../../citations.js';
import { type Play, step } from '../../types.js';
/** 13.1.1: the drawer draws for these units: the one out of contact, disrupted or routed, or for an event all of both sides in the combat. */
export const drawSnafu = step(
  'draw-snafu',
  { drawer: Side, cause: oneOf(['out-of-contact', 'disrupted', 'routed', 'event']), units: Ids },
  () => undefined,
);
/** Sends a marker back to the cup. */
export const removeSnafu = (_play: Play, _id: string, _snafu: Snafu, _rule: RuleId): void => undefined;
