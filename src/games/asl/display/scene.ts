// The table as a viewer sees it. Counters come from the view alone, since the state's secrets are invented.
import { capitalised } from '../../../core/lists.js';
import type { Face, PlacedFace, Scene } from '../../../core/display/picture.js';
import { placeAt } from '../rules/units.js';
import { type Progress, score } from '../rules/victory/score.js';
import type { State } from '../state.js';
import { PHASE_NAMES, type Side, SIDES } from '../terms.js';
import type { View } from '../view.js';
import { badge, horseFace, unitFace, weaponFace } from './faces.js';
import { markersOf } from './markers.js';
import { traysOf } from './trays.js';

function placed(state: State, face: Face, hex: string): PlacedFace {
  const { storey } = placeAt(state, hex);
  return {
    ...face,
    hex,
    badges: [...(storey > 0 ? [badge(`L${storey}`, `on storey ${storey}`)] : []), ...face.badges],
  };
}

/** The first unit of a stack is its top counter, and is drawn last, over its weapons. */
function countersOf(state: State, view: View): PlacedFace[] {
  const charges = (list: View['placedCharges'] | View['setCharges'], text: string, name: string): PlacedFace[] =>
    list.map(({ id, type, side, location }) =>
      placed(state, { ...weaponFace(state, { id, type }, side), badges: [badge(text, name)] }, location),
    );
  const units = SIDES.flatMap((side) => view.units[side].toReversed()).flatMap((unit) =>
    [...unit.weapons.map((weapon) => weaponFace(state, weapon, unit.side, unit.id)), unitFace(state, unit)].map(
      (face) => placed(state, face, unit.location),
    ),
  );
  return [
    ...view.weapons.map(({ location, weapon }) => placed(state, weaponFace(state, weapon, null), location)),
    ...charges(view.setCharges, 'Set', 'Set'),
    ...charges(view.placedCharges, 'Plcd', 'Placed'),
    ...view.horses.map((horse) => placed(state, horseFace(horse), horse.location)),
    ...units,
  ];
}

const progressOf = ({ total, atLeast, atMost }: Progress): string =>
  `${total}${atLeast === undefined ? '' : ` of ${atLeast}`}${atMost === undefined ? '' : ` (at most ${atMost})`}`;

function tracksOf(state: State, { turn, attacker, phase, elr, outcome, noQuarter }: View): Scene['tracks'] {
  const { sides, turns, halfTurn, weather = {} } = state.scenario;
  const { wind, rain, ground, fog } = weather;
  const { casualtyPoints, exitPoints, conditions = [] } = score(state, 'referee') ?? {};
  const both = (figures: Readonly<Record<Side, number>> | undefined): string =>
    SIDES.map((side) => `${sides[side].name} ${figures?.[side] ?? 0}`).join(', ');
  const skies = [wind && `${wind.force} wind`, rain && 'rain', ground?.replace('-', ' '), fog !== undefined && 'fog'];
  const tracks: (readonly [string, string | false | null | undefined])[] = [
    ['Turn', `${turn} of ${halfTurn ? `${turns - 1}½` : turns}`],
    ['Player Turn', phase !== 'set-up' && sides[attacker].name],
    ['Phase', PHASE_NAMES[phase]],
    ['Weather', capitalised(skies.filter(Boolean).join(', '))],
    ['ELR', both(elr)],
    ['Casualty VP', both(casualtyPoints)],
    ['Exit VP', SIDES.some((side) => exitPoints?.[side]) && both(exitPoints)],
    ['No Quarter', noQuarter.map((side) => sides[side].name).join(', ')],
    ...conditions.map(({ side, all, any }, i) => {
      const goals = [...all.map(progressOf), any.map(progressOf).join(' or ')].filter(Boolean);
      return [`${sides[side].name} goal${conditions.length > 1 ? ` ${i + 1}` : ''}`, goals.join(' and ')] as const;
    }),
    ['Result', outcome && (outcome.winner ? `${sides[outcome.winner].name} win` : 'Draw')],
  ];
  return tracks.flatMap(([name, value]) => (value ? { name, value } : []));
}

export const scene = (state: State, view: View): Scene => ({
  tracks: tracksOf(state, view),
  counters: countersOf(state, view),
  markers: markersOf(state, view),
  trays: traysOf(state, view),
});
