// 1.3.1: what an aircraft can fly, and how well.
import { bar, type Reckoning, when } from '../../../../core/citation.js';
import type { Findings } from '../../../../core/findings.js';
import type { Capability } from '../../charts.js';
import type { RuleId } from '../../citations.js';
import type { AircraftCounter } from '../../counters.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { Mission, type Nation, sideOf } from '../../terms.js';
import type { Bar, Modifier } from '../../types.js';
import { BOX_NAMES, MOST_GROUND_SUPPORT } from './terms.js';

export type Rating = Reckoning<RuleId>;
type Sky = Pick<State, 'scenario' | 'weather'>;

/** 10.2.5 */
const RATINGS: Readonly<Partial<Record<Mission, 'airToAir' | 'tactical' | 'strategic'>>> = {
  'air-superiority': 'airToAir',
  bounce: 'airToAir',
  'infrastructure-strike': 'strategic',
  'airfield-strike': 'strategic',
  'sam-suppression': 'strategic',
  interdiction: 'tactical',
  'ground-support': 'tactical',
};
const RATING_NAMES = { airToAir: 'air-to-air', tactical: 'tactical', strategic: 'strategic' } as const;

/** 4.1.1 */
const RAIN = { nato: -1, pact: -2 } as const;

export const capabilityOf = ({ charts }: Scenario, { model }: AircraftCounter): Capability =>
  charts.air.models[model] ?? {};

export function barsCapability(scenario: Scenario, aircraft: AircraftCounter, mission: Mission): Bar | undefined {
  const capability = capabilityOf(scenario, aircraft);
  if (mission === 'reforger')
    return capability.reforger ? undefined : bar('not-a-transport', '10.3.6', 'is not a Reforger transport');
  if (mission === 'nuclear-strike')
    return capability.nuclear ? undefined : bar('not-nuclear', '10.3.5', 'cannot carry a nuclear weapon');
  if (mission === 'reconnaissance') {
    if (sideOf(aircraft.nation) !== 'nato')
      return bar('not-nato', '10.4.4', 'may not fly reconnaissance: only NATO does');
    if (capability.reconnaissance) return undefined;
  }
  const needed = RATINGS[mission] ?? 'tactical';
  return capability[needed] === undefined
    ? bar('no-rating', '1.3.1', `has no ${RATING_NAMES[needed]} rating, which ${BOX_NAMES[mission]} needs`)
    : undefined;
}

/** Finds an aircraft that a scenario or a saved game puts on a mission that it cannot fly. */
export function checkMission(scenario: Scenario, findings: Findings, path: string, aircraft: AircraftCounter): void {
  const barring = Mission.is(aircraft.box) ? barsCapability(scenario, aircraft, aircraft.box) : undefined;
  if (barring)
    findings.insist(false, barring.code, `${path}.box`, `${aircraft.name} ${barring.reason} (${barring.rule})`);
}

/**
 * An aircraft's rating for a mission, with its modifiers. `rule` is the one that resolves the mission. Rain and aces
 * count everywhere, but reduction is listed mission by mission, and never for ground support.
 */
export function ratingOf(
  { scenario, weather }: Sky,
  aircraft: AircraftCounter,
  mission: Mission,
  rule: RuleId,
): Rating {
  const capability = capabilityOf(scenario, aircraft);
  const modifiers: Modifier[] = [];
  let total = capability[RATINGS[mission] ?? 'tactical'] ?? 0;
  function add(value: number, cause: Pick<Modifier, 'rule' | 'reason'> | undefined): void {
    if (!cause || value === 0) return;
    modifiers.push({ rule: cause.rule, reason: cause.reason, of: aircraft.id, op: 'add', value });
    total += value;
  }
  add(RAIN[sideOf(aircraft.nation)], when(weather === 'rain', '4.1.1', 'rain'));
  add(-1, when(aircraft.reduced === true && mission !== 'ground-support', rule, 'reduced'));
  add(2, when(aircraft.ace === true, '13.3.3', 'an ace'));
  add(capability.againstAirfields ?? 0, when(mission === 'airfield-strike', '10.3.3', 'against airfields'));
  return { value: total, modifiers };
}

/** What an aircraft adds to a combat, and to its nation's ground support value: never less than nothing. */
export function supportRating(sky: Sky, aircraft: AircraftCounter): Rating {
  const { value, modifiers } = ratingOf(sky, aircraft, 'ground-support', '7.7.4.4');
  return { value: Math.max(0, value), modifiers };
}

/** 10.2.7: each nation's tactical ratings in the ground support box, added up. */
export function groundSupportValues(sky: Sky, aircraft: readonly AircraftCounter[]): State['groundSupport'] {
  const values: Partial<Record<Nation, number>> = {};
  for (const each of aircraft) {
    const rating = each.box === 'ground-support' ? supportRating(sky, each).value : 0;
    if (rating > 0) values[each.nation] = Math.min(MOST_GROUND_SUPPORT, (values[each.nation] ?? 0) + rating);
  }
  return values;
}
