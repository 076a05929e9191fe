// One page for a file's tests, each of which fails if the page or its host reports an error.
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launch } from './chromium.js';
import { Player } from './player.js';

/** Keeps all that the host says in `heard`. */
const LISTEN = `window.heard = [];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => heard.push(data));
    }
  };`;

export function atTheTable() {
  const errors: string[] = [];
  let browser, player: Player;

  beforeAll(async () => {
    browser = await launch();
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, hasTouch: true });
    page.setDefaultTimeout(60_000);
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('dialog', (dialog) => dialog.accept());
    await page.addInitScript(LISTEN);
    await page.goto(inject('address'));
    player = new Player(page);
  });
  afterEach(async () => {
    expect(errors.splice(0)).toEqual([]);
    expect(await player.page.locator('[data-problem]').count()).toBe(0);
  });
  afterAll(() => browser?.close());

  return () => player;
}
