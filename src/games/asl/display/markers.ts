// The markers that lie in a Location, and on no one counter.
import { capitalised, signed, unique } from '../../../core/lists.js';
import type { Marker } from '../../../core/display/picture.js';
import { boardOf, placeAt } from '../rules/units.js';
import { goalsOf, objectivesOf, victoryOf } from '../rules/victory/objectives.js';
import type { Holding } from '../rules/victory/terms.js';
import type { State } from '../state.js';
import { type Side, SIDES } from '../terms.js';
import type { View } from '../view.js';

const marker = (kind: Marker['kind'], hex: string, text: string, name: string, side?: Side): Marker => ({
  kind,
  hex,
  text,
  name,
  ...(side && { side }),
});

const HELD: Readonly<Record<Holding, string>> = { locations: 'Location', hexes: 'hex', buildings: 'building' };

/** Control is marked only where it can decide the game. */
function objectives(state: State, { control }: View): Marker[] {
  const tallies = (victoryOf(state)?.conditions ?? []).flatMap(goalsOf).flatMap(({ count }) => count);
  const markers = tallies
    .filter((tally) => 'in' in tally)
    .flatMap((tally) =>
      objectivesOf(tally, state.scenario).map((hex) => {
        const [side, what] = [control[tally.type][hex], `Victory ${HELD[tally.type]}`];
        if (!side) return marker('objective', hex, 'V', `${what}, which nobody Controls`);
        return marker('control', hex, 'V', `${what}, under ${state.scenario.sides[side].name} Control`, side);
      }),
    );
  return [...new Map(markers.map((each) => [`${each.hex} ${each.name}`, each])).values()];
}

const fortifications = ({ foxholes, wrecks, smoke }: View): Marker[] => [
  ...foxholes.map(({ location, squads, hiddenBy }) =>
    marker('works', location, `${squads}S`, `${squads}-squad foxhole${hiddenBy ? ', hidden' : ''}`, hiddenBy),
  ),
  ...wrecks.map((hex) => marker('works', hex, 'Wrk', 'Wreck')),
  ...smoke.map(({ location, drm, wp }) => marker('smoke', location, signed(drm), `${wp ? 'WP' : 'Smoke'} +${drm}`)),
];

const fire = (state: State, { residual, lanes, encircled, snipers }: View): Marker[] => [
  ...residual.map(({ location, firepower }) => marker('fire', location, `${firepower}`, `${firepower} Residual FP`)),
  ...lanes.map(({ from, clock, hand, length, firepower, weapon }) => ({
    ...marker('attack', from, `L${firepower}`, `Fire Lane of ${weapon}, ${firepower} FP`),
    toward: boardOf(state)
      .grain(placeAt(state, from), clock, hand, length)
      .slice(-1)
      .map(({ hex }) => hex),
  })),
  ...encircled.map(({ location, side }) => marker('hazard', location, 'Enc', 'Encircled', side)),
  ...SIDES.flatMap((side) => {
    const { hex = null, san, pinned } = snipers[side] ?? {};
    const name = `${capitalised(state.scenario.sides[side].name)} Sniper, SAN ${san}${pinned ? ', pinned' : ''}`;
    return hex === null ? [] : marker('hazard', hex, `Sn${san}`, name, side);
  }),
];

function assaults({ contested, fight, handToHand, wave, rout, units, attacker }: View): Marker[] {
  const fights = unique([...(fight ? [fight] : []), ...contested].map(({ location }) => location));
  const charges = units[attacker].flatMap(({ id, location, ride }) =>
    ride?.target ? { ...marker('attack', location, 'Chg', `Charge of ${id}`, attacker), toward: [ride.target] } : [],
  );
  return [
    ...fights.map((hex) => marker('attack', hex, 'CC', 'Close Combat')),
    ...handToHand.map((hex) => marker('note', hex, 'HtH', 'Hand-to-Hand Melee')),
    ...charges,
    ...(wave ? [marker('note', wave.heading.target, 'Wave', `Target of the ${wave.kind} wave`, attacker)] : []),
    ...(rout?.destination ? [marker('note', rout.destination, 'Rout', `Where ${rout.unit} is routing to`)] : []),
  ];
}

export const markersOf = (state: State, view: View): Marker[] => [
  ...objectives(state, view),
  ...fortifications(view),
  ...fire(state, view),
  ...assaults(view),
];
