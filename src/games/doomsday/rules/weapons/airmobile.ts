// 16.1.2: airmobile landings.
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { counted } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { Unit } from '../../counters.js';
import type { EventOf } from '../../events.js';
import type { State } from '../../state.js';
import { Id, Label, Side, SIDE_NAMES } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { ask, type Modifier, type Preview, type Refusal, step } from '../../types.js';
import { place } from '../bookkeeping/boxes.js';
import { barsSupport, rollSupport } from '../bookkeeping/support.js';
import { totalOf } from '../combat/modifiers.js';
import { unitMuster } from '../muster.js';
import { type Face, facesIn } from '../posts.js';
import { hasOpenHex, openHexes, refusesHex } from './ground.js';
import { previewSupport, refusesSupport } from './support.js';

function unitFace(state: State, id: string): Face | undefined {
  const face = facesIn(state.scenario).get(id);
  return face?.isHq ? undefined : face;
}

const findWaiting = (state: State, id: string): Face | undefined =>
  state.boxes.airfield.includes(id) ? unitFace(state, id) : undefined;

function isReady(state: State, side: Side, id: string): boolean {
  const unit = unitFace(state, id);
  return unit?.side === side && !barsSupport(state, unit.nation, 'transport');
}

const ready = (state: State, side: Side): string[] => state.boxes.airfield.filter((id) => isReady(state, side, id));

function refusesUnit(state: State, side: Side, id: string): Refusal | undefined {
  const unit = findWaiting(state, id);
  return unit?.side === side
    ? refusesSupport(state, unit.nation, 'transport')
    : refusal('not-airmobile', '16.1.2', `There is no unit ${quote(id)} in an airfield box of ${SIDE_NAMES[side]}`);
}

/** One for each column toward the enemy from the nearest friendly unit, or from the best of those equally near. */
function depthModifiers(state: State, side: Side, hex: string): Modifier[] {
  const { board, column, country } = theatreOf(state);
  const zone = board.hex(hex);
  let nearest: { readonly unit: Unit; readonly distance: number; readonly depth: number } | undefined;
  for (const unit of unitMuster(state, side).posts) {
    const { at } = unit;
    const distance = board.distance(at, zone);
    if (nearest && distance > nearest.distance) continue;
    const depth = (column(zone) - column(at)) * (side === 'nato' ? 1 : -1);
    const isBetter = !nearest || (distance - nearest.distance || depth - nearest.depth) < 0;
    if (isBetter && (side === 'pact' || country(at) !== 'berlin')) nearest = { unit, distance, depth };
  }
  if (!nearest || nearest.depth <= 0) return [];
  const reason = `${counted(nearest.depth, 'hex', 'hexes')} ${side === 'nato' ? 'east' : 'west'} of ${nearest.unit.name}`;
  return [{ rule: '16.1.2', reason, of: 'roll', op: 'add', value: nearest.depth }];
}

const landing = step('landing', { unit: Id, hex: Label }, (play, { unit: id, hex }) => {
  const unit = findWaiting(play.state, id);
  if (!unit || refusesHex(play.state, unit.side, hex, '16.1.2')) return;
  const { side, nation, name } = unit;
  const modifier = totalOf(depthModifiers(play.state, side, hex));
  if (rollSupport(play, { nation, asset: 'transport', rule: '16.1.2', subject: `landing ${name}`, modifier }))
    place(play, id, hex, '16.1.2');
});

const landingZone: MakeTask<{ side: Side; unit: string }> = ask(
  'landing-zone',
  { side: Side, unit: Id },
  {
    side: (_, { side }) => side,
    rule: '16.1.2',
    isOpen: (state, { side, unit }) => !refusesUnit(state, side, unit) && hasOpenHex(state, side, '16.1.2'),
    about: (_, { unit }) => ({ units: [unit] }),
    options: (state, { side }) => openHexes(state, side, '16.1.2').map((hex) => ({ type: 'land', side, hex })),
    on: {
      land: {
        check: (state, { side, hex }) => refusesHex(state, side, hex, '16.1.2'),
        answer(play, { hex }, { side, unit }) {
          play.emit({ type: 'landing-ordered', rule: '16.1.2', unit, hex });
          play.later(landing({ unit, hex }), airmobileLandings({ side }));
        },
      },
    },
  },
);

/** 16.1.2: the landings that open an activation phase. */
export const airmobileLandings: MakeTask<{ side: Side }> = ask(
  'airmobile',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '16.1.2',
    isOpen: (state, { side }) =>
      state.boxes.airfield.some((id) => isReady(state, side, id)) && hasOpenHex(state, side, '16.1.2'),
    about: (state, { side }) => ({ units: ready(state, side) }),
    decline: 'pass',
    options: (state, { side }) => ready(state, side).map((id) => ({ type: 'fly-in', side, unit: id })),
    picks(_, command) {
      if (command.type !== 'fly-in' || command.hex === undefined) return undefined;
      const { hex, ...unit } = command;
      return [unit, { type: 'land', side: command.side, hex }];
    },
    on: {
      'fly-in': {
        check: (state, { side, unit }) => refusesUnit(state, side, unit),
        answer: (play, { side, unit }) => play.later(landingZone({ side, unit })),
      },
      pass: goOn,
    },
  },
);

export function previewLanding(state: State, { unit: id, hex }: EventOf<'landing-ordered'>): Preview | undefined {
  const unit = findWaiting(state, id);
  if (!unit) return undefined;
  const modifiers = depthModifiers(state, unit.side, hex);
  return { ...previewSupport(state, unit.nation, 'transport', totalOf(modifiers)), modifiers };
}
