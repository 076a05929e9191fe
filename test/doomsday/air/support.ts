import {
  aircraft,
  type AircraftCounter,
  army,
  brigade,
  charts,
  corps,
  division,
  type Side,
  type Sketch,
} from 'hexcounter/doomsday';
import type { Capability } from '../../../src/games/doomsday/charts.js';
import { type Game, position } from '../support.js';

export type Box = NonNullable<AircraftCounter['box']>;
export type Mission = Exclude<Box, 'reinforcements' | 'available' | 'damaged' | 'removed'>;

const rated = (name: string, rating: keyof Capability) =>
  [1, 2, 3, 4, 5, 6, 7, 8].map((value) => [`${name}-${value}`, { [rating]: value }] as const);

/** Stand-ins named for their one rating: `fighter-5` has an air-to-air rating of 5 and no other. */
const models = {
  ...Object.fromEntries([
    ...rated('fighter', 'airToAir'),
    ...rated('attack', 'tactical'),
    ...rated('bomber', 'strategic'),
  ]),
  multirole: { airToAir: 4, tactical: 3, strategic: 2 },
  tornado: { strategic: 3, tactical: 3, againstAirfields: 1 },
  harrier: { tactical: 3, needsNoAirfield: true },
  nuclear: { strategic: 3, nuclear: true },
  scout: { reconnaissance: true },
  transport: { reforger: true },
};

/** Stand-in SAM modifiers, each different, and stand-in basing limits. */
export const air = {
  origin: 'stand-in',
  models,
  sam: { 'infrastructure-strike': 1, 'airfield-strike': 2, 'sam-suppression': 0, interdiction: 3, 'ground-support': 4 },
  bases: { ...charts.air.bases, 'west-germany': ['us', 'west-germany'], uk: ['us', 'uk'], france: ['france'] },
} as const;

export const us = (id: string, model: string, box: Box = 'available', more?: Partial<AircraftCounter>) =>
  aircraft(id, 'us', model, { box, ...more });
export const soviet = (id: string, model: string, box: Box = 'available', more?: Partial<AircraftCounter>) =>
  aircraft(id, 'ussr', model, { box, ...more });

/** Each side has an HQ and a unit, so that the game stops at an activation. */
export const FORCES = [army('8GA', '0805'), division('79', '0605'), corps('V', '0205'), brigade('11', '0305')];

export const sky = (sketch: Sketch) => position({ units: FORCES, charts: { air }, ...sketch });

export const resolving = (planes: AircraftCounter[], more?: Sketch) =>
  sky({ phase: 'air-resolution', advantage: 'nato', awacs: { nato: 7, pact: 4 }, aircraft: planes, ...more });

export const begin = { type: 'begin', side: 'pact' } as const;

export const shoot = (side: Side, id: string, target?: string) =>
  ({ type: 'shoot', side, aircraft: id, ...(target && { target }) }) as const;

export const intercept = (side: Side, id: string) => ({ type: 'intercept', side, aircraft: id }) as const;

export const planeOf = (trial: Game, id: string) =>
  [...trial.state.aircraft.pact, ...trial.state.aircraft.nato].find((each) => each.id === id);

export const boxesOf = (trial: Game, ...ids: string[]) => ids.map((id) => planeOf(trial, id)?.box);

export const sams = (side: Side, ready: number, suppressed = 0) => ({
  sams: { nato: { ready: 0, suppressed: 0 }, pact: { ready: 0, suppressed: 0 }, [side]: { ready, suppressed } },
});

export const oddsOf = (preview: ReturnType<Game['preview']>) =>
  Object.fromEntries(preview.outcomes.map(({ result, probability }) => [result.effect, +probability.toFixed(6)]));
