import { describe, expect, test } from 'vitest';
import { terrainChart } from '../../src/games/asl/data/terrain.js';
import { checkMap, hindranceOf, mapOf, sketchMap } from '../../src/games/asl/map/index.js';
import { right } from '../support/play.js';

const all = (hexes, value) => Object.fromEntries(hexes.split(' ').map((hex) => [hex, value]));

function viewOf(data) {
  const map = mapOf(data);
  const sight = (from, to, aim) => map.sight(map.place(from), map.place(to), aim);
  const both = (read) => (from, to, aim) => {
    if (!aim) expect(read(sight(to, from)), `${to} to ${from}`).toBe(read(sight(from, to)));
    return read(sight(from, to, aim));
  };
  // Between centres, each answer is also checked from the other end (A6.5).
  const [rule, hindrance] = [both(({ blocked }) => blocked?.rule ?? 'clear'), both(hindranceOf)];
  const hidden = (from, targets) =>
    targets
      .split(' ')
      .filter((to) => rule(from, to) !== 'clear')
      .join(' ');
  return { map, sight, rule, hindrance, hidden };
}
const on = (sketch) => viewOf(right(sketchMap(sketch)));

describe('the thread', () => {
  test('A6.1 artwork blocks, and not the hex that holds it', () => {
    const { rule, sight } = on({ terrain: { 'stone-building': 'F5' } });
    expect(sight('F3', 'F7').blocked).toEqual({ rule: 'A6.2', hex: 'F5' });
    expect(sight('F3', 'G8').through.map(({ place }) => place.label)).toContain('F5');
    expect(rule('F3', 'G8')).toBe('clear');
  });

  test('A6.1 artwork must show on both sides of the thread', () => {
    const upTo = (east) => ({
      terrain: 'woods',
      points: [
        [-50, -50],
        [east, -50],
        [east, 50],
        [-50, 50],
      ],
    });
    const past = (east) => on({ terrain: { woods: 'F5' }, shapes: { F5: [upTo(east)] } }).rule('F3', 'F7');
    expect([-1, 0, 1].map(past)).toEqual(['clear', 'clear', 'A6.2']);
  });

  test('A6.1 a hexspine is blocked only by artwork that spans it', () => {
    const between = (sketch) => on(sketch).rule('E5', 'G5');
    expect(between({ terrain: { 'stone-building': 'F4 F5' } })).toBe('clear');
    expect(between({ terrain: { 'stone-building': 'F4 F5' }, buildings: [['F4', 'F5']] })).toBe('A6.2');
    expect(between({ terrain: { woods: 'F4 F3 E4' } })).toBe('clear');
    expect(between({ terrain: { woods: 'F4 F5' } })).toBe('A6.2');
    expect(between({ levels: { F4: 1 } })).toBe('clear');
    expect(between({ levels: { F4: 1, F5: 2 } })).toBe('A6.2');
  });

  test('A6.1 inherent terrain blocks or hinders along its hexside', () => {
    expect(on({ terrain: { 'stone-rubble': 'F4' } }).rule('E5', 'G5')).toBe('A6.21');
    expect(on({ terrain: { orchard: 'F5' } }).hindrance('E5', 'G5')).toBe(1);
    expect(on({ terrain: { grain: 'F5' } }).hindrance('E5', 'G5')).toBe(0);
  });

  test('A6.1 the hexes between include both of a hexspine, and none that is touched at a corner', () => {
    const { sight } = on({});
    const passed = (from, to) => sight(from, to).through.map(({ place, range }) => `${place.label}@${range}`);
    expect(passed('E5', 'I5')).toEqual(['F4@1', 'F5@1', 'G5@2', 'H4@3', 'H5@3']);
    expect(passed('E2', 'F6')).toEqual(['E3@1', 'E4@2', 'F4@3', 'F5@4']);
    expect(passed('B0', 'D0')).toEqual(['C1@1']);
  });
});

describe('obstacles', () => {
  test('A6.2 a unit sees into and out of an obstacle, but not through it', () => {
    expect(on({ terrain: { woods: 'F3 F5' } }).hidden('F3', 'F4 F5 F6 F9')).toBe('F6 F9');
  });

  test('A6.2-1 from the ground, only a target higher than the woods is seen past them', () => {
    const past = (from, to) => on({ terrain: { woods: 'F5' }, levels: { F2: from, F8: to } }).rule('F2', 'F8');
    expect([past(0, 0), past(0, 1), past(0, 2), past(1, 1)]).toEqual(['A6.2', 'A6.2', 'clear', 'clear']);
  });

  test('A6.2 an obstacle stands on its hill, and a building is as high as its storeys', () => {
    const between = (level, sketch) =>
      on({ ...sketch, levels: { ...sketch.levels, F2: level, F8: level } }).rule('F2', 'F8');
    const wooded = { terrain: { woods: 'F5' }, levels: { F5: 1 } };
    expect([between(1, wooded), between(2, wooded)]).toEqual(['A6.2', 'clear']);
    const house = (storeys) => ({ terrain: { 'stone-building': 'F5' }, storeys: { F5: storeys } });
    expect([between(1, house(0)), between(1, house(1)), between(2, house(1))]).toEqual(['clear', 'A6.2', 'clear']);
  });

  test('A6.2 only the edge of a plateau sees down', () => {
    const { hidden } = on({ levels: all('F2 F3 F4 F7', 1) });
    expect(hidden('F4', 'F2 F5 F6 F7 F8')).toBe('F8');
    expect(hidden('F3', 'F4 F5 F6 F7')).toBe('F5 F6');
  });

  test('A6.2 an orchard in leaf blocks a LOS between levels, and a bare one hinders it', () => {
    const inMonth = (month) => on({ terrain: { orchard: 'F5' }, levels: { F2: 1 }, month });
    expect([4, 10, 11, 3].map((month) => inMonth(month).rule('F2', 'F8'))).toEqual(['A6.2', 'A6.2', 'clear', 'clear']);
    expect(inMonth(11).hindrance('F2', 'F8')).toBe(1);
    expect([inMonth(7).rule('F3', 'F8'), inMonth(7).hindrance('F3', 'F8')]).toEqual(['clear', 1]);
  });

  test('A6.21 a Half-Level Obstacle blocks a LOS through it at its own level only, and makes no blind hex', () => {
    const { rule } = on({ terrain: { 'wooden-rubble': 'F5' }, levels: { F1: 1 } });
    expect([rule('F3', 'F6'), rule('F3', 'F5'), rule('F1', 'F6')]).toEqual(['A6.21', 'clear', 'clear']);
  });

  test('A6.21 a wall blocks unless it belongs to the hex at either end', () => {
    const { rule, hidden } = on({ walls: ['F5-F6'], levels: { F1: 1 } });
    expect(rule('F3', 'F7')).toBe('A6.21');
    expect([hidden('F3', 'F6'), hidden('F5', 'F6 F9'), hidden('F1', 'F6 F7')]).toEqual(['', '', '']);
  });

  test('A6.21 a wall covers only a target at its level, in a hex that it bounds', () => {
    const terrain = { 'stone-building': 'F6' };
    const { sight } = on({ walls: ['F5-F6'], hedges: ['F6-G6'], terrain, storeys: { F6: 1 } });
    const cover = (from, to) => sight(from, to).hexside;
    expect([cover('F3', 'F6'), cover('H5', 'F6'), cover('G5', 'F6')]).toEqual(['wall', 'hedge', 'wall']);
    expect([cover('F9', 'F6'), cover('F6', 'F3'), cover('F3', 'F6h1')]).toEqual([null, null, null]);
  });

  test('A6.21 a wall along the thread covers the hex that it runs into, and blocks farther on', () => {
    const { rule, sight } = on({ walls: ['F4-F5'] });
    expect([rule('C5', 'G5'), sight('C5', 'G5').hexside, rule('C5', 'I5')]).toEqual(['clear', 'wall', 'A6.21']);
    expect(on({ walls: ['F4-F5', 'F4-E5'] }).rule('C5', 'G5')).toBe('clear');
    expect(on({ walls: ['F4-F5', 'F4-E5', 'F5-E5'] }).rule('C5', 'G5')).toBe('A6.21');
  });

  test('A9.221-1 a wall that touches the thread at a vertex blocks it', () => {
    const { hidden, sight } = on({ walls: ['K6-K7'] });
    expect(hidden('L8', 'K8 L7 K7 J6 K6 J5')).toBe('J5');
    expect([sight('L8', 'K6').hexside, sight('L8', 'J6').hexside]).toEqual(['wall', null]);
  });
});

describe('Depressions', () => {
  test('A6.3 to see INTO a gully takes a level of height for each hex of range', () => {
    const hiddenAt = (level) =>
      ['F4', 'F3', 'F2'].map((hex) => on({ terrain: { gully: 'F5' }, levels: { [hex]: level } }).rule(hex, 'F5'));
    expect(hiddenAt(0)).toEqual(['clear', 'A6.3', 'A6.3']);
    expect(hiddenAt(1)).toEqual(['clear', 'clear', 'A6.3']);
    expect(hiddenAt(2)).toEqual(['clear', 'clear', 'clear']);
  });

  test('A6.3 a gully is no obstacle to those above it', () => {
    expect(on({ terrain: { gully: 'F5' } }).rule('F3', 'F7')).toBe('clear');
  });

  test('A6.3-1 hexes in which the line follows the gully are not counted', () => {
    const { rule } = on({ terrain: { gully: 'EE8 FF7' } });
    expect([rule('FF6', 'EE8'), rule('GG7', 'EE8')]).toEqual(['A6.3', 'clear']);
  });

  test('A6.3 units IN a gully see along it as far as it runs straight', () => {
    expect(on({ terrain: { gully: 'F2 F3 F4 F5 G6 H6' } }).hidden('F2', 'F3 F5 F6 F7 H6')).toBe('F7 H6');
  });

  test('A6.3 a line through a vertex does not follow the gully', () => {
    const { rule } = on({ terrain: { gully: 'E2 E3 E4 F4 F5 F6' } });
    expect([rule('E2', 'F6'), rule('E3', 'F5')]).toEqual(['A6.3', 'clear']);
  });
});

describe('blind hexes', () => {
  // One long column: the viewer is in C1, and the count is of hidden hexes behind the obstacle.
  function blind(level, range, { storeys, hill, terrain = 'stone-building' } = {}) {
    const hex = `C${1 + range}`;
    const { rule } = on({
      columns: 5,
      rows: 22,
      terrain: { [terrain]: hex },
      levels: { C1: level, [hex]: hill ?? 0 },
      storeys: storeys ? { [hex]: storeys } : {},
    });
    const rules = [1, 2, 3, 4, 5, 6].map((behind) => rule('C1', `C${1 + range + behind}`));
    const count = rules.indexOf('clear');
    expect(rules).toEqual(rules.map((_, i) => (i < count ? 'A6.4' : 'clear')));
    return count;
  }

  test('A6.4 an obstacle makes as many blind hexes as it has full levels', () => {
    expect([blind(2, 2), blind(2, 2, { storeys: 1 }), blind(3, 2, { storeys: 2 })]).toEqual([1, 1, 2]);
  });

  test('A6.4 a hex as high as the obstacle’s full levels is not blind', () => {
    const { rule } = on({ terrain: { 'stone-building': 'F4 F5' }, storeys: { F4: 1, F5: 1 }, levels: { F2: 2 } });
    expect([rule('F2', 'F5'), rule('F2', 'F5h1')]).toEqual(['A6.4', 'clear']);
  });

  test('A6.41 each five hexes to the obstacle add a blind hex', () => {
    expect([4, 5, 9, 10].map((range) => blind(2, range))).toEqual([1, 2, 2, 3]);
  });

  test('A6.42-1 each further level of advantage takes one away, but for the last', () => {
    expect([2, 3, 4, 5].map((level) => blind(level, 12, { storeys: 1 }))).toEqual([3, 2, 1, 1]);
  });

  test('A6.42 A6.43 a Crest Line’s first level makes no blind hex, and it may make none', () => {
    const crest = (level, range, hill) => blind(level, range, { hill, terrain: 'open' });
    expect([crest(2, 4, 1), crest(2, 5, 1), crest(3, 5, 1)]).toEqual([0, 1, 0]);
    expect([crest(3, 2, 2), crest(4, 2, 2)]).toEqual([1, 0]);
  });

  test('A6.43-1 lower ground behind the obstacle adds to the blind hexes', () => {
    const hill = (levels) => on({ terrain: { woods: 'I3' }, levels: { J4: 3, I3: 1, H2: 1, ...levels } });
    expect(hill({}).hidden('J4', 'I3 H2 H1')).toBe('H2 H1');
    expect(hill({ H1: 1 }).hidden('J4', 'H2 H1')).toBe('H2');
    expect(hill({ J4: 4 }).hidden('J4', 'H2 H1')).toBe('H2');
  });

  test('A6.43 higher ground behind the obstacle takes from them', () => {
    const behind = (level) =>
      on({ terrain: { 'stone-building': 'F4' }, storeys: { F4: 2 }, levels: { F2: 3, F6: level } });
    expect([behind(0).rule('F2', 'F6'), behind(1).rule('F2', 'F6')]).toEqual(['A6.4', 'clear']);
  });

  test('A6.5 the low unit is blind to the high one just where it is hidden from it', () => {
    const { sight } = on({ terrain: { woods: 'F7' }, levels: { F2: 2 } });
    const blocks = ['F8', 'F9', 'F10'].map((hex) => sight(hex, 'F2').blocked);
    expect(blocks).toEqual([{ rule: 'A6.4', hex: 'F7' }, { rule: 'A6.4', hex: 'F7' }, null]);
  });
});

describe('Hindrances', () => {
  test('A6.7 each hex between hinders by one, and the end hexes do not', () => {
    const { hindrance, rule } = on({
      terrain: { grain: 'F2 F7', brush: 'F3', marsh: 'F4', crag: 'F5', graveyard: 'F6' },
    });
    expect(['F3', 'F4', 'F7', 'F8'].map((hex) => hindrance('F2', hex))).toEqual([0, 1, 4, 5]);
    expect(rule('F2', 'F8')).toBe('clear');
  });

  test('A6.7-1 grain hinders only at its own level, and the hedge covers from either', () => {
    const { sight, hindrance } = on({
      terrain: { 'wooden-building': 'T1', grain: 'U2' },
      storeys: { T1: 1 },
      hedges: ['U2-V2'],
    });
    expect(sight('T1', 'V2')).toMatchObject({ blocked: null, hexside: 'hedge', through: [{ hindrance: 'grain' }] });
    expect(sight('T1h1', 'V2')).toMatchObject({ blocked: null, hexside: 'hedge' });
    expect([hindrance('T1', 'V2'), hindrance('T1h1', 'V2')]).toEqual([1, 0]);
  });

  test('A6.7 grain does not hinder from below, or out of season', () => {
    const across = (sketch) => on({ terrain: { grain: 'F5' }, ...sketch }).hindrance('F3', 'F7');
    expect([across({ levels: all('F3 F7', 1) }), across({ levels: all('F3 F5 F7', 1) })]).toEqual([0, 1]);
    expect([5, 6, 9, 10].map((month) => across({ month }))).toEqual([0, 1, 1, 0]);
  });

  test('A6.7-2 of two hexes at one range, only one counts', () => {
    const { sight, hindrance } = on({ terrain: { grain: 'V5 V6 W6 V7 W7 W8 W9' } });
    const hindering = sight('V3', 'W10').through.filter((each) => each.hindrance);
    expect(
      hindering
        .map(({ place, range }) => `${place.label}@${range}`)
        .sort()
        .join(' '),
    ).toBe('V5@2 V6@3 V7@4 W6@3 W7@4 W8@5 W9@6');
    expect(hindrance('V3', 'W10')).toBe(5);
  });

  test('A6.7 at one range it is the worse hex that counts', () => {
    const data = right(sketchMap({ terrain: { orchard: 'F4', crag: 'F5' } }));
    const terrain = { ...terrainChart, orchard: { ...terrainChart.orchard, hindrance: 2 } };
    expect(viewOf({ ...data, terrain }).hindrance('E5', 'G5')).toBe(2);
  });

  test('A6.7 the count is the same wherever the board lies, and from either end of a long field', () => {
    const terrain = { orchard: 'E3 E4 F3 F4 F5 E5 K2 K3 K4 K5 K6 K7 K8' };
    const [one, two] = ['1', '2'].map((id) => ({ ...right(sketchMap({ terrain })).boards[0].board, id }));
    for (const boards of [
      [{ board: one }],
      [{ board: two }, { board: one }],
      [{ board: two }, { board: one, turned: true }],
    ]) {
      const { hindrance } = viewOf({ boards, terrain: terrainChart });
      expect([hindrance('1E2', '1F6'), hindrance('1K1', '1K9')]).toEqual([4, 7]);
    }
  });
});

describe('neighbours', () => {
  const building = { terrain: { 'stone-building': 'U5 V4 W4 V5' }, storeys: all('U5 V4 W4 V5', 2) };

  test('A6.8-1 units IN adjacent gully hexes see each other only across a gully hexside', () => {
    const { rule } = on({ terrain: { gully: 'BB4 AA5 BB5' }, gullies: [['BB4', 'BB5', 'AA5']] });
    expect([rule('BB4', 'AA5'), rule('BB4', 'BB5')]).toEqual(['A6.8', 'clear']);
  });

  test('A6.8-2 within a building a unit sees only the next storey of its hex and the next hex of its storey', () => {
    const { rule, hidden } = on({ ...building, buildings: [['U5', 'V4', 'W4']] });
    expect([rule('U5', 'U5h2'), rule('U5', 'V4h1')]).toEqual(['A6.8', 'A6.8']);
    expect(hidden('U5', 'U5 U5h1 V4 W4 V5h2')).toBe('W4');
    expect(hidden('U5h2', 'V4h2 W4h2 T5')).toBe('W4h2');
  });

  test('A6.8 floors without stairs and rowhouse walls block', () => {
    expect(on({ ...building, buildings: [['U5', 'V4']], stairs: ['V4'] }).rule('U5', 'U5h1')).toBe('A6.8');
    expect(on({ ...building, rowhouses: [['U5', 'V4']] }).rule('U5', 'V4')).toBe('A6.8');
  });

  test('A6.8-3 an obstacle hides a unit that Bypasses its far side', () => {
    const { rule } = on({ terrain: { woods: 'O3' } });
    const corners = (...ends) => ends.map((corner) => rule('P2', 'O3', { corner }));
    expect(corners(3, 4)).toEqual(['A6.8', 'A6.8']);
    expect(corners(0, 1)).toEqual(['clear', 'clear']);
  });
});

describe('lines to other points than the centre', () => {
  const bypassed = on({ terrain: { 'wooden-building': 'D4' }, walls: ['D4-D5'] });

  test('A4.34-1 A6.12 a unit in Bypass is seen at a vertex', () => {
    for (const corner of [5, 4]) {
      expect(bypassed.sight('C7', 'D4', { corner })).toMatchObject({ blocked: null, hexside: null, screened: false });
    }
  });

  test('A4.34-2 the building hides the far vertex, and the wall covers those beyond it or along it', () => {
    const { sight } = bypassed;
    expect(sight('C7', 'D4', { corner: 0 }).blocked).toEqual({ rule: 'A6.1', hex: 'D4' });
    for (const corner of [1, 2])
      expect(sight('C7', 'D4', { corner })).toMatchObject({ blocked: null, hexside: 'wall' });
    expect(sight('C5', 'D4', { corner: 2 })).toMatchObject({ blocked: null, hexside: 'wall' });
    expect(sight('F1', 'D4', { corner: 2 }).hexside).toBe(null);
  });

  test('A4.34-2 a second wall that joins the target’s at a vertex does not hide the vertex beyond', () => {
    const { sight } = on({ terrain: { 'wooden-building': 'D4' }, walls: ['D4-D5', 'D5-E5', 'E4-E5'] });
    expect(sight('C7', 'D4', { corner: 1 })).toMatchObject({ blocked: null, hexside: 'wall' });
    expect(sight('C7', 'E4').blocked.rule).toBe('A6.21');
  });

  test('A4.132-1 A4.132-3 a road through woods is open along its length and at its mouth', () => {
    const { sight } = on({ terrain: { woods: 'I4' }, roads: [['G3', 'H3', 'I4', 'J3', 'K3', 'L2']] });
    const screened = (hex) => sight(hex, 'I4').screened;
    expect(['H3', 'J3', 'K3', 'L2', 'I5', 'J4', 'H4', 'I3'].filter(screened)).toEqual(['I5', 'J4', 'H4', 'I3']);
    const seesMouth = (hex) => sight(hex, 'I4', { road: 5 }).blocked === null;
    expect(['H4', 'I3', 'I5', 'J4'].filter(seesMouth)).toEqual(['H4', 'I3']);
  });

  test('A4.132 a straight road lets a LOS through woods', () => {
    const { hidden } = on({ terrain: { woods: 'F4 F5 E5 G5' }, roads: [['F2', 'F3', 'F4', 'F5', 'F6', 'F7']] });
    expect(hidden('F2', 'F7 G8')).toBe('G8');
  });

  test('A4.132-4 the road into a building is hidden only from the far side', () => {
    const { rule } = on({ terrain: { 'wooden-building': 'I9' }, roads: [['I10', 'I9']] });
    expect(['I8', 'J8', 'J9', 'I10', 'H9', 'H8'].filter((hex) => rule(hex, 'I9', { road: 3 }) !== 'clear')).toEqual([
      'I8',
    ]);
  });

  test('A8.15-2 a hexside may be seen between two hexes that are not, and a wall of either covers it', () => {
    const sketch = { terrain: { 'stone-building': 'J4 H5' } };
    expect(on(sketch).hidden('K2', 'H7 G7')).toBe('H7 G7');
    expect(on(sketch).sight('K2', 'G7', { hexside: 2 })).toMatchObject({ blocked: null, hexside: null });
    const walled = on({ ...sketch, walls: ['H7-H6', 'G7-H6'] });
    expect(walled.sight('K2', 'G7', { hexside: 2 })).toMatchObject({ blocked: null, hexside: 'wall' });
  });

  test('A8.15 the whole hexside must be seen', () => {
    const { rule } = on({ terrain: { 'stone-building': 'G6' } });
    expect([rule('G4', 'G7', { corner: 1 }), rule('G4', 'G7', { hexside: 1 })]).toEqual(['clear', 'A6.2']);
  });

  test('A8.15-4 a hexside on the edge of a hill is seen from below', () => {
    const { rule } = on({ levels: all('G7 H7 I7', 1) });
    expect([rule('H5', 'H7', { hexside: 1 }), rule('K2', 'G7', { hexside: 2 })]).toEqual(['clear', 'clear']);
  });

  test('A8.15 a hexside of a blind hex may be seen', () => {
    const { rule } = on({ terrain: { woods: 'F4' }, levels: { F2: 2 } });
    expect([rule('F2', 'F5'), rule('F2', 'F5', { hexside: 3 })]).toEqual(['A6.4', 'clear']);
  });
});

describe('artwork', () => {
  // Five columns by three rows, at 6 pixels a column and 4 a row. C2 lies round x = 12, y = 6.
  const rows = ['. .', '. . .', '. .', '. w .', '. .', '. . .', '. .'];
  const painted = (middle, turned = false) => {
    const artwork = { width: 24, rows: [...Array(5).fill('24.'), middle, middle, ...Array(5).fill('24.')] };
    const data = { boards: [{ board: { origin: 'stand-in', rows, artwork }, turned }], terrain: terrainChart };
    expect(checkMap(data)).toEqual([]);
    return viewOf(JSON.parse(JSON.stringify(data)));
  };

  test.each([false, true])('A6.1 a picture replaces the default shapes (turned: %s)', (turned) => {
    const past = (middle) => painted(middle, turned).rule('C1', 'C3');
    expect(['9. 3w 12.', '12. 3w 9.', '9. 4w 11.', '9. 3w 3S 9.'].map(past)).toEqual([
      'clear',
      'clear',
      'A6.2',
      'A6.2',
    ]);
    expect(painted('9. 3w 12.', turned).map.place('C2').terrain).toEqual(['woods']);
  });

  test('A6.1 A6.7 a picture also draws hills and Hindrances, in any hex', () => {
    expect(painted('5. 2.1 17.').rule('B0', 'B3')).toBe('A6.2');
    expect(painted('4. 2.1 18.').rule('B0', 'B3')).toBe('clear');
    expect(painted('11. 2g 11.').hindrance('C1', 'C3')).toBe(1);
  });

  test('A4.3 a picture decides which hexsides may be Bypassed', () => {
    const sides = ({ map }) => [0, 1, 2, 3, 4, 5].filter((side) => map.bypass(map.place('C2'), side));
    expect(sides(painted('11. 6w 7.'))).toEqual([0, 3, 4, 5]);
    expect(sides(painted('11. 6w 7.', true))).toEqual([0, 1, 2, 3]);
  });
});
