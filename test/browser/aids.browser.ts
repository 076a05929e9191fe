// What helps a player to read the position: shading, stacks, highlights, and a map that follows the game.
import { asl, unit } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { army, brigade, division, doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { ending, varied } from '../assault/sitting.js';
import { right } from '../support/play.js';
import { atTheTable } from './table.js';

const seated = atTheTable();
const german = (id, location, more?) => unit(id, 'german-4-6-7', location, more);
const russian = (id, location, more?) => unit(id, 'russian-4-4-7', location, more);
const drawn = (player, layer) => player.page.locator(`.sheet > .${layer}`).innerHTML();
const tones = (player, layer) =>
  player.page.locator(`.${layer} [data-tone]`).evaluateAll((all) => all.map((each) => each.dataset.tone));
/** A ring is one more rectangle than a bare counter has. */
const frames = (player, id) => player.page.locator(`.sheet [data-unit="${id}"] > rect`).count();

async function inAsl(sketch, options?) {
  const player = seated();
  await player.load(asl, right(asl.setup(right(asl.sketch(sketch)), { seed: 'browser', ...options })));
  await player.sit();
  return player;
}

test('supply is shaded for the side that is asked for', async () => {
  const player = seated();
  const units = [infantry('IX', '0304'), rifles('5th', '0604')];
  await player.load(barbarossa, right(barbarossa.sketch({ phase: 'axis-first-movement', units })));
  const bare = await drawn(player, 'shading');
  await player.press('Supply: Axis');
  const axis = await drawn(player, 'shading');
  await player.press('Supply: Axis');
  expect(await drawn(player, 'shading')).toBe(bare);
  await player.press('Supply: Soviets');
  expect(new Set([bare, axis, await drawn(player, 'shading')]).size).toBe(3);
});

test('sight is shaded from the picked counter, with a line to the pointer', async () => {
  const units = [german('a', 'D2'), russian('r', 'H8')];
  const player = await inAsl({ phase: 'movement', units, terrain: { woods: 'D4' } }, { freeSight: true });
  await player.click('D2');
  const reach = await drawn(player, 'shading');
  await player.press('Sight');
  expect(await drawn(player, 'shading')).not.toBe(reach);
  expect(await tones(player, 'shading')).toContain('good');
  await player.point('D6');
  expect(await tones(player, 'pointer')).toContain('bad');
  await player.point('D3');
  expect(await tones(player, 'pointer')).not.toContain('bad');
});

test('the lower counter of a stack is picked, and moves alone', async () => {
  const player = await inAsl({ phase: 'movement', units: [german('a', 'D2'), german('b', 'D2'), russian('r', 'H8')] });
  await player.click('D2');
  const pressed = (is) => player.page.locator(`.stack [aria-pressed=${is}]`);
  const [top, under] = (await pressed(true).getAttribute('title')).endsWith(' a') ? 'ab' : 'ba';
  await pressed(false).click();
  expect(await pressed(true).count()).toBe(2);
  await player.press(new RegExp(` ${top}$`), '.stack');
  await player.order('D3');
  expect([await player.hexOf(top), await player.hexOf(under)]).toEqual(['D2', 'D3']);
});

test("a decision rings the player's own concealed unit, which it names by its handle", async () => {
  const hidden = { concealed: true };
  const units = [german('a', 'D2', hidden), german('b', 'F2', hidden), russian('r', 'D9')];
  const player = await inAsl({ phase: 'movement', units, terrain: { woods: 'D3 D6' } });
  await player.click('D2');
  await player.click('D3');
  await player.press(/^Assault Move/, '.menu');
  while (await player.page.locator('.curtain').isVisible()) {
    await player.sit();
    if (/Hold fire/.test(await player.read('.decline'))) await player.press('Hold fire');
  }
  expect(await player.read('.prompt')).toMatch(/^The Axis side .* 4-6-7 a /);
  expect(await frames(player, 'a')).toBe((await frames(player, 'b')) + 1);
  await player.point('D3');
  expect(await player.read('.card .place')).toMatch(/\?\d+ in the log/);
});

test('the map moves to a decision that is out of sight', async () => {
  const player = seated();
  const units = [infantry('IX', '0304'), rifles('5th', '0404')];
  await player.load(barbarossa, right(barbarossa.sketch({ phase: 'axis-combat', units, result: '0/1R' })));
  await player.click('0304');
  await player.order('0404');
  for (let i = 0; i < 3; i++) await player.press('Zoom in');
  for (let i = 0; i < 30; i++) await player.page.keyboard.press('ArrowRight');
  const { x, width } = await player.page.locator('.map').boundingBox();
  const isInSight = async () => Math.abs((await player.spot('0404')).x - x - width / 2) < width / 2;
  expect(await isInSight()).toBe(false);
  await player.press(/^Resolve/);
  expect(await player.read('.prompt h2')).toBe('The Soviets');
  await expect.poll(isInSight).toBe(true);
});

test("Assault's campaign changes the map for its next battle", async () => {
  const player = seated();
  const scenario = varied('campaign', ending('german', 3), 'red-dawn');
  await player.load(assault, right(assault.setup(scenario, { seed: 'browser', cards: false, commandPoints: false })));
  const [title, board] = [await player.read('.bar h1'), await drawn(player, 'board')];
  while ((await player.read('.bar h1')) === title) {
    if (await player.page.locator('.curtain').isVisible()) await player.sit();
    else await player.press(/./, '.orders');
  }
  const state = right(assault.load(JSON.stringify((await player.save()).save)));
  const { atlas } = right(assault.scene(scenario, assault.view(state, 'spectator')));
  expect(await player.read('.bar h1')).toBe(atlas.title);
  expect((await drawn(player, 'board')) === board).toBe(false);
  if (await player.page.locator('.curtain').isVisible()) await player.sit();
  player.useMap(atlas);
  await player.point('0505');
  expect(await player.read('.card .place')).toMatch(/^0505 /);
});

test("the log gives Doomsday's counters their names", async () => {
  const player = seated();
  const scenario = right(
    doomsday.sketch({
      units: [army('8GA', '0905', { name: '8th Guards Army' }), division('79', '0805'), brigade('11', '0505')],
    }),
  );
  await player.load(doomsday, scenario);
  await player.press('Activate 8th Guards Army');
  expect(await player.read('.log')).toContain('activates 8th Guards Army');
});
