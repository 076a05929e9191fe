import { aircraft, army, brigade, cadre, charts, corps, division, doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';

const units = [brigade('B', '0305'), corps('V', '0205'), division('D', '0805'), army('A', '0905')];
const setUp = (sketch) => doomsday.setup(right(doomsday.sketch({ units, ...sketch })), { seed: 'files' });
const withUnit = (unit) => ({ units: [unit, ...units] });

test.each([
  ['counters.units[0].hex', 'no hex "9999"', withUnit(brigade('X', '9999'))],
  ['counters.units[0].hex', 'no force may stand', { ...withUnit(brigade('X', '0505')), terrain: { lake: '0505' } }],
  ['counters.units[0].hex', 'no force may stand', { ...withUnit(brigade('X', '0505')), regions: { austria: '0505' } }],
  ['counters.units[0].hex', 'with the enemy D', withUnit(brigade('X', '0805'))],
  ['counters.units[1].id', 'given twice', withUnit(brigade('B', '0306'))],
  ['counters.units[0].hq', 'no friendly HQ "A"', withUnit(brigade('X', '0306', { hq: 'A' }))],
  ['counters.units[0].primary', 'no equipment of us called "T80"', withUnit(brigade('X', '0306', { primary: 'T80' }))],
  ['counters.units[0].secondaryLoss', 'no secondary equipment', withUnit(brigade('X', '0306', { secondaryLoss: 1 }))],
  ['counters.units[0].sizeLoss', 'would eliminate', withUnit(brigade('X', '0306', { size: 2, sizeLoss: 2 }))],
  ['counters.units[0].terrain', '"forest"', withUnit(brigade('X', '0306', { terrain: 'forest' }))],
  ['counters.units[0].box', 'not both', withUnit(brigade('X', '0306', { box: 'replacements' }))],
  ['counters.units[0].base', 'airfield box', withUnit(brigade('X', { box: 'airfield' }))],
  ['counters.units[0]', 'needs a division', withUnit(cadre('X', '0306'))],
  ['counters.hqs[0].sector', 'NATO army group', withUnit(corps('X', '0306', { kind: 'army-group' }))],
  ['counters.aircraft[0].model', '"Spitfire"', { aircraft: [aircraft('X', 'uk', 'Spitfire')] }],
  ['board.legend', '"jungle"', { terrain: { jungle: '0101' } }],
  ['board.routes.railway', '"railway"', { routes: { railway: '0101 0102' } }],
  ['board.hexsides.river', 'minor-river', { hexsides: { river: '0101|0102' } }],
  ['sites.sources[0].hex', 'no hex', { sites: { sources: [{ hex: '0000', nations: ['us'] }] } }],
  ['schedule[0]', 'either a turn or afterEntry', { schedule: [{ type: 'ace', side: 'nato' }] }],
  ['schedule[0].ids[0]', '"X"', { schedule: [{ type: 'forces', turn: 3, ids: ['X'], hex: '0101' }] }],
  ['start.night', 'no hex', { night: '9999' }],
  ['start.turn', 'last turn is 12', { turn: 13 }],
  ['start.phase', 'the game ends', { turn: 12, phase: 'politics' }],
  ['start.refugees', 'only 8', { refugees: { waiting: 2, unused: 8 } }],
  ['start.tracks.nato.infrastructure', '2 to 15', { tracks: { nato: { infrastructure: 1 } } }],
  ['start.objectives', 'the mix has 0', { objectives: [{ hex: '0505', value: 9 }] }],
  [
    'start.objectives',
    'face down',
    { objectives: [{ hex: '0505' }], charts: { mix: { ...charts.mix, objectives: [] } } },
  ],
  [
    'special[0].when.regions[0]',
    '"ruhr"',
    { special: [{ type: 'cost', label: 'Rubble', points: 1, when: { regions: ['ruhr'] } }] },
  ],
])('a scenario is refused at %s: %s', (path, words, sketch) => {
  expect(setUp(sketch).left).toContainEqual(expect.objectContaining({ path, message: expect.stringContaining(words) }));
});

test.each([
  ['boxes', 'B is in 0 places', (state) => state.units.nato.pop()],
  ['boxes', 'B is in 2 places', (state) => state.boxes.removed.push('B')],
  ['boxes.removed[0]', 'no counter X', (state) => state.boxes.removed.push('X')],
  ['units.nato[0].size', "scenario's counter", (state) => (state.units.nato[0].size = 9)],
  ['units.nato[0].side', 'wrong side', (state) => (state.units.nato[0].side = 'pact')],
  ['hqs.pact[0].hex', 'no hex', (state) => (state.hqs.pact[0].hex = '9999')],
  ['captured[0]', 'no hex', (state) => state.captured.unshift('9999')],
  ['aircraft.nato', "scenario's aircraft", (state) => state.aircraft.nato.pop()],
])('a save is refused at %s: %s', (path, words, spoil) => {
  const state = JSON.parse(doomsday.save(right(setUp({ aircraft: [aircraft('F', 'us', 'F15')] }))));
  spoil(state);
  expect(doomsday.load(JSON.stringify(state)).left).toContainEqual(
    expect.objectContaining({ path, message: expect.stringContaining(words) }),
  );
});

test.each([null, 7, { units: 'none' }, { units: [null] }, { values: { us: null } }, { columns: 0 }, { chit: 'D6' }])(
  'a sketch of %j is refused, and does not throw',
  (junk) => {
    expect(doomsday.sketch(junk)._tag).toBe('Left');
  },
);
