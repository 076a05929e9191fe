// Someone at the table, who has only a mouse, a keyboard and what the page shows.
import { readFile } from 'node:fs/promises';
import { pixelsOf } from 'hexcounter';
import type { Page } from 'playwright-core';
import { right } from '../support/play.js';

export class Player {
  private pixels;

  constructor(readonly page: Page) {}

  /** Until the host has answered and the map has come to rest. */
  async settled() {
    await this.page.waitForFunction(
      () => !document.querySelector('[aria-busy=true]') && document.getAnimations().length === 0,
    );
  }

  useMap(atlas) {
    this.pixels = pixelsOf(atlas);
  }

  async press(name, within = 'body') {
    await this.page
      .locator(within)
      .getByRole('button', { name, exact: typeof name === 'string' })
      .first()
      .click();
    await this.settled();
  }

  private async showStart() {
    if (!(await this.page.locator('.start').isVisible())) await this.press('New game');
  }

  /** With no side, both play at one screen. */
  private async begin(side) {
    await this.page.getByLabel('Seed').fill('browser');
    await this.page.getByLabel('Players').selectOption(side);
    await this.press('Start');
  }

  async start(game, name, scenario, side = '') {
    this.useMap(right(game.atlas(game.scenarios[scenario])));
    await this.showStart();
    await this.page.locator('.game', { hasText: name }).click();
    await this.page.locator('.start .primary:enabled').waitFor();
    await this.page.locator('[name=scenario]').selectOption(scenario);
    await this.begin(side);
  }

  async chooseFile(text) {
    await this.showStart();
    const file = { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) };
    await this.page.locator('[type=file]').setInputFiles(file);
    await this.page.locator('.problems b, option:text("mine.json")').first().waitFor({ state: 'attached' });
  }

  /** A scenario, a save or a record. */
  async load(game, content, side = '') {
    this.useMap(right(game.atlas(content.save?.scenario ?? content.scenario ?? content)));
    await this.loadText(JSON.stringify(content), side);
  }

  async loadText(text, side = '') {
    await this.chooseFile(text);
    await this.begin(side);
  }

  async save() {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press('Save')]);
    return JSON.parse(await readFile(await download.path(), 'utf8'));
  }

  sit() {
    return this.press(/^Show the view of/);
  }

  /** Where a hex's centre is in the window. */
  async spot(hex) {
    const sheet = await this.page.locator('.sheet').boundingBox();
    const { x, y } = this.pixels.centre(hex);
    const scale = sheet.width / this.pixels.width;
    return { x: sheet.x + x * scale, y: sheet.y + y * scale };
  }

  async point(hex) {
    const { x, y } = await this.spot(hex);
    await this.page.mouse.move(x, y);
  }

  async click(hex, options?) {
    const { x, y } = await this.spot(hex);
    await this.page.mouse.click(x, y, options);
    await this.settled();
  }

  async shiftClick(hex) {
    await this.page.keyboard.down('Shift');
    await this.click(hex);
    await this.page.keyboard.up('Shift');
  }

  /** Clicks a hex, and takes the first choice if it offers several. */
  async order(hex) {
    await this.click(hex);
    if (await this.page.locator('.menu').isVisible()) await this.press(/^(?!Pick)/, '.menu');
  }

  /** The hex in which a counter is drawn. */
  async hexOf(id) {
    const counter = this.page.locator(`.sheet [data-unit="${id}"]`);
    if ((await counter.count()) === 0) return undefined;
    const at = await counter.evaluate((element: SVGGElement) => {
      const { e, f } = element.transform.baseVal.getItem(0).matrix;
      return { x: e, y: f };
    });
    return this.pixels.hexAt(at);
  }

  async read(selector) {
    return (await this.page.locator(selector).allInnerTexts()).join('\n').replace(/\s+/g, ' ');
  }
}
