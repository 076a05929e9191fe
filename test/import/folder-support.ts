import Papa from 'papaparse';
import { expect } from 'vitest';
import { sheetOf } from '../../src/games/asl/map/sheet.js';
import { parseBoard } from '../../src/hex/board.js';
import { DIRECTIONS } from '../../src/hex/layout.js';
import { readScenario } from '../../src/import/index.js';

function compiled(data) {
  const board = parseBoard(data).right;
  const marks = (names, has) =>
    Object.keys(names ?? {}).map((name) => [
      name,
      board.hexes.map((hex) => DIRECTIONS.filter((way) => has(name, hex, way))).join(' '),
    ]);
  return {
    origin: data.origin,
    hexes: board.hexes.map((hex) => `${board.label(hex)} ${board.terrain(hex)} ${board.neighbour(hex, 1)}`).join(),
    hexsides: marks(data.hexsides, board.hasHexside),
    routes: marks(data.routes, board.hasRoute),
    regions: [...board.regions].map(([name, hexes]) => `${name} ${[...hexes]}`),
    places: [...board.places].join(' '),
  };
}

export function compiledAsl(board) {
  const { origin, id, name, artwork } = board;
  const cells = sheetOf(board).cells.map(({ roads, gullies, hexsides, building, house, ...cell }) =>
    JSON.stringify([cell, [...roads].sort(), [...gullies].sort(), [...hexsides].sort(), building?.name, house?.name]),
  );
  return { origin, id, name, artwork, cells };
}

/** A scenario with each board compiled, and with single spaces in the lines of its charts. */
export const asPlayed = (scenario) =>
  JSON.parse(
    JSON.stringify(scenario, (key, value) => {
      if (key === 'board') return value.layout ? compiled(value) : compiledAsl(value);
      return typeof value === 'string' && /^\d+$/.test(key) ? value.trim().replace(/ +/g, ' ') : value;
    }),
  );

export function read(files) {
  const scenario = readScenario(files);
  expect(scenario.left).toBeUndefined();
  return scenario.right;
}

export const faultsOf = (files) =>
  readScenario(files).left?.map(({ file, path, message }) => `${file}: ${path}: ${message}`);

export const rowsOf = (csv) => Papa.parse(csv.trim(), { delimiter: ',' }).data;

/** The files with some cells typed over, each given as its row and heading. */
export function typed(files, file, ...cells) {
  const rows = rowsOf(files[file]);
  for (const [row, heading, text] of cells)
    rows[row - 1][rows[0].findIndex((each) => each.replace("'", '') === heading)] = text;
  return { ...files, [file]: Papa.unparse(rows) };
}

export function withJson(files, change) {
  const json = JSON.parse(files['scenario.json']);
  change(json);
  return { ...files, 'scenario.json': JSON.stringify(json) };
}
