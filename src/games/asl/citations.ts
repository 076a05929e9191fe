import { oneOf } from '../../core/codec.js';
import type { NamedUnion } from '../../core/named.js';
import { basicRules } from './data/basic-rules.js';
import { furtherRules } from './data/further-rules.js';

/** Chapter A, without the rules that only serve other chapters. */
export const rules = {
  ...basicRules,
  ...furtherRules,
  special: { title: "A scenario's special rule" },
  house: { title: 'A house rule' },
};

/** Every number that a refusal, event, decision or modifier can cite. The game's `rules` has their titles. */
export type RuleId = NamedUnion<keyof typeof rules>;
export const RuleId = oneOf(Object.keys(rules) as readonly RuleId[], 'a rule number');
