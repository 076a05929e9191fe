// The largest map.
import { asl } from 'hexcounter/asl';
import { doomsday } from 'hexcounter/doomsday';
import { beforeAll, expect, test } from 'vitest';
import { right } from '../support/play.js';
import { atTheTable } from './table.js';

const seated = atTheTable();
const { hexes } = right(doomsday.atlas(doomsday.scenarios.campaign));
const [ERFURT, JENA] = ['Erfurt', 'Jena'].map((place) => hexes.find(({ name }) => name === place).hex);
const apart = async (player) => (await player.spot(JENA)).x - (await player.spot(ERFURT)).x;
const near = ({ x, y }) => ({ x: expect.closeTo(x, -0.7), y: expect.closeTo(y, -0.7) });

beforeAll(() => seated().start(doomsday, 'Doomsday', 'campaign'));

test('a drag and the keys pan, and give no command', async () => {
  const player = seated();
  const { mouse, keyboard } = player.page;
  const { x, y } = await player.spot(ERFURT);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x - 150, y - 200, { steps: 3 });
  await mouse.up();
  expect(await player.spot(ERFURT)).toEqual(near({ x: x - 150, y: y - 200 }));
  await keyboard.press('ArrowRight');
  expect(await player.spot(ERFURT)).toEqual(near({ x: x - 240, y: y - 200 }));
  expect((await player.save()).moves).toEqual([]);
});

test('the wheel zooms about the pointer, and hovers still find their hex', async () => {
  const player = seated();
  const [before, width] = [await player.spot(ERFURT), await apart(player)];
  await player.point(ERFURT);
  await player.page.mouse.wheel(0, -240);
  await expect.poll(() => apart(player)).toBeGreaterThan(width * 1.3);
  expect(await player.spot(ERFURT)).toEqual(near(before));
  await player.point(JENA);
  expect(await player.read('.card .place')).toContain(`${JENA} Jena`);
});

test('a pinch zooms', async () => {
  const player = seated();
  const width = await apart(player);
  const touch = await player.page.context().newCDPSession(player.page);
  const fingers = (gap) => [0, 1].map((id) => ({ id, x: 400 + id * gap, y: 400 }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(200) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(100) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => (await apart(player)) / width).toBeCloseTo(0.5, 1);
});

test('an overlay is switched on and off', async () => {
  const player = seated();
  const shaded = () => player.page.locator('.shading [data-tone]').count();
  const before = await shaded();
  await player.press('ZOC: NATO');
  expect(await shaded()).toBeGreaterThan(before);
  await player.press('ZOC: NATO');
  expect(await shaded()).toBe(before);
});

test('thousands of commands are filtered to one, which shows its hex', async () => {
  const player = seated();
  await player.page.getByLabel('Filter the commands').fill('hameln');
  expect(await player.read('.choices')).toMatch(/^Infiltrate Hameln \(\S+\)$/);
  await player.page.locator('.choices button').hover();
  expect(await player.page.locator('.pointer path').first().getAttribute('d')).toMatch(/^M/);
  await player.press(/Hameln/);
  expect((await player.save()).moves[0].command).toMatchObject({ type: 'infiltrate' });
});

test('a counter goes from its tray to the map', async () => {
  const player = seated();
  await player.start(asl, 'Squad Leader', 'market-square', 'axis');
  await player.press(/g1\b/, '.trays');
  await player.order('1L5');
  expect(await player.hexOf('g1')).toBe('1L5');
});
