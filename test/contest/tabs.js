import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { audit, launch } from '../support/browser.js';
import { PASSWORD } from './support.js';

export const DESK = { viewport: { width: 1280, height: 900 } };
export const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: 'dark', hasTouch: true, isMobile: true };

/** Starts Chromium for a test file. Gives a function that opens a page of a contest, in a browser profile of its own. */
export function browsers() {
  let browser;
  const complaints = [];
  beforeAll(async () => {
    browser = await launch();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  async function openTab(context, contest, path, device) {
    const page = await context.newPage();
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => /Content.Security/i.test(message.text()) && complaints.push(message.text()));
    const go = (to) => page.goto(contest.address + to);
    const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
    const press = (name, within = page) =>
      within.getByRole('button', { name, exact: true }).first()[device.hasTouch ? 'tap' : 'click']();
    async function signIn(action, words, name) {
      const form = page.locator(`form[action="${action}"]`);
      await form.getByLabel('Name').fill(name);
      await form.getByLabel('Password').fill(PASSWORD);
      await press(words);
      await sees(`You are ${name}`);
    }
    const field = (puzzle) => page.getByLabel(`Answer key of puzzle ${puzzle}`);
    await go(path);
    return {
      ...{ page, go, sees, press, field },
      audit: () => audit(page),
      another: (to) => openTab(context, contest, to, device),
      logIn: (name) => signIn('/login', 'Log in', name),
      async join(name) {
        await signIn('/register', 'Register', name);
        await press('Start my clock');
        await sees('Open a puzzle');
        await page.waitForLoadState();
      },
      async save(puzzle, key) {
        await field(puzzle).fill(key);
        await press('Save', page.locator('form').filter({ has: field(puzzle) }));
      },
      /** The page asks the server now, as it does every few seconds. */
      wake: () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
    };
  }

  return async (contest, path = '', device = DESK) => openTab(await browser.newContext(device), contest, path, device);
}
