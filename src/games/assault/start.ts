// The position at the start of a battle.
import type { Position } from '../../core/rulebook.js';
import { battleOf, boardOf, cardOf, sideOf, usesPoints } from './theatre.js';
import { type Options, withDefaults } from './options.js';
import { readingsOr } from './readings.js';
import { freshCards } from './rules/cards/decks.js';
import { altered, unitOf } from './rules/units.js';
import type { Scenario, Standing } from './scenario.js';
import { type CommandPoints, FORMAT, type State, type Unit } from './state.js';
import type { Side } from './terms.js';
import type { Assault } from './types.js';

/** Give it as just these fields, in this order: every further shape that `theatreOf` meets slows all the rules. */
type Setting = Pick<State, 'scenario' | 'battle' | 'agreed'>;

function standing(setting: Setting, { id, card, hex, experience = 'regular', ...markers }: Standing): Unit {
  const { side, name } = cardOf(setting, { card });
  return altered(unitOf({ id, name: `${name} ${id}`, side, card, experience, force: 0 }, hex), markers);
}

/** An objective in a side's starting area is that side's (5.5). */
function controlOf(setting: Setting): State['control'] {
  const board = boardOf(setting);
  const { objectives, forces, start } = battleOf(setting);
  return objectives.flatMap((hex) => {
    const holder = forces.find(
      ({ arrives, areas }) =>
        arrives === undefined && areas.some((area) => board.regions.get(area)?.has(board.hex(hex))),
    );
    const side = start?.control?.[hex] ?? (holder && sideOf(setting, holder.colour));
    return side ? [{ hex, side }] : [];
  });
}

/** All that does not carry over from one battle of a campaign to the next (C2.2, C4.3). */
export function battleStart(
  setting: Setting,
): Omit<Position<Assault>, 'game' | 'format' | 'scenario' | 'agreed' | 'readings' | 'campaign' | 'mustered'> {
  const { start = {}, forces } = battleOf(setting);
  const { turn = 1, phase = 'set-up' } = start;
  const units = (start.units ?? []).map((each) => standing(setting, each));
  const pointsOf = (side: Side): CommandPoints => ({
    free: 0,
    unused: usesPoints(setting) ? (start.commandPoints?.[side] ?? []).toSorted() : [],
    used: [],
  });
  return {
    battle: setting.battle,
    turn,
    phase,
    initiative: start.initiative ?? sideOf(setting, 'blue'),
    units: {
      german: units.filter(({ side }) => side === 'german'),
      soviet: units.filter(({ side }) => side === 'soviet'),
    },
    reserve: [],
    faceDown: [],
    assignments: [],
    screened: false,
    ready: [],
    selected: { german: null, soviet: null },
    formations: [],
    // A battle that starts late has had the forces that were due before then.
    arrived: phase === 'set-up' ? [] : forces.flatMap(({ arrives = 0 }, force) => (arrives < turn ? [force] : [])),
    lost: [],
    exited: [],
    smoke: start.smoke ?? [],
    trenches: start.trenches ?? [],
    control: controlOf(setting),
    passed: [],
    turnedGuns: [],
    passes: 0,
    lasting: [],
    go: null,
    activation: null,
    fights: [],
    outcome: null,
    ...freshCards(setting, start.hands),
    commandPoints: { german: pointsOf('german'), soviet: pointsOf('soviet') },
  };
}

export function startingPosition(scenario: Scenario, options: Partial<Options>): Position<Assault> {
  const agreed = withDefaults(options);
  const campaign = scenario.campaign ? { core: [], retired: [], points: { german: 0, soviet: 0 }, battles: [] } : null;
  return {
    game: 'assault',
    format: FORMAT,
    agreed,
    readings: readingsOr(options.readings),
    campaign,
    mustered: 0,
    ...battleStart({ scenario, battle: scenario.battles[0]?.id ?? '', agreed }),
    scenario,
  };
}
