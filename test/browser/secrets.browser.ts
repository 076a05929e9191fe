import { asl, unit } from 'hexcounter/asl';
import { assault, unit as assaultUnit } from 'hexcounter/assault';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { atTheTable } from './table.js';

const seated = atTheTable();

/** The page's markup, and all that the host has sent it since this was last asked. */
const exposed = async ({ page }) => (await page.content()) + (await page.evaluate('heard.splice(0).join()'));

test('at one screen, what is concealed or hidden reaches the page only while its owner has the seat', async () => {
  const player = seated();
  const units = [
    unit('scouts', 'german-4-6-7', 'D2'),
    unit('lurker', 'russian-6-2-8', 'D9', { concealed: true }),
    unit('ambusher', 'russian-4-4-7', 'H9', { concealed: true, hidden: true }),
  ];
  const scenario = right(asl.sketch({ phase: 'movement', units, columns: 14 }));
  await player.load(asl, right(asl.setup(scenario, { seed: 'unguessable' })));
  // A sketch, unlike a bundled scenario, names its units, so the scenario that was sent at the start is left aside.
  await player.page.evaluate(`heard = heard.filter((text) => JSON.parse(text).type !== 'opened')`);
  const secret = /lurker|ambusher|6-2-8|unguessable/;

  expect(await exposed(player)).not.toMatch(secret);
  await player.sit();
  await player.point('D9');
  expect(await player.page.locator('.sheet [data-unit]').count()).toBe(2);
  await player.click('D2');
  await player.order('D3');
  expect(await player.read('.curtain')).toContain('Pass the screen');
  expect(await exposed(player)).not.toMatch(secret);

  await player.sit();
  expect([await player.hexOf('lurker'), await player.hexOf('ambusher')]).toEqual(['D9', 'H9']);
  expect(await exposed(player)).toMatch(secret);
  await player.press('Hold fire');
  expect(await exposed(player)).not.toMatch(secret);
});

test("against the bot, the player's hand is on the table and the bot's is not", async () => {
  const player = seated();
  const units = [assaultUnit('A', 'de-rifle', '0303'), assaultUnit('Z', 'su-rifle', '0909')];
  const scenario = right(assault.sketch({ units, hands: { german: ['medic'], soviet: ['partisans'] } }));
  await player.load(assault, scenario, 'german');
  await player.page.evaluate(`heard = heard.filter((text) => JSON.parse(text).type !== 'opened')`);
  for (const shut of await player.page.locator('.tray > button').allInnerTexts()) {
    const tray = player.page.getByRole('button', { name: shut, expanded: false });
    if (await tray.count()) await tray.click();
  }
  expect(await player.page.content()).toMatch(/medic/i);
  expect(await exposed(player)).not.toMatch(/partisans/i);
});

test("a user's names are text wherever they are shown", async () => {
  const player = seated();
  const name = '<i id="made">"&</i>';
  const units = [infantry('IX', '0304', { name }), rifles('5th', '0904')];
  const scenario = right(barbarossa.sketch({ phase: 'axis-first-movement', units, places: { [name]: '0404' } }));
  await player.load(barbarossa, { ...scenario, title: name });
  await player.click('0304');
  await player.point('0404');
  for (const part of ['.bar h1', '.card', '.stack', '.choices']) expect(await player.read(part)).toContain(name);
  await player.order('0404');
  expect(await player.read('.log')).toContain(name);
  expect(await player.page.locator('#made').count()).toBe(0);
});
