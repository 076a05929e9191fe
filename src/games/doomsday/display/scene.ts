// All that is on the table. Both sides see the same, since stacks are open (1.4).
import { groupBy } from '../../../core/lists.js';
import type { Scene } from '../../../core/display/picture.js';
import { BOX_NAMES } from '../rules/air/terms.js';
import { countersIn } from '../rules/bookkeeping/boxes.js';
import { forcesOf } from '../rules/forces.js';
import type { State } from '../state.js';
import { type Box, BOXES, type Side, sideOf, SIDES } from '../terms.js';
import { theatreOf } from '../theatre.js';
import { aircraftFace, forceFace, printedFace } from './faces.js';
import { markersOf } from './markers.js';
import { SHORT_NAMES, tracksOf } from './tracks.js';

const TRAY_NAMES: Readonly<Record<Box, string>> = {
  reinforcements: 'reinforcements',
  replacements: 'units to rebuild',
  available: 'available units',
  airfield: 'airmobile units',
  reforger: 'Reforger divisions',
  removed: 'units out of the game',
};

function traysOf(state: State, side: Side): Scene['trays'] {
  const ground = BOXES.map((box) => ({
    name: `${SHORT_NAMES[side]} ${TRAY_NAMES[box]}`,
    counters: countersIn(state, box)
      .filter(({ nation }) => sideOf(nation) === side)
      .map((counter) => printedFace(state, counter)),
  }));
  const boxes = groupBy(state.aircraft[side], ({ box }): string => box);
  const air = Object.entries(BOX_NAMES).map(([box, name]) => ({
    name: `${SHORT_NAMES[side]} aircraft: ${name}`,
    counters: (boxes.get(box) ?? []).map((aircraft) => aircraftFace(state, aircraft)),
  }));
  return [...air, ...ground].filter(({ counters }) => counters.length > 0);
}

export const scene = (state: State): Scene => ({
  tracks: tracksOf(state),
  counters: SIDES.flatMap((side) => forcesOf(state, side)).map((force) => ({
    ...forceFace(state, force, theatreOf(state).counters.get(force.id)),
    hex: force.hex,
  })),
  markers: markersOf(state),
  trays: SIDES.flatMap((side) => traysOf(state, side)),
});
