import { expect, it } from 'vitest';
import { inspectTiled } from '../../src/import/index.js';

const layer = (name, offset) =>
  `<layer name="${name}" offsetx="${offset}" width="3" height="1"><data encoding="csv">1,1,1</data></layer>`;

const notesOn = (lower, upper) => {
  const map = `<map orientation="hexagonal" width="3" height="1" tilewidth="32" tileheight="28" hexsidelength="16" staggeraxis="x">
    <tileset firstgid="1" name="land">
      <tile id="0"><properties><property name="terrain" value="clear"/></properties></tile>
    </tileset>
    ${layer('Ground', lower)}${layer('Woods', upper)}
  </map>`;
  return inspectTiled({ 'a.tmx': map }, 'a.tmx').right.notes;
};

it('notes a layer whose offset shows its tiles over other hexes', () => {
  expect(notesOn(0, 48)).toMatchObject([{ code: 'passed-over', path: 'layer "Woods"' }]);
});

it('says nothing of a nudge, or of layers that are moved together', () => {
  expect([...notesOn(0, 6), ...notesOn(48, 48)]).toEqual([]);
});
