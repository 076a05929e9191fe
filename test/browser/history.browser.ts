import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { atTheTable } from './table.js';

const seated = atTheTable();
const units = [infantry('IX', '0304'), rifles('5th', '0604')];
const scenario = right(barbarossa.sketch({ phase: 'axis-first-movement', units, result: '0/1' }));

async function moved(side = '') {
  const player = seated();
  await player.load(barbarossa, scenario, side);
  await player.click('0304');
  await player.click('0504');
  return player;
}

test('a move is undone and redone with its log, but a roll is not, and the table says why', async () => {
  const player = await moved();
  await player.press('Undo');
  expect([await player.hexOf('IX'), await player.read('.log')]).toEqual(['0304', expect.not.stringContaining('0504')]);
  await player.press('Redo');
  expect([await player.hexOf('IX'), await player.read('.log')]).toEqual(['0504', expect.stringContaining('0504')]);

  for (const name of ['Stop here', 'End the phase', /^Attack 0604/, /^Resolve/]) await player.press(name);
  await player.press('Undo');
  await expect.poll(() => player.read('.notice')).toContain('A die has been rolled');
});

test('a saved game comes back with its log and its undo', async () => {
  const player = await moved();
  const [record, log] = [await player.save(), await player.read('.log')];
  await player.start(asl, 'Squad Leader', 'market-square');
  await player.load(barbarossa, record);
  expect([await player.hexOf('IX'), await player.read('.log')]).toEqual(['0504', log]);
  await player.press('Undo');
  expect(await player.hexOf('IX')).toBe('0304');
});

test('a bad file is refused with its place and cause, and the game goes on', async () => {
  const player = await moved();
  const record = await player.save();
  await player.chooseFile(JSON.stringify(record).slice(0, 500));
  expect(await player.read('.problems')).toMatch(/^Cannot open mine\.json not JSON, or cut short/);
  await player.loadText(JSON.stringify({ ...record, save: { ...record.save, turn: 'soon' } }));
  expect(await player.read('.problems')).toMatch(/save\.turn: .*"soon"/);
  await player.press('Back to the game');
  await player.press('Undo');
  expect(await player.hexOf('IX')).toBe('0304');
});

test('the bot takes its turn, and hands the game back', async () => {
  const player = await moved('axis');
  await player.press('Stop here');
  for (let phases = 0; phases < 3; phases++) await player.press('End the phase');
  await expect.poll(() => player.read('.log')).toMatch(/Soviet movement phase.* 5th Rifle Corps (moves|attacks)/);
  await expect.poll(() => player.read('.prompt h2')).toBe('The Axis');
});

test('a game saved with manual dice is rolled for, and ends with its result', async () => {
  const player = seated();
  const last = right(
    barbarossa.sketch({
      turn: 10,
      phase: 'soviet-combat',
      units: [infantry('IX', '0504'), rifles('5th', '0604')],
      result: '0/1',
    }),
  );
  await player.load(barbarossa, right(barbarossa.setup(last, { dice: 'manual' })));
  while (!(await player.read('.result'))) {
    if ((await player.read('.prompt h2')).startsWith('The'))
      await player.page.locator('.orders .choice').last().click();
    await player.settled();
  }
  expect(await player.read('.log')).toMatch(/a roll of \d/);
  expect(await player.read('.result')).toMatch(/^Victory for the Soviets \d/);
});
