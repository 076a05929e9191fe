// One call that works for each public function, by entry point. The test of bad input spoils an argument at a time.
import { openRulebook, procedures } from 'hexcounter';
import { asl, unit as aslUnit } from 'hexcounter/asl';
import { assault, unit as assaultUnit } from 'hexcounter/assault';
import { barbarossa, infantry, leader, rifles } from 'hexcounter/barbarossa';
import { division, doomsday } from 'hexcounter/doomsday';
import { exportScenario, textCell, writeTiled } from 'hexcounter/import';
import { given } from 'hexcounter/testing';
import { beginHistory, randomBot, seatAt, simulate } from 'hexcounter/tools';
import { terms } from '../../examples/own-game/terms.js';
import { Canvas } from '../import/vasl-support.js';
import { right } from '../support/play.js';

const units = [infantry('IX', '0304'), rifles('5th', '0909'), leader('HQ', '0908', 2)];
const scenario = right(barbarossa.sketch({ turn: 10, units }));
const history = right(beginHistory(barbarossa, scenario, { seed: 'a' }));
const { state } = history;
const view = barbarossa.view(state, 'axis');
const atlas = right(barbarossa.atlas(scenario));
const end = { type: 'end-phase', side: 'axis' };
const player = { name: 'random', bot: randomBot };
const simulation = { game: barbarossa, scenario, games: 1, seed: 'a', players: { axis: player, soviet: player } };
const result = right(simulate(simulation));
const files = right(exportScenario(scenario));
const tiled = right(writeTiled(scenario.board, 'map'));
const archive = new Canvas(3, 2).archive();
const nothing = () => undefined;
const openRules = { tasks: new Map(), scenarios: {}, start: {}, sequence: { rule: '1.1', tasks: [] }, sentences: {} };

const firstOf = (game) => Object.values(game.scenarios)[0];
const piece = { id: 'a', hex: '0305' };
const force = { id: 'a', hex: '0304' };
const inAssault = given(assault, { units: [assaultUnit(piece.id, 'de-rifle', piece.hex)] }).state;
const inDoomsday = given(doomsday, { units: [division(force.id, force.hex)] }).state;
const inAsl = given(asl, { phase: 'movement', units: [aslUnit('a', 'german-4-6-7', 'C3')] }, { freeSight: true }).state;

function seatIn(game) {
  const start = right(game.setup(firstOf(game), { seed: 'a' }));
  return seatAt(game, start, game.pending(start)[0].side, 'a');
}

const each = (names, args) => Object.fromEntries(names.split(' ').map((name) => [name, args]));

/** A function makes the arguments afresh, where a register would take each task only once. */
export const soundCalls = {
  index: {
    describeProblem: [{ code: 'malformed', path: 'turn', message: 'too late' }],
    parseBoard: [scenario.board],
    pixelsOf: [atlas, {}],
    defineGame: [openRulebook(terms, openRules)],
    openRulebook: [terms, openRules],
    driveMovement: [{ rule: '1.1', policy: nothing, allowance: nothing }],
    driveCombat: () => [procedures(), { rule: '1.1', policy: nothing }],
    ...each('driveFire driveStacking driveSupply', () => [procedures(), nothing]),
    ...each('procedures swapper', []),
    houseBar: ['Ours', 'may not'],
    houseModifier: ['Ours', 'cost', 'add', 1],
  },
  barbarossa: {
    allowance: [state, 'IX'],
    commandRange: [state, 'HQ'],
    control: [state, '0304'],
    reach: [state, 'IX', undefined],
    whyNot: [state, 'IX', '0305', undefined],
    score: [state],
    strength: [state.units.axis[0]],
    ...each('supply zoc', [state, 'axis']),
    piecesOf: [scenario],
    ...each('armour infantry rifles supplyCentre tanks', ['a', '0304', {}]),
    ...each('leader untried', ['a', '0304', 2]),
  },
  assault: {
    reach: [inAssault, piece.id, undefined],
    whyNot: [inAssault, piece.id, piece.hex, undefined],
    sight: [inAssault, piece.hex, piece.hex],
    piecesOf: [firstOf(assault)],
    unit: ['a', 'de-rifle', piece.hex, {}],
  },
  asl: {
    reach: [inAsl, 'a'],
    whyNot: [inAsl, 'a', 'C4'],
    sight: [inAsl, 'C3', 'C5'],
    score: [inAsl, 'axis'],
    calculateFire: [{ firepower: 8, morale: 7 }],
    piecesOf: [firstOf(asl)],
    componentsFor: ['german-4-6-7'],
    sketchMap: [{}],
    unit: ['a', 'german-4-6-7', 'C3', {}],
  },
  doomsday: {
    control: [inDoomsday, force.hex],
    snafuCup: [inDoomsday],
    ...each('supply zoc', [inDoomsday, 'nato']),
    reach: [inDoomsday, force.id, undefined],
    whyNot: [inDoomsday, force.id, force.hex, undefined],
    piecesOf: [firstOf(doomsday)],
    aircraft: ['a', 'us', 'F15', {}],
    ...each('army armyGroup brigade cadre corps division', ['a', '0304', {}]),
  },
  testing: {
    arbitraries: [barbarossa, {}],
    compare: [barbarossa, state, [end], {}, { seed: 'b' }],
    given: [barbarossa, { units }, {}],
    givenSave: [barbarossa, state, {}],
    givenScenario: [barbarossa, scenario, {}],
  },
  tools: {
    readGameFile: [barbarossa.save(state), ['barbarossa']],
    beginHistory: [barbarossa, scenario, { seed: 'a' }],
    openHistory: [barbarossa, history.record()],
    resumeHistory: [barbarossa, barbarossa.save(state)],
    readRecord: [history.record()],
    odds: [barbarossa, state, end, () => 1, {}],
    askBot: [randomBot, { game: barbarossa, scenario, view, side: 'axis' }, 'a'],
    randomBot: [seatIn(barbarossa)],
    seatAt: [barbarossa, state, 'axis', 'a'],
    playMatch: [barbarossa, state, { axis: randomBot, soviet: randomBot }, 'a'],
    wilson: [1, 2],
    mergeResults: [[result], ['first']],
    replayRecord: [barbarossa, history.record(), {}],
    readResult: [result],
    prepareSimulation: [simulation, { index: 1, of: 1 }],
    simulate: [simulation, {}],
    addTallies: [[result.tally]],
  },
  bots: {
    ...each('randomBot barbarossaBot', [seatIn(barbarossa)]),
    assaultBot: [seatIn(assault)],
    aslBot: [seatIn(asl)],
    doomsdayBot: [seatIn(doomsday)],
  },
  svg: { drawView: [barbarossa, scenario, view, {}], painter: [atlas, {}] },
  import: {
    exportScenario: [scenario],
    ...each('inspectScenario readScenario', [files]),
    choiceCell: [['a'], 'a letter'],
    hexCell: [['0304']],
    listCell: [textCell],
    oddsCell: ['-'],
    writeTable: [[['a', 1]]],
    readTable: ['a.csv', 'name\nIX\n', [{ heading: 'name', cell: textCell }]],
    ...each('inspectTiled readTiled', [tiled, Object.keys(tiled).find((name) => /\.tm[xj]$/.test(name)), {}]),
    writeTiled: [scenario.board, 'map'],
    readVaslBoard: ['bd01', archive, '1'],
    readVaslMap: [[{ file: 'bd01', contents: archive }]],
    describeUnmodelled: [{ file: 'bd01', terrain: 'Cliff', hexes: ['1K5'], readAs: 'open' }],
  },
  'boardgame-io': {
    follow: [barbarossa, { moves: {}, getState: nothing, getInitialState: nothing, subscribe: nothing }],
    toBoardgameIo: [barbarossa, {}],
    guardedServer: [() => ({}), { games: [] }],
    readMatch: [
      barbarossa,
      { G: { side: 'axis', scenario: null, view, answer: null }, log: [], _stateID: 0 },
      scenario,
    ],
  },
};
