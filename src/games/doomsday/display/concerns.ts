// The counters and hexes that a command names, or that its question implies.
import type { About } from '../../../core/citation.js';
import { isRecord } from '../../../core/codec.js';
import { idsOf } from '../../../core/lists.js';
import type { PlayerCommand } from '../commands.js';
import { aircraftIn } from '../rules/air/aircraft.js';
import { availableOf, countersIn } from '../rules/bookkeeping/boxes.js';
import { chitIn } from '../rules/combat/chits.js';
import { findForce } from '../rules/forces.js';
import type { State } from '../state.js';
import { enemyOf, Id, Label } from '../terms.js';
import { asked } from './asked.js';

/** The fields that hold the id of a counter, those that act first. */
const COUNTER_FIELDS = ['aircraft', 'unit', 'hq', 'cadre', 'counter', 'target', 'id'];

const stringsIn = (holder: object, fields: readonly string[]): string[] =>
  fields
    .flatMap((field) => (isRecord(holder) ? [holder[field]].flat() : []))
    .filter((each) => typeof each === 'string');

function implied(state: State, command: PlayerCommand): About {
  const named = (field: string): string[] => [asked(state, field, Id) ?? []].flat();
  const hexes = [state.combat?.hex ?? asked(state, 'hex', Label) ?? []].flat();
  switch (command.type) {
    case 'land':
      return { units: named('unit') };
    case 'arrive':
    case 'refit':
      return { units: named('id') };
    case 'infiltrate':
      return { units: availableOf(state, 'spetsnaz').slice(0, 1) };
    case 'land-division':
      return {
        units: idsOf(
          countersIn(state, 'reforger').filter((each) => 'division' in each && each.division === command.division),
        ),
      };
    case 'attack-mission':
      return { units: idsOf(aircraftIn(state, enemyOf(command.side), command.mission)) };
    case 'resolve-mission':
      return { units: idsOf(aircraftIn(state, command.owner, command.mission)) };
    case 'resolve-combat':
      return { units: [chitIn(state, command.hex)?.unit ?? []].flat() };
    case 'choose-chit':
      return { units: named('unit'), hexes };
    case 'advance':
    case 'join-combat':
    case 'send-aircraft':
      return { hexes };
    default:
      return {};
  }
}

export function concerns(state: State, command: PlayerCommand): About {
  const place = 'place' in command ? command.place : 'target' in command && isRecord(command.target) && command.target;
  const holders = place ? [command, place] : [command];
  const { units = [], hexes = [] } = implied(state, command);
  const struck = place && 'id' in place ? [findForce(state, place.id)?.hex ?? []].flat() : [];
  return {
    units: [...holders.flatMap((holder) => stringsIn(holder, COUNTER_FIELDS)), ...units],
    hexes: [...holders.flatMap((holder) => stringsIn(holder, ['path', 'hex'])), ...struck, ...hexes],
  };
}
