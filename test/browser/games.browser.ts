// In each game: a move, an illegal try, an attack with its hover card, and an interrupt, all by the mouse.
import { asl, unit as aslUnit } from 'hexcounter/asl';
import { assault, unit as assaultUnit } from 'hexcounter/assault';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { army, brigade, corps, division, doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { atTheTable } from './table.js';

const seated = atTheTable();

/** The card's chances are those of the host's own state, which the page has never seen. */
async function expectChances(player, game, units, hex) {
  await player.point(hex);
  const shown = await player.read('.card .chances');
  const state = right(game.load(JSON.stringify((await player.save()).save)));
  const [{ preview }] = right(game.plans(state, game.pending(state)[0].side, units, hex));
  const chances = new Map();
  for (const { result, probability } of preview.outcomes)
    chances.set(game.describeResult(result), (chances.get(game.describeResult(result)) ?? 0) + probability);
  expect(chances.size).toBeGreaterThan(0);
  expect(shown).toBe([...chances].map(([words, chance]) => `${words} ${(chance * 100).toFixed(1)}%`).join(' '));
  await player.point(hex);
}

test('Barbarossa', async () => {
  const player = seated();
  const units = [infantry('IX', '0304'), infantry('XX', '0505'), rifles('5th', '0604')];
  const position = { phase: 'axis-first-movement', units, terrain: { forest: '0604' }, result: '0/1R' };
  await player.load(barbarossa, right(barbarossa.sketch(position)));

  await player.click('0505');
  await player.click('0305');
  expect(await player.read('.notice')).toMatch(
    /XX Corps cannot leave the zone of control of 5th Rifle Corps.* 7\.1\.6/,
  );
  expect(await player.hexOf('XX')).toBe('0505');

  await player.click('0304');
  expect(await player.page.locator('.shading text').allTextContents()).toEqual(expect.arrayContaining(['1', '5']));
  await player.point('0504');
  expect(await player.read('.card .steps')).toMatch(/^8\.1\.2 04\d\d, 0504 1 each In all 2$/);
  await player.click('0504');
  expect(await player.hexOf('IX')).toBe('0504');
  await player.press('Stop here');
  await player.press('End the phase');

  await player.click('0504');
  await player.shiftClick('0505');
  await expectChances(player, barbarossa, ['IX', 'XX'], '0604');
  expect(await player.read('.card .modifiers')).toContain('10.4.1 Soviets defending in forest odds −1 col');
  expect(await player.read('.card .modifiers')).toContain('10.4.7 Soviets out of command odds +1 col');
  expect(await player.read('.card .totals')).toBe('Attack 12 Defence 4 Column shift +0 Odds 3-1');
  await player.click('0604');
  await player.press(/^Resolve/);
  expect(await player.read('.log')).toMatch(/IX Corps and XX Corps attack 5th Rifle Corps/);

  // The defender answers in the attacker's turn. Nothing is secret here, so there is no curtain.
  expect(await player.read('.prompt h2')).toBe('The Soviets');
  expect(await player.read('.curtain')).toBe('');
  await player.click('0604');
  await player.order('0804');
  expect(await player.hexOf('5th')).toBe('0804');
  expect(await player.read('.prompt h2')).toBe('The Axis');
});

test('Assault', async () => {
  const player = seated();
  const units = [
    assaultUnit('A', 'de-rifle', '0303'),
    assaultUnit('C', 'de-rifle', '0404'),
    assaultUnit('B', 'su-rifle', '0306'),
    assaultUnit('Z', 'su-rifle', '0909'),
  ];
  const scenario = right(assault.sketch({ units, terrain: { brush: '0306' } }));
  await player.load(assault, right(assault.setup(scenario, { seed: 'browser', cards: false })));
  await player.sit();

  await player.click('0303');
  await player.click('0903');
  expect(await player.read('.notice')).toMatch(/too few movement points to get to 0903 9\.2/);
  await player.order('0304');
  expect(await player.hexOf('A')).toBe('0304');

  expect(await player.read('.curtain')).toContain('Pass the screen to the Soviets');
  await player.sit();
  expect(await player.read('.prompt')).toMatch(/^The Soviets 8\.2 .* has entered 0304/);
  await player.click('0306');
  await expectChances(player, assault, ['B'], '0304');
  expect(await player.read('.card .modifiers')).toMatch(/10\.1 the unit card yellow attack dice \+2/);
  await player.order('0304');
  expect(await player.read('.log')).toContain("Rifle '41 B fires at Rifle '41 A");
});

test('ASL', async () => {
  const player = seated();
  const units = [aslUnit('a', 'german-4-6-7', 'D2'), aslUnit('r', 'russian-4-4-7', 'D6')];
  await player.load(asl, right(asl.sketch({ phase: 'movement', units, columns: 14 })));
  await player.sit();

  await player.click('D2');
  await player.click('L2');
  expect(await player.read('.notice')).toMatch(/too few MF to get to L2 A4\.11/);
  await player.click('D3');
  expect(await player.read('.menu')).toMatch(/Assault Move.*Double Time/);
  await player.press(/^Move/, '.menu');
  expect(await player.hexOf('a')).toBe('D3');

  await player.sit();
  expect(await player.read('.prompt')).toMatch(/A8\.1 .* 1 MF in D3/);
  await player.click('D6');
  await expectChances(player, asl, ['r'], 'D3');
  expect(await player.read('.card .modifiers')).toBe('A4.6 FFNAM roll −1 A4.6 FFMO roll −1');
  await player.order('D3');
  expect(await player.read('.log')).toMatch(/A8\.1 r fires at D3.* 4 FP at -2/);
});

test('Doomsday', async () => {
  const player = seated();
  const front = [army('8GA', '0905'), division('79', '0805'), brigade('11', '0505')];
  const units = [...front, corps('V', '0205'), brigade('2', '0202')];
  await player.load(doomsday, right(doomsday.sketch({ units, chit: {} })));
  await player.click('0905');
  await player.press('Activate 8GA');
  await player.click('0805', { button: 'right' });
  await player.press('Activate 79', '.menu');

  await player.click('0805');
  await player.click('0110');
  expect(await player.read('.notice')).toMatch(/79 needs .* 7\.4\.1/);
  await player.order('0605');
  expect(await player.hexOf('79')).toBe('0605');

  await expectChances(player, doomsday, ['79'], '0505');
  expect(await player.read('.card .modifiers')).toContain('7.7.4.1 size 6 against 3 attack +1');
  await player.click('0505');
  await player.press(/^Hasty attack/, '.menu');
  expect(await player.read('.log')).toMatch(/7\.4\.3 79 spends 2 MP on a hasty attack/);

  // NATO's reserves answer within the Warsaw Pact's activation.
  expect(await player.read('.prompt')).toMatch(/^NATO 7\.5\.1/);
  await player.press('Activate V for reserve movement');
  await player.press('Activate 2');
  await player.order('0303');
  expect(await player.hexOf('2')).toBe('0303');
  await player.press('End reserve movement');
  while (!/7\.7\.6|wins/.test(await player.read('.log'))) {
    await player.page.locator('.orders .choice').last().click();
    await player.settled();
  }
  expect(await player.read('.log')).toContain('The hasty attack in 0505 begins: 79 against 11');
});
