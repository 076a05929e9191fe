// Labels for aircraft, missiles and the special units.
import { BOX_NAMES } from '../rules/air/terms.js';
import type * as air from '../rules/air/terms.js';
import type * as weapons from '../rules/weapons/terms.js';
import { NATION_NAMES } from '../terms.js';
import { type Labels, nameOf, placeOf, targetOf } from './words.js';

export const airLabels: Labels<keyof typeof air.commands | keyof typeof weapons.commands> = {
  'assign-mission': (state, { aircraft, mission }) =>
    mission ? `Put ${nameOf(state, aircraft)} on ${BOX_NAMES[mission]}` : `Give ${nameOf(state, aircraft)} a mission`,
  'move-to-bounce': (state, { aircraft }) => `Move ${nameOf(state, aircraft)} to the bounce box`,
  shoot: (state, { aircraft, target }) =>
    `Fire with ${nameOf(state, aircraft)}${target === undefined ? '' : ` at ${nameOf(state, target)}`}`,
  'drive-off': (state, { aircraft }) => `Drive off ${aircraft === undefined ? 'all of them' : nameOf(state, aircraft)}`,
  'attack-mission': (_, { mission }) => `Attack the enemy's ${BOX_NAMES[mission]} box`,
  'resolve-mission': (_, { side, owner, mission }) =>
    `Resolve ${owner === side ? 'your' : "the enemy's"} ${BOX_NAMES[mission]} mission`,
  'strike-airfields': (_, { base }) => `Strike the airfields of ${NATION_NAMES[base]}`,
  interdict: (state, { aircraft, target }) =>
    `Interdict${target === undefined ? '' : ` ${nameOf(state, target)}`} with ${nameOf(state, aircraft)}`,
  intercept: (state, { aircraft }) => `Intercept with ${nameOf(state, aircraft)}`,
  'send-aircraft': (state, { aircraft }) => `Send ${nameOf(state, aircraft)}`,
  reconnoitre: (state, { aircraft, hex }) =>
    `Reconnoitre${hex === undefined ? '' : ` ${placeOf(state, hex)}`} with ${nameOf(state, aircraft)}`,

  'fire-ssm': (state, { nation, warhead, target }) =>
    `Fire a ${warhead} SSM of ${NATION_NAMES[nation]}${target ? ` at ${targetOf(state, target)}` : ''}`,
  aim: (state, { target }) => `Aim at ${targetOf(state, target)}`,
  contaminate: (_, { persistent }) => `Place a ${persistent ? 'persistent chemical' : 'chemical attack'} marker`,
  decontaminate: (state, { place }) => `Decontaminate ${targetOf(state, place)}`,
  'request-nuclear': (_, { nation, delivery }) =>
    `Ask ${NATION_NAMES[nation]} for a nuclear weapon, to go by ${delivery === 'ssm' ? 'SSM' : 'aircraft'}`,
  'write-off': (state, { aircraft }) => `Lose ${nameOf(state, aircraft)}`,
  'fly-in': (state, { unit, hex }) =>
    `Fly ${nameOf(state, unit)} ${hex === undefined ? 'in' : `to ${placeOf(state, hex)}`}`,
  land: (state, { hex }) => `Land in ${placeOf(state, hex)}`,
  infiltrate: (state, { hex }) => `Infiltrate ${placeOf(state, hex)}`,
};
