// What this section gives the game as a whole.
import type { Findings } from '../../../../core/findings.js';
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { NATION_NAMES, sideOf } from '../../terms.js';
import type { Foreseen, Preview, Section } from '../../types.js';
import { previewLanding } from './airmobile.js';
import { STRIKE_POINTS } from './detonation.js';
import { previewFlight } from './missile.js';
import { REQUEST_POINTS } from './nuclear.js';
import { previewInfiltration } from './spetsnaz.js';
import { previewSupport } from './support.js';
import { POWERS } from './targets.js';

/** A target or a hex is a second pick, so only the event of its answer says what is going there. */
function previewOrder({ state, events }: Foreseen): Preview | undefined {
  for (const event of events) {
    if (event.type === 'ssm-aimed') return previewFlight(state, event);
    if (event.type === 'landing-ordered') return previewLanding(state, event);
    if (event.type === 'detonated') return { totals: { enemyPoints: STRIKE_POINTS } };
  }
  return undefined;
}

function preview(command: PlayerCommand, foreseen: Foreseen): Preview | undefined {
  const { state } = foreseen;
  switch (command.type) {
    case 'fire-ssm':
    case 'aim':
    case 'fly-in':
    case 'land':
      return previewOrder(foreseen);
    case 'contaminate':
      return { totals: { enemyPoints: command.persistent ? 1 : 0 } };
    case 'decontaminate':
      return previewSupport(state, 'us', 'engineer');
    case 'request-nuclear': {
      const roll = previewSupport(state, command.nation, 'nuclear');
      return {
        ...roll,
        totals: { ...roll.totals, enemyPoints: REQUEST_POINTS, enemyPointsOnFailure: 2 * REQUEST_POINTS },
      };
    }
    case 'infiltrate':
      return previewInfiltration(state, command.hex);
    default:
      return undefined;
  }
}

function check(state: State, findings: Findings): void {
  for (const [i, { nation }] of state.warheads.entries()) {
    const message = `${NATION_NAMES[nation]} has no nuclear weapons`;
    findings.insist(POWERS[sideOf(nation)].includes(nation), 'not-nuclear', `warheads[${i}].nation`, message);
  }
}

export const weapons: Section = {
  timing: {
    'fire-ssm': ['4.5', 'SSMs are fired one at a time in the SSM phase: first by the Warsaw Pact, then by NATO'],
    aim: ['16.2', 'A target is named once an SSM is picked, or when a nuclear air strike is resolved'],
    contaminate: ['18.1', 'A chemical marker is placed only after a hit with a chemical SSM'],
    decontaminate: [
      '16.4.4',
      'US engineers, while any are left, clear persistent chemicals at the end of the SSM phase',
    ],
    'request-nuclear': [
      '18.2',
      'Nuclear weapons are requested as the politics phase opens, while a marker is left: by NATO once of each power, then by the Warsaw Pact twice',
    ],
    'write-off': ['18.2', 'Aircraft are written off only after a nuclear strike on an airfield box'],
    'fly-in': ['16.1.2', 'Airmobile units with transport support fly in at the start of their own activation phase'],
    land: ['16.1.2', 'A landing hex is named once an airmobile unit is picked'],
    infiltrate: ['14.3', 'Spetsnaz are placed only at the start of a scenario'],
  },
  preview,
  check,
};
