// A game is defined once, as its module loads, so these checks cost nothing in play.
import { AFunction, AList, AnObject, checkArgument, checkFields, insistOn } from '../core/arguments.js';
import { codec, isRecord, text } from '../core/codec.js';
import type { Problem } from '../core/problem.js';

const ARegister = codec<object>(
  'what procedures() gives',
  (value) => isRecord(value) && AFunction.is(value.step) && AFunction.is(value.ask),
);

export const checkRegister = (register: unknown): Problem[] => checkArgument('register', ARegister, register);

export const insistOnDriver = (driver: string, register: unknown, policy: unknown): void =>
  insistOn(driver, [...checkRegister(register), ...checkArgument('policy', AFunction, policy)]);

const TERMS = {
  id: text,
  sides: AnObject,
  rules: AnObject,
  terrain: AList,
  unit: AnObject,
  position: AnObject,
  commands: AnObject,
  events: AnObject,
  questions: AList,
};

const RULES = {
  tasks: codec('the definitions of its procedures', (value) => isRecord(value) && Symbol.iterator in value),
  scenarios: AnObject,
  start: AnObject,
  sequence: AnObject,
  sentences: AnObject,
};

export const checkOpenGame = (terms: unknown, rules: unknown): Problem[] => [
  ...checkFields('terms', TERMS, terms),
  ...checkFields('rules', RULES, rules),
];
