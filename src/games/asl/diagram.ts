import { groupBy } from '../../core/lists.js';
import { placeAt } from './rules/units.js';
import type { State, Unit, Weapon } from './state.js';
import { SIDES } from './terms.js';

const UNSHOWN = new Set(['id', 'side', 'type', 'location', 'weapons', 'handle']);

function counter(piece: Unit | Weapon): string {
  const marks = Object.entries(piece).flatMap(([key, value]) =>
    UNSHOWN.has(key) || typeof value === 'object' ? [] : value === true ? key : `${key} ${String(value)}`,
  );
  const held = 'weapons' in piece ? piece.weapons.map((weapon) => ` with ${counter(weapon)}`) : [];
  return `${piece.id} (${[piece.type, ...marks].join(', ')})${held.join('')}`;
}

/** Each occupied Location on a line, secrets and all. */
export function diagram(state: State): string {
  const things = [
    ...[...state.units.axis, ...state.units.allied].map((unit) => ({
      location: unit.location,
      text: counter(unit),
    })),
    ...state.weapons.map(({ location, weapon }) => ({
      location,
      text: counter(weapon),
    })),
    ...state.horses.map(({ location, id, size, cx, ledBy }) => ({
      location,
      text: `${id} (${size} horses${cx ? ', cx' : ''}${ledBy ? `, led by ${ledBy}` : ''})`,
    })),
    ...state.residual.map(({ location, firepower }) => ({
      location,
      text: `${firepower} Residual FP`,
    })),
    ...state.smoke.map(({ location, drm }) => ({
      location,
      text: `+${drm} SMOKE`,
    })),
    ...SIDES.flatMap((side) => {
      const { hex = null, san } = state.snipers[side] ?? {};
      return hex === null ? [] : { location: hex, text: `${side} Sniper (SAN ${san})` };
    }),
    ...state.placedCharges.map(({ location, id }) => ({ location, text: `${id} Placed` })),
    ...state.setCharges.map(({ location, id }) => ({ location, text: `${id} Set` })),
    ...state.encircled.map(({ location }) => ({ location, text: 'Encircled' })),
  ];
  const lines = [...groupBy(things, ({ location }) => placeAt(state, location))]
    .sort(([one], [other]) => one.index - other.index)
    .map(([{ label, terrain }, here]) => `${label} ${terrain.join('+')}: ${here.map(({ text }) => text).join('; ')}`);
  return [`Turn ${state.turn}, ${state.attacker} ${state.phase}`, ...lines].join('\n');
}
